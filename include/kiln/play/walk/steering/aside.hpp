#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/walk/steering/others.hpp>
#include <kiln/play/walk/steering/walker.hpp>

#include <cstdint>

// All that takes a walker off the line of its leg. Every direction is first checked against the zones, and
// step_character() keeps a walker that is aside from going over a ledge.

namespace kiln::detail {

/// A horizontal vector, turned to the right by so many sixteenths of a circle.
constexpr Double3 turned_right(const Agent& agent, const Double3& way, int sixteenths) noexcept {
    constexpr double sines[] = {0, 0.3826834323650898, 0.7071067811865476, 0.9238795325112867, 1};
    const auto sine = [&](int n) {
        const double size = sines[(n & 4) != 0 ? 4 - (n & 3) : n & 3];
        return (n & 8) != 0 ? -size : size;
    };
    return way * sine(sixteenths + 4) + cross(way, widen(agent.up)) * sine(sixteenths);
}

/// Whether it can go in a unit direction for a step, and then stop, clear of every zone.
template <Plan P>
constexpr bool is_safe(const Walker<P>& walker, const Double3& direction) noexcept {
    // No corner of a zone reaches between two clear points that are this near.
    const double stride = walker.agent.radii(0.75);
    const double reach = lesser(mul<double>(walker.agent.speed, steering_time) + walker.agent.skid(),
                                walker.agent.radii(steering_settings.sight));
    for (double gone = 0; gone == 0 || gone < reach;) {
        gone += stride;
        if (!walker.plan.is_clear(*walker.leg, narrow(widen(walker.feet) + direction * gone))) return false;
    }
    return true;
}

/// Whether it is safe for a walk to be turned to either side by another character.
template <Plan P>
constexpr bool may_slide(const Walker<P>& walker, const Vector3& walk) noexcept {
    const Double3 way = walker.agent.horizontal_way({}, walk);
    return way != Double3{} && is_safe(walker, turned_right(walker.agent, unit(way), 3)) &&
           is_safe(walker, turned_right(walker.agent, unit(way), -3));
}

/// Its dice are thrown with where and when it is, so that no two walkers keep in step, nor one with its last try.
template <Plan P>
constexpr void begin_sidestep(Walker<P>& walker, bool makes_way) noexcept {
    Memory& memory = walker.memory;
    const auto when = static_cast<std::uint32_t>(memory.waited + memory.setbacks);
    memory.nearest = static_cast<std::uint8_t>(hash_word(hash_of(hash_seed, walker.feet), when));
    memory.waited = 0;
    memory.is_sidestepping = memory.is_aside = true;
    memory.is_making_way = makes_way;
    memory.set_phase(LegPhase::setting_out);
}

/// The input of a sidestep, until that is over. The first goes to the right, so that two who meet pass each other.
/// Later ones go further, to either side and back, and end in a wait, which loosens a jam from the outside.
template <Plan P, WalkerView V>
constexpr Optional<CharacterInput> sidestep(Walker<P>& walker, const V& view) noexcept {
    const Agent& agent = walker.agent;
    Memory& memory = walker.memory;
    const bool crouched = walker.state.crouched && !is_held(walker.state);
    const double pace = agent.pace(crouched);
    if (walker.state.climbing || pace == 0) return std::nullopt;

    const auto neighbours = view.neighbours(agent, walker.feet);
    const Double3 push = memory.is_making_way ? neighbours.push(agent.radii(2)) : Double3{};
    const Double3 ahead = push != Double3{} ? -unit(push) : walker.forward();
    // Of two crowds that meet, the one that heads against this direction backs off. Few passages lie across it.
    const Double3 right_of_way = agent.frame().direction({0.8, 0, 0.6});
    const bool yields = memory.gives_way && (memory.is_making_way || dot(ahead, right_of_way) < 0);
    const SteeringSettings::Backoff backoff = yields ? steering_settings.yielding : steering_settings.holding;
    // The low bits of the dice choose a direction. Where a ledge or a wall stops it, it goes through all the others.
    constexpr int straight_back = 15;
    if (memory.waited != 0 && walker.state.walking == Vector3{})
        memory.nearest = static_cast<std::uint8_t>((memory.nearest & 0xf0U) | ((memory.nearest + 7U) & 0xfU));
    const int dice = static_cast<int>(memory.nearest);
    const int tries = static_cast<int>(memory.is_making_way ? steering_settings.hopeless_setbacks : memory.setbacks);
    const double radii = 1 + mul<double>(backoff.growth, greater(tries - 1, 0) * (4 + (dice >> 4)) / 16.0);
    const auto has_gone = [&](double count) {
        const double seconds = agent.radii(count) / pace;
        return walker.has_waited(seconds + square_root(seconds * walker.time_to_full_speed()));
    };
    if (has_gone(radii)) return std::nullopt;

    const int side = tries <= 2 || (dice & 1) != 0 ? 1 : -1;
    int angle = 4;
    if (tries > 1 && memory.gives_way) angle = dice % 16 == straight_back ? 8 : (yields ? 5 : 4) + (dice >> 1 & 3);
    // One that makes way on a ridge may have room only beside the other.
    if (memory.is_making_way && dice % 16 != straight_back) angle = 3 + (dice >> 1 & 7) % 6;
    const auto is_open = [&](const Double3& direction) {
        const double step = agent.radius / 4;
        const double off = distance_from_leg(agent, *walker.leg, narrow(widen(walker.feet) + direction * agent.radius));
        const double leash = greater(walker.distance_from(*walker.leg), agent.radii(steering_settings.leash));
        return (P::leads_from_anywhere || off <= leash) && neighbours.free_distance(direction, 0, step) >= step &&
               is_safe(walker, direction) && view.to_wall(agent, walker.feet, direction, step) >= step;
    };
    for (const int sixteenths : {angle, angle + 2, angle - 2, -angle, 8}) {
        const Double3 direction = turned_right(agent, ahead, side * sixteenths);
        if (!has_gone(backoff.longest) && is_open(direction))
            return head(agent, walker.state, direction, unbounded, crouched, LegPhase::setting_out);
    }
    return CharacterInput{.crouch = crouched};
}

/// Its leg, as it is to be tried. The same input would fail in the same way, so each retry of a flight aims elsewhere.
template <Plan P>
constexpr RouteLeg next_try(const Walker<P>& walker) noexcept {
    RouteLeg leg = *walker.leg;
    if (!walker.retries_flight()) return leg;
    const int sixteenths = 7 * static_cast<int>(walker.memory.setbacks);
    const Double3 shift =
        turned_right(walker.agent, walker.forward(), sixteenths) * walker.agent.radii(steering_settings.retry_shift);
    leg.to.aim = narrow(widen(leg.to.aim) + shift);
    leg.to.turn.point = narrow(widen(leg.to.turn.point) + shift);
    return leg;
}

/// The direction of a walker that is off its line. If all went straight back to it, they would pass a wide gate in
/// single file, and meet those who come the other way.
template <Plan P>
constexpr Optional<Double3> along_lane(const Walker<P>& walker) noexcept {
    const Agent& agent = walker.agent;
    const Vector3 &from = walker.leg->from, &to = walker.leg->to.position;
    const double whole = agent.horizontal_distance(from, to);
    const double left = agent.horizontal_distance(walker.feet, to);
    if (whole == 0 || left <= agent.radii(look_ahead) || (walker.is_stubborn() && !walker.memory.keeps_right))
        return std::nullopt;
    const double share = share_done(agent, from, to, walker.feet) + agent.radii(steering_settings.lane_ahead) / whole;
    const double right = lesser(agent.radii(walker.memory.keeps_right ? steering_settings.lane_right : 0), left / 2);
    const Double3 way = agent.horizontal_way(walker.feet, point_between(from, to, lesser(share, 1.0))) +
                        turned_right(agent, walker.forward(), 4) * right;
    return way != Double3{} && is_safe(walker, unit(way)) ? Optional(unit(way)) : std::nullopt;
}

/// A unit direction that keeps clear of others, and the share of its speed that there is room for.
struct Bearing {
    Double3 direction;
    double pace;
};

/// It takes the direction in which it can get furthest on. Others count as standing still, since a body has no speed.
template <Plan P, WalkerView V>
constexpr Bearing round_others(const Walker<P>& walker, const V& view, const Double3& wanted) noexcept {
    const Agent& agent = walker.agent;
    const Waypoint& to = walker.leg->to;
    const auto neighbours = view.neighbours(agent, walker.feet);
    // Nobody makes way for one who keeps its distance, so once it is held up it presses close.
    const bool presses = walker.memory.setbacks >= steering_settings.pressing_setbacks;
    const double gap = presses ? 0 : agent.radii(steering_settings.personal_space);
    // Nobody beyond a tight waypoint is in its way.
    const double range = lesser(agent.radii(steering_settings.sight),
                                agent.horizontal_distance(walker.feet, to.position) + 4.0 * to.leeway);
    if (walker.is_stubborn() || neighbours.free_distance(wanted, gap, range) >= range) return {wanted, 1};
    const Double3 going = widen(walker.state.walking) / agent.speed;
    Bearing best{wanted, 0};
    double most = -unbounded;
    for (const int sixteenths : {0, 1, -1, 2, -2, 3, -3, 4, -4}) {
        const Double3 direction = turned_right(agent, wanted, sixteenths);
        const auto worth = [&](double distance) {
            return mul(distance, dot(direction, wanted) + steering_settings.sideways_worth +
                                     mul(dot(direction, going), steering_settings.steadiness)) -
                   mul(range, sixteenths < 0 ? steering_settings.left_penalty : 0);
        };
        double free = neighbours.free_distance(direction, gap, range);
        if (sixteenths != 0 && worth(free) > most) free = view.to_wall(agent, walker.feet, direction, free);
        if (worth(free) <= most || (sixteenths != 0 && !is_safe(walker, direction))) continue;
        most = worth(free);
        best = {direction, free / agent.radius};
    }
    return best;
}

}  // namespace kiln::detail
