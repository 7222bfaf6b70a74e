#include <kiln/play/walk/explore.hpp>
#include <levels/zdm2.hpp>

std::expected<kiln::WalkMapStorage, kiln::Error> kiln_walk_map() {
    return explore(levels::zdm2, kiln::Character{.jump_speed = 5}, kiln::Vector3{0, 10, 0});
}
