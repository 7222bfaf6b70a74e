#include <cstdio>

import kiln;

static_assert(raycast(kiln::Ray{{0, 5, 0}, {0, -1, 0}}, kiln::BoundingSphere{{}, 1})->t == 4);

kiln::Level room();

int main() {
    const auto floor = raycast(kiln::Ray{{6, 5, 2}, {0, -1, 0}}, room());
    const auto crate = raycast(kiln::Ray{{2, 5, 2}, {0, -1, 0}}, room());
    std::printf("floor at t = %g, crate at t = %g\n", floor->t, crate->t);
}
