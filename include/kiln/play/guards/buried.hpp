#pragma once

#include <kiln/play/guards/buried/lookout.hpp>
#include <kiln/play/mover.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

// A character is buried if it has a roof over it, sees most of its walls from behind, and does not get out by walking.

namespace kiln::detail {

/// How many rays look for a doorway. They are at most 3 degrees apart.
inline constexpr int doorway_rays = 144;

/// How many of them are walked along.
inline constexpr std::size_t doorway_tries = 8;

/// The likeliest ways out, as motions: the longest views that do not end at a back face.
template <Provider P>
constexpr std::vector<Double3> likely_doorways(const Lookout<P>& lookout, double far_enough) {
    std::vector<std::pair<float, int>> views;
    for (int index = 0; index < doorway_rays; ++index) {
        const std::optional<LevelHit> hit = lookout.first_hit(lookout.bearing(index));
        if (!hit || hit->front_face) views.emplace_back(hit ? -hit->t : -math::largest, index);
    }
    std::ranges::sort(views);
    std::vector<Double3> motions;
    for (std::size_t i = 0; i < lesser(views.size(), doorway_tries); ++i)
        motions.push_back(lookout.bearing(views[i].second) * lesser<double>(-views[i].first, far_enough));
    return motions;
}

/// The nearest face of what a capsule is buried in, if it is. The capsule is given about its own origin.
template <Scene S>
constexpr std::optional<LevelHit> buried_in(const S& scene, const Capsule& capsule, const Vector3& position,
                                            const MoverOptions& options) {
    const auto provider = provider_of(scene, options);
    const MoverLimits limits(options, capsule.radius);
    const Double3 lower_center = core_of(capsule).furthest(-limits.up);
    const Lookout lookout(provider, widen(position) + lower_center, limits);
    const std::optional<Shell> shell = lookout.shell();
    if (!shell) return std::nullopt;
    // On the back of a ceiling it is behind the scenery, wherever it can walk to.
    if (!lookout.faces_along(-limits.up).meets_outside()) return shell->nearest;

    // The search for a doorway looks over a step, and under a window.
    const double over_step = greater(limits.step_height - capsule.radius, 0.0) + mover_skin(capsule, position);
    const Double3 knee = widen(position) + lower_center + limits.up * over_step;
    const auto is_outside = [&](const Double3& center) {
        return !Lookout(provider, center, limits).roof_over_back_faces();
    };
    // Twice as far as the walls, since sliding round a doorpost uses some of it up.
    for (const Double3& motion :
         likely_doorways(Lookout(provider, knee, limits), 2 * (shell->reach + capsule.radius))) {
        // A look costs far less than a walk, so the end of the view is tried first.
        if (!is_outside(knee + motion - unit(motion) * capsule.radius)) continue;
        const MoveResult walk = move_and_slide(capsule, {position, true}, narrow(motion), scene, options);
        if (is_outside(widen(walk.state.position) + lower_center)) return std::nullopt;
    }
    return shell->nearest;
}

/// The same without the search for a doorway, for a caller that has no capsule.
template <Provider P>
constexpr std::optional<LevelHit> burier(const P& provider, const Vector3& point, const Double3& up) {
    const std::optional<Shell> shell = Lookout(provider, widen(point), MoverLimits({.up = narrow(up)}, 0)).shell();
    return shell ? std::optional(shell->nearest) : std::nullopt;
}

}  // namespace kiln::detail
