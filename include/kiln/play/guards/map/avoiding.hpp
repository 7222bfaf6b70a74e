#pragma once

#include <kiln/play/guards/map/targets.hpp>
#include <kiln/play/walk/explorer.hpp>

#include <concepts>
#include <cstdint>
#include <expected>
#include <optional>
#include <string_view>
#include <vector>

// What is to be avoided is part of the question: there may be ways round it that the first map had no need of.

namespace kiln::detail {

/// Explores a map's own scene again, with zones that the character may not touch. The new map says only what can be
/// touched. The scene is a parameter so that a file which avoids nothing compiles no explorer.
template <std::same_as<FacetScene> P>
constexpr std::expected<WalkMapStorage, Error> explore_avoiding(const MapReader& map, const Zones& avoid) {
    const WalkMapHeader& header = map.header();
    const auto all_of = [&]<Record R>(const Table<R>& table) {
        std::vector<R> records;
        records.reserve(table.count);
        records.reserve(table.count);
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

/// Puts a guard's question to the map that the character has if it may not touch some zones.
template <std::same_as<FacetScene> P>
constexpr Verdict judge_avoiding(std::string_view guard, Verdict (*judge)(WalkMap, const Zones&), WalkMap map,
                                 const Zones& targets, const Zones& avoid) {
    if (const std::optional<Verdict> refused = refusal(guard, map, targets)) return *refused;
    if (avoid.matched_nothing())
        return Verdict::fail(guard, "there is nothing to avoid: does the pattern match a marker?");
    if (!are_valid(avoid)) return invalid_input(guard);
    if (avoid.all().empty()) return judge(map, targets);
    const Survey survey(map);
    for (std::uint32_t i = 0; i < survey.header().starts.count; ++i) {
        const Vector3 start = survey.at(survey.header().starts, i);
        if (touches_any(avoid, touching_shape(survey.agent(), start, false)))
            return Verdict::fail(guard, "a start touches a zone to avoid, so nothing can be searched from it", start);
    }
    const std::expected<WalkMapStorage, Error> other = explore_avoiding<P>(survey, avoid);
    return other ? judge(*other, targets) : Verdict::fail(guard, other.error().detail());
}

}  // namespace kiln::detail
