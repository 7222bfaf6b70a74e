#pragma once

#include <kiln/level/traversal/field_blocks.hpp>
#include <kiln/level/traversal/tree.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A triangle where a level keeps it. This is all that the rest of kiln sees of a level's layout.
class StoredTriangle {
public:
    /// Holds nothing until it is assigned.
    constexpr StoredTriangle() noexcept = default;

    /// By its index in file order.
    constexpr StoredTriangle(const Word* level, std::size_t index) noexcept
        : StoredTriangle(is_height_field(level) ? StoredTriangle(level, Field{level}.cell_numbered(index / 2),
                                                                 static_cast<unsigned>(index % 2))
                                                : StoredTriangle(level, slot_of(level, index))) {}

    KILN_ALWAYS_INLINE constexpr StoredTriangle(const Word* level, Slot slot) noexcept
        : words_(slot.leaf), place_(static_cast<std::uint32_t>(slot.leaf - level)), lane_(slot.lane) {}

    /// Half of a height field's cell.
    constexpr StoredTriangle(const Word* level, GridPlace cell, unsigned half) noexcept
        : words_(level), place_((cell.z << 16) | cell.x), lane_(lane_count + half) {}

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr bool is_in_leaf() const noexcept { return lane_ < lane_count; }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Triangle triangle() const noexcept {
        if (is_in_leaf()) [[likely]] {
            return slot().triangle();
        }
        return Field{words_}.triangle(cell(), lane_ % 2);
    }

    [[nodiscard]] constexpr std::uint32_t index() const noexcept {
        if (is_in_leaf()) [[likely]] {
            return slot().index();
        }
        return 2 * Field{words_}.number_of(cell()) + lane_ % 2;
    }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Surface surface() const noexcept {
        if (is_in_leaf()) [[likely]] {
            return slot().surface(words_ - place_);
        }
        return Field{words_}.surface(cell());
    }

    /// For kernels, if it is in a leaf.
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Slot slot() const noexcept { return {words_, lane_}; }

private:
    static constexpr unsigned lane_count = 8;

    [[nodiscard]] constexpr GridPlace cell() const noexcept { return {place_ & 0xffff, place_ >> 16}; }

    // Kept to two registers, since a ray's kernel passes it on and stores it.
    /// Its leaf, or its height field.
    const Word* words_;
    /// The offset of the leaf in its level, or the cell.
    std::uint32_t place_;
    /// A half of a cell counts on from a leaf's last lane.
    unsigned lane_;
};

}  // namespace kiln::detail
