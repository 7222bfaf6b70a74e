#pragma once

#include <kiln/core/concepts.hpp>

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

// Reads and writes the components of another library's vector, however it spells them.

namespace kiln::detail {

/// Stands for a component that a type lacks, or does not let anyone write.
struct NoComponent {};

template <class T>
inline constexpr std::size_t array_length = std::extent_v<T>;

template <class T, std::size_t Length>
inline constexpr std::size_t array_length<std::array<T, Length>> = Length;

/// A longer array is more likely a matrix or a buffer.
template <class T>
concept ShortArray = array_length<T> >= 2 && array_length<T> <= 4;

// A name is no template argument, so a macro writes the same two functions for each.
#define KILN_COMPONENT(index, lower, upper)                                                            \
    template <Object T>                                                                                \
    constexpr auto read_##lower([[maybe_unused]] const T& v) noexcept {                                \
        if constexpr (requires { requires std::convertible_to<decltype((v.lower)), float>; }) {        \
            return v.lower;                                                                            \
        } else if constexpr (requires { requires std::convertible_to<decltype((v.upper)), float>; }) { \
            return v.upper;                                                                            \
        } else if constexpr (requires { requires std::convertible_to<decltype(v.lower()), float>; }) { \
            return v.lower();                                                                          \
        } else if constexpr (ShortArray<T> && (index) < array_length<T>) {                             \
            return v[index];                                                                           \
        } else {                                                                                       \
            return NoComponent{};                                                                      \
        }                                                                                              \
    }                                                                                                  \
    template <Object T, Object Component>                                                              \
    constexpr auto write_##lower([[maybe_unused]] T& v, [[maybe_unused]] Component value) noexcept {   \
        if constexpr (requires { v.lower = value; }) {                                                 \
            v.lower = value;                                                                           \
        } else if constexpr (requires { v.upper = value; }) {                                          \
            v.upper = value;                                                                           \
        } else if constexpr (requires { v.lower() = value; }) {                                        \
            v.lower() = value;                                                                         \
        } else if constexpr (ShortArray<T> && (index) < array_length<T>) {                             \
            v[index] = value;                                                                          \
        } else {                                                                                       \
            return NoComponent{};                                                                      \
        }                                                                                              \
    }
KILN_COMPONENT(0, x, X)
KILN_COMPONENT(1, y, Y)
KILN_COMPONENT(2, z, Z)
KILN_COMPONENT(3, w, W)
#undef KILN_COMPONENT

}  // namespace kiln::detail

namespace kiln {

/// Any type with x and y: as members `x` or `X`, as functions `x()`, or in an array of up to four numbers.
template <class T>
concept HasXy = requires(const T& v) {
    { detail::read_x(v) } -> std::convertible_to<float>;
    { detail::read_y(v) } -> std::convertible_to<float>;
};

/// Any type with x, y and z, such as those of GLM, Unreal and Eigen, or a `float[3]`.
template <class T>
concept HasXyz = HasXy<T> && requires(const T& v) {
    { detail::read_z(v) } -> std::convertible_to<float>;
};

/// Any type with x, y, z and w.
template <class T>
concept HasXyzw = HasXyz<T> && requires(const T& v) {
    { detail::read_w(v) } -> std::convertible_to<float>;
};

}  // namespace kiln
