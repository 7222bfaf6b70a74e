#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/hash.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Maps a few indices out of many to other indices, in memory that is in step with the few.
class IndexTable {
public:
    static constexpr std::uint32_t absent = 0xffffffff;

    /// For up to `capacity` different keys, each less than `range`.
    constexpr IndexTable(std::size_t capacity = 0, std::size_t range = 0)
        : is_direct_(range <= 4 * capacity), words_(is_direct_ ? range : 4 * std::bit_ceil(capacity), absent) {}

    [[nodiscard]] constexpr std::uint32_t find(std::size_t key) const noexcept { return words_[place_of(key)]; }

    /// The key's value, which is `absent` until it is assigned.
    constexpr std::uint32_t& operator[](std::size_t key) noexcept {
        const std::size_t place = place_of(key);
        if (!is_direct_) words_[place - 1] = static_cast<std::uint32_t>(key);
        return words_[place];
    }

private:
    /// Unless the table is direct, keys and values stand in turn.
    [[nodiscard]] constexpr std::size_t place_of(std::size_t key) const noexcept {
        if (is_direct_) return key;
        for (auto slot = static_cast<std::size_t>(hash_word(key, 0));; ++slot) {
            const std::size_t place = (2 * slot) & (words_.size() - 1);
            if (words_[place] == absent || words_[place] == key) return place + 1;
        }
    }

    bool is_direct_;
    Array<std::uint32_t> words_;
};

}  // namespace kiln::detail
