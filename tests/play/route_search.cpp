// Routes beside a plain search of the same places, on seeded yards and on real levels.

#include <oracles/plain_search.hpp>
#include <play/exploring.hpp>
#include <support/playgrounds.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

namespace kiln::test {
namespace {

/// A walled yard with walls, crates and low roofs in it, all askew.
LevelStorage cluttered_yard(Random& random, float hills) {
    constexpr int half = 8;
    const auto ground = [&](int x, int z) {
        const auto [u, v] = Vector2{static_cast<float>(x), static_cast<float>(z)};
        return Vector3{u, hills * std::sin(u / 2) * std::sin(v / 3), v};
    };
    Mesh mesh;
    for (int x = -half; x < half; ++x) {
        for (int z = -half; z < half; ++z)
            mesh.add_quad(ground(x, z), ground(x, z + 1), ground(x + 1, z + 1), ground(x + 1, z));
    }
    const auto add = [&](const BoundingBox& box, Vector3 at, float angle) {
        Mesh piece;
        piece.add_box(box);
        mesh.append(piece, Matrix::rotation_y(angle) * Matrix::translation(at));
    };
    for (int side = 0; side < 4; ++side)
        add({{-half, -1, half - 0.5f}, {half, 4, half}}, {}, static_cast<float>(side) * math::pi / 2);
    constexpr BoundingBox things[] = {
        {{-2, -1, -0.1f}, {2, 3, 0.1f}}, {{-0.7f, -1, -0.7f}, {0.7f, 0.25f, 0.7f}}, {{-1, 1.5f, -1}, {1, 3, 1}}};
    for (int i = 0; i < 9; ++i) {
        const Vector3 at = rotate({random.between(3, 8), 0, 0}, turn_about_y(random.between(0, 7)).rotation);
        add(things[i % 3], at, random.between(0, 7));
    }
    return level_of(mesh);
}

std::uint32_t some_place(const detail::PlaceReader& map, Random& random) {
    for (;;) {
        const auto place = static_cast<std::uint32_t>(random.below(map.place_count()));
        if (!map.place(place).is(detail::Place::in_air)) return place;
    }
}

/// Whether a way exists agrees with the plain search, for the labels, the search over junctions, and a field.
void check_existence(WalkMap map, Random& random, int starts, bool has_zone) {
    const detail::PlaceReader reader(map);
    const MaterialCost dear[] = {{"*", 2}};
    for (int draw = 0; draw < starts; ++draw) {
        const std::uint32_t start = some_place(reader, random);
        const Vector3 from = reader.position(start);
        // Near the start, it is in the way of many routes.
        const OrientedBox box{from + random.vector(4) * Vector3{1, 0.1f, 1},
                              {random.between(0.05f, 1), 2, random.between(0.1f, 9)},
                              turn_about_y(random.between(0, 7)).rotation};
        const PlainSearch plain(map, start, has_zone ? std::optional(box) : std::nullopt);
        if (!plain.is_free(start)) continue;
        const Zones avoid = has_zone ? Zones(box) : Zones{};
        for (int i = 0; i < 24; ++i) {
            const std::uint32_t goal = some_place(reader, random);
            if (!plain.is_free(goal)) continue;
            const Vector3 to = reader.position(goal);
            KILN_HOLDS(find_route(map, from, to, {.avoid = avoid}).has_value() == plain.reaches(goal), from, to, box);
            if (i % 4 == 0)
                KILN_HOLDS(
                    find_route(map, from, to, {.avoid = avoid, .costs = dear}).has_value() == plain.reaches(goal), from,
                    to, box);
            if (i == 0 && draw % 4 == 0)
                KILN_HOLDS(routes_to(map, to, {.avoid = avoid}).error_from(from).has_value() != plain.reaches(goal),
                           from, to, box);
        }
    }
}

/// Each point of a walk is near a place, so it crosses no wall and no gap, and it keeps near the ground.
void check_legs(WalkMap map, const Route& route) {
    const detail::PlaceReader reader(map);
    const float radius = reader.agent().radius;
    const auto is_on_ground = [&](Vector3 feet) {
        const detail::GridCell cell = reader.grid().cell_of(feet), margin{1, 1};
        bool is_by_place = false;
        reader.for_each_place_in(cell - margin, cell + margin, [&](std::uint32_t place) {
            const Vector3 off = reader.position(place) - feet;
            is_by_place |= std::hypot(off.x, off.z) < 0.72f * radius && std::abs(off.y) < 1.5f * radius;
        });
        return is_by_place;
    };
    const std::span<const Waypoint> points = route.waypoints();
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (points[i].move != Move::walk && points[i].move != Move::crouch) continue;
        const Vector3 from = points[i - 1].position, to = points[i].position;
        KILN_HOLDS(is_on_ground(to), points.front().position, points.back().position, to);
        // A single hop, such as one from a ledge to a node, can be longer than a square is wide.
        const int count = distance(from, to) > 3 * radius ? static_cast<int>(2 * distance(from, to) / radius) : 0;
        for (int step = 0; step < count; ++step) {
            const Vector3 feet = lerp(from, to, static_cast<float>(step) / static_cast<float>(count));
            KILN_HOLDS(is_on_ground(feet), points.front().position, points.back().position, feet);
        }
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(route_search)

BOOST_AUTO_TEST_CASE(routes_exist_where_a_plain_search_finds_them_and_are_about_as_short) {
    for (int seed = 0; seed < cases(3); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        const LevelStorage level = cluttered_yard(random, random.one_in(2) ? 0 : 0.5f);
        const Character character{.crouch_speed = Character{}.speed};
        const WalkMapStorage map = explored(level, character, Vector3{0, 0.1f, 0}).value();
        check_existence(map, random, 8, false);
        check_existence(map, random, 24, true);

        const detail::PlaceReader reader(map);
        double ours = 0, plainest = 0;
        for (int i = 0; i < 8; ++i) {
            const std::uint32_t start = some_place(reader, random);
            const PlainSearch plain(map, start);
            for (int j = 0; j < 40; ++j) {
                const std::uint32_t goal = some_place(reader, random);
                const auto route = find_route(map, reader.position(start), reader.position(goal));
                if (!route) continue;
                BOOST_TEST(route->waypoints().front().position == reader.position(start));
                BOOST_TEST(route->waypoints().back().position == reader.position(goal));
                check_legs(map, *route);
                ours += route->length();
                plainest += plain.length_to(goal);
            }
        }
        // In such clutter, anchors and trails add about as much as the funnel saves.
        KILN_HOLDS(ours < 1.05 * plainest && plainest > 1000, seed, ours, plainest);
    }
}

BOOST_AUTO_TEST_CASE(a_leg_along_the_side_of_a_rectangle_keeps_to_the_hills) {
    Random random(7);
    const LevelStorage level = cluttered_yard(random, 0.8f);
    const WalkMapStorage map = explored(level, Character{}, Vector3{0, 0.1f, 0}).value();
    const detail::PlaceReader reader(map);
    for (int i = 0; i < cases(3000); ++i) {
        const Vector3 from = reader.position(some_place(reader, random));
        Vector3 to =
            from + (random.one_in(2) ? Vector3{random.between(-12, 12), 0, 0} : Vector3{0, 0, random.between(-12, 12)});
        to.y = 0.5f;
        if (const auto route = find_route(map, from, to)) check_legs(map, *route);
    }
}

BOOST_AUTO_TEST_CASE(a_route_round_a_wall_is_as_short_as_a_string_round_it) {
    Mesh mesh;
    mesh.add_box({{-12, -1, -12}, {12, 0, 12}});
    mesh.add_box({{-0.3f, 0, -12}, {0.3f, 3, 3.9f}});
    const LevelStorage level = level_of(mesh);
    const WalkMapStorage map = explored(level, Character{}, Vector3{-4, 0, 0}).value();
    // The first nodes that are clear of the wall's end.
    constexpr Vector3 west_corner{-0.8f, 0, 4.4f}, east_corner{0.8f, 0, 4.4f};
    Random random(1);
    for (int i = 0; i < cases(200); ++i) {
        const Route route =
            find_route(map, random.in({{-10, 0, -10}, {-2, 0, 2}}), random.in({{2, 0, -10}, {10, 0, 2}})).value();
        const Vector3 from = route.waypoints().front().position, to = route.waypoints().back().position;
        const float string =
            distance(from, west_corner) + distance(west_corner, east_corner) + distance(east_corner, to);
        KILN_HOLDS(route.length() < 1.05f * string && route.length() > string - 1, from, to, route.length(), string);
    }
}

BOOST_AUTO_TEST_CASE(the_nearest_that_can_be_reached_is_that_of_a_plain_search) {
    for (int seed = 0; seed < cases(2); ++seed) {
        Random random(static_cast<std::uint64_t>(seed) + 100);
        const LevelStorage level = cluttered_yard(random, random.one_in(2) ? 0 : 0.5f);
        const WalkMapStorage map = explored(level, Character{}, Vector3{0, 0.1f, 0}).value();
        const detail::PlaceReader reader(map);
        const std::uint32_t start = some_place(reader, random);
        const PlainSearch plain(map, start);
        for (int i = 0; i < 60; ++i) {
            const Vector3 goal = random.in({{-14, 3, -14}, {14, 5, 14}});
            float least = INFINITY;
            for (std::uint32_t place = 0; place < reader.place_count(); ++place) {
                if (plain.reaches(place) && !reader.place(place).is(detail::Place::in_air))
                    least = std::min(least, distance(reader.position(place), goal));
            }
            const Route route = find_route(map, reader.position(start), goal, {.or_nearest = true}).value();
            KILN_HOLDS(route.is_partial() && distance(route.waypoints().back().position, goal) < least + 0.1f, seed,
                       goal, least);
            check_legs(map, route);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(real_level_routes) {
    for (const auto& [file, scale, start] : playgrounds) {
        const std::filesystem::path path = shared_file(std::string("levels/") + file);
        if (!is_present(path) || (cases(10) < 100 && !path.string().contains("zdm2"))) continue;
        const LevelStorage level = level_of(read_mesh(path, {.scale = scale}).value());
        const WalkMapStorage map = explored(level, {.jump_speed = 5}, start).value();
        Random random(1);
        check_existence(map, random, cases(10), false);
        check_existence(map, random, cases(20), true);
        const detail::PlaceReader reader(map);
        for (int i = 0; i < cases(300); ++i) {
            const Vector3 from = reader.position(some_place(reader, random));
            if (const auto route = find_route(map, from, reader.position(some_place(reader, random))))
                check_legs(map, *route);
        }
    }
}

}  // namespace kiln::test
