#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/gltf/colliders.hpp>
#include <kiln/math/matrix.hpp>

#include <cstddef>
#include <string_view>

namespace kiln::detail {

struct GltfNode {
    bool measured = false;
    bool drawn = false;
    bool is_marker = false;
    std::size_t height = 1;
    GltfCost cost{1, 0};
    DoubleTransform to_parent;
    Chars name;
    Optional<std::size_t> mesh;
    Json instances;
    std::size_t instance_count = 1;
    GltfShape collider, trigger;
    Array<std::size_t> children;
};

/// Reads a glTF file's node hierarchy, and measures it against the limits before anything is drawn.
template <Lazy = {}>
class GltfNodes {
public:
    constexpr GltfNodes(GltfProperties<>& properties, GltfAccessors<>& accessors, GltfMeshes<>& meshes,
                        GltfColliders<>* colliders, const Json& root)
        : sources(properties.list(root["nodes"])),
          nodes(sources.size(), GltfNode{}),
          properties_(properties),
          accessors_(accessors),
          meshes_(meshes),
          colliders_(colliders) {
        top = roots(root);
        const Json where = root["nodes"];
        for (const std::size_t node : top) count_branch(node, where);
    }

    /// Reads a branch that is to be drawn, and adds its cost to the total.
    constexpr void count_branch(std::size_t index, const Json& where) {
        total.add(measure(index, 1).cost);
        if (total.parts > limits::drawn_nodes) properties_.refuse(ErrorCode::too_many_nodes, where);
        if (total.triangles > limits::triangles) properties_.refuse(ErrorCode::too_many_triangles, where);
    }

    constexpr DoubleTransform instance_transform(const Json& attributes, std::size_t instance) {
        float parts[10] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1};
        const auto read = [&](std::string_view name, float* target, std::size_t width) {
            if (!attributes[name].present()) return;
            const GltfAccessor& values = accessors_.open(attributes[name], width);
            if (instance >= values.count) return properties_.refuse(ErrorCode::bad_gltf, attributes[name]);
            for (std::size_t k = 0; k < width; ++k) target[k] = narrow(accessors_.value(values, instance, k));
        };
        read("TRANSLATION", parts, 3);
        read("ROTATION", parts + 3, 4);
        read("SCALE", parts + 7, 3);
        return composed(parts, parts + 3, parts + 7);
    }

    /// A node's transform in the scene, whether or not it is drawn.
    constexpr DoubleTransform to_world(std::size_t index) {
        if (parents_.empty()) find_parents();
        DoubleTransform transform;
        for (std::size_t depth = 0; index != nodes.size() && !properties_.error; index = parents_[index]) {
            transform = transform.then(transform_of(sources[index]));
            if (++depth > limits::nesting) properties_.refuse(ErrorCode::nested_too_deeply, sources[index]);
            if (!is_within_limits(transform)) properties_.refuse(ErrorCode::coordinate_too_large, sources[index]);
        }
        return transform;
    }

    static constexpr bool is_within_limits(const DoubleTransform& transform) noexcept {
        for (const Double3& row : {transform.x, transform.y, transform.z, transform.origin}) {
            if (largest_magnitude(row) > limits::coordinate) return false;
        }
        return true;
    }

    Array<Json> sources;
    Array<GltfNode> nodes;
    Array<std::size_t> top;
    GltfCost total;

private:
    constexpr Array<std::size_t> node_list(const Json& references) {
        Array<std::size_t> all;
        for (const Json& reference : properties_.list(references)) {
            if (const Optional<std::size_t> node = properties_.index(reference, nodes.size())) all.push_back(*node);
        }
        return all;
    }

    constexpr void find_parents() {
        parents_.assign(nodes.size(), nodes.size());
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            for (const std::size_t child : node_list(sources[i]["children"])) parents_[child] = i;
        }
    }

    /// The default scene's nodes, or the first scene's. With no scene at all, every node that has no parent.
    constexpr Array<std::size_t> roots(const Json& root) {
        const Array<Json> scenes = properties_.list(root["scenes"]);
        if (root["scene"].present()) return node_list(properties_.item(root["scene"], scenes)["nodes"]);
        if (!scenes.empty()) return node_list(scenes.front()["nodes"]);
        find_parents();
        Array<std::size_t> all;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            if (parents_[i] == nodes.size()) all.push_back(i);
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

    constexpr void read_node(const Json& source, GltfNode& node) {
        node.to_parent = transform_of(source);
        node.name = properties_.name(source);
        node.children = node_list(source["children"]);
        if (source["mesh"].present()) node.mesh = meshes_.index(source["mesh"]);
        node.is_marker = !node.mesh && !node.name.empty() && !source["camera"].present() &&
                         !source["extensions"]["KHR_lights_punctual"].present();
        if (colliders_ != nullptr) {
            node.collider = colliders_->read(GltfColliders<>::reference_in(source, "collider"), nodes.size());
            node.trigger = colliders_->read(GltfColliders<>::reference_in(source, "trigger"), nodes.size());
            node.cost.add(colliders_->cost(node.collider));
            node.cost.add(colliders_->cost(node.trigger));
        }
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
    constexpr const GltfNode& measure(std::size_t index, std::size_t depth) {
        GltfNode& node = nodes[index];
        if (depth + node.height - 1 > limits::nesting) properties_.refuse(ErrorCode::nested_too_deeply, sources[index]);
        if (node.measured || properties_.error) return node;
        read_node(sources[index], node);
        // A node that is met again before this is reset is in a cycle.
        node.height = limits::nesting + 1;
        std::size_t tallest = 0;
        for (const std::size_t child : node.children) {
            const GltfNode& below = measure(child, depth + 1);
            node.cost.add(below.cost);
            tallest = greater(tallest, below.height);
        }
        node.height = tallest + 1;
        node.measured = true;
        return node;
    }

    GltfProperties<>& properties_;
    GltfAccessors<>& accessors_;
    GltfMeshes<>& meshes_;
    /// Null unless they were asked for.
    GltfColliders<>* colliders_;
    /// That of a root is the number of nodes.
    Array<std::size_t> parents_;
};

}  // namespace kiln::detail
