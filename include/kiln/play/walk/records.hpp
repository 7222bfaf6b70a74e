#pragma once

#include <kiln/play/walk/grid.hpp>
#include <kiln/play/walk/hops.hpp>
#include <kiln/play/walk/seal.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>

#include <cstdint>

// A walk map is a header, and then tables of the records below.

namespace kiln::detail {

/// The last hop of the best way from a start to a place, backward.
struct WayBack {
    Hop hop{};
    /// Of the whole way. It is negative if that is not sure.
    float cost = 0;

    [[nodiscard]] constexpr bool is_sure() const noexcept { return cost >= 0; }
};

/// A hop that the envelope allows and no witness made. All that lies beyond it is in doubt.
struct Leap {
    std::uint32_t from = no_index;
    Vector3 to{};
    /// How near the character got.
    float shortfall = 0;
};

/// Where the envelope has a spot from: a place, a leap, or neither if it is the ground just below.
struct Origin {
    static constexpr std::uint32_t leap_bit = 1U << 31;

    std::uint32_t bits = no_index;

    [[nodiscard]] constexpr bool is_place() const noexcept { return bits < leap_bit; }
    [[nodiscard]] constexpr bool is_leap() const noexcept { return bits >= leap_bit && bits != no_index; }
    [[nodiscard]] constexpr std::uint32_t index() const noexcept { return bits & ~leap_bit; }

    friend constexpr bool operator==(Origin, Origin) noexcept = default;
};

/// The envelope over some cells of a row. Runs are sorted by their first cells.
struct Run {
    static constexpr std::int32_t longest = 16;

    GridCell cell{};
    std::int32_t length = 1;
    /// The lowest that the feet can be, and the highest that the head can.
    float low = 0, head = 0;
    Origin origin{};
};

/// A Link, without its padding.
struct StoredLink {
    Vector3 from{}, to{};
    float seconds = 0;
    std::uint32_t is_two_way = 0;
};

/// What a guard on the whole map has to say, if anything.
struct Flaw {
    /// Where its witness leads, and a flight from there. Without a place, it is in doubt.
    std::uint32_t place = no_index, flight = no_index;
    std::uint32_t leap = no_index;
    /// Where it is, and the last place before that from which all is well.
    Vector3 position{}, before{};

    [[nodiscard]] constexpr bool exists() const noexcept { return place != no_index || leap != no_index; }
};

/// A Waypoint, without its padding.
struct StoredWaypoint {
    Vector3 position{};
    float leeway = 0;
    Flight way{};
};

/// A Stage. Its text is padded with zeros.
struct StoredStage {
    Slice waypoints{};
    std::uint32_t shoots = no_index, platform = no_index;
    float wait = 0;
    char event[128]{};
};

/// A Fault of a level with mechanics.
struct StoredFault {
    std::uint8_t kind = 0;
    bool in_doubt = false, has_place = false, is_on_ground = false;
    std::uint32_t line = 0;
    Vector3 place{};
    BoundingBox bounds{};
    Slice stages{};
    char cause[144]{}, subject[80]{};
};

/// What came of a level's mechanics.
struct PlayTables {
    /// The stages from each start to a goal. There are none without mechanics.
    Table<Slice> finishes{};
    Table<StoredFault> faults{};
    Table<StoredStage> stages{};
    Table<StoredWaypoint> waypoints{};
};

/// The empty air below a scene, in the grid's frame.
struct Depths {
    /// No flight is followed below this height, since there is nothing to meet.
    float bottom = 0;
    /// The height of an exit that catches every fall, if there is one.
    float net = -math::largest;
    /// The character has fallen out once its feet are below this.
    float out = 0;
};

/// What exploring was kept to.
struct Region {
    /// In the grid's frame. Its heights do not count.
    BoundingBox box = empty_box;
    /// Whether play ends at its edge.
    std::uint32_t is_exit = 0;

    [[nodiscard]] constexpr bool exists() const noexcept { return box.min.x <= box.max.x; }
};

struct WalkMapHeader {
    /// "KWM"
    Seal seal{0x074d574b};
    /// The words of its RouteMap, which has the places and the hops.
    Slice routes{};
    std::uint32_t max_places = 0;
    /// The layers that are solid, water and ladders to the character.
    std::uint32_t solid_layers = 0, water_layers = 0, ladder_layers = 0;
    float area = 0, doubtful_area = 0;
    Depths depths{};
    /// The cells from which it can fall below the bottom.
    GridCell first_open{1, 1}, last_open{};
    Flaw leak{}, trap{};
    Region region{};
    /// Where it may leave the region and play on, which leaves all that it could do then unknown.
    Flaw departure{};

    /// One for each place.
    Table<WayBack> ways_back{};

    /// The envelope.
    Table<Run> runs{};
    /// Each is all the cells of an open tile, and has the row and the column of that.
    Table<Run> tiles{};
    Table<Leap> leaps{};

    /// What it was explored with, so that a guard can ask a new question of it.
    FacetTables solids{}, volumes{};
    Table<SurfaceName> names{};
    Table<Vector3> starts{};
    Table<StoredLink> links{};
    Table<std::uint32_t> unused_links{};
    PlayTables play{};

    [[nodiscard]] constexpr bool has_mechanics() const noexcept { return play.finishes.count > 0; }
};

}  // namespace kiln::detail
