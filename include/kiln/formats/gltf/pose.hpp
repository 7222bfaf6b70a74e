#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/gltf/primitive.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// How a node shapes and places its mesh.
struct GltfPose {
    DoubleTransform to_world{};
    /// Those of the morph targets, if the node has its own.
    Json weights{};
    /// If there are any, they place the vertices in place of `to_world`.
    ArrayView<const DoubleTransform> joints{};
};

/// Applies morph targets and skins, as the scene stands before any animation.
template <Lazy = {}>
class GltfDeformer {
public:
    /// An accessor that moves vertices: a morph target with its weight, or a set of joints with theirs.
    struct Influence {
        const GltfAccessor* values;
        double weight;
        const GltfAccessor* joints;
    };

    constexpr GltfDeformer(GltfProperties<>& properties, GltfAccessors<>& accessors) noexcept
        : properties_(properties), accessors_(accessors) {}

    /// Counts the work of morphing and skinning, which the number of triangles does not bound.
    constexpr void spend(std::uint64_t work, const Json& where) noexcept {
        spent_ += work;
        if (spent_ > 4 * limits::triangles)
            properties_.refuse(ErrorCode::too_many_triangles, where, "morphed or skinned");
    }

    /// Morph targets come first, as they are applied.
    constexpr Array<Influence> influences(GltfPrimitive<>& primitive, const Json& weights, const GltfPose& pose) {
        Array<Influence> all;
        if (weights.present()) {
            const Array<Json> targets = primitive.source["targets"].items();
            const Array<Json> shares = weights.items();
            spend(targets.size() + shares.size(), weights);
            for (std::size_t i = 0; i < lesser(targets.size(), shares.size()); ++i) {
                const double share = properties_.number(shares[i], 0);
                if (share != 0 && targets[i]["POSITION"].present())
                    all.push_back({&accessors_.open(targets[i]["POSITION"], 3), share, nullptr});
            }
        }
        if (!pose.joints.empty()) {
            for (const auto& [joints, shares] : primitive.open_skin()) all.push_back({shares, 0, joints});
        }
        spend(std::uint64_t{all.size()} * primitive.triangles, primitive.source);
        return all;
    }

    constexpr Double3 placed(Double3 point, std::size_t vertex, ArrayView<const Influence> shape,
                             const GltfPose& pose) {
        Double3 skinned{};
        double total = 0;
        for (const auto& [values, weight, joints] : shape) {
            if (vertex >= values->count || (joints != nullptr && vertex >= joints->count)) {
                properties_.refuse(ErrorCode::bad_gltf, values->source, "a morph target or skin has too few elements");
                return {};
            }
            if (joints == nullptr) point = point + accessors_.point(*values, vertex) * weight;
            for (std::size_t k = 0; joints != nullptr && k < 4; ++k) {
                const double share = accessors_.value(*values, vertex, k);
                const double joint = accessors_.value(*joints, vertex, k);
                if (share <= 0) continue;
                if (!(joint >= 0 && joint < static_cast<double>(pose.joints.size()))) {
                    properties_.refuse(ErrorCode::index_out_of_range, joints->source, "a joint");
                    return {};
                }
                skinned = skinned + pose.joints[static_cast<std::size_t>(joint)].point(point) * share;
                total += share;
            }
        }
        return total > 0 ? skinned / total : pose.to_world.point(point);
    }

private:
    GltfProperties<>& properties_;
    GltfAccessors<>& accessors_;
    std::uint64_t spent_ = 0;
};

}  // namespace kiln::detail
