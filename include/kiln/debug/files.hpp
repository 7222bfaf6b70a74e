#pragma once

#include <kiln/formats/gltf.hpp>
#include <kiln/formats/obj.hpp>

#include <concepts>
#include <expected>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace kiln {
namespace detail {

inline std::filesystem::path path_from_utf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string utf8_of(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

inline std::string lower_case_extension(const std::filesystem::path& path) {
    std::string extension = utf8_of(path.extension());
    for (char& letter : extension) letter = lower_case(letter);
    return extension;
}

}  // namespace detail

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
