#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/play/walk/routes/nav_reader.hpp>
#include <kiln/play/walk/routes/settings.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A node, and a rectangle that has it.
struct LabelEnd {
    std::uint32_t place = no_index, rect = no_index;
};

/// Every node on the rim of a rectangle could be a doorway.
inline constexpr std::size_t most_doorways = std::size_t{4} * route_settings.longest_side;

/// Calls `visit(doorway, entry)` for each entry of a rectangle's label. The doorways count from its first.
template <Callable<std::uint32_t, LabelEntry> Visit>
constexpr void for_each_entry(const NavReader& map, const HubLabels& labels, std::uint32_t rect, const Visit& visit) {
    // Copies, which no store by the visitor can be thought to change.
    const std::uint32_t* const words = map.words;
    const PackedTable entries = labels.entries, doorways = labels.doorways;
    const Slice label = labels.starts.slice(words, rect);
    const std::uint32_t first = map.rect(rect).doorways.first;
    for (std::uint32_t i = label.first; i < label.end(); ++i)
        visit(doorways.at(words, i) - first, LabelEntry{entries.at(words, i)});
}

/// In radii, what the line from a point of a rectangle to a doorway costs.
constexpr float radii_to(const NavReader& map, const NavRect& rect, const Vector3& point,
                         std::uint32_t doorway) noexcept {
    const Vector3 end = map.position(map.place_of(map.junction_of(rect.doorways.first + doorway)));
    return mul(narrow(distance_between(point, end)), rect.slowness / map.agent().radius);
}

/// Calls `visit(index, hub, radii)` for each entry of an end's label, with the cost between that end and the hub.
/// `costs` is room for those of its doorways.
template <Callable<std::uint32_t, std::uint32_t, float> Visit>
constexpr void for_each_hub(const NavReader& map, const HubLabels& labels, LabelEnd end, float* costs,
                            const Visit& visit) {
    const NavRect rect = map.rect(end.rect);
    for (std::uint32_t i = 0; i < rect.doorways.count; ++i) costs[i] = radii_to(map, rect, map.position(end.place), i);
    std::uint32_t index = 0;
    for_each_entry(map, labels, end.rect, [&](std::uint32_t doorway, LabelEntry entry) {
        visit(index++, entry.hub(), costs[doorway] + entry.radii());
    });
}

}  // namespace kiln::detail
