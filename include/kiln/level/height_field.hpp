#pragma once

#include <kiln/level/traversal/field.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln {

/// The grid of a level that is a height field. Columns run along x and rows along z. A cell lies between four samples,
/// and has the column and row of the first. Whatever is asked for must be inside the grid.
class HeightField {
public:
    /// For kiln's own use.
    constexpr HeightField(detail::Trusted /*unused*/, const char32_t* level) noexcept : field_{level} {}

    /// The number of samples along x.
    [[nodiscard]] constexpr std::size_t columns() const noexcept { return field_.size().samples.x; }
    /// The number of samples along z.
    [[nodiscard]] constexpr std::size_t rows() const noexcept { return field_.size().samples.z; }
    /// The distance between samples.
    [[nodiscard]] constexpr float spacing() const noexcept {
        return detail::as_float(field_.level[detail::field::spacing]);
    }
    /// The height of a sample of 1 over one of 0.
    [[nodiscard]] constexpr float height_step() const noexcept {
        return detail::as_float(field_.level[detail::field::height_step]);
    }
    /// What is added to every position.
    [[nodiscard]] constexpr Vector3 offset() const noexcept {
        return detail::vector_at(field_.level + detail::field::offset);
    }
    /// The column of its first sample in the larger grid that it is a tile of.
    [[nodiscard]] constexpr int first_column() const noexcept { return field_.grid_column(0); }
    /// The row of that sample.
    [[nodiscard]] constexpr int first_row() const noexcept { return field_.grid_row(0); }

    /// A sample, exactly as it was given.
    [[nodiscard]] constexpr std::uint16_t sample(std::size_t column, std::size_t row) const noexcept {
        return static_cast<std::uint16_t>(field_.sample(place(column, row)));
    }

    /// Where a sample is.
    [[nodiscard]] constexpr Vector3 position(std::size_t column, std::size_t row) const noexcept {
        return field_.corner(place(column, row));
    }

    /// Whether a cell has no triangles.
    [[nodiscard]] constexpr bool is_hole(std::size_t column, std::size_t row) const noexcept {
        return !field_.has_cell(place(column, row));
    }

    /// The surface of a cell that is no hole.
    [[nodiscard]] constexpr Surface surface(std::size_t column, std::size_t row) const noexcept {
        return field_.surface(place(column, row));
    }

private:
    static constexpr detail::GridPlace place(std::size_t column, std::size_t row) noexcept {
        return {static_cast<std::uint32_t>(column), static_cast<std::uint32_t>(row)};
    }

    detail::Field field_;
};

}  // namespace kiln
