#pragma once

#include <kiln/math/double3.hpp>
#include <kiln/math/trigonometry.hpp>
#include <kiln/math/vector4.hpp>

#include <concepts>

namespace kiln {

/// A rotation. As in XNA, `a * b` turns by `b` and then by `a`; concatenate() reads in the order of turning.
struct Quaternion {
    float x = 0;  ///< The axis times the sine of half the angle.
    float y = 0;  ///< The axis times the sine of half the angle.
    float z = 0;  ///< The axis times the sine of half the angle.
    float w = 1;  ///< The cosine of half the angle.

    /// No rotation.
    [[nodiscard]] static constexpr Quaternion identity() noexcept { return {}; }

    /// A turn about an axis of any length, counter-clockwise as seen from its tip. A zero axis gives the identity.
    [[nodiscard]] static constexpr Quaternion from_axis_angle(Vector3 axis, float angle) noexcept {
        if (axis == Vector3{}) return {};
        const Vector3 part = normalize(axis) * math::sin(angle / 2);
        return {part.x, part.y, part.z, math::cos(angle / 2)};
    }

    /// Roll about Z, then pitch about X, then yaw about Y.
    [[nodiscard]] static constexpr Quaternion from_yaw_pitch_roll(float yaw, float pitch, float roll) noexcept {
        return from_axis_angle({0, 1, 0}, yaw) * from_axis_angle({1, 0, 0}, pitch) * from_axis_angle({0, 0, 1}, roll);
    }

    /// The Hamilton product.
    friend constexpr Quaternion operator*(Quaternion a, Quaternion b) noexcept {
        const Vector4 right{b.x, b.y, b.z, b.w};
        return {dot(Vector4{a.w, -a.z, a.y, a.x}, right), dot(Vector4{a.z, a.w, -a.x, a.y}, right),
                dot(Vector4{-a.y, a.x, a.w, a.z}, right), dot(Vector4{-a.x, -a.y, -a.z, a.w}, right)};
    }

    /// The same rotation, with every sign flipped.
    friend constexpr Quaternion operator-(Quaternion q) noexcept { return {-q.x, -q.y, -q.z, -q.w}; }

    /// Compares the components.
    friend constexpr bool operator==(const Quaternion&, const Quaternion&) noexcept = default;
};

namespace detail {

constexpr Vector4 components(Quaternion q) noexcept { return {q.x, q.y, q.z, q.w}; }
constexpr Quaternion as_quaternion(Vector4 v) noexcept { return {v.x, v.y, v.z, v.w}; }

/// The rotation of a quaternion of any length. Dividing by its norm keeps the axes square to double precision.
constexpr DoubleTransform frame_of(Quaternion q, Vector3 origin = {}) noexcept {
    const double norm = double_dot(components(q), components(q));
    if (norm == 0) return {.origin = widen(origin)};
    const double x = q.x;
    const double y = q.y;
    const double z = q.z;
    const double w = q.w;
    return {Double3{(w * w - y * y) + (x * x - z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)} / norm,
            Double3{2 * (x * y - z * w), (w * w - z * z) + (y * y - x * x), 2 * (y * z + x * w)} / norm,
            Double3{2 * (x * z + y * w), 2 * (y * z - x * w), (w * w - x * x) + (z * z - y * y)} / norm, widen(origin)};
}

/// The quaternion of three orthonormal, right-handed axes (Shepperd's method: start from the largest component).
constexpr Quaternion rotation_of(const Double3& x, const Double3& y, const Double3& z) noexcept {
    const double rows[4][4] = {{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
                               {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                               {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                               {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}};
    int best = 3;
    for (int i = 0; i < 3; ++i) {
        if (rows[i][i] > rows[best][best]) best = i;
    }
    const double* const row = rows[best];
    const double size = square_root(squared(row[0]) + squared(row[1]) + squared(row[2]) + squared(row[3]));
    return {narrow(row[0] / size), narrow(row[1] / size), narrow(row[2] / size), narrow(row[3] / size)};
}

}  // namespace detail

/// The four-dimensional dot product.
template <std::same_as<Quaternion> Q>
[[nodiscard]] constexpr float dot(Q a, Q b) noexcept {
    return dot(detail::components(a), detail::components(b));
}

/// The length, which is 1 for a pure rotation.
template <std::same_as<Quaternion> Q>
[[nodiscard]] constexpr float length(Q q) noexcept {
    return length(detail::components(q));
}

/// The same rotation at length 1. Zero gives the identity.
template <std::same_as<Quaternion> Q>
[[nodiscard]] constexpr Quaternion normalize(Q q) noexcept {
    return q == Quaternion{0, 0, 0, 0} ? Quaternion{} : detail::as_quaternion(normalize(detail::components(q)));
}

/// The opposite turn.
[[nodiscard]] constexpr Quaternion conjugate(Quaternion q) noexcept { return {-q.x, -q.y, -q.z, q.w}; }

/// The quaternion whose product with `q` is the identity. Zero gives the identity.
[[nodiscard]] constexpr Quaternion inverse(Quaternion q) noexcept {
    const double norm = detail::double_dot(detail::components(q), detail::components(q));
    return norm == 0 ? Quaternion{} : detail::as_quaternion(detail::divided(detail::components(conjugate(q)), norm));
}

/// The turn by `first` and then by `second`.
[[nodiscard]] constexpr Quaternion concatenate(Quaternion first, Quaternion second) noexcept { return second * first; }

/// Turns from `a` to `b` at a steady rate, the short way round.
[[nodiscard]] constexpr Quaternion slerp(Quaternion a, Quaternion b, float amount) noexcept {
    const Vector4 from = detail::components(a);
    const Vector4 to = detail::components(dot(a, b) < 0 ? -b : b);
    // Unlike acos of the dot product, this stays accurate for small angles.
    const float angle = 2 * math::atan2(length(to - from), length(to + from));
    if (angle == 0) return a;
    const Vector4 blend = from * math::sin((1 - amount) * angle) + to * math::sin(amount * angle);
    return normalize(detail::as_quaternion(blend));
}

/// The vector turned. The quaternion's length does not matter, and zero turns nothing.
[[nodiscard]] constexpr Vector3 rotate(Vector3 v, Quaternion rotation) noexcept {
    return detail::narrow(detail::frame_of(rotation).direction(detail::widen(v)));
}

}  // namespace kiln
