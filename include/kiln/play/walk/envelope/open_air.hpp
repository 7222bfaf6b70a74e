#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/envelope/labels.hpp>

#include <cstdint>

// Carries arcs over open tiles, where the envelope follows no moves. Nothing there slows a fall, and no chain of moves
// is shorter than the straight line, so an arc is known anywhere from its distance alone. It goes from tile to tile
// until a jump from the ground below would beat it, and is handed to each shore that it passes.

namespace kiln::detail {

/// How far the flood has got over an open tile.
struct TileReach {
    /// The highest that the feet can be.
    float top = -endless;
    Source source{};
    /// The foothold by which its ground became a source, if it has.
    std::uint32_t seed = no_index;
    /// The last arc that was carried to it.
    std::uint32_t visit = 0;

    [[nodiscard]] constexpr bool exists() const noexcept { return top > -endless; }
};

/// Takes an arc that has got to a span, and whether the tiles by that have had it.
template <class T>
concept ArcTaker = Callable<const T&, const Arc&, std::uint32_t, bool>;

template <Lazy = {}>
class OpenAir {
public:
    /// The tiles that it has got to, in that order.
    Array<std::uint32_t> tiles;

    /// `cell` is the least that the character goes for each cell of a move.
    constexpr OpenAir(const ArcRules& rules, Columns<>& columns, double cell) noexcept
        : rules_(rules), columns_(columns), ground_(columns.open_ground), cell_(cell) {}

    [[nodiscard]] constexpr TileReach reach_over(std::uint32_t tile) const noexcept { return reaches_.at_or(tile); }

    /// Makes a source of a tile's ground, and so in turn of all that is joined to it.
    constexpr void add_source(std::uint32_t tile, std::uint32_t seed) {
        TileReach& reach = reaches_.grown_to(tile);
        if (reach.seed != no_index) return;
        reach.seed = seed;
        raise(tile, jump_from(tile), {.index = tile, .is_tile = true});
        waiting_.push_back(tile);
    }

    /// A source that has yet to be jumped from, or no_index.
    constexpr std::uint32_t take_source() noexcept {
        if (waiting_.empty()) return no_index;
        const std::uint32_t tile = waiting_.back();
        waiting_.pop_back();
        return tile;
    }

    /// Carries the jumps from a source.
    template <ArcTaker Take>
    constexpr void jump(std::uint32_t tile, const Take& take) {
        const GridCell position = ground_.position_of(tile);
        for (const GridCell step : headings) {
            if (const std::uint32_t next = ground_.number_of(position + step); next != no_index)
                add_source(next, reaches_[tile].seed);
        }
        begin({jump_from(tile), first_cell_of(position), last_cell_of(position), {.index = tile, .is_tile = true}});
        reaches_[tile].visit = visit_;
        queue_.push_back(tile);
        carry(take);
    }

    /// Carries a label from a span that is on an open tile, or on its shore.
    template <ArcTaker Take>
    constexpr void fly(const Label& label, const Take& take) {
        const GridCell cell = columns_.spans[label.span].cell;
        begin({label.arc, cell, cell, label.source});
        const bool may_cut = is_by_corner(cell);
        ground_.for_each_within(Tile::shore, cell, [&](std::uint32_t tile) {
            if (!label.is_carried && enter(tile, ground_.position_of(tile))) return;
            if (!may_cut) return;
            for (const std::uint32_t i : columns_.shore_of(tile)) {
                const Shore shore = columns_.shores[i];
                if (cells_across(shore.cell - cell) <= Tile::shore) hand_over(shore, false, take);
            }
        });
        carry(take);
    }

    constexpr void clear() noexcept {
        for (const std::uint32_t tile : tiles) reaches_[tile] = {};
        tiles.clear();
        waiting_.clear();
    }

private:
    /// An arc that may set out from any of some cells.
    struct Launch {
        Arc arc{};
        GridCell first{}, last{};
        Source source{};
    };

    [[nodiscard]] constexpr Arc jump_from(std::uint32_t tile) const noexcept {
        return rules_.leaving({.heights = {ground_[tile].low, ground_[tile].high}, .launch = ground_[tile].launch});
    }

    /// Whether a move from a cell may cross an open tile and not end on one. It keeps within two by two tiles, so it
    /// cannot if the others among those are one rectangle that has the cell.
    constexpr bool is_by_corner(GridCell cell) {
        const GridCell first = tile_of(cell - GridCell{Tile::shore, Tile::shore});
        const auto is_open = [&](GridCell step) { return ground_.number_of(first + step) != no_index; };
        // With a tile from each diagonal, the open ones are a half or three quarters.
        const bool is_straight = (is_open({0, 0}) || is_open({1, 1})) && (is_open({0, 1}) || is_open({1, 0}));
        return !is_straight || is_open(tile_of(cell) - first);
    }

    /// What is left of the arc in hand at the nearest of some cells.
    [[nodiscard]] constexpr Arc arc_at(GridCell first, GridCell last) const noexcept {
        const double rows = greater(greater(first.row - from_.last.row, from_.first.row - last.row), 0);
        const double columns = greater(greater(first.column - from_.last.column, from_.first.column - last.column), 0);
        return rules_.in_open(from_.arc, mul(cell_, square_root(squared(rows) + squared(columns))));
    }

    constexpr void begin(const Launch& from) noexcept {
        from_ = from;
        ++visit_;
        queue_.clear();
    }

    constexpr void raise(std::uint32_t tile, const Arc& arc, Source source) {
        TileReach& reach = reaches_[tile];
        if (arc.top <= reach.top) return;
        if (!reach.exists()) tiles.push_back(tile);
        reach.top = round_up(arc.top);
        reach.source = source;
    }

    /// Gives whether the arc goes on from a tile that it has not been to.
    constexpr bool enter(std::uint32_t tile, GridCell position) {
        if (swap_in(reaches_.grown_to(tile).visit, visit_) == visit_) return false;
        const Arc arc = arc_at(first_cell_of(position), last_cell_of(position)), own = jump_from(tile);
        if (arc.top <= own.top + cell_ * arc_noise && arc.rise <= own.rise) return false;
        raise(tile, arc, from_.source);
        queue_.push_back(tile);
        return true;
    }

    template <ArcTaker Take>
    constexpr void hand_over(const Shore& shore, bool is_carried, const Take& take) const {
        if (const Arc arc = arc_at(shore.cell, shore.cell); arc.top >= shore.low) take(arc, shore.span, is_carried);
    }

    template <ArcTaker Take>
    constexpr void carry(const Take& take) {
        // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
        for (std::size_t i = 0; i < queue_.size(); ++i) {
            const std::uint32_t tile = queue_[i];
            const GridCell position = ground_.position_of(tile);
            bool has_shore = false;
            for (const GridCell step : headings) {
                const std::uint32_t next = ground_.neighbour(tile, step);
                if (next != no_index) enter(next, position + step);
                has_shore = has_shore || next == no_index;
            }
            if (!has_shore) continue;
            for (const std::uint32_t shore : columns_.shore_of(tile)) hand_over(columns_.shores[shore], true, take);
        }
    }

    const ArcRules& rules_;
    Columns<>& columns_;
    OpenGround<>& ground_;
    double cell_;
    SparseChunks<TileReach> reaches_;
    Array<std::uint32_t> waiting_;

    /// The arc in hand, its number, and the tiles that it goes on from.
    Launch from_{};
    std::uint32_t visit_ = 0;
    Array<std::uint32_t> queue_;
};

}  // namespace kiln::detail
