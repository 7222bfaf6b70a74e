#pragma once

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Each of these trades the length of routes against time or memory, and none changes whether a route is found. Lengths
/// are in radii, which is also how wide a cell is.
struct RouteSettings {
    /// The most cells along a rectangle's side, and the fewest in all.
    std::int32_t longest_side = 64, least_area = 3;
    /// How many cells of a shared side one junction stands for.
    std::int32_t junction_spacing = 8;
    /// The most that the walk from a place to its root may cost.
    double anchor_reach = 8;
    /// A trail is left out if another way costs no more than it, a share of its length and a little more.
    double trail_slack_share = 0.1, trail_slack = 2.5;
    /// How many places the search for that other way looks at.
    std::size_t trail_places = 384;
    /// A label leaves out a hub if others give a way that is longer by only this share of the distance.
    double label_slack = 0.04;
    /// A rectangle's label leaves out a doorway if the way by another is longer by only this.
    double doorway_slack = 2;
    /// What labels add for each rectangle that is crossed, since it takes time to go through the funnel.
    double crossing_cost = 0.125;
    /// A map gets no labels if it has more junctions, or if they would have more ways to hubs. They grow large on wide
    /// and open ground, where a search does well.
    std::uint32_t most_labelled = 16'384, most_ways_to_hubs = 800'000;
    /// How many trees of shortest ways are sampled, to tell which junctions make good hubs.
    std::uint32_t hub_samples = 32;
    /// The straight line is tried for a route whose ends are this near, if that is longer by a share and a little more.
    double longest_beeline = 64, beeline_share = 0.02, least_excess = 0.75;
    /// A route whose ends are this near, and that is this short, is sought again place by place if it is so much longer
    /// than the straight line.
    double short_distance = 12, short_length = 40, short_detour = 1.1;
    /// How many places that search looks at.
    std::size_t short_route_places = 512;
    /// How much a search overrates what is left, which is about what a way from junction to junction adds.
    double greed = 1.05;
    /// How far to each side of a leg it looks for zones.
    double most_room = 8;
    /// How far a leg may be above or below the ground.
    double leg_sag = 0.5;
};

inline constexpr RouteSettings route_settings{};

}  // namespace kiln::detail
