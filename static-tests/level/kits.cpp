#include <checks.hpp>

#include <kiln/level/level.hpp>

#include <concepts>

namespace kiln::test {
namespace {

constexpr BoundingBox walls{{1, 0, 0}, {3, 2, 1}};

constexpr Mesh hut_mesh() {
    Mesh mesh;
    mesh.add_object({.name = Name("hut"), .position = {2, 0, 0}});
    mesh.add_property("owner", "smith");
    mesh.set_material("wood");
    mesh.add_box(walls);
    mesh.add_marker({.name = Name("door"), .position = {2, 0, 1}, .rotation = quarter_about_y});
    mesh.add_property("needs", "key");
    mesh.add_volume(corners(walls));
    return mesh;
}

constexpr Level hut = bake([] { return hut_mesh(); });

/// Grass, a hut that is doubled and moved, a mirrored hut, and more grass.
constexpr Level village = bake([] {
    Mesh mesh;
    mesh.set_object("green");
    mesh.set_material("grass");
    mesh.add_property("goal", "1");
    mesh.add_triangle({{0, -1, 0}, {0, -1, 1}, {1, -1, 0}});
    mesh.append(hut_mesh(), Matrix::scale(2) * Matrix::translation({0, 0, 10}));
    mesh.append(hut, Matrix::scale({-1, 1, 1}));
    mesh.add_property("mown", "1");
    mesh.add_triangle({{0, -2, 0}, {0, -2, 1}, {1, -2, 0}});
    return mesh;
});

static_assert(village.entity("hut").bounds() == BoundingBox{{2, 0, 10}, {6, 4, 12}},
              "a piece goes where the matrix says");
static_assert(village.surface(1) == hut.surface(0) && village.surface(13) == hut.surface(0), "it keeps its names");
static_assert(village.surface(25) == village.surface(0), "the names that were set go on after it");
static_assert(village.entity("green").triangle_count() == 1 && village.entity("hut", 1).first_triangle() == 13,
              "each copy of an object is one of its own");
static_assert(village.entity("green", 1).text("goal") == "1" && village.entity("green", 1).text("mown") == "1",
              "the object that was set goes on with its properties, and can gain more");
static_assert(village.entity("hut", 1).text("owner") == "smith" && village.entity("door", 1).text("needs") == "key",
              "objects and markers keep their properties");
static_assert(village.entity("hut").position == Vector3{4, 0, 10}, "an object's placement follows the matrix");
static_assert(village.marker("door").position == Vector3{4, 0, 12} && close(village.marker("door").scale, {2, 2, 2}),
              "and so does a marker's, with its size");
static_assert(close(hut.marker("door").facing(), {-1, 0, 0}) && close(village.marker("door", 1).facing(), {1, 0, 0}),
              "a mirrored marker faces the mirrored way");
static_assert(bounding_box(village.entity("door", 1).volume(0)) == BoundingBox{{-3, 0, 0}, {-1, 2, 1}},
              "a volume follows the matrix");
static_assert(raycast({{-2, 9, 0.25f}, {0, -1, 0}}, village)->front_face, "a mirrored solid still faces outward");

constexpr Mesh doubled() {
    Mesh mesh = hut_mesh();
    mesh.append(mesh, Matrix::translation({0, 5, 0}));
    return mesh;
}

static_assert(doubled().triangles().size() == 24 && doubled().markers()[1].position == Vector3{2, 5, 1},
              "a mesh can be appended to itself");
static_assert(content_hash(build_level(to_mesh(hut)).value()) == content_hash(hut), "a level gives its mesh back");

constexpr ErrorCode error_after(const Mesh& piece, const Matrix& matrix) {
    Mesh mesh;
    mesh.append(piece, matrix);
    mesh.append(hut);
    return build_level(mesh).error().code();
}

constexpr Mesh with_a_bad_index() {
    Mesh mesh = hut_mesh();
    mesh.add_triangle(0, 1, 8);
    return mesh;
}

static_assert(error_after(with_a_bad_index(), Matrix::identity()) == ErrorCode::vertex_index_out_of_range,
              "a bad index does not come to name a later piece's vertex");
static_assert(error_after(hut_mesh(), Matrix::scale(0x1p40f)) == ErrorCode::coordinate_too_large,
              "build_level checks where the matrix put things");

constexpr float depth_to_doorway() {
    const HullStorage hull = build_hull(hut.entity("door").volume(0)).value();
    const Body bodies[] = {{hull, {{0, 1, 0}}}};
    return raycast({{2, 9, 0.5f}, {0, -1, 0}}, bodies)->t;
}

static_assert(depth_to_doorway() == 6, "a volume makes a hull, and a HullStorage makes a body");
static_assert(bake_hull([] { return hut.entity("door").volume(0); }).plane_count == 6, "a volume can be baked too");

constexpr bool converts_to_its_view() {
    const HullStorage storage = build_hull(corners(walls)).value();
    const ConvexHull hull = storage;
    return hull.vertex_data == storage.view().vertex_data && hull.vertex_count == 8;
}

static_assert(converts_to_its_view(), "a HullStorage converts to its view");

using HeldShape = decltype(Body::shape);
static_assert(std::convertible_to<HullStorage&, HeldShape> && !std::convertible_to<HullStorage, HeldShape> &&
                  !std::convertible_to<const HullStorage, ConvexHull>,
              "a body cannot refer to a temporary hull");

constexpr ErrorCode error_of_flat_volume() {
    Mesh mesh = hut_mesh();
    mesh.add_volume(corners(Triangle{{}, {1, 0, 0}, {0, 1, 0}}));
    const LevelStorage level = build_level(mesh).value();
    return build_hull(level.view().find_entity("door")->volume(1)).error().code();
}

static_assert(error_of_flat_volume() == ErrorCode::coplanar_points, "a flat volume has no hull");

}  // namespace
}  // namespace kiln::test
