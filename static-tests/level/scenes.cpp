#include <scene_cases.hpp>

namespace kiln::test::scenes {

// Resting shapes.
static_assert(slides_off_a_table(), "a table's side does not stop what slides on its top");
static_assert(slides_over_hidden_faces(), "the faces between flush blocks do not stop what has sunk into them");
static_assert(a_low_kerb_stops_a_sunken_shape(),
              "what rises above the surface stops a shape, however deep it has sunk");
static_assert(a_joint_between_levels_is_no_bump(), "two placed levels are one floor");

// Internal edges.
static_assert(pole_leaves_by(1, 0.5f, {0, 1, 0}, 1), "an internal edge gives the floor's normal and depth");
static_assert(pole_leaves_by(1, 1, {0, 1, 0}, 1), "so does an internal vertex");
static_assert(pole_leaves_by(4, 0.5f, {1, 0, 0}, 0.1f), "the floor's real rim gives an outward normal");
static_assert(pole_leaves_by(4, 1, {1, 0, 0}, 0.1f), "so does a vertex on the rim");
static_assert(four_solids_make_one_floor(), "the joints between convex bodies are internal edges too");
static_assert(sweeps_agree_on_internal_edges(), "a sweep meets the same normal as contacts() gives");

// Sight and ricochets.
static_assert(ricochets_stay_in_a_corner(), "a ricochet never leaks through a corner");
static_assert(a_far_end_forgives_no_near_wall(), "each end of a line of sight is forgiven by its own rounding");
static_assert(a_joint_blocks_sight_to({0, 1.5f, 5}), "there is no seeing between two bodies that touch");
static_assert(a_joint_blocks_sight_to({0, 1.5f, 1}), "nor to a point on their far side");
static_assert(!a_joint_blocks_sight_to({0, 1.5f, 0}), "a point on their near side is seen");
static_assert(line_of_sight(tiles, {-3, 0, -2}, {3, 0, 1}), "the floor that both ends lie on does not block");

// Bodies.
static_assert(every_query_skips_a_lone_level(), "a level by itself is body 0 in every query");
static_assert(an_unmoved_body_is_exact(), "an unmoved body is as exact as its shape");
static_assert(
    [] {
        const Body floor[] = {{quad}, {quad, {{4, 0, 0}}}};
        const Ray rays[] = {{{5, 1, 2}, {0, -1, 0}}, {{9, 1, 2}, {0, -1, 0}}};
        std::optional<LevelHit> hits[2];
        raycast(rays, floor, hits);
        return hits[0]->body == 1 && !hits[1];
    }(),
    "a span of rays takes bodies");

// Layers.
constexpr Ray down{{1, 1, 2}, {0, -1, 0}};
constexpr Body trigger_over_floor[] = {{quad}, {.shape = quad, .placement = {{0, 0.5f, 0}}, .layers = 2, .user = 7}};
static_assert(raycast(down, trigger_over_floor)->body == 0, "another layer is not seen by default");
static_assert(raycast(down, trigger_over_floor, {.layers = all_layers})->body == 1, "a shared bit is enough");
static_assert(closest_point(trigger_over_floor, {}, {.layers = 2})->body == 1, "the default layer can be left out");
static_assert(!raycast(down, quad, {.layers = 2}), "a level by itself is on the default layer");

// Filters that see the part.
constexpr bool is_second(const Part& part) { return part.triangle == 1; }
constexpr Filter second = Filter::where(is_second);
constexpr Filter by_value = Filter::where([body = 0U](const Part& part) { return part.body != body; });
static_assert(walkers_see_each_other(1), "a filter can leave out the two who are asking");
static_assert(!walkers_see_each_other(0), "and a third still blocks");
static_assert(closest_point(quad, {0, 1, 4}, {.filter = second})->triangle == 1, "a filter sees the triangle");
static_assert(!by_value.passes(Part{.body = 0}) && by_value.passes(Part{.body = 1}), "a constant keeps its captures");
static_assert(Filter::where([id = material_id("ice")](Surface s) {
                  return s.material == id;
              }).passes({material_id("ice")}),
              "a test of the surface may capture too");

// Bodies that move during a sweep.
static_assert(ball_over_a_lift(0, true)->t < 1e-6f, "a lift cannot pass through what rests on it");
static_assert(close(ball_over_a_lift(0.1f, true)->t, 0.25f), "t counts the bodies' motion too");
static_assert(close(ball_over_a_lift(0.1f, true)->point, {0, 0.5f, 0}), "the point is where they meet");
static_assert(!ball_over_a_lift(0, false), "bodies stand at their placement unless asked to move");
constexpr Body door[] = {{BoundingBox{{0, 0, 0}, {2, 2, 0}}, {{}, quarter_about_y}, {}, RigidTransform{}}};
static_assert(close(sweep(Vector3{1, 1, -1}, {}, door, {.bodies_move = true})->t, 0.5f, 1e-3f),
              "a door meets what stands in its swing");

}  // namespace kiln::test::scenes
