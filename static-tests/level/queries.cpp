#include <checks.hpp>
#include <cone.hpp>

#include <kiln/kiln.hpp>
#include <support/meshes.hpp>

namespace kiln::test {

/// A floor of triangles 0 and 1, a wall that stops players at x = 4, and a crate.
constexpr Mesh make_yard() {
    Mesh mesh;
    mesh.set_material("stone");
    mesh.add_quad({0, 0, 0}, {0, 0, 8}, {8, 0, 8}, {8, 0, 0});
    mesh.set_material("clip");
    mesh.add_quad({4, 0, 0}, {4, 0, 8}, {4, 4, 8}, {4, 4, 0});
    mesh.set_material("wood");
    mesh.set_object("crate");
    mesh.add_box({{6, 0, 1}, {7, 1, 2}});
    mesh.add_marker({Name("spawn"), {1, 0, 1}});
    return mesh;
}
constexpr Level yard = bake([] { return make_yard(); });
constexpr MaterialId clip = yard.material("clip");
constexpr ObjectId crate = yard.object("crate");

static_assert(yard.triangle_count() == 16 && yard.triangle(1) == Triangle{{0, 0, 0}, {8, 0, 8}, {8, 0, 0}} &&
              yard.bounds() == BoundingBox{{}, {8, 4, 8}});
static_assert(yard.surface(2) == Surface{clip, ObjectId::unnamed} && yard.name(crate) == "crate" && yard.has(clip) &&
              !yard.has(material_id("crate")));
static_assert(static_cast<std::uint64_t>(material_id("a")) == (0xaf63dc4c8601ec8c ^ 0xcbf29ce484222325),
              "ids are FNV-1a, and never change");
static_assert(Level{}.triangle_count() == 0 && !raycast(Ray{{}, {1, 0, 0}}, Level{}) &&
              !closest_point(LevelStorage{}, {}) && yard.words().size() * 4 == yard.size_bytes());

// Rays.
constexpr Ray east{{1, 0.5f, 1.25f}, {2, 0, 0}};
static_assert(raycast(Ray{{2, 3, 6}, {0, -2, 0}}, yard) ==
              LevelHit{{{1.5f, {2, 0, 6}, {0, 1, 0}}, 0.5f, 0.25f, true}, {0, 0, yard.surface(0)}});
static_assert(raycast(Ray{{2, 3, 2}, {0, -1, 0}}, yard)->triangle == 0, "on a shared edge the lower index wins");
static_assert(raycast(east, yard)->surface.material == clip &&
              raycast(east, yard, {.filter = Filter::without(clip)})->t == 2.5f);
static_assert(raycast(east, yard, {.min_t = 2.75f})->t == 3 &&
              !raycast(east, yard, {.min_t = 2.75f, .front_faces_only = true}));
static_assert(occluded(east, yard, {.max_t = 1.5f}) && !occluded(east, yard, {.max_t = below(1.5f)}) &&
              !occluded(Ray{{nan, 0, 0}, {1, 0, 0}}, yard));
static_assert(raycast(east, yard, {.filter = Filter::only(crate)})->t == 2.5f &&
              !occluded(east, yard, {.filter = Filter::where([](Surface) { return false; })}));
static_assert(Filter{}.passes_all() && Filter::only(clip).passes({clip}) && raycast(Ray{{1, 0, 1}, {}}, yard)->t == 0 &&
              !raycast(Ray{{1, 1, 1}, {0, -0x1p-149f, 0}}, yard));
static_assert([] {
    LevelHit buffer[2];
    const Found<LevelHit> hits = raycast_all(east, yard, buffer);
    return hits.total == 3 && hits.size() == 2 && hits[0].t == 1.5f && hits.begin()[1].t == 2.5f &&
           hits.end() == buffer + 2;
}());
static_assert([] {
    const Ray rays[] = {east, {{1, 1, 1}, {0, 1, 0}}};
    std::optional<LevelHit> hits[2];
    bool blocked[2]{};
    raycast(rays, yard, hits);
    occluded(rays, yard, blocked);
    return hits[0]->t == 1.5f && !hits[1] && blocked[0] && !blocked[1];
}());

// A ray through a shared edge, which the usual float test lets through.
constexpr Level slope =
    bake([] { return parse_obj("v 0 0 0\nv 0 1.4 5.2\nv 6.4 1.4 5.2\nv 6.4 0 0\nf 1 2 3\nf 1 3 4"); });
constexpr Ray leaky{{5.3f, 6.6f, -1.2f}, {-2.1f, -5.9f, 3.8f}};
static_assert(raycast(leaky, slope)->triangle == 1 && close(raycast(leaky, slope)->t, 0.99999997f, 1e-7f) &&
              occluded(leaky, slope));

// Starting and ending on a surface.
constexpr Ray shot{{1, 3, 1}, {0.3f, -1, 0.7f}};
constexpr LevelHit mark = *raycast(shot, slope);
static_assert(!raycast(ricochet(shot, mark, slope), slope) && close(point_before(shot, mark, slope), mark.point) &&
              line_of_sight(slope, shot.origin, mark.point));
static_assert(line_of_sight(yard, {1, 0, 1}, {4, 2, 2}) && !line_of_sight(yard, {1, 0, 1}, {4.001f, 2, 2}));

// Shapes.
constexpr BoundingSphere ball{{2, 1, 5}, 0.5f};
static_assert(sweep(ball, {3, 0, 0}, yard) == LevelSweepHit{{0.5f, {4, 1, 5}, {-1, 0, 0}, 0}, {2, 0, {clip}}} &&
              !sweep(ball, {3, 0, 0}, yard, {Filter::without(clip)}));
static_assert(sweep(bounding_box(ball), {0, -1, 0}, yard)->t == 0.5f &&
              close(sweep(transform(user::Cone{}, RigidTransform{{2, 1, 5}}), {0, -4, 0}, yard)->t, 0.25f));
static_assert(!intersects(yard, ball) && intersects(BoundingSphere{ball.center, 1}, yard) &&
              !intersects(yard, BoundingSphere{{6.5f, 0.5f, 1.5f}, 0.25f}));
static_assert(closest_point(yard, {3, 2, 5}) == LevelPoint{{2, 0, {clip}}, {4, 2, 5}, 1} &&
              !closest_point(yard, {3, 2, 5}, {.max_distance = below(1)}));
static_assert(contains(yard, {6.5f, 0.5f, 1.5f}, {Filter::only(crate)}) &&
              contains(yard, {7, 1, 2}, {Filter::only(crate)}) &&
              !contains(yard, {5, 0.5f, 1.5f}, {Filter::only(crate)}));
static_assert([] {
    LevelContact buffer[4];
    const auto found = contacts(yard, BoundingSphere{{3.75f, 0.375f, 6}, 0.5f}, buffer);
    return found.total == 2 && found[0].depth == 0.25f && found[0].normal == Vector3{-1, 0, 0} &&
           found[1].depth == 0.125f && found[1].triangle == 0;
}());
static_assert([] {
    Part buffer[4];
    const auto found = triangles_in(yard, BoundingBox{{1, -1, 1}, {2, 1, 2}}, buffer);
    return found.total == 2 && found[0].triangle == 0 && found[1].triangle == 1;
}());

// A floor's seams never show.
constexpr Level tiles = bake([] { return tiled_floor(8); });
static_assert(sweep(BoundingSphere{{1.75f, 1, 0.5f}, 0.5f}, {0.5f, -1, 0}, tiles)->t == 0.5f &&
              sweep(BoundingSphere{{1.75f, 1, 0.5f}, 0.5f}, {0.5f, -1, 0}, tiles)->normal == Vector3{0, 1, 0});
static_assert(!sweep(BoundingSphere{{1.5f, 0.5f, 1.25f}, 0.5f}, {3, 0, 1}, tiles) &&
              !sweep(BoundingSphere{{1.5f, 0.375f, 1.25f}, 0.5f}, {3, 0, 1}, tiles));
static_assert(!sweep(BoundingBox{{1.25f, -0.0625f, 1.25f}, {1.75f, 1, 1.75f}}, {2, 0, 0}, tiles) &&
              sweep(BoundingSphere{{2.125f, 0.25f, 2.125f}, 0.5f}, {-1, -0.125f, 0}, tiles)->normal ==
                  Vector3{0, 1, 0});

// Bodies.
constexpr BasicBody<user::Cone> bodies[] = {
    {yard, {{0, -1, 0}}},
    {BoundingBox{{}, {2, 2, 0.25f}}, {{2, 0, 6}, quarter_about_y}, {.object = crate}},
    {user::Cone{}, {{-5, 0, 5}}}};
constexpr Ray across{{0, 1, 5}, {1, 0, 0}};
static_assert(raycast(across, bodies)->body == 1 && raycast(across, bodies)->t == 2 &&
              raycast(across, bodies)->normal == Vector3{-1, 0, 0} && raycast(across, bodies)->triangle == no_index);
static_assert(raycast(across, bodies, {.skip_body = 1})->point == Vector3{4, 1, 5} &&
              !occluded(across, bodies, {.filter = Filter::without(crate, clip)}));
static_assert(sweep(BoundingSphere{{0, 1, 5}, 1}, {2, 0, 0}, bodies)->t == 0.5f &&
              sweep(BoundingSphere{{1, 1, 1}, 0.5f}, {0, -3, 0}, bodies)->point.y == -1);
static_assert(contains(bodies, {-5, 1, 5}) && intersects(bodies, ball) &&
              closest_point(bodies, {-5, 3, 5})->body == 2 && !line_of_sight(bodies, {0, 1, 5}, {3, 1, 5}));

// Building and storing.
static_assert(content_hash(*build_level(make_yard())) == content_hash(yard) &&
              content_hash(yard) != content_hash(slope));
static_assert(load_level(save_level(yard))->view().marker_at(0) == yard.marker("spawn") &&
              load_level({}).error().code() == ErrorCode::truncated && !view_level({}));
static_assert(build_level(Mesh{}).error().code() == ErrorCode::no_faces && open_edges(yard).size() == 8 &&
              open_edges(yard, Filter::only(crate)).empty());
static_assert([] {
    Mesh mesh;
    mesh.reserve(4, 2);
    mesh.add_triangle({{}, {1, 0, 0}, {0, 1, 0}});
    mesh.add_triangle(0, 1, mesh.add_vertex({0, nan, 0}));
    return build_level(mesh).error() == Error(ErrorCode::not_finite, 0, "triangle 1") && mesh.vertices().size() == 4;
}());

}  // namespace kiln::test
