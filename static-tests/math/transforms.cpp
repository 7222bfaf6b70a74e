#include <checks.hpp>

namespace kiln::test {

constexpr float quarter = math::pi / 2;

// Rotations are counter-clockwise, seen from the tip of the axis.
static_assert(rotate({1, 0, 0}, quarter_about_z) == Vector3{0, 1, 0} &&
              transform({0, 0, 1}, quarter_about_y) == Vector3{1, 0, 0});
static_assert(close(dot(Quaternion::from_axis_angle({0, 0, 5}, quarter), quarter_about_z), 1));
static_assert(Quaternion::from_axis_angle({}, 1) == Quaternion::identity() &&
              normalize(Quaternion{0, 0, 0, 0}) == Quaternion{});
static_assert(rotate({1, 0, 0}, {0, 0, 3, 3}) == Vector3{0, 1, 0} && length(Quaternion{1, 1, 1, 1}) == 2,
              "length does not matter");
static_assert(close(rotate({1, 0, 0}, Quaternion::from_yaw_pitch_roll(quarter, quarter, quarter)), {1, 0, 0}),
              "x to y to z to x");
static_assert(conjugate(quarter_about_z).z == -half_root2 &&
              inverse(Quaternion{0, 0, 2, 0}) == Quaternion{0, 0, -0.5f, 0});
static_assert(close(rotate({1, 0, 0}, slerp({}, quarter_about_z, 1 / 3.0f)), {0.8660254f, 0.5f, 0}));
static_assert(close(rotate({1, 0, 0}, slerp({}, -quarter_about_z, 0.5f)), {half_root2, half_root2, 0}),
              "the short way round");
static_assert(slerp(quarter_about_z, quarter_about_z, 0.3f) == quarter_about_z);
static_assert(close(Vector3{0, 1, 0} * Matrix::rotation_x(quarter), {0, 0, 1}) &&
              close(Vector3{0, 0, 1} * Matrix::rotation_y(quarter), {1, 0, 0}));
static_assert(same_matrix(Matrix::rotation_z(quarter), Matrix::rotation(quarter_about_z)));

// Composition reads from left to right, except for the product of quaternions.
constexpr Matrix shift = Matrix::translation({1, 0, 0});
static_assert(Vector3{1, 0, 0} * (shift * Matrix::scale(2)) == Vector3{4, 0, 0} &&
              Vector3{1, 0, 0} * (Matrix::scale(2) * shift) == Vector3{3, 0, 0});
static_assert(close(rotate({1, 0, 0}, concatenate(quarter_about_z, quarter_about_y)), {0, 1, 0}));
static_assert(close(rotate({1, 0, 0}, quarter_about_z* quarter_about_y), {0, 0, -1}));
constexpr RigidTransform placement{{5, 0, 0}, quarter_about_z};
static_assert(transform({1, 0, 0}, placement) == Vector3{5, 1, 0} &&
              transform({5, 1, 0}, inverse(placement)) == Vector3{1, 0, 0});
static_assert(transform({0, 0, 0}, RigidTransform{{1, 0, 0}} * placement) == Vector3{5, 1, 0} &&
              Vector3{1, 0, 0} * Matrix::rigid(placement) == Vector3{5, 1, 0});
static_assert(transform_normal({0, 1, 0}, shift) == Vector3{0, 1, 0} && shift.m41 == 1 &&
              transpose(shift).column(3) == shift.row(3));
static_assert([](Matrix m) { return m *= shift; }(shift).m41 == 2);
static_assert(Matrix::from_axes({1, 0, 0}, {0, 1, 0}, {0, 0, 1}) == Matrix::identity());
static_assert(Matrix::from_rows({1, 2, 3, 4}, {}, {}, {}).m13 == 3);

// Inverse, determinant and decomposition.
constexpr Matrix model = Matrix::scale({2, 4, 8}) * Matrix::rigid(placement);
static_assert(determinant(model) == 64 && *inverse(model) * model == Matrix::identity());
static_assert(determinant(Matrix::scale(0x1p-10f)) == 0x1p-30f && inverse(Matrix::scale(0x1p-100f))->m11 == 0x1p100f,
              "no threshold");
static_assert(inverse(Matrix::from_axes({1, 2, 3}, {4, 5, 6}, {7, 8, 9})).error().code() == ErrorCode::singular_matrix);
static_assert(inverse(Matrix::scale(inf)).error().code() == ErrorCode::not_finite &&
              !inverse(Matrix::scale(0x1p-140f)));
static_assert(decompose(model)->scale == Vector3{2, 4, 8} && decompose(model)->rotation == quarter_about_z &&
              decompose(model)->translation == Vector3{5, 0, 0});
static_assert(decompose(Matrix::scale({-1, 1, 1}))->scale.x == -1 &&
              decompose(Matrix::scale({-1, -1, 1}))->rotation == Quaternion{0, 0, 1, 0});
static_assert(decompose(Matrix::from_axes({1, 0, 0}, {1, 1, 0}, {0, 0, 1})).error().code() ==
                  ErrorCode::not_decomposable &&
              !decompose(Matrix::scale(0)));

// A camera looks along -Z, and depth runs from 0 to 1.
constexpr float depth(const Matrix& projection, float z) {
    const Vector4 clip = Vector4{0, 0, z, 1} * projection;
    return clip.z / clip.w;
}
static_assert(Vector3{0, 1, 2} * Matrix::look_at({3, 0, 0}, {}, {0, 1, 0}) == Vector3{-2, 1, -3});
static_assert(Matrix::look_at({}, {}, {0, 1, 0}) == Matrix::identity() &&
              determinant(Matrix::look_at({}, {0, 1, 0}, {0, 1, 0})) == 1);
constexpr Matrix lens = Matrix::perspective(2, 2, 1, 5);
static_assert(depth(lens, -1) == 0 && depth(lens, -5) == 1 &&
              same_matrix(Matrix::perspective_fov(quarter, 1, 1, 5), lens));
static_assert(depth(Matrix::orthographic(2, 2, 1, 5), -1) == 0 && depth(Matrix::orthographic(2, 2, 1, 5), -5) == 1);
static_assert(depth(Matrix::perspective(2, 2, 1, inf), -4) == 0.75f && Matrix::perspective(0, 2, 1, 5) == Matrix{});
static_assert(Vector4{3, 2, -1, 1} * Matrix::perspective_off_center(1, 3, 0, 2, 1, 5) == Vector4{1, 1, 0, 1});
static_assert(Vector3{3, 0, -1} * Matrix::orthographic_off_center(1, 3, 0, 2, 1, 5) == Vector3{1, -1, 0});

// Pixels count from the top left.
constexpr Viewport screen{10, 20, 200, 100};
static_assert(*project(screen, {-1, 1, -1}, lens) == Vector3{10, 20, 0} &&
              *project(screen, {5, -5, -5}, lens) == Vector3{210, 120, 1});
static_assert(close(*unproject(screen, {210, 120, 1}, lens), {5, -5, -5}));
static_assert(!project(screen, {1, 0, 0}, lens) && !unproject(screen, {}, Matrix{}) && !unproject({}, {}, lens));

}  // namespace kiln::test
