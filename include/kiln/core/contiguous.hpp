#pragma once

#include <kiln/core/concepts.hpp>

#include <span>
#include <utility>

namespace kiln::detail {

/// An array, a vector, a span or the like.
template <class T>
concept Contiguous = requires(const T& items) { std::span(items); };

template <Contiguous T>
using ElementOf = typename decltype(std::span(std::declval<const T&>()))::value_type;

}  // namespace kiln::detail
