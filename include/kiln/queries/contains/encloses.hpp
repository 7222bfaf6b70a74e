#pragma once

#include <kiln/queries/intersects/intersects.hpp>

#include <concepts>

namespace kiln::detail {

/// Shapes with no volume.
template <class T>
concept Thin = OneOf<T, Vector3, Segment, Ray, Plane, Triangle>;

/// Shapes that are the hull of a few balls. The others are known only by their support points.
template <class T>
concept Balls = Cornered<T> || OneOf<T, Vector3, BoundingSphere, Capsule, OrientedBox, Placed<ConvexHull>>;

/// The balls of a shape whose centres are floats.
template <Balls S, Predicate<BoundingSphere> Test>
constexpr bool all_balls(const S& shape, const Test& test) noexcept {
    if constexpr (std::same_as<S, Vector3>) {
        return test(BoundingSphere{shape, 0});
    } else if constexpr (std::same_as<S, BoundingSphere>) {
        return test(shape);
    } else if constexpr (std::same_as<S, Capsule>) {
        return test(BoundingSphere{shape.a, shape.radius}) && test(BoundingSphere{shape.b, shape.radius});
    } else {
        for (const Vector3& corner : corners(shape)) {
            if (!test(BoundingSphere{corner, 0})) return false;
        }
        return true;
    }
}

/// The balls of any shape that has them, in double precision.
template <Balls S, Predicate<PointCore> Test>
constexpr bool all_double_balls(const S& shape, const Test& test) noexcept {
    if constexpr (OneOf<S, OrientedBox, BoundingFrustum>) {
        for (const Double3& corner : double_corners(shape)) {
            if (!test(PointCore{corner})) return false;
        }
        return true;
    } else if constexpr (std::same_as<S, Placed<ConvexHull>>) {
        const DoubleTransform frame = frame_of(shape.placement);
        return all_double_balls(shape.shape, [&](const PointCore& corner) { return test(placed(corner, frame)); });
    } else {
        return all_balls(shape, [&](const BoundingSphere& piece) { return test(core_of(piece)); });
    }
}

/// The distance from `point` to the furthest point of the shape.
template <ConvexShape S>
    requires(Balls<S> || std::same_as<S, Cylinder>)
constexpr double greatest_distance(const S& shape, const Double3& point) noexcept {
    double greatest = 0;
    if constexpr (Balls<S>) {
        all_double_balls(shape, [&](const PointCore& piece) {
            greatest = greater(greatest, length(piece.point - point) + piece.radius);
            return true;
        });
    } else {
        for (const Double3& to_cap : {widen(shape.a) - point, widen(shape.b) - point}) {
            const double outward = length(cross(to_cap, axis_of(shape))) + shape.radius;
            greatest = greater(greatest, square_root(squared(outward) + squared(dot(to_cap, axis_of(shape)))));
        }
    }
    return greatest;
}

template <Shape Outer>
constexpr bool encloses_ball(const Outer& outer, const BoundingSphere& piece) noexcept {
    if constexpr (std::same_as<Outer, BoundingSphere>) {
        return piece.radius <= outer.radius && within_reach(outer.center, piece.center, outer.radius, -piece.radius);
    } else {
        return piece.radius == 0 && share_a_point(outer, piece.center);
    }
}

template <class Outer, class Inner>
concept CanEnclose = Shape<Outer> && Shape<Inner> &&
                     (Balls<Inner> || OneOf<Inner, Ray, Plane> || OneOf<Outer, BoundingBox, BoundingFrustum, Plane> ||
                      (std::same_as<Outer, BoundingSphere> && std::same_as<Inner, Cylinder>));

template <Shape Outer>
constexpr bool encloses_unbounded(const Outer& outer, const Plane& plane) noexcept {
    if constexpr (std::same_as<Outer, Plane>) return are_parallel(outer.normal, plane.normal) && overlap(outer, plane);
    return false;
}

template <Shape Outer>
constexpr bool encloses_unbounded(const Outer& outer, const Ray& ray) noexcept {
    if (!share_a_point(outer, ray.origin)) return false;
    if (ray.direction == Vector3{}) return true;
    if constexpr (std::same_as<Outer, Plane>) return side_of(Plane{outer.normal, 0}, ray.direction) == 0;
    if constexpr (std::same_as<Outer, Ray>) {
        return are_parallel(outer.direction, ray.direction) && dot(widen(outer.direction), widen(ray.direction)) > 0;
    }
    return false;
}

/// Whether `outer` has every point of `inner`. Both are valid.
template <Shape Outer, Shape Inner>
    requires CanEnclose<Outer, Inner>
constexpr bool encloses(const Outer& outer, const Inner& inner) noexcept {
    constexpr bool exact_balls = Balls<Inner> && !OneOf<Inner, OrientedBox, Placed<ConvexHull>>;
    if constexpr (std::same_as<Inner, Vector3>) {
        return share_a_point(outer, inner);
    } else if constexpr (!ConvexShape<Inner>) {
        return encloses_unbounded(outer, inner);
    } else if constexpr (std::same_as<Outer, BoundingBox> && !NeedsPlacing<Inner>) {
        const BoundingBox box = bounding_box(inner);
        return all_less_equal(outer.min, box.min) && all_less_equal(box.max, outer.max);
    } else if constexpr (std::same_as<Outer, BoundingBox>) {
        const auto core = core_of(inner);
        const BoxCore box = box_around(core);
        const Double3 beyond = component_max(widen(outer.min) - box.low, box.high - widen(outer.max));
        return greater(greater(beyond.x, beyond.y), beyond.z) <= touching_gap(core, core);
    } else if constexpr (std::same_as<Outer, Plane>) {
        return lowest_side(outer, inner) == 0 && highest_side(outer, inner) == 0;
    } else if constexpr (std::same_as<Outer, BoundingFrustum>) {
        for (const Plane& plane : outer.planes()) {
            if (highest_side(plane, inner) > 0) return false;
        }
        return true;
    } else if constexpr (exact_balls && (Thin<Outer> || std::same_as<Outer, BoundingSphere>)) {
        return all_balls(inner, [&](const BoundingSphere& piece) { return encloses_ball(outer, piece); });
    } else if constexpr (std::same_as<Outer, BoundingSphere>) {
        return greatest_distance(inner, widen(outer.center)) <= outer.radius * (1 + touching_share);
    } else if constexpr (std::same_as<Outer, Ray>) {
        return all_double_balls(inner,
                                [&](const PointCore& corner) { return share_a_point(outer, narrow(corner.point)); });
    } else {
        const auto core = core_of(outer);
        return all_double_balls(inner, [&](const PointCore& piece) {
            if (piece.radius == 0) return cores_overlap(piece, core);
            return separation(piece, core).distance + 2 * piece.radius <= touching_gap(piece, core);
        });
    }
}

}  // namespace kiln::detail
