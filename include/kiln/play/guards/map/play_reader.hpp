#pragma once

// Reads what a map has stored of a level's mechanics.

#include <kiln/core/lazy.hpp>
#include <kiln/play/guards/map/survey.hpp>
#include <kiln/play/walk/walkthrough.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

constexpr Waypoint read_waypoint(const MapReader& map, std::uint32_t index) {
    const StoredWaypoint stored = map.at(map.header().play.waypoints, index);
    Waypoint waypoint = stored.way.ending_at(stored.position);
    waypoint.leeway = stored.leeway;
    return waypoint;
}

template <Lazy = {}>
constexpr Walkthrough read_stages(const MapReader& map, Slice slice) {
    const PlayTables& play = map.header().play;
    Walkthrough stages;
    for (std::uint32_t i = 0; i < slice.count; ++i) {
        const StoredStage stored = map.at(play.stages, slice.first + i);
        stages.push_back({{}, stored.shoots, stored.wait, stored.platform, Name(stored.event)});
        for (std::uint32_t j = 0; j < stored.waypoints.count; ++j)
            stages.back().way.push_back(read_waypoint(map, stored.waypoints.first + j));
    }
    return stages;
}

/// Its witness is the end of the fault's way.
template <Lazy = {}>
constexpr Verdict verdict_of(const Survey& survey, std::string_view guard, const StoredFault& fault) {
    Name cause(fault.cause);
    if (fault.is_on_ground) cause << survey.named(", on ", fault.place).view();
    Verdict verdict =
        fault.has_place ? Verdict::fail(guard, cause.view(), fault.place) : Verdict::fail(guard, cause.view());
    verdict.in_doubt = fault.in_doubt;
    if (fault.stages.count == 0) return verdict;
    const PlayTables& play = survey.header().play;
    const Slice last = survey.at(play.stages, fault.stages.first + fault.stages.count - 1).waypoints;
    const std::uint32_t end = last.first + last.count,
                        count = end - survey.at(play.stages, fault.stages.first).waypoints.first;
    for (auto i = static_cast<std::uint32_t>(end - lesser<std::size_t>(count, Witness::capacity())); i < end; ++i)
        verdict.witness.push_back(read_waypoint(survey, i));
    return verdict;
}

/// Fails with the first stored fault of some kinds. Those that are certain come before those in doubt.
template <Predicate<FaultKind, bool> Counts>
constexpr Verdict judge_play(const Survey& survey, std::string_view guard, const Counts& counts) {
    const Table<StoredFault>& table = survey.header().play.faults;
    for (std::uint32_t i = 0; i < table.count; ++i) {
        const StoredFault fault = survey.at(table, i);
        if (counts(static_cast<FaultKind>(fault.kind), fault.has_place)) return verdict_of(survey, guard, fault);
    }
    return Verdict::pass();
}

}  // namespace kiln::detail
