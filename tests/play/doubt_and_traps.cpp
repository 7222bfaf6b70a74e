// What guards say of ground that the envelope has and no witness gets to, and which ways count as leading out of a
// trap.

#include <play/halls.hpp>

#include <string>

namespace kiln::test {
namespace {

/// A jump crosses 5.8, and a little more if it catches the edge. The envelope crosses this too.
constexpr float doubtful_gap = 6.2f;
constexpr Vector3 far_bank{doubtful_gap + 2, 0, 0};

Halls& two_banks(Halls& halls, float gap = doubtful_gap) {
    return halls.block("west", {{-3, -1, -0.5f}, {0, 0, 0.5f}}).block("east", {{gap, -1, -0.5f}, {gap + 3, 0, 0.5f}});
}

OrientedBox kill_zone(const Halls& halls) { return halls.box({{-99, -5, -99}, {99, -4, 99}}); }

/// The two banks in a corridor, with lava between them. Its east end is open.
WalkMap explore_corridor(Halls& halls) {
    constexpr float end = doubtful_gap + 5;
    two_banks(halls).block("wall", {{-4, -5, -1}, {-3, 5, 1}});
    halls.block("wall", {{-4, -5, -1}, {end, 5, -0.5f}}).block("wall", {{-4, -5, 0.5f}, {end, 5, 1}});
    halls.block("wall", {{doubtful_gap, -5, -1}, {doubtful_gap + 3, -1, 1}});
    return halls.explore({.exits = halls.box({{-4, -5, -1}, {doubtful_gap, -3, 1}})});
}

/// By how much a failure says that its hop is short.
float shortfall_of(const Verdict& verdict) {
    const std::string cause(verdict.cause.view()), before = "a hop that is ";
    return std::stof(cause.substr(cause.find(before) + before.size()));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(doubt_and_traps)

BOOST_AUTO_TEST_CASE(a_failure_in_doubt_shows_the_first_hop_without_a_witness) {
    for_placements(1, 5, [](Halls& halls, int draw) {
        // A second hop, which is easy, leads on to the target.
        two_banks(halls).block("island", {{doubtful_gap + 6, -1, -0.5f}, {doubtful_gap + 8, 0, 0.5f}});
        const WalkMap map = halls.explore({.exits = kill_zone(halls)});
        const Vector3 target = halls.at({doubtful_gap + 7, 0, 0});
        KILN_HOLDS(map.doubtful_area() > map.area(), draw, map.doubtful_area(), map.area());
        for (const Verdict& verdict : {never_reaches(map, target), reaches(map, target)}) {
            KILN_HOLDS(!verdict && verdict.in_doubt && says(verdict, "short, from west"), draw, verdict);
            const Waypoint hop = verdict.witness[verdict.witness.size() - 1];
            const Vector3 take_off = halls.drawn(verdict.witness[verdict.witness.size() - 2].position);
            KILN_HOLDS(hop.move == Move::jump && hop.position == verdict.place, draw, verdict);
            KILN_HOLDS(std::abs(take_off.x) < 1 && std::abs(halls.drawn(hop.position).x - doubtful_gap) < 0.75f, draw,
                       take_off, halls.drawn(hop.position));
            // The gap is some 0.3 too wide.
            const float shortfall = shortfall_of(verdict) / halls.scaled(1);
            KILN_HOLDS(shortfall > 0.05f && shortfall < 0.8f, draw, verdict);
        }
    });
}

BOOST_AUTO_TEST_CASE(what_is_certain_is_reported_before_what_is_in_doubt) {
    Halls halls(5);
    two_banks(halls).marker("doubtful", far_bank).marker("near", Halls::west).marker("high", Vector3{0, 9, 0});
    const WalkMap map = halls.explore({.exits = kill_zone(halls)});
    const Verdict reached = reaches(map, halls.level().markers("*")),
                  shut = never_reaches(map, halls.level().markers("*"));
    BOOST_TEST((fails_for_certain(reached) && says(reached, "no way to high:")), reached);
    BOOST_TEST((fails_for_certain(shut) && says(shut, "a way to near,")), shut);
}

BOOST_AUTO_TEST_CASE(the_top_of_a_wall_carries_no_flight_that_is_far_below_it) {
    for_placements(5, 5, [](Halls& halls, int draw) {
        // A slide all along the wall would take it more than 8.
        constexpr float gap = 7.2f;
        two_banks(halls, gap).block("wall", {{-3, -5, 0.5f}, {gap + 3, 5, 1}});
        const Verdict verdict = never_reaches(halls.explore({.exits = kill_zone(halls)}), halls.at({gap + 2, 0, 0}));
        KILN_HOLDS(verdict.passed, draw, verdict);
    });
}

BOOST_AUTO_TEST_CASE(a_leak_beyond_a_hop_in_doubt_fails_in_doubt) {
    for_placements(2, 5, [](Halls& halls, int draw) {
        const Verdict verdict = stays_inside(explore_corridor(halls));
        KILN_HOLDS(verdict.in_doubt && std::abs(halls.drawn(verdict.place).x - doubtful_gap) < 0.75f, draw, verdict);
    });
}

BOOST_AUTO_TEST_CASE(ground_in_doubt_is_a_trap_only_if_the_character_cannot_get_out) {
    for (const float depth : {1.0f, 2.5f}) {
        for_placements(3, 5, [&](Halls& halls, int draw) {
            halls.block("pit", {{doubtful_gap + 3, -5, -1}, {doubtful_gap + 5, -depth, 1}});
            halls.block("wall", {{doubtful_gap + 5, -5, -1}, {doubtful_gap + 6, 5, 1}});
            const WalkMap map = explore_corridor(halls);
            KILN_HOLDS(never_reaches(map, halls.at(far_bank)).in_doubt && stays_inside(map), depth, draw);
            const Verdict verdict = has_no_trap(map);
            KILN_HOLDS(depth < 1.5f ? verdict.passed : verdict.in_doubt && says(verdict, "trapped on pit"), depth, draw,
                       verdict);
        });
    }
}

BOOST_AUTO_TEST_CASE(a_pit_is_a_trap_unless_reaches_is_sure_of_the_way_out) {
    // Round these depths a jump gets out at only some frame rates.
    int traps = 0, ways_out = 0;
    for (const float depth : {1.54f, 1.56f, 1.57f, 1.575f, 1.58f, 1.6f}) {
        Halls halls(5);
        halls.floor(1.5f, 0, 2).walls().block("pit", {{0, -3, -1.5f}, {3, -depth, 1.5f}});
        const bool gets_out = reaches(halls.explore({}, {1.5f, -depth, 0}), Halls::west).passed;
        const Verdict verdict = has_no_trap(halls.explore());
        KILN_HOLDS(gets_out || !verdict, depth);
        ++(verdict ? ways_out : traps);
    }
    BOOST_TEST((traps > 0 && ways_out > 0));
}

BOOST_AUTO_TEST_CASE(a_trap_is_in_doubt_if_the_envelope_has_a_way_out) {
    // It jumps down to the east bank. The way back is 0.5 higher, which a jump makes over 5.5, and the envelope
    // over 6.2.
    for (const float gap : {5.8f, 6.5f}) {
        for_placements(6, 5, [&](Halls& halls, int draw) {
            const float drop = gap < 6 ? 0.5f : 1.5f;
            halls.block("west", {{-3, -3, -0.5f}, {0, 0, 0.5f}})
                .block("east", {{gap, -3, -0.5f}, {gap + 3, -drop, 0.5f}});
            // With no exit, a fall is no way out.
            const Verdict verdict = has_no_trap(halls.explore());
            KILN_HOLDS(says(verdict, "way back from east to west") && verdict.in_doubt == (gap < 6), gap, draw,
                       verdict);
        });
    }
}

BOOST_AUTO_TEST_CASE(a_trap_is_in_doubt_if_only_the_envelope_touches_an_exit_or_a_link) {
    for (const float gap : {6.1f, 8.0f}) {
        for_placements(7, 5, [&](Halls& halls, int draw) {
            // From the pit, a jump takes its head to a point that is about 6 away, at the height that it began at.
            halls.block("perch", {{-3, 0, -0.5f}, {-1.5f, 3, 0.5f}}).block("pit", {{-1.5f, -1, -0.5f}, {0, 0, 0.5f}});
            const Vector3 start{-2.3f, 3, 0};
            const Link back[] = {{halls.at({gap, 1.8f, 0}), halls.at(start)}};
            for (const ExploreOptions& options : {ExploreOptions{.links = back}, {.exits = back[0].from}}) {
                const Verdict verdict = has_no_trap(halls.explore(options, start));
                KILN_HOLDS(says(verdict, "way back from pit") && verdict.in_doubt == (gap < 7), gap, draw, verdict);
            }
        });
    }
}

BOOST_AUTO_TEST_CASE(a_trap_that_is_certain_is_reported_before_one_in_doubt) {
    Halls halls(5);
    halls.block("west", {{-3, -3, -0.5f}, {0, 0, 0.5f}}).block("east", {{5.8f, -3, -0.5f}, {9, -0.5f, 0.5f}});
    const Verdict verdict = has_no_trap(halls.block("pit", {{9, -3, -0.5f}, {12, -2.5f, 0.5f}}).explore());
    BOOST_TEST((fails_for_certain(verdict) && says(verdict, "from pit to west")), verdict);
}

BOOST_AUTO_TEST_CASE(all_below_a_start_on_a_high_step_is_a_trap) {
    for (const float x : {-0.3f, -0.15f, -0.02f, 0.1f}) {
        for_placements(4, 0, [&](Halls& halls, int draw) {
            halls.floor().walls().block("step", {{-3, 0, -1.5f}, {0, 0.35f, 1.5f}});
            const Verdict verdict = has_no_trap(halls.explore({}, {x, 0.35f, 0}));
            KILN_HOLDS(fails_for_certain(verdict), x, draw, verdict);
        });
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
