#pragma once

#include <kiln/play/character_types.hpp>

namespace kiln::detail {

/// A velocity that goes straight toward a target at a steady rate, and then stays there.
struct VelocityRamp {
    Double3 from, target;
    double rate;

    [[nodiscard]] constexpr bool is_changing() const noexcept {
        return rate > 0 && rate <= math::largest && from != target;
    }

    [[nodiscard]] constexpr Double3 after(double seconds) const noexcept {
        if (!is_changing()) return rate == 0 ? from : target;
        const double whole = duration();
        return whole <= seconds ? target : from + (target - from) * (seconds / whole);
    }

    /// How far it goes, exactly.
    [[nodiscard]] constexpr Double3 travel(double seconds) const noexcept {
        if (!is_changing()) return (rate == 0 ? from : target) * seconds;
        const double changing = lesser(duration(), seconds);
        const Double3 last = after(seconds);
        return last * seconds - (last - from) * (changing / 2);
    }

private:
    [[nodiscard]] constexpr double duration() const noexcept { return length(target - from) / rate; }
};

/// A character's velocity, in the parts that each change by their own rule.
struct Velocity {
    /// Relative to the platform. They are horizontal, except in water and on a ladder.
    Double3 walking, knockback;
    /// Along `up`, and relative to the platform.
    double rise;
    Double3 platform;
    /// What a slope has kept from its fall. That still presses it down the slope, but is no speed that it has.
    double slide;

    [[nodiscard]] constexpr Double3 own(const Double3& up) const noexcept { return walking + knockback + up * rise; }

    /// On leaving water or a ladder. A stroke does not throw it upward.
    constexpr void start_to_fall(const MoverLimits& limits) noexcept {
        rise = limits.rise(knockback) + lesser(limits.rise(walking), 0.0);
        walking = limits.level_part(walking);
        knockback = limits.level_part(knockback);
    }
};

/// The part of a velocity that going at up to `pace` accounts for.
constexpr Double3 explained_by(const Double3& pace, const Double3& velocity) noexcept {
    const double along = dot(velocity, pace);
    if (along <= 0) return {};
    return along >= length_squared(pace) ? pace : pace * (along / length_squared(pace));
}

/// Whether water or a ladder bears the character's weight.
constexpr bool is_held(const CharacterState& state) noexcept { return state.swimming || state.climbing; }

/// A state's velocity relative to its platform, and what of that the game has written.
struct OwnVelocity {
    /// What `walking` and `knockback` should add up to.
    Double3 steered;
    double rise;
    bool is_written;
};

constexpr OwnVelocity own_velocity(const CharacterState& state, const MoverLimits& limits) noexcept {
    const Double3 walking = widen(state.walking), knockback = widen(state.knockback);
    const Double3 own = widen(state.velocity) - widen(state.platform_velocity);
    const double noise = (largest_magnitude(own) + largest_magnitude(walking) + largest_magnitude(knockback) +
                          largest_magnitude(state.platform_velocity)) *
                         motion_noise;
    const Double3 steered = is_held(state) ? own : limits.level_part(own);
    const double rise = is_held(state) ? 0 : limits.rise(own);
    return {steered, magnitude(rise) <= noise ? 0 : rise, largest_magnitude(steered - walking - knockback) > noise};
}

/// Takes a state's velocity apart. If the game has written it, what no walking accounts for is knockback.
constexpr Velocity velocity_of(const CharacterState& state, const Double3& wanted, const MoverLimits& limits) noexcept {
    const OwnVelocity own = own_velocity(state, limits);
    Velocity parts{widen(state.walking), widen(state.knockback), own.rise, widen(state.platform_velocity), state.slide};
    if (!own.is_written) return parts;

    const Double3 as_before = explained_by(parts.walking, own.steered);
    const Double3 as_wanted = explained_by(wanted, own.steered);
    parts.walking = length_squared(as_before) > length_squared(as_wanted) ? as_before : as_wanted;
    parts.knockback = own.steered - parts.walking;
    return parts;
}

/// The platform's velocity that a character in the air keeps. A game that writes `velocity` may have put it somewhere
/// else, so it keeps only as much as the written velocity has.
constexpr Vector3 platform_in_the_air(const CharacterState& state, const MoverLimits& limits) noexcept {
    if (state.velocity != Vector3{} && !own_velocity(state, limits).is_written) return state.platform_velocity;
    const Double3 platform = widen(state.platform_velocity), velocity = widen(state.velocity);
    const Double3 horizontal = limits.level_part(platform);
    return narrow(explained_by(horizontal, velocity) + explained_by(platform - horizontal, velocity));
}

/// The same for one that something carries at `now`. What the game has written is measured against that, and not
/// against what carried it before. A written zero is rest on whatever it is on.
constexpr Vector3 platform_when_carried(const CharacterState& state, const Double3& now,
                                        const MoverLimits& limits) noexcept {
    const OwnVelocity own = own_velocity(state, limits);
    if (!own.is_written && own.rise == 0) return state.platform_velocity;
    if (state.velocity == Vector3{}) return {};
    const Double3 before = widen(state.platform_velocity);
    const bool is_rise_written = is_held(state) || own.rise != 0;
    return narrow(limits.level_part(own.is_written ? now : before) +
                  limits.up * limits.rise(is_rise_written ? now : before));
}

}  // namespace kiln::detail
