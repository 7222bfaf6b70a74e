#pragma once

#include <kiln/math/vector3.hpp>

namespace kiln::detail {

/// The double-precision vector in which queries work. Its products are never fused.
struct Double3 {
    double x, y, z;

    constexpr double operator[](int axis) const noexcept {
        if (axis == 0) return x;
        return axis == 1 ? y : z;
    }

    friend constexpr bool operator==(const Double3&, const Double3&) noexcept = default;
};

constexpr Double3 widen(const Vector3& v) noexcept { return {v.x, v.y, v.z}; }

/// The same, hidden from the optimiser. GCC would compare the floats instead, and so branch where it could take the
/// least of two doubles.
KILN_ALWAYS_INLINE constexpr Double3 widen_opaquely(const Vector3& v) noexcept {
    Double3 wide{v.x, v.y, v.z};
    if !consteval {
        pin(wide.x);
        pin(wide.y);
        pin(wide.z);
    }
    return wide;
}

constexpr Vector3 narrow(const Double3& v) noexcept { return {narrow(v.x), narrow(v.y), narrow(v.z)}; }

constexpr Double3 operator+(const Double3& a, const Double3& b) noexcept { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Double3 operator-(const Double3& a, const Double3& b) noexcept { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Double3 operator-(const Double3& v) noexcept { return {-v.x, -v.y, -v.z}; }
constexpr Double3 operator/(const Double3& v, double divisor) noexcept {
    return {v.x / divisor, v.y / divisor, v.z / divisor};
}

// Constant evaluation never fuses, and pays for each call of mul, so the next three spell their products out for it.

KILN_ALWAYS_INLINE constexpr Double3 operator*(const Double3& v, double scale) noexcept {
    if consteval {
        return {v.x * scale, v.y * scale, v.z * scale};
    }
    return {mul(v.x, scale), mul(v.y, scale), mul(v.z, scale)};
}

KILN_ALWAYS_INLINE constexpr double dot(const Double3& a, const Double3& b) noexcept {
    if consteval {
        return a.x * b.x + a.y * b.y + a.z * b.z;
    }
    return mul(a.x, b.x) + mul(a.y, b.y) + mul(a.z, b.z);
}

KILN_ALWAYS_INLINE constexpr Double3 cross(const Double3& a, const Double3& b) noexcept {
    if consteval {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    return {mul(a.y, b.z) - mul(a.z, b.y), mul(a.z, b.x) - mul(a.x, b.z), mul(a.x, b.y) - mul(a.y, b.x)};
}

constexpr double length_squared(const Double3& v) noexcept { return dot(v, v); }
constexpr double length(const Double3& v) noexcept { return square_root(dot(v, v)); }
constexpr Double3 magnitudes(const Double3& v) noexcept { return {magnitude(v.x), magnitude(v.y), magnitude(v.z)}; }

constexpr double largest_magnitude(const Double3& v) noexcept {
    return greater(greater(magnitude(v.x), magnitude(v.y)), magnitude(v.z));
}

constexpr Double3 component_min(const Double3& a, const Double3& b) noexcept {
    return {b.x < a.x ? b.x : a.x, b.y < a.y ? b.y : a.y, b.z < a.z ? b.z : a.z};
}

constexpr Double3 component_max(const Double3& a, const Double3& b) noexcept {
    return {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y, a.z < b.z ? b.z : a.z};
}

constexpr Double3 unit_axis(int axis) noexcept {
    return {axis == 0 ? 1.0 : 0.0, axis == 1 ? 1.0 : 0.0, axis == 2 ? 1.0 : 0.0};
}

/// The axis of the component that is largest in magnitude.
constexpr int major_axis(const Double3& v) noexcept {
    const Double3 size = magnitudes(v);
    if (size.x >= size.y && size.x >= size.z) return 0;
    return size.y >= size.z ? 1 : 2;
}

/// The unit vector along `v`. Where `v` is zero any direction is as good as another, and it gives +Y.
KILN_ALWAYS_INLINE constexpr Double3 unit(const Double3& v) noexcept {
    const double size = length(v);
    return size > 0 ? v / size : Double3{0, 1, 0};
}

/// A unit vector at right angles to `v`.
constexpr Double3 perpendicular(const Double3& v) noexcept {
    return unit(cross(v, unit_axis((major_axis(v) + 1) % 3)));
}

constexpr Vector3 round_up(const Double3& v) noexcept { return {round_up(v.x), round_up(v.y), round_up(v.z)}; }
constexpr Vector3 round_down(const Double3& v) noexcept { return {round_down(v.x), round_down(v.y), round_down(v.z)}; }

/// A linear map and a translation, for row vectors.
struct DoubleTransform {
    Double3 x{1, 0, 0};
    Double3 y{0, 1, 0};
    Double3 z{0, 0, 1};
    Double3 origin{};

    [[nodiscard]] KILN_OPTIMISED_INLINE constexpr Double3 direction(const Double3& v) const noexcept {
        return x * v.x + y * v.y + z * v.z;
    }
    [[nodiscard]] KILN_OPTIMISED_INLINE constexpr Double3 point(const Double3& p) const noexcept {
        return direction(p) + origin;
    }

    /// Applies the transpose, which undoes a rotation.
    [[nodiscard]] KILN_OPTIMISED_INLINE constexpr Double3 local_direction(const Double3& v) const noexcept {
        return {dot(v, x), dot(v, y), dot(v, z)};
    }
    [[nodiscard]] constexpr Double3 local_point(const Double3& p) const noexcept { return local_direction(p - origin); }

    [[nodiscard]] constexpr DoubleTransform rigid_inverse() const noexcept {
        return {{x.x, y.x, z.x}, {x.y, y.y, z.y}, {x.z, y.z, z.z}, -local_direction(origin)};
    }

    /// This transform, and then `next`.
    [[nodiscard]] constexpr DoubleTransform then(const DoubleTransform& next) const noexcept {
        return {next.direction(x), next.direction(y), next.direction(z), next.point(origin)};
    }

    [[nodiscard]] constexpr double determinant() const noexcept { return dot(x, cross(y, z)); }
};

/// Directions whose angle has a smaller sine are parallel. Above it, rounding turns their cross product by at most
/// 2^-12 radians.
inline constexpr double parallel_sine = 0x1p-40;

/// The rigid frame at `origin` with its Z along `back`, and its Y as near to `up` as can be. A zero `back` gives +Z,
/// and an `up` along it picks a roll.
constexpr DoubleTransform upright_frame(const Double3& origin, const Double3& back, const Double3& up) noexcept {
    const Double3 z = back == Double3{} ? Double3{0, 0, 1} : unit(back);
    const Double3 side = cross(up, z);
    const Double3 x = length(side) > length(up) * parallel_sine ? unit(side) : perpendicular(z);
    return {x, cross(z, x), z, origin};
}

}  // namespace kiln::detail
