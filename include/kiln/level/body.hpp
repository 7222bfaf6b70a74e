#pragma once

// Bodies, and the scenes that they make up.

#include <kiln/level/results.hpp>
#include <kiln/level/scene/body.hpp>
#include <kiln/level/scene/scene.hpp>
