#pragma once

#include <kiln/level/traversal/tree.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

// How a World's tree is laid out. Only this folder and the builder know.

namespace kiln::detail {

/// A level's node, and what it takes to change it. A child is another node, by its index, or one leaf, by its number
/// and `leaf_flag`. The root is node 0 and nobody's child, so a vacant lane still has a reference of zero.
struct alignas(64) BodyNode {
    Word words[node::words];
    /// Its parent's index times eight, plus its lane there.
    std::uint32_t place;
    /// The number of leaves below it.
    std::uint32_t size;
    /// At least the number of nodes on the longest way down from here.
    std::uint32_t height;
    /// How many leaves have come or gone below it since it was built.
    std::uint32_t wear;

    [[nodiscard]] constexpr Word child(std::size_t lane) const noexcept { return words[node::references + lane]; }
};

inline constexpr Word leaf_flag = 0x80000000;
/// Ends a walk. It passes for a leaf, which spares the inner loop a test.
inline constexpr Word no_leaf = 0xffffffff;

constexpr bool is_leaf(Word reference) noexcept { return reference >= leaf_flag; }

/// An array that a walk fetches from ahead of time, such as the bodies that leaves stand for.
struct Records {
    const void* first;
    /// Of one record, in bytes. More than 128.
    std::size_t size;
};

/// The children that a walk has met and not yet entered, each with the time or distance at which it begins.
class WaitingChildren {
public:
    /// At first there is the root, which begins before any limit.
    constexpr WaitingChildren() noexcept { entries_[0] = std::uint64_t{as_word(-math::infinity)} << 32; }

    /// Gives the nearest of the children whose bits are set, and leaves the others waiting, furthest first.
    template <Callable<Word> OnMet>
    KILN_ALWAYS_INLINE constexpr Word take_nearest(const BodyNode& parent, unsigned met, const float (&times)[8],
                                                   const OnMet& on_met) noexcept {
        const auto lowest_entry = [&] {
            const auto lane = static_cast<std::size_t>(std::countr_zero(met));
            on_met(parent.child(lane));
            return (std::uint64_t{as_word(times[lane])} << 32) | parent.child(lane);
        };
        std::uint64_t nearest = lowest_entry();
        std::size_t top = count_;
        for (const std::size_t bottom = top; (met &= met - 1) != 0; ++top) {
            std::uint64_t other = lowest_entry();
            order(other, nearest);
            for (std::size_t i = bottom; i < top; ++i) order(entries_[i], other);
            entries_[top] = other;
        }
        count_ = top;
        return static_cast<Word>(nearest);
    }

    /// The next child that begins by `limit`, or no_leaf.
    KILN_ALWAYS_INLINE constexpr Word take(float limit) noexcept {
        while (count_ > 0) {
            const std::uint64_t entry = entries_[--count_];
            if (as_float(static_cast<Word>(entry >> 32)) <= limit) return static_cast<Word>(entry);
        }
        return no_leaf;
    }

private:
    KILN_ALWAYS_INLINE static constexpr void order(std::uint64_t& further, std::uint64_t& nearer) noexcept {
        const std::uint64_t least = further < nearer ? further : nearer;
        further ^= nearer ^ least;
        nearer = least;
    }

    /// The time is above the reference, so that sorting needs no branch. Negative times sort wrongly, which only costs
    /// time.
    std::uint64_t entries_[node::stack_size];
    std::size_t count_ = 1;
};

}  // namespace kiln::detail
