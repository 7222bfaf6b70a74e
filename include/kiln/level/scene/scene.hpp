#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/level/scene/body.hpp>
#include <kiln/level/storage.hpp>

namespace kiln {

/// What a scene query takes: a Level, a LevelStorage, or an array, vector or span of bodies.
template <class T>
concept Scene =
    detail::OneOf<T, Level, LevelStorage> || (detail::Contiguous<T> && detail::AnyBody<detail::ElementOf<T>>);

}  // namespace kiln
