#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/gltf/buffers.hpp>
#include <kiln/formats/pattern.hpp>

#include <cstddef>
#include <utility>

namespace kiln::detail {

/// Decodes a glTF file's Draco primitives, each once, and only those that are asked for.
template <Lazy = {}>
class GltfDraco {
public:
    constexpr GltfDraco(GltfProperties<>& properties, GltfBuffers<>& buffers, const GltfDecoders& decoders) noexcept
        : properties_(properties), buffers_(buffers), decoders_(decoders) {}

    /// The counts are those of the primitive's accessors. Null after a fault.
    constexpr const DracoMesh* decode(const Json& extension, std::size_t triangles, std::size_t vertices) {
        if (decoders_.draco == nullptr)
            properties_.refuse(ErrorCode::unsupported_extension, extension, how_to_read_draco);
        const Optional<std::size_t> view = properties_.index(extension["bufferView"], buffers_.view_count());
        if (!view) return nullptr;
        if (decoded_.empty()) decoded_.resize(buffers_.view_count());
        DracoMesh& mesh = decoded_[*view];
        if (!mesh.attributes.empty()) return &mesh;
        const std::string_view bytes = buffers_.view(extension["bufferView"]).bytes;
        Array<std::size_t> needed = ids_of_geometry(extension["attributes"]);
        if (properties_.error) return nullptr;
        // An encoder may split vertices, and may keep some that no triangle uses.
        const std::size_t unused = lesser(vertices, spare_vertices_);
        auto result = decoders_.draco({bytes, triangles, 3 * triangles + unused, std::move(needed)});
        if (!result) {
            buffers_.refuse_stream(extension, *view, result.error());
            return nullptr;
        }
        mesh = std::move(*result);
        spare_vertices_ -= mesh.vertex_count - lesser(mesh.vertex_count, 3 * triangles);
        return &mesh;
    }

private:
    constexpr Array<std::size_t> ids_of_geometry(const Json& attributes) {
        Array<std::size_t> ids;
        for (const Json& id : attributes.members()) {
            if (matches("POSITION|JOINTS_*|WEIGHTS_*", id.key)) ids.push_back(properties_.count(id));
        }
        return ids;
    }

    GltfProperties<>& properties_;
    GltfBuffers<>& buffers_;
    GltfDecoders decoders_;
    Array<DracoMesh> decoded_;
    /// The triangles are within their limit. This bounds the file's other vertices.
    std::size_t spare_vertices_ = limits::triangles;
};

}  // namespace kiln::detail
