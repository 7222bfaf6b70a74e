#pragma once

// Keys, doors, lifts and goals, and all that explores and plays them. kiln.hpp leaves this out, since it would more
// than double the time of every file that includes it.

#include <kiln/play/guards/faults.hpp>
#include <kiln/play/guards/finishes.hpp>
#include <kiln/play/walk/explore.hpp>
#include <kiln/play/walk/mechanics.hpp>
#include <kiln/play/walk/progress_map.hpp>
#include <kiln/play/walk/replay.hpp>
