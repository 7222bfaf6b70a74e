#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/hash.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/grid.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Finds the items of an array by their cells. No standard hash table is constexpr.
template <Lazy = {}>
class CellTable {
public:
    /// The array has one more item.
    constexpr void add(GridCell cell) {
        items_.push_back({cell, no_index});
        if (items_.size() <= buckets_.size()) return chain(items_.size() - 1);
        buckets_.assign(std::bit_ceil(4 * items_.size()), no_index);
        for (std::size_t i = 0; i < items_.size(); ++i) chain(i);
    }

    constexpr void reserve(std::size_t count) { items_.reserve(count); }

    /// No search finds an item while it is hidden.
    constexpr void hide(std::uint32_t item, bool is_hidden) noexcept { items_[item].is_hidden = is_hidden; }

    /// Whether an item passes the test, of those that are at most `reach` rows and columns from a cell.
    template <Predicate<std::uint32_t> Test>
    constexpr bool any_around(GridCell middle, std::int32_t reach, const Test& test) const {
        return any_in(middle - GridCell{reach, reach}, middle + GridCell{reach, reach}, test);
    }

    /// The same, of those in a block of cells.
    template <Predicate<std::uint32_t> Test>
    constexpr bool any_in(GridCell first, GridCell last, const Test& test) const {
        if (items_.empty()) return false;
        for (GridCell cell = first; cell.row <= last.row; ++cell.row) {
            for (cell.column = first.column; cell.column <= last.column; ++cell.column) {
                for (std::uint32_t i = buckets_[bucket_of(cell)]; i != no_index; i = items_[i].next) {
                    if (items_[i].cell == cell && !items_[i].is_hidden && test(i)) return true;
                }
            }
        }
        return false;
    }

    /// The first item in a cell that passes the test, or no_index.
    template <Predicate<std::uint32_t> Test>
    [[nodiscard]] constexpr std::uint32_t find(GridCell cell, const Test& test) const {
        std::uint32_t found = no_index;
        return any_in(cell, cell, [&](std::uint32_t item) { return test(found = item); }) ? found : no_index;
    }

private:
    struct Item {
        GridCell cell;
        std::uint32_t next;
        bool is_hidden = false;
    };

    /// A row's cells have buckets side by side, which keeps neighbours in the same cache lines.
    [[nodiscard]] constexpr std::size_t bucket_of(GridCell cell) const noexcept {
        const std::uint64_t row = hash_word(hash_seed, static_cast<std::uint32_t>(cell.row));
        return static_cast<std::size_t>(row + static_cast<std::uint32_t>(cell.column)) & (buckets_.size() - 1);
    }

    constexpr void chain(std::size_t item) noexcept {
        std::uint32_t& first = buckets_[bucket_of(items_[item].cell)];
        items_[item].next = first;
        first = static_cast<std::uint32_t>(item);
    }

    Array<Item> items_;
    Array<std::uint32_t> buckets_;
};

}  // namespace kiln::detail
