#pragma once

#include <kiln/math/matrix_inverse.hpp>

#include <concepts>
#include <expected>

namespace kiln {

/// The points where `dot(normal, p) + d` is zero. The front is the positive side.
/// The normal may have any length but zero: with none, the plane is empty.
struct Plane {
    Vector3 normal;  ///< Points to the front.
    float d;         ///< The value at the origin.

    /// The plane through a point. The normal is kept as it is.
    [[nodiscard]] static constexpr Plane from_point_normal(Vector3 point, Vector3 facing) noexcept {
        return {facing, -dot(facing, point)};
    }

    /// The plane with a unit normal from whose front a, b, c look counter-clockwise. Fails if they are collinear.
    [[nodiscard]] static constexpr std::expected<Plane, Error> from_points(Vector3 a, Vector3 b, Vector3 c) noexcept {
        if (!(is_finite(a) && is_finite(b) && is_finite(c))) return detail::fail(ErrorCode::not_finite);
        const detail::Double3 area = detail::area_vector(a, b, c);
        if (area == detail::Double3{}) return detail::fail(ErrorCode::collinear_points);
        return from_point_normal(a, narrow(unit(area)));
    }

    /// The same points, with front and back exchanged.
    friend constexpr Plane operator-(const Plane& plane) noexcept { return {-plane.normal, -plane.d}; }

    /// Compares the members.
    friend constexpr bool operator==(const Plane&, const Plane&) noexcept = default;
};

namespace detail {

constexpr Vector4 components(const Plane& plane) noexcept {
    return {plane.normal.x, plane.normal.y, plane.normal.z, plane.d};
}

constexpr bool is_valid(const Plane& plane) noexcept {
    return is_finite(components(plane)) && plane.normal != Vector3{};
}

template <Number N>
constexpr N height_above(const Plane& plane, const Vector3& point) noexcept {
    return dot(Triple<N>::of(plane.normal), Triple<N>::of(point)) + N(plane.d);
}

/// The exact sign of the plane's equation at a point.
constexpr int side_of(const Plane& plane, const Vector3& point) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) { return filter.sign(height_above<N>(plane, point)); });
}

struct DoublePlane {
    Double3 normal;
    double d;

    [[nodiscard]] constexpr double height(const Double3& point) const noexcept { return dot(normal, point) + d; }

    [[nodiscard]] constexpr DoublePlane normalized() const noexcept {
        const double size = length(normal);
        return size > 0 ? DoublePlane{normal / size, d / size} : *this;
    }

    [[nodiscard]] constexpr bool fits_floats() const noexcept {
        return fits_float(largest_magnitude(normal)) && fits_float(d);
    }

    [[nodiscard]] constexpr DoublePlane under(const DoubleMatrix& inverse) const noexcept {
        const auto product = [&](int row) {
            const double* const entries = inverse.rows[row];
            return dot(normal, Double3{entries[0], entries[1], entries[2]}) + mul(d, entries[3]);
        };
        return {{product(0), product(1), product(2)}, product(3)};
    }

    [[nodiscard]] constexpr DoublePlane under(const DoubleTransform& rigid) const noexcept {
        const Double3 turned = rigid.direction(normal);
        return {turned, d - dot(turned, rigid.origin)};
    }
};

/// The normals must not lie in one plane.
constexpr Double3 meeting_point(const DoublePlane& a, const DoublePlane& b, const DoublePlane& c) noexcept {
    const Double3 sum =
        cross(c.normal, b.normal) * a.d + cross(a.normal, c.normal) * b.d + cross(b.normal, a.normal) * c.d;
    return sum / dot(a.normal, cross(b.normal, c.normal));
}

constexpr DoublePlane widen(const Plane& plane) noexcept { return {widen(plane.normal), plane.d}; }
constexpr Plane narrow(const DoublePlane& plane) noexcept { return {narrow(plane.normal), narrow(plane.d)}; }

}  // namespace detail

/// `dot(normal, v.xyz) + d * v.w`.
template <std::same_as<Plane> P>
[[nodiscard]] constexpr float dot(const P& plane, Vector4 v) noexcept {
    return dot(detail::components(plane), v);
}

/// `dot(normal, point) + d`.
[[nodiscard]] constexpr float dot_coordinate(const Plane& plane, Vector3 point) noexcept {
    return dot(plane, Vector4{point.x, point.y, point.z, 1});
}

/// `dot(normal, direction)`.
[[nodiscard]] constexpr float dot_normal(const Plane& plane, Vector3 direction) noexcept {
    return dot(plane.normal, direction);
}

/// The same plane with a unit normal. An empty plane, or one whose `d` would overflow, stays as it is.
template <std::same_as<Plane> P>
[[nodiscard]] constexpr Plane normalize(const P& plane) noexcept {
    if (!detail::is_valid(plane)) return plane;
    const detail::DoublePlane scaled = detail::widen(plane).normalized();
    return scaled.fits_floats() ? narrow(scaled) : plane;
}

/// The plane turned and moved.
template <std::same_as<Plane> S>
[[nodiscard]] constexpr Plane transform(const S& plane, const RigidTransform& placement) noexcept {
    return narrow(detail::widen(plane).under(detail::frame_of(placement)));
}

/// The plane turned about the origin, so `d` stays.
template <std::same_as<Plane> S>
[[nodiscard]] constexpr Plane transform(const S& plane, const Quaternion& rotation) noexcept {
    return {rotate(plane.normal, rotation), plane.d};
}

/// The plane under a matrix, not normalised. Fails for an empty plane or a singular matrix.
template <std::same_as<Plane> S>
[[nodiscard]] constexpr std::expected<Plane, Error> transform(const S& plane, const Matrix& matrix) noexcept {
    if (!is_finite(detail::components(plane))) return detail::fail(ErrorCode::not_finite);
    const auto from_image = detail::double_inverse(matrix);
    if (!from_image) return std::unexpected(from_image.error());
    const detail::DoublePlane image = detail::widen(plane).under(*from_image);
    if (!image.fits_floats()) return detail::fail(ErrorCode::not_finite);
    if (narrow(image.normal) == Vector3{}) return detail::fail(ErrorCode::zero_normal);
    return narrow(image);
}

}  // namespace kiln
