#pragma once

#include <kiln/math/double3.hpp>
#include <kiln/queries/convex/tolerances.hpp>

namespace kiln::detail {

/// The point of a segment, triangle or tetrahedron that is nearest the origin, and the corners' weights there.
struct Projection {
    Double3 point;
    double weights[4];
};

KILN_ALWAYS_INLINE constexpr Projection project_on_segment(const Double3& a, const Double3& b) noexcept {
    const Double3 along = b - a;
    const double past_a = -dot(a, along);
    if (past_a <= 0) return {a, {1}};
    const double before_b = dot(b, along);
    if (before_b <= 0) return {b, {0, 1}};
    const double scale = 1 / greater(past_a + before_b, least_divisor);
    // Cross products keep the direction true when the point is much nearer than the ends.
    return {cross(along, cross(a, along)) * scale, {mul(before_b, scale), mul(past_a, scale)}};
}

KILN_OPTIMISED_INLINE constexpr Projection project_on_triangle(const Double3& a, const Double3& b,
                                                               const Double3& c) noexcept {
    const Double3 ab = b - a;
    const Double3 ac = c - a;
    const Double3 normal = cross(ab, ac);
    const double area2 = length_squared(normal);
    const bool sliver = area2 <= mul(length_squared(ab), length_squared(ac)) * sliver_sine2 + least_divisor;
    const Double3 lever = cross(normal, a);
    const double weight_b = -dot(lever, ac);
    const double weight_c = dot(lever, ab);
    const double weight_a = area2 - weight_b - weight_c;
    if (!sliver && weight_a >= 0 && weight_b >= 0 && weight_c >= 0) {
        const double scale = 1 / area2;
        return {normal * mul(dot(normal, a), scale),
                {mul(weight_a, scale), mul(weight_b, scale), mul(weight_c, scale)}};
    }
    Projection best{};
    double best_distance2 = unbounded;
    const auto keep_nearer = [&](const Projection& edge) {
        const double distance2 = length_squared(edge.point);
        if (distance2 >= best_distance2) return;
        best_distance2 = distance2;
        best = edge;
    };
    if (sliver || weight_c < 0) keep_nearer(project_on_segment(a, b));
    if (sliver || weight_a < 0) {
        const Projection edge = project_on_segment(b, c);
        keep_nearer({edge.point, {0, edge.weights[0], edge.weights[1]}});
    }
    if (sliver || weight_b < 0) {
        const Projection edge = project_on_segment(a, c);
        keep_nearer({edge.point, {edge.weights[0], 0, edge.weights[1]}});
    }
    return best;
}

constexpr Projection project_on_tetrahedron(const Double3 (&corners)[4]) noexcept {
    const Double3 ab = corners[1] - corners[0];
    const Double3 ac = corners[2] - corners[0];
    const Double3 ad = corners[3] - corners[0];
    const Double3 across = cross(ac, ad);
    const Double3 lever = cross(corners[0], ab);
    const double volume = dot(ab, across);
    const bool flat =
        magnitude(volume) <=
        mul(mul(largest_magnitude(ab), largest_magnitude(ac)), largest_magnitude(ad)) * flat_volume_share +
            least_divisor;
    Double3 inner{-1, -1, -1};
    if (!flat) inner = Double3{-dot(corners[0], across), dot(lever, ad), -dot(lever, ac)} * (1 / volume);
    const double whole[4] = {flat ? -1 : 1 - inner.x - inner.y - inner.z, inner.x, inner.y, inner.z};
    Projection best{{}, {whole[0], whole[1], whole[2], whole[3]}};
    double best_distance2 = unbounded;
    for (unsigned skipped = 0; skipped < 4; ++skipped) {
        if (whole[skipped] >= 0) continue;
        const Projection face =
            project_on_triangle(corners[(skipped + 1) % 4], corners[(skipped + 2) % 4], corners[(skipped + 3) % 4]);
        const double distance2 = length_squared(face.point);
        if (distance2 >= best_distance2) continue;
        best_distance2 = distance2;
        best.point = face.point;
        for (unsigned i = 0; i < 4; ++i) best.weights[(skipped + 1 + i) % 4] = face.weights[i];
    }
    return best;
}

/// A point of the difference A - B of two shapes, and the point of B that made it.
struct DifferencePoint {
    Double3 difference, on_b;
};

/// Up to four points of A - B.
struct Simplex {
    DifferencePoint points[4]{};
    double weights[4]{};
    int size = 0;

    [[nodiscard]] constexpr bool has(const Double3& difference) const noexcept {
        for (int i = 0; i < size; ++i) {
            if (points[i].difference == difference) return true;
        }
        return false;
    }

    constexpr void add(const DifferencePoint& point) noexcept { points[size++] = point; }

    /// With A moved by `shift`: the point nearest the origin. Drops the corners that it does not need.
    constexpr Double3 reduce(const Double3& shift) noexcept {
        const Projection nearest = project(shift);
        int kept = 0;
        for (int i = 0; i < size; ++i) {
            // Branches are quicker here: the next step can begin before the weights are known.
            if (nearest.weights[i] > 0) {
                if (kept != i) points[kept] = points[i];
                weights[kept++] = nearest.weights[i];
            }
        }
        size = kept;
        return nearest.point;
    }

    [[nodiscard]] constexpr Double3 on_b() const noexcept {
        Double3 sum = points[0].on_b;
        for (int i = 1; i < size; ++i) sum = sum + (points[i].on_b - points[0].on_b) * weights[i];
        return sum;
    }

private:
    [[nodiscard]] constexpr Projection project(const Double3& shift) const noexcept {
        const auto at = [&](int i) { return points[i].difference + shift; };
        switch (size) {
            case 1: return {at(0), {1}};
            case 2: return project_on_segment(at(0), at(1));
            case 3: return project_on_triangle(at(0), at(1), at(2));
            default: return project_on_tetrahedron({at(0), at(1), at(2), at(3)});
        }
    }
};

}  // namespace kiln::detail
