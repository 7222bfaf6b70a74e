#pragma once

#include <kiln/formats/pattern.hpp>
#include <kiln/shapes/bounding_box.hpp>

#include <cstdint>
#include <string_view>

// Quake's classes of entity, and their sizes. Lengths are in the map's units, with Z up.

namespace kiln::detail::quake {

enum class Kind : std::uint8_t {
    unknown,
    inert,   ///< It neither stops the player nor fires anything.
    world,   ///< The map's compiler merges it into the world, whatever its keys are.
    corner,  ///< Its target is only a place, to go to or to shine at.
    wall,
    door,
    secret_door,
    button,
    plat,
    train,
    trigger,
    relay,
    counter,
    teleporter,
    push,
    hurt,
    exit,
    item,
    monster,
    boss,
    lightning,
};

inline constexpr std::string_view large_monsters =
    "monster_dog|monster_ogre*|monster_demon1|monster_shambler|monster_shalrath";
inline constexpr std::string_view small_monsters =
    "monster_army|monster_enforcer|monster_knight|monster_hell_knight|monster_zombie|monster_tarbaby";
inline constexpr std::string_view floating_monsters = "monster_wizard|monster_fish";
inline constexpr std::string_view tall_items = "item_key1|item_key2|item_sigil|item_artifact_*";
inline constexpr std::string_view cornered_items =
    "item_health|item_shells|item_spikes|item_rockets|item_cells|item_weapon";
inline constexpr std::string_view standing_items = "item_armor*|weapon_*";

constexpr Kind kind_of(std::string_view classname) noexcept {
    struct Row {
        std::string_view pattern;
        Kind kind;
    };
    constexpr Row rows[] = {
        {"worldspawn|func_group|func_detail*", Kind::world},
        {"path_corner|light*", Kind::corner},
        {"func_wall|func_episodegate|func_bossgate", Kind::wall},
        {"func_door", Kind::door},
        {"func_door_secret", Kind::secret_door},
        {"func_button", Kind::button},
        {"func_plat", Kind::plat},
        {"func_train", Kind::train},
        {"trigger_multiple|trigger_once|trigger_secret|trigger_onlyregistered", Kind::trigger},
        {"trigger_relay", Kind::relay},
        {"trigger_counter", Kind::counter},
        {"trigger_teleport", Kind::teleporter},
        {"trigger_push", Kind::push},
        {"trigger_hurt", Kind::hurt},
        {"trigger_changelevel", Kind::exit},
        {tall_items, Kind::item},
        {cornered_items, Kind::item},
        {standing_items, Kind::item},
        {"monster_boss", Kind::boss},
        {"event_lightning", Kind::lightning},
        {"misc_teleporttrain", Kind::corner},
        {"monster_oldone|func_illusionary|trigger_monsterjump|trigger_setskill", Kind::inert},
        {"monster_*", Kind::monster},
    };
    for (const Row& row : rows) {
        if (matches(row.pattern, classname)) return row.kind;
    }
    return Kind::unknown;
}

/// About its origin.
inline constexpr BoundingBox player_box{{-16, -16, -24}, {16, 16, 32}};

/// The box of an item or a monster, about its origin.
constexpr BoundingBox box_of(std::string_view classname) noexcept {
    if (matches(cornered_items, classname)) return {{0, 0, 0}, {32, 32, 56}};
    if (matches(standing_items, classname)) return {{-16, -16, 0}, {16, 16, 56}};
    if (matches(large_monsters, classname)) return {{-32, -32, -24}, {32, 32, 64}};
    if (classname == "monster_oldone") return {{-160, -128, -24}, {160, 128, 256}};
    return player_box;
}

constexpr BoundingBox moved(const BoundingBox& box, Vector3 offset) noexcept {
    return {box.min + offset, box.max + offset};
}

constexpr BoundingBox widened(const BoundingBox& box, Vector3 margin) noexcept {
    return {box.min - margin, box.max + margin};
}

}  // namespace kiln::detail::quake
