#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/core/hash.hpp>

#include <bit>
#include <cstdint>

namespace kiln::detail {

/// A set of small numbers: facts, or poses. std::bitset is not constexpr in libstdc++ 12.
class Bits {
public:
    static constexpr std::uint32_t capacity = 1024;

    [[nodiscard]] constexpr bool has(std::uint32_t bit) const noexcept {
        return (words_[bit / 64] >> bit % 64 & 1) != 0;
    }

    constexpr void set(std::uint32_t bit, bool value = true) noexcept {
        words_[bit / 64] ^= std::uint64_t{has(bit) != value} << bit % 64;
    }

    [[nodiscard]] constexpr bool meets(const Bits& other) const noexcept {
        std::uint64_t both = 0;
        for (std::uint32_t i = 0; i < length; ++i) both |= words_[i] & other.words_[i];
        return both != 0;
    }

    [[nodiscard]] constexpr bool any() const noexcept { return meets(*this); }

    [[nodiscard]] constexpr int count() const noexcept {
        int sum = 0;
        for (const std::uint64_t word : words_) sum += std::popcount(word);
        return sum;
    }

    [[nodiscard]] constexpr std::uint64_t hash() const noexcept {
        std::uint64_t sum = hash_seed;
        for (std::uint32_t i = 0; i < length; ++i) {
            if (words_[i] != 0) sum = hash_word(hash_word(sum ^ words_[i], i), 0);
        }
        return sum;
    }

    template <Callable<std::uint32_t> Visit>
    constexpr void for_each(const Visit& visit) const {
        for (std::uint32_t i = 0; i < length; ++i) {
            for (std::uint64_t word = words_[i]; word != 0; word &= word - 1)
                visit(64 * i + static_cast<std::uint32_t>(std::countr_zero(word)));
        }
    }

    constexpr Bits& operator|=(const Bits& other) noexcept { return *this = *this | other; }

    friend constexpr Bits operator|(Bits a, const Bits& b) noexcept {
        for (std::uint32_t i = 0; i < length; ++i) a.words_[i] |= b.words_[i];
        return a;
    }

    friend constexpr Bits operator&(Bits a, const Bits& b) noexcept {
        for (std::uint32_t i = 0; i < length; ++i) a.words_[i] &= b.words_[i];
        return a;
    }

    /// Those of one that the other lacks.
    friend constexpr Bits operator-(Bits a, const Bits& b) noexcept {
        for (std::uint32_t i = 0; i < length; ++i) a.words_[i] &= ~b.words_[i];
        return a;
    }

    friend constexpr bool operator==(const Bits&, const Bits&) noexcept = default;

private:
    static constexpr std::uint32_t length = capacity / 64;

    std::uint64_t words_[length]{};
};

}  // namespace kiln::detail
