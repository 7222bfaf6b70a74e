#pragma once

// What a wrong call to a scene query is told. A query that also takes two shapes has its advice in kiln/queries/.

#include <kiln/core/wrong_call.hpp>

namespace kiln {

KILN_EXPLAIN_WRONG_CALLS(occluded,
                         "write occluded(ray, scene[, LevelRayOptions]) or occluded(rays, scene, span of bool[, "
                         "LevelRayOptions]). For one shape, use intersects(ray, shape)");
KILN_EXPLAIN_WRONG_CALLS(raycast_all, "write raycast_all(ray, scene, span of LevelHit[, LevelRayOptions])");
KILN_EXPLAIN_WRONG_CALLS(
    contacts,
    "write contacts(scene, convex shape, span of LevelContact[, LevelOptions]). For two shapes, use penetration");
KILN_EXPLAIN_WRONG_CALLS(triangles_in, "write triangles_in(scene, convex shape, span of Part[, LevelOptions])");
KILN_EXPLAIN_WRONG_CALLS(bodies_in, "write bodies_in(scene, convex shape, span of Part[, LevelOptions])");
KILN_EXPLAIN_WRONG_CALLS(crossings,
                         "write crossings(convex shape, motion, scene, span of Crossing[, LevelOptions]), or give from "
                         "and to in place of the motion");
KILN_EXPLAIN_WRONG_CALLS(line_of_sight, "write line_of_sight(scene, from, to[, LevelOptions])");
KILN_EXPLAIN_WRONG_CALLS(
    point_before, "write point_before(ray, *hit, scene[, LevelRayOptions]), with the hit from raycast(ray, scene)");
KILN_EXPLAIN_WRONG_CALLS(ricochet,
                         "write ricochet(ray, *hit, scene[, LevelRayOptions]), with the hit from raycast(ray, scene)");

}  // namespace kiln
