#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/gltf/container.hpp>
#include <kiln/formats/gltf/decoders.hpp>
#include <kiln/formats/gltf/properties.hpp>
#include <kiln/formats/gltf/uri.hpp>
#include <kiln/formats/import_options.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string_view>
#include <utility>

namespace kiln::detail {

/// Gives a part of a side file when it is needed, or less if the file ends. The bytes last as long as `owner`.
struct SideFileSource {
    void* owner = nullptr;
    std::expected<std::string_view, Error> (*read)(void* owner, std::string_view name, std::uint64_t start,
                                                   std::uint64_t size) = nullptr;
};

/// What a program adds to the reader, which alone neither opens files nor decompresses.
struct GltfHooks {
    SideFileSource side_files{};
    GltfDecoders decoders{};
};

/// Finds the bytes of a glTF file's buffer views, each once, and only those that are asked for.
template <Lazy L = {}>
class GltfBuffers {
public:
    struct View {
        Json source;
        std::string_view bytes;
    };

    constexpr GltfBuffers(GltfProperties<>& properties, const GltfContainer& file, ArrayView<const SideFile> side_files,
                          const GltfHooks& hooks, Mesh& noticed)
        : properties_(properties),
          binary_(file.binary),
          side_files_(side_files),
          hooks_(hooks),
          noticed_(noticed),
          views_(properties.list(file.root()["bufferViews"])),
          buffers_(properties.list(file.root()["buffers"])),
          embedded_(buffers_.size(), Chars{}),
          found_(views_.size(), std::string_view{}) {}

    [[nodiscard]] constexpr std::size_t view_count() const noexcept { return views_.size(); }

    /// Fails with a decoder's error about the view at `index`.
    constexpr void refuse_stream(const Json& where, std::size_t index, const Error& cause) noexcept {
        properties_.refuse(cause.code(), where, (Name("bufferView ") << index << ": " << cause.detail()).view());
    }

    constexpr View view(const Json& reference) {
        const Optional<std::size_t> index = properties_.index(reference, views_.size());
        if (!index) return {};
        if (found_[*index].empty()) found_[*index] = contents_of(*index);
        return {views_[*index], found_[*index]};
    }

private:
    /// Plain data that stands beside compressed data is preferred, so that every route gives the same level.
    constexpr std::string_view contents_of(std::size_t index) {
        const Json& view = views_[index];
        Json compressed;
        for (const std::string_view name : meshopt_extensions) {
            if (view["extensions"][name].present()) compressed = view["extensions"][name];
        }
        if (!compressed.present()) return bytes_of(view);
        const Optional<std::size_t> buffer = properties_.index(view["buffer"], buffers_.size());
        if (!buffer) return {};
        if (buffers_[*buffer]["uri"].present() || (*buffer == 0 && !binary_.empty())) {
            const std::string_view plain = bytes_of(view);
            // A fallback file is often left behind when a level is published.
            const bool is_absent = properties_.error && properties_.error->code() == ErrorCode::missing_side_file;
            if (!is_absent || hooks_.decoders.meshopt == nullptr) return plain;
            properties_.error.reset();
        }
        return decode(compressed, index);
    }

    constexpr std::string_view decode(const Json& compressed, std::size_t index) {
        if (hooks_.decoders.meshopt == nullptr)
            properties_.refuse(ErrorCode::unsupported_extension, compressed, how_to_read_meshopt);
        const MeshoptStream stream{bytes_of(compressed), compressed["mode"].text(), compressed["filter"].text(),
                                   properties_.count(compressed["count"]), properties_.count(compressed["byteStride"])};
        const std::uint64_t size = std::uint64_t{stream.count} * stream.stride;
        if (size != properties_.count(views_[index]["byteLength"]))
            refuse_stream(compressed, index, Error(ErrorCode::bad_gltf, 0, "byteLength is not count times byteStride"));
        decoded_bytes_ += size;
        if (decoded_bytes_ > limits::file_bytes)
            properties_.refuse(ErrorCode::file_too_large, compressed, "once it is decompressed");
        if (properties_.error) return {};
        auto bytes = hooks_.decoders.meshopt(stream);
        if (!bytes) {
            refuse_stream(compressed, index, bytes.error());
            return {};
        }
        decoded_.push_back(std::move(*bytes));
        return view_of(decoded_.back());
    }

    /// The part of a buffer that `view` names.
    constexpr std::string_view bytes_of(const Json& view) {
        const Optional<std::size_t> index = properties_.index(view["buffer"], buffers_.size());
        const std::size_t start = properties_.count(view["byteOffset"], 0);
        const std::size_t size = properties_.count(view["byteLength"]);
        if (properties_.error) return {};
        const Json uri = buffers_[*index]["uri"];
        std::string_view rest;
        if (!uri.present()) {
            if (*index != 0 || binary_.empty()) properties_.refuse(ErrorCode::bad_gltf, uri);
            rest = from(binary_, start);
        } else if (embedded_[*index].empty()) {
            rest = open(uri, embedded_[*index], start, size);
        } else {
            rest = from(view_of(embedded_[*index]), start);
        }
        if (rest.size() < size) properties_.refuse(ErrorCode::truncated, view, "a bufferView ends past its buffer");
        return rest.substr(0, size);
    }

    static constexpr std::string_view from(std::string_view bytes, std::size_t start) noexcept {
        return bytes.substr(lesser(start, bytes.size()));
    }

    constexpr std::string_view open(const Json& uri, Chars& embedded, std::size_t start, std::size_t size) {
        if (uri.text().starts_with("data:")) {
            embedded = data_uri_bytes<L>(uri.text()).value_or(Chars{});
            if (embedded.empty()) properties_.refuse(ErrorCode::bad_gltf, uri);
            return from(view_of(embedded), start);
        }
        const Chars path = side_file_name(uri.text());
        const std::string_view name = view_of(path);
        if (leaves_folder(name)) noticed_.add_notice(Error(ErrorCode::side_file_outside, uri.line, name));
        if (const SideFileSource& source = hooks_.side_files; source.read != nullptr) {
            const auto bytes = source.read(source.owner, name, start, size);
            if (!bytes) properties_.refuse(bytes.error().code(), uri, bytes.error().detail());
            return bytes.value_or(std::string_view{});
        }
        for (const SideFile& file : side_files_) {
            if (with_slashes(chars_of(file.name)) == path) return from(file.bytes, start);
        }
        properties_.refuse(ErrorCode::missing_side_file, uri, name);
        return {};
    }

    GltfProperties<>& properties_;
    std::string_view binary_;
    ArrayView<const SideFile> side_files_;
    GltfHooks hooks_;
    Mesh& noticed_;
    Array<Json> views_, buffers_;
    Array<Chars> embedded_, decoded_;
    Array<std::string_view> found_;
    std::uint64_t decoded_bytes_ = 0;
};

}  // namespace kiln::detail
