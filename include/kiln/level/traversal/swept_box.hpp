#pragma once

#include <kiln/level/traversal/error_bounds.hpp>
#include <kiln/math/double3.hpp>

namespace kiln::detail {

/// In units of t: twice the least float, so that a t that underflows still ties with another.
inline constexpr double underflow_tie = 0x1p-148;

/// A box that moves along a line. A ray is one with no size.
struct SweptBox {
    Double3 origin, direction;
    Double3 half_size{};
    double first = 0;

    /// How far a test in double widens it.
    [[nodiscard]] constexpr double padding() const noexcept {
        return (largest_magnitude(origin) + largest_magnitude(half_size)) * shape_padding;
    }
};

}  // namespace kiln::detail
