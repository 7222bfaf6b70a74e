#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/character/velocity.hpp>
#include <kiln/play/mover.hpp>

// A character's own motion is integrated exactly, and handed to the mover in straight spells. A spell ends at whatever
// changes the rules: a take-off, the top of a jump, a ceiling or a landing. So it does not matter where steps end.

namespace kiln::detail {

/// The longest spell in the air, in seconds. Under Earth's gravity its chord is within 5 mm of the arc.
inline constexpr double longest_flight = 1.0 / 16;
/// The longest spells while its speed is changing, in seconds. A wall takes speed away only between spells.
inline constexpr double longest_speeding = 1.0 / 50;
inline constexpr double longest_speeding_at_wall = 1.0 / 200;
/// A spell is at least this share of the step, which bounds the work after a long pause.
inline constexpr double least_spell_share = 1.0 / 128;
/// A fall that loses less than this share of its drop has met a wall, tilted by rounding, and no slope.
inline constexpr double least_slowing = least_support * least_support;

/// Runs a character through the time of one step.
template <Provider P>
struct OwnMotion {
    const Character& character;
    const Surroundings<P>& around;
    Progress& progress;
    Velocity velocity;
    /// The walk that the input asks for.
    Double3 wanted;
    /// Whether the platform's velocity has already moved it, among the moving bodies.
    bool has_drifted;
    double coyote_left;
    /// The length of the step, and how far the drift and the bodies raised it in the first half.
    double seconds, lifted;

    /// The time that is left of the step.
    double left = seconds;
    /// How far it has tried to go.
    double wish = 0;
    Optional<Double3> landing{};
    double landing_speed = 0;

    constexpr void run() noexcept {
        for (int spell = 0; left > 0 && spell < phase_limit; ++spell) left -= go_for(next_spell());
    }

    /// Lands a character that is rising, if a floor that rises faster has caught up with it.
    KILN_NOINLINE constexpr void meet_rising_floor() noexcept {
        Trail trail = progress.trail;
        const Optional<Ground> floor = floor_below(around, trail);
        if (!floor || rise_of(floor->contact) <= velocity.rise + around.limits.rise(velocity.platform)) return;
        lifted += around.limits.rise(trail.position() - progress.position());
        progress.trail = trail;
        progress.ground = floor;
        land(-velocity.rise, 0);
    }

    /// A spell's length, raised to the least that it may be, and cut to the time that is left.
    [[nodiscard]] constexpr double spell_of(double time) const noexcept {
        return lesser(left, greater(time, seconds * least_spell_share));
    }

    [[nodiscard]] constexpr double next_spell() const noexcept {
        double longest = progress.ground ? left : longest_flight;
        if (velocity.slide > 0) longest = longest_speeding;
        if (walking().is_changing() || knockback().is_changing())
            longest = is_at_wall() ? longest_speeding_at_wall : longest_speeding;
        const double time = spell_of(longest);
        return progress.ground ? time : until_the_top(time);
    }

    /// Where a spell would take it, if nothing were in the way.
    [[nodiscard]] constexpr Double3 way_in(double time) const noexcept {
        const MoverLimits& limits = around.limits;
        const Double3 horizontal = walking().travel(time) + knockback().travel(time);
        if (progress.ground) return limits.onto(progress.ground->normal, horizontal);
        return horizontal + limits.level_part(drift()) * time + limits.up * climb_in(time);
    }

    /// Runs one spell, and gives the time that it took.
    constexpr double go_for(double time) noexcept {
        return without_gain(wanted, [&] {
            const VelocityRamp walk = walking(), knock = knockback();
            const Double3 horizontal = walk.travel(time) + knock.travel(time);
            const double used = progress.ground ? walk_for(time, horizontal) : fly_for(time, horizontal);
            velocity.walking = along_walls(walk.after(used));
            velocity.knockback = along_walls(knock.after(used));
            return used;
        });
    }

    /// The mover keeps a walker's speed up ramps and steps. One that only coasts must pay for the height with its
    /// speed, and stops before what it cannot pay for.
    template <Callable Spell>
    constexpr double without_gain(const Double3& input, const Spell& spell) noexcept {
        const bool coasts = input == Double3{} && (velocity.walking != Double3{} || velocity.knockback != Double3{});
        return coasts ? coast(spell) : spell();
    }

    [[nodiscard]] constexpr Double3 drift() const noexcept { return has_drifted ? Double3{} : velocity.platform; }
    [[nodiscard]] constexpr double rise() const noexcept { return velocity.rise + around.limits.rise(drift()); }

private:
    [[nodiscard]] constexpr VelocityRamp walking() const noexcept {
        return {velocity.walking, wanted, progress.ground ? character.acceleration : character.air_acceleration};
    }

    [[nodiscard]] constexpr VelocityRamp knockback() const noexcept {
        return {velocity.knockback, {}, progress.ground ? character.braking : 0};
    }

    [[nodiscard]] constexpr double height() const noexcept { return around.limits.rise(progress.position()); }

    [[nodiscard]] constexpr double climb_in(double time) const noexcept {
        return mul(rise() - velocity.slide - mul<double>(character.gravity, time) / 2, time);
    }

    template <Callable Spell>
    KILN_NOINLINE constexpr double coast(const Spell& spell) noexcept {
        const auto coasting = [&] { return length_squared(velocity.walking + velocity.knockback) / 2; };
        const auto kinetic = [&] { return coasting() + mul(rise(), rise()) / 2; };
        const Trail trail = progress.trail;
        const Optional<Ground> ground = progress.ground;
        const Velocity before = velocity;
        const double first_height = height(), first_kinetic = kinetic();
        const double used = spell();

        const double gain = kinetic() - first_kinetic + mul<double>(character.gravity, height() - first_height);
        if (gain <= mul<double>(character.gravity, around.rounding) + first_kinetic * motion_noise) return used;
        if (gain < coasting()) {
            const double kept = square_root(1 - gain / coasting());
            velocity.walking = velocity.walking * kept;
            velocity.knockback = velocity.knockback * kept;
            return used;
        }
        progress.trail = trail;
        progress.ground = ground;
        velocity = {{}, {}, before.rise, before.platform, before.slide};
        return 0;
    }

    [[nodiscard]] constexpr bool is_at_wall() const noexcept {
        return progress.wall || any_of(progress.touches, [&](const SceneImpact& touch) {
                   return !around.limits.walkable(touch.impact.normal);
               });
    }

    [[nodiscard]] constexpr double until_the_top(double time) const noexcept {
        const double lost = mul<double>(character.gravity, time);
        return rise() > lost * motion_noise && rise() < lost ? rise() / character.gravity : time;
    }

    [[nodiscard]] constexpr Double3 along_walls(const Double3& horizontal) const noexcept {
        return progress.ground ? progress.walls.walk(horizontal, progress.ground->normal, around.limits)
                               : around.limits.level_part(progress.walls.fly(horizontal, around.limits));
    }

    /// Each gives the time that it took.
    constexpr double walk_for(double time, const Double3& horizontal) noexcept {
        wish += largest_magnitude(horizontal);
        coyote_left = character.coyote_time;
        return mul(time, 1 - walk(around, progress, horizontal));
    }

    [[nodiscard]] constexpr LedgeCatch ledges() const noexcept {
        if (!character.ledge_catch) return {};
        const double above = character.gravity > 0 ? mul(rise(), rise()) / (2.0 * character.gravity) : 0;
        return {*character.ledge_catch, height() + above};
    }

    /// How fast the ground at a contact rises. Another character is taken to keep pace with this one's platform.
    [[nodiscard]] constexpr double rise_of(const SceneImpact& contact) const noexcept {
        return around.limits.rise(around.is_character(contact.part)
                                      ? velocity.platform
                                      : velocity_at(around.provider, contact.part.body, contact.impact.on_b, seconds));
    }

    /// How fast it meets its ground among moving bodies, when its own motion gets there with `time_left`. The bodies
    /// and the drift have had the whole step already, so at that time there is really a gap, or an overlap.
    [[nodiscard]] KILN_NOINLINE constexpr double closing_speed(double falling, double time_left) const noexcept {
        const double floor = rise_of(progress.ground->contact), carried = around.limits.rise(velocity.platform);
        const double closing = falling - carried + floor;
        const double gap = mul(floor, time_left) + mul(carried, seconds - time_left) - lifted;
        if (closing < 0) return 0;
        return square_root(greater(mul(closing, closing) + 2 * mul<double>(character.gravity, gap), 0.0));
    }

    /// Ends a flight, `used` seconds into a spell.
    constexpr void land(double falling, double used) noexcept {
        landing = progress.position();
        landing_speed = P::has_bodies && has_drifted ? closing_speed(falling, left - used) : falling;
        velocity.rise = velocity.slide = 0;
        velocity.platform = velocity.platform - drift();
    }

    constexpr double fly_for(double time, const Double3& horizontal) noexcept {
        const MoverLimits& limits = around.limits;
        const double gravity = character.gravity;
        const double first_rise = rise(), first_height = height();
        const double climb = climb_in(time);
        const Double3 motion = horizontal + limits.level_part(drift()) * time + limits.up * climb;
        wish += largest_magnitude(motion);
        const double share = 1 - fly(around, progress, motion, AtCeiling::stop, ledges());
        const double used = mul(time, share);
        coyote_left = greater(coyote_left - used, 0.0);

        // It gains speed by the height that it really loses.
        const double free_drop = -mul(climb, share), real_drop = greater(first_height - height(), 0.0);
        const bool slid = real_drop < mul(free_drop, 1 - least_slowing) - mul(around.rounding, least_slowing);
        const double drop = slid ? real_drop : free_drop;
        const auto speed = [&] {
            return square_root(greater(mul(first_rise, first_rise) + 2 * mul(gravity, drop), 0.0));
        };
        if (progress.ground) {
            land(speed(), used);
            return used;
        }
        if (share < 1) {
            velocity.rise -= first_rise;
            return used;
        }
        if (slid || velocity.slide > 0) {
            // A slope turns a fall into a slide that is sqrt(drop / free_drop) as fast, and that must not beat speed().
            double pressing = velocity.slide - first_rise + mul(gravity, time);
            if (drop > 0) pressing = lesser(pressing, mul(speed(), square_root(free_drop / drop)));
            velocity.slide = greater(pressing - speed(), 0.0);
            velocity.rise -= first_rise + speed();
        } else {
            velocity.rise -= mul(gravity, time);
        }
        const Double3 sideways = limits.level_part(drift());
        velocity.platform = velocity.platform + (along_walls(sideways) - sideways);
        return used;
    }
};

}  // namespace kiln::detail
