#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/place_reader.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>
#include <kiln/play/walk/zones.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// How a character at a place lies to the zones: over a radius from them all, nearer, or touching one.
enum class Clearance : std::uint8_t { clear, beside, blocked };

/// What some zones to avoid do to the places and hops of a map.
template <Lazy = {}>
class Obstruction {
public:
    /// What it keeps between searches.
    struct Memory {
        static constexpr std::size_t cache_size = 1024, usual_zones = 256;

        /// For each zone, a box in the grid's frame. A character whose feet are outside it is clear of that zone.
        Array<BoxCore> rooms;
        /// The last place that was asked about in each slot, and its clearance.
        Array<std::uint32_t> cache;
    };

    constexpr Obstruction(const PlaceReader& map, const Zones& zones, Memory& memory)
        : map_(map), zones_(zones), rooms_(memory.rooms), cache_(memory.cache) {
        rooms_.clear();
        if (zones.all().empty()) return;
        cache_.assign(Memory::cache_size, no_index);
        const double beside = map.agent().radii(2 + touch_depth);
        for (const Zone& zone : zones.all()) {
            const BoxCore box = box_around(placed(core_of(zone.bounds()), map.grid().frame().rigid_inverse()));
            rooms_.push_back(
                grown({box.low - Double3{0, map.agent().height - map.agent().radius, 0}, box.high}, beside));
        }
    }

    [[nodiscard]] constexpr bool exists() const noexcept { return !rooms_.empty(); }

    /// Whether a character on a rectangle may be less than clear.
    [[nodiscard]] constexpr bool is_near(const NavRect& rect) const noexcept { return is_near(box_of(rect)); }

    /// The same, within a distance of a point.
    [[nodiscard]] constexpr bool is_near(const Vector3& point, double distance) const noexcept {
        const Double3 local = map_.grid().local(point);
        return is_near(grown({local, local}, distance));
    }

    /// The same, on a straight line across a rectangle.
    [[nodiscard]] constexpr bool is_along(const NavRect& rect, const Vector3& from, const Vector3& to) const noexcept {
        const Double3 a = map_.grid().local(from), b = map_.grid().local(to), way = b - a;
        const BoxCore box{{lesser(a.x, b.x), rect.low, lesser(a.z, b.z)},
                          {greater(a.x, b.x), rect.high, greater(a.z, b.z)}};
        return any_of(rooms_, [&](const BoxCore& room) {
            const Double3 half = (room.high - room.low) / 2;
            return overlap(room, box) && magnitude(cross(room.low + half - a, way).y) <=
                                             mul(half.x, magnitude(way.z)) + mul(half.z, magnitude(way.x));
        });
    }

    /// Calls `visit(cell)` for the corners just outside the room of each zone that is near a rectangle.
    template <Callable<GridCell> Visit>
    constexpr void for_each_corner(const NavRect& rect, const Visit& visit) const {
        for (const BoxCore& room : rooms_) {
            if (!overlap(room, box_of(rect))) continue;
            const BoxCore outer = grown(room, map_.agent().radii(0.5));
            const GridCell first = cell_at(outer.low, map_.agent().radius),
                           last = cell_at(outer.high, map_.agent().radius);
            for (const GridCell corner : {first, last, {first.row, last.column}, {last.row, first.column}})
                visit(corner);
        }
    }

    [[nodiscard]] constexpr Clearance clearance(std::uint32_t index) noexcept {
        if (!exists()) return Clearance::clear;
        std::uint32_t& known = cache_[index % Memory::cache_size];
        if (known >> 2 != index) known = index << 2 | static_cast<std::uint32_t>(measure(map_.place(index)));
        return static_cast<Clearance>(known & 3);
    }

    /// Whether the line between two points meets a zone.
    [[nodiscard]] constexpr bool lies_between(const Vector3& from, const Vector3& to) const noexcept {
        return touches_any(zones_, Capsule{from, to, 0});
    }

    /// Whether a hop enters a zone. It may go on through one that it starts in.
    [[nodiscard]] constexpr bool stops(std::uint32_t from, Hop hop) noexcept {
        if (!exists()) return false;
        const Clearance first = clearance(from), last = clearance(hop.to);
        if (last == Clearance::blocked && first != Clearance::blocked) return true;
        const Place start = map_.place(from);
        // Every point of a short walk is within a radius of one of its ends.
        if (hop.flight == no_index && first == Clearance::clear && last == Clearance::clear &&
            distance_between(start.position, map_.position(hop.to)) <= map_.agent().radii(2))
            return false;
        return any_of(zones_.all(), [&](const Zone& zone) {
            return !(first == Clearance::blocked && touches(zone, start.position, start.is(Place::cramped))) &&
                   is_on_way(zone, from, hop, last == Clearance::blocked);
        });
    }

private:
    [[nodiscard]] constexpr Clearance measure(const Place& place) const noexcept {
        const auto is_within = [&](double growth) {
            return touches_any(zones_, touching_shape(map_.agent(), place.position, place.is(Place::cramped), growth));
        };
        if (!is_near(place.position, 0) || !is_within(map_.agent().radius)) return Clearance::clear;
        return is_within(0) ? Clearance::blocked : Clearance::beside;
    }

    [[nodiscard]] constexpr BoxCore box_of(const NavRect& rect) const noexcept {
        const Agent& agent = map_.agent();
        return {{agent.radii(rect.first.column), rect.low, agent.radii(rect.first.row)},
                {agent.radii(rect.last.column), rect.high, agent.radii(rect.last.row)}};
    }

    [[nodiscard]] constexpr bool is_near(const BoxCore& feet) const noexcept {
        return any_of(rooms_, [&](const BoxCore& room) { return overlap(room, feet); });
    }

    [[nodiscard]] constexpr bool touches(const Zone& zone, const Vector3& feet, bool crouched) const noexcept {
        return zone.is_touched_by(touching_shape(map_.agent(), feet, crouched));
    }

    [[nodiscard]] constexpr bool is_on_way(const Zone& zone, std::uint32_t from, Hop hop,
                                           bool is_end_blocked) const noexcept {
        const Place end = map_.place(hop.to);
        if (is_end_blocked && touches(zone, end.position, end.is(Place::cramped))) return true;
        if (hop.flight == no_index)
            return is_between(zone, map_.position(from), end.position, map_.walk_between(from, hop.to)->crouched());
        const Flight flight = map_.flight(hop.flight);
        const bool crouched = flight.crouched && (flight.turn.when == Turn::When::never || flight.turn.crouches != 0);
        for (std::uint32_t i = 1; i < flight.air_count; ++i) {
            const Vector3 before = map_.air(flight, i - 1), after = map_.air(flight, i);
            if (is_near(before, distance_between(before, after)) &&
                (touches(zone, after, crouched) || is_between(zone, before, after, crouched)))
                return true;
        }
        return false;
    }

    /// It looks every half radius, but not at the ends.
    [[nodiscard]] constexpr bool is_between(const Zone& zone, const Vector3& from, const Vector3& to,
                                            bool crouched) const noexcept {
        const double steps = floor_of(distance_between(from, to) / map_.agent().radii(0.5)) + 1;
        for (std::uint32_t step = 1; step < steps; ++step) {
            if (touches(zone, point_between(from, to, step / steps), crouched)) return true;
        }
        return false;
    }

    const PlaceReader& map_;
    const Zones& zones_;
    Array<BoxCore>& rooms_;
    Array<std::uint32_t>& cache_;
};

}  // namespace kiln::detail
