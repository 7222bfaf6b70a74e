#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/convex/cast.hpp>
#include <kiln/queries/raycast/line.hpp>

#include <optional>

namespace kiln::detail {

/// A ray at any core. The impact's t is the line's own.
template <Core C>
constexpr Optional<Impact> core_entry(const Line& line, const C& core) noexcept {
    const Double3 direction = line.direction();
    const double speed2 = length_squared(direction);
    double start = line.first;
    double end = line.first;
    if (speed2 > 0) {
        // Advance to a sphere round the shape, so that the cast works with numbers of the shape's size.
        const Extent extent = core.extent();
        const Double3 to_center = extent.center - widen(line.origin);
        const double slack = mul(speed2, squared(extent.size)) - length_squared(cross(to_center, direction));
        if (slack < 0) return std::nullopt;
        start = greater<double>(line.first, (dot(to_center, direction) - square_root(slack)) / speed2);
        end = lesser<double>(line.last, (dot(to_center, direction) + square_root(slack)) / speed2);
        if (start > end) return std::nullopt;
    }
    Optional<Impact> impact = iterated_cast(PointCore{line.at(start)}, direction, core, end - start).impact;
    if (impact) impact->t += start;
    return impact;
}

template <NeedsPlacing S>
constexpr Optional<Entry> entry(const Line& line, const S& shape) noexcept {
    const Optional<Impact> impact = core_entry(line, core_of(shape));
    return impact ? Optional(Entry{impact->t, impact->normal}) : std::nullopt;
}

}  // namespace kiln::detail
