#pragma once

#include <kiln/shapes/convex.hpp>
#include <kiln/values/hash.hpp>

#include <cstddef>

namespace kiln::detail {

template <Comparable T>
    requires OneOf<T, Ray, Plane, BoundingBox, BoundingSphere, Segment, Triangle, Capsule, Cylinder, OrientedBox>
inline constexpr bool hashed_by_words<T> = true;

}  // namespace kiln::detail

/// @cond
/// Hashes a frustum by its matrix.
template <>
struct std::hash<kiln::BoundingFrustum> {
    /// The hash. It may change between releases.
    [[nodiscard]] constexpr std::size_t operator()(const kiln::BoundingFrustum& frustum) const noexcept {
        return std::hash<kiln::Matrix>{}(frustum.matrix());
    }
};
/// @endcond
