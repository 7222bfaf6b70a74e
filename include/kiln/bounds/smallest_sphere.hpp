#pragma once

#include <kiln/bounds/from_points.hpp>
#include <kiln/core/inplace_vector.hpp>
#include <kiln/core/optional.hpp>

#include <expected>
#include <optional>

namespace kiln {
namespace detail {

/// Points are too flat for a sphere if their volume is below this share of the product of their edges. The centre
/// would be mostly rounding, and fewer of the points give as good a sphere.
inline constexpr double flat_supports_share = 0x1p-40;

/// A point is inside within this share of the squared radius. That is above the centre's rounding, so the search ends,
/// and far below what a float shows.
inline constexpr double inside_sphere_share = 0x1p-40;

using Supports = InplaceVector<Double3, 4>;

/// The centre of the least sphere through all the points. Empty if they are too flat to have one.
constexpr Optional<Double3> circumcenter(const Supports& points) noexcept {
    if (points.size() <= 2) return (points[0] + points[points.size() - 1]) / 2;
    const Double3 a = points[1] - points[0];
    const Double3 b = points[2] - points[0];
    // A third edge square to the others, and of no length, keeps a triangle's centre in its plane.
    const Double3 c = points.size() == 4 ? points[3] - points[0] : unit(cross(a, b));
    const double volume = dot(a, cross(b, c));
    if (magnitude(volume) <= mul(mul(length(a), length(b)), length(c)) * flat_supports_share) return std::nullopt;
    const double c2 = points.size() == 4 ? length_squared(c) : 0;
    return points[0] +
           (cross(b, c) * length_squared(a) + cross(c, a) * length_squared(b) + cross(a, b) * c2) / (2 * volume);
}

struct SupportedSphere {
    Supports supports;
    Double3 center{};
    double radius2 = unbounded;
};

/// The least sphere round the supports and a point outside their sphere. That point is on it, with up to three others.
constexpr SupportedSphere pivot(const Supports& supports, const Double3& outside) noexcept {
    SupportedSphere best;
    for (unsigned subset = 0; subset < lesser(1U << supports.size(), 15U); ++subset) {
        Supports chosen;
        chosen.push_back(outside);
        for (std::size_t i = 0; i < supports.size(); ++i) {
            if (((subset >> i) & 1) != 0) chosen.push_back(supports[i]);
        }
        const Optional<Double3> center = circumcenter(chosen);
        if (!center) continue;
        double radius2 = length_squared(outside - *center);
        for (const Double3& point : supports) radius2 = greater(radius2, length_squared(point - *center));
        if (radius2 < best.radius2) best = {chosen, *center, radius2};
    }
    return best;
}

}  // namespace detail

/// The smallest sphere that contains the points, rounded outward. It takes a few more passes than bounding_sphere().
template <PointRange Points>
[[nodiscard]] constexpr std::expected<BoundingSphere, Error> smallest_bounding_sphere(Points&& points) noexcept {
    const auto box = bounding_box(points);
    if (!box) return std::unexpected(box.error());
    detail::SupportedSphere sphere{{}, detail::widen(center(*box)), -1};
    for (int step = 0; step < detail::step_limit; ++step) {
        const detail::Double3 furthest = detail::furthest_from(points, sphere.center);
        if (length_squared(furthest - sphere.center) <= sphere.radius2 * (1 + detail::inside_sphere_share)) break;
        sphere = pivot(sphere.supports, furthest);
    }
    return detail::sphere_about(points, narrow(sphere.center));
}

}  // namespace kiln
