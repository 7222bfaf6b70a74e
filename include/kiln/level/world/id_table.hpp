#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/part.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Gives out ids that only rise, and maps each to a slot. Slots are used again, and ids never.
/// An id's low bits are its row. An id whose row is taken is skipped, so looking one up needs no search.
template <Lazy = {}>
class IdTable {
public:
    constexpr IdTable() noexcept = default;
    constexpr explicit IdTable(std::uint32_t first_id) noexcept : next_(first_id) {}

    [[nodiscard]] constexpr std::size_t size() const noexcept { return ids_.size() - free_slots_.size(); }

    [[nodiscard]] constexpr std::size_t size_bytes() const noexcept {
        return heap_bytes(rows_, ids_, free_slots_, recent_);
    }

    /// The slot of an id, or no_index.
    [[nodiscard]] constexpr std::uint32_t slot_of(std::uint32_t id) const noexcept {
        const std::uint32_t slot = rows_.empty() ? no_index : rows_[row_of(id)];
        return slot != no_index && ids_[slot] == id ? slot : no_index;
    }

    /// Every id in use, in rising order, among some that no longer are.
    [[nodiscard]] constexpr ArrayView<const std::uint32_t> recent_ids() const noexcept { return recent_; }

    /// A new id, or no_index when they have run out. Its slot is a free one, or else the next.
    constexpr std::uint32_t add() {
        // With half of the rows free, at most every other id is skipped.
        if (rows_.size() < 2 * (size() + 1)) double_rows();
        while (next_ != no_index && rows_[row_of(next_)] != no_index) ++next_;
        if (next_ == no_index) return no_index;
        if (free_slots_.empty()) {
            free_slots_.push_back(static_cast<std::uint32_t>(ids_.size()));
            ids_.push_back(no_index);
        }
        rows_[row_of(next_)] = free_slots_.back();
        ids_[free_slots_.back()] = next_;
        free_slots_.pop_back();
        recent_.push_back(next_);
        return next_++;
    }

    /// For an id that is in use.
    constexpr void remove(std::uint32_t id) {
        free_slots_.push_back(rows_[row_of(id)]);
        rows_[row_of(id)] = no_index;
        if (recent_.size() > 2 * size())
            erase_if(recent_, [&](std::uint32_t other) { return slot_of(other) == no_index; });
    }

private:
    [[nodiscard]] constexpr std::size_t row_of(std::uint32_t id) const noexcept { return id & (rows_.size() - 1); }

    /// Ids that had rows of their own still do, with one more bit.
    constexpr void double_rows() {
        Array<std::uint32_t> old(rows_.empty() ? 2 : 2 * rows_.size(), no_index);
        old.swap(rows_);
        for (const std::uint32_t slot : old) {
            if (slot != no_index) rows_[row_of(ids_[slot])] = slot;
        }
    }

    /// Slots. Their number is a power of two.
    Array<std::uint32_t> rows_;
    /// By slot.
    Array<std::uint32_t> ids_;
    Array<std::uint32_t> free_slots_;
    Array<std::uint32_t> recent_;
    std::uint32_t next_ = 0;
};

}  // namespace kiln::detail
