#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/level/queries/overlap.hpp>
#include <kiln/level/scene/compiled.hpp>
#include <kiln/play/mover/fly.hpp>
#include <kiln/play/mover/outcome.hpp>
#include <kiln/play/mover/walk.hpp>

namespace kiln {
namespace detail {

/// A longer motion is refused. Its square must fit a double many times over, and its end a float.
inline constexpr float longest_motion = 0x1p100f;

/// How often one motion may change between ground and air: once for each of the most strides that it has.
inline constexpr int phase_limit = static_cast<int>(1 / least_stride_share);

/// Walks where there is ground and flies where there is none, until the motion is used up.
template <Provider P>
constexpr void travel(const Surroundings<P>& around, Progress& progress, const Double3& motion,
                      const Double3& horizontal) noexcept {
    // A caller who passes no gravity must still learn of the ground at its feet.
    const MoverLimits& limits = around.limits;
    if (!progress.ground && !limits.rises(motion) && limits.rise(motion) > -2 * around.skin) {
        progress.ground = settle(around, progress.trail, 2 * around.skin,
                                 [&](const SceneImpact& contact) { return can_land_on(around, contact, horizontal); });
    }
    double left = 1;
    for (int phase = 0; left > 0 && phase < phase_limit; ++phase) {
        left = mul(left, progress.ground ? walk(around, progress, horizontal * left)
                                         : fly(around, progress, motion * left, AtCeiling::slide));
    }
}

/// move_and_slide(), which also writes as much of the path as `corners` has room for.
template <Provider P>
constexpr MoveResult move_capsule(const P& provider, const Capsule& capsule, const MoverState& state,
                                  const Vector3& motion, const MoverOptions& options,
                                  ArrayView<Vector3> corners) noexcept {
    const bool valid = is_valid(capsule) && is_finite(state.position) && is_finite(motion) && is_valid(options);
    if (!valid || largest_magnitude(motion) > longest_motion) return {.state = state};
    const Double3 wish = widen(motion);
    Surroundings<P> around = surroundings_of(provider, capsule, state.position, largest_magnitude(wish), options);
    Double3 horizontal = around.limits.level_part(wish);
    if (largest_magnitude(horizontal) <= largest_magnitude(wish) * motion_noise) horizontal = {};

    Progress progress = begin_step(around, state.position, corners);
    const Optional<Ride> ride = meet_moving_bodies(around, progress, {state.grounded});
    start_clear(around, progress);
    const Double3 clear = progress.position();
    if (state.grounded && !around.limits.rises(wish)) find_ground(around, progress);
    travel(around, progress, wish, horizontal);
    end_clear(around, progress);
    return outcome_of(around, progress, {state.position, clear, largest_magnitude(progress.ground ? horizontal : wish)},
                      ride.value_or(Ride{}));
}

}  // namespace detail

/// Moves a character one step. The capsule is given about its own origin. `motion` includes gravity, and any part of
/// it along `up` is a jump. With input that is not finite, the character stays where it is.
template <Scene S>
[[nodiscard]] KILN_QUERY constexpr MoveResult move_and_slide(const Capsule& capsule, const MoverState& state,
                                                             Vector3 motion, const S& scene,
                                                             const MoverOptions& options = {}) noexcept {
    Vector3 corners[detail::path_capacity];
    return move_capsule(detail::provider_of(scene, options), capsule, state, motion, options, corners);
}

KILN_EXPLAIN_WRONG_CALLS(move_and_slide, "write move_and_slide(capsule, MoverState, motion, scene[, MoverOptions])");

#define KILN_MOVER(prefix, S) \
    prefix MoveResult move_and_slide(const Capsule&, const MoverState&, Vector3, const S&, const MoverOptions&) noexcept
KILN_COMPILED_QUERIES(KILN_MOVER);

}  // namespace kiln
