#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/formats/map/scene.hpp>

#include <expected>
#include <string_view>
#include <utility>

namespace kiln {
namespace detail {

template <Lazy = {}>
constexpr std::expected<Mesh, Error> read_map(std::string_view bytes, const ImportOptions& options) {
    if (bytes.size() > limits::file_bytes) return fail(ErrorCode::file_too_large);
    if (const MaybeError checked = check_options(options); !checked) return std::unexpected(checked.error());
    Chars storage;
    const std::string_view padded = decoded_text(bytes, storage);
    const std::string_view text = without_trailing_zeros(padded);
    const MapFile<> file(text);
    if (file.scanner.error) return std::unexpected(*file.scanner.error);
    MapScene<> scene(file, game_of(text, file, options.game), options);
    if (padded.size() - text.size() > longest_padding) scene.mesh.add_notice(Error(ErrorCode::trailing_zeros));
    if (const MaybeError read = scene.read(); !read) return std::unexpected(read.error());
    return finish_import(std::move(scene.mesh), scene.chooser, options);
}

}  // namespace detail

/// Reads a Quake .map file, as TrenchBroom and Radiant save it, and turns it from Z up to Y up. What stops a player
/// becomes triangles, and other entities become markers.
template <detail::FileBytes Bytes>
[[nodiscard]] constexpr std::expected<Mesh, Error> parse_map(const Bytes& bytes, const ImportOptions& options = {}) {
    detail::Chars storage;
    return detail::run_reader(detail::read_map, detail::as_chars(bytes, storage), options);
}

}  // namespace kiln
