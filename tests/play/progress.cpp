// One small level for each kind of mechanism.

#include <play/puzzle.hpp>

namespace kiln::test {
namespace {

/// A corridor with a goal at its far end.
Puzzle& flat(Puzzle& puzzle, float length) {
    puzzle.goals = {puzzle.spot(length - 0.5f)};
    return puzzle.corridor(length).ground("floor", 0, length);
}

/// The same, but from x = 5 its floor is at another height.
Puzzle& stepped(Puzzle& puzzle, float height, float length = 9) {
    puzzle.goals = {puzzle.spot(length - 0.5f, height)};
    return puzzle.corridor(length).ground("near", 0, 5).ground("far", 5, length, height);
}

/// The same, with lava from x = 3 to 13, which is too far to jump.
Puzzle& over_lava(Puzzle& puzzle) {
    puzzle.goals = {puzzle.spot(15.5f)};
    puzzle.deaths = {puzzle.across(3, 13, -5, -3)};
    return puzzle.corridor(16).ground("near", 0, 3).ground("bed", 3, 13, -5).ground("far", 13, 16);
}

Switch pickup(const Puzzle& puzzle, std::string_view fact, float x, float y = 0) {
    return {.name = fact, .touch = puzzle.spot(x, y), .gives = fact};
}

Switch button(const Puzzle& puzzle, std::string_view fact, float x, float lasts) {
    return {.name = "button", .touch = puzzle.spot(x), .gives = fact, .lasts = lasts, .repeats = true};
}

void add_key_door(Puzzle& puzzle, std::string_view name, float x, float y = 0, std::uint32_t line = 0) {
    puzzle.switches.push_back(
        {.name = name, .touch = puzzle.across(x - 0.2f, x + 0.4f, y, 6), .uses = "key", .gives = name, .line = line});
    puzzle.gates.push_back({name, {puzzle.across(x, x + 0.2f, y, 6)}, name});
}

/// The one fault of a puzzle. Its way must lead there.
Fault only_fault(const Puzzle& puzzle) {
    const std::vector<Fault> found = faults(puzzle.map);
    BOOST_REQUIRE_MESSAGE(found.size() == 1, puzzle.causes());
    const Replay played = puzzle.play(found[0].way);
    BOOST_TEST(played.stages_done == found[0].way.size(), puzzle.causes());
    if (found[0].kind != FaultKind::unfinishable)
        BOOST_TEST(distance(puzzle.halls.drawn(played.position), puzzle.place_of(found[0])) < 1, puzzle.causes());
    return found[0];
}

std::string events_of(const Walkthrough& stages) {
    std::string events;
    for (const auto& stage : stages) {
        if (stage.event.size > 0) events.append(stage.event.view()).append("; ");
    }
    return events;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(progress)

BOOST_AUTO_TEST_CASE(a_key_spent_on_the_wrong_door) {
    for_puzzles(1, [](Puzzle& puzzle) {
        flat(puzzle, 12).start = {5, 0, 0};
        puzzle.switches = {pickup(puzzle, "key", 6.5f)};
        add_key_door(puzzle, "gate", 9);
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        BOOST_TEST(events_of(walkthrough(puzzle.map)) == "key; gate; the goal; ");

        add_key_door(puzzle, "cupboard", 2, 0, 77);
        KILN_VERDICTS_ARE(puzzle, "yes, no");
        const Fault fault = only_fault(puzzle);
        BOOST_TEST((fault.kind == FaultKind::soft_lock && fault.subject.view() == "cupboard" && fault.line == 77));

        puzzle.switches.push_back(pickup(puzzle, "key", 0.5f));
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_key_behind_its_door) {
    for_puzzles(2, [](Puzzle& puzzle) {
        flat(puzzle, 9).switches = {pickup(puzzle, "key", 6.5f)};
        add_key_door(puzzle, "gate", 4, 0, 12);
        KILN_VERDICTS_ARE(puzzle, "no, no");
        const Fault fault = only_fault(puzzle);
        BOOST_TEST((fault.kind == FaultKind::unfinishable && fault.subject.view() == "gate" && fault.line == 12));
        BOOST_TEST(says(fault.verdict, "key is out of reach"), fault.verdict);
    });
}

BOOST_AUTO_TEST_CASE(a_drop_before_a_key) {
    for_puzzles(3, [](Puzzle& puzzle) {
        stepped(puzzle, -2.5f, 11).switches = {pickup(puzzle, "key", 0.3f)};
        add_key_door(puzzle, "gate", 8, -2.5f);
        KILN_VERDICTS_ARE(puzzle, "yes, no");
        const Fault fault = only_fault(puzzle);
        BOOST_TEST((fault.kind == FaultKind::soft_lock && puzzle.place_of(fault).y < -2), puzzle.causes());

        puzzle.switches[0] = pickup(puzzle, "key", 6.5f, -2.5f);
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_door_that_shuts_behind) {
    for_puzzles(4, [](Puzzle& puzzle) {
        flat(puzzle, 12).switches = {pickup(puzzle, "key", 0.3f),
                                     {.name = "alarm", .touch = puzzle.across(6, 6.5f), .gives = "shut"}};
        puzzle.gates = {{.name = "shutter", .body = {puzzle.across(3, 3.2f)}, .fact = "shut", .appears = true}};
        add_key_door(puzzle, "gate", 9);
        KILN_VERDICTS_ARE(puzzle, "yes, no");
        BOOST_TEST(only_fault(puzzle).subject.view() == "alarm");

        puzzle.switches[1].needs = "key";
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_door_on_a_timer) {
    for_puzzles(5, [](Puzzle& puzzle) {
        // From the last touch of the button to the door is 10.25, which takes 2.05 s.
        flat(puzzle, 14).gates = {puzzle.door("open", 11.5f)};
        puzzle.gates[0].path = Stop{{puzzle.vector({0, 6, 0})}, 0.1f};
        puzzle.switches = {button(puzzle, "open", 0.3f, 4)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        for (const float lasts : {0.5f, 1.9f}) {
            puzzle.switches[0].lasts = lasts;
            const std::string found = puzzle.verdicts();
            BOOST_TEST(are_failures(found), found << puzzle.causes());
        }
    });
}

BOOST_AUTO_TEST_CASE(a_key_in_a_closet_on_a_timer) {
    for_puzzles(6, [](Puzzle& puzzle) {
        flat(puzzle, 12).start = {7, 0, 0};
        puzzle.switches = {pickup(puzzle, "key", 0.3f), button(puzzle, "open", 5, 5)};
        puzzle.gates = {puzzle.door("open", 3)};
        puzzle.gates[0].path = Stop{{puzzle.vector({0, 6, 0})}, 0.1f};
        add_key_door(puzzle, "gate", 9);
        // Whoever lingers is shut in.
        KILN_VERDICTS_ARE(puzzle, "yes, no");
        BOOST_TEST(puzzle.place_of(only_fault(puzzle)).x < 3, puzzle.causes());

        puzzle.switches.push_back(button(puzzle, "open", 1.5f, 5));
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_door_that_backs_away_and_slides_into_a_deep_pocket) {
    for_puzzles(21, [](Puzzle& puzzle) {
        // The pocket is from x = 8 to 10, and the door leaves its far half free.
        puzzle.halls.block("wall", {{-1, -9, -2}, {15, 12, -1}}).block("wall", {{8, -9, 5}, {10, 12, 6}});
        puzzle.halls.block("wall", {{-1, -9, 1}, {8, 12, 6}}).block("wall", {{10, -9, 1}, {15, 12, 6}});
        puzzle.halls.block("wall", {{-1, -9, -1}, {0, 12, 1}}).block("wall", {{14, -9, -1}, {15, 12, 1}});
        puzzle.ground("floor", 0, 14).halls.block("pocket", {{8, -9, 1}, {10, 0, 5}});
        const Stop path[] = {{{puzzle.vector({4, 0, 0})}, 4}, {{puzzle.vector({4, 0, 2})}, 2}};
        puzzle.gates = {{"door", {puzzle.across(4, 6, 0, 12)}, "open", path}};
        puzzle.switches = {pickup(puzzle, "open", 0.3f)};
        puzzle.goals = {puzzle.spot(13.5f)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");

        // Whoever gets ahead of the door has time to walk into the pocket.
        const auto shuts_in = [&] {
            return puzzle.verdicts() != "yes, yes" && puzzle.place_of(faults(puzzle.map)[0]).z > 0.9f;
        };
        puzzle.teleporters = {{"portal", puzzle.spot(3, 0, -0.8f), puzzle.halls.at({11.5f, 0.5f, 0}), {}, "open"}};
        BOOST_TEST(shuts_in(), puzzle.causes());
        puzzle.teleporters = {};
        puzzle.start.x = 12;
        puzzle.switches = {pickup(puzzle, "open", 13)};
        puzzle.goals = {puzzle.spot(0.5f)};
        BOOST_TEST(shuts_in(), puzzle.causes());
    });
}

BOOST_AUTO_TEST_CASE(a_gate_that_is_a_lift) {
    for_puzzles(7, [](Puzzle& puzzle) {
        stepped(puzzle, 4).gates = {
            {"lift", {puzzle.across(3, 5, -4, 0.1f)}, "up", Stop{{puzzle.vector({0, 3.9f, 0})}, 2}}};
        KILN_VERDICTS_ARE(puzzle, "no, no");
        puzzle.switches = {button(puzzle, "up", 4, 4)};
        puzzle.switches[0].touch = puzzle.across(3.8f, 4.2f);
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        // It goes up for good, and can go without the player.
        puzzle.switches = {pickup(puzzle, "up", 2.3f)};
        puzzle.start.x = 0.8f;
        KILN_VERDICTS_ARE(puzzle, "yes, no");
    });
}

BOOST_AUTO_TEST_CASE(a_gate_that_is_a_bridge) {
    for_puzzles(8, [](Puzzle& puzzle) {
        over_lava(puzzle).gates = {
            {"bridge", {puzzle.across(-7, 3, -0.4f, -0.1f)}, "out", Stop{{puzzle.vector({10, 0, 0})}, 3}}};
        puzzle.switches = {pickup(puzzle, "out", 0.3f)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        puzzle.gates = {{.name = "bridge", .body = {puzzle.across(3, 13, -0.3f, 0)}, .fact = "out", .appears = true}};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        puzzle.switches = {pickup(puzzle, "out", 14)};
        KILN_VERDICTS_ARE(puzzle, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(a_gate_that_turns) {
    for_puzzles(9, [](Puzzle& puzzle) {
        const OrientedBox shut = puzzle.across(5, 5.2f);
        const Vector3 hinge = puzzle.halls.at({5, 0, -1});
        const OrientedBox leaf{shut.center - hinge, shut.half_extents, shut.rotation};
        const auto turned_by = [&](float angle) {
            return Stop{{hinge, Quaternion::from_axis_angle(puzzle.halls.character.mover.up, angle)}, 1};
        };
        flat(puzzle, 10).gates = {{"door", {leaf, {hinge}}, "open", turned_by(math::pi / 2)}};
        puzzle.switches = {pickup(puzzle, "open", 0.3f)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        puzzle.switches.clear();
        KILN_VERDICTS_ARE(puzzle, "no, no");
        // It is only ajar. While it moves, the bound does not count on it to bar the way.
        puzzle.switches = {pickup(puzzle, "open", 0.3f)};
        puzzle.gates[0].path = turned_by(0.2f);
        BOOST_TEST(are_failures(puzzle.verdicts()), puzzle.causes());
    });
}

BOOST_AUTO_TEST_CASE(a_platform_that_goes_up) {
    for_puzzles(10, [](Puzzle& puzzle) {
        const auto rising_by = [&](float rise) {
            return Platform{
                "lift", {puzzle.across(3, 5, -6, 0.1f)}, {Stop{{puzzle.vector({0, rise, 0})}, 2, 1}, Stop{{}, 2, 1}}};
        };
        stepped(puzzle, 5).platforms = {rising_by(4.9f)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        puzzle.platforms = {rising_by(1)};
        KILN_VERDICTS_ARE(puzzle, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(a_platform_that_crosses_a_gap) {
    for_puzzles(11, [](Puzzle& puzzle) {
        over_lava(puzzle).platforms = {
            {"ferry", {puzzle.across(3, 5, -0.3f, 0)}, {Stop{{puzzle.vector({8, 0, 0})}, 4, 1}, Stop{{}, 4, 1}}}};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        puzzle.platforms[0].fact = "power";
        KILN_VERDICTS_ARE(puzzle, "no, no");
        puzzle.switches = {pickup(puzzle, "power", 0.3f)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_teleporter_cannot_be_passed) {
    for_puzzles(12, [](Puzzle& puzzle) {
        flat(puzzle, 10).teleporters = {{"portal", puzzle.across(5, 5.1f), puzzle.halls.at({2, 0.5f, 0})}};
        KILN_VERDICTS_ARE(puzzle, "no, no");
        puzzle.teleporters[0].unless = "off";
        puzzle.switches = {pickup(puzzle, "off", 0.3f)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        puzzle.teleporters = {{"portal", puzzle.across(3, 3.1f), puzzle.halls.at({7, 0.5f, 0})}};
        puzzle.gates = {puzzle.door("never", 5)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_launcher) {
    for_puzzles(13, [](Puzzle& puzzle) {
        // From the top of the pad, 10 m/s rise by 5.1, and 4 m/s by 0.8.
        stepped(puzzle, 4).launchers = {{"pad", puzzle.across(3.5f, 4, 0, 0.2f), puzzle.vector({2, 10, 0})}};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        puzzle.launchers[0].velocity = puzzle.vector({2, 4, 0});
        KILN_VERDICTS_ARE(puzzle, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(water_under_a_wall) {
    for_puzzles(14, [](Puzzle& puzzle) {
        puzzle.halls.character.swim_speed = puzzle.halls.scaled(3);
        puzzle.corridor(12).ground("near", 0, 3).ground("bed", 3, 9, -4).ground("far", 9, 12);
        puzzle.halls.block("wall", {{5.8f, -1.5f, -1}, {6.2f, 12, 1}});
        puzzle.goals = {puzzle.spot(11.5f)};
        KILN_VERDICTS_ARE(puzzle, "no, no");
        puzzle.water = {puzzle.across(3, 9, -4, -0.1f)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_ladder) {
    for_puzzles(15, [](Puzzle& puzzle) {
        puzzle.halls.character.climb_speed = puzzle.halls.scaled(2);
        stepped(puzzle, 5).ladders = {puzzle.across(4.9f, 5, 0, 5)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        puzzle.ladders = {puzzle.across(4.9f, 5, 0, 1)};
        KILN_VERDICTS_ARE(puzzle, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(a_switch_that_is_shot) {
    for_puzzles(16, [](Puzzle& puzzle) {
        flat(puzzle, 10).gates = {puzzle.door("open", 5)};
        puzzle.switches = {{.name = "target", .shot = puzzle.spot(0.3f, 7), .gives = "open"}};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        BOOST_TEST(std::ranges::count(walkthrough(puzzle.map), 0U, &kiln::Stage::shoots) == 1);
        puzzle.switches[0].shot = puzzle.spot(7);
        KILN_VERDICTS_ARE(puzzle, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(a_death_is_a_way_out_of_a_pit) {
    for_puzzles(17, [](Puzzle& puzzle) {
        puzzle.corridor(10).ground("near", 0, 3).ground("pit", 3, 6, -3).ground("far", 6, 10);
        puzzle.goals = {puzzle.spot(9.5f)};
        KILN_VERDICTS_ARE(puzzle, "yes, no");
        const Fault fault = only_fault(puzzle);
        BOOST_TEST((fault.kind == FaultKind::trap && says(fault.verdict, "on pit")), fault.verdict);
        puzzle.deaths = {puzzle.spot(3.2f, -3, 0.8f)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_hazard_can_be_crossed_and_is_a_way_out_of_a_pit) {
    for_puzzles(18, [](Puzzle& puzzle) {
        puzzle.corridor(12).ground("near", 0, 3).ground("pit", 3, 6, -3).ground("far", 6, 12);
        puzzle.goals = {puzzle.spot(11.5f)};
        puzzle.hazards = {puzzle.across(8, 9)};
        KILN_VERDICTS_ARE(puzzle, "yes, no");
        puzzle.hazards.emplace_back(puzzle.across(3, 6, -3, -2.5f));
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
    });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
