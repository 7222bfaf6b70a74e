#pragma once

#include <kiln/xna/queries.hpp>

#include <optional>

namespace kiln::detail::xna {

/// In lengths per unit of t. XNA takes a ray that closes on a plane, or on a box's face, more slowly to be parallel.
inline constexpr float parallel_to_plane = 1e-5f;
inline constexpr float parallel_to_face = 1e-6f;

}  // namespace kiln::detail::xna

namespace kiln::xna {

/// `Ray.Intersects`. Each gives t, or nothing for a miss.
inline constexpr struct Raycast {
    /// A ray within 1e-5 of parallel misses, and one that starts up to 1e-5 past the plane hits at 0.
    [[nodiscard]] constexpr std::optional<float> operator()(const Ray& ray, const Plane& plane) const noexcept {
        const float closing = dot(plane.normal, ray.direction);
        if (math::abs(closing) < detail::xna::parallel_to_plane) return std::nullopt;
        const float t = detail::narrow((-double{plane.d} - dot(plane.normal, ray.origin)) / closing);
        return t < -detail::xna::plane_thickness ? std::nullopt : std::optional(t < 0 ? 0 : t);
    }

    /// A component under 1e-6 counts as parallel.
    [[nodiscard]] constexpr std::optional<float> operator()(const Ray& ray, const BoundingBox& box) const noexcept {
        float first = 0;
        float last = math::largest;
        for (int axis = 0; axis < 3; ++axis) {
            const double origin = ray.origin[axis];
            if (math::abs(ray.direction[axis]) < detail::xna::parallel_to_face) {
                if (origin < box.min[axis] || origin > box.max[axis]) return std::nullopt;
                continue;
            }
            const double inverse = 1.0 / ray.direction[axis];
            const float to_min = detail::narrow((box.min[axis] - origin) * inverse);
            const float to_max = detail::narrow((box.max[axis] - origin) * inverse);
            first = detail::greater(first, detail::lesser(to_min, to_max));
            last = detail::lesser(last, detail::greater(to_min, to_max));
        }
        return first > last ? std::nullopt : std::optional(first);
    }

    /// Right only for a direction of unit length.
    [[nodiscard]] constexpr std::optional<float> operator()(const Ray& ray,
                                                            const BoundingSphere& sphere) const noexcept {
        const Vector3 to_center = sphere.center - ray.origin;
        const float radius2 = detail::mul(sphere.radius, sphere.radius);
        if (length_squared(to_center) <= radius2) return 0.0f;
        const double ahead = dot(to_center, ray.direction);
        const float aside2 = detail::narrow(length_squared(to_center) - ahead * ahead);
        if (ahead < 0 || aside2 > radius2) return std::nullopt;
        return detail::narrow(ahead - detail::narrow(detail::square_root(double{radius2} - aside2)));
    }

    /// A plane within 1e-5 of parallel is skipped, unless the origin is in front of it.
    [[nodiscard]] constexpr std::optional<float> operator()(const Ray& ray,
                                                            const BoundingFrustum& frustum) const noexcept {
        if (contains(frustum, ray.origin)) return 0.0f;
        float first = -math::largest;
        float last = math::largest;
        for (const Plane& plane : planes(frustum)) {
            const float closing = dot(ray.direction, plane.normal);
            const float height = dot(ray.origin, plane.normal) + plane.d;
            if (math::abs(closing) < detail::xna::parallel_to_plane) {
                if (height > 0) return std::nullopt;
            } else if (closing < 0) {
                first = detail::greater(first, detail::narrow(-double{height} / closing));
            } else {
                last = detail::lesser(last, detail::narrow(-double{height} / closing));
            }
        }
        return first > last || last < 0 ? std::nullopt : std::optional(first >= 0 ? first : last);
    }
} raycast;  ///< The function.

}  // namespace kiln::xna
