#pragma once

#include <kiln/formats/encoding.hpp>
#include <kiln/formats/map/file.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// What stops a player, as the map compilers of Quake 1, 2 and 3 decide it.

namespace kiln::detail {

enum class BrushKind : std::uint8_t { solid, clip, sky, liquid, hint, origin, passable };

/// A texture's name without its quotes and escapes.
constexpr Chars texture_name(std::string_view written) {
    const bool is_quoted = written.starts_with('"');
    Chars name;
    for (std::size_t i = is_quoted ? 1 : 0; i < written.size(); ++i) {
        if (is_quoted && written[i] == '\\' && i + 1 < written.size() &&
            (written[i + 1] == '"' || written[i + 1] == '\\'))
            ++i;
        name.push_back(written[i]);
    }
    return as_utf8(view_of(name));
}

constexpr Name in_lower_case(std::string_view text) noexcept {
    Name name(text);
    for (std::size_t i = 0; i < name.size; ++i) name.chars[i] = lower_case(name.chars[i]);
    return name;
}

constexpr BrushKind kind_of_texture(std::string_view written) noexcept {
    const Name lowered = in_lower_case(written.substr(written.starts_with('"') ? 1 : 0));
    const std::string_view name = lowered.view();
    std::size_t start = name.size();
    while (start > 0 && name[start - 1] != '/') --start;
    const std::string_view base = name.substr(start);
    if (base == "origin") return BrushKind::origin;
    if (base == "hint" || base == "hintskip") return BrushKind::hint;
    if (base == "clip" || (start != 0 && base == "playerclip")) return BrushKind::clip;
    if (start == 0) {
        if (name.starts_with("sky")) return BrushKind::sky;
        return name.starts_with('*') || name.starts_with('!') ? BrushKind::liquid : BrushKind::solid;
    }
    const std::string_view folder = name.substr(0, start);
    if (folder.ends_with("liquids/")) return BrushKind::liquid;
    // In Quake, which has no folders, skip is solid.
    if (base == "skip") return BrushKind::passable;
    if (!folder.ends_with("common/")) return BrushKind::solid;
    if (matches("watercaulk|slimecaulk|lavacaulk", base)) return BrushKind::liquid;
    constexpr std::string_view passable =
        "nodraw|nodrawnonsolid|areaportal|antiportal|clusterportal|donotenter|nodrop|botclip|monsterclip|lightgrid";
    return matches(passable, base) ? BrushKind::passable : BrushKind::solid;
}

constexpr BrushKind kind_of_face(const MapFace& face) noexcept {
    constexpr std::uint32_t solid_or_window = 0x3;
    constexpr std::uint32_t lava_slime_or_water = 0x38;
    constexpr std::uint32_t player_clip = 0x10000;
    constexpr std::uint32_t origin = 0x1000000;
    constexpr std::uint32_t mist_portal_or_monster_clip = 0x28040;
    if ((face.contents & origin) != 0) return BrushKind::origin;
    if ((face.contents & solid_or_window) != 0) return BrushKind::solid;
    if ((face.contents & player_clip) != 0) return BrushKind::clip;
    if ((face.contents & (lava_slime_or_water | mist_portal_or_monster_clip)) != 0) return BrushKind::passable;
    return kind_of_texture(face.texture);
}

struct BrushContents {
    BrushKind kind = BrushKind::hint;
    /// That of the face that decided.
    std::string_view texture{};
};

/// The first face that is not a hint decides.
constexpr BrushContents contents_of(std::span<const MapFace> faces) noexcept {
    for (const MapFace& face : faces) {
        const BrushKind kind = kind_of_face(face);
        if (kind != BrushKind::hint) return {kind, face.texture};
    }
    return {BrushKind::hint, faces.empty() ? "" : faces.front().texture};
}

/// What an entity's class makes of its brushes.
enum class EntityKind : std::uint8_t {
    world,  ///< The compilers merge them into the world.
    model,  ///< They stay a solid of their own, even those of a liquid.
    trigger,
    illusion,
};

constexpr EntityKind kind_of_class(std::string_view classname) noexcept {
    const Name lowered = in_lower_case(classname);
    const std::string_view name = lowered.view();
    if (name.starts_with("trigger_")) return EntityKind::trigger;
    if (name == "worldspawn" || name == "func_group") return EntityKind::world;
    if (!name.starts_with("func_")) return EntityKind::model;
    if (matches("*illusionary*|func_areaportal|func_viscluster", name)) return EntityKind::illusion;
    return name.starts_with("func_detail") ? EntityKind::world : EntityKind::model;
}

constexpr bool stops_players(BrushKind brush, EntityKind entity) noexcept {
    if (entity == EntityKind::trigger || entity == EntityKind::illusion) return false;
    return brush == BrushKind::solid || brush == BrushKind::clip || brush == BrushKind::sky ||
           (brush == BrushKind::liquid && entity == EntityKind::model);
}

}  // namespace kiln::detail
