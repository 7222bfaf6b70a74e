#pragma once

#include <kiln/debug/level_file.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace kiln::detail {

/// A way as the line that TrenchBroom and Radiant load: x, y and z of the editor, one point to a row. `lift` leads from
/// the feet to the point that is drawn. The text is empty if there is no way.
inline std::string pointfile(const LevelFile& file, std::span<const Waypoint> way, Vector3 lift) {
    if (way.empty()) return {};
    const Vector3 up = normalize(lift);
    std::vector<std::string> rows;
    const auto add = [&](Vector3 point) { rows.push_back(coordinates(file.to_editor(point), " ") + '\n'); };
    add(way.front().position);
    for (std::size_t i = 0; i < way.size(); ++i) {
        // A straight line down from a ledge would go through the floor, and look like a hole.
        const bool is_flight = i > 0 && (way[i].move == Move::drop || way[i].move == Move::jump);
        const float fall = is_flight ? dot(way[i - 1].position - way[i].position, up) : 0;
        if (fall > length(lift)) add(way[i].position + lift + up * fall);
        add(way[i].position + lift);
    }
    // TrenchBroom needs two points that differ, which the rise from the first feet gives even a way that goes nowhere.
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    std::string text;
    for (const std::string& row : rows) text += row;
    return text;
}

}  // namespace kiln::detail
