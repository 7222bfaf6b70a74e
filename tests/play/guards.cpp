// Each guard against brute force, on scenes with planted faults. floor_guard.cpp has floor_holds.

#include <oracles/exact.hpp>
#include <play/pose.hpp>
#include <support/floors.hpp>

#include <kiln/play/guards.hpp>

#include <algorithm>
#include <array>
#include <map>

namespace kiln::test {
namespace {

/// Expects about as many passes as failures, so that neither side goes untested.
struct Tally {
    int passed = 0, failed = 0;

    void count(const Verdict& verdict) { ++(verdict ? passed : failed); }
    void check() const { BOOST_TEST(8 * std::min(passed, failed) > passed + failed, passed << " to " << failed); }
};

/// On a lattice of halves, where things meet seams and corners exactly, or anywhere.
Vector3 point_near_tiles(Random& random, bool on_lattice) {
    const Vector3 point = random.in({{0, -1, 0}, {3, 2, 3}});
    const auto snapped = [](float x) { return std::round(2 * x) / 2; };
    return on_lattice ? Vector3{snapped(point.x), snapped(point.y), snapped(point.z)} : point;
}

/// Tiles, of which some are missing, and some strays. Now and then nothing at all.
Triangles littered_tiles(Random& random, bool on_lattice, const Pose& pose) {
    if (random.one_in(20)) return {};
    Triangles triangles = triangles_of(tiled_floor(3), pose);
    for (int left = random.whole(0, 3); left > 0; --left) {
        triangles[random.below(triangles.size())] =
            pose(Triangle{point_near_tiles(random, on_lattice), point_near_tiles(random, on_lattice),
                          point_near_tiles(random, on_lattice)});
    }
    return triangles;
}

/// Boxes come first only because rationals are slow.
template <Convex S>
bool touches(const S& shape, const Triangle& triangle) {
    return intersects(bounding_box(shape), bounding_box(triangle)) && oracle::intersects(shape, triangle);
}

template <Convex S>
bool touches_any(const S& shape, const Triangles& triangles) {
    return std::ranges::any_of(triangles, [&](const Triangle& triangle) { return touches(shape, triangle); });
}

/// Whether a test holds after a short move in any of many directions, and so not just by a hair.
template <std::predicate<Vector3> Test>
bool holds_all_round(float distance, const Test& test) {
    Random random(0);
    for (int i = 0; i < 200; ++i) {
        if (!test(random.direction() * distance)) return false;
    }
    return true;
}

constexpr Capsule walker{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};

}  // namespace

BOOST_AUTO_TEST_SUITE(guards)

BOOST_AUTO_TEST_CASE(fits_agrees_with_exact_distances) {
    Random random(1);
    Tally tally;
    for (int i = 0; i < cases(300); ++i) {
        const bool on_lattice = random.one_in(2);
        const Pose pose = random.one_in(3) ? Pose{1, {}} : Pose::any(random);
        const Triangles triangles = littered_tiles(random, on_lattice, pose);
        const Vector3 a = pose(point_near_tiles(random, on_lattice));
        const Segment axis{a, random.one_in(3) ? a : pose(point_near_tiles(random, on_lattice))};
        const float most_room = 0.43f * pose.scale;
        const BoundingBox near = bounding_box(Capsule{axis.a, axis.b, 1.01f * most_room});
        double room = most_room;
        for (const Triangle& triangle : triangles) {
            if (room > 0 && intersects(near, bounding_box(triangle)))
                room = std::min(room, oracle::distance(axis, triangle));
        }
        if (room == most_room && !triangles.empty()) continue;
        const float margin = pose.scale * 1e-4f;
        const Capsule capsule{axis.a, axis.b, static_cast<float>(room) + (random.one_in(2) ? margin : 0)};
        if (capsule.radius < margin) continue;
        const bool expected = capsule.radius < room + margin / 2 || triangles.empty();
        const Verdict verdict = fits(level_of(triangles), capsule);
        KILN_HOLDS(verdict.passed == expected && fits(Scattered(triangles).bodies, capsule).passed == expected, i,
                   capsule, verdict);
        tally.count(verdict);
    }
    tally.check();
}

BOOST_AUTO_TEST_CASE(nothing_flat_or_thin_fits_through_a_floor) {
    Random random(2);
    Tally tally;
    for (int i = 0; i < cases(100); ++i) {
        const bool on_lattice = !random.one_in(4);
        const Pose pose = random.one_in(2) ? Pose{1, {}} : Pose::any(random);
        const Triangles triangles = littered_tiles(random, on_lattice, pose);
        const LevelStorage level = level_of(triangles);
        const Vector3 start = point_near_tiles(random, on_lattice);
        const Vector3 a = pose(start);
        const Vector3 b = pose(random.one_in(2) ? Vector3{start.x, -1, start.z} : point_near_tiles(random, on_lattice));
        const Vector3 c = pose(point_near_tiles(random, on_lattice));
        const auto check = [&](const Vector3& middle, const auto& make) {
            const auto shape = make([](Vector3 corner) { return corner; });
            // It is shrunk, since a shape that just fills a notch touches whichever way it moves.
            const auto cuts_in = [&](Vector3 move) {
                return touches_any(make([&](Vector3 corner) { return lerp(corner, middle, 0.05f) + move; }), triangles);
            };
            const Verdict verdict = fits(level, shape);
            KILN_HOLDS(verdict ? !holds_all_round(pose.scale / 256, cuts_in) : touches_any(shape, triangles), i, shape,
                       verdict);
            tally.count(verdict);
        };
        check((a + b) / 2, [&](const auto& at) { return Segment{at(a), at(b)}; });
        check((a + b + c) / 3, [&](const auto& at) { return Triangle{at(a), at(b), at(c)}; });
        check((a + b) / 2, [&](const auto& at) { return bounding_box(Segment{at(a), at(b)}); });
    }
    tally.check();
}

BOOST_AUTO_TEST_CASE(a_rim_beside_a_shape_does_not_hide_the_floor_that_it_pierces) {
    Random random(10);
    Mesh mesh = tiled_floor(2);
    mesh.add_triangle({{1, -0.5f, 1}, {1.5f, 0, 0.5f}, {1, 1, 0}});
    for (int i = 0; i < cases(200); ++i) {
        const Pose pose = Pose::any(random);
        const Segment post{pose(Vector3{1, 1.5f, 0.5f}), pose(Vector3{1, -1, 0.5f})};
        KILN_HOLDS(!fits(level_of(triangles_of(mesh, pose)), post), i, post);
    }
}

BOOST_AUTO_TEST_CASE(has_ground_agrees_with_every_triangle) {
    Random random(3);
    Tally tally;
    for (int i = 0; i < cases(800); ++i) {
        const Triangles triangles = littered_tiles(random, false, {1, {}});
        const Vector3 point = point_near_tiles(random, false);
        const float max_drop = random.between(0, 3);
        const float max_slope = random.between(0.1f, 1.5f);
        // The height of each triangle's plane under the point, where the exact line meets it.
        double drop = HUGE_VAL;
        double slope = 0;
        for (const Triangle& triangle : triangles) {
            if (!contains(bounding_box(triangle), Vector3{point.x, triangle.a.y, point.z}) ||
                !oracle::intersects(Ray{point, {0, -1, 0}}, triangle))
                continue;
            const Vector3 normal = cross(triangle.b - triangle.a, triangle.c - triangle.a);
            const double here = dot(normal, point - triangle.a) / normal.y;
            if (here < drop) slope = std::atan2(std::hypot(normal.x, normal.z), std::abs(normal.y));
            drop = std::min(drop, here);
        }
        if (std::abs(drop - max_drop) < 1e-3 || std::abs(slope - max_slope) < 1e-3) continue;
        const Pose pose = Pose::any(random);
        Triangles posed = triangles;
        for (Triangle& triangle : posed) triangle = pose(triangle);
        const MoverOptions options{.up = pose.up(), .max_slope = max_slope};
        const Verdict verdict = has_ground(level_of(posed), pose(point), max_drop * pose.scale, options);
        KILN_HOLDS(verdict.passed == (drop < max_drop && slope < max_slope), i, point, verdict);
        KILN_HOLDS(
            has_ground(Scattered(posed).bodies, pose(point), max_drop * pose.scale, options).passed == verdict.passed,
            i);
        tally.count(verdict);
    }
    tally.check();
}

BOOST_AUTO_TEST_CASE(a_solid_is_ground_from_outside_and_where_it_is_flat_enough) {
    Random random(4);
    for (int i = 0; i < cases(500); ++i) {
        const Pose pose = Pose::any(random);
        const Body ball[] = {{BoundingSphere{{}, pose.scale}, pose.placement}};
        const float tilt = random.between(0, 1.5f);
        const Vector3 on_top{std::sin(tilt), std::cos(tilt), 0};
        const MoverOptions options{.up = pose.up(), .max_slope = 0.8f};
        if (std::abs(tilt - 0.8f) < 0.01f) continue;
        KILN_HOLDS(has_ground(ball, pose(on_top + Vector3{0, 1, 0}), 2 * pose.scale, options).passed == (tilt < 0.8f),
                   i);
        KILN_HOLDS(has_ground(ball, pose(on_top), 0, options).passed == (tilt < 0.8f), i);
        KILN_HOLDS(!has_ground(ball, pose(on_top * 0.99f), 2 * pose.scale, options), i);
    }
}

BOOST_AUTO_TEST_CASE(sight_agrees_with_exact_segments) {
    Random random(5);
    Tally tally;
    for (int i = 0; i < cases(300); ++i) {
        const bool on_lattice = random.one_in(2);
        const Pose pose = on_lattice ? Pose{std::ldexp(1.0f, random.whole(-20, 20)), {}} : Pose::any(random);
        const Triangles triangles = littered_tiles(random, on_lattice, pose);
        const Segment line{pose(point_near_tiles(random, on_lattice)), pose(point_near_tiles(random, on_lattice))};
        bool blocked = false;
        bool grazes = false;
        for (const Triangle& triangle : triangles) {
            if (!touches(line, triangle) || touches(line.a, triangle) || touches(line.b, triangle)) continue;
            // Exact on the lattice, which is where it can be zero.
            const Vector3 normal =
                cross((triangle.b - triangle.a) / pose.scale, (triangle.c - triangle.a) / pose.scale);
            (dot(normal, line.a - triangle.a) == 0 ? grazes : blocked) = true;
        }
        // Whether a line along a surface is blocked by it depends on what its ends lie on.
        if (grazes && !blocked) continue;
        const LevelStorage level = level_of(triangles);
        const Scattered scattered(triangles);
        const Verdict verdict = sees(level, line.a, line.b);
        KILN_HOLDS(verdict.passed != blocked && cannot_see(level, line.a, line.b).passed == blocked, i, line, verdict);
        KILN_HOLDS(sees(scattered.bodies, line.a, line.b).passed != blocked &&
                       cannot_see(scattered.bodies, line.a, line.b).passed == blocked,
                   i, line);
        tally.count(verdict);
    }
    tally.check();
}

BOOST_AUTO_TEST_CASE(nothing_is_seen_through_the_joint_of_a_kit_wall) {
    Random random(11);
    Mesh mesh;
    mesh.add_quad({-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0});
    const LevelStorage panel = level_of(mesh);
    for (int i = 0; i < cases(300); ++i) {
        const auto x = static_cast<float>(random.whole(-40, 40));
        const auto piece = [&](float middle) {
            const float angle = math::pi * static_cast<float>(random.whole(0, 3));
            const RigidTransform placement{{middle, 1, 0}, Quaternion::from_axis_angle({0, 1, 0}, angle)};
            return i % 2 == 0 ? Body{panel.view(), placement}
                              : Body{BoundingBox{{-1, -1, -0.1f}, {1, 1, 0.1f}}, placement};
        };
        const std::vector<Body> wall{piece(x - 1), piece(x + 1)};
        const Vector3 eye{x, random.between(0.1f, 1.9f), -random.between(1, 20)};
        KILN_HOLDS(!sees(wall, eye, {x, 1.6f, 5}), i, eye);
        KILN_HOLDS(sees(wall, eye, {x + 0.5f, 1, i % 2 == 0 ? 0 : -0.1f}), i, eye);
        KILN_HOLDS(sees(wall, {x, 2.001f, -5}, {x, 2.001f, 5}), i, x);
    }
}

BOOST_AUTO_TEST_CASE(is_closed_agrees_with_a_count_of_edges) {
    Random random(6);
    Tally tally;
    for (int i = 0; i < cases(300); ++i) {
        Triangles shell = triangles_of(bumpy_ball({}, 4), Pose::any(random));
        Triangle& victim = shell[random.below(shell.size())];
        switch (random.whole(0, 7)) {
            case 0: victim = {}; break;
            case 1: std::swap(victim.a, victim.b); break;
            case 2: victim.a = random.nudge(victim.a, 1); break;
            case 3: shell.push_back(Triangle(victim)); break;
            case 4: shell.clear(); break;
            default: victim = {victim.b, victim.c, victim.a};
        }
        std::map<std::array<float, 6>, int> runs;
        for (const auto& [a, b, c] : shell) {
            for (const auto& [from, to] : {Segment{a, b}, Segment{b, c}, Segment{c, a}}) {
                ++runs[{from.x, from.y, from.z, to.x, to.y, to.z}];
                --runs[{to.x, to.y, to.z, from.x, from.y, from.z}];
            }
        }
        const auto open = std::ranges::count_if(runs, [](const auto& run) { return run.second > 0; });
        const Verdict verdict = is_closed(level_of(shell));
        KILN_HOLDS(open == 0 ? verdict.passed : verdict.cause.view().starts_with(std::to_string(open) + " open"), i);
        Scattered scattered(shell);
        scattered.bodies.push_back({walker});
        const RigidTransform placement = Pose::any(random).placement;
        for (Body& body : scattered.bodies) body.placement = placement;
        KILN_HOLDS(is_closed(scattered.bodies).passed == (open == 0), i);
        tally.count(verdict);
    }
    tally.check();
}

BOOST_AUTO_TEST_CASE(can_walk_finds_each_planted_obstacle) {
    Random random(7);
    Tally tally;
    for (int i = 0; i < cases(400); ++i) {
        // An obstacle a little or a lot on either side of what the walker can just pass.
        const bool passable = random.one_in(2);
        const float excess = (passable ? -1.0f : 1.0f) * random.between(0.03f, random.one_in(2) ? 0.05f : 0.25f);
        const float x = random.between(1, 3);
        const int kind = random.whole(0, 4);
        Mesh mesh;
        add_board(mesh, -2, -3, x, 3);
        // Over a gap, the ground is the nearer rim, which is too steep beyond sin 50 degrees of the radius.
        add_board(mesh, kind == 0 ? x + (passable ? 0.61f : 0.8f) + excess : x, -3, 7, 3);
        if (kind == 1) mesh.add_box({{x, 0, -3}, {x + 1, 0.3f + excess, 3}});
        if (kind == 2) mesh.add_box({{x, 1.8f - excess, -3}, {x + 1, 3, 3}});
        if (kind == 3) {
            mesh.add_box({{x, 0, -3}, {x + 0.2f, 3, -0.4f + excess / 2}});
            mesh.add_box({{x, 0, 0.4f - excess / 2}, {x + 0.2f, 3, 3}});
        }
        if (kind == 4)
            mesh.add_quad({-2, 1.8f - excess, -3}, {7, 1.8f - excess, -3}, {7, 1.8f - excess, 3},
                          {-2, 1.8f - excess, 3});
        const Pose pose = Pose::any(random);
        const Triangles triangles = triangles_of(mesh, pose);
        const Capsule capsule{pose.up() * 0.4f * pose.scale, pose.up() * 1.4f * pose.scale, 0.4f * pose.scale};
        const Vector3 route[] = {pose(Vector3{}), pose(Vector3{5, 0, 0})};
        const Verdict verdict = random.one_in(2)
                                    ? can_walk(level_of(triangles), capsule, route, {.up = pose.up()})
                                    : can_walk(Scattered(triangles).bodies, capsule, route, {.up = pose.up()});
        KILN_HOLDS(verdict.passed == passable, i, kind, excess, verdict);
        const Witness& way = verdict.witness;
        KILN_HOLDS(passable || (distance(way[0].position, route[0]) < pose.scale / 4 &&
                                way[way.size() - 1].position == verdict.place),
                   i, kind, excess, verdict);
        tally.count(verdict);
    }
    tally.check();
    BOOST_TEST(!can_walk(LevelStorage(), walker, {{0, 0, 0}}).passed);
}

BOOST_AUTO_TEST_CASE(can_stand_finds_a_spawn_that_is_buried) {
    Random random(35);
    for (int i = 0; i < cases(60); ++i) {
        const BoundingBox crate = i == 0 ? BoundingBox{{-2, 0, -2}, {2, 4, 2}}
                                         : BoundingBox{random.in({{-5, -1, -5}, {-0.5f, 0, -0.5f}}),
                                                       random.in({{0.5f, 1.9f, 0.5f}, {5, 9, 5}})};
        const Pose pose = i == 0 ? Pose{1, {}} : Pose::any(random);
        Mesh floor;
        add_board(floor, -9, -9, 9, 9);
        Mesh box;
        box.add_box(crate);
        Mesh mesh;
        for (const Triangle& triangle : triangles_of(floor, pose)) mesh.add_triangle(triangle);
        mesh.set_object("crate");
        for (const Triangle& triangle : triangles_of(box, pose)) mesh.add_triangle(triangle);
        const LevelStorage level = level_of(mesh);
        const Character character{.radius = 0.4f * pose.scale, .height = 1.8f * pose.scale, .mover = {.up = pose.up()}};

        const Verdict inside = can_stand(level, character, pose(Vector3{}));
        KILN_HOLDS(inside.cause.view().starts_with("buried in crate"), i, crate, inside);
        const Vector3 above = pose(Vector3{0, 0.01f, 0});
        KILN_HOLDS(fits(level, transform(capsule_of(character), RigidTransform{above})).passed, i, crate);
        for (const Vector3 free : {Vector3{crate.max.x + random.between(0.41f, 2), 0, 0}, Vector3{0, crate.max.y, 0}}) {
            const Verdict outside = can_stand(level, character, pose(free));
            KILN_HOLDS(outside.passed, i, crate, free, outside);
        }
    }
}

BOOST_AUTO_TEST_CASE(within_budget_counts_every_level_in_a_scene) {
    Random random(8);
    for (int i = 0; i < cases(100); ++i) {
        const int tiles = random.whole(1, 4);
        const LevelStorage level = level_of(tiled_floor(tiles));
        const std::size_t copies = random.below(4);
        std::vector<Body> bodies(copies, {level.view(), Pose::any(random).placement});
        bodies.push_back({walker});
        const Budget exact{copies * static_cast<std::size_t>(2 * tiles * tiles),
                           copies * level.view().words().size() * 4};
        KILN_HOLDS(within_budget(bodies, exact), i);
        KILN_HOLDS(copies == 0 || !within_budget(bodies, {exact.triangles - 1, exact.bytes}), i);
        KILN_HOLDS(copies == 0 || !within_budget(bodies, {exact.triangles, exact.bytes - 1}), i);
    }
}

BOOST_AUTO_TEST_CASE(has_hash_notices_any_change) {
    Random random(9);
    const auto pin = [](const std::vector<Body>& bodies) {
        const Verdict verdict = has_hash(bodies, 0);
        return std::stoull(std::string(verdict.cause.view().substr(verdict.cause.size - 16)), nullptr, 16);
    };
    for (int i = 0; i < cases(300); ++i) {
        Triangles triangles = triangles_of(tiled_floor(2), Pose::any(random));
        const LevelStorage level = level_of(triangles);
        const LevelStorage rebuilt = level_of(triangles);
        float& coordinate = triangles[random.below(triangles.size())].b.y;
        coordinate = math::next_up(coordinate);
        const LevelStorage edited = level_of(triangles);
        KILN_HOLDS(has_hash(rebuilt, content_hash(level)) && !has_hash(edited, content_hash(level)), i);

        std::vector<Body> bodies{{level.view(), Pose::any(random).placement}, {walker}, {BoundingBox{{}, {1, 1, 1}}}};
        const std::uint64_t pinned = pin(bodies);
        bodies[0].shape = rebuilt.view();
        KILN_HOLDS(has_hash(bodies, pinned), i);
        switch (random.whole(0, 7)) {
            case 0: bodies[0].shape = edited.view(); break;
            case 1: bodies[random.below(3)].placement.translation.x += 1; break;
            case 2: bodies[random.below(3)].placement.rotation = random.rotation(); break;
            case 3: bodies[1].shape = Cylinder{walker.a, walker.b, walker.radius}; break;
            case 4: bodies[1].shape = Capsule{walker.a, walker.b, math::next_up(walker.radius)}; break;
            case 5: bodies[2].surface.material = material_id("ice"); break;
            case 6: std::swap(bodies[1], bodies[2]); break;
            default: bodies.resize(random.below(3));
        }
        KILN_HOLDS(!has_hash(bodies, pinned), i);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
