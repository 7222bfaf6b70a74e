#pragma once

#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/filter.hpp>

#include <cstdint>

// Which places stand for the points that a route is asked to join.

namespace kiln::detail {

/// In radii, how far a point may be beside its place, or below it.
inline constexpr double end_reach = 2;

/// Whether a place is near enough to stand for some feet, which may also be up to the character's height above it.
template <Lazy = {}>
constexpr bool stands_for(const PlaceReader& map, std::uint32_t index, const Vector3& feet) noexcept {
    const Agent& agent = map.agent();
    const Place place = map.place(index);
    double below = agent.radii(end_reach), above = place.is(Place::cramped) ? agent.crouch_height : agent.height;
    if (place.is(Place::swimming)) {
        // Water has one place over each node, which a swimmer can get to from any depth.
        const Table<WaterColumn>& waters = map.tables.waters;
        const auto is_reached = [&](std::uint32_t i) { return waters.at(map.words, i).place >= index; };
        const WaterColumn water = waters.at(map.words, first_index_where({0, waters.count}, is_reached));
        below = greater<double>(below, water.below);
        above = greater<double>(above, water.above);
    }
    const double rise = agent.rise(place.position, feet);
    return !place.is(Place::in_air) && rise <= above && -rise <= below &&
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
        if (square >= least || !stands_for(map, place, feet) || !accept(place)) return;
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

/// Finds the place for a goal, and refuses one that may be behind a wall. None can be where the character would touch
/// it.
template <Lazy = {}>
constexpr MaybeError find_goal(RouteFilter<>& filter, const Vector3& goal, std::uint32_t& found) {
    const NavReader& map = filter.map;
    const Agent& agent = map.agent();
    const std::uint32_t index = start_near(map, goal, [&](std::uint32_t place) { return filter.is_free(place); });
    if (index == no_index) return fail(ErrorCode::off_the_map, 0, "the goal");
    const Place place = map.place(index);
    if (filter.can_shut() &&
        (!filter.is_free(index) ||
         filter.zones.lies_between(agent.raised(place.position, agent.radius), agent.raised(goal, agent.radius))))
        return fail(ErrorCode::no_route, 0, "the goal is in or behind a zone or a gate");
    if (place.is(Place::by_wall) &&
        agent.horizontal_distance(place.position, goal) > agent.radius + agent.precision_at(goal))
        return fail(ErrorCode::no_route, 0, "the goal is in or behind a wall, or on top of it");
    found = index;
    return {};
}

}  // namespace kiln::detail
