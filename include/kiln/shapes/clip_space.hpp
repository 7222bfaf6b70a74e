#pragma once

#include <kiln/math/scalar.hpp>

#include <cstdint>

namespace kiln {

/// The range of depth that a projection gives.
enum class ClipDepth : std::uint8_t {
    zero_to_one,       ///< XNA, Direct3D, Vulkan and Metal.
    minus_one_to_one,  ///< OpenGL, and GLM by default.
};

/// How to read a projection matrix. The default is XNA's way.
struct ClipSpace {
    ClipDepth depth = ClipDepth::zero_to_one;  ///< The range of depth.
    bool reversed = false;                     ///< Whether the near plane has depth 1.
    float far_distance = math::infinity;       ///< If finite, the far plane stands this far from the eye.
};

namespace detail {

constexpr double lowest_depth(const ClipSpace& clip) noexcept { return clip.depth == ClipDepth::zero_to_one ? 0 : -1; }
constexpr double near_depth(const ClipSpace& clip) noexcept { return clip.reversed ? 1 : lowest_depth(clip); }
constexpr double far_depth(const ClipSpace& clip) noexcept { return clip.reversed ? lowest_depth(clip) : 1; }

}  // namespace detail
}  // namespace kiln
