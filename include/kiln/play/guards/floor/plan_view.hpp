#pragma once

#include <kiln/math/exact_sign.hpp>
#include <kiln/queries/convex/cores.hpp>

#include <concepts>

// Points and lines seen from above. Every point in that view has y = 0.

namespace kiln::detail {

/// Nearer to zero than this, a coordinate is zero, which keeps degree 4 within an Exact's room. No float is so small.
inline constexpr double least_coordinate = 0x1p-160;

constexpr Double3 from_above(const Double3& point) noexcept {
    return {magnitude(point.x) < least_coordinate ? 0 : point.x, 0,
            magnitude(point.z) < least_coordinate ? 0 : point.z};
}

/// The line through two points. Its left is where turn() is positive.
struct PlanLine {
    Double3 from, to;
};

/// `a - b`, with an error that is relative to the result.
template <Number N>
constexpr N difference(double a, double b) noexcept {
    if constexpr (std::same_as<N, Estimate>) {
        return N(a - b);
    } else {
        return N(a) - N(b);
    }
}

/// The cross product of two lines' directions: positive if the second points to the left of the first.
template <Number N>
constexpr N turn(const PlanLine& first, const PlanLine& second) noexcept {
    return difference<N>(first.to.x, first.from.x) * difference<N>(second.to.z, second.from.z) -
           difference<N>(first.to.z, first.from.z) * difference<N>(second.to.x, second.from.x);
}

/// Twice the area between a line and a point, positive on the left.
template <Number N>
constexpr N leftness(const PlanLine& line, const Double3& point) noexcept {
    // Shared vertices are the usual tie, and an estimate could not settle this one.
    if (point.x == line.to.x && point.z == line.to.z) return N();
    return turn<N>(line, {line.from, point});
}

/// The exact side of a point: 1 on the left, -1 on the right, 0 on the line.
constexpr int side_of(const PlanLine& line, const Double3& point) noexcept {
    // The estimate is spelled out, which spares the compiler a dozen calls for each point.
    const double left = mul(line.to.x - line.from.x, point.z - line.from.z);
    const double right = mul(line.to.z - line.from.z, point.x - line.from.x);
    if (Estimate(left - right, magnitude(left) + magnitude(right)).sign_is_certain())
        return int{left > right} - int{left < right};
    return decide([&]<Number N>(SignFilter<N>& filter) { return filter.sign(leftness<N>(line, point)); });
}

/// The unit normal on a line's right, or zero if its points are one.
constexpr Double3 right_normal(const PlanLine& line) noexcept {
    const Double3 normal{line.to.z - line.from.z, 0, line.from.x - line.to.x};
    return normal.x == 0 && normal.z == 0 ? normal : unit(normal);
}

constexpr bool has_area(const BoxCore& region) noexcept {
    return region.low.x < region.high.x && region.low.z < region.high.z;
}

/// A corner of a box from above, from 0 to 3, with the box on the left of the way round.
constexpr Double3 plan_corner(const BoxCore& box, int index) noexcept {
    return {index == 1 || index == 2 ? box.high.x : box.low.x, 0, index >= 2 ? box.high.z : box.low.z};
}

}  // namespace kiln::detail
