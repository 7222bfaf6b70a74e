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

static_assert(sizeof(Colored) == 16 && sizeof(Textured) == 20 && sizeof(Both) == 24 && sizeof(Lit) == 32,
              "vertices have XNA's sizes");
static_assert(size_of(VertexFormat::vector4) == 16, "a format knows its size");
static_assert(layout_matches<Colored>(Colored::layout,
                                      {KILN_VERTEX_MEMBER(Colored, position), KILN_VERTEX_MEMBER(Colored, color)}),
              "VertexPositionColor's layout describes it");
static_assert(layout_matches<Textured>(Textured::layout, {KILN_VERTEX_MEMBER(Textured, position),
                                                          KILN_VERTEX_MEMBER(Textured, texture_coordinate)}),
              "VertexPositionTexture's layout describes it");
static_assert(layout_matches<Both>(Both::layout, {KILN_VERTEX_MEMBER(Both, position), KILN_VERTEX_MEMBER(Both, color),
                                                  KILN_VERTEX_MEMBER(Both, texture_coordinate)}),
              "VertexPositionColorTexture's layout describes it");
static_assert(layout_matches<Lit>(Lit::layout, {KILN_VERTEX_MEMBER(Lit, position), KILN_VERTEX_MEMBER(Lit, normal),
                                                KILN_VERTEX_MEMBER(Lit, texture_coordinate)}),
              "VertexPositionNormalTexture's layout describes it");
static_assert(Lit::layout.elements[1] == VertexElement{12, VertexFormat::vector3, VertexUsage::normal} &&
                  Both::layout.elements[2].offset == 16,
              "elements are listed in the order of their offsets");

struct Weighted {
    Vector3 position;
    float weight;
};
constexpr bool describes_weighted(std::size_t stride, VertexElement second) {
    return layout_matches<Weighted>(
        VertexLayout<2>{stride, {{{0, VertexFormat::vector3, VertexUsage::position}, second}}},
        {KILN_VERTEX_MEMBER(Weighted, position), KILN_VERTEX_MEMBER(Weighted, weight)});
}
static_assert(describes_weighted(16, {12, VertexFormat::single, VertexUsage::blend_weight}),
              "a user's own layout can be checked");
static_assert(!describes_weighted(20, {12, VertexFormat::single, VertexUsage::blend_weight}),
              "a wrong stride does not match");
static_assert(!describes_weighted(16, {8, VertexFormat::single, VertexUsage::blend_weight}),
              "a wrong offset does not match");
static_assert(!describes_weighted(16, {12, VertexFormat::color, VertexUsage::color}), "a wrong format does not match");
static_assert(!describes_weighted(16, {12, VertexFormat::single, VertexUsage::position}),
              "a repeated usage does not match");

// Bounds and meshes from vertices, and from their bytes.
constexpr std::array<Lit, 3> vertices{
    {{{0, 0, 0}, {9, 9, 9}, {}}, {{2, 0, 0}, {9, 9, 9}, {}}, {{0, 3, 1}, {9, 9, 9}, {}}}};
constexpr auto bytes = std::bit_cast<std::array<std::byte, 96>>(vertices);
static_assert(*bounding_box(vertices) == BoundingBox{{}, {2, 3, 1}},
              "the bounds of vertices are those of their positions");
static_assert(bounding_box(*strided_positions(bytes, 32)) == bounding_box(vertices),
              "positions can be read from bytes, with a stride");
static_assert(bounding_box(*strided_positions(bytes, 32, 12))->min == Vector3{9, 9, 9},
              "positions can be read at an offset");
static_assert(!strided_positions(bytes, 32, 24), "a position must fit within the stride");
static_assert(!strided_positions(bytes, 20), "the bytes must end with a whole vertex");
static_assert(Mesh::from_triangles(vertices)->triangle(0).c == Vector3{0, 3, 1}, "three vertices make a triangle");
static_assert(Mesh::from_indexed(*strided_positions(bytes, 32), std::array{2, 1, 0})->triangle(0).a.y == 3,
              "indices choose a triangle's corners");
static_assert(Mesh::from_indexed(vertices, std::array{0, 1, -1}).error().code() == ErrorCode::vertex_index_out_of_range,
              "a negative index is out of range");
static_assert(!Mesh::from_indexed(vertices, std::array{0, 1}), "indices come in threes");

static_assert(std::hash<Vector3>{}({0, 1, 2}) == std::hash<Vector3>{}({-0.0f, 1, 2}), "both zeros hash alike");
static_assert(std::hash<Vector3>{}({0, 1, 2}) != std::hash<Vector3>{}({0, 2, 1}),
              "a vector's hash depends on the order");
static_assert(std::hash<Point>{}({1, 2}) != std::hash<Point>{}({2, 1}), "a point's hash depends on the order");
static_assert(std::hash<Color>{}(colors::red) != std::hash<Color>{}(colors::blue),
              "a colour's hash depends on the channel");
static_assert(std::hash<Plane>{}({{0, 1, 0}, 0}) != std::hash<Plane>{}({{0, 1, 0}, 1}), "a plane's hash depends on d");
static_assert(std::hash<BoundingFrustum>{}({}) == std::hash<Matrix>{}({}), "a frustum hashes as its matrix");
static_assert(std::hash<BoundingFrustum>{}(*BoundingFrustum::from_matrix(Matrix::translation({5, 6, 7}))) !=
                  std::hash<BoundingFrustum>{}({}),
              "a frustum's hash depends on its matrix");

// Structured bindings.
static_assert(
    [] {
        const auto [x, y, width, height] = Rectangle{1, 2, 3, 4};
        return std::array{x, y, width, height};
    }() == std::array{1, 2, 3, 4},
    "a rectangle unpacks as x, y, width and height");
static_assert(
    [] {
        const auto [r, g, b, a] = Color::from_packed(0x04030201);
        return std::array<int, 4>{r, g, b, a};
    }() == std::array{1, 2, 3, 4},
    "a colour unpacks as red, green, blue and alpha");
static_assert(
    [] {
        const auto [middle, radius] = BoundingSphere{{1, 0, 0}, 2};
        return middle.x == 1 && radius == 2;
    }(),
    "a sphere unpacks as centre and radius");

static_assert(
    [] {
        const auto positions = *strided_positions(bytes, 32);
        auto at = positions.begin();
        const Vector3 first = *at++;
        const Vector3 second = *at;
        const Vector3 third = *++at;
        ++at;
        return first == Vector3{} && second == Vector3{2, 0, 0} && third == Vector3{0, 3, 1} && at == positions.end();
    }(),
    "strided positions come one for each vertex, in order");

}  // namespace kiln::test
