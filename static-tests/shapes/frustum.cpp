#include <checks.hpp>

#include <kiln/queries/queries.hpp>
#include <kiln/shapes/shapes.hpp>

namespace kiln::test {

constexpr BoundingFrustum unit = *BoundingFrustum::from_matrix(Matrix::identity());
static_assert(
    unit.planes() ==
        std::array<Plane, 6>{
            {{{0, 0, -1}, 0}, {{0, 0, 1}, -1}, {{-1, 0, 0}, -1}, {{1, 0, 0}, -1}, {{0, 1, 0}, -1}, {{0, -1, 0}, -1}}},
    "the planes are near, far, left, right, top and bottom, facing outward");
static_assert(corners(unit) ==
                  std::array<Vector3, 8>{
                      {{-1, 1, 0}, {1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {-1, 1, 1}, {1, 1, 1}, {1, -1, 1}, {-1, -1, 1}}},
              "the corners run clockwise from the top left, near before far");
static_assert(unit.matrix() == Matrix::identity(), "a frustum keeps its matrix");
static_assert(bounding_box(unit) == BoundingBox{{-1, -1, 0}, {1, 1, 1}}, "a frustum's box is that of its corners");
static_assert(support(unit, {1, 1, 1}) == Vector3{1, 1, 1}, "a frustum's support point is a corner");

// One view, from 1 to 5 along -Z, in every convention.
constexpr Matrix direct{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.25f, -1, 0, 0, -1.25f, 0};
constexpr std::array<float, 16> opengl{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.5f, -1, 0, 0, -2.5f, 0};
constexpr Matrix reversed{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0.25f, -1, 0, 0, 1.25f, 0};
constexpr Matrix endless{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -1, 0};
constexpr Matrix reversed_endless{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0};
constexpr BoundingFrustum view = *BoundingFrustum::from_matrix(direct);
static_assert(corners(view)[0] == Vector3{-1, 1, -1} && corners(view)[6] == Vector3{5, -5, -5},
              "a perspective frustum widens from near to far");
static_assert(view != unit, "frustums of different matrices differ");
static_assert(BoundingFrustum::from_opengl(Matrix::from_floats(opengl))->planes() == view.planes(),
              "OpenGL's depth gives the same planes");
static_assert(BoundingFrustum::from_column_major(opengl, {.depth = ClipDepth::minus_one_to_one})->planes() ==
                  view.planes(),
              "a column-major array gives the same planes");
static_assert(BoundingFrustum::from_reversed_depth(reversed)->planes() == view.planes(),
              "reversed depth gives the same planes");
static_assert(BoundingFrustum::from_infinite_far(endless, 5)->planes() == view.planes(),
              "an infinite far plane, cut at a distance, gives the same planes");
static_assert(BoundingFrustum::from_matrix(reversed_endless, {.reversed = true, .far_distance = 5})->planes() ==
                  view.planes(),
              "reversed and infinite depth together give the same planes");
static_assert(close(corners(*BoundingFrustum::from_matrix(Matrix::perspective_off_center(1, 3, 0, 2, 1, 2)))[5],
                    {6, 4, -2}),
              "a frustum may be off centre");
static_assert(corners(*BoundingFrustum::from_matrix(Matrix::orthographic(4, 2, 1, 3)))[7] == Vector3{-2, -1, -3},
              "a frustum may be orthographic");

static_assert(BoundingFrustum::from_matrix(endless).error().code() == ErrorCode::degenerate_frustum,
              "an infinite far plane needs a distance");
static_assert(!BoundingFrustum::from_infinite_far(endless, 0.5f), "the far distance must lie beyond the near plane");
static_assert(BoundingFrustum::from_infinite_far(endless, 0).error().code() == ErrorCode::bad_option,
              "a far distance of zero is a bad option");
static_assert(*BoundingFrustum::from_matrix(direct) == view && *BoundingFrustum::from_infinite_far(direct, 4) != view,
              "equal frustums have the same matrix and the same planes");
static_assert(!BoundingFrustum::from_matrix(Matrix{}), "a zero matrix gives no frustum");
static_assert(!BoundingFrustum::from_matrix(Matrix::scale(nan)), "a NaN gives no frustum");
static_assert(!transform(view, Matrix::scale(0)), "a frustum cannot be flattened");
static_assert(!intersects(BoundingFrustum{}, {0, 0, 0}), "the default frustum is empty");
static_assert(cull(BoundingFrustum{}, {0, 0, 0}), "the default frustum culls everything");

constexpr BoundingFrustum awkward = *BoundingFrustum::from_matrix(
    Matrix::look_at({5000, 3, -70}, {1, 2, 3}, {0, 1, 0}) * Matrix::perspective_fov(0.9f, 1.7f, 0.1f, 900));
static_assert(contains(awkward, awkward), "a frustum contains itself, despite rounding");
static_assert(contains(awkward, corners(awkward)[2]), "a frustum contains its corners, despite rounding");
static_assert(contains(bounding_box(awkward), awkward), "a frustum's box contains it, despite rounding");
static_assert(corners(*transform(unit, Matrix::scale(2)))[5] == Vector3{2, 2, 2},
              "a frustum can be put under a matrix");
static_assert(corners(transform(unit, RigidTransform{{3, 0, 0}}))[0] == Vector3{2, 1, 0},
              "a frustum can be moved rigidly");

// A large box outside a corner, which no single plane rejects.
constexpr BoundingFrustum square = *BoundingFrustum::from_matrix(Matrix::perspective_fov(math::pi / 2, 1, 1, 10));
constexpr BoundingBox beside{{11, -1, -30}, {40, 1, -5}};
static_assert(!intersects(square, beside) && containment(square, beside) == Containment::disjoint,
              "a box outside a corner is found to be outside");
static_assert(!cull(square, beside), "cull may keep a box that no single plane rejects");
static_assert(cull(unit, BoundingSphere{{3, 0, 0}, below(2)}), "a sphere just outside a plane is culled");
static_assert(!cull(unit, BoundingSphere{{3, 0, 0}, 2}), "a sphere that touches a plane is kept");
static_assert(cull(std::span(unit.planes()).first(1), {0, 0, -1}), "any span of planes can cull");

constexpr std::array<BoundingSphere, 4> spheres{{{{9, 0, 0}, 1}, {{}, 1}, {{}, -1}, {{2, 0, 0}, 1}}};
static_assert(
    [](std::array<std::uint32_t, 4> kept) {
        return cull(unit, spheres, kept) == 2 && kept[0] == 1 && kept[1] == 3;
    }({}),
    "culling many shapes lists the kept ones in order");
static_assert([](std::array<std::uint32_t, 1> kept) { return cull(unit, spheres, kept) == 1 && kept[0] == 1; }({}),
              "culling many shapes stops when the buffer is full");

// Pick rays.
constexpr Viewport screen{0, 0, 100, 100};
static_assert(*pick_ray(screen, {50, 50}, direct) == Ray{{0, 0, -1}, {0, 0, -1}},
              "a pick ray starts on the near plane, and is unit length");
static_assert(close(pick_ray(screen, {100, 50}, endless)->direction, {half_root2, 0, -half_root2}),
              "a pick ray needs no far plane");
static_assert(*pick_ray(screen, {50, 50}, reversed_endless, {.reversed = true}) == Ray{{0, 0, -1}, {0, 0, -1}},
              "a pick ray takes reversed depth");
static_assert(!pick_ray(screen, {}, Matrix{}), "a singular matrix gives no pick ray");

}  // namespace kiln::test
