#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/play/mover/steps.hpp>

#include <optional>

namespace kiln {
namespace detail {

constexpr std::optional<LevelContact> contact_of(const std::optional<SceneImpact>& hit) noexcept {
    if (!hit) return std::nullopt;
    return LevelContact{{0, narrow(hit->impact.on_b), narrow(hit->impact.normal)}, hit->part};
}

}  // namespace detail

/// Moves a character one step. The capsule is given about its own origin. `motion` includes gravity, and any part of
/// it along `up` is a jump. With input that is not finite, the character stays where it is.
template <Scene S>
[[nodiscard]] constexpr MoveResult move_and_slide(const Capsule& capsule, const MoverState& state, Vector3 motion,
                                                  const S& scene, const MoverOptions& options = {}) noexcept {
    using detail::Double3;
    using Steps = detail::MoverSteps<decltype(detail::provider_of(scene, options))>;
    using SlideMode = typename Steps::SlideMode;
    const bool valid =
        detail::is_valid(capsule) && is_finite(state.position) && is_finite(motion) && detail::is_valid(options);
    if (!valid || detail::largest_magnitude(motion) > 0x1p100f) return {.state = state};
    const Double3 start = detail::widen(state.position);
    const Double3 wish = detail::widen(motion);
    const double skin = mover_skin(capsule, state.position) + largest_magnitude(wish) * 0x1p-20;
    const Steps steps{
        detail::provider_of(scene, options), detail::core_of(capsule), {options, capsule.radius}, skin, options};

    detail::Progress progress{start};
    if (state.grounded) steps.ride(progress);
    // Where there is no room for the whole skin, a sliver of it will do.
    std::optional<Double3> clear = steps.pushed_out(progress.position, skin);
    if (!clear) clear = steps.pushed_out(progress.position, skin / 64);
    const Double3 carried = progress.position;
    const Double3 free_start = clear.value_or(carried);
    progress.position = free_start;
    progress.path = {};
    progress.path.push_back(narrow(free_start));

    const double rise = dot(wish, steps.limits.up);
    const Double3 level_wish = steps.limits.level_part(wish);
    const bool jumps = rise > largest_magnitude(wish) * 0x1p-20;
    if (jumps) steps.slide(progress, steps.limits.up * rise, SlideMode::free);
    if (length_squared(level_wish) > length_squared(wish) * 0x1p-44)
        steps.walk(progress, level_wish, state.grounded && !jumps);
    if (!jumps && !progress.ground) steps.slide(progress, steps.limits.up * rise, SlideMode::fall);
    if (!jumps && !progress.ground) {
        const double keep_to_ground = steps.limits.step_height + detail::mul(length(level_wish), steps.limits.tangent);
        steps.settle(progress, (state.grounded ? keep_to_ground : 0) + 2 * skin);
    }

    // Rounding alone must not make a blocked character creep or shake, nor put it into anything.
    const double moved = length(progress.position - free_start);
    const bool at_rest =
        moved <= skin / 4 && moved <= length(level_wish == Double3{} ? wish : level_wish) / 4 && carried == start;
    Vector3 end =
        at_rest && length(free_start - start) <= skin * (1 + 0x1p-10) ? state.position : narrow(progress.position);
    const auto overlaps = [&](const Vector3& position) {
        const auto overlap = steps.deepest_overlap(detail::widen(position), 0);
        return overlap && overlap->distance < -skin * 0x1p-12;
    };
    bool stuck = overlaps(end);
    for (const Vector3& fallback : {narrow(progress.position), narrow(free_start), state.position}) {
        if (!stuck || overlaps(fallback)) continue;
        end = fallback;
        stuck = false;
    }
    return {{end, progress.ground.has_value()},
            narrow(detail::widen(end) - start),
            contact_of(progress.ground),
            contact_of(progress.wall),
            contact_of(progress.ceiling),
            stuck,
            progress.path};
}

KILN_EXPLAIN_WRONG_CALLS(move_and_slide, "write move_and_slide(capsule, MoverState, motion, scene[, MoverOptions])");

}  // namespace kiln
