#pragma once

#include <kiln/bounds/enclose.hpp>

// The matrix is taken as affine: its fourth column is ignored, as it is for a point.

namespace kiln {
namespace detail {

/// Six rounds over the three pairs of rows. They converge quadratically, and stopping early only loosens the bound.
inline constexpr int stretch_rotations = 18;

/// An upper bound on the factor by which the matrix stretches any direction: its largest singular value.
constexpr double greatest_stretch(const DoubleTransform& frame) noexcept {
    Double3 rows[3] = {frame.x, frame.y, frame.z};
    // Hestenes' rotations make the rows square to each other. Gershgorin's bound then holds however far they got.
    for (int step = 0; step < stretch_rotations; ++step) {
        Double3& a = rows[step % 3];
        Double3& b = rows[(step + 1) % 3];
        const double shared = dot(a, b);
        // Rows this near to square loosen the bound by less than a float shows.
        if (magnitude(shared) <= (length_squared(a) + length_squared(b)) * float_roundoff) continue;
        const double lean = (length_squared(b) - length_squared(a)) / (2 * shared);
        const double tangent = (lean < 0 ? -1 : 1) / (magnitude(lean) + square_root(1 + squared(lean)));
        const double cosine = 1 / square_root(1 + squared(tangent));
        const Double3 turned = (a - b * tangent) * cosine;
        b = (b + a * tangent) * cosine;
        a = turned;
    }
    double bound = 0;
    for (const Double3& row : rows)
        bound = greater(bound, taxicab_length({dot(row, rows[0]), dot(row, rows[1]), dot(row, rows[2])}));
    return square_root(bound);
}

/// Whether the matrix takes each axis to an axis, so that nothing is rounded in scaling a radius.
constexpr bool keeps_axes(const DoubleTransform& frame) noexcept {
    const auto on_axis = [](const Double3& v) { return int{v.x != 0} + int{v.y != 0} + int{v.z != 0} <= 1; };
    return on_axis(frame.x) && on_axis(frame.y) && on_axis(frame.z) && dot(frame.x, frame.y) == 0 &&
           dot(frame.y, frame.z) == 0 && dot(frame.z, frame.x) == 0;
}

}  // namespace detail

/// The least box that contains the image of a box (Arvo's method, rounded outward). An empty box stays empty.
template <std::same_as<BoundingBox> S>
[[nodiscard]] constexpr BoundingBox transform(const S& box, const Matrix& matrix) noexcept {
    if (!detail::is_valid(box) || !detail::is_valid(matrix)) return detail::empty_box;
    const auto highest = [&](int axis, float sign) {
        const Vector4 column = matrix.column(axis) * sign;
        const Vector3 corner = support(box, {column.x, column.y, column.z});
        const double sum = detail::sum_up(double{corner.x} * column.x, double{corner.y} * column.y);
        return detail::round_up(detail::sum_up(detail::sum_up(sum, double{corner.z} * column.z), column.w));
    };
    return {Vector3{} - Vector3{highest(0, -1), highest(1, -1), highest(2, -1)},
            {highest(0, 1), highest(1, 1), highest(2, 1)}};
}

/// A sphere that contains the image of a sphere, under shear and uneven scale too. An empty sphere stays empty.
template <std::same_as<BoundingSphere> S>
[[nodiscard]] constexpr BoundingSphere transform(const S& sphere, const Matrix& matrix) noexcept {
    if (!detail::is_valid(sphere) || !detail::is_valid(matrix)) return detail::empty_sphere;
    const BoundingBox centers = transform(bounding_box(sphere.center), matrix);
    if (!detail::is_valid(centers)) return detail::empty_sphere;
    const detail::DoubleTransform frame = detail::frame_of(matrix);
    double radius = detail::mul<double>(greatest_stretch(frame), sphere.radius);
    if (centers.min != centers.max || !keeps_axes(frame)) {
        // Covers the rounding of the centre, and that of any point which is transformed and then tested.
        radius += length(detail::widen(centers.max) - detail::widen(centers.min)) +
                  (radius + length(detail::widen(centers.max))) * (2 * detail::float_roundoff);
    }
    return {transform(sphere.center, matrix), detail::round_up(radius)};
}

}  // namespace kiln
