#pragma once

#include <kiln/bounds/hull.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/volume.hpp>

#include <concepts>
#include <cstddef>
#include <expected>

namespace kiln {
namespace detail {

template <Lazy = {}>
constexpr Array<Vector3> corners_of(const LevelVolume& volume) {
    Array<Vector3> points;
    for (std::size_t i = 0; i < volume.corner_count(); ++i) points.push_back(volume.corner(i));
    return points;
}

}  // namespace detail

/// The hull of a level's volume, such as a trigger's brush, which a Body can hold. Fails if the volume is flat.
template <std::same_as<LevelVolume> Volume>
[[nodiscard]] constexpr std::expected<HullStorage, Error> build_hull(const Volume& volume) {
    return build_hull(detail::corners_of(volume));
}

}  // namespace kiln
