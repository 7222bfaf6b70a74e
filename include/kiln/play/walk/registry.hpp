#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/hash.hpp>
#include <kiln/level/part.hpp>
#include <kiln/play/walk/chunks.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

template <class T>
concept Hashed = Copyable<T> && Comparable<T> && requires(const T& item) {
    { item.hash() } -> std::same_as<std::uint64_t>;
};

/// A few numbers that stand for something together.
template <std::size_t Count>
    requires(Count > 0)
struct Key {
    std::uint32_t parts[Count]{};

    constexpr std::uint32_t operator[](std::size_t index) const noexcept { return parts[index]; }

    [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
        std::uint64_t sum = hash_seed;
        for (const std::uint32_t part : parts) sum = hash_word(sum, part);
        return sum;
    }

    friend constexpr bool operator==(const Key&, const Key&) noexcept = default;
};

/// Numbers different items from zero, as they come. No standard hash table is constexpr.
template <Hashed T>
class Registry {
public:
    [[nodiscard]] constexpr std::uint32_t size() const noexcept { return items_.size(); }

    /// It never moves.
    constexpr const T& operator[](std::uint32_t number) const noexcept { return items_[number]; }

    /// An item's number, or no_index.
    [[nodiscard]] constexpr std::uint32_t find(const T& item) const noexcept { return slots_[slot_of(item)]; }

    /// An item's number, which is the old size() if it is new.
    constexpr std::uint32_t number_of(const T& item) {
        std::uint32_t& slot = slots_[slot_of(item)];
        if (slot != no_index) return slot;
        slot = items_.add(item);
        if (2 * std::size_t{size()} > slots_.size()) {
            slots_.assign(4 * slots_.size(), no_index);
            for (std::uint32_t i = 0; i < size(); ++i) slots_[slot_of(items_[i])] = i;
        }
        return size() - 1;
    }

    /// Gives whether it is new.
    constexpr bool add(const T& item) {
        const std::uint32_t known = size();
        return number_of(item) == known;
    }

private:
    [[nodiscard]] constexpr std::size_t slot_of(const T& item) const noexcept {
        const std::size_t mask = slots_.size() - 1;
        std::size_t slot = static_cast<std::size_t>(item.hash()) & mask;
        while (slots_[slot] != no_index && items_[slots_[slot]] != item) slot = (slot + 1) & mask;
        return slot;
    }

    Chunks<T> items_;
    Array<std::uint32_t> slots_ = Array<std::uint32_t>(16, no_index);
};

}  // namespace kiln::detail
