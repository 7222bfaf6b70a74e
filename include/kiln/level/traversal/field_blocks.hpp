#pragma once

#include <kiln/level/traversal/field.hpp>
#include <kiln/level/traversal/swept_box.hpp>
#include <kiln/level/traversal/tree.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// Unpacks a height field's blocks as the nodes and leaves of a tree, so that one traversal serves both layouts.

namespace kiln::detail {

/// A leaf, or any eight blocks side by side. They need not be the eight of one block, so a small query starts low.
struct FieldBlock {
    /// A reference is the tier plus one, then the first leaf's row, then its column.
    static constexpr unsigned place_bits = 14;
    static constexpr Word place_mask = (1U << place_bits) - 1;

    unsigned tier;
    GridPlace first_leaf;

    [[nodiscard]] static constexpr FieldBlock of(Word reference) noexcept {
        return {(reference >> (2 * place_bits)) - 1, {reference & place_mask, (reference >> place_bits) & place_mask}};
    }

    /// It is never zero.
    [[nodiscard]] constexpr Word reference() const noexcept {
        return ((((tier + 1) << place_bits) + first_leaf.z) << place_bits) + first_leaf.x;
    }

    [[nodiscard]] constexpr FieldBlock child(unsigned lane) const noexcept {
        const GridPlace step = tier % 2 == 1 ? GridPlace{lane % 4, lane / 4} : GridPlace{lane / 4, lane % 4};
        return {
            tier - 1,
            {first_leaf.x + (step.x << field::x_shift(tier - 1)), first_leaf.z + (step.z << field::z_shift(tier - 1))}};
    }

    /// Of a leaf: the cell of the triangle in a lane. The lane's top bit is its half.
    [[nodiscard]] constexpr GridPlace cell(unsigned lane) const noexcept {
        return {2 * first_leaf.x + lane / 2 % 2, 2 * first_leaf.z + lane % 2};
    }
};

/// What all the nodes of a tier have in common, so that a kernel need not work it out.
struct FieldTier {
    /// Along x and along z: the cells from its first to where each child starts, and then to where each ends.
    float sides[2][16];
    /// From its reference to each child's.
    Word steps[8];
    /// Where a reference has the column and the row of its first child's range.
    Word along_bits, across_bits;
    unsigned along_shift, across_shift;
};

struct FieldTiers {
    FieldTier of[field::most_tiers + 1]{};

    constexpr FieldTiers() noexcept {
        for (unsigned tier = 1; tier <= field::most_tiers; ++tier) {
            FieldTier& out = of[tier];
            const FieldBlock block{tier, {}};
            const unsigned shifts[2] = {field::x_shift(tier - 1), field::z_shift(tier - 1)};
            for (unsigned lane = 0; lane < 8; ++lane) {
                const FieldBlock child = block.child(lane);
                out.steps[lane] = child.reference() - block.reference();
                for (unsigned axis = 0; axis < 2; ++axis) {
                    const std::uint32_t start = axis == 0 ? child.cell(0).x : child.cell(0).z;
                    out.sides[axis][lane] = static_cast<float>(start);
                    out.sides[axis][8 + lane] = static_cast<float>(start + (2U << shifts[axis]));
                }
            }
            const unsigned across = tier % 2, along = 1 - across;
            out.along_bits = FieldBlock::place_mask << (FieldBlock::place_bits * along);
            out.across_bits = FieldBlock::place_mask << (FieldBlock::place_bits * across);
            out.along_shift = FieldBlock::place_bits * along + shifts[along];
            out.across_shift = FieldBlock::place_bits * across + shifts[across];
        }
    }
};

inline constexpr FieldTiers field_tiers;

/// An unpacked leaf has its own reference here, in place of its surfaces.
inline constexpr std::size_t unpacked_leaf_reference = leaf::surfaces;

constexpr bool is_field_node(Word reference) noexcept { return reference >= FieldBlock{1, {}}.reference(); }

/// The least block that holds all that a moving box may meet by t = `limit`.
constexpr Word block_around(Field source, const SweptBox& path, double limit) noexcept {
    const double padding = path.padding() + as_float(source.level[field::padding]);
    const double spacing = as_float(source.level[field::spacing]), leaves_per_length = 0.5 / spacing;
    const auto leaves_along = [&](double start, double speed, double half_size, std::uint32_t count) {
        const double from = speed * path.first, to = speed * (limit + underflow_tie);
        const auto leaf_at = [&](double way) {
            return static_cast<std::uint32_t>(lesser<double>(way > 0 ? way * leaves_per_length : 0, count - 1));
        };
        const std::uint32_t first = leaf_at(start + lesser(from, to) - (half_size + padding));
        return GridPlace{first, greater(first, leaf_at(start + greater(from, to) + (half_size + padding)))};
    };
    const GridPlace count = source.size().blocks(0);
    const Double3 first_sample{static_cast<double>(source.grid_column(0)), 0, static_cast<double>(source.grid_row(0))};
    const Double3 start = path.origin - widen(vector_at(source.level + field::offset)) - first_sample * spacing;
    const auto [first_x, last_x] = leaves_along(start.x, path.direction.x, path.half_size.x, count.x);
    const auto [first_z, last_z] = leaves_along(start.z, path.direction.z, path.half_size.z, count.z);
    if (first_x == last_x && first_z == last_z) return FieldBlock{0, {first_x, first_z}}.reference();
    // Two tiers make a block three bits wider, so none below this is wide enough.
    const auto bits = static_cast<unsigned>(std::bit_width((last_x - first_x) | (last_z - first_z)));
    for (unsigned tier = (2 * bits + 1) / 3;; ++tier) {
        const unsigned x_shift = field::x_shift(tier - 1), z_shift = field::z_shift(tier - 1);
        const GridPlace first{first_x >> x_shift << x_shift, first_z >> z_shift << z_shift};
        if (last_x < first.x + (1U << field::x_shift(tier)) && last_z < first.z + (1U << field::z_shift(tier)))
            return FieldBlock{tier, first}.reference();
    }
}

/// The least sample of a block below its greatest, or field::vacant_range.
constexpr Word range_of(Field source, const FieldBlock& block) noexcept {
    const auto [x, z] = block.first_leaf;
    if (block.tier != 0)
        return source
            .level[source.range_index(block.tier, {x >> field::x_shift(block.tier), z >> field::z_shift(block.tier)})];
    std::uint32_t least = 0xffff, most = 0;
    for (std::uint32_t i = 0; i < 9; ++i) {
        const std::uint32_t value = source.sample({2 * x + i % 3, 2 * z + i / 3});
        least = lesser(least, value);
        most = greater(most, value);
    }
    return least | (most << 16);
}

/// Writes a block as a node or a leaf. FieldTree, in field_kernel.inl, is its vector twin.
constexpr const Word* unpack(Field source, Word reference, Word* out) noexcept {
    const FieldBlock block = FieldBlock::of(reference);
    const float padding = as_float(source.level[field::padding]);
    for (unsigned lane = 0; lane < 8; ++lane) {
        if (block.tier == 0) {
            const GridPlace cell = block.cell(lane);
            const unsigned half = lane / 4;
            write_vector(source.corner({cell.x + half, cell.z + half}), out + leaf::shared_vertices + lane, 8);
            write_vector(source.corner({cell.x + half, cell.z + 1 - half}), out + leaf::apexes + lane, 8);
            out[leaf::tags + lane] = source.has_cell(cell) ? 0 : leaf::vacant_tag;
            continue;
        }
        const FieldBlock child = block.child(lane);
        const Word range = range_of(source, child);
        out[node::references + lane] = (range & 0xffff) <= (range >> 16) ? child.reference() : 0;
        const GridPlace first = child.cell(0);
        const GridPlace last{first.x + (2U << field::x_shift(child.tier)),
                             first.z + (2U << field::z_shift(child.tier))};
        write_vector(source.point(first, range & 0xffff) - Vector3{padding, padding, padding}, out + lane, 16);
        write_vector(source.point(last, range >> 16) + Vector3{padding, padding, padding}, out + 8 + lane, 16);
    }
    out[unpacked_leaf_reference] = reference;
    return out;
}

/// A level of either layout, from the node or leaf at which a query starts.
struct Branch {
    const Word* level;
    Word reference;

    /// The least that holds all that a moving box may meet by t = `limit`, as far as that is quick to tell.
    [[nodiscard]] static constexpr Branch around(const Word* level, const SweptBox& path, float limit) noexcept {
        return {level, is_height_field(level) ? block_around({level}, path, lesser(limit, math::largest)) : node::root};
    }

    [[nodiscard]] constexpr bool is_leaf() const noexcept {
        return is_height_field(level) ? !is_field_node(reference) : reference >= level[header::leaves];
    }

    /// The words of its node or leaf, which may be put in `room`.
    [[nodiscard]] constexpr const Word* block(Word (&room)[leaf::words]) const noexcept {
        return is_height_field(level) ? unpack({level}, reference, room) : level + reference;
    }
};

/// Where a traversal starts: the words of a stored tree, or a Branch of a height field.
template <class T>
concept TreeSource = OneOf<T, const Word*, Branch>;

}  // namespace kiln::detail
