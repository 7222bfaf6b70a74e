#pragma once

#include <kiln/level/layout.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// How a height field is laid out. It stands where another level has its nodes, leaves and slots.
//
// A field is a tree too, but one whose shape follows from its size. A leaf is a block of tier 0: two cells by two, or
// eight triangles. A block of each higher tier is eight of the tier below, four along x and two along z in odd tiers,
// and the other way round in even ones. Only each block's least and greatest sample is stored, from tier 1 up.

namespace kiln::detail {

/// A level without leaves is a height field.
KILN_ALWAYS_INLINE constexpr bool is_height_field(const Word* level) noexcept { return level[header::leaves] == 0; }

/// The words that follow the level's header.
namespace field {
inline constexpr std::size_t columns = header::words;
inline constexpr std::size_t rows = columns + 1;
inline constexpr std::size_t spacing = columns + 2;
inline constexpr std::size_t height_step = columns + 3;
inline constexpr std::size_t offset = columns + 4;
/// How far every box is widened.
inline constexpr std::size_t padding = columns + 7;
/// Of the larger grid that it is a tile of. They are signed.
inline constexpr std::size_t first_column = columns + 8;
inline constexpr std::size_t first_row = columns + 9;
/// Tables, each as its offset and the words in one of its rows. They are stored in this order.
/// Samples are two to a word. A row runs on for four words past the last leaf, and two more rows follow.
inline constexpr std::size_t samples = columns + 10;
/// For each 32 cells of a row: a bit for each that is no hole, and then the number of such cells before them.
inline constexpr std::size_t cells = columns + 12;
/// The number of each cell's surface, four to a word. It is empty if there is only one.
inline constexpr std::size_t surfaces = columns + 14;
/// For each tier from 1 up: a word for each block, with its least sample below its greatest. A row of the table runs
/// the way in which the tier above has four.
inline constexpr std::size_t ranges = columns + 16;
inline constexpr unsigned most_tiers = 9;
inline constexpr std::size_t end = ranges + std::size_t{2} * (most_tiers - 1);

/// The range of a block that has no triangle.
inline constexpr Word vacant_range = 0xffff;

/// A block of this tier is two to the power of this many leaves wide.
constexpr unsigned x_shift(unsigned tier) noexcept { return (3 * tier + 1) / 2; }
constexpr unsigned z_shift(unsigned tier) noexcept { return 3 * tier / 2; }
}  // namespace field

/// A column and a row: of samples, cells, leaves or blocks.
struct GridPlace {
    std::uint32_t x, z;
};

/// The size of a field, and of its tables. They leave room for any eight blocks that start inside the field.
struct FieldSize {
    GridPlace samples;

    [[nodiscard]] constexpr GridPlace blocks(unsigned tier) const noexcept {
        return {((samples.x / 2 - 1) >> field::x_shift(tier)) + 1, ((samples.z / 2 - 1) >> field::z_shift(tier)) + 1};
    }

    /// Whether the ranges of a tier are stored. Those of the block that holds the whole field are not.
    [[nodiscard]] constexpr bool has_ranges(unsigned tier) const noexcept {
        return blocks(tier).x > 1 || blocks(tier).z > 1;
    }

    /// Calls `visit(table, words in a row, rows)` for each table in turn.
    template <Callable<std::size_t, std::uint32_t, std::uint32_t> Visit>
    constexpr void for_each_table(bool has_surfaces, const Visit& visit) const {
        const GridPlace leaves = blocks(0);
        visit(field::samples, leaves.x + 4, 2 * leaves.z + 3);
        visit(field::cells, 2 * ((leaves.x + 18) / 16), 2 * leaves.z + 2);
        visit(field::surfaces, has_surfaces ? (samples.x + 2) / 4 : 0, samples.z - 1);
        for (unsigned tier = 1; tier < field::most_tiers; ++tier) {
            const GridPlace count = blocks(tier);
            const GridPlace stored = tier % 2 == 0 ? count : GridPlace{count.z, count.x};
            visit(field::ranges + std::size_t{2} * (tier - 1), has_ranges(tier) ? stored.x + 3 : 0, stored.z + 1);
        }
    }
};

/// Reads the words of a height field.
struct Field {
    const Word* level;

    [[nodiscard]] constexpr FieldSize size() const noexcept { return {{level[field::columns], level[field::rows]}}; }

    /// The offset of a word of a table.
    [[nodiscard]] constexpr std::size_t index_in(std::size_t table, GridPlace word) const noexcept {
        return level[table] + std::size_t{word.z} * level[table + 1] + word.x;
    }

    [[nodiscard]] constexpr std::size_t range_index(unsigned tier, GridPlace block) const noexcept {
        return index_in(field::ranges + std::size_t{2} * (tier - 1),
                        tier % 2 == 0 ? block : GridPlace{block.z, block.x});
    }

    [[nodiscard]] constexpr std::uint32_t sample(GridPlace at) const noexcept {
        return (level[index_in(field::samples, {at.x / 2, at.z})] >> (16 * (at.x % 2))) & 0xffff;
    }

    /// How many spacings a column or a row is from the offset.
    [[nodiscard]] constexpr std::int32_t grid_column(std::uint32_t column) const noexcept {
        return static_cast<std::int32_t>(level[field::first_column] + column);
    }
    [[nodiscard]] constexpr std::int32_t grid_row(std::uint32_t row) const noexcept {
        return static_cast<std::int32_t>(level[field::first_row] + row);
    }

    /// The point of a column and a row that is so many steps high. This fixes the bits of every corner.
    [[nodiscard]] constexpr Vector3 point(GridPlace at, std::uint32_t steps) const noexcept {
        const float spacing = std::bit_cast<float>(level[field::spacing]);
        return {mul(static_cast<float>(grid_column(at.x)), spacing) + std::bit_cast<float>(level[field::offset]),
                mul(static_cast<float>(steps), std::bit_cast<float>(level[field::height_step])) +
                    std::bit_cast<float>(level[field::offset + 1]),
                mul(static_cast<float>(grid_row(at.z)), spacing) + std::bit_cast<float>(level[field::offset + 2])};
    }

    [[nodiscard]] constexpr Vector3 corner(GridPlace at) const noexcept { return point(at, sample(at)); }

    /// The two words of field::cells that a cell is in.
    [[nodiscard]] constexpr const Word* group_of(GridPlace cell) const noexcept {
        return level + index_in(field::cells, {cell.x / 32 * 2, cell.z});
    }

    [[nodiscard]] constexpr bool has_cell(GridPlace cell) const noexcept {
        return ((*group_of(cell) >> (cell.x % 32)) & 1) != 0;
    }

    /// Cells are numbered row by row, leaving out holes.
    [[nodiscard]] KILN_NOINLINE constexpr std::uint32_t number_of(GridPlace cell) const noexcept {
        const Word* const group = group_of(cell);
        return group[1] + static_cast<std::uint32_t>(std::popcount(group[0] & ((1U << (cell.x % 32)) - 1)));
    }

    [[nodiscard]] KILN_NOINLINE constexpr GridPlace cell_numbered(std::size_t number) const noexcept {
        const Word* const groups = level + level[field::cells];
        std::uint32_t at = 0;
        for (std::uint32_t count = (level[field::surfaces] - level[field::cells]) / 2; count > 1; count -= count / 2)
            at += groups[at + count / 2 * 2 + 1] <= number ? count / 2 * 2 : 0;
        std::uint32_t bits = groups[at];
        for (std::size_t before = groups[at + 1]; before < number; ++before) bits &= bits - 1;
        const std::uint32_t stride = level[field::cells + 1];
        return {at % stride * 16 + static_cast<std::uint32_t>(std::countr_zero(bits)), at / stride};
    }

    [[nodiscard]] constexpr std::uint32_t surface_number(GridPlace cell) const noexcept {
        if (level[field::surfaces + 1] == 0) return 0;
        return (level[index_in(field::surfaces, {cell.x / 4, cell.z})] >> (8 * (cell.x % 4))) & 255;
    }

    [[nodiscard]] KILN_NOINLINE constexpr Surface surface(GridPlace cell) const noexcept {
        return surface_at(level + level[header::surfaces] + std::size_t{surface_number(cell)} * surface_words);
    }

    /// A cell is cut from its first corner to its last. Half 0 has the greater z.
    [[nodiscard]] KILN_NOINLINE constexpr Triangle triangle(GridPlace cell, unsigned half) const noexcept {
        return {corner(cell), corner({cell.x + half, cell.z + 1}), corner({cell.x + 1, cell.z + 1 - half})};
    }
};

}  // namespace kiln::detail
