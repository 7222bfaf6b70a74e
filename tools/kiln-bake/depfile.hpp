#pragma once

#include "flags.hpp"

#include <kiln/io/paths.hpp>

#include <algorithm>
#include <filesystem>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace kiln::baker {

/// To Make, any one sign. To Ninja, part of a name.
inline constexpr std::string_view wildcard = "[!.]";

/// Whether the byte means nothing to Make or Ninja, wherever it stands in a name.
inline bool is_plain_in_rules(char letter) {
    const char lower = detail::lower_case(letter);
    return (letter & 0x80) != 0 || (lower >= 'a' && lower <= 'z') ||
           std::string_view("0123456789/._+,@%-").contains(letter);
}

/// A path as a make rule spells it. Make, Ninja and CMake agree on no escape for most signs, and to Make some start a
/// command. In a path that has one, every sign becomes a wildcard: Make then finds the file, and Ninja bakes each time.
/// KilnEmbedLevel.cmake does the same.
inline std::string rule_path(const std::filesystem::path& path) {
    std::string spelling = detail::utf8_of(path.root_name());
    const std::string rest = detail::utf8_of(path).substr(spelling.size());
    const auto is_known = [](char letter) {
        return is_plain_in_rules(letter) || std::string_view(" #$'&()[]{}~!").contains(letter);
    };
    const bool can_spell = std::ranges::all_of(rest, is_known) && !rest.starts_with('~') &&
                           (rest.empty() || is_plain_in_rules(rest.back()));
    for (const char letter : rest) {
        if (!can_spell && !is_plain_in_rules(letter)) {
            spelling += wildcard;
            continue;
        }
        if (letter == ' ' || letter == '#') spelling += '\\';
        spelling.append(letter == '$' ? 2 : 1, letter);
    }
    return spelling;
}

/// The first of the `inputs` is the level.
inline void write_rule(std::ostream& out, const Arguments& arguments, std::span<const std::filesystem::path> inputs) {
    const char* separator = "";
    for (const std::string& output : arguments.outputs)
        out << std::exchange(separator, " ") << rule_path(detail::path_from_utf8(output));
    Texts files;
    for (const std::filesystem::path& file : inputs.subspan(arguments.depfile_without_level ? 1 : 0))
        files.push_back(rule_path(file));
    for (const std::string& file : arguments.argument_files) files.push_back(rule_path(detail::path_from_utf8(file)));
    out << ':';
    for (const std::string& file : files) out << ' ' << file;
    out << '\n';
    // Make takes a name such as `a(2)` for a member of an archive. With an empty rule it bakes each time, and does not
    // stop.
    for (const std::string& file : files)
        if (file.contains(wildcard)) out << file << ":\n";
}

}  // namespace kiln::baker
