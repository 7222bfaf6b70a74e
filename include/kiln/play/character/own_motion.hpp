#pragma once

#include <kiln/play/character/velocity.hpp>
#include <kiln/play/mover.hpp>

#include <algorithm>
#include <optional>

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

    /// How far it has tried to go.
    double wish = 0;
    std::optional<Double3> landing{};
    double landing_speed = 0;

    constexpr void run(double seconds) noexcept {
        const double least_spell = seconds * least_spell_share;
        double left = seconds;
        for (int spell = 0; left > 0 && spell < phase_limit; ++spell) {
            const bool grounded = progress.ground.has_value();
            const VelocityRamp walking{velocity.walking, wanted,
                                       grounded ? character.acceleration : character.air_acceleration};
            const VelocityRamp knockback{velocity.knockback, {}, grounded ? character.braking : 0};
            double longest = grounded ? left : longest_flight;
            if (walking.is_changing() || knockback.is_changing())
                longest = is_at_wall() ? longest_speeding_at_wall : longest_speeding;
            double time = lesser(left, greater(longest, least_spell));
            if (!grounded) time = until_the_top(time);

            const Double3 level = walking.travel(time) + knockback.travel(time);
            const double used = grounded ? walk_for(time, level) : fly_for(time, level);
            velocity.walking = along_walls(walking.after(used));
            velocity.knockback = along_walls(knockback.after(used));
            left -= used;
        }
    }

private:
    [[nodiscard]] constexpr Double3 drift() const noexcept { return has_drifted ? Double3{} : velocity.platform; }
    [[nodiscard]] constexpr double rise() const noexcept { return velocity.rise + around.limits.rise(drift()); }

    [[nodiscard]] constexpr bool is_at_wall() const noexcept {
        return progress.wall || std::ranges::any_of(progress.touches, [&](const SceneImpact& touch) {
                   return !around.limits.walkable(touch.impact.normal);
               });
    }

    [[nodiscard]] constexpr double until_the_top(double time) const noexcept {
        const double lost = mul<double>(character.gravity, time);
        return rise() > lost * motion_noise && rise() < lost ? rise() / character.gravity : time;
    }

    [[nodiscard]] constexpr Double3 along_walls(const Double3& level) const noexcept {
        return progress.ground ? progress.walls.walk(level, progress.ground->normal, around.limits)
                               : around.limits.level_part(progress.walls.fly(level, around.limits));
    }

    /// Each gives the time that it took.
    constexpr double walk_for(double time, const Double3& level) noexcept {
        wish += largest_magnitude(level);
        coyote_left = character.coyote_time;
        return mul(time, 1 - walk(around, progress, level));
    }

    constexpr double fly_for(double time, const Double3& level) noexcept {
        const MoverLimits& limits = around.limits;
        const double gravity = character.gravity;
        const double first_rise = rise();
        const double climb = mul(first_rise - mul(gravity, time) / 2, time);
        const Double3 motion = level + limits.level_part(drift()) * time + limits.up * climb;
        wish += largest_magnitude(motion);
        const double share = 1 - fly(around, progress, motion, AtCeiling::stop);
        const double used = mul(time, share);
        coyote_left = greater(coyote_left - used, 0.0);
        if (progress.ground) {
            landing = progress.position();
            landing_speed =
                square_root(greater(mul(first_rise, first_rise) - 2 * mul(gravity, mul(climb, share)), 0.0));
            velocity.rise = 0;
            velocity.platform = velocity.platform - drift();
        } else if (share < 1) {
            velocity.rise -= first_rise;
        } else {
            velocity.rise -= mul(gravity, time);
            const Double3 sideways = limits.level_part(drift());
            velocity.platform = velocity.platform + (along_walls(sideways) - sideways);
        }
        return used;
    }
};

}  // namespace kiln::detail
