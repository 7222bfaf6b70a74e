// Ways that a player finds, and that no fixed list of moves has. Each must get a witness that the character follows.

#include <play/halls.hpp>

namespace kiln::test {
namespace {

/// No fall gets past it.
OrientedBox kill_zone(const Halls& halls, float depth = 8) {
    return halls.box({{-200, -depth - 1, -200}, {200, -depth, 200}});
}

void check_way_to(const Halls& halls, WalkMap map, Vector3 goal, int draw) {
    const Verdict verdict = never_reaches(map, halls.at(goal));
    KILN_HOLDS(halls.shows_way_to(verdict, goal, 2), draw, goal, verdict);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(hidden_ways)

BOOST_AUTO_TEST_CASE(a_jump_between_two_posts_on_no_heading_of_the_grid) {
    for_placements(1, 5, [](Halls& halls, int draw) {
        constexpr Vector3 post{3.3f, 0, 1.365f}, low{-0.25f, -3, -0.25f}, high{0.25f, 0, 0.25f};
        halls.block("post", {low, high}).block("post", {post + low, post + high});
        check_way_to(halls, halls.explore({.exits = kill_zone(halls, 4)}, {}), post, draw);
    });
}

BOOST_AUTO_TEST_CASE(a_jump_round_the_end_of_a_wall) {
    for_placements(2, 5, [](Halls& halls, int draw) {
        halls.block("floor", {{-2, -1, -3}, {2.2f, 0, 0}}).block("wall", {{0, -3, -9}, {0.2f, 5, 0.8f}});
        check_way_to(halls, halls.explore({.exits = kill_zone(halls, 4)}, {-1, 0, -2}), {1.5f, 0, -2.5f}, draw);
    });
}

BOOST_AUTO_TEST_CASE(a_jump_through_a_hatch_in_the_ceiling) {
    for_placements(3, 6.5f, [](Halls& halls, int draw) {
        halls.floor().walls().block("lid", {{-4, 5, -2}, {4, 6, 2}});
        halls.block("loft", {{-3, 2, -1.5f}, {-1.13f, 2.1f, 1.5f}}).block("loft", {{0.07f, 2, -1.5f}, {3, 2.1f, 1.5f}});
        halls.block("loft", {{-2, 2, -1.5f}, {1, 2.1f, -0.81f}}).block("loft", {{-2, 2, 0.39f}, {1, 2.1f, 1.5f}});
        check_way_to(halls, halls.explore(), {2.3f, 2.6f, 0}, draw);
    });
}

BOOST_AUTO_TEST_CASE(jumps_from_trim_to_trim_up_a_wall) {
    for (const float depth : {0.2f, 0.35f}) {
        for_placements(4, 5, [&](Halls& halls, int draw) {
            halls.block("floor", {{-4, -1, -1}, {1, 0, 1}}).block("wall", {{-5, 0, -1}, {-4, 9, 1}});
            halls.block("wall", {{-5, 0, -2}, {1, 9, -1}}).block("wall", {{-5, 0, 1}, {1, 9, 2}});
            for (const float y : {1.0f, 2.0f, 3.0f, 4.0f}) halls.block("trim", {{-depth * (4 - y), 0, -1}, {1, y, 1}});
            const Verdict verdict = stays_inside(halls.explore());
            KILN_HOLDS(fails_for_certain(verdict) && halls.shows(verdict, [](Vector3 feet) { return feet.y < -2; }),
                       depth, draw, verdict);
        });
    }
}

BOOST_AUTO_TEST_CASE(a_crouch_in_the_air_to_land_in_a_vent) {
    for_placements(5, 5, [](Halls& halls, int draw) {
        // Crouched, it is too slow to jump the pit. Standing, it is too tall for the vent.
        halls.block("bank", {{-3, -3, -1}, {0, 0, 1}}).block("vent", {{4, -3, -1}, {7, 0, 1}});
        halls.block("vent", {{4, 1.2f, -1}, {7, 5, 1}});
        check_way_to(halls, halls.explore({.exits = kill_zone(halls, 4)}), {6.5f, 0.5f, 0}, draw);
    });
}

BOOST_AUTO_TEST_CASE(a_running_jump_that_is_taken_early) {
    for_placements(6, 5, [](Halls& halls, int draw) {
        // With no control in the air, a jump from the edge goes far past the block.
        halls.character.speed = halls.scaled(6);
        halls.character.acceleration = halls.scaled(40);
        halls.character.air_acceleration = 0;
        halls.character.coyote_time = 0.1f;
        halls.block("bank", {{-6, -3, -1}, {0, 0, 1}}).block("block", {{3, -3, -1}, {4, 0, 1}});
        const WalkMap map = halls.explore({.exits = kill_zone(halls, 4)});
        check_way_to(halls, map, {3.5f, 0, 0}, draw);
        KILN_HOLDS(find_route(map, halls.at(Halls::west), halls.at({3.5f, 0, 0})).has_value(), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_flight_of_ten_seconds_on_the_moon) {
    for_placements(7, 5, [](Halls& halls, int draw) {
        // It is in the air for 9.9 s, and so gets 14.8 along.
        halls.character.gravity = halls.scaled(1.62f);
        halls.character.speed = halls.scaled(1.5f);
        halls.block("tower", {{-3, -1, -1}, {0, 0, 1}}).block("island", {{13, -31, -1}, {16, -30, 1}});
        check_way_to(halls, halls.explore({.exits = kill_zone(halls, 34)}), {15, -30, 0}, draw);
    });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
