#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/gltf/scene.hpp>
#include <kiln/formats/import.hpp>

#include <expected>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace kiln {
namespace detail {

/// Whether an extension is one that is read, or one that touches only looks. Any other may hold geometry.
constexpr bool is_harmless_extension(std::string_view name) noexcept {
    for (const std::string_view prefix : {"KHR_mesh_quantization",
                                          "EXT_mesh_gpu_instancing",
                                          "KHR_materials_",
                                          "EXT_materials_",
                                          "ADOBE_materials_",
                                          "KHR_texture_",
                                          "EXT_texture_",
                                          "MSFT_texture_",
                                          "MSFT_packing_",
                                          "KHR_lights_",
                                          "EXT_lights_",
                                          "KHR_technique",
                                          "KHR_blend",
                                          "KHR_xmp",
                                          "KHR_animation_",
                                          "KHR_node_visibility",
                                          "KHR_node_hoverability",
                                          "KHR_node_selectability",
                                          "KHR_implicit_shapes",
                                          "KHR_physics_rigid_bodies",
                                          "OMI_physics_"}) {
        if (name.starts_with(prefix)) return true;
    }
    return false;
}

/// What to do about a required extension that cannot be read, or nothing.
constexpr Optional<std::string_view> obstacle_in(std::string_view name, const GltfDecoders& decoders) noexcept {
    if (name == draco_extension) return decoders.draco != nullptr ? std::nullopt : Optional(how_to_read_draco);
    if (name == meshopt_extensions[0] || name == meshopt_extensions[1])
        return decoders.meshopt != nullptr ? std::nullopt : Optional(how_to_read_meshopt);
    return is_harmless_extension(name) ? std::nullopt : Optional(name);
}

/// A file that is sure to give more than `most_triangles` is refused before any of them is read.
template <Lazy = {}>
constexpr std::expected<Mesh, Error> read_opened_gltf(const std::expected<GltfContainer, Error>& file,
                                                      const ImportOptions& options, const GltfHooks& hooks = {},
                                                      std::size_t most_triangles = limits::triangles) {
    if (const MaybeError checked = check_options(options); !checked) return std::unexpected(checked.error());
    if (!file) return std::unexpected(file.error());
    GltfProperties<> properties;
    const Json version = file->root()["asset"]["version"];
    if (!version.present()) return fail(ErrorCode::bad_gltf, version.line, "asset.version");
    if (!version.token->text.starts_with('2'))
        return fail(ErrorCode::unsupported_version, version.line, version.token->text);
    const Json least = file->root()["asset"]["minVersion"];
    if (least.present() && least.token->text != "2.0" && least.token->text != "2")
        return fail(ErrorCode::unsupported_version, least.line, (Name("minVersion ") << least.token->text).view());
    for (const Json& extension : properties.list(file->root()["extensionsRequired"])) {
        if (const Optional<std::string_view> obstacle = obstacle_in(extension.token->text, hooks.decoders))
            return fail(ErrorCode::unsupported_extension, extension.line, *obstacle);
    }
    GltfScene<> scene(properties, *file, options, hooks, most_triangles);
    if (properties.error) return std::unexpected(*properties.error);
    if (!options.pivot.empty() && !scene.pivot.first) return fail(ErrorCode::unknown_name, 0, options.pivot);
    if (options.colliders == ImportColliders::only && !scene.has_shapes)
        return std::unexpected(lack_of_faces(scene.mesh, "no node has a physics shape"));
    const ImportFrame frame = import_frame(options, scene.pivot.first.value_or(Double3{}));
    frame.move(scene.mesh);
    const bool is_from_blender = matches("*Blender*", file->root()["asset"]["generator"].text());
    MeshAccess::annex(scene.mesh).editor = frame.editor(SourceFormat::gltf, is_from_blender);
    return finish_import(std::move(scene.mesh), scene.chooser, options);
}

template <Lazy = {}>
constexpr std::expected<Mesh, Error> read_gltf(std::string_view bytes, const ImportOptions& options) {
    Chars storage;
    return read_opened_gltf(open_gltf(bytes, storage), options);
}

/// For the headers of the COMPILER route, where reading too many triangles would take minutes.
template <Lazy = {}>
constexpr std::expected<Mesh, Error> read_gltf_to_bake(std::string_view bytes, const ImportOptions& options) {
    Chars storage;
    return read_opened_gltf(open_gltf(bytes, storage), options, {}, limits::compiler_triangles);
}

template <Lazy L = {}>
constexpr Lazily<L, std::expected<std::vector<Name>, Error>> side_files_of(
    const std::expected<GltfContainer, Error>& file) {
    if (!file) return std::unexpected(file.error());
    Lazily<L, std::vector<Name>> names;
    for (const Json& buffer : file->root()["buffers"].items()) {
        const Json uri = buffer["uri"];
        if (uri.kind() != JsonKind::string || uri.text().starts_with("data:")) continue;
        const Chars name = side_file_name(uri.text());
        if (name.size() > max_name_bytes) return fail(ErrorCode::name_too_long, uri.line, view_of(name));
        names.emplace_back(view_of(name));
    }
    return names;
}

}  // namespace detail

/// Reads the default scene of a glTF 2.0 or GLB file. It needs no images. Empty nodes become markers.
template <detail::FileBytes Bytes>
[[nodiscard]] constexpr std::expected<Mesh, Error> parse_gltf(const Bytes& bytes, const ImportOptions& options = {}) {
    detail::Chars storage;
    return detail::run_reader(detail::read_gltf, detail::as_chars(bytes, storage), options);
}

/// The names of the files that parse_gltf() may ask for, relative to the glTF file's folder.
template <detail::FileBytes Bytes, detail::Lazy L = {}>
[[nodiscard]] constexpr detail::Lazily<L, std::expected<std::vector<Name>, Error>> side_file_names(const Bytes& bytes) {
    detail::Chars storage[2];
    return detail::side_files_of(detail::open_gltf(detail::as_chars(bytes, storage[0]), storage[1]));
}

}  // namespace kiln
