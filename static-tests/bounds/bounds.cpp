#include <checks.hpp>
#include <cone.hpp>

#include <kiln/bounds/bounds.hpp>

namespace kiln::test {

// From points.
constexpr std::array<Vector3, 4> kite{{{-4, 0, 0}, {4, 0, 0}, {0, 8, 0}, {0, 1, 1}}};
constexpr std::array<Vector3, 0> nothing{};
static_assert(*bounding_box(kite) == BoundingBox{{-4, 0, 0}, {4, 8, 1}}, "the box of points is the tightest one");
static_assert(*smallest_bounding_sphere(kite) == BoundingSphere{{0, 3, 0}, 5},
              "the smallest sphere rests on the outermost points");
static_assert(bounding_sphere(kite)->radius >= 5, "the quick sphere is no smaller than the smallest");
static_assert(contains(*bounding_sphere(kite), Triangle{kite[0], kite[1], kite[2]}) &&
                  contains(*bounding_sphere(kite), kite[3]),
              "the quick sphere holds the points");
static_assert(*bounding_sphere(std::array{kite[0]}) == BoundingSphere{kite[0], 0},
              "one point gives a sphere of no radius");
static_assert(*smallest_bounding_sphere(std::array{kite[0], kite[0]}) == BoundingSphere{kite[0], 0},
              "a repeated point counts once");
static_assert(bounding_box(nothing).error().code() == ErrorCode::no_points && !bounding_sphere(nothing) &&
                  !smallest_bounding_sphere(nothing),
              "no points have no bounds");
static_assert(bounding_sphere(std::array{Vector3{}, Vector3{nan, 0, 0}}).error().detail() == "point 1",
              "an error names the point that is not finite");

// From one another.
constexpr BoundingBox box{{-2, -3, -6}, {2, 3, 6}};
constexpr BoundingFrustum view = *BoundingFrustum::from_matrix(Matrix::perspective_fov(0.5f, 1, 1, 9));
static_assert(bounding_sphere(box) == BoundingSphere{{}, 7}, "a box's sphere passes through its corners");
static_assert(bounding_sphere(Capsule{{}, {0, 2, 0}, 1}) == BoundingSphere{{0, 1, 0}, 2},
              "a capsule's sphere passes through its tips");
static_assert(bounding_sphere(Cylinder{{}, {0, 6, 0}, 4}).radius == 5, "a cylinder's sphere passes through its rims");
static_assert(contains(bounding_sphere(view), view), "a frustum's sphere holds it");
static_assert(contains(bounding_sphere(user::Cone{}), {0, 2, 0}), "a user's shape has a sphere too");
static_assert(bounding_sphere(BoundingBox{{1, 1, 1}, {}}).radius < 0, "an empty box gives an empty sphere");

// Merged.
constexpr BoundingSphere left{{0, 0, 0}, 1};
constexpr BoundingSphere right{{3, 2, 0}, 1};
static_assert(contains(merge(left, right), left) && contains(merge(left, right), right), "a merged sphere holds both");
static_assert(merge(left, right).radius == above(2.80277562f), "a merged radius is rounded up by one float at most");
static_assert(merge(BoundingSphere{{1, 1, 1}, 2}, BoundingSphere{{1, 1, 1}, 7}).radius == 7 &&
                  merge(BoundingSphere{{1, 1, 1}, 7}, BoundingSphere{{1, 1, 1}, 2}).radius == 7,
              "merging nested spheres gives the outer one, in either order");
static_assert(merge(box, BoundingBox{{}, {9, 1, 1}}).max == Vector3{9, 3, 6}, "a merged box reaches as far as either");
static_assert(merge(BoundingBox{{99, 0, 0}, {}}, box) == box && merge(BoundingSphere{{}, -1}, right) == right,
              "merging with an empty shape changes nothing");

// Under a matrix.
constexpr BoundingSphere sheared = transform(left, Matrix::from_axes({4, 1, 0}, {-4, 1, 0}, {0, 0, 1}));
static_assert(contains(sheared, {5, -0.25f, 0}), "a sheared sphere holds its stretched points");
static_assert(sheared.radius > 5.656854f && sheared.radius < 5.65687f,
              "a sheared radius grows by the greatest stretch, and barely more");
static_assert(transform(BoundingSphere{{1, 0, 0}, 2}, Matrix::scale({2, 3, 4})) == BoundingSphere{{2, 0, 0}, 8},
              "a scaled radius grows by the greatest scale");
static_assert(transform(left, Matrix::scale(0)).radius == 0, "a scale of zero leaves a point");
static_assert(transform(box, Matrix::from_axes({1, 1, 0}, {0, -1, 0}, {0, 0, 2}, {10, 0, 0})) ==
                  BoundingBox{{8, -5, -12}, {12, 5, 12}},
              "a box under a matrix is the box of its corners' images");
static_assert(transform(box, Matrix::translation({0x1p-100f, 0, 0})).max.x == above(2),
              "a box under a matrix is rounded outward");

// A volume that follows an object.
template <Volume V>
constexpr NodeVolume<V> moved(NodeVolume<V> volume, bool ignores_rays = false) {
    volume.follow(Matrix::scale({1, 2, 1}) * Matrix::translation({10, 0, 0}));
    volume.ignores_rays = ignores_rays;
    return volume;
}
constexpr std::array<Vector3, 3> lopsided{{{0, 0, 0}, {0, 0, 0}, {6, 0, 0}}};
static_assert(NodeVolume<BoundingSphere>::fit(lopsided, 1)->local() == BoundingSphere{{2, 0, 0}, 5},
              "a node's sphere lies about the centre of geometry, and adds the padding");
static_assert(NodeVolume<BoundingBox>::fit(lopsided, 1)->world() == BoundingBox{{-1, -1, -1}, {7, 1, 1}},
              "a node's box adds the padding on every side");
static_assert(!NodeVolume<BoundingBox>::fit(nothing), "no points give no volume");
constexpr NodeVolume ball = moved(NodeVolume(left));
constexpr Ray east{{}, {1, 0, 0}};
static_assert(ball.world() == BoundingSphere{{10, 0, 0}, 2}, "a volume follows its object's matrix");
static_assert(intersects(ball, {10, 2, 0}) && !intersects({0, 0, 0}, ball), "a volume is tested where its object is");
static_assert(intersects(ball, moved(NodeVolume(box))), "two volumes can meet");
static_assert(raycast(east, ball)->t == 8 && intersects(east, ball), "a ray hits a volume where its object is");
static_assert(!raycast(east, moved(ball, true)) && !intersects(moved(ball, true), east), "a volume can ignore rays");
static_assert(classify(Plane{{1, 0, 0}, 0}, ball) == PlaneSide::front,
              "a plane classifies a volume where its object is");
static_assert(cull(view, ball) && !intersects(view, ball), "a volume outside a frustum is culled");
static_assert(!cull(std::array{Plane{{1, 0, 0}, -9}}, ball), "a volume that crosses a plane is kept");

constexpr ConvexHull kite_hull = bake_hull([] { return kite; });
static_assert(support(kite_hull, {0, 1, 0}) == Vector3{0, 8, 0}, "a hull's support is a corner");
static_assert(bounding_box(kite_hull) == BoundingBox{{-4, 0, 0}, {4, 8, 1}}, "a hull's box is that of its corners");
static_assert(kite_hull == build_hull(kite)->view() && !(kite_hull == ConvexHull{}), "hulls compare by their corners");

}  // namespace kiln::test
