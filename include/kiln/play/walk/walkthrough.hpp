#pragma once

#include <kiln/core/text.hpp>
#include <kiln/level/part.hpp>
#include <kiln/play/waypoint.hpp>

#include <cstdint>
#include <vector>

namespace kiln {

/// One part of a walkthrough: go along a way, perhaps shoot, and then stand still.
struct Stage {
    /// The first is where the stage starts. A teleporter ends a way early.
    std::vector<Waypoint> way{};
    std::uint32_t shoots = no_index;  ///< The index of a switch in Mechanics::switches.
    float wait = 0;                   ///< For how many seconds it then stands still.
    /// The index of a platform. If one is given, it stands still until that is `wait` seconds into a round.
    std::uint32_t platform = no_index;
    Name event{};  ///< The names of what it touches or shoots in this stage, if anything.
};

/// What is wrong with a level.
enum class FaultKind : std::uint8_t {
    unfinishable,  ///< No way leads from a start to a goal.
    soft_lock,     ///< After some things are done in the wrong order, none does.
    trap,          ///< None leads from some ground, whatever has been done.
    fall,          ///< The character can fall out of the level.
};

/// The order of events from a start, with the way to each.
using Walkthrough = std::vector<Stage>;

}  // namespace kiln
