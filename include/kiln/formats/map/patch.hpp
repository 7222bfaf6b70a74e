#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/formats/import.hpp>
#include <kiln/formats/map/file.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A grid of quadratic Bezier pieces, cut into equal steps.
template <Lazy = {}>
class MapPatch {
public:
    constexpr MapPatch(const MapFile<>& file, const MapBrush& patch, int steps) noexcept
        : controls_(file.points.data() + patch.points.first),
          control_rows_(patch.rows),
          steps_(static_cast<std::uint32_t>(steps)),
          columns_(patch.points.count / patch.rows / 2 * steps_ + 1),
          rows_(patch.rows / 2 * steps_ + 1) {}

    [[nodiscard]] constexpr std::uint64_t triangle_count() const noexcept {
        return std::uint64_t{2} * (columns_ - 1) * (rows_ - 1);
    }

    constexpr void add_to(Mesh& mesh, const ImportFrame& frame) const {
        const auto first = static_cast<std::uint32_t>(mesh.vertices().size());
        for (std::uint32_t column = 0; column < columns_; ++column) {
            for (std::uint32_t row = 0; row < rows_; ++row) {
                const std::uint32_t corner = mesh.add_vertex(narrow(frame.point(point(column, row))));
                if (row == 0 || corner < first + rows_) continue;
                add_unless_collapsed(mesh, corner - rows_ - 1, corner - 1, corner);
                add_unless_collapsed(mesh, corner - rows_ - 1, corner, corner - rows_);
            }
        }
    }

private:
    /// The sum is the same from either end, so patches that share a border share its points, however they are turned.
    [[nodiscard]] constexpr Double3 blend(const Double3* control, std::uint32_t step) const noexcept {
        if (step == 0) return control[0];
        const double done = step;
        const double left = steps_ - step;
        return (control[0] * (left * left) + control[2] * (done * done) + control[1] * (2 * left * done)) /
               (steps_ * steps_);
    }

    [[nodiscard]] constexpr Double3 point(std::uint32_t column, std::uint32_t row) const noexcept {
        const Double3* const piece = controls_ + 2 * (std::size_t{column / steps_} * control_rows_ + row / steps_);
        Double3 across[3]{};
        for (std::size_t i = 0; i < (column % steps_ == 0 ? 1U : 3U); ++i)
            across[i] = blend(piece + i * control_rows_, row % steps_);
        return blend(across, column % steps_);
    }

    const Double3* controls_;
    std::uint32_t control_rows_;
    std::uint32_t steps_;
    std::uint32_t columns_;
    std::uint32_t rows_;
};

}  // namespace kiln::detail
