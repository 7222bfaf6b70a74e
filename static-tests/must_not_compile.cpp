// Each case is compiled by itself. Its first error must hold the pieces of the comment, in order.

#include <cone.hpp>
// clang-format off
#include <rooms.hpp>

namespace kiln::test {

#if defined(INDEX_OUT_OF_RANGE)  // line 2 | vertex index out of range | 7
constexpr Level level = bake([] { return parse_obj("v 0 0 0\nf 1 1 7"); });
#elif defined(WORD_FOR_A_NUMBER)  // line 1 | expected a number | zero
constexpr Level level = bake([] { return parse_obj("v 0 zero 0"); });
#elif defined(NOT_A_NUMBER)  // line 3 | number is NaN or infinite | nan
constexpr Level level = bake([] { return parse_obj("\n\nv 0 nan 0"); });
#elif defined(NO_FACES)  // there are no faces
constexpr Level level = bake([] { return parse_obj("v 0 0 0"); });
#elif defined(TOO_BIG)  // too big to bake in the compiler | BAKE TOOL
constexpr Level level = detail::bake_with<detail::BakeSettings{.capacity = 100}>([] { return parse_obj("v 0 0 0\nf 1 1 1"); });
#elif defined(FLAT_HULL)  // bake_hull | the points lie in one plane
constexpr ConvexHull hull = bake_hull([] { return corners(Triangle{{}, {1, 0, 0}, {0, 1, 0}}); });
#elif defined(MISSPELT_MATERIAL)  // material
MaterialId id() { return rooms.material("stnoe"); }
#elif defined(MISSPELT_OBJECT)  // object
ObjectId id() { return rooms.object("stone"); }
#elif defined(MISSPELT_MARKER)  // marker
Marker spawn() { return rooms.marker("spawn"); }
#elif defined(FITS)  // fits | sinks 0.25 into triangle 0 | at (1, 0, 3)
static_assert(require<fits(rooms, BoundingSphere{{1, 0.25f, 3}, 0.5f})>());
#elif defined(HAS_GROUND)  // has_ground | nothing below | at (2.5, 1, 0.1)
static_assert(require<has_ground(rooms, {2.5f, 1, 0.1f}, 5)>());
#elif defined(FLOOR_HOLDS)  // floor_holds | a hole in the floor | at (2.5, 0, 0.5)
static_assert(require<floor_holds(rooms, {{0, -1, 0}, {4, 1, 4}}, 0.25f)>());
#elif defined(IS_CLOSED)  // is_closed | 16 open edges | at (0, 0, 2.5)
static_assert(require<is_closed(rooms)>());
#elif defined(SEES)  // sees | blocked by triangle 6 | at (6, 1, 3)
static_assert(require<sees(rooms, {1, 1, 3}, {7, 1, 3})>());
#elif defined(CANNOT_SEE)  // cannot_see | in plain view | at (2, 1, 3)
static_assert(require<cannot_see(rooms, {1, 1, 3}, {2, 1, 3})>());
#elif defined(CAN_WALK)  // can_walk | the character is blocked | at (5.597, 0.00313, 1)
static_assert(require<can_walk(rooms, walker, {{5, 0, 1}, {7, 0, 1}})>());
#elif defined(WITHIN_BUDGET)  // within_budget | 20 triangles, over 19
static_assert(require<within_budget(rooms, {.triangles = 19})>());
#elif defined(HAS_HASH)  // has_hash | the hash is now 0x
static_assert(require<has_hash(rooms, 1)>());
#elif defined(OWN_GUARD)  // lit | this cause is too long for Clang to | print in one piece | at (4.25, 0.1, -12)
static_assert(require<Verdict::fail("lit", "this cause is too long for Clang to print in one piece", {4.25f, 0.1f, -12})>());
#elif defined(LENGTHS_AT_POWERS_OF_TWO)  // 12345678 | 1234567890123456 | 12345678901234567890123456789012
static_assert(require<Verdict::fail("12345678", "1234567890123456\n12345678901234567890123456789012")>());
#elif defined(UNSUPPORTED_CONTAINS)  // kiln: only a box, a frustum or a plane | bounding_box instead
bool answer() { return contains(walker, user::Cone{}); }
#elif defined(UNSUPPORTED_SWEEP)  // kiln: sweep moves a convex shape | use raycast
auto answer() { return sweep(Ray{}, {}, walker); }
#elif defined(UNSUPPORTED_DISTANCE)  // kiln: distance needs one bounded shape
float answer() { return distance(Ray{}, Plane{}); }
#elif defined(UNSUPPORTED_PENETRATION)  // kiln: penetration takes a convex shape
auto answer() { return penetration(walker, Ray{}); }
#endif
// clang-format on

}  // namespace kiln::test
