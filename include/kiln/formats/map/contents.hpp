#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/encoding.hpp>
#include <kiln/formats/map/game.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// What a brush is made of, as the compilers of each game decide it.

namespace kiln::detail {

/// Of faces that have the same weight, the one whose kind is last here decides for the brush.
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

/// Which of a brush's faces decide its kind: those whose weight is last here. So their order does not count.
enum class FaceWeight : std::uint8_t {
    slight,  ///< It decides only if every face is like it.
    usual,
    // The rest are for Half-Life's tool textures.
    contents,
    no_clip,
    every_hull,
    monster_hull,
    player_hull,
    not_built,
};

/// What a face says of its brush.
struct FaceClaim {
    BrushKind kind = BrushKind::solid;
    FaceWeight weight = FaceWeight::usual;

    [[nodiscard]] constexpr int rank() const noexcept { return static_cast<int>(weight) << 8 | static_cast<int>(kind); }
};

/// A texture's name without its quotes and escapes.
template <Lazy = {}>
constexpr Chars texture_name(std::string_view written) {
    if (!written.starts_with('"')) return as_utf8(written);
    Chars name;
    for (std::size_t i = 1; i < written.size(); ++i) {
        if (written[i] == '\\' && i + 1 < written.size() && (written[i + 1] == '"' || written[i + 1] == '\\')) ++i;
        name.push_back(written[i]);
    }
    return as_utf8(view_of(name));
}

/// As Vluzacn's compilers have it. They look only at how a name starts.
template <Lazy = {}>
constexpr FaceClaim claim_in_half_life(std::string_view name) noexcept {
    using enum BrushKind;
    struct Tool {
        std::string_view start;
        FaceClaim claim;
    };
    constexpr Tool tools[] = {
        {"origin", {origin, FaceWeight::not_built}},
        {"boundingbox", {passable, FaceWeight::not_built}},
        {"splitface", {hint, FaceWeight::not_built}},
        // A player stands in hull 1 and crouches in hull 3. Hull 2 is for large monsters.
        {"cliphull1", {clip, FaceWeight::player_hull}},
        {"cliphull3", {clip, FaceWeight::player_hull}},
        {"cliphull2", {passable, FaceWeight::monster_hull}},
        {"clip", {clip, FaceWeight::every_hull}},
        {"noclip", {passable, FaceWeight::no_clip}},
        {"nullnoclip", {passable, FaceWeight::no_clip}},
        {"skip", {passable, FaceWeight::contents}},
        {"contentempty", {passable, FaceWeight::contents}},
        {"contentwater", {liquid, FaceWeight::contents}},
        {"contentsolid", {solid, FaceWeight::contents}},
        {"contentsky", {sky, FaceWeight::contents}},
        {"hint", {hint}},
        {"!", {liquid}},
        // ericw-tools, which also compiles for Half-Life, keeps Quake's sign.
        {"*", {liquid}},
        {"@", {passable}},
        {"translucent", {passable}},
        {"sky", {sky, FaceWeight::slight}},
        {"env_sky", {sky, FaceWeight::slight}},
    };
    for (const Tool& tool : tools) {
        if (starts_with_word(name, tool.start)) return tool.claim;
    }
    return {};
}

/// Quake 2 and 3 keep a texture's contents in other files. These are the ones that come with the games and editors.
template <Lazy = {}>
constexpr BrushKind kind_in_folder(const MapTexture& texture) noexcept {
    const auto [folder, name] = texture;
    const std::string_view last = folder.substr(folder.size() - lesser<std::size_t>(folder.size(), 9));
    if (is_word(last, "liquids/") || is_word(last, "/liquids/")) return BrushKind::liquid;
    if (is_word(name, "skip") || is_word(name, "clip_mon")) return BrushKind::skip;
    if (last.size() < 7 || !is_word(last.substr(last.size() - 7), "common/")) return BrushKind::solid;
    const Name lowered = in_lower_case(name);
    if (matches("watercaulk|slimecaulk|lavacaulk", lowered.view())) return BrushKind::liquid;
    if (matches("hintlocal|subtlehint", lowered.view())) return BrushKind::hint;
    constexpr std::string_view unseen =
        "nodraw|nodrawnonsolid|areaportal|antiportal|clusterportal|donotenter|nodrop|botclip|monsterclip|clipmonster|"
        "lightgrid";
    return matches(unseen, lowered.view()) ? BrushKind::skip : BrushKind::solid;
}

template <Lazy = {}>
constexpr FaceClaim claim_of_texture(const MapTexture& texture, MapGame game) noexcept {
    const std::string_view name = texture.base;
    const bool is_in_folder = !texture.folder.empty();
    if (is_word(name, "trigger") || is_word(name, "aaatrigger")) return {BrushKind::trigger};
    // These compilers know no folders, so such a name is none of their tools'.
    if (is_in_folder && (is_quake(game) || game == MapGame::half_life)) return {};
    if (game == MapGame::half_life) return claim_in_half_life(name);
    if (is_word(name, "origin"))
        return {BrushKind::origin, game == MapGame::other ? FaceWeight::slight : FaceWeight::usual};
    if (is_word(name, "clip") || (is_in_folder && is_word(name, "playerclip"))) return {BrushKind::clip};
    if (!is_in_folder && starts_with_word(name, "sky")) return {BrushKind::sky};
    // func_godot gives every other brush a convex shape, whatever is on its faces.
    if (game == MapGame::other) return {};
    if (is_word(name, "hint")) return {BrushKind::hint};
    if (is_word(name, "hintskip")) return {BrushKind::skip};
    if (is_in_folder) return {kind_in_folder(texture)};
    const bool is_liquid = name.starts_with('*') || (name.starts_with('!') && !is_quake(game));
    return {is_liquid ? BrushKind::liquid : BrushKind::solid};
}

/// What Quake 2's flags make of a face, or else `of_texture`.
template <Lazy = {}>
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
    if ((face.contents & lava_slime_or_water) != 0) return BrushKind::liquid;
    if ((face.contents & aux_mist_portal_or_monster_clip) != 0) return BrushKind::passable;
    return of_texture;
}

struct BrushContents {
    BrushKind kind = BrushKind::skip;
    /// That of the face that decided. Of several, it is the first in the alphabet.
    std::string_view texture{};
    /// Whether some face is of another kind.
    bool is_mixed = false;
    /// Whether the flags of some face say what the brush is.
    bool is_flagged = false;
};

/// For each of the file's brushes and patches.
template <Lazy = {}>
constexpr Array<BrushContents> contents_of(const MapFile<>& file, MapGame game) {
    Array<FaceClaim> claims;
    claims.reserve(file.textures.size());
    for (const MapTexture& texture : file.textures) claims.push_back(claim_of_texture(texture, game));
    const FaceClaim* const of_texture = claims.data();
    // The other games' compilers read the numbers, and take no contents from them.
    const bool obeys_flags = file.has_flags && game == MapGame::quake2;
    Array<BrushContents> all;
    all.reserve(file.brushes.size());
    for (const MapBrush& brush : file.brushes) {
        BrushContents found;
        const MapFace* decider = nullptr;
        int highest = -1;
        const MapFace* const first = file.faces.data() + brush.faces.first;
        for (const MapFace *face = first, *const end = first + brush.faces.count; face != end; ++face) {
            FaceClaim claim = of_texture[face->texture_number];
            if (obeys_flags) {
                found.is_flagged = found.is_flagged || kind_of_flags(*face, BrushKind::skip) != BrushKind::skip;
                claim.kind = kind_of_flags(*face, claim.kind);
            }
            found.is_mixed = found.is_mixed || (face != first && claim.kind != found.kind);
            const int rank = claim.rank();
            if (rank < highest) continue;
            if (rank == highest && (face->texture_number == decider->texture_number || face->texture > found.texture))
                continue;
            decider = face;
            highest = rank;
            found.kind = claim.kind;
            found.texture = face->texture;
        }
        all.push_back(found);
    }
    return all;
}

}  // namespace kiln::detail
