#include <checks.hpp>
#include <yard.hpp>

#include <kiln/formats/obj.hpp>

namespace kiln::test {

// One ray.
constexpr Ray east{{1, 0.5f, 1.25f}, {2, 0, 0}};
static_assert(raycast(Ray{{2, 3, 6}, {0, -2, 0}}, yard) ==
                  LevelHit{{{1.5f, {2, 0, 6}, {0, 1, 0}}, 0.5f, 0.25f, true}, {0, 0, yard.surface(0)}},
              "a hit has its place, weights, side, triangle and surface");
static_assert(raycast(Ray{{2, 3, 2}, {0, -1, 0}}, yard)->triangle == 0, "on a shared edge the lower index wins");
static_assert(raycast(east, yard)->surface.material == clip, "the nearest triangle is hit");
static_assert(raycast(east, yard, {.filter = Filter::without(clip)})->t == 2.5f, "a filter can leave a material out");
static_assert(raycast(east, yard, {.min_t = 2.75f})->t == 3,
              "a level is a surface, so a ray inside a crate hits its far side");
static_assert(!raycast(east, yard, {.min_t = 2.75f, .front_faces_only = true}),
              "front_faces_only skips the inside of a crate");
static_assert(occluded(east, yard, {.max_t = 1.5f}) && !occluded(east, yard, {.max_t = below(1.5f)}),
              "max_t is inclusive");
static_assert(!occluded(Ray{{nan, 0, 0}, {1, 0, 0}}, yard), "a ray with a NaN is not occluded");
static_assert(raycast(east, yard, {.filter = Filter::only(crate)})->t == 2.5f, "a filter can keep one object");
static_assert(!occluded(east, yard, {.filter = Filter::where([](Surface) { return false; })}),
              "a filter can ask a function");
static_assert(Filter{}.passes_all() && !Filter::only(clip).passes_all(), "only the default filter passes everything");
static_assert(Filter::only(clip).passes({clip}) && !Filter::only(clip).passes({}),
              "a filter passes what it keeps, and no more");
static_assert(raycast(Ray{{1, 0, 1}, {}}, yard)->t == 0, "a ray with no direction hits what it starts on");
static_assert(!raycast(Ray{{1, 1, 1}, {0, -0x1p-149f, 0}}, yard), "a hit whose t does not fit a float is a miss");

// Many hits, and many rays.
using TwoHits = std::array<LevelHit, 2>;
static_assert([](TwoHits buffer) { return raycast_all(east, yard, buffer).total; }({}) == 3,
              "raycast_all counts the hits that do not fit its buffer too");
static_assert(
    [](TwoHits buffer) {
        const Found<LevelHit> hits = raycast_all(east, yard, buffer);
        return hits.size() == 2 && hits[0].t == 1.5f && hits.begin()[1].t == 2.5f;
    }({}),
    "raycast_all keeps the nearest hits, in order");
static_assert([](TwoHits buffer) { return raycast_all(east, yard, buffer).end() == buffer.data() + 2; }({}),
              "what is found is a view of the buffer");
constexpr Ray east_and_up[] = {east, {{1, 1, 1}, {0, 1, 0}}};
static_assert(
    [] {
        std::optional<LevelHit> hits[2] = {std::nullopt, LevelHit{}};
        raycast(east_and_up, yard, hits);
        return hits[0]->t == 1.5f && !hits[1];
    }(),
    "a span of rays gets a hit or a miss for each");
static_assert(
    [] {
        bool blocked[2] = {false, true};
        occluded(east_and_up, yard, blocked);
        return blocked[0] && !blocked[1];
    }(),
    "a span of rays gets a yes or a no for each");

// A ray through a shared edge, which the usual float test lets through.
constexpr Level slope =
    bake([] { return parse_obj("v 0 0 0\nv 0 1.4 5.2\nv 6.4 1.4 5.2\nv 6.4 0 0\nf 1 2 3\nf 1 3 4"); });
constexpr Ray leaky{{5.3f, 6.6f, -1.2f}, {-2.1f, -5.9f, 3.8f}};
static_assert(raycast(leaky, slope)->triangle == 1 && close(raycast(leaky, slope)->t, 0.99999997f, 1e-7f),
              "no ray passes between triangles that share an edge");
static_assert(occluded(leaky, slope), "occluded agrees with raycast on a shared edge");

// Starting and ending on a surface.
constexpr Ray shot{{1, 3, 1}, {0.3f, -1, 0.7f}};
constexpr LevelHit mark = *raycast(shot, slope);
static_assert(!raycast(ricochet(shot, mark, slope), slope), "a ricochet does not hit the surface that it leaves");
static_assert(close(ricochet(shot, mark, slope).origin, mark.point), "a ricochet starts at the hit");
static_assert(close(ricochet(shot, mark, slope).direction, reflect(shot.direction, mark.normal)),
              "a ricochet is the ray reflected");
static_assert(close(point_before(shot, mark, slope), mark.point), "the point before a hit is beside it");
constexpr Triangle struck = slope.triangle(mark.triangle);
static_assert(orientation(struck.a, struck.b, struck.c, point_before(shot, mark, slope)) ==
                  orientation(struck.a, struck.b, struck.c, shot.origin),
              "the point before a hit is strictly on the ray's side");
static_assert(line_of_sight(slope, shot.origin, mark.point), "a hit's point is in sight of the ray's origin");
static_assert(line_of_sight(yard, {1, 0, 1}, {4, 2, 2}), "points on surfaces see each other");
static_assert(!line_of_sight(yard, {1, 0, 1}, {4.001f, 2, 2}), "a point just behind a wall is hidden");

}  // namespace kiln::test
