#pragma once

#include <kiln/core/pair.hpp>
#include <kiln/play/walk/place_reader.hpp>
#include <kiln/play/walk/records.hpp>

#include <cstdint>

// Which fall to show, and where to show a trap.

namespace kiln::detail {

/// Whether a fall is unsure, whether it begins in the air, and what it costs to get there.
using FallRank = Pair<bool, Pair<bool, float>>;

/// The least is the fall to show. One from a start in the air does not say where the hole is.
constexpr FallRank rank_of_fall(const Place& from, const Flight& fall, float cost) noexcept {
    return {!fall.is_sure, {from.is(Place::in_air), magnitude(cost)}};
}

/// The first place of a trap can be a hair from one that is free, or in the air over it. So it is shown a hop further
/// in. `before_it(place)` is the place before another, on the best way from a start.
template <Callable<std::uint32_t> Before>
constexpr Flaw trap_at(const PlaceReader& map, std::uint32_t first, const Before& before_it) noexcept {
    std::uint32_t last_free = first, landing = first;
    while (map.place(last_free).is(Place::trapped)) last_free = before_it(last_free);
    map.for_each_flight(first, [&](std::uint32_t /*index*/, const Flight& fall) {
        if (map.place(first).is(Place::in_air) && landing == first && fall.to != no_index) landing = fall.to;
    });
    const Vector3 before = map.position(last_free);
    std::uint32_t shown = landing;
    map.for_each_walk(landing, [&](std::uint32_t /*index*/, Walk walk) {
        if (distance_between(before, map.position(walk.to())) > distance_between(before, map.position(shown)))
            shown = walk.to();
    });
    return {shown, no_index, no_index, map.position(shown), before};
}

}  // namespace kiln::detail
