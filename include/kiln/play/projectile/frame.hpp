#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/moving_bodies.hpp>

#include <cstdint>
#include <optional>

// Among moving bodies, a ball's step is worked out as seen from the one that it meets. First it goes along with that
// body, and then it flies at its velocity relative to it, with everything standing still. So on a body at a steady
// speed it does just what it does at rest.

namespace kiln::detail {

/// What a ball's step is seen from.
struct BallFrame {
    /// In the world.
    Double3 velocity{};
    /// The ball's own at the start, relative to that.
    Double3 relative{};
};

/// The first half of a ball's step, in which the bodies move. `velocity` is relative to its ground, if it is
/// `grounded`. Empty if no moving body is near.
template <Provider P>
constexpr Optional<BallFrame> go_with_bodies(const Surroundings<P>& around, Progress& progress, bool grounded,
                                             const Double3& velocity, const Double3& gravity, double seconds) noexcept {
    if constexpr (P::has_bodies) {
        const Double3 start = progress.position();
        const double fall = mul(length(gravity), mul(seconds, seconds));
        if (!is_near_moving_body(around, start, velocity * seconds, fall)) return std::nullopt;
        Surroundings<P> view = around;
        view.provider = around.provider.in_motion().at_start();
        view.note_overlap_at(start);
        Optional<SceneImpact> floor = grounded ? contact_below(view, progress.trail) : std::nullopt;
        const auto velocity_of_body = [&](const SceneImpact& contact) {
            return velocity_at(around.provider, contact.part.body, start, seconds);
        };
        const Double3 carried = floor ? velocity_of_body(*floor) : Double3{};
        const Double3 mean = velocity + (floor ? carried : gravity * (seconds / 2));

        view.provider = floor ? around.provider.in_motion().without(floor->part.body) : around.provider.in_motion();
        const Optional<SceneImpact> hit = view.cast(start, mean * seconds);
        // One that meets nothing is seen from itself, unless its arc is too far from a straight line for that.
        const bool is_free = !floor && fall / 8 <= around.capsule.radius;
        const Double3 frame = hit ? velocity_of_body(*hit) : is_free ? mean : carried;

        if (!floor || frame != carried || carried == Double3{}) {
            floor.reset();
            view.provider = around.provider.in_motion();
        }
        const Double3 carry = floor ? travel_of(around.provider.body(floor->part.body), start) : frame * seconds;
        shove(view, progress, carry, floor);
        return BallFrame{frame, velocity + (carried - frame)};
    }
    return std::nullopt;
}

/// The velocity of what a ball lies on at the end of its step, which began at `start`. Empty if it has slid off.
template <Provider P>
constexpr Optional<Double3> ground_velocity(const Surroundings<P>& around, const Progress& progress,
                                            const Double3& start, double seconds) noexcept {
    if constexpr (P::has_bodies) {
        if (const auto floor = contact_below(around, Trail(progress.position(), {}, 0)))
            return velocity_at(around.provider, floor->part.body, start, seconds);
    }
    return std::nullopt;
}

}  // namespace kiln::detail
