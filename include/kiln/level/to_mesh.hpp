#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/formats/mesh.hpp>
#include <kiln/level/view.hpp>
#include <kiln/level/volume_hull.hpp>

#include <cstddef>

namespace kiln {
namespace detail {

/// Gives them to the mesh's latest marker or object.
template <Lazy L = {}>
constexpr void add_properties_and_volumes(Mesh& mesh, const LevelEntity& entity) {
    for (std::size_t i = 0; i < entity.property_count(); ++i) {
        const Name name = entity.property_name(i);
        const PropertyText text = entity.property_text(i);
        mesh.add_property(name.view(), text.view());
    }
    for (std::size_t i = 0; i < entity.volume_count(); ++i)
        MeshAccess::add_volume(mesh, corners_of<L>(entity.volume(i)));
}

}  // namespace detail

/// A level's triangles, surfaces, markers, objects and liquids, in their order. What tells of its file is left out.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr Mesh to_mesh(Level level) {
    Mesh mesh;
    mesh.reserve(3 * level.triangle_count(), level.triangle_count());
    const LevelEntities objects = level.objects();
    LevelEntities::Iterator object = objects.begin();
    const auto next_start = [&] {
        return object != objects.end() ? (*object).first_triangle() : level.triangle_count();
    };
    Surface named{};
    for (std::size_t i = 0, start = next_start(); i < level.triangle_count(); ++i) {
        if (i == start) {
            mesh.add_object(*object);
            detail::add_properties_and_volumes<L>(mesh, *object++);
            start = next_start();
        }
        if (const Surface surface = level.surface(i); surface != named) {
            const Name material_name = level.name(surface.material), object_name = level.name(surface.object);
            mesh.set_material(material_name.view());
            mesh.set_object(object_name.view());
            named = surface;
        }
        mesh.add_triangle(level.triangle(i));
    }
    for (const LevelEntity& marker : level.markers()) {
        mesh.add_marker(marker);
        detail::add_properties_and_volumes<L>(mesh, marker);
    }
    detail::MeshAnnex& annex = detail::MeshAccess::annex(mesh);
    for (std::size_t i = 0; i < level.liquid_count(); ++i) {
        const LevelLiquid liquid = level.liquid_at(i);
        annex.liquids.push_back(
            {detail::chars_of(liquid.texture.view()), 0, annex.add_corners(detail::corners_of<L>(liquid.volume))});
    }
    return mesh;
}

}  // namespace kiln
