#pragma once

// What a wrong call to a guard is told.

#include <kiln/core/wrong_call.hpp>

namespace kiln {

KILN_EXPLAIN_WRONG_CALLS(fits, "write fits(scene, convex shape[, LevelOptions])");
KILN_EXPLAIN_WRONG_CALLS(has_ground, "write has_ground(scene, point, max_drop[, MoverOptions])");
KILN_EXPLAIN_WRONG_CALLS(floor_holds, "write floor_holds(scene, BoundingBox, radius[, LevelOptions])");
KILN_EXPLAIN_WRONG_CALLS(can_walk, "write can_walk(scene, capsule, points[, MoverOptions])");
KILN_EXPLAIN_WRONG_CALLS(sees, "write sees(scene, from, to[, LevelOptions])");
KILN_EXPLAIN_WRONG_CALLS(cannot_see, "write cannot_see(scene, from, to[, LevelOptions])");
KILN_EXPLAIN_WRONG_CALLS(is_closed, "write is_closed(scene[, LevelOptions])");
KILN_EXPLAIN_WRONG_CALLS(has_hash, "write has_hash(scene, pinned hash)");
KILN_EXPLAIN_WRONG_CALLS(within_budget, "write within_budget(scene, Budget)");

}  // namespace kiln
