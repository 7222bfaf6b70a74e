#pragma once

#include <kiln/bounds/hull_builder.hpp>
#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/level/scene/body_space.hpp>
#include <kiln/play/walk/space/facet.hpp>

#include <cstddef>

// Any convex shape as plain data, and its surface as facets.

namespace kiln::detail {

/// The hull of some points, with a radius round it. It is a Core.
struct ConvexPiece {
    Array<Vector3> points;
    double radius = 0;
    /// Whether the points only sample a curved surface.
    bool is_curved = false;
    /// How far that may bulge beyond their hull. It is more than was asked for only if the points ran out.
    double bulge = 0;

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return widen(furthest_point(points, direction));
    }

    [[nodiscard]] constexpr Extent extent() const noexcept {
        BoundingBox box = empty_box;
        for (const Vector3& point : points) box = including(box, point);
        return extent_between(widen(box.min), widen(box.max), radius);
    }
};

/// The triangles of the hull of some points, facing outward. A flat hull has both sides, and a line is one triangle.
template <Lazy = {}>
constexpr Array<Triangle> hull_triangles(Array<Vector3> points) {
    const std::size_t count = points.size();
    HullBuilder<> hull(points);
    const std::size_t second = hull.first_where([&](const Vector3& point) { return point != points[0]; });
    const Double3 line = widen(points[second]) - widen(points[0]);
    const std::size_t third =
        hull.first_where([&](const Vector3& point) { return !is_degenerate({points[0], points[second], point}); });
    if (third == 0)
        return {{furthest_point(points, -line), furthest_point(points, line), furthest_point(points, line)}};
    const bool is_flat = !hull.build();
    if (is_flat) {
        // A point off the plane makes a pyramid, whose base is wanted.
        const Double3 normal = unit(cross(line, widen(points[third]) - widen(points[0])));
        points.push_back(narrow(widen(points[0]) + normal * (length(line) + largest_magnitude(points[0]))));
        hull = HullBuilder<>(points);
        if (!hull.build()) return {};
    }
    Array<Triangle> triangles;
    for (const auto& [a, b, c] : hull.faces()) {
        if (greater(a, greater(b, c)) >= count) continue;
        triangles.push_back({points[a], points[b], points[c]});
        if (is_flat) triangles.push_back({points[a], points[c], points[b]});
    }
    return triangles;
}

/// They make some 8,000 facets, which hold a smooth shape that is a dozen radii wide to a walk map's sag.
inline constexpr std::size_t most_curve_points = 4096;

/// Support points of a shape, so many that it bulges beyond their hull by at most `sag`, unless it is too large.
template <Core C>
constexpr ConvexPiece sampled(const C& core, double sag) {
    ConvexPiece convex{{}, core.radius};
    Array<Vector3>& points = convex.points;
    const auto add = [&](const Double3& point) {
        if (!has_item(points, narrow(point))) points.push_back(narrow(point));
    };
    const auto add_beyond = [&](const Double3& direction, const Vector3& corner) {
        // As it would be stored, or else a point that it has could seem to lie beyond the hull.
        const Double3 tip = widen(narrow(core.furthest(direction)));
        const double bulge = dot(tip - widen(corner), direction);
        convex.bulge = greater(convex.bulge, bulge);
        if (bulge > sag) add(tip);
    };
    for (const double sign : {1, -1}) {
        for (const Double3& way : {Double3{1, 0.5, 0.25}, {-0.5, 1, 0.25}, {0.25, -0.5, 1}})
            add(core.furthest(way * sign));
    }
    for (std::size_t known = 0; known < points.size() && points.size() < most_curve_points;) {
        known = points.size();
        convex.bulge = 0;
        for (const auto& [a, b, c] : hull_triangles(points)) {
            const Double3 normal = cross(widen(b) - widen(a), widen(c) - widen(a));
            if (normal == Double3{}) continue;
            add_beyond(unit(normal), a);
            // A flat shape grows only within its plane.
            for (const auto& [from, to] : {Pair{a, b}, {b, c}, {c, a}}) {
                const Double3 outward = unit(cross(widen(to) - widen(from), normal));
                if (dot(widen(furthest_point(points, outward)) - widen(from), outward) <= sag)
                    add_beyond(outward, from);
            }
        }
    }
    convex.is_curved = points.size() > 2;
    return convex;
}

/// The prism in a cylinder that has the fewest sides, and is within `sag` of it.
template <Lazy = {}>
constexpr ConvexPiece prism_in(const Cylinder& cylinder, const BodySpace& space, double sag) {
    const Double3 ends[2] = {space.world_point(widen(cylinder.a)), space.world_point(widen(cylinder.b))};
    const Double3 axis = unit(ends[1] - ends[0]), across = perpendicular(axis), other = cross(axis, across);
    const double rim = mul<double>(cylinder.radius, space.scale);
    // A side of a polygon with n of them is under rim (pi / n)^2 / 2 from the circle.
    const double least = mul<double>(math::pi, square_root(rim / (2 * sag)));
    const auto count = static_cast<int>(clamped(floor_of(least) + 1, 8.0, most_curve_points / 2.0));
    ConvexPiece prism{.points = {}, .is_curved = true, .bulge = mul(sag, squared(least / count))};
    for (int i = 0; i < count; ++i) {
        const SineCosine turn = sine_cosine(narrow(mul(2.0 * i, double{math::pi}) / count));
        const Double3 spoke = (across * turn.cosine + other * turn.sine) * rim;
        for (const Double3& end : ends) prism.points.push_back(narrow(end + spoke));
    }
    return prism;
}

/// A shape of a body's space, in the world.
template <ConvexShape S>
constexpr ConvexPiece convex_of(const S& shape, const BodySpace& space, double sag) {
    if constexpr (OneOf<S, BoundingBox, OrientedBox, Triangle, ConvexHull>) {
        ConvexPiece convex;
        for (const Vector3& corner : corners(shape)) convex.points.push_back(narrow(space.world_point(widen(corner))));
        return convex;
    } else {
        if constexpr (std::same_as<S, Cylinder>) {
            if (shape.a != shape.b && shape.radius > 0) return prism_in(shape, space, sag);
        }
        return sampled(space.world_core(core_of(shape)), sag);
    }
}

/// A body's shape where it is placed, or each of its triangles if it is a level.
template <AnyBody B>
constexpr Array<ConvexPiece> convex_pieces(const B& body, double sag) {
    Array<ConvexPiece> pieces;
    const BodySpace space = BodySpace::of(body);
    const auto add = [&]<class S>(const S& shape) {
        if constexpr (std::same_as<S, Level>) {
            for (std::size_t i = 0; i < shape.triangle_count(); ++i)
                pieces.push_back(convex_of(shape.triangle(i), space, sag));
        } else {
            pieces.push_back(convex_of(shape, space, sag));
        }
    };
    std::visit(add, body.shape);
    return pieces;
}

/// Appends the surface of a convex shape, as copies of `like`.
template <Lazy = {}>
constexpr void add_facets(Array<Facet>& facets, const ConvexPiece& convex, Facet like) {
    like.radius = narrow(convex.radius);
    like.is_curved = convex.is_curved;
    const Array<Vector3>& points = convex.points;
    const auto add = [&](const Triangle& face) {
        like.a = face.a;
        like.b = face.b;
        like.c = face.c;
        facets.push_back(like);
    };
    // A level's triangle keeps its one side.
    if (points.size() == 3) return add({points[0], points[1], points[2]});
    for (const Triangle& face : hull_triangles(points)) add(face);
}

}  // namespace kiln::detail
