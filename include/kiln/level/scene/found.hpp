#pragma once

#include <kiln/core/swap.hpp>
#include <kiln/level/scene/answers.hpp>

#include <concepts>
#include <cstddef>
#include <span>

namespace kiln {

/// The answers of a query that has many, in the caller's buffer. If they did not all fit, these are the first in order.
template <std::derived_from<Part> T>
struct Found {
    std::span<T> items{};   ///< The part of the buffer that was filled.
    std::size_t total = 0;  ///< How many there were, whether or not they fitted.

    /// The first answer.
    [[nodiscard]] constexpr T* begin() const noexcept { return items.data(); }
    /// One past the last answer.
    [[nodiscard]] constexpr T* end() const noexcept { return items.data() + items.size(); }
    /// How many fitted.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return items.size(); }
    /// The answer at `index`.
    [[nodiscard]] constexpr T& operator[](std::size_t index) const noexcept { return items[index]; }
};

namespace detail {

/// Keeps the first answers, so that the order in which the tree gives them never shows. A short list is kept sorted,
/// which is quickest for answers that arrive nearly in order. A longer one becomes a heap.
template <std::derived_from<Part> T>
class Collector {
public:
    constexpr explicit Collector(std::span<T> buffer) noexcept : buffer_(buffer) {}

    [[nodiscard]] constexpr bool would_keep(const T& item) const noexcept {
        if (total_ < buffer_.size()) return true;
        return !buffer_.empty() && comes_first(item, buffer_[is_heap() ? 0 : size() - 1]);
    }

    constexpr void add(const T& item) noexcept {
        const bool is_kept = would_keep(item);
        ++total_;
        if (!is_kept) return;
        std::size_t place = size() - 1;
        if (!is_heap()) {
            for (; place > 0 && comes_first(item, buffer_[place - 1]); --place) buffer_[place] = buffer_[place - 1];
        } else if (total_ > buffer_.size()) {
            return replace_top(item, size());
        } else {
            // A list that is sorted backward is a heap.
            for (std::size_t i = 0; place == longest_list && i < longest_list / 2; ++i)
                swap_items(buffer_[i], buffer_[longest_list - 1 - i]);
            for (; place > 0 && comes_first(buffer_[(place - 1) / 2], item); place = (place - 1) / 2)
                buffer_[place] = buffer_[(place - 1) / 2];
        }
        buffer_[place] = item;
    }

    constexpr Found<T> finish() noexcept {
        for (std::size_t end = size(); is_heap() && end > 1; --end) {
            const T last = buffer_[end - 1];
            buffer_[end - 1] = buffer_[0];
            replace_top(last, end - 1);
        }
        return {buffer_.first(size()), total_};
    }

private:
    static constexpr std::size_t longest_list = 32;

    [[nodiscard]] constexpr std::size_t size() const noexcept { return lesser(total_, buffer_.size()); }
    [[nodiscard]] constexpr bool is_heap() const noexcept { return size() > longest_list; }

    constexpr void replace_top(const T& item, std::size_t size) noexcept {
        std::size_t place = 0;
        for (std::size_t child = 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && comes_first(buffer_[child], buffer_[child + 1])) ++child;
            if (!comes_first(item, buffer_[child])) break;
            buffer_[place] = buffer_[child];
            place = child;
        }
        buffer_[place] = item;
    }

    std::span<T> buffer_;
    std::size_t total_ = 0;
};

}  // namespace detail
}  // namespace kiln
