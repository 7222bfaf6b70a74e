#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/math/matrix.hpp>
#include <kiln/math/vector2.hpp>
#include <kiln/values/positions.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

// Members are matched by name, never by order: GLM's quaternion constructor takes w first.

namespace kiln {

/// Another library's vector as a Vector2.
template <HasXy T>
[[nodiscard]] constexpr Vector2 to_vector2(const T& v) noexcept {
    return {static_cast<float>(detail::read_x(v)), static_cast<float>(detail::read_y(v))};
}

KILN_EXPLAIN_WRONG_CONVERSIONS(to_vector2, "to_vector2 takes numbers named x y, X Y or x() y(), or an array of 2 to 4");

/// Another library's vector as a Vector4.
template <HasXyzw T>
[[nodiscard]] constexpr Vector4 to_vector4(const T& v) noexcept {
    const Vector3 xyz = to_vector3(v);
    return {xyz.x, xyz.y, xyz.z, static_cast<float>(detail::read_w(v))};
}

KILN_EXPLAIN_WRONG_CONVERSIONS(to_vector4,
                               "to_vector4 takes numbers named x y z w, X Y Z W or x() y() z() w(), or an array of 4");

/// Another library's quaternion as a Quaternion.
template <HasXyzw T>
    requires(!detail::ShortArray<T>)
[[nodiscard]] constexpr Quaternion to_quaternion(const T& q) noexcept {
    return detail::as_quaternion(to_vector4(q));
}

KILN_EXPLAIN_WRONG_CONVERSIONS(to_quaternion,
                               "to_quaternion takes numbers named x y z w, X Y Z W or x() y() z() w(). An array does "
                               "not say whether w is first or last: write Quaternion{x, y, z, w}");

namespace detail {

template <HasXy T>
using ComponentOf = decltype(read_x(std::declval<const T&>()));

template <class T>
concept HasComponentFunctions = requires(const T& v) { v.x(); };

/// One that can be made empty, and then filled in. With functions, it must hold its components in itself.
template <class T>
concept WritableVector =
    HasXy<T> && !std::is_array_v<T> && (!HasComponentFunctions<T> || std::is_trivially_destructible_v<T>) &&
    requires(T& v, ComponentOf<T> value) {
        T{};
        { write_x(v, value) } -> std::same_as<void>;
        { write_y(v, value) } -> std::same_as<void>;
    };

/// Eigen declares z() and w() for vectors that are too short to have them, so the size is asked first.
template <class T, std::size_t Count>
concept HasRoomFor = !HasComponentFunctions<T> || sizeof(T) >= Count * sizeof(ComponentOf<T>);

template <class T>
concept HoldsZ = HasRoomFor<T, 3> && HasXyz<T>;

template <class T>
concept HoldsW = HasRoomFor<T, 4> && HasXyzw<T>;

template <class A, class B>
concept QuaternionAndArray = std::same_as<A, Quaternion> && ShortArray<B>;

}  // namespace detail

/// A vector or a quaternion as another library's type. Members that the source lacks are zero.
template <detail::WritableVector Target, HasXy Source = Vector3>
    requires(!detail::QuaternionAndArray<Source, Target> && !detail::QuaternionAndArray<Target, Source>)
[[nodiscard]] constexpr Target convert(const Source& source) noexcept {
    using Component = detail::ComponentOf<Target>;
    Target target{};
    detail::write_x(target, static_cast<Component>(detail::read_x(source)));
    detail::write_y(target, static_cast<Component>(detail::read_y(source)));
    if constexpr (detail::HoldsZ<Target>) {
        Component z{};
        if constexpr (HasXyz<Source>) z = static_cast<Component>(detail::read_z(source));
        detail::write_z(target, z);
    }
    if constexpr (detail::HoldsW<Target>) {
        Component w{};
        if constexpr (HasXyzw<Source>) w = static_cast<Component>(detail::read_w(source));
        detail::write_w(target, w);
    }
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

KILN_EXPLAIN_WRONG_CONVERSIONS(
    to_matrix, "to_matrix takes a type or an array that is just sixteen floats. Turn doubles into floats first");

/// A Matrix as another library's type, or as an array.
template <SixteenFloats Target = std::array<float, 16>, std::same_as<Matrix> M>
[[nodiscard]] constexpr Target convert(const M& matrix,
                                       MatrixOrder order = MatrixOrder::translation_at_12_13_14) noexcept {
    return std::bit_cast<Target>(to_matrix(matrix, order));
}

KILN_EXPLAIN_WRONG_CONVERSIONS(convert,
                               "convert<T> fills in members x or X, references from x(), a std::array from a vector, "
                               "or sixteen floats. Construct any other type yourself");

}  // namespace kiln
