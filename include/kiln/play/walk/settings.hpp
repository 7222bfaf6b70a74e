#pragma once

#include <kiln/core/config.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// How finely a walk map is worked out. Lengths are in the character's radii. No setting can make a guard pass a broken
/// level: each trades time against doubt, or against how good a route is.
struct WalkSettings {
    // The space.

    /// A cell's diagonal must be under a radius, so that any facet over a cell blocks it all at some height.
    double cell_width = 0.5;
    /// How often a cell, and a side of one, is halved to prove it blocked. This closes a slot as wide as the capsule.
    int cell_halvings = 6, side_halvings = 8;
    /// How far a span may reach into a floor or a ceiling, where their facets meet.
    double span_precision = 1.0 / 8;
    /// How far a foothold may reach into what blocks it, and the size of the smallest box that counts as a wedge.
    double ground_precision = 1.0 / 32, wedge_precision = 1.0 / 16;
    /// How far a curved body may bulge beyond its facets, and by how much its normal's Y may differ from theirs.
    double curve_sag = 1.0 / 256, curve_angle = 1.0 / 16;

    // Open ground.
    /// It is looked for in a scene that is at least this wide both ways.
    double least_open_scene = 256;
    /// The least Y of its normals, however steep a slope the character can climb.
    double open_support = 0.75;
    /// A flight from it may be bounded from so much further up its slope.
    double open_terrace_width = 12;

    // The envelope.

    /// A flight from a slope may be bounded from so much further up it.
    double terrace_width = 6;
    /// In a span that has this many labels, the next is rounded up by a length, and a share of how far it has fallen.
    int exact_labels = 2;
    double least_rounding = 1.0 / 8, fall_rounding = 1.0 / 4;
    /// Labels that have flown within this of each other are followed depth first, which keeps to warm memory.
    double bucket_width = 1;
    /// A roof is looked into if it stops a jump within this share of its height.
    double low_roof = 0.9;

    // Witnesses.

    /// Where the character ends up this near a place, it makes no new one. It is under a half, since in the narrowest
    /// corridor no step toward a node need gain more than that.
    double merge_distance = 0.45;
    /// A wall or a ledge that is this near is a place's own. Further off, it gets a place.
    double border_distance = 0.6;
    /// A climb is sure if it works with this share of the character's step height and slope limit.
    double sure_share = 15.0 / 16;
    /// Routes keep off edges that hold the character with a normal whose upward part is under this.
    double sure_support = 1.0 / 4;
    /// Routes keep off the flights that pass this near an exit.
    double zone_margin = 0.25;
    /// How many cells away a place confirms the floor that it is on, and the rim of that floor.
    int floor_cover = 2, rim_cover = 4;
    /// Footholds within a box this wide, and half as high, share their tries.
    double cluster_width = 2;
    /// How many tries a cluster gets before any other gets more, and how many in all if it has no floor, or has.
    int first_tries = 3, edge_tries = 6, floor_tries = 18;
    /// How many ways out of a trap, or to touch a target, it tries.
    std::size_t most_ways = 24;
    /// How many places it tries to fall out of the level at.
    std::size_t most_leaks = 256;
    /// A flight is not needed for routes if one from this near does the same.
    int flight_spacing = 4;
    /// The frame rate of a first try, and those at which a flight must work again to be sure.
    double trial_rate = 30, replay_rates[3] = {30, 60, 120};
    /// A flight that is risky or not sure is varied once for so many places that it opens, to find a better one.
    std::uint32_t places_per_retry = 32;
    /// Routes keep off a flight that fails at one of these.
    double odd_rates[2] = {45, 240};

    // Mechanics.
    /// How wide the blocks are that are searched again when a gate in them moves.
    double block_width = 16;
    /// An area with so many places ends the floods that get to it.
    std::ptrdiff_t least_sector = 12;
    /// Its ground within this of a gate is flooded from by itself, for each of the gate's poses.
    double sector_depth = 6;
    /// How far a gate may move in one slice of its stroke. Beyond 0.6, a flood could step into it between two slices.
    double slice = 0.5;
    /// How many ends a run against the clock may have, and how many more places it looks at once it has one.
    std::size_t most_dashes = 6, dash_places = 600;
    /// How many areas it tries to get to from a platform's stop, or after a throw.
    std::size_t most_landings = 4;
    /// The frame rates at which a whole walkthrough must work.
    double walkthrough_rates[6] = {30, 50, 60, 72, 120, 144};
    /// Falls that begin further apart than this are different faults.
    double fall_spacing = 12;
    /// How many sets of lasting facts, and how many of those times areas, it goes through before it gives up.
    std::uint32_t most_states = 100'000, most_nodes = 8'000'000;

    // Guards.

    /// How often a cell is halved to prove that a target is not touched from it.
    int touch_halvings = 5;
};

inline constexpr WalkSettings walk_settings{};

/// An island of a square kilometre, or 140,000 square metres of rooms, for a radius of 0.4.
inline constexpr std::size_t default_max_places = 1'000'000;
/// So many places on open ground count as one, since they take about as much memory.
inline constexpr std::size_t open_places_per_place = 32;

}  // namespace kiln::detail
