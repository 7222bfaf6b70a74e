#pragma once

#include <kiln/formats/json.hpp>

#include <cstdint>
#include <expected>
#include <optional>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// The JSON of a .gltf or .glb file, and the binary chunk of the latter.
struct GltfContainer {
    std::vector<JsonToken> tokens;
    std::string_view binary;

    [[nodiscard]] constexpr Json root() const noexcept { return {tokens.data(), "glTF", tokens.front().line}; }
};

/// `storage` keeps the text if it had to be converted.
constexpr std::expected<GltfContainer, Error> open_gltf(std::string_view bytes, Chars& storage) {
    if (bytes.size() > limits::file_bytes) return fail(ErrorCode::file_too_large);
    std::string_view chunks[2];
    if (bytes.starts_with("glTF")) {
        const std::size_t length = bytes.size() < 12 ? 0 : read_unsigned(bytes.data() + 8);
        if (length < 12 || length > bytes.size()) return fail(ErrorCode::truncated, 0, "GLB file");
        if (read_unsigned(bytes.data() + 4) != 2)
            return fail(ErrorCode::unsupported_version, 0, "GLB is not version 2");
        for (std::string_view rest = bytes.substr(12, length - 12); rest.size() >= 8;) {
            const std::size_t size = read_unsigned(&rest.front());
            if (size > rest.size() - 8) return fail(ErrorCode::truncated, 0, "GLB chunk");
            if (rest.substr(4, 4) == "JSON" && chunks[0].empty()) chunks[0] = rest.substr(8, size);
            if (rest.substr(4, 3) == "BIN" && chunks[1].empty()) chunks[1] = rest.substr(8, size);
            rest.remove_prefix(8 + size);
        }
    } else {
        chunks[0] = bytes;
    }
    auto tokens = JsonParser(decoded_text(chunks[0], storage)).parse();
    if (!tokens) return std::unexpected(tokens.error());
    return GltfContainer{std::move(*tokens), chunks[1]};
}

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

constexpr int base64_value(char digit) noexcept {
    if (digit >= 'A' && digit <= 'Z') return digit - 'A';
    if (digit >= 'a' && digit <= 'z') return digit - 'a' + 26;
    if (digit >= '0' && digit <= '9') return digit - '0' + 52;
    if (digit == '+' || digit == '-') return 62;
    return digit == '/' || digit == '_' ? 63 : -1;
}

/// The bytes of a `data:` URI. Empty if it is malformed.
constexpr std::optional<Chars> data_uri_bytes(std::string_view uri) {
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

}  // namespace kiln::detail
