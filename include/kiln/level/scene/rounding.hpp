#pragma once

#include <kiln/queries/convex/cores.hpp>

// What was meant to lie on a surface is rounded to floats, and so lies a little before or behind it.

namespace kiln::detail {

/// How far that can be, as a share of the coordinates. One rounding is 2^-24, and this allows for the eight that
/// placing both a shape and a surface may take.
inline constexpr double placing_error = 0x1p-21;

/// How far from a surface rounding can leave a point that was computed to be on it.
constexpr double rounding_reach(const Vector3& point) noexcept { return largest_magnitude(point) * placing_error; }

/// The same for anything between two points.
constexpr double rounding_reach(const Vector3& a, const Vector3& b) noexcept {
    return greater(rounding_reach(a), rounding_reach(b));
}

/// The same on each axis, for anything in a box. So a horizontal floor at height zero is exact, however wide it is.
KILN_ALWAYS_INLINE constexpr Double3 rounding_by_axis(const BoxCore& box) noexcept {
    return component_max(magnitudes(box.low), magnitudes(box.high)) * placing_error;
}

/// The same for any point of a shape, in any direction.
template <Core C>
KILN_ALWAYS_INLINE constexpr double rounding_of(const C& core) noexcept {
    return largest_magnitude(rounding_by_axis(box_around(core)));
}

}  // namespace kiln::detail
