#pragma once

#include <kiln/level/traversal/tree.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// A triangle where a level keeps it. This is all that the rest of kiln sees of the tree.
class StoredTriangle {
public:
    /// Holds nothing until it is assigned.
    constexpr StoredTriangle() noexcept = default;

    /// By its index in file order.
    constexpr StoredTriangle(const Word* level, std::size_t index) noexcept
        : level_(level), slot_(slot_of(level, index)) {}

    constexpr StoredTriangle(const Word* level, Slot slot) noexcept : level_(level), slot_(slot) {}

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Triangle triangle() const noexcept { return slot_.triangle(); }
    [[nodiscard]] constexpr std::uint32_t index() const noexcept { return slot_.index(); }
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Surface surface() const noexcept { return slot_.surface(level_); }

    /// For kernels.
    [[nodiscard]] constexpr Slot slot() const noexcept { return slot_; }

private:
    const Word* level_;
    Slot slot_;
};

}  // namespace kiln::detail
