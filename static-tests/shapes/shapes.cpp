#include <checks.hpp>
#include <cone.hpp>

#include <kiln/shapes/shapes.hpp>

namespace kiln::test {

template <std::regular auto Value>
constexpr bool is_plain = std::is_aggregate_v<decltype(Value)> && std::is_trivially_copyable_v<decltype(Value)> &&
                          std::is_standard_layout_v<decltype(Value)>;

static_assert(is_plain<Vector3{}> && is_plain<Matrix{}> && is_plain<Ray{}> && is_plain<Plane{}> &&
              is_plain<BoundingBox{}> && is_plain<BoundingSphere{}>);
static_assert(is_plain<Segment{}> && is_plain<Triangle{}> && is_plain<Capsule{}> && is_plain<Cylinder{}> &&
              is_plain<OrientedBox{}> && is_plain<ConvexHull{}>);
static_assert(OrientedBox{}.rotation == Quaternion{0, 0, 0, 1} && RigidTransform{}.rotation == Quaternion{0, 0, 0, 1});

// Planes.
static_assert(*Plane::from_points({0, 0, 2}, {5, 0, 2}, {0, 5, 2}) == Plane{{0, 0, 1}, -2},
              "counter-clockwise is the front");
static_assert(Plane::from_points({0, 0, 0}, {0x1p-140f, 0, 0}, {0, 0x1p-140f, 0})->normal == Vector3{0, 0, 1});
static_assert(Plane::from_points({0, 0, 0}, {1, 1, 1}, {3, 3, 3}).error().code() == ErrorCode::collinear_points);
constexpr Plane steep{{0, 2, 0}, -2};
static_assert(Plane::from_point_normal({7, 1, 7}, {0, 2, 0}) == steep, "no other constructor normalises");
static_assert(dot_coordinate(steep, {0, 3, 0}) == 4 && dot_normal(steep, {0, 3, 0}) == 6 &&
              dot(steep, {0, 3, 0, 2}) == 2);
static_assert(normalize(steep) == Plane{{0, 1, 0}, -1} && normalize(Plane{{}, 3}) == Plane{{}, 3} &&
              normalize(Plane{{0, below(1), 0}, 0}).normal.y == 1);
static_assert(*transform(steep, Matrix::translation({1, 0, 0})) == steep &&
              *transform(steep, Matrix::scale({1, 2, 1})) == Plane{{0, 1, 0}, -2});
static_assert(transform(Plane{{0, 1, 0}, -2}, quarter_about_z) == Plane{{-1, 0, 0}, -2} &&
              transform(steep, RigidTransform{{0, 1, 0}}).d == -4);
static_assert(transform(steep, Matrix::scale(0)).error().code() == ErrorCode::singular_matrix &&
              transform(Plane{}, Matrix::identity()).error().code() == ErrorCode::zero_normal);

// Corners.
constexpr BoundingBox box{{1, 2, 3}, {4, 5, 6}};
static_assert(corners(box) ==
              std::array<Vector3, 8>{
                  {{1, 5, 6}, {4, 5, 6}, {4, 2, 6}, {1, 2, 6}, {1, 5, 3}, {4, 5, 3}, {4, 2, 3}, {1, 2, 3}}});
static_assert(corners(transform(box, RigidTransform{})) == corners(box) && center(box) == Vector3{2.5f, 3.5f, 4.5f});
constexpr Triangle triangle{{0, 0, 0}, {4, 0, 0}, {0, 3, 0}};
static_assert(corners(triangle)[1] == triangle.b && corners(Segment{{}, {1, 1, 1}})[1].x == 1);
static_assert(area(triangle) == 6 && face_normal(triangle) == Vector3{0, 0, 1} && !is_degenerate(triangle) &&
              face_normal({{}, {1, 1, 1}, {2, 2, 2}}) == Vector3{});

// Support points and boxes.
constexpr BoundingSphere ball{{1, 0, 0}, 5};
constexpr Capsule capsule{{0, 0, 0}, {0, 4, 0}, 5};
constexpr Cylinder cylinder{{0, 0, 0}, {0, 4, 0}, 5};
constexpr OrientedBox turned{{1, 0, 0}, {1, 2, 3}, quarter_about_z};
static_assert(support(box, {1, -1, 1}) == Vector3{4, 2, 6} && support(ball, {0, 3, 4}) == Vector3{1, 3, 4} &&
              support(triangle, {0, 1, 0}) == triangle.c);
static_assert(support(capsule, {0, 3, 4}) == Vector3{0, 7, 4} && support(cylinder, {0, 3, 4}) == Vector3{0, 4, 5} &&
              support(turned, {1, 1, 1}) == Vector3{3, 1, 3});
static_assert(bounding_box(ball) == BoundingBox{{-4, -5, -5}, {6, 5, 5}} &&
              bounding_box(triangle) == BoundingBox{{}, {4, 3, 0}});
static_assert(bounding_box(capsule).max == Vector3{5, 9, 5} && bounding_box(cylinder).max == Vector3{5, 4, 5} &&
              bounding_box(turned) == BoundingBox{{-1, -1, -3}, {3, 1, 3}});
static_assert(bounding_box(BoundingSphere{{1, 0, 0}, 0x1p-100f}).max.x == above(1), "rounded outward");

// Rigid transforms.
constexpr RigidTransform placement{{10, 0, 0}, quarter_about_z};
static_assert(transform(ball, placement) == BoundingSphere{{10, 1, 0}, 5} &&
              transform(capsule, placement).b == Vector3{6, 0, 0} && transform(cylinder, placement).b.x == 6);
static_assert(transform(triangle, placement).b == Vector3{10, 4, 0} &&
              transform(Segment{{}, {1, 0, 0}}, placement).b == Vector3{10, 1, 0});
static_assert(transform(Ray{{}, {2, 0, 0}}, placement) == Ray{{10, 0, 0}, {0, 2, 0}} &&
              point_at(transform(Ray{{1, 0, 0}, {1, 0, 0}}, Matrix::scale(2)), 3).x == 8);
static_assert(bounding_box(transform(box, placement)) == BoundingBox{{5, 1, 3}, {8, 4, 6}});
static_assert(support(transform(user::Cone{}, placement), {-1, 0, 0}) == Vector3{8, 0, 0} &&
              bounding_box(transform(transform(user::Cone{}, placement), placement)).min.y == 8);

}  // namespace kiln::test
