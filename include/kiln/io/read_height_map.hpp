#pragma once

#include <kiln/formats/pgm.hpp>
#include <kiln/formats/raw16.hpp>
#include <kiln/io/paths.hpp>
#include <kiln/io/read_file.hpp>

#include <expected>
#include <filesystem>
#include <string>
#include <string_view>

namespace kiln {
namespace detail {

/// Null where libpng is absent.
using PngReader = std::expected<HeightMap, Error> (*)(std::string_view bytes, const ImportOptions& options);

/// As read_height_map(), for a program that can decode images.
template <Lazy L = {}>
std::expected<HeightMap, Error> read_height_map_with(PngReader read_png, const std::filesystem::path& path,
                                                     const ImportOptions& options) {
    const std::string extension = lower_case_extension(path);
    if (!is_height_map_extension(extension))
        return fail(ErrorCode::unknown_format, 0, "expected .r16, .raw or .pgm, not '" + extension + "'");
    if (extension == ".png" && read_png == nullptr)
        return fail(ErrorCode::unknown_format, 0, "only kiln-bake reads PNG, and only if it was built with libpng-dev");
    const auto bytes = read_file(path);
    if (!bytes) return std::unexpected(bytes.error());
    if (extension == ".png") return read_png(*bytes, options);
    return extension == ".pgm" ? parse_pgm<std::string, L>(*bytes, options) : read_raw16<L>(*bytes, options);
}

}  // namespace detail

/// Reads a .r16, .raw or .pgm file. Only the baker reads PNG.
template <detail::Lazy L = {}>
[[nodiscard]] std::expected<HeightMap, Error> read_height_map(const std::filesystem::path& path,
                                                              const ImportOptions& options = {}) {
    return detail::read_height_map_with<L>(nullptr, path, options);
}

}  // namespace kiln
