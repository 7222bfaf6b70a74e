#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/error.hpp>
#include <kiln/formats/chars.hpp>
#include <kiln/formats/gltf/component.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string_view>

// What the glTF reader asks of a program that links Draco or meshoptimizer.

namespace kiln::detail {

inline constexpr std::string_view draco_extension = "KHR_draco_mesh_compression";
inline constexpr std::string_view meshopt_extensions[] = {"EXT_meshopt_compression", "KHR_meshopt_compression"};

inline constexpr std::string_view how_to_read_draco = "Draco: install libdraco-dev, and use kiln-bake or BAKE TOOL";
inline constexpr std::string_view how_to_read_meshopt =
    "meshopt: install libmeshoptimizer-dev, and use kiln-bake or BAKE TOOL";

/// A compressed buffer view, as the file describes it. Only its decoded size has been checked.
struct MeshoptStream {
    std::string_view bytes, mode, filter;
    std::size_t count = 0;
    std::size_t stride = 0;
};

/// A compressed primitive. The decoder refuses one that claims more than this before it sets memory aside.
struct DracoStream {
    std::string_view bytes;
    std::size_t most_triangles = 0;
    std::size_t most_vertices = 0;
    /// The ids of the attributes that will be read. Others may be left out.
    Array<std::size_t> needed{};
};

/// Values without gaps, little-endian, for each vertex of a DracoMesh.
struct DracoAttribute {
    std::size_t id = 0;
    std::size_t width = 0;
    GltfComponent component{};
    Chars bytes{};
};

struct DracoMesh {
    std::size_t vertex_count = 0;
    /// Three of 32 bits for each triangle.
    Chars indices{};
    Array<DracoAttribute> attributes{};
};

/// Each is null where its library is absent.
struct GltfDecoders {
    std::expected<DracoMesh, Error> (*draco)(const DracoStream& stream) = nullptr;
    std::expected<Chars, Error> (*meshopt)(const MeshoptStream& stream) = nullptr;
};

}  // namespace kiln::detail
