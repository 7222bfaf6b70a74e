#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/play/walk/witness/witnesses.hpp>

#include <cstdint>

// The envelope suggests only hops to new ground. Routes also want those between known places, such as a drop off a
// balcony. So from each wall and ledge one arc is followed straight out, and tried where it lands beyond a walk.

namespace kiln::detail {

template <Provider P>
class Shortcuts {
public:
    constexpr Shortcuts(const Physique& physique, Witnesses<P>& witnesses) noexcept
        : physique_(physique),
          rules_(physique),
          witnesses_(witnesses),
          graph_(witnesses.graph),
          columns_(witnesses.columns) {}

    constexpr void add_from(std::uint32_t from) {
        const unsigned borders =
            graph_.places[from].ledges | (physique_.agent.jump_speed > 0 ? graph_.places[from].walls : 0U);
        for (std::uint32_t heading = 0; heading < heading_count; ++heading) {
            // Of three borders in a row, the middle one is the way straight out.
            const auto has = [&](std::uint32_t turn) { return (borders >> (heading + turn) % heading_count & 1) != 0; };
            if (has(0) && (has(1) == has(heading_count - 1) || heading % 2 == 0)) look_along(from, headings[heading]);
        }
    }

private:
    struct Flier {
        std::uint32_t span;
        Arc arc;
    };

    constexpr void look_along(std::uint32_t from, GridCell heading) {
        const Double3 feet = graph_.grid.local(graph_.position(from));
        const std::uint32_t first = columns_.span_at(feet, physique_.capsule.gap);
        if (first == no_index) return;
        fliers_.assign(1, {first, rules_.leaving({.heights = {feet.y, feet.y}})});
        last_ = from;
        // A diagonal crosses the two sides by turns.
        const bool is_diagonal = heading.row != 0 && heading.column != 0;
        const double distance = physique_.cell_width / (is_diagonal ? square_root(2.0) : 1);
        for (int count = 0; !fliers_.empty(); ++count) {
            const GridCell step = !is_diagonal     ? heading
                                  : count % 2 == 0 ? GridCell{heading.row, 0}
                                                   : GridCell{0, heading.column};
            cross(step, distance);
            for (const Flier& flier : fliers_) land(from, flier);
        }
    }

    constexpr void cross(GridCell step, double distance) {
        next_.clear();
        for (const Flier& flier : fliers_) {
            for (const std::uint32_t number : columns_.portals_of(flier.span)) {
                const Portal portal = columns_.portals[number];
                // It keeps to where the envelope has been, which is all that has been surveyed.
                if (sides[portal.side] != step || portal.is_to_tile || !columns_.spans[portal.to].footholds.is_known())
                    continue;
                rules_.cross(flier.arc, distance, columns_.spans[flier.span], portal, columns_.spans[portal.to],
                             [&](const Arc& arc) {
                                 if (find_by(next_, &Flier::span, portal.to) == next_.end())
                                     next_.push_back({portal.to, arc});
                             });
            }
        }
        fliers_.swap(next_);
    }

    constexpr void land(std::uint32_t from, const Flier& flier) {
        for (const std::uint32_t index : columns_.footholds_of(flier.span)) {
            const Foothold& foothold = columns_.footholds[index];
            const std::uint32_t to = witnesses_.cover.place_of(index);
            const bool is_landing = foothold.footing == Footing::floor || foothold.footing == Footing::water;
            // With room to spare, since the arc is only a bound.
            if (!is_landing || to == no_index || flier.arc.top < foothold.heights.high + physique_.agent.radii(0.25) ||
                (to == last_ || graph_.has_walk(last_, to) || graph_.place(to).is(Place::overhangs) ||
                 graph_.place(to).is(Place::exit)))
                continue;
            last_ = to;
            if (!is_served(from, to)) fly(from, to);
        }
    }

    /// Whether walking, or a flight from close by, already gets the character there.
    [[nodiscard]] constexpr bool is_served(std::uint32_t from, std::uint32_t to) const {
        return graph_.leads_straight(from, to) ||
               graph_.places_by_cell.any_around(
                   graph_.places[from].cell, walk_settings.flight_spacing, [&](std::uint32_t beside) {
                       return any_of(graph_.places[beside].flights, [&](const Flight& flight) {
                           return flight.is_sure && flight.outcome == Outcome::lands && flight.move != Move::link &&
                                  graph_.leads_straight(flight.to, to) && graph_.leads_straight(from, beside);
                       });
                   });
    }

    constexpr void fly(std::uint32_t from, std::uint32_t to) {
        const auto is_tried = [&](std::uint32_t index) {
            return distance_between(failures_[index], graph_.position(to)) <
                   physique_.agent.radii(walk_settings.flight_spacing);
        };
        if (failures_by_cell_.any_around(graph_.places[from].cell, 1, is_tried)) return;
        Suggestion hop = witnesses_.suggester.direct(from, graph_.position(to), graph_.position(to));
        hop.medium = stance_at(graph_.place(to)).medium;
        hop.is_low = graph_.place(to).is(Place::cramped);
        for (int variation = 0; variation < (physique_.agent.is_nimble_in_air() ? 1 : walk_settings.edge_tries);
             ++variation) {
            const Attempt tried = witnesses_.attempt(hop, variation);
            if (tried.to != no_index && !is_served(from, tried.to) && witnesses_.is_sure(tried) &&
                witnesses_.keep(tried, true))
                return;
        }
        failures_.push_back(graph_.position(to));
        failures_by_cell_.add(graph_.places[from].cell);
    }

    const Physique& physique_;
    ArcRules rules_;
    Witnesses<P>& witnesses_;
    PlaceGraph<>& graph_;
    Columns<>& columns_;
    Array<Flier> fliers_, next_;
    /// The place that the arc in hand last passed over.
    std::uint32_t last_ = no_index;
    /// Where it has failed to get to, by the cell that it tried from.
    Array<Vector3> failures_;
    CellTable<> failures_by_cell_;
};

}  // namespace kiln::detail
