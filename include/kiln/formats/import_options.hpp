#pragma once

#include <kiln/formats/mesh.hpp>

#include <cstdint>
#include <expected>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace kiln {

/// The axis that points up in a file. Levels always have Y up.
enum class UpAxis : std::uint8_t {
    y,  ///< Nothing is turned.
    z,  ///< (x, y, z) becomes (x, z, -y).
};

/// A file that a glTF file refers to.
struct SideFile {
    std::string_view name;   ///< The URI with its percent escapes decoded.
    std::string_view bytes;  ///< The whole file.
};

/// What a reader does to a file. A pattern is a list of choices split by `|`, in which `*` stands for any text and
/// `?` for one byte. An empty pattern has no effect. Object patterns choose among markers too.
struct ImportOptions {
    float scale = 1;                    ///< Multiplies every length. It must be positive.
    UpAxis up = UpAxis::y;              ///< The file's up axis.
    std::string_view keep_objects{};    ///< Only objects that match are read.
    std::string_view drop_objects{};    ///< Objects that match are left out.
    std::string_view keep_materials{};  ///< Only materials that match are read.
    std::string_view drop_materials{};  ///< Materials that match are left out.
    std::string_view pivot{};           ///< The name of a glTF node whose position becomes the origin.
    Vector3 origin{};                   ///< The point that becomes the origin, in the file's units, from the pivot.
    std::span<const SideFile> side_files{};  ///< The buffers that a glTF file keeps outside itself.
};

namespace detail {

/// A member of ImportOptions that can be given as text.
struct NamedOption {
    std::string_view name;  ///< `keep-objects` is kiln-bake's `--keep-objects`, and kiln_add_level's `KEEP_OBJECTS`.
    std::string_view form;  ///< What the value looks like.
    std::variant<float ImportOptions::*, UpAxis ImportOptions::*, std::string_view ImportOptions::*,
                 Vector3 ImportOptions::*>
        member;
    std::string_view help;
};

/// A row here is all that kiln-bake and kiln_add_level need. The latter reads each name and form from this text.
inline constexpr NamedOption named_options[] = {
    {"scale", "NUMBER", &ImportOptions::scale, "Multiply every length."},
    {"up", "y|z", &ImportOptions::up, "The file's up axis."},
    {"keep-objects", "PATTERN", &ImportOptions::keep_objects, "Read only these objects and markers, as in '*-col|a*'."},
    {"drop-objects", "PATTERN", &ImportOptions::drop_objects, "Leave these out."},
    {"keep-materials", "PATTERN", &ImportOptions::keep_materials, "Read only these materials."},
    {"drop-materials", "PATTERN", &ImportOptions::drop_materials, "Leave these out."},
    {"pivot", "NODE", &ImportOptions::pivot, "Move this glTF node to the origin."},
    {"origin", "X,Y,Z", &ImportOptions::origin, "Move this point, in the file's units, to the origin."},
};

constexpr bool matches_choice(std::string_view choice, std::string_view name) noexcept {
    std::size_t at = 0;
    std::size_t after_star = 0;
    std::size_t resume = 0;
    for (std::size_t i = 0; i < name.size();) {
        if (at < choice.size() && choice[at] == '*') {
            after_star = ++at;
            resume = i;
        } else if (at < choice.size() && (choice[at] == '?' || choice[at] == name[i])) {
            ++at;
            ++i;
        } else if (after_star != 0) {
            at = after_star;
            i = ++resume;
        } else {
            return false;
        }
    }
    while (at < choice.size() && choice[at] == '*') ++at;
    return at == choice.size();
}

constexpr bool matches(std::string_view pattern, std::string_view name) noexcept {
    std::size_t start = 0;
    for (std::size_t end = 0; end <= pattern.size(); ++end) {
        if (end < pattern.size() && pattern[end] != '|') continue;
        if (matches_choice(pattern.substr(start, end - start), name)) return true;
        start = end + 1;
    }
    return false;
}

constexpr bool is_chosen(std::string_view keep, std::string_view drop, std::string_view name) noexcept {
    return (keep.empty() || matches(keep, name)) && (drop.empty() || !matches(drop, name));
}

/// Applies the options to a mesh as it was read. `pivot` is where the node of that name was found.
constexpr std::expected<Mesh, Error> imported(Mesh&& source, const ImportOptions& options, const Double3& pivot = {}) {
    if (!(options.scale > 0 && options.scale <= limits::coordinate)) return fail(ErrorCode::bad_option, 0, "scale");
    if (!is_finite(options.origin)) return fail(ErrorCode::bad_option, 0, "origin");
    if (source.triangles().empty()) return fail(ErrorCode::no_faces);
    const Double3 origin = pivot + widen(options.origin);
    const bool keeps_all = options.keep_objects.empty() && options.drop_objects.empty() &&
                           options.keep_materials.empty() && options.drop_materials.empty();
    if (keeps_all && options.scale == 1 && options.up == UpAxis::y && origin == Double3{}) return std::move(source);

    const bool turns = options.up == UpAxis::z;
    const auto upright = [&](const Vector3& v) { return turns ? Vector3{v.x, v.z, 0 - v.y} : v; };
    // Clamping keeps a wild scale from overflowing here; build_level names it.
    const auto scaled = [&](const Double3& v) {
        const Double3 limit{math::largest, math::largest, math::largest};
        return upright(narrow(component_min(component_max(v * options.scale, -limit), limit)));
    };
    Mesh mesh;
    for (const Vector3& vertex : source.vertices()) mesh.add_vertex(scaled(widen(vertex) - origin));
    std::size_t surface = source.surface_count();
    bool chosen = false;
    for (const MeshTriangle& triangle : source.triangles()) {
        if (triangle.surface != surface) {
            surface = triangle.surface;
            chosen = is_chosen(options.keep_objects, options.drop_objects, source.object_name(surface)) &&
                     is_chosen(options.keep_materials, options.drop_materials, source.material_name(surface));
            mesh.set_material(source.material_name(surface));
            mesh.set_object(source.object_name(surface));
        }
        if (chosen) mesh.add_triangle(triangle.a, triangle.b, triangle.c);
    }
    if (mesh.triangles().empty()) return fail(ErrorCode::no_faces, 0, "the patterns leave none");
    for (const Marker& marker : source.markers()) {
        if (!is_chosen(options.keep_objects, options.drop_objects, marker.name.view())) continue;
        const Vector3 axis = upright({marker.rotation.x, marker.rotation.y, marker.rotation.z});
        mesh.add_marker({marker.name,
                         scaled(widen(marker.position) - origin),
                         {axis.x, axis.y, axis.z, marker.rotation.w},
                         narrow(magnitudes(widen(scaled(widen(marker.scale)))))});
    }
    return mesh;
}

}  // namespace detail
}  // namespace kiln
