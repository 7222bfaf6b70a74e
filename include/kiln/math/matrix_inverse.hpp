#pragma once

#include <kiln/core/error.hpp>
#include <kiln/math/exact_sign.hpp>
#include <kiln/math/matrix.hpp>

#include <expected>

namespace kiln {
namespace detail {

constexpr float entry(const Matrix& m, int row, int column) noexcept {
    const Vector4 v = m.row(row);
    return column == 3 ? v.w : Vector3{v.x, v.y, v.z}[column];
}

/// The row numbered `index` of the 3 by 3 matrix that is left when a row and a column are struck out.
constexpr Vector3 minor_row(const Matrix& m, int row, int column, int index) noexcept {
    const int source = index < row ? index : index + 1;
    return {entry(m, source, column > 0 ? 0 : 1), entry(m, source, column > 1 ? 1 : 2),
            entry(m, source, column > 2 ? 2 : 3)};
}

template <Number N>
constexpr N cofactor(const Matrix& m, int row, int column) noexcept {
    const auto line = [&](int index) { return Triple<N>::of(minor_row(m, row, column, index)); };
    const N volume = dot(line(0), cross(line(1), line(2)));
    return (row + column) % 2 == 0 ? volume : -volume;
}

/// Zero only if the matrix truly is singular.
constexpr double double_determinant(const Matrix& m) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) {
        N sum;
        for (int column = 0; column < 4; ++column) sum = sum + N(entry(m, 0, column)) * cofactor<N>(m, 0, column);
        return filter.value(sum);
    });
}

struct DoubleMatrix {
    double rows[4][4]{};

    /// One component of the row vector (v, w) times the matrix.
    [[nodiscard]] constexpr double column_product(const Double3& v, double w, int column) const noexcept {
        return dot(v, Double3{rows[0][column], rows[1][column], rows[2][column]}) + mul(w, rows[3][column]);
    }
};

constexpr std::expected<DoubleMatrix, Error> double_inverse(const Matrix& m) noexcept {
    if (!is_valid(m)) return fail(ErrorCode::not_finite);
    const double volume = double_determinant(m);
    if (volume == 0) return fail(ErrorCode::singular_matrix);
    DoubleMatrix result;
    for (int i = 0; i < 16; ++i) result.rows[i / 4][i % 4] = cofactor<Estimate>(m, i % 4, i / 4).value() / volume;
    return result;
}

/// The cosines between a matrix's axes may add up to this before it counts as sheared. That forgives the rounding of
/// a long chain of float products, or of a file with four decimals.
inline constexpr double greatest_shear = 0x1p-12;

constexpr bool fits_float(double x) noexcept { return magnitude(x) <= math::largest; }

}  // namespace detail

/// The determinant. NaN if an entry is not finite.
[[nodiscard]] constexpr float determinant(const Matrix& m) noexcept {
    return detail::is_valid(m) ? detail::narrow(detail::double_determinant(m)) : detail::not_a_number;
}

/// The inverse. Fails if the matrix is exactly singular, or if the inverse does not fit floats.
[[nodiscard]] constexpr std::expected<Matrix, Error> inverse(const Matrix& m) noexcept {
    const auto wide = detail::double_inverse(m);
    if (!wide) return std::unexpected(wide.error());
    Vector4 rows[4]{};
    for (int i = 0; i < 4; ++i) {
        const double* const row = wide->rows[i];
        for (int j = 0; j < 4; ++j) {
            if (!detail::fits_float(row[j])) return detail::fail(ErrorCode::singular_matrix);
        }
        rows[i] = {detail::narrow(row[0]), detail::narrow(row[1]), detail::narrow(row[2]), detail::narrow(row[3])};
    }
    return Matrix::from_rows(rows[0], rows[1], rows[2], rows[3]);
}

/// The parts of a matrix, in the order in which they apply.
struct Decomposition {
    Vector3 scale{};        ///< A mirror shows as a negative X.
    Quaternion rotation{};  ///< Unit length.
    Vector3 translation{};  ///< The fourth row.

    /// Compares the members.
    friend constexpr bool operator==(const Decomposition&, const Decomposition&) noexcept = default;
};

/// Splits a matrix into scale, rotation and translation. Fails if it is singular, projects, or shears by over 2^-12.
[[nodiscard]] constexpr std::expected<Decomposition, Error> decompose(const Matrix& m) noexcept {
    using detail::magnitude;
    if (!detail::is_valid(m)) return detail::fail(ErrorCode::not_finite);
    if (m.column(3) != Vector4{0, 0, 0, 1}) return detail::fail(ErrorCode::not_decomposable);
    const double volume = detail::double_determinant(m);
    if (volume == 0) return detail::fail(ErrorCode::singular_matrix);
    const detail::DoubleTransform frame = detail::frame_of(m);
    const detail::Double3 scale{volume < 0 ? -length(frame.x) : length(frame.x), length(frame.y), length(frame.z)};
    const detail::Double3 x = frame.x / scale.x;
    const detail::Double3 y = frame.y / scale.y;
    const detail::Double3 z = frame.z / scale.z;
    if (magnitude(dot(x, y)) + magnitude(dot(y, z)) + magnitude(dot(z, x)) > detail::greatest_shear) {
        return detail::fail(ErrorCode::not_decomposable);
    }
    return Decomposition{narrow(scale), rotation_of(x, y, z), narrow(frame.origin)};
}

}  // namespace kiln
