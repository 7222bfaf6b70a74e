// The ends of a route, and what a game can ask of one.

#include <play/halls.hpp>

#include <algorithm>
#include <map>
#include <random>
#include <string_view>
#include <vector>

namespace kiln::test {
namespace {

/// A floor of 20 by 12 with a patch of mud across most of its middle.
LevelStorage muddy_yard() {
    Mesh mesh;
    const auto patch = [&](std::string_view material, float west, float east, float south, float north) {
        mesh.set_material(material);
        mesh.add_quad({west, 0, south}, {west, 0, north}, {east, 0, north}, {east, 0, south});
    };
    patch("grass", -10, -2, -6, 6);
    patch("grass", 2, 10, -6, 6);
    patch("deep mud", -2, 2, -6, 3);
    patch("road", -2, 2, 3, 6);
    return level_of(mesh);
}

float furthest_north(const Route& route) {
    return std::ranges::max(route.waypoints(), {}, [](const Waypoint& point) { return point.position.z; }).position.z;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(route_options)

BOOST_AUTO_TEST_CASE(a_goal_behind_a_wall_or_on_a_crate_has_no_route) {
    for_placements(1, 0, [](Halls& halls, int draw) {
        halls.floor().walls().block("wall", {{0, 0, -1.5f}, {0.02f, 5, 1.5f}});
        const WalkMap map = halls.block("crate", {{-2, 0, 0.5f}, {-1, 0.9f, 1.5f}}).explore();
        const Vector3 from = halls.at(Halls::west - Vector3{0, 0, 0.8f});
        for (int i = 0; i < 15; ++i) {
            const float z = -0.07f * static_cast<float>(i);
            for (const Vector3 goal : {Vector3{0.05f, 0, z}, {0.3f, 0, z}, {-1.5f, 0.9f, 0.6f}}) {
                const auto route = find_route(map, from, halls.at(goal));
                KILN_HOLDS(!route && route.error().code() == ErrorCode::no_route, draw, goal);
                KILN_HOLDS(routes_to(map, halls.at(goal)).error_from(from)->code() == ErrorCode::no_route, draw, goal);
            }
            // The character can touch what lies by the wall on its own side.
            KILN_HOLDS(find_route(map, from, halls.at({-0.15f, 0, z})).has_value(), draw, z);
        }
    });
}

BOOST_AUTO_TEST_CASE(a_goal_in_or_just_behind_a_zone_has_no_route) {
    const LevelStorage level = muddy_yard();
    const WalkMapStorage map = explored(level, Character{}, Vector3{}).value();
    const RouteOptions door{.avoid = BoundingBox{{0.02f, -1, -9}, {0.12f, 2, 9}}}, fire{.avoid = BoundingSphere{{}, 2}};
    BOOST_TEST((find_route(map, {-5, 0, 0}, {0.15f, 0, 0}, door).error().code() == ErrorCode::no_route));
    BOOST_TEST(find_route(map, {-5, 0, 0}, {-0.1f, 0, 0}, door).has_value());
    BOOST_TEST((routes_to(map, {}, fire).error()->code() == ErrorCode::no_route));
    auto count = [n = 0U]() mutable { return ++n; };
    BOOST_TEST((random_place(map, {}, 1, count, fire).error().code() == ErrorCode::no_route));
}

BOOST_AUTO_TEST_CASE(a_swimmer_is_on_the_map_at_any_depth_of_the_water) {
    Halls halls;
    halls.character.water_layers = 2;
    halls.walls().block("quay", {{-3, -13, -1.5f}, {-1.6f, 0, 1.5f}}).block("bed", {{-4, -13, -3}, {4, -12, 3}});
    for (const BoundingBox& side :
         {BoundingBox{{-4, -13, -2}, {4, -3, -1.5f}}, {{-4, -13, 1.5f}, {4, -3, 2}}, {{3, -13, -2}, {4, -3, 2}}})
        halls.block("wall", side);
    const WalkMap map =
        halls.body(2, {{-1.6f, -12, -1.5f}, {3, -6, 1.5f}}).body(2, {{-1.6f, -6, -1.5f}, {3, -0.4f, 1.5f}}).explore();
    for (int depth = 1; depth <= 12; ++depth)
        BOOST_TEST(find_route(map, {1, -static_cast<float>(depth), 0}, Halls::west).has_value(), depth);
    for (const float height : {-14.0f, 3.0f})
        BOOST_TEST((find_route(map, Halls::west, {1, height, 0}).error().code() == ErrorCode::off_the_map));
}

BOOST_AUTO_TEST_CASE(a_walker_in_a_fire_walks_out_by_the_nearest_side_and_through_no_door) {
    const LevelStorage level = muddy_yard();
    const WalkMapStorage map = explored(level, Character{}, Vector3{}).value();
    const BoundingBox fire{{-6, -1, -1.5f}, {0, 2, 4.5f}};
    constexpr Vector3 from{-3, 0, 0}, to{8, 0, 0};
    const Route route = find_route(map, from, to, {.avoid = fire}).value();
    const RouteField field = routes_to(map, to, {.avoid = fire});
    // The south side is 1.9 away, and the east side, which is on its way, 3.4.
    const auto is_out = [](const CharacterState& state) { return state.position.z < -1.85f && state.position.x < -2; };
    BOOST_TEST(steer_until(route, Character{}, level.view(), from, 60, 1, is_out));
    BOOST_TEST(steer_until(field, Character{}, level.view(), from, 60, 1, is_out));
    BOOST_TEST(arrives(route, Character{}, level.view(), from, to, 60, 10));
    BOOST_TEST(arrives(field, Character{}, level.view(), from, to, 60, 10));

    const BoundingBox door{{-0.1f, -1, -9}, {0.1f, 2, 9}};
    BOOST_TEST((find_route(map, from, to, {.avoid = {fire, door}}).error().code() == ErrorCode::no_route));
    BOOST_TEST((routes_to(map, to, {.avoid = {fire, door}}).error_from(from)->code() == ErrorCode::no_route));
}

BOOST_AUTO_TEST_CASE(a_route_goes_round_mud_if_that_is_cheaper) {
    const LevelStorage level = muddy_yard();
    const WalkMapStorage map = explored(level, Character{}, Vector3{}).value();
    constexpr Vector3 from{-8, 0, 0}, to{8, 0, 0};
    const auto route_at = [&](std::string_view materials, float cost) {
        const MaterialCost costs[] = {{materials, cost}};
        return find_route(map, from, to, {.costs = costs});
    };
    // Straight through is 12 and 4 of mud. By the road it is 13.6 and 4 of road.
    BOOST_TEST(furthest_north(find_route(map, from, to).value()) < 0.5f);
    BOOST_TEST(furthest_north(route_at("*mud", 1.1f).value()) < 0.5f);
    BOOST_TEST(furthest_north(route_at("lava", 9).value()) < 0.5f);
    for (const Route& route : {route_at("*mud", 3).value(), route_at("road", 0.1f).value()}) {
        BOOST_TEST(furthest_north(route) > 3);
        BOOST_TEST(route.length() < 17.6f * 1.08f);
    }
    const MaterialCost costs[] = {{"deep mud", 3}};
    BOOST_TEST(*routes_to(map, {0, 0, -4}, {.costs = costs}).distance_from({0, 0, 0}) == 12,
               boost::test_tools::tolerance(0.01f));
    for (const float cost : {0.0f, -1.0f, INFINITY, NAN})
        BOOST_TEST(route_at("road", cost).error().detail() == "the cost of 'road' is not from 1/1024 to 1024");
}

BOOST_AUTO_TEST_CASE(facts_open_a_door_and_lower_a_bridge) {
    World world;
    for (const BoundingBox& block : {BoundingBox{{-6, -1, -1.5f}, {2, 0, 1.5f}},
                                     {{4, -1, -1.5f}, {7, 0, 1.5f}},
                                     {{-7, -9, -2}, {8, 5, -1.5f}},
                                     {{-7, -9, 1.5f}, {8, 5, 2}},
                                     {{-7, -9, -2}, {-6, 5, 2}},
                                     {{7, -9, -2}, {8, 5, 2}}})
        world.add({block});
    const Switch switches[] = {{.name = "key", .touch = Vector3{-5.5f, 1, 1}, .gives = "door open"},
                               {.name = "lever", .touch = Vector3{0, 1, 1}, .gives = "bridge down"}};
    const Gate gates[] = {
        {.name = "door", .body = {BoundingBox{{-2.1f, 0, -1.5f}, {-1.9f, 5, 1.5f}}}, .fact = "door open"},
        {.name = "bridge",
         .body = {BoundingBox{{2, -1, -1.5f}, {4, 0, 1.5f}}},
         .fact = "bridge down",
         .appears = true}};
    constexpr Vector3 start{-4, 0, -0.5f}, middle{0, 0, 0}, end{5.5f, 0, 0};
    const WalkMapStorage map = explored_playing(world, Character{}, start,
                                                {.goals = Vector3{6.8f, 1, 1.3f},
                                                 .deaths = BoundingBox{{-9, -8, -9}, {9, -4, 9}},
                                                 .switches = switches,
                                                 .gates = gates})
                                   .value();
    const auto leads = [&](Vector3 from, Vector3 to, std::vector<std::string_view> facts) {
        const bool found = find_route(map, from, to, {.facts = facts}).has_value();
        BOOST_TEST(routes_to(map, to, {.facts = facts}).error_from(from).has_value() != found);
        return found;
    };
    BOOST_TEST(find_route(map, start, end).has_value());
    BOOST_TEST(!leads(start, middle, {}));
    BOOST_TEST(leads({-2.51f, 0, 0}, start, {}));
    BOOST_TEST(!leads({-2.51f, 0, 0}, middle, {"bridge down"}));
    BOOST_TEST(leads(start, middle, {"door open"}));
    BOOST_TEST(!leads(start, end, {"door open"}));
    BOOST_TEST(leads(middle, end, {"bridge down"}));
    BOOST_TEST(leads(start, end, {"bridge down", "door open"}));

    const std::string_view misspelt[] = {"door opne"};
    BOOST_TEST(find_route(map, start, end, {.facts = misspelt}).error().detail() == "the map has no fact 'door opne'");
    const Route to_the_door = find_route(map, start, end, {.facts = {}, .or_nearest = true}).value();
    BOOST_TEST((to_the_door.is_partial() && std::abs(to_the_door.waypoints().back().position.x + 2.9f) < 0.45f));
}

BOOST_AUTO_TEST_CASE(random_places_are_even_within_reach_and_clear_of_exits) {
    const LevelStorage level = muddy_yard();
    const BoundingBox lava{{1, -1, -9}, {1.5f, 1, 9}};
    const WalkMapStorage map = explored(level, Character{}, {Vector3{-4, 0, 0}, {4, 0, 0}}, {.exits = lava}).value();
    // The nodes within 2.1 of the origin that are over two radii west of the lava.
    std::map<std::pair<long, long>, int> counts;
    for (int x = -5; x <= 0; ++x) {
        for (int z = -5; z <= 5; ++z) {
            if (std::hypot(x, z) * 0.4 < 2.1) counts[{x, z}] = 0;
        }
    }
    const std::size_t nodes = counts.size();
    std::mt19937 engine(1);  // NOLINT(bugprone-random-generator-seed)
    for (std::size_t i = 0; i < 200 * nodes; ++i) {
        const Vector3 place = random_place(map, {}, 2.1f, engine).value();
        ++counts[{std::lround(place.x / 0.4f), std::lround(place.z / 0.4f)}];
    }
    BOOST_TEST(counts.size() == nodes);
    // Five standard deviations.
    for (const auto& [node, count] : counts) BOOST_TEST(std::abs(count - 200) < 71);

    const BoundingBox fence{{-3, -1, -9}, {-2.9f, 2, 9}};
    for (int i = 0; i < 50; ++i)
        BOOST_TEST(random_place(map, {}, INFINITY, engine, {.avoid = fence}).value().x > -2.2f);
    BOOST_TEST(length(random_place(map, {0.1f, 0, 0}, 0, engine).value()) < 0.01f);
    BOOST_TEST((random_place(map, {0, 50, 0}, 99, engine).error().code() == ErrorCode::off_the_map));
    BOOST_TEST((random_place(map, {}, NAN, engine).error().code() == ErrorCode::bad_option));
}

BOOST_AUTO_TEST_CASE(the_shipped_part_gives_the_same_routes_and_is_refused_if_damaged) {
    const LevelStorage level = muddy_yard();
    const WalkMapStorage whole = explored(level, Character{}, Vector3{}).value();
    std::vector<std::uint32_t> words(whole.view().routes().words().begin(), whole.view().routes().words().end());
    const RouteOptions options{.avoid = BoundingSphere{{}, 2}};
    BOOST_TEST(
        std::ranges::equal(find_route(view_route_map(words).value(), {-8, 0, 0}, {8, 0, 1}, options)->waypoints(),
                           find_route(whole, {-8, 0, 0}, {8, 0, 1}, options)->waypoints()));
    BOOST_TEST((view_route_map(std::span(words).first(words.size() - 1)).error().code() == ErrorCode::truncated));
    for (std::size_t i = 0; i < words.size(); i += 1 + i / 16) {
        words[i] ^= 1;
        BOOST_TEST(!view_route_map(words).has_value());
        words[i] ^= 1;
    }
    BOOST_TEST((find_route(RouteMap{}, {}, {}, {.or_nearest = true}).error().code() == ErrorCode::off_the_map));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
