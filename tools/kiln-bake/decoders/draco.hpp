#pragma once

#include <kiln/formats/gltf/decoders.hpp>

#include <draco/compression/mesh/mesh_edgebreaker_decoder.h>
#include <draco/compression/mesh/mesh_sequential_decoder.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <expected>
#include <span>
#include <string_view>

namespace kiln::baker {

static_assert(std::endian::native == std::endian::little, "Draco reads only on little-endian machines");

inline std::unexpected<Error> damaged_draco(std::string_view cause) {
    return detail::fail(ErrorCode::damaged_compression, 0, (Name("Draco: ") << cause).view());
}

/// The library sets memory aside for whatever counts a stream starts with, so they are checked first.
inline std::expected<draco::DracoHeader, Error> checked_draco_header(const detail::DracoStream& stream) {
    draco::DecoderBuffer buffer;
    buffer.Init(stream.bytes.data(), stream.bytes.size());
    draco::DracoHeader header{};
    if (!draco::PointCloudDecoder::DecodeHeader(&buffer, &header).ok()) return damaged_draco("it has no header");
    if (header.version_major != 2 || header.version_minor != 2)
        return detail::fail(ErrorCode::unsupported_version, 0, "glTF's Draco data must be of version 2.2");
    if (header.encoder_method > draco::MESH_EDGEBREAKER_ENCODING) return damaged_draco("it has an unknown method");
    if (header.encoder_type != draco::TRIANGULAR_MESH) return damaged_draco("it has no triangles");
    draco::GeometryMetadata unused;
    if ((header.flags & METADATA_FLAG_MASK) != 0 && !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &unused))
        return damaged_draco("its metadata cannot be read");
    std::uint8_t traversal = 0;
    std::uint32_t triangles = 0;
    std::uint32_t vertices = 0;
    const auto read = [&](std::uint32_t& count) { return draco::DecodeVarint(&count, &buffer); };
    const bool has_counts = header.encoder_method == draco::MESH_EDGEBREAKER_ENCODING
                                ? buffer.Decode(&traversal) && read(vertices) && read(triangles)
                                : read(triangles) && read(vertices);
    if (!has_counts) return damaged_draco("it is cut short");
    if (triangles > stream.most_triangles) return damaged_draco("more triangles than the accessor has");
    if (vertices > stream.most_vertices) return damaged_draco("more vertices than the accessor has");
    return header;
}

/// Stops before predicted texture coordinates, if nothing after them is needed. The library believes a count in them,
/// and one damaged byte there costs it hundreds of megabytes and many seconds.
class SparingDracoDecoder : public draco::MeshEdgebreakerDecoder {
public:
    explicit SparingDracoDecoder(std::span<const std::size_t> needed) : needed_(needed) {}

protected:
    bool DecodeAllAttributes() override {
        for (int i = 0; i < num_attributes_decoders(); ++i) {
            std::int8_t prediction = 0;
            if (!buffer()->Peek(&prediction)) return false;
            const bool is_of_textures = prediction == draco::MESH_PREDICTION_TEX_COORDS_PORTABLE ||
                                        prediction == draco::MESH_PREDICTION_TEX_COORDS_DEPRECATED;
            if (is_of_textures && std::ranges::all_of(needed_, [&](std::size_t id) { return is_decoded(id); })) break;
            // The base class owns them, and shows them only as const.
            if (!const_cast<draco::AttributesDecoderInterface*>(attributes_decoder(i))->DecodeAttributes(buffer()))
                return false;
        }
        return true;
    }

private:
    [[nodiscard]] bool is_decoded(std::size_t id) const {
        const draco::PointAttribute* const found =
            point_cloud()->GetAttributeByUniqueId(static_cast<std::uint32_t>(id));
        return found != nullptr && found->size() != 0;
    }

    std::span<const std::size_t> needed_;
};

/// An attribute of a type that glTF lacks has no width, so that nothing finds it.
inline detail::DracoAttribute unpacked(const draco::PointAttribute& source, std::uint32_t vertex_count) {
    const draco::DataType type = source.data_type();
    const bool is_signed = type == draco::DT_INT8 || type == draco::DT_INT16 || type == draco::DT_INT32;
    const bool is_unsigned = type == draco::DT_UINT8 || type == draco::DT_UINT16 || type == draco::DT_UINT32;
    if (!is_signed && !is_unsigned && type != draco::DT_FLOAT32) return {};
    detail::DracoAttribute attribute{
        source.unique_id(),
        static_cast<std::size_t>(source.num_components()),
        {static_cast<unsigned>(draco::DataTypeLength(type)), is_signed, type == draco::DT_FLOAT32}};
    const std::size_t size = attribute.width * attribute.component.size;
    if (source.buffer() == nullptr || (!source.is_mapping_identity() && source.indices_map_size() < vertex_count))
        return {};
    attribute.bytes.resize(size * vertex_count);
    for (std::uint32_t i = 0; i < vertex_count; ++i) {
        const draco::AttributeValueIndex value = source.mapped_index(draco::PointIndex(i));
        if (value.value() >= source.size()) return {};
        std::memcpy(attribute.bytes.data() + i * size, source.GetAddress(value), size);
    }
    return attribute;
}

inline std::expected<detail::DracoMesh, Error> decode_draco(const detail::DracoStream& stream) {
    const auto header = checked_draco_header(stream);
    if (!header) return std::unexpected(header.error());
    draco::DecoderBuffer buffer;
    buffer.Init(stream.bytes.data(), stream.bytes.size());
    const draco::DecoderOptions options;
    draco::Mesh source;
    const draco::Status status = header->encoder_method == draco::MESH_EDGEBREAKER_ENCODING
                                     ? SparingDracoDecoder(stream.needed).Decode(options, &buffer, &source)
                                     : draco::MeshSequentialDecoder().Decode(options, &buffer, &source);
    if (!status.ok()) return damaged_draco(status.error_msg());

    detail::DracoMesh mesh{source.num_points()};
    mesh.indices.resize(std::size_t{12} * source.num_faces());
    for (std::uint32_t i = 0; i < source.num_faces(); ++i) {
        const auto [a, b, c] = source.face(draco::FaceIndex(i));
        const std::uint32_t corners[] = {a.value(), b.value(), c.value()};
        std::memcpy(mesh.indices.data() + i * sizeof corners, corners, sizeof corners);
    }
    for (int i = 0; i < source.num_attributes(); ++i)
        mesh.attributes.push_back(unpacked(*source.attribute(i), source.num_points()));
    return mesh;
}

}  // namespace kiln::baker
