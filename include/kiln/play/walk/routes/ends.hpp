#pragma once

#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/place_reader.hpp>

#include <cstdint>

// Which places stand for the points that a route is asked to join.

namespace kiln::detail {

/// In radii, how far a point may be beside its place, or below it.
inline constexpr double end_reach = 2;

/// Whether a place is near enough to stand for some feet, which may also be up to the character's height above it.
constexpr bool stands_for(const Agent& agent, const Place& place, const Vector3& feet) noexcept {
    const double above = agent.rise(place.position, feet);
    // A swimmer can get to the place over it from any depth.
    return !place.is(Place::in_air) && above <= (place.is(Place::cramped) ? agent.crouch_height : agent.height) &&
           (-above <= agent.radii(end_reach) || place.is(Place::swimming)) &&
           agent.horizontal_distance(place.position, feet) <= agent.radii(end_reach);
}

/// The nearest accepted place that stands for some feet, or no_index.
template <Predicate<std::uint32_t> Accept>
constexpr std::uint32_t nearest_place(const PlaceReader& map, const Vector3& feet, const Accept& accept) {
    std::uint32_t best = no_index;
    if (!is_in_range(feet)) return best;
    double least = unbounded;
    const auto offer = [&](std::uint32_t place) {
        const double square = length_squared(widen(map.position(place)) - widen(feet));
        if (square >= least || !stands_for(map.agent(), map.place(place), feet) || !accept(place)) return;
        best = place;
        least = square;
    };
    const Double3 middle = map.grid().local(feet);
    const GridCell own = cell_at(middle, map.agent().radius);
    map.for_each_place_in(own, own, offer);
    // What its own cell has leaves few others that could have a nearer place.
    const double reach = square_root(lesser(least, squared(map.agent().radii(end_reach))));
    const GridCell first = cell_at(middle - Double3{reach, 0, reach}, map.agent().radius),
                   last = cell_at(middle + Double3{reach, 0, reach}, map.agent().radius);
    if (first != last) map.for_each_place_in(first, last, offer);
    return best;
}

/// The place that a walker sets out from. It is a free one if that is near, and otherwise it must first walk out.
template <Predicate<std::uint32_t> IsFree>
constexpr std::uint32_t start_near(const PlaceReader& map, const Vector3& feet, const IsFree& is_free) {
    const std::uint32_t place = nearest_place(map, feet, is_free);
    return place != no_index ? place : nearest_place(map, feet, [](std::uint32_t /*place*/) { return true; });
}

/// Refuses a goal that has no place, or that may be behind a wall. None can be where the character would touch it.
template <Lazy = {}>
constexpr MaybeError check_goal(const PlaceReader& map, std::uint32_t index, const Vector3& goal) noexcept {
    if (index == no_index) return fail(ErrorCode::off_the_map, 0, "the goal");
    const Place place = map.place(index);
    const double reach = map.agent().radius + map.agent().precision_at(goal);
    if (place.is(Place::by_wall) && map.agent().horizontal_distance(place.position, goal) > reach)
        return fail(ErrorCode::no_route, 0, "the goal is in or behind a wall, or on top of it");
    return {};
}

}  // namespace kiln::detail
