#pragma once

#include <kiln/play/walk/steering/settings.hpp>
#include <kiln/play/walk/steering/signature.hpp>

#include <bit>
#include <cstdint>

namespace kiln::detail {

/// A character on a leg of a way, and the account that it keeps of its progress.
template <Plan P>
struct Walker {
    const P& plan;
    const CharacterState& state;
    const Agent& agent = plan.agent();
    const Vector3& feet = state.position;
    Memory memory = state.bookmark.memory(Trusted{});
    /// All else that is asked of it needs one.
    Optional<PlannedLeg> leg = plan.leg({static_cast<std::uint32_t>(memory.point), memory.is_joining != 0});

    constexpr void begin(const Optional<PlannedLeg>& next) noexcept {
        leg = next;
        if (!leg) return;
        memory.signature = signature_of(agent, *leg) & (2 * FlightNote<>::mark - 1);
        memory.point = leg->name.point & (Walk::place_limit - 1);
        memory.is_joining = leg->name.is_joining;
        memory.set_phase(LegPhase::setting_out);
        if (!memory.is_sidestepping) start_clock();
    }

    /// Whether all that is left of its leg is to walk to the end.
    [[nodiscard]] constexpr bool is_walking() const noexcept {
        return is_on_foot(leg->to.move) || memory.leg_phase() == LegPhase::landed;
    }

    /// Whether this is one of the tries at which it keeps to its line, whoever stands there.
    [[nodiscard]] constexpr bool is_stubborn() const noexcept {
        return memory.setbacks >= steering_settings.stubborn_setbacks && memory.setbacks % 3 == 0;
    }

    /// The horizontal direction of its leg.
    [[nodiscard]] constexpr Double3 forward() const noexcept {
        const Double3 way = agent.horizontal_way(leg->name.is_joining ? feet : leg->from, leg->to.position);
        return way == Double3{} ? perpendicular(widen(agent.up)) : unit(way);
    }

    [[nodiscard]] constexpr double distance_from(const RouteLeg& line) const noexcept {
        return distance_from_leg(agent, line, feet);
    }

    /// In seconds. It is zero if that takes no time.
    [[nodiscard]] constexpr double time_to_full_speed() const noexcept {
        return agent.skid() > 0 ? double{agent.speed} / agent.acceleration : 0;
    }

    constexpr void start_clock() noexcept {
        memory.nearest = distance_mark();
        memory.waited = 0;
    }

    /// No wait is longer than the clock can show.
    [[nodiscard]] constexpr bool has_waited(double seconds) const noexcept {
        return static_cast<std::uint32_t>(memory.waited) >=
               lesser<double>(seconds * Memory::ticks_per_second, Memory::most_ticks);
    }

    /// Notes any progress, and gives whether there has been none for too long.
    constexpr bool has_stalled() noexcept {
        const bool waits_for_link = leg->to.move == Move::link && !is_walking();
        // A rise may lead away from the end for long, but cannot last.
        if (!is_supported(state) && agent.rise({}, state.velocity) > 0) start_clock();
        if (waits_for_link || static_cast<std::int8_t>(distance_mark() - memory.nearest) < 0) {
            start_clock();
            if (memory.setbacks != 0 &&
                way_left(distance_left() + agent.radii(steering_settings.new_ground)) < memory.record)
                memory.setbacks = 0;
        }
        // A flight may head away from its end for a while.
        const bool heads_for_end = (state.grounded && is_walking()) || (is_supported(state) && state.jostled);
        return has_waited(heads_for_end ? steering_settings.patience + time_to_full_speed() : unbounded);
    }

    /// A flight that fails may get most of the way first, so only what lies beyond its end is new ground.
    constexpr void count_setback() noexcept {
        const std::uint32_t left = way_left(is_on_foot(leg->to.move) ? distance_left() : 0);
        if (memory.setbacks == 0 || left < memory.record) memory.record = left & Memory::no_record;
        // The count goes round, so that no try is like the last.
        if (memory.setbacks == Memory::most_setbacks) memory.setbacks = steering_settings.hopeless_setbacks;
        ++memory.setbacks;
    }

    /// Whether its leg is a flight, and the very one that it has failed at.
    [[nodiscard]] constexpr bool retries_flight() const noexcept {
        return !is_on_foot(leg->to.move) && memory.setbacks != 0 && way_left(0) == memory.record;
    }

private:
    [[nodiscard]] constexpr double distance_left() const noexcept { return distance_between(feet, leg->to.position); }

    /// The low bits of that distance, in steps of which it should take several within its patience.
    [[nodiscard]] constexpr std::uint8_t distance_mark() const noexcept {
        const double step = lesser(agent.radius / 4.0, slowest_pace(agent) * steering_settings.patience / 4);
        const double steps = step > 0 ? lesser(distance_left() / step, 0x1p60) : 0;
        return static_cast<std::uint8_t>(static_cast<std::uint64_t>(steps));
    }

    /// The way on from the end of its leg, and a length more, as the leading bits of a float from 1 to 2^16 radii.
    [[nodiscard]] constexpr std::uint32_t way_left(double more) const noexcept {
        const float radii = narrow(lesser(1 + (plan.left_from(leg->end) + more) / agent.radius, 0xffffp0));
        return (std::bit_cast<std::uint32_t>(radii) - std::bit_cast<std::uint32_t>(1.0f)) >> 16;
    }
};

}  // namespace kiln::detail
