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
template <std::invocable<float, float> auto Make>
struct SolidRules {
    static constexpr auto solid = Make(0, 4);

    static_assert(is(disjoint, solid, {above(4), 0, 0}), "a point one float outside a solid is outside");
    static_assert(is(full, solid, {4, 0, 0}) && is(full, solid, {1, 1, 1}), "a solid has its surface and its inside");
    static_assert(is(partial, Vector3{}, solid), "a point in a solid has part of it");
    static_assert(is(disjoint, Vector3{9, 0, 0}, solid), "a point outside a solid has none of it");

    static_assert(is(disjoint, solid, Ray{{above(4), -9, 0}, {0, 1, 0}}), "a ray that passes one float outside misses");
    static_assert(is(disjoint, solid, Ray{{5, 0, 0}, {1, 0, 0}}), "a ray that leads away misses");
    static_assert(is(partial, solid, Ray{{4, -9, 0}, {0, 1, 0}}), "a ray that grazes a solid meets it");
    static_assert(is(partial, solid, Ray{{}, {0, 1, 0}}), "a ray from inside leaves the solid");
    static_assert(is(full, solid, Ray{{1, 0, 0}, {}}), "a ray with no direction is its origin");
    static_assert(is(partial, Ray{{}, {1, 0, 0}}, solid), "a ray has only part of a solid");

    static_assert(is(disjoint, solid, wall(above(4))), "a plane one float outside misses");
    static_assert(is(partial, solid, wall(4)) && is(partial, solid, wall(1)),
                  "a plane that touches or cuts a solid meets it");
    static_assert(is(partial, wall(0), solid), "a plane has only part of a solid");
    static_assert(classify(wall(-5), solid) == front && classify(wall(5), solid) == back,
                  "a solid clear of a plane is on one side");
    static_assert(classify(wall(-4), solid) == intersecting && classify(wall(4), solid) == intersecting,
                  "a solid that touches a plane from either side intersects it");
};
template struct SolidRules<cube>;
template struct SolidRules<ball>;
template struct SolidRules<cell>;

/// Whether a box, a sphere and a frustum of that place and size all get the answer.
template <Convex Solid>
constexpr bool each_is(Containment answer, const Solid& solid, float x, float half) {
    return is(answer, solid, cube(x, half)) && is(answer, solid, ball(x, half)) && is(answer, solid, cell(x, half));
}

/// The same, for all nine pairs.
constexpr bool all_are(Containment answer, float x, float half) {
    return each_is(answer, cube(0, 4), x, half) && each_is(answer, ball(0, 4), x, half) &&
           each_is(answer, cell(0, 4), x, half);
}
static_assert(all_are(disjoint, 5.0625f, 1), "solids with a gap between them are disjoint");
static_assert(all_are(partial, 5, 1), "solids that touch intersect");
static_assert(all_are(partial, 4, 1), "a solid has part of one that crosses its surface");
static_assert(all_are(full, 1, 1), "a solid contains one that is inside it");
static_assert(all_are(partial, 0, 8), "a solid has only part of one that surrounds it");

// Touching from inside.
static_assert(is(full, cube(0, 4), cube(3, 1)) && is(full, cube(0, 4), ball(3, 1)) && is(full, cube(0, 4), cell(3, 1)),
              "a box contains a solid that touches it from inside");
static_assert(is(partial, cube(0, 4), ball(3, above(1))),
              "a box does not contain a sphere that sticks out by one float");
static_assert(is(full, cell(0, 4), cube(3, 1)) && is(full, cell(0, 4), ball(3, 1)) && is(full, cell(0, 4), cell(3, 1)),
              "a frustum contains a solid that touches it from inside");
static_assert(is(partial, cell(0, 4), ball(3, above(1))),
              "a frustum does not contain a sphere that sticks out by one float");
static_assert(is(full, ball(0, 4), ball(3, 1)) && is(partial, ball(0, 4), ball(3, above(1))),
              "a sphere contains one that touches it from inside, and no larger one");
static_assert(is(full, ball(0, 4), ball(0, 4)), "a sphere contains itself");
static_assert(is(full, ball(0, 5), BoundingBox{{-3, -4, 0}, {3, 4, 0}}) &&
                  is(partial, ball(0, below(5)), BoundingBox{{-3, -4, 0}, {3, 4, 0}}),
              "a sphere contains a box exactly when it has its corners");
static_assert(is(partial, cube(0, 4), BoundingSphere{{7, 8, 4}, 5}) &&
                  is(disjoint, cube(0, 4), BoundingSphere{{7, 8, 4}, below(5)}),
              "a sphere touches a box at an edge, and a smaller one does not");

// Points, rays and planes.
constexpr Ray east{{1, 0, 0}, {3, 0, 0}};
static_assert(is(full, Vector3{1, 2, 3}, {1, 2, 3}) && is(disjoint, Vector3{1, 2, 3}, {1, 2, above(3)}),
              "a point meets only the very same point");
static_assert(is(full, Vector3{}, ball(0, 0)), "a point contains a sphere of no radius");
static_assert(is(full, east, {1, 0, 0}) && is(full, east, {2, 0, 0}), "a ray contains its origin and the points ahead");
static_assert(is(disjoint, east, {below(1), 0, 0}), "a ray has no point behind its origin");
static_assert(is(disjoint, east, {2, 0x1p-149f, 0}), "a ray has no thickness");
static_assert(is(full, wall(1), {1, 7, 7}) && is(disjoint, wall(1), {above(1), 7, 7}),
              "a plane contains its points, and has no thickness");
static_assert(is(full, wall(0), BoundingBox{{}, {0, 1, 1}}), "a plane contains a flat box that lies in it");
static_assert(is(full, east, Ray{{2, 0, 0}, {1, 0, 0}}), "a ray contains one that starts on it and runs the same way");
static_assert(is(partial, east, Ray{{2, 0, 0}, {-1, 0, 0}}) && is(partial, east, Ray{{1, 0, 0}, {-1, 0, 0}}),
              "opposite rays share what lies between their origins");
static_assert(is(partial, east, Ray{{5, -1, 0}, {0, 3, 0}}), "rays that cross intersect");
static_assert(is(disjoint, east, Ray{{5, 1, 0}, {0, 3, 0}}),
              "rays whose lines cross behind one of them do not intersect");
static_assert(is(disjoint, east, Ray{{5, -1, 1}, {0, 3, 0}}), "skew rays do not intersect");
static_assert(is(partial, wall(2), east) && is(partial, wall(1), east),
              "a ray meets a plane ahead of it or at its origin");
static_assert(is(disjoint, wall(0), east), "a ray does not meet a plane behind it");
static_assert(is(full, Plane{{0, 1, 0}, 0}, east) && is(disjoint, Plane{{0, 1, 0}, 1}, east),
              "a parallel ray is wholly in a plane or wholly out of it");
static_assert(is(full, wall(1), Plane{{-1, 0, 0}, 1}), "a plane is the same set whichever way it faces");
static_assert(is(disjoint, wall(1), wall(2)), "parallel planes do not meet");
static_assert(is(partial, wall(1), Plane{{1, 0x1p-100f, 0}, 9}), "planes at the slightest angle meet");
static_assert(is(partial, east, wall(2)), "a ray has part of a plane that it crosses");

// The sides of a plane.
static_assert(classify(wall(1), {2, 0, 0}) == front && classify(wall(1), {0, 0, 0}) == back,
              "the normal points to the front");
static_assert(classify(wall(1), {1, 5, 5}) == intersecting, "a point in a plane intersects it");
static_assert(classify(wall(0), east) == front && classify(-wall(0), east) == back,
              "a ray that leads away stays on its side");
static_assert(classify(wall(2), east) == intersecting, "a ray that leads to a plane intersects it");
static_assert(classify(wall(1), wall(2)) == front && classify(wall(1), -wall(2)) == front &&
                  classify(wall(2), wall(1)) == back,
              "a parallel plane is on one side, whichever way it faces");
static_assert(classify(wall(1), wall(1)) == intersecting, "a plane intersects itself");
static_assert(classify(wall(1), ball(3, below(2))) == front && classify(wall(1), ball(3, 2)) == intersecting,
              "a sphere that touches a plane intersects it, whatever the normal's length");

// Empty and invalid shapes.
constexpr BoundingBox inverted{{1, 1, 1}, {0, 2, 2}};
static_assert(is(disjoint, cube(0, 4), inverted) && is(disjoint, inverted, {0.5f, 1, 1}),
              "a box with min above max is empty");
static_assert(is(disjoint, ball(0, 4), ball(0, -1)) && is(disjoint, ball(0, -1), {0, 0, 0}),
              "a sphere with a negative radius is empty");
static_assert(is(disjoint, Plane{}, cube(0, 4)), "a plane with no normal is empty");
static_assert(classify(Plane{{}, -1}, {0, 0, 0}) == front && classify(wall(9), inverted) == front,
              "where either is empty, classify says front");
static_assert(is(disjoint, ball(0, inf), {0, 0, 0}) && is(disjoint, cube(0, 4), {nan, 0, 0}) &&
                  is(disjoint, BoundingBox{{}, {inf, 1, 1}}, cube(0, 4)),
              "a shape with a NaN or an infinity meets nothing");
static_assert(!raycast(Ray{{nan, 0, 0}, {1, 0, 0}}, cube(0, 4)) && !raycast(Ray{{}, {inf, 0, 0}}, ball(0, 4)),
              "a ray with a NaN or an infinity misses");
static_assert(!raycast(east, inverted) && !raycast(east, Plane{}), "a ray misses an empty shape");

/// For a shape that the ray enters at x = 7, and that ends at x = End.
template <const auto& Target, float End>
    requires Shape<std::remove_cvref_t<decltype(Target)>>
struct HitRules {
    static constexpr Ray west{east.origin, -east.direction};

    static_assert(raycast(east, Target) == RayHit{2, {7, 0, 0}, {-1, 0, 0}},
                  "t is in multiples of the direction, and the normal faces the ray");
    static_assert(raycast(east, Target, {.max_t = 2}) && !raycast(east, Target, {.max_t = below(2)}),
                  "max_t is inclusive");
    static_assert(raycast(east, Target, {.min_t = 2})->t == 2, "min_t is inclusive");
    static_assert(!raycast(east, Target, {.min_t = 3}), "a shape that ends before min_t is missed");
    static_assert(!raycast(west, Target), "a shape behind the ray is missed");
    static_assert(raycast(west, Target, {.min_t = -inf})->t == (1 - End) / 3,
                  "a negative min_t reaches behind the origin");
    static_assert(!raycast(east, Target, {.min_t = 3, .max_t = 1}) &&
                      !raycast(east, Target, {.min_t = above(2), .max_t = 2}),
                  "an empty range hits nothing, even within a solid");
};
constexpr Vector3 point_ahead{7, 0, 0};
constexpr Ray ray_ahead{{7, -1, 0}, {0, 1, 0}};
constexpr Plane wall_ahead = wall(7);
constexpr BoundingBox cube_ahead = cube(8, 1);
constexpr BoundingSphere ball_ahead = ball(8, 1);
constexpr BoundingFrustum cell_ahead = cell(8, 1);
template struct HitRules<point_ahead, 7.0f>;
template struct HitRules<ray_ahead, 7.0f>;
template struct HitRules<wall_ahead, 7.0f>;
template struct HitRules<cube_ahead, 9.0f>;
template struct HitRules<ball_ahead, 9.0f>;
template struct HitRules<cell_ahead, 9.0f>;

constexpr RayHit from_inside{0, {1, 0, 0}, {-1, 0, 0}};
static_assert(raycast(east, cube(0, 4)) == from_inside && raycast(east, ball(0, 4)) == from_inside &&
                  raycast(east, cell(0, 4)) == from_inside,
              "from inside a solid a ray hits at once, with the normal against it");
static_assert(raycast(east, Plane{{0, 1, 0}, 0}) == from_inside, "a ray in a plane hits at once");
static_assert(raycast(Ray{{}, {}}, ball(0, 1))->normal == Vector3{0, 1, 0},
              "a ray with no direction gets a normal that points up");
static_assert(raycast(Ray{{0, 3, 0}, {1, 0, 0}}, ball(9, 5)) == RayHit{5, {5, 3, 0}, {-0.8f, 0.6f, 0}},
              "a sphere's normal points from its centre to the hit");
static_assert(raycast(Ray{{0, 5, 0}, {1, 0, 0}}, ball(9, 5))->normal.y == 1, "a ray that grazes a sphere hits it");
static_assert(!raycast(east, wall(7), {.front_faces_only = true}) &&
                  raycast(east, -wall(7), {.front_faces_only = true}),
              "front_faces_only hits a plane only from its front");
static_assert(!raycast(Ray{{}, {0x1p-149f, 0, 0}}, cube(8, 1)) &&
                  raycast(Ray{{}, {0x1p-100f, 0, 0}}, ball(2, 1))->t == 0x1p100f,
              "a hit counts exactly when its t fits a float");

// A ray lying in a box's face.
constexpr Ray in_face{{-3, 2, 1}, {2, -0.0f, 0}};
constexpr Ray over_face{{-3, above(2), 1}, {2, -0.0f, 0}};
static_assert(raycast(in_face, BoundingBox{{1, 0, 0}, {4, 2, 3}}) == RayHit{2, {1, 2, 1}, {-1, 0, 0}} &&
                  !raycast(over_face, BoundingBox{{1, 0, 0}, {4, 2, 3}}),
              "a ray in a box's face hits it, and one just above misses");
static_assert(raycast(in_face, BoundingBox{{1, 2, 0}, {4, 2, 3}}) == RayHit{2, {1, 2, 1}, {-1, 0, 0}} &&
                  !raycast(over_face, BoundingBox{{1, 2, 0}, {4, 2, 3}}),
              "a ray in a flat box hits it, and one just above misses");

}  // namespace kiln::test
