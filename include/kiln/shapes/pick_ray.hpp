#pragma once

#include <kiln/math/vector2.hpp>
#include <kiln/math/viewport.hpp>
#include <kiln/shapes/clip_space.hpp>
#include <kiln/shapes/ray.hpp>

#include <expected>

namespace kiln {

/// The ray of unit length from the near plane through a pixel. The far plane may be infinite.
[[nodiscard]] constexpr std::expected<Ray, Error> pick_ray(const Viewport& view, Vector2 pixel, const Matrix& to_clip,
                                                           const ClipSpace& clip = {}) noexcept {
    const auto at = detail::clip_position(view, pixel.x, pixel.y, detail::near_depth(clip));
    if (!at) return std::unexpected(at.error());
    if (!detail::is_valid(to_clip)) return detail::fail(ErrorCode::not_finite);
    const detail::DoublePlane column = detail::clip_plane(to_clip, 0, at->x);
    const detail::DoublePlane row = detail::clip_plane(to_clip, 1, at->y);
    const detail::DoublePlane near_plane = detail::clip_plane(to_clip, 2, at->z, detail::depth_sign(clip));
    if (dot(near_plane.normal, cross(column.normal, row.normal)) == 0) return detail::fail(ErrorCode::singular_matrix);
    const auto origin = detail::finite_point(meeting_point(near_plane, column, row) + detail::Double3{});
    if (!origin) return std::unexpected(origin.error());
    // The direction uses nothing of the matrix's last row, where far from the origin rounding can swap near and far.
    const detail::Double3 along = cross(column.normal, row.normal);
    const detail::Double3 ahead = dot(along, near_plane.normal) > 0 ? along : -along;
    return Ray{*origin, narrow(unit(ahead) + detail::Double3{})};
}

}  // namespace kiln
