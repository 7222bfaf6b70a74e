#pragma once

#include <kiln/math/double3.hpp>

namespace kiln::detail {

/// A double that is not below a + b, and equals it whenever the sum is exact (Knuth's two-sum finds the error).
constexpr double sum_up(double a, double b) noexcept {
    const double sum = a + b;
    const double b_part = sum - a;
    const double error = (a - (sum - b_part)) + (b - b_part);
    return error > 0 ? sum + magnitude(sum) * (2 * double_roundoff) : sum;
}

/// The least float point that is not below `point + reach` on any axis.
constexpr Vector3 raised(const Double3& point, const Double3& reach) noexcept {
    return round_up(Double3{sum_up(point.x, reach.x), sum_up(point.y, reach.y), sum_up(point.z, reach.z)});
}

/// The greatest float point that is not above `point - reach` on any axis.
constexpr Vector3 lowered(const Double3& point, const Double3& reach) noexcept {
    return Vector3{} - raised(-point, reach);
}

}  // namespace kiln::detail
