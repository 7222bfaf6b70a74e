#pragma once

#include <kiln/queries/convex/tolerances.hpp>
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

constexpr Extent extent_between(const Double3& low, const Double3& high, double radius = 0) noexcept {
    return {(low + high) / 2, taxicab_length(high - low) + 2 * radius};
}

struct PointCore {
    Double3 point;
    double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& /*direction*/) const noexcept { return point; }
    [[nodiscard]] constexpr Extent extent() const noexcept { return {point, 2 * radius}; }
};

struct SegmentCore {
    Double3 a, b;
    double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return dot(b - a, direction) > 0 ? b : a;
    }
    [[nodiscard]] constexpr Extent extent() const noexcept { return extent_between(a, b, radius); }
};

struct TriangleCore {
    Double3 a, b, c;
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        const double reach_b = dot(b - a, direction);
        const double reach_c = dot(c - a, direction);
        if (reach_b <= 0 && reach_c <= 0) return a;
        return reach_b >= reach_c ? b : c;
    }

    [[nodiscard]] constexpr Extent extent() const noexcept {
        return extent_between(component_min(a, component_min(b, c)), component_max(a, component_max(b, c)));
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

    [[nodiscard]] constexpr Extent extent() const noexcept { return extent_between(low, high); }
};

struct CylinderCore {
    SegmentCore spine;
    Double3 axis;
    double rim;
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return spine.furthest(direction) + to_rim(axis, rim, direction);
    }

    [[nodiscard]] constexpr Extent extent() const noexcept { return extent_between(spine.a, spine.b, rim); }
};

struct FrustumCore {
    const std::array<Double3, 8>* corners;
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        Double3 best = corners->front();
        for (const Double3& corner : *corners) best = SegmentCore{best, corner}.furthest(direction);
        return best;
    }

    [[nodiscard]] constexpr Extent extent() const noexcept {
        const auto& all = *corners;
        return {(all[0] + all[2] + all[4] + all[6]) / 4,
                taxicab_length(all[6] - all[0]) + taxicab_length(all[7] - all[1])};
    }
};

/// A hull, or a user's shape. It refers to the shape, which outlives the query.
template <Convex S>
struct SupportCore {
    const S* shape;
    static constexpr double radius = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        if constexpr (std::same_as<S, ConvexHull>) {
            return widen(furthest_point(shape->vertices(), direction));
        } else {
            return widen(support(*shape, narrow(unit(direction))));
        }
    }

    [[nodiscard]] constexpr Extent extent() const noexcept {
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

    [[nodiscard]] constexpr Extent extent() const noexcept {
        const Extent own = local.extent();
        return {frame.point(own.center), own.size};
    }
};

template <Core C>
constexpr PlacedCore<C> placed(const C& core, const DoubleTransform& frame) noexcept {
    return {core, frame};
}

template <Core C>
constexpr PlacedCore<C> placed(const PlacedCore<C>& core, const DoubleTransform& frame) noexcept {
    return {core.local, core.frame.then(frame)};
}

constexpr PointCore placed(const PointCore& core, const DoubleTransform& frame) noexcept {
    return {frame.point(core.point), core.radius};
}

constexpr SegmentCore placed(const SegmentCore& core, const DoubleTransform& frame) noexcept {
    return {frame.point(core.a), frame.point(core.b), core.radius};
}

constexpr TriangleCore placed(const TriangleCore& core, const DoubleTransform& frame) noexcept {
    return {frame.point(core.a), frame.point(core.b), frame.point(core.c)};
}

constexpr CylinderCore placed(const CylinderCore& core, const DoubleTransform& frame) noexcept {
    return {placed(core.spine, frame), frame.direction(core.axis), core.rim};
}

/// The core moved without turning. Kiln's own cores keep their type, and so their closed forms.
template <Core C>
constexpr auto shifted(const C& core, const Double3& shift) noexcept {
    return placed(core, DoubleTransform{.origin = shift});
}

constexpr PointCore shifted(const PointCore& core, const Double3& shift) noexcept {
    return {core.point + shift, core.radius};
}

constexpr SegmentCore shifted(const SegmentCore& core, const Double3& shift) noexcept {
    return {core.a + shift, core.b + shift, core.radius};
}

constexpr BoxCore shifted(const BoxCore& core, const Double3& shift) noexcept {
    return {core.low + shift, core.high + shift};
}

constexpr PointCore core_of(const Vector3& point) noexcept { return {widen(point)}; }
constexpr PointCore core_of(const BoundingSphere& sphere) noexcept { return {widen(sphere.center), sphere.radius}; }
constexpr SegmentCore core_of(const Segment& segment) noexcept { return {widen(segment.a), widen(segment.b)}; }
constexpr SegmentCore core_of(const Capsule& capsule) noexcept {
    return {widen(capsule.a), widen(capsule.b), capsule.radius};
}
constexpr TriangleCore core_of(const Triangle& triangle) noexcept {
    return {widen(triangle.a), widen(triangle.b), widen(triangle.c)};
}
constexpr BoxCore core_of(const BoundingBox& box) noexcept { return {widen(box.min), widen(box.max)}; }
constexpr PlacedCore<BoxCore> core_of(const OrientedBox& box) noexcept {
    return {core_of(local_box(box)), frame_of(box)};
}
constexpr FrustumCore core_of(const BoundingFrustum& frustum) noexcept { return {&double_corners(frustum)}; }

constexpr CylinderCore core_of(const Cylinder& cylinder) noexcept {
    return {{widen(cylinder.a), widen(cylinder.b)}, axis_of(cylinder), cylinder.radius};
}

template <NeedsPlacing S>
constexpr SupportCore<S> core_of(const S& shape) noexcept {
    return {&shape};
}

template <Convex S>
constexpr auto core_of(const Placed<S>& shape) noexcept {
    return placed(core_of(shape.shape), frame_of(shape.placement));
}

/// The least value of `dot(direction, p)` over the shape, for a unit direction.
template <Core C>
constexpr double lowest_along(const C& core, const Double3& direction) noexcept {
    return dot(direction, core.furthest(-direction)) - core.radius;
}

/// The greatest value of `dot(direction, p)` over the shape, for a unit direction.
template <Core C>
constexpr double highest_along(const C& core, const Double3& direction) noexcept {
    return dot(direction, core.furthest(direction)) + core.radius;
}

/// The least box round the shape.
template <Core C>
constexpr BoxCore box_around(const C& core) noexcept {
    const auto lowest = [&](int axis, double sign) { return sign * lowest_along(core, unit_axis(axis) * sign); };
    return {{lowest(0, 1), lowest(1, 1), lowest(2, 1)}, {lowest(0, -1), lowest(1, -1), lowest(2, -1)}};
}

constexpr BoxCore grown(const BoxCore& box, double reach) noexcept {
    return {box.low - Double3{reach, reach, reach}, box.high + Double3{reach, reach, reach}};
}

constexpr BoxCore box_around(const SegmentCore& core) noexcept {
    return grown(BoxCore{component_min(core.a, core.b), component_max(core.a, core.b)}, core.radius);
}

constexpr BoxCore box_around(const TriangleCore& core) noexcept {
    return {component_min(core.a, component_min(core.b, core.c)), component_max(core.a, component_max(core.b, core.c))};
}

constexpr BoxCore box_around(const BoxCore& core) noexcept { return core; }

constexpr BoxCore box_around(const PointCore& core) noexcept {
    return box_around(SegmentCore{core.point, core.point, core.radius});
}

/// Shapes that are this close touch.
template <Core A, Core B>
constexpr double touching_gap(const A& a, const B& b) noexcept {
    return (a.extent().size + b.extent().size) * touching_share;
}

}  // namespace kiln::detail
