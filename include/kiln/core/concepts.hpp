#pragma once

#include <kiln/core/config.hpp>

#include <concepts>
#include <type_traits>

// Each of these asks for only what kiln uses. The standard's like of it instantiates dozens of classes for every type.

namespace kiln::detail {

template <class T, class... Choices>
concept OneOf = (std::same_as<T, Choices> || ...);

/// Anything that can be an item of a list.
template <class T>
concept Object = std::is_object_v<T>;

template <class T>
concept Copyable = requires(T& copy, const T& original) { copy = T(original); };

template <class T>
concept HasDefault = requires { T(); };

template <class T>
concept Comparable = requires(const T& a) { a == a; };

template <class Function, class... Arguments>
concept Callable = requires(Function& call, Arguments&&... values) { call(static_cast<Arguments&&>(values)...); };

template <class Function, class... Arguments>
concept Predicate =
    requires(Function& test, Arguments&&... values) { test(static_cast<Arguments&&>(values)...) ? 0 : 1; };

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
