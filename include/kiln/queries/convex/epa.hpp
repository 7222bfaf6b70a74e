#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/queries/convex/gjk.hpp>

#include <cstdint>
#include <optional>

// The depth of an overlap, by van den Bergen's expanding polytope.

namespace kiln::detail {

/// How two shapes lie to each other.
struct Separation {
    /// Negative when they overlap.
    double distance;
    /// Unit length, from B toward A.
    Double3 normal;
    Double3 on_b;
    int steps = 0;
};

/// A convex polytope inside A - B, with the origin in it. It has room for `Capacity` points, which faces name by a
/// byte.
template <int Capacity>
    requires(Capacity >= 4 && Capacity <= 255)
class Polytope {
public:
    struct Face {
        Double3 normal;
        double distance;
        std::uint8_t corners[3];
    };

    constexpr explicit Polytope(const Simplex& tetrahedron) noexcept {
        for (const DifferencePoint& point : tetrahedron.points) points_[point_count_++] = point;
        if (dot(cross(at(1) - at(0), at(2) - at(0)), at(3) - at(0)) > 0) swap_items(points_[1], points_[2]);
        add_face(0, 1, 2);
        add_face(0, 3, 1);
        add_face(1, 3, 2);
        add_face(2, 3, 0);
    }

    [[nodiscard]] constexpr int size() const noexcept { return point_count_; }

    [[nodiscard]] constexpr Face nearest_face() const noexcept {
        int best = 0;
        for (int i = 1; i < face_count_; ++i) {
            if (faces_[i].distance < faces_[best].distance) best = i;
        }
        return faces_[best];
    }

    /// The point of B at `foot`, the origin's projection on a face. Coplanar faces share that, so all are tried.
    [[nodiscard]] constexpr Double3 witness(const Double3& foot) const noexcept {
        Double3 best{};
        double best_distance2 = unbounded;
        for (int i = 0; i < face_count_; ++i) {
            Simplex face;
            for (const std::uint8_t corner : faces_[i].corners) face.add(points_[corner]);
            const double distance2 = length_squared(face.reduce(-foot));
            if (distance2 >= best_distance2) continue;
            best_distance2 = distance2;
            best = face.on_b();
        }
        return best;
    }

    /// Replaces the faces that see `point` by a fan to it. Returns false if rounding has left no clean horizon.
    constexpr bool expand(const DifferencePoint& point, double tolerance) noexcept {
        Edge horizon[3 * max_faces];
        int edge_count = 0;
        const auto sees = [&](const Face& face) {
            return dot(face.normal, point.difference) - face.distance > tolerance;
        };
        int seen = 0;
        for (int i = 0; i < face_count_; ++i) {
            if (!sees(faces_[i])) continue;
            ++seen;
            for (int k = 0; k < 3; ++k)
                toggle(horizon, edge_count, {faces_[i].corners[k], faces_[i].corners[(k + 1) % 3]});
        }
        if (point_count_ == Capacity || edge_count < 3 || edge_count > seen + 2) return false;
        for (int i = face_count_ - 1; i >= 0; --i) {
            if (sees(faces_[i])) faces_[i] = faces_[--face_count_];
        }
        points_[point_count_] = point;
        for (int i = 0; i < edge_count; ++i)
            add_face(horizon[i].from, horizon[i].to, static_cast<std::uint8_t>(point_count_));
        ++point_count_;
        return true;
    }

private:
    static constexpr int max_faces = 2 * Capacity;

    struct Edge {
        std::uint8_t from, to;
    };

    /// An edge between two removed faces comes twice, once each way, and cancels.
    static constexpr void toggle(Edge* edges, int& count, Edge edge) noexcept {
        for (int i = 0; i < count; ++i) {
            if (edges[i].from != edge.to || edges[i].to != edge.from) continue;
            edges[i] = edges[--count];
            return;
        }
        edges[count++] = edge;
    }

    [[nodiscard]] constexpr const Double3& at(int index) const noexcept { return points_[index].difference; }

    constexpr void add_face(std::uint8_t a, std::uint8_t b, std::uint8_t c) noexcept {
        const Double3 area = cross(at(b) - at(a), at(c) - at(a));
        const Double3 normal = unit(area);
        faces_[face_count_++] = {normal, area == Double3{} ? unbounded : dot(normal, at(a)), {a, b, c}};
    }

    // Left uninitialised: only the counted part is ever read.
    DifferencePoint points_[Capacity];
    Face faces_[max_faces];
    int point_count_ = 0;
    int face_count_ = 0;
};

/// In points, of 140 bytes of stack each. A point or a segment adds no curved face to A - B, so it needs far fewer, and
/// that is what lets a character's step run on a small stack.
template <Core A>
inline constexpr int polytope_capacity = OneOf<A, PointCore, SegmentCore> ? 72 : 250;

/// Grows the simplex to a tetrahedron. If A - B is flat, or the origin is on its boundary, gives that normal instead.
template <Callable<Double3> Furthest>
constexpr Optional<Double3> inflate(Simplex& simplex, const Furthest& furthest, double tolerance) noexcept {
    while (simplex.size < 4) {
        const Double3 base = simplex.points[0].difference;
        const auto edge = [&](int i) { return simplex.points[i].difference - base; };
        Double3 outward{0, 1, 0};
        if (simplex.size > 1) outward = simplex.size == 2 ? perpendicular(edge(1)) : unit(cross(edge(1), edge(2)));
        const DifferencePoint next = furthest(outward);
        if (dot(next.difference - base, outward) <= tolerance) return outward;
        simplex.add(next);
    }
    return std::nullopt;
}

/// In touching gaps: how far the polytope's bound on the depth may be from the best depth found. Where a whole circle
/// of directions is equally deep, that bound crawls though the answer is long known, so the slack grows with the steps.
constexpr double depth_slack_gaps(int points) noexcept {
    constexpr std::uint64_t at_first = 8;
    constexpr int patient_points = 40;
    constexpr int points_per_doubling = 4;
    // It ends at 2^-7 of the shapes' sizes.
    constexpr int most_doublings = 22;
    return static_cast<double>(at_first << clamped((points - patient_points) / points_per_doubling, 0, most_doublings));
}

/// In touching gaps. A point no further than this in front of a face is in its plane, but for rounding.
inline constexpr double coplanar_gaps = 0x1p-6;

/// The separation of two cores that touch or overlap, without their radii.
template <Core A, Core B>
KILN_NOINLINE constexpr Separation epa(const A& a, const B& b, const Double3& shift, Simplex simplex) noexcept {
    const double tolerance = touching_gap(a, b);
    const auto furthest = [&](const Double3& direction) {
        const DifferencePoint point = furthest_difference(a, b, direction);
        return DifferencePoint{point.difference + shift, point.on_b};
    };
    const Double3 shared_point = simplex.on_b();
    for (DifferencePoint& point : simplex.points) point.difference = point.difference + shift;
    if (const Optional<Double3> flat = inflate(simplex, furthest, tolerance))
        return {0, Double3{} - *flat, shared_point};

    Polytope<polytope_capacity<A>> polytope(simplex);
    Separation best{-unbounded, {}, {}};
    for (bool growing = true; growing; ++best.steps) {
        const auto face = polytope.nearest_face();
        const DifferencePoint next = furthest(face.normal);
        const double depth = dot(next.difference, face.normal);
        if (-depth > best.distance) best = {-depth, Double3{} - face.normal, {}, best.steps};
        growing = -best.distance - face.distance > tolerance * depth_slack_gaps(polytope.size()) &&
                  polytope.expand(next, tolerance * coplanar_gaps);
    }
    best.on_b = polytope.witness(best.normal * best.distance);
    return best;
}

}  // namespace kiln::detail
