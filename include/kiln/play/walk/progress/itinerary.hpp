#pragma once

// Turns a chain of ways into waypoints.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/path_tree.hpp>
#include <kiln/play/walk/progress/playfield.hpp>

#include <cstdint>
#include <vector>

namespace kiln::detail {

/// The ways from the root of a tree to a place. The tree's hops have the numbers of ways as their flights.
constexpr Numbers ways_along(const PathTree& tree, std::uint32_t place) {
    Numbers chain;
    for (Hop back = tree.toward_root[place]; back.to != no_index; back = tree.toward_root[back.to])
        chain.push_back(back.flight);
    reverse(chain.begin(), chain.end());
    return chain;
}

/// How far out of its way a walker would go to avoid a way.
constexpr double risk_of(const Playfield& field, const Way& way) noexcept {
    const std::uint32_t flags = way.to != no_index ? field.graph.place(way.to).flags : 0;
    const bool is_chancy =
        way.flight != no_index ? field.ways.flights[way.flight].is_risky : way.walk.passage() == Passage::marginal;
    const bool is_tight = (flags & (Place::by_ledge | Place::by_exit)) != 0 || !way.walk.is_on_grid();
    return field.agent.radii(is_chancy                         ? 256
                             : (flags & Place::overhangs) != 0 ? 32
                             : way.flight != no_index          ? 16
                             : is_tight                        ? 1
                                                               : 0);
}

class Itinerary {
public:
    std::vector<Waypoint> points;

    constexpr Itinerary(const Playfield& field, std::uint32_t start) : field_(field), graph_(field.graph) {
        points.push_back(arrival_at(start, false));
        if (points[0].move == Move::swim) points[0].move = Move::walk;
    }

    constexpr Itinerary& add(std::uint32_t number) {
        const Way& way = field_.ways.all[number];
        if (way.shoots != no_index) return *this;
        const Way* const last = swap_in(last_, &way);
        if (way.flight != no_index) {
            add_flight(way);
            return *this;
        }
        if (last != nullptr && is_straight_on(*last, way)) {
            points.pop_back();
        } else if (last != nullptr) {
            const bool is_roomy = last->flight == no_index && way.walk.is_on_grid() && is_in_the_open(way.from);
            points.back().leeway = narrow(field_.agent.radii(is_roomy ? 0.5 : tight_leeway));
        }
        points.push_back(arrival_at(way.to, way.walk.crouched()));
        return *this;
    }

    constexpr Itinerary& add(const Numbers& chain) {
        for (const std::uint32_t number : chain) add(number);
        return *this;
    }

    /// A place may only just touch a zone, and a walker stops a hair short. So a walk into one goes a little further.
    constexpr Itinerary& press_on() {
        const Agent& agent = field_.agent;
        if (last_ == nullptr || last_->flight != no_index ||
            last_->terms.zones == field_.ways.sites[last_->from].terms.zones)
            return *this;
        const GraphPlace& end = graph_.places[last_->to];
        if (end.is(Place::overhangs) || !end.is_on_ground()) return *this;
        const Double3 further =
            unit(agent.horizontal_way(graph_.position(last_->from), end.position)) * agent.radii(0.125);
        // Only open ground is sure to let it go there. Elsewhere it may be held at the place.
        const bool is_open = end.is(Place::on_node) && end.walls == 0 && !end.is(Place::by_ledge) &&
                             field_.ways.sites[last_->to].sliders == 0;
        points.back().position = points.back().aim = narrow(widen(end.position) + further);
        points.back().leeway = narrow(is_open ? 0 : length(further) + agent.precision_at(end.position) / 4);
        return *this;
    }

private:
    [[nodiscard]] constexpr Waypoint arrival_at(std::uint32_t index, bool crouches) const noexcept {
        const Place& place = graph_.place(index);
        const bool crouched = crouches || place.is(Place::cramped);
        const Move on_foot = crouched ? Move::crouch : Move::walk;
        return {place.position, place.is(Place::swimming) ? Move::swim : on_foot, crouched, place.position};
    }

    constexpr void add_flight(const Way& way) {
        const Flight& flight = field_.ways.flights[way.flight];
        const Vector3 end =
            way.to != no_index ? graph_.position(way.to) : graph_.air[flight.first_air + flight.air_count - 1];
        points.push_back(flight.ending_at(end));
        points.back().leeway = narrow(field_.agent.radii(tight_leeway));
    }

    /// Whether two walks are one leg, which keeps near the ground.
    [[nodiscard]] constexpr bool is_straight_on(const Way& first, const Way& second) const noexcept {
        if (first.flight != no_index || !first.walk.is_on_grid() || first.walk.heading() != second.walk.heading() ||
            graph_.place(second.from).is(Place::swimming))
            return false;
        const Vector3 from = points.end()[-2].position, middle = points.back().position,
                      to = graph_.position(second.to);
        const Vector3 on_leg = point_between(from, to, share_done(field_.agent, from, to, middle));
        return distance_between(on_leg, middle) <= field_.agent.radii(0.125);
    }

    /// Whether a walker can cut the corner at a place, and meet nothing.
    [[nodiscard]] constexpr bool is_in_the_open(std::uint32_t place) const noexcept {
        const Ways::Site& site = field_.ways.sites[place];
        const auto is_plain = [&](std::uint32_t number) {
            const Way& way = field_.ways.all[number];
            return way.flight == no_index && way.shoots == no_index && way.walk.is_on_grid() && way.terms == site.terms;
        };
        return graph_.place(place).flags == Place::on_node && count_if(site.ways, is_plain) >= heading_count;
    }

    const Playfield& field_;
    const PlaceGraph<>& graph_;
    const Way* last_ = nullptr;
};

}  // namespace kiln::detail
