#include <levels/room.hpp>

import kiln;

static_assert(kiln::require<can_stand(levels::room, kiln::Character{}, {6, 0, 2})>());

kiln::Level room() { return levels::room; }
