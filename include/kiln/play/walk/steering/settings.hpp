#pragma once

#include <cstdint>

namespace kiln::detail {

/// How walkers behave when something is in their way. Lengths are in radii. Each trades time against grace, and none
/// decides whether a step is safe.
struct SteeringSettings {
    /// For how many seconds a walker that can turn at once may get no nearer.
    double patience = 0.125;
    /// It must get this much further than ever before to leave its setbacks behind.
    double new_ground = 2;
    /// From so many setbacks on, it leaves others no personal space.
    std::uint32_t pressing_setbacks = 2;
    /// From so many setbacks on, at every third try it keeps to its line, whoever stands there.
    std::uint32_t stubborn_setbacks = 6;
    /// So many mean that it cannot go on.
    std::uint32_t hopeless_setbacks = 8;

    /// How far a flight that has failed is aimed aside.
    double retry_shift = 0.25;

    /// How much longer each setback makes a sidestep, and how far it goes at most before it only waits.
    struct Backoff {
        double growth, longest;
    };
    /// For a walker that has the right of way, and for one that has not.
    Backoff holding{0.5, 3}, yielding{1.5, 8};
    /// How far from a route a sidestep may lead, since nothing says how to get back.
    double leash = 6;

    /// Off its line, it heads for a point this far ahead, and so keeps to a lane of its own.
    double lane_ahead = 8;
    /// How far to the right of the line that point is, once it has bumped into another.
    double lane_right = 4;
    /// Off its line, it may leave out a waypoint that is this near.
    double corner_reach = 3;

    /// How far ahead it minds others, and the gap that it likes to leave them.
    double sight = 8, personal_space = 0.5;
    /// What a way that leads at right angles is worth, and what one to the left loses, as shares of a free way ahead.
    double sideways_worth = 0.3, left_penalty = 0.25;
    /// What one gains by going on as it is, so that a walker does not dither.
    double steadiness = 0.5;
    /// At its goal, it makes way for another who has come within this gap.
    double crowding = 0.3;
};

inline constexpr SteeringSettings steering_settings{};

}  // namespace kiln::detail
