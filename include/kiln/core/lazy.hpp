#pragma once

#include <kiln/core/concepts.hpp>

#include <cstddef>
#include <span>

namespace kiln::detail {

/// A template parameter that only puts off work. A compiler instantiates all that a plain inline function calls, in
/// every file that includes it. A reader, the builder or the explorer that is declared `template <Lazy = {}>` costs
/// that only in the files that use it, provided that its callers are templates too.
enum class Lazy {};

template <Lazy L, Object T>
struct LazyType {
    using Type = T;
};

/// `T`, but a template that names it so does not instantiate it until it is itself instantiated. That is worth doing
/// for a standard container, optional or expected that few programs need.
template <Lazy L, Object T>
using Lazily = typename LazyType<L, T>::Type;

/// What a public accessor returns. Depending on `L` puts off the costly check of std::span's constructor.
template <Lazy L, Object T>
constexpr std::span<const T> span_of(const T* items, std::size_t size) noexcept {
    return {items, size};
}

}  // namespace kiln::detail
