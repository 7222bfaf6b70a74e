#pragma once

#include <kiln/core/error.hpp>
#include <kiln/formats/limits.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>

namespace kiln {

/// A whole file. Fails if it cannot be read, or is larger than the limit.
[[nodiscard]] inline std::expected<std::string, Error> read_file(const std::filesystem::path& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) return detail::fail(ErrorCode::cannot_read, 0, failure.message());
    if (size > limits::file_bytes) return detail::fail(ErrorCode::file_too_large);
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size)))
        return detail::fail(ErrorCode::cannot_read);
    return bytes;
}

}  // namespace kiln
