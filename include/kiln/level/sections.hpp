#pragma once

#include <kiln/formats/source.hpp>
#include <kiln/level/layout.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// From version 3 on, sections follow the annex. The level's last word counts them, and their offsets stand before it.

namespace kiln::detail {

inline constexpr Word first_version_with_sections = 3;

/// In the order in which they are stored. A level may lack any number of the last ones.
enum class Section : std::uint8_t { editor, sources, entity_lines, liquids };
inline constexpr std::size_t section_count = 4;

/// The section's first word, or null if the level lacks it.
constexpr const Word* section_of(const Word* level, Section section) noexcept {
    if (level[header::version] < first_version_with_sections) return nullptr;
    const Word* const count = level + level[header::size] - 1;
    const auto index = static_cast<std::size_t>(section);
    return index < *count ? level + (count - *count)[index] : nullptr;
}

/// The fields of Section::editor.
namespace editor {
inline constexpr std::size_t format = 0;
inline constexpr std::size_t is_z_up = 1;
inline constexpr std::size_t scale = 2;
/// Three doubles, each with its low word first.
inline constexpr std::size_t origin = 3;
inline constexpr std::uint32_t words = 9;
}  // namespace editor

constexpr double double_at(const Word* words) noexcept {
    return std::bit_cast<double>(words[0] | (std::uint64_t{words[1]} << 32));
}

constexpr EditorFrame editor_frame_in(const Word* level) noexcept {
    const Word* const fields = section_of(level, Section::editor);
    if (fields == nullptr) return {};
    const Word* const origin = fields + editor::origin;
    return {static_cast<SourceFormat>(fields[editor::format]),
            fields[editor::is_z_up] != 0,
            as_float(fields[editor::scale]),
            {double_at(origin), double_at(origin + 2), double_at(origin + 4)}};
}

/// Section::sources is the number of runs, and then each one's first triangle, line, entity and brush.
inline constexpr std::uint32_t source_run_words = 4;

constexpr TriangleSource source_in(const Word* level, std::size_t triangle) noexcept {
    const Word* const runs = section_of(level, Section::sources);
    if (runs == nullptr || runs[0] == 0 || triangle < runs[1]) return {};
    const Word* run = runs + 1;
    for (std::size_t count = runs[0]; count > 1; count -= count / 2) {
        const Word* const middle = run + count / 2 * source_run_words;
        if (*middle <= triangle) run = middle;
    }
    return {run[1], run[2], run[3]};
}

/// Markers are numbered first, and then objects.
constexpr std::uint32_t entity_line_in(const Word* level, std::size_t index) noexcept {
    const Word* const lines = section_of(level, Section::entity_lines);
    return lines != nullptr ? std::uint32_t{lines[index]} : 0;
}

/// Section::liquids is their number, then the offset of each, and then each one's line, texture and volume.
constexpr std::size_t liquid_count_of(const Word* level) noexcept {
    const Word* const liquids = section_of(level, Section::liquids);
    return liquids != nullptr ? std::size_t{liquids[0]} : 0;
}

}  // namespace kiln::detail
