#pragma once

// Reads level files through the decompressors that _kiln_link_decoders() found.

#ifdef KILN_WITH_DRACO
#include "decoders/draco.hpp"
#endif
#ifdef KILN_WITH_MESHOPT
#include "decoders/meshopt.hpp"
#endif
#ifdef KILN_WITH_PNG
#include "decoders/png.hpp"
#endif

#include <kiln/io/read_height_map.hpp>
#include <kiln/io/read_mesh.hpp>

#include <expected>
#include <filesystem>
#include <vector>

namespace kiln::baker {

inline constexpr detail::GltfDecoders decoders{
#ifdef KILN_WITH_DRACO
    .draco = decode_draco,
#endif
#ifdef KILN_WITH_MESHOPT
    .meshopt = decode_meshopt,
#endif
};

#ifdef KILN_WITH_PNG
inline constexpr detail::PngReader png_reader = decode_png;
#else
inline constexpr detail::PngReader png_reader = nullptr;
#endif

/// As read_height_map(), but for PNG files too.
inline std::expected<HeightMap, Error> read_any_height_map(const std::filesystem::path& path,
                                                           const ImportOptions& options = {}) {
    return detail::read_height_map_with(png_reader, path, options);
}

/// As read_mesh(), but for compressed glTF files too.
inline std::expected<Mesh, Error> read_any_mesh(const std::filesystem::path& path, const ImportOptions& options = {},
                                                std::vector<std::filesystem::path>* files_read = nullptr) {
    return detail::read_mesh_with(decoders, path, options, files_read);
}

}  // namespace kiln::baker
