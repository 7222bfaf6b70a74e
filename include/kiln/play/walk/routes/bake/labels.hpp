#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/bake/hubs.hpp>
#include <kiln/play/walk/routes/bake/rect_labels.hpp>

#include <cstdint>

namespace kiln::detail {

/// Gives each junction a few hubs, and its ways to them and from them, so that a good way between any two goes through
/// a hub of both. This is the pruned labelling of Akiba, Iwata and Yoshida, 2013, with some slack.
template <Lazy = {}>
class LabelMaker {
public:
    constexpr explicit LabelMaker(const NavReader& map)
        : map_(map),
          to_hubs_(map.tables.junctions.count),
          from_hubs_(to_hubs_),
          costs_(to_hubs_.size(), math::infinity) {
        const JunctionGraph forward = junction_graph(map, true), backward = junction_graph(map, false);
        const Array<std::uint32_t> hubs = HubOrder<>(forward, backward).hubs;
        for (std::uint32_t rank = 0; rank < hubs.size() && fits(); ++rank) {
            add_hub(rank, hubs[rank], forward, to_hubs_, from_hubs_);
            add_hub(rank, hubs[rank], backward, from_hubs_, to_hubs_);
        }
    }

    constexpr void write(Array<std::uint32_t>& words, RouteMapHeader& header) const {
        if (!fits()) return;
        const RectLabels<> to_hubs(map_, to_hubs_, true), from_hubs(map_, from_hubs_, false);
        header.to_hubs = to_hubs.append_to(words);
        header.from_hubs = from_hubs.append_to(words);
    }

private:
    [[nodiscard]] constexpr bool fits() const noexcept { return count_ <= route_settings.most_ways_to_hubs; }

    /// Adds a junction to the labels on one side, of those to which no hub of its `own` label gives a good way.
    constexpr void add_hub(std::uint32_t rank, std::uint32_t junction, const JunctionGraph& graph,
                           const JunctionLabels& own, JunctionLabels& others) {
        for (const WayToHub& entry : own[junction]) costs_[entry.hub] = entry.cost;
        const Vector3 hub = map_.position(map_.place_of(junction));
        search_from(graph, junction, frontier_, [&](const Frontier<>::Visit& visit) {
            const double distance = distance_between(hub, map_.position(map_.place_of(visit.vertex)));
            const float most = narrow(visit.cost + mul(distance, route_settings.label_slack));
            if (any_of(others[visit.vertex],
                       [&](const WayToHub& entry) { return costs_[entry.hub] + entry.cost <= most; }))
                return false;
            others[visit.vertex].push_back({rank, visit.via, visit.cost});
            ++count_;
            return true;
        });
        for (const WayToHub& entry : own[junction]) costs_[entry.hub] = math::infinity;
    }

    const NavReader& map_;
    JunctionLabels to_hubs_, from_hubs_;
    /// For each hub in the label of the junction in hand.
    Array<float> costs_;
    Frontier<> frontier_;
    std::uint32_t count_ = 0;
};

}  // namespace kiln::detail
