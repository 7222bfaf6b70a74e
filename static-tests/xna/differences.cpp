// Each place where XNA differs, beside kiln's own answer.

#include <checks.hpp>

#include <kiln/bounds/bounds.hpp>
#include <kiln/xna/xna.hpp>

namespace kiln::test {

using enum Containment;

constexpr BoundingSphere ball{{}, 5};
constexpr BoundingFrustum unit = *BoundingFrustum::from_matrix(Matrix::identity());

static_assert(xna::containment(ball, {3, 4, 0}) == disjoint && contains(ball, {3, 4, 0}) &&
              xna::contains(ball, {3, 3, 0}));
constexpr BoundingSphere neighbour{{6, 0, 0}, 1};
static_assert(!xna::intersects(ball, neighbour) && xna::containment(ball, neighbour) == partial &&
              intersects(ball, neighbour));
static_assert(xna::containment(BoundingSphere{{}, 1}, ball) == partial &&
              xna::contains(ball, BoundingSphere{{4, 0, 0}, 1}) &&
              xna::contains(ball, BoundingBox{{-3, -4, 0}, {3, 4, 0}}));

constexpr BoundingSphere speck{{}, 0};
static_assert(xna::containment(BoundingBox{{0, -1, -1}, {0, 1, 1}}, speck) == partial &&
              contains(BoundingBox{{0, -1, -1}, {0, 1, 1}}, speck));
static_assert(xna::containment(BoundingBox{{-1, -1, 0}, {1, 1, 0}}, speck) == full, "the Z width is not tested");
static_assert(xna::intersects(BoundingBox{{3, 4, 0}, {9, 9, 9}}, ball) &&
              xna::intersects(BoundingBox{{}, {1, 1, 1}}, BoundingBox{{1, 1, 1}, {2, 2, 2}}));

static_assert(xna::contains(unit, {1.000005f, 0, 0}) && !xna::contains(unit, {1.00002f, 0, 0}) &&
              !contains(unit, {1.000005f, 0, 0}));
constexpr BoundingSphere past_edge{{1.8f, 1.8f, 0.5f}, 1};
static_assert(xna::containment(unit, past_edge) == partial && containment(unit, past_edge) == disjoint &&
              !xna::intersects(unit, past_edge));
static_assert(xna::containment(unit, BoundingBox{{}, {1, 1, 1}}) == partial &&
              contains(unit, BoundingBox{{}, {1, 1, 1}}));
static_assert(xna::contains(unit, unit) && xna::contains(ball, unit) &&
              xna::intersects(unit, BoundingSphere{{-1, -1, 0}, 0}));
static_assert(xna::classify(Plane{{1, 0, 0}, -1}, unit) == PlaneSide::back &&
              classify(Plane{{1, 0, 0}, -1}, unit) == PlaneSide::intersecting);
static_assert(xna::classify(Plane{{1, 0, 0}, 5}, ball) == PlaneSide::intersecting &&
              xna::classify(Plane{{1, 0, 0}, 1}, BoundingBox{{}, {1, 1, 1}}) == PlaneSide::front);
static_assert(xna::corners(unit) == corners(unit) && xna::planes(unit) == unit.planes() &&
              std::bit_cast<std::uint32_t>(xna::planes(unit)[0].d) == 0x80000000);

constexpr Plane almost_unit{{1, 0x1p-13f, 0}, 3};
static_assert(xna::normalize(almost_unit) == almost_unit &&
              xna::normalize(Plane{{0, 2, 0}, 4}) == Plane{{0, 1, 0}, 2} && xna::normalize(Vector3{0, 2, 0}).y == 1);
static_assert(xna::plane_from_points({0, 0, 0}, {1, 0, 0}, {0, 1, 0}) == Plane{{0, 0, 1}, 0} &&
              is_nan(xna::plane_from_points({}, {1, 0, 0}, {2, 0, 0}).d));
static_assert(is_nan(xna::invert(Matrix{}).m11) &&
              xna::multiply(xna::invert(Matrix::scale(4)), Matrix::scale(4)) == Matrix::identity());
static_assert(xna::transform(Plane{{0, 1, 0}, -1}, Matrix::translation({1, 2, 0})) == Plane{{0, 1, 0}, -3} &&
              xna::transform(Plane{{0, 1, 0}, -2}, quarter_about_z).normal.x == -1);
static_assert(xna::transform(Vector3{1, 0, 0}, Matrix::scale(2)).x == 2 &&
              xna::transform_normal({1, 0, 0}, Matrix::translation({1, 1, 1})).x == 1);

static_assert(*xna::bounding_sphere(std::array<Vector3, 3>{{{-2, 0, 0}, {2, 0, 0}, {0, 3, 0}}}) ==
                  BoundingSphere{{0, 0.5f, 0}, 2.5f} &&
              !xna::bounding_sphere(std::array<Vector3, 0>{}));
constexpr BoundingBox cube{{-1, -1, -1}, {1, 1, 1}};
static_assert(!contains(xna::bounding_sphere(cube), cube) && contains(bounding_sphere(cube), cube) &&
              xna::bounding_sphere(unit).radius >= 1.5f);
static_assert(xna::merge(ball, speck) == ball && xna::merge(ball, neighbour) == BoundingSphere{{1, 0, 0}, 6});
static_assert(xna::transform(BoundingSphere{{}, 2}, Matrix::scale({2, 3, 4})).radius == 8);
static_assert(close(xna::transform(BoundingSphere{{}, 1}, Matrix::from_axes({4, 1, 0}, {-4, 1, 0}, {0, 0, 1})).radius,
                    4.1231056f),
              "too small");

constexpr Plane ground{{0, 1, 0}, 0};
static_assert(!xna::raycast({{}, {1, 0, 0}}, ground) && raycast(Ray{{}, {1, 0, 0}}, ground) &&
              xna::raycast({{0, 4, 0}, {0, -2, 0}}, ground) == 2);
static_assert(xna::raycast({{0, 5e-6f, 0}, {0, 1, 0}}, ground) == 0 &&
              !xna::raycast({{0, 2e-5f, 0}, {0, 1, 0}}, ground));
constexpr BoundingBox ahead{{4, -1, -1}, {6, 1, 1}};
static_assert(xna::raycast({{}, {2, 0, 0}}, ahead) == 2 && xna::raycast({{}, {1e-6f, 0, 0}}, ahead) == 4000000 &&
              !xna::raycast({{}, {5e-7f, 0, 0}}, ahead));
static_assert(xna::raycast({{4, 1, 0}, {-1, 0, 0}}, ahead) == 0 && raycast(Ray{{}, {5e-7f, 0, 0}}, ahead));
static_assert(xna::raycast({{-9, 5, 0}, {1, 0, 0}}, ball) == 9 && xna::raycast({{5, 0, 0}, {1, 0, 0}}, ball) == 0 &&
              !xna::raycast({{9, 0, 0}, {1, 0, 0}}, ball));
static_assert(xna::raycast({{-9, 0, 0}, {2, 0, 0}}, ball) != 2 && raycast(Ray{{-9, 0, 0}, {2, 0, 0}}, ball)->t == 2,
              "it needs a unit direction");
constexpr BoundingFrustum view = *BoundingFrustum::from_matrix(Matrix::look_at({0, 0, 10}, {}, {0, 1, 0}) *
                                                               Matrix::perspective_fov(math::pi / 4, 1, 1, 100));
static_assert(close(*xna::raycast({{0, 0, 20}, {0, 0, -1}}, view), 11) && xna::raycast({{}, {1, 0, 0}}, view) == 0 &&
              !xna::raycast({{0, 0, 20}, {1, 0, 0}}, view));

}  // namespace kiln::test
