#pragma once

#include <kiln/math/vector3.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace kiln {

/// Stands among HeightFieldOptions::cells for a cell without triangles.
inline constexpr std::uint8_t hole_cell = 255;

/// Where a height field's samples are, and what its cells are made of.
struct HeightFieldOptions {
    float spacing = 1;      ///< The distance between samples, along x and z.
    float height_step = 1;  ///< A sample's height is its value times this.
    Vector3 offset{};       ///< Is added to every position.
    /// None, or one for each cell, row by row: the index of its material, or hole_cell.
    std::span<const std::uint8_t> cells{};
    /// The names of the materials. Without any, material 0 has no name.
    std::span<const std::string_view> materials{};
    std::string_view object{};  ///< The name of the object that all its triangles belong to.
    /// For a tile of a larger grid: the column of its first sample there. Tiles with one offset then meet exactly.
    int first_column = 0;
    int first_row = 0;  ///< The same for its first row.
};

}  // namespace kiln
