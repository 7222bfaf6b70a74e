#pragma once

#include <kiln/core/text.hpp>
#include <kiln/shapes/oriented_box.hpp>

namespace kiln {

/// A named place in a level, such as a spawn point or a trigger.
struct Marker {
    Name name{};             ///< Several markers may share one.
    Vector3 position{};      ///< Where it is.
    Quaternion rotation{};   ///< Which way it is turned.
    Vector3 scale{1, 1, 1};  ///< Its size along its own axes. Never negative.

    /// The unit direction that it faces, which is its own -Z.
    [[nodiscard]] constexpr Vector3 facing() const noexcept { return rotate({0, 0, -1}, rotation); }

    /// The transform that puts something at the marker.
    [[nodiscard]] constexpr RigidTransform placement() const noexcept { return {position, rotation}; }

    /// The marker as a trigger. It reaches `scale` each way, as Blender draws a cube empty.
    [[nodiscard]] constexpr OrientedBox box() const noexcept { return {position, scale, rotation}; }

    /// Compares the members.
    friend constexpr bool operator==(const Marker&, const Marker&) noexcept = default;
};

}  // namespace kiln
