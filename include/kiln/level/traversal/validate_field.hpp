#pragma once

#include <kiln/core/error.hpp>
#include <kiln/formats/grid_size.hpp>
#include <kiln/level/traversal/field.hpp>
#include <kiln/math/double3.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// No less than how far a sample can be from the offset, on each axis.
constexpr Double3 grid_extent(FieldSize size, int first_column, int first_row, float spacing,
                              float height_step) noexcept {
    return {mul<double>(spacing, magnitude(static_cast<double>(first_column)) + size.samples.x),
            mul<double>(height_step, 0xffff),
            mul<double>(spacing, magnitude(static_cast<double>(first_row)) + size.samples.z)};
}

/// Whether every sample, whatever its value, lies within the limit on coordinates.
constexpr MaybeError check_grid_place(const Double3& extent, Vector3 offset) noexcept {
    if (!is_finite(offset)) return fail(ErrorCode::bad_option, 0, "offset must be finite");
    // Room for the two roundings of a corner.
    if (largest_magnitude(magnitudes(widen(offset)) + extent) > limits::coordinate * (1 - 4 * float_roundoff))
        return fail(ErrorCode::coordinate_too_large, 0, "a sample of 65535, in the last row and column");
    return {};
}

/// Checks all of a height field that a query relies on to stay in bounds. The level's header must have been checked.
class FieldCheck {
public:
    constexpr explicit FieldCheck(const Word* level) noexcept : level_(level), field_{level} {}

    [[nodiscard]] constexpr bool fits() const noexcept {
        const float padding = as_float(level_[field::padding]);
        const float spacing = as_float(level_[field::spacing]), step = as_float(level_[field::height_step]);
        return check_grid_size(level_[field::columns], level_[field::rows]) && check_grid_units(spacing, step) &&
               check_grid_place(grid_extent(field_.size(), field_.grid_column(0), field_.grid_row(0), spacing, step),
                                vector_at(level_ + field::offset)) &&
               padding >= 0 && padding <= limits::coordinate && tables_fit() && cells_fit() && surfaces_fit() &&
               ranges_fit();
    }

private:
    [[nodiscard]] constexpr std::size_t surface_count() const noexcept {
        return (level_[header::markers] - level_[header::surfaces]) / surface_words;
    }

    [[nodiscard]] constexpr bool tables_fit() const noexcept {
        bool all_fit = true;
        std::size_t next = field::end;
        field_.size().for_each_table(surface_count() > 1, [&](std::size_t table, std::size_t stride, std::size_t rows) {
            all_fit = all_fit && level_[table] == next && level_[table + 1] == stride;
            next += stride * rows;
        });
        return all_fit && next == level_[header::surfaces];
    }

    /// No cell lies beyond the samples, and they are counted right.
    [[nodiscard]] constexpr bool cells_fit() const noexcept {
        const auto [columns, rows] = field_.size().samples;
        const std::size_t stride = level_[field::cells + 1];
        const Word* const groups = level_ + level_[field::cells];
        std::size_t count = 0;
        for (std::size_t at = 0; at < level_[field::surfaces] - level_[field::cells]; at += 2) {
            const std::uint32_t bits = groups[at];
            const std::size_t end = at % stride * 16 + static_cast<std::size_t>(std::bit_width(bits));
            if (groups[at + 1] != count || (bits != 0 && (end >= columns || at / stride + 1 >= rows))) return false;
            count += static_cast<std::size_t>(std::popcount(bits));
        }
        return 2 * count == level_[header::triangle_count];
    }

    [[nodiscard]] constexpr bool surfaces_fit() const noexcept {
        Word most = 0;
        for (std::size_t at = level_[field::surfaces]; at < level_[field::ranges]; ++at) {
            for (int shift = 0; shift < 32; shift += 8) most = greater<Word>(most, (level_[at] >> shift) & 255);
        }
        return most < surface_count();
    }

    /// No traversal goes down into a block that lies beyond the samples.
    [[nodiscard]] constexpr bool ranges_fit() const noexcept {
        for (unsigned tier = 1; field_.size().has_ranges(tier); ++tier) {
            const GridPlace count = field_.size().blocks(tier);
            const GridPlace room = tier % 2 == 0 ? GridPlace{3, 1} : GridPlace{1, 3};
            for (std::uint32_t z = 0; z < count.z + room.z; ++z) {
                for (std::uint32_t x = z < count.z ? count.x : 0; x < count.x + room.x; ++x) {
                    if (level_[field_.range_index(tier, {x, z})] != field::vacant_range) return false;
                }
            }
        }
        return true;
    }

    const Word* level_;
    Field field_;
};

}  // namespace kiln::detail
