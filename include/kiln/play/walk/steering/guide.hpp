#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/walk/steering/aside.hpp>

// How a walker follows a way. It must keep getting nearer to the end of its leg. When it does not, whatever the cause,
// that is a setback: it steps aside, and takes up the way again from where it then is. Each setback in a row makes the
// sidestep longer, and after enough of them the walker says that it is blocked.

namespace kiln::detail {

struct Guidance {
    CharacterInput input{};
    Optional<Waypoint> ahead{};
    bool has_arrived = false, is_blocked = false;
};

/// One step's decision.
template <Plan P, WalkerView V>
class Guide : Walker<P> {
public:
    constexpr Guide(const P& way, const V& view, const CharacterState& now) noexcept
        : Walker<P>{way, now}, view_(view) {}

    constexpr Guidance decide() noexcept {
        if (!leg || signature_of(agent, *leg) != memory.signature) {
            const Memory old = memory;
            memory.record = Memory::no_record;
            take_up_way();
            if (!is_supported(state) && !(leg && leg->to.in_air)) return {end_flight(old)};
        }
        if (!leg) return {.is_blocked = true};
        if (state.jostled && is_supported(state)) memory.is_aside = memory.keeps_right = true;
        if (!memory.is_sidestepping && this->has_stalled()) {
            this->count_setback();
            // If it is on its line, it first only looks where it is.
            if (memory.is_aside || memory.setbacks > 1) {
                begin_sidestep(walker(), false);
            } else {
                take_up_way();
            }
        }
        if (memory.is_sidestepping) {
            if (const Optional<CharacterInput> input = sidestep(walker(), view_)) return guidance(*input);
            memory.is_sidestepping = false;
            take_up_way();
        }
        return go_on();
    }

private:
    using Walker<P>::plan, Walker<P>::state, Walker<P>::agent, Walker<P>::feet, Walker<P>::memory, Walker<P>::leg;

    constexpr Walker<P>& walker() noexcept { return *this; }

    constexpr void take_up_way() noexcept {
        this->begin(plan.leg(plan.locate(feet)));
        is_located_ = true;
    }

    [[nodiscard]] constexpr CharacterInput end_flight(Memory old) const noexcept {
        if ((old.signature & FlightNote<>::mark) == 0 || old.leg_phase() == LegPhase::landed) return {};
        const RouteLeg rest = FlightNote<>(agent, old.signature).read(old.signature, feet);
        CharacterInput input = follow_flight(agent, rest, state, old.leg_phase()).input;
        old.set_phase(phase_of(input.bookmark));
        input.bookmark = {Trusted{}, old};
        return input;
    }

    constexpr Guidance go_on() noexcept {
        // Waypoints can be so close that it is at several at once.
        constexpr int most_turns = 8;
        const Memory before = memory;
        for (int turn = 0; leg && turn < most_turns; ++turn) {
            const Steering steering = follow(agent, next_try(walker()), state, memory.leg_phase());
            if (steering.status == LegStatus::arrived || has_passed()) {
                const Optional<PlannedLeg> next = plan.leg({leg->end});
                if (!next) return stay_at_goal();
                this->begin(next);
            } else if (steering.status == LegStatus::lost && !is_located_ && !may_stray()) {
                if (is_cut_off()) return {.input = {.bookmark = {Trusted{}, memory}}, .is_blocked = true};
                this->count_setback();
                take_up_way();
            } else {
                // To have found the same leg again is no progress.
                if (memory.signature == before.signature && is_located_) {
                    memory.nearest = before.nearest;
                    memory.waited = before.waited;
                }
                if (phase_of(steering.input.bookmark) != memory.leg_phase()) this->start_clock();
                memory.set_phase(phase_of(steering.input.bookmark));
                return guidance(among_others(steering.input));
            }
        }
        return leg ? guidance({.crouch = state.crouched && !is_held(state)}) : Guidance{.is_blocked = true};
    }

    /// Whether it has no better leg to look for, however far to the side of this one it is.
    [[nodiscard]] constexpr bool may_stray() const noexcept {
        return leg->name.is_joining ||
               (!P::leads_from_anywhere && memory.is_aside &&
                magnitude(agent.rise(feet, nearest_on(agent, *leg, feet))) <= agent.radii(stray_limit));
    }

    /// Whether a flight has left it far from its route. Nothing is known of the ground between, so it stays there.
    constexpr bool is_cut_off() noexcept {
        if (P::leads_from_anywhere || is_on_foot(leg->to.move)) return false;
        const Optional<PlannedLeg> nearest = plan.leg(plan.locate(feet));
        if (distance_between(feet, nearest_on(agent, *nearest, feet)) <= agent.radii(steering_settings.leash))
            return false;
        this->start_clock();
        return true;
    }

    /// A walker that has had to leave its line need not meet a waypoint, once the walk from there is as near as its
    /// own.
    [[nodiscard]] constexpr bool has_passed() const noexcept {
        if (!memory.is_aside || !state.grounded || !this->is_walking() ||
            (leg->name.is_joining && this->is_stubborn()) ||
            !agent.is_at(feet, leg->to.position, agent.radii(steering_settings.corner_reach)))
            return false;
        const Optional<PlannedLeg> next = plan.leg({leg->end});
        return next && is_on_foot(next->to.move) && plan.is_clear(*next, feet) &&
               this->distance_from(*next) <= this->distance_from(*leg) + agent.radius / 4;
    }

    constexpr CharacterInput among_others(CharacterInput input) noexcept {
        const double joining = this->is_stubborn() ? end_reach : joining_leeway;
        const double on_line = agent.radii(leg->name.is_joining  ? joining
                                           : this->is_stubborn() ? joining_leeway
                                                                 : 4 * tight_leeway);
        if (!this->is_walking() || (!state.jostled && this->distance_from(*leg) <= on_line))
            memory.is_aside = memory.keeps_right = false;
        if (!this->is_walking() || !state.grounded || is_held(state) || input.walk == Vector3{}) return input;
        const double pace = length(widen(input.walk));
        Double3 wanted = widen(input.walk) / pace;
        if (memory.is_aside) wanted = along_lane(walker()).value_or(wanted);
        const Bearing bearing = round_others(walker(), view_, wanted);
        if (bearing.direction != wanted) memory.is_aside = true;
        if (memory.is_aside || bearing.pace < pace) input.walk = narrow(bearing.direction * lesser(pace, bearing.pace));
        return input;
    }

    constexpr Guidance stay_at_goal() noexcept {
        memory.setbacks = 0;
        memory.is_aside = memory.keeps_right = false;
        this->start_clock();
        if (memory.gives_way &&
            view_.neighbours(agent, feet).push(agent.radii(steering_settings.crowding)) != Double3{})
            begin_sidestep(walker(), true);
        return {.input = guidance({.crouch = leg->to.crouched && !is_held(state)}).input, .has_arrived = true};
    }

    constexpr Guidance guidance(CharacterInput input) noexcept {
        memory.may_slide = memory.is_aside && may_slide(walker(), input.walk);
        input.bookmark = {Trusted{}, memory};
        return {input, leg->to, false, memory.setbacks >= steering_settings.hopeless_setbacks};
    }

    const V& view_;
    bool is_located_ = false;
};

template <Plan P, WalkerView V>
constexpr Guidance guide(const P& plan, const V& view, const CharacterState& state) noexcept {
    if (!is_valid(state)) return {.is_blocked = true};
    return Guide<P, V>(plan, view, state).decide();
}

}  // namespace kiln::detail
