#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/formats/gltf/extras.hpp>
#include <kiln/formats/gltf/nodes.hpp>
#include <kiln/formats/import.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace kiln::detail {

/// Draws the nodes of a glTF file's scene that the options choose.
template <Lazy = {}>
class GltfScene {
public:
    constexpr GltfScene(GltfProperties<>& properties, const GltfContainer& file, const ImportOptions& options,
                        const GltfHooks& hooks, std::size_t most_triangles)
        : chooser(options),
          properties_(properties),
          options_(options),
          extras_(mesh),
          buffers_(properties, file, options.side_files, hooks, mesh),
          accessors_(properties, buffers_, file.root()),
          draco_(properties, buffers_, hooks.decoders),
          deformer_(properties, accessors_),
          meshes_(properties, accessors_, draco_, deformer_, file.root(), mesh),
          colliders_(properties, meshes_, file.root()),
          tree_(properties, accessors_, meshes_, options.colliders == ImportColliders::skip ? nullptr : &colliders_,
                file.root()),
          skins_(file.root()["skins"].items()),
          joints_(skins_.size(), Array<DoubleTransform>{}) {
        const bool draws_all = !chooser.has_patterns() && options.colliders == ImportColliders::skip;
        if (draws_all && tree_.total.triangles > most_triangles)
            properties.refuse(ErrorCode::too_many_triangles, file.root()["nodes"]);
        for (const std::size_t node : tree_.top) draw(node, {}, {}, {});
        notice_other_scenes(file.root());
    }

    Mesh mesh;
    Chooser<> chooser;
    PivotSearch<> pivot;
    /// Whether any node of the scene has a collider or a trigger.
    bool has_shapes = false;

private:
    /// Joints that all move a mesh as its node would, within this share of the transform's size, are at rest. It is a
    /// few hundred roundings of the floats in which exporters write them.
    static constexpr double rest_pose_tolerance = 0x1p-16;

    /// A transform that shrinks space more than this has lengths below 2^-40, and is not inverted.
    static constexpr double least_volume = 0x1p-120;

    /// `copy` names the node above this one that a pattern missed as a copy. Notices about its branch are about it.
    constexpr void draw(std::size_t index, const DoubleTransform& parent, ObjectMatch from_parents,
                        std::string_view copy) {
        if (properties_.error) return;
        GltfNode& node = tree_.nodes[index];
        const Json& source = tree_.sources[index];
        const DoubleTransform to_world = node.to_parent.then(parent);
        if (!GltfNodes<>::is_within_limits(to_world))
            return properties_.refuse(ErrorCode::coordinate_too_large, source);
        const std::string_view name = view_of(node.name);
        if (!name.empty() && name == options_.pivot) pivot.meet(to_world.origin, name, source.line, mesh);
        const bool has_shape = GltfColliders<>::reference_in(source, "collider").present() ||
                               GltfColliders<>::reference_in(source, "trigger").present();
        has_shapes = has_shapes || has_shape;
        const ObjectMatch found = chooser.match(name) | from_parents;
        if (!from_parents.is_missed_copy()) copy = name;
        const std::string_view noticed = found.is_missed_copy() ? copy : name;
        if ((node.is_marker || node.mesh || has_shape) && chooser.takes_object(found, noticed, source.line, mesh)) {
            if (has_shape && options_.colliders == ImportColliders::skip)
                mesh.add_notice(Error(ErrorCode::collider_skipped, source.line, name));
            MeshAccess::set_source(mesh, {source.line, static_cast<std::uint32_t>(index)});
            add_contents(node, source, to_world);
        } else if (node.mesh) {
            meshes_.show_materials(*node.mesh, chooser);
        }
        for (const std::size_t child : node.children) draw(child, to_world, chooser.inherited(found), copy);
    }

    /// A scale of zero on every axis turns a node's shapes off.
    static constexpr bool is_disabled(const DoubleTransform& to_world) noexcept {
        return to_world.x == Double3{} && to_world.y == Double3{} && to_world.z == Double3{};
    }

    constexpr void add_contents(GltfNode& node, const Json& source, const DoubleTransform& to_world) {
        // The specification lets a node be drawn once. If a file reuses one, its properties are not multiplied.
        const Json extras = swap_in(node.drawn, true) ? Json{} : source["extras"];
        const std::string_view name = view_of(node.name);
        const bool reads_shapes = options_.colliders != ImportColliders::skip;
        const bool draws_mesh = node.mesh && options_.colliders != ImportColliders::only;
        const bool draws_collider = node.collider.source.present() && !is_disabled(to_world);
        if (reads_shapes && GltfColliders<>::has_withdrawn_shape(source))
            mesh.add_notice(Error(ErrorCode::not_a_surface, source.line, (Name(name) << ", an old OMI shape").view()));
        if (node.trigger.source.present() && !is_disabled(to_world)) {
            add_trigger(node, to_world);
            extras_.add(extras);
        } else if (node.is_marker && !node.collider.source.present()) {
            mesh.add_marker(marker_at(name, to_world));
            extras_.add(extras);
            if (reads_shapes) add_parts_of_trigger(source);
        }
        if (!draws_mesh && !draws_collider) return;
        mesh.add_object(marker_at(name, to_world));
        extras_.add(extras);
        if (draws_collider) add_collider(node, to_world);
        if (!draws_mesh) return;
        GltfPose pose{to_world, source["weights"]};
        if (source["skin"].present()) pose.joints = moved_joints(source["skin"], to_world);
        draw_instances(node, pose, &chooser, mesh);
    }

    constexpr void draw_instances(const GltfNode& node, GltfPose pose, Chooser<>* materials, Mesh& target) {
        const DoubleTransform whole = pose.to_world;
        for (std::size_t i = 0; i < node.instance_count && !properties_.error; ++i) {
            if (node.instances.present()) pose.to_world = tree_.instance_transform(node.instances, i).then(whole);
            meshes_.draw(*node.mesh, pose, materials, target);
        }
    }

    /// Draws the meshes of a physics shape's branch, in the space of the node at its `top`.
    constexpr void draw_branch(std::size_t index, std::size_t top, const DoubleTransform& to_top, Mesh& local) {
        const GltfNode& node = tree_.nodes[index];
        const Json& source = tree_.sources[index];
        if (!GltfNodes<>::is_within_limits(to_top)) properties_.refuse(ErrorCode::coordinate_too_large, source);
        if (properties_.error) return;
        if (node.mesh) {
            const Array<DoubleTransform> joints = joints_under(top, index);
            draw_instances(node, {to_top, source["weights"], joints}, nullptr, local);
        }
        for (const std::size_t child : node.children)
            draw_branch(child, top, tree_.nodes[child].to_parent.then(to_top), local);
    }

    /// As moved_joints() for the skin of the node at `index`, if it has one, but into the space of `top`.
    constexpr Array<DoubleTransform> joints_under(std::size_t top, std::size_t index) {
        Array<DoubleTransform> joints;
        const Json skin = tree_.sources[index]["skin"];
        if (!skin.present()) return joints;
        const auto [x, y, z, origin] = tree_.to_world(top);
        const double volume = dot(x, cross(y, z));
        if (magnitude(volume) < least_volume) return joints;
        const DoubleTransform dual{cross(y, z) / volume, cross(z, x) / volume, cross(x, y) / volume, origin};
        for (const DoubleTransform& joint : moved_joints(skin, tree_.to_world(index))) {
            joints.push_back({dual.local_direction(joint.x), dual.local_direction(joint.y),
                              dual.local_direction(joint.z), dual.local_point(joint.origin)});
        }
        return joints;
    }

    /// The shape's triangles in its node's space, if it has any that stay within the limits.
    constexpr Mesh drawn(const GltfShape& shape, std::string_view name, const DoubleTransform& to_world) {
        Mesh branch;
        if (shape.node) {
            tree_.count_branch(*shape.node, shape.source);
            draw_branch(*shape.node, *shape.node, {}, branch);
        }
        Mesh local = colliders_.draw(shape, std::move(branch));
        if (local.triangles().empty())
            mesh.add_notice(
                Error(ErrorCode::not_a_surface, shape.source.line, (Name(name) << ", a physics shape").view()));
        for (const Vector3& vertex : local.vertices()) {
            if (largest_magnitude(to_world.point(widen(vertex))) <= limits::coordinate) continue;
            properties_.refuse(ErrorCode::coordinate_too_large, shape.source);
            return {};
        }
        return local;
    }

    constexpr void add_collider(const GltfNode& node, const DoubleTransform& to_world) {
        const Mesh local = drawn(node.collider, view_of(node.name), to_world);
        const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
        const bool mirrored = to_world.determinant() < 0;
        if (!chooser.takes_material("collider", node.collider.source.line, mesh)) return;
        mesh.set_material("collider");
        for (const Vector3& vertex : local.vertices()) mesh.add_vertex(narrow(to_world.point(widen(vertex))));
        for (const auto& [a, b, c, surface] : local.triangles())
            mesh.add_triangle(first + a, first + (mirrored ? c : b), first + (mirrored ? b : c));
    }

    constexpr void add_trigger(const GltfNode& node, const DoubleTransform& to_world) {
        const Mesh local = drawn(node.trigger, view_of(node.name), to_world);
        BoundingBox box = local.vertices().empty() ? BoundingBox{{-1, -1, -1}, {1, 1, 1}} : empty_box;
        for (const Vector3& vertex : local.vertices()) box = including(box, vertex);
        const Double3 reach = (widen(box.max) - widen(box.min)) / 2;
        mesh.add_marker(marker_at(view_of(node.name), {to_world.x * reach.x, to_world.y * reach.y, to_world.z * reach.z,
                                                       to_world.point(widen(box.min) + reach)}));
        add_volume(local, to_world);
    }

    constexpr void add_volume(const Mesh& local, const DoubleTransform& to_world) {
        Array<Vector3> points;
        for (const Vector3& vertex : local.vertices()) points.push_back(narrow(to_world.point(widen(vertex))));
        MeshAccess::add_volume(mesh, points);
    }

    /// Gives the latest marker the volumes of a compound trigger.
    constexpr void add_parts_of_trigger(const Json& source) {
        for (const Json& reference : GltfColliders<>::parts_of_trigger(source)) {
            const Optional<std::size_t> part = properties_.index(reference, tree_.nodes.size());
            if (!part) return;
            tree_.count_branch(*part, reference);
            const GltfNode& node = tree_.nodes[*part];
            const DoubleTransform to_world = tree_.to_world(*part);
            if (!properties_.error && node.trigger.source.present() && !is_disabled(to_world))
                add_volume(drawn(node.trigger, view_of(node.name), to_world), to_world);
        }
    }

    /// What each joint does to a vertex. None if they all do what the node would, which then spares the rounding.
    constexpr ArrayView<const DoubleTransform> moved_joints(const Json& reference, const DoubleTransform& to_world) {
        const Optional<std::size_t> skin = properties_.index(reference, skins_.size());
        if (!skin) return {};
        if (joints_[*skin].empty()) joints_[*skin] = read_joints(skins_[*skin]);
        deformer_.spend(joints_[*skin].size(), reference);
        const double size = largest_magnitude(magnitudes(to_world.x) + magnitudes(to_world.y) + magnitudes(to_world.z));
        for (const DoubleTransform& joint : joints_[*skin]) {
            const double turn =
                length(joint.x - to_world.x) + length(joint.y - to_world.y) + length(joint.z - to_world.z);
            if (turn > size * rest_pose_tolerance ||
                length(joint.origin - to_world.origin) > (size + length(to_world.origin)) * rest_pose_tolerance)
                return joints_[*skin];
        }
        return {};
    }

    constexpr Array<DoubleTransform> read_joints(const Json& skin) {
        const Json matrices = skin["inverseBindMatrices"];
        Array<DoubleTransform> joints;
        for (const Json& reference : properties_.list(skin["joints"])) {
            float parts[16] = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
            if (matrices.present()) {
                const GltfAccessor& values = accessors_.open(matrices, 16);
                if (joints.size() >= values.count) properties_.refuse(ErrorCode::bad_gltf, matrices);
                for (std::size_t k = 0; k < 16 && !properties_.error; ++k)
                    parts[k] = narrow(accessors_.value(values, joints.size(), k));
            }
            if (const Optional<std::size_t> node = properties_.index(reference, tree_.nodes.size()))
                joints.push_back(frame_of(Matrix::from_floats(parts)).then(tree_.to_world(*node)));
        }
        return joints;
    }

    constexpr void notice_other_scenes(const Json& root) {
        const Array<Json> scenes = root["scenes"].items();
        const std::size_t chosen = properties_.count(root["scene"], 0);
        for (std::size_t i = 0; i < scenes.size(); ++i) {
            if (i == chosen || scenes[i]["nodes"].items().empty()) continue;
            const Chars name = as_utf8(scenes[i]["name"].text());
            mesh.add_notice(Error(ErrorCode::scene_skipped, scenes[i].line, view_of(name)));
        }
    }

    GltfProperties<>& properties_;
    const ImportOptions& options_;
    GltfExtras<> extras_;
    GltfBuffers<> buffers_;
    GltfAccessors<> accessors_;
    GltfDraco<> draco_;
    GltfDeformer<> deformer_;
    GltfMeshes<> meshes_;
    GltfColliders<> colliders_;
    GltfNodes<> tree_;
    Array<Json> skins_;
    Array<Array<DoubleTransform>> joints_;
};

}  // namespace kiln::detail
