// Each of Quake's classes, in a map of a few brushes. The expected values are worked out from the game's rules.

#include <play/rules_by_hand.hpp>
#include <support/maps.hpp>
#include <support/random.hpp>

#include <kiln/play/rules/quake_rules.hpp>

#include <functional>

namespace kiln::test {
namespace {

/// `words` is a class, and then keys such as `origin=0,0,24`, with commas for blanks.
std::string entity(const std::string& words, const std::string& brushes = "") {
    std::istringstream in(words);
    std::string classname, keys;
    in >> classname;
    for (std::string word; in >> word;) {
        std::ranges::replace(word, ',', ' ');
        keys += '"' + word.replace(word.find('='), 1, "\" \"") + "\"\n";
    }
    return entity_text(classname, keys + brushes);
}

std::string block(MapPoint low, MapPoint high, const std::string& texture = "stone") {
    return brush_text(box_planes(low, high), texture + " 0 0 0 1 1");
}

/// A floor with its top at 0, and a start.
std::string ground(const std::string& brushes = "") {
    return entity("worldspawn", block({-1024, -1024, -16}, {1024, 1024, 0}) + brushes) +
           entity("info_player_start origin=-900,0,24");
}

/// Pads are cubes of 16, which are touched at `on(n)`.
std::string pad(int n) { return block({100 * n - 8, -508, 0}, {100 * n + 8, -492, 16}); }
Vector3 on(int n) { return {static_cast<float>(100 * n), -500, 8}; }

/// It is 16 by 64 by 128. Those with different numbers do not touch.
std::string leaf(int n = 0) { return block({100 * n, 0, 0}, {100 * n + 16, 64, 128}); }

/// A door that rises by 120 for good.
std::string door(const std::string& name, int n = 0) {
    return entity("func_door angle=-1 wait=-1 targetname=" + name, leaf(n));
}

std::string shut() { return "(0 0 0)"; }
std::string risen() { return "(0 0 120)"; }

/// Runs a test at two scales, of which one rounds every length, and moves the origin too.
void play(const std::string& map, const std::function<void(ByHand&)>& test, const QuakeOptions& options = {}) {
    for (const ImportOptions& import : {ImportOptions{}, ImportOptions{.scale = 0.0254f, .origin = {3, 70, -11}}}) {
        BOOST_TEST_CONTEXT("scale " << import.scale) {
            ByHand game(parse_map(map, import).value(), [&](Level level) { return quake_rules(level, options); });
            test(game);
        }
    }
}

Error error_of(const std::string& map, const QuakeOptions& options = {}) {
    const LevelStorage level = level_of(parse_map(map).value());
    const auto rules = quake_rules(level, options);
    BOOST_REQUIRE(!rules);
    return rules.error();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rules_of_quake)

BOOST_AUTO_TEST_CASE(the_player_has_the_games_numbers) {
    const auto rise = [](const ByHand& game) {
        const Character& player = game.rules().character();
        return player.jump_speed * player.jump_speed / (2 * player.gravity) / game.scale();
    };
    // The game's own steps, at 72 Hz.
    const auto stepped = [](float gravity) {
        float height = 0;
        for (int frame = 1; frame < 999; ++frame)
            height += std::max(270 - gravity * static_cast<float>(frame) / 72, 0.0f) / 72;
        return height;
    };
    play(ground() + entity("info_player_start origin=0,0,24"), [&](ByHand& game) {
        const Character& player = game.rules().character();
        BOOST_TEST(game.offset({player.radius, player.height, -player.speed}) == "(16 320 56)");
        BOOST_TEST(game.offset({*player.mover.step_height, *player.crouch_height, -*player.ledge_catch}) ==
                   "(18 0 56)");
        BOOST_TEST(std::abs(std::cos(player.mover.max_slope) - 0.7f) < 1e-6f);
        BOOST_TEST(std::abs(rise(game) - stepped(800)) < 0.05f);
        BOOST_REQUIRE(game.rules().starts().all().size() == 1U);
        BOOST_TEST(game.place(game.rules().starts().all()[0].position) == "(-900 0 1)");
        BOOST_TEST(game.mechanics().shot_range == 2048 * game.scale());
        BOOST_TEST(!game.mechanics().stops_shots.passes(Surface{material_id("clip")}));
        BOOST_TEST(game.mechanics().stops_shots.passes(Surface{material_id("stone")}));
    });
    play(ground(), [&](ByHand& game) { BOOST_TEST(std::abs(rise(game) - stepped(100)) < 0.05f); },
         {.map_name = "maps\\E1M8.map"});
    play(ground(), [&](ByHand& game) { BOOST_TEST(rise(game) < 44); }, {.map_name = "e1m8/e1m80.map"});
}

BOOST_AUTO_TEST_CASE(a_start_in_the_floor_is_lifted_out) {
    play(entity("info_player_start origin=0,0,8") + ground(),
         [](ByHand& game) { BOOST_TEST(game.place(game.rules().starts().all()[0].position) == "(0 0 0)"); });
}

BOOST_AUTO_TEST_CASE(skills_and_runes_remove_entities) {
    const std::string map = ground() + entity("func_wall targetname=a spawnflags=256", leaf(0)) +
                            entity("func_wall targetname=b spawnflags=2560", leaf(1)) +
                            entity("func_wall targetname=c spawnflags=1024", leaf(2)) +
                            entity("func_detail targetname=d spawnflags=1792", leaf(3)) +
                            entity("func_episodegate targetname=e spawnflags=2", leaf(4)) +
                            entity("func_bossgate targetname=f", leaf(5));
    const auto check = [&](const QuakeOptions& options, const std::string& expected) {
        play(
            map,
            [&](ByHand& game) {
                std::string present;
                for (const char* name : {"a", "b", "c", "d", "e", "f"})
                    present += game.fixed().has(object_id(name)) ? name : "";
                BOOST_TEST(present == expected);
                BOOST_TEST(game.rules().scene().size() == 1U);
                BOOST_TEST(game.fixed().has(material_id("stone")));
                BOOST_TEST(game.fixed().source_line(0) == 3U);
            },
            options);
    };
    check({.skill = 0}, "bcdf");
    check({}, "acdf");
    check({.skill = 2, .runes = 1}, "abdf");
    check({.skill = 3, .runes = 15}, "abde");
}

BOOST_AUTO_TEST_CASE(a_door_opens_as_the_player_nears_it_and_returns) {
    const std::string pair =
        entity("func_door angle=270", leaf()) + entity("func_door angle=90", block({0, 64, 0}, {16, 128, 128}));
    play(ground() + pair, [](ByHand& game) {
        BOOST_TEST(game.zones("func_door") == "touch(-62 -62 -10)(78 190 138)");
        BOOST_TEST(game.fixed().triangle_count() == 12U);
        BOOST_TEST(game.mechanics().gates[0].line == 16U);
        BOOST_TEST(game.touch({-61, 0, 9}).wait(3.55).gates("func_door") == "(0 -56 0)(0 56 0)");
        BOOST_TEST(game.wait(0.02).gates("func_door") == shut() + shut());
        BOOST_TEST(game.touch({-61, 0, 9}).gates("func_door") == "(0 -56 0)(0 56 0)");
    });
}

BOOST_AUTO_TEST_CASE(a_door_moves_by_its_size_less_its_lip) {
    const auto check = [](const std::string& keys, const std::string& before, const std::string& after, float seconds) {
        play(ground() + entity("func_door " + keys, leaf()), [&](ByHand& game) {
            BOOST_TEST(game.gates("func_door") == before, keys);
            BOOST_TEST(game.touch({0, 0, 0}).gates("func_door") == after, keys);
            BOOST_TEST(std::abs(game.mechanics().gates[0].path.all()[0].seconds - seconds) < 1e-4f, keys);
        });
    };
    check("angle=-2 lip=28 speed=50", shut(), "(0 0 -100)", 2);
    check("angle=-1 lip=0 speed=0", shut(), risen(), 1.2f);
    check("angle=-1 spawnflags=1", risen(), shut(), 1.2f);
    check("angle=s lip=-4units", shut(), "(20 0 0)", 0.2f);
    check("angles=0,180,0 lip=20 speed=-5", shut(), "(4 0 0)", 0.1f);
    // Along (-1, 1) / sqrt 2, the size is (64 - 16) / sqrt 2.
    check("angle=135 lip=0.01", shut(), "(-24 24 0)", 0.3393f);
    check("spawnflags=4", shut(), shut(), 0.1f);
}

BOOST_AUTO_TEST_CASE(doors_link_to_the_last_in_the_chain_and_share_its_name) {
    const auto strip = [](int n) { return block({0, 64 * n, 0}, {16, 64 * n + 64, 128}); };
    const std::string map = ground() + entity("func_door angle=-1", strip(0)) +
                            entity("func_door angle=-1 targetname=a", strip(1)) +
                            entity("func_door angle=-2", strip(-1)) + entity("trigger_once target=a", pad(0));
    play(map, [](ByHand& game) {
        BOOST_TEST(game.touch({8, 8, 8}).gates("func_door") == shut() + "(0 0 -120)");
        BOOST_TEST(game.wait(5).touch(on(0)).gates("func_door") == risen() + shut());
        BOOST_TEST(game.gates("func_door a") == risen());
    });
}

BOOST_AUTO_TEST_CASE(a_key_is_used_up_and_one_of_each_is_carried) {
    const std::string map =
        ground() + entity("item_key1 origin=0,-300,200") + entity("item_key1 origin=200,-300,24") +
        entity("item_key2 origin=400,-300,24") + entity("func_door angle=-1 spawnflags=16", leaf(0)) +
        entity("func_door angle=-1 spawnflags=16", leaf(1)) + entity("func_door angle=-1 spawnflags=24", leaf(2));
    play(map, [](ByHand& game) {
        BOOST_TEST(game.zones("item_key2") == "touch(368 -332 -1)(432 -268 57)");
        BOOST_TEST(game.zones("func_door").starts_with("touch(-2 -2 -2)(18 66 130)"));
        BOOST_TEST(game.touch({0, 0, 9}).gates("func_door") == shut() + shut() + shut());
        BOOST_TEST(!game.touch({0, -300, 200}).has("silver key"));
        game.touch({0, -300, 9}).touch({200, -300, 9}).touch({200, 0, 9}).touch({0, 0, 9}).touch({100, 0, 9});
        BOOST_TEST(game.wait(99).gates("func_door") == risen() + shut() + shut());
        BOOST_TEST(!game.touch({0, -300, 9}).has("silver key"));
        BOOST_TEST(game.touch({200, -300, 9}).touch({0, 0, 9}).touch({100, 0, 9}).gates("func_door") ==
                   risen() + risen() + shut());
        BOOST_TEST(game.touch({400, -300, 9}).touch({200, 0, 9}).gates("func_door") == risen() + risen() + risen());
    });
}

BOOST_AUTO_TEST_CASE(a_toggle_heeds_every_firing_and_fires_as_it_opens) {
    const std::string map = ground() + entity("func_door angle=-1 spawnflags=32 targetname=a target=b", leaf()) +
                            entity("func_door angle=-1 spawnflags=32 targetname=b", leaf(1)) +
                            entity("trigger_multiple target=a", pad(0)) + entity("trigger_once target=a", pad(1)) +
                            entity("trigger_once target=a", pad(1));
    play(map, [](ByHand& game) {
        const auto both = [&] { return game.gates("func_door a") + game.gates("func_door b"); };
        game.touch(on(0)).wait(99);
        BOOST_TEST(both() == risen() + risen());
        game.touch(on(0));
        BOOST_TEST(both() == shut() + risen());
        game.touch(on(1));
        BOOST_TEST(both() == shut() + shut());
    });
}

BOOST_AUTO_TEST_CASE(health_makes_a_door_or_a_trigger_something_to_shoot) {
    const std::string map = ground() + entity("func_door angle=-1 health=5", leaf()) + door("a", 1) +
                            entity("trigger_once health=1 target=a", pad(0)) +
                            entity("trigger_multiple health=1", pad(1));
    play(map, [](ByHand& game) {
        game.touch({0, 0, 9}).touch(on(0));
        BOOST_TEST(game.gates("func_door") + game.gates("trigger_once") == shut() + shut());
        BOOST_TEST(game.shoot({0, 0, 9}).gates("func_door") == risen());
        game.shoot(on(0));
        BOOST_TEST(game.gates("func_door a") + game.gates("trigger_once") == risen() + "gone");
        BOOST_TEST(game.fixed().has(object_id("trigger_multiple")));
    });
}

BOOST_AUTO_TEST_CASE(a_secret_door_makes_two_moves) {
    const auto check = [](const std::string& keys, const std::string& first, const std::string& last, double lasts) {
        play(ground() + entity("func_door_secret angle=90 " + keys, leaf()), [&](ByHand& game) {
            BOOST_TEST(game.offset(game.mechanics().gates[0].path.all()[0].placement.translation) == first, keys);
            BOOST_TEST(game.shoot({0, 9, 9}).wait(lasts - 0.01).gates("func_door_secret") == last, keys);
            BOOST_TEST(game.wait(0.02).gates("func_door_secret") == (lasts < 99 ? shut() : last), keys);
        });
    };
    check("", "(16 0 0)", "(16 64 0)", 80 / 50.0 + 1 + 5);
    check("spawnflags=3 t_length=30", "(-16 0 0)", "(-16 30 0)", 99);
    check("spawnflags=4 wait=-1", "(0 0 -128)", "(0 64 -128)", 99);
    play(ground() + entity("func_door_secret targetname=a", leaf()) +
             entity("func_door_secret targetname=b spawnflags=16", leaf(1)),
         [](ByHand& game) {
             BOOST_TEST(game.zones("func_door_secret a").empty());
             BOOST_TEST(game.zones("func_door_secret b") == "shot(98 -2 -2)(118 66 130)");
         });
}

BOOST_AUTO_TEST_CASE(a_button_fires_when_it_arrives) {
    const std::string map = ground() + entity("func_door angle=-1 wait=2 targetname=a", leaf()) + door("b", 1) +
                            entity("func_button target=a delay=1", pad(0)) +
                            entity("func_button targetname=big angle=-2 wait=-1 health=1 target=b", leaf(2));
    play(map, [](ByHand& game) {
        BOOST_TEST(game.gates("func_button") == "no gate");
        for (int press = 0; press < 2; ++press) {
            BOOST_TEST(game.touch(on(0)).wait(1.29).gates("func_door a") == shut());
            BOOST_TEST(game.wait(0.02).gates("func_door a") == risen());
            BOOST_TEST(game.wait(3.2).gates("func_door a") == shut());
        }
        BOOST_TEST(game.touch({200, 0, 9}).gates("func_button big") == shut());
        game.shoot({200, 0, 9}).wait(3);
        BOOST_TEST(game.gates("func_button big") + game.gates("func_door b") == "(0 0 -124)" + shut());
        BOOST_TEST(game.wait(0.2).gates("func_door b") == risen());
    });
}

BOOST_AUTO_TEST_CASE(a_slanted_button_is_touched_only_at_its_surface) {
    std::vector<MapPlane> wedge = box_planes({0, 0, 0}, {64, 64, 64});
    wedge.push_back({MapPoint{64, 0, 0}, {64, 0, 1}, {0, 64, 0}});
    play(ground() + door("a", 2) + entity("func_button lip=60 target=a", brush_text(wedge)), [](ByHand& game) {
        BOOST_TEST(game.touch({35, 35, 9}).wait(1).gates("func_door a") == shut());
        BOOST_TEST(game.touch({33, 33, 9}).wait(1).gates("func_door a") == risen());
    });
}

BOOST_AUTO_TEST_CASE(a_plat_rests_lowered_unless_it_has_a_name) {
    const std::string slab = block({0, 0, 142}, {100, 40, 158});
    play(ground() + entity("func_plat height=150", slab), [](ByHand& game) {
        BOOST_TEST(game.zones("func_plat") == "touch(23 18 6)(77 23 168)");
        BOOST_TEST(game.gates("func_plat") == "(0 0 -150)");
        BOOST_TEST(game.touch({50, 20, 9}).wait(3.99).gates("func_plat") == shut());
        BOOST_TEST(game.wait(0.02).gates("func_plat") == "(0 0 -150)");
    });
    play(ground() + entity("func_plat spawnflags=1", slab),
         [](ByHand& game) { BOOST_TEST(game.zones("func_plat") == "touch(23 18 148)(77 23 160)"); });
    const std::string named = ground() + entity("func_plat height=150 targetname=a", slab) +
                              entity("trigger_multiple target=a", pad(0)) + entity("trigger_once killtarget=a", pad(1));
    play(named, [](ByHand& game) {
        BOOST_TEST(game.touch({50, 20, 9}).wait(9).gates("func_plat a") == shut());
        BOOST_TEST(game.touch(on(0)).touch({50, 20, 9}).gates("func_plat a") == "(0 0 -150)");
        BOOST_TEST(game.wait(1.1).gates("func_plat a") == "(0 0 -150)");
        BOOST_TEST(game.touch({50, 20, 9}).touch(on(0)).gates("func_plat a") == shut());
        BOOST_TEST(game.touch(on(1)).gates("func_plat a") == "gone");
    });
    play(named,
         [](ByHand& game) { BOOST_TEST(game.touch(on(1)).touch(on(0)).wait(9).gates("func_plat a") == "gone"); });
}

BOOST_AUTO_TEST_CASE(a_train_is_a_platform_unless_it_stops_for_good) {
    const auto track = [](const std::string& last) {
        return ground() + entity("path_corner targetname=p target=q origin=100,0,0") +
               entity("path_corner targetname=q target=r origin=100,200,0 wait=2") +
               entity("path_corner targetname=r origin=100,200,50 " + last) + entity("trigger_once target=a", pad(0));
    };
    const std::string car = block({0, 10, 0}, {16, 26, 16});
    play(track("target=p") + entity("func_train target=p speed=50", car), [](ByHand& game) {
        BOOST_REQUIRE(game.mechanics().platforms.size() == 1U);
        const Platform& train = game.mechanics().platforms[0];
        std::string stops;
        for (const Stop& stop : train.stops.all()) stops += game.offset(stop.placement.translation);
        BOOST_TEST(stops == "(100 190 0)(100 190 50)(100 -10 0)");
        BOOST_TEST((train.fact.empty() && train.stops.all()[0].seconds == 4 && train.stops.all()[0].wait == 2));
        BOOST_TEST(train.stops.all()[1].wait == 0.1f);
    });
    play(track("target=p") + entity("func_train target=p targetname=a", car), [](ByHand& game) {
        const std::string_view fact = game.mechanics().platforms[0].fact;
        BOOST_TEST((!game.has(fact) && game.touch(on(0)).has(fact)));
    });
    play(track("target=p wait=-1") + entity("func_train target=p targetname=a", car) +
             entity("func_train target=q", car),
         [](ByHand& game) {
             BOOST_TEST(game.gates("func_train a") + game.gates("func_train") == "(100 -10 0)(100 190 50)");
             BOOST_TEST(game.touch(on(0)).gates("func_train a") == "(100 190 50)");
             BOOST_TEST(game.notices() == "");
         });
    play(track("target=q") + entity("func_train target=p targetname=a", car) + entity("func_train", car),
         [](ByHand& game) {
             BOOST_TEST(game.mechanics().platforms[0].stops.all().size() == 2U);
             BOOST_TEST(game.notices() ==
                        "the rules simplify this: func_train a starts on its loop\n"
                        "the rules simplify this: func_train stops where its path breaks off\n");
         });
}

BOOST_AUTO_TEST_CASE(a_counter_counts_firings_that_come_together) {
    const std::string map = ground() + door("a") + entity("trigger_counter targetname=c count=4 target=a delay=1") +
                            entity("trigger_relay targetname=r target=c") +
                            entity("trigger_relay targetname=r target=c") + entity("trigger_once target=r", pad(0)) +
                            entity("trigger_multiple target=c", pad(1));
    play(map, [](ByHand& game) {
        BOOST_TEST(game.zones("trigger_once") == "touch(-10 -510 -2)(10 -490 18)");
        BOOST_TEST(game.touch(on(0)).touch(on(0)).touch(on(1)).wait(9).gates("func_door a") == shut());
        BOOST_TEST(game.touch(on(1)).gates("func_door a") == shut());
        BOOST_TEST(game.wait(1).touch(on(1)).gates("func_door a") == risen());
    });
}

BOOST_AUTO_TEST_CASE(a_killtarget_removes_and_does_not_fire) {
    const std::string map =
        ground() + door("a") + door("b", 1) + entity("func_wall targetname=k", leaf(2)) + door("k", 3) +
        entity("trigger_relay targetname=k target=a") + entity("trigger_relay targetname=late target=k delay=5") +
        entity("trigger_once target=late", pad(0)) + entity("trigger_once killtarget=k target=b", pad(1)) +
        entity("trigger_once targetname=k target=b", pad(2)) + entity("trigger_changelevel targetname=k", pad(3));
    play(map, [](ByHand& game) {
        BOOST_TEST(game.ending(on(3)) == "goal");
        game.touch(on(0)).wait(4).touch(on(1)).touch(on(2)).wait(9);
        BOOST_TEST(game.gates("func_wall k") + game.gates("func_door k") + game.ending(on(3)) == "gonegonenone");
        BOOST_TEST(game.gates("func_door a") + game.gates("func_door b") == shut() + shut());
        BOOST_TEST(game.notices() == "this has no effect: trigger_once has a killtarget, so its target is ignored\n");
    });
    play(map, [](ByHand& game) {
        game.touch(on(0)).wait(6);
        BOOST_TEST(game.gates("func_door a") + game.gates("func_door b") == risen() + risen());
    });
}

BOOST_AUTO_TEST_CASE(a_relay_fires_before_a_later_one_removes_it) {
    const std::string map = ground() + door("a") + entity("trigger_relay targetname=r target=s") +
                            entity("trigger_relay targetname=s target=a") +
                            entity("trigger_relay targetname=r killtarget=s") + entity("trigger_once target=r", pad(0));
    play(map, [](ByHand& game) { BOOST_TEST(game.touch(on(0)).gates("func_door a") == risen()); });
}

BOOST_AUTO_TEST_CASE(a_trigger_holds_a_door_open_by_its_own_touch) {
    const std::string map = ground() + entity("func_door angle=-1 targetname=a target=b", leaf()) +
                            entity("func_door angle=-1 targetname=b target=a", leaf(1)) +
                            entity("trigger_multiple target=b", pad(0)) +
                            entity("trigger_multiple target=a spawnflags=1", pad(1));
    play(map, [](ByHand& game) {
        BOOST_TEST(game.touch(on(1)).gates("func_door a") == shut());
        game.touch(on(0));
        BOOST_TEST(game.gates("func_door a") + game.gates("func_door b") == risen() + risen());
        for (const Switch& one : game.mechanics().switches) BOOST_TEST((one.lasts == 4.2f && !one.touch.all().empty()));
    });
}

BOOST_AUTO_TEST_CASE(teleporters_and_pushes_move_the_player) {
    const std::string map =
        ground() + door("d") + entity("info_teleport_destination targetname=d origin=50,60,70 angle=90") +
        entity("info_teleport_destination targetname=e origin=50,60,70 angle=90") +
        entity("trigger_teleport target=e", pad(0)) + entity("trigger_teleport target=e targetname=t", pad(1)) +
        entity("trigger_once target=t", pad(2)) + entity("trigger_push angle=-1", pad(3)) +
        entity("trigger_push angle=180 speed=50 spawnflags=1", pad(4)) + entity("trigger_teleport target=d", pad(5));
    play(map, [](ByHand& game) {
        const std::string arrival = "(50 60 73)(0 300 0)";
        BOOST_TEST(game.transport(on(0)) + game.transport(on(1)) == arrival + "none");
        BOOST_TEST(game.touch(on(2)).wait(0.19).transport(on(1)) == arrival);
        BOOST_TEST(game.wait(0.02).transport(on(1)) == "none");
        game.touch(on(4));
        BOOST_TEST(game.transport(on(3)) + game.transport(on(4)) == "(0 0 2000)(-500 0 0)");
        BOOST_TEST(game.wait(1).transport(on(4)) == "none");
        BOOST_TEST(game.touch(on(5)).gates("func_door d") == risen());
    });
}

BOOST_AUTO_TEST_CASE(only_lava_and_great_damage_kill) {
    const std::string liquids = block({0, 0, 0}, {64, 64, 32}, "*LAVA1") + block({100, 0, 0}, {164, 64, 32}, "*slime") +
                                block({200, 0, 0}, {264, 64, 32}, "*04water");
    const std::string map = ground(liquids) + entity("trigger_hurt", pad(0)) + entity("trigger_hurt dmg=449", pad(1)) +
                            entity("trigger_hurt dmg=450", pad(2)) + entity("trigger_changelevel targetname=x", pad(3));
    play(map, [](ByHand& game) {
        BOOST_TEST(game.ending({9, 9, 30.5f}) + game.ending({9, 9, 31.5f}) + game.ending({109, 9, 9}) ==
                   "deathnonenone");
        const Zones& water = game.mechanics().water;
        BOOST_TEST((!game.holds(water, {9, 9, 9}) && game.holds(water, {109, 9, 9}) && game.holds(water, {209, 9, 9})));
        const Zones& hazards = game.mechanics().hazards;
        BOOST_TEST(
            (game.holds(hazards, {109, 9, 9}) && !game.holds(hazards, {209, 9, 9}) && game.holds(hazards, on(0))));
        BOOST_TEST(game.ending(on(0)) + game.ending(on(1)) + game.ending(on(2)) + game.ending(on(3)) ==
                   "nonenonedeathgoal");
        BOOST_TEST(game.notices() == "the rules simplify this: trigger_hurt may kill, but is taken as harmless\n");
    });
}

BOOST_AUTO_TEST_CASE(items_drop_and_ride) {
    const std::string lid = block({180, 280, 132}, {220, 320, 400}, "clip");
    const std::string map = ground(lid) + door("a") + entity("item_health origin=0,-300,40 target=a") +
                            entity("item_armor1 origin=100,-300,40 target=a") +
                            entity("item_sigil origin=0,300,275 target=a") +
                            entity("func_door angle=-2 wait=-1 targetname=a", block({168, 268, 0}, {232, 332, 100})) +
                            entity("item_key2 origin=200,300,124") + entity("item_shells origin=0,0,9999");
    play(map, [](ByHand& game) {
        BOOST_TEST(game.zones("item_health") == "touch(-16 -316 -1)(48 -252 57)");
        BOOST_TEST(game.zones("item_armor1") == "touch(68 -332 -1)(132 -268 57)");
        BOOST_TEST(game.notices() ==
                   "the game removes this item: item_sigil is in a wall, or over 256 above the floor\n");
        // The key starts with its top in the lid, and comes out of it as the door sinks.
        BOOST_TEST(game.zones("item_key2") == "touch(168 268 99)(232 332 157)touch(168 268 7)(232 332 65)");
        BOOST_TEST(!game.touch({200, 300, 30}).has("gold key"));
        BOOST_TEST(!game.touch({9, -290, 9}).touch({200, 300, 130}).has("gold key"));
        BOOST_TEST(game.touch({200, 300, 30}).has("gold key"));
    });
}

BOOST_AUTO_TEST_CASE(a_monster_is_shot_where_it_stands_or_arrives) {
    const std::string map =
        ground() + door("a") + door("b", 1) + door("c", 2) + entity("monster_army origin=0,300,90 target=a") +
        entity("monster_wizard origin=100,300,200 target=a") + entity("monster_dog origin=200,300,24") +
        entity("monster_ogre origin=140,-500,24 target=b") + entity("trigger_teleport targetname=t target=d", pad(1)) +
        entity("info_teleport_destination targetname=d origin=500,500,100") + entity("trigger_once target=t", pad(0)) +
        entity("monster_zombie origin=300,300,24 target=c") + entity("weapon_grenadelauncher origin=-300,0,0");
    play(map, [](ByHand& game) {
        BOOST_TEST(game.zones("monster_army") == "shot(-16 284 0)(16 316 56)");
        BOOST_TEST(game.zones("monster_wizard") + game.zones("monster_dog") == "shot(84 284 177)(116 316 233)");
        BOOST_TEST(game.shoot({0, 300, 9}).gates("func_door a") == risen());
        BOOST_TEST(game.shoot({500, 500, 9}).gates("func_door b") == shut());
        BOOST_TEST(game.touch(on(0)).wait(9).shoot({140, -500, 9}).gates("func_door b") == shut());
        BOOST_TEST(game.shoot({500, 500, 9}).gates("func_door b") == risen());
        BOOST_TEST(game.shoot({300, 300, 9}).gates("func_door c") == shut());
        BOOST_TEST(game.touch({-300, 0, 9}).shoot({300, 300, 9}).gates("func_door c") == risen());
    });
}

BOOST_AUTO_TEST_CASE(the_boss_dies_of_lightning) {
    const std::string map = ground() + door("out") + entity("monster_boss targetname=boss target=out origin=0,500,0") +
                            entity("func_door targetname=e wait=20 target=lightning", leaf(1)) +
                            entity("func_door targetname=e wait=20 target=lightning", leaf(2)) +
                            entity("event_lightning targetname=zap") + entity("trigger_once target=boss", pad(0)) +
                            entity("trigger_multiple target=e", pad(1)) + entity("trigger_multiple target=zap", pad(2));
    for (const int skill : {0, 1}) {
        play(map,
             [&](ByHand& game) {
                 game.touch(on(1)).touch(on(2)).wait(30).touch(on(0)).touch(on(2)).shoot({0, 500, 9});
                 for (int shock = 0; shock < (skill == 0 ? 1 : 3); ++shock) {
                     BOOST_TEST(game.gates("func_door out") == shut());
                     game.touch(on(1)).touch(on(2));
                 }
                 BOOST_TEST(game.gates("func_door out") + game.notices() == risen());
             },
             {.skill = skill});
    }
}

BOOST_AUTO_TEST_CASE(teleporting_into_the_last_monster_is_a_goal) {
    for (const std::string y : {"0", "200"}) {
        const std::string map = ground() + entity("monster_oldone origin=0,0,24") +
                                entity("misc_teleporttrain targetname=ball target=p") +
                                entity("path_corner targetname=p target=q origin=-500," + y + ",99") +
                                entity("path_corner targetname=q target=p origin=500," + y + ",99") +
                                entity("trigger_teleport target=ball", pad(0));
        play(map, [&](ByHand& game) { BOOST_TEST(game.ending(on(0)) == (y == "0" ? "goal" : "none")); });
    }
}

BOOST_AUTO_TEST_CASE(the_unknown_gets_a_notice_if_anything_depends_on_it) {
    const std::string map = ground() + door("a") + entity("light targetname=lamp target=a") + entity("misc_model") +
                            entity("trigger_timer target=lamp") + entity("target_delay targetname=d target=a") +
                            entity("func_breakable targetname=crate", leaf(1)) +
                            entity("monster_gug origin=0,300,24 target=a") + entity("trigger_ladder", pad(0)) +
                            entity("trigger_once target=b", pad(1)) + entity("trigger_once target=hard", pad(2)) +
                            entity("monster_dog targetname=hard spawnflags=512");
    play(map, [](ByHand& game) {
        BOOST_TEST(game.notices() ==
                   "the rules do not know this class: target_delay d, which does nothing\n"
                   "the rules do not know this class: func_breakable crate, which stays solid\n"
                   "the rules do not know this class: monster_gug, which is shot like any monster\n"
                   "the rules do not know this class: trigger_ladder, which does nothing\n"
                   "nothing has this name: b, the target of trigger_once\n");
        BOOST_TEST(game.rules().notices()[0].cause.line() == 42U);
        BOOST_TEST(game.fixed().has(object_id("crate")));
    });
}

BOOST_AUTO_TEST_CASE(what_cannot_be_followed_ends_quickly) {
    BOOST_TEST(error_of(entity("worldspawn", leaf())).detail() == "add an info_player_start");
    BOOST_TEST((error_of(ground(), {.skill = 4}).code() == ErrorCode::bad_option));
    const LevelStorage keep = level_of(keep_mesh());
    BOOST_TEST(quake_rules(keep).error().detail().contains(".map"));
    const auto relays = [](int count, int copies) {
        std::string map = ground() + entity("trigger_once target=0", pad(0)) + door(std::to_string(count));
        for (int i = 0; i < count * copies; ++i)
            map += entity("trigger_relay targetname=" + std::to_string(i / copies) +
                          " target=" + std::to_string(i / copies + 1));
        return map;
    };
    play(relays(100, 1), [](ByHand& game) { BOOST_TEST(game.touch(on(0)).gates("func_door 100") == risen()); });
    BOOST_TEST((error_of(relays(200, 1)).code() == ErrorCode::nested_too_deeply));
    BOOST_TEST((error_of(relays(60, 2)).code() == ErrorCode::too_many_firings));
    play(relays(1, 1) + entity("trigger_relay targetname=1 target=0 delay=1"), [](ByHand& game) {
        BOOST_TEST(game.touch(on(0)).wait(99).gates("func_door 1") == risen());
        BOOST_TEST(game.notices() == "the rules simplify this: trigger_relay 0 fires itself; one round counts\n");
    });
}

BOOST_AUTO_TEST_CASE(any_wiring_gives_data_that_a_search_can_take) {
    const std::vector<std::string> classes{
        "func_door",     "func_door",       "func_door_secret", "func_button",  "func_plat",
        "func_train",    "func_wall",       "path_corner",      "trigger_once", "trigger_multiple",
        "trigger_relay", "trigger_counter", "trigger_teleport", "trigger_push", "trigger_hurt",
        "item_key1",     "monster_zombie",  "monster_army",     "monster_boss", "event_lightning",
        "mod_thing"};
    const std::vector<std::string> values{"-1",   "0",     "1",     "2",   "4", "16", "33",
                                          "1e38", "-1e38", "1e-40", "nan", "x", ""};
    Random random(1);
    const auto pick = [&](const std::vector<std::string>& all) { return all[random.below(all.size())]; };
    for (int draw = 0; draw < cases(60); ++draw) {
        std::string map = ground();
        for (int i = 0; i < 12; ++i) {
            std::string words = pick(classes);
            for (const char* key : {" targetname=", " target=", " killtarget="}) {
                if (random.below(key[1] == 'k' ? 9 : 4) < (key[1] == 'k' ? 1U : 3U))
                    words += key + pick({"a", "b", "c", "d", "e"});
            }
            for (const char* key : {" wait=", " delay=", " speed=", " lip=", " angle=", " spawnflags=", " health=",
                                    " count=", " height=", " origin="}) {
                if (random.one_in(5)) words += key + pick(values);
            }
            map += entity(words, !random.one_in(3) ? pad(i % 8) : "");
        }
        BOOST_TEST_CONTEXT(map) {
            ByHand game(parse_map(map).value(), [](Level level) { return quake_rules(level); });
            for (int i = 0; i < 16; ++i) game.touch(on(i % 8)).shoot(on(i % 8)).wait(1);
            std::map<std::string_view, bool> is_timed;
            for (const Switch& one : game.mechanics().switches) {
                BOOST_TEST((one.delay >= 0 && math::is_finite(one.delay) && one.lasts > 0));
                for (const std::string_view fact : one.gives.all()) {
                    const bool has_limit = math::is_finite(one.lasts);
                    BOOST_TEST(is_timed.emplace(fact, has_limit).first->second == has_limit);
                    BOOST_TEST(!(fact.contains("must react") && game.has(fact)));
                }
            }
            for (const Switch& one : game.mechanics().switches) {
                for (const Facts* facts : {&one.unless, &one.uses}) {
                    for (const std::string_view fact : facts->all()) BOOST_TEST(!is_timed[fact]);
                }
                for (const Zone& zone : one.touch.all()) BOOST_TEST(zone.is_valid());
            }
            for (const Gate& gate : game.mechanics().gates) {
                BOOST_TEST(!gate.fact.empty());
                for (const Stop& stop : gate.path.all())
                    BOOST_TEST((is_finite(stop.placement.translation) && math::is_finite(stop.seconds)));
            }
            for (const Platform& platform : game.mechanics().platforms) BOOST_TEST(platform.stops.all().size() >= 2U);
        }
    }
}

BOOST_AUTO_TEST_CASE(real_maps_keep_their_keys_and_get_no_notice) {
    // The number of each map's keys and exits, as its entities are listed.
    for (const auto& [number, keys, exits] :
         {std::tuple{'1', 1, 1}, {'3', 1, 1}, {'4', 1, 1}, {'5', 2, 2}, {'6', 3, 1}, {'7', 0, 1}, {'8', 2, 1}}) {
        const std::filesystem::path path = shared_file(std::string("levels/librequake/lq_e0m") + number + ".map");
        if (!is_present(path)) continue;
        const ByHand game(read_mesh(path, {.scale = 0.03125f}).value(), [](Level level) { return quake_rules(level); });
        std::map<std::uint32_t, int> lines;
        for (const Switch& one : game.mechanics().switches) {
            if (one.name.starts_with("item_key")) ++lines[one.line];
        }
        BOOST_TEST(std::ssize(lines) == keys, path);
        BOOST_TEST(std::ssize(game.mechanics().goals.all()) == exits, path);
        BOOST_TEST(game.notices() == "", path);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
