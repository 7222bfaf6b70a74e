#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/place_reader.hpp>
#include <kiln/play/walk/routes/settings.hpp>
#include <kiln/queries/convex/cores.hpp>

#include <cstddef>
#include <cstdint>

// A route outlives its map and its zones, so each leg is told how far a walker may step aside from it.

namespace kiln::detail {

/// The room beside a leg. Points and boxes are in the grid's frame.
template <Lazy = {}>
class RoomGauge {
public:
    Room room;

    constexpr RoomGauge(const Double3& from, const Double3& to, double most) noexcept
        : room{narrow(most), narrow(most)}, from_(from), low_(lesser(from.y, to.y)), high_(greater(from.y, to.y)) {
        const Double3 way{to.x - from.x, 0, to.z - from.z};
        length_ = length(way);
        if (length_ > 0) ahead_ = way / length_;
    }

    /// Keeps a walker's feet out of a box.
    constexpr void keep_out(const BoxCore& box) noexcept {
        // No walker gains or loses more height than this for each length that it steps aside.
        constexpr double steepest = 2;
        const Double3 middle = (box.low + box.high) / 2 - from_, half = (box.high - box.low) / 2;
        const Double3 left = cross(Double3{0, 1, 0}, ahead_);
        const double aside = dot(middle, left), half_width = dot(half, magnitudes(left));
        const double beyond =
            magnitude(dot(middle, ahead_) - length_ / 2) - length_ / 2 - dot(half, magnitudes(ahead_));
        const double gap = length(Double3{greater(beyond, 0.0), 0, greater(magnitude(aside) - half_width, 0.0)});
        const float most = narrow(greater(gap, greater(box.low.y - high_, low_ - box.high.y) / steepest));
        // A leg of no length has no sides.
        if (aside + half_width >= 0 || length_ == 0) room.left = lesser(room.left, most);
        if (aside - half_width <= 0 || length_ == 0) room.right = lesser(room.right, most);
    }

private:
    Double3 from_, ahead_{1, 0, 0};
    double low_, high_, length_ = 0;
};

/// Gives each waypoint its room. `zones` are boxes that a character's feet must be a radius inside of to touch a zone.
template <Lazy = {}>
constexpr void measure_room(const PlaceReader& map, ArrayView<const BoxCore> zones,
                            ArrayView<Waypoint> points) noexcept {
    const Table<std::uint32_t>& shore = map.tables.by_exits;
    if (shore.count == 0 && zones.empty()) return;
    const Agent& agent = map.agent();
    const auto place_at = [&](std::uint32_t index) {
        return map.grid().local(map.position(shore.at(map.words, index)));
    };
    // A walker cannot get to an exit without passing this near a place that is by one.
    const double spacing = agent.radii(0.75), most = agent.radii(route_settings.most_room);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Double3 from = map.grid().local(points[i > 0 ? i - 1 : 0].position),
                      to = map.grid().local(points[i].position);
        RoomGauge<> gauge(from, to, most);
        for (const BoxCore& zone : zones) gauge.keep_out(grown(zone, -double{agent.radius}));
        // Places are sorted by rows, which run across Z.
        const double first = lesser(from.z, to.z) - most - spacing - agent.radius,
                     last = greater(from.z, to.z) + most + spacing + agent.radius;
        const auto is_reached = [&](std::uint32_t index) { return place_at(index).z >= first; };
        for (std::uint32_t index = first_index_where({0, shore.count}, is_reached); index < shore.count; ++index) {
            const Double3 place = place_at(index);
            if (place.z > last) break;
            gauge.keep_out(grown({place, place}, spacing));
        }
        points[i].room = gauge.room;
    }
}

}  // namespace kiln::detail
