// crossings() and bodies_in(), against closed forms and against each other.

#include <support/draw.hpp>
#include <support/testing.hpp>

#include <kiln/level/queries/crossings.hpp>
#include <kiln/level/world.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <set>

namespace kiln::test {
namespace {

std::set<std::uint32_t> ids_in(const World& world, const BoundingSphere& sphere) {
    std::array<Part, 64> buffer{};
    std::set<std::uint32_t> ids;
    for (const Part& part : bodies_in(world, sphere, buffer)) BOOST_REQUIRE(ids.insert(part.body).second);
    return ids;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(triggers)

BOOST_AUTO_TEST_CASE(moving_spheres_cross_at_the_roots_of_a_quadratic) {
    Random random(1);
    int passes = 0;
    for (int i = 0, count = cases(5000); i < count; ++i) {
        const BoundingSphere shape{random.vector(4), random.between(0, 1)};
        const Vector3 motion = random.one_in(4) ? Vector3{} : random.vector(8);
        const Vector3 from = random.vector(4);
        const Vector3 to = random.vector(4);
        World world;
        world.move(world.add({BoundingSphere{{}, 2}, {from}}), {to}).value();

        const Vector3 offset = shape.center - from;
        const Vector3 velocity = motion - (to - from);
        const double middle = -dot(offset, velocity) / length_squared(velocity);
        const double half2 =
            middle * middle - (length_squared(offset) - std::pow(2 + shape.radius, 2)) / length_squared(velocity);
        const double roots[] = {middle - std::sqrt(std::abs(half2)), middle + std::sqrt(std::abs(half2))};
        const auto is_at_an_end = [](double t) { return std::abs(t) < 1e-3 || std::abs(t - 1) < 1e-3; };
        if (std::abs(half2) < 1e-3 || std::ranges::any_of(roots, is_at_an_end)) continue;

        std::array<Crossing, 2> buffer{};
        const Found<Crossing> found = crossings(shape, motion, world, buffer, {.bodies_move = true});
        std::size_t expected = 0;
        for (const double t : roots) {
            if (half2 < 0 || t < 0 || t > 1) continue;
            const Crossing& event = buffer[expected++];
            KILN_HOLDS(std::abs(event.t - t) < 1e-3 && event.entered == (t < middle), shape, motion, from, to, event);
        }
        KILN_HOLDS(found.total == expected, shape, motion, from, to);
        passes += int{expected == 2};
    }
    BOOST_TEST(passes > cases(5000) / 20);
}

BOOST_AUTO_TEST_CASE(a_turning_blade_passes_over_a_resting_shape) {
    World world;
    const std::uint32_t blade = world.add({Segment{{}, {4, 0, 0}}});
    world.move(blade, {{}, Quaternion::from_axis_angle({0, 0, 1}, 3)}).value();
    std::array<Crossing, 2> events{};
    BOOST_REQUIRE(crossings(BoundingSphere{{0, 3, 0}, 0.3f}, {}, world, events, {.bodies_move = true}).total == 2);
    // Seen from the hinge, the sphere spans asin(0.1) on either side of a quarter turn.
    BOOST_TEST(std::abs(events[0].t * 3 - (math::pi / 2 - std::asin(0.1f))) < 2e-3f);
    BOOST_TEST(std::abs(events[1].t * 3 - (math::pi / 2 + std::asin(0.1f))) < 2e-3f);
}

BOOST_AUTO_TEST_CASE(an_entry_that_a_step_ends_on_happens_once) {
    Random random(2);
    for (int i = 0, count = cases(3000); i < count; ++i) {
        World world;
        world.add({BoundingBox{{-1, -1, -1}, {1, 1, 1}},
                   {random.vector(0.5f), random.one_in(2) ? Quaternion{} : random.rotation()}});
        const BoundingSphere own{{}, random.between(0, 0.5f)};
        const Vector3 outside = random.direction() * 4;
        Vector3 out = outside;
        Vector3 in{};
        for (int halvings = 0; halvings < 30; ++halvings) {
            const Vector3 middle = lerp(in, out, 0.5f);
            (ids_in(world, moved(own, middle)).empty() ? out : in) = middle;
        }
        const Vector3 edge = random.nudge(in, 1);
        const auto events = [&](Vector3 from, Vector3 to) { return crossings(own, from, to, world, {}).total; };
        KILN_HOLDS(events(outside, edge) + events(edge, edge) + events(edge, {}) == 1, own, outside, edge);
        KILN_HOLDS(events({}, edge) + events(edge, outside) == 1, own, outside, edge);
        KILN_HOLDS(events(outside, edge) + events(edge, -outside) == 2, own, outside, edge);
    }
}

BOOST_AUTO_TEST_CASE(events_alternate_and_agree_with_bodies_in) {
    Random random(3);
    Mesh mesh;
    mesh.add_box({{-1, -1, -1}, {2, 1, 1}});
    const LevelStorage hollow = level_of(mesh);
    int events = 0;
    const int runs = cases(2000) / 50;
    for (int run = 0; run < runs; ++run) {
        Draw draw{random, run % 2 == 0, 1};
        const auto some_placement = [&] {
            return RigidTransform{draw.point() * 2,
                                  draw.on_lattice || random.one_in(2) ? Quaternion{} : random.rotation()};
        };
        World world;
        for (int i = 0; i < 3; ++i) {
            world.add({draw.shape<BoundingBox>(), some_placement()});
            world.add({draw.shape<Capsule>(), some_placement()});
            world.add({hollow.view(), some_placement()});
        }
        const BoundingSphere own{draw.point() / 4, draw.number(0, 1)};
        Vector3 position{};
        std::set<std::uint32_t> inside = ids_in(world, own);
        for (int step = 0; step < 50; ++step) {
            world.next_step();
            for (int i = 0; i < 2; ++i)
                world.move(static_cast<std::uint32_t>(random.below(9)), some_placement()).value();
            const Vector3 next = random.one_in(4) ? position : draw.point() * 2;
            std::array<Crossing, 18> buffer{};
            float t = 0;
            for (const Crossing& event : crossings(own, position, next, world, buffer, {.bodies_move = true})) {
                KILN_HOLDS(event.entered ? inside.insert(event.body).second : inside.erase(event.body) == 1, run, step,
                           event);
                KILN_HOLDS(event.t >= t && event.t <= 1, run, step, event);
                t = event.t;
                ++events;
            }
            position = next;
            KILN_HOLDS(inside == ids_in(world, moved(own, position)), run, step);
        }
    }
    BOOST_TEST(events > runs * 50);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
