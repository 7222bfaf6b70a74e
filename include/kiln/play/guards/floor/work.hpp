#pragma once

#include <kiln/core/config.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace kiln::detail {

/// Counts what a proof costs the compiler, which frees nothing until the evaluation ends. A program has no limit.
class WorkBudget {
public:
    /// What each piece of work costs, in about a kilobyte of GCC's memory.
    static constexpr std::uint64_t per_shadow = 60;
    static constexpr std::uint64_t per_support_point = 20;
    static constexpr std::uint64_t per_cut = 30;
    static constexpr std::uint64_t per_rounded_sign = 1;
    static constexpr std::uint64_t per_exact_sign = 20;

    /// What one call of floor_holds may spend.
    static constexpr std::uint64_t usual_limit = 1'500'000;

    constexpr explicit WorkBudget(std::uint64_t limit = usual_limit) noexcept : limit_(limit) {}

    constexpr void spend(std::uint64_t work) noexcept { spent_ += work; }

    [[nodiscard]] constexpr bool is_spent() const noexcept {
        if consteval {
            return spent_ > limit_;
        }
        return false;
    }

private:
    std::uint64_t limit_;
    std::uint64_t spent_ = 0;
};

/// A list with its room set aside at the start. It costs the compiler a fraction of a std::vector.
template <std::default_initializable T>
struct BoundedList {
    T* items;
    std::size_t size = 0;

    constexpr explicit BoundedList(std::size_t capacity) : items(new T[capacity + 1]) {}
    constexpr BoundedList(BoundedList&& other) noexcept : items(other.items), size(other.size) {
        other.items = nullptr;
    }
    constexpr BoundedList& operator=(BoundedList&& other) noexcept {
        std::swap(items, other.items);
        size = other.size;
        return *this;
    }
    constexpr ~BoundedList() { delete[] items; }
};

}  // namespace kiln::detail
