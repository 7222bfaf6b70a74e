#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/out_of_memory.hpp>
#include <kiln/level/build/writer.hpp>
#include <kiln/level/storage.hpp>

#include <expected>

namespace kiln {
namespace detail {

/// Checks all of a mesh but its triangles' corners, which Quads checks as it goes.
template <Lazy = {}>
constexpr MaybeError check_mesh(const Mesh& mesh) noexcept {
    if (MeshAccess::triangles(mesh).empty() && MeshAccess::markers(mesh).empty()) return fail(ErrorCode::no_faces);
    if (MeshAccess::triangles(mesh).size() > limits::triangles) return fail(ErrorCode::too_many_triangles);
    for (std::size_t i = 0; i < mesh.surface_count(); ++i) {
        for (const std::string_view name : {mesh.material_name(i), mesh.object_name(i)}) {
            if (name.size() > max_name_bytes) return fail(ErrorCode::name_too_long, 0, name);
        }
    }
    for (const Marker& marker : MeshAccess::markers(mesh)) {
        if (!is_valid(marker.placement()) || !is_finite(marker.scale))
            return fail(ErrorCode::not_finite, 0, marker.name.view());
    }
    const MeshAnnex& beside = MeshAccess::annex(mesh);
    for (const MeshEntity& object : beside.objects) {
        if (!is_valid(RigidTransform{object.position, object.rotation}) || !is_finite(object.scale))
            return fail(ErrorCode::not_finite, 0, "an object's placement");
    }
    for (const Vector3& corner : beside.corners) {
        if (!is_finite(corner)) return fail(ErrorCode::not_finite, 0, "a volume");
        if (largest_magnitude(corner) > limits::coordinate) return fail(ErrorCode::coordinate_too_large, 0, "a volume");
    }
    return {};
}

/// Checks a mesh, builds its tree, and hands the result to `use`.
template <Storage S, Callable<const LevelWriter<S>&> Use>
constexpr MaybeError with_writer(const Mesh& mesh, const Use& use) {
    if (MaybeError checked = check_mesh(mesh); !checked) return checked;
    Quads<S> quads(mesh);
    if (MaybeError gathered = quads.gather(); !gathered) return gathered;
    const LevelWriter<S> writer(mesh, quads);
    if (writer.size() > 0x7fffffff) return fail(ErrorCode::too_many_triangles);
    use(writer);
    return {};
}

}  // namespace detail

/// Builds a level at run time. It has the same bytes as the one that bake() or kiln_add_level makes.
/// Fails for a mesh with neither triangles nor markers, a bad index, a name that is too long, or a coordinate that is
/// not finite or beyond 2^40.
template <detail::Lazy = {}>
[[nodiscard]] constexpr std::expected<LevelStorage, Error> build_level(const Mesh& mesh) {
    LevelStorage storage;
    constexpr auto heap = detail::Storage::heap;
    const auto keep = [&](const detail::LevelWriter<heap>& writer) {
        storage = LevelStorage(detail::Trusted{}, writer.size(), [&](char32_t* out) { writer.write(out); });
    };
    const detail::MaybeError built =
        detail::unless_out_of_memory([&] { return detail::with_writer<heap>(mesh, keep); });
    if (!built) return std::unexpected(built.error());
    return storage;
}

}  // namespace kiln
