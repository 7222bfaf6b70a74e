#include <checks.hpp>
#include <cone.hpp>

#include <kiln/shapes/shapes.hpp>

namespace kiln::test {

template <std::regular auto Value>
constexpr bool is_plain = std::is_aggregate_v<decltype(Value)> && std::is_trivially_copyable_v<decltype(Value)> &&
                          std::is_standard_layout_v<decltype(Value)>;

static_assert(is_plain<Vector3{}> && is_plain<Matrix{}>, "vectors and matrices are plain data");
static_assert(is_plain<Ray{}> && is_plain<Plane{}> && is_plain<BoundingBox{}> && is_plain<BoundingSphere{}>,
              "XNA's shapes are plain data");
static_assert(is_plain<Segment{}> && is_plain<Triangle{}> && is_plain<Capsule{}> && is_plain<Cylinder{}> &&
                  is_plain<OrientedBox{}> && is_plain<ConvexHull{}>,
              "the other shapes are plain data");
static_assert(OrientedBox{}.rotation == Quaternion{0, 0, 0, 1} && RigidTransform{}.rotation == Quaternion{0, 0, 0, 1},
              "the default rotation is the identity");

// Planes.
static_assert(*Plane::from_points({0, 0, 2}, {5, 0, 2}, {0, 5, 2}) == Plane{{0, 0, 1}, -2},
              "counter-clockwise is the front");
static_assert(Plane::from_points({0, 0, 0}, {0x1p-140f, 0, 0}, {0, 0x1p-140f, 0})->normal == Vector3{0, 0, 1},
              "the smallest triangle still has a plane");
static_assert(Plane::from_points({0, 0, 0}, {1, 1, 1}, {3, 3, 3}).error().code() == ErrorCode::collinear_points,
              "points on a line have no plane");
constexpr Plane steep{{0, 2, 0}, -2};
static_assert(Plane::from_point_normal({7, 1, 7}, {0, 2, 0}) == steep, "from_point_normal does not normalise");
static_assert(dot_coordinate(steep, {0, 3, 0}) == 4, "dot_coordinate adds d");
static_assert(dot_normal(steep, {0, 3, 0}) == 6, "dot_normal leaves d out");
static_assert(dot(steep, {0, 3, 0, 2}) == 2, "dot weighs d by w");
static_assert(normalize(steep) == Plane{{0, 1, 0}, -1}, "normalize scales d with the normal");
static_assert(normalize(Plane{{}, 3}) == Plane{{}, 3}, "a plane with no normal is left as it is");
static_assert(normalize(Plane{{0, below(1), 0}, 0}).normal.y == 1,
              "a normal that is nearly unit length is still normalised");
static_assert(*transform(steep, Matrix::translation({1, 0, 0})) == steep,
              "sliding a plane along itself changes nothing");
static_assert(*transform(steep, Matrix::scale({1, 2, 1})) == Plane{{0, 1, 0}, -2}, "a plane follows an uneven scale");
static_assert(transform(Plane{{0, 1, 0}, -2}, quarter_about_z) == Plane{{-1, 0, 0}, -2},
              "a quaternion turns a plane about the origin");
static_assert(transform(steep, RigidTransform{{0, 1, 0}}).d == -4,
              "a rigid transform moves a plane, and keeps its normal's length");
static_assert(transform(steep, Matrix::scale(0)).error().code() == ErrorCode::singular_matrix,
              "a singular matrix cannot transform a plane");
static_assert(transform(Plane{}, Matrix::identity()).error().code() == ErrorCode::zero_normal,
              "a plane with no normal cannot be transformed");

// Corners.
constexpr BoundingBox box{{1, 2, 3}, {4, 5, 6}};
static_assert(corners(box) ==
                  std::array<Vector3, 8>{
                      {{1, 5, 6}, {4, 5, 6}, {4, 2, 6}, {1, 2, 6}, {1, 5, 3}, {4, 5, 3}, {4, 2, 3}, {1, 2, 3}}},
              "a box's corners are in XNA's order");
static_assert(corners(transform(box, RigidTransform{})) == corners(box),
              "an oriented box's corners are in the same order");
static_assert(center(box) == Vector3{2.5f, 3.5f, 4.5f}, "a box's centre is halfway between its bounds");
constexpr Triangle triangle{{0, 0, 0}, {4, 0, 0}, {0, 3, 0}};
static_assert(corners(triangle)[1] == triangle.b && corners(Segment{{}, {1, 1, 1}})[1].x == 1,
              "the corners of a triangle or a segment are its members, in order");
static_assert(area(triangle) == 6, "a triangle's area is half the cross product");
static_assert(face_normal(triangle) == Vector3{0, 0, 1}, "a face's normal is unit length and counter-clockwise");
static_assert(!is_degenerate(triangle), "a triangle with area is not degenerate");
static_assert(face_normal({{}, {1, 1, 1}, {2, 2, 2}}) == Vector3{}, "a degenerate triangle has no normal");

// Support points and boxes.
constexpr BoundingSphere ball{{1, 0, 0}, 5};
constexpr Capsule capsule{{0, 0, 0}, {0, 4, 0}, 5};
constexpr Cylinder cylinder{{0, 0, 0}, {0, 4, 0}, 5};
constexpr OrientedBox turned{{1, 0, 0}, {1, 2, 3}, quarter_about_z};
static_assert(support(box, {1, -1, 1}) == Vector3{4, 2, 6}, "a box's support point is a corner");
static_assert(support(ball, {0, 3, 4}) == Vector3{1, 3, 4},
              "a sphere's support point is one radius along the direction");
static_assert(support(triangle, {0, 1, 0}) == triangle.c, "a triangle's support point is a corner");
static_assert(support(capsule, {0, 3, 4}) == Vector3{0, 7, 4}, "a capsule's support point is on a cap");
static_assert(support(cylinder, {0, 3, 4}) == Vector3{0, 4, 5}, "a cylinder's support point is on a rim");
static_assert(support(turned, {1, 1, 1}) == Vector3{3, 1, 3}, "an oriented box's support point is a turned corner");
static_assert(bounding_box(ball) == BoundingBox{{-4, -5, -5}, {6, 5, 5}}, "a sphere's box is tight");
static_assert(bounding_box(triangle) == BoundingBox{{}, {4, 3, 0}}, "a triangle's box may be flat");
static_assert(bounding_box(capsule).max == Vector3{5, 9, 5}, "a capsule's box includes its caps");
static_assert(bounding_box(cylinder).max == Vector3{5, 4, 5}, "a cylinder's box ends at its faces");
static_assert(bounding_box(turned) == BoundingBox{{-1, -1, -3}, {3, 1, 3}},
              "an oriented box's box follows its rotation");
static_assert(bounding_box(BoundingSphere{{1, 0, 0}, 0x1p-100f}).max.x == above(1), "a shape's box is rounded outward");

// Rigid transforms.
constexpr RigidTransform placement{{10, 0, 0}, quarter_about_z};
static_assert(transform(ball, placement) == BoundingSphere{{10, 1, 0}, 5}, "a rigid transform moves a sphere's centre");
static_assert(transform(capsule, placement).b == Vector3{6, 0, 0} && transform(cylinder, placement).b.x == 6,
              "a rigid transform moves the ends of a capsule or a cylinder");
static_assert(transform(triangle, placement).b == Vector3{10, 4, 0} &&
                  transform(Segment{{}, {1, 0, 0}}, placement).b == Vector3{10, 1, 0},
              "a rigid transform moves the corners of a triangle or a segment");
static_assert(transform(Ray{{}, {2, 0, 0}}, placement) == Ray{{10, 0, 0}, {0, 2, 0}},
              "a rigid transform only turns a ray's direction");
static_assert(point_at(transform(Ray{{1, 0, 0}, {1, 0, 0}}, Matrix::scale(2)), 3).x == 8,
              "a matrix scales a ray's direction, so t keeps its meaning");
static_assert(bounding_box(transform(box, placement)) == BoundingBox{{5, 1, 3}, {8, 4, 6}},
              "a box under a rigid transform turns with it");
static_assert(support(transform(user::Cone{}, placement), {-1, 0, 0}) == Vector3{8, 0, 0},
              "a user's shape can be placed");
static_assert(bounding_box(transform(transform(user::Cone{}, placement), placement)).min.y == 8,
              "a placed shape can be placed again");

static_assert(support(Vector3{1, 2, 3}, {0, -1, 0}) == Vector3{1, 2, 3}, "a point is its own support");
static_assert(support(Segment{{}, {1, 2, 3}}, {0, 1, 0}) == Vector3{1, 2, 3}, "a segment's support is an end");
static_assert(transform(turned, RigidTransform{{0, 5, 0}}).center == Vector3{1, 5, 0},
              "an oriented box moves by its centre");

}  // namespace kiln::test
