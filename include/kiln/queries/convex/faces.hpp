#pragma once

#include <kiln/queries/convex/cores.hpp>

#include <concepts>

namespace kiln::detail {

/// Whether two unit normals are parallel, give or take what rounding does to a small face far from the origin.
constexpr bool are_one_face(const Double3& a, const Double3& b) noexcept {
    constexpr double radians = 0x1p-12;
    return length_squared(cross(a, b)) <= radians * radians;
}

/// Calls `visit` with the unit normal of each flat face. A round shape has none, and a user's shape shows none.
template <Core C, Callable<Double3> Visit>
constexpr void for_each_face(const C& core, const Visit& visit) noexcept {
    const auto both_ways = [&](const Double3& normal) {
        visit(normal + Double3{});
        visit(Double3{} - normal);
    };
    if constexpr (std::same_as<C, TriangleCore>) {
        if (const Double3 area = cross(core.b - core.a, core.c - core.a); area != Double3{}) both_ways(unit(area));
    } else if constexpr (std::same_as<C, BoxCore>) {
        for (int axis = 0; axis < 3; ++axis) both_ways(unit_axis(axis));
    } else if constexpr (std::same_as<C, CylinderCore>) {
        both_ways(core.axis);
    } else if constexpr (std::same_as<C, SupportCore<ConvexHull>>) {
        for (const Plane& plane : core.shape->planes()) visit(unit(widen(plane.normal)));
    }
}

template <Core C, Callable<Double3> Visit>
constexpr void for_each_face(const PlacedCore<C>& core, const Visit& visit) noexcept {
    for_each_face(core.local, [&](const Double3& normal) { visit(core.frame.direction(normal)); });
}

/// Calls `visit` with the outward normal of each edge of a triangle, in its plane. A solid's faces bound each other.
template <Core C, Callable<Double3> Visit>
constexpr void for_each_edge_normal(const C& core, const Visit& visit) noexcept {
    if constexpr (std::same_as<C, TriangleCore>) {
        const Double3 area = cross(core.b - core.a, core.c - core.a);
        for (const Double3& edge : {core.b - core.a, core.c - core.b, core.a - core.c})
            visit(unit(cross(edge, area)) + Double3{});
    }
}

}  // namespace kiln::detail
