#pragma once

#include <kiln/kiln.hpp>

namespace kiln::test {

/// explore(), as one set of flags compiles it.
WalkMapStorage map_of(const World& world, const Character& character, Vector3 start);

}  // namespace kiln::test
