#include <checks.hpp>

#include <kiln/formats/map.hpp>
#include <kiln/level/bake.hpp>
#include <kiln/play/rules/property_rules.hpp>
#include <kiln/play/rules/quake_rules.hpp>

namespace kiln::test {

// One map for both sets of rules: a floor, a start, a key, and a door that is 8 by 8 by 64.
constexpr Level locked = bake([] {
    return parse_map(R"({ "classname" "worldspawn" {
(0 0 0) (0 1 0) (0 0 1) a 0 0 0 1 1
(99 0 0) (99 0 1) (99 1 0) a 0 0 0 1 1
(0 0 0) (0 0 1) (1 0 0) a 0 0 0 1 1
(0 8 0) (1 8 0) (0 8 1) a 0 0 0 1 1
(0 0 -8) (1 0 -8) (0 1 -8) a 0 0 0 1 1
(0 0 0) (0 1 0) (1 0 0) a 0 0 0 1 1
} }
{ "classname" "info_player_start" "origin" "90 0 24" "start" "1" "radius" "8" }
{ "classname" "item_key2" "origin" "50 0 99" "gives" "gold key" "target" "nobody" }
{ "classname" "func_door" "angle" "-1" "spawnflags" "8" "uses" "gold key" {
(0 0 0) (0 1 0) (0 0 1) b 0 0 0 1 1
(8 0 0) (8 0 1) (8 1 0) b 0 0 0 1 1
(0 0 0) (0 0 1) (1 0 0) b 0 0 0 1 1
(0 8 0) (1 8 0) (0 8 1) b 0 0 0 1 1
(0 0 0) (1 0 0) (0 1 0) b 0 0 0 1 1
(0 0 64) (0 1 64) (1 0 64) b 0 0 0 1 1
} })",
                     {.scale = 0.5f});
});

constexpr bool has_key_and_door(const GameRules& rules) {
    const Mechanics& mechanics = rules.mechanics();
    const Gate& door = mechanics.gates[0];
    return std::get<Level>(rules.scene()[0].shape).triangle_count() == 12 && door.name == "func_door" &&
           door.line == 11 && std::get<Level>(door.body.shape).has(material_id("b")) &&
           mechanics.switches[0].gives.all()[0] == "gold key" && mechanics.switches[1].uses.all()[0] == "gold key" &&
           mechanics.switches[1].gives.all()[0] == door.fact;
}

static_assert(
    [] {
        const GameRules rules = *quake_rules(locked, {.skill = 2});
        return has_key_and_door(rules) && rules.character().radius == 8 &&
               rules.starts().all()[0].position == Vector3{45, 0.5f, 0} &&
               rules.mechanics().gates[0].path.all()[0].placement.translation == Vector3{0, 28, 0} &&
               close(rules.mechanics().switches[0].touch.all()[0].bounds().min, {9, -0.5f, -16}, 0.01f) &&
               rules.notices()[0].cause == Error(ErrorCode::unknown_name, 10, "nobody, the target of item_key2");
    }(),
    "Quake's rules drop a key to the floor, and move a door by its size less 8, at the level's scale");

static_assert(
    [] {
        GameRules first = *property_rules(locked), second = *property_rules(locked, {.speed = 9});
        first = std::move(second);
        return has_key_and_door(first) && first.character().radius == 4 && first.character().speed == 9;
    }(),
    "a start's properties override the character, and rules that are moved keep their names and levels");

static_assert(property_rules(Level()).error().code() == ErrorCode::no_start, "a level needs a start");
static_assert(quake_rules(Level()).error().code() == ErrorCode::bad_option, "Quake's rules need a map");

}  // namespace kiln::test
