#pragma once

#include <kiln/values/curve.hpp>

#include <array>
#include <cstddef>

namespace kiln {

/// Evenly spaced samples of a curve.
template <std::size_t Count>
    requires(Count >= 2)
struct CurveTable {
    float first = 0;                    ///< The position of the first sample.
    float last = 0;                     ///< The position of the last.
    std::array<float, Count> values{};  ///< The samples.

    /// Compares the members.
    friend constexpr bool operator==(const CurveTable&, const CurveTable&) noexcept = default;
};

/// Samples a curve at `Count` positions from `first` to `last`.
template <std::size_t Count, std::size_t Capacity>
    requires(Count >= 2)
[[nodiscard]] constexpr CurveTable<Count> bake_table(const Curve<Capacity>& curve, float first, float last) noexcept {
    CurveTable<Count> table{first, last};
    for (std::size_t i = 0; i < Count; ++i) {
        const double steps = static_cast<double>(i);
        table.values[i] = evaluate(curve, detail::narrow(first + (double{last} - first) * steps / (Count - 1)));
    }
    return table;
}

/// Interpolates between the two nearest samples. Past either end, it holds the end's value.
template <std::size_t Count>
    requires(Count >= 2)
[[nodiscard]] constexpr float evaluate(const CurveTable<Count>& table, float position) noexcept {
    if (table.first == table.last || !(math::abs(position) >= 0)) return table.values.front();
    const double part =
        detail::clamped((double{position} - table.first) / (double{table.last} - table.first), 0.0, 1.0);
    const double place = detail::mul<double>(part, Count - 1);
    const std::size_t index = detail::lesser(static_cast<std::size_t>(place), Count - 2);
    return math::lerp(table.values[index], table.values[index + 1], detail::narrow(place - static_cast<double>(index)));
}

}  // namespace kiln
