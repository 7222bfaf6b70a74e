// Each query on a triangle: a hit, a miss, an edge, a vertex, reversed, parallel and degenerate, at three sizes.

#include <checks.hpp>

#include <kiln/queries/queries.hpp>

namespace kiln::test {

/// `s` scales every length. Powers of two must change nothing.
struct Scaled {
    float s;

    [[nodiscard]] constexpr Vector3 at(float x, float y, float z) const { return Vector3{x, y, z} * s; }
    [[nodiscard]] constexpr Triangle face() const { return {at(0, 0, 0), at(4, 0, 0), at(0, 4, 0)}; }
    [[nodiscard]] constexpr Triangle reversed() const { return {at(0, 0, 0), at(0, 4, 0), at(4, 0, 0)}; }
    [[nodiscard]] constexpr Triangle needle() const { return {at(1, 0, 0), at(0, 0, 0), at(4, 0, 0)}; }
    [[nodiscard]] constexpr Triangle dot() const { return {at(1, 0, 0), at(1, 0, 0), at(1, 0, 0)}; }
    [[nodiscard]] constexpr Ray down(float x, float y) const { return {at(x, y, 6), at(0, 0, -2)}; }

    [[nodiscard]] constexpr bool rays() const {
        return raycast(down(1, 2), face()) == TriangleHit{{3, at(1, 2, 0), {0, 0, 1}}, 0.25f, 0.5f, true} &&
               !raycast(down(3, 3), face()) && raycast(down(2, 2), face()) && !raycast(down(2, above(2)), face()) &&
               raycast(down(4, 0), face())->u == 1 &&
               raycast(down(1, 2), reversed()) == TriangleHit{{3, at(1, 2, 0), {0, 0, 1}}, 0.5f, 0.25f, false} &&
               !raycast(down(1, 2), reversed(), {.front_faces_only = true}) &&
               raycast(Ray{at(-2, 1, 0), at(1, 0, 0)}, face()) ==
                   TriangleHit{{2, at(0, 1, 0), {-1, 0, 0}}, 0, 0.25f, false} &&
               !raycast(Ray{at(-2, 1, 1), at(1, 0, 0)}, face()) &&
               raycast(Ray{at(1, 1, 0), at(0, 0, 1)}, face())->t == 0 && raycast(down(3, 0), needle())->v == 0.75f &&
               !raycast(down(5, 0), needle()) && raycast(down(1, 0), dot())->t == 3;
    }

    [[nodiscard]] constexpr bool points() const {
        return contains(face(), at(1, 1, 0)) && !contains(face(), at(1, 1, 0x1p-60f)) &&
               contains(face(), at(2, 2, 0)) && contains(reversed(), at(0, 4, 0)) && !contains(face(), at(3, 3, 0)) &&
               contains(needle(), at(2, 0, 0)) && !contains(dot(), at(2, 0, 0)) &&
               barycentric(face(), at(1, 2, 9)) == Vector3{0.25f, 0.25f, 0.5f} &&
               barycentric(face(), at(4, 4, 0)) == Vector3{-1, 1, 1} &&
               barycentric(reversed(), at(4, 0, 0)) == Vector3{0, 0, 1} && barycentric(face(), at(2, 0, 0))->z == 0 &&
               !barycentric(needle(), {}) && signed_distance(Plane{{0, 0, 3}, 3 * s}, at(7, 7, -3)) == -2 * s;
    }

    [[nodiscard]] constexpr bool nearest_points() const {
        return closest_point(face(), at(1, 1, 5)) == at(1, 1, 0) &&
               closest_point(reversed(), at(3, 3, 1)) == at(2, 2, 0) &&
               closest_point(face(), at(6, -1, 0)) == at(4, 0, 0) &&
               closest_point(needle(), at(2, 3, 0)) == at(2, 0, 0) && distance(dot(), at(1, 3, 4)) == 5 * s &&
               closest_points(Segment{at(2, -3, -1), at(2, -3, 1)}, face()) ==
                   ClosestPoints{at(2, -3, 0), at(2, 0, 0), 3 * s} &&
               distance(Segment{at(1, 1, -1), at(1, 1, 1)}, face()) == 0 &&
               distance(Segment{at(-1, 1, 2), at(9, 1, 2)}, face()) == 2 * s &&
               distance(face(), transform(reversed(), RigidTransform{at(1, 1, 3)})) == 3 * s &&
               distance(face(), needle()) == 0 &&
               distance(face(), BoundingBox{at(1, 1, 2), at(1.5f, 1.5f, 3)}) == 2 * s &&
               distance(face(), BoundingBox{at(7, -1, 4), at(8, 1, 5)}) == 5 * s;
    }

    /// `make` gives a shape whose lowest point is the one given.
    template <std::invocable<Vector3> Make>
    [[nodiscard]] constexpr bool touches(Make make) const {
        return intersects(face(), make(at(1, 1, -0.25f))) && !intersects(face(), make(at(1, 1, 0x1p-20f))) &&
               intersects(face(), make(at(2, 2, 0))) && intersects(face(), make(at(4, 0, 0))) &&
               intersects(make(at(1, 1, 0)), reversed()) && !intersects(face(), make(at(4, 4, -0.25f))) &&
               intersects(needle(), make(at(2, 0, 0))) && intersects(dot(), make(at(1, 0, 0))) &&
               !intersects(dot(), make(at(3, 0, 0)));
    }

    [[nodiscard]] constexpr bool overlaps() const {
        return touches([&](Vector3 p) { return BoundingBox{p, p + at(0.5f, 0.5f, 0.5f)}; }) &&
               touches([&](Vector3 p) { return BoundingSphere{p + at(0, 0, 1), s}; }) &&
               touches([&](Vector3 p) { return Triangle{p, p + at(0.5f, 0, 1), p + at(0, 0.5f, 1)}; }) &&
               touches([&](Vector3 p) { return Segment{p, p + at(0, 0, 1)}; }) &&
               intersects(face(), Triangle{at(1, 1, 0), at(2, 1, 0), at(1, 2, 0)}) &&
               !intersects(face(), Triangle{at(3, 3, 0), at(4, 3, 0), at(3, 4, 0)});
    }

    [[nodiscard]] constexpr bool sweeps() const {
        const auto drop = [&](float x, float y, const Triangle& target) {
            return sweep(BoundingSphere{at(x, y, 9), 5 * s}, at(0, 0, -8), target);
        };
        return drop(1, 1, face()) == SweepHit{0.5f, at(1, 1, 0), {0, 0, 1}, 0} &&
               drop(1, 1, reversed()) == drop(1, 1, face()) && !drop(-6, 1, face()) &&
               drop(-3, 1, face())->t == 0.625f && close(drop(-3, 1, face())->normal, {-0.6f, 0, 0.8f}) &&
               drop(7, 0, face())->point == at(4, 0, 0) && drop(2, 3, needle())->t == 0.625f &&
               drop(1, 0, dot())->t == 0.5f && !sweep(BoundingSphere{at(1, 1, 2), s}, at(9, 0, 0), face());
    }
};

constexpr Scaled ordinary{1};
constexpr Scaled huge{0x1p36f};
constexpr Scaled tiny{0x1p-36f};
static_assert(ordinary.rays() && huge.rays() && tiny.rays());
static_assert(ordinary.points() && huge.points() && tiny.points());
static_assert(ordinary.nearest_points() && huge.nearest_points() && tiny.nearest_points());
static_assert(ordinary.overlaps() && huge.overlaps() && tiny.overlaps());
static_assert(ordinary.sweeps() && huge.sweeps() && tiny.sweeps());

// Why a ray missed.
using enum MissReason;
constexpr Triangle face = ordinary.face();
constexpr Ray down = ordinary.down(1, 1);
static_assert(!why_missed(down, face) && why_missed(ordinary.down(3, 3), face) == outside &&
              why_missed(Ray{{1, 1, 1}, {1, 0, 0}}, face) == parallel);
static_assert(why_missed(down, face, {.min_t = 4}) == behind && why_missed(down, face, {.max_t = 2}) == too_far &&
              why_missed(down, ordinary.needle()) == degenerate);
static_assert(why_missed(down, ordinary.reversed(), {.front_faces_only = true}) == back_face &&
              why_missed(Ray{{nan, 0, 0}, {}}, face) == invalid_input);
static_assert(why_missed(down, Plane{{0, 0, 1}, -7}) == behind && why_missed(down, Plane{{1, 0, 0}, 0}) == parallel &&
              why_missed(down, Plane{}) == degenerate);
static_assert(why_missed(down, Plane{{0, 0, -1}, 0}, {.min_t = 3, .front_faces_only = true}) == back_face &&
              why_missed(down, Plane{{0, 0, 1}, inf}) == invalid_input);

// Parallel and zero-length segments.
constexpr bool are_apart(const Segment& a, const Segment& b, float gap) {
    return distance(a, b) == gap && distance(b, a) == gap;
}
constexpr Segment rod{{0, 0, 0}, {4, 0, 0}};
static_assert(are_apart(rod, {{1, 3, 0}, {3, 3, 0}}, 3) && are_apart(rod, {{7, 4, 0}, {9, 4, 0}}, 5) &&
              are_apart(rod, {{2, 0, 2}, {2, 0, 2}}, 2));
static_assert(are_apart({}, {{2, 3, 6}, {2, 3, 6}}, 7) && are_apart(rod, {{2, -1, 3}, {2, 1, 3}}, 3) &&
              are_apart(rod, {{2, -1, 0}, {2, 1, 0}}, 0));

}  // namespace kiln::test
