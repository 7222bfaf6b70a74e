#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/hash.hpp>
#include <kiln/play/walk/witness/trial.hpp>

#include <bit>
#include <cstdint>

// Turns a hop that the envelope suggests into input. The first few variations are the plain ones, and the rest are
// drawn at random. A poor plan costs only time, since nothing counts that the character has not really done.

namespace kiln::detail {

struct Suggestion {
    /// The place that it sets out from, and how it rests there.
    std::uint32_t from;
    Stance stance;
    /// About where the envelope leaves the ground, and where it gets to.
    Vector3 take_off, feet;
    /// What to head for.
    Vector3 aim;
    /// How the envelope's own path bends.
    Array<Turn> turns{};
    /// Whether that path has no room to stand.
    bool is_low = false;
    /// What it ends in: Place::swimming, Place::climbing or neither.
    std::uint32_t medium = 0;
};

/// One way to try it: walk straight to `start`, and then fly.
struct FlightPlan {
    Stance start;
    Waypoint way;
};

/// The same numbers on every machine.
class Dice {
public:
    constexpr Dice(const Vector3& seed, int variation) noexcept
        : state_(hash_word(hash_seed, static_cast<std::uint32_t>(variation))) {
        for (const float number : {seed.x, seed.y, seed.z})
            state_ = hash_word(state_, std::bit_cast<std::uint32_t>(number));
    }

    /// From 0 to 1.
    constexpr double share() noexcept {
        state_ = hash_word(state_, 1);
        return static_cast<double>(state_ >> 40) * 0x1p-24;
    }

    constexpr bool one_in(int count) noexcept { return share() * count < 1; }

    /// Up to `reach` along each axis of the grid.
    constexpr Double3 offset(const Agent& agent, double reach) noexcept {
        const double x = 2 * share() - 1, z = 2 * share() - 1;
        return agent.frame().direction(Double3{x, 0, z} * reach);
    }

private:
    std::uint64_t state_;
};

/// The same flight, with its aim, its turn and its take-off moved a little.
constexpr FlightPlan varied(const Agent& agent, FlightPlan plan, int variation) noexcept {
    Waypoint& way = plan.way;
    Dice dice(way.aim, variation);
    const double reach = agent.radii(2 * dice.share());
    way.aim = narrow(widen(way.aim) + dice.offset(agent, reach));
    if (way.turn.when != Turn::When::never) way.turn.point = narrow(widen(way.turn.point) + dice.offset(agent, reach));
    if (way.run_up > 0) way.run_up = narrow(greater(way.run_up + mul(reach, dice.share() - 0.5), 0.0));
    return plan;
}

template <Provider P>
class Planner {
public:
    constexpr Planner(const Prober<P>& prober, const Suggestion& hop, int variation) noexcept
        : prober_(prober), agent_(prober.agent), hop_(hop), variation_(variation), dice_(hop.aim, variation) {}

    constexpr FlightPlan plan() noexcept {
        Waypoint way{.position = hop_.feet, .move = move(), .aim = hop_.aim};
        way.crouched = agent_.can_crouch() && (is_random() && dice_.one_in(4) ? !hop_.is_low : hop_.is_low);
        if (is_random() && dice_.one_in(2)) way.aim = narrow(widen(way.aim) + dice_.offset(agent_, agent_.radii(0.5)));
        way.turn = turn(way);
        FlightPlan plan{hop_.stance, way};
        if (hop_.stance.medium == 0 && variation_ > 0) choose_start(plan);
        if (plan.start.crouched)
            (way.turn.when == Turn::When::never ? plan.way.crouched = true : plan.way.turn.crouches = 1);
        return plan;
    }

private:
    [[nodiscard]] constexpr bool is_random() const noexcept { return variation_ > 2; }

    /// It jumps if a fall would not get there, and in half of its other tries.
    constexpr Move move() noexcept {
        const std::uint32_t media = hop_.stance.medium | hop_.medium;
        const bool can_jump = agent_.jump_speed > 0 && (hop_.stance.medium & ~std::uint32_t{Place::climbing}) == 0;
        const double fall = agent_.rise(hop_.feet, hop_.take_off) + agent_.step_height;
        const double gap = agent_.horizontal_distance(hop_.take_off, hop_.feet) - agent_.radii(1.5);
        const bool is_in_reach = fall >= 0 && gap <= mul<double>(agent_.speed, square_root(2 * fall / agent_.gravity));
        const bool jumps =
            variation_ == 0 ? !is_in_reach && media == 0 : (!is_in_reach && media == 0) || variation_ % 2 == 0;
        if (jumps && can_jump) return Move::jump;
        return (media & Place::climbing) != 0          ? Move::climb
               : hop_.stance.medium == Place::swimming ? Move::swim
                                                       : Move::drop;
    }

    constexpr Turn turn(const Waypoint& way) noexcept {
        const std::size_t count = hop_.turns.size();
        if (variation_ == 0 || (!is_random() && count == 0)) return {};
        const std::size_t choice = static_cast<std::size_t>(variation_ - 1) % (count + 2);
        if (choice == count || (!is_random() && choice > count)) return {};
        if (choice < count) {
            Turn known = hop_.turns[choice];
            if (static_cast<std::size_t>(variation_) > count + 2)
                known.point = narrow(widen(known.point) + dice_.offset(agent_, agent_.radii(0.5)));
            return known;
        }
        const double reach = agent_.radius + agent_.horizontal_distance(hop_.take_off, hop_.feet) / 4;
        const Vector3 on_the_way = point_between(hop_.take_off, hop_.feet, dice_.share());
        return {narrow(widen(on_the_way) + dice_.offset(agent_, reach)), Turn::When::passing,
                way.crouched && dice_.one_in(2) ? std::uint16_t{1} : std::uint16_t{0}};
    }

    /// A jump goes furthest from the very ledge. A character that is slow to speed up, or can jump late, runs up to it.
    constexpr void choose_start(FlightPlan& plan) noexcept {
        Waypoint& way = plan.way;
        const Double3 heading =
            agent_.horizontal_way(hop_.take_off, way.turn.when != Turn::When::never ? way.turn.point : way.aim);
        const Double3 ahead = heading == Double3{} ? heading : unit(heading);
        const Double3 take_off = widen(hop_.take_off) + (is_random() ? dice_.offset(agent_, agent_.radius) : Double3{});
        const bool is_sluggish = !agent_.is_nimble_in_air();
        const bool runs_up = way.move == Move::jump && (is_sluggish || (agent_.coyote_time > 0 && variation_ % 4 != 1));
        if (runs_up) {
            // With little control in the air, a shorter jump is one that is taken earlier.
            const double range = 2 * agent_.speed * (agent_.jump_speed / double{agent_.gravity});
            const double early = is_sluggish && is_random() && !dice_.one_in(4) ? mul(range, dice_.share()) : 0;
            plan.start = furthest_toward(take_off - ahead * (agent_.skid() + agent_.radius + early));
            const double late = early > 0 ? -early : agent_.radii(0.5) + mul<double>(agent_.speed, agent_.coyote_time);
            way.run_up = narrow(greater(dot(take_off - widen(plan.start.feet), ahead) + late, 0.0));
        } else if (way.move == Move::jump || is_random()) {
            const double onward = !is_random() || dice_.one_in(2) ? 2 : 2 - 5 * dice_.share();
            plan.start = furthest_toward(take_off + ahead * lesser(agent_.radii(onward), length(heading)));
        }
    }

    /// How far it can walk straight toward a point, and still stand within the slope limit.
    [[nodiscard]] constexpr Stance furthest_toward(const Double3& point) const noexcept {
        constexpr int halvings = 5;
        Stance best = hop_.stance;
        if (agent_.is_at(best.feet, narrow(point), 0) || agent_.horizontal_distance(best.feet, narrow(point)) == 0)
            return best;
        double held = 0, lost = 2;
        for (int i = 0; i <= halvings && held < 1; ++i) {
            const double share = (held + lost) / 2;
            const Walked walked =
                prober_.walk(hop_.stance.feet, point_between(hop_.stance.feet, narrow(point), share), best.crouched);
            const bool holds =
                walked.arrived && !prober_.is_perch(walked.end.ground.normal) && !prober_.is_at_zone(walked.end);
            (holds ? held : lost) = share;
            if (holds) best = walked.end;
        }
        return best;
    }

    const Prober<P>& prober_;
    const Agent& agent_;
    const Suggestion& hop_;
    int variation_;
    Dice dice_;
};

}  // namespace kiln::detail
