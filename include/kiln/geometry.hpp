#pragma once

// The shapes, their queries and bounds, and conversions from a game's own vectors. It has no levels.

// First, because GCC lists the includes that led here under the error for a wrong call.
#include <kiln/core/wrong_call.hpp>

#include <kiln/bounds/bounds.hpp>
#include <kiln/math/math.hpp>
#include <kiln/queries/queries.hpp>
#include <kiln/shapes/shapes.hpp>
#include <kiln/values/interop.hpp>
