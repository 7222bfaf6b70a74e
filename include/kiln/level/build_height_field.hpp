#pragma once

#include <kiln/core/out_of_memory.hpp>
#include <kiln/formats/height_map.hpp>
#include <kiln/level/build.hpp>
#include <kiln/level/build/field_writer.hpp>
#include <kiln/level/traversal/validate_field.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <span>

namespace kiln {
namespace detail {

/// Whether floats can hold every sample, and tell one column or row from the next.
constexpr MaybeError check_grid(FieldSize size, const HeightFieldOptions& options) noexcept {
    if (MaybeError checked = check_grid_units(options.spacing, options.height_step); !checked) return checked;
    const Double3 extent =
        grid_extent(size, options.first_column, options.first_row, options.spacing, options.height_step);
    if (MaybeError checked = check_grid_place(extent, options.offset); !checked) return checked;
    const double reach =
        greater(magnitude(options.offset.x), magnitude(options.offset.z)) + greater(extent.x, extent.z);
    if (options.spacing > reach * (2 * float_roundoff)) return {};
    return fail(ErrorCode::bad_option, 0, "spacing is too fine for floats so far out: place it as a body");
}

}  // namespace detail

/// Builds a level from a grid of heights, row by row. It answers every query just as a level of the same triangles
/// would, and takes about 2.4 bytes a sample. Fails for a side of under 2 or over 16,385 samples, lists that do not fit
/// the size, a spacing or step that is not positive, a spacing that is lost in the rounding of the offset, or if a
/// sample could lie beyond 2^40.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr std::expected<LevelStorage, Error> build_height_field(std::span<const std::uint16_t> samples,
                                                                              std::size_t columns, std::size_t rows,
                                                                              const HeightFieldOptions& options = {}) {
    using detail::fail;
    if (const detail::MaybeError checked = detail::check_grid_size(columns, rows); !checked)
        return std::unexpected(checked.error());
    if (samples.size() != columns * rows)
        return fail(ErrorCode::bad_layout, 0, (Name() << samples.size() << " samples, not " << columns * rows).view());
    if (const std::size_t count = (columns - 1) * (rows - 1); !options.cells.empty() && options.cells.size() != count)
        return fail(ErrorCode::bad_layout, 0, (Name() << options.cells.size() << " cells, not " << count).view());
    const detail::FieldSize size{{static_cast<std::uint32_t>(columns), static_cast<std::uint32_t>(rows)}};
    LevelStorage storage;
    const detail::MaybeError built = detail::unless_out_of_memory([&] {
        detail::FieldCells<L> cells;
        detail::MaybeError status = check_grid(size, options);
        if (status) status = cells.gather(options, {size.samples.x - 1, size.samples.z - 1});
        if (status) status = detail::check_mesh(cells.names);
        if (!status) return status;
        const detail::FieldWriter<L> writer(samples.data(), size, options, cells);
        storage = LevelStorage(detail::Trusted{}, writer.size(), [&](char32_t* out) { writer.write(out); });
        return status;
    });
    if (!built) return std::unexpected(built.error());
    return storage;
}

/// Builds the height field of a height map. It has the same bytes as the one that bake() or kiln_add_level makes.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr std::expected<LevelStorage, Error> build_level(const HeightMap& map) {
    return build_height_field<L>(map.samples<L>(), map.columns(), map.rows(),
                                 {.spacing = map.spacing(),
                                  .height_step = map.height_step(),
                                  .offset = map.offset(),
                                  .first_column = map.first_column(),
                                  .first_row = map.first_row()});
}

}  // namespace kiln
