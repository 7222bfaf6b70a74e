#pragma once

#include <kiln/queries/intersects/box_sphere.hpp>
#include <kiln/queries/results.hpp>
#include <kiln/xna/frustum.hpp>

#include <concepts>

namespace kiln::detail::xna {

/// A length. XNA takes a point this far past a plane to be on it.
inline constexpr float plane_thickness = 1e-5f;

template <class T>
concept Solid = OneOf<T, BoundingBox, BoundingSphere, BoundingFrustum>;

constexpr PlaneSide side_by(bool front, bool back) noexcept {
    if (front) return PlaneSide::front;
    return back ? PlaneSide::back : PlaneSide::intersecting;
}

constexpr PlaneSide side(const Plane& plane, const BoundingBox& box) noexcept {
    return side_by(double_height(plane, support(box, -plane.normal)) > 0,
                   double_height(plane, support(box, plane.normal)) < 0);
}

constexpr PlaneSide side(const Plane& plane, const BoundingSphere& sphere) noexcept {
    const double height = double_height(plane, sphere.center);
    return side_by(height > sphere.radius, height < -sphere.radius);
}

constexpr PlaneSide side(const Plane& plane, const BoundingFrustum& frustum) noexcept {
    int in_front = 0;
    for (const Vector3& corner : corners_of(frustum.matrix()))
        in_front += int{double{dot(plane.normal, corner)} + plane.d > 0};
    return side_by(in_front == 8, in_front == 0);
}

constexpr bool meets(const BoundingBox& a, const BoundingBox& b) noexcept { return overlap(a, b); }

constexpr bool meets(const BoundingBox& box, const BoundingSphere& sphere) noexcept {
    const Vector3 nearest = component_max(component_min(sphere.center, box.max), box.min);
    return narrow(double_distance2(sphere.center, nearest)) <= double{sphere.radius} * sphere.radius;
}

constexpr bool meets(const BoundingSphere& a, const BoundingSphere& b) noexcept {
    const double r = a.radius;
    return r * r + 2 * r * b.radius + double{b.radius} * b.radius > narrow(double_distance2(a.center, b.center));
}

constexpr bool meets(const BoundingFrustum& frustum, const BoundingBox& box) noexcept {
    return frustum_meets(frustum, BoxSupport{box});
}
constexpr bool meets(const BoundingFrustum& frustum, const BoundingSphere& sphere) noexcept {
    return frustum_meets(frustum, SphereSupport{sphere});
}
constexpr bool meets(const BoundingFrustum& a, const BoundingFrustum& b) noexcept {
    return frustum_meets(a, CornerSupport{corners_of(b.matrix())});
}

template <Solid A, Solid B>
constexpr bool meet(const A& a, const B& b) noexcept {
    if constexpr (requires { meets(a, b); }) {
        return meets(a, b);
    } else {
        return meets(b, a);
    }
}

constexpr bool holds(const BoundingBox& box, const Vector3& point) noexcept { return overlap(box, point); }

constexpr bool holds(const BoundingSphere& sphere, const Vector3& point) noexcept {
    return double_distance2(point, sphere.center) < double{sphere.radius} * sphere.radius;
}

constexpr bool holds(const BoundingFrustum& frustum, const Vector3& point) noexcept {
    for (const Plane& plane : planes_of(frustum.matrix())) {
        if (double_height(plane, point) > plane_thickness) return false;
    }
    return true;
}

constexpr Containment containment_by(bool some, bool all) noexcept {
    if (!some) return Containment::disjoint;
    return all ? Containment::full : Containment::partial;
}

template <Solid Outer>
constexpr Containment how_much(const Outer& outer, const Vector3& point) noexcept {
    return containment_by(holds(outer, point), true);
}

constexpr Containment how_much(const BoundingSphere& outer, const BoundingSphere& inner) noexcept {
    const float apart = distance_between(outer.center, inner.center);
    return containment_by(double{outer.radius} + inner.radius >= apart, double{outer.radius} - inner.radius >= apart);
}

constexpr Containment how_much(const BoundingBox& box, const BoundingSphere& sphere) noexcept {
    const double r = sphere.radius;
    bool all = double{box.max.x} - box.min.x > r && double{box.max.y} - box.min.y > r;
    for (int axis = 0; axis < 3; ++axis)
        all = all && box.min[axis] + r <= sphere.center[axis] && sphere.center[axis] <= box.max[axis] - r;
    return containment_by(meets(box, sphere), all);
}

template <OneOf<BoundingBox, BoundingSphere> Inner>
constexpr Containment how_much(const BoundingFrustum& frustum, const Inner& inner) noexcept {
    bool some = true;
    bool all = true;
    for (const Plane& plane : planes_of(frustum.matrix())) {
        some = some && side(plane, inner) != PlaneSide::front;
        all = all && side(plane, inner) == PlaneSide::back;
    }
    return containment_by(some, all);
}

template <Solid Outer, OneOf<BoundingBox, BoundingFrustum> Inner>
    requires(!(std::same_as<Outer, BoundingFrustum> && std::same_as<Inner, BoundingBox>))
constexpr Containment how_much(const Outer& outer, const Inner& inner) noexcept {
    bool all = true;
    for (const Vector3& corner : kiln::xna::corners(inner)) {
        if constexpr (std::same_as<Outer, BoundingSphere>) {
            all = all && length_squared(outer.center - corner) <= double{outer.radius} * outer.radius;
        } else {
            all = all && holds(outer, corner);
        }
    }
    return containment_by(meet(outer, inner), all);
}

}  // namespace kiln::detail::xna

namespace kiln::xna {

/// `Intersects`, between boxes, spheres and frustums.
inline constexpr struct Intersects {
    /// Whether XNA says that they meet.
    template <detail::xna::Solid A, detail::xna::Solid B>
    [[nodiscard]] constexpr bool operator()(const A& a, const B& b) const noexcept {
        return detail::xna::meet(a, b);
    }
} intersects;  ///< The function.

/// `Intersects` with a plane.
inline constexpr struct Classify {
    /// XNA's PlaneIntersectionType.
    template <detail::xna::Solid S>
    [[nodiscard]] constexpr PlaneSide operator()(const Plane& plane, const S& shape) const noexcept {
        return detail::xna::side(plane, shape);
    }
} classify;  ///< The function.

/// `Contains`.
inline constexpr struct ContainmentOf {
    /// XNA's ContainmentType, of a point, box, sphere or frustum.
    template <detail::xna::Solid Outer,
              detail::OneOf<Vector3, BoundingBox, BoundingSphere, BoundingFrustum> Inner = Vector3>
    [[nodiscard]] constexpr Containment operator()(const Outer& outer, const Inner& inner) const noexcept {
        return detail::xna::how_much(outer, inner);
    }
} containment;  ///< The function.

/// `Contains(...) == ContainmentType.Contains`.
inline constexpr struct Contains {
    /// Whether containment() is full.
    template <detail::xna::Solid Outer,
              detail::OneOf<Vector3, BoundingBox, BoundingSphere, BoundingFrustum> Inner = Vector3>
    [[nodiscard]] constexpr bool operator()(const Outer& outer, const Inner& inner) const noexcept {
        return containment(outer, inner) == Containment::full;
    }
} contains;  ///< The function.

}  // namespace kiln::xna
