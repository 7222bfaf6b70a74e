#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/gltf/hull.hpp>
#include <kiln/formats/gltf/meshes.hpp>
#include <kiln/math/trigonometry.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace kiln::detail {

/// A node's collider or trigger, by KHR_physics_rigid_bodies or OMI_physics_body.
struct GltfShape {
    /// Absent if the node has none.
    Json source{};
    /// The properties of a box, a sphere, a capsule, a cylinder or a plane.
    std::string_view type{};
    Json sizes{};
    Optional<std::size_t> mesh{};
    /// The node whose branch gives the triangles.
    Optional<std::size_t> node{};
    bool is_hull = false;
    bool is_khr = false;
};

/// Turns the physics shapes of a glTF file into triangles.
template <Lazy L = {}>
class GltfColliders {
public:
    constexpr GltfColliders(GltfProperties<>& properties, GltfMeshes<>& meshes, const Json& root)
        : properties_(properties),
          meshes_(meshes),
          khr_shapes_(root["extensions"]["KHR_implicit_shapes"]["shapes"].items()),
          omi_shapes_(root["extensions"]["OMI_physics_shape"]["shapes"].items()) {}

    /// `role` is "collider" or "trigger". A body that only gathers its children's shapes has none.
    static constexpr Json reference_in(const Json& node, std::string_view role) noexcept {
        const Json extensions = node["extensions"];
        for (const Json& found : {extensions["KHR_physics_rigid_bodies"][role]["geometry"],
                                  extensions["OMI_physics_body"][role]["shape"]}) {
            if (found.present() && found.token->text != "-1") return found;
        }
        return {};
    }

    /// The nodes whose triggers together make this node's.
    static constexpr Array<Json> parts_of_trigger(const Json& node) {
        const Json extensions = node["extensions"];
        const Json khr = extensions["KHR_physics_rigid_bodies"]["trigger"]["nodes"];
        return (khr.present() ? khr : extensions["OMI_physics_body"]["trigger"]["nodes"]).items();
    }

    /// Whether the node has a shape in a form that OMI has since withdrawn.
    static constexpr bool has_withdrawn_shape(const Json& node) noexcept {
        const Json extensions = node["extensions"];
        return extensions["OMI_collider"].present() || extensions["OMI_physics_shape"].present();
    }

    constexpr GltfShape read(const Json& reference, std::size_t node_count) {
        GltfShape shape{reference};
        if (!reference.present()) return shape;
        const bool is_khr = shape.is_khr = reference.kind() == JsonKind::object;
        if (reference["node"].present()) shape.node = properties_.index(reference["node"], node_count);
        Json mesh = reference["mesh"];
        if (!is_khr || reference["shape"].present()) {
            const Json entry =
                is_khr ? properties_.item(reference["shape"], khr_shapes_) : properties_.item(reference, omi_shapes_);
            if (entry["type"].present()) shape.type = entry["type"].token->text;
            // OMI's first drafts have the sizes beside the type.
            shape.sizes = entry[shape.type].present() ? entry[shape.type] : entry;
            mesh = shape.sizes["mesh"];
        }
        if (mesh.present()) shape.mesh = meshes_.index(mesh);
        shape.is_hull = shape.type == "convex" || reference["convexHull"].is_true();
        return shape;
    }

    /// The cost of a branch is not counted here.
    constexpr GltfCost cost(const GltfShape& shape) {
        if (shape.mesh) return meshes_.cost(*shape.mesh);
        return {0, shape.source.present() && !shape.node ? std::uint64_t{2} * sides * (2 * quarter + 1) : 0};
    }

    /// The shape in its node's space. `local` has the triangles of its branch, if it names one. The result is empty if
    /// it is of a kind without triangles, such as an endless plane.
    constexpr Mesh draw(const GltfShape& shape, Mesh local) {
        if (shape.mesh) meshes_.draw(*shape.mesh, {}, nullptr, local);
        if (shape.mesh || shape.node) {
            if (!shape.is_hull || properties_.error) return local;
            auto hull = hull_of<L>(local);
            if (!hull) properties_.refuse(ErrorCode::too_many_corners, shape.source, "a convex collider's hull");
            return std::move(hull).value_or(Mesh{});
        }
        if (shape.type == "plane" && shape.sizes["sizeX"].present() && shape.sizes["sizeZ"].present()) {
            const float x = narrow(magnitude(properties_.number(shape.sizes["sizeX"], 0)) / 2);
            const float z = narrow(magnitude(properties_.number(shape.sizes["sizeZ"], 0)) / 2);
            local.add_quad({-x, 0, -z}, {-x, 0, z}, {x, 0, z}, {x, 0, -z});
        } else if (shape.type == "box") {
            float size[3] = {1, 1, 1};
            properties_.read_floats(shape.sizes["size"], size);
            const Vector3 reach = narrow(magnitudes({size[0], size[1], size[2]}) / 2);
            local.add_box(BoundingBox{-reach, reach});
        } else if (matches("sphere|capsule|cylinder", shape.type)) {
            draw_round(shape, local);
        }
        return local;
    }

private:
    /// Round shapes have this many sides, and their corners lie on the true surface.
    static constexpr std::uint32_t sides = 16;
    static constexpr std::uint32_t quarter = sides / 4;

    static constexpr SineCosine turn(std::uint32_t step) noexcept {
        return plus_right_angles(sine_cosine(static_cast<float>(step % quarter) * (2 * math::pi / sides)),
                                 step / quarter);
    }

    constexpr void draw_round(const GltfShape& shape, Mesh& local) {
        const bool is_cylinder = shape.type == "cylinder";
        const bool is_sphere = shape.type == "sphere";
        // Godot writes one radius and a capsule's whole height, where the later drafts have the height between centres.
        const bool has_one_radius = shape.sizes["radius"].present();
        const double radius = properties_.number(shape.sizes["radius"], is_sphere || !shape.is_khr ? 0.5 : 0.25);
        const double bottom = properties_.number(shape.sizes["radiusBottom"], radius);
        const double top = properties_.number(shape.sizes["radiusTop"], radius);
        const double omi_height = has_one_radius || is_cylinder ? 2 : 1;
        const double usual_height = shape.is_khr && !has_one_radius ? 0.5 : omi_height;
        double half = is_sphere ? 0 : properties_.number(shape.sizes["height"], usual_height) / 2;
        if (has_one_radius && !is_cylinder) half = greater(half - radius, 0.0);

        const auto add_ring = [&](double reach, double height) {
            for (std::uint32_t i = 0; i < sides; ++i)
                local.add_vertex(narrow(Double3{mul(turn(i).sine, reach) + 0, height, mul(turn(i).cosine, reach) + 0}));
        };
        const std::uint32_t stride = is_cylinder ? quarter : 1;
        const double bulge = is_cylinder ? 0 : 1;
        for (std::uint32_t i = 0; i <= quarter; i += stride)
            add_ring(turn(i).sine * bottom, -half - mul(turn(i).cosine, bottom * bulge));
        for (std::uint32_t i = 0; i <= quarter; i += stride)
            add_ring(turn(i).cosine * top, half + mul(turn(i).sine, top * bulge));
        for (std::uint32_t a = 0; a + sides < local.vertices().size(); ++a) {
            const std::uint32_t b = a - a % sides + (a + 1) % sides;
            add_unless_collapsed(local, a, b, b + sides);
            add_unless_collapsed(local, a, b + sides, a + sides);
        }
    }

    GltfProperties<>& properties_;
    GltfMeshes<>& meshes_;
    Array<Json> khr_shapes_, omi_shapes_;
};

}  // namespace kiln::detail
