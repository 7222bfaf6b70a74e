#pragma once

#include <kiln/formats/gltf/accessors.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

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
class GltfMeshes {
public:
    constexpr GltfMeshes(GltfProperties& properties, GltfAccessors& accessors, const Json& root)
        : properties_(properties),
          accessors_(accessors),
          meshes_(properties.list(root["meshes"])),
          materials_(properties.list(root["materials"])),
          known_(meshes_.size(), Known{}) {}

    constexpr std::optional<std::size_t> index(const Json& reference) noexcept {
        return properties_.index(reference, meshes_.size());
    }

    constexpr Chars name(std::size_t mesh) { return properties_.name(meshes_[mesh]); }

    /// Found from the accessors' counts, without reading any data.
    constexpr GltfCost cost(std::size_t mesh) {
        Known& known = known_[mesh];
        if (std::exchange(known.measured, true)) return known.cost;
        for (const Json& primitive : properties_.list(meshes_[mesh]["primitives"])) {
            const std::size_t mode = properties_.count(primitive["mode"], triangle_list);
            if (mode > triangle_fan) properties_.refuse(ErrorCode::bad_gltf, primitive["mode"]);
            Part part{primitive["attributes"]["POSITION"], primitive["indices"], mode};
            if (mode < triangle_list || !part.positions.present()) continue;
            const std::size_t corners = accessors_.count(part.indices.present() ? part.indices : part.positions);
            part.triangles = mode == triangle_list ? corners / 3 : corners - lesser<std::size_t>(corners, 2);
            if (primitive["material"].present())
                part.material = properties_.name(properties_.item(primitive["material"], materials_));
            known.cost.add({1, part.triangles});
            known.parts.push_back(std::move(part));
        }
        return known.cost;
    }

    /// Call cost() first.
    constexpr void draw(std::size_t mesh, const DoubleTransform& to_world, Mesh& target) {
        for (const Part& part : known_[mesh].parts) {
            target.set_material(view_of(part.material));
            draw(part, to_world, target);
        }
    }

private:
    static constexpr std::size_t triangle_list = 4;
    static constexpr std::size_t triangle_strip = 5;
    static constexpr std::size_t triangle_fan = 6;

    struct Part {
        Json positions, indices;
        std::size_t mode = triangle_list;
        std::size_t triangles = 0;
        Chars material{};
    };

    struct Known {
        bool measured = false;
        GltfCost cost;
        std::vector<Part> parts;
    };

    /// Where the corners of a triangle stand among the indices, in the specification's order.
    static constexpr std::array<std::size_t, 3> corner_places(std::size_t mode, std::size_t triangle) noexcept {
        if (mode == triangle_strip) return {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
        if (mode == triangle_fan) return {triangle + 1, triangle + 2, 0};
        return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
    }

    constexpr void draw(const Part& part, const DoubleTransform& to_world, Mesh& target) {
        const std::span<const double> positions = accessors_.read(part.positions, 3);
        const std::span<const double> indices =
            part.indices.present() ? accessors_.read(part.indices, 1) : std::span<const double>{};
        if (properties_.error) return;
        // Primitives may share one big accessor, so only the vertices in use are added. Marks from earlier parts are
        // told apart by being lower than this part's first vertex.
        const std::size_t first = target.vertices().size();
        while (added_.size() < positions.size() / 3) added_.push_back(0);
        const bool mirrored = to_world.determinant() < 0;
        for (std::size_t triangle = 0; triangle < part.triangles; ++triangle) {
            std::uint32_t corners[3]{};
            for (std::size_t k = 0; k < 3; ++k) {
                const std::size_t place = corner_places(part.mode, triangle)[k];
                const auto vertex =
                    indices.empty() ? place : static_cast<std::size_t>(static_cast<std::int64_t>(indices[place]));
                if (vertex >= positions.size() / 3)
                    return properties_.refuse(ErrorCode::vertex_index_out_of_range, part.indices);
                if (added_[vertex] <= first) {
                    const Double3 point =
                        to_world.point({positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]});
                    if (!(largest_magnitude(point) <= limits::coordinate))
                        return properties_.refuse(ErrorCode::coordinate_too_large, part.positions);
                    added_[vertex] = target.add_vertex(narrow(point)) + 1;
                }
                corners[k] = added_[vertex] - 1;
            }
            target.add_triangle(corners[0], corners[mirrored ? 2 : 1], corners[mirrored ? 1 : 2]);
        }
    }

    GltfProperties& properties_;
    GltfAccessors& accessors_;
    std::vector<Json> meshes_, materials_;
    std::vector<Known> known_;
    std::vector<std::uint32_t> added_;
};

}  // namespace kiln::detail
