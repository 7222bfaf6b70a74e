#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/routes/open_map.hpp>
#include <kiln/play/walk/witness/follow.hpp>

#include <cstdint>

// Turns hops into legs. Where the ground is open, many walks along the grid become one straight leg.

namespace kiln::detail {

/// In radii, how early a walker turns to the next waypoint in the open.
inline constexpr double open_leeway = 0.5;
/// The same at the start of a way in the open. No point is this far from a node, so a walker never turns back to one.
inline constexpr double joining_leeway = 0.75;

/// The hops to a goal from each place on the way.
template <Lazy = {}>
struct Legs {
    const MapReader& map;
    ArrayView<const Hop> hops;
    ArrayView<const Clearance> clearances;

    /// The furthest of the next `most` places that one leg can take a walker to.
    [[nodiscard]] constexpr Hop from(std::uint32_t start, int most) const noexcept {
        constexpr int most_misses = 8;
        Hop best = hops[start];
        int misses = 0;
        for (Hop hop = best; hop.to != no_index && hop.flight == no_index && most > 0 && misses < most_misses;
             hop = hops[hop.to]) {
            --most;
            ++misses;
            if (!is_straight(start, hop.to)) continue;
            best = hop;
            misses = 0;
        }
        return best;
    }

    /// The end of a leg. One from a place to itself is for a walker who is beside that place.
    [[nodiscard]] constexpr Waypoint waypoint(std::uint32_t start, Hop hop) const noexcept {
        const Place end = map.place(hop.to);
        if (hop.flight != no_index) {
            Waypoint flown = map.flight(hop.flight).ending_at(end.position);
            flown.leeway = narrow(lesser(leeway_of(start, hop.to), map.agent().radii(tight_leeway)));
            flown.in_air = end.is(Place::in_air);
            return flown;
        }
        const bool crouched = walk_between(start, hop.to).crouched() || end.is(Place::cramped);
        const Move on_foot = crouched ? Move::crouch : Move::walk;
        return {.position = end.position,
                .move = start != hop.to && end.is(Place::swimming) ? Move::swim : on_foot,
                .crouched = crouched,
                .aim = end.position,
                .leeway = narrow(leeway_of(start, hop.to)),
                .in_air = end.is(Place::in_air)};
    }

    /// Whether the line between two nodes crosses only squares whose sides and diagonals can all be walked, and none at
    /// a ledge.
    [[nodiscard]] constexpr bool is_straight(std::uint32_t start, std::uint32_t end) const noexcept {
        const GridCell whole = map.cell(end) - map.cell(start);
        if (whole == GridCell{}) return false;
        const GridCell sign{(whole.row > 0 ? 1 : 0) - (whole.row < 0 ? 1 : 0),
                            (whole.column > 0 ? 1 : 0) - (whole.column < 0 ? 1 : 0)};
        const std::int32_t rows = whole.row * sign.row, columns = whole.column * sign.column;
        const std::uint32_t by_row = heading_of({sign.row, 0}), by_column = heading_of({0, sign.column});
        const std::uint32_t by_both = heading_of(sign), athwart = heading_of({-sign.row, sign.column});
        const bool keeps_to_walks = rows == 0 || columns == 0 || rows == columns;

        // `corner` is that of the square which the line is in, on the side that it comes from.
        std::uint32_t corner = start;
        for (std::int32_t row = 0, column = 0; row < rows || column < columns;) {
            const std::uint32_t opposite = map.neighbour(corner, by_both);
            const std::int32_t lead = keeps_to_walks ? 0 : (row + 1) * columns - (column + 1) * rows;
            if (!is_clear(opposite) || !is_near_chord(opposite, start, end)) return false;
            if (!keeps_to_walks) {
                const std::uint32_t next_row = map.neighbour(corner, by_row),
                                    next_column = map.neighbour(corner, by_column);
                if (!is_inland(next_row) || !is_inland(next_column) || !is_inland(opposite) ||
                    map.neighbour(next_row, by_column) != opposite || map.neighbour(next_column, by_row) != opposite ||
                    map.neighbour(next_row, athwart) != next_column)
                    return false;
                if (lead != 0) corner = lead < 0 ? next_row : next_column;
            }
            if (lead == 0) corner = opposite;
            row += lead <= 0 ? 1 : 0;
            column += lead >= 0 ? 1 : 0;
        }
        return corner == end;
    }

private:
    /// Away from every zone, and with ground under its middle.
    [[nodiscard]] constexpr bool is_clear(std::uint32_t place) const noexcept {
        return place != no_index && (clearances.empty() || clearances[place] == Clearance::clear) &&
               !map.place(place).is(Place::by_exit) && !map.place(place).is(Place::overhangs);
    }

    /// Clear, and with ground all round.
    [[nodiscard]] constexpr bool is_inland(std::uint32_t place) const noexcept {
        return is_clear(place) && !map.place(place).is(Place::by_ledge);
    }

    /// A leg of many walks is as plain as can be.
    [[nodiscard]] constexpr Walk walk_between(std::uint32_t start, std::uint32_t end) const noexcept {
        for (const std::uint32_t bits : map.walks(start)) {
            if (Walk{bits}.to() == end) return {bits};
        }
        return {};
    }

    /// Whether a walker can go on from a little aside of a place.
    [[nodiscard]] constexpr bool is_roomy(std::uint32_t place) const noexcept {
        const std::uint32_t next = hops[place].to;
        return next != no_index && is_inland(place) && !map.place(place).is(Place::by_step) &&
               walk_between(place, next).is_plain();
    }

    [[nodiscard]] constexpr double leeway_of(std::uint32_t start, std::uint32_t end) const noexcept {
        if (hops[end].flight != no_index) return 0;
        if (!is_roomy(end) || !walk_between(start, end).is_plain()) return map.agent().radii(tight_leeway);
        return map.agent().radii(start != end                   ? open_leeway
                                 : map.has_every_neighbour(end) ? joining_leeway
                                                                : tight_leeway);
    }

    /// A leg stays near the ground, so that a walker can tell which floor it is on.
    [[nodiscard]] constexpr bool is_near_chord(std::uint32_t place, std::uint32_t start,
                                               std::uint32_t end) const noexcept {
        const Agent& agent = map.agent();
        const Vector3 from = map.position(start), to = map.position(end), feet = map.position(place);
        return magnitude(agent.rise(feet, point_between(from, to, share_done(agent, from, to, feet)))) <= agent.radius;
    }
};

}  // namespace kiln::detail
