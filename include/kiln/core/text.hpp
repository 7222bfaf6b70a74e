#pragma once

#include <kiln/core/config.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln {

/// Up to `Capacity` bytes of UTF-8, held inline. Longer text is cut between two characters.
template <std::size_t Capacity>
    requires(Capacity > 0)
struct InlineText {
    char chars[Capacity + 1]{};  ///< The bytes, then zeros.
    std::size_t size = 0;        ///< How many bytes are in use.

    /// Empty text.
    constexpr InlineText() noexcept = default;

    /// A copy of as much of `text` as fits.
    constexpr explicit InlineText(std::string_view text) noexcept { *this << text; }

    /// The text, valid as long as this object.
    [[nodiscard]] constexpr std::string_view view() const noexcept KILN_LIFETIME_BOUND { return {chars, size}; }

    /// Appends text.
    constexpr InlineText& operator<<(std::string_view text) noexcept {
        std::size_t count = text.size();
        if (count > Capacity - size) {
            count = Capacity - size;
            while (count > 0 && (text[count] & 0xc0) == 0x80) --count;
        }
        char* const end = chars + size;
        size += count;
        for (std::size_t i = 0; i < count; ++i) end[i] = text[i];
        return *this;
    }

    /// Appends a count in decimal.
    template <std::unsigned_integral Count>
    constexpr InlineText& operator<<(Count count) noexcept {
        if (count >= 10) *this << static_cast<std::uint64_t>(count / 10);
        if (size < Capacity) chars[size++] = static_cast<char>('0' + count % 10);
        return *this;
    }

    /// Compares the bytes.
    friend constexpr bool operator==(const InlineText&, const InlineText&) noexcept = default;

    /// Compares the bytes.
    friend constexpr bool operator==(const InlineText& a, std::string_view b) noexcept { return a.view() == b; }
};

/// The longest name of a material, an object or a marker, in bytes.
inline constexpr std::size_t max_name_bytes = 255;

/// The name of a material, an object or a marker.
using Name = InlineText<max_name_bytes>;

}  // namespace kiln
