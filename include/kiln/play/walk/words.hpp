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
constexpr R record_at(const std::uint32_t* array, std::size_t index) noexcept {
    WordsOf<R> copy{};
    for (std::size_t i = 0; i < copy.count; ++i) copy.words[i] = array[index * copy.count + i];
    return std::bit_cast<R>(copy);
}

/// Where an array of records is among the words.
template <Record R>
struct Table {
    std::uint32_t start = 0, count = 0;

    [[nodiscard]] constexpr R at(const std::uint32_t* words, std::size_t index) const noexcept {
        return record_at<R>(words + start, index);
    }

    /// The first index whose record passes a test that no later one fails, or `count`.
    template <Predicate<const R&> Test>
    [[nodiscard]] constexpr std::uint32_t first_where(const std::uint32_t* words, const Test& test) const noexcept {
        std::uint32_t low = 0;
        for (std::uint32_t high = count; low < high;) {
            const std::uint32_t middle = (low + high) / 2;
            if (test(at(words, middle))) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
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
