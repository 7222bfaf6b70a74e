#pragma once

#include <kiln/math/scalar.hpp>

#include <concepts>

namespace kiln {

/// Four floats: a homogeneous point, a row of a matrix or a colour.
struct Vector4 {
    float x;  ///< The first component.
    float y;  ///< The second component.
    float z;  ///< The third component.
    float w;  ///< The fourth component.

    /// Compares the components.
    friend constexpr bool operator==(const Vector4&, const Vector4&) noexcept = default;
    /// The sum.
    friend constexpr Vector4 operator+(Vector4 a, Vector4 b) noexcept {
        return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
    }
    /// The difference.
    friend constexpr Vector4 operator-(Vector4 a, Vector4 b) noexcept {
        return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w};
    }
    /// The opposite.
    friend constexpr Vector4 operator-(Vector4 v) noexcept { return {-v.x, -v.y, -v.z, -v.w}; }
    /// The vector scaled.
    friend constexpr Vector4 operator*(Vector4 v, float scale) noexcept {
        using detail::mul;
        return {mul(v.x, scale), mul(v.y, scale), mul(v.z, scale), mul(v.w, scale)};
    }
    /// The vector scaled.
    friend constexpr Vector4 operator*(float scale, Vector4 v) noexcept { return v * scale; }
    /// The vector divided.
    friend constexpr Vector4 operator/(Vector4 v, float divisor) noexcept {
        const double wide = divisor;
        using detail::narrow;
        return {narrow(v.x / wide), narrow(v.y / wide), narrow(v.z / wide), narrow(v.w / wide)};
    }
    /// Adds in place.
    friend constexpr Vector4& operator+=(Vector4& a, Vector4 b) noexcept { return a = a + b; }
    /// Subtracts in place.
    friend constexpr Vector4& operator-=(Vector4& a, Vector4 b) noexcept { return a = a - b; }
    /// Scales in place.
    friend constexpr Vector4& operator*=(Vector4& v, float scale) noexcept { return v = v * scale; }
    /// Divides in place.
    friend constexpr Vector4& operator/=(Vector4& v, float divisor) noexcept { return v = v / divisor; }
};

namespace detail {

constexpr double double_dot(Vector4 a, Vector4 b) noexcept {
    return double{a.x} * b.x + double{a.y} * b.y + double{a.z} * b.z + double{a.w} * b.w;
}

constexpr Vector4 divided(Vector4 v, double divisor) noexcept {
    return {narrow(v.x / divisor), narrow(v.y / divisor), narrow(v.z / divisor), narrow(v.w / divisor)};
}

}  // namespace detail

// These are templates so that bare braces always mean a Vector3.

/// Whether no component is NaN or infinite.
template <std::same_as<Vector4> V>
[[nodiscard]] constexpr bool is_finite(V v) noexcept {
    return math::is_finite(v.x) && math::is_finite(v.y) && math::is_finite(v.z) && math::is_finite(v.w);
}

/// The dot product.
template <std::same_as<Vector4> V>
[[nodiscard]] constexpr float dot(V a, V b) noexcept {
    return detail::narrow(detail::double_dot(a, b));
}

/// The square of the length.
template <std::same_as<Vector4> V>
[[nodiscard]] constexpr float length_squared(V v) noexcept {
    return dot(v, v);
}

/// The length.
template <std::same_as<Vector4> V>
[[nodiscard]] constexpr float length(V v) noexcept {
    return detail::narrow(detail::square_root(detail::double_dot(v, v)));
}

/// The unit vector in the same direction. Zero stays zero.
template <std::same_as<Vector4> V>
[[nodiscard]] constexpr Vector4 normalize(V v) noexcept {
    const double size = detail::square_root(detail::double_dot(v, v));
    return size == 0 ? v : detail::divided(v, size);
}

/// `a` at amount 0, and `b` at amount 1.
template <std::same_as<Vector4> V>
[[nodiscard]] constexpr Vector4 lerp(V a, V b, float amount) noexcept {
    return {math::lerp(a.x, b.x, amount), math::lerp(a.y, b.y, amount), math::lerp(a.z, b.z, amount),
            math::lerp(a.w, b.w, amount)};
}

}  // namespace kiln
