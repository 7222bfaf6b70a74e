#pragma once

#include <kiln/formats/map/contents.hpp>

#include <cstdint>
#include <string_view>

// What each game's classes of entity do with their brushes.

namespace kiln::detail {

enum class EntityKind : std::uint8_t {
    world,     ///< The compilers merge them into the world.
    model,     ///< They are a solid of their own.
    unknown,   ///< The same, unless they have the editor's texture for volumes.
    water,     ///< They are a liquid, unless their flags say that they are solid.
    trigger,   ///< They are a volume that the game tests.
    illusion,  ///< They are only drawn, or are for the compiler.
};

/// The whole number that a key holds, or zero.
constexpr std::int64_t whole_value(const MapFile<>& file, const MapEntity& entity, std::string_view key) noexcept {
    float number = 0;
    const bool fits = read_numbers(file.value(entity, key), &number, 1) && magnitude(number) <= limits::coordinate;
    return fits ? static_cast<std::int64_t>(number) : 0;
}

/// Half-Life lets a designer make most movers passable.
constexpr bool is_set_passable(const MapFile<>& file, const MapEntity& entity, std::string_view name) noexcept {
    const std::int64_t flags = whole_value(file, entity, "spawnflags");
    if (whole_value(file, entity, "zhlt_noclip") != 0) return true;
    if (name == "func_rotating") return (flags & 64) != 0;
    if (name == "func_conveyor") return (flags & 2) != 0;
    if (name == "func_rot_button") return (flags & 1) != 0;
    if (name == "momentary_rot_button") return (flags & 1) == 0;
    return (flags & 8) != 0 &&
           matches("func_door|func_door_rotating|func_water|func_train|func_tracktrain|func_pendulum", name);
}

constexpr EntityKind kind_of_entity(const MapFile<>& file, const MapEntity& entity, MapGame game) noexcept {
    const Name lowered = in_lower_case(file.value(entity, "classname"));
    const std::string_view name = lowered.view();
    if (name == "worldspawn") return EntityKind::world;
    if (name.starts_with("trigger_")) return EntityKind::trigger;
    if (game == MapGame::half_life) {
        // A door's skin is the contents that fill it.
        if (matches("func_water|func_door", name) && whole_value(file, entity, "skin") != 0) return EntityKind::trigger;
        if (is_set_passable(file, entity, name)) return EntityKind::illusion;
    }
    if (name == "func_group") return EntityKind::world;
    if (matches("func_*illusionary*", name)) return EntityKind::illusion;
    if (name.starts_with("func_detail")) return EntityKind::world;
    if (entity.brushes.count == 0) return EntityKind::model;
    constexpr std::string_view solids =
        "func_door*|func_wall*|func_button|func_plat*|func_train|func_static|func_breakable|func_pushable|func_rot*|"
        "func_bobbing|func_pendulum|func_track*|func_conveyor|func_explosive|func_object|func_*gate|momentary_*|"
        "func_geo";
    if (matches(solids, name)) return EntityKind::model;
    if (name == "func_water") {
        // Half-Life, without a skin, and Quake 2 leave it to its brushes.
        if (game == MapGame::half_life) return EntityKind::model;
        return EntityKind::water;
    }
    if (matches("func_areaportal|func_viscluster|func_monsterclip|info_hullshape|_decal", name))
        return EntityKind::illusion;
    constexpr std::string_view volumes =
        "func_ladder|func_friction|func_killbox|func_*controls|func_mortar_field|func_buyzone|func_bomb_target|"
        "func_hostage_rescue|func_escapezone|func_vip_safetyzone|env_bubbles|game_zone_player";
    if (!matches(volumes, name)) return EntityKind::unknown;
    // Another game may mean something else by the name, and so gets a notice.
    return game == MapGame::half_life ? EntityKind::trigger : EntityKind::illusion;
}

constexpr bool stops_players(const BrushContents& contents, EntityKind entity, MapGame game) noexcept {
    if (entity == EntityKind::trigger || entity == EntityKind::illusion) return false;
    if (entity == EntityKind::water && !contents.is_flagged) return false;
    const BrushKind brush = contents.kind;
    if (brush == BrushKind::trigger) return entity != EntityKind::unknown;
    // Quake's models have no contents but solid.
    if (brush == BrushKind::liquid) return entity != EntityKind::world && is_quake(game);
    return brush == BrushKind::solid || brush == BrushKind::clip || brush == BrushKind::sky;
}

/// Whether a player swims in a brush that does not stop it.
constexpr bool is_liquid(BrushKind brush, EntityKind entity, std::string_view classname) noexcept {
    if (entity == EntityKind::water) return brush != BrushKind::origin;
    if (brush != BrushKind::liquid || entity == EntityKind::trigger) return false;
    // Detail is merged into the world, where a liquid keeps its contents. Any other illusion is only drawn.
    return entity != EntityKind::illusion || starts_with_word(classname, "func_detail");
}

}  // namespace kiln::detail
