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
/// Corners of one polygon.
inline constexpr std::size_t polygon_corners = 4096;
/// Depth of JSON values, and of glTF nodes.
inline constexpr std::size_t nesting = 128;
/// glTF nodes and primitives drawn, counting each reuse.
inline constexpr std::size_t drawn_nodes = std::size_t{1} << 20;
/// The magnitude of a coordinate.
inline constexpr float coordinate = 0x1p40f;

}  // namespace kiln::limits
