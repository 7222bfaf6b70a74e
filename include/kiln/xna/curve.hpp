#pragma once

#include <kiln/values/curve.hpp>

#include <cstddef>

namespace kiln::detail::xna {

/// XNA does not repeat a curve whose keys span less than the least normal float.
inline constexpr float shortest_cycle = 0x1p-126f;

constexpr Cycles float_cycles(float position, float first, float last) noexcept {
    const float span = last - first;
    if (span < shortest_cycle) return {0, false, double{position} - first};
    float quotient = mul(position - first, narrow(1.0 / span));
    if (quotient < 0) quotient -= 1;
    const double count = quotient < 0 ? -floor_of(-quotient) : floor_of(quotient);
    return {count, floor_of(count / 2) != count / 2, narrow(position - (first + count * span))};
}

/// XNA's own thresholds, in units of position and of value.
inline constexpr CurveRules curve_rules{
    .cycles = float_cycles, .shortest_segment = 1e-10, .least_smooth_change = 0x1p-23};

}  // namespace kiln::detail::xna

namespace kiln::xna {

/// `Curve.Evaluate`.
inline constexpr struct Evaluate {
    /// Cycles are counted in float, and a segment of 1e-10 or less has no length.
    template <std::size_t Capacity>
        requires(Capacity > 0)
    [[nodiscard]] constexpr float operator()(const Curve<Capacity>& curve, float position) const noexcept {
        return detail::saturated_float(
            detail::value_at(curve.keys(), curve.pre_loop, curve.post_loop, position, detail::xna::curve_rules));
    }
} evaluate;  ///< The function.

/// `Curve.ComputeTangents`.
inline constexpr struct WithTangents {
    /// A smooth tangent is zero where the value changes by less than 2^-23.
    template <std::size_t Capacity>
        requires(Capacity > 0)
    [[nodiscard]] constexpr Curve<Capacity> operator()(const Curve<Capacity>& curve, CurveTangent in,
                                                       CurveTangent out) const noexcept {
        std::array<CurveKey, Capacity> keys{};
        for (std::size_t i = 0; i < curve.keys().size(); ++i)
            keys[i] = detail::key_with_tangents(curve.keys(), i, in, out, detail::xna::curve_rules);
        return *Curve<Capacity>::from_keys(std::span(keys).first(curve.keys().size()), curve.pre_loop, curve.post_loop);
    }
} with_tangents;  ///< The function.

}  // namespace kiln::xna
