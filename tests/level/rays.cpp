#include <oracles/every_triangle.hpp>
#include <oracles/exact.hpp>
#include <support/draw.hpp>
#include <support/hard_rays.hpp>
#include <support/testing.hpp>

#include <cmath>

namespace kiln::test {
namespace {

void check_rays(Level level, int count) {
    const oracle::EveryTriangle every(level);
    Random random(level.triangle_count());
    for (int i = 0; i < count; ++i) {
        const Ray ray = hard_ray(level, random);
        LevelRayOptions options{.front_faces_only = random.one_in(6)};
        if (random.one_in(4)) options.max_t = random.nudge(1);
        if (random.one_in(6)) options.min_t = random.between(-2, 1);
        if (random.one_in(6))
            options.filter = Filter::without(level.surface(random.below(level.triangle_count())).material);
        const std::vector<LevelHit> truth = every.hits(ray, options);
        const std::optional<LevelHit> hit = raycast(ray, level, options);
        KILN_HOLDS(hit == (truth.empty() ? std::nullopt : std::optional(truth[0])) &&
                       occluded(ray, level, options) == hit.has_value(),
                   ray, options.min_t, options.max_t, hit, truth);
        std::array<LevelHit, 5> buffer{};
        const Found<LevelHit> all = raycast_all(ray, level, buffer, options);
        KILN_HOLDS(all.total == truth.size() && std::ranges::equal(all, std::span(truth).first(all.size())), ray);

        // The compiler's traversal, run here.
        std::optional<LevelHit> walked;
        detail::Tracing<detail::NearestHit> nearest;
        nearest.begin(ray, options, walked);
        const detail::Selection selection(options);
        nearest.enter(level, selection);
        const detail::SweptBox path{detail::widen(ray.origin), detail::widen(ray.direction), {}, nearest.line.first};
        detail::VisitorRef visitor(nearest);
        detail::PortableWalk(path).visit(visitor, detail::Branch::around(visitor.level, path, visitor.limit));
        nearest.finish();
        KILN_HOLDS(walked == hit, ray);
    }
}

/// Rationals are slow, so they are asked only about the triangles whose boxes the ray comes near.
void check_against_rationals(Level level, int count) {
    Random random(5);
    for (int i = 0; i < count; ++i) {
        const Ray ray = hard_ray(level, random);
        bool truth = false;
        for (std::size_t k = 0; k < level.triangle_count() && !truth; ++k) {
            const Triangle triangle = level.triangle(k);
            truth = raycast(ray, detail::grown(bounding_box(triangle), 0.01), {.min_t = 0.5f, .max_t = 1}) &&
                    oracle::intersects(oracle::RayPart{ray, 0.5f, 1}, triangle);
        }
        KILN_HOLDS(occluded(ray, level, {.min_t = 0.5f, .max_t = 1}) == truth, ray);
    }
}

void check_packets(Level level, int count) {
    Random random(6);
    for (int i = 0; i < count; ++i) {
        const Ray middle = hard_ray(level, random);
        const float spread =
            length(middle.direction) * std::ldexp(1.0f, (random.one_in(2) ? random.whole(-24, -3) : -4));
        std::vector<Ray> rays(37);
        for (Ray& ray : rays)
            ray = {middle.origin + random.vector(i % 2 == 0 ? 0 : spread), middle.direction + random.vector(spread)};
        if (random.one_in(10)) rays[5].origin.x = math::infinity;
        LevelRayOptions options{.max_t = random.one_in(2) ? 1 : math::infinity, .front_faces_only = random.one_in(6)};
        if (random.one_in(4)) options.min_t = random.one_in(2) ? random.nudge(1) : random.between(-1, 1);
        if (random.one_in(6))
            options.filter = Filter::without(level.surface(random.below(level.triangle_count())).material);
        std::array<std::optional<LevelHit>, 37> hits{};
        std::array<bool, 37> blocked{};
        raycast(rays, level, hits, options);
        occluded(rays, level, blocked, options);
        for (std::size_t k = 0; k < rays.size(); ++k)
            KILN_HOLDS(hits.at(k) == raycast(rays[k], level, options) && blocked.at(k) == hits.at(k).has_value(), rays,
                       k);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(level_rays)

BOOST_AUTO_TEST_CASE(agree_with_every_triangle) {
    const LevelStorage keep = level_of(keep_mesh());
    check_rays(keep, cases(600));
    check_against_rationals(keep, cases(100));
    check_packets(keep, cases(1000));
    // Heaps of triangles on a lattice, many of them degenerate or coplanar, at every scale.
    Random random(1);
    for (int i = 0; i < cases(60); ++i) {
        Draw draw{random};
        Mesh mesh;
        for (int k = 0; k < 40; ++k) mesh.add_triangle(draw.shape<Triangle>());
        const LevelStorage heap = level_of(mesh);
        for (std::size_t k = 0; k < 40; ++k) KILN_HOLDS(heap.view().triangle(k) == mesh.triangle(k), mesh.triangle(k));
        check_rays(heap, 40);
        check_packets(heap, 4);
    }
}

BOOST_AUTO_TEST_CASE(none_leaks_from_a_closed_mesh) {
    for (const Vector3& middle : {Vector3{}, Vector3{5000, 5000, 5000}}) {
        const LevelStorage ball = level_of(bumpy_ball(middle, 24));
        Random random(2);
        for (int i = 0; i < cases(1'000'000); ++i) {
            const Vector3 origin = middle + random.vector(3);
            const Ray ray{
                origin, on_an_edge(ball.view().triangle(random.below(ball.view().triangle_count())), random) - origin};
            KILN_HOLDS(raycast(ray, ball) && (i % 4 != 0 || occluded(ray, ball)), ray);
        }
    }
}

BOOST_AUTO_TEST_CASE(ricochets_stay_in_and_leave_their_surface) {
    for (const Vector3& middle : {Vector3{}, Vector3{5000, 0, 0}}) {
        Mesh room;
        room.add_box(OrientedBox{middle, {3, 2, 4}, Quaternion::from_axis_angle({1, 2, 3}, middle.x)});
        const LevelStorage level = level_of(room);
        Random random(3);
        for (int i = 0; i < cases(2000); ++i) {
            Ray ray{middle, on_an_edge(room.triangle(random.below(12)), random) - middle};
            std::uint32_t last = no_index;
            for (int bounce = 0; bounce < 8; ++bounce) {
                const std::optional<LevelHit> hit = raycast(ray, level);
                KILN_HOLDS(hit && hit->triangle != last && line_of_sight(level, ray.origin, hit->point), ray, hit);
                last = hit->triangle;
                ray = ricochet(ray, *hit, level);
                KILN_HOLDS(contains(level, ray.origin) &&
                               !line_of_sight(level, middle, hit->point + (hit->point - middle) / 32),
                           ray);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(piles_build_and_answer) {
    Mesh same;
    Mesh collinear;
    Mesh nested;
    for (int i = 0; i < 50'000; ++i) {
        const auto x = static_cast<float>(i);
        const float size = std::ldexp(1 + x / 65536, i % 160 - 122);
        same.add_triangle({{0, 0, 0}, {1, 0, 0}, {0, 1, 0}});
        collinear.add_triangle({{x, 0, 0}, {x + 1, 0, 0}, {x + 2, 0, 0}});
        nested.add_triangle({{size, 0, 0}, {size, size, 0}, {size, 0, size}});
    }
    for (const Mesh& mesh : {same, collinear, nested}) {
        const LevelStorage level = level_of(mesh);
        BOOST_TEST(load_level(save_level(level)).has_value(), "the tree is within the depth that the stack allows");
        check_rays(level, 2);
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(real_level_rays) {
    for (const LevelStorage& level : real_levels()) {
        const int count = cases(std::min(300, static_cast<int>(2'000'000 / level.view().triangle_count())));
        check_rays(level, count);
        check_against_rationals(level, count / 6);
        check_packets(level, cases(200));
    }
}

}  // namespace kiln::test
