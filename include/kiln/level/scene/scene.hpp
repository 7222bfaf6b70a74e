#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/core/contiguous.hpp>
#include <kiln/level/scene/body.hpp>
#include <kiln/level/storage.hpp>

namespace kiln {

template <ConvexShape... Custom>
class BasicWorld;

namespace detail {

template <ConvexShape... Custom>
constexpr void accept_world(const BasicWorld<Custom...>& /*world*/) noexcept {}

template <class T>
concept AnyWorld = requires(const T& world) { accept_world(world); };

}  // namespace detail

/// What a scene query takes: a Level, a LevelStorage, a World, or an array, vector or span of bodies.
template <class T>
concept Scene = detail::OneOf<T, Level, LevelStorage> || detail::AnyWorld<T> ||
                (detail::Contiguous<T> && detail::AnyBody<detail::ElementOf<T>>);

}  // namespace kiln
