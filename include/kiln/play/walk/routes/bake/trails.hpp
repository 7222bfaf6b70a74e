#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/routes/bake/anchors.hpp>
#include <kiln/play/walk/routes/bake/rects.hpp>
#include <kiln/play/walk/routes/frontier.hpp>

#include <cstdint>

namespace kiln::detail {

/// Every hop between the places of two roots could be a trail. This keeps those for which no other way is nearly as
/// good, the cheapest first, which is the greedy spanner of Althoefer and others, 1993. So whatever can be reached by
/// hops can be by rectangles and trails.
template <Lazy = {}>
class TrailFinder {
public:
    /// Their ends are still places.
    Array<NavTrail> kept;

    constexpr TrailFinder(const PlaceReader& map, const Lattice<>& lattice, const Rects<>& rects,
                          const Anchors<>& anchors)
        : map_(map), lattice_(lattice), rects_(rects), anchors_(anchors), newest_(map.place_count(), no_index) {
        for (std::uint32_t place = 0; place < map.place_count(); ++place) offer_hops_from(place);
        sort_by(offers_, [](const NavTrail& one) { return sort_key(one.cost, one.turn, one.hop.to, one.hop.flight); });
        for (NavTrail& offer : offers_) {
            if (has_rival(offer)) continue;
            offer.reach = reach_of(offer);
            older_.push_back(swap_in(newest_[offer.from], size_of(kept)));
            kept.push_back(offer);
        }
    }

private:
    [[nodiscard]] constexpr bool keeps_to_rect(std::uint32_t from, std::uint32_t to) const noexcept {
        for (std::uint32_t heading = 0; heading < heading_count; ++heading) {
            if (lattice_.next(from, heading) == to) return (rects_.ways[from] >> heading & 1) != 0;
        }
        return false;
    }

    constexpr void offer_hops_from(std::uint32_t from) {
        const std::uint32_t root = anchors_.root_of(from);
        const auto offer = [&](Hop hop, float cost) {
            if (const std::uint32_t end = anchors_.root_of(hop.to); end != root)
                offers_.push_back({root, end, from, hop, anchors_.depth_of(from) + cost + anchors_.depth_of(hop.to)});
        };
        map_.for_each_walk(from, [&](std::uint32_t /*index*/, Walk walk) {
            if (!keeps_to_rect(from, walk.to()))
                offer({walk.to()}, cost_of(map_.agent(), map_.position(from), walk, map_.place(walk.to())));
        });
        map_.for_each_flight(from, [&](std::uint32_t index, const Flight& flight) {
            if (flight.outcome == Outcome::lands) offer({flight.to, index}, cost_of(map_.agent(), flight));
        });
    }

    [[nodiscard]] constexpr float distance(std::uint32_t from, std::uint32_t to) const noexcept {
        return narrow(distance_between(map_.position(from), map_.position(to)));
    }

    constexpr bool has_rival(const NavTrail& offer) {
        const double most = offer.cost + mul<double>(distance(offer.from, offer.to), route_settings.trail_slack_share) +
                            map_.agent().radii(route_settings.trail_slack);
        frontier_.clear(16);
        frontier_.improve({offer.from}, 0);
        bool has_arrived = false;
        while (!has_arrived && frontier_.visits.size() < route_settings.trail_places) {
            const std::uint32_t index = frontier_.take();
            if (index == no_index) break;
            const auto visit = frontier_.visits[index];
            for_each_way(visit.vertex, [&](std::uint32_t to, float length) {
                const float cost = visit.cost + length;
                if (has_arrived || !frontier_.would_improve(to, cost)) return;
                const float rest = distance(to, offer.to);
                if (cost + rest > most) return;
                has_arrived = to == offer.to;
                frontier_.improve({to, cost}, rest);
            });
        }
        return has_arrived;
    }

    /// Calls `visit(root, cost)` for the trails from a root so far, and its walks within rectangles.
    template <Callable<std::uint32_t, float> Visit>
    constexpr void for_each_way(std::uint32_t from, const Visit& visit) const {
        for (std::uint32_t i = newest_[from]; i != no_index; i = older_[i]) visit(kept[i].to, kept[i].cost);
        const Place place = map_.place(from);
        const float slowness = slowness_of(map_.agent(), place.is(Place::swimming), place.is(Place::cramped));
        for (std::uint32_t heading = 0; heading < heading_count; ++heading) {
            if ((rects_.ways[from] >> heading & 1) != 0)
                visit(lattice_.next(from, heading), mul(distance(from, lattice_.next(from, heading)), slowness));
        }
    }

    [[nodiscard]] constexpr float reach_of(const NavTrail& trail) const noexcept {
        double most = 0;
        const auto pass = [&](const Vector3& point) {
            most = greater(most, distance_between(map_.position(trail.from), point));
        };
        for (const std::uint32_t end : {trail.turn, trail.hop.to}) {
            for (std::uint32_t place = end; place != no_index; place = anchors_.parent_of(place))
                pass(map_.position(place));
        }
        if (trail.hop.flight != no_index) {
            const Flight flight = map_.flight(trail.hop.flight);
            for (std::uint32_t i = 0; i < flight.air_count; ++i) pass(map_.air(flight, i));
        }
        return round_up(most);
    }

    const PlaceReader& map_;
    const Lattice<>& lattice_;
    const Rects<>& rects_;
    const Anchors<>& anchors_;
    Array<NavTrail> offers_;
    /// The trails from each root, as a linked list.
    Array<std::uint32_t> newest_, older_;
    Frontier<> frontier_;
};

}  // namespace kiln::detail
