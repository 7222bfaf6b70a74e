#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/routes/bake/hubs.hpp>

#include <cstdint>

namespace kiln::detail {

struct WayToHub {
    std::uint32_t hub;
    /// That of its first JunctionEdge, or no_index at the hub.
    std::uint32_t leg;
    float cost;
};

/// For each junction, by rising hub.
using JunctionLabels = Array<Array<WayToHub>>;

/// Merges the labels of each rectangle's junctions, so that a query reads only one. Most ways to a hub leave a
/// rectangle by the same doorway or two, and only those are kept.
template <Lazy = {}>
class RectLabels {
public:
    constexpr RectLabels(const NavReader& map, const JunctionLabels& labels, bool is_forward)
        : map_(map), labels_(labels), is_forward_(is_forward), homes_(labels.size()) {
        for (std::uint32_t rect = 0; rect < map.tables.rects.count; ++rect) merge(rect);
        for (std::uint32_t index = 0; index < kept_.size(); ++index) link(index);
    }

    constexpr HubLabels append_to(Array<std::uint32_t>& words) const {
        return {append_packed(words, starts_), append_packed(words, entries_), append_packed(words, doorways_),
                append_packed(words, trails_), append_packed(words, next_)};
    }

private:
    struct Exit {
        WayToHub way;
        std::uint32_t doorway;
    };

    /// What the way from a junction of a rectangle costs, by one of its exits.
    [[nodiscard]] constexpr float cost_by(const Exit& exit, const NavRect& rect,
                                          std::uint32_t junction) const noexcept {
        const std::uint32_t own = map_.junction_of(exit.doorway);
        return exit.way.cost + (own == junction ? 0 : cost_across(map_, rect, own, junction));
    }

    constexpr void merge(std::uint32_t index) {
        const NavRect rect = map_.rect(index);
        Array<Exit> exits;
        for (std::uint32_t doorway = rect.doorways.first; doorway < rect.doorways.end(); ++doorway) {
            homes_[map_.junction_of(doorway)] = index;
            for (const WayToHub& way : labels_[map_.junction_of(doorway)]) {
                if (way.leg < rect.doorways.first || way.leg >= rect.doorways.end()) exits.push_back({way, doorway});
            }
        }
        sort_by(exits, [](const Exit& exit) { return sort_key(exit.way.hub, exit.way.cost, exit.doorway); });
        std::size_t first = 0;
        for (std::size_t i = 0; i < exits.size(); ++i) {
            const Exit& exit = exits[i];
            if (i == 0 || exits[i - 1].way.hub != exit.way.hub) first = kept_.size();
            const auto does_for_it = [&](const Exit& other) {
                return cost_by(other, rect, map_.junction_of(exit.doorway)) <=
                       exit.way.cost + map_.agent().radii(route_settings.doorway_slack);
            };
            if (none_of(ArrayView(kept_).subspan(first), does_for_it)) kept_.push_back(exit);
        }
        starts_.push_back(size_of(kept_));
    }

    /// The entry by which a junction's way to a hub goes on. It costs no more than that junction's, so the way ends.
    [[nodiscard]] constexpr std::uint32_t entry_after(std::uint32_t junction, std::uint32_t hub) const noexcept {
        const WayToHub way = *first_where(labels_[junction], [&](const WayToHub& one) { return one.hub >= hub; });
        const bool crosses = way.leg < map_.tables.doorways.count;
        const std::uint32_t index = crosses ? map_.rect_of(way.leg) : homes_[junction];
        const Slice label{starts_[index], starts_[index + 1] - starts_[index]};
        std::uint32_t best = first_index_where(label, [&](std::uint32_t i) { return kept_[i].way.hub >= hub; });
        const auto cost_of = [&](std::uint32_t i) { return cost_by(kept_[i], map_.rect(index), junction); };
        for (std::uint32_t i = best + 1; i < label.end() && kept_[i].way.hub == hub && kept_[i].way.cost < way.cost;
             ++i) {
            if (cost_of(i) < cost_of(best)) best = i;
        }
        return best;
    }

    constexpr void link(std::uint32_t index) {
        const auto [way, doorway] = kept_[index];
        std::uint32_t junction = map_.junction_of(doorway), trail = no_index;
        if (way.leg != no_index && way.leg >= map_.tables.doorways.count) {
            trail = way.leg - map_.tables.doorways.count;
            junction = is_forward_ ? map_.trail(trail).to : map_.trail(trail).from;
        }
        entries_.push_back(LabelEntry::of(way.hub, way.cost / map_.agent().radius).bits);
        doorways_.push_back(doorway);
        trails_.push_back(trail + 1);
        next_.push_back(way.leg != no_index ? entry_after(junction, way.hub) : index);
    }

    const NavReader& map_;
    const JunctionLabels& labels_;
    bool is_forward_;
    /// One rectangle of each junction.
    Array<std::uint32_t> homes_;
    Array<Exit> kept_;
    Array<std::uint32_t> starts_{0}, entries_, doorways_, trails_, next_;
};

}  // namespace kiln::detail
