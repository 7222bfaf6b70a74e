#pragma once

#include <kiln/math/matrix.hpp>
#include <kiln/math/vector2.hpp>
#include <kiln/values/positions.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstdint>
#include <type_traits>

// Members are matched by name, never by order: GLM's quaternion constructor takes w first.

namespace kiln {

/// Any type with members x and y.
template <class T>
concept HasXy = requires(const T& v) {
    { v.x } -> std::convertible_to<float>;
    { v.y } -> std::convertible_to<float>;
};

/// Any type with members x, y, z and w.
template <class T>
concept HasXyzw = HasXyz<T> && requires(const T& v) {
    { v.w } -> std::convertible_to<float>;
};

/// Another library's vector as a Vector2.
template <HasXy T>
[[nodiscard]] constexpr Vector2 to_vector2(const T& v) noexcept {
    return {static_cast<float>(v.x), static_cast<float>(v.y)};
}

/// Another library's vector as a Vector4.
template <HasXyzw T>
[[nodiscard]] constexpr Vector4 to_vector4(const T& v) noexcept {
    return {static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z), static_cast<float>(v.w)};
}

/// Another library's quaternion as a Quaternion.
template <HasXyzw T>
[[nodiscard]] constexpr Quaternion to_quaternion(const T& q) noexcept {
    return detail::as_quaternion(to_vector4(q));
}

/// A vector or a quaternion as another library's type. Members that the source lacks are zero.
template <HasXy Target, HasXy Source = Vector3>
[[nodiscard]] constexpr Target convert(const Source& source) noexcept {
    Target target{};
    using Component = decltype(target.x);
    target.x = static_cast<Component>(source.x);
    target.y = static_cast<Component>(source.y);
    if constexpr (HasXyz<Target> && HasXyz<Source>) target.z = static_cast<Component>(source.z);
    if constexpr (HasXyzw<Target> && HasXyzw<Source>) target.w = static_cast<Component>(source.w);
    return target;
}

/// The order of a matrix's sixteen floats in memory. Rows and columns swap names between libraries; this does not.
enum class MatrixOrder : std::uint8_t {
    translation_at_12_13_14,  ///< XNA and DirectXMath's rows, and OpenGL and GLM's columns.
    translation_at_3_7_11,    ///< raylib's struct, and other row-major matrices for column vectors.
};

/// Any type that is just sixteen floats.
template <class T>
concept SixteenFloats = sizeof(T) == 16 * sizeof(float) && std::is_trivially_copyable_v<T>;

/// Another library's matrix as a Matrix that does the same to a point.
template <SixteenFloats T>
[[nodiscard]] constexpr Matrix to_matrix(const T& entries,
                                         MatrixOrder order = MatrixOrder::translation_at_12_13_14) noexcept {
    const auto matrix = std::bit_cast<Matrix>(entries);
    return order == MatrixOrder::translation_at_12_13_14 ? matrix : transpose(matrix);
}

/// A Matrix as another library's type, or as an array.
template <SixteenFloats Target = std::array<float, 16>, std::same_as<Matrix> M>
[[nodiscard]] constexpr Target convert(const M& matrix,
                                       MatrixOrder order = MatrixOrder::translation_at_12_13_14) noexcept {
    return std::bit_cast<Target>(to_matrix(matrix, order));
}

}  // namespace kiln
