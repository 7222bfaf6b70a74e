#include <checks.hpp>

namespace kiln::test {

constexpr float quarter = math::pi / 2;

// Rotations.
static_assert(rotate({1, 0, 0}, quarter_about_z) == Vector3{0, 1, 0} &&
                  transform({0, 0, 1}, quarter_about_y) == Vector3{1, 0, 0},
              "a rotation is counter-clockwise, seen from the tip of its axis");
static_assert(close(dot(Quaternion::from_axis_angle({0, 0, 5}, quarter), quarter_about_z), 1),
              "an axis need not be unit length");
static_assert(Quaternion::from_axis_angle({}, 1) == Quaternion::identity(), "a zero axis gives no rotation");
static_assert(normalize(Quaternion{0, 0, 0, 0}) == Quaternion{}, "a zero quaternion normalises to the identity");
static_assert(rotate({1, 0, 0}, {0, 0, 3, 3}) == Vector3{0, 1, 0},
              "a quaternion's length does not change its rotation");
static_assert(length(Quaternion{1, 1, 1, 1}) == 2, "a quaternion's length counts all four parts");
static_assert(close(rotate({1, 0, 0}, Quaternion::from_yaw_pitch_roll(quarter, quarter, quarter)), {1, 0, 0}),
              "roll comes first, then pitch, then yaw");
static_assert(conjugate(quarter_about_z).z == -half_root2, "the conjugate negates the axis");
static_assert(inverse(Quaternion{0, 0, 2, 0}) == Quaternion{0, 0, -0.5f, 0},
              "the inverse also divides by the squared length");
static_assert(close(rotate({1, 0, 0}, slerp({}, quarter_about_z, 1 / 3.0f)), {0.8660254f, 0.5f, 0}),
              "slerp turns at a steady rate");
static_assert(close(rotate({1, 0, 0}, slerp({}, -quarter_about_z, 0.5f)), {half_root2, half_root2, 0}),
              "slerp goes the short way round");
static_assert(slerp(quarter_about_z, quarter_about_z, 0.3f) == quarter_about_z,
              "slerp between equal rotations stays put");
static_assert(close(Vector3{0, 1, 0} * Matrix::rotation_x(quarter), {0, 0, 1}) &&
                  close(Vector3{0, 0, 1} * Matrix::rotation_y(quarter), {1, 0, 0}),
              "rotation matrices turn counter-clockwise too");
static_assert(same_matrix(Matrix::rotation_z(quarter), Matrix::rotation(quarter_about_z)),
              "a quaternion and its matrix agree");

// Composition.
constexpr Matrix shift = Matrix::translation({1, 0, 0});
static_assert(Vector3{1, 0, 0} * (shift * Matrix::scale(2)) == Vector3{4, 0, 0} &&
                  Vector3{1, 0, 0} * (Matrix::scale(2) * shift) == Vector3{3, 0, 0},
              "the left matrix of a product acts first");
static_assert(close(rotate({1, 0, 0}, concatenate(quarter_about_z, quarter_about_y)), {0, 1, 0}),
              "concatenate applies its first rotation first");
static_assert(close(rotate({1, 0, 0}, quarter_about_z* quarter_about_y), {0, 0, -1}),
              "the right quaternion of a product acts first");
constexpr RigidTransform placement{{5, 0, 0}, quarter_about_z};
static_assert(transform({1, 0, 0}, placement) == Vector3{5, 1, 0}, "a rigid transform turns, and then moves");
static_assert(transform({5, 1, 0}, inverse(placement)) == Vector3{1, 0, 0}, "its inverse undoes a rigid transform");
static_assert(transform({0, 0, 0}, RigidTransform{{1, 0, 0}} * placement) == Vector3{5, 1, 0},
              "the left rigid transform of a product acts first");
static_assert(Vector3{1, 0, 0} * Matrix::rigid(placement) == Vector3{5, 1, 0},
              "a rigid transform and its matrix agree");
static_assert(transform_normal({0, 1, 0}, shift) == Vector3{0, 1, 0}, "a normal is not translated");
static_assert(shift.m41 == 1, "translation is in the fourth row");
static_assert(transpose(shift).column(3) == shift.row(3), "transpose swaps rows and columns");
static_assert([](Matrix m) { return m *= shift; }(shift).m41 == 2, "a matrix can be multiplied in place");
static_assert(Matrix::from_axes({1, 0, 0}, {0, 1, 0}, {0, 0, 1}) == Matrix::identity(),
              "the unit axes make the identity");
static_assert(Matrix::from_rows({1, 2, 3, 4}, {}, {}, {}).m13 == 3, "from_rows fills a row at a time");

// Inverse, determinant and decomposition.
constexpr Matrix model = Matrix::scale({2, 4, 8}) * Matrix::rigid(placement);
static_assert(determinant(model) == 64, "the determinant is the change of volume");
static_assert(*inverse(model) * model == Matrix::identity(), "a matrix times its inverse is the identity");
static_assert(determinant(Matrix::scale(0x1p-10f)) == 0x1p-30f && inverse(Matrix::scale(0x1p-100f))->m11 == 0x1p100f,
              "a tiny matrix is not taken for a singular one");
static_assert(inverse(Matrix::from_axes({1, 2, 3}, {4, 5, 6}, {7, 8, 9})).error().code() == ErrorCode::singular_matrix,
              "a singular matrix has no inverse");
static_assert(inverse(Matrix::scale(inf)).error().code() == ErrorCode::not_finite, "an infinite matrix has no inverse");
static_assert(!inverse(Matrix::scale(0x1p-140f)), "an inverse must fit floats");
static_assert(decompose(model)->scale == Vector3{2, 4, 8} && decompose(model)->rotation == quarter_about_z &&
                  decompose(model)->translation == Vector3{5, 0, 0},
              "decompose gives back the scale, rotation and translation");
static_assert(decompose(Matrix::scale({-1, 1, 1}))->scale.x == -1, "a mirror becomes a negative scale along X");
static_assert(decompose(Matrix::scale({-1, -1, 1}))->rotation == Quaternion{0, 0, 1, 0},
              "two mirrors become a rotation");
static_assert(decompose(Matrix::from_axes({1, 0, 0}, {1, 1, 0}, {0, 0, 1})).error().code() ==
                  ErrorCode::not_decomposable,
              "a shear cannot be decomposed");
static_assert(!decompose(Matrix::scale(0)), "a scale of zero cannot be decomposed");

// Cameras.
constexpr float depth(const Matrix& projection, float z) {
    const Vector4 clip = Vector4{0, 0, z, 1} * projection;
    return clip.z / clip.w;
}
static_assert(Vector3{0, 1, 2} * Matrix::look_at({3, 0, 0}, {}, {0, 1, 0}) == Vector3{-2, 1, -3},
              "a camera looks along its own -Z");
static_assert(Matrix::look_at({}, {}, {0, 1, 0}) == Matrix::identity(), "a camera at its target does not turn");
static_assert(determinant(Matrix::look_at({}, {0, 1, 0}, {0, 1, 0})) == 1,
              "a camera that looks along its up vector is still rigid");
constexpr Matrix lens = Matrix::perspective(2, 2, 1, 5);
static_assert(depth(lens, -1) == 0 && depth(lens, -5) == 1, "perspective depth runs from 0 to 1");
static_assert(same_matrix(Matrix::perspective_fov(quarter, 1, 1, 5), lens),
              "a field of view and a near rectangle describe the same lens");
static_assert(depth(Matrix::orthographic(2, 2, 1, 5), -1) == 0 && depth(Matrix::orthographic(2, 2, 1, 5), -5) == 1,
              "orthographic depth runs from 0 to 1");
static_assert(depth(Matrix::perspective(2, 2, 1, inf), -4) == 0.75f, "the far plane may be infinitely far");
static_assert(Matrix::perspective(0, 2, 1, 5) == Matrix{}, "a lens with no width gives the zero matrix");
static_assert(Vector4{3, 2, -1, 1} * Matrix::perspective_off_center(1, 3, 0, 2, 1, 5) == Vector4{1, 1, 0, 1},
              "an off-centre perspective takes its corner to the corner of clip space");
static_assert(Vector3{3, 0, -1} * Matrix::orthographic_off_center(1, 3, 0, 2, 1, 5) == Vector3{1, -1, 0},
              "an off-centre orthographic view takes its corner to the corner of clip space");

// Viewports.
constexpr Viewport screen{10, 20, 200, 100};
static_assert(*project(screen, {-1, 1, -1}, lens) == Vector3{10, 20, 0} &&
                  *project(screen, {5, -5, -5}, lens) == Vector3{210, 120, 1},
              "pixels count from the viewport's top left");
static_assert(close(*unproject(screen, {210, 120, 1}, lens), {5, -5, -5}), "unproject undoes project");
static_assert(!project(screen, {1, 0, 0}, lens), "a point level with the eye has no pixel");
static_assert(!unproject(screen, {}, Matrix{}), "a singular matrix cannot be unprojected");
static_assert(!unproject({}, {}, lens), "an empty viewport cannot be unprojected");

// Vectors of two and of four.
constexpr Vector4 four{1, 2, 3, 4};
static_assert(Vector2{1, 2} + Vector2{3, 5} == Vector2{4, 7}, "two components add one by one");
static_assert(Vector2{1, 2} * 3 == Vector2{3, 6}, "a number scales both components");
static_assert(four + Vector4{4, 3, 2, 2} == Vector4{5, 5, 5, 6}, "four components add one by one");
static_assert(-four == Vector4{-1, -2, -3, -4}, "negation takes w too");
static_assert(four * 2 == Vector4{2, 4, 6, 8}, "a number scales all four components");
static_assert(2 * four == Vector4{2, 4, 6, 8}, "the number may come first");
static_assert(dot(four, four) == 30, "the dot product takes w too");
static_assert(is_finite(four) && !is_finite(Vector4{0, 0, 0, inf}), "w must be finite too");
static_assert(transform(four, shift) == Vector4{5, 2, 3, 4}, "w weighs a matrix's translation");
static_assert(transform(Vector3{1, 2, 3}, shift) == Vector3{2, 2, 3}, "a point has a w of 1");

}  // namespace kiln::test
