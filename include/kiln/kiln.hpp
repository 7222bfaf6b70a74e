#pragma once

// All of kiln but play/mechanics.hpp, play/rules/rules.hpp, xna/xna.hpp, io/io.hpp and debug/debug.hpp.

// First, because GCC lists the includes that led here under the error for a wrong call.
#include <kiln/core/wrong_call.hpp>

#include <kiln/bounds/bounds.hpp>
#include <kiln/core/core.hpp>
#include <kiln/formats/formats.hpp>
#include <kiln/level/level.hpp>
#include <kiln/math/math.hpp>
#include <kiln/play/play.hpp>
#include <kiln/queries/queries.hpp>
#include <kiln/shapes/shapes.hpp>
#include <kiln/values/values.hpp>
