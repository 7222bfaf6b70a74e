#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/config.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

// A walk map is arrays of records, held as words so that it can be a constant.

namespace kiln::detail {

inline constexpr std::size_t word_size = sizeof(std::uint32_t);

/// It must have no padding, since a constant cannot hold those bits.
template <class T>
concept Record = std::is_trivially_copyable_v<T> && sizeof(T) % word_size == 0;

template <Record R>
struct WordsOf {
    static constexpr std::uint32_t count = sizeof(R) / word_size;
    std::uint32_t words[count];
};

template <Record R>
KILN_ALWAYS_INLINE constexpr R record_at(const std::uint32_t* array, std::size_t index) noexcept {
    WordsOf<R> copy{};
    for (std::size_t i = 0; i < copy.count; ++i) copy.words[i] = array[index * copy.count + i];
    return std::bit_cast<R>(copy);
}

/// Some records of a table.
struct Slice {
    std::uint32_t first = 0, count = 0;

    [[nodiscard]] constexpr std::uint32_t end() const noexcept { return first + count; }
};

/// The first index that passes a test which no later one fails, or the end.
template <Predicate<std::uint32_t> Test>
KILN_ALWAYS_INLINE constexpr std::uint32_t first_index_where(Slice slice, const Test& test) noexcept {
    if (slice.count == 0) return slice.first;
    // The loop's length does not depend on the tests, so that it needs no branch on them.
    while (slice.count > 1) {
        const std::uint32_t half = slice.count / 2;
        slice.first += test(slice.first + half - 1) ? 0 : half;
        slice.count -= half;
    }
    return test(slice.first) ? slice.first : slice.first + 1;
}

/// Where an array of records is among the words.
template <Record R>
struct Table {
    std::uint32_t start = 0, count = 0;

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr R at(const std::uint32_t* words, std::size_t index) const noexcept {
        return record_at<R>(words + start, index);
    }
};

/// The size of a list that is indexed by words.
template <Sequence List>
constexpr std::uint32_t size_of(const List& list) noexcept {
    return static_cast<std::uint32_t>(list.size());
}

template <Record R>
constexpr Table<R> append_table(Array<std::uint32_t>& words, const Array<R>& records) {
    const Table<R> table{size_of(words), size_of(records)};
    for (const R& record : records) {
        const auto copy = std::bit_cast<WordsOf<R>>(record);
        for (const std::uint32_t word : copy.words) words.push_back(word);
    }
    return table;
}

}  // namespace kiln::detail
