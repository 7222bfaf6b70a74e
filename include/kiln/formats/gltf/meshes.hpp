#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/formats/chooser.hpp>
#include <kiln/formats/gltf/pose.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace kiln::detail {

/// How much drawing something adds. Sums stop just past the limits, so that they cannot wrap.
struct GltfCost {
    std::uint64_t parts = 0;
    std::uint64_t triangles = 0;

    constexpr void add(const GltfCost& other, std::uint64_t times = 1) noexcept {
        parts = lesser<std::uint64_t>(parts + other.parts * times, limits::drawn_nodes + 1);
        triangles = lesser<std::uint64_t>(triangles + other.triangles * times, limits::triangles + 1);
    }
};

/// Draws a glTF file's meshes into a Mesh.
template <Lazy = {}>
class GltfMeshes {
public:
    constexpr GltfMeshes(GltfProperties<>& properties, GltfAccessors<>& accessors, GltfDraco<>& draco,
                         GltfDeformer<>& deformer, const Json& root, Mesh& noticed)
        : properties_(properties),
          accessors_(accessors),
          draco_(draco),
          meshes_(properties.list(root["meshes"])),
          materials_(properties.list(root["materials"])),
          known_(meshes_.size(), Known{}),
          deformer_(deformer),
          noticed_(noticed) {}

    constexpr Optional<std::size_t> index(const Json& reference) noexcept {
        return properties_.index(reference, meshes_.size());
    }

    constexpr Chars name(std::size_t mesh) { return properties_.name(meshes_[mesh]); }

    /// Found from the accessors' counts, without reading any data.
    constexpr GltfCost cost(std::size_t mesh) {
        Known& known = known_[mesh];
        if (swap_in(known.measured, true)) return known.cost;
        for (const Json& primitive : properties_.list(meshes_[mesh]["primitives"])) {
            const std::size_t mode = properties_.count(primitive["mode"], gltf_mode::triangle_list);
            if (mode > gltf_mode::triangle_fan) properties_.refuse(ErrorCode::bad_gltf, primitive["mode"]);
            GltfPart part{primitive, primitive["attributes"]["POSITION"], primitive["indices"], mode};
            known.has_lines = known.has_lines || mode < gltf_mode::triangle_list;
            if (mode < gltf_mode::triangle_list || !part.positions.present()) continue;
            const std::size_t corners = accessors_.count(part.indices.present() ? part.indices : part.positions);
            part.triangles = mode == gltf_mode::triangle_list ? corners / 3 : corners - lesser<std::size_t>(corners, 2);
            if (primitive["material"].present())
                part.material = properties_.name(properties_.item(primitive["material"], materials_));
            known.cost.add({1, part.triangles});
            known.parts.push_back(std::move(part));
        }
        return known.cost;
    }

    /// Call cost() first. With no chooser, all materials are drawn.
    constexpr void draw(std::size_t mesh, const GltfPose& pose, Chooser<>* chooser, Mesh& target) {
        if (known_[mesh].has_lines) {
            const Chars title = as_utf8(meshes_[mesh]["name"].text());
            target.add_notice(Error(ErrorCode::not_a_surface, meshes_[mesh].line,
                                    (Name("lines or points in ") << view_of(title)).view()));
        }
        const Json weights = pose.weights.present() ? pose.weights : meshes_[mesh]["weights"];
        for (const GltfPart& part : known_[mesh].parts) {
            if (chooser != nullptr && !chooser->takes_material(view_of(part.material), part.source.line, target))
                continue;
            target.set_material(view_of(part.material));
            GltfPrimitive<> primitive(accessors_, part);
            primitive.open(draco_, noticed_);
            draw(primitive, deformer_.influences(primitive, weights, pose), pose, target);
        }
    }

    /// A pattern that matches a material of a mesh that is left out has still matched something.
    constexpr void show_materials(std::size_t mesh, Chooser<>& chooser) const noexcept {
        for (const GltfPart& part : known_[mesh].parts) chooser.show_material(view_of(part.material));
    }

private:
    struct Known {
        bool measured = false;
        bool has_lines = false;
        GltfCost cost;
        Array<GltfPart> parts;
    };

    constexpr void draw(const GltfPrimitive<>& part, ArrayView<const GltfDeformer<>::Influence> shape,
                        const GltfPose& pose, Mesh& target) {
        if (properties_.error) return;
        const GltfAccessor& positions = *part.positions;
        const GltfAccessor* const indices = part.indices;
        // Primitives may share one big accessor, so only the vertices in use are added.
        IndexTable added(3 * part.triangles, positions.count);
        const bool mirrored = (pose.joints.empty() ? pose.to_world : pose.joints.front()).determinant() < 0;
        for (std::size_t triangle = 0; triangle < part.triangles && !properties_.error; ++triangle) {
            std::uint32_t corners[3]{};
            for (std::size_t k = 0; k < 3; ++k) {
                std::size_t vertex = corner_places(part.mode, triangle)[k];
                if (indices != nullptr)
                    vertex = static_cast<std::size_t>(static_cast<std::int64_t>(accessors_.value(*indices, vertex)));
                if (vertex >= positions.count)
                    return properties_.refuse(ErrorCode::vertex_index_out_of_range, part.source["indices"]);
                std::uint32_t& known = added[vertex];
                if (known == IndexTable::absent) {
                    const Double3 point = deformer_.placed(accessors_.point(positions, vertex), vertex, shape, pose);
                    if (!(largest_magnitude(point) <= limits::coordinate))
                        return properties_.refuse(ErrorCode::coordinate_too_large,
                                                  part.source["attributes"]["POSITION"]);
                    known = target.add_vertex(narrow(point));
                }
                corners[k] = known;
            }
            target.add_triangle(corners[0], corners[mirrored ? 2 : 1], corners[mirrored ? 1 : 2]);
        }
    }

    GltfProperties<>& properties_;
    GltfAccessors<>& accessors_;
    GltfDraco<>& draco_;
    Array<Json> meshes_, materials_;
    Array<Known> known_;
    GltfDeformer<>& deformer_;
    Mesh& noticed_;
};

}  // namespace kiln::detail
