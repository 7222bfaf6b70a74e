#pragma once

// A sector is a part of a large area that is always there. It is known by where its ground is, and not by footholds,
// since a column near a gate has other footholds for each pose. The ground on a slider that moves is a sector too.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/playfield.hpp>

#include <cstdint>

namespace kiln::detail {

class Sectors {
public:
    constexpr explicit Sectors(Playfield& field) noexcept
        : field_(field), agent_(field.agent), columns_(field.columns) {}

    [[nodiscard]] constexpr std::uint32_t size() const noexcept { return size_of(sectors_); }

    /// One of its places, or no_index if it is on a slider.
    [[nodiscard]] constexpr std::uint32_t place_in(std::uint32_t sector) const noexcept {
        return sectors_[sector].place;
    }

    /// Cuts up what each large area has that is in none yet, so that each sector is near few gates.
    constexpr void add() {
        Numbers fresh(field_.ways.sites.size(), no_index);
        Registry<Key<2>> keys;
        const std::uint32_t first = size();
        const Array<BoxCore> landmarks = find_landmarks();
        const auto is_spare = [&](std::uint32_t place) { return has_sector_.at_or(place) == 0; };
        for (std::uint32_t number = 0; number < field_.areas.all.size(); ++number) {
            const Area& area = field_.areas.all[number];
            if (area.terms.forbidden != 0 || count_if(area.places, is_spare) < walk_settings.least_sector) continue;
            for (const std::uint32_t place : area.places) {
                if (swap_in(has_sector_.grown_to(place), 1) != 0) continue;
                fresh[place] = first + keys.number_of({{number, nearest_of(landmarks, place)}});
                if (fresh[place] == size()) sectors_.push_back({place});
            }
        }
        if (keys.size() == 0) return;
        for (std::uint32_t index = 0; index < columns_.footholds.size(); ++index) {
            const std::uint32_t place = field_.witnesses.cover.place_of(index);
            if (place >= fresh.size() || fresh[place] == no_index || columns_.footholds[index].is_carried ||
                find(index) != no_index)
                continue;
            // Ground in a zone would join that on its two sides.
            const Bits& zones = field_.ways.set(field_.ways.sites[place].terms.zones);
            if ((zones & field_.barriers).meets(columns_.poses.set(span_of(index).poses))) continue;
            const Foothold& foothold = columns_.footholds[index];
            const double slack = agent_.radii(walk_settings.span_precision);
            sectors_[fresh[place]].plots.push_back(
                plots_.add({span_of(index).cell,
                            {foothold.heights.low - slack, foothold.heights.high + slack},
                            foothold.footing,
                            fresh[place]}));
            plots_by_cell_.add(span_of(index).cell);
        }
        for (std::uint32_t& sector : known_) sector = sector == no_index ? unknown : sector;
    }

    /// The sector that has a foothold, or no_index.
    constexpr std::uint32_t of(std::uint32_t foothold) {
        while (known_.size() <= foothold) known_.push_back(unknown);
        if (known_[foothold] == unknown && columns_.footholds[foothold].is_carried) add_deck(foothold);
        if (known_[foothold] == unknown) known_[foothold] = find(foothold);
        return known_[foothold];
    }

    /// Calls `visit(foothold)` for each of a sector's, with the poses that the columns show.
    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_foothold(std::uint32_t sector, const Visit& visit) {
        for (const Plank& plank : Array<Plank>(sectors_[sector].deck)) {
            const std::uint32_t near_it = span_of(plank.foothold).poses;
            columns_.poses.note(near_it);
            if (shown_of(near_it) == plank.shown) visit(plank.foothold);
        }
        for (const std::uint32_t number : Numbers(sectors_[sector].plots)) {
            const Plot& plot = plots_[number];
            bool has_room = false;
            for (const std::uint32_t span : columns_.spans_in(plot.cell)) {
                if (common(plot.heights, {columns_.spans[span].low, columns_.spans[span].high}).is_empty()) continue;
                has_room = true;
                for (const std::uint32_t foothold : columns_.footholds_of(span)) {
                    if (of(foothold) == sector) visit(foothold);
                }
            }
            if (!has_room) columns_.note_poses(plot.cell, plot.heights);
        }
    }

private:
    /// Where a foothold is.
    struct Plot {
        GridCell cell;
        Heights heights;
        Footing footing;
        std::uint32_t sector;
    };

    /// A foothold of a deck. It is there wherever the poses near it are those of this number.
    struct Plank {
        std::uint32_t foothold, shown;
    };

    struct Sector {
        std::uint32_t place;
        Numbers plots{};
        /// If it is on a slider.
        Array<Plank> deck{};
    };

    static constexpr std::uint32_t unknown = no_index - 1;

    [[nodiscard]] constexpr const Span& span_of(std::uint32_t foothold) const noexcept {
        return columns_.spans[columns_.foothold_spans[foothold]];
    }

    constexpr std::uint32_t shown_of(std::uint32_t poses) {
        return columns_.poses.number_of(columns_.poses.shown() & columns_.poses.set(poses));
    }

    /// All the ground on sliders that is joined to a foothold. The flood in hand does not hang on what is near that.
    constexpr void add_deck(std::uint32_t first) {
        const Bits noted = columns_.poses.take_notes();
        Numbers deck(1, first);
        known_[first] = size();
        for (std::size_t i = 0; i < deck.size(); ++i) {
            const Heights heights = columns_.footholds[deck[i]].heights;
            for (const std::uint32_t number : columns_.portals_of(columns_.foothold_spans[deck[i]])) {
                const Portal portal = columns_.portals[number];
                for (const std::uint32_t other : columns_.footholds_of(portal.to)) {
                    const Foothold& next = columns_.footholds[other];
                    while (known_.size() <= other) known_.push_back(unknown);
                    if (!next.is_carried || known_[other] != unknown ||
                        common(common(heights, next.heights), {portal.low, portal.high}).is_empty())
                        continue;
                    known_[other] = size();
                    deck.push_back(other);
                }
            }
        }
        sectors_.push_back({no_index});
        for (const std::uint32_t foothold : deck)
            sectors_.back().deck.push_back({foothold, shown_of(span_of(foothold).poses)});
        columns_.poses.take_notes();
        columns_.poses.note(columns_.poses.number_of(noted));
    }

    [[nodiscard]] constexpr std::uint32_t find(std::uint32_t index) const {
        const Foothold& foothold = columns_.footholds[index];
        const std::uint32_t plot = plots_by_cell_.find(span_of(index).cell, [&](std::uint32_t number) {
            const Plot& one = plots_[number];
            return one.footing == foothold.footing && one.heights.contains(foothold.heights.low) &&
                   one.heights.contains(foothold.heights.high);
        });
        return plot != no_index ? plots_[plot].sector : no_index;
    }

    /// The boxes round whatever may be there or not.
    [[nodiscard]] constexpr Array<BoxCore> find_landmarks() const {
        Array<BoxCore> boxes;
        boxes.reserve(field_.logic.sliders.size() + field_.targets.size());
        for (std::uint32_t i = 0; i < field_.logic.sliders.size(); ++i) boxes.push_back(field_.scenery.bounds_of(i));
        for (const RuleTarget& target : field_.targets) {
            if (field_.barriers.has(field_.logic.rules[target.rule].zone)) boxes.push_back(target.reach);
        }
        return boxes;
    }

    /// The nearest that is close to a place, or no_index.
    [[nodiscard]] constexpr std::uint32_t nearest_of(const Array<BoxCore>& boxes, std::uint32_t place) const noexcept {
        const Double3 feet = field_.graph.grid.local(field_.graph.position(place));
        Pair<double, std::uint32_t> nearest{agent_.radii(walk_settings.sector_depth), no_index};
        for (std::uint32_t i = 0; i < boxes.size(); ++i)
            nearest = lesser(nearest, {gap_between(boxes[i], {feet, feet}), i});
        return nearest.second;
    }

    Playfield& field_;
    const Agent& agent_;
    Columns<>& columns_;
    Array<Sector> sectors_;
    Chunks<Plot> plots_;
    CellTable<> plots_by_cell_;
    /// For each foothold its sector, once that has been looked up, and for each place whether it has one.
    Numbers known_;
    Chunks<std::uint8_t> has_sector_;
};

}  // namespace kiln::detail
