#pragma once

#include <kiln/core/error.hpp>

#include <concepts>
#include <expected>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>

namespace kiln {

/// Replaces a file with what `write` puts in a stream, whole or not at all.
template <std::invocable<std::ostream&> Write>
[[nodiscard]] std::expected<void, Error> write_file(const std::filesystem::path& path, const Write& write) {
    std::filesystem::path partial = path;
    partial += ".kiln-partial";
    std::ofstream out(partial, std::ios::binary);
    if (!out) return detail::fail(ErrorCode::cannot_write, 0, "is the folder there, and writable?");
    write(out);
    out.close();
    std::error_code failure = out ? std::error_code() : std::make_error_code(std::errc::io_error);
    if (!failure) std::filesystem::rename(partial, path, failure);
    if (!failure) return {};
    const std::string cause = failure.message();
    std::filesystem::remove(partial, failure);
    return detail::fail(ErrorCode::cannot_write, 0, cause);
}

}  // namespace kiln
