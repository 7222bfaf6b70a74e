#pragma once

#include <kiln/core/contiguous.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

namespace kiln {

/// A type that holds one byte of a file.
template <class T>
concept Byte = std::same_as<T, char> || std::same_as<T, unsigned char> || std::same_as<T, signed char> ||
               std::same_as<T, char8_t> || std::same_as<T, std::byte>;

/// A contiguous range of bytes, such as a string, a vector or a span.
template <class T>
concept ByteRange = detail::Contiguous<T> && Byte<detail::ElementOf<T>>;

namespace detail {

/// The little-endian number in `count` bytes.
template <Byte B>
constexpr std::uint32_t read_unsigned(const B* bytes, unsigned count = 4) noexcept {
    std::uint32_t value = 0;
    for (unsigned i = 0; i < count; ++i) value |= std::uint32_t{static_cast<unsigned char>(bytes[i])} << (8 * i);
    return value;
}

template <Byte B>
constexpr float read_float(const B* bytes) noexcept {
    return std::bit_cast<float>(read_unsigned(bytes));
}

/// The value of a hexadecimal digit, or -1.
constexpr int hex_value(char digit) noexcept {
    if (digit >= '0' && digit <= '9') return digit - '0';
    const int lower = digit | 0x20;
    return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

inline constexpr char hex_digits[] = "0123456789abcdef";

constexpr char lower_case(char letter) noexcept {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter | 0x20) : letter;
}

}  // namespace detail
}  // namespace kiln
