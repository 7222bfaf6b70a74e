#pragma once

#include <kiln/formats/gltf.hpp>
#include <kiln/formats/map.hpp>
#include <kiln/formats/obj.hpp>
#include <kiln/io/paths.hpp>
#include <kiln/io/read_file.hpp>
#include <kiln/io/side_files.hpp>

#include <expected>
#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace kiln {
namespace detail {

inline std::expected<Mesh, Error> read_gltf_in(const std::filesystem::path& folder, std::string_view bytes,
                                               const ImportOptions& options, const GltfDecoders& decoders,
                                               std::vector<std::filesystem::path>* files_read) {
    Chars storage;
    const auto file = open_gltf(bytes, storage);
    if (files_read != nullptr) {
        std::set<std::filesystem::path> listed;
        for (const Name& name : side_files_of(file).value_or(std::vector<Name>{})) {
            const std::filesystem::path side = folder / path_from_utf8(name.view());
            std::error_code absent;
            if (std::filesystem::is_regular_file(side, absent) && listed.insert(side).second)
                files_read->push_back(side);
        }
    }
    SideFileFolder side_files(folder);
    return read_opened_gltf(file, options, {side_files.source(), decoders});
}

/// As read_mesh(), for a program that can decompress.
inline std::expected<Mesh, Error> read_mesh_with(const GltfDecoders& decoders, const std::filesystem::path& path,
                                                 const ImportOptions& options,
                                                 std::vector<std::filesystem::path>* files_read) {
    const auto bytes = read_file(path);
    if (!bytes) return std::unexpected(bytes.error());
    if (files_read != nullptr) files_read->push_back(path);
    const std::string extension = lower_case_extension(path);
    if (extension == ".obj") return parse_obj(*bytes, options);
    if (extension == ".map") return parse_map(*bytes, options);
    if (is_height_map_extension(extension))
        return fail(ErrorCode::unknown_format, 0, extension + " is a height map: use read_height_map");
    if (extension != ".gltf" && extension != ".glb")
        return fail(ErrorCode::unknown_format, 0,
                    "expected .obj, .gltf, .glb, .map or a height map, not '" + extension + "'");
    return unless_a_path_is_ill_formed(
        [&] { return read_gltf_in(path.parent_path(), *bytes, options, decoders, files_read); });
}

}  // namespace detail

/// Reads a .obj, .gltf, .glb or .map file, and what it draws of its side files. `files_read`, if given, gets its path
/// and those of the side files that are there.
[[nodiscard]] inline std::expected<Mesh, Error> read_mesh(const std::filesystem::path& path, ImportOptions options = {},
                                                          std::vector<std::filesystem::path>* files_read = nullptr) {
    return detail::read_mesh_with({}, path, options, files_read);
}

}  // namespace kiln
