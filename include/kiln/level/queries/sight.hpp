#pragma once

#include <kiln/level/queries/raycast.hpp>
#include <kiln/level/queries/ricochet.hpp>
#include <kiln/level/scene/compiled.hpp>
#include <kiln/queries/convex/faces.hpp>
#include <kiln/queries/convex/separation.hpp>

#include <optional>

namespace kiln {
namespace detail {

/// The way between two points. A point on a wall is rounded, so it lies a little before or behind it. Each end is
/// forgiven the surfaces that it lies on, by its own rounding, and nothing else.
template <Provider P>
class SightLine {
public:
    constexpr SightLine(const P& provider, const Vector3& from, const Vector3& to) noexcept
        : provider_(provider), from_(from), to_(to) {}

    /// The nearest thing in the way.
    [[nodiscard]] constexpr std::optional<LevelHit> blocker() const noexcept {
        std::optional<LevelHit> best;
        provider_.near_sweep(core_of(from_), widen(to_) - widen(from_), [&](const PieceOf<P>& piece, float& limit) {
            const std::optional<LevelHit> hit = piece.hit(line_of(Segment{from_, to_}), false);
            if (!hit || (best && comes_first(*best, *hit))) return false;
            if (with_own_core(piece, [&](const auto& core) { return forgives(piece, core, *hit); })) return false;
            best = hit;
            limit = hit->t;
            return false;
        });
        return best;
    }

    /// The first part of a moved body that the line comes within rounding of, and the point on it. Bodies that were
    /// placed flush are that far apart, so the line may have slipped between two of them.
    [[nodiscard]] constexpr std::optional<LevelPoint> near_miss() const noexcept {
        std::optional<LevelPoint> first;
        if constexpr (P::has_bodies) {
            const SegmentCore line{widen(from_), widen(to_)};
            provider_.near_sweep(core_of(from_), line.b - line.a, [&](const PieceOf<P>& piece, float& /*limit*/) {
                if (!piece.space.moved || (first && comes_first(Part(*first), piece.part))) return false;
                with_own_core(piece, [&]<Core C>(const C& core) {
                    const Separation gap = separation(line, core);
                    if (gap.distance > largest_magnitude(piece.rounding_in(box_around(core)))) return;
                    if (lies_on(from_, piece, core) || lies_on(to_, piece, core)) return;
                    if constexpr (std::same_as<C, TriangleCore>) {
                        if (forgives(piece, core, {})) return;
                    }
                    first = LevelPoint{piece.part, narrow(gap.on_b), narrow(greater(gap.distance, 0.0))};
                });
                return false;
            });
        }
        return first;
    }

private:
    static constexpr double reach_of(const Vector3& end, const PieceOf<P>& piece) noexcept {
        return largest_magnitude(piece.rounding_in(box_around(core_of(end))));
    }

    template <Core C>
    static constexpr bool lies_on(const Vector3& end, const PieceOf<P>& piece, const C& core) noexcept {
        return magnitude(separation(core_of(end), core).distance) <= reach_of(end, piece);
    }

    /// A line that grazes a flat surface may cross it far from its end, in another triangle.
    [[nodiscard]] constexpr bool forgives(const PieceOf<P>& piece, const TriangleCore& triangle,
                                          const LevelHit& /*hit*/) const noexcept {
        const Double3 area = cross(triangle.b - triangle.a, triangle.c - triangle.a);
        const auto is_on_its_surface = [&](const Vector3& end) {
            if (magnitude(dot(area, widen(end) - triangle.a)) > mul(length(area), reach_of(end, piece))) return false;
            return lies_on(end, piece, triangle) || (area != Double3{} && lies_on_triangle_facing(end, unit(area)));
        };
        return is_on_its_surface(from_) || is_on_its_surface(to_);
    }

    /// A solid is forgiven if the line gets into it only through a face that an end lies on.
    template <Core C>
    [[nodiscard]] constexpr bool forgives(const PieceOf<P>& piece, const C& solid, const LevelHit& hit) const noexcept {
        const bool from_is_on = lies_on(from_, piece, solid);
        const bool to_is_on = lies_on(to_, piece, solid);
        if (from_is_on == to_is_on) {
            const PointCore middle{(widen(from_) + widen(to_)) / 2};
            return to_is_on &&
                   -separation(middle, solid).distance <= (reach_of(from_, piece) + reach_of(to_, piece)) / 2;
        }
        const Vector3& end = to_is_on ? to_ : from_;
        const std::optional<LevelHit> way_in = to_is_on ? hit : piece.hit(line_of(Segment{to_, from_}), false);
        if (!way_in) return true;
        const double depth = dot(widen(way_in->normal), widen(way_in->point) - widen(end));
        return depth <= reach_of(end, piece) + reach_of(way_in->point, piece);
    }

    [[nodiscard]] constexpr bool lies_on_triangle_facing(const Vector3& end, const Double3& normal) const noexcept {
        return for_each_near(provider_, core_of(end), [&](const PieceOf<P>& piece) {
            return with_own_core(piece, [&]<Core C>(const C& core) {
                if constexpr (std::same_as<C, TriangleCore>) {
                    const Double3 other = unit(cross(core.b - core.a, core.c - core.a));
                    return are_one_face(normal, other) && lies_on(end, piece, core);
                }
                return false;
            });
        });
    }

    const P& provider_;
    Vector3 from_, to_;
};

}  // namespace detail

/// Whether nothing stands between two points. A surface that either of them lies on does not block.
template <Scene S>
[[nodiscard]] KILN_QUERY constexpr bool line_of_sight(const S& scene, Vector3 from, Vector3 to,
                                                      const LevelOptions& options = {}) noexcept {
    return is_finite(from) && is_finite(to) &&
           !detail::SightLine(detail::provider_of(scene, options), from, to).blocker();
}

#define KILN_SIGHT_QUERIES(prefix, S) \
    prefix bool line_of_sight(const S&, Vector3, Vector3, const LevelOptions&) noexcept
KILN_COMPILED_QUERIES(KILN_SIGHT_QUERIES);

}  // namespace kiln
