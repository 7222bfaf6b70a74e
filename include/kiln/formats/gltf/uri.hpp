#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/chars.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

// What the URI of a buffer says: the name of a side file, or the bytes themselves.

namespace kiln::detail {

constexpr Chars percent_decoded(std::string_view uri) {
    Chars name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const bool escape =
            uri[i] == '%' && i + 2 < uri.size() && hex_value(uri[i + 1]) >= 0 && hex_value(uri[i + 2]) >= 0;
        name.push_back(escape ? static_cast<char>(hex_value(uri[i + 1]) * 16 + hex_value(uri[i + 2])) : uri[i]);
        if (escape) i += 2;
    }
    return name;
}

/// Windows exporters write backslashes, which stand between folders on every system.
constexpr Chars with_slashes(Chars path) {
    for (char& letter : path) {
        if (letter == '\\') letter = '/';
    }
    return path;
}

/// The path that a URI gives, from the glTF file's folder.
constexpr Chars side_file_name(std::string_view uri) { return with_slashes(percent_decoded(uri)); }

constexpr int base64_value(char digit) noexcept {
    if (digit >= 'A' && digit <= 'Z') return digit - 'A';
    if (digit >= 'a' && digit <= 'z') return digit - 'a' + 26;
    if (digit >= '0' && digit <= '9') return digit - '0' + 52;
    if (digit == '+' || digit == '-') return 62;
    return digit == '/' || digit == '_' ? 63 : -1;
}

/// The bytes of a `data:` URI. Empty if it is malformed.
template <Lazy L = {}>
constexpr Lazily<L, std::optional<Chars>> data_uri_bytes(std::string_view uri) {
    std::size_t comma = 0;
    while (comma < uri.size() && uri[comma] != ',') ++comma;
    if (comma == uri.size()) return std::nullopt;
    if (!uri.substr(0, comma).ends_with(";base64")) return percent_decoded(uri.substr(comma + 1));
    Chars bytes;
    std::uint32_t bits = 0;
    int bit_count = 0;
    for (const char digit : uri.substr(comma + 1)) {
        if (digit == '=' || digit == '\n' || digit == '\r') continue;
        const int value = base64_value(digit);
        if (value < 0) return std::nullopt;
        bits = (bits << 6) | static_cast<std::uint32_t>(value);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes.push_back(static_cast<char>(bits >> bit_count));
    }
    return bytes;
}

/// Whether a relative path is absolute after all, or climbs out of the folder where it starts.
constexpr bool leaves_folder(std::string_view path) noexcept {
    if (path.starts_with('/') || (path.size() > 1 && path[1] == ':')) return true;
    std::ptrdiff_t depth = 0;
    for (std::size_t start = 0, end = 0; end < path.size() && depth >= 0; ++end) {
        if (path[end] != '/') continue;
        const std::string_view step = path.substr(start, end - start);
        if (!step.empty() && step != ".") depth += step == ".." ? -1 : 1;
        start = end + 1;
    }
    return depth < 0;
}

}  // namespace kiln::detail
