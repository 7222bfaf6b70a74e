#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/out_of_memory.hpp>
#include <kiln/formats/chooser.hpp>

#include <cstdint>
#include <expected>
#include <string_view>
#include <utility>

// The steps with which every reader starts and ends.

namespace kiln::detail {

using MeshReader = std::expected<Mesh, Error> (*)(std::string_view bytes, const ImportOptions& options);

template <Lazy = {}>
constexpr std::expected<Mesh, Error> run_reader(MeshReader read, std::string_view bytes, const ImportOptions& options) {
    // The compiler throws nothing, and pays dearly for long work under a lambda.
    if consteval {
        return read(bytes, options);
    }
    return unless_out_of_memory([&] { return read(bytes, options); });
}

template <Lazy = {}>
constexpr MaybeError check_options(const ImportOptions& options) noexcept {
    if (!(options.scale > 0 && options.scale <= limits::coordinate)) return fail(ErrorCode::bad_option, 0, "scale");
    if (!is_finite(options.origin)) return fail(ErrorCode::bad_option, 0, "origin");
    if (options.patch_steps < 1 || options.patch_steps > limits::patch_steps)
        return fail(ErrorCode::bad_option, 0, "patch-steps");
    return {};
}

/// From a file's coordinates to a level's.
struct ImportFrame {
    Double3 origin;
    double scale;
    bool turns;

    [[nodiscard]] constexpr Double3 direction(const Double3& v) const noexcept { return turns ? z_up_to_y_up(v) : v; }

    [[nodiscard]] constexpr Double3 point(const Double3& p) const noexcept { return direction((p - origin) * scale); }

    /// Clamping keeps a wild scale from overflowing here; build_level names it.
    [[nodiscard]] constexpr Vector3 rounded_offset(const Double3& v) const noexcept {
        const Vector3 scaled = clamped_to_floats(v * scale);
        return turns ? Vector3{scaled.x, scaled.z, 0 - scaled.y} : scaled;
    }

    constexpr void move(Vector3& position, Quaternion& rotation, Vector3& size) const noexcept {
        position = rounded_offset(widen(position) - origin);
        const Vector3 axis = narrow(direction({rotation.x, rotation.y, rotation.z}));
        rotation = {axis.x, axis.y, axis.z, rotation.w};
        size = narrow(magnitudes(widen(rounded_offset(widen(size)))));
    }

    constexpr void move(Mesh& mesh) const noexcept {
        if (scale == 1 && !turns && origin == Double3{}) return;
        MeshAnnex& annex = MeshAccess::annex(mesh);
        for (const ArrayView<Vector3> points : {MeshAccess::vertices(mesh), ArrayView(annex.corners)}) {
            for (Vector3& p : points) p = rounded_offset(widen(p) - origin);
        }
        for (Marker& marker : MeshAccess::markers(mesh)) move(marker.position, marker.rotation, marker.scale);
        for (MeshEntity& object : annex.objects) move(object.position, object.rotation, object.scale);
        annex.pivot = rounded_offset(origin);
    }

    /// Blender shows Z up, and turns what it exports to Y up unless it is told not to.
    [[nodiscard]] constexpr EditorFrame editor(SourceFormat format, bool is_from_blender) const noexcept {
        return {format, turns || is_from_blender, narrow(scale),
                is_from_blender && !turns ? y_up_to_z_up(origin) : origin};
    }
};

/// The first thing that has the pivot's name is the pivot. Another, somewhere else, may be the one that was meant.
template <Lazy = {}>
struct PivotSearch {
    Optional<Double3> first;

    constexpr void meet(const Double3& place, std::string_view name, std::uint32_t line, Mesh& mesh) {
        if (!first) first = place;
        if (*first != place) mesh.add_notice(Error(ErrorCode::ambiguous_pivot, line, name));
    }
};

/// `pivot` is where the options' pivot was found.
constexpr ImportFrame import_frame(const ImportOptions& options, const Double3& pivot = {}) noexcept {
    return {pivot + widen(options.origin), options.scale, options.up == UpAxis::z};
}

constexpr Error no_faces_because(const Error& cause) noexcept {
    return Error(ErrorCode::no_faces, cause.line(), (Name(cause.message()) << ": " << cause.detail()).view());
}

/// The first notice most likely says why a mesh is empty.
constexpr Error lack_of_faces(const Mesh& mesh, std::string_view otherwise = {}) noexcept {
    const Array<Notice>& notices = MeshAccess::annex(mesh).notices;
    return notices.empty() ? Error(ErrorCode::no_faces, 0, otherwise) : no_faces_because(notices.front().cause);
}

/// Whether a notice speaks of anything that was left out, and might have had triangles.
template <Lazy = {}>
constexpr bool may_cost_faces(ErrorCode code, const Chooser<>& chooser) noexcept {
    using enum ErrorCode;
    if (code == copy_not_matched || code == child_not_matched) return chooser.left_out_near_miss();
    return code != property_too_long && code != repeated_key && code != expected_number && code != ambiguous_pivot &&
           code != guessed_game && code != side_file_outside;
}

/// The mesh as a reader gives it, or why it will not do.
template <Lazy = {}>
constexpr std::expected<Mesh, Error> finish_import(Mesh&& mesh, const Chooser<>& chooser,
                                                   const ImportOptions& options) {
    chooser.notice_unmatched(mesh);
    // What the caller adds to the mesh is not from the file.
    MeshAccess::set_source(mesh, {});
    if (options.strict && !mesh.notices().empty()) return std::unexpected(mesh.notices().front().cause);
    if (!mesh.triangles().empty()) return std::move(mesh);
    for (const Notice& notice : mesh.notices()) {
        if (may_cost_faces(notice.cause.code(), chooser)) return std::unexpected(no_faces_because(notice.cause));
    }
    if (!mesh.markers().empty()) return std::move(mesh);
    return fail(ErrorCode::no_faces, 0, chooser.has_patterns() ? "the patterns leave none" : "");
}

}  // namespace kiln::detail
