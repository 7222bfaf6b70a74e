#include <checks.hpp>

#include <kiln/queries/queries.hpp>
#include <kiln/shapes/shapes.hpp>

namespace kiln::test {

constexpr BoundingFrustum unit = *BoundingFrustum::from_matrix(Matrix::identity());
static_assert(
    unit.planes() ==
        std::array<Plane, 6>{
            {{{0, 0, -1}, 0}, {{0, 0, 1}, -1}, {{-1, 0, 0}, -1}, {{1, 0, 0}, -1}, {{0, 1, 0}, -1}, {{0, -1, 0}, -1}}},
    "near, far, left, right, top and bottom, facing outward");
static_assert(corners(unit) ==
              std::array<Vector3, 8>{
                  {{-1, 1, 0}, {1, 1, 0}, {1, -1, 0}, {-1, -1, 0}, {-1, 1, 1}, {1, 1, 1}, {1, -1, 1}, {-1, -1, 1}}});
static_assert(unit.matrix() == Matrix::identity() && bounding_box(unit) == BoundingBox{{-1, -1, 0}, {1, 1, 1}} &&
              support(unit, {1, 1, 1}) == Vector3{1, 1, 1});

// One view, from 1 to 5 along -Z, in every convention.
constexpr Matrix direct{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.25f, -1, 0, 0, -1.25f, 0};
constexpr std::array<float, 16> opengl{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1.5f, -1, 0, 0, -2.5f, 0};
constexpr Matrix reversed{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0.25f, -1, 0, 0, 1.25f, 0};
constexpr Matrix endless{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -1, 0};
constexpr Matrix reversed_endless{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0};
constexpr BoundingFrustum view = *BoundingFrustum::from_matrix(direct);
static_assert(corners(view)[0] == Vector3{-1, 1, -1} && corners(view)[6] == Vector3{5, -5, -5} && view != unit);
static_assert(BoundingFrustum::from_opengl(Matrix::from_floats(opengl))->planes() == view.planes());
static_assert(BoundingFrustum::from_column_major(opengl, {.depth = ClipDepth::minus_one_to_one})->planes() ==
              view.planes());
static_assert(BoundingFrustum::from_reversed_depth(reversed)->planes() == view.planes());
static_assert(BoundingFrustum::from_infinite_far(endless, 5)->planes() == view.planes());
static_assert(BoundingFrustum::from_matrix(reversed_endless, {.reversed = true, .far_distance = 5})->planes() ==
              view.planes());
static_assert(close(corners(*BoundingFrustum::from_matrix(Matrix::perspective_off_center(1, 3, 0, 2, 1, 2)))[5],
                    {6, 4, -2}));
static_assert(corners(*BoundingFrustum::from_matrix(Matrix::orthographic(4, 2, 1, 3)))[7] == Vector3{-2, -1, -3});

static_assert(BoundingFrustum::from_matrix(endless).error().code() == ErrorCode::degenerate_frustum &&
              !BoundingFrustum::from_infinite_far(endless, 0.5f));
static_assert(BoundingFrustum::from_infinite_far(endless, 0).error().code() == ErrorCode::bad_option);
static_assert(*BoundingFrustum::from_matrix(direct) == view && *BoundingFrustum::from_infinite_far(direct, 4) != view,
              "equal frustums have the same matrix and the same planes");
static_assert(!BoundingFrustum::from_matrix(Matrix{}) && !BoundingFrustum::from_matrix(Matrix::scale(nan)) &&
              !transform(view, Matrix::scale(0)));
static_assert(!intersects(BoundingFrustum{}, {0, 0, 0}) && cull(BoundingFrustum{}, {0, 0, 0}));

constexpr BoundingFrustum awkward = *BoundingFrustum::from_matrix(
    Matrix::look_at({5000, 3, -70}, {1, 2, 3}, {0, 1, 0}) * Matrix::perspective_fov(0.9f, 1.7f, 0.1f, 900));
static_assert(contains(awkward, awkward) && contains(awkward, corners(awkward)[2]) &&
              contains(bounding_box(awkward), awkward));
static_assert(corners(*transform(unit, Matrix::scale(2)))[5] == Vector3{2, 2, 2} &&
              corners(transform(unit, RigidTransform{{3, 0, 0}}))[0] == Vector3{2, 1, 0});

// A large box outside a corner, which no single plane rejects.
constexpr BoundingFrustum square = *BoundingFrustum::from_matrix(Matrix::perspective_fov(math::pi / 2, 1, 1, 10));
constexpr BoundingBox beside{{11, -1, -30}, {40, 1, -5}};
static_assert(!intersects(square, beside) && containment(square, beside) == Containment::disjoint &&
              !cull(square, beside));
static_assert(cull(unit, BoundingSphere{{3, 0, 0}, below(2)}) && !cull(unit, BoundingSphere{{3, 0, 0}, 2}) &&
              cull(std::span(unit.planes()).first(1), {0, 0, -1}));
static_assert([] {
    const std::array<BoundingSphere, 4> spheres{{{{9, 0, 0}, 1}, {{}, 1}, {{}, -1}, {{2, 0, 0}, 1}}};
    std::array<std::uint32_t, 4> kept{};
    return cull(unit, spheres, kept) == 2 && kept[0] == 1 && kept[1] == 3 &&
           cull(unit, spheres, std::span(kept).first(1)) == 1;
}());

// A pick ray runs from the near plane through the far one.
constexpr Viewport screen{0, 0, 100, 100};
static_assert(*pick_ray(screen, {50, 50}, direct) == Ray{{0, 0, -1}, {0, 0, -1}} &&
              close(pick_ray(screen, {100, 50}, endless)->direction, {half_root2, 0, -half_root2}));
static_assert(*pick_ray(screen, {50, 50}, reversed_endless, {.reversed = true}) == Ray{{0, 0, -1}, {0, 0, -1}} &&
              !pick_ray(screen, {}, Matrix{}));

}  // namespace kiln::test
