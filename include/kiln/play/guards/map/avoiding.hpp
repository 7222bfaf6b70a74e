#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/guards/map/targets.hpp>
#include <kiln/play/walk/envelope/depths.hpp>
#include <kiln/play/walk/explorer.hpp>

#include <concepts>
#include <cstdint>
#include <expected>
#include <string_view>

// What is to be avoided is part of the question: there may be ways round it that the first map had no need of.

namespace kiln::detail {

/// What a body among the zones to avoid is, if it is on a layer that is solid to the character.
enum class AvoidedBody : std::uint8_t {
    /// The character may not touch it.
    zone,
    /// It stands in the way, and is all else that its layers make it. That leaves every way which does not touch it,
    /// and adds those that climb on it.
    solid,
};

/// A map's depths, for solids that may be more than its own. An exit that caught every fall may then miss one.
template <Lazy = {}>
constexpr Depths depths_below(const MapReader& map, const Geometry& geometry) {
    const BoxCore known = map.geometry().solids.bounds(), all = geometry.solids.bounds();
    if (all.low == known.low && all.high == known.high) return map.header().depths;
    const Depths own = depths_of(map.agent(), Allowances(map.agent()), geometry, {}, {}, {});
    const float out = lesser(map.header().depths.out, own.out);
    return {.bottom = out, .out = out};
}

/// Explores a map's own scene again, with zones that the character may not touch. The new map says only what can be
/// touched. The scene is a parameter so that a file which avoids nothing compiles no explorer.
template <std::same_as<FacetScene> P>
constexpr std::expected<WalkMapStorage, Error> explore_avoiding(const MapReader& map, const Zones& avoid,
                                                                AvoidedBody bodies) {
    const WalkMapHeader& header = map.header();
    const Agent& agent = map.agent();
    const auto all_of = [&]<Record R>(const Table<R>& table) {
        Array<R> records;
        records.reserve(table.count);
        for (std::uint32_t i = 0; i < table.count; ++i) records.push_back(map.at(table, i));
        return records;
    };
    const double sag = agent.radii(walk_settings.curve_sag);
    Snapshot changed{.volumes = all_of(header.volumes.facets)};
    for (const Zone& zone : avoid.all()) {
        const bool is_solid = bodies == AvoidedBody::solid && (zone.layers() & header.solid_layers) != 0;
        for (const ConvexPiece& piece : zone.pieces(Trusted{}, sag)) {
            if (!is_solid) {
                add_facets(changed.volumes, piece, {.role = Role::avoided});
                continue;
            }
            if (piece.bulge > sag) return too_coarse();
            add_facets(changed.solids, piece, {.is_capsule = zone.is_capsule(Trusted{}) ? 1U : 0U});
            if ((zone.layers() & header.water_layers) != 0) add_facets(changed.volumes, piece, {.role = Role::water});
            if ((zone.layers() & header.ladder_layers) != 0) add_facets(changed.volumes, piece, {.role = Role::ladder});
        }
    }
    const bool has_solids = !changed.solids.empty();
    for (std::uint32_t i = 0; has_solids && i < header.solids.facets.count; ++i)
        changed.solids.push_back(map.at(header.solids.facets, i));
    const GeometryStorage<> storage(changed, agent.frame());
    const Geometry geometry{has_solids ? storage.view().solids : map.geometry().solids, storage.view().volumes};
    const Expedition plan{{agent, geometry, all_of(header.names), all_of(header.starts), all_of(header.links),
                           depths_below(map, geometry), header.max_places, header.solid_layers, header.water_layers,
                           header.ladder_layers, header.region},
                          Allowances(agent),
                          false};
    const auto is_checked = [](const Vector3& /*point*/, std::string_view /*name*/) { return MaybeError{}; };
    return make_map(P(geometry, agent.frame()), character_of(agent), plan, is_checked,
                    Array<Name>(header.starts.count, Name("a start")));
}

/// Puts a guard's question to the map that the character has if it may not touch some zones.
template <std::same_as<FacetScene> P>
constexpr Verdict judge_avoiding(std::string_view guard, Verdict (*judge)(WalkMap, const Zones&), WalkMap map,
                                 const Zones& targets, const Zones& avoid, AvoidedBody bodies) {
    if (const Optional<Verdict> refused = refusal(guard, map, targets)) return *refused;
    if (const MaybeError checked = check_avoided(avoid); !checked)
        return Verdict::fail(guard, checked.error().detail());
    if (avoid.all().empty()) return judge(map, targets);
    const Survey survey(map);
    if (survey.header().has_mechanics())
        return Verdict::fail(guard, "a map with mechanics cannot avoid a zone: explore with it among the deaths");
    for (std::uint32_t i = 0; i < survey.header().starts.count; ++i) {
        const Vector3 start = survey.at(survey.header().starts, i);
        if (touches_any(avoid, touching_shape(survey.agent(), start, false)))
            return Verdict::fail(guard, "a start touches a zone to avoid, so nothing can be searched from it", start);
    }
    const std::expected<WalkMapStorage, Error> other = explore_avoiding<P>(survey, avoid, bodies);
    return other ? judge(*other, targets) : Verdict::fail(guard, other.error().detail());
}

}  // namespace kiln::detail
