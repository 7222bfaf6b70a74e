#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/formats/gltf/accessors.hpp>
#include <kiln/formats/gltf/draco.hpp>

#include <array>
#include <cstddef>
#include <string_view>

namespace kiln::detail {

namespace gltf_mode {
inline constexpr std::size_t triangle_list = 4;
inline constexpr std::size_t triangle_strip = 5;
inline constexpr std::size_t triangle_fan = 6;
}  // namespace gltf_mode

/// Where the corners of a triangle stand among the indices, in the specification's order.
constexpr std::array<std::size_t, 3> corner_places(std::size_t mode, std::size_t triangle) noexcept {
    if (mode == gltf_mode::triangle_strip) return {triangle, triangle + 1 + triangle % 2, triangle + 2 - triangle % 2};
    if (mode == gltf_mode::triangle_fan) return {triangle + 1, triangle + 2, 0};
    return {3 * triangle, 3 * triangle + 1, 3 * triangle + 2};
}

/// What the JSON says of a primitive that has triangles.
struct GltfPart {
    Json source, positions, indices;
    std::size_t mode = gltf_mode::triangle_list;
    std::size_t triangles = 0;
    Chars material{};
};

/// The data of a primitive while it is drawn, whether plain or compressed by Draco.
template <Lazy = {}>
class GltfPrimitive {
public:
    /// A set of joints for each vertex, and their weights.
    using SkinSet = Pair<const GltfAccessor*, const GltfAccessor*>;

    constexpr GltfPrimitive(GltfAccessors<>& accessors, const GltfPart& part) noexcept
        : source(part.source), mode(part.mode), triangles(part.triangles), accessors_(accessors), part_(part) {}

    constexpr void open(GltfDraco<>& draco, Mesh& noticed) {
        const Json extension = source["extensions"][draco_extension];
        // Plain data that stands beside Draco is preferred, so that every route gives the same level.
        if (extension.present() && !accessors_.source(part_.positions)["bufferView"].present()) {
            decoded_ = draco.decode(extension, triangles, accessors_.count(part_.positions));
            if (decoded_ != nullptr) open_decoded(extension, noticed);
            return;
        }
        positions = &accessors_.open(part_.positions, 3);
        if (part_.indices.present()) indices = &accessors_.open(part_.indices, 1);
    }

    constexpr Array<SkinSet> open_skin() {
        Array<SkinSet> sets;
        for (std::size_t set = 0; set < limits::nesting; ++set) {
            const GltfAccessor* const joints = skin_attribute("JOINTS", set);
            const GltfAccessor* const weights = skin_attribute("WEIGHTS", set);
            if (joints == nullptr || weights == nullptr) break;
            sets.push_back({joints, weights});
        }
        return sets;
    }

    Json source;
    std::size_t mode;
    std::size_t triangles;
    /// Not null, unless there was a fault.
    const GltfAccessor* positions = nullptr;
    /// Null if the vertices stand in order.
    const GltfAccessor* indices = nullptr;

private:
    constexpr void open_decoded(const Json& extension, Mesh& noticed) {
        const std::size_t found = decoded_->indices.size() / 12;
        // Encoders drop triangles without area, and not all of them mend the accessor.
        if (found != triangles && mode == gltf_mode::triangle_list) {
            const Name about = Name("count gives ") << triangles << " triangles, and Draco " << found;
            noticed.add_notice(Error(ErrorCode::bad_gltf, extension.line, about.view()));
        }
        mode = gltf_mode::triangle_list;
        triangles = lesser(triangles, found);
        ids_ = extension["attributes"];
        // There is room for all, so that none moves.
        unpacked_.reserve(2 + lesser<std::size_t>(ids_.present() ? ids_.token->extent : 0, 2 * limits::nesting));
        indices = &unpacked_.push_back(GltfAccessor{extension, 1, 3 * found, {}, {decoded_->indices.data(), 4}});
        positions = &unpacked_.push_back(accessors_.open(part_.positions, 3, *decoded_, ids_["POSITION"]));
    }

    constexpr const GltfAccessor* skin_attribute(std::string_view kind, std::size_t set) {
        const InlineText<16> name = InlineText<16>(kind) << "_" << set;
        Json reference = source["attributes"][name.view()];
        Json id = ids_[name.view()];
        // Their keys pointed into the name.
        reference.key = id.key = kind;
        if (!reference.present()) return nullptr;
        if (!id.present()) return &accessors_.open(reference, 4);
        return &unpacked_.push_back(accessors_.open(reference, 4, *decoded_, id));
    }

    GltfAccessors<>& accessors_;
    const GltfPart& part_;
    const DracoMesh* decoded_ = nullptr;
    /// The ids of the attributes in `decoded_`.
    Json ids_{};
    Array<GltfAccessor> unpacked_;
};

}  // namespace kiln::detail
