#pragma once

#include <kiln/core/concepts.hpp>

#include <type_traits>

// std::swap and std::exchange, without the traits that they instantiate for every type.

namespace kiln::detail {

template <Object T>
constexpr void swap_items(T& a, T& b) noexcept {
    T held = static_cast<T&&>(a);
    a = static_cast<T&&>(b);
    b = static_cast<T&&>(held);
}

/// Gives a variable a new value, and returns its old one.
template <Object T>
constexpr T swap_in(T& variable, std::type_identity_t<T> value) noexcept {
    T old = static_cast<T&&>(variable);
    variable = static_cast<T&&>(value);
    return old;
}

}  // namespace kiln::detail
