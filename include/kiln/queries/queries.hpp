#pragma once

// Every query between two shapes.

#include <kiln/queries/contains/contains.hpp>
#include <kiln/queries/distance/distance.hpp>
#include <kiln/queries/distance/penetration.hpp>
#include <kiln/queries/intersects/classify.hpp>
#include <kiln/queries/intersects/cull.hpp>
#include <kiln/queries/intersects/intersects.hpp>
#include <kiln/queries/raycast/raycast.hpp>
#include <kiln/queries/raycast/why_missed.hpp>
#include <kiln/queries/results.hpp>
#include <kiln/queries/sweep/sweep.hpp>
