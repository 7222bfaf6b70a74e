#pragma once

// The levels that a build's program has. Only its main.cpp includes this.

#include "../kiln-bake/depfile.hpp"
#include "../kiln-bake/report.hpp"
#include "entry.hpp"

#include <kiln/io/paths.hpp>
#include <kiln/io/read_file.hpp>
#include <kiln/io/write_file.hpp>
#include <kiln/level/stored.hpp>

#include <cstdlib>
#include <filesystem>
#include <ios>
#include <string>
#include <utility>
#include <vector>

namespace kiln::program {

struct Levels {
    /// The first level may be opened before any stream is ready.
    std::ios_base::Init streams;
    std::vector<std::pair<Level, std::string>> files;
    std::vector<LevelStorage> opened;
    std::vector<std::filesystem::path> stored;
};

/// The headers of levels fill it before main() starts.
inline Levels& levels() {
    static Levels all;
    return all;
}

// NOLINTBEGIN(misc-definitions-in-headers): the user's sources see only their declarations.
Level note_level(Level level, const char* file) { return levels().files.emplace_back(level, file).first; }

Level open_level(const char* stored, const char* file) {
    const auto bytes = read_file(levels().stored.emplace_back(detail::path_from_utf8(stored)));
    auto level = bytes ? load_level(std::as_bytes(std::span(*bytes))) : std::unexpected(bytes.error());
    if (!level) std::exit(baker::failed(stored, level.error()));
    return note_level(levels().opened.emplace_back(std::move(*level)), file);
}
// NOLINTEND(misc-definitions-in-headers)

/// Tells the build to run the program again when a level that it opened changes. `work` is the run's folder, and the
/// rule's paths begin at `start`, since it cannot spell every name. Gives the exit status.
inline int write_depfile(const std::string& work, const std::string& start, const std::string& program) {
    const auto spelt = [&](const std::filesystem::path& file) {
        return baker::rule_path(file.lexically_proximate(detail::path_from_utf8(start)));
    };
    const std::string depfile = work + "/levels.d";
    const auto written = write_file(detail::path_from_utf8(depfile), [&](std::ostream& out) {
        // Ninja takes a rule without inputs for a missing one.
        out << spelt(detail::path_from_utf8(work + "/succeeded")) << ": " << spelt(detail::path_from_utf8(program));
        for (const std::filesystem::path& file : levels().stored) out << ' ' << spelt(file);
        out << '\n';
    });
    return written ? 0 : baker::failed(depfile, written.error());
}

}  // namespace kiln::program
