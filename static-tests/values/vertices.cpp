#include <checks.hpp>

#include <kiln/bounds/bounds.hpp>
#include <kiln/formats/mesh.hpp>
#include <kiln/shapes/hash.hpp>
#include <kiln/values/values.hpp>

namespace kiln::test {

using Colored = VertexPositionColor;
using Textured = VertexPositionTexture;
using Both = VertexPositionColorTexture;
using Lit = VertexPositionNormalTexture;

static_assert(sizeof(Colored) == 16 && sizeof(Textured) == 20 && sizeof(Both) == 24 && sizeof(Lit) == 32 &&
              size_of(VertexFormat::vector4) == 16);
static_assert(layout_matches<Colored>(Colored::layout,
                                      {KILN_VERTEX_MEMBER(Colored, position), KILN_VERTEX_MEMBER(Colored, color)}));
static_assert(layout_matches<Textured>(Textured::layout, {KILN_VERTEX_MEMBER(Textured, position),
                                                          KILN_VERTEX_MEMBER(Textured, texture_coordinate)}));
static_assert(layout_matches<Both>(Both::layout, {KILN_VERTEX_MEMBER(Both, position), KILN_VERTEX_MEMBER(Both, color),
                                                  KILN_VERTEX_MEMBER(Both, texture_coordinate)}));
static_assert(layout_matches<Lit>(Lit::layout, {KILN_VERTEX_MEMBER(Lit, position), KILN_VERTEX_MEMBER(Lit, normal),
                                                KILN_VERTEX_MEMBER(Lit, texture_coordinate)}));
static_assert(Lit::layout.elements[1] == VertexElement{12, VertexFormat::vector3, VertexUsage::normal} &&
              Both::layout.elements[2].offset == 16);

struct Weighted {
    Vector3 position;
    float weight;
};
constexpr bool describes_weighted(std::size_t stride, VertexElement second) {
    return layout_matches<Weighted>(
        VertexLayout<2>{stride, {{{0, VertexFormat::vector3, VertexUsage::position}, second}}},
        {KILN_VERTEX_MEMBER(Weighted, position), KILN_VERTEX_MEMBER(Weighted, weight)});
}
static_assert(describes_weighted(16, {12, VertexFormat::single, VertexUsage::blend_weight}));
static_assert(!describes_weighted(20, {12, VertexFormat::single, VertexUsage::blend_weight}) &&
              !describes_weighted(16, {8, VertexFormat::single, VertexUsage::blend_weight}));
static_assert(!describes_weighted(16, {12, VertexFormat::color, VertexUsage::color}) &&
              !describes_weighted(16, {12, VertexFormat::single, VertexUsage::position}));

// Bounds and meshes from vertices, and from their bytes.
constexpr std::array<Lit, 3> vertices{
    {{{0, 0, 0}, {9, 9, 9}, {}}, {{2, 0, 0}, {9, 9, 9}, {}}, {{0, 3, 1}, {9, 9, 9}, {}}}};
constexpr auto bytes = std::bit_cast<std::array<std::byte, 96>>(vertices);
static_assert(*bounding_box(vertices) == BoundingBox{{}, {2, 3, 1}} &&
              bounding_box(*strided_positions(bytes, 32)) == bounding_box(vertices));
static_assert(bounding_box(*strided_positions(bytes, 32, 12))->min == Vector3{9, 9, 9} &&
              !strided_positions(bytes, 32, 24) && !strided_positions(bytes, 20));
static_assert(Mesh::from_triangles(vertices)->triangle(0).c == Vector3{0, 3, 1} &&
              Mesh::from_indexed(*strided_positions(bytes, 32), std::array{2, 1, 0})->triangle(0).a.y == 3);
static_assert(Mesh::from_indexed(vertices, std::array{0, 1, -1}).error().code() ==
                  ErrorCode::vertex_index_out_of_range &&
              !Mesh::from_indexed(vertices, std::array{0, 1}));

// Other libraries' types.
struct TheirVector {
    double x, y, z;
};
struct TheirQuaternion {
    float w, x, y, z;
};
static_assert(to_vector3(TheirVector{1, 2, 3}) == Vector3{1, 2, 3} && convert<TheirVector>({1, 2, 3}).z == 3 &&
              to_vector2(TheirVector{1, 2, 3}) == Vector2{1, 2});
static_assert(to_quaternion(TheirQuaternion{4, 1, 2, 3}) == Quaternion{1, 2, 3, 4} &&
              convert<TheirQuaternion>(Quaternion{}).w == 1 && to_vector4(Quaternion{}).w == 1);
static_assert(!std::is_convertible_v<TheirVector, Vector3>, "conversions are explicit");
constexpr Matrix shift = Matrix::translation({5, 6, 7});
constexpr MatrixOrder transposed = MatrixOrder::translation_at_3_7_11;
static_assert(convert(shift)[13] == 6 && convert(shift, transposed)[7] == 6 &&
              Matrix::from_floats(convert(shift)) == shift);
static_assert(to_matrix(convert(shift)) == shift && to_matrix(convert(shift, transposed), transposed) == shift);

static_assert(std::hash<Vector3>{}({0, 1, 2}) == std::hash<Vector3>{}({-0.0f, 1, 2}) &&
              std::hash<Vector3>{}({0, 1, 2}) != std::hash<Vector3>{}({0, 2, 1}));
static_assert(std::hash<Point>{}({1, 2}) != std::hash<Point>{}({2, 1}) &&
              std::hash<Color>{}(colors::red) != std::hash<Color>{}(colors::blue));
static_assert(std::hash<Plane>{}({{0, 1, 0}, 0}) != std::hash<Plane>{}({{0, 1, 0}, 1}) &&
              std::hash<BoundingFrustum>{}({}) == std::hash<Matrix>{}({}));
static_assert([] {
    const auto [x, y, width, height] = Rectangle{1, 2, 3, 4};
    const auto [r, g, b, a] = colors::lime;
    const auto [middle, radius] = BoundingSphere{{}, 2};
    return x + y + width + height == 10 && r + g + b + a == 510 && middle.x + radius == 2;
}());

}  // namespace kiln::test
