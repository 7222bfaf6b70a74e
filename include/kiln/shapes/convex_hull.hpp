#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/shapes/bounding_frustum.hpp>

#include <span>

namespace kiln {

/// The least convex solid round some points. A view of data that build_hull() or bake_hull() made.
struct ConvexHull {
    const Vector3* vertex_data = nullptr;  ///< The corners.
    std::size_t vertex_count = 0;          ///< With none, the hull is empty.
    const Plane* plane_data = nullptr;     ///< One plane for each face.
    std::size_t plane_count = 0;           ///< The number of faces.
    BoundingBox box{};                     ///< The least box round the corners.

    /// The corners, in the order in which they were given.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const Vector3> vertices() const noexcept {
        return detail::span_of<L>(vertex_data, vertex_count);
    }

    /// The faces, with unit normals that face outward. No corner is in front of one.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const Plane> planes() const noexcept {
        return detail::span_of<L>(plane_data, plane_count);
    }

    /// Compares the corners, in order.
    friend constexpr bool operator==(const ConvexHull& a, const ConvexHull& b) noexcept {
        bool same = a.vertex_count == b.vertex_count;
        for (std::size_t i = 0; same && i < a.vertex_count; ++i) same = a.vertex_data[i] == b.vertex_data[i];
        return same;
    }
};

namespace detail {

constexpr bool is_valid(const ConvexHull& hull) noexcept { return hull.vertex_count > 0; }

constexpr ArrayView<const Vector3> vertices_of(const ConvexHull& hull) noexcept {
    return {hull.vertex_data, hull.vertex_count};
}

}  // namespace detail

/// The corners.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr std::span<const Vector3> corners(const ConvexHull& hull) noexcept {
    return hull.vertices<L>();
}

/// The corner that is furthest along `direction`. The origin, for an empty hull.
[[nodiscard]] constexpr Vector3 support(const ConvexHull& hull, Vector3 direction) noexcept {
    return detail::is_valid(hull) ? detail::furthest_point(detail::vertices_of(hull), detail::widen(direction))
                                  : Vector3{};
}

/// The least box that contains the hull.
template <std::same_as<ConvexHull> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& hull) noexcept {
    return detail::is_valid(hull) ? hull.box : detail::empty_box;
}

}  // namespace kiln
