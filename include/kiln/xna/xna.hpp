#pragma once

// XNA 4.0's own answers, where they differ from kiln's.

#include <kiln/xna/arithmetic.hpp>
#include <kiln/xna/bounds.hpp>
#include <kiln/xna/curve.hpp>
#include <kiln/xna/frustum.hpp>
#include <kiln/xna/queries.hpp>
#include <kiln/xna/raycast.hpp>
