#pragma once

#include <kiln/core/concepts.hpp>

#include <new>

namespace kiln::detail {

/// Room for a value, which costs nothing until it is used. Most sweeps never use theirs.
template <Copyable T>
union Cell {
    constexpr Cell() noexcept {}
    constexpr explicit Cell(const T& held) noexcept : value(held) {}

    /// Fills it. Assigning a Cell would copy the value twice, but constant evaluation has no placement new.
    constexpr void set(const T& held) noexcept {
        if consteval {
            *this = Cell(held);
        } else {
            ::new (&value) T(held);
        }
    }

    T value;
};

}  // namespace kiln::detail
