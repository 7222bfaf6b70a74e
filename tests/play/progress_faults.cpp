// What is said of a level with mechanics: its list of faults, the other guards, and refusals.

#include <play/puzzle.hpp>

#include <set>

namespace kiln::test {
namespace {

/// Pits from x = 3 and 9, and holes from 15 and 33. Each is 2 long.
Puzzle& pits_and_holes(Puzzle& puzzle) {
    puzzle.corridor(38).ground("floor", 0, 3).ground("first pit", 3, 5, -3).ground("floor", 5, 9);
    puzzle.ground("second pit", 9, 11, -3).ground("floor", 11, 15).ground("isle", 17, 33).ground("end", 35, 38);
    puzzle.goals = {puzzle.spot(37.5f)};
    return puzzle;
}

/// The faults of one kind, from west to east.
std::vector<Fault> faults_of(const Puzzle& puzzle, FaultKind kind) {
    std::vector<Fault> found = faults(puzzle.map);
    std::erase_if(found, [&](const Fault& fault) { return fault.kind != kind; });
    std::ranges::sort(found, {}, [&](const Fault& fault) { return puzzle.place_of(fault).x; });
    return found;
}

void check_two_of_each(const Puzzle& puzzle) {
    const std::vector<Fault> traps = faults_of(puzzle, FaultKind::trap), falls = faults_of(puzzle, FaultKind::fall);
    BOOST_TEST((faults(puzzle.map).size() == 4 && traps.size() == 2 && falls.size() == 2), puzzle.causes());
    if (traps.size() != 2 || falls.size() != 2) return;
    BOOST_TEST((says(traps[0].verdict, "first pit") && says(traps[1].verdict, "second pit")), puzzle.causes());
    BOOST_TEST((puzzle.place_of(falls[0]).x < 25 && puzzle.place_of(falls[1]).x > 25), puzzle.causes());
    for (const Fault& fault : faults(puzzle.map))
        BOOST_TEST((fails_for_certain(fault.verdict) && contains(fault.bounds, fault.verdict.place)), puzzle.causes());
}

/// A pit, and a key that may be spent on a cupboard.
std::set<std::uint64_t> ids_of_faults(bool is_edited, std::string_view cupboard = "cupboard") {
    Halls halls(5);
    Puzzle puzzle{halls, {4, 0, 0}};
    const float end = is_edited ? 19 : 16;
    if (is_edited) {
        halls.block("crate", {{17, 0, 0.5f}, {17.5f, 0.5f, 1}});
        puzzle.switches.push_back({.name = "lever", .touch = puzzle.spot(15), .gives = "open"});
        puzzle.gates.push_back(puzzle.door("open", 16));
    }
    puzzle.corridor(end).ground("floor", 0, 11).ground("pit", 11, 13, -3).ground("far", 13, end);
    puzzle.goals = {puzzle.spot(end - 0.5f)};
    puzzle.switches.push_back({.name = "key", .touch = puzzle.spot(6), .gives = "key"});
    for (const auto& [name, x] : {std::pair(cupboard, 2.0f), {"gate", 8.0f}}) {
        puzzle.switches.push_back({.name = name,
                                   .touch = puzzle.across(x - 0.2f, x + 0.4f),
                                   .uses = "key",
                                   .gives = name,
                                   .line = is_edited ? 20U : 10U});
        puzzle.gates.push_back(puzzle.door(name, x));
    }
    KILN_VERDICTS_ARE(puzzle, "yes, no");
    std::set<std::uint64_t> ids;
    for (const Fault& fault : faults(puzzle.map)) ids.insert(fault.id);
    return ids;
}

std::vector<std::string> numbered_names(int count) {
    std::vector<std::string> names(static_cast<std::size_t>(count));
    for (std::size_t i = 0; i < names.size(); ++i) names[i] = "fact " + std::to_string(i);
    return names;
}

/// Spoils a sound level, and expects both explore() and replay() to refuse it with these words.
void check_refusal(std::string_view words, const std::function<void(Puzzle&)>& spoil) {
    Halls halls(5);
    Puzzle puzzle{halls};
    puzzle.corridor(6).ground("floor", 0, 6).goals = {puzzle.spot(5.5f)};
    puzzle.switches = {{.name = "lever", .touch = puzzle.spot(0.3f), .gives = "open"}};
    puzzle.gates = {puzzle.door("open", 3)};
    spoil(puzzle);
    const Explored map = puzzle.explore();
    const auto played = replayed(halls.world(), halls.character, puzzle.mechanics(), {{{{puzzle.start}}}});
    BOOST_REQUIRE_MESSAGE(!map && !played, words);
    for (const Error& error : {map.error(), played.error()})
        BOOST_TEST((error.code() == ErrorCode::bad_option && error.detail().contains(words)), error.detail());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(progress_faults)

BOOST_AUTO_TEST_CASE(each_pit_and_hole_is_listed_once) {
    for_puzzles(20, [](Puzzle& puzzle) {
        KILN_VERDICTS_ARE(pits_and_holes(puzzle), "yes, no");
        check_two_of_each(puzzle);
        puzzle.map = explored(puzzle.halls.world(), puzzle.halls.character, puzzle.halls.at(puzzle.start)).value();
        BOOST_TEST_CONTEXT("without mechanics") { check_two_of_each(puzzle); }
        BOOST_TEST((!can_finish(puzzle.map) && !always_finishes(puzzle.map) && walkthrough(puzzle.map).empty()));
    });
}

BOOST_AUTO_TEST_CASE(ids_outlive_an_edit_elsewhere) {
    const std::set<std::uint64_t> ids = ids_of_faults(false);
    BOOST_TEST(ids.size() == 2U);
    BOOST_TEST((ids_of_faults(true) == ids));
    BOOST_TEST((ids_of_faults(false, "pantry") != ids));
}

BOOST_AUTO_TEST_CASE(too_many_states_are_undecided) {
    Halls halls;
    Puzzle puzzle{halls};
    const std::vector<std::string> names = numbered_names(20);
    puzzle.corridor(24).ground("floor", 0, 24).goals = {puzzle.spot(23.5f)};
    float x = 2;
    for (const std::string& name : names) {
        puzzle.switches.push_back({.name = name, .touch = puzzle.spot(++x, 0, -0.9f), .gives = std::string_view(name)});
        puzzle.gates.push_back({name, {puzzle.spot(x, 0, 0.9f)}, name});
    }
    KILN_VERDICTS_ARE(puzzle, "yes, undecided");
    const Verdict verdict = always_finishes(puzzle.map);
    BOOST_TEST((says(verdict, "100000 states") && says(verdict, "leave out") && !verdict.has_place), verdict);
}

BOOST_AUTO_TEST_CASE(the_other_guards_see_every_state) {
    for_puzzles(21, [](Puzzle& puzzle) {
        const Halls& halls = puzzle.halls;
        puzzle.corridor(14).ground("floor", 0, 12).goals = {puzzle.spot(7, 0, 0.85f)};
        puzzle.switches = {{.name = "lever", .touch = puzzle.spot(0.3f), .gives = "open"}};
        puzzle.gates = {puzzle.door("open", 4), puzzle.door("never", 9)};
        KILN_VERDICTS_ARE(puzzle, "yes, yes");
        const Vector3 before = halls.at({3, 0, 0}), between = halls.at({5.5f, 0, 0}), beyond = halls.at({11, 0, 0});
        for (const Verdict& verdict : {reaches(puzzle.map, before), reaches(puzzle.map, between),
                                       never_reaches(puzzle.map, beyond), stays_inside(puzzle.map)})
            BOOST_TEST(verdict.passed, verdict);
        for (const Verdict& verdict : {never_reaches(puzzle.map, between), reaches(puzzle.map, beyond)})
            BOOST_TEST(fails_for_certain(verdict), verdict);

        // The level alone is as if its doors were open.
        const auto route = find_route(puzzle.map, halls.at(puzzle.start), between);
        BOOST_REQUIRE(route.has_value());
        BOOST_TEST(arrives(*route, halls.character, halls.world(), halls.at(puzzle.start), between, 60, 3));
        BOOST_TEST(!find_route(puzzle.map, before, beyond).has_value());

        puzzle.gates[1].fact = "open";
        KILN_VERDICTS_ARE(puzzle, "yes, no");
        BOOST_TEST(fails_for_certain(stays_inside(puzzle.map)), stays_inside(puzzle.map));
        BOOST_TEST(reaches(puzzle.map, beyond).passed, reaches(puzzle.map, beyond));
    });
}

BOOST_AUTO_TEST_CASE(a_replay_is_stopped_by_a_door_that_is_shut) {
    Halls halls;
    Puzzle puzzle{halls};
    puzzle.corridor(8).ground("floor", 0, 8).goals = {puzzle.spot(7.5f)};
    puzzle.switches = {{.name = "lever", .touch = puzzle.spot(0.3f), .gives = "open"}};
    puzzle.gates = {puzzle.door("open", 4)};
    KILN_VERDICTS_ARE(puzzle, "yes, yes");
    puzzle.gates[0].fact = "never";
    const Replay played = puzzle.play(walkthrough(puzzle.map));
    BOOST_TEST((played.ending == Ending::none && played.stages_done < walkthrough(puzzle.map).size()));
    BOOST_TEST(std::abs(played.position.x - 3.6f) < 0.05f, played.position);
    BOOST_TEST(!replayed(halls.world(), halls.character, puzzle.mechanics(), {}).has_value());
    BOOST_TEST(!replayed(halls.world(), halls.character, puzzle.mechanics(), walkthrough(puzzle.map), 0).has_value());
}

BOOST_AUTO_TEST_CASE(bad_switches_and_zones_are_refused) {
    const Zone nowhere = BoundingSphere{{math::infinity, 0, 0}, 1};
    check_refusal("the goals is empty or not finite", [&](Puzzle& puzzle) { puzzle.goals = {nowhere}; });
    check_refusal("the deaths is empty", [&](Puzzle& puzzle) { puzzle.deaths = {nowhere}; });
    check_refusal("the hazards is empty", [&](Puzzle& puzzle) { puzzle.hazards = {nowhere}; });
    check_refusal("the water is empty", [&](Puzzle& puzzle) { puzzle.water = {nowhere}; });
    check_refusal("the ladders is empty", [&](Puzzle& puzzle) { puzzle.ladders = {nowhere}; });
    check_refusal("is flat", [](Puzzle& puzzle) { puzzle.water = {Triangle{{}, {1, 0, 0}, {0, 0, 1}}}; });
    check_refusal("lever is empty", [&](Puzzle& puzzle) { puzzle.switches[0].touch = nowhere; });
    check_refusal("lever is empty", [&](Puzzle& puzzle) { puzzle.switches[0].shot = nowhere; });
    check_refusal("lever has a fact with no name", [](Puzzle& puzzle) { puzzle.switches[0].needs = ""; });
    check_refusal("lever needs a delay from 0", [](Puzzle& puzzle) { puzzle.switches[0].delay = -1; });
    check_refusal("to last over 0", [](Puzzle& puzzle) { puzzle.switches[0].lasts = 0; });
    check_refusal("open is given both for a time and for good",
                  [](Puzzle& puzzle) { puzzle.switches.push_back({.gives = "open", .lasts = 1}); });
    check_refusal("a teleporter has no zone", [](Puzzle& puzzle) { puzzle.teleporters.emplace_back(); });
    check_refusal("a launcher has no zone", [](Puzzle& puzzle) { puzzle.launchers.emplace_back(); });
    check_refusal("portal is not finite",
                  [](Puzzle& puzzle) { puzzle.teleporters = {{"portal", puzzle.spot(2), {math::infinity, 0, 0}}}; });
    check_refusal("pad is not finite",
                  [](Puzzle& puzzle) { puzzle.launchers = {{"pad", puzzle.spot(2), {math::infinity, 0, 0}}}; });

    Halls halls;
    halls.floor().walls().build();
    const Explored map = explored_playing(halls.world(), halls.character, Halls::west, {.shot_range = -1});
    BOOST_TEST((!map && map.error().detail() == "shot_range is negative"));
}

BOOST_AUTO_TEST_CASE(bad_gates_and_platforms_are_refused) {
    check_refusal("door has no fact", [](Puzzle& puzzle) { puzzle.gates[0].fact = {}; });
    check_refusal("door is empty or not finite", [](Puzzle& puzzle) { puzzle.gates[0].body = {}; });
    check_refusal("door: a stop is not finite, or negative",
                  [](Puzzle& puzzle) { puzzle.gates[0].path = Stop{{}, -1}; });
    check_refusal("door cannot both appear and move", [](Puzzle& puzzle) {
        puzzle.gates[0].path = Stop{};
        puzzle.gates[0].appears = true;
    });
    for (const OneOrMany<Stop>& stops : {OneOrMany<Stop>{}, {Stop{{}, 1}}, {Stop{}, Stop{}}})
        check_refusal("lift needs two stops, and to take time",
                      [&](Puzzle& puzzle) { puzzle.platforms = {{"lift", {puzzle.spot(2)}, stops}}; });
    check_refusal("lift runs on a fact that is lost", [](Puzzle& puzzle) {
        puzzle.switches[0].lasts = 1;
        puzzle.platforms = {{"lift", {puzzle.spot(2)}, {Stop{{}, 1}, Stop{{}, 1}}, "open"}};
    });
}

BOOST_AUTO_TEST_CASE(mechanics_past_the_limits_are_refused) {
    const std::vector<std::string> names = numbered_names(1024);
    check_refusal("over 1024 facts", [&](Puzzle& puzzle) {
        puzzle.switches[0].gives = names;
        puzzle.switches.push_back({.needs = names, .gives = "open"});
    });
    check_refusal("zones is over 1023", [](Puzzle& puzzle) { puzzle.gates.resize(256, puzzle.door("open", 3)); });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
