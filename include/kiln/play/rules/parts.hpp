#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/formats/mesh.hpp>
#include <kiln/level/view.hpp>

#include <cstddef>
#include <cstdint>

// Takes a level apart: into its entities, their triangles, and their convex pieces.

namespace kiln::detail {

/// Markers and objects together, in the order of their lines.
constexpr Array<LevelEntity> entities_of(Level level) {
    Array<LevelEntity> all;
    const LevelEntities objects = level.objects();
    LevelEntities::Iterator object = objects.begin();
    for (const LevelEntity& marker : level.markers()) {
        for (; object != objects.end() && (*object).line() < marker.line(); ++object) all.push_back(*object);
        all.push_back(marker);
    }
    for (; object != objects.end(); ++object) all.push_back(*object);
    return all;
}

/// Copies a level's objects into a mesh, with their surfaces and lines.
class ObjectCopier {
public:
    constexpr explicit ObjectCopier(Level level) noexcept : level_(level) {}

    constexpr void add(const LevelEntity& object, Vector3 offset = {}) {
        add(object.first_triangle(), object.triangle_count(), offset);
    }

    constexpr void add(std::size_t first, std::size_t count, Vector3 offset = {}) {
        for (std::size_t i = first; i < first + count; ++i) {
            const TriangleSource source = level_.source(i);
            if (i == first || source != source_) MeshAccess::set_source(mesh, source);
            source_ = source;
            const Surface surface = level_.surface(i);
            if (surface.material != surface_.material) set_material(level_.name(surface.material));
            if (surface.object != surface_.object) set_object(level_.name(surface.object));
            surface_ = surface;
            const Triangle triangle = level_.triangle(i);
            const std::uint32_t a = vertex(triangle.a + offset), b = vertex(triangle.b + offset);
            mesh.add_triangle(a, b, vertex(triangle.c + offset));
        }
    }

    /// A box that stands for a marker.
    constexpr void add(const BoundingBox& box, const LevelEntity& marker) {
        MeshAccess::set_source(mesh, {.line = marker.line()});
        mesh.set_material("");
        mesh.set_object(marker.name.view());
        surface_ = {MaterialId::unnamed, object_id(marker.name.view())};
        mesh.add_box(box);
    }

    Mesh mesh;

private:
    constexpr void set_material(const Name& name) { mesh.set_material(name.view()); }
    constexpr void set_object(const Name& name) { mesh.set_object(name.view()); }

    /// The builder pairs triangles by their indices, and neighbours are listed close together.
    constexpr std::uint32_t vertex(Vector3 point) {
        constexpr std::size_t looked_back = 16;
        const ArrayView<const Vector3> known = mesh.vertices();
        for (std::size_t i = known.size(); i > 0 && i + looked_back > known.size(); --i) {
            if (known[i - 1] == point) return static_cast<std::uint32_t>(i - 1);
        }
        return mesh.add_vertex(point);
    }

    Level level_;
    TriangleSource source_{};
    Surface surface_{};
};

constexpr Array<Vector3> corners_of(const LevelVolume& volume) {
    Array<Vector3> points;
    points.reserve(volume.corner_count());
    for (std::size_t i = 0; i < volume.corner_count(); ++i) points.push_back(volume.corner(i));
    return points;
}

/// The points of each of an entity's volumes or brushes. A mesh is one piece.
constexpr Array<Array<Vector3>> convex_parts(Level level, const LevelEntity& entity) {
    Array<Array<Vector3>> parts;
    parts.reserve(entity.volume_count());
    for (std::size_t i = 0; i < entity.volume_count(); ++i) parts.push_back(corners_of(entity.volume(i)));
    const std::size_t first = entity.first_triangle();
    for (std::size_t i = first; i < first + entity.triangle_count(); ++i) {
        if (i == first || level.source(i) != level.source(i - 1)) parts.push_back({});
        for (const Vector3& corner : corners(level.triangle(i))) parts.back().push_back(corner);
    }
    return parts;
}

}  // namespace kiln::detail
