#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/gltf/buffers.hpp>
#include <kiln/formats/index_table.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Elements where they lie in a buffer. With no bytes, all are zero.
struct GltfElements {
    const char* bytes = nullptr;
    std::size_t stride = 0;
};

/// An accessor whose bounds have been checked. Nothing is decoded until it is asked for.
struct GltfAccessor {
    Json source{};
    std::size_t width = 0;
    std::size_t count = 0;
    GltfComponent component{};
    GltfElements elements{};
    /// For a sparse accessor: the changed elements, and where each element is among them.
    GltfElements changes{};
    IndexTable change_of{};
};

/// Opens a glTF file's accessors, each once, and only those that are asked for.
template <Lazy = {}>
class GltfAccessors {
public:
    constexpr GltfAccessors(GltfProperties<>& properties, GltfBuffers<>& buffers, const Json& root)
        : properties_(properties),
          buffers_(buffers),
          sources_(properties.list(root["accessors"])),
          opened_(sources_.size() + 1, GltfAccessor{}) {}

    constexpr Json source(const Json& reference) noexcept { return properties_.item(reference, sources_); }

    /// The number of elements, without opening it.
    constexpr std::size_t count(const Json& reference) noexcept {
        return properties_.count(source(reference)["count"]);
    }

    /// It has no elements after a fault.
    constexpr const GltfAccessor& open(const Json& reference, std::size_t width) {
        const Optional<std::size_t> index = properties_.index(reference, sources_.size());
        if (index && opened_[*index].width != width) read(sources_[*index], width, opened_[*index]);
        return properties_.error ? opened_.back() : opened_[*index];
    }

    /// The accessor `reference`, filled from the attribute that has this `id` in a decoded primitive.
    constexpr GltfAccessor open(const Json& reference, std::size_t width, const DracoMesh& decoded, const Json& id) {
        const GltfAccessor& declared = open(reference, width);
        const std::size_t wanted = properties_.count(id);
        for (const DracoAttribute& attribute : decoded.attributes) {
            if (attribute.id != wanted || attribute.width != width) continue;
            GltfComponent component = attribute.component;
            component.normalized = declared.component.normalized;
            return {declared.source,
                    width,
                    decoded.vertex_count,
                    component,
                    {attribute.bytes.data(), width * component.size}};
        }
        properties_.refuse(ErrorCode::bad_gltf, id, (Name("the Draco data lacks ") << id.key).view());
        return {};
    }

    /// A component of an element that is there. Doubles hold floats and 32-bit indices alike.
    constexpr double value(const GltfAccessor& accessor, std::size_t element, std::size_t component = 0) noexcept {
        const std::uint32_t change =
            accessor.changes.bytes != nullptr ? accessor.change_of.find(element) : IndexTable::absent;
        const GltfElements& all = change != IndexTable::absent ? accessor.changes : accessor.elements;
        if (all.bytes == nullptr) return 0;
        const std::size_t place = change != IndexTable::absent ? change : element;
        const double number = accessor.component(all.bytes + place * all.stride + component * accessor.component.size);
        if (magnitude(number) <= limits::coordinate) return number;
        properties_.refuse(magnitude(number) < unbounded ? ErrorCode::coordinate_too_large : ErrorCode::not_finite,
                           accessor.source);
        return 0;
    }

    constexpr Double3 point(const GltfAccessor& accessor, std::size_t element) noexcept {
        return {value(accessor, element, 0), value(accessor, element, 1), value(accessor, element, 2)};
    }

private:
    constexpr GltfComponent component_of(const Json& owner) noexcept {
        const std::size_t type = properties_.count(owner["componentType"]);
        const bool normalized = owner["normalized"].is_true();
        // glTF uses OpenGL's codes.
        constexpr std::size_t int8 = 5120;
        constexpr std::size_t uint8 = 5121;
        constexpr std::size_t int16 = 5122;
        constexpr std::size_t uint16 = 5123;
        constexpr std::size_t uint32 = 5125;
        constexpr std::size_t float32 = 5126;
        if (type == int8 || type == uint8) return {1, type == int8, false, normalized};
        if (type == int16 || type == uint16) return {2, type == int16, false, normalized};
        if (type != uint32 && type != float32) properties_.refuse(ErrorCode::bad_gltf, owner["componentType"]);
        return {4, false, type == float32, false};
    }

    /// Finds `count` elements of `size` bytes through the `bufferView` and `byteOffset` of `owner`.
    constexpr GltfElements elements(const Json& owner, std::size_t count, std::size_t size) {
        const auto [view, bytes] = buffers_.view(owner["bufferView"]);
        const std::size_t start = properties_.count(owner["byteOffset"], 0);
        std::size_t stride = properties_.count(view["byteStride"], 0);
        if (stride == 0) stride = size;
        if (stride < size) properties_.refuse(ErrorCode::bad_gltf, view["byteStride"]);
        if (count > 0 && std::uint64_t{count - 1} * stride + start + size > bytes.size())
            properties_.refuse(ErrorCode::truncated, owner, "an accessor ends past its view");
        if (properties_.error || count == 0) return {};
        return {bytes.data() + start, stride};
    }

    constexpr void read(const Json& source, std::size_t width, GltfAccessor& accessor) {
        // By the number of components, of which a matrix has 16.
        constexpr std::string_view types[] = {"MAT4", "SCALAR", "VEC2", "VEC3", "VEC4"};
        if (source["type"].text() != types[width % 16]) return properties_.refuse(ErrorCode::bad_gltf, source["type"]);
        accessor.source = source;
        accessor.width = width;
        accessor.count = properties_.count(source["count"]);
        accessor.component = component_of(source);
        if (width == 1 && (accessor.component.is_float || accessor.component.normalized))
            properties_.refuse(ErrorCode::bad_gltf, source["componentType"]);
        if (source["bufferView"].present())
            accessor.elements = elements(source, accessor.count, width * accessor.component.size);
        if (source["sparse"].present()) read_sparse(source["sparse"], accessor);
    }

    constexpr void read_sparse(const Json& sparse, GltfAccessor& accessor) {
        const std::size_t changed = properties_.count(sparse["count"]);
        if (changed > accessor.count) properties_.refuse(ErrorCode::bad_gltf, sparse["count"]);
        sparse_elements_ += changed;
        if (sparse_elements_ > 3 * limits::triangles)
            properties_.refuse(ErrorCode::too_many_triangles, sparse["count"]);
        const GltfComponent index = component_of(sparse["indices"]);
        const GltfElements places = elements(sparse["indices"], changed, index.size);
        accessor.changes = elements(sparse["values"], changed, accessor.width * accessor.component.size);
        if (properties_.error) return;
        accessor.change_of = IndexTable(changed, accessor.count);
        for (std::size_t i = 0; i < changed; ++i) {
            const double place = index(places.bytes + i * places.stride);
            if (!(place >= 0 && place < static_cast<double>(accessor.count)))
                return properties_.refuse(ErrorCode::index_out_of_range, sparse);
            accessor.change_of[static_cast<std::size_t>(place)] = static_cast<std::uint32_t>(i);
        }
    }

    GltfProperties<>& properties_;
    GltfBuffers<>& buffers_;
    Array<Json> sources_;
    /// The last one stays empty.
    Array<GltfAccessor> opened_;
    std::uint64_t sparse_elements_ = 0;
};

}  // namespace kiln::detail
