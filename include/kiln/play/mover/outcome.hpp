#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/get_clear.hpp>
#include <kiln/play/mover/moving_bodies.hpp>

#include <optional>

namespace kiln::detail {

/// A move that gets less than this share of its way is blocked: it is within 0.06 degrees of straight at a wall.
inline constexpr double blocked_share = 0x1p-10;

constexpr std::optional<LevelContact> contact_of(const Optional<SceneImpact>& hit) noexcept {
    if (!hit) return std::nullopt;
    return LevelContact{{0, narrow(hit->impact.on_b), narrow(hit->impact.normal)}, hit->part};
}

/// A step in three places: where it began, where it was first clear, and how far it then wanted to go.
struct StepStart {
    Vector3 position;
    Double3 clear;
    double wish;
};

/// Rounding alone must not make a character creep or shake, so one that is idle or blocked keeps its very bits.
template <Provider P>
constexpr bool is_at_rest(const Surroundings<P>& around, const Progress& progress, const StepStart& start) noexcept {
    const double own = largest_magnitude(progress.position() - start.clear);
    const double settling = progress.ground && start.wish == 0 ? around.rounding : 0;
    return !progress.was_moved && own <= lesser(start.wish * blocked_share + settling, around.skin / 4) &&
           length(start.clear - widen(start.position)) <= around.skin + 2 * around.rounding;
}

/// A capsule that could not be freed may since have walked or fallen to where it can be. No cast goes deeper into
/// anything, so no other can overlap now.
template <Provider P>
KILN_ALWAYS_INLINE constexpr void end_clear(Surroundings<P>& around, Progress& progress) noexcept {
    if (!around.overlaps(progress.touches)) return;
    const Double3 before = progress.position();
    get_clear(around, progress);
    if (progress.ground && progress.position() != before) find_ground(around, progress);
}

/// Ends a step, and rounds it to floats.
template <Provider P>
constexpr MoveResult outcome_of(const Surroundings<P>& around, Progress& progress, const StepStart& start,
                                const Ride& ride) noexcept {
    if (around.overlaps(progress.touches) && progress.position() != progress.touched_at) find_touches(around, progress);
    const bool overlaps = around.overlaps(progress.touches);
    if (overlaps) progress.pusher = *progress.touches.begin();

    const Vector3 end = is_at_rest(around, progress, start) ? start.position : narrow(progress.position());
    // With designators, the path would be cleared twice.
    MoveResult result;
    result.state = {end, progress.ground.has_value()};
    result.motion = narrow(widen(end) - widen(start.position));
    if (progress.ground) result.ground = contact_of(progress.ground->contact);
    if (progress.wall) result.wall = contact_of(progress.wall);
    if (progress.ceiling) result.ceiling = contact_of(progress.ceiling);
    result.stuck = overlaps || progress.run_over;
    if (progress.pusher) result.pusher = contact_of(progress.pusher);
    result.platform_motion = narrow(ride.motion);
    result.platform_turn = ride.turn;
    for (const Vector3& corner : progress.trail.finish()) {
        if (!result.path.push_back(corner)) break;
    }
    result.path_is_whole = progress.trail.size() == result.path.size();
    return result;
}

}  // namespace kiln::detail
