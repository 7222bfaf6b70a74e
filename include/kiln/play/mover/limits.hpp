#pragma once

#include <kiln/math/trigonometry.hpp>
#include <kiln/play/mover_types.hpp>

namespace kiln::detail {

/// The most that `max_slope` can be: 89 degrees, in radians. Its tangent must be finite.
inline constexpr float steepest_slope = 1.5533f;

/// Taken off the cosine of `max_slope`, so that a ramp that was modelled at exactly the limit is ground.
inline constexpr double slope_margin = 0x1p-16;

/// A contact holds nothing up if its unit normal has less than this along `up`: it is a wall, tilted by rounding.
inline constexpr double least_support = 0x1p-7;

/// A part of a motion that is below this share of the whole is the rounding of its floats, and is no motion.
inline constexpr double motion_noise = 0x1p-20;

/// A wedge that closes sends a capsule this many times as far as it closes, at most. A sharper one crushes it.
inline constexpr double wedge_gain = 16;

/// Most characters keep the default slope, and need not sum its series at every step.
inline constexpr float default_slope = MoverOptions{}.max_slope;
inline constexpr SineCosine default_slope_ratios = sine_cosine(default_slope);

/// The options, worked out.
struct MoverLimits {
    Double3 up;
    double step_height;
    /// Of the steepest ground.
    double sine = 0, cosine = 0, tangent = 0;

    constexpr MoverLimits(const MoverOptions& options, float radius) noexcept
        : up(unit(widen(options.up))), step_height(greater(options.step_height.value_or(narrow(radius * 0.75)), 0.0f)) {
        const SineCosine slope = options.max_slope == default_slope
                                     ? default_slope_ratios
                                     : sine_cosine(math::clamp(options.max_slope, 0, steepest_slope));
        sine = slope.sine;
        cosine = slope.cosine - slope_margin;
        tangent = slope.sine / slope.cosine;
    }

    [[nodiscard]] constexpr double rise(const Double3& v) const noexcept { return dot(v, up); }
    [[nodiscard]] constexpr Double3 level_part(const Double3& v) const noexcept { return v - up * dot(v, up); }
    [[nodiscard]] constexpr bool walkable(const Double3& normal) const noexcept { return dot(normal, up) >= cosine; }

    /// Whether a motion is a jump, or part of one.
    [[nodiscard]] constexpr bool rises(const Double3& motion) const noexcept {
        return dot(motion, up) > largest_magnitude(motion) * motion_noise;
    }

    /// A motion raised or lowered into a plane that faces up, so that it keeps its horizontal part.
    [[nodiscard]] constexpr Double3 onto(const Double3& normal, const Double3& motion) const noexcept {
        return motion - up * (dot(motion, normal) / dot(normal, up));
    }
};

/// The horizontal direction that a unit normal leans in, or any if it is upright.
constexpr Double3 outward_of(const MoverLimits& limits, const Double3& normal) noexcept {
    const Double3 lean = limits.level_part(normal);
    return largest_magnitude(lean) > motion_noise ? unit(lean) : perpendicular(limits.up);
}

constexpr bool is_valid(const MoverOptions& options) noexcept {
    return is_finite(options.up) && math::is_finite(options.max_slope) &&
           math::is_finite(options.step_height.value_or(0));
}

}  // namespace kiln::detail
