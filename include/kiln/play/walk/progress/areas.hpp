#pragma once

// An area is places that lead to each other whenever one of them is there, and that touch the same zones. So within
// one, where the character stands makes no difference to what it can still do.

#include <kiln/core/array.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/progress/ways.hpp>

#include <cstdint>

namespace kiln::detail {

/// Ways that leave an area on the same terms, and for the same end.
struct Transit {
    std::uint32_t to;
    /// The best first.
    Numbers ways;
};

struct Area {
    Terms terms;
    /// The oldest first.
    Numbers places{};
    Array<Transit> transits{};
};

class Areas {
public:
    Array<Area> all;

    constexpr Areas() = default;

    constexpr Areas(const Ways& ways, const PlaceGraph<>& graph) : of_places_(ways.sites.size(), no_index) {
        find_components(ways);
        for (Area& area : all) find_transits(area, ways, graph);
    }

    /// It is no_index for a place that is newer than the areas.
    [[nodiscard]] constexpr std::uint32_t of(std::uint32_t place) const noexcept {
        return place < of_places_.size() ? of_places_[place] : no_index;
    }

    /// Whether a way asks no more than its ends do, and touches nothing else.
    static constexpr bool is_inner(const Ways& ways, const Way& way) noexcept {
        return way.is_sure && way.to != no_index && way.shoots == no_index && ways.sites[way.from].terms == way.terms &&
               ways.sites[way.to].terms == way.terms;
    }

private:
    /// Strongly connected components, by Gabow's search (2000).
    constexpr void find_components(const Ways& ways) {
        Numbers order(of_places_.size(), no_index), open, roots;
        Array<Pair<std::uint32_t, std::size_t>> path;
        const auto enter = [&](std::uint32_t place) {
            order[place] = size_of(open);
            roots.push_back(order[place]);
            open.push_back(place);
            path.push_back({place, 0});
        };
        for (std::uint32_t first = 0; first < order.size(); ++first) {
            if (order[first] == no_index) enter(first);
            while (!path.empty()) {
                const std::uint32_t place = path.back().first;
                const Numbers& own = ways.sites[place].ways;
                if (path.back().second < own.size()) {
                    const Way& way = ways.all[own[path.back().second++]];
                    if (!is_inner(ways, way) || of_places_[way.to] != no_index) continue;
                    if (order[way.to] == no_index) enter(way.to);
                    while (roots.back() > order[way.to]) roots.pop_back();
                    continue;
                }
                path.pop_back();
                if (roots.back() != order[place]) continue;
                roots.pop_back();
                all.push_back({ways.sites[place].terms, {open.begin() + order[place], open.end()}});
                sort(all.back().places);
                open.erase(open.begin() + order[place], open.end());
                for (const std::uint32_t member : all.back().places) of_places_[member] = size_of(all) - 1;
            }
        }
    }

    constexpr void find_transits(Area& area, const Ways& ways, const PlaceGraph<>& graph) const {
        constexpr std::size_t most_kept = 3;
        struct Found {
            std::uint32_t to, number;
            float rank;
        };
        Array<Found> found;
        for (const std::uint32_t place : area.places) {
            for (const std::uint32_t number : ways.sites[place].ways) {
                const Way& way = ways.all[number];
                const std::uint32_t to = way.to != no_index ? of(way.to) : no_index;
                const bool stays = to == of(place) && way.shoots == no_index && way.terms.zones == area.terms.zones;
                if (!way.is_sure || stays) continue;
                found.push_back({to, number, rank_of(way, graph)});
            }
        }
        const auto kind_of = [&](const Found& one) {
            const Way& way = ways.all[one.number];
            return sort_key(one.to, way.shoots, way.terms.zones, way.terms.forbidden);
        };
        sort_by(found, [&](const Found& one) { return sort_key(kind_of(one), one.rank, one.number); });
        for (std::size_t first = 0, last = 0; first < found.size(); first = last) {
            while (last < found.size() && kind_of(found[last]) == kind_of(found[first])) ++last;
            Transit& transit = area.transits.push_back({found[first].to, {}});
            // Far apart in the list, so that they do not all fail alike.
            const std::size_t kept = lesser(last - first, most_kept);
            for (std::size_t i = 0; i < kept; ++i)
                transit.ways.push_back(found[first + i * (last - first) / kept].number);
        }
    }

    /// A short, plain way to the middle of the ground is the likeliest to work.
    static constexpr float rank_of(const Way& way, const PlaceGraph<>& graph) noexcept {
        const bool is_plain = way.shoots != no_index || (way.flight == no_index && way.walk.is_plain());
        const bool is_by_edge =
            way.to != no_index && (graph.place(way.to).flags & (Place::by_ledge | Place::overhangs)) != 0;
        return narrow(way.length + graph.agent.radii((is_plain ? 0 : 8) + (is_by_edge ? 4 : 0)));
    }

    Numbers of_places_;
};

}  // namespace kiln::detail
