// Exploring through water and up ladders. Each witness and each route is followed by the character.

#include <play/halls.hpp>

#include <algorithm>

namespace kiln::test {
namespace {

constexpr std::uint32_t water = 2, ladder = 4;

Halls& for_a_swimmer(Halls& halls) {
    halls.character.water_layers = water;
    halls.character.ladder_layers = ladder;
    halls.character.swim_speed = halls.scaled(3);
    halls.character.climb_speed = halls.scaled(2);
    return halls.walls();
}

/// Between two banks, and 2.5 deep.
Halls& pool(Halls& halls, float surface) {
    for_a_swimmer(halls).block("bank", {{-3, -3, -1.5f}, {-1.9f, 0, 1.5f}});
    halls.block("bank", {{1.9f, -3, -1.5f}, {3, 0, 1.5f}}).block("pool", {{-3, -3, -1.5f}, {3, -2.5f, 1.5f}});
    return halls.body(water, {{-2, -3, -1.6f}, {2, surface, 1.6f}});
}

/// A witness, a route and a field all take the character from the west hall to a goal, with a move of one kind.
void check_ways(const Halls& halls, WalkMap map, Vector3 goal, Move move, int draw) {
    const Vector3 from = halls.at(Halls::west), to = halls.at(goal);
    KILN_HOLDS(reaches(map, to), draw, reaches(map, to));
    KILN_HOLDS(halls.shows_way_to(never_reaches(map, to), goal, 1), draw, never_reaches(map, to));
    const Route route = find_route(map, from, to).value();
    KILN_HOLDS(std::ranges::count(route.waypoints(), move, &Waypoint::move) > 0, draw);
    for (const int rate : steered_rates) {
        KILN_HOLDS(arrives(route, halls.character, halls.world(), from, to, rate, 20), draw, rate);
        KILN_HOLDS(arrives(routes_to(map, to), halls.character, halls.world(), from, to, rate, 20), draw, rate);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(swimming_routes)

BOOST_AUTO_TEST_CASE(it_swims_across_a_pool_and_climbs_the_bank) {
    for_placements(1, 0, [](Halls& halls, int draw) {
        const WalkMap map = pool(halls, -0.5f).explore();
        check_ways(halls, map, Halls::east, Move::swim, draw);
        KILN_HOLDS(has_no_trap(map) && stays_inside(map), draw, has_no_trap(map), stays_inside(map));
    });
}

BOOST_AUTO_TEST_CASE(it_dives_for_a_coin) {
    for_placements(2, 0, [](Halls& halls, int draw) {
        const WalkMap map = pool(halls, -0.2f).explore();
        const Vector3 coin{0.3f, -2.4f, 0.4f};
        KILN_HOLDS(reaches(map, halls.at(coin)), draw, reaches(map, halls.at(coin)));
        KILN_HOLDS(halls.shows_way_to(never_reaches(map, halls.at(coin)), coin), draw);
    });
}

BOOST_AUTO_TEST_CASE(it_dives_under_a_wall) {
    for_placements(3, 0, [](Halls& halls, int draw) {
        const WalkMap map = pool(halls, -0.2f).block("wall", {{-0.1f, -0.5f, -1.5f}, {0.1f, 5, 1.5f}}).explore();
        check_ways(halls, map, Halls::east, Move::swim, draw);
        KILN_HOLDS(has_no_trap(map), draw, has_no_trap(map));
    });
}

BOOST_AUTO_TEST_CASE(a_pool_with_high_banks_is_a_trap_unless_it_has_a_ladder) {
    for (const bool has_ladder : {false, true}) {
        for_placements(4, 0, [&](Halls& halls, int draw) {
            // A swimmer climbs 0.9 above the surface.
            pool(halls, -1.3f);
            if (has_ladder) halls.body(ladder, {{-1.9f, -2.5f, -0.3f}, {-1.8f, 0, 0.3f}});
            const WalkMap map = halls.explore();
            const Verdict verdict = has_no_trap(map), shut = never_reaches(map, halls.at(Halls::east));
            KILN_HOLDS(has_ladder ? verdict.passed : halls.shows(verdict, [](Vector3 feet) { return feet.y < -2; }),
                       has_ladder, draw, verdict);
            KILN_HOLDS(has_ladder || shut, draw, shut);
        });
    }
}

BOOST_AUTO_TEST_CASE(it_climbs_a_ladder_that_goes_to_the_top) {
    for (const float top : {3.0f, 2.0f}) {
        for_placements(5, 0, [&](Halls& halls, int draw) {
            constexpr Vector3 goal{2.3f, 3, 0};
            for_a_swimmer(halls).floor().block("ledge", {{0.5f, 0, -1.5f}, {3, goal.y, 1.5f}});
            const WalkMap map = halls.body(ladder, {{0.4f, 0, -0.3f}, {0.5f, top, 0.3f}}).explore();
            KILN_HOLDS(has_no_trap(map), top, draw, has_no_trap(map));
            if (top == goal.y) return check_ways(halls, map, goal, Move::climb, draw);
            KILN_HOLDS(never_reaches(map, halls.at(goal)), draw, never_reaches(map, halls.at(goal)));
            KILN_HOLDS(reaches(map, halls.at({0.1f, 3.5f, 0})), draw, reaches(map, halls.at({0.1f, 3.5f, 0})));
        });
    }
}

BOOST_AUTO_TEST_CASE(it_jumps_off_a_ladder_at_what_is_over_the_top) {
    // With its feet at the top, its head is at 4.8, and a jump takes that to 6.07.
    for_placements(7, 5, [](Halls& halls, int draw) {
        for_a_swimmer(halls).floor().block("tower", {{3, 0, -2}, {3.5f, 8, 2}});
        const WalkMap map = halls.body(ladder, {{2.9f, 0, -0.3f}, {3, 3, 0.3f}}).explore();
        for (const float height : {5.5f, 5.8f}) {
            const Vector3 coin = halls.at({2.6f, height, 0});
            KILN_HOLDS(reaches(map, coin), height, draw, reaches(map, coin));
            const auto is_there = [&](Vector3 feet) { return feet.y > height - 1.81f; };
            KILN_HOLDS(halls.shows(never_reaches(map, coin), is_there), height, draw, never_reaches(map, coin));
        }
        KILN_HOLDS(!reaches(map, halls.at({2.6f, 6.2f, 0})), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_ladder_leads_over_a_wall_and_out_of_the_level) {
    for_placements(6, 0, [](Halls& halls, int draw) {
        for_a_swimmer(halls).floor().body(ladder, {{2.9f, 0, -0.3f}, {3, Halls::wall_height, 0.3f}});
        const Verdict verdict = stays_inside(halls.explore());
        KILN_HOLDS(halls.shows(verdict, [](Vector3 feet) { return feet.y < -4; }), draw, verdict);
    });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
