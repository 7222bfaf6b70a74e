#pragma once

#include <kiln/math/matrix_inverse.hpp>

#include <expected>

namespace kiln {

/// The part of the screen that a camera fills. Pixels count rightward and downward.
struct Viewport {
    float x = 0;          ///< The left edge.
    float y = 0;          ///< The top edge.
    float width = 0;      ///< In pixels.
    float height = 0;     ///< In pixels.
    float min_depth = 0;  ///< The depth of the near plane.
    float max_depth = 1;  ///< The depth of the far plane.

    /// Compares the members.
    friend constexpr bool operator==(const Viewport&, const Viewport&) noexcept = default;
};

namespace detail {

constexpr std::expected<Vector3, Error> finite_point(const Double3& point) noexcept {
    if (!fits_float(largest_magnitude(point))) return fail(ErrorCode::not_finite);
    return narrow(point);
}

/// A pixel in clip space, where x and y run from -1 to 1.
constexpr std::expected<Double3, Error> clip_position(const Viewport& view, float x, float y, double depth) noexcept {
    if (!is_finite(Vector4{view.x, view.y, view.width, view.height}) || !is_finite(Vector3{x, y, 0})) {
        return fail(ErrorCode::not_finite);
    }
    if (view.width == 0 || view.height == 0) return fail(ErrorCode::bad_option, 0, "the viewport is empty");
    return Double3{2 * (double{x} - view.x) / view.width - 1, 1 - 2 * (double{y} - view.y) / view.height, depth};
}

}  // namespace detail

/// The pixel and depth at which a point shows. `to_clip` is `world * view * projection`.
/// Fails for a point at the depth of the eye, which shows nowhere.
[[nodiscard]] constexpr std::expected<Vector3, Error> project(const Viewport& view, Vector3 point,
                                                              const Matrix& to_clip) noexcept {
    using detail::mul;
    if (!is_finite(point) || !detail::is_valid(to_clip)) return detail::fail(ErrorCode::not_finite);
    const double w = detail::double_dot(Vector4{point.x, point.y, point.z, 1}, to_clip.column(3));
    if (w == 0) return detail::fail(ErrorCode::not_finite);
    const detail::Double3 clip = detail::frame_of(to_clip).point(detail::widen(point)) / w;
    return detail::finite_point({view.x + mul(clip.x + 1, view.width / 2.0),
                                 view.y + mul(1 - clip.y, view.height / 2.0),
                                 view.min_depth + mul(clip.z, double{view.max_depth} - view.min_depth)});
}

/// The point that shows at a pixel and depth. Fails for a singular matrix, an empty viewport or a point at infinity.
[[nodiscard]] constexpr std::expected<Vector3, Error> unproject(const Viewport& view, Vector3 pixel,
                                                                const Matrix& to_clip) noexcept {
    if (!is_finite(Vector3{pixel.z, view.min_depth, view.max_depth})) return detail::fail(ErrorCode::not_finite);
    if (view.min_depth == view.max_depth) return detail::fail(ErrorCode::bad_option, 0, "the viewport is empty");
    const double depth = (double{pixel.z} - view.min_depth) / (double{view.max_depth} - view.min_depth);
    const auto clip = detail::clip_position(view, pixel.x, pixel.y, depth);
    if (!clip) return std::unexpected(clip.error());
    const auto from_clip = detail::double_inverse(to_clip);
    if (!from_clip) return std::unexpected(from_clip.error());
    const auto product = [&](int column) { return from_clip->column_product(*clip, 1, column); };
    if (product(3) == 0) return detail::fail(ErrorCode::not_finite);
    return detail::finite_point(detail::Double3{product(0), product(1), product(2)} / product(3));
}

}  // namespace kiln
