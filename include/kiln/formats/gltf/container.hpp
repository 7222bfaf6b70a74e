#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/formats/json.hpp>

#include <cstddef>
#include <expected>
#include <string_view>
#include <utility>

namespace kiln::detail {

/// The JSON of a .gltf or .glb file, and the binary chunk of the latter.
struct GltfContainer {
    JsonDocument json;
    std::string_view binary;

    [[nodiscard]] constexpr Json root() const noexcept {
        return {json.tokens.data(), "glTF", json.tokens.front().line};
    }
};

/// `storage` keeps the text if it had to be converted.
template <Lazy = {}>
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
    auto json = JsonParser<>(decoded_text(chunks[0], storage)).parse();
    if (!json) return std::unexpected(json.error());
    return GltfContainer{std::move(*json), chunks[1]};
}

}  // namespace kiln::detail
