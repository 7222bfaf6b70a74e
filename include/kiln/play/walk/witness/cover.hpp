#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/records.hpp>
#include <kiln/play/walk/space/columns.hpp>
#include <kiln/play/walk/witness/open_walks.hpp>

#include <cstdint>

// Joins the two sides of a map. A place stands for the footholds round it that are one piece of ground with its own.

namespace kiln::detail {

template <Lazy = {}>
class Cover {
public:
    constexpr Cover(const Physique& physique, Columns<>& columns, const OpenWalks<>& open) noexcept
        : physique_(physique), grid_(physique.agent), columns_(columns), open_(open) {}

    /// The nearest place that stands for a foothold, or no_index.
    [[nodiscard]] constexpr std::uint32_t place_of(std::uint32_t foothold) const noexcept {
        const std::uint32_t owner = owners_.at_or(foothold).place;
        if (owner != no_index) return owner;
        const std::uint32_t tile = columns_.tile_under(columns_.foothold_spans[foothold]);
        return tile != no_index ? place_in(tile) : no_index;
    }

    /// One that stands for an open tile, or no_index.
    [[nodiscard]] constexpr std::uint32_t place_in(std::uint32_t tile) const noexcept { return open_.place_in(tile); }

    /// Calls `visit(foothold)` for each that had no place before.
    template <Callable<std::uint32_t> Visit>
    constexpr void add(std::uint32_t index, const Place& place, bool is_inland, const Visit& visit) {
        for_each_near(place, is_inland, [&](std::uint32_t foothold, int cells) {
            if (place_of(foothold) == no_index) visit(foothold);
            assign(foothold, index, cells);
        });
    }

    constexpr void assign(std::uint32_t foothold, std::uint32_t place, int cells) {
        if (Owner& owner = owners_.grown_to(foothold); cells < owner.cells) owner = {place, cells};
    }

    /// The footholds that a character at rest is on. They are valid until the next call.
    constexpr const Array<std::uint32_t>& under(const Place& place) {
        queue_.clear();
        find_own(place);
        return queue_;
    }

    /// Whether no place stands for those yet.
    constexpr bool is_new(const Place& place) {
        bool is_known = false;
        for (const std::uint32_t foothold : under(place)) is_known = is_known || place_of(foothold) != no_index;
        return !is_known;
    }

    /// Calls `visit(foothold, cells away)` for each that a place stands for. Where all its neighbours are places too,
    /// it need not look far.
    template <Callable<std::uint32_t, int> Visit>
    constexpr void for_each_near(const Place& place, bool is_inland, const Visit& visit) {
        queue_.clear();
        find_own(place);
        const GridCell middle = columns_.cell_of(grid_.local(place.position));
        for (std::size_t i = 0; i < queue_.size(); ++i) {
            const std::uint32_t span = columns_.foothold_spans[queue_[i]];
            const Foothold& own = columns_.footholds[queue_[i]];
            const GridCell offset = columns_.spans[span].cell - middle;
            visit(queue_[i], cells_across(offset));
            const auto spread_to = [&](std::uint32_t other, int cells) {
                for (const std::uint32_t next : columns_.footholds_of(other)) {
                    if (cells <= reach(own, columns_.footholds[next], is_inland) && !has_item(queue_, next))
                        queue_.push_back(next);
                }
            };
            spread_to(span, cells_across(offset));
            for (const std::uint32_t number : columns_.portals_of(span)) {
                const Portal portal = columns_.portals[number];
                const int cells = cells_across(offset + sides[portal.side]);
                if (!portal.is_to_tile && cells <= (is_inland ? 1 : walk_settings.rim_cover) &&
                    portal.low <= own.heights.high + leeway() && portal.high >= own.heights.low - leeway())
                    spread_to(portal.to, cells);
            }
        }
    }

private:
    struct Owner {
        std::uint32_t place = no_index;
        int cells = walk_settings.rim_cover + 1;
    };

    [[nodiscard]] constexpr double leeway() const noexcept {
        return physique_.agent.radii(walk_settings.ground_precision);
    }

    constexpr void find_own(const Place& place) {
        const Double3 feet = grid_.local(place.position);
        const std::uint32_t span = place.is(Place::in_air) ? no_index : columns_.span_at(feet, leeway());
        if (span == no_index) return;
        for (const std::uint32_t index : columns_.footholds_of(span)) {
            const Foothold& foothold = columns_.footholds[index];
            const bool is_its_kind =
                foothold.is_ground() ? place.is_on_ground()
                                     : place.is(foothold.footing == Footing::water ? Place::swimming : Place::climbing);
            if (is_its_kind && feet.y >= foothold.heights.low - leeway() && feet.y <= foothold.heights.high + leeway())
                queue_.push_back(index);
        }
    }

    /// How many cells from the place it may go on from one foothold to another. It is negative if it may not.
    [[nodiscard]] constexpr int reach(const Foothold& from, const Foothold& to, bool is_inland) const noexcept {
        const bool meet =
            to.heights.low <= from.heights.high + leeway() && to.heights.high >= from.heights.low - leeway();
        // A floor beyond a rim may be the bottom of a pit, which needs a witness of its own.
        if (!meet || (from.is_ground() && !to.is_ground()) || (from.is_edge() && !to.is_edge())) return -1;
        return is_inland ? 1 : to.is_edge() ? walk_settings.rim_cover : walk_settings.floor_cover;
    }

    const Physique& physique_;
    Grid grid_;
    Columns<>& columns_;
    const OpenWalks<>& open_;
    Chunks<Owner> owners_;
    Array<std::uint32_t> queue_;
};

}  // namespace kiln::detail
