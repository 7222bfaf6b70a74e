#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/bytes.hpp>
#include <kiln/core/contiguous.hpp>
#include <kiln/formats/chars.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace kiln::detail {

constexpr void append_utf8(Chars& text, std::uint32_t code) {
    const int tail = int{code >= 0x80} + int{code >= 0x800} + int{code >= 0x10000};
    constexpr std::uint32_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    text.push_back(static_cast<char>(leads[tail] | (code >> (6 * tail))));
    for (int i = tail - 1; i >= 0; --i) text.push_back(static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3f)));
}

/// Appends one UTF-16 unit. `pending` carries the first half of a surrogate pair to the next call.
constexpr void append_utf16(Chars& text, std::uint32_t unit, std::uint32_t& pending) {
    if ((unit & 0xfc00) == 0xd800) {
        pending = unit;
        return;
    }
    if ((unit & 0xfc00) == 0xdc00) unit = pending != 0 ? 0x10000 + ((pending & 0x3ff) << 10) + (unit & 0x3ff) : 0xfffd;
    pending = 0;
    append_utf8(text, unit);
}

/// The text as UTF-8 without a byte-order mark. UTF-16 is converted into `storage`.
constexpr std::string_view decoded_text(std::string_view bytes, Chars& storage) {
    if (bytes.starts_with("\xef\xbb\xbf")) return bytes.substr(3);
    if (bytes.size() < 2) return bytes;
    const bool big_endian = bytes.starts_with("\xfe\xff") || (bytes[0] == 0 && bytes[1] != 0);
    if (!big_endian && !bytes.starts_with("\xff\xfe") && !(bytes[0] != 0 && bytes[1] == 0)) return bytes;
    std::uint32_t pending = 0;
    for (std::size_t i = 0; i + 1 < bytes.size(); i += 2) {
        const std::uint32_t little = read_unsigned(bytes.data() + i, 2);
        const std::uint32_t unit = big_endian ? ((little & 0xff) << 8) | (little >> 8) : little;
        if (unit != 0xfeff) append_utf16(storage, unit, pending);
    }
    return view_of(storage);
}

/// Some programs pad text with zeros. A longer run of them is a lost block of the file.
inline constexpr std::size_t longest_padding = 255;

constexpr std::string_view without_trailing_zeros(std::string_view text) noexcept {
    while (!text.empty() && text.back() == 0) text.remove_suffix(1);
    return text;
}

constexpr bool is_utf8(std::string_view text) noexcept {
    int tail = 0;
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if ((tail > 0) != ((byte & 0xc0) == 0x80)) return false;
        tail = tail > 0 ? tail - 1 : int{byte >= 0xc0} + int{byte >= 0xe0} + int{byte >= 0xf0};
    }
    return tail == 0;
}

/// A name that is not UTF-8 came from an older Windows tool, and is read as Latin-1.
constexpr Chars as_utf8(std::string_view name) {
    if (is_utf8(name)) return chars_of(name);
    Chars converted;
    for (const char letter : name) append_utf8(converted, static_cast<unsigned char>(letter));
    return converted;
}

/// Text, or any contiguous range of bytes.
template <class T>
concept FileBytes = ByteRange<T> || std::convertible_to<const T&, std::string_view>;

/// The bytes as chars. Constant evaluation cannot reinterpret other byte types, so it copies them into `storage`.
template <FileBytes Bytes>
constexpr std::string_view as_chars(const Bytes& bytes, [[maybe_unused]] Chars& storage) {
    if constexpr (!ByteRange<Bytes>) {
        return bytes;
    } else {
        ArrayView<const ElementOf<Bytes>> all(bytes);
        if constexpr (std::is_array_v<Bytes> && OneOf<ElementOf<Bytes>, char, char8_t>) {
            if (all.back() == 0) all = all.first(all.size() - 1);
        }
        if constexpr (std::same_as<ElementOf<Bytes>, char>) {
            return {all.data(), all.size()};
        } else if consteval {
            for (const auto byte : all) storage.push_back(static_cast<char>(byte));
            return view_of(storage);
        } else {
            return {reinterpret_cast<const char*>(all.data()), all.size()};
        }
    }
}

/// Takes the first line off the text, whichever way it ends.
constexpr std::string_view take_line(std::string_view& text) noexcept {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return line;
}

}  // namespace kiln::detail
