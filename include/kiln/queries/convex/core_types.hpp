#pragma once

#include <kiln/shapes/convex.hpp>

#include <array>
#include <concepts>

// A core is a shape in double precision with its rounding taken off: a sphere is a point and a radius. Iterations on
// cores end in a few steps, where on the round surface they would only converge.

namespace kiln::detail {

struct Extent {
    Double3 center;
    /// Between one and two times the greatest width, roughly. Tolerances scale with it.
    double size;
};

template <class T>
concept Core = requires(const T& core, Double3 direction) {
    { core.furthest(direction) } -> std::same_as<Double3>;
    { core.extent() } -> std::same_as<Extent>;
    { core.radius } -> std::convertible_to<double>;
};

constexpr double taxicab_length(const Double3& v) noexcept { return magnitude(v.x) + magnitude(v.y) + magnitude(v.z); }

KILN_ALWAYS_INLINE constexpr Extent extent_between(const Double3& low, const Double3& high,
                                                   double radius = 0) noexcept {
    return {(low + high) / 2, taxicab_length(high - low) + 2 * radius};
}

struct PointCore {
    Double3 point;
    double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& /*direction*/) const noexcept { return point; }
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept { return {point, 2 * radius}; }
};

struct SegmentCore {
    Double3 a, b;
    double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return dot(b - a, direction) > 0 ? b : a;
    }
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept { return extent_between(a, b, radius); }
};

struct TriangleCore {
    Double3 a, b, c;
    /// That of its extent(), which most queries ask for several times.
    double size = taxicab_length(component_max(a, component_max(b, c)) - component_min(a, component_min(b, c)));
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        const double reach_b = dot(b - a, direction);
        const double reach_c = dot(c - a, direction);
        if (reach_b <= 0 && reach_c <= 0) return a;
        return reach_b >= reach_c ? b : c;
    }

    /// Inline, since most callers want only the size.
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept {
        return {(component_min(a, component_min(b, c)) + component_max(a, component_max(b, c))) / 2, size};
    }
};

struct BoxCore {
    Double3 low, high;
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        // Indexing keeps three unpredictable branches out of every step.
        const Double3* const ends[2] = {&high, &low};
        return {ends[direction.x < 0 ? 1 : 0]->x, ends[direction.y < 0 ? 1 : 0]->y, ends[direction.z < 0 ? 1 : 0]->z};
    }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept { return extent_between(low, high); }
};

struct CylinderCore {
    SegmentCore spine;
    Double3 axis;
    double rim;
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return spine.furthest(direction) + to_rim(axis, rim, direction);
    }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept {
        return extent_between(spine.a, spine.b, rim);
    }
};

struct FrustumCore {
    const std::array<Double3, 8>* corners;
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        Double3 best = corners->front();
        for (const Double3& corner : *corners) best = SegmentCore{best, corner}.furthest(direction);
        return best;
    }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept {
        const auto& all = *corners;
        return {(all[0] + all[2] + all[4] + all[6]) / 4,
                taxicab_length(all[6] - all[0]) + taxicab_length(all[7] - all[1])};
    }
};

/// A hull, or a user's shape. It refers to the shape, which outlives the query.
template <ConvexShape S>
struct SupportCore {
    const S* shape;
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        if constexpr (std::same_as<S, ConvexHull>) {
            return widen(furthest_point(vertices_of(*shape), direction));
        } else {
            return widen(support(*shape, narrow(unit(direction))));
        }
    }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept {
        const BoundingBox box = bounding_box(*shape);
        return extent_between(widen(box.min), widen(box.max));
    }
};

template <Core C>
struct PlacedCore {
    C local;
    DoubleTransform frame;
    double radius = local.radius;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return frame.point(local.furthest(frame.local_direction(direction)));
    }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept {
        const Extent own = local.extent();
        return {frame.point(own.center), own.size};
    }
};

}  // namespace kiln::detail
