// From an editor's file, through a set of rules, to the verdicts.

#include <play/puzzle.hpp>
#include <support/blender.hpp>
#include <support/testing.hpp>

#include <kiln/play/rules/property_rules.hpp>
#include <kiln/play/rules/quake_rules.hpp>

namespace kiln::test {
namespace {

/// Whether it can be finished, and whether it always is.
std::string verdicts(const std::expected<GameRules, Error>& rules) {
    BOOST_REQUIRE(rules.has_value());
    World world;
    for (const Body& body : rules->scene()) world.add(body);
    const Explored map = explored_playing(world, rules->character(), rules->starts(), rules->mechanics());
    if (!map) return std::string(map.error().message()).append(": ").append(map.error().detail());
    return word_for(can_finish(*map)) + ", " + word_for(always_finishes(*map));
}

/// A corridor along X, with a start at 2, a door at 6 and a goal at 9. Up to 3, its floor is `ledge` higher.
std::string verdicts_of_corridor(float ledge, float key_at, const std::string& door, const std::string& key) {
    BlenderFile file;
    file.cube("Floor", {-1, -2, -1}, {11, 2, 0})
        .cube("Ledge", {0, -1, -1}, {3, 1, ledge})
        .cube("West", {-1, -2, 0}, {0, 2, 6})
        .cube("East", {10, -2, 0}, {11, 2, 6})
        .cube("South", {0, -2, 0}, {10, -1, 6})
        .cube("North", {0, 1, 0}, {10, 2, 6})
        .cube("Door", {6, -1, 0}, {6.2f, 1, 6}, door)
        .empty("Start", {2, 0, ledge}, R"("start":true,"jump_height":1)")
        .empty("Key", {key_at, 0, key_at < 3 ? ledge + 1 : 1}, key)
        .empty("Exit", {9.5f, 0, 1}, R"("goal":true)", {0.5f, 1, 1});
    return verdicts(property_rules(level_of(file.mesh())));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(rules_verdicts)

BOOST_AUTO_TEST_CASE(each_small_map_gets_the_verdict_in_its_name) {
    for (const auto& [name, expected] : {std::pair{"key-before-door.pass", "yes, yes"},
                                         {"key-behind-door.fail", "no, no"},
                                         {"lift-with-trigger.pass", "yes, yes"},
                                         {"pool.pass", "yes, yes"},
                                         {"soft-lock-drop-before-key.fail", "yes, no"},
                                         {"tall-exit.pass", "yes, yes"}}) {
        const std::filesystem::path path = shared_file(std::string("cases/maps/") + name + ".map");
        if (!is_present(path)) continue;
        for (const float scale : {1.0f, 0.0254f})
            BOOST_TEST(verdicts(quake_rules(level_of(read_mesh(path, {.scale = scale}).value()))) == expected,
                       name << " at " << scale);
    }
}

BOOST_AUTO_TEST_CASE(a_key_must_lie_before_its_door_and_not_above_a_drop) {
    const std::string lock = R"("uses":"key")", key = R"("gives":"key")";
    BOOST_TEST(verdicts_of_corridor(0.5f, 0.5f, lock, key) == "yes, yes");
    BOOST_TEST(verdicts_of_corridor(0.5f, 7.5f, lock, key) == "no, no");
    BOOST_TEST(verdicts_of_corridor(2.5f, 0.5f, lock, key) == "yes, no");
    BOOST_TEST(verdicts_of_corridor(2.5f, 4.5f, lock, key) == "yes, yes");
}

BOOST_AUTO_TEST_CASE(a_door_may_shut_for_good_or_on_a_timer) {
    BOOST_TEST(verdicts_of_corridor(0.5f, 0.5f, R"("unless":"alarm")", R"("gives":"alarm")") == "yes, no");
    // The door is about a second's run from the button.
    BOOST_TEST(verdicts_of_corridor(0.5f, 0.5f, R"("needs":"open")", R"("gives":"open","lasts":5)") == "yes, yes");
    // Either failure keeps to the rule that a guard never passes a broken level.
    const std::string too_short =
        verdicts_of_corridor(0.5f, 0.5f, R"("needs":"open")", R"("gives":"open","lasts":0.2)");
    BOOST_TEST(are_failures(too_short), too_short);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
