#pragma once

#include <kiln/queries/convex/simplex.hpp>
#include <kiln/shapes/convex.hpp>
#include <kiln/xna/arithmetic.hpp>

#include <array>
#include <cstddef>

namespace kiln::detail::xna {

constexpr std::array<Plane, 6> planes_of(const Matrix& m) noexcept {
    const Vector4 w = m.column(3);
    const Vector4 sides[6] = {-m.column(2),    m.column(2) - w, -w - m.column(0),
                              m.column(0) - w, m.column(1) - w, -w - m.column(1)};
    std::array<Plane, 6> planes{};
    for (std::size_t i = 0; i < 6; ++i) {
        const Vector3 normal{sides[i].x, sides[i].y, sides[i].z};
        const float size = length(normal);
        planes[i] = {over(normal, size), size == 0 ? not_a_number : narrow(sides[i].w / double{size})};
    }
    return planes;
}

constexpr std::array<Vector3, 8> corners_of(const Matrix& m) noexcept {
    const std::array<Plane, 6> planes = planes_of(m);
    const auto corner = [&](std::size_t first, std::size_t second, std::size_t third) {
        const Vector3 along = cross(planes[first].normal, planes[second].normal);
        const Vector3 through =
            over(cross(planes[first].normal * planes[second].d - planes[second].normal * planes[first].d, along),
                 length_squared(along));
        const Plane& plane = planes[third];
        const double closing = double_dot(plane.normal, along);
        return closing == 0 ? nan_vector : through + along * narrow(-double_height(plane, through) / closing);
    };
    return {corner(0, 2, 4), corner(3, 0, 4), corner(3, 0, 5), corner(0, 2, 5),
            corner(2, 1, 4), corner(1, 3, 4), corner(1, 3, 5), corner(2, 1, 5)};
}

/// A shape as XNA's GJK sees it: two points to start from, and a support point.
struct CornerSupport {
    std::array<Vector3, 8> points;

    [[nodiscard]] constexpr Vector3 start(const Vector3& corner, bool again) const noexcept {
        return corner - points[again ? 1 : 0];
    }

    [[nodiscard]] constexpr Vector3 furthest(const Vector3& v) const noexcept {
        Vector3 best = points[0];
        for (const Vector3& point : points) best = dot(point, v) > dot(best, v) ? point : best;
        return best;
    }
};

struct BoxSupport {
    BoundingBox box;

    [[nodiscard]] constexpr Vector3 start(const Vector3& corner, bool again) const noexcept {
        return corner - (again ? box.max : box.min);
    }
    [[nodiscard]] constexpr Vector3 furthest(const Vector3& v) const noexcept { return support(box, v); }
};

struct SphereSupport {
    BoundingSphere sphere;

    [[nodiscard]] constexpr Vector3 start(const Vector3& corner, bool again) const noexcept {
        return again ? Vector3{1, 0, 0} : corner - sphere.center;
    }
    [[nodiscard]] constexpr Vector3 furthest(const Vector3& v) const noexcept {
        return sphere.center + v * narrow(sphere.radius / double{length(v)});
    }
};

/// XNA's search picks another first direction if this one's squared length is below this.
inline constexpr float shortest_start2 = 1e-5f;
/// It ends in a miss when a step gains less than this share of the squared distance.
inline constexpr float least_gain_share = 1e-5f;
/// It ends in a hit when the squared distance is below this share of that to the simplex's furthest corner.
inline constexpr float touching_share2 = 4e-5f;

template <OneOf<CornerSupport, BoxSupport, SphereSupport> Other>
constexpr bool frustum_meets(const BoundingFrustum& frustum, const Other& other) noexcept {
    const CornerSupport own{corners_of(frustum.matrix())};
    Vector3 v = other.start(own.points[0], false);
    if (length_squared(v) < shortest_start2) v = other.start(own.points[0], true);
    Simplex simplex;
    for (float previous = math::largest;;) {
        // XNA divides by this zero, and its NaN passes every test that would have ended in a miss.
        if (std::same_as<Other, SphereSupport> && v == Vector3{}) return true;
        const Vector3 w = own.furthest(-v) - other.furthest(v);
        if (!is_finite(w) || double_dot(v, w) > 0) return false;
        simplex.add({widen(w), {}});
        v = narrow(simplex.reduce({}));
        const float distance2 = length_squared(v);
        if (double{previous} - distance2 <= double{least_gain_share} * previous) return false;
        previous = distance2;
        float largest2 = 0;
        for (int i = 0; i < simplex.size; ++i)
            largest2 = greater(largest2, narrow(length_squared(simplex.points[i].difference)));
        if (simplex.size == 4 || distance2 < double{touching_share2} * largest2) return true;
    }
}

}  // namespace kiln::detail::xna

namespace kiln::xna {

/// `BoundingFrustum.Near`, `Far`, `Left`, `Right`, `Top` and `Bottom`.
inline constexpr struct Planes {
    /// Worked out in float from the frustum's matrix.
    [[nodiscard]] constexpr std::array<Plane, 6> operator()(const BoundingFrustum& frustum) const noexcept {
        return detail::xna::planes_of(frustum.matrix());
    }
} planes;  ///< The function.

/// `GetCorners`.
inline constexpr struct Corners {
    /// Worked out in float from the frustum's matrix.
    [[nodiscard]] constexpr std::array<Vector3, 8> operator()(const BoundingFrustum& frustum) const noexcept {
        return detail::xna::corners_of(frustum.matrix());
    }
    /// The same as kiln's.
    [[nodiscard]] constexpr std::array<Vector3, 8> operator()(const BoundingBox& box) const noexcept {
        return kiln::corners(box);
    }
} corners;  ///< The function.

}  // namespace kiln::xna
