// Each place where XNA differs, beside kiln's own answer.

#include <checks.hpp>

#include <kiln/bounds/bounds.hpp>
#include <kiln/xna/xna.hpp>

namespace kiln::test {

using enum Containment;

constexpr BoundingSphere ball{{}, 5};
constexpr BoundingFrustum unit = *BoundingFrustum::from_matrix(Matrix::identity());

static_assert(xna::containment(ball, {3, 4, 0}) == disjoint, "XNA's sphere leaves out its surface");
static_assert(contains(ball, {3, 4, 0}), "kiln's sphere includes its surface");
static_assert(xna::contains(ball, {3, 3, 0}), "XNA's sphere has its inner points");
constexpr BoundingSphere neighbour{{6, 0, 0}, 1};
static_assert(!xna::intersects(ball, neighbour), "XNA's touching spheres do not intersect");
static_assert(xna::containment(ball, neighbour) == partial, "XNA's touching spheres still contain each other in part");
static_assert(intersects(ball, neighbour), "kiln's touching spheres intersect");
static_assert(xna::containment(BoundingSphere{{}, 1}, ball) == partial, "XNA's sphere contains a larger one in part");
static_assert(xna::contains(ball, BoundingSphere{{4, 0, 0}, 1}) &&
                  xna::contains(ball, BoundingBox{{-3, -4, 0}, {3, 4, 0}}),
              "touching XNA's sphere from inside is containing");

constexpr BoundingSphere speck{{}, 0};
static_assert(xna::containment(BoundingBox{{0, -1, -1}, {0, 1, 1}}, speck) == partial,
              "XNA's box with no width along X cannot contain a sphere");
static_assert(contains(BoundingBox{{0, -1, -1}, {0, 1, 1}}, speck), "kiln's flat box contains a sphere of no radius");
static_assert(xna::containment(BoundingBox{{-1, -1, 0}, {1, 1, 0}}, speck) == full,
              "XNA does not test a box's width along Z");
static_assert(xna::intersects(BoundingBox{{3, 4, 0}, {9, 9, 9}}, ball) &&
                  xna::intersects(BoundingBox{{}, {1, 1, 1}}, BoundingBox{{1, 1, 1}, {2, 2, 2}}),
              "touching XNA's box counts");

static_assert(xna::contains(unit, {1.000005f, 0, 0}) && !xna::contains(unit, {1.00002f, 0, 0}),
              "XNA's frustum contains points up to 1e-5 outside");
static_assert(!contains(unit, {1.000005f, 0, 0}), "kiln's frustum has no such margin");
constexpr BoundingSphere past_edge{{1.8f, 1.8f, 0.5f}, 1};
static_assert(xna::containment(unit, past_edge) == partial, "XNA tests a sphere against each plane of a frustum alone");
static_assert(containment(unit, past_edge) == disjoint, "kiln finds a sphere past a frustum's edge to be outside");
static_assert(!xna::intersects(unit, past_edge), "XNA's intersects finds that sphere to be outside too");
static_assert(xna::containment(unit, BoundingBox{{}, {1, 1, 1}}) == partial,
              "XNA's frustum contains only part of a box that touches from inside");
static_assert(contains(unit, BoundingBox{{}, {1, 1, 1}}), "kiln's frustum contains a box that touches from inside");
static_assert(xna::contains(unit, unit), "XNA's frustum contains itself");
static_assert(xna::contains(ball, unit), "XNA's sphere can contain a frustum");
static_assert(xna::intersects(unit, BoundingSphere{{-1, -1, 0}, 0}),
              "XNA's frustum meets a point-like sphere at its corner");
static_assert(xna::classify(Plane{{1, 0, 0}, -1}, unit) == PlaneSide::back,
              "to XNA, a frustum that touches a plane from behind is behind it");
static_assert(classify(Plane{{1, 0, 0}, -1}, unit) == PlaneSide::intersecting,
              "to kiln, a frustum that touches a plane intersects it");
static_assert(xna::classify(Plane{{1, 0, 0}, 5}, ball) == PlaneSide::intersecting,
              "to XNA, a sphere that touches a plane intersects it");
static_assert(xna::classify(Plane{{1, 0, 0}, 1}, BoundingBox{{}, {1, 1, 1}}) == PlaneSide::front,
              "to XNA, a box clear of a plane is on one side");
static_assert(xna::corners(unit) == corners(unit) && xna::planes(unit) == unit.planes(),
              "XNA's corners and planes are in kiln's order");
static_assert(std::bit_cast<std::uint32_t>(xna::planes(unit)[0].d) == 0x80000000, "XNA's planes keep a negative zero");

constexpr Plane almost_unit{{1, 0x1p-13f, 0}, 3};
static_assert(xna::normalize(almost_unit) == almost_unit, "XNA leaves a plane alone if it is nearly normalised");
constexpr Plane just_short{{below(1), 0x1p-12f, 0}, 3};
static_assert(xna::normalize(just_short) == just_short, "XNA leaves a plane alone at a squared length of 1 - 2^-24");
static_assert(xna::normalize(Plane{{below(1), 0, 0}, 0}).normal.x == 1, "XNA scales a squared length of 1 - 2^-23");
static_assert(xna::normalize(Plane{{0, 2, 0}, 4}) == Plane{{0, 1, 0}, 2}, "XNA normalises any other plane");
static_assert(xna::normalize(Vector3{0, 2, 0}).y == 1, "XNA normalises a vector");
static_assert(xna::plane_from_points({0, 0, 0}, {1, 0, 0}, {0, 1, 0}) == Plane{{0, 0, 1}, 0},
              "to XNA, counter-clockwise is the front");
static_assert(is_nan(xna::plane_from_points({}, {1, 0, 0}, {2, 0, 0}).d),
              "XNA's plane through points on a line is NaN");
static_assert(is_nan(xna::invert(Matrix{}).m11), "XNA's inverse of a singular matrix is NaN");
static_assert(xna::multiply(xna::invert(Matrix::scale(4)), Matrix::scale(4)) == Matrix::identity(),
              "XNA inverts any other matrix");
static_assert(xna::transform(Plane{{0, 1, 0}, -1}, Matrix::translation({1, 2, 0})) == Plane{{0, 1, 0}, -3},
              "XNA moves a plane by a matrix");
static_assert(xna::transform(Plane{{0, 1, 0}, -2}, quarter_about_z).normal.x == -1,
              "XNA turns a plane by a quaternion");
static_assert(xna::transform(Vector3{1, 0, 0}, Matrix::scale(2)).x == 2, "XNA transforms a point by a matrix");
static_assert(xna::transform_normal({1, 0, 0}, Matrix::translation({1, 1, 1})).x == 1,
              "XNA does not translate a normal");

static_assert(*xna::bounding_sphere(std::array<Vector3, 3>{{{-2, 0, 0}, {2, 0, 0}, {0, 3, 0}}}) ==
                  BoundingSphere{{0, 0.5f, 0}, 2.5f},
              "XNA grows a sphere from the widest pair of points");
static_assert(!xna::bounding_sphere(std::array<Vector3, 0>{}), "XNA has no sphere for no points");
constexpr BoundingBox cube{{-1, -1, -1}, {1, 1, 1}};
static_assert(!contains(xna::bounding_sphere(cube), cube), "XNA's sphere of a box can miss its corners");
static_assert(contains(bounding_sphere(cube), cube), "kiln's sphere of a box holds it");
static_assert(xna::bounding_sphere(unit).radius >= 1.5f && xna::bounding_sphere(unit).radius < 2,
              "XNA's sphere of a frustum spans its diagonal");
static_assert(xna::merge(ball, speck) == ball, "XNA merges nested spheres into the outer one");
static_assert(xna::merge(ball, neighbour) == BoundingSphere{{1, 0, 0}, 6}, "XNA merges other spheres tightly");
static_assert(xna::transform(BoundingSphere{{}, 2}, Matrix::scale({2, 3, 4})).radius == 8,
              "XNA scales a radius by the longest row");
static_assert(close(xna::transform(BoundingSphere{{}, 1}, Matrix::from_axes({4, 1, 0}, {-4, 1, 0}, {0, 0, 1})).radius,
                    4.1231056f),
              "XNA's sphere is too small under a shear");

constexpr Plane ground{{0, 1, 0}, 0};
static_assert(!xna::raycast({{}, {1, 0, 0}}, ground), "XNA's ray in a plane misses it");
static_assert(raycast(Ray{{}, {1, 0, 0}}, ground), "kiln's ray in a plane hits it");
static_assert(xna::raycast({{0, 4, 0}, {0, -2, 0}}, ground) == 2,
              "XNA's distance to a plane is in multiples of the direction");
static_assert(xna::raycast({{0, 5e-6f, 0}, {0, 1, 0}}, ground) == 0 &&
                  !xna::raycast({{0, 2e-5f, 0}, {0, 1, 0}}, ground),
              "XNA hits a plane up to 1e-5 behind the ray");
constexpr BoundingBox ahead{{4, -1, -1}, {6, 1, 1}};
static_assert(xna::raycast({{}, {2, 0, 0}}, ahead) == 2, "XNA's distance to a box is in multiples of the direction");
static_assert(xna::raycast({{}, {1e-6f, 0, 0}}, ahead) == 4000000 && !xna::raycast({{}, {5e-7f, 0, 0}}, ahead),
              "XNA takes a direction below 1e-6 for zero");
static_assert(xna::raycast({{4, 1, 0}, {-1, 0, 0}}, ahead) == 0, "XNA's ray from a box's surface hits at once");
static_assert(raycast(Ray{{}, {5e-7f, 0, 0}}, ahead), "kiln takes a direction of any length");
static_assert(xna::raycast({{-9, 5, 0}, {1, 0, 0}}, ball) == 9, "XNA's ray may graze a sphere");
static_assert(xna::raycast({{5, 0, 0}, {1, 0, 0}}, ball) == 0, "XNA's ray from a sphere's surface hits at once");
static_assert(!xna::raycast({{9, 0, 0}, {1, 0, 0}}, ball), "XNA's ray misses a sphere behind it");
static_assert(close(*xna::raycast({{-9, 0, 0}, {2, 0, 0}}, ball), 18 - math::sqrt(25 - (81 - 18 * 18))),
              "XNA's ray at a sphere needs a unit direction");
static_assert(raycast(Ray{{-9, 0, 0}, {2, 0, 0}}, ball)->t == 2, "kiln's ray at a sphere does not");
constexpr BoundingFrustum view = *BoundingFrustum::from_matrix(Matrix::look_at({0, 0, 10}, {}, {0, 1, 0}) *
                                                               Matrix::perspective_fov(math::pi / 4, 1, 1, 100));
static_assert(close(*xna::raycast({{0, 0, 20}, {0, 0, -1}}, view), 11), "XNA's ray enters a frustum at its near plane");
static_assert(xna::raycast({{}, {1, 0, 0}}, view) == 0, "XNA's ray from inside a frustum hits at once");
static_assert(!xna::raycast({{0, 0, 20}, {1, 0, 0}}, view), "XNA's ray can pass a frustum by");

static_assert(xna::corners(cube)[0] == Vector3{-1, 1, 1}, "a box's corners start at the top left of its front");

}  // namespace kiln::test
