#pragma once

#include <kiln/play/walk/grid.hpp>
#include <kiln/play/walk/hops.hpp>
#include <kiln/play/walk/packed.hpp>
#include <kiln/play/walk/seal.hpp>

#include <bit>
#include <cstdint>

// A route map is a header, and then tables of the records below. It has the places and the hops between them, and a
// much smaller graph over those. docs/route-search.md explains it.

namespace kiln::detail {

/// A Walk as it is stored. It leads so many places on, so that places in a row can share one list.
struct StoredWalk {
    std::uint32_t bits = 0;

    static constexpr StoredWalk of(std::uint32_t from, Walk walk) noexcept {
        const std::uint32_t offset = walk.to() < from ? 2 * (from - walk.to()) - 1 : 2 * (walk.to() - from);
        return {offset << 4 | (walk.bits & Walk::manner_bits)};
    }

    [[nodiscard]] constexpr Walk from(std::uint32_t place) const noexcept {
        const std::uint32_t offset = bits >> 4, to = place + (offset >> 1 ^ (0 - (offset & 1)));
        return {Walk::of(to, false, Passage::plain, heading_count).bits | (bits & Walk::manner_bits)};
    }

    static constexpr std::uint32_t last_of_list = 8;
};

/// A name, cut short or padded with zeros.
struct StoredName {
    char chars[64]{};
};

/// How far the water reaches below and above a place where the character swims.
struct WaterColumn {
    std::uint32_t place = 0;
    float below = 0, above = 0;
};

/// One pose of a gate, with which some hops are shut.
struct GateRule {
    /// The facts that move it and remove it, or no_index.
    std::uint32_t fact = no_index, removed_by = no_index;
    /// A bit for whether it has that pose with neither fact, with the first, with the second, and with both.
    std::uint32_t cases = 0;
};

/// A rectangle of nodes, within which the character can walk along any straight line. One of no size stands for a
/// place that is far from all others.
struct NavRect {
    GridCell first{}, last{};
    /// The heights of its nodes lie between these.
    float low = math::infinity, high = -math::infinity;
    /// Where its nodes' places start, row by row.
    std::uint32_t first_node = 0;
    /// Of RouteMapHeader::doorways.
    Slice doorways{};
    /// How much more than its length a walk on it costs.
    float slowness = 1;
    /// A bit for each of its materials, by their numbers modulo 32.
    std::uint32_t materials = 0;
    /// Over this many cells its ground is about straight.
    std::uint16_t even_cells = 1;
    /// Whether a gate shuts some hop from it.
    std::uint16_t is_gated = 0;

    [[nodiscard]] constexpr bool covers(GridCell cell) const noexcept {
        return cell.row >= first.row && cell.row <= last.row && cell.column >= first.column &&
               cell.column <= last.column;
    }

    [[nodiscard]] constexpr std::uint32_t node_index(GridCell cell) const noexcept {
        const GridCell offset = cell - first;
        return first_node + static_cast<std::uint32_t>(offset.row * (last.column - first.column + 1) + offset.column);
    }
};

/// The cells that two rectangles share, if `first` is not past `last`.
struct NavPortal {
    GridCell first, last;

    constexpr NavPortal(const NavRect& a, const NavRect& b) noexcept
        : first{greater(a.first.row, b.first.row), greater(a.first.column, b.first.column)},
          last{lesser(a.last.row, b.last.row), lesser(a.last.column, b.last.column)} {}

    [[nodiscard]] constexpr bool exists() const noexcept {
        return first.row <= last.row && first.column <= last.column;
    }
};

/// Rectangles are found through a hash table of blocks, each of which is this many cells wide.
inline constexpr int nav_block_bits = 4;

constexpr GridCell nav_block_of(GridCell cell) noexcept {
    return {cell.row >> nav_block_bits, cell.column >> nav_block_bits};
}

/// `count` is a power of two.
constexpr std::uint32_t nav_bucket_of(GridCell block, std::uint32_t count) noexcept {
    const std::uint64_t row = hash_word(hash_seed, static_cast<std::uint32_t>(block.row));
    return (static_cast<std::uint32_t>(row) + static_cast<std::uint32_t>(block.column)) & (count - 1);
}

/// How a place is joined to the small graph. A trailhead is a junction from which a trail sets out. Beyond these
/// values, it is by one of its walks, counted from `by_walk`.
enum Anchor : std::uint8_t { rect_node, rect_junction, trailhead, by_walk };

/// A way between two junctions that crosses no rectangle: out along anchors to `turn`, one hop, and in along anchors.
struct NavTrail {
    std::uint32_t from = 0, to = 0;
    std::uint32_t turn = 0;
    Hop hop{};
    float cost = 0;
    /// No point of it is further from its start.
    float reach = 0;
};

/// One entry of a hub label: the hub, and the cost of the way in radii, as a float of a few bits.
struct LabelEntry {
    static constexpr int cost_bits = 11, dropped_bits = 16;
    static constexpr std::uint32_t greatest_cost = (1U << cost_bits) - 1, one = std::bit_cast<std::uint32_t>(1.0f);

    std::uint32_t bits = 0;

    static constexpr LabelEntry of(std::uint32_t hub, float radii) noexcept {
        const std::uint32_t rounded = std::bit_cast<std::uint32_t>(radii + 1) - one + (1U << dropped_bits) / 2;
        return {hub << cost_bits | lesser(rounded >> dropped_bits, greatest_cost)};
    }

    [[nodiscard]] constexpr std::uint32_t hub() const noexcept { return bits >> cost_bits; }
    /// One more than the cost.
    [[nodiscard]] constexpr float radii() const noexcept {
        return std::bit_cast<float>(((bits & greatest_cost) << dropped_bits) + one);
    }
};

/// A label for each rectangle: its ways to some hubs, or those from them. These tables have a number for each entry.
struct HubLabels {
    /// Where each label starts, and its LabelEntry.
    PackedTable starts{}, entries{};
    /// The doorway that the way takes, one more than the trail that it then follows, and the entry that leads on. That
    /// is the same one at the hub.
    PackedTable doorways{}, trails{}, next{};
};

struct RouteMapHeader {
    /// "KRM"
    Seal seal{0x014d524b};
    Grid grid{Agent{}};
    Agent agent{};

    /// The places, sorted by their cells.
    Table<Vector3> positions{};
    PackedTable flags{}, materials{};
    /// Where each row of them starts, and the column of each. Both count from the origin.
    GridCell origin{};
    PackedTable rows{}, columns{};
    Table<StoredName> material_names{};
    /// The places that are by an exit, in rising order.
    Table<std::uint32_t> by_exits{};
    /// One for each place where it swims, in the same order.
    Table<WaterColumn> waters{};

    /// Where each place's list of StoredWalk starts. It is zero if there are none.
    PackedTable walk_lists{}, walks{};
    /// The flights, sorted by the places that they start from.
    Table<Flight> flights{};
    PackedTable flight_starts{};
    Table<Vector3> air{};
    /// Whether some link costs less than the distance that it goes.
    std::uint32_t has_shortcuts = 0;

    /// Each walk and each flight has the number of a list of the rules that shut it. The first list is empty.
    PackedTable walk_gates{};
    PackedLists gates{};
    Table<GateRule> gate_rules{};
    Table<StoredName> fact_names{};

    Table<NavRect> rects{};
    PackedTable rect_nodes{};
    PackedLists buckets{};
    PackedTable anchors{};
    /// The place of each junction, in rising order.
    PackedTable junctions{};
    /// A doorway is a junction on the rim of a rectangle. These give the junction and the rectangle.
    PackedTable doorways{}, doorway_rects{};
    /// The trails, and where those from each junction start.
    Table<NavTrail> trails{};
    PackedTable trail_starts{};
    /// A very large map has none.
    HubLabels to_hubs{}, from_hubs{};
};

}  // namespace kiln::detail
