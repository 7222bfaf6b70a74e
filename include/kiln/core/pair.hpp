#pragma once

#include <kiln/core/concepts.hpp>

namespace kiln::detail {

/// What kiln needs of std::pair. As a key it is ordered by `first`, and then by `second`, which may be another Pair.
template <Object First, Object Second>
struct Pair {
    First first;
    Second second;

    constexpr bool operator==(const Pair& other) const noexcept {
        return first == other.first && second == other.second;
    }

    constexpr bool operator<(const Pair& other) const noexcept {
        return first < other.first || (first == other.first && second < other.second);
    }

    constexpr bool operator>=(const Pair& other) const noexcept { return !(*this < other); }
};

/// A key that is ordered by each of the values in turn.
template <Object First, Object Second, Object... Rest>
constexpr auto sort_key(const First& first, const Second& second, const Rest&... rest) noexcept {
    if constexpr (sizeof...(Rest) == 0) {
        return Pair<First, Second>{first, second};
    } else {
        return detail::sort_key(first, detail::sort_key(second, rest...));
    }
}

}  // namespace kiln::detail
