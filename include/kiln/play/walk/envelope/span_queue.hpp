#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/chunks.hpp>

#include <cstdint>

namespace kiln::detail {

/// The spans of a small breadth-first search, each once.
template <Lazy = {}>
class SpanQueue {
public:
    Array<std::uint32_t> spans;

    constexpr void start_at(std::uint32_t span) {
        ++search_;
        spans.clear();
        add(span);
    }

    constexpr void add(std::uint32_t span) {
        if (swap_in(searches_.grown_to(span), search_) != search_) spans.push_back(span);
    }

private:
    /// The last search that had each span.
    Chunks<std::uint32_t> searches_;
    std::uint32_t search_ = 0;
};

}  // namespace kiln::detail
