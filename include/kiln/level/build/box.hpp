#pragma once

#include <kiln/core/lanes.hpp>
#include <kiln/shapes/bounding_box.hpp>

// The builder runs in the compiler, which pays for every call, temporary and pointer that it follows, and hardly at all
// for an item of an array or for a comparison. So its hottest loops are spelled out.

namespace kiln::detail {

/// The min corner, and the max corner negated, so that growing a box is the same step for all six.
struct Box {
    float x, y, z, minus_x, minus_y, minus_z;
    /// These make it a whole vector. grow() may leave anything here.
    float unused, also_unused;
};

/// A length past twice any coordinate that the builder takes, and whose square still fits a float.
inline constexpr float far_face = 0x1p60f;

/// Inside out, so that it grows into the first box that it meets.
inline constexpr Box no_box{far_face, far_face, far_face, far_face, far_face, far_face, far_face, far_face};

/// An area below that of any box with a side of 2^-40. Added to a cost, it breaks ties where nothing has area.
inline constexpr float tie_breaking_area = 0x1p-120f;

/// Grows `box` to hold `other`.
KILN_ALWAYS_INLINE constexpr void grow(Box& box, const Box& other) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        paired::store(&box, paired::low(paired::load(&other), paired::load(&box)));
        return;
    }
#endif
    if (other.x < box.x) box.x = other.x;
    if (other.y < box.y) box.y = other.y;
    if (other.z < box.z) box.z = other.z;
    if (other.minus_x < box.minus_x) box.minus_x = other.minus_x;
    if (other.minus_y < box.minus_y) box.minus_y = other.minus_y;
    if (other.minus_z < box.minus_z) box.minus_z = other.minus_z;
}

/// Width plus height plus depth.
constexpr float size_of(const Box& box) noexcept {
    return -((box.x + box.minus_x) + (box.y + box.minus_y) + (box.z + box.minus_z));
}

/// A valid box, with no coordinate beyond 2^40, as the builder takes it.
constexpr Box builder_box(const BoundingBox& bounds) noexcept {
    return {bounds.min.x, bounds.min.y, bounds.min.z, -bounds.max.x, -bounds.max.y, -bounds.max.z, 0, 0};
}

/// Half the surface area. Products of floats are exact in double, so fusing cannot change the tree.
constexpr float half_area(const Box& box) noexcept {
    const double x = box.x + box.minus_x;
    const double y = box.y + box.minus_y;
    const double z = box.z + box.minus_z;
    return static_cast<float>(x * y + y * z + z * x);
}

}  // namespace kiln::detail
