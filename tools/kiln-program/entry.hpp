#pragma once

// What the header of a level calls, in a program of checks or for a walk map. levels.hpp defines them.

namespace kiln {
class Level;
}

namespace kiln::program {

/// Notes that the level was baked from `file`, and gives it back.
Level note_level(Level level, const char* file);

/// Reads a LINKED level from its `stored` form, so that the program need not be compiled again when the level changes.
Level open_level(const char* stored, const char* file);

}  // namespace kiln::program
