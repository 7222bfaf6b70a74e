#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/routes/plans.hpp>

#include <optional>

namespace kiln {
namespace detail {

struct Guidance {
    CharacterInput input{};
    Optional<Waypoint> ahead{};
    bool has_arrived = false;
};

/// A drop is under way from its start, since any step may be the one that leaves the ground.
constexpr FlightNote note_of(const RouteLeg& leg, LegPhase phase) noexcept {
    const bool drops = (leg.to.move == Move::link ? leg.to.approach : leg.to.move) == Move::drop;
    return {leg.to.turn, leg.to.aim, leg.to.crouched,
            has_taken_off(phase) || (drops && phase == LegPhase::setting_out)};
}

/// Until it lands, nothing says where on a new plan it is. So it ends the flight that the old one began.
constexpr CharacterInput fly_on(const Agent& agent, const CharacterState& state) noexcept {
    const FlightNote& note = state.bookmark.note;
    if (!note.is_under_way) return {};
    const RouteLeg leg{state.position,
                       {.move = Move::drop, .crouched = note.crouched, .aim = note.aim, .turn = note.turn}};
    CharacterInput input = follow_flight(agent, leg, state, state.bookmark.phase).input;
    const LegPhase phase = input.bookmark.phase;
    input.bookmark = state.bookmark;
    input.bookmark.phase = phase;
    return input;
}

constexpr bool is_on_foot(Move move) noexcept { return move == Move::walk || move == Move::crouch; }

/// Whether it has walked to a waypoint on the very edge of a step, but stands on the step below.
constexpr bool has_slipped(const Agent& agent, const Waypoint& to, const CharacterState& state) noexcept {
    const double below = agent.rise(state.position, to.position);
    return state.grounded && is_on_foot(to.move) && below > 0 && below <= agent.radii(stray_limit) &&
           agent.horizontal_distance(state.position, to.position) <=
               greater<double>(to.leeway, agent.precision_at(to.position));
}

/// Whether a wall leaves it with next to none of the speed that it asks for. A run-up may start as slowly as it likes.
constexpr bool is_held_up(const Agent& agent, const Waypoint& to, const CharacterState& state,
                          const CharacterInput& input) noexcept {
    const bool runs_up = !is_on_foot(to.move) && input.bookmark.phase != LegPhase::landed;
    constexpr double crawl = 1.0 / 64;  // of the pace that was asked for
    const double least = runs_up ? 0 : mul(length(widen(input.walk)), agent.pace(input.crouch)) * crawl;
    return state.grounded && input.walk != Vector3{} && length(widen(state.walking)) <= least;
}

/// Whether another character keeps it from a waypoint that is near enough to leave out. Walkers who insist on points
/// less than two radii apart block each other for ever. A take-off is left out only once the walker is held up.
template <Plan P>
constexpr bool is_crowded_out(const P& plan, const Bookmark& bookmark, const Waypoint& to, const CharacterState& state,
                              bool is_held) noexcept {
    const Agent& agent = plan.agent();
    if (!state.jostled || !state.grounded || !(is_on_foot(to.move) || bookmark.phase == LegPhase::landed) ||
        !agent.is_at(state.position, to.position, agent.radii(stray_limit)))
        return false;
    const Optional<Bookmark> next = plan.after(bookmark);
    return next && (is_held || is_on_foot(plan.leg(*next).to.move));
}

/// Its leg, unless it waits for a link that the way no longer takes.
template <Plan P>
constexpr Bookmark brought_up_to_date(const P& plan, const CharacterState& state) noexcept {
    const Bookmark& bookmark = state.bookmark;
    if (!is_supported(state) || bookmark.phase != LegPhase::setting_out) return bookmark;
    const RouteLeg leg = plan.leg(bookmark);
    if (leg.to.move != Move::link ||
        distance_between(state.position, leg.to.position) < distance_between(state.position, leg.from))
        return bookmark;
    const Bookmark at_start{bookmark.plan, bookmark.from, bookmark.from};
    return plan.after(at_start).value_or(at_start);
}

/// It stands still at the goal, unless an edge holds it just above.
constexpr CharacterInput stay_at(const Agent& agent, const Waypoint& goal, const CharacterState& state,
                                 const Bookmark& bookmark) noexcept {
    if (is_held(state)) return {.bookmark = bookmark};
    const Double3 way = agent.horizontal_way(state.position, goal.position);
    const bool hangs = agent.rise(goal.position, state.position) > agent.radii(tight_leeway) &&
                       length(way) <= agent.radii(tight_leeway);
    return {.walk = hangs ? head(agent, state, way, length(way), goal.crouched, bookmark.phase).walk : Vector3{},
            .crouch = goal.crouched,
            .bookmark = bookmark};
}

template <Plan P>
constexpr Guidance guide(const P& plan, const CharacterState& state) noexcept {
    // Waypoints can be so close that it is at several at once.
    constexpr int most_turns = 8;
    if (!is_valid(state)) return {};
    const bool is_on_plan = plan.owns(state.bookmark);
    Optional<Bookmark> bookmark = is_on_plan ? brought_up_to_date(plan, state) : plan.locate(state.position);
    if (!is_on_plan && !is_supported(state) && !(bookmark && plan.leg(*bookmark).to.in_air))
        return {fly_on(plan.agent(), state)};

    bool is_located = !is_on_plan;
    for (int turn = 0; bookmark && turn < most_turns; ++turn) {
        const RouteLeg leg = plan.leg(*bookmark);
        const Steering steering = follow(plan.agent(), leg, state, bookmark->phase);
        const bool is_blocked = turn == 0 && is_held_up(plan.agent(), leg.to, state, steering.input);
        if (steering.status == LegStatus::arrived || is_crowded_out(plan, *bookmark, leg.to, state, is_blocked) ||
            (has_slipped(plan.agent(), leg.to, state) && plan.after(*bookmark))) {
            const Optional<Bookmark> next = plan.after(*bookmark);
            if (!next) return {.input = stay_at(plan.agent(), leg.to, state, *bookmark), .has_arrived = true};
            bookmark = next;
        } else if ((steering.status == LegStatus::lost || is_blocked) && !is_located) {
            bookmark = plan.locate(state.position);
            is_located = true;
        } else {
            bookmark->phase = steering.input.bookmark.phase;
            bookmark->note = note_of(leg, bookmark->phase);
            return {{steering.input.walk, steering.input.jump, steering.input.crouch, *bookmark}, leg.to};
        }
    }
    return {{.bookmark = bookmark.value_or(Bookmark{})}};
}

}  // namespace detail

/// A Route or a RouteField.
template <class T>
concept RouteOrField = detail::OneOf<T, Route, RouteField>;

/// The input that takes a character on toward the goal. Pass it to step_character() whole, with its bookmark.
template <RouteOrField Way>
[[nodiscard]] constexpr CharacterInput steer(const Way& way, const CharacterState& state) noexcept {
    return guide(detail::plan_of(way), state).input;
}

/// The waypoint that it is heading for, if any. If that is reached by a link, it waits for the game to take it there.
template <RouteOrField Way>
[[nodiscard]] constexpr std::optional<Waypoint> next_waypoint(const Way& way, const CharacterState& state) noexcept {
    return guide(detail::plan_of(way), state).ahead;
}

/// Whether it stands at the goal.
template <RouteOrField Way>
[[nodiscard]] constexpr bool has_arrived(const Way& way, const CharacterState& state) noexcept {
    return guide(detail::plan_of(way), state).has_arrived;
}

KILN_EXPLAIN_WRONG_CALLS(steer, "write steer(Route or RouteField, CharacterState)");
KILN_EXPLAIN_WRONG_CALLS(next_waypoint, "write next_waypoint(Route or RouteField, CharacterState)");
KILN_EXPLAIN_WRONG_CALLS(has_arrived, "write has_arrived(Route or RouteField, CharacterState)");

}  // namespace kiln
