#pragma once

#include <kiln/core/config.hpp>

#include <cstddef>

/// What the readers and the builder accept. Input past a limit is refused before the work that it would cause.
namespace kiln::limits {

/// Bytes in one file.
inline constexpr std::size_t file_bytes = std::size_t{1} << 30;
/// Triangles in one level.
inline constexpr std::size_t triangles = std::size_t{1} << 24;
/// Triangles in a level that the compiler bakes.
inline constexpr std::size_t compiler_triangles = 100'000;
/// Samples along one side of a height field.
inline constexpr std::size_t field_side = 16385;
/// Samples of a height map that the compiler reads.
inline constexpr std::size_t compiler_samples = std::size_t{513} * 513;
/// Corners of one polygon.
inline constexpr std::size_t polygon_corners = 4096;
/// Depth of JSON values, and of glTF nodes.
inline constexpr std::size_t nesting = 128;
/// glTF nodes and primitives drawn, counting each reuse.
inline constexpr std::size_t drawn_nodes = std::size_t{1} << 20;
/// Brushes and patches in a map, and entities.
inline constexpr std::size_t brushes = std::size_t{1} << 20;
/// Faces of one brush.
inline constexpr std::size_t brush_faces = 1024;
/// Keys of one entity in a map.
inline constexpr std::size_t entity_keys = 256;
/// Steps along each piece of a patch.
inline constexpr int patch_steps = 64;
/// Bytes in the text of a property.
inline constexpr std::size_t property_bytes = 1023;
/// Different notices about one file. The last of them counts all the rest.
inline constexpr std::size_t notices = 256;
/// The magnitude of a coordinate.
inline constexpr float coordinate = 0x1p40f;

}  // namespace kiln::limits
