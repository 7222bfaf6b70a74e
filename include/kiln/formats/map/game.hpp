#pragma once

#include <kiln/formats/import_options.hpp>
#include <kiln/formats/map/file.hpp>

#include <cstddef>
#include <string_view>

// Which game a map is for.

namespace kiln::detail {

/// Whether `text` starts with `word`, which is in lower case, in any case.
constexpr bool starts_with_word(std::string_view text, std::string_view word) noexcept {
    if (text.size() < word.size()) return false;
    const char* letter = text.data();
    for (const char wanted : word) {
        if (lower_case(*letter++) != wanted) return false;
    }
    return true;
}

constexpr bool is_word(std::string_view text, std::string_view word) noexcept {
    return text.size() == word.size() && starts_with_word(text, word);
}

constexpr Name in_lower_case(std::string_view text) noexcept {
    Name name(text);
    for (std::size_t i = 0; i < name.size; ++i) name.chars[i] = lower_case(name.chars[i]);
    return name;
}

/// TrenchBroom starts a file with the name of its game configuration.
constexpr MapGame game_named_in(std::string_view text) noexcept {
    constexpr std::string_view opening = "// Game: ";
    if (!text.starts_with(opening)) return MapGame::automatic;
    std::size_t end = opening.size();
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    while (text[end - 1] == ' ' && end > opening.size()) --end;
    const Name lowered = in_lower_case(text.substr(opening.size(), end - opening.size()));
    const std::string_view name = lowered.view();
    if (matches("quake|hexen 2|librequake", name)) return MapGame::quake;
    if (matches("half-life", name)) return MapGame::half_life;
    if (matches("quake 2|quake2|daikatana|heretic 2|kingpin", name)) return MapGame::quake2;
    if (matches("quake 3|quake3", name)) return MapGame::quake3;
    return matches("*godot*|*qodot*", name) ? MapGame::other : MapGame::automatic;
}

constexpr bool has_signs_of_half_life(const MapFile<>& file) noexcept {
    for (const MapTexture& texture : file.textures) {
        if (texture.base.starts_with('!') || is_word(texture.base, "aaatrigger")) return true;
    }
    for (std::size_t i = 0; i < file.texts.size(); i += 2) {
        const std::string_view key = file.texts[i];
        if (key == "rendermode" || key == "MaxRange" || key.starts_with("zhlt_")) return true;
        if (key == "wad" && matches("*halflife.wad*|*zhlt.wad*|*cstrike.wad*", file.texts[i + 1])) return true;
    }
    return false;
}

/// `automatic` is left for a map that shows nothing that Quake lacks. It is read as Quake's.
constexpr MapGame game_of(std::string_view text, const MapFile<>& file, MapGame given) noexcept {
    if (given != MapGame::automatic) return given;
    if (const MapGame named = game_named_in(text); named != MapGame::automatic) return named;
    if (file.has_quake3_forms) return MapGame::quake3;
    if (file.has_flags) return MapGame::quake2;
    for (const MapTexture& texture : file.textures) {
        if (!texture.folder.empty()) return MapGame::quake2;
    }
    return has_signs_of_half_life(file) ? MapGame::half_life : MapGame::automatic;
}

constexpr bool is_quake(MapGame game) noexcept { return game == MapGame::quake || game == MapGame::automatic; }

}  // namespace kiln::detail
