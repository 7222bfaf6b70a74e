#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/swap.hpp>

#include <cstddef>

// Sorting and heaps. They are lighter to compile than the standard's, and order equal items alike on every platform.

namespace kiln::detail {

/// Tells whether one `T` comes before another.
template <class Order, class T>
concept OrderOf = requires(const Order& precedes, const T& item) { precedes(item, item) ? 0 : 1; };

struct Ascending {
    template <Ordered T>
    constexpr bool operator()(const T& a, const T& b) const noexcept {
        return a < b;
    }
};

template <Object T>
constexpr void reverse(T* first, T* last) noexcept {
    for (; last - first > 1; ++first) detail::swap_items(*first, *--last);
}

/// Puts an item in the gap at `index` of a heap whose top comes last in the order, or wherever below that it belongs.
template <Object T, OrderOf<T> Order>
constexpr void sift_down(T* heap, std::size_t size, std::size_t index, T item, const Order& precedes) {
    for (std::size_t child = 2 * index + 1; child < size; index = child, child = 2 * child + 1) {
        if (child + 1 < size && precedes(heap[child], heap[child + 1])) ++child;
        if (!precedes(item, heap[child])) break;
        heap[index] = static_cast<T&&>(heap[child]);
    }
    heap[index] = static_cast<T&&>(item);
}

/// Adds an item to a heap whose top is the greatest.
template <Ordered T>
constexpr void push_heap(Array<T>& heap, const std::type_identity_t<T>& item) {
    std::size_t index = heap.size();
    heap.push_back(item);
    for (; index > 0 && heap[(index - 1) / 2] < item; index = (index - 1) / 2) heap[index] = heap[(index - 1) / 2];
    heap[index] = item;
}

/// Takes the greatest item from a heap.
template <Ordered T>
constexpr T pop_heap(Array<T>& heap) {
    const T top = heap.front(), last = heap.back();
    heap.pop_back();
    if (!heap.empty()) detail::sift_down(heap.data(), heap.size(), 0, last, Ascending{});
    return top;
}

/// Splits three or more items about the median of the first, middle and last. Gives the start of the later part.
template <Object T, OrderOf<T> Order>
constexpr T* partition(T* first, T* last, const Order& precedes) {
    T* const middle = first + (last - first) / 2;
    if (precedes(*middle, *first)) detail::swap_items(*middle, *first);
    if (precedes(last[-1], *middle)) detail::swap_items(last[-1], *middle);
    if (precedes(*middle, *first)) detail::swap_items(*middle, *first);
    detail::swap_items(*first, *middle);
    // The ends are tested too, so that keys which are NaN cannot lead outside.
    for (T *low = first + 1, *high = last - 1;; ++low, --high) {
        while (low < last - 1 && precedes(*low, *first)) ++low;
        while (high > first && precedes(*first, *high)) --high;
        if (low >= high) return low;
        detail::swap_items(*low, *high);
    }
}

/// Introsort, of only those parts that reach into `from` to `to`. Those places get the items that a whole sort would
/// give them, and no item before them comes later in the order than one after.
template <Object T, OrderOf<T> Order>
constexpr void sort_part(T* first, T* last, const T* from, const T* to, const Order& precedes, int splits_left = 64) {
    constexpr std::ptrdiff_t few = 16;
    for (; last - first > few && splits_left > 0; --splits_left) {
        T* const split = detail::partition(first, last, precedes);
        if (split < to) detail::sort_part(split, last, from, to, precedes, splits_left - 1);
        if (split <= from) return;
        last = split;
    }
    if (last - first > few) {
        auto size = static_cast<std::size_t>(last - first);
        for (std::size_t i = size / 2; i-- > 0;)
            detail::sift_down(first, size, i, static_cast<T&&>(first[i]), precedes);
        while (--size > 0) {
            detail::swap_items(*first, first[size]);
            detail::sift_down(first, size, 0, static_cast<T&&>(*first), precedes);
        }
        return;
    }
    for (T* next = first; next != last; ++next) {
        T item = static_cast<T&&>(*next);
        T* gap = next;
        for (; gap != first && precedes(item, gap[-1]); --gap) *gap = static_cast<T&&>(gap[-1]);
        *gap = static_cast<T&&>(item);
    }
}

template <Object T, OrderOf<T> Order = Ascending>
constexpr void sort(Array<T>& array, const Order& precedes = {}) {
    detail::sort_part(array.begin(), array.end(), array.begin(), array.end(), precedes);
}

template <Object T, KeyOf<Array<T>> Key>
constexpr void sort_by(Array<T>& array, const Key& key) {
    detail::sort(array, [&](const T& a, const T& b) { return key(a) < key(b); });
}

/// Sorts, and keeps one of each value.
template <Ordered T>
constexpr void sort_unique(Array<T>& array) {
    detail::sort(array);
    std::size_t kept = 0;
    for (const T& item : array) {
        if (kept == 0 || array[kept - 1] < item) array[kept++] = item;
    }
    array.truncate(kept);
}

}  // namespace kiln::detail
