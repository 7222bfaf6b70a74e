#pragma once

#include <kiln/core/text.hpp>
#include <kiln/shapes/oriented_box.hpp>

#include <string_view>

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

namespace detail {

constexpr Marker marker_at(std::string_view name, const DoubleTransform& frame) noexcept {
    // Facing and up are kept, whatever a mirror or a shear did to the third axis.
    const DoubleTransform rigid = upright_frame(frame.origin, frame.z, frame.y);
    return {Name(name), narrow(rigid.origin), rotation_of(rigid.x, rigid.y, rigid.z),
            narrow(Double3{length(frame.x), length(frame.y), length(frame.z)})};
}

}  // namespace detail
}  // namespace kiln
