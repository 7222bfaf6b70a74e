#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/cell_table.hpp>
#include <kiln/play/walk/space/blocked.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>
#include <kiln/play/walk/space/patch.hpp>

#include <bit>
#include <cstdint>

// Proves tiles to be open: the highest thing over each, and over a margin round it, is one gentle sheet. The highest of
// some gentle facets is such a sheet wherever none of them ends. So a tile is open unless a loose edge, another kind of
// facet or a volume comes up to that sheet. docs/envelope.md has the argument.

namespace kiln::detail {

/// A square of cells, and of nodes. Its first cell has its first node.
struct Tile {
    static constexpr std::int32_t cells = tile_cells, nodes = 2;
    /// How many cells a move of the envelope goes. Those that are so near to an open tile are as bare as it is.
    static constexpr std::int32_t shore = 2;
    static_assert(cells * walk_settings.cell_width == nodes && shore * walk_settings.cell_width >= 1,
                  "a tile holds whole nodes, and no stride crosses its shore");

    /// The lowest and the highest feet that can rest in it.
    float low = endless, high = -endless;
    /// The highest that a jump from it may start.
    double launch = 0;
    /// The tangent of the steepest ground in it and in its margin.
    float slope = 0;
    /// The feet at each node, row by row. They are right for a shore too.
    float rests[nodes * nodes]{-endless, -endless, -endless, -endless};

    [[nodiscard]] constexpr bool is_open() const noexcept { return low <= high; }
};

/// A height of open ground, raised so that the jumps from all round it share one apex. Labels round it no further.
constexpr double launch_on_slope(const Agent& agent, double height, double slope) noexcept {
    if (slope <= least_support) return height;
    const double step =
        agent.radii(greater(mul(walk_settings.open_terrace_width, slope), walk_settings.least_rounding));
    return raised_to_step(height + agent.jump_height(), step) - agent.jump_height();
}

/// The row and the column of the tile that has a node.
constexpr GridCell tile_of_node(GridCell node) noexcept { return tile_of(node + node); }

/// Tiles that share one search of the scene.
struct TileBlock {
    static constexpr std::int32_t bits = 4, width = 1 << bits, size = width * width;

    Tile tiles[size]{};
};

template <Lazy = {}>
class TileFinder {
public:
    constexpr TileFinder(const Physique& physique, const Geometry& geometry) noexcept
        : physique_(physique), agent_(physique.agent), geometry_(geometry), frame_(agent_.frame()) {}

    /// Fills a block, whose first tile is `first`.
    constexpr void run(GridCell first, TileBlock& block) {
        first_ = first;
        const PlanRectangle area = area_of(first, first + GridCell{TileBlock::width - 1, TileBlock::width - 1});
        const BoxCore scene = geometry_.solids.bounds();
        skin_ = physique_.skin_at({greater(-area.low.x, area.high.x), greater(-scene.low.y, scene.high.y),
                                   greater(-area.low.z, area.high.z)});
        margin_ = mul<double>(Tile::shore, physique_.cell_width) + agent_.radius + 8 * skin_;
        const BoxCore box = grown(area.between({-endless, endless}), margin_);

        sheet_.clear();
        others_.clear();
        geometry_.solids.any_in(box, [&](std::uint32_t index) {
            if (const Facet facet = geometry_.solids.at(index); overlap(box_in(frame_, facet), box)) {
                const Obstacle solid(facet, frame_);
                (is_gentle(solid) ? sheet_ : others_).push_back(solid);
            }
            return false;
        });
        slopes_.assign(TileBlock::size, {});
        for (const Obstacle& facet : sheet_) lay(facet, block);
        floors_.clear();
        for (std::uint32_t i = 0; i < TileBlock::size; ++i) floors_.push_back(measure(block.tiles[i], slopes_[i]));

        for (const Obstacle& other : others_) close_round(polygon_of(other.corners), other.facet.radius, 0, block);
        close_round_loose_edges(block);
        // A ladder is held, and an exit is kept off, from up to a radius further.
        geometry_.volumes.any_in(grown(box, agent_.radius), [&](std::uint32_t index) {
            const Obstacle volume(geometry_.volumes.at(index), frame_);
            close_round(polygon_of(volume.corners), volume.facet.radius, agent_.radius, block);
            return false;
        });
    }

private:
    /// The gradients of the gentle facets round a tile.
    struct Slopes {
        Heights x{}, z{};
        double steepest_squared = 0;
    };

    [[nodiscard]] constexpr PlanRectangle area_of(GridCell first, GridCell last) const noexcept {
        return cell_area(first_cell_of(first), last_cell_of(last), physique_.cell_width);
    }

    [[nodiscard]] constexpr bool is_gentle(const Obstacle& solid) const noexcept {
        return solid.facet.radius == 0 && !solid.facet.is_curved &&
               solid.normal.y >= greater(gentle_support(physique_.limits), walk_settings.open_support);
    }

    /// Calls `visit(tile, index)` for each of the block that is within some reach of a box, along both axes.
    template <Callable<GridCell, std::uint32_t> Visit>
    constexpr void for_each_tile(const BoxCore& box, double reach, const Visit& visit) const {
        const BoxCore around = grown(box, reach);
        const GridCell low = tile_of(cell_at(around.low, physique_.cell_width)) - first_,
                       high = tile_of(cell_at(around.high, physique_.cell_width)) - first_;
        for_each_cell({greater(low.row, 0), greater(low.column, 0)},
                      {lesser(high.row, TileBlock::width - 1), lesser(high.column, TileBlock::width - 1)},
                      [&](GridCell at) {
                          visit(first_ + at, static_cast<std::uint32_t>(at.row * TileBlock::width + at.column));
                      });
    }

    /// Notes a gentle facet's slope in the tiles round it, and rests the character on it at their nodes.
    constexpr void lay(const Obstacle& facet, TileBlock& block) {
        const double x = facet.normal.x / facet.normal.y, z = facet.normal.z / facet.normal.y;
        const double corner = mul(square_root(2.0), mul(Tile::cells / 2.0, physique_.cell_width) + margin_);
        for_each_tile(facet.box, margin_, [&](GridCell tile, std::uint32_t index) {
            if (!facet.may_be_within(corner, area_of(tile, tile).center())) return;
            Slopes& slopes = slopes_[index];
            slopes = {joined(slopes.x, {x, x}), joined(slopes.z, {z, z}),
                      greater(slopes.steepest_squared, squared(x) + squared(z))};
        });
        const double reach = agent_.radius + skin_;
        for_each_tile(facet.box, reach, [&](GridCell tile, std::uint32_t index) {
            for (std::int32_t i = 0; i < Tile::nodes * Tile::nodes; ++i) {
                const GridCell at = tile + tile + GridCell{i / Tile::nodes, i % Tile::nodes};
                const PlanPoint node{agent_.radii(at.column), agent_.radii(at.row)};
                float& rest = block.tiles[index].rests[i];
                if (facet.box.high.y + skin_ > rest && facet.may_be_within(reach, node))
                    rest = greater(rest, narrow(facet.heights_within(reach, node).high - agent_.radius));
            }
        });
    }

    /// Opens a tile, if it has ground at every node and bends little. Gives the lowest that the sheet round it can be.
    constexpr double measure(Tile& tile, const Slopes& slopes) const noexcept {
        Heights rests;
        for (const float rest : tile.rests) rests = joined(rests, {rest, rest});
        // A stride along one facet then ends well within what the mover comes down by, to stay on the next.
        const double most_bend = lesser(physique_.limits.tangent, 1.0) / 2;
        if (rests.low <= -endless ||
            squared(slopes.x.high - slopes.x.low) + squared(slopes.z.high - slopes.z.low) > squared(most_bend))
            return endless;
        const double slope = square_root(slopes.steepest_squared);
        // No point of a tile is further than this from a node, along either axis.
        const double off_node = mul(1.5, physique_.cell_width);
        const double rise = mul(slope, mul(square_root(2.0), off_node) + agent_.radii(walk_overshoot));
        tile.low = round_down(rests.low - rise - 3 * skin_);
        tile.high = round_up(rests.high + rise + mul(skin_, physique_.allow.skins));
        tile.slope = narrow(slope);
        tile.launch = launch_on_slope(agent_, tile.high, tile.slope);
        return rests.low - 3 * skin_ - mul(slope, mul(square_root(2.0), off_node + margin_) + agent_.radius);
    }

    /// Closes each tile in whose margin a face or an edge, with a radius round it, comes up to the sheet.
    constexpr void close_round(const Polygon& part, double radius, double further, TileBlock& block) const {
        const BoxCore box = part.box();
        const double reach = margin_ + radius + further;
        for_each_tile(box, reach, [&](GridCell tile, std::uint32_t index) {
            const double lowest = floors_[index] - radius - further;
            if (!block.tiles[index].is_open() || box.high.y < lowest) return;
            BoxCore room = grown(area_of(tile, tile).between({}), reach);
            room.low.y = lowest;
            room.high.y = endless;
            Polygon inside = part;
            inside.clip(room);
            if (inside.count > 0) block.tiles[index].high = -endless;
        });
    }

    /// An edge is loose unless another gentle facet has the same one, and lies on its other side.
    constexpr void close_round_loose_edges(TileBlock& block) const {
        struct Edge {
            Double3 from, to;
        };
        const auto hash_of = [](const Double3& point) {
            const auto bits = [](double number) { return std::bit_cast<std::uint32_t>(narrow(number + 0.0)); };
            return static_cast<std::int32_t>(hash_word(hash_word(hash_seed, bits(point.x)), bits(point.z)) >> 34);
        };
        Array<Edge> edges;
        edges.reserve(3 * sheet_.size());
        CellTable<> by_ends;
        for (const Obstacle& facet : sheet_) {
            const auto& [a, b, c] = facet.corners;
            const bool faces_up = cross(b - a, c - a).y > 0;
            for (int i = 0; i < 3; ++i) {
                Edge& edge = edges.push_back({facet.corners[i], facet.corners[(i + 1) % 3]});
                if (!faces_up) swap_items(edge.from, edge.to);
                by_ends.add({hash_of(edge.from), hash_of(edge.to)});
            }
        }
        for (const Edge& edge : edges) {
            const auto is_twin = [&](std::uint32_t i) { return edges[i].from == edge.to && edges[i].to == edge.from; };
            if (by_ends.find({hash_of(edge.to), hash_of(edge.from)}, is_twin) == no_index)
                close_round({{edge.from, edge.to}, 2}, 0, 0, block);
        }
    }

    const Physique& physique_;
    const Agent& agent_;
    Geometry geometry_;
    DoubleTransform frame_;

    /// Of the block in hand. The margin is as far as a character on a tile's shore can touch.
    GridCell first_{};
    double skin_ = 0, margin_ = 0;
    Array<Obstacle> sheet_, others_;
    Array<Slopes> slopes_;
    Array<double> floors_;
};

}  // namespace kiln::detail
