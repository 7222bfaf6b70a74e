#pragma once

#include <kiln/core/array.hpp>

#include <cstddef>

// The searches of <algorithm> that kiln needs. Each of the standard's checks dozens of concepts for every call.

namespace kiln::detail {

/// The first item that passes, or the end.
template <Sequence List, TestOf<List> Test>
constexpr auto find_if(List&& list, const Test& test) {
    auto item = list.begin();
    while (item != list.end() && !test(*item)) ++item;
    return item;
}

template <Sequence List, TestOf<List> Test>
constexpr bool any_of(List&& list, const Test& test) {
    for (auto& item : list) {
        if (test(item)) return true;
    }
    return false;
}

template <Sequence List, TestOf<List> Test>
constexpr bool all_of(List&& list, const Test& test) {
    for (auto& item : list) {
        if (!test(item)) return false;
    }
    return true;
}

template <Sequence List, TestOf<List> Test>
constexpr bool none_of(List&& list, const Test& test) {
    return !detail::any_of(list, test);
}

template <Sequence List, TestOf<List> Test>
constexpr std::size_t count_if(List&& list, const Test& test) {
    std::size_t count = 0;
    for (auto& item : list) count += test(item) ? 1U : 0U;
    return count;
}

/// Whether an item equals the value.
template <Sequence List, Object Value>
constexpr bool has_item(const List& list, const Value& value) {
    for (const auto& item : list) {
        if (item == value) return true;
    }
    return false;
}

/// The first item whose member equals the value, or the end.
template <Sequence List, Object Value, Object Item, Object Member>
constexpr auto find_by(List&& list, Member Item::* member, const Value& value) {
    auto item = list.begin();
    while (item != list.end() && !((*item).*member == value)) ++item;
    return item;
}

/// The first of the items whose key is least, or the end.
template <Sequence List, KeyOf<List> Key>
constexpr auto least_by(List&& list, const Key& key) {
    auto least = list.begin();
    for (auto item = least, end = list.end(); item != end; ++item) {
        if (item != least && key(*item) < key(*least)) least = item;
    }
    return least;
}

/// The first item that passes a test that no later one fails, or the end.
template <Sequence List, TestOf<List> Test>
constexpr auto first_where(List&& list, const Test& test) {
    auto first = list.begin();
    for (std::ptrdiff_t count = list.end() - first; count > 0;) {
        const std::ptrdiff_t half = count / 2;
        if (test(first[half])) {
            count = half;
        } else {
            first += half + 1;
            count -= half + 1;
        }
    }
    return first;
}

/// The first item of a sorted list that is not less than the value, or the end.
template <Sequence List, Object Value>
constexpr auto lower_bound(List&& list, const Value& value) {
    return detail::first_where(list, [&](const Value& item) { return !(item < value); });
}

/// Whether a sorted list has the value.
template <Sequence List, Object Value>
constexpr bool binary_search(const List& list, const Value& value) {
    const auto found = detail::lower_bound(list, value);
    return found != list.end() && *found == value;
}

template <Sequence List, Object T>
constexpr void copy_to(T* target, const List& list) noexcept {
    for (const T& item : list) *target++ = item;
}

/// Removes the items that pass, and keeps the order of the rest. Gives how many went.
template <Object T, TestOf<Array<T>> Test>
constexpr std::size_t erase_if(Array<T>& array, const Test& test) {
    T* kept = array.begin();
    for (T& item : array) {
        if (test(item)) continue;
        if (kept != &item) *kept = static_cast<T&&>(item);
        ++kept;
    }
    const auto erased = static_cast<std::size_t>(array.end() - kept);
    array.truncate(array.size() - erased);
    return erased;
}

/// Removes the items that equal the value. Gives how many went.
template <Object T>
constexpr std::size_t erase(Array<T>& array, const std::type_identity_t<T>& value) {
    return detail::erase_if(array, [&](const T& item) { return item == value; });
}

}  // namespace kiln::detail
