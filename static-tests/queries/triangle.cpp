// Each query on a triangle: a hit, a miss, an edge, a vertex, reversed, parallel and degenerate, at three sizes.

#include <checks.hpp>

#include <kiln/queries/queries.hpp>

namespace kiln::test {

/// `Scale` multiplies every length. Powers of two must change nothing.
template <float Scale>
    requires(Scale > 0)
struct TriangleRules {
    static constexpr Vector3 at(float x, float y, float z) { return Vector3{x, y, z} * Scale; }
    static constexpr Ray down(float x, float y) { return {at(x, y, 6), at(0, 0, -2)}; }

    static constexpr Triangle face{at(0, 0, 0), at(4, 0, 0), at(0, 4, 0)};
    static constexpr Triangle reversed{at(0, 0, 0), at(0, 4, 0), at(4, 0, 0)};
    static constexpr Triangle needle{at(1, 0, 0), at(0, 0, 0), at(4, 0, 0)};
    static constexpr Triangle speck{at(1, 0, 0), at(1, 0, 0), at(1, 0, 0)};

    // Rays.
    static_assert(raycast(down(1, 2), face) == TriangleHit{{3, at(1, 2, 0), {0, 0, 1}}, 0.25f, 0.5f, true},
                  "a hit gives the weights of b and c, and the side");
    static_assert(!raycast(down(3, 3), face), "a ray outside the edges misses");
    static_assert(raycast(down(2, 2), face) && !raycast(down(2, above(2)), face),
                  "a ray hits an edge, and misses one float beyond it");
    static_assert(raycast(down(4, 0), face)->u == 1, "a ray hits a corner");
    static_assert(raycast(down(1, 2), reversed) == TriangleHit{{3, at(1, 2, 0), {0, 0, 1}}, 0.5f, 0.25f, false},
                  "from behind, the normal still faces the ray");
    static_assert(!raycast(down(1, 2), reversed, {.front_faces_only = true}), "front_faces_only skips the back");
    static_assert(raycast(Ray{at(-2, 1, 0), at(1, 0, 0)}, face) ==
                      TriangleHit{{2, at(0, 1, 0), {-1, 0, 0}}, 0, 0.25f, false},
                  "a ray in the triangle's plane hits its edge");
    static_assert(!raycast(Ray{at(-2, 1, 1), at(1, 0, 0)}, face), "a parallel ray off the plane misses");
    static_assert(raycast(Ray{at(1, 1, 0), at(0, 0, 1)}, face)->t == 0, "a ray that starts on a triangle hits at once");
    static_assert(raycast(down(3, 0), needle)->v == 0.75f && !raycast(down(5, 0), needle),
                  "a ray takes a triangle with no area for a segment");
    static_assert(raycast(down(1, 0), speck)->t == 3, "a ray takes a triangle with no size for a point");

    // Points.
    static_assert(contains(face, at(1, 1, 0)) && !contains(face, at(1, 1, 0x1p-60f)),
                  "a triangle has its inside, and no thickness");
    static_assert(contains(face, at(2, 2, 0)) && contains(reversed, at(0, 4, 0)),
                  "a triangle has its edges and corners");
    static_assert(!contains(face, at(3, 3, 0)), "a triangle has no more of its plane");
    static_assert(contains(needle, at(2, 0, 0)) && !contains(speck, at(2, 0, 0)),
                  "a degenerate triangle has the points between its corners");
    static_assert(barycentric(face, at(1, 2, 9)) == Vector3{0.25f, 0.25f, 0.5f},
                  "weights are those of the point's projection");
    static_assert(barycentric(face, at(4, 4, 0)) == Vector3{-1, 1, 1}, "outside a triangle a weight is negative");
    static_assert(barycentric(reversed, at(4, 0, 0)) == Vector3{0, 0, 1}, "a corner has all the weight");
    static_assert(barycentric(face, at(2, 0, 0))->z == 0, "on an edge the far corner has no weight");
    static_assert(!barycentric(needle, {}), "a degenerate triangle gives no weights");
    static_assert(signed_distance(Plane{{0, 0, 3}, 3 * Scale}, at(7, 7, -3)) == -2 * Scale,
                  "distance is negative behind a plane, whatever the normal's length");

    // Distances.
    static_assert(closest_point(face, at(1, 1, 5)) == at(1, 1, 0), "the closest point can be on the face");
    static_assert(closest_point(reversed, at(3, 3, 1)) == at(2, 2, 0), "the closest point can be on an edge");
    static_assert(closest_point(face, at(6, -1, 0)) == at(4, 0, 0), "the closest point can be a corner");
    static_assert(closest_point(needle, at(2, 3, 0)) == at(2, 0, 0) && distance(speck, at(1, 3, 4)) == 5 * Scale,
                  "a degenerate triangle is as far as the segment or point that it is");
    static_assert(closest_points(Segment{at(2, -3, -1), at(2, -3, 1)}, face) ==
                      ClosestPoints{at(2, -3, 0), at(2, 0, 0), 3 * Scale},
                  "a segment can be nearest to an edge");
    static_assert(distance(Segment{at(1, 1, -1), at(1, 1, 1)}, face) == 0, "a segment through the face has no gap");
    static_assert(distance(Segment{at(-1, 1, 2), at(9, 1, 2)}, face) == 2 * Scale,
                  "a parallel segment is as far as its height");
    static_assert(distance(face, transform(reversed, RigidTransform{at(1, 1, 3)})) == 3 * Scale,
                  "a parallel triangle is as far as its height");
    static_assert(distance(face, needle) == 0, "triangles that share an edge have no gap");
    static_assert(distance(face, BoundingBox{at(1, 1, 2), at(1.5f, 1.5f, 3)}) == 2 * Scale,
                  "a box can be nearest to the face");
    static_assert(distance(face, BoundingBox{at(7, -1, 4), at(8, 1, 5)}) == 5 * Scale,
                  "a box can be nearest to a corner");

    /// How many of a box, a sphere, a triangle and a segment meet `target`, each with its lowest point at `p`.
    /// Each is asked in both orders, and counts a half for either.
    static constexpr float meeting(const Triangle& target, Vector3 p) {
        const auto count = [&](const Shape auto& shape) {
            return (intersects(target, shape) ? 0.5f : 0) + (intersects(shape, target) ? 0.5f : 0);
        };
        return count(BoundingBox{p, p + at(0.5f, 0.5f, 0.5f)}) + count(BoundingSphere{p + at(0, 0, 1), Scale}) +
               count(Triangle{p, p + at(0.5f, 0, 1), p + at(0, 0.5f, 1)}) + count(Segment{p, p + at(0, 0, 1)});
    }
    static_assert(meeting(face, at(1, 1, -0.25f)) == 4, "a shape through the face meets it");
    static_assert(meeting(face, at(1, 1, 0x1p-20f)) == 0, "a shape just above the face does not meet it");
    static_assert(meeting(face, at(2, 2, 0)) == 4 && meeting(face, at(4, 0, 0)) == 4,
                  "touching an edge or a corner counts");
    static_assert(meeting(reversed, at(1, 1, 0)) == 4, "touching the back counts");
    static_assert(meeting(face, at(4, 4, -0.25f)) == 0,
                  "a shape through the plane beside the triangle does not meet it");
    static_assert(meeting(needle, at(2, 0, 0)) == 4, "a shape meets a triangle with no area");
    static_assert(meeting(speck, at(1, 0, 0)) == 4 && meeting(speck, at(3, 0, 0)) == 0,
                  "a shape meets a triangle with no size only at its point");
    static_assert(intersects(face, Triangle{at(1, 1, 0), at(2, 1, 0), at(1, 2, 0)}),
                  "a triangle meets one that lies within it");
    static_assert(!intersects(face, Triangle{at(3, 3, 0), at(4, 3, 0), at(3, 4, 0)}),
                  "triangles in one plane can be apart");

    /// Drops a sphere of radius 5 by 8, from a height of 9.
    static constexpr std::optional<SweepHit> drop(float x, float y, const Triangle& target) {
        return sweep(BoundingSphere{at(x, y, 9), 5 * Scale}, at(0, 0, -8), target);
    }
    static_assert(drop(1, 1, face) == SweepHit{0.5f, at(1, 1, 0), {0, 0, 1}, 0}, "a sphere lands on the face");
    static_assert(drop(1, 1, reversed) == drop(1, 1, face), "a sphere lands on either side alike");
    static_assert(!drop(-6, 1, face), "a sphere falls past a triangle beyond its radius");
    static_assert(drop(-3, 1, face)->t == 0.625f && close(drop(-3, 1, face)->normal, {-0.6f, 0, 0.8f}),
                  "a sphere lands on an edge, with the normal toward its centre");
    static_assert(drop(7, 0, face)->point == at(4, 0, 0), "a sphere lands on a corner");
    static_assert(drop(2, 3, needle)->t == 0.625f && drop(1, 0, speck)->t == 0.5f,
                  "a sphere lands on a degenerate triangle");
    static_assert(!sweep(BoundingSphere{at(1, 1, 2), Scale}, at(9, 0, 0), face), "a sphere passes over a triangle");
};
template struct TriangleRules<1.0f>;
template struct TriangleRules<0x1p36f>;
template struct TriangleRules<0x1p-36f>;

// Why a ray missed.
using enum MissReason;
using Ordinary = TriangleRules<1.0f>;
constexpr Triangle face = Ordinary::face;
constexpr Ray down = Ordinary::down(1, 1);
static_assert(!why_missed(down, face), "a hit has no reason for a miss");
static_assert(why_missed(Ordinary::down(3, 3), face) == outside, "a ray can pass outside the edges");
static_assert(why_missed(Ray{{1, 1, 1}, {1, 0, 0}}, face) == parallel, "a ray can run parallel to a triangle");
static_assert(why_missed(down, face, {.min_t = 4}) == behind, "a triangle can lie before min_t");
static_assert(why_missed(down, face, {.max_t = 2}) == too_far, "a triangle can lie beyond max_t");
static_assert(why_missed(down, Ordinary::needle) == degenerate, "a triangle can have no area");
static_assert(why_missed(down, Ordinary::reversed, {.front_faces_only = true}) == back_face,
              "a triangle can face away");
static_assert(why_missed(Ray{{nan, 0, 0}, {}}, face) == invalid_input, "a ray can be invalid");
static_assert(why_missed(down, Plane{{0, 0, 1}, -7}) == behind, "a plane can lie behind the ray");
static_assert(why_missed(down, Plane{{1, 0, 0}, 0}) == parallel, "a ray can run parallel to a plane");
static_assert(why_missed(down, Plane{}) == degenerate, "a plane can have no normal");
static_assert(why_missed(down, Plane{{0, 0, -1}, 0}, {.min_t = 3, .front_faces_only = true}) == back_face,
              "a plane can face away");
static_assert(why_missed(down, Plane{{0, 0, 1}, inf}) == invalid_input, "a plane can be invalid");

// Parallel and zero-length segments.
constexpr bool are_apart(const Segment& a, const Segment& b, float gap) {
    return distance(a, b) == gap && distance(b, a) == gap;
}
constexpr Segment rod{{0, 0, 0}, {4, 0, 0}};
static_assert(are_apart(rod, {{1, 3, 0}, {3, 3, 0}}, 3),
              "parallel segments side by side are as far apart as their lines");
static_assert(are_apart(rod, {{7, 4, 0}, {9, 4, 0}}, 5), "parallel segments in a row are as far apart as their ends");
static_assert(are_apart(rod, {{2, 0, 2}, {2, 0, 2}}, 2), "a segment with no length is a point");
static_assert(are_apart({}, {{2, 3, 6}, {2, 3, 6}}, 7), "two segments with no length are two points");
static_assert(are_apart(rod, {{2, -1, 3}, {2, 1, 3}}, 3), "skew segments are nearest where they cross");
static_assert(are_apart(rod, {{2, -1, 0}, {2, 1, 0}}, 0), "segments that cross have no gap");

}  // namespace kiln::test
