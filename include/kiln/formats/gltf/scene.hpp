#pragma once

#include <kiln/formats/gltf/meshes.hpp>
#include <kiln/math/matrix.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// Walks a glTF file's node hierarchy: once to measure it against the limits, and once to draw it.
class GltfScene {
public:
    constexpr GltfScene(GltfProperties& properties, const GltfContainer& file, const ImportOptions& options)
        : properties_(properties),
          accessors_(properties, file, options.side_files),
          meshes_(properties, accessors_, file.root()),
          sources_(properties.list(file.root()["nodes"])),
          nodes_(sources_.size(), Node{}),
          pivot_name_(options.pivot) {
        const std::vector<std::size_t> top = roots(file.root());
        GltfCost total;
        for (const std::size_t node : top) total.add(measure(node, 1).cost);
        if (total.parts > limits::drawn_nodes) properties.refuse(ErrorCode::too_many_nodes, file.root()["nodes"]);
        if (total.triangles > limits::triangles) properties.refuse(ErrorCode::too_many_triangles, file.root()["nodes"]);
        for (const std::size_t node : top) draw(node, {});
    }

    Mesh mesh;
    std::optional<Double3> pivot;

private:
    struct Node {
        bool measured = false;
        bool is_marker = false;
        std::size_t height = 1;
        GltfCost cost{1, 0};
        DoubleTransform to_parent;
        Chars name;
        std::optional<std::size_t> mesh;
        Json instances;
        std::size_t instance_count = 1;
        std::vector<std::size_t> children;
    };

    constexpr std::vector<std::size_t> node_list(const Json& references) {
        std::vector<std::size_t> all;
        for (const Json& reference : properties_.list(references)) {
            if (const std::optional<std::size_t> node = properties_.index(reference, nodes_.size()))
                all.push_back(*node);
        }
        return all;
    }

    /// The default scene's nodes, or the first scene's. With no scene at all, every node that has no parent.
    constexpr std::vector<std::size_t> roots(const Json& root) {
        const std::vector<Json> scenes = properties_.list(root["scenes"]);
        if (root["scene"].present()) return node_list(properties_.item(root["scene"], scenes)["nodes"]);
        if (!scenes.empty()) return node_list(scenes.front()["nodes"]);
        std::vector<char> has_parent(nodes_.size(), 0);
        for (const Json& source : sources_) {
            for (const std::size_t child : node_list(source["children"])) has_parent[child] = 1;
        }
        std::vector<std::size_t> all;
        for (std::size_t i = 0; i < nodes_.size(); ++i) {
            if (has_parent[i] == 0) all.push_back(i);
        }
        return all;
    }

    static constexpr DoubleTransform composed(const float* translation, const float* rotation,
                                              const float* scale) noexcept {
        const DoubleTransform rigid = frame_of(Quaternion{rotation[0], rotation[1], rotation[2], rotation[3]},
                                               {translation[0], translation[1], translation[2]});
        return {rigid.x * scale[0], rigid.y * scale[1], rigid.z * scale[2], rigid.origin};
    }

    constexpr DoubleTransform transform_of(const Json& source) {
        float parts[16] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
        if (source["matrix"].present()) {
            properties_.read_floats(source["matrix"], parts);
            return frame_of(Matrix::from_floats(parts));
        }
        properties_.read_floats(source["translation"], {parts, 3});
        properties_.read_floats(source["rotation"], {parts + 3, 4});
        properties_.read_floats(source["scale"], {parts + 7, 3});
        return composed(parts, parts + 3, parts + 7);
    }

    constexpr DoubleTransform instance_transform(const Json& attributes, std::size_t instance) {
        float parts[10] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
        const auto read = [&](std::string_view name, float* target, std::size_t width) {
            if (!attributes[name].present()) return;
            const std::span<const double> values = accessors_.read(attributes[name], width);
            if (values.size() < (instance + 1) * width)
                return properties_.refuse(ErrorCode::bad_gltf, attributes[name]);
            for (std::size_t k = 0; k < width; ++k) target[k] = narrow(values[instance * width + k]);
        };
        read("TRANSLATION", parts, 3);
        read("ROTATION", parts + 3, 4);
        read("SCALE", parts + 7, 3);
        return composed(parts, parts + 3, parts + 7);
    }

    constexpr void read_node(const Json& source, Node& node) {
        node.to_parent = transform_of(source);
        node.name = properties_.name(source);
        node.children = node_list(source["children"]);
        if (source["mesh"].present()) node.mesh = meshes_.index(source["mesh"]);
        node.is_marker = !node.mesh && !node.name.empty() && !source["camera"].present() &&
                         !source["extensions"]["KHR_lights_punctual"].present();
        if (!node.mesh) return;
        if (node.name.empty()) node.name = meshes_.name(*node.mesh);
        node.instances = source["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
        for (const std::string_view name : {"TRANSLATION", "ROTATION", "SCALE"}) {
            if (node.instances[name].present()) node.instance_count = accessors_.count(node.instances[name]);
        }
        GltfCost each = meshes_.cost(*node.mesh);
        each.parts = greater<std::uint64_t>(each.parts, 1);
        node.cost.add(each, node.instance_count);
    }

    /// Each node is measured once, so a file that reuses nodes to blow up is refused in linear time.
    constexpr const Node& measure(std::size_t index, std::size_t depth) {
        Node& node = nodes_[index];
        if (depth + node.height - 1 > limits::nesting)
            properties_.refuse(ErrorCode::nested_too_deeply, sources_[index]);
        if (node.measured || properties_.error) return node;
        read_node(sources_[index], node);
        // A node that is met again before this is reset is in a cycle.
        node.height = limits::nesting + 1;
        std::size_t tallest = 0;
        for (const std::size_t child : node.children) {
            const Node& below = measure(child, depth + 1);
            node.cost.add(below.cost);
            tallest = greater(tallest, below.height);
        }
        node.height = tallest + 1;
        node.measured = true;
        return node;
    }

    static constexpr Marker marker_at(std::string_view name, const DoubleTransform& frame) noexcept {
        // Facing and up are kept, whatever a mirror or a shear did to the third axis.
        const DoubleTransform rigid = upright_frame(frame.origin, frame.z, frame.y);
        return {Name(name), narrow(rigid.origin), rotation_of(rigid.x, rigid.y, rigid.z),
                narrow(Double3{length(frame.x), length(frame.y), length(frame.z)})};
    }

    constexpr void draw(std::size_t index, const DoubleTransform& parent) {
        if (properties_.error) return;
        const Node& node = nodes_[index];
        const DoubleTransform to_world = node.to_parent.then(parent);
        for (const Double3& row : {to_world.x, to_world.y, to_world.z, to_world.origin}) {
            if (largest_magnitude(row) > limits::coordinate)
                return properties_.refuse(ErrorCode::coordinate_too_large, sources_[index]);
        }
        if (!pivot && view_of(node.name) == pivot_name_) pivot = to_world.origin;
        if (node.is_marker) mesh.add_marker(marker_at(view_of(node.name), to_world));
        for (std::size_t i = 0; node.mesh && i < node.instance_count && !properties_.error; ++i) {
            mesh.set_object(view_of(node.name));
            meshes_.draw(*node.mesh,
                         node.instances.present() ? instance_transform(node.instances, i).then(to_world) : to_world,
                         mesh);
        }
        for (const std::size_t child : node.children) draw(child, to_world);
    }

    GltfProperties& properties_;
    GltfAccessors accessors_;
    GltfMeshes meshes_;
    std::vector<Json> sources_;
    std::vector<Node> nodes_;
    std::string_view pivot_name_;
};

}  // namespace kiln::detail
