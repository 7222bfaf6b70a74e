// What it takes to touch a target: a trigger, a scaled marker, and a point on or behind a surface.

#include <play/halls.hpp>

namespace kiln::test {
namespace {

void check_touched(WalkMap map, const Zones& target, int draw) {
    const Verdict reached = reaches(map, target), shut = never_reaches(map, target);
    KILN_HOLDS(reached && fails_for_certain(shut), draw, reached, shut);
}

void check_out_of_reach(WalkMap map, const Zones& target, int draw) {
    const Verdict reached = reaches(map, target), shut = never_reaches(map, target);
    KILN_HOLDS(fails_for_certain(reached) && shut, draw, reached, shut);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(targets)

BOOST_AUTO_TEST_CASE(a_trigger_is_its_volumes) {
    for_placements(1, 0, [](Halls& halls, int draw) {
        halls.floor().walls().trigger("tall", {{{2, 0, -1}, {3, 12, 1}}});
        // The middle of this one is in reach, and neither of its brushes is.
        halls.trigger("split", {{{-1, 3, -1}, {1, 4, 1}}, {{-1, -2, -1}, {1, -1, 1}}});
        const WalkMap map = halls.explore();
        check_touched(map, halls.level().markers("tall"), draw);
        check_out_of_reach(map, halls.level().markers("split"), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_way_leads_between_the_volumes_of_an_exit_or_of_what_is_avoided) {
    for_placements(2, 0, [](Halls& halls, int draw) {
        halls.floor().walls().trigger("lava", {{{-0.5f, 0, -2}, {0.5f, 1, -0.7f}}, {{-0.5f, 0, 0.7f}, {0.5f, 1, 2}}});
        const Zones lava = halls.build().markers("lava");
        KILN_HOLDS(reaches(halls.explore(), halls.at(Halls::east), {.avoid = lava}), draw);
        const WalkMap map = halls.explore({.exits = lava});
        check_touched(map, halls.at(Halls::east), draw);
        check_touched(map, lava, draw);
    });
}

BOOST_AUTO_TEST_CASE(a_scaled_marker_must_be_reached_at_its_position_and_never_at_its_box) {
    for_placements(3, 0, [](Halls& halls, int draw) {
        halls.floor().walls().scaled_marker("scaled", {{1, 1, -0.5f}, {2, 4, 0.5f}});
        halls.scaled_marker("high", {{1, 2, -0.5f}, {2, 4, 0.5f}}).marker("plain", Vector3{1.5f, 2.5f, 0});
        const WalkMap map = halls.explore();
        const Zones scaled = halls.level().markers("scaled");
        KILN_HOLDS(fails_for_certain(reaches(map, scaled)) && fails_for_certain(never_reaches(map, scaled)), draw);
        check_out_of_reach(map, halls.level().markers("high"), draw);
        check_out_of_reach(map, halls.level().markers("plain"), draw);
    });
}

BOOST_AUTO_TEST_CASE(what_lies_on_a_wall_is_touched_from_its_front) {
    for (const bool faces_west : {true, false}) {
        for_placements(4, 0, [&](Halls& halls, int draw) {
            constexpr float x = 0.37f;
            const float z = faces_west ? 2 : -2;
            const WalkMap map =
                halls.floor().walls().sheet("screen", {x, 0, -z}, {x, 0, z}, {x, 5, z}, {x, 5, -z}).explore();
            (faces_west ? check_touched : check_out_of_reach)(map, halls.at({x, 1.2f, 0.3f}), draw);
            check_touched(map, halls.box({{x - 0.03f, 0.5f, -0.5f}, {x, 1.5f, 0.5f}}), draw);
            check_touched(map, halls.at({-3, 1.2f, 0.3f}), draw);
            check_out_of_reach(map, halls.at({x + 0.1f, 1.2f, 0.3f}), draw);
        });
    }
}

BOOST_AUTO_TEST_CASE(a_coin_on_the_floor_above_is_not_touched_through_the_ceiling) {
    for_placements(5, 5, [](Halls& halls, int draw) {
        const WalkMap map =
            halls.floor().walls().sheet("loft", {-4, 3, -2}, {-4, 3, 2}, {4, 3, 2}, {4, 3, -2}).explore();
        check_out_of_reach(map, halls.at({1, 3, 0.3f}), draw);
        check_touched(map, halls.at({1, 2.9f, 0.3f}), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_target_is_touched_by_a_character_that_can_only_crouch_there) {
    for_placements(6, 5, [](Halls& halls, int draw) {
        const WalkMap map = halls.floor()
                                .walls()
                                .block("roof", {{0, 1.2f, -1.5f}, {3, 1.3f, 1.5f}})
                                .block("roof", {{0, 1.2f, -1.5f}, {0.1f, 5, 1.5f}})
                                .explore();
        check_touched(map, halls.at({2, 1, 0}), draw);
        check_out_of_reach(map, halls.at({2, 1.5f, 0}), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_target_below_the_level_is_touched_in_a_fall) {
    for_placements(7, 0, [](Halls& halls, int draw) {
        // It falls by 20 in 2 s, and so gets 10 aside.
        const WalkMap map = halls.floor().explore();
        KILN_HOLDS(!never_reaches(map, halls.at({11, -20, 0})), draw);
        KILN_HOLDS(never_reaches(map, halls.at({32, -20, 0})), draw);
    });
}

BOOST_AUTO_TEST_CASE(nothing_is_touched_after_an_exit) {
    for (const float rim : {0.0f, 0.1f, 0.2f, 0.3f}) {
        for_placements(8, 0, [&](Halls& halls, int draw) {
            const OrientedBox lava = halls.box({{rim, -1, -2}, {3, 3, 2}});
            const WalkMap map = halls.floor().walls().explore({.exits = lava});
            check_touched(map, lava, draw);
            KILN_HOLDS(!reaches(map, halls.at({rim + 0.1f, 1, 0})), rim, draw);
        });
    }
}

BOOST_AUTO_TEST_CASE(a_target_that_makes_no_sense_fails_both_guards) {
    Halls halls;
    const WalkMap map = halls.floor().walls().explore();
    for (const Zones& target :
         {Zones{}, Zones{Vector3{math::infinity, 0, 0}}, Zones{BoundingBox{{1, 1, 1}, {}}}, Zones{Body{Level{}}}})
        BOOST_TEST((!reaches(map, target) && !never_reaches(map, target)));
    check_touched(map, BoundingBox{{-1e9f, -1e9f, -1e9f}, {1e9f, 1e9f, 1e9f}}, 0);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
