// As <windows.h> defines them.
#include <cstdio>
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far

#include <kiln/kiln.hpp>
#include <kiln/xna/xna.hpp>
#include <levels/crate.hpp>
#include <levels/room.hpp>

constexpr kiln::Capsule player{{6, 0.5f, 2}, {6, 1.4f, 2}, 0.4f};
static_assert(kiln::require<fits(levels::room, player)>());
static_assert(game::props::crate.triangle_count() == 2);

float shoot_down(float x, float z);

int main() {
    const float crate = raycast(kiln::Ray{{2, 5, 2}, {0, -1, 0}}, game::props::crate)->t;
    std::printf("floor at t = %g, crate at t = %g\n", shoot_down(6, 2), crate);
}
