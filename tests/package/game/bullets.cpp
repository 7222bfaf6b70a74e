// This file uses the level without compiling its data.

#include <kiln/level/queries/raycast.hpp>
#include <levels/room_linked.hpp>

float shoot_down(float x, float z) { return raycast(kiln::Ray{{x, 5, z}, {0, -1, 0}}, levels::linked::room)->t; }
