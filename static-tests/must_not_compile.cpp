// Each line under a comment "first error:" must fail, and its first error must hold the comment's pieces, in order.
// One run of the compiler serves them all: see each_error.cmake.

#include <cone.hpp>
#include <rooms.hpp>

#ifdef MUST_NOT_COMPILE
#include <wrong_calls.inl>

// clang-format off
namespace kiln::test {

// first error: line 2 | vertex index out of range | 7
constexpr Level index_out_of_range = bake([] { return parse_obj("v 0 0 0\nf 1 1 7"); });
// first error: line 1 | expected a number | zero
constexpr Level word_for_a_number = bake([] { return parse_obj("v 0 zero 0"); });
// first error: line 3 | number is NaN or infinite | nan
constexpr Level not_a_number = bake([] { return parse_obj("\n\nv 0 nan 0"); });
// first error: there are no faces
constexpr Level no_faces = bake([] { return parse_obj("v 0 0 0"); });
// first error: too big to bake in the compiler | BAKE TOOL
constexpr Level too_big = detail::bake_with<detail::BakeSettings{.capacity = 100}>([] { return parse_obj("v 0 0 0\nf 1 1 1"); });
// first error: too big to bake in the compiler | BAKE TOOL
constexpr Level too_big_to_read = detail::bake_with<detail::BakeSettings{InlineText<120>("big.glb"), 100}>([] { return detail::read_gltf_to_bake(R"({"asset":{"version":"2.0"},"nodes":[{"mesh":0}],"accessors":[{"count":300003}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]})", {}); });
// first error: bake_hull | the points lie in one plane
constexpr ConvexHull flat_hull = bake_hull([] { return corners(Triangle{{}, {1, 0, 0}, {0, 1, 0}}); });
// noted: the_level_has_no_material_of_this_name
MaterialId misspelt_material() { return rooms.material("stnoe"); }
// noted: the_level_has_no_object_of_this_name
ObjectId misspelt_object() { return rooms.object("stone"); }
// noted: the_level_has_no_marker_of_this_name
Marker misspelt_marker() { return rooms.marker("spawn"); }
// noted: the_level_has_no_marker_or_object_of_this_name
Marker misspelt_entity() { return rooms.entity("spawn"); }

constexpr Level marked = bake([] { return parse_map(R"({ "team" "red" } { { patchDef2 { a ( 3 3 ) ( ((0 0 0 0 0) (0 1 0 0 0) (0 2 0 0 0)) ((1 0 0 0 0) (1 1 0 0 0) (1 2 0 0 0)) ((2 0 0 0 0) (2 1 0 0 0) (2 2 0 0 0)) ) } } })", {.patch_steps = 1}); });
// noted: there_is_no_property_of_this_name
float misspelt_property() { return marked.entity("*").number("helath"); }
// noted: this_property_is_not_a_number
float text_for_a_number() { return marked.entity("*").number("team"); }
// first error: line 2 | invalid .map | expected a key, a brush or }, not x
constexpr Level broken_map = bake([] { return parse_map("{\n x"); });
// first error: fits | sinks 0.25 into stone, triangle 0 | at (1, 0, 3)
static_assert(require<fits(rooms, BoundingSphere{{1, 0.25f, 3}, 0.5f})>(), "a sunken sphere does not fit");
// first error: has_ground | nothing below | at (2.5, 1, 0.1)
static_assert(require<has_ground(rooms, {2.5f, 1, 0.1f}, 5)>(), "there is no ground over a hole");
// first error: floor_holds | a hole in the floor | at (2.5, 0, 0.469)
static_assert(require<floor_holds(rooms, {{0, -1, 0}, {4, 1, 4}}, 0.25f)>(), "a floor with a hole does not hold");
// first error: is_closed | 16 open edges | at (0, 0, 2.5)
static_assert(require<is_closed(rooms)>(), "open edges are not closed");
// first error: sees | blocked by stone, triangle 6 | at (6, 1, 3)
static_assert(require<sees(rooms, {1, 1, 3}, {7, 1, 3})>(), "a wall blocks the view");
// first error: cannot_see | in plain view | at (2, 1, 3)
static_assert(require<cannot_see(rooms, {1, 1, 3}, {2, 1, 3})>(), "an open floor hides nothing");
// first error: can_walk | the character is blocked by stone, | triangle 6 | at (5.597, 0.00313, 1)
static_assert(require<can_walk(rooms, walker, {{5, 0, 1}, {7, 0, 1}})>(), "a wall stops a walk");
// first error: can_stand | no ground within a step below | at (1, 2, 3)
static_assert(require<can_stand(rooms, {}, {1, 2, 3})>(), "a character does not stand in the air");
// first error: within_budget | 20 triangles, over 19
static_assert(require<within_budget(rooms, {.triangles = 19})>(), "one triangle too many is over budget");
// first error: has_hash | the hash is now 0x
static_assert(require<has_hash(rooms, 1)>(), "another hash is noticed");
// first error: lit | this cause is too long for Clang to | print in one piece | at (4.25, 0.1, -12)
static_assert(require<Verdict::fail("lit", "this cause is too long for Clang to print in one piece", {4.25f, 0.1f, -12})>(), "a user's guard stops the build");
// first error: 12345678 | 1234567890123456
static_assert(require<Verdict::fail("12345678", "1234567890123456")>(), "text of any length is printed");
// first error: 12345678 | 12345678901234567890123456789012
static_assert(require<Verdict::fail("12345678", "12345678901234567890123456789012")>(), "so is a longer one");
// noted: this_is_too_much_to_explore_in_the_compiler
constexpr bool large_room = explore(rooms, Character{.radius = 0.1f}, Vector3{3, 0, 2}).has_value();

}  // namespace kiln::test
// clang-format on
#endif
