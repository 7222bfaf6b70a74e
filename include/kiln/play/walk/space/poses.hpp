#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/bits.hpp>
#include <kiln/play/walk/registry.hpp>

#include <cstdint>

namespace kiln::detail {

/// Which poses the columns show, and which of them a search has come near.
template <Lazy = {}>
class ShownPoses {
public:
    /// Of what is the same whatever is shown.
    static constexpr std::uint32_t timeless = no_index;

    constexpr ShownPoses() { number_of({}); }

    [[nodiscard]] constexpr const Bits& shown() const noexcept { return shown_; }

    [[nodiscard]] constexpr bool shows(std::uint32_t pose) const noexcept { return pose == 0 || shown_.has(pose); }

    /// It rises with each change, from 1.
    [[nodiscard]] constexpr std::uint32_t epoch() const noexcept { return epoch_; }

    constexpr void show(const Bits& poses) noexcept { epoch_ += swap_in(shown_, poses) != poses ? 1U : 0U; }

    /// Zero for the empty set.
    constexpr std::uint32_t number_of(const Bits& set) {
        const std::uint32_t number = sets_.number_of(set);
        if (number == is_noted_.size()) is_noted_.push_back(0);
        return number;
    }

    [[nodiscard]] constexpr const Bits& set(std::uint32_t number) const noexcept { return sets_[number]; }

    constexpr void note(std::uint32_t number) noexcept { is_noted_[number] = 1; }

    /// All that were noted since the last call. A search gives the same result wherever these are the same.
    constexpr Bits take_notes() noexcept {
        Bits all;
        for (std::uint32_t i = 1; i < sets_.size(); ++i) {
            if (swap_in(is_noted_[i], 0) != 0) all |= sets_[i];
        }
        return all;
    }

private:
    Bits shown_;
    std::uint32_t epoch_ = 1;
    Registry<Bits> sets_;
    Array<std::uint16_t> is_noted_;
};

}  // namespace kiln::detail
