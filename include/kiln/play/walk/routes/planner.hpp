#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/beeline.hpp>
#include <kiln/play/walk/routes/ends.hpp>
#include <kiln/play/walk/routes/legs.hpp>
#include <kiln/play/walk/routes/lookup.hpp>
#include <kiln/play/walk/routes/room.hpp>
#include <kiln/play/walk/routes/search.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// The sum of the straight lines between some waypoints, less the links.
template <Lazy = {}>
constexpr double length_of(ArrayView<const Waypoint> points) noexcept {
    double sum = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        if (points[i].move != Move::link) sum += distance_between(points[i - 1].position, points[i].position);
    }
    return sum;
}

/// Finds ways by the quickest means that is sure to be right, and keeps its memory for the next.
template <Lazy = {}>
class RoutePlanner {
public:
    static constexpr std::size_t usual_waypoints = 16;

    FilterMemory filter_memory;
    /// Whether the last way that was planned ends at its goal.
    bool has_arrived = false;

    /// No search of a map that looks at up to so many places will allocate.
    constexpr void reserve(const NavReader& map, std::size_t places) {
        filter_memory.prices.reserve(map.tables.material_names.count);
        filter_memory.zones.rooms.reserve(Obstruction<>::Memory::usual_zones);
        filter_memory.zones.cache.reserve(Obstruction<>::Memory::cache_size);
        hubs_.reserve(has_labels(map) ? LabelEstimate<>::memory_for(map) : 0);
        frontier_.reserve(places);
        // A way can go out along an anchor and come back.
        steps_.reserve(usual_steps + 2 * places);
    }

    /// Gives whether there is a way to the goal.
    constexpr bool find(RouteFilter<>& filter, const Quest& quest) {
        const NavReader& map = filter.map;
        steps_.reserve(usual_steps);
        if (quest.goal == no_index || !has_labels(map)) return search(filter, quest, nullptr);
        if (!LabelLookup<>(map, hubs_, steps_).find(quest.start, quest.goal))
            return quest.or_nearest && search(filter, quest, nullptr);
        if (is_undisturbed(filter)) return true;
        LabelEstimate<> estimate(map, quest.goal, hubs_);
        // The nearest place may be one from which there is no way to the goal.
        return search(filter, quest, quest.or_nearest ? nullptr : &estimate);
    }

    /// Replaces some waypoints by those of the way between two points. There are none if it fails.
    constexpr MaybeError plan(const NavReader& map, const Vector3& from, const Vector3& to, const RouteOptions& options,
                              Array<Waypoint>& points) {
        points.clear();
        if (const MaybeError checked = check_options(map, options); !checked) return checked;
        RouteFilter<> filter(map, options, filter_memory);
        const auto is_free = [&](std::uint32_t place) { return filter.is_free(place); };
        Quest quest{start_near(map, from, is_free), no_index, to, options.or_nearest && is_in_range(to)};
        if (quest.start == no_index) return fail(ErrorCode::off_the_map, 0, "the start");
        if (const MaybeError found = find_goal(filter, to, quest.goal); !found && !quest.or_nearest) return found;
        has_arrived = find(filter, quest);
        if (!has_arrived && !quest.or_nearest) return fail(ErrorCode::no_route);
        points.reserve(usual_waypoints);
        write_waypoints(map, filter, steps_, points);
        if (has_arrived && shorten(filter, quest, points)) write_waypoints(map, filter, steps_, points);
        measure_room(map, filter_memory.zones.rooms, points);
        return {};
    }

private:
    static constexpr std::size_t usual_steps = 64;

    static constexpr bool has_labels(const NavReader& map) noexcept { return map.tables.to_hubs.starts.count > 0; }

    constexpr bool search(RouteFilter<>& filter, const Quest& quest, LabelEstimate<>* estimate) {
        RouteSearch<> one(filter, quest, estimate, frontier_, steps_);
        return one.run(Grain::coarse) || (filter.can_shut() && one.run(Grain::fine));
    }

    /// Junctions, anchors and trails add a few radii to a way. That shows on one that is short, or should be straight.
    /// Gives whether it has found a better way place by place.
    constexpr bool shorten(RouteFilter<>& filter, const Quest& quest, const Array<Waypoint>& points) {
        const Agent& agent = filter.map.agent();
        const double distance = distance_between(points.front().position, points.back().position);
        if (points.size() < 3 || distance > agent.radii(route_settings.longest_beeline)) return false;
        const double length = length_of(points), excess = length - mul(distance, 1 + route_settings.beeline_share);
        if (excess > agent.radii(route_settings.least_excess) && excess < agent.radii(route_settings.anchor_reach) &&
            make_beeline(filter, quest.start, quest.goal, steps_))
            return true;
        return distance <= agent.radii(route_settings.short_distance) &&
               length < agent.radii(route_settings.short_length) && length > distance * route_settings.short_detour &&
               RouteSearch<>(filter, quest, nullptr, frontier_, steps_)
                   .run(Grain::fine, route_settings.short_route_places);
    }

    /// Whether the filter leaves the baked way as it is, and makes no other cheaper.
    constexpr bool is_undisturbed(RouteFilter<>& filter) const {
        if (filter.is_plain()) return true;
        for (std::size_t i = 0; i < steps_.size(); ++i) {
            const Step& step = steps_[i];
            if (step.rect != no_index ? filter.price_on(filter.map.rect(step.rect)) != filter.least_price
                                      : filter.price_at(step.to) != filter.least_price)
                return false;
            if (i > 0 && step.rect == no_index && filter.zones.stops(steps_[i - 1].to, {step.to, step.flight}))
                return false;
        }
        return true;
    }

    Frontier<> frontier_;
    Array<float> hubs_;
    Array<Step> steps_;
};

}  // namespace kiln::detail
