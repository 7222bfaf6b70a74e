// Cases that sit exactly on one comparison of a query. tests/mutation/run.py shows which comparisons need one.

#include <checks.hpp>

#include <kiln/queries/queries.hpp>

namespace kiln::test {

constexpr float most = math::largest;
static_assert(raycast(Ray{{}, {1, 0, 0}}, Vector3{most, 0, 0}, {.min_t = most})->t == most &&
              raycast(Ray{{}, {1, 0, 0}}, Vector3{-most, 0, 0}, {.min_t = -inf, .max_t = -most}));
static_assert(intersects(BoundingSphere{{}, most}, {most, 0, 0}));

}  // namespace kiln::test
