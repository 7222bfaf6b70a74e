#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/witness/follow.hpp>
#include <kiln/play/walk/witness/prober.hpp>

#include <cstdint>
#include <optional>

// Plays a flight with the input that steer() would give: first to see where it leads, and then as a game would run it.

namespace kiln::detail {

/// Something that a flight may be meant to touch on its way, given the feet and whether the character crouches.
template <class T>
concept FlightGoal = Predicate<const T&, const Vector3&, bool>;

/// A flight that is to go on until it ends.
struct NoGoal {
    constexpr bool operator()(const Vector3& /*feet*/, bool /*crouched*/) const noexcept { return false; }
};

/// Steps a character until it leaves the level, touches a zone, gets nowhere or has taken too long.
template <Provider P>
class Playback {
public:
    CharacterResult now;
    /// Why it must end, if it must.
    Optional<Outcome> outcome;

    constexpr Playback(const Prober<P>& prober, const Stance& start, const Waypoint& way, double rate) noexcept
        : now{state_of(start)}, prober_(prober), agent_(prober.agent), period_(1 / rate), mark_(start.feet) {
        // Twice a jump and a free fall out of the scene, and the way there at the least of its speeds.
        const double fall = greater(prober.depth_below(start.feet), 0.0) + agent_.jump_height();
        const double path =
            way.run_up + distance_between(start.feet, way.aim) + agent_.radii(look_ahead) + 2 * agent_.skid();
        time_left_ = 1 + 2 * ((agent_.jump_speed + square_root(2 * agent_.gravity * fall)) / agent_.gravity +
                              path / slowest_pace(agent_));
        // As long as it takes to fall by two radii, or to creep a quarter of one.
        const double creeping =
            agent_.radii(0.25) / slowest_pace(agent_) + square_root(agent_.radii(0.5) / agent_.acceleration);
        patience_ = greater(greater(square_root(agent_.radii(4) / agent_.gravity), creeping), 4 * steering_time);
    }

    constexpr void step(const CharacterInput& input) noexcept {
        const CharacterState before = now.state;
        now = prober_.step(before, input, period_);
        Vector3& feet = now.state.position;
        if (distance_between(mark_, feet) > agent_.radii(0.125)) {
            mark_ = feet;
            waited_ = 0;
        }
        time_left_ -= period_;
        waited_ += period_;
        const bool is_blocked = before.grounded && now.state.grounded && feet == before.position;
        if (const Optional<ZoneTouch> touch = prober_.zones.first_touch(before.position, feet, now.state.crouched)) {
            feet = touch->feet;
            outcome = touch->role == Role::exit ? Outcome::exits : Outcome::fails;
        } else if (prober_.depth_below(feet) < 0) {
            outcome = Outcome::falls_out;
        } else if (is_blocked || waited_ > patience_ || time_left_ <= 0) {
            outcome = is_supported(now.state) && !now.stuck ? Outcome::lands : Outcome::fails;
        }
    }

    template <FlightGoal Goal>
    [[nodiscard]] constexpr bool meets(const Goal& goal) const {
        return outcome != Outcome::fails && goal(now.state.position, now.state.crouched);
    }

private:
    const Prober<P>& prober_;
    const Agent& agent_;
    double period_, time_left_ = 0, patience_ = 0, waited_ = 0;
    /// It has stayed near this point for as long as it has waited.
    Vector3 mark_;
};

/// Where a flight went.
struct Flown {
    Outcome outcome = Outcome::fails;
    bool met_goal = false;
    /// Unless it landed, only the feet count.
    Stance end{};
    /// Its start, its end, and points up to about a radius apart between them.
    Array<Vector3> arc{};
    /// How near its feet came to the waypoint.
    double miss = unbounded;
};

/// Flies until it comes to rest or meets its goal. The waypoint's position is only what it hopes for.
template <Provider P, FlightGoal Goal>
constexpr Flown try_flight(const Prober<P>& prober, const Stance& start, const Waypoint& way, const Goal& goal) {
    const Agent& agent = prober.agent;
    Playback play(prober, start, way, walk_settings.trial_rate);
    Flown flown{.arc = {start.feet}, .miss = distance_between(start.feet, way.position)};
    while (!play.outcome && !flown.met_goal) {
        const CharacterState& state = play.now.state;
        const Steering steering = follow_flight(agent, {start.feet, way}, state, phase_of(state.bookmark));
        if (steering.status == LegStatus::lost) {
            play.outcome = Outcome::lands;
            break;
        }
        play.step(steering.input);
        flown.met_goal = play.meets(goal);
        flown.miss = lesser(flown.miss, distance_between(state.position, way.position));
        const Double3 gone = widen(state.position) - widen(flown.arc.back());
        // A flight straight up or down is one line, however long.
        const bool is_straight = flown.arc.size() > 1 &&
                                 agent.horizontal_distance(flown.arc.back(), state.position) == 0 &&
                                 agent.horizontal_distance(flown.arc.end()[-2], state.position) == 0 &&
                                 dot(gone, widen(flown.arc.back()) - widen(flown.arc.end()[-2])) > 0;
        if (is_straight) flown.arc.back() = state.position;
        if (length(gone) > agent.radii(0.75) && !is_straight) flown.arc.push_back(state.position);
    }
    const Optional<Stance> rest = stance_after(play.now);
    flown.outcome = play.outcome == Outcome::lands && !rest ? Outcome::fails : play.outcome.value_or(Outcome::fails);
    flown.end = rest.value_or(Stance{play.now.state.position});
    flown.arc.push_back(flown.end.feet);
    return flown;
}

/// Whether a game would steer the character along a leg to the same end, from a stance at or by its start.
template <Provider P, FlightGoal Goal>
constexpr bool replays_once(const Prober<P>& prober, const Stance& start, const RouteLeg& leg, double rate,
                            const Flown& flown, const Goal& goal) {
    for (Playback play(prober, start, leg.to, rate); !play.outcome;) {
        const CharacterState& state = play.now.state;
        const Steering steering = follow(prober.agent, leg, state, phase_of(state.bookmark));
        if (steering.status == LegStatus::lost) return false;
        if (steering.status == LegStatus::arrived) return !flown.met_goal && flown.outcome == Outcome::lands;
        play.step(steering.input);
        if (flown.met_goal ? play.meets(goal) : play.outcome == flown.outcome && flown.outcome != Outcome::lands)
            return true;
    }
    return false;
}

/// The same at each of several frame rates, from either side of the start. A walker never gets there exactly.
template <Provider P, FlightGoal Goal>
constexpr bool replays(const Prober<P>& prober, const Stance& start, const Waypoint& way, const Flown& flown,
                       const Goal& goal) {
    const Agent& agent = prober.agent;
    // A walker stops within its precision of the start. So it sets out ahead and aside, and then the other way.
    const Double3 heading = agent.horizontal_way(start.feet, way.aim);
    const Double3 ahead = heading == Double3{} ? heading : unit(heading) * agent.precision_at(start.feet);
    Double3 aside = ahead + cross(widen(agent.up), ahead);
    for (const double rate : walk_settings.replay_rates) {
        Stance shifted = start;
        shifted.feet = narrow(widen(start.feet) + swap_in(aside, -aside));
        if (!replays_once(prober, shifted, {start.feet, way}, rate, flown, goal)) return false;
    }
    return true;
}

/// What a walk between two points had to get past, or nothing if it is not sure. One stride can get up what stops a
/// walker, so a walk at the very limit must work again as a game would run it, unless it `refuses_marginal` ones
/// anyway.
template <Provider P>
constexpr Optional<Passage> sure_passage(const Prober<P>& prober, const Vector3& from, const Vector3& to,
                                         const Walked& walked, bool is_step, bool refuses_marginal = false) {
    const Passage passage = prober.passage(from, walked, is_step);
    if (passage != Passage::marginal) return passage;
    if (refuses_marginal) return std::nullopt;
    const bool crouched = walked.end.crouched;
    const Waypoint way{
        .position = to, .crouched = crouched, .aim = to, .leeway = narrow(prober.agent.radii(tight_leeway))};
    const Stance start{from, crouched};
    const Flown arrives{.outcome = Outcome::lands};
    const bool works = replays_once(prober, start, {from, way}, walk_settings.trial_rate, arrives, NoGoal{}) &&
                       replays(prober, start, way, arrives, NoGoal{});
    return works ? Optional(passage) : std::nullopt;
}

/// Lets the character fall from a point, steering as it is told, until it is at rest or gone.
template <Provider P>
constexpr Flown let_fall(const Prober<P>& prober, const Vector3& feet, bool crouched, const Vector3& walk = {}) {
    // The longest step that the envelope allows for.
    constexpr double rate = 20;
    Playback play(prober, {feet, crouched, {}, Place::in_air}, {.aim = feet}, rate);
    while (!play.outcome && !is_supported(play.now.state)) play.step({.walk = walk, .crouch = crouched});
    const Optional<Stance> rest = stance_after(play.now);
    return {.outcome = play.now.stuck ? Outcome::fails : play.outcome.value_or(Outcome::lands),
            .end = rest.value_or(Stance{play.now.state.position}),
            .arc = {feet, play.now.state.position}};
}

}  // namespace kiln::detail
