// A World beside the oracle for it: a span of the same bodies, each of which every query tries.

#include <checks.hpp>
#include <support/draw.hpp>
#include <support/testing.hpp>

#include <kiln/kiln.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace kiln::test {
namespace {

/// Makes each change to a World, and to a vector in which a body's index is its id.
class Twins {
public:
    World world;
    std::vector<Body> bodies;

    Twins(Draw& draw, Level level, ConvexHull hull)
        : draw_(draw),
          random_(draw.random),
          level_(level),
          hull_(hull),
          middle_(random_.one_in(3) ? draw.point() * 4096 : Vector3{}) {}

    Vector3 somewhere() {
        return middle_ + Vector3{draw_.number(-12, 12), draw_.number(-3, 3), draw_.number(-12, 12)} * draw_.scale;
    }

    void add() {
        const Body body = some_body();
        const std::uint32_t id = world.add(body);
        BOOST_REQUIRE(id >= bodies.size());
        bodies.resize(id, absent);
        bodies.push_back(body);
        live_.push_back(id);
    }

    void change() {
        if (live_.empty() || random_.one_in(5)) return add();
        const std::uint32_t id = some_id();
        Body& body = bodies[id];
        switch (random_.below(8)) {
            case 0:
            case 1:
                BOOST_REQUIRE(world.remove(id).has_value());
                BOOST_REQUIRE(!world.has(id));
                std::erase(live_, id);
                body = absent;
                return;
            case 2: body = some_body(); return world.set(id, body).value();
            case 3:
                body.placement = some_placement();
                body.previous.reset();
                return world.teleport(id, body.placement).value();
            default:
                if (!body.previous && is_finite(body.placement.translation)) body.previous = body.placement;
                body.placement = random_.one_in(6) ? some_placement() : nudged(body.placement);
                return world.move(id, body.placement).value();
        }
    }

    void next_step() {
        world.next_step();
        for (Body& body : bodies) body.previous.reset();
    }

    /// Mostly a point of some body that is furthest along an axis, where its box has nothing to spare.
    Vector3 target() {
        if (live_.empty() || random_.one_in(4)) return somewhere();
        const Body& body = bodies[some_id()];
        const RigidTransform placement = random_.one_in(2) ? body.previous.value_or(body.placement) : body.placement;
        const Vector3 axis = std::array{Vector3{1, 0, 0}, Vector3{0, 1, 0}, Vector3{0, 0, -1}}[random_.below(3)];
        const Vector3 local = std::visit(
            [&]<class S>(const S& shape) {
                if constexpr (std::same_as<S, Level>) {
                    return shape.triangle(random_.below(shape.triangle_count())).a;
                } else {
                    return support(shape, rotate(axis, conjugate(placement.rotation)));
                }
            },
            body.shape);
        const Vector3 point = transform(local, placement);
        return is_finite(point) && length(point - middle_) < 64 * draw_.scale ? point : somewhere();
    }

private:
    static constexpr Body absent{.shape = BoundingSphere{{}, -1}};

    std::uint32_t some_id() { return live_[random_.below(live_.size())]; }

    RigidTransform some_placement() {
        if (random_.one_in(40)) return {{random_.one_in(2) ? nan : inf, 0, 0}};
        if (random_.one_in(20)) return {};
        return {somewhere(), random_.one_in(2) ? Quaternion{} : random_.rotation()};
    }

    RigidTransform nudged(RigidTransform placement) {
        placement.translation += draw_.point() * (random_.one_in(2) ? 0.125f : 1);
        if (random_.one_in(3)) {
            const Vector3 axis = random_.direction();
            placement.rotation = placement.rotation * Quaternion::from_axis_angle(axis, random_.between(0, 0.1f));
        }
        return placement;
    }

    Body some_body() {
        Body body{.placement = some_placement(), .layers = random_.one_in(8) ? 2U : 1U};
        switch (random_.below(10)) {
            case 0: body.shape = level_; break;
            case 1: body.shape = draw_.shape<BoundingSphere>(); break;
            case 2: body.shape = draw_.shape<Capsule>(); break;
            case 3: body.shape = draw_.shape<OrientedBox>(); break;
            case 4: body.shape = draw_.shape<Cylinder>(); break;
            case 5: body.shape = draw_.shape<Triangle>(); break;
            case 6: body.shape = hull_; break;
            default: body.shape = draw_.shape<BoundingBox>();
        }
        if (random_.one_in(40)) body.shape = BoundingSphere{{nan, 0, 0}, 1};
        if (random_.one_in(60))
            body.shape = BoundingBox{{-0x1p50f, -4 * draw_.scale, 0}, {0x1p50f, -3 * draw_.scale, draw_.scale}};
        if (random_.one_in(20)) body.previous = some_placement();
        return body;
    }

    Draw& draw_;
    Random& random_;
    Level level_;
    ConvexHull hull_;
    Vector3 middle_;
    std::vector<std::uint32_t> live_;
};

/// Goes through runs of changes at many scales, and calls `compare(twins, draw)` between them.
template <std::invocable<Twins&, Draw&> Compare>
void while_changing(std::uint64_t seed, int comparisons, const Compare& compare) {
    constexpr int per_run = 100;
    Random random(seed);
    for (int run = 0; run < comparisons / per_run; ++run) {
        Draw draw{random};
        draw.scale = std::ldexp(1.0f, random.one_in(2) ? 0 : random.whole(-32, 20));
        Mesh mesh;
        mesh.add_box({Vector3{-2, -1, -2} * draw.scale, Vector3{2, 0, 3} * draw.scale});
        const LevelStorage level = level_of(mesh);
        const Vector3 tips[] = {{}, {draw.scale, 0, 0}, {0, 2 * draw.scale, 0}, {0, 0, draw.scale}};
        const HullStorage hull = build_hull(tips).value();
        Twins twins(draw, level, hull.view());
        for (std::size_t count = random.below(150); count > 0; --count) twins.add();
        for (int i = 0; i < per_run; ++i) {
            if (random.one_in(10)) twins.next_step();
            for (std::size_t count = random.below(8); count > 0; --count) twins.change();
            compare(twins, draw);
        }
    }
}

/// Asks both, and gives the span's answer.
#define KILN_AGREE(query, ...)                                     \
    [&] {                                                          \
        const auto ask = [&](const auto& scene) { return query; }; \
        const auto expected = ask(twins.bodies);                   \
        KILN_HOLDS(ask(twins.world) == expected, __VA_ARGS__);     \
        return expected;                                           \
    }()

template <std::derived_from<Part> T, std::invocable<std::span<T>> Query>
std::vector<T> all_of(const Query& query) {
    std::array<T, 64> buffer{};
    const Found<T> found = query(std::span<T>(buffer));
    return {found.begin(), found.end()};
}

}  // namespace

BOOST_AUTO_TEST_SUITE(world_as_span)

BOOST_AUTO_TEST_CASE(rays_agree) {
    int hits = 0;
    const int count = cases(3000);
    while_changing(1, count, [&](Twins& twins, Draw& draw) {
        for (int i = 0; i < 4; ++i) {
            const Vector3 target = twins.target();
            // From afar, rounding turns a ray by more than any padding that a body could have by itself.
            Vector3 way = draw.point() * std::ldexp(1.0f, draw.random.one_in(2) ? 2 : draw.random.whole(0, 24));
            if (draw.random.one_in(2)) way.y = 0;
            const float length_of_way = std::ldexp(1.0f, draw.random.one_in(2) ? 0 : draw.random.whole(-60, 60));
            const Ray ray{draw.random.nudge(target - way), way / length_of_way};
            const LevelRayOptions options{.min_t = draw.random.one_in(4) ? -inf : 0,
                                          .max_t = draw.random.one_in(2) ? inf : length_of_way,
                                          .layers = draw.random.one_in(2) ? all_layers : default_layers};
            hits += int{KILN_AGREE(raycast(ray, scene, options), ray).has_value()};
            KILN_AGREE(occluded(ray, scene, options), ray);
            KILN_AGREE(all_of<LevelHit>([&](auto buffer) { return raycast_all(ray, scene, buffer, options); }), ray);
        }
    });
    BOOST_TEST(hits > count);
}

BOOST_AUTO_TEST_CASE(points_agree) {
    int inside = 0;
    const int count = cases(2000);
    while_changing(2, count, [&](Twins& twins, Draw& draw) {
        const Vector3 point = draw.random.nudge(twins.target());
        const Vector3 away = point + draw.point() * std::ldexp(1.0f, draw.random.whole(-2, 28));
        inside += int{KILN_AGREE(contains(scene, point), point)};
        KILN_AGREE(line_of_sight(scene, away, point), away, point);
        if (const auto nearest = KILN_AGREE(closest_point(scene, away), away))
            KILN_AGREE(closest_point(scene, away, {.max_distance = nearest->distance}), away);
    });
    BOOST_TEST(inside > count / 20);
}

BOOST_AUTO_TEST_CASE(shapes_and_the_mover_agree) {
    int hits = 0;
    const int count = cases(1000);
    while_changing(3, count, [&](Twins& twins, Draw& draw) {
        const float radius = draw.scale / 2;
        const Capsule own{{0, radius, 0}, {0, 3 * radius, 0}, radius};
        const Vector3 feet = draw.random.nudge(twins.target());
        const Vector3 motion = draw.random.one_in(4) ? Vector3{} : draw.point() * 2;
        const Capsule capsule = moved(own, draw.random.one_in(2) ? feet : feet - motion);
        const LevelOptions options{.bodies_move = draw.random.one_in(2)};
        hits += int{KILN_AGREE(sweep(capsule, motion, scene, options), capsule, motion).has_value()};
        KILN_AGREE(all_of<LevelContact>([&](auto buffer) { return contacts(scene, capsule, buffer); }), capsule);
        KILN_AGREE(all_of<Part>([&](auto buffer) { return bodies_in(scene, capsule, buffer); }), capsule);
        KILN_AGREE(all_of<Crossing>([&](auto buffer) { return crossings(capsule, motion, scene, buffer, options); }),
                   capsule, motion);
        KILN_AGREE(move_and_slide(own, {feet, true}, motion / 8, scene).state, own, feet, motion);
    });
    BOOST_TEST(hits > count / 4);
}

// A sweep follows a turn in straight legs, so the World's box must allow for a hit just off the body's true way.
BOOST_AUTO_TEST_CASE(sweeps_that_graze_a_turning_body_agree) {
    Random random(4);
    int hits = 0;
    const int count = cases(1000);
    for (int i = 0; i < count; ++i) {
        const bool body_is_fast = random.one_in(2);
        const float way = body_is_fast ? 0 : 40;
        const Body ball{
            .shape = BoundingSphere{{}, 1},
            .placement = {{20 - way / 2, 0, 0}, Quaternion::from_axis_angle({0, 0, 1}, random.between(-0.03f, 0.03f))},
            .previous = RigidTransform{{way / 2 - 20, 0, 0}}};
        const std::vector<Body> bodies{ball};
        World world;
        world.add(ball);
        const Vector3 start{-way / 2, random.between(1.05f, 1.15f), 0};
        const Capsule capsule{start, start, 0.1f};
        const auto expected = sweep(capsule, {way, 0, 0}, bodies, {.bodies_move = true});
        KILN_HOLDS(sweep(capsule, {way, 0, 0}, world, {.bodies_move = true}) == expected, capsule, ball.placement);
        hits += int{expected.has_value()};
    }
    BOOST_TEST(hits > 0);
}

BOOST_AUTO_TEST_SUITE_END()

#undef KILN_AGREE

}  // namespace kiln::test
