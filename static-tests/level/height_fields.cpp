#include <kiln/kiln.hpp>

namespace kiln::test {

// Seen from above, with x to the right. The cell at the lower right is a hole.
constexpr std::uint16_t heights[] = {0, 0, 4,  //
                                     0, 0, 4,  //
                                     0, 0, 65535};
constexpr std::uint8_t cells[] = {0, 1, 0, hole_cell};
constexpr std::string_view materials[] = {"grass", "rock"};

constexpr Level yard = bake([] {
    return build_height_field(
        heights, 3, 3,
        {.spacing = 2, .height_step = 0.5f, .offset = {10, 1, 0}, .cells = cells, .materials = materials});
});
constexpr HeightField grid = *yard.height_field();

constexpr Ray down_at(float x, float z) { return {{x, 9, z}, {0, -1, 0}}; }

static_assert(yard.triangle_count() == 6, "a hole has no triangles");
static_assert(yard.triangle(2) == Triangle{{12, 1, 0}, {12, 1, 2}, {14, 3, 2}} &&
                  yard.triangle(3) == Triangle{{12, 1, 0}, {14, 3, 2}, {14, 3, 0}},
              "a cell is cut from its first corner to its last, and faces up");
static_assert(yard.bounds() == BoundingBox{{10, 1, 0}, {14, 3, 4}}, "a sample that only holes have is left out");
static_assert(!Level{}.height_field(), "other levels have no grid");

static_assert(grid.columns() == 3 && grid.rows() == 3 && grid.spacing() == 2 && grid.height_step() == 0.5f &&
                  grid.offset() == Vector3{10, 1, 0},
              "a field keeps its size and place");
static_assert(grid.sample(2, 2) == 65535, "no sample is lost");
static_assert(grid.position(2, 1) == Vector3{14, 3, 2}, "a sample is its value times the step above the offset");
static_assert(grid.is_hole(1, 1) && !grid.is_hole(0, 1), "a cell may be a hole");
static_assert(grid.surface(1, 0).material == yard.material("rock"), "each cell has its material");

static_assert(raycast(down_at(13, 1), yard)->t == 7 && raycast(down_at(13, 1), yard)->surface == grid.surface(1, 0),
              "a hit has its cell's surface");
static_assert(!raycast(down_at(13, 3), yard), "a ray falls through a hole");
static_assert(raycast(down_at(12, 3), yard)->triangle == 5, "its rim is solid");
static_assert(raycast(down_at(12, 2), yard)->triangle == 0, "at a sample, the lowest index wins");
static_assert(sweep(BoundingSphere{{11, 4, 3}, 1}, {0, -4, 0}, yard)->t == 0.5f, "shapes are swept against it");
static_assert(closest_point(yard, {7, 5, 1})->distance == 5, "it has a nearest point");

constexpr Level tile = bake([] { return build_height_field(heights, 3, 3, {.first_column = -2, .first_row = 4}); });
static_assert(tile.height_field()->first_column() == -2 && tile.height_field()->first_row() == 4 &&
                  tile.height_field()->position(1, 1) == Vector3{-1, 0, 5},
              "a tile starts at its own column and row");

/// Wide enough for a tree of several tiers, with one spike.
constexpr Level plain = bake([] {
    std::uint16_t samples[41 * 21]{};
    samples[41 * 10 + 37] = 8;
    return build_height_field(samples, 41, 21);
});

static_assert(raycast(Ray{{0, 4, 10}, {1, 0, 0}}, plain)->t == 36.5f, "a ray finds a spike far from where it starts");
static_assert(!occluded(Ray{{0, 4, 11}, {1, 0, 0}}, plain), "a ray beside the spike is clear");
static_assert(closest_point(plain, {37, 100, 10})->distance == 92, "the nearest point may be in any block");

static_assert(content_hash(load_level(save_level(yard)).value()) == content_hash(yard), "it can be stored");
static_assert(build_height_field(heights, 4, 2).error().detail() == "9 samples, not 8",
              "the samples must fill the grid");

}  // namespace kiln::test
