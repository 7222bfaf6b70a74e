#pragma once

#include <kiln/math/scalar.hpp>

// What the traversal's float tests allow for, so that they never lose a hit. Each group is derived under the heading
// of docs/error-bounds.md that it names.

namespace kiln::detail {

// "Slabs and box padding"

/// How far a box of the tree, or a triangle's, is widened, as a share of its largest coordinate.
inline constexpr float box_padding = 16 * float_roundoff;
/// The same for a height field, as a share of its largest coordinate plus its offset's. Its boxes are worked out as
/// they are needed, and so round too.
inline constexpr float field_box_padding = 2 * box_padding;
/// A box is padded as if it reached at least this far from the origin, which covers products that underflow.
inline constexpr float least_padded_reach = 0x1p-80f;
/// How far a body's box in a World is widened, and a query against it, as a share of the largest coordinate. A body's
/// translation counts as one.
inline constexpr float body_padding = 64 * float_roundoff;

/// How far a ray's origin is widened, as a share of the sum of its coordinates' sizes.
inline constexpr float ray_padding = 8 * float_roundoff;
/// How far a moving shape's box is widened, as a share of its scale: centre plus half size plus motion.
inline constexpr float shape_padding = 32 * float_roundoff;

/// The kernels take a ray whose direction is of a length between these. Others go the portable way.
inline constexpr float least_kernel_speed = 0x1p-30f;
inline constexpr float greatest_kernel_speed = 0x1p30f;
/// They take an origin or a shape up to this far out, which is twice a level's limit, and a shape down to this scale.
inline constexpr float greatest_kernel_reach = 0x1p41f;
inline constexpr float least_kernel_scale = 0x1p-30f;

/// Each component of a direction is raised to this share of the least speed, or of a shape's scale, so that its
/// inverse is finite.
inline constexpr float least_step_share = 0x1p-30f;

static_assert(box_padding >= 6 * float_roundoff && ray_padding >= 6 * float_roundoff,
              "the padding covers the slab test, the rounding of t, and a raised direction");
static_assert(3 * least_step_share <= float_roundoff / 16, "a raised direction drifts by less than a rounding");

// "A ray at a leaf"

/// An edge function is off by less than (spread_error * spread + depth_error * depth) * (spread + depth).
inline constexpr float edge_spread_error = 32 * float_roundoff;
inline constexpr float edge_depth_error = 128 * float_roundoff * float_roundoff;
/// An area, which covers products that underflow.
inline constexpr float edge_underflow = 0x1p-120f;
/// Three weights are each off by that error, on corners that are at most two depths from the hit.
inline constexpr float weighted_depths = 3 * 2;
/// The weighted mean of the corners' depths rounds by less than this share of the greatest.
inline constexpr float mean_depth_error = 32 * float_roundoff;
/// Covers each product that underflows on the way to t, in that product's unit.
inline constexpr float mean_depth_underflow = 0x1p-115f;

/// A packet's rays are all sheared to one axis, and none by more than this. Its errors are those of so much more depth.
inline constexpr float greatest_packet_shear = 2;

// "A shape at a leaf"

/// A separating axis's length is off by less than this share of itself.
inline constexpr float axis_length_error = 16 * float_roundoff;
/// Added to an axis's length, or to its square, so that what underflows along it is lost in the padding.
inline constexpr float least_axis_length = 0x1p-50f;
inline constexpr float least_axis_length2 = least_axis_length * least_axis_length;
/// A level's largest coordinate is raised to this before dividing by it.
inline constexpr float least_level_reach = 0x1p-60f;
/// A corner's place along an axis is off by less than this share of the way to it from the shape's centre.
inline constexpr float projection_error = 16 * float_roundoff;
/// Added to the speed along an axis, as a share of the shape's padding, so that its inverse is finite.
inline constexpr float least_speed_share = 0x1p-4f;

// "The nearest point"

/// A distance to a box, or the limit that it is held against, is off by less than this share of itself.
inline constexpr float gap_error = 16 * float_roundoff;
/// Rounding the point to floats moves it by less than this share of its largest coordinate.
inline constexpr float point_padding = 4 * float_roundoff;
/// Limits are kept between these, so that their squares are normal floats, and less than that of a vacant child's gap.
inline constexpr float least_kernel_gap = 0x1p-60f;
inline constexpr float greatest_kernel_gap = 0x1p50f;

}  // namespace kiln::detail
