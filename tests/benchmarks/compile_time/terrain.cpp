#include <kiln/level/queries/raycast.hpp>
#include <levels/terrain.hpp>

// The ground is at height 0 along x = 0.
static_assert(raycast(kiln::Ray{{0, 50, 100.5f}, {0, -1, 0}}, levels::terrain)->t == 50);

int main(int argc, char** /*argv*/) {
    return occluded(kiln::Ray{{static_cast<float>(argc), 50, 9}, {0, -1, 0}}, levels::terrain) ? 0 : 1;
}
