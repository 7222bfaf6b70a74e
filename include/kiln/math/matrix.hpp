#pragma once

#include <kiln/math/rigid_transform.hpp>

#include <concepts>
#include <span>

namespace kiln {

/// A 4 by 4 matrix for row vectors: `v * world * view * projection`. Translation is in the fourth row.
struct Matrix {
    float m11;  ///< Row 1, column 1.
    float m12;  ///< Row 1, column 2.
    float m13;  ///< Row 1, column 3.
    float m14;  ///< Row 1, column 4.
    float m21;  ///< Row 2, column 1.
    float m22;  ///< Row 2, column 2.
    float m23;  ///< Row 2, column 3.
    float m24;  ///< Row 2, column 4.
    float m31;  ///< Row 3, column 1.
    float m32;  ///< Row 3, column 2.
    float m33;  ///< Row 3, column 3.
    float m34;  ///< Row 3, column 4.
    float m41;  ///< Row 4, column 1.
    float m42;  ///< Row 4, column 2.
    float m43;  ///< Row 4, column 3.
    float m44;  ///< Row 4, column 4.

    /// Row 0 to 3.
    [[nodiscard]] constexpr Vector4 row(int index) const noexcept {
        if (index < 2) return index == 0 ? Vector4{m11, m12, m13, m14} : Vector4{m21, m22, m23, m24};
        return index == 2 ? Vector4{m31, m32, m33, m34} : Vector4{m41, m42, m43, m44};
    }

    /// Column 0 to 3.
    [[nodiscard]] constexpr Vector4 column(int index) const noexcept {
        if (index < 2) return index == 0 ? Vector4{m11, m21, m31, m41} : Vector4{m12, m22, m32, m42};
        return index == 2 ? Vector4{m13, m23, m33, m43} : Vector4{m14, m24, m34, m44};
    }

    /// The matrix with these rows.
    [[nodiscard]] static constexpr Matrix from_rows(Vector4 a, Vector4 b, Vector4 c, Vector4 d) noexcept {
        return {a.x, a.y, a.z, a.w, b.x, b.y, b.z, b.w, c.x, c.y, c.z, c.w, d.x, d.y, d.z, d.w};
    }

    /// From sixteen floats with the translation at 12, 13 and 14, as XNA, DirectXMath, OpenGL and GLM all store it.
    [[nodiscard]] static constexpr Matrix from_floats(std::span<const float, 16> f) noexcept {
        return {f[0], f[1], f[2], f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10], f[11], f[12], f[13], f[14], f[15]};
    }

    /// The matrix that takes the three axes and the origin to these.
    [[nodiscard]] static constexpr Matrix from_axes(Vector3 x, Vector3 y, Vector3 z, Vector3 origin = {}) noexcept {
        return {x.x, x.y, x.z, 0, y.x, y.y, y.z, 0, z.x, z.y, z.z, 0, origin.x, origin.y, origin.z, 1};
    }

    /// Changes nothing.
    [[nodiscard]] static constexpr Matrix identity() noexcept { return scale(1); }

    /// Moves by `offset`.
    [[nodiscard]] static constexpr Matrix translation(Vector3 offset) noexcept {
        return from_axes({1, 0, 0}, {0, 1, 0}, {0, 0, 1}, offset);
    }

    /// Scales each axis by its own factor.
    [[nodiscard]] static constexpr Matrix scale(Vector3 factors) noexcept {
        return from_axes({factors.x, 0, 0}, {0, factors.y, 0}, {0, 0, factors.z});
    }

    /// Scales evenly.
    [[nodiscard]] static constexpr Matrix scale(float factor) noexcept { return scale({factor, factor, factor}); }

    /// Turns and then moves.
    [[nodiscard]] static constexpr Matrix rigid(const RigidTransform& placement) noexcept {
        return from_frame(detail::frame_of(placement));
    }

    /// Turns as the quaternion does.
    [[nodiscard]] static constexpr Matrix rotation(Quaternion turn) noexcept { return rigid({.rotation = turn}); }

    /// Turns Y toward Z, by radians.
    [[nodiscard]] static constexpr Matrix rotation_x(float angle) noexcept {
        return from_axes({1, 0, 0}, {0, math::cos(angle), math::sin(angle)}, {0, -math::sin(angle), math::cos(angle)});
    }

    /// Turns Z toward X, by radians.
    [[nodiscard]] static constexpr Matrix rotation_y(float angle) noexcept {
        return from_axes({math::cos(angle), 0, -math::sin(angle)}, {0, 1, 0}, {math::sin(angle), 0, math::cos(angle)});
    }

    /// Turns X toward Y, by radians.
    [[nodiscard]] static constexpr Matrix rotation_z(float angle) noexcept {
        return from_axes({math::cos(angle), math::sin(angle), 0}, {-math::sin(angle), math::cos(angle), 0}, {0, 0, 1});
    }

    /// The view from `eye` toward `target`. An eye on its target looks along -Z; an `up` along the view picks a roll.
    [[nodiscard]] static constexpr Matrix look_at(Vector3 eye, Vector3 target, Vector3 up) noexcept {
        using detail::widen;
        return from_frame(upright_frame(widen(eye), widen(eye) - widen(target), widen(up)).rigid_inverse());
    }

    /// A perspective projection from the vertical field of view in radians, and width over height.
    /// `far_z` may be infinite. Here and below, arguments that enclose no volume give the zero matrix.
    [[nodiscard]] static constexpr Matrix perspective_fov(float fov_y, float aspect, float near_z,
                                                          float far_z) noexcept {
        if (!(fov_y > 0 && fov_y < math::pi && near_z > 0)) return {};
        const detail::SineCosine half = detail::sine_cosine(fov_y / 2);
        const double top = detail::mul<double>(near_z, half.sine / half.cosine);
        const double right = detail::mul<double>(top, aspect);
        return double_perspective(-right, right, -top, top, near_z, far_z);
    }

    /// A perspective projection from the size of the near face.
    [[nodiscard]] static constexpr Matrix perspective(float width, float height, float near_z, float far_z) noexcept {
        return perspective_off_center(-width / 2, width / 2, -height / 2, height / 2, near_z, far_z);
    }

    /// A perspective projection from the edges of the near face.
    [[nodiscard]] static constexpr Matrix perspective_off_center(float left, float right, float bottom, float top,
                                                                 float near_z, float far_z) noexcept {
        return double_perspective(left, right, bottom, top, near_z, far_z);
    }

    /// A parallel projection from the size of the view.
    [[nodiscard]] static constexpr Matrix orthographic(float width, float height, float near_z, float far_z) noexcept {
        return orthographic_off_center(-width / 2, width / 2, -height / 2, height / 2, near_z, far_z);
    }

    /// A parallel projection from the edges of the view.
    [[nodiscard]] static constexpr Matrix orthographic_off_center(float left, float right, float bottom, float top,
                                                                  float near_z, float far_z) noexcept {
        if (left == right || bottom == top || near_z == far_z) return {};
        const detail::Double3 span{double{right} - left, double{top} - bottom, double{near_z} - far_z};
        return from_frame({{2 / span.x, 0, 0},
                           {0, 2 / span.y, 0},
                           {0, 0, 1 / span.z},
                           {(0.0 - left - right) / span.x, (0.0 - top - bottom) / span.y, near_z / span.z}});
    }

    /// Compares the entries.
    friend constexpr bool operator==(const Matrix&, const Matrix&) noexcept = default;

private:
    static constexpr Matrix from_frame(const detail::DoubleTransform& frame) noexcept {
        return from_axes(narrow(frame.x), narrow(frame.y), narrow(frame.z), narrow(frame.origin));
    }

    static constexpr Matrix double_perspective(double left, double right, double bottom, double top, double near_z,
                                               double far_z) noexcept {
        using detail::narrow;
        if (left == right || bottom == top || near_z == far_z || !(near_z > 0 && far_z > 0)) return {};
        const double depth = far_z == detail::unbounded ? -1 : far_z / (near_z - far_z);

        return from_rows(
            {narrow(2 * near_z / (right - left)), 0, 0, 0}, {0, narrow(2 * near_z / (top - bottom)), 0, 0},
            {narrow((left + right) / (right - left)), narrow((top + bottom) / (top - bottom)), narrow(depth), -1},
            {0, 0, narrow(near_z * depth), 0});
    }
};

namespace detail {

/// The matrix without its fourth column.
constexpr DoubleTransform frame_of(const Matrix& m) noexcept {
    return {{m.m11, m.m12, m.m13}, {m.m21, m.m22, m.m23}, {m.m31, m.m32, m.m33}, {m.m41, m.m42, m.m43}};
}

constexpr bool is_valid(const Matrix& m) noexcept {
    return is_finite(m.row(0)) && is_finite(m.row(1)) && is_finite(m.row(2)) && is_finite(m.row(3));
}

}  // namespace detail

/// The row vector times the matrix.
template <std::same_as<Vector4> V>
[[nodiscard]] constexpr Vector4 transform(V v, const Matrix& m) noexcept {
    return {dot(v, m.column(0)), dot(v, m.column(1)), dot(v, m.column(2)), dot(v, m.column(3))};
}

/// The point (x, y, z, 1) times the matrix, with no division by w.
[[nodiscard]] constexpr Vector3 transform(Vector3 point, const Matrix& m) noexcept {
    const Vector4 v{point.x, point.y, point.z, 1};
    return {dot(v, m.column(0)), dot(v, m.column(1)), dot(v, m.column(2))};
}

/// The direction times the matrix, without its translation.
[[nodiscard]] constexpr Vector3 transform_normal(Vector3 direction, const Matrix& m) noexcept {
    return detail::narrow(detail::frame_of(m).direction(detail::widen(direction)));
}

/// The same as transform().
template <std::same_as<Matrix> M>
[[nodiscard]] constexpr Vector3 operator*(const Vector3& point, const M& m) noexcept {
    return transform(point, m);
}

/// The same as transform().
template <std::same_as<Matrix> M>
[[nodiscard]] constexpr Vector4 operator*(const Vector4& v, const M& m) noexcept {
    return transform(v, m);
}

/// `first` and then `second`.
[[nodiscard]] constexpr Matrix operator*(const Matrix& first, const Matrix& second) noexcept {
    return Matrix::from_rows(first.row(0) * second, first.row(1) * second, first.row(2) * second,
                             first.row(3) * second);
}

/// Appends `second` in place.
constexpr Matrix& operator*=(Matrix& first, const Matrix& second) noexcept { return first = first * second; }

/// Rows become columns.
[[nodiscard]] constexpr Matrix transpose(const Matrix& m) noexcept {
    return Matrix::from_rows(m.column(0), m.column(1), m.column(2), m.column(3));
}

}  // namespace kiln
