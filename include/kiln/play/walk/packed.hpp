#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/words.hpp>

#include <bit>
#include <cstdint>

namespace kiln::detail {

inline constexpr std::uint32_t word_bits = 32;

/// Where an array of numbers is among the words. Each takes only as many bits as the greatest needs.
struct PackedTable {
    std::uint32_t start = 0, count = 0, width = 0;

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr std::uint32_t at(const std::uint32_t* words,
                                                                std::uint32_t index) const noexcept {
        const std::uint64_t bit = std::uint64_t{index} * width;
        const std::uint32_t* const pair = words + start + bit / word_bits;
        const std::uint64_t both = std::uint64_t{pair[1]} << word_bits | pair[0];
        return static_cast<std::uint32_t>(both >> bit % word_bits & ((std::uint64_t{1} << width) - 1));
    }

    /// For a table of where each of some lists starts, with one more number that ends the last.
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Slice slice(const std::uint32_t* words,
                                                           std::uint32_t index) const noexcept {
        const std::uint32_t first = at(words, index);
        return {first, at(words, index + 1) - first};
    }

    /// For a sorted table: the first index whose number is not below a value, or `count`.
    [[nodiscard]] constexpr std::uint32_t lower_bound(const std::uint32_t* words, std::uint32_t value) const noexcept {
        return first_index_where({0, count}, [&](std::uint32_t index) { return at(words, index) >= value; });
    }
};

template <Lazy = {}>
constexpr PackedTable append_packed(Array<std::uint32_t>& words, ArrayView<const std::uint32_t> numbers) {
    std::uint32_t all = 0;
    for (const std::uint32_t number : numbers) all |= number;
    const PackedTable table{size_of(words), size_of(numbers), static_cast<std::uint32_t>(std::bit_width(all))};
    // Reading takes two words at a time.
    words.resize(words.size() + static_cast<std::size_t>(std::uint64_t{table.count} * table.width / word_bits) + 2, 0);
    std::uint64_t bit = 0;
    for (const std::uint32_t number : numbers) {
        const std::size_t word = table.start + static_cast<std::size_t>(bit / word_bits);
        const std::uint64_t both = std::uint64_t{number} << bit % word_bits;
        words[word] |= static_cast<std::uint32_t>(both);
        words[word + 1] |= static_cast<std::uint32_t>(both >> word_bits);
        bit += table.width;
    }
    return table;
}

/// Lists of numbers, one after another.
struct PackedLists {
    PackedTable starts{}, items{};

    template <Callable<std::uint32_t> Visit>
    constexpr void for_each(const std::uint32_t* words, std::uint32_t list, const Visit& visit) const {
        const Slice slice = starts.slice(words, list);
        for (std::uint32_t i = slice.first; i < slice.end(); ++i) visit(items.at(words, i));
    }
};

template <Lazy = {}>
constexpr PackedLists append_lists(Array<std::uint32_t>& words, const Array<Array<std::uint32_t>>& lists) {
    Array<std::uint32_t> starts{0}, items;
    for (const Array<std::uint32_t>& list : lists) {
        items.append(list);
        starts.push_back(size_of(items));
    }
    return {append_packed(words, starts), append_packed(words, items)};
}

}  // namespace kiln::detail
