#include <checks.hpp>

#include <kiln/shapes/shapes.hpp>

namespace kiln::test {
namespace {

constexpr BoundingBox empty = bounding_box(BoundingSphere{{}, -1});
static_assert(bounding_box(Triangle{{0, 0, 0}, {1, nan, 0}, {0, 1, 0}}) == empty, "a NaN corner empties the box");
static_assert(bounding_box(Segment{{0, 0, 0}, {inf, 0, 0}}) == empty, "an infinite end empties the box");
static_assert(bounding_box(Vector3{0, 0, nan}) == empty, "a NaN point has the empty box");
static_assert(bounding_box(BoundingBox{{0, 0, 0}, {1, 1, inf}}) == empty, "an endless box is empty");

/// How far the middle pixel's ray is from the way that the camera looks, at worst, as it turns far from the origin.
constexpr float worst_aim() {
    float worst = 0;
    for (int step = 0; step < 40; ++step) {
        const Quaternion turn = Quaternion::from_axis_angle({1, 2, 3}, static_cast<float>(step));
        const Matrix view = Matrix::rigid(inverse(RigidTransform{{200'000, 100'000, 200'000}, turn}));
        const Ray ray = pick_ray({0, 0, 2, 2}, {1, 1}, view * Matrix::perspective_fov(1, 1, 0.01f, 1000)).value();
        worst = detail::greater(worst, length(ray.direction - rotate({0, 0, -1}, turn)));
    }
    return worst;
}

static_assert(worst_aim() < 1e-6f, "a picking ray points ahead, though rounding has lost the near plane");

constexpr Matrix deep = Matrix::perspective_fov(1, 1, 0.05f, 1e6f);
static_assert(BoundingFrustum::from_matrix(deep).error().detail().ends_with("pass far_distance"),
              "a far plane that is lost to rounding says what to pass");
static_assert(BoundingFrustum::from_matrix(deep, {.far_distance = 1e6f})->planes()[1] == Plane{{0, 0, -1}, -1e6f},
              "far_distance restores the far plane");

}  // namespace
}  // namespace kiln::test
