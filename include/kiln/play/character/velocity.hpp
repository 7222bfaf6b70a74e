#pragma once

#include <kiln/play/character_types.hpp>

namespace kiln::detail {

/// A velocity that goes straight toward a target at a steady rate, and then stays there.
struct VelocityRamp {
    Double3 from, target;
    double rate;

    [[nodiscard]] constexpr bool is_changing() const noexcept { return rate > 0 && duration() > 0; }

    [[nodiscard]] constexpr Double3 after(double seconds) const noexcept {
        if (rate == 0) return from;
        const double whole = duration();
        return whole <= seconds ? target : from + (target - from) * (seconds / whole);
    }

    /// How far it goes, exactly.
    [[nodiscard]] constexpr Double3 travel(double seconds) const noexcept {
        const double changing = rate == 0 ? 0 : lesser(duration(), seconds);
        const Double3 last = after(seconds);
        return last * seconds - (last - from) * (changing / 2);
    }

private:
    [[nodiscard]] constexpr double duration() const noexcept {
        return rate > math::largest ? 0 : length(target - from) / rate;
    }
};

/// A character's velocity, in the parts that each change by their own rule.
struct Velocity {
    /// Level, and relative to the platform.
    Double3 walking, knockback;
    /// Along `up`, and relative to the platform.
    double rise;
    Double3 platform;

    [[nodiscard]] constexpr Double3 own(const Double3& up) const noexcept { return walking + knockback + up * rise; }
};

/// The part of a velocity that walking at up to `pace` accounts for.
constexpr Double3 explained_by(const Double3& pace, const Double3& velocity) noexcept {
    const double along = dot(velocity, pace);
    if (along <= 0) return {};
    return along >= length_squared(pace) ? pace : pace * (along / length_squared(pace));
}

/// Takes a state's velocity apart. If the game has written it, what no walking accounts for is knockback.
constexpr Velocity velocity_of(const CharacterState& state, const Double3& wanted, const MoverLimits& limits) noexcept {
    const Double3 own = widen(state.velocity) - widen(state.platform_velocity);
    Velocity parts{widen(state.walking), widen(state.knockback), limits.rise(own), widen(state.platform_velocity)};
    const double noise = (largest_magnitude(own) + largest_magnitude(parts.walking) +
                          largest_magnitude(parts.knockback) + largest_magnitude(parts.platform)) *
                         motion_noise;
    if (magnitude(parts.rise) <= noise) parts.rise = 0;
    const Double3 level = limits.level_part(own);
    if (largest_magnitude(level - parts.walking - parts.knockback) <= noise) return parts;

    const Double3 as_before = explained_by(parts.walking, level);
    const Double3 as_wanted = explained_by(wanted, level);
    parts.walking = length_squared(as_before) > length_squared(as_wanted) ? as_before : as_wanted;
    parts.knockback = level - parts.walking;
    return parts;
}

}  // namespace kiln::detail
