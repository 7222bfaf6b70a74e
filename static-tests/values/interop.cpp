#include <kiln/geometry.hpp>

#include <array>
#include <type_traits>

namespace kiln::test {

struct TheirVector {
    double x, y, z;
};
struct TheirQuaternion {
    float w, x, y, z;
};
static_assert(to_vector3(TheirVector{1, 2, 3}) == Vector3{1, 2, 3}, "anything with x, y and z converts to a Vector3");
static_assert(convert<TheirVector>({1, 2, 3}).z == 3, "a Vector3 converts back");
static_assert(to_vector2(TheirVector{1, 2, 3}) == Vector2{1, 2}, "to_vector2 takes x and y");
static_assert(to_quaternion(TheirQuaternion{4, 1, 2, 3}) == Quaternion{1, 2, 3, 4} &&
                  convert<TheirQuaternion>(Quaternion{}).w == 1,
              "quaternions convert by name, whatever the order of their members");
static_assert(to_vector4(Quaternion{}).w == 1, "a quaternion converts to a Vector4");
static_assert(!std::is_convertible_v<TheirVector, Vector3>, "conversions are explicit");
constexpr Matrix shift = Matrix::translation({5, 6, 7});
constexpr MatrixOrder transposed = MatrixOrder::translation_at_3_7_11;
static_assert(convert(shift)[13] == 6, "by default the translation is at 12, 13 and 14");
static_assert(convert(shift, transposed)[7] == 6, "the translation can be put at 3, 7 and 11");
static_assert(Matrix::from_floats(convert(shift)) == shift, "from_floats reads the default order");
static_assert(to_matrix(convert(shift)) == shift && to_matrix(convert(shift, transposed), transposed) == shift,
              "a matrix converts there and back, in either order");

/// As Unreal's, which a default constructor does not clear.
struct Capitals {
    double X = 9, Y = 9, Z = 9;  // NOLINT(readability-identifier-naming)
};
static_assert(to_vector3(Capitals{1, 2, 3}) == Vector3{1, 2, 3}, "members may be capitals");
static_assert(convert<Capitals>({1, 2, 3}).Z == 3, "capitals are written too");
static_assert(convert<Capitals>(Vector2{1, 2}).Z == 0, "what the source lacks is zero");

/// As Eigen's, which declares w() at any length.
struct Functions {
    float all[3];

    [[nodiscard]] constexpr float x() const { return all[0]; }
    [[nodiscard]] constexpr float y() const { return all[1]; }
    [[nodiscard]] constexpr float z() const { return all[2]; }
    [[nodiscard]] float w() const;
    constexpr float& x() { return all[0]; }
    constexpr float& y() { return all[1]; }
    constexpr float& z() { return all[2]; }
    float& w();
};
static_assert(to_vector3(Functions{{1, 2, 3}}) == Vector3{1, 2, 3}, "components may be functions");
static_assert(convert<Functions>(Vector4{1, 2, 3, 4}).all[2] == 3, "they are written as far as the type has room");
static_assert(convert<Capitals>(Functions{{1, 2, 3}}).Y == 2, "one library's vector converts to another's");

constexpr float three[] = {1, 2, 3};
static_assert(to_vector3(three) == Vector3{1, 2, 3} && to_vector2(three) == Vector2{1, 2}, "an array is x, y and z");
static_assert(to_vector4(std::array{1.0, 2.0, 3.0, 4.0}) == Vector4{1, 2, 3, 4}, "so is a std::array, with w last");
static_assert(convert<std::array<float, 3>>({1, 2, 3}) == std::array{1.0f, 2.0f, 3.0f}, "a std::array is written");

struct ArrayVertex {
    float uv[2], position[3];
};
constexpr float rows[][3] = {{0, 5, 0}, {1, 2, 3}};
constexpr ArrayVertex array_vertices[] = {{{9, 9}, {0, 5, 0}}, {{9, 9}, {1, 2, 3}}};
static_assert(bounding_box(rows) == BoundingBox{{0, 2, 0}, {1, 5, 3}} &&
                  bounding_box(array_vertices) == BoundingBox{{0, 2, 0}, {1, 5, 3}},
              "bounds take any point that converts");

}  // namespace kiln::test
