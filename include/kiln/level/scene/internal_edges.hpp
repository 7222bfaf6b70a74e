#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/provider.hpp>
#include <kiln/queries/convex/faces.hpp>
#include <kiln/queries/convex/impact.hpp>

#include <concepts>
#include <cstddef>

// The shortest way out of one piece may lead across its edge and into the next. That edge is internal: it is no edge
// of the surface that the pieces make together. Nothing is stored about edges. The scene is asked what lies beyond, so
// T-junctions, joints between bodies and filters need no cases of their own.

namespace kiln::detail {

/// How far past an edge a shape is taken to see what is there, in multiples of the rounding: clear of the edge itself.
inline constexpr double probe_distance = 4;
/// A surface goes on across an edge at which it bends by up to 60 degrees.
inline constexpr double least_bend_cosine = 0.5;

/// How a shape leaves a piece that it touches.
struct WayOut {
    Separation separation;
    /// Whether it is longer than the shortest, which crosses an internal edge.
    bool is_detour = false;
};

/// A flat face of a piece, or a side of one: the points at which `dot(normal, p)` is `offset`.
struct FacePlane {
    Double3 normal;
    double offset;
};

/// Any fixed order of vectors, so that the order in which equals arrive cannot show.
constexpr bool comes_first(const Double3& a, const Double3& b) noexcept {
    if (a.x != b.x) return a.x < b.x;
    return a.y != b.y ? a.y < b.y : a.z < b.z;
}

/// A capsule that stands for a shape where it crosses a face. It is at least `rounding` thick, so that it falls through
/// no crack that rounding opens, and otherwise within the shape, so that what only touches the shape is left alone.
template <Core C>
constexpr SegmentCore probe_for(const C& core, const Double3& face, double rounding) noexcept {
    const double radius = greater(rounding, core.radius - 2 * rounding);
    if constexpr (std::same_as<C, SegmentCore>) {
        return {core.a, core.b, radius};
    } else {
        // From the lowest point, up through the inside and not along an edge.
        const Double3 lowest = core.furthest(-face);
        return {lowest, (core.furthest(face) + core.furthest(core.extent().center - lowest)) / 2, radius};
    }
}

/// Whether the surface of `face` goes on in another piece that the probe touches: in a face that bends little from it,
/// passes within `slack` of the edge at `face.on_b`, and that the probe crosses about as deeply.
/// The piece that last did so is tried first, since the next probe is mostly in it too.
template <Provider P>
KILN_NOINLINE constexpr bool surface_goes_on(const P& provider, const Part& own, const SegmentCore& probe,
                                             const Separation& face, double slack, double rounding,
                                             Optional<PieceOf<P>>& last) noexcept {
    const auto depth_in = [&](const Double3& normal) {
        const double plane = dot(normal, face.on_b);
        return lesser(plane - lowest_along(probe, normal), highest_along(probe, normal) - plane);
    };
    const double own_depth = depth_in(face.normal);
    const auto goes_on_in = [&](const PieceOf<P>& piece) {
        return piece.part != own && with_own_core(piece, [&](const auto& core) {
                   bool goes_on = false;
                   for_each_face(core, [&](const Double3& normal) {
                       // By the last test, a box on a floor is not in the surface of a ramp that it is beside or
                       // overhangs.
                       goes_on = goes_on || (dot(normal, face.normal) >= least_bend_cosine &&
                                             magnitude(highest_along(core, normal) - dot(normal, face.on_b)) <= slack &&
                                             own_depth <= depth_in(normal) / least_bend_cosine + rounding);
                   });
                   return goes_on && cores_overlap(probe, core);
               });
    };
    return (last && goes_on_in(*last)) || for_each_near(provider.at_start(), probe, [&](const PieceOf<P>& piece) {
               if (!goes_on_in(piece)) return false;
               last = piece;
               return true;
           });
}

/// Calls `visit(normal)` for each face and each side that is `wanted`, of each piece that a probe touches.
template <Provider P, Predicate<FacePlane> Wanted, Callable<Double3> Visit>
constexpr void for_each_plane_touched(const P& provider, const SegmentCore& probe, const Wanted& wanted,
                                      const Visit& visit) noexcept {
    for_each_near(provider.at_start(), probe, [&](const PieceOf<P>& piece) {
        with_own_core(piece, [&](const auto& core) {
            // Most pieces have no plane that is wanted, and that is the cheaper question.
            Optional<bool> is_touched;
            const auto visit_plane = [&](const Double3& normal) {
                if (is_touched == false || !wanted(FacePlane{normal, highest_along(core, normal)})) return;
                if (!is_touched) is_touched = cores_overlap(probe, core);
                if (*is_touched) visit(normal);
            };
            for_each_face(core, visit_plane);
            for_each_edge_normal(core, visit_plane);
        });
        return false;
    });
}

/// Finds the way out of one piece for a shape whose core reaches into it.
template <Provider P, Core C>
class ExitSearch {
public:
    constexpr ExitSearch(const P& provider, const C& core, const PieceOf<P>& piece, const Separation& shortest) noexcept
        : provider_(provider),
          core_(core),
          piece_(piece),
          shortest_(shortest),
          rounding_(rounding_of(core) + largest_magnitude(piece.rounding_in(
                                            piece.with_core([](const auto& own) { return box_around(own); })))) {}

    [[nodiscard]] KILN_NOINLINE constexpr WayOut run() noexcept {
        const Optional<Separation> first = face_blocking(shortest_);
        if (!first) return {shortest_};
        // Where four solids meet, the first face is a hidden one too.
        const Separation way = face_or_shorter(face_blocking(*first).value_or(*first));
        return {{way.distance, way.normal, shortest_.on_b}, true};
    }

private:
    /// The nearest face whose surface the shape would still be in, if it left by `exit`.
    [[nodiscard]] constexpr Optional<Separation> face_blocking(const Separation& exit) noexcept {
        Optional<Separation> nearest;
        const auto try_face = [&](const Double3& normal) {
            if (are_one_face(normal, exit.normal) || are_one_face(normal, shortest_.normal)) return;
            const Separation face = along(normal);
            const bool is_mostly_behind = highest_along(core_, normal) - dot(normal, face.on_b) < -face.distance;
            if (!is_mostly_behind && (!nearest || face.distance > nearest->distance) && is_blocked(exit, face))
                nearest = face;
        };
        with_own_core(piece_, [&](const auto& own) { for_each_face(own, try_face); });
        return nearest;
    }

    [[nodiscard]] constexpr double top_along(const Double3& normal) const noexcept {
        return piece_.with_core([&](const auto& own) { return highest_along(own, normal); });
    }

    /// The way out along a face's or a side's normal, with the shortest way's point moved onto that plane.
    [[nodiscard]] constexpr Separation along(const Double3& normal) const noexcept {
        const double plane = top_along(normal);
        return {lowest_along(core_, normal) - plane, normal,
                shortest_.on_b + normal * (plane - dot(normal, shortest_.on_b))};
    }

    /// Whether the shape is still in the face's surface, after it has left the piece by `exit`.
    [[nodiscard]] constexpr bool is_blocked(const Separation& exit, const Separation& face) noexcept {
        const double depth = greater(0.0, -exit.distance);
        const double step = probe_distance * rounding_;
        const Double3 onward = unit(exit.normal - face.normal * dot(exit.normal, face.normal));
        const SegmentCore probe =
            shifted(probe_for(core_, face.normal, rounding_), exit.normal * depth + onward * step);
        return surface_goes_on(provider_, piece_.part, probe, face, depth + step, step, last_blocker_);
    }

    /// A shorter way out than the face may be across the rim, or through the next face round a convex edge. Any piece
    /// that the shape is near may have that edge or face.
    [[nodiscard]] constexpr Separation face_or_shorter(const Separation& face) noexcept {
        Separation best = face;
        // Neighbouring pieces repeat their normals, and each try is a traversal.
        constexpr std::size_t remembered = 4;
        Double3 blocked[remembered]{};
        std::size_t blocked_count = 0;
        SegmentCore around = probe_for(core_, face.normal, rounding_);
        if constexpr (!OneOf<C, PointCore, SegmentCore>) around.radius = core_.extent().size / 2;
        const auto may_be_better = [&](const FacePlane& plane) {
            // The plane must bound the piece.
            const double top = top_along(plane.normal);
            const double distance = lowest_along(core_, plane.normal) - top;
            if (top > plane.offset + rounding_ || distance <= face.distance + rounding_ || distance < best.distance ||
                (distance == best.distance && !comes_first(plane.normal, best.normal)))
                return false;
            for (const Double3& normal : blocked) {
                if (normal == plane.normal) return false;
            }
            return !are_one_face(plane.normal, face.normal);
        };
        for_each_plane_touched(provider_, around, may_be_better, [&](const Double3& normal) {
            if (const Separation side = along(normal); is_blocked(side, face)) {
                blocked[blocked_count++ % remembered] = normal;
            } else {
                best = side;
            }
        });
        return best;
    }

    const P& provider_;
    const C& core_;
    const PieceOf<P>& piece_;
    const Separation& shortest_;
    double rounding_;
    Optional<PieceOf<P>> last_blocker_;
};

/// How a shape leaves a piece, whose core is `target`, without crossing an internal edge. `shortest` is their
/// separation(), and `rounding` the shape's.
template <Provider P, Core C, Core Target>
KILN_ALWAYS_INLINE constexpr WayOut way_out(const P& provider, const C& core, const PieceOf<P>& piece,
                                            const Target& target, const Separation& shortest,
                                            double rounding) noexcept {
    const Double3 normal = preferred_normal(core, target, shortest);
    // While the cores are apart, a piece beyond an internal edge is nearer, and so its own contact covers this one.
    if (shortest.distance + core.radius + target.radius > rounding) return {{shortest.distance, normal, shortest.on_b}};
    return ExitSearch(provider, core, piece, {shortest.distance, normal, shortest.on_b}).run();
}

}  // namespace kiln::detail
