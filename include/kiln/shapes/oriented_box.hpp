#pragma once

#include <kiln/math/rigid_transform.hpp>
#include <kiln/shapes/bounding_box.hpp>

#include <array>
#include <cstddef>

namespace kiln {

/// A solid box, turned about its centre. With a negative half extent it is empty.
struct OrientedBox {
    Vector3 center;         ///< The middle.
    Vector3 half_extents;   ///< From the middle to each face, along the box's own axes.
    Quaternion rotation{};  ///< Takes the box's own axes to the world's.

    /// Compares the members.
    friend constexpr bool operator==(const OrientedBox&, const OrientedBox&) noexcept = default;
};

namespace detail {

constexpr BoundingBox local_box(const OrientedBox& box) noexcept { return {-box.half_extents, box.half_extents}; }
constexpr DoubleTransform frame_of(const OrientedBox& box) noexcept { return frame_of(box.rotation, box.center); }

constexpr bool is_valid(const OrientedBox& box) noexcept {
    return is_valid(local_box(box)) && is_valid(RigidTransform{box.center, box.rotation});
}

constexpr std::array<Double3, 8> double_corners(const OrientedBox& box) noexcept {
    const DoubleTransform frame = frame_of(box);
    const std::array<Vector3, 8> local = corners(local_box(box));
    std::array<Double3, 8> result{};
    for (std::size_t i = 0; i < 8; ++i) result[i] = frame.point(widen(local[i]));
    return result;
}

}  // namespace detail

/// The corners, in the order of a BoundingBox's before it was turned.
[[nodiscard]] constexpr std::array<Vector3, 8> corners(const OrientedBox& box) noexcept {
    const std::array<detail::Double3, 8> wide = detail::double_corners(box);
    std::array<Vector3, 8> result{};
    for (std::size_t i = 0; i < 8; ++i) result[i] = narrow(wide[i]);
    return result;
}

/// A corner that is furthest along `direction`.
[[nodiscard]] constexpr Vector3 support(const OrientedBox& box, Vector3 direction) noexcept {
    const Vector3 local = support(detail::local_box(box), rotate(direction, conjugate(box.rotation)));
    return transform(local, RigidTransform{box.center, box.rotation});
}

/// The least axis-aligned box that contains this one.
template <std::same_as<OrientedBox> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& box) noexcept {
    if (!detail::is_valid(box)) return detail::empty_box;
    const detail::DoubleTransform frame = detail::frame_of(box);
    const detail::DoubleTransform reach{magnitudes(frame.x), magnitudes(frame.y), magnitudes(frame.z)};
    return detail::grown({box.center, box.center}, reach.direction(detail::widen(box.half_extents)));
}

/// The box turned and moved.
template <std::same_as<OrientedBox> S>
[[nodiscard]] constexpr OrientedBox transform(const S& box, const RigidTransform& placement) noexcept {
    return {transform(box.center, placement), box.half_extents, concatenate(box.rotation, placement.rotation)};
}

/// The same solid turned and moved, which is no longer along the axes. Take its bounding_box() for one that is.
template <std::same_as<BoundingBox> S>
[[nodiscard]] constexpr OrientedBox transform(const S& box, const RigidTransform& placement) noexcept {
    const Vector3 half_extents = narrow((detail::widen(box.max) - detail::widen(box.min)) / 2);
    return transform(OrientedBox{center(box), half_extents}, placement);
}

}  // namespace kiln
