#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/grid_size.hpp>
#include <kiln/formats/import.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>
#include <string_view>
#include <utility>

namespace kiln {
namespace detail {

/// What a reader fills in.
struct HeightSamples {
    Array<std::uint16_t> values;
    std::size_t columns = 0, rows = 0;
    float spacing = 1, height_step = 1;
    Vector3 offset{};
    int first_column = 0, first_row = 0;
};

}  // namespace detail

/// The samples of a height map's file, and where the import options put them. build_level() makes a height field of it.
class HeightMap {
public:
    /// For kiln's own use.
    constexpr explicit HeightMap(detail::HeightSamples&& samples) noexcept : samples_(std::move(samples)) {}

    /// The samples, row by row, as the file has them.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const std::uint16_t> samples() const noexcept KILN_LIFETIME_BOUND {
        return detail::span_of<L>(samples_.values.data(), samples_.values.size());
    }

    /// The number of samples in a row, which runs along x.
    [[nodiscard]] constexpr std::size_t columns() const noexcept { return samples_.columns; }
    /// The number of rows.
    [[nodiscard]] constexpr std::size_t rows() const noexcept { return samples_.rows; }
    /// The distance between samples, after `scale`.
    [[nodiscard]] constexpr float spacing() const noexcept { return samples_.spacing; }
    /// The height of a sample of 1 over one of 0, after `scale`.
    [[nodiscard]] constexpr float height_step() const noexcept { return samples_.height_step; }
    /// What is added to every position, after `origin` and `scale`.
    [[nodiscard]] constexpr Vector3 offset() const noexcept { return samples_.offset; }
    /// The column of its first sample in the larger grid that it is a tile of.
    [[nodiscard]] constexpr int first_column() const noexcept { return samples_.first_column; }
    /// The row of that sample.
    [[nodiscard]] constexpr int first_row() const noexcept { return samples_.first_row; }

private:
    detail::HeightSamples samples_;
};

namespace detail {

constexpr MaybeError check_height_map_options(const ImportOptions& options) noexcept {
    if (MaybeError checked = check_grid_units(options.spacing, options.height_step); !checked) return checked;
    if (options.columns < 0 || options.rows < 0)
        return fail(ErrorCode::bad_option, 0, "columns and rows must be positive");
    for (const std::string_view name : {options.keep_objects, options.keep_materials, options.pivot}) {
        if (!name.empty()) return fail(ErrorCode::unknown_name, 0, name);
    }
    return check_options(options);
}

/// Checks the size that a file gives, before any room is made for it.
constexpr MaybeError check_height_map(std::size_t columns, std::size_t rows, const ImportOptions& options) noexcept {
    if (MaybeError checked = check_height_map_options(options); !checked) return checked;
    const auto differs = [](int given, std::size_t count) {
        return given != 0 && static_cast<std::size_t>(given) != count;
    };
    if (differs(options.columns, columns) || differs(options.rows, rows))
        return fail(ErrorCode::bad_option, 0,
                    (Name("the file has ") << columns << " columns and " << rows << " rows").view());
    return check_grid_size(columns, rows);
}

/// Makes room for the samples, and has `fill` write them.
template <Callable<std::uint16_t*> Fill>
constexpr std::expected<HeightMap, Error> make_height_map(std::size_t columns, std::size_t rows,
                                                          const ImportOptions& options, const Fill& fill) {
    if consteval {
        if (columns * rows > limits::compiler_samples) return fail(ErrorCode::too_many_triangles);
    }
    return unless_out_of_memory([&]() -> std::expected<HeightMap, Error> {
        const Vector3 units =
            clamped_to_floats(Double3{options.spacing, options.height_step, 0} * double{options.scale});
        HeightSamples samples{Array<std::uint16_t>(columns * rows),
                              columns,
                              rows,
                              units.x,
                              units.y,
                              clamped_to_floats((Double3{} - widen(options.origin)) * double{options.scale}),
                              options.first_column,
                              options.first_row};
        if (const MaybeError filled = fill(samples.values.data()); !filled) return std::unexpected(filled.error());
        return HeightMap(std::move(samples));
    });
}

}  // namespace detail
}  // namespace kiln
