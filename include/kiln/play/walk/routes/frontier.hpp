#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/level/part.hpp>
#include <kiln/math/scalar.hpp>
#include <kiln/play/walk/words.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// The state of an A* search that looks at only a few vertices of a large graph.
template <Lazy = {}>
class Frontier {
public:
    struct Visit {
        std::uint32_t vertex = no_index;
        float cost = 0;
        /// The index of the visit before it, and what the caller says of the way from there.
        std::uint32_t parent = no_index, via = no_index;
        /// Its key in the heap, or zero once it has been taken.
        std::uint32_t key = 0;
    };

    static constexpr std::size_t usual_count = 256;

    Array<Visit> visits;

    /// No search of up to so many vertices will allocate.
    constexpr void reserve(std::size_t count) {
        count = greater(count, usual_count);
        visits.reserve(count);
        slots_.reserve(4 * count);
        heap_.reserve(2 * count + 1);
    }

    /// Begins a search of about so many vertices, which is a power of two.
    constexpr void clear(std::size_t count = usual_count) {
        visits.clear();
        heap_.clear();
        visits.reserve(count);
        heap_.reserve(count);
        slots_.assign(4 * count, no_index);
    }

    /// What a way to a vertex must cost less than, to be of use. None is of use once that has been taken.
    [[nodiscard]] constexpr float cost_to_beat(std::uint32_t vertex) const noexcept {
        const std::uint32_t index = slots_[slot_of(vertex)];
        return index == no_index ? math::infinity : visits[index].key != 0 ? visits[index].cost : 0;
    }

    [[nodiscard]] constexpr bool would_improve(std::uint32_t vertex, float cost) const noexcept {
        return cost < cost_to_beat(vertex);
    }

    /// Notes such a way. `estimate` is for the rest of it.
    constexpr void improve(Visit visit, float estimate) {
        // Inverted, so that the least is on top.
        visit.key = ~std::bit_cast<std::uint32_t>(visit.cost + estimate);
        std::uint32_t& slot = slots_[slot_of(visit.vertex)];
        if (slot == no_index) {
            slot = size_of(visits);
            visits.push_back(visit);
        }
        visits[slot] = visit;
        push_heap(heap_, std::uint64_t{visit.key} << 32 | slot);
        if (heap_.size() > 2 * visits.size()) drop_stale();
        if (2 * visits.size() > slots_.size()) spread_out();
    }

    /// The index of the most promising visit, or no_index if none is left.
    constexpr std::uint32_t take() {
        while (!heap_.empty()) {
            const auto index = static_cast<std::uint32_t>(pop_heap(heap_));
            if (swap_in(visits[index].key, 0) != 0) return index;
        }
        return no_index;
    }

private:
    [[nodiscard]] constexpr std::size_t slot_of(std::uint32_t vertex) const noexcept {
        constexpr std::uint64_t golden_ratio_bits = 0x9e3779b97f4a7c15;
        const std::size_t mask = slots_.size() - 1;
        auto slot = static_cast<std::size_t>(vertex * golden_ratio_bits >> 32) & mask;
        while (slots_[slot] != no_index && visits[slots_[slot]].vertex != vertex) slot = (slot + 1) & mask;
        return slot;
    }

    constexpr void spread_out() {
        slots_.assign(2 * slots_.size(), no_index);
        for (std::uint32_t i = 0; i < visits.size(); ++i) slots_[slot_of(visits[i].vertex)] = i;
    }

    /// Keeps the heap within what was reserved.
    constexpr void drop_stale() {
        heap_.clear();
        for (std::uint32_t i = 0; i < visits.size(); ++i) {
            if (visits[i].key != 0) push_heap(heap_, std::uint64_t{visits[i].key} << 32 | i);
        }
    }

    Array<std::uint32_t> slots_;
    Array<std::uint64_t> heap_;
};

}  // namespace kiln::detail
