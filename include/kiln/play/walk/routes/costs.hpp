#pragma once

#include <kiln/play/walk/hops.hpp>

// What a hop costs. No cost is less than the distance, but a link's.

namespace kiln::detail {

/// In radii, what a hop costs beyond its length: the stop before a flight, and the chance that it fails.
inline constexpr double take_off_cost = 4;
inline constexpr double risky_cost = 200;
inline constexpr double unsure_cost = 1000;
/// How much more than its length a walk costs, if it slides along a wall or ends by a ledge.
inline constexpr double tight_walk_cost = 1.25;
/// The same, if it ends over the ledge, or beside an exit or a zone to avoid.
inline constexpr double risky_walk_cost = 3;
/// The same within a zone to avoid, which a walker then leaves by the nearest side.
inline constexpr double escaping_walk_cost = 32;

constexpr float slowness_of(const Agent& agent, bool swims, bool crouches) noexcept {
    return greater(agent.speed / (swims ? agent.swim_speed : crouches ? agent.crouch_speed : agent.speed), 1.0f);
}

constexpr float cost_of(const Agent& agent, const Vector3& start, Walk walk, const Place& end) noexcept {
    const double care = end.is(Place::overhangs) || end.is(Place::by_exit) ? risky_walk_cost
                        : !walk.is_plain() || end.is(Place::by_ledge)      ? tight_walk_cost
                                                                           : 1;
    const double rate = care * slowness_of(agent, end.is(Place::swimming), walk.crouched());
    // A slide leaves the line that was checked, by more or less at each frame rate.
    const bool slides_by_exit = !walk.is_plain() && end.is(Place::by_exit);
    const double risk = agent.radii(walk.passage() == Passage::marginal ? unsure_cost
                                    : slides_by_exit                    ? risky_cost
                                                                        : 0);
    return narrow(mul(distance_between(start, end.position), rate) + risk);
}

constexpr float cost_of(const Agent& agent, const Flight& flight) noexcept {
    const double extra = !flight.is_sure ? unsure_cost : flight.is_risky ? risky_cost : take_off_cost;
    return narrow(flight.length + agent.radii(extra));
}

}  // namespace kiln::detail
