#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/shapes/bounding_box.hpp>
#include <kiln/shapes/clip_space.hpp>
#include <kiln/shapes/plane.hpp>

#include <array>
#include <cstddef>
#include <expected>
#include <span>
#include <string_view>

namespace kiln {

namespace detail {
struct FrustumAccess;
}  // namespace detail

/// What a camera sees: the solid behind six stored planes.
class BoundingFrustum {
public:
    /// An empty frustum, which meets nothing.
    constexpr BoundingFrustum() noexcept = default;

    /// The frustum of `view * projection`. Fails unless the planes enclose a finite volume, and then says what to do.
    [[nodiscard]] static constexpr std::expected<BoundingFrustum, Error> from_matrix(
        const Matrix& to_clip, const ClipSpace& clip = {}) noexcept {
        if (!detail::is_valid(to_clip)) return detail::fail(ErrorCode::not_finite);
        if (!(clip.far_distance > 0)) return detail::fail(ErrorCode::bad_option, 0, "far_distance");
        const auto beyond = [&](int index, double limit, double sign) {
            return detail::clip_plane(to_clip, index, limit, sign);
        };
        const double away = detail::depth_sign(clip);
        DoublePlanes sides{beyond(2, detail::near_depth(clip), -away),
                           beyond(2, detail::far_depth(clip), away),
                           beyond(0, -1, -1),
                           beyond(0, 1, 1),
                           beyond(1, 1, 1),
                           beyond(1, -1, -1)};
        if (clip.far_distance < math::infinity) {
            sides[1] = detail::clip_coordinate(to_clip, 3).normalized();
            sides[1].d -= clip.far_distance;
        }
        return checked(BoundingFrustum(to_clip, sides), detail::frustum_advice(to_clip, sides[1], clip));
    }

    /// From a projection with OpenGL's depth of -1 to 1.
    [[nodiscard]] static constexpr std::expected<BoundingFrustum, Error> from_opengl(const Matrix& to_clip) noexcept {
        return from_matrix(to_clip, {.depth = ClipDepth::minus_one_to_one});
    }

    /// From a projection with depth 1 at the near plane and 0 at the far one.
    [[nodiscard]] static constexpr std::expected<BoundingFrustum, Error> from_reversed_depth(
        const Matrix& to_clip) noexcept {
        return from_matrix(to_clip, {.reversed = true});
    }

    /// From a perspective projection with no far plane, cut off at `far_distance` from the eye.
    [[nodiscard]] static constexpr std::expected<BoundingFrustum, Error> from_infinite_far(
        const Matrix& to_clip, float far_distance) noexcept {
        return from_matrix(to_clip, {.far_distance = far_distance});
    }

    /// From `projection * view` for column vectors, stored column by column as OpenGL and GLM store it.
    [[nodiscard]] static constexpr std::expected<BoundingFrustum, Error> from_column_major(
        std::span<const float, 16> entries, const ClipSpace& clip = {}) noexcept {
        return from_matrix(Matrix::from_floats(entries), clip);
    }

    /// The matrix that it was made from.
    [[nodiscard]] constexpr const Matrix& matrix() const noexcept KILN_LIFETIME_BOUND { return matrix_; }

    /// Near, far, left, right, top and bottom, with unit normals that face outward.
    [[nodiscard]] constexpr const std::array<Plane, 6>& planes() const noexcept KILN_LIFETIME_BOUND { return planes_; }

    /// Compares the matrices, and the planes read from them.
    friend constexpr bool operator==(const BoundingFrustum& a, const BoundingFrustum& b) noexcept {
        return a.matrix_ == b.matrix_ && a.planes_ == b.planes_;
    }

private:
    friend struct detail::FrustumAccess;
    using DoublePlanes = std::array<detail::DoublePlane, 6>;

    /// A corner first moves inward by this share of its largest coordinate, which is less than a float's spacing.
    static constexpr double first_inward_step = detail::float_roundoff / 4;
    /// A share of the way to the middle. A corner that must move further shows a frustum only a few floats wide.
    static constexpr double furthest_inward = 0.25;

    constexpr BoundingFrustum(const Matrix& to_clip, const DoublePlanes& sides) noexcept : matrix_(to_clip) {
        for (std::size_t i = 0; i < 6; ++i) {
            const detail::DoublePlane side = sides[i].normalized();
            if (!side.fits_floats()) return;
            planes_[i] = narrow(side);
        }
        valid_ = meet_planes() && round_corners_inward();
    }

    static constexpr std::expected<BoundingFrustum, Error> checked(const BoundingFrustum& frustum,
                                                                   std::string_view advice = {}) noexcept {
        if (!frustum.valid_) return detail::fail(ErrorCode::degenerate_frustum, 0, advice);
        return frustum;
    }

    constexpr bool meet_planes() noexcept {
        for (std::size_t i = 0; i < 8; ++i) {
            const detail::DoublePlane a = detail::widen(planes_[i / 4]);
            const detail::DoublePlane b = detail::widen(planes_[i % 4 == 1 || i % 4 == 2 ? 3 : 2]);
            const detail::DoublePlane c = detail::widen(planes_[i % 4 < 2 ? 4 : 5]);
            if (dot(a.normal, cross(b.normal, c.normal)) == 0) return false;
            double_corners_[i] = meeting_point(a, b, c) + detail::Double3{};
            if (!detail::fits_float(largest_magnitude(double_corners_[i]))) return false;
        }
        return true;
    }

    /// The nearest float may lie outside a plane, and then the frustum would not contain its own corners.
    constexpr bool round_corners_inward() noexcept {
        detail::Double3 middle{};
        for (const detail::Double3& corner : double_corners_) middle = middle + corner / 8;
        if (highest_side(narrow(middle)) >= 0) return false;
        for (std::size_t i = 0; i < 8; ++i) {
            const detail::Double3 inward = middle - double_corners_[i];
            if (inward == detail::Double3{}) return false;
            const double first_step = largest_magnitude(double_corners_[i]) * first_inward_step;
            double fraction = detail::greater(first_step / largest_magnitude(inward), 2 * detail::double_roundoff);
            for (corners_[i] = narrow(double_corners_[i]); highest_side(corners_[i]) > 0; fraction *= 2) {
                if (fraction > furthest_inward) return false;
                corners_[i] = narrow(double_corners_[i] + inward * fraction);
            }
        }
        return true;
    }

    [[nodiscard]] constexpr int highest_side(const Vector3& point) const noexcept {
        int highest = -1;
        for (std::size_t i = 0; i < 6 && highest < 1; ++i)
            highest = detail::greater(highest, detail::side_of(planes_[i], point));
        return highest;
    }

    Matrix matrix_{};
    std::array<Plane, 6> planes_{};
    std::array<Vector3, 8> corners_{};
    std::array<detail::Double3, 8> double_corners_{};
    bool valid_ = false;
};

namespace detail {

struct FrustumAccess {
    static constexpr bool valid(const BoundingFrustum& frustum) noexcept { return frustum.valid_; }
    static constexpr const std::array<Vector3, 8>& corners(const BoundingFrustum& f) noexcept { return f.corners_; }
    static constexpr const std::array<Double3, 8>& double_corners(const BoundingFrustum& f) noexcept {
        return f.double_corners_;
    }

    static constexpr std::expected<BoundingFrustum, Error> under(const BoundingFrustum& frustum,
                                                                 const Matrix& matrix) noexcept {
        const auto from_image = inverse(matrix);
        if (!from_image) return std::unexpected(from_image.error());
        const DoubleMatrix wide = *double_inverse(matrix);
        BoundingFrustum::DoublePlanes sides{};
        for (std::size_t i = 0; i < 6; ++i) sides[i] = widen(frustum.planes_[i]).under(wide);
        return BoundingFrustum::checked(BoundingFrustum(*from_image * frustum.matrix_, sides));
    }
};

constexpr bool is_valid(const BoundingFrustum& frustum) noexcept { return FrustumAccess::valid(frustum); }

constexpr const std::array<Double3, 8>& double_corners(const BoundingFrustum& frustum) noexcept {
    return FrustumAccess::double_corners(frustum);
}

/// The first of the points that are furthest along `direction`. There must be one.
constexpr Vector3 furthest_point(ArrayView<const Vector3> points, const Double3& direction) noexcept {
    const Vector3* best = points.data();
    double best_reach = -unbounded;
    for (const Vector3 *point = best, *const end = best + points.size(); point != end; ++point) {
        const double reach = dot(widen(*point), direction);
        best = reach > best_reach ? point : best;
        best_reach = reach > best_reach ? reach : best_reach;
    }
    return *best;
}

}  // namespace detail

/// Near left-top, right-top, right-bottom and left-bottom, then the far four. Each is rounded into the frustum.
[[nodiscard]] constexpr std::array<Vector3, 8> corners(const BoundingFrustum& frustum) noexcept {
    return detail::FrustumAccess::corners(frustum);
}

/// The corner that is furthest along `direction`.
[[nodiscard]] constexpr Vector3 support(const BoundingFrustum& frustum, Vector3 direction) noexcept {
    return detail::furthest_point(detail::FrustumAccess::corners(frustum), detail::widen(direction));
}

/// The least box that contains the frustum.
template <std::same_as<BoundingFrustum> S>
[[nodiscard]] constexpr BoundingBox bounding_box(const S& frustum) noexcept {
    BoundingBox box = detail::empty_box;
    if (!detail::is_valid(frustum)) return box;
    for (const detail::Double3& corner : detail::double_corners(frustum)) {
        box = detail::including(detail::including(box, round_down(corner)), round_up(corner));
    }
    for (const Vector3& corner : corners(frustum)) box = detail::including(box, corner);
    return box;
}

/// The frustum under a matrix. Fails if the matrix is singular, or if the image is not a finite volume.
template <std::same_as<BoundingFrustum> S>
[[nodiscard]] constexpr std::expected<BoundingFrustum, Error> transform(const S& frustum,
                                                                        const Matrix& matrix) noexcept {
    return detail::FrustumAccess::under(frustum, matrix);
}

/// The frustum turned and moved. It is empty if it ends up so far out that floats cannot tell its planes apart.
template <std::same_as<BoundingFrustum> S>
[[nodiscard]] constexpr BoundingFrustum transform(const S& frustum, const RigidTransform& placement) noexcept {
    if (!detail::is_valid(placement)) return {};
    return transform(frustum, Matrix::rigid(placement)).value_or(BoundingFrustum{});
}

}  // namespace kiln
