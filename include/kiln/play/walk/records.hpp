#pragma once

#include <kiln/play/walk/agent.hpp>
#include <kiln/play/walk/grid.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>
#include <kiln/play/waypoint.hpp>

#include <cstdint>

// A walk map is a header, and then tables of the records below.

namespace kiln::detail {

/// Somewhere that the character has been at rest. Places are sorted by their cells.
struct Place {
    enum Flag : std::uint16_t {
        on_node = 1,
        /// It cannot stand up there.
        cramped = 2,
        /// The ground ends close by.
        by_ledge = 4,
        start = 8,
        exit = 16,
        /// A walk from it goes up or down a step, which may be too high a little aside.
        by_step = 32,
        /// It rests on an edge, with its middle over a drop.
        overhangs = 64,
        /// A start or a link lets go of it there, and it falls.
        in_air = 128,
        /// It is within a radius of touching an exit.
        by_exit = 256,
        swimming = 512,
        climbing = 1024,
        /// No sure way leads from it to a start or an exit.
        trapped = 2048,
        /// It is trapped, but the envelope has a way out.
        may_get_out = 4096,
    };

    Vector3 position{};
    std::uint32_t first_walk = 0, first_flight = 0;
    std::uint32_t flags = 0;

    [[nodiscard]] constexpr bool is(Flag flag) const noexcept { return (flags & flag) != 0; }
    [[nodiscard]] constexpr bool is_on_ground() const noexcept { return (flags & (in_air | swimming | climbing)) == 0; }
};

/// What a walk has to get past.
enum class Passage : std::uint8_t {
    plain,
    /// It slides along a wall.
    slides,
    /// It climbs a step or a slope that is at the very limit, and may fail from a little aside.
    marginal,
};

/// Heading straight for another place gets the character there, and it never leaves the ground, or the water.
struct Walk {
    static constexpr std::uint32_t place_limit = 1 << 25;

    std::uint32_t bits = 0;

    /// `heading` is given only for a plain, upright walk from node to node.
    static constexpr Walk of(std::uint32_t to, bool crouched, Passage passage, std::uint32_t heading) noexcept {
        return {to << 7 | heading << 3 | static_cast<std::uint32_t>(passage) << 1 | (crouched ? 1U : 0U)};
    }

    [[nodiscard]] constexpr std::uint32_t to() const noexcept { return bits >> 7; }
    [[nodiscard]] constexpr std::uint32_t heading() const noexcept { return bits >> 3 & 15; }
    [[nodiscard]] constexpr bool is_on_grid() const noexcept { return heading() != heading_count; }
    [[nodiscard]] constexpr Passage passage() const noexcept { return static_cast<Passage>(bits >> 1 & 3); }
    [[nodiscard]] constexpr bool is_plain() const noexcept { return passage() == Passage::plain; }
    [[nodiscard]] constexpr bool crouched() const noexcept { return (bits & 1) != 0; }
};

/// How a flight ends.
enum class Outcome : std::uint8_t { lands, falls_out, exits, fails };

/// Any other way from a place: a jump, a drop, a swim, a climb or a link.
struct Flight {
    /// The place where it lands, if it does.
    std::uint32_t to = no_index;
    Vector3 aim{};
    Turn turn{};
    float run_up = 0;
    /// How far it goes, or for a link how far the character could walk in its time.
    float length = 0;
    std::uint32_t link = 0;
    /// The points of its arc.
    std::uint32_t first_air = 0, air_count = 0;
    /// It fills the word.
    std::uint16_t unused = 0;
    /// Whether it only catches an edge, which a walker can miss.
    bool lands_on_edge = false;
    /// How it gets to the start of a link.
    Move approach = Move::walk;
    Move move = Move::drop;
    Outcome outcome = Outcome::lands;
    bool crouched = false;
    /// Whether it ended the same way at every frame rate that it was tried at.
    bool is_sure = true;

    [[nodiscard]] constexpr Waypoint ending_at(const Vector3& position) const noexcept {
        return {.position = position,
                .move = move,
                .crouched = crouched,
                .aim = aim,
                .run_up = run_up,
                .link = link,
                .turn = turn,
                .approach = approach};
    }
};

/// A walk or a flight from one place to another.
struct Hop {
    std::uint32_t to = no_index;
    /// The index of the flight, or no_index for a walk.
    std::uint32_t flight = no_index;
};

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

/// Some records of another table.
struct Slice {
    std::uint32_t first = 0, count = 0;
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

/// "KWM" and the number of this layout, which changes whenever a record does.
inline constexpr std::uint32_t walk_map_magic = 0x064d574b;

struct WalkMapHeader {
    std::uint32_t magic = walk_map_magic;
    /// Of the rest of the header, and of all that follows it.
    std::uint32_t header_checksum = 0, checksum = 0;
    std::uint32_t size = 0;
    Agent agent{};
    std::uint32_t place_count = 0, max_places = 0;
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

    /// The witnesses. The places have one more record, which ends the last one's ranges.
    Table<Place> places{};
    Table<Walk> walks{};
    Table<Flight> flights{};
    Table<Vector3> air{};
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
