#pragma once

// Levels: building, storing and querying them.

#include <kiln/level/bake.hpp>
#include <kiln/level/build.hpp>
#include <kiln/level/build_height_field.hpp>
#include <kiln/level/filter.hpp>
#include <kiln/level/open_edges.hpp>
#include <kiln/level/queries/bodies_in.hpp>
#include <kiln/level/queries/closest_point.hpp>
#include <kiln/level/queries/crossings.hpp>
#include <kiln/level/queries/inside.hpp>
#include <kiln/level/queries/overlap.hpp>
#include <kiln/level/queries/ray_spans.hpp>
#include <kiln/level/queries/raycast.hpp>
#include <kiln/level/queries/ricochet.hpp>
#include <kiln/level/queries/sight.hpp>
#include <kiln/level/queries/sweep.hpp>
#include <kiln/level/queries/wrong_calls.hpp>
#include <kiln/level/storage.hpp>
#include <kiln/level/stored.hpp>
#include <kiln/level/to_mesh.hpp>
#include <kiln/level/view.hpp>
#include <kiln/level/volume_hull.hpp>
#include <kiln/level/world.hpp>
