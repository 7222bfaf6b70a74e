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
    const auto start = detail::under_pixel(view, pixel.x, pixel.y, detail::near_depth(clip), to_clip);
    if (!start) return std::unexpected(start.error());
    if (start->w == 0) return detail::fail(ErrorCode::not_finite);
    const auto origin = detail::finite_point(start->point / start->w);
    if (!origin) return std::unexpected(origin.error());
    // The far end stays homogeneous, where infinity is an ordinary point.
    const detail::Homogeneous end = *detail::under_pixel(view, pixel.x, pixel.y, detail::far_depth(clip), to_clip);
    return Ray{*origin, narrow(unit(end.point * start->w - start->point * end.w))};
}

}  // namespace kiln
