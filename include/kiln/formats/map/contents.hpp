#pragma once

#include <kiln/formats/encoding.hpp>
#include <kiln/formats/map/game.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// What a brush is made of, as the compilers of each game decide it.

namespace kiln::detail {

/// A brush is of the last of these that any of its faces is, so the order of its faces does not count.
enum class BrushKind : std::uint8_t {
    skip,     ///< It stops no player, but is also put on the hidden faces of other brushes.
    trigger,  ///< The editor's texture for volumes. It is solid to the compilers, and the entity's class decides.
    solid,
    sky,
    passable,
    liquid,
    clip,
    hint,
    origin,
};

/// A texture's name without its quotes and escapes.
constexpr Chars texture_name(std::string_view written) {
    if (!written.starts_with('"')) return as_utf8(written);
    Chars name;
    for (std::size_t i = 1; i < written.size(); ++i) {
        if (written[i] == '\\' && i + 1 < written.size() && (written[i + 1] == '"' || written[i + 1] == '\\')) ++i;
        name.push_back(written[i]);
    }
    return as_utf8(view_of(name));
}

/// Half-Life's compilers look only at how a name starts.
constexpr BrushKind kind_in_half_life(std::string_view name) noexcept {
    if (starts_with_word(name, "origin")) return BrushKind::origin;
    if (starts_with_word(name, "hint") || starts_with_word(name, "splitface")) return BrushKind::hint;
    if (starts_with_word(name, "skip")) return BrushKind::skip;
    if (starts_with_word(name, "contentwater")) return BrushKind::liquid;
    for (const std::string_view word : {"@", "translucent", "contentempty", "boundingbox", "noclip"}) {
        if (starts_with_word(name, word)) return BrushKind::passable;
    }
    return BrushKind::solid;
}

/// Quake 2 and 3 keep a texture's contents in other files. These are the ones that come with the games and editors.
constexpr BrushKind kind_in_folder(const MapTexture& texture, MapGame game) noexcept {
    const auto [folder, name] = texture;
    const std::string_view last = folder.substr(folder.size() - lesser<std::size_t>(folder.size(), 9));
    if (is_word(name, "playerclip")) return BrushKind::clip;
    if (is_word(last, "liquids/") || is_word(last, "/liquids/")) return BrushKind::liquid;
    // func_godot gives every brush a convex shape, whatever is on its faces.
    if (is_word(name, "skip")) return game == MapGame::other ? BrushKind::solid : BrushKind::skip;
    if (is_word(name, "clip_mon")) return BrushKind::skip;
    if (last.size() < 7 || !is_word(last.substr(last.size() - 7), "common/")) return BrushKind::solid;
    const Name lowered = in_lower_case(name);
    if (matches("watercaulk|slimecaulk|lavacaulk", lowered.view())) return BrushKind::liquid;
    if (matches("hintlocal|subtlehint", lowered.view())) return BrushKind::hint;
    constexpr std::string_view unseen =
        "nodraw|nodrawnonsolid|areaportal|antiportal|clusterportal|donotenter|nodrop|botclip|monsterclip|clipmonster|"
        "lightgrid";
    return matches(unseen, lowered.view()) ? BrushKind::skip : BrushKind::solid;
}

constexpr BrushKind kind_of_texture(const MapTexture& texture, MapGame game) noexcept {
    const std::string_view name = texture.base;
    if (is_word(name, "origin")) return BrushKind::origin;
    if (is_word(name, "hint")) return BrushKind::hint;
    if (is_word(name, "hintskip")) return BrushKind::skip;
    if (is_word(name, "clip")) return BrushKind::clip;
    if (is_word(name, "trigger") || is_word(name, "aaatrigger")) return BrushKind::trigger;
    if (!texture.folder.empty()) return kind_in_folder(texture, game);
    if (starts_with_word(name, "sky")) return BrushKind::sky;
    if (name.starts_with('*') || name.starts_with('!')) return BrushKind::liquid;
    return game == MapGame::half_life ? kind_in_half_life(name) : BrushKind::solid;
}

/// What Quake 2's flags make of a face, or else `of_texture`.
constexpr BrushKind kind_of_flags(const MapFace& face, BrushKind of_texture) noexcept {
    constexpr std::uint32_t hint_surface = 0x100;
    constexpr std::uint32_t skip_surface = 0x200;
    constexpr std::uint32_t solid_or_window = 0x3;
    constexpr std::uint32_t lava_slime_or_water = 0x38;
    constexpr std::uint32_t player_clip = 0x10000;
    constexpr std::uint32_t origin = 0x1000000;
    constexpr std::uint32_t aux_mist_portal_or_monster_clip = 0x28044;
    if ((face.surface & hint_surface) != 0) return BrushKind::hint;
    if ((face.surface & skip_surface) != 0) return BrushKind::skip;
    if ((face.contents & origin) != 0) return BrushKind::origin;
    if ((face.contents & solid_or_window) != 0) return of_texture == BrushKind::trigger ? of_texture : BrushKind::solid;
    if ((face.contents & player_clip) != 0) return BrushKind::clip;
    if ((face.contents & (lava_slime_or_water | aux_mist_portal_or_monster_clip)) != 0) return BrushKind::passable;
    return of_texture;
}

struct BrushContents {
    BrushKind kind = BrushKind::skip;
    /// That of the face that decided.
    std::string_view texture{};
};

/// For each of the file's brushes and patches.
constexpr std::vector<BrushContents> contents_of(const MapFile& file, MapGame game) {
    std::vector<BrushKind> kinds;
    kinds.reserve(file.textures.size());
    for (const MapTexture& texture : file.textures) kinds.push_back(kind_of_texture(texture, game));
    const BrushKind* const of_texture = kinds.data();
    std::vector<BrushContents> all;
    all.reserve(file.brushes.size());
    for (const MapBrush& brush : file.brushes) {
        BrushContents found;
        bool has_wall = false;
        const MapFace* const first = file.faces.data() + brush.faces.first;
        for (const MapFace *face = first, *const end = first + brush.faces.count; face != end; ++face) {
            BrushKind kind = of_texture[face->texture_number];
            if (file.has_flags) kind = kind_of_flags(*face, kind);
            has_wall = has_wall || kind == BrushKind::solid;
            if (face == first || kind > found.kind) found = {kind, face->texture};
        }
        // There a wall may have sky on some of its faces.
        if (game == MapGame::half_life && found.kind == BrushKind::sky && has_wall) found.kind = BrushKind::solid;
        all.push_back(found);
    }
    return all;
}

}  // namespace kiln::detail
