#pragma once

#include <kiln/formats/gltf/container.hpp>
#include <kiln/formats/gltf/properties.hpp>
#include <kiln/formats/import_options.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// Decodes a glTF file's accessors, each once, and only those that are asked for.
class GltfAccessors {
public:
    constexpr GltfAccessors(GltfProperties& properties, const GltfContainer& file, std::span<const SideFile> side_files)
        : properties_(properties),
          binary_(file.binary),
          side_files_(side_files),
          accessors_(properties.list(file.root()["accessors"])),
          views_(properties.list(file.root()["bufferViews"])),
          buffers_(properties.list(file.root()["buffers"])),
          embedded_(buffers_.size(), Chars{}),
          decoded_(accessors_.size(), Decoded{}) {}

    /// The number of elements, without decoding them.
    constexpr std::size_t count(const Json& reference) noexcept {
        return properties_.count(properties_.item(reference, accessors_)["count"]);
    }

    /// The components of every element in turn. Doubles hold floats and 32-bit indices alike. Nothing after a fault.
    constexpr std::span<const double> read(const Json& reference, std::size_t width) {
        const std::optional<std::size_t> index = properties_.index(reference, accessors_.size());
        if (!index) return {};
        if (decoded_[*index].width != width) decoded_[*index] = {width, decode(accessors_[*index], width)};
        return properties_.error ? std::span<const double>{} : decoded_[*index].values;
    }

private:
    struct Decoded {
        std::size_t width = 0;
        std::vector<double> values;
    };

    struct Component {
        unsigned size = 4;
        bool is_signed = false;
        bool is_float = false;
        bool normalized = false;

        constexpr double operator()(const char* bytes) const noexcept {
            if (is_float) return read_float(bytes);
            const auto range = static_cast<double>(std::uint64_t{1} << (8 * size));
            double value = read_unsigned(bytes, size);
            if (is_signed && value >= range / 2) value -= range;
            return normalized ? greater(value / ((is_signed ? range / 2 : range) - 1), -1.0) : value;
        }
    };

    constexpr Component component_of(const Json& owner) noexcept {
        const std::size_t type = properties_.count(owner["componentType"]);
        const bool normalized = owner["normalized"].present() && owner["normalized"].token->text == "true";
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

    constexpr std::string_view buffer(const Json& reference) {
        const std::optional<std::size_t> index = properties_.index(reference, buffers_.size());
        if (!index) return {};
        if (!embedded_[*index].empty()) return view_of(embedded_[*index]);
        const Json uri = buffers_[*index]["uri"];
        if (!uri.present()) {
            if (*index != 0 || binary_.empty()) properties_.refuse(ErrorCode::bad_gltf, uri);
            return binary_;
        }
        const Chars text = uri.text();
        if (view_of(text).starts_with("data:")) {
            embedded_[*index] = data_uri_bytes(view_of(text)).value_or(Chars{});
            if (embedded_[*index].empty()) properties_.refuse(ErrorCode::bad_gltf, uri);
            return view_of(embedded_[*index]);
        }
        const Chars name = percent_decoded(view_of(text));
        for (const SideFile& file : side_files_) {
            if (file.name == view_of(name)) return file.bytes;
        }
        properties_.refuse(ErrorCode::missing_side_file, uri, view_of(name));
        return {};
    }

    /// Reads `count` elements through the `bufferView` and `byteOffset` of `owner`.
    constexpr std::vector<double> elements(const Json& owner, std::size_t count, std::size_t width,
                                           const Component& component) {
        const Json view = properties_.item(owner["bufferView"], views_);
        const std::string_view bytes = buffer(view["buffer"]);
        const std::uint64_t view_start = properties_.count(view["byteOffset"], 0);
        const std::uint64_t view_size = properties_.count(view["byteLength"]);
        const std::uint64_t start = properties_.count(owner["byteOffset"], 0);
        const std::uint64_t size = width * component.size;
        std::uint64_t stride = properties_.count(view["byteStride"], 0);
        if (stride == 0) stride = size;
        if (stride < size) properties_.refuse(ErrorCode::bad_gltf, view["byteStride"]);
        if (view_start + view_size > bytes.size())
            properties_.refuse(ErrorCode::truncated, view, "a bufferView ends past its buffer");
        if (count > 0 && start + (count - 1) * stride + size > view_size)
            properties_.refuse(ErrorCode::truncated, owner, "an accessor ends past its view");
        std::vector<double> values;
        if (properties_.error) return values;
        values.reserve(count * width);
        for (std::size_t i = 0; i < count; ++i) {
            const char* const element = bytes.data() + view_start + start + i * stride;
            for (std::size_t k = 0; k < width; ++k) values.push_back(component(element + k * component.size));
        }
        return values;
    }

    constexpr std::vector<double> decode(const Json& accessor, std::size_t width) {
        constexpr std::string_view types[] = {"", "SCALAR", "VEC2", "VEC3", "VEC4"};
        if (view_of(accessor["type"].text()) != types[width]) properties_.refuse(ErrorCode::bad_gltf, accessor["type"]);
        const Component component = component_of(accessor);
        if (width == 1 && (component.is_float || component.normalized))
            properties_.refuse(ErrorCode::bad_gltf, accessor["componentType"]);
        const std::size_t total = properties_.count(accessor["count"]);
        decoded_values_ += std::uint64_t{total} * width;
        if (decoded_values_ > 12 * limits::triangles)
            properties_.refuse(ErrorCode::too_many_triangles, accessor["count"]);
        if (properties_.error) return {};
        // Not a conditional expression: GCC 12 frees its vector too early in constant evaluation.
        std::vector<double> values;
        if (accessor["bufferView"].present()) {
            values = elements(accessor, total, width, component);
        } else {
            values.assign(total * width, 0.0);
        }
        if (accessor["sparse"].present()) apply_sparse(accessor["sparse"], values, width, component);
        for (const double value : values) {
            if (magnitude(value) <= limits::coordinate) continue;
            properties_.refuse(magnitude(value) < unbounded ? ErrorCode::coordinate_too_large : ErrorCode::not_finite,
                               accessor);
            break;
        }
        return values;
    }

    constexpr void apply_sparse(const Json& sparse, std::vector<double>& values, std::size_t width,
                                const Component& component) {
        const std::size_t changed = properties_.count(sparse["count"]);
        if (changed > values.size() / width) properties_.refuse(ErrorCode::bad_gltf, sparse["count"]);
        const std::vector<double> places = elements(sparse["indices"], changed, 1, component_of(sparse["indices"]));
        const std::vector<double> changes = elements(sparse["values"], changed, width, component);
        const std::size_t total = values.size() / width;
        for (std::size_t i = 0; i < changed && !properties_.error; ++i) {
            if (!(places[i] >= 0 && places[i] < static_cast<double>(total)))
                return properties_.refuse(ErrorCode::index_out_of_range, sparse);
            for (std::size_t k = 0; k < width; ++k)
                values[static_cast<std::size_t>(places[i]) * width + k] = changes[i * width + k];
        }
    }

    GltfProperties& properties_;
    std::string_view binary_;
    std::span<const SideFile> side_files_;
    std::vector<Json> accessors_, views_, buffers_;
    std::vector<Chars> embedded_;
    std::vector<Decoded> decoded_;
    std::uint64_t decoded_values_ = 0;
};

}  // namespace kiln::detail
