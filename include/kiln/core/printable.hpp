#pragma once

#include <kiln/core/bytes.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

// Users' text in a message. It must neither start a line of its own nor command a terminal.

namespace kiln::detail {

/// Whether the character is a control, ends a line, or reorders the text that follows it.
constexpr bool is_control(std::uint32_t code) noexcept {
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
           (code >= 0x2066 && code <= 0x2069);
}

/// The bytes in the text's first character, or 0 if that is a control or is not UTF-8.
constexpr std::size_t printable_size(std::string_view text) noexcept {
    const std::uint32_t lead = static_cast<unsigned char>(text[0]);
    if (lead < 0x80) return is_control(lead) ? 0 : 1;
    const std::size_t size = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || size > text.size()) return 0;
    std::uint32_t code = lead & (0x7fU >> size);
    for (std::size_t i = 1; i < size; ++i) {
        if ((text[i] & 0xc0) != 0x80) return 0;
        code = (code << 6) | (static_cast<unsigned char>(text[i]) & 0x3fU);
    }
    return is_control(code) ? 0 : size;
}

/// Writes the text, with each byte that cannot be printed as `\x0a` is. A second pass changes nothing.
template <class Out>
    requires requires(Out& out, std::string_view text) { out << text; }
constexpr void write_printable(Out& out, std::string_view text) {
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size();) {
        if (const std::size_t size = printable_size(text.substr(at)); size > 0) {
            at += size;
            continue;
        }
        const char escape[] = {'\\', 'x', hex_digits[(text[at] >> 4) & 15], hex_digits[text[at] & 15]};
        out << text.substr(start, at - start) << std::string_view(escape, sizeof escape);
        start = ++at;
    }
    out << text.substr(start);
}

}  // namespace kiln::detail
