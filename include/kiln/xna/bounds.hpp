#pragma once

#include <kiln/values/positions.hpp>
#include <kiln/xna/frustum.hpp>

#include <expected>
#include <optional>

namespace kiln::detail::xna {

template <PointRange Points>
constexpr std::expected<BoundingSphere, Error> ritter_sphere(Points& points) noexcept {
    std::optional<std::array<Segment, 3>> spans;
    for (const auto& vertex : points) {
        const Vector3 point = to_vector3(vertex);
        if (!spans) spans = {Segment{point, point}, Segment{point, point}, Segment{point, point}};
        for (int axis = 0; Segment & span : *spans) {
            if (point[axis] < span.a[axis]) span.a = point;
            if (point[axis] > span.b[axis]) span.b = point;
            ++axis;
        }
    }
    if (!spans) return fail(ErrorCode::no_points);
    Segment widest = spans->front();
    for (const Segment& span : *spans)
        widest = distance_between(span.a, span.b) >= distance_between(widest.a, widest.b) ? span : widest;
    BoundingSphere sphere{narrow((widen(widest.a) + widen(widest.b)) / 2), distance_between(widest.a, widest.b) / 2};
    for (const auto& vertex : points) {
        const Vector3 outward = to_vector3(vertex) - sphere.center;
        const float reach = length(outward);
        if (!(reach > sphere.radius)) continue;
        sphere.radius = (sphere.radius + reach) / 2;
        sphere.center += outward * narrow(1 - double{sphere.radius} / reach);
    }
    return sphere;
}

}  // namespace kiln::detail::xna

namespace kiln::xna {

/// `BoundingSphere.CreateFromPoints`, `CreateFromBoundingBox` and `CreateFromFrustum`.
/// Each may leave a point just outside.
inline constexpr struct BoundingSphereOf {
    /// Fails if there are no points.
    template <PointRange Points>
    [[nodiscard]] constexpr std::expected<BoundingSphere, Error> operator()(Points&& points) const noexcept {
        return detail::xna::ritter_sphere(points);
    }

    /// Through the corners.
    [[nodiscard]] constexpr BoundingSphere operator()(const BoundingBox& box) const noexcept {
        return {center(box), detail::xna::distance_between(box.min, box.max) / 2};
    }

    /// That of the eight corners.
    [[nodiscard]] constexpr BoundingSphere operator()(const BoundingFrustum& frustum) const noexcept {
        return *(*this)(corners(frustum));
    }
} bounding_sphere;  ///< The function.

/// `BoundingSphere.CreateMerged`.
inline constexpr struct Merge {
    /// With no allowance for rounding.
    [[nodiscard]] constexpr BoundingSphere operator()(const BoundingSphere& a, const BoundingSphere& b) const noexcept {
        const Vector3 apart = b.center - a.center;
        const double gap = length(apart);
        if (double{a.radius} - b.radius >= gap) return a;
        if (double{b.radius} - a.radius >= gap) return b;
        const float radius = detail::narrow((double{detail::narrow(gap + b.radius)} + a.radius) / 2);
        return {a.center + detail::xna::over(apart, length(apart)) * (radius - a.radius), radius};
    }
} merge;  ///< The function.

/// `Vector3.Transform`, `Plane.Transform` and `BoundingSphere.Transform`.
inline constexpr struct Transform {
    /// The point times the matrix.
    [[nodiscard]] constexpr Vector3 operator()(Vector3 point, const Matrix& m) const noexcept { return point * m; }

    /// The radius grows by the longest basis row, which is too little when a rotation precedes an uneven scale.
    [[nodiscard]] constexpr BoundingSphere operator()(const BoundingSphere& sphere, const Matrix& m) const noexcept {
        const detail::DoubleTransform rows = detail::frame_of(m);
        const double longest2 =
            detail::greater(length_squared(rows.x), detail::greater(length_squared(rows.y), length_squared(rows.z)));
        return {sphere.center * m, detail::mul(sphere.radius, math::sqrt(detail::narrow(longest2)))};
    }

    /// By the inverse transpose. NaN for a singular matrix.
    [[nodiscard]] constexpr Plane operator()(const Plane& plane, const Matrix& m) const noexcept {
        const Matrix undo = invert(m);
        if (!detail::is_valid(undo)) return {detail::xna::nan_vector, detail::not_a_number};
        const Vector4 image = detail::components(plane) * transpose(undo);
        return {{image.x, image.y, image.z}, image.w};
    }

    /// Turns the normal, and keeps `d`.
    [[nodiscard]] constexpr Plane operator()(const Plane& plane, const Quaternion& rotation) const noexcept {
        return kiln::transform(plane, rotation);
    }
} transform;  ///< The function.

}  // namespace kiln::xna
