#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/math/scalar.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Stands for infinity, which constant evaluation cannot subtract from itself. It is a float, and beyond every scene.
inline constexpr double endless = 0x1p60;

/// An interval, mostly of heights.
struct Heights {
    double low = endless, high = -endless;

    [[nodiscard]] constexpr bool is_empty() const noexcept { return low > high; }
    [[nodiscard]] constexpr bool contains(double height) const noexcept { return low <= height && height <= high; }
};

constexpr Heights common(const Heights& a, const Heights& b) noexcept {
    return {a.low < b.low ? b.low : a.low, a.high < b.high ? a.high : b.high};
}

constexpr Heights joined(const Heights& a, const Heights& b) noexcept {
    return {a.low < b.low ? a.low : b.low, a.high < b.high ? b.high : a.high};
}

/// A height raised to a multiple of the greatest power of two that is not over `step`. To do that again with no greater
/// step changes nothing, even if rounding has moved the height.
constexpr double raised_to_step(double height, double step) noexcept {
    constexpr double noise = 0x1p-20;
    const double power = std::bit_cast<double>(std::bit_cast<std::uint64_t>(step) >> 52 << 52);
    return greater(-floor_of(noise - height / power) * power, height);
}

/// Intervals that are apart, from the lowest up.
using HeightSet = Array<Heights>;

template <Lazy = {}>
constexpr void include(HeightSet& set, const Heights& heights) {
    if (heights.is_empty()) return;
    std::size_t first = 0;
    while (first < set.size() && set[first].high < heights.low) ++first;
    if (first < set.size() && set[first].low <= heights.low && set[first].high >= heights.high) return;
    Heights added = heights;
    std::size_t last = first;
    for (; last < set.size() && set[last].low <= added.high; ++last) added = joined(added, set[last]);
    const auto at = [&](std::size_t index) { return set.begin() + static_cast<std::ptrdiff_t>(index); };
    if (first == last) return void(set.insert(at(first), added));
    set[first] = added;
    if (last > first + 1) set.erase(at(first + 1), at(last));
}

/// Leaves in `set` what `other` has too. `scratch` saves an allocation.
template <Lazy = {}>
constexpr void keep_common(HeightSet& set, const HeightSet& other, HeightSet& scratch) {
    scratch.clear();
    for (const Heights& a : set) {
        for (const Heights& b : other) {
            if (const Heights both = common(a, b); both.low < both.high) scratch.push_back(both);
        }
    }
    set.swap(scratch);
}

}  // namespace kiln::detail
