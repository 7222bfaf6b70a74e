// A guard that is given zones to avoid looks for ways that the first map had no need of.

#include <play/halls.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace kiln::test {
namespace {

/// Both guards find a way east, and on the witness a capsule that is a little slimmer never touches the zone.
void check_way_past(const Halls& halls, WalkMap map, const BoundingBox& zone, int draw) {
    const ReachOptions options{.avoid = halls.box(zone)};
    const Verdict way = never_reaches(map, halls.at(Halls::east), options);
    KILN_HOLDS(fails_for_certain(way) && reaches(map, halls.at(Halls::east), options), draw, zone, way);
    const auto is_east = [&](Vector3 feet) {
        const Capsule crouched{feet + Vector3{0, 0.4f, 0}, feet + Vector3{0, 0.68f, 0}, 0.37f};
        KILN_HOLDS(!intersects(crouched, zone), draw, zone, feet);
        return distance(feet, Halls::east) < 0.75f;
    };
    KILN_HOLDS(halls.shows(way, is_east), draw, zone, way);
}

void check_no_way_past(const Halls& halls, WalkMap map, const BoundingBox& zone, int draw) {
    const ReachOptions options{.avoid = halls.box(zone)};
    const Verdict shut = never_reaches(map, halls.at(Halls::east), options);
    KILN_HOLDS(shut && fails_for_certain(reaches(map, halls.at(Halls::east), options)), draw, zone, shut);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(avoided_zones)

BOOST_AUTO_TEST_CASE(a_low_zone_is_jumped) {
    for_placements(1, 5, [](Halls& halls, int draw) {
        const WalkMap map = halls.floor().walls().explore();
        for (const float height : {0.05f, 0.75f}) check_way_past(halls, map, {{0, 0, -2}, {0.2f, height, 2}}, draw);
        check_no_way_past(halls, map, {{0, 0, -2}, {0.2f, 1.5f, 2}}, draw);
    });
}

BOOST_AUTO_TEST_CASE(a_high_zone_is_ducked_under) {
    for_placements(2, 0, [](Halls& halls, int draw) {
        const WalkMap map = halls.floor().walls().explore();
        check_way_past(halls, map, {{0, 1.25f, -2}, {0.2f, 5, 2}}, draw);
        check_no_way_past(halls, map, {{0, 1, -2}, {0.2f, 5, 2}}, draw);
    });
}

BOOST_AUTO_TEST_CASE(a_narrow_zone_is_walked_round) {
    for_placements(3, 0, [](Halls& halls, int draw) {
        const WalkMap map = halls.floor().walls().explore();
        check_way_past(halls, map, {{0, 0, -2}, {0.2f, 5, 0.55f}}, draw);
        check_no_way_past(halls, map, {{0, 0, -2}, {0.2f, 5, 0.8f}}, draw);
    });
}

BOOST_AUTO_TEST_CASE(a_link_leads_past_a_zone_unless_an_end_is_in_it) {
    for_placements(4, 0, [](Halls& halls, int draw) {
        const Link teleporter[] = {{halls.at({-1, 0, 0}), halls.at({1.5f, 0, 0})}};
        const WalkMap map = halls.floor().walls().gate(0.2f, 0, 0, 2).explore({.links = teleporter});
        check_way_past(halls, map, {{-0.4f, 0, -2}, {-0.3f, 3, 2}}, draw);
        check_no_way_past(halls, map, {{-1.5f, 0, -2}, {-0.5f, 3, 2}}, draw);
        check_no_way_past(halls, map, {{0.5f, -1, -2}, {2.9f, 3, 2}}, draw);
    });
}

BOOST_AUTO_TEST_CASE(a_shut_door_is_climbed_if_it_is_low_enough) {
    // A jump rises by 1.27, and catches an edge that is up to 0.3 higher.
    for_placements(6, 5, [](Halls& halls, int draw) {
        const WalkMap map = halls.floor().walls().explore();
        const Vector3 east = halls.at(Halls::east);
        const auto door = [&](float height) { return halls.box({{0, 0, -2}, {0.2f, height, 2}}); };
        const Verdict climbed = never_reaches(map, east, {.avoid = Body{door(1.5f)}});
        KILN_HOLDS(fails_for_certain(climbed), draw, climbed);
        World world;
        world.add({halls.level()});
        world.add({door(1.5f)});
        const auto is_east = [&](const CharacterState& state) { return halls.drawn(state.position).x > 1.5f; };
        KILN_HOLDS(witness_shows(climbed, halls.character, world, is_east), draw, climbed);
        KILN_HOLDS(!reaches(map, east, {.avoid = Body{door(1.5f)}}), draw);
        KILN_HOLDS(never_reaches(map, east, {.avoid = Body{door(1.7f)}}), draw);
        KILN_HOLDS(never_reaches(map, east, {.avoid = Body{.shape = door(1.5f), .layers = 4}}), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_body_to_avoid_leads_up_to_ground_that_was_out_of_reach) {
    for_placements(7, 5, [](Halls& halls, int draw) {
        const WalkMap map = halls.floor().walls().block("loft", {{0, 0, -1.5f}, {3, 2.4f, 1.5f}}).explore();
        const Vector3 gold = halls.at({2.5f, 4.6f, 0});
        const Body crate{halls.box({{-1, 0, -0.5f}, {0, 1.2f, 0.5f}})};
        KILN_HOLDS(never_reaches(map, gold) && fails_for_certain(never_reaches(map, gold, {.avoid = crate})), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_shut_door_is_also_what_its_other_layers_make_it) {
    constexpr std::uint32_t water = 2, ladder = 4, other = 8;
    for_placements(8, 5, [](Halls& halls, int draw) {
        halls.character.water_layers = water;
        halls.character.ladder_layers = ladder;
        halls.character.swim_speed = halls.character.climb_speed = halls.scaled(2);
        const WalkMap map = halls.floor().walls().explore();
        const Vector3 east = halls.at(Halls::east);
        const auto door = [&](std::uint32_t layers) {
            return Body{.shape = halls.box({{0, 0, -2}, {0.2f, 2.5f, 2}}), .layers = layers};
        };
        const Verdict climbed = never_reaches(map, east, {.avoid = door(default_layers | ladder)});
        World world;
        world.add({halls.level()});
        world.add(door(default_layers | ladder));
        const auto is_east = [&](const CharacterState& state) { return halls.drawn(state.position).x > 1.5f; };
        KILN_HOLDS(fails_for_certain(climbed) && witness_shows(climbed, halls.character, world, is_east), draw,
                   climbed);
        for (const std::uint32_t layers : {default_layers | other, ladder})
            KILN_HOLDS(never_reaches(map, east, {.avoid = door(layers)}), draw, layers);
    });
}

BOOST_AUTO_TEST_CASE(a_guard_stands_on_a_round_body_unless_it_is_an_upright_capsule) {
    // Each is 1 high. The head gets to 3.07 in a jump from the floor, and to 4.07 in one from the top.
    for_placements(9, 5, [](Halls& halls, int draw) {
        const WalkMap empty = halls.floor().walls().explore();
        const Vector3 coin = halls.at({0, 3.8f, 0}), center = halls.at({0, 0.5f, 0});
        const ReachOptions aside{.avoid = halls.box({{2.5f, 0, 1}, {3, 1, 1.5f}})};
        const float radius = halls.scaled(0.5f);
        const auto check = [&](const Body& body, bool is_ground) {
            World world;
            world.add({halls.level()});
            world.add(body);
            const WalkMapStorage map = explored(world, halls.character, halls.at(Halls::west)).value();
            KILN_HOLDS(reaches(map, coin, aside).passed == is_ground, draw, body.shape.index());
            for (const Verdict& way : {never_reaches(map, coin, aside), never_reaches(empty, coin, {.avoid = body})})
                KILN_HOLDS(fails_for_certain(way) == is_ground, draw, body.shape.index(), way);
        };
        check({Capsule{halls.at({0, -1, 0}), center, radius}}, false);
        check({Capsule{center, center, radius}}, false);
        check({Capsule{halls.at({0, 0.5f, -0.5f}), halls.at({0, 0.5f, 0.5f}), radius}}, true);
        check({BoundingSphere{center, radius}}, true);
    });
}

BOOST_AUTO_TEST_CASE(a_choice_that_matches_nothing_is_refused_by_name) {
    Halls halls;
    halls.floor().walls().scaled_marker("fire", {{0, 0, -2}, {0.2f, 3, 2}}).marker("spawn", Halls::west);
    const WalkMap map = halls.explore();
    const Level level = halls.level();
    BOOST_TEST(never_reaches(map, Halls::east, {.avoid = level.markers("fire*")}).passed);
    for (const std::string_view pattern : {"lvaa*", "fire|lvaa*", "lvaa*|fire"}) {
        const LevelEntities misspelt = level.markers(pattern);
        const std::string in = "nothing matches 'lvaa*' in the ";
        BOOST_TEST(explored(level, {}, misspelt).error().detail() == in + "starts");
        BOOST_TEST(explored(level, {}, Halls::west, {.exits = misspelt}).error().detail() == in + "exits");
        BOOST_TEST(reaches(map, misspelt).cause.view() == in + "targets");
        BOOST_TEST(never_reaches(map, misspelt).cause.view() == in + "targets");
        const ReachOptions options{.avoid = misspelt};
        const std::string refusal = in + "zones to avoid";
        BOOST_TEST(reaches(map, Halls::west, options).cause.view() == refusal);
        BOOST_TEST(never_reaches(map, Vector3{9, 9, 9}, options).cause.view() == refusal);
        BOOST_TEST(find_route(map, Halls::west, Halls::west, {.avoid = misspelt}).error().detail() == refusal);
        const RouteField field = routes_to(map, Halls::west, {.avoid = misspelt});
        BOOST_TEST((field.error().value().detail() == refusal && !field.distance_from(Halls::west)));
    }
    // These were meant to be empty.
    BOOST_TEST(reaches(map, Halls::east, {.avoid = std::vector<BoundingBox>{}}).passed);
    BOOST_TEST(reaches(map, Halls::east, {.avoid = level.markers("lava*").if_any()}).passed);
    BOOST_TEST(never_reaches(map, Halls::east, {.avoid = level.markers("lava*|fire").if_any()}).passed);
    BOOST_TEST(!never_reaches(map, level.markers("lava*").if_any()));
}

BOOST_AUTO_TEST_CASE(each_of_many_targets_is_judged_among_many_zones) {
    Halls halls;
    const WalkMap map = halls.floor().walls().explore();
    Random random(5);
    std::vector<Vector3> west, east;
    std::vector<BoundingSphere> fence;
    for (int i = 0; i < 100; ++i) {
        west.push_back(random.in({{-2.8f, 0, -1.3f}, {-1, 1, 1.3f}}));
        east.push_back(random.in({{1, 0, -1.3f}, {2.8f, 1, 1.3f}}));
        fence.push_back({{0, 0.5f, static_cast<float>(i - 50) * 0.03f}, 0.1f});
    }
    BOOST_TEST(reaches(map, west, {.avoid = fence}).passed);
    BOOST_TEST(never_reaches(map, east, {.avoid = fence}).passed);
    east.push_back(west[0]);
    BOOST_TEST(says(never_reaches(map, east, {.avoid = fence}), "a way to target 100,"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
