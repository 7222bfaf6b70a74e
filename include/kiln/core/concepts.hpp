#pragma once

#include <kiln/core/config.hpp>

#include <concepts>
#include <type_traits>

namespace kiln::detail {

template <class T, class... Choices>
concept OneOf = (std::same_as<T, Choices> || ...);

/// Anything that can be an item of a list. The standard's concepts for that take far longer to check.
template <class T>
concept Object = std::is_object_v<T>;

template <class T>
concept Ordered = requires(const T& a) { a < a; };

/// A list whose items are found by index.
template <class List>
concept Sequence = requires(List& list) { list[0]; };

/// Says yes or no of an item of the list.
template <class Test, class List>
concept TestOf = requires(const Test& test, List& list) { test(list[0]) ? 0 : 1; };

/// Gives what an item of the list is ordered by.
template <class Key, class List>
concept KeyOf = requires(const Key& key, List& list) { key(list[0]) < key(list[0]); };

}  // namespace kiln::detail
