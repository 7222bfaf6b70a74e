#include <determinism/maps.hpp>

namespace kiln::test {

WalkMapStorage map_of(const World& world, const Character& character, Vector3 start) {
    return explore(world, character, start).value();
}

}  // namespace kiln::test
