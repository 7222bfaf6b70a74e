// One small level for each kind of mechanism.

#include <play/course.hpp>

namespace kiln::test {
namespace {

/// A corridor with a goal at its far end.
Course& flat(Course& course, float length) {
    course.goals = {course.spot(length - 0.5f)};
    return course.corridor(length).ground("floor", 0, length);
}

/// The same, but from x = 5 its floor is at another height.
Course& stepped(Course& course, float height, float length = 9) {
    course.goals = {course.spot(length - 0.5f, height)};
    return course.corridor(length).ground("near", 0, 5).ground("far", 5, length, height);
}

/// The same, with lava from x = 3 to 13, which is too far to jump.
Course& over_lava(Course& course) {
    course.goals = {course.spot(15.5f)};
    course.deaths = {course.across(3, 13, -5, -3)};
    return course.corridor(16).ground("near", 0, 3).ground("bed", 3, 13, -5).ground("far", 13, 16);
}

Switch pickup(const Course& course, std::string_view fact, float x, float y = 0) {
    return {.name = fact, .touch = course.spot(x, y), .gives = fact};
}

Switch button(const Course& course, std::string_view fact, float x, float lasts) {
    return {.name = "button", .touch = course.spot(x), .gives = fact, .lasts = lasts, .repeats = true};
}

void add_key_door(Course& course, std::string_view name, float x, float y = 0, std::uint32_t line = 0) {
    course.switches.push_back(
        {.name = name, .touch = course.across(x - 0.2f, x + 0.4f, y, 6), .uses = "key", .gives = name, .line = line});
    course.gates.push_back({name, {course.across(x, x + 0.2f, y, 6)}, name});
}

/// The one fault of a course. Its way must lead there.
Fault only_fault(const Course& course) {
    const std::vector<Fault> found = faults(course.map);
    BOOST_REQUIRE_MESSAGE(found.size() == 1, course.causes());
    const Replay played = course.play(found[0].way);
    BOOST_TEST(played.stages_done == found[0].way.size(), course.causes());
    if (found[0].kind != FaultKind::unfinishable)
        BOOST_TEST(distance(course.halls.drawn(played.position), course.place_of(found[0])) < 1, course.causes());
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
    for_courses(1, [](Course& course) {
        flat(course, 12).start = {5, 0, 0};
        course.switches = {pickup(course, "key", 6.5f)};
        add_key_door(course, "gate", 9);
        KILN_VERDICTS_ARE(course, "yes, yes");
        BOOST_TEST(events_of(walkthrough(course.map)) == "key; gate; the goal; ");

        add_key_door(course, "cupboard", 2, 0, 77);
        KILN_VERDICTS_ARE(course, "yes, no");
        const Fault fault = only_fault(course);
        BOOST_TEST((fault.kind == FaultKind::soft_lock && fault.subject.view() == "cupboard" && fault.line == 77));

        course.switches.push_back(pickup(course, "key", 0.5f));
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_key_behind_its_door) {
    for_courses(2, [](Course& course) {
        flat(course, 9).switches = {pickup(course, "key", 6.5f)};
        add_key_door(course, "gate", 4, 0, 12);
        KILN_VERDICTS_ARE(course, "no, no");
        const Fault fault = only_fault(course);
        BOOST_TEST((fault.kind == FaultKind::unfinishable && fault.subject.view() == "gate" && fault.line == 12));
        BOOST_TEST(says(fault.verdict, "key is out of reach"), fault.verdict);
    });
}

BOOST_AUTO_TEST_CASE(a_drop_before_a_key) {
    for_courses(3, [](Course& course) {
        stepped(course, -2.5f, 11).switches = {pickup(course, "key", 0.3f)};
        add_key_door(course, "gate", 8, -2.5f);
        KILN_VERDICTS_ARE(course, "yes, no");
        const Fault fault = only_fault(course);
        BOOST_TEST((fault.kind == FaultKind::soft_lock && course.place_of(fault).y < -2), course.causes());

        course.switches[0] = pickup(course, "key", 6.5f, -2.5f);
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_door_that_shuts_behind) {
    for_courses(4, [](Course& course) {
        flat(course, 12).switches = {pickup(course, "key", 0.3f),
                                     {.name = "alarm", .touch = course.across(6, 6.5f), .gives = "shut"}};
        course.gates = {{.name = "shutter", .body = {course.across(3, 3.2f)}, .fact = "shut", .appears = true}};
        add_key_door(course, "gate", 9);
        KILN_VERDICTS_ARE(course, "yes, no");
        BOOST_TEST(only_fault(course).subject.view() == "alarm");

        course.switches[1].needs = "key";
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_door_on_a_timer) {
    for_courses(5, [](Course& course) {
        // From the last touch of the button to the door is 10.25, which takes 2.05 s.
        flat(course, 14).gates = {course.door("open", 11.5f)};
        course.gates[0].path = Stop{{course.vector({0, 6, 0})}, 0.1f};
        course.switches = {button(course, "open", 0.3f, 4)};
        KILN_VERDICTS_ARE(course, "yes, yes");
        for (const float lasts : {0.5f, 1.9f}) {
            course.switches[0].lasts = lasts;
            const std::string found = course.verdicts();
            BOOST_TEST(are_failures(found), found << course.causes());
        }
    });
}

BOOST_AUTO_TEST_CASE(a_key_in_a_closet_on_a_timer) {
    for_courses(6, [](Course& course) {
        flat(course, 12).start = {7, 0, 0};
        course.switches = {pickup(course, "key", 0.3f), button(course, "open", 5, 5)};
        course.gates = {course.door("open", 3)};
        course.gates[0].path = Stop{{course.vector({0, 6, 0})}, 0.1f};
        add_key_door(course, "gate", 9);
        // Whoever lingers is shut in.
        KILN_VERDICTS_ARE(course, "yes, no");
        BOOST_TEST(course.place_of(only_fault(course)).x < 3, course.causes());

        course.switches.push_back(button(course, "open", 1.5f, 5));
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_gate_that_is_a_lift) {
    for_courses(7, [](Course& course) {
        stepped(course, 4).gates = {
            {"lift", {course.across(3, 5, -4, 0.1f)}, "up", Stop{{course.vector({0, 3.9f, 0})}, 2}}};
        KILN_VERDICTS_ARE(course, "no, no");
        course.switches = {button(course, "up", 4, 4)};
        course.switches[0].touch = course.across(3.8f, 4.2f);
        KILN_VERDICTS_ARE(course, "yes, yes");
        // It goes up for good, and can go without the player.
        course.switches = {pickup(course, "up", 2.3f)};
        course.start.x = 0.8f;
        KILN_VERDICTS_ARE(course, "yes, no");
    });
}

BOOST_AUTO_TEST_CASE(a_gate_that_is_a_bridge) {
    for_courses(8, [](Course& course) {
        over_lava(course).gates = {
            {"bridge", {course.across(-7, 3, -0.4f, -0.1f)}, "out", Stop{{course.vector({10, 0, 0})}, 3}}};
        course.switches = {pickup(course, "out", 0.3f)};
        KILN_VERDICTS_ARE(course, "yes, yes");
        course.gates = {{.name = "bridge", .body = {course.across(3, 13, -0.3f, 0)}, .fact = "out", .appears = true}};
        KILN_VERDICTS_ARE(course, "yes, yes");
        course.switches = {pickup(course, "out", 14)};
        KILN_VERDICTS_ARE(course, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(a_gate_that_turns) {
    for_courses(9, [](Course& course) {
        const OrientedBox shut = course.across(5, 5.2f);
        const Vector3 hinge = course.halls.at({5, 0, -1});
        const OrientedBox leaf{shut.center - hinge, shut.half_extents, shut.rotation};
        const auto turned_by = [&](float angle) {
            return Stop{{hinge, Quaternion::from_axis_angle(course.halls.character.mover.up, angle)}, 1};
        };
        flat(course, 10).gates = {{"door", {leaf, {hinge}}, "open", turned_by(math::pi / 2)}};
        course.switches = {pickup(course, "open", 0.3f)};
        KILN_VERDICTS_ARE(course, "yes, yes");
        course.switches.clear();
        KILN_VERDICTS_ARE(course, "no, no");
        // It is only ajar. While it moves, the bound does not count on it to bar the way.
        course.switches = {pickup(course, "open", 0.3f)};
        course.gates[0].path = turned_by(0.2f);
        BOOST_TEST(are_failures(course.verdicts()), course.causes());
    });
}

BOOST_AUTO_TEST_CASE(a_platform_that_goes_up) {
    for_courses(10, [](Course& course) {
        const auto rising_by = [&](float rise) {
            return Platform{
                "lift", {course.across(3, 5, -6, 0.1f)}, {Stop{{course.vector({0, rise, 0})}, 2, 1}, Stop{{}, 2, 1}}};
        };
        stepped(course, 5).platforms = {rising_by(4.9f)};
        KILN_VERDICTS_ARE(course, "yes, yes");
        course.platforms = {rising_by(1)};
        KILN_VERDICTS_ARE(course, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(a_platform_that_crosses_a_gap) {
    for_courses(11, [](Course& course) {
        over_lava(course).platforms = {
            {"ferry", {course.across(3, 5, -0.3f, 0)}, {Stop{{course.vector({8, 0, 0})}, 4, 1}, Stop{{}, 4, 1}}}};
        KILN_VERDICTS_ARE(course, "yes, yes");
        course.platforms[0].fact = "power";
        KILN_VERDICTS_ARE(course, "no, no");
        course.switches = {pickup(course, "power", 0.3f)};
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_teleporter_cannot_be_passed) {
    for_courses(12, [](Course& course) {
        flat(course, 10).teleporters = {{"portal", course.across(5, 5.1f), course.halls.at({2, 0.5f, 0})}};
        KILN_VERDICTS_ARE(course, "no, no");
        course.teleporters[0].unless = "off";
        course.switches = {pickup(course, "off", 0.3f)};
        KILN_VERDICTS_ARE(course, "yes, yes");
        course.teleporters = {{"portal", course.across(3, 3.1f), course.halls.at({7, 0.5f, 0})}};
        course.gates = {course.door("never", 5)};
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_launcher) {
    for_courses(13, [](Course& course) {
        // From the top of the pad, 10 m/s rise by 5.1, and 4 m/s by 0.8.
        stepped(course, 4).launchers = {{"pad", course.across(3.5f, 4, 0, 0.2f), course.vector({2, 10, 0})}};
        KILN_VERDICTS_ARE(course, "yes, yes");
        course.launchers[0].velocity = course.vector({2, 4, 0});
        KILN_VERDICTS_ARE(course, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(water_under_a_wall) {
    for_courses(14, [](Course& course) {
        course.halls.character.swim_speed = course.halls.scaled(3);
        course.corridor(12).ground("near", 0, 3).ground("bed", 3, 9, -4).ground("far", 9, 12);
        course.halls.block("wall", {{5.8f, -1.5f, -1}, {6.2f, 12, 1}});
        course.goals = {course.spot(11.5f)};
        KILN_VERDICTS_ARE(course, "no, no");
        course.water = {course.across(3, 9, -4, -0.1f)};
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_ladder) {
    for_courses(15, [](Course& course) {
        course.halls.character.climb_speed = course.halls.scaled(2);
        stepped(course, 5).ladders = {course.across(4.9f, 5, 0, 5)};
        KILN_VERDICTS_ARE(course, "yes, yes");
        course.ladders = {course.across(4.9f, 5, 0, 1)};
        KILN_VERDICTS_ARE(course, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(a_switch_that_is_shot) {
    for_courses(16, [](Course& course) {
        flat(course, 10).gates = {course.door("open", 5)};
        course.switches = {{.name = "target", .shot = course.spot(0.3f, 7), .gives = "open"}};
        KILN_VERDICTS_ARE(course, "yes, yes");
        BOOST_TEST(std::ranges::count(walkthrough(course.map), 0U, &kiln::Stage::shoots) == 1);
        course.switches[0].shot = course.spot(7);
        KILN_VERDICTS_ARE(course, "no, no");
    });
}

BOOST_AUTO_TEST_CASE(a_death_is_a_way_out_of_a_pit) {
    for_courses(17, [](Course& course) {
        course.corridor(10).ground("near", 0, 3).ground("pit", 3, 6, -3).ground("far", 6, 10);
        course.goals = {course.spot(9.5f)};
        KILN_VERDICTS_ARE(course, "yes, no");
        const Fault fault = only_fault(course);
        BOOST_TEST((fault.kind == FaultKind::trap && says(fault.verdict, "on pit")), fault.verdict);
        course.deaths = {course.spot(3.2f, -3, 0.8f)};
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_CASE(a_hazard_can_be_crossed_and_is_a_way_out_of_a_pit) {
    for_courses(18, [](Course& course) {
        course.corridor(12).ground("near", 0, 3).ground("pit", 3, 6, -3).ground("far", 6, 12);
        course.goals = {course.spot(11.5f)};
        course.hazards = {course.across(8, 9)};
        KILN_VERDICTS_ARE(course, "yes, no");
        course.hazards.emplace_back(course.across(3, 6, -3, -2.5f));
        KILN_VERDICTS_ARE(course, "yes, yes");
    });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
