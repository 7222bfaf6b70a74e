#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/filter.hpp>

#include <cstdint>

namespace kiln::detail {

/// Walks from one place to another, always by the hop that keeps nearest to the straight line. Gives whether it gets
/// there without straying a radius from that, or taking a walk that costs extra.
template <Lazy = {}>
constexpr bool make_beeline(RouteFilter<>& filter, std::uint32_t start, std::uint32_t goal, Array<Step>& steps) {
    const NavReader& map = filter.map;
    const Agent& agent = map.agent();
    const Double3 end = widen(map.position(goal)),
                  ahead = unit(agent.horizontal_way(map.position(start), map.position(goal)));
    const Double3 aside = cross(widen(agent.up), ahead);
    steps.assign(1, {start});
    for (std::uint32_t place = start; place != goal; place = steps.back().to) {
        const Vector3 feet = map.position(place);
        const double left = length_squared(widen(feet) - end);
        double least = unbounded;
        Optional<Walk> best;
        map.for_each_walk(place, [&](std::uint32_t /*index*/, Walk walk) {
            const Double3 next = widen(map.position(walk.to())), off = next - end;
            const double stray = magnitude(dot(off, aside));
            if (stray > agent.radius || length_squared(off) >= left) return;
            // What it strays, for each length that it gains.
            const double gain = dot(next - widen(feet), ahead);
            const double score = walk.to() == goal ? 0 : gain > 0 ? (stray + agent.radii(0.25)) / gain : unbounded;
            if (score >= least) return;
            least = score;
            best = walk;
        });
        if (!best) return false;
        const Place next = map.place(best->to());
        if (cost_of(agent, feet, *best, next) > narrow(distance_between(feet, next.position) * tight_walk_cost) ||
            filter.price_at(best->to()) != filter.least_price || filter.zones.stops(place, {best->to()}))
            return false;
        steps.push_back({best->to()});
    }
    return true;
}

}  // namespace kiln::detail
