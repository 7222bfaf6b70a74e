#pragma once

#include <kiln/level/scene/provider.hpp>
#include <kiln/queries/convex/faces.hpp>
#include <kiln/queries/convex/impact.hpp>

#include <cstdint>
#include <optional>

// The shortest way out of one piece may lead across its edge and into the next. That edge is internal: it is no edge
// of the surface that the pieces make together. Nothing is stored about edges. The scene is asked what lies beyond, so
// T-junctions, joints between bodies and filters need no cases of their own.

namespace kiln::detail {

/// How far beyond an edge the scene is probed, in multiples of the rounding there: past any crack that rounding opens.
inline constexpr double probe_distance = 4;
/// How far up and down the probe looks, in multiples of that distance. So a surface may bend by 63 degrees and go on.
inline constexpr double probe_slope = 2;

/// How a shape leaves a piece that it touches.
enum class Exit : std::uint8_t {
    /// By the shortest way, about which nothing more is known.
    shortest,
    /// Across an edge where the surface really ends.
    across_rim,
    /// Through the face, because the shortest way is across an internal edge.
    through_face,
};

struct WayOut {
    Separation separation;
    Exit exit;
};

/// The first impact of a point as it moves, leaving out one part. Empty too if it starts inside anything.
template <Provider P>
KILN_NOINLINE constexpr std::optional<Impact> probe(const P& provider, const PointCore& start, const Double3& motion,
                                                    const Part& skipped) noexcept {
    std::optional<Impact> best;
    const bool buried = provider.at_start().near_sweep(start, motion, [&](const PieceOf<P>& piece, float& /*limit*/) {
        if (piece.part == skipped) return false;
        const FirstTouch touch =
            piece.with_core([&](const auto& other) { return first_touch(start, motion, other, 1); });
        if (touch.impact && (!best || touch.impact->t < best->t)) best = touch.impact;
        return touch.at_start();
    });
    return buried ? std::nullopt : best;
}

/// Finds the way out of one piece for a shape whose core reaches into it.
template <Provider P, Core C, Core Target>
class ExitSearch {
public:
    constexpr ExitSearch(const P& provider, const C& core, const PieceOf<P>& piece, const Target& target) noexcept
        : provider_(provider), core_(core), piece_(piece), target_(target) {}

    [[nodiscard]] constexpr WayOut run(const Separation& shortest) const noexcept {
        WayOut best{shortest, Exit::shortest};
        for_each_face(target_, [&](const Double3& normal) {
            const bool is_exit = are_one_face(normal, shortest.normal);
            if (is_exit || dot(normal, core_.extent().center) < highest_along(target_, normal)) return;
            const Separation face = along(normal, shortest);
            if (best.exit == Exit::through_face && face.distance <= best.separation.distance) return;
            if (goes_on(face, shortest)) {
                best = {face, Exit::through_face};
            } else if (best.exit == Exit::shortest) {
                best.exit = Exit::across_rim;
            }
        });
        return best.exit == Exit::through_face ? rim_as_near(best.separation, shortest).value_or(best) : best;
    }

private:
    [[nodiscard]] constexpr double rounding() const noexcept {
        return rounding_of(core_) + largest_magnitude(piece_.rounding_in(box_around(target_)));
    }

    [[nodiscard]] constexpr Separation along(const Double3& normal, const Separation& shortest) const noexcept {
        return {lowest_along(core_, normal) - highest_along(target_, normal), normal, shortest.on_b};
    }

    /// Whether the face goes on beyond the edge that `exit` crosses, and the shape would be in that part too.
    [[nodiscard]] constexpr bool goes_on(const Separation& face, const Separation& exit) const noexcept {
        const auto in_plane = [&](const Double3& v) { return v - face.normal * dot(v, face.normal); };
        const double step = probe_distance * rounding();
        // Leaning toward where the shape would be keeps the probe in a notch that the shape just fills.
        const Double3 outward = unit(in_plane(exit.normal));
        const Double3 to_center = in_plane(core_.extent().center - exit.normal * exit.distance - exit.on_b);
        const Double3 heading = dot(to_center, outward) > step ? unit(outward + unit(to_center)) : outward;

        const Double3 on_face =
            exit.on_b + face.normal * (highest_along(target_, face.normal) - dot(face.normal, exit.on_b));
        const Double3 rise = face.normal * (probe_slope * step);
        const std::optional<Impact> next = probe(provider_, {on_face + heading * step + rise}, rise * -2, piece_.part);
        if (!next) return false;
        // A box that stands on the floor beside the foot of a ramp is not in the ramp's surface.
        const double depth_there = dot(next->normal, next->on_b) - lowest_along(core_, next->normal);
        return exit.distance - face.distance <= 2 * depth_there + step;
    }

    /// At a vertex several ways out are equally short, and one of the others may cross the rim.
    [[nodiscard]] constexpr std::optional<WayOut> rim_as_near(const Separation& face,
                                                              const Separation& shortest) const noexcept {
        std::optional<WayOut> rim;
        for_each_side(target_, [&](const Double3& normal) {
            const Separation side = along(normal, shortest);
            const bool is_other = !are_one_face(normal, shortest.normal) && !are_one_face(normal, face.normal);
            if (!rim && is_other && side.distance >= shortest.distance - rounding() && !goes_on(face, side))
                rim = WayOut{side, Exit::across_rim};
        });
        return rim;
    }

    const P& provider_;
    const C& core_;
    const PieceOf<P>& piece_;
    const Target& target_;
};

/// How a shape leaves a piece, whose core is `target`, without crossing an internal edge.
template <Provider P, Core C, Core Target>
constexpr WayOut way_out(const P& provider, const C& core, const PieceOf<P>& piece, const Target& target) noexcept {
    const Separation shortest = contact_separation(core, target);
    // While the cores are apart, a piece beyond an internal edge is nearer, and so its own contact covers this one.
    if (shortest.distance + core.radius + target.radius > rounding_of(core)) return {shortest, Exit::shortest};
    return ExitSearch(provider, core, piece, target).run(shortest);
}

}  // namespace kiln::detail
