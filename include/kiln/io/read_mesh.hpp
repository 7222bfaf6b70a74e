#pragma once

#include <kiln/formats/gltf.hpp>
#include <kiln/formats/obj.hpp>
#include <kiln/io/paths.hpp>
#include <kiln/io/read_file.hpp>

#include <expected>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

namespace kiln {

/// Reads a .obj, .gltf or .glb file, with the side files beside it. `files_read`, if given, gets the path of each.
[[nodiscard]] inline std::expected<Mesh, Error> read_mesh(const std::filesystem::path& path, ImportOptions options = {},
                                                          std::vector<std::filesystem::path>* files_read = nullptr) {
    const auto bytes = read_file(path);
    if (!bytes) return std::unexpected(bytes.error());
    if (files_read != nullptr) files_read->push_back(path);
    const std::string extension = detail::lower_case_extension(path);
    if (extension == ".obj") return parse_obj(*bytes, options);
    if (extension != ".gltf" && extension != ".glb") return detail::fail(ErrorCode::unknown_format, 0, extension);
    const auto names = side_file_names(*bytes);
    if (!names) return std::unexpected(names.error());
    std::vector<std::string> contents;
    contents.reserve(names->size());
    std::vector<SideFile> side_files;
    for (const Name& name : *names) {
        const std::filesystem::path side_path = path.parent_path() / detail::path_from_utf8(name.view());
        // A buffer that holds no geometry may be absent. The reader names one that it needs.
        auto content = read_file(side_path);
        if (!content) continue;
        side_files.push_back({name.view(), contents.emplace_back(std::move(*content))});
        if (files_read != nullptr) files_read->push_back(side_path);
    }
    options.side_files = side_files;
    return parse_gltf(*bytes, options);
}

}  // namespace kiln
