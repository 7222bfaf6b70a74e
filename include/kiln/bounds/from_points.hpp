#pragma once

#include <kiln/bounds/enclose.hpp>
#include <kiln/core/error.hpp>
#include <kiln/values/positions.hpp>

#include <expected>

namespace kiln {

/// The least box round some points or vertices. Fails if there are none, or one is not finite.
template <PointRange Points>
[[nodiscard]] constexpr std::expected<BoundingBox, Error> bounding_box(Points&& points) noexcept {
    BoundingBox box = detail::empty_box;
    std::size_t count = 0;
    for (const auto& vertex : points) {
        const Vector3 point = to_vector3(vertex);
        if (!is_finite(point)) return detail::fail(ErrorCode::not_finite, 0, (Name("point ") << count).view());
        box = detail::including(box, point);
        ++count;
    }
    if (count == 0) return detail::fail(ErrorCode::no_points);
    return box;
}

namespace detail {

template <PointRange Points>
constexpr Double3 furthest_from(Points& points, const Double3& from) noexcept {
    Double3 furthest = from;
    double greatest = 0;
    for (const auto& vertex : points) {
        const Double3 point = widen(to_vector3(vertex));
        const double distance2 = length_squared(point - from);
        if (distance2 <= greatest) continue;
        greatest = distance2;
        furthest = point;
    }
    return furthest;
}

/// The least sphere about this centre that contains the points by the exact test.
template <PointRange Points>
constexpr BoundingSphere sphere_about(Points& points, const Vector3& center) noexcept {
    BoundingSphere sphere{center, round_up(length(furthest_from(points, widen(center)) - widen(center)))};
    for (const auto& vertex : points) {
        if (!contains(sphere, to_vector3(vertex))) sphere = grown_to_hold(sphere, to_vector3(vertex));
    }
    return sphere;
}

}  // namespace detail

/// A sphere that contains some points or vertices, found quickly by Ritter's method. Fails as bounding_box() does.
template <PointRange Points>
[[nodiscard]] constexpr std::expected<BoundingSphere, Error> bounding_sphere(Points&& points) noexcept {
    using detail::Double3;
    const auto box = bounding_box(points);
    if (!box) return std::unexpected(box.error());
    const Double3 one_end = detail::furthest_from(points, detail::widen(center(*box)));
    const Double3 other_end = detail::furthest_from(points, one_end);
    Double3 middle = (one_end + other_end) / 2;
    double radius = length(one_end - middle);
    for (const auto& vertex : points) {
        const Double3 outward = detail::widen(to_vector3(vertex)) - middle;
        const double reach = length(outward);
        if (reach <= radius) continue;
        radius = (radius + reach) / 2;
        middle = middle + outward * (1 - radius / reach);
    }
    return detail::sphere_about(points, narrow(middle));
}

}  // namespace kiln
