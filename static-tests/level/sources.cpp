#include <yard.hpp>

#include <kiln/formats/map.hpp>

namespace kiln::test {

constexpr Level pool = bake([] {
    return parse_map(R"({ "classname" "worldspawn"
{ (0 0 0) (0 1 0) (0 0 1) *lava 0 0 0 1 1 (0 0 0) (0 0 1) (1 0 0) *lava 0 0 0 1 1
  (0 0 0) (1 0 0) (0 1 0) *lava 0 0 0 1 1 (8 0 0) (0 0 8) (0 8 0) *lava 0 0 0 1 1 }
{ (0 0 0) (0 1 0) (0 0 1) stone 0 0 0 1 1 (0 0 0) (0 0 1) (1 0 0) stone 0 0 0 1 1
  (0 0 0) (1 0 0) (0 1 0) stone 0 0 0 1 1 (4 0 0) (0 0 4) (0 4 0) stone 0 0 0 1 1 } }
{ "classname" "light" "origin" "2 4 6" })",
                     {.scale = 0.5f});
});

static_assert(pool.source(3) == TriangleSource{.line = 4, .entity = 0, .brush = 1}, "a liquid counts as a brush");
static_assert(pool.source_line(0) == 4 && pool.entity("light").line() == 6, "lines count from 1");
static_assert(pool.liquid_count() == 1 && pool.liquid_at(0).texture == "*lava" && pool.liquid_at(0).line == 2,
              "a liquid keeps its texture and its line");
static_assert(bounding_box(pool.liquid_at(0).volume) == BoundingBox{{0, 0, -4}, {4, 4, 0}},
              "a liquid is scaled and turned as the solids are");

constexpr EditorSpace trenchbroom = *pool.editor_space();
static_assert(trenchbroom.format() == SourceFormat::map && trenchbroom.is_z_up() && trenchbroom.scale() == 0.5f,
              "a map's editor has Z up");
static_assert(trenchbroom.to_editor({1, 3, -2}) == Vector3{2, 4, 6}, "the light is where its origin key says");
static_assert(trenchbroom.to_level({2, 4, 6}) == pool.marker("light").position, "and the way back leads to it");
static_assert(EditorSpace({.scale = 2}).to_editor({2, 4, 6}) == Vector3{1, 2, 3},
              "with Y up, only the scale is undone");
static_assert(!yard.editor_space() && yard.source_line(0) == 0 && yard.liquid_count() == 0,
              "a level that a program made has no file");

}  // namespace kiln::test
