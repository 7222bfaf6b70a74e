#pragma once

// How much the tree's boxes, and the queries against them, are widened so that float tests never lose a hit.

namespace kiln::detail {

/// How far a float box is widened, as a share of its largest coordinate. A node's box and a query each take their own.
/// Derived under "Slabs and box padding" in docs/error-bounds.md.
inline constexpr float box_padding = 0x1p-20f;

/// A node's box is padded as if it reached at least this far from the origin, which covers products that underflow.
inline constexpr float least_padded_reach = 0x1p-80f;

}  // namespace kiln::detail
