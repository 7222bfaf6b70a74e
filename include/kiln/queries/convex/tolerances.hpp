#pragma once

// The tolerances of the iterations on support points. "Convex queries" in docs/error-bounds.md shows how they fit.
// The touching gap, of which several are multiples, is touching_gap() in cores.hpp.

namespace kiln::detail {

/// No iteration takes more steps than this. The tests check that none comes close.
inline constexpr int step_limit = 256;

/// Beside a curved surface a step may gain less than rounding loses, and the next still gain much. So a search has
/// stalled only after this many steps in a row without a new least distance.
inline constexpr int fruitless_step_limit = 3;

/// In touching gaps: the stated accuracy, 2^-20 of the shapes' sizes. Shapes found further apart are surely apart.
inline constexpr double doubtful_gaps = 0x1p12;

/// In touching gaps. The direction of a shorter offset is mostly rounding, and is no normal.
inline constexpr double noisy_offset_gaps = 16;

/// A distance has converged within this share of itself, which is what a float can show.
inline constexpr double converged_share = 0x1p-23;

/// A triangle whose angle has a squared sine below this is taken as its edges. Its normal would be off by 2^-25
/// radians, which costs more than the 2^-28 of its length by which it is wider than they are.
inline constexpr double sliver_sine2 = 0x1p-56;

/// A tetrahedron is taken as its faces if its volume is below this share of the product of its edges. That is a few
/// dozen times the rounding of the volume, so above it the volume's sign is right.
inline constexpr double flat_volume_share = 0x1p-44;

/// An area or volume below this is taken as none, so that its reciprocal is finite.
inline constexpr double least_divisor = 0x1p-1000;

}  // namespace kiln::detail
