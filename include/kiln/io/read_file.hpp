#pragma once

#include <kiln/core/out_of_memory.hpp>
#include <kiln/formats/limits.hpp>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>

namespace kiln {
namespace detail {

inline std::expected<std::uint64_t, Error> size_of_file(const std::filesystem::path& path) {
    std::error_code failure;
    const std::uintmax_t size = std::filesystem::file_size(path, failure);
    if (failure) return fail(ErrorCode::cannot_read, 0, failure.message());
    if (size > limits::file_bytes) return fail(ErrorCode::file_too_large);
    return size;
}

inline std::expected<std::string, Error> read_part(const std::filesystem::path& path, std::uint64_t start,
                                                   std::uint64_t size) {
    std::ifstream in(path, std::ios::binary);
    if (!in) return fail(ErrorCode::cannot_read, 0, std::generic_category().message(errno));
    std::string bytes(static_cast<std::size_t>(size), '\0');
    if (!in.seekg(static_cast<std::streamoff>(start)).read(bytes.data(), static_cast<std::streamsize>(size)))
        return fail(ErrorCode::cannot_read, 0,
                    in.eof() ? "it shrank meanwhile" : std::generic_category().message(errno));
    return bytes;
}

}  // namespace detail

/// A whole file. Fails if it cannot be read, or is larger than the limit.
[[nodiscard]] inline std::expected<std::string, Error> read_file(const std::filesystem::path& path) {
    const auto size = detail::size_of_file(path);
    if (!size) return std::unexpected(size.error());
    return detail::unless_out_of_memory([&] { return detail::read_part(path, 0, *size); });
}

}  // namespace kiln
