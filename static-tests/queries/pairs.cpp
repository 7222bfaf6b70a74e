// Every pair of point, ray, plane, box, sphere and frustum: apart, touching, overlapping and nested.

#include <checks.hpp>

#include <kiln/queries/queries.hpp>

namespace kiln::test {

using enum Containment;
using enum PlaneSide;

/// Checks all three questions at once, and intersects in both orders.
template <Shape Outer, Shape Inner = Vector3>
constexpr bool is(Containment answer, const Outer& outer, const Inner& inner) {
    return containment(outer, inner) == answer && contains(outer, inner) == (answer == full) &&
           intersects(outer, inner) == (answer != disjoint) && intersects(inner, outer) == (answer != disjoint);
}

constexpr BoundingBox cube(float x, float half) { return {{x - half, -half, -half}, {x + half, half, half}}; }
constexpr BoundingSphere ball(float x, float radius) { return {{x, 0, 0}, radius}; }
constexpr Plane wall(float x) { return {{2, 0, 0}, -2 * x}; }

/// The same solid as cube().
constexpr BoundingFrustum cell(float x, float half) {
    return *BoundingFrustum::from_matrix(Matrix::orthographic_off_center(x - half, x + half, -half, half, -half, half));
}

/// Each of the three solids reaches from -4 to 4 along X, so they answer alike.
template <Convex Solid>
constexpr bool solid_meets_thin_shapes(const Solid& solid) {
    return is(disjoint, solid, {above(4), 0, 0}) && is(full, solid, {4, 0, 0}) && is(full, solid, {1, 1, 1}) &&
           is(disjoint, solid, Ray{{above(4), -9, 0}, {0, 1, 0}}) && is(disjoint, solid, Ray{{5, 0, 0}, {1, 0, 0}}) &&
           is(partial, solid, Ray{{4, -9, 0}, {0, 1, 0}}) && is(partial, solid, Ray{{}, {0, 1, 0}}) &&
           is(full, solid, Ray{{1, 0, 0}, {}}) && is(disjoint, solid, wall(above(4))) && is(partial, solid, wall(4)) &&
           is(partial, solid, wall(1)) && classify(wall(-5), solid) == front && classify(wall(5), solid) == back &&
           classify(wall(-4), solid) == intersecting && classify(wall(4), solid) == intersecting &&
           is(partial, wall(0), solid) && is(partial, Ray{{}, {1, 0, 0}}, solid) && is(partial, Vector3{}, solid) &&
           is(disjoint, Vector3{9, 0, 0}, solid);
}
static_assert(solid_meets_thin_shapes(cube(0, 4)));
static_assert(solid_meets_thin_shapes(ball(0, 4)));
static_assert(solid_meets_thin_shapes(cell(0, 4)));

template <Convex Solid, std::invocable<float, float> Make>
constexpr bool solid_meets(const Solid& solid, Make make) {
    return is(disjoint, solid, make(5.0625f, 1)) && is(partial, solid, make(5, 1)) && is(partial, solid, make(4, 1)) &&
           is(full, solid, make(1, 1)) && is(partial, solid, make(0, 8));
}
static_assert(solid_meets(cube(0, 4), cube) && solid_meets(cube(0, 4), ball) && solid_meets(cube(0, 4), cell));
static_assert(solid_meets(ball(0, 4), cube) && solid_meets(ball(0, 4), ball) && solid_meets(ball(0, 4), cell));
static_assert(solid_meets(cell(0, 4), cube) && solid_meets(cell(0, 4), ball) && solid_meets(cell(0, 4), cell));

// Touching from inside is containing.
static_assert(is(full, cube(0, 4), cube(3, 1)) && is(full, cube(0, 4), ball(3, 1)) &&
              is(full, cube(0, 4), cell(3, 1)) && is(partial, cube(0, 4), ball(3, above(1))));
static_assert(is(full, cell(0, 4), cube(3, 1)) && is(full, cell(0, 4), ball(3, 1)) &&
              is(full, cell(0, 4), cell(3, 1)) && is(partial, cell(0, 4), ball(3, above(1))));
static_assert(is(full, ball(0, 4), ball(3, 1)) && is(partial, ball(0, 4), ball(3, above(1))) &&
              is(full, ball(0, 4), ball(0, 4)));
static_assert(is(full, ball(0, 5), BoundingBox{{-3, -4, 0}, {3, 4, 0}}) &&
              is(partial, ball(0, below(5)), BoundingBox{{-3, -4, 0}, {3, 4, 0}}));
static_assert(is(partial, cube(0, 4), BoundingSphere{{7, 8, 4}, 5}) &&
                  is(disjoint, cube(0, 4), BoundingSphere{{7, 8, 4}, below(5)}),
              "at an edge");

// Points, rays and planes.
constexpr Ray east{{1, 0, 0}, {3, 0, 0}};
static_assert(is(full, Vector3{1, 2, 3}, {1, 2, 3}) && is(disjoint, Vector3{1, 2, 3}, {1, 2, above(3)}) &&
              is(full, Vector3{}, ball(0, 0)));
static_assert(is(full, east, {1, 0, 0}) && is(full, east, {2, 0, 0}) && is(disjoint, east, {below(1), 0, 0}) &&
              is(disjoint, east, {2, 0x1p-149f, 0}));
static_assert(is(full, wall(1), {1, 7, 7}) && is(disjoint, wall(1), {above(1), 7, 7}) &&
              is(full, wall(0), BoundingBox{{}, {0, 1, 1}}));
static_assert(is(full, east, Ray{{2, 0, 0}, {1, 0, 0}}) && is(partial, east, Ray{{2, 0, 0}, {-1, 0, 0}}) &&
              is(partial, east, Ray{{1, 0, 0}, {-1, 0, 0}}));
static_assert(is(partial, east, Ray{{5, -1, 0}, {0, 3, 0}}) && is(disjoint, east, Ray{{5, 1, 0}, {0, 3, 0}}) &&
              is(disjoint, east, Ray{{5, -1, 1}, {0, 3, 0}}));
static_assert(is(partial, wall(2), east) && is(partial, wall(1), east) && is(disjoint, wall(0), east) &&
              is(full, Plane{{0, 1, 0}, 0}, east) && is(disjoint, Plane{{0, 1, 0}, 1}, east));
static_assert(is(full, wall(1), Plane{{-1, 0, 0}, 1}) && is(disjoint, wall(1), wall(2)) &&
              is(partial, wall(1), Plane{{1, 0x1p-100f, 0}, 9}) && is(partial, east, wall(2)));

// The normal points to the front.
static_assert(classify(wall(1), {2, 0, 0}) == front && classify(wall(1), {0, 0, 0}) == back &&
              classify(wall(1), {1, 5, 5}) == intersecting);
static_assert(classify(wall(0), east) == front && classify(-wall(0), east) == back &&
              classify(wall(2), east) == intersecting);
static_assert(classify(wall(1), wall(2)) == front && classify(wall(1), -wall(2)) == front &&
              classify(wall(2), wall(1)) == back && classify(wall(1), wall(1)) == intersecting);
static_assert(classify(wall(1), ball(3, below(2))) == front && classify(wall(1), ball(3, 2)) == intersecting,
              "whatever the normal's length");

// Empty shapes meet nothing, and are contained in nothing.
constexpr BoundingBox inverted{{1, 1, 1}, {0, 2, 2}};
static_assert(is(disjoint, cube(0, 4), inverted) && is(disjoint, inverted, {0.5f, 1, 1}) &&
              is(disjoint, ball(0, 4), ball(0, -1)) && is(disjoint, ball(0, -1), {0, 0, 0}));
static_assert(is(disjoint, Plane{}, cube(0, 4)) && classify(Plane{{}, -1}, {0, 0, 0}) == front &&
              classify(wall(9), inverted) == front);
static_assert(is(disjoint, ball(0, inf), {0, 0, 0}) && is(disjoint, cube(0, 4), {nan, 0, 0}) &&
              is(disjoint, BoundingBox{{}, {inf, 1, 1}}, cube(0, 4)));
static_assert(!raycast(Ray{{nan, 0, 0}, {1, 0, 0}}, cube(0, 4)) && !raycast(Ray{{}, {inf, 0, 0}}, ball(0, 4)) &&
              !raycast(east, inverted) && !raycast(east, Plane{}));

// t is in multiples of the direction, and both ends of its range are included.
template <Shape S>
constexpr bool is_hit_at_seven(const S& shape) {
    return raycast(east, shape) == RayHit{2, {7, 0, 0}, {-1, 0, 0}} && raycast(east, shape, {.max_t = 2}) &&
           !raycast(east, shape, {.max_t = below(2)}) && raycast(east, shape, {.min_t = 2})->t == 2 &&
           !raycast(east, shape, {.min_t = 3}) && !raycast(Ray{east.origin, -east.direction}, shape) &&
           raycast(Ray{east.origin, -east.direction}, shape, {.min_t = -inf})->t <= -2 &&
           !raycast(east, shape, {.min_t = 3, .max_t = 1});
}
static_assert(is_hit_at_seven(Vector3{7, 0, 0}) && is_hit_at_seven(Ray{{7, -1, 0}, {0, 1, 0}}) &&
              is_hit_at_seven(wall(7)));
static_assert(is_hit_at_seven(cube(8, 1)) && is_hit_at_seven(ball(8, 1)) && is_hit_at_seven(cell(8, 1)));

constexpr RayHit from_inside{0, {1, 0, 0}, {-1, 0, 0}};
static_assert(raycast(east, cube(0, 4)) == from_inside && raycast(east, ball(0, 4)) == from_inside &&
              raycast(east, cell(0, 4)) == from_inside);
static_assert(raycast(east, Plane{{0, 1, 0}, 0}) == from_inside &&
              raycast(Ray{{}, {}}, ball(0, 1))->normal == Vector3{0, 1, 0});
static_assert(raycast(Ray{{0, 3, 0}, {1, 0, 0}}, ball(9, 5)) == RayHit{5, {5, 3, 0}, {-0.8f, 0.6f, 0}} &&
              raycast(Ray{{0, 5, 0}, {1, 0, 0}}, ball(9, 5))->normal.y == 1);
static_assert(!raycast(east, wall(7), {.front_faces_only = true}) &&
              raycast(east, -wall(7), {.front_faces_only = true}));
static_assert(!raycast(Ray{{}, {0x1p-149f, 0, 0}}, cube(8, 1)) &&
                  raycast(Ray{{}, {0x1p-100f, 0, 0}}, ball(2, 1))->t == 0x1p100f,
              "t must fit a float");

// A ray lying in a box's face.
constexpr Ray in_face{{-3, 2, 1}, {2, -0.0f, 0}};
constexpr Ray over_face{{-3, above(2), 1}, {2, -0.0f, 0}};
static_assert(raycast(in_face, BoundingBox{{1, 0, 0}, {4, 2, 3}}) == RayHit{2, {1, 2, 1}, {-1, 0, 0}} &&
              !raycast(over_face, BoundingBox{{1, 0, 0}, {4, 2, 3}}));
static_assert(raycast(in_face, BoundingBox{{1, 2, 0}, {4, 2, 3}}) == RayHit{2, {1, 2, 1}, {-1, 0, 0}} &&
              !raycast(over_face, BoundingBox{{1, 2, 0}, {4, 2, 3}}));

}  // namespace kiln::test
