#pragma once

#include <kiln/play/character/velocity.hpp>
#include <kiln/play/walk/agent.hpp>
#include <kiln/play/waypoint.hpp>

#include <cstdint>

// The input that takes a character along one leg of a route. The search tries its jumps with this very code.

namespace kiln::detail {

/// It never asks for more speed than gets there in this many seconds, so no step as short as that overshoots.
inline constexpr double steering_time = 1.0 / 30;

/// In radii: how far ahead on a leg it looks, and how far from the leg it is lost.
inline constexpr double look_ahead = 2;
inline constexpr double stray_limit = 2;
/// In radii: a flight has worked if it lands this near its waypoint.
inline constexpr double landing_leeway = 1.5;
/// In radii: how early a walker turns to the next waypoint, where it might fall or be caught.
inline constexpr double tight_leeway = 1.0 / 32;
/// In radii: a swimmer or a climber is at a point that is this near.
inline constexpr double held_leeway = 0.25;

struct RouteLeg {
    Vector3 from;
    Waypoint to;
};

enum class LegStatus : std::uint8_t { under_way, arrived, lost };

struct Steering {
    LegStatus status = LegStatus::under_way;
    /// Its bookmark has only the phase.
    CharacterInput input{};
};

constexpr LegPhase phase_of(const Bookmark& bookmark) noexcept { return bookmark.memory(Trusted{}).leg_phase(); }

constexpr Bookmark bookmark_in(LegPhase phase) noexcept {
    Memory memory;
    memory.set_phase(phase);
    return {Trusted{}, memory};
}

/// The least of the speeds at which it can move.
constexpr double slowest_pace(const Agent& agent) noexcept {
    double least = agent.speed;
    for (const float speed : {agent.crouch_speed, agent.swim_speed, agent.climb_speed})
        least = speed > 0 ? lesser<double>(least, speed) : least;
    return least;
}

/// Whether the ground, water or a ladder bears the character's weight.
constexpr bool is_supported(const CharacterState& state) noexcept { return state.grounded || is_held(state); }

constexpr bool has_taken_off(LegPhase phase) noexcept {
    return phase == LegPhase::in_the_air || phase == LegPhase::turned;
}

/// The input to go one way, slowly enough to stop after a distance.
constexpr CharacterInput head(const Agent& agent, const CharacterState& state, const Double3& way, double distance,
                              bool crouched, LegPhase phase) noexcept {
    const double rate = state.grounded ? agent.acceleration : agent.air_acceleration;
    double pace = lesser(agent.pace(crouched), distance / steering_time);
    // It plans on half of its braking, and keeps the rest for what it gets wrong.
    if (rate > 0 && rate <= math::largest) pace = lesser(pace, square_root(rate * distance));
    const Vector3 walk = pace > 0 ? narrow(unit(way) * (pace / agent.pace(crouched))) : Vector3{};
    return {.walk = walk, .crouch = crouched, .bookmark = bookmark_in(phase)};
}

/// The input to swim or climb to a point.
constexpr CharacterInput float_to(const Agent& agent, const CharacterState& state, const Vector3& point, bool crouched,
                                  LegPhase phase) noexcept {
    const double rise = agent.rise(state.position, point);
    // A ladder turns a walk at it into a climb, which must not outweigh the climb that is meant.
    const double sideways = !state.swimming && magnitude(rise) > agent.radii(held_leeway) ? held_leeway : 1;
    const Double3 way = agent.horizontal_way(state.position, point) * sideways + widen(agent.up) * rise;
    const double speed = state.swimming ? agent.swim_speed : agent.climb_speed;
    double pace = lesser(speed, length(way) / steering_time);
    if (state.swimming && agent.acceleration <= math::largest)
        pace = lesser(pace, square_root(agent.acceleration * length(way)));
    // To crouch is also to sink, which it does not mean to.
    const Double3 walk = (pace > 0 ? unit(way) * (pace / speed) : Double3{}) + widen(agent.up) * (crouched ? 1 : 0);
    return {.walk = narrow(walk), .crouch = crouched, .bookmark = bookmark_in(phase)};
}

/// Whether it has climbed to the height of a bank, and has yet to get on to it. If it stops now, it drops back.
constexpr bool is_topping_out(const Agent& agent, const CharacterState& state) noexcept {
    return state.climb_out != Vector3{} && agent.rise({}, state.climb_out) <= agent.precision_at(state.position);
}

constexpr CharacterInput top_out(const Agent& agent, const CharacterState& state, LegPhase phase) noexcept {
    const Double3 walk = unit(agent.horizontal_way({}, state.climb_out)) + widen(agent.up) * (state.crouched ? 1 : 0);
    return {.walk = narrow(walk), .crouch = state.crouched, .bookmark = bookmark_in(phase)};
}

/// How much of a leg lies before the point that is nearest to some feet, seen from above.
constexpr double share_done(const Agent& agent, const Vector3& from, const Vector3& to, const Vector3& feet) noexcept {
    const Double3 leg = agent.horizontal_way(from, to);
    return leg == Double3{} ? 1 : clamped(dot(agent.horizontal_way(from, feet), leg) / length_squared(leg), 0.0, 1.0);
}

/// Every leg was tried from rest. So where the way is tight, a walker that cannot turn at once stops before it goes on.
constexpr bool must_stop_first(const Agent& agent, const Waypoint& to, const CharacterState& state) noexcept {
    // It would slide on by a thousandth of a radius.
    constexpr double still = 0x1p-10;
    return agent.skid() > 0 && to.leeway < agent.radii(2 * tight_leeway) &&
           length_squared(widen(state.walking)) > mul(2.0 * agent.acceleration, agent.radii(still));
}

/// What is left of a distance to brake in, once it has gone on for half a step.
constexpr double braking_room(const Agent& agent, const CharacterState& state, double distance) noexcept {
    if (agent.skid() == 0) return distance;
    return greater(distance - mul(length(widen(state.walking)), steering_time / 2), distance / 4);
}

constexpr Steering follow_walk(const Agent& agent, const Vector3& from, const Waypoint& to, const CharacterState& state,
                               LegPhase phase) noexcept {
    const Vector3& feet = state.position;
    if (is_topping_out(agent, state)) return {.input = top_out(agent, state, phase)};
    if (is_held(state)) {
        // A climber cannot get nearer to its ladder than where it took hold, since a walk that way is a climb.
        const bool is_abreast = state.climbing && agent.horizontal_distance(feet, to.position) <= agent.radius &&
                                magnitude(agent.rise(feet, to.position)) <= agent.radii(0.5);
        // A swimmer sets out on a flight from the very point at which that was tried.
        const bool is_there =
            state.swimming && to.leeway == 0
                ? distance_between(feet, to.position) <= agent.radii(tight_leeway) + agent.precision_at(feet)
                : agent.is_at(feet, to.position, greater<double>(to.leeway, agent.radii(held_leeway)));
        // A dive may yet take it out through the bottom of the water.
        const bool dives = state.swimming && agent.rise(state.knockback, {}) > agent.swim_speed / 4;
        if ((is_abreast || is_there) && !dives) return {LegStatus::arrived};
        return {.input = float_to(agent, state, to.position, to.crouched, phase)};
    }
    if (state.grounded && agent.is_at(feet, to.position, to.leeway)) {
        if (!must_stop_first(agent, to, state)) return {LegStatus::arrived};
        return {.input = {.crouch = to.crouched, .bookmark = bookmark_in(phase)}};
    }
    const double done = share_done(agent, from, to.position, feet);
    const double whole = agent.horizontal_distance(from, to.position);
    const double ahead = agent.radii(look_ahead) < whole ? lesser(done + agent.radii(look_ahead) / whole, 1.0) : 1;
    const double left = agent.horizontal_distance(feet, to.position);
    const Vector3 on_leg = point_between(from, to.position, done);
    const double reach = agent.radii(stray_limit) + (phase == LegPhase::landed ? agent.skid() : 0);
    const bool strays = agent.horizontal_distance(feet, on_leg) > reach ||
                        magnitude(agent.rise(feet, on_leg)) > reach || left <= agent.precision_at(feet);
    return {state.grounded && strays ? LegStatus::lost : LegStatus::under_way,
            head(agent, state, agent.horizontal_way(feet, point_between(from, to.position, ahead)),
                 braking_room(agent, state, left), to.crouched, phase)};
}

/// Whether a flight has got to its turn, or will within a step.
constexpr bool is_at_turn(const Agent& agent, const Turn& turn, const CharacterState& state) noexcept {
    const double above = agent.rise(turn.point, state.position);
    if (turn.when == Turn::When::below) return above <= 0;
    const double leeway = greater(agent.pace(state.crouched) * steering_time, agent.radii(held_leeway));
    if (agent.horizontal_distance(state.position, turn.point) > leeway) return false;
    if (is_held(state)) return magnitude(above) <= leeway;
    return turn.when == Turn::When::passing || above >= 0 || dot(widen(state.velocity), widen(agent.up)) < 0;
}

/// Anything but a walk, until it has come to rest.
constexpr Steering follow_flight(const Agent& agent, const RouteLeg& leg, const CharacterState& state,
                                 LegPhase phase) noexcept {
    const Waypoint& to = leg.to;
    if (phase == LegPhase::setting_out && !state.grounded && to.move != Move::jump) phase = LegPhase::in_the_air;
    if (phase == LegPhase::in_the_air && (to.turn.when == Turn::When::never || is_at_turn(agent, to.turn, state)))
        phase = LegPhase::turned;
    if (is_topping_out(agent, state)) return {.input = top_out(agent, state, phase)};
    const bool turns_yet = to.turn.when != Turn::When::never && phase != LegPhase::turned;
    const Vector3& aim = turns_yet ? to.turn.point : to.aim;
    const bool crouches = turns_yet ? to.turn.crouches != 0 : to.crouched;
    const Double3 way = agent.horizontal_way(state.position, aim);
    // At the foot of a ladder it must ask to go up.
    const bool is_at_ladder = to.move == Move::climb && state.grounded && length(way) <= agent.radius &&
                              agent.rise(state.position, aim) > agent.radius;
    const bool jumps_yet = to.move == Move::jump && phase == LegPhase::setting_out;
    if (is_at_ladder || (is_held(state) && !jumps_yet)) {
        const bool is_there = !turns_yet && agent.is_at(state.position, aim, 0);
        return {is_there ? LegStatus::lost : LegStatus::under_way, float_to(agent, state, aim, crouches, phase)};
    }

    CharacterInput input = head(agent, state, way, length(way), crouches, phase);
    if (jumps_yet) {
        // The next step must not take it past the take-off.
        const double run =
            agent.horizontal_distance(leg.from, state.position) + mul(length(widen(state.walking)), steering_time);
        // It may have left the ground sooner than was planned, and then the next step could be too late.
        const bool is_last_chance = !state.grounded && state.coyote_left > 0 && state.coyote_left <= steering_time;
        input.jump = run >= to.run_up || is_last_chance;
        if (input.jump) input.bookmark = bookmark_in(LegPhase::in_the_air);
    }
    if (!state.grounded || input.jump) return {.input = input};

    // A drop may catch on its own ledge, and then goes on.
    const bool has_landed_amiss =
        to.move == Move::jump
            ? has_taken_off(phase)
            : to.move == Move::drop && agent.rise(state.position, leg.from) > agent.radii(stray_limit);
    const bool is_lost = has_landed_amiss || length(way) <= agent.precision_at(state.position);
    return {is_lost ? LegStatus::lost : LegStatus::under_way, input};
}

/// Whether it has caught an edge higher up than the flight was planned to. Passage back down to the waypoint would
/// throw it off again.
constexpr bool has_climbed_past(const Agent& agent, const Waypoint& to, const CharacterState& state) noexcept {
    return state.grounded && to.leeway > 0 && agent.rise(to.position, state.position) > agent.radii(0.125) &&
           distance_between(to.position, state.position) <= agent.radius;
}

constexpr Steering follow(const Agent& agent, const RouteLeg& leg, const CharacterState& state,
                          LegPhase phase) noexcept {
    const Waypoint& to = leg.to;
    const bool is_by_end = agent.is_at(state.position, to.position, agent.radii(landing_leeway));
    if (to.in_air && is_by_end) return {LegStatus::arrived};
    if (to.move == Move::walk || to.move == Move::crouch || to.move == Move::fly)
        return follow_walk(agent, leg.from, to, state, phase);

    const bool is_there = is_supported(state) && is_by_end;
    const bool has_gone = (has_taken_off(phase) && (state.grounded || phase == LegPhase::turned)) ||
                          (to.move != Move::jump &&
                           distance_between(state.position, to.position) < distance_between(state.position, leg.from));
    if (phase == LegPhase::landed || (is_there && has_gone)) {
        if (has_climbed_past(agent, to, state)) return {LegStatus::arrived};
        return follow_walk(agent, to.position, to, state, LegPhase::landed);
    }
    if (to.move != Move::link) return follow_flight(agent, leg, state, phase);
    RouteLeg approach = leg;
    approach.to.move = to.approach;
    return to.approach == Move::walk ? Steering{} : follow_flight(agent, approach, state, phase);
}

}  // namespace kiln::detail
