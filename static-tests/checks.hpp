#pragma once

#include <kiln/math/math.hpp>

#include <limits>

namespace kiln::test {

inline constexpr float nan = std::numeric_limits<float>::quiet_NaN();
inline constexpr float inf = math::infinity;
inline constexpr float half_root2 = 0.70710678f;
inline constexpr Quaternion quarter_about_y{0, half_root2, 0, half_root2};
inline constexpr Quaternion quarter_about_z{0, 0, half_root2, half_root2};

constexpr bool close(float a, float b, float tolerance = 1e-5f) { return math::abs(a - b) <= tolerance; }
constexpr bool close(Vector3 a, Vector3 b, float tolerance = 1e-5f) { return length(a - b) <= tolerance; }

constexpr bool same_matrix(const Matrix& a, const Matrix& b) {
    return length(a.row(0) - b.row(0)) + length(a.row(1) - b.row(1)) + length(a.row(2) - b.row(2)) +
               length(a.row(3) - b.row(3)) <
           1e-5f;
}

constexpr bool is_nan(float x) { return !(math::abs(x) >= 0); }
constexpr float above(float x) { return math::next_up(x); }
constexpr float below(float x) { return math::next_down(x); }

}  // namespace kiln::test
