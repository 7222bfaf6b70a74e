#pragma once

#include <kiln/core/config.hpp>
#include <kiln/core/swap.hpp>

#include <cstddef>

namespace kiln::detail {

/// A list with its room set aside at the start. It costs the compiler a fraction of an Array.
template <HasDefault T>
struct BoundedList {
    T* items;
    std::size_t size = 0;

    constexpr explicit BoundedList(std::size_t capacity) : items(new T[capacity + 1]) {}
    constexpr BoundedList(BoundedList&& other) noexcept : items(other.items), size(other.size) {
        other.items = nullptr;
    }
    constexpr BoundedList& operator=(BoundedList&& other) noexcept {
        swap_items(items, other.items);
        size = other.size;
        return *this;
    }
    constexpr ~BoundedList() { delete[] items; }
};

}  // namespace kiln::detail
