#pragma once

#include <kiln/shapes/plane.hpp>

#include <cstdint>
#include <string_view>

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

/// One coordinate of clip space, as a function of the point in the world. Number 3 is w.
constexpr DoublePlane clip_coordinate(const Matrix& to_clip, int index) noexcept {
    const Vector4 column = to_clip.column(index);
    return {{column.x, column.y, column.z}, column.w};
}

/// The plane on which a coordinate is `limit * w`. Its front is where the coordinate is greater if `sign` is 1, and
/// where it is less if `sign` is -1.
constexpr DoublePlane clip_plane(const Matrix& to_clip, int index, double limit, double sign = 1) noexcept {
    const DoublePlane coordinate = clip_coordinate(to_clip, index);
    const DoublePlane w = clip_coordinate(to_clip, 3);
    return {(coordinate.normal - w.normal * limit) * sign, mul(coordinate.d - mul(w.d, limit), sign)};
}

/// 1 if depth grows away from the eye, and otherwise -1.
constexpr double depth_sign(const ClipSpace& clip) noexcept { return clip.reversed ? -1 : 1; }

/// A far plane's normal is the difference of two columns. Below this share of them, it is mostly their rounding.
inline constexpr double lost_normal_share = 16 * float_roundoff;

/// What to do if a camera's planes enclose no volume.
constexpr std::string_view frustum_advice(const Matrix& to_clip, const DoublePlane& far_plane,
                                          const ClipSpace& clip) noexcept {
    const double forward = length(clip_coordinate(to_clip, 3).normal);
    if (forward > 0 && clip.far_distance == math::infinity && length(far_plane.normal) <= forward * lost_normal_share)
        return "the far plane is infinite, or lost to rounding: pass far_distance";
    return "widen the view, move its near plane out, or bring it nearer the origin";
}

}  // namespace detail
}  // namespace kiln
