#pragma once

// The options and the answers of scene queries.

#include <kiln/level/scene/answers.hpp>
#include <kiln/level/scene/found.hpp>
#include <kiln/level/scene/options.hpp>
