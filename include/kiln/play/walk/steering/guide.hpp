#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/walk/steering/others.hpp>
#include <kiln/play/walk/steering/signature.hpp>

#include <bit>
#include <cstdint>

// How a walker follows a way. It must keep getting nearer to the end of its leg. When it does not, whatever the cause,
// that is a setback: it steps aside, and takes up the way again from where it then is. Each setback in a row makes the
// sidestep longer, and after enough of them the walker says that it is blocked.

namespace kiln::detail {

/// In seconds: how long a walker that can turn at once may get no nearer.
inline constexpr double least_patience = 0.125;
/// So many setbacks, with no new ground gained between them, mean that it cannot go on.
inline constexpr std::uint32_t hopeless_setbacks = 8;

struct Guidance {
    CharacterInput input{};
    Optional<Waypoint> ahead{};
    bool has_arrived = false, is_blocked = false;
};

/// One step's decision.
template <Plan P, View V>
class Guide {
public:
    constexpr Guide(const P& plan, const V& view, const CharacterState& state) noexcept
        : plan_(plan),
          view_(view),
          agent_(plan.agent()),
          state_(state),
          feet_(state.position),
          memory_(state.bookmark.memory(Trusted{})),
          leg_(plan.leg({static_cast<std::uint32_t>(memory_.point), memory_.is_joining != 0})) {}

    constexpr Guidance decide() noexcept {
        if (!leg_ || signature_of(agent_, *leg_) != memory_.signature) {
            const Memory old = memory_;
            memory_.record = Memory::no_record;
            take_up_way();
            if (!is_supported(state_) && !(leg_ && leg_->to.in_air)) return {end_flight(old)};
            if (old.is_sidestepping) keep_sidestep(old);
        }
        if (state_.jostled && state_.grounded) memory_.is_aside = true;
        if (leg_ && !memory_.is_sidestepping && has_stalled()) suffer_setback();
        if (leg_ && memory_.is_sidestepping) {
            if (const Optional<CharacterInput> input = sidestep()) return guidance(*input);
            take_up_way();
        }
        // Waypoints can be so close that it is at several at once.
        constexpr int most_turns = 8;
        const Memory before = memory_;
        for (int turn = 0; leg_ && turn < most_turns; ++turn) {
            const Steering steering = follow(agent_, *leg_, state_, memory_.leg_phase());
            if (steering.status == LegStatus::arrived || has_passed()) {
                const Optional<PlannedLeg> next = plan_.leg({leg_->end});
                if (!next) return at_goal();
                begin(next);
            } else if (steering.status == LegStatus::lost && !is_located_ && !leg_->name.is_joining) {
                if (!memory_.is_aside) count_setback();
                take_up_way();
            } else {
                if (is_located_ && memory_.signature == before.signature) {
                    memory_.nearest = before.nearest;
                    memory_.waited = before.waited;
                }
                if (phase_of(steering.input.bookmark) != memory_.leg_phase()) start_clock();
                memory_.set_phase(phase_of(steering.input.bookmark));
                return guidance(among_others(steering.input));
            }
        }
        if (!leg_) return {.is_blocked = true};
        return guidance({.crouch = state_.crouched && !is_held(state_)});
    }

private:
    constexpr void begin(const Optional<PlannedLeg>& leg) noexcept {
        leg_ = leg;
        if (!leg) return;
        memory_.signature = signature_of(agent_, *leg) & 0xfff'ffff'ffff'ffff;
        memory_.point = leg->name.point & 0x1ff'ffff;
        memory_.is_joining = leg->name.is_joining;
        memory_.is_sidestepping = false;
        memory_.set_phase(LegPhase::setting_out);
        start_clock();
    }

    constexpr void take_up_way() noexcept {
        begin(plan_.leg(plan_.locate(feet_)));
        is_located_ = true;
    }

    constexpr void keep_sidestep(const Memory& old) noexcept {
        memory_.is_sidestepping = true;
        memory_.nearest = old.nearest;
        memory_.waited = old.waited;
    }

    [[nodiscard]] constexpr CharacterInput end_flight(Memory old) const noexcept {
        if ((old.signature & FlightNote<>::mark) == 0 || old.leg_phase() == LegPhase::landed) return {};
        CharacterInput input =
            follow_flight(agent_, FlightNote<>(agent_).read(old.signature, feet_), state_, old.leg_phase()).input;
        old.set_phase(phase_of(input.bookmark));
        input.bookmark = {Trusted{}, old};
        return input;
    }

    // Progress.

    /// How far it is from the end of its leg, in steps that it should take several of within its patience.
    [[nodiscard]] constexpr std::uint8_t distance_mark() const noexcept {
        const double step = lesser(agent_.radii(0.25), slowest_pace(agent_) * (least_patience / 4));
        const double steps = step > 0 ? distance_between(feet_, leg_->to.position) / step : 0;
        return static_cast<std::uint8_t>(static_cast<std::uint64_t>(lesser(steps, 0x1p60)));
    }

    constexpr void start_clock() noexcept {
        memory_.nearest = distance_mark();
        memory_.waited = 0;
    }

    [[nodiscard]] constexpr bool has_waited(double seconds) const noexcept {
        return memory_.waited >= lesser<double>(seconds * Memory::ticks_per_second, Memory::most_ticks);
    }

    [[nodiscard]] constexpr double time_to_speed() const noexcept {
        return agent_.acceleration > 0 && agent_.acceleration <= math::largest
                   ? double{agent_.speed} / agent_.acceleration
                   : 0;
    }

    constexpr bool has_stalled() noexcept {
        const bool waits_for_link = leg_->to.move == Move::link && memory_.leg_phase() != LegPhase::landed;
        if (waits_for_link || static_cast<std::int8_t>(distance_mark() - memory_.nearest) < 0) note_progress();
        // A flight may head away from its end at first.
        const bool is_direct = is_on_foot(leg_->to.move) || memory_.leg_phase() == LegPhase::landed || state_.jostled;
        return has_waited(state_.grounded && is_direct ? least_patience + time_to_speed() : unbounded);
    }

    constexpr void note_progress() noexcept {
        start_clock();
        if (memory_.setbacks != 0 && way_left(2) < memory_.record) memory_.setbacks = 0;
    }

    /// A float's leading bits rise with it, and these cover 1 to 65,536 radii.
    [[nodiscard]] constexpr std::uint32_t way_left(double more) const noexcept {
        const double left = plan_.left_from(leg_->end) + distance_between(feet_, leg_->to.position);
        const float radii = narrow(lesser(1 + more + left / agent_.radius, 65000.0));
        return (std::bit_cast<std::uint32_t>(radii) - std::bit_cast<std::uint32_t>(1.0f)) >> 14;
    }

    /// The record stands at the end of a flight that has failed, since it may have got most of the way there.
    constexpr void count_setback() noexcept {
        if (memory_.setbacks == 0) memory_.record = Memory::no_record;
        const double flown = is_on_foot(leg_->to.move) ? 0 : distance_between(feet_, leg_->to.position) / agent_.radius;
        memory_.record = lesser<std::uint64_t>(memory_.record, way_left(-flown)) & Memory::no_record;
        if (memory_.setbacks < Memory::most_setbacks) ++memory_.setbacks;
    }

    constexpr void suffer_setback() noexcept {
        count_setback();
        if (memory_.setbacks < 2 && !memory_.is_aside) return take_up_way();
        memory_.is_sidestepping = true;
        memory_.set_phase(LegPhase::setting_out);
        memory_.nearest =
            hash_word(hash_of(hash_seed, feet_), static_cast<std::uint32_t>(memory_.waited + memory_.setbacks)) & 0xff;
        memory_.waited = 0;
    }

    /// A walker that is off the line need not go back to a waypoint, once the walk from there is as near as its own.
    [[nodiscard]] constexpr bool has_passed() const noexcept {
        const Waypoint& to = leg_->to;
        if (!state_.grounded || !(is_on_foot(to.move) || memory_.leg_phase() == LegPhase::landed)) return false;
        if (!memory_.is_aside && memory_.setbacks == 0) return false;
        const double reach =
            memory_.is_aside ? agent_.radii(3) : greater<double>(to.leeway, agent_.precision_at(feet_));
        if (agent_.horizontal_distance(feet_, to.position) > reach ||
            magnitude(agent_.rise(feet_, to.position)) > agent_.radii(stray_limit))
            return false;
        const Optional<PlannedLeg> next = plan_.leg({leg_->end});
        if (!memory_.is_aside) return next.has_value();
        return next && is_on_foot(next->to.move) && off(*next) <= off(*leg_) + agent_.radii(0.25) &&
               plan_.is_clear(*next, feet_);
    }

    [[nodiscard]] constexpr double off(const RouteLeg& leg) const noexcept {
        return agent_.horizontal_distance(feet_, nearest_on(agent_, leg, feet_));
    }

    // Stepping aside.

    /// Whether it can go in a unit direction for a step, and then stop, clear of every zone.
    [[nodiscard]] constexpr bool is_safe(const Double3& direction) const noexcept {
        const double reach = greater(agent_.radii(0.75), agent_.speed * steering_time) + agent_.skid();
        const double stride = agent_.radii(0.75);
        for (double gone = stride; gone < lesser(reach, agent_.radii(sight_range)) + stride / 2; gone += stride) {
            if (!plan_.is_clear(*leg_, narrow(widen(feet_) + direction * gone))) return false;
        }
        return true;
    }

    /// A unit direction, turned to the right by so many sixteenths of a circle.
    [[nodiscard]] constexpr Double3 turned(const Double3& direction, int sixteenths) const noexcept {
        constexpr double sines[] = {0, 0.3826834323650898, 0.7071067811865476, 0.9238795325112867, 1};
        const auto sine = [&](int n) { return (n & 8 ? -1 : 1) * sines[(n & 4) != 0 ? 4 - (n & 3) : n & 3]; };
        return direction * sine(sixteenths + 4) + cross(direction, widen(agent_.up)) * sine(sixteenths);
    }

    [[nodiscard]] constexpr Double3 forward() const noexcept {
        const Double3 way = agent_.horizontal_way(leg_->name.is_joining ? feet_ : leg_->from, leg_->to.position);
        return way == Double3{} ? perpendicular(widen(agent_.up)) : unit(way);
    }

    constexpr Optional<CharacterInput> sidestep() noexcept {
        const auto dice = static_cast<std::uint32_t>(memory_.nearest);
        const auto setbacks = static_cast<std::uint32_t>(memory_.setbacks);
        const Double3 ahead = forward();
        // Of two crowds that meet, the one that heads against this direction backs off, and the other stays close.
        const bool yields = memory_.gives_way && dot(ahead, agent_.frame().direction({0.8, 0, 0.6})) < 0;
        const double radii = 1 + (yields ? 1.5 : 0.5) * (setbacks - 1) * (0.25 + (dice >> 4) / 15.0);
        const bool crouched = state_.crouched;
        const double pace = agent_.pace(crouched);
        if (is_held(state_) || pace == 0) return std::nullopt;
        const auto time_for = [&](double r) {
            return agent_.radii(r) / pace + square_root(agent_.radii(r) * time_to_speed() / pace);
        };
        if (has_waited(time_for(radii))) return std::nullopt;
        memory_.is_aside = true;
        if (has_waited(time_for(lesser<double>(radii, yields ? 8 : 3)))) return CharacterInput{.crouch = crouched};
        const int side = setbacks <= 2 || (dice & 1) != 0 ? 1 : -1;
        const int angle =
            setbacks <= 1 || !memory_.gives_way ? 4 : int(yields ? 5 : 4) + static_cast<int>(dice >> 1 & 3);
        const auto neighbours = view_.neighbours(agent_, feet_);
        for (const int sixteenths : {side * angle, side * (angle + 2), side * (angle - 2), -side * angle, 8}) {
            const Double3 direction = turned(ahead, sixteenths);
            if (neighbours.free_distance(direction, 0, agent_.radius) >= agent_.radii(0.25) && is_safe(direction))
                return head(agent_, state_, direction, unbounded, crouched, LegPhase::setting_out);
        }
        return CharacterInput{.crouch = crouched};
    }

    constexpr CharacterInput among_others(CharacterInput input) noexcept {
        const bool walks = is_on_foot(leg_->to.move) || memory_.leg_phase() == LegPhase::landed;
        if (!walks) memory_.is_aside = false;
        if (!walks || !state_.grounded || is_held(state_) || input.walk == Vector3{}) return input;
        if (!state_.jostled && off(*leg_) <= agent_.radii(0.125)) memory_.is_aside = false;
        const auto neighbours = view_.neighbours(agent_, feet_);
        if (neighbours.empty()) return input;
        const double pace = length(widen(input.walk));
        const Double3 wanted = widen(input.walk) / pace;
        const double left = agent_.horizontal_distance(feet_, leg_->to.position), gap = agent_.radii(personal_space);
        const double range = lesser(agent_.radii(sight_range), left + leg_->to.leeway * 4);
        if (neighbours.free_distance(wanted, gap, range) >= range) return input;
        // It takes the direction in which it can get nearest to where it would have been.
        double least = unbounded, free = 0;
        Double3 best = wanted;
        for (const int sixteenths : {0, 1, -1, 2, -2, 3, -3, 4, -4}) {
            const Double3 direction = turned(wanted, sixteenths);
            const double distance = neighbours.free_distance(direction, gap, range);
            const double miss =
                length(wanted * range - direction * lesser(distance, mul(range, dot(direction, wanted)))) +
                (sixteenths < 0 ? mul<double>(range, 0.25) : 0);
            if (miss >= least ||
                (sixteenths != 0 && !(is_safe(direction) && view_.has_ground(agent_, feet_, direction))))
                continue;
            least = miss;
            best = direction;
            free = distance;
        }
        if (best != wanted) memory_.is_aside = true;
        input.walk = narrow(best * lesser(pace, greater(free / agent_.radii(1), 0.0)));
        return input;
    }

    constexpr Guidance at_goal() noexcept {
        memory_.setbacks = 0;
        start_clock();
        return {.input = guidance({.crouch = leg_->to.crouched && !is_held(state_)}).input, .has_arrived = true};
    }

    constexpr Guidance guidance(CharacterInput input) noexcept {
        const Double3 way = agent_.horizontal_way({}, input.walk);
        const auto has_room = [&](int side) { return is_safe(turned(unit(way), side)); };
        const bool flies = !is_on_foot(leg_->to.move) && !memory_.is_aside;
        memory_.may_slide = !flies && memory_.is_aside && way != Double3{} && has_room(3) && has_room(-3);
        input.bookmark = {Trusted{}, memory_};
        return {input, leg_->to, false, memory_.setbacks >= hopeless_setbacks};
    }

    const P& plan_;
    const V& view_;
    const Agent& agent_;
    const CharacterState& state_;
    const Vector3& feet_;
    Memory memory_;
    Optional<PlannedLeg> leg_;
    bool is_located_ = false;
};

template <Plan P, View V>
constexpr Guidance guide(const P& plan, const V& view, const CharacterState& state) noexcept {
    if (!is_valid(state)) return {.is_blocked = true};
    return Guide<P, V>(plan, view, state).decide();
}

}  // namespace kiln::detail
