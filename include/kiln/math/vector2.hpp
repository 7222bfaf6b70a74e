#pragma once

#include <kiln/math/vector3.hpp>

#include <concepts>

namespace kiln {

/// A point or a direction in the plane.
struct Vector2 {
    float x;  ///< The first component.
    float y;  ///< The second component.

    /// Compares the components.
    friend constexpr bool operator==(const Vector2&, const Vector2&) noexcept = default;
    /// The sum.
    friend constexpr Vector2 operator+(Vector2 a, Vector2 b) noexcept { return {a.x + b.x, a.y + b.y}; }
    /// The difference.
    friend constexpr Vector2 operator-(Vector2 a, Vector2 b) noexcept { return {a.x - b.x, a.y - b.y}; }
    /// The opposite.
    friend constexpr Vector2 operator-(Vector2 v) noexcept { return {-v.x, -v.y}; }
    /// The vector scaled.
    friend constexpr Vector2 operator*(Vector2 v, float scale) noexcept {
        return {detail::mul(v.x, scale), detail::mul(v.y, scale)};
    }
    /// The vector scaled.
    friend constexpr Vector2 operator*(float scale, Vector2 v) noexcept { return v * scale; }
    /// The vector divided.
    friend constexpr Vector2 operator/(Vector2 v, float divisor) noexcept {
        return {detail::narrow(v.x / double{divisor}), detail::narrow(v.y / double{divisor})};
    }
    /// Adds in place.
    friend constexpr Vector2& operator+=(Vector2& a, Vector2 b) noexcept { return a = a + b; }
    /// Subtracts in place.
    friend constexpr Vector2& operator-=(Vector2& a, Vector2 b) noexcept { return a = a - b; }
    /// Scales in place.
    friend constexpr Vector2& operator*=(Vector2& v, float scale) noexcept { return v = v * scale; }
    /// Divides in place.
    friend constexpr Vector2& operator/=(Vector2& v, float divisor) noexcept { return v = v / divisor; }
};

// These are templates so that bare braces always mean a Vector3.

/// The dot product.
template <std::same_as<Vector2> V>
[[nodiscard]] constexpr float dot(V a, V b) noexcept {
    return dot(Vector3{a.x, a.y, 0}, Vector3{b.x, b.y, 0});
}

/// The square of the length.
template <std::same_as<Vector2> V>
[[nodiscard]] constexpr float length_squared(V v) noexcept {
    return dot(v, v);
}

/// The length.
template <std::same_as<Vector2> V>
[[nodiscard]] constexpr float length(V v) noexcept {
    return length(Vector3{v.x, v.y, 0});
}

/// The unit vector in the same direction. Zero stays zero.
template <std::same_as<Vector2> V>
[[nodiscard]] constexpr Vector2 normalize(V v) noexcept {
    const Vector3 unit = normalize(Vector3{v.x, v.y, 0});
    return {unit.x, unit.y};
}

/// `a` at amount 0, and `b` at amount 1.
template <std::same_as<Vector2> V>
[[nodiscard]] constexpr Vector2 lerp(V a, V b, float amount) noexcept {
    return {math::lerp(a.x, b.x, amount), math::lerp(a.y, b.y, amount)};
}

}  // namespace kiln
