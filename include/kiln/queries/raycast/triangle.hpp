#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/raycast/plane.hpp>

#include <optional>

namespace kiln::detail {

/// How the endless line passes the three edges: how many it has on each hand, exactly.
struct EdgeSides {
    int left = 0;
    int right = 0;

    [[nodiscard]] constexpr bool outside() const noexcept { return left > 0 && right > 0; }
    [[nodiscard]] constexpr bool clear_of_edges() const noexcept { return left == 3 || right == 3; }
};

constexpr EdgeSides edge_sides(const Line& line, const Triangle& triangle) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) {
        EdgeSides sides;
        const auto count = [&](const Vector3& from, const Vector3& to) {
            const int side = filter.sign(
                dot(line.step<N>(), cross(Triple<N>::between(line.origin, from), Triple<N>::between(from, to))));
            sides.left += int{side > 0};
            sides.right += int{side < 0};
        };
        count(triangle.a, triangle.b);
        count(triangle.b, triangle.c);
        if (!sides.outside()) count(triangle.c, triangle.a);
        return sides;
    });
}

/// The segment that a triangle without area is.
constexpr Segment collapsed(const Triangle& triangle) noexcept {
    for (const Segment& edge : edges(triangle)) {
        if (box_of_corners(edge) == box_of_corners(triangle)) return edge;
    }
    return {triangle.a, triangle.b};
}

/// For a line that lies in the triangle's plane, or a triangle without area.
KILN_NOINLINE constexpr Optional<Entry> edge_on_entry(const Line& line, const Triangle& triangle) noexcept {
    const Double3 area = area_vector(triangle);
    if (area == Double3{}) return entry(line, collapsed(triangle));
    const int axis = major_axis(area);
    return decide([&]<Number N>(SignFilter<N>& filter) {
        Interval<N> range(filter, line);
        for (const Segment& edge : edges(triangle)) {
            const Triple<N> along =
                area[axis] > 0 ? Triple<N>::between(edge.a, edge.b) : Triple<N>::between(edge.b, edge.a);
            range.keep_below(cross(Triple<N>::between(edge.a, line.origin), along)[axis],
                             cross(line.step<N>(), along)[axis]);
        }
        return range.entry();
    });
}

struct TriangleEntry {
    double t;
    /// cross(b - a, c - a), or zero where the line meets the triangle edge on.
    Double3 area;
    bool front_face;
};

/// The t of a line that is known to meet the triangle.
KILN_ALWAYS_INLINE constexpr TriangleEntry entry_of(const Line& line, const Triangle& triangle,
                                                    const PlaneCrossing& found) noexcept {
    if (found.parallel()) [[unlikely]] {
        return {edge_on_entry(line, triangle).value_or(Entry{line.first}).t, {}, false};
    }
    return {found.t(), found.normal, found.into_front()};
}

/// The one routine that decides a triangle.
constexpr Optional<TriangleEntry> entry(const Line& line, const Triangle& triangle, bool front_only = false) noexcept {
    if (edge_sides(line, triangle).outside()) return std::nullopt;
    const PlaneCrossing found = crossing(line, triangle);
    if (front_only && !found.into_front()) return std::nullopt;
    const bool meets = found.parallel() ? found.gap == 0 && edge_on_entry(line, triangle)
                                        : crosses_in_range(line, triangle, found.t());
    return meets ? Optional(entry_of(line, triangle, found)) : std::nullopt;
}

struct CornerWeights {
    double u, v;
};

/// The weights of b and c at the point's projection, for a triangle with this area vector.
constexpr CornerWeights corner_weights(const Triangle& triangle, const Double3& area, const Double3& point) noexcept {
    const Double3 a = widen(triangle.a);
    const Double3 lever = cross(point - a, area);
    const double area2 = length_squared(area);
    return {dot(a - widen(triangle.c), lever) / area2, dot(widen(triangle.b) - a, lever) / area2};
}

/// The same for a point on any triangle, one without area included.
constexpr CornerWeights weights_on(const Triangle& triangle, const Double3& point) noexcept {
    const Double3 area = area_vector(triangle);
    if (length_squared(area) > 0) return corner_weights(triangle, area, point);
    const Segment span = collapsed(triangle);
    const Double3 along = widen(span.b) - widen(span.a);
    const double part = along == Double3{} ? 0 : dot(point - widen(span.a), along) / length_squared(along);
    if (span == Segment{triangle.a, triangle.b}) return {part, 0};
    return span == Segment{triangle.b, triangle.c} ? CornerWeights{1 - part, part} : CornerWeights{0, 1 - part};
}

/// Keeping a point within the shape's box puts it exactly on a face that is square to an axis.
/// Adding zero turns -0 into 0, whichever of them a comparison kept.
constexpr Vector3 point_within(const BoundingBox& box, const Double3& point) noexcept {
    return component_min(component_max(narrow(point), box.min), box.max) + Vector3{};
}

constexpr float as_weight(double weight) noexcept { return lesser(greater(0.0f, narrow(weight)), 1.0f); }

/// For a line that grazes the triangle, starts on it or meets it edge on.
KILN_NOINLINE constexpr TriangleHit careful_hit(const Line& line, Triangle triangle) noexcept {
    const TriangleEntry found = entry_of(line, triangle, crossing(line, triangle));
    const Double3 point = line.at(found.t);
    const CornerWeights weights = weights_on(triangle, point);
    const Vector3 normal = facing_normal(line, {found.t, found.front_face ? found.area : Double3{} - found.area});
    return {{line.rounded(found.t), point_within(box_of_corners(triangle), point), normal},
            as_weight(weights.u),
            as_weight(weights.v),
            found.front_face};
}

inline constexpr double least_accurate_share2 = squared(estimate_error / accurate_share);

/// Whether a triple product of two edges and a vector is accurate, given the sum of the edges' squares and the square
/// of the vector. This is stricter than an Estimate, and quicker.
KILN_ALWAYS_INLINE constexpr bool is_accurate(double volume, double edges2, double vector2) noexcept {
    return volume * volume > edges2 * edges2 * least_accurate_share2 * vector2;
}

/// The hit of a ray that is known to meet the triangle. It takes the same products as entry(), so t has the same bits.
/// describe_hit() and describe_packet() are its vector twins.
constexpr TriangleHit ray_hit(const Line& ray, const Triangle& triangle) noexcept {
    const Double3 a = widen(triangle.a);
    const Double3 ab = widen(triangle.b) - a;
    const Double3 ac = widen(triangle.c) - a;
    const Double3 origin = widen(ray.origin);
    const Double3 direction = widen(ray.head);
    const Double3 to_a = a - origin;
    const Double3 area = cross(ab, ac);
    const double gap = dot(area, to_a);
    const double closing = dot(area, direction);
    const double edges2 = length_squared(ab) + length_squared(ac);
    if (!is_accurate(gap, edges2, length_squared(to_a)) || !is_accurate(closing, edges2, length_squared(direction)))
        return careful_hit(ray, triangle);
    const double t = gap / closing;
    const Double3 lever = cross(to_a, direction);
    const Vector3 normal = narrow((area * with_sign_of(-closing, 1) + Double3{}) / length(area));
    return {{ray.rounded(t), point_within(box_of_corners(triangle), origin + direction * t), normal},
            as_weight(dot(ac, lever) / closing),
            as_weight(-dot(ab, lever) / closing),
            closing < 0};
}

}  // namespace kiln::detail
