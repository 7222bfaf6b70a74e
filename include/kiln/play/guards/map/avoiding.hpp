#pragma once

#include <kiln/play/walk/explorer.hpp>

#include <concepts>
#include <cstdint>
#include <expected>
#include <vector>

namespace kiln::detail {

/// Explores a map's own scene again, with zones that the character may not touch. The new map says only what can be
/// touched. The scene is a parameter so that a file which avoids nothing compiles no explorer.
template <std::same_as<FacetScene> P>
constexpr std::expected<WalkMapStorage, Error> explore_avoiding(const MapReader& map, const Zones& avoid) {
    const WalkMapHeader& header = map.header();
    const auto all_of = [&]<Record R>(const Table<R>& table) {
        std::vector<R> records;
        for (std::uint32_t i = 0; i < table.count; ++i) records.push_back(map.at(table, i));
        return records;
    };
    std::vector<Facet> volumes = all_of(header.volumes.facets);
    for (const ConvexPiece& piece : pieces_of(avoid, header.agent)) add_facets(volumes, piece, {.role = Role::avoided});
    std::vector<std::uint32_t> words;
    const FacetTables tables = FacetTreeBuilder(volumes, header.agent.frame()).append_to(words);
    const Geometry geometry{map.geometry().solids, {words.data(), tables}};
    const Expedition plan{{header.agent, geometry, all_of(header.names), all_of(header.starts), all_of(header.links),
                           header.depths, header.max_places},
                          Allowances(header.agent),
                          false};
    const auto is_checked = [](const Vector3& /*point*/, std::string_view /*name*/) { return MaybeError{}; };
    return Explorer(P(geometry, header.agent.frame()), character_of(header.agent), plan, is_checked)
        .run(std::vector<Name>(header.starts.count, Name("a start")));
}

}  // namespace kiln::detail
