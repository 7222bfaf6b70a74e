#pragma once

#include <kiln/math/scalar.hpp>

// A product of two floats is exact in double. So sums of such products are accurate, and fusing cannot change them.

namespace kiln {

/// A point or a direction in space.
struct Vector3 {
    float x;  ///< Rightward.
    float y;  ///< Upward.
    float z;  ///< Backward: a camera looks along -Z.

    /// The component on axis 0, 1 or 2.
    [[nodiscard]] constexpr float operator[](int axis) const noexcept {
        if (axis == 0) return x;
        return axis == 1 ? y : z;
    }

    /// Compares the components.
    friend constexpr bool operator==(const Vector3&, const Vector3&) noexcept = default;
};

/// The sum.
[[nodiscard]] constexpr Vector3 operator+(Vector3 a, Vector3 b) noexcept { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
/// The difference.
[[nodiscard]] constexpr Vector3 operator-(Vector3 a, Vector3 b) noexcept { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
/// The opposite.
[[nodiscard]] constexpr Vector3 operator-(Vector3 v) noexcept { return {-v.x, -v.y, -v.z}; }

/// The product, component by component.
[[nodiscard]] constexpr Vector3 operator*(Vector3 a, Vector3 b) noexcept {
    return {detail::mul(a.x, b.x), detail::mul(a.y, b.y), detail::mul(a.z, b.z)};
}

/// The vector scaled.
[[nodiscard]] constexpr Vector3 operator*(Vector3 v, float scale) noexcept { return v * Vector3{scale, scale, scale}; }
/// The vector scaled.
[[nodiscard]] constexpr Vector3 operator*(float scale, Vector3 v) noexcept { return v * scale; }

/// The vector divided.
[[nodiscard]] constexpr Vector3 operator/(Vector3 v, float divisor) noexcept {
    const double wide = divisor;
    return {detail::narrow(v.x / wide), detail::narrow(v.y / wide), detail::narrow(v.z / wide)};
}

/// Adds in place.
constexpr Vector3& operator+=(Vector3& a, Vector3 b) noexcept { return a = a + b; }
/// Subtracts in place.
constexpr Vector3& operator-=(Vector3& a, Vector3 b) noexcept { return a = a - b; }
/// Scales in place.
constexpr Vector3& operator*=(Vector3& v, float scale) noexcept { return v = v * scale; }
/// Divides in place.
constexpr Vector3& operator/=(Vector3& v, float divisor) noexcept { return v = v / divisor; }

/// Whether no component is NaN or infinite.
[[nodiscard]] constexpr bool is_finite(Vector3 v) noexcept {
    return math::is_finite(v.x) && math::is_finite(v.y) && math::is_finite(v.z);
}

namespace detail {
constexpr double double_dot(const Vector3& a, const Vector3& b) noexcept {
    return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z;
}
}  // namespace detail

/// The dot product.
[[nodiscard]] constexpr float dot(Vector3 a, Vector3 b) noexcept { return detail::narrow(detail::double_dot(a, b)); }

/// The right-handed cross product.
[[nodiscard]] constexpr Vector3 cross(Vector3 a, Vector3 b) noexcept {
    return {detail::narrow(double{a.y} * b.z - double{a.z} * b.y),
            detail::narrow(double{a.z} * b.x - double{a.x} * b.z),
            detail::narrow(double{a.x} * b.y - double{a.y} * b.x)};
}

/// The square of the length.
[[nodiscard]] constexpr float length_squared(Vector3 v) noexcept { return dot(v, v); }

/// The length. Nothing overflows or underflows on the way.
[[nodiscard]] constexpr float length(Vector3 v) noexcept {
    return detail::narrow(detail::square_root(detail::double_dot(v, v)));
}

/// The unit vector in the same direction. Zero stays zero.
[[nodiscard]] constexpr Vector3 normalize(Vector3 v) noexcept {
    const double size = detail::square_root(detail::double_dot(v, v));
    if (size == 0) return v;
    return {detail::narrow(v.x / size), detail::narrow(v.y / size), detail::narrow(v.z / size)};
}

/// `a` at amount 0, and `b` at amount 1.
[[nodiscard]] constexpr Vector3 lerp(Vector3 a, Vector3 b, float amount) noexcept {
    return {math::lerp(a.x, b.x, amount), math::lerp(a.y, b.y, amount), math::lerp(a.z, b.z, amount)};
}

/// The direction after a bounce off a surface with this unit normal.
[[nodiscard]] constexpr Vector3 reflect(Vector3 direction, Vector3 normal) noexcept {
    return direction - normal * (2 * dot(direction, normal));
}

/// The lesser of each pair of components.
[[nodiscard]] constexpr Vector3 component_min(Vector3 a, Vector3 b) noexcept {
    return {b.x < a.x ? b.x : a.x, b.y < a.y ? b.y : a.y, b.z < a.z ? b.z : a.z};
}

/// The greater of each pair of components.
[[nodiscard]] constexpr Vector3 component_max(Vector3 a, Vector3 b) noexcept {
    return {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y, a.z < b.z ? b.z : a.z};
}

namespace detail {

/// A float at a time. A wider load of floats that were just stored one by one has to wait for them to reach the cache.
KILN_ALWAYS_INLINE constexpr void copy_members(Vector3& target, const Vector3& source) noexcept {
    target.x = narrow(source.x);
    target.y = narrow(source.y);
    target.z = narrow(source.z);
}

constexpr bool all_less_equal(Vector3 a, Vector3 b) noexcept { return a.x <= b.x && a.y <= b.y && a.z <= b.z; }

constexpr float largest_magnitude(Vector3 v) noexcept {
    return greater(greater(magnitude(v.x), magnitude(v.y)), magnitude(v.z));
}

}  // namespace detail
}  // namespace kiln
