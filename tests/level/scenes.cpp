// However the same geometry is given, every query has the same answer.

#include <scene_cases.hpp>
#include <support/any_query.hpp>
#include <support/draw.hpp>
#include <support/testing.hpp>

#include <algorithm>
#include <cmath>
#include <deque>

namespace kiln::test {
namespace {

constexpr ConvexHull wedge =
    bake_hull([] { return std::array<Vector3, 5>{{{}, {2, 0, 0}, {0, 2, 0}, {0, 0, 2}, {2, 0, 2}}}; });

AnyShape any_shape(Draw& draw) {
    switch (draw.random.below(std::variant_size_v<AnyShape>)) {
        case 0: return draw.point();
        case 1: return draw.shape<BoundingSphere>();
        case 2: return draw.shape<Segment>();
        case 3: return draw.shape<Capsule>();
        case 4: return draw.shape<Triangle>();
        case 5: return draw.shape<BoundingBox>();
        case 6: return draw.shape<OrientedBox>();
        case 7: return draw.shape<Cylinder>();
        case 8: return Placed<ConvexHull>{wedge, {draw.point()}};
        case 9: return Placed<user::Cone>{{}, {draw.point()}};
        default: return draw.shape<BoundingFrustum>();
    }
}

Body any_convex_body(Draw& draw) {
    switch (draw.random.below(8)) {
        case 0: return {draw.shape<BoundingSphere>()};
        case 1: return {draw.shape<Segment>()};
        case 2: return {draw.shape<Capsule>()};
        case 3: return {draw.shape<Triangle>()};
        case 4: return {draw.shape<BoundingBox>()};
        case 5: return {draw.shape<OrientedBox>()};
        case 6: return {draw.shape<Cylinder>()};
        default: return {wedge};
    }
}

/// A heap of triangles as one level, and cut into levels and loose triangles.
class Heap {
public:
    explicit Heap(Draw& draw) {
        Mesh whole;
        while (whole.triangles().size() < 16) {
            firsts_.push_back(static_cast<std::uint32_t>(whole.triangles().size()));
            Mesh some;
            for (int k = draw.random.whole(1, 4); k > 0; --k) {
                some.add_triangle(draw.shape<Triangle>());
                whole.add_triangle(some.triangle(some.triangles().size() - 1));
            }
            bodies.push_back(some.triangles().size() == 1 ? Body{some.triangle(0)}
                                                          : Body{levels_.emplace_back(level_of(some)).view()});
        }
        level = levels_.emplace_back(level_of(whole));
    }

    /// An answer about the bodies, numbered as in the one level.
    template <std::derived_from<Part> T>
    [[nodiscard]] T renumbered(T answer) const {
        answer.triangle = firsts_.at(answer.body) + (answer.triangle == no_index ? 0 : answer.triangle);
        answer.body = 0;
        return answer;
    }

    template <std::derived_from<Part> T>
    [[nodiscard]] bool same(const std::optional<T>& whole, const std::optional<T>& cut) const {
        return cut ? whole == renumbered(*cut) : !whole;
    }

    template <std::ranges::range Answers>
    [[nodiscard]] bool same(const Answers& whole, const Answers& cut) const {
        return std::ranges::equal(whole, cut, [&](const auto& a, const auto& b) { return a == renumbered(b); });
    }

    Level level;
    std::vector<Body> bodies;

private:
    std::deque<LevelStorage> levels_;
    std::vector<std::uint32_t> firsts_;
};

void check_overlaps_agree(const AnyScene& scene, const AnyShape& shape, int number) {
    const std::vector<Part> parts = any_triangles_in(scene, shape);
    const std::vector<LevelContact> touching = any_contacts(scene, shape);
    KILN_HOLDS(any_intersects(scene, shape) == !parts.empty() &&
                   std::ranges::is_permutation(parts, std::vector<Part>(touching.begin(), touching.end())),
               number, parts, touching);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(any_scene)

BOOST_AUTO_TEST_CASE(small_scenes_answer_as_in_the_compiler) {
    using namespace scenes;

    for (const auto holds :
         {slides_off_a_table, slides_over_hidden_faces, a_low_kerb_stops_a_sunken_shape, sweeps_agree_on_internal_edges,
          four_solids_make_one_floor, ricochets_stay_in_a_corner, a_far_end_forgives_no_near_wall,
          every_query_skips_a_lone_level, a_joint_between_levels_is_no_bump, an_unmoved_body_is_exact})
        BOOST_TEST(holds());
    BOOST_TEST(pole_leaves_by(1, 0.5f, {0, 1, 0}, 1));
    BOOST_TEST(pole_leaves_by(4, 0.5f, {1, 0, 0}, 0.1f));
    BOOST_TEST(a_joint_blocks_sight_to({0, 1.5f, 5}));
    BOOST_TEST(ball_over_a_lift(0, true).has_value());
    BOOST_TEST(walkers_see_each_other(1));
    BOOST_TEST(!walkers_see_each_other(0));
}

BOOST_AUTO_TEST_CASE(one_level_answers_as_several_bodies) {
    Random random(1);
    for (int i = 0; i < cases(500); ++i) {
        Draw draw{random, i % 2 == 0, i % 3 == 0 ? 1 : std::ldexp(1.0f, random.whole(-4, 20))};
        const Heap heap(draw);
        const std::span<const Body> bodies = heap.bodies;
        const Ray ray{draw.point() * 2, draw.point() * 2};
        const LevelRayOptions options{.max_t = random.one_in(2) ? 1 : math::infinity,
                                      .front_faces_only = random.one_in(4)};
        std::array<LevelHit, 8> whole{};
        std::array<LevelHit, 8> cut{};
        KILN_HOLDS(heap.same(raycast(ray, heap.level, options), raycast(ray, bodies, options)), i, ray);
        KILN_HOLDS(occluded(ray, heap.level, options) == occluded(ray, bodies, options), i, ray);
        KILN_HOLDS(heap.same(raycast_all(ray, heap.level, whole, options), raycast_all(ray, bodies, cut, options)), i,
                   ray);
        KILN_HOLDS(heap.same(closest_point(heap.level, ray.origin), closest_point(bodies, ray.origin)), i, ray);
        KILN_HOLDS(
            line_of_sight(heap.level, ray.origin, ray.direction) == line_of_sight(bodies, ray.origin, ray.direction), i,
            ray);
        if (const auto hit = raycast(ray, heap.level))
            KILN_HOLDS(ricochet(ray, *hit, heap.level) == ricochet(ray, *hit, bodies), i, ray);

        const AnyShape shape = any_transform(any_shape(draw), {ray.origin});
        KILN_HOLDS(heap.same(any_sweep(shape, ray.direction, heap.level), any_sweep(shape, ray.direction, bodies)), i,
                   shape.index());
        KILN_HOLDS(heap.same(any_contacts(heap.level, shape), any_contacts(bodies, shape)), i, shape.index());
        check_overlaps_agree(heap.level, shape, i);
        check_overlaps_agree(bodies, shape, i);
    }
}

BOOST_AUTO_TEST_CASE(a_closed_surface_may_be_cut_among_bodies) {
    const Mesh ball = bumpy_ball({}, 6);
    std::array<Mesh, 3> thirds;
    for (std::size_t i = 0; i < ball.triangles().size(); ++i) thirds.at(i % 3).add_triangle(ball.triangle(i));
    const std::array levels{level_of(thirds[0]), level_of(thirds[1]), level_of(thirds[2])};
    const Body bodies[] = {{levels[0]}, {levels[1]}, {levels[2]}};
    Random random(2);
    for (int i = 0; i < cases(500); ++i) {
        const bool inside = i % 2 == 0;
        const Vector3 point = random.direction() * (inside ? random.between(0, 8.5f) : random.between(10.2f, 14));
        KILN_HOLDS(contains(bodies, point) == inside, point);
    }
}

BOOST_AUTO_TEST_CASE(an_unmoved_body_answers_as_its_shape) {
    Random random(3);
    for (int i = 0; i < cases(4000); ++i) {
        Draw draw{random, i % 2 == 0, i % 3 == 0 ? 1 : std::ldexp(1.0f, random.whole(-4, 20))};
        const Body body[] = {any_convex_body(draw)};
        const Ray ray{draw.point() * 2, draw.point()};
        std::visit(
            [&]<class S>(const S& own) {
                if constexpr (Convex<S>) {
                    KILN_HOLDS(std::optional<RayHit>(raycast(ray, body)) == std::optional<RayHit>(raycast(ray, own)), i,
                               ray);
                    KILN_HOLDS(closest_point(body, ray.origin)->distance == distance(ray.origin, own), i, ray);
                    KILN_HOLDS(contains(body, ray.origin) == contains(own, ray.origin), i, ray);
                }
            },
            body[0].shape);

        const AnyShape shape = any_shape(draw);
        const PairAnswers alone = pair_answers(shape, ray.direction, body[0]);
        const std::vector<LevelContact> touching = any_contacts(body, shape);
        const std::optional<SweepHit> hit = any_sweep(shape, ray.direction, body);
        // A scene lets a shape in contact slide, where only the error of the normal says that it goes deeper.
        const bool slides =
            alone.hit && alone.hit->t == 0 && dot(normalize(ray.direction), alone.hit->normal) > -0x1p-12f;
        KILN_HOLDS(hit == alone.hit || (slides && !hit), i, shape.index(), body[0].shape.index(), alone.hit, hit);
        KILN_HOLDS((touching.empty() ? std::nullopt : std::optional<Contact>(touching[0])) == alone.contact, i,
                   shape.index(), body[0].shape.index(), alone.contact, touching);
        check_overlaps_agree(body, shape, i);
    }
}

BOOST_AUTO_TEST_CASE(overlaps_agree_among_moved_bodies) {
    Random random(4);
    for (int i = 0; i < cases(600); ++i) {
        Draw draw{random, i % 2 == 0, 1};
        std::vector<Body> bodies = {{scenes::tiles}, any_convex_body(draw), any_convex_body(draw)};
        for (Body& body : bodies) body.placement = {draw.point(), draw.on_lattice ? Quaternion{} : random.rotation()};
        check_overlaps_agree(bodies, any_shape(draw), i);
    }
}

/// The oracle puts the body where it is at many moments, and asks only whether the two overlap.
BOOST_AUTO_TEST_CASE(a_moving_body_is_met_when_it_first_overlaps) {
    Random random(5);
    int hits = 0;
    for (int i = 0; i < cases(300); ++i) {
        Draw draw{random, false, 1};
        const RigidTransform from{random.vector(3), random.rotation()};
        const RigidTransform to{random.vector(3), i % 2 == 0 ? from.rotation : random.rotation()};
        Body body[] = {i % 5 == 0 ? Body{scenes::quad} : any_convex_body(draw)};
        const AnyShape shape = any_transform(any_shape(draw), {random.vector(3)});
        const Vector3 motion = i % 3 == 0 ? Vector3{} : random.vector(6);
        const auto depth_at = [&](float t) {
            body[0].placement = {lerp(from.translation, to.translation, t), slerp(from.rotation, to.rotation, t)};
            const std::vector<LevelContact> found = any_contacts(body, any_transform(shape, {motion * t}));
            return found.empty() ? -1 : found[0].depth;
        };
        if (depth_at(0) >= 0) continue;
        body[0].previous = from;
        body[0].placement = to;
        const auto hit = any_sweep(shape, motion, body, {.bodies_move = true});
        // While a body turns, the far end of a shape may be off by a leg's angle times its size.
        const float slack = i % 2 == 0 ? 1e-4f : 0.15f;
        for (int k = 1; k <= 40; ++k)
            KILN_HOLDS(depth_at((hit ? hit->t : 1) * static_cast<float>(k) / 40) < slack, i, k, hit);
        if (!hit) continue;
        ++hits;
        KILN_HOLDS(closest_point(body, hit->point)->distance < slack, i, hit);
        KILN_HOLDS(any_intersects(std::array<Body, 1>{{{BoundingSphere{hit->point, 2 * slack}}}},
                                  any_transform(shape, {motion * hit->t})),
                   i, hit);
    }
    BOOST_TEST(hits > 40);
}

/// The door's turn and the ball's flight are followed in double, and the gap between them is measured in the door's
/// space.
BOOST_AUTO_TEST_CASE(a_fast_ball_meets_a_slow_door_within_the_stated_error) {
    Random random(6);
    int hits = 0;
    for (int i = 0; i < cases(300); ++i) {
        const float angle = std::ldexp(random.between(1, 2), random.whole(-10, 0));
        const BoundingBox leaf{{0, -1, -0.05f}, {1, 1, 0}};
        const Body door[] = {{leaf, {{}, Quaternion::from_axis_angle({0, 1, 0}, angle)}, {}, RigidTransform{}}};
        const Vector3 motion = random.direction() * Vector3{10, 0, 10};
        const BoundingSphere ball{Vector3{random.between(0, 1), 0, 0} - motion * random.between(0.2f, 0.8f), 0.01f};
        const auto gap_at = [&](double t) {
            const double x = ball.center.x + motion.x * t;
            const double z = ball.center.z + motion.z * t;
            const double along = x * std::cos(angle * t) - z * std::sin(angle * t);
            const double across = x * std::sin(angle * t) + z * std::cos(angle * t);
            return std::hypot(along - std::clamp(along, 0.0, 1.0), across - std::clamp(across, -0.05, 0.0)) - 0.01;
        };
        if (gap_at(0) < 0.1) continue;
        const auto hit = any_sweep(ball, motion, door, {.bodies_move = true});
        const double allowed = (length(ball.center) + 2 * length(motion)) * 0x1p-13;
        if (hit) KILN_HOLDS(std::abs(gap_at(hit->t)) < allowed, i, ball, motion, angle, hit);
        for (int k = 0; k < 1000; ++k)
            KILN_HOLDS(gap_at(k / 1000.0 * (hit ? hit->t : 1)) > -allowed, i, ball, motion, angle, hit);
        hits += hit ? 1 : 0;
    }
    BOOST_TEST(hits > 100);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
