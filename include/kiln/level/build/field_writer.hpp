#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/build/contents_writer.hpp>
#include <kiln/level/height_field_options.hpp>
#include <kiln/level/traversal/error_bounds.hpp>
#include <kiln/level/traversal/field.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// What a height field's cells are made of.
template <Lazy = {}>
struct FieldCells {
    static constexpr std::uint8_t unused = hole_cell;

    /// It has a triangle for each material that is in use, which gives it the field's surfaces and object.
    Mesh names;
    std::uint8_t surface_of[hole_cell];
    std::size_t count = 0;

    constexpr MaybeError gather(const HeightFieldOptions& options, GridPlace cells) {
        for (std::uint8_t& surface : surface_of) surface = unused;
        names.set_object(options.object);
        names.add_vertex({});
        if (options.cells.empty()) {
            count = std::size_t{cells.x} * cells.z;
            use(0, options);
        }
        for (const std::uint8_t& material : ArrayView(options.cells)) {
            if (material == hole_cell) continue;
            ++count;
            if (surface_of[material] != unused) continue;
            if (material >= greater<std::size_t>(options.materials.size(), 1)) {
                const auto index = static_cast<std::size_t>(&material - options.cells.data());
                const Name where = Name("material ") << std::size_t{material} << ", in column " << index % cells.x
                                                     << " of row " << index / cells.x;
                return fail(ErrorCode::index_out_of_range, 0, where.view());
            }
            use(material, options);
        }
        if (count == 0) return fail(ErrorCode::no_faces, 0, "every cell is a hole");
        return {};
    }

private:
    constexpr void use(std::uint8_t material, const HeightFieldOptions& options) {
        if (!options.materials.empty()) names.set_material(options.materials[material]);
        names.add_triangle(0, 0, 0);
        surface_of[material] = static_cast<std::uint8_t>(MeshAccess::triangles(names).back().surface);
    }
};

/// Lays a height field out as words.
template <Lazy L = {}>
class FieldWriter {
public:
    constexpr FieldWriter(const std::uint16_t* samples, FieldSize size, const HeightFieldOptions& options,
                          const FieldCells<L>& cells)
        : samples_(samples),
          size_(size),
          options_(options),
          cells_(cells),
          contents_(cells.names, {2 * cells.count, 0, end_of_tables(), end_of_tables()}) {}

    [[nodiscard]] constexpr std::size_t size() const noexcept { return contents_.size(); }

    constexpr void write(Word* out) const noexcept {
        contents_.write_header(out);
        for (std::size_t i = header::words; i < out[header::surfaces]; ++i) out[i] = 0;
        out[field::columns] = size_.samples.x;
        out[field::rows] = size_.samples.z;
        out[field::spacing] = as_word(options_.spacing);
        out[field::height_step] = as_word(options_.height_step);
        write_vector(options_.offset, out + field::offset);
        out[field::first_column] = static_cast<Word>(options_.first_column);
        out[field::first_row] = static_cast<Word>(options_.first_row);
        Word next = field::end;
        size_.for_each_table(has_surfaces(), [&](std::size_t table, std::uint32_t stride, std::uint32_t rows) {
            out[table] = swap_in(next, static_cast<Word>(next + stride * rows));
            out[table + 1] = stride;
        });
        write_samples(out);
        for (std::size_t i = out[field::ranges]; i < next; ++i) out[i] = field::vacant_range;
        write_bounds(write_cells(out), out);
        for (unsigned tier = 2; size_.has_ranges(tier); ++tier) write_ranges(tier, out);
        contents_.write_rest(out);
    }

private:
    /// The cells that are no holes lie from `first` to `last`.
    struct Extent {
        GridPlace first{0xffff, 0xffff}, last{};
        Word range = field::vacant_range;
    };

    [[nodiscard]] constexpr bool has_surfaces() const noexcept { return cells_.names.surface_count() > 1; }

    [[nodiscard]] constexpr std::size_t end_of_tables() const noexcept {
        std::size_t end = field::end;
        size_.for_each_table(
            has_surfaces(), [&](std::size_t /*table*/, std::size_t stride, std::size_t rows) { end += stride * rows; });
        return end;
    }

    static constexpr Word merged(Word a, Word b) noexcept {
        return lesser<Word>(a & 0xffff, b & 0xffff) | (greater(a, b) & 0xffff0000);
    }

    /// The last column and row are repeated, which keeps the boxes at the edge tight.
    constexpr void write_samples(Word* out) const noexcept {
        const std::size_t columns = size_.samples.x, stride = out[field::samples + 1];
        std::size_t row = 0;
        for (std::size_t at = out[field::samples]; at < out[field::cells]; at += stride, ++row) {
            const std::uint16_t* const values = samples_ + lesser<std::size_t>(row, size_.samples.z - 1) * columns;
            for (std::size_t i = 0; i < columns / 2; ++i) out[at + i] = values[2 * i] | (Word{values[2 * i + 1]} << 16);
            for (std::size_t i = columns / 2; i < stride; ++i) out[at + i] = values[columns - 1] * Word{0x10001};
        }
    }

    /// Writes the holes, the surfaces and the ranges of tier 1.
    constexpr Extent write_cells(Word* out) const noexcept {
        constexpr std::uint32_t run = 2U << field::x_shift(1);
        Extent all;
        for (std::uint32_t z = 0; z + 1 < size_.samples.z; ++z) {
            for (std::uint32_t x = 0; x + 1 < size_.samples.x; x += run)
                write_run({x, z}, lesser(x + run, size_.samples.x - 1), all, out);
        }
        Word before = 0;
        for (std::size_t at = out[field::cells]; at < out[field::surfaces]; at += 2)
            out[at + 1] = swap_in(before, before + static_cast<Word>(std::popcount(std::uint32_t{out[at]})));
        return all;
    }

    /// The same for one row of one block.
    constexpr void write_run(GridPlace first, std::uint32_t end, Extent& all, Word* out) const noexcept {
        const Field target{out};
        const std::size_t columns = size_.samples.x;
        const std::uint16_t* const row = samples_ + first.z * columns;
        std::uint32_t bits = 0;
        std::uint16_t least = 0xffff, most = 0;
        for (std::uint32_t x = first.x; x < end; ++x) {
            const std::uint8_t material = options_.cells.empty() ? 0 : options_.cells[first.z * (columns - 1) + x];
            if (material == hole_cell) continue;
            bits |= 1U << (x % 32);
            least = lesser(lesser(least, lesser(row[x], row[x + 1])), lesser(row[columns + x], row[columns + x + 1]));
            most = greater(greater(most, greater(row[x], row[x + 1])), greater(row[columns + x], row[columns + x + 1]));
            if (has_surfaces())
                out[target.index_in(field::surfaces, {x / 4, first.z})] |= Word{cells_.surface_of[material]}
                                                                           << (x % 4 * 8);
        }
        if (bits == 0) return;
        out[target.group_of(first) - out] |= bits;
        const Word range = least | (Word{most} << 16);
        const std::uint32_t group = first.x / 32 * 32;
        all = {{lesser(all.first.x, group + static_cast<std::uint32_t>(std::countr_zero(bits))),
                lesser(all.first.z, first.z)},
               {greater(all.last.x, group + static_cast<std::uint32_t>(std::bit_width(bits))), first.z + 1},
               merged(all.range, range)};
        if (!size_.has_ranges(1)) return;
        Word& stored = out[target.range_index(1, {first.x / 2 >> field::x_shift(1), first.z / 2 >> field::z_shift(1)})];
        stored = merged(stored, range);
    }

    constexpr void write_ranges(unsigned tier, Word* out) const noexcept {
        const Field target{out};
        const GridPlace count = size_.blocks(tier - 1);
        const unsigned x_shift = field::x_shift(tier) - field::x_shift(tier - 1);
        for (std::uint32_t z = 0; z < count.z; ++z) {
            for (std::uint32_t x = 0; x < count.x; ++x) {
                Word& stored = out[target.range_index(tier, {x >> x_shift, z >> (3 - x_shift)})];
                stored = merged(stored, out[target.range_index(tier - 1, {x, z})]);
            }
        }
    }

    constexpr void write_bounds(const Extent& all, Word* out) const noexcept {
        const Vector3 least = Field{out}.point(all.first, all.range & 0xffff);
        const Vector3 most = Field{out}.point(all.last, all.range >> 16);
        write_vector(least, out + header::bounds);
        write_vector(most, out + header::bounds + 3);
        const float reach = greater(largest_magnitude(least), largest_magnitude(most));
        out[field::padding] =
            as_word((reach + largest_magnitude(options_.offset) + least_padded_reach) * field_box_padding);
    }

    const std::uint16_t* samples_;
    FieldSize size_;
    const HeightFieldOptions& options_;
    const FieldCells<L>& cells_;
    ContentsWriter<L> contents_;
};

}  // namespace kiln::detail
