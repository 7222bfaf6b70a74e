// Each custom property, on cubes and empties as Blender exports them.

#include <play/rules_by_hand.hpp>
#include <support/blender.hpp>
#include <support/maps.hpp>

#include <kiln/play/rules/property_rules.hpp>

#include <functional>

namespace kiln::test {
namespace {

/// The next node is on line 4.
BlenderFile yard(const std::string& player = "") {
    return BlenderFile()
        .cube("Floor", {-50, -50, -1}, {50, 50, 0})
        .empty("Spawn", {-9, 2, 0}, R"("start":true)" + player);
}

/// Nodes with different numbers are far apart.
Vector3 at(int n) { return {static_cast<float>(5 * n), 0, 1}; }

struct Cube {
    std::string name, extras;
};

/// Cubes of side 1, at(0), at(1) and so on.
BlenderFile cubes(const std::vector<Cube>& all) {
    constexpr Vector3 half{0.5f, 0.5f, 0.5f};
    BlenderFile file = yard();
    for (int n = 0; const Cube& cube : all) {
        file.cube(cube.name, at(n) - half, at(n) + half, cube.extras);
        ++n;
    }
    return file;
}

void play(const BlenderFile& file, const std::function<void(ByHand&)>& test) {
    for (const float scale : {1.0f, 1.3f}) {
        BOOST_TEST_CONTEXT("scale " << scale) {
            ByHand game(file.mesh({.scale = scale}), [](Level level) { return property_rules(level); });
            test(game);
        }
    }
}

std::string error_of(const BlenderFile& file) {
    const LevelStorage level = level_of(file.mesh());
    const auto rules = property_rules(level);
    if (rules) return "none";
    const Error& error = rules.error();
    return std::to_string(error.line()).append(": ").append(error.message()).append(": ").append(error.detail());
}

std::string there() { return "(0 0 0)"; }

}  // namespace

BOOST_AUTO_TEST_SUITE(rules_of_properties)

BOOST_AUTO_TEST_CASE(a_start_may_describe_the_character) {
    play(yard(R"(,"Radius":0.3,"gravity":20,"jump_height":"2.5","step_height":0.5,"max_slope":45)"), [](ByHand& game) {
        const Character& player = game.rules().character();
        BOOST_TEST(game.place(game.rules().starts().all()[0].position) == "(-9 2 0)");
        BOOST_TEST(game.offset({player.radius, player.jump_speed, -*player.mover.step_height}) == "(0.3 0.5 10)");
        BOOST_TEST((player.height == Character{}.height && player.mover.max_slope == math::to_radians(45)));
    });
    const LevelStorage level =
        level_of(yard().cube("Dummy", {0, 0, 3}, {2, 2, 5}, R"("start":1.0)").empty("Off", {}, R"("start":0)").mesh());
    const GameRules rules = property_rules(level, {.speed = 7}).value();
    BOOST_REQUIRE(rules.starts().all().size() == 2U);
    BOOST_TEST((rules.character().speed == 7 && rules.starts().all()[1].position == Vector3{1, 3, -1}));
}

BOOST_AUTO_TEST_CASE(only_what_is_solid_and_still_is_in_the_scene) {
    play(cubes({{"a", R"("goal":true)"},
                {"b", ""},
                {"c", R"("deadly":1)"},
                {"d", R"("water":1)"},
                {"e", R"("ladder":1)"},
                {"f", R"("gives":"x")"},
                {"g", R"("gives":"x","solid":true)"},
                {"h", R"("needs":"x")"},
                {"i", R"("goal":false)"},
                {"j", R"("solid":"no")"},
                {"k", R"("needs":"x","goal":true)"}}),
         [](ByHand& game) {
             std::string solid;
             for (const LevelEntity& object : game.fixed().objects()) solid += object.name.view();
             BOOST_TEST(solid == "Floorbegik");
             BOOST_TEST(game.ending(at(0)) + game.ending(at(2) + Vector3{0.5f, 0, 0}) + game.ending(at(8)) ==
                        "goaldeathnone");
             BOOST_TEST((game.holds(game.mechanics().water, at(3)) && game.holds(game.mechanics().ladders, at(4))));
             BOOST_TEST(game.ending(at(10)) == "none");
             BOOST_TEST(game.touch(at(6) + Vector3{0.52f, 0, 0}).ending(at(10)) == "goal");
         });
}

BOOST_AUTO_TEST_CASE(an_empty_is_a_point_until_it_is_scaled) {
    BlenderFile file =
        yard().empty("Key", at(0), R"("gives":"key")").empty("Exit", at(1), R"("goal":1,"needs":"key")", {1, 3, 1});
    play(file.cube("Sea", {20, 0, 4}, {30, 9, 4}, R"("water":1)"), [](ByHand& game) {
        BOOST_TEST(game.zones("Key") == "touch(-0.1 -0.1 0.9)(0.1 0.1 1.1)");
        BOOST_TEST(game.zones("Exit") == "touch(4 -3 0)(6 3 2)");
        BOOST_TEST(
            (game.holds(game.mechanics().water, {25, 5, 0}) && !game.holds(game.mechanics().water, {25, 5, 4.1f})));
    });
}

BOOST_AUTO_TEST_CASE(a_door_is_open_while_its_facts_allow) {
    play(cubes({{"Red", R"("gives":"red key")"},
                {"Blue", R"("gives":["blue key"])"},
                {"Alarm", R"("gives":"alarm")"},
                {"One", R"("needs":"red key")"},
                {"Both", R"("needs":" red key,blue key ","unless":"alarm")"},
                {"Slides", R"("needs":"red key","move":[0,1,3],"seconds":4)"},
                {"Shuts", R"("unless":"alarm")"},
                {"Drops", R"("unless":"alarm","move":"0, 0, 3")"},
                {"Bridge", R"("needs":"blue key","appears":true)"}}),
         [](ByHand& game) {
             const auto all = [&] {
                 std::string text;
                 for (const char* name : {"One", "Both", "Slides", "Shuts", "Drops", "Bridge"})
                     text += game.gates(name) + ' ';
                 return text;
             };
             BOOST_TEST(all() == "(0 0 0) (0 0 0) (0 0 0) gone (0 0 3) gone ");
             game.touch(at(0));
             BOOST_TEST(all() == "gone (0 0 0) (0 1 3) gone (0 0 3) gone ");
             game.touch(at(1));
             BOOST_TEST(all() == "gone gone (0 1 3) gone (0 0 3) (0 0 0) ");
             game.touch(at(2));
             BOOST_TEST(all() == "gone (0 0 0) (0 1 3) (0 0 0) (0 0 0) (0 0 0) ");
             BOOST_TEST((game.mechanics().gates[2].path.all()[0].seconds == 4 && game.mechanics().gates[2].line == 9));
             BOOST_TEST(game.notices() == "");
         });
}

BOOST_AUTO_TEST_CASE(keys_add_up_and_each_opens_one_door) {
    const std::string key = R"("gives":"key")", lock = R"("uses":"key")";
    play(cubes({{"A", key}, {"B", key}, {"Door", lock}, {"Door", lock}, {"Door", lock}}), [](ByHand& game) {
        BOOST_TEST(game.touch(at(2)).touch(at(0)).touch(at(1)).gates("Door") == there() + there() + there());
        BOOST_TEST(game.touch(at(2) + Vector3{0.52f, 0, 0}).touch(at(2)).touch(at(3)).gates("Door") == there());
        BOOST_TEST(game.touch(at(0)).touch(at(4)).gates("Door") == there());
    });
}

BOOST_AUTO_TEST_CASE(a_switch_may_be_timed_or_shot) {
    play(cubes({{"Target", R"("gives":"open","delay":1,"lasts":5,"shot":true)"}, {"Door", R"("needs":"open")"}}),
         [](ByHand& game) {
             BOOST_TEST(game.touch(at(0)).wait(2).gates("Door") == there());
             for (int round = 0; round < 2; ++round) {
                 BOOST_TEST(game.shoot(at(0)).wait(0.9).gates("Door") == there());
                 BOOST_TEST(game.wait(5).gates("Door") == "gone");
                 BOOST_TEST(game.wait(0.2).gates("Door") == there());
             }
         });
}

BOOST_AUTO_TEST_CASE(lifts_teleporters_and_pads_carry_the_player) {
    BlenderFile file = cubes({{"Lever", R"("gives":"power")"},
                              {"Lift", R"("lift":[0,0,6],"seconds":3,"needs":"power")"},
                              {"Portal", R"("teleport":"Far side","needs":"power")"},
                              {"Pad", R"("launch":[0,2,9])"}});
    play(file.empty("Far side", {7, 8, 9}), [](ByHand& game) {
        const Platform& lift = game.mechanics().platforms[0];
        const std::span<const Stop> stops = lift.stops.all();
        BOOST_TEST(game.offset(stops[0].placement.translation) + game.offset(stops[1].placement.translation) ==
                   "(0 0 6)" + there());
        BOOST_TEST((stops[0].seconds == 3 && stops[1].wait == 2 && !game.has(lift.fact)));
        BOOST_TEST(game.transport(at(2)) + game.transport(at(3)) == "none(0 2 9)");
        BOOST_TEST(game.touch(at(0)).transport(at(2)) == "(7 8 9)" + there());
        BOOST_TEST(game.has(lift.fact));
    });
}

BOOST_AUTO_TEST_CASE(a_map_has_the_same_keys) {
    const auto keys = [](const std::string& key, const std::string& value) {
        return '"' + key + "\" \"" + value + "\"\n";
    };
    const std::string map =
        entity_text("worldspawn", brush_text(box_planes({-99, -99, -8}, {99, 99, 0})) +
                                      brush_text(box_planes({0, 0, 0}, {9, 9, 9}), "*lava 0 0 0 1 1")) +
        entity_text("player", keys("start", "1") + keys("radius", "16")) +
        entity_text("lever", keys("gives", "x") + keys("origin", "50 0 9")) +
        entity_text("func_door", keys("targetname", "gate") + keys("needs", "x") + keys("move", "0 32 64") +
                                     brush_text(box_planes({20, 0, 0}, {28, 9, 64})));
    ByHand game(parse_map(map, {.scale = 0.03125f}).value(), [](Level level) { return property_rules(level); });
    BOOST_TEST(game.rules().character().radius == 0.5f);
    game.touch({50, 0, 9});
    BOOST_TEST(game.gates("func_door gate") + game.ending({4, 4, 4}) == "(0 32 64)death");
}

BOOST_AUTO_TEST_CASE(slips_are_named_with_their_lines) {
    play(cubes({{"Key", R"("gives":"gold key")"},
                {"Door", R"("needs":"Gold key")"},
                {"Gate", R"("need":"gold key","move":[0,0,1])"}}),
         [](ByHand& game) {
             BOOST_TEST(game.notices() ==
                        "this has no effect: gold key is never needed, on Key\n"
                        "nothing gives this fact: Gold key, on Door\n"
                        "this has no effect: need lacks its s, on Gate\n"
                        "this has no effect: move without needs, uses or unless, on Gate\n");
             BOOST_TEST(game.rules().notices()[1].cause.line() == 5U);
         });
    BOOST_TEST(error_of(BlenderFile().cube("Floor", {}, {1, 1, 1})) ==
               "0: the level has no start: give an empty the property start, and export Custom Properties");
    BOOST_TEST(error_of(cubes({{"Portal", R"("teleport":"Nowhere")"}})) ==
               "4: nothing has this name: Nowhere, the teleport of Portal");
    BOOST_TEST(error_of(cubes({{"Lift", R"("lift":3)"}})) ==
               "4: invalid property: lift must be three numbers, on Lift");
    BOOST_TEST(error_of(yard(R"(,"speed":"fast")")) ==
               "3: invalid property: speed must be a number, 0 or more, on Spawn");
    BOOST_TEST(error_of(cubes({{"Key", R"("gives":"")"}})) == "4: invalid property: gives must name a fact, on Key");
    BOOST_TEST(error_of(yard().empty("Door", {}, R"("needs":"x")")).contains("must be a mesh"));
    const Cube timer{"Timer", R"("gives":"x","lasts":3)"};
    BOOST_TEST(
        error_of(cubes({timer, {"Key", R"("gives":"x")"}})).starts_with("5: invalid property: x has lasts elsewhere"));
    BOOST_TEST(error_of(cubes({timer, {"Door", R"("uses":"x")"}})).contains("write needs"));
    BOOST_TEST(error_of(cubes({timer, {"Door", R"("needs":"x, y")"}})).contains("a door's only one"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
