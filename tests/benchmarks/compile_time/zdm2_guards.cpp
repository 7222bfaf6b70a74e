// The four guards on a whole level's walk map. The compile-time benchmark times this file, and a test builds it.

#include <kiln/kiln.hpp>
#include <levels/zdm2_walk.hpp>

using namespace kiln;
using levels::zdm2_walk;

constexpr Vector3 far_place = zdm2_walk.position(zdm2_walk.place_count() / 4);
constexpr Vector3 over_the_sky{0, 60, 0};
/// Only a jump touches these: straight up for the first three, and across for the others.
constexpr Vector3 in_the_air[] = {
    {-21, 9, 12.2f}, {-12.5f, 10.8f, 20.9f}, {-37, 2.5f, -9.6f}, {-22, 12.1f, 3.5f}, {-19, 11.1f, -30.1f}};

static_assert(require<stays_inside(zdm2_walk)>());
static_assert(require<has_no_trap(zdm2_walk)>());
static_assert(require<reaches(zdm2_walk, far_place)>());
static_assert(require<reaches(zdm2_walk, in_the_air)>());
static_assert(require<never_reaches(zdm2_walk, over_the_sky)>());
