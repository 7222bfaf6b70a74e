#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/cell_table.hpp>
#include <kiln/play/walk/chunks.hpp>
#include <kiln/play/walk/space/ground.hpp>
#include <kiln/play/walk/space/obstacle_cache.hpp>
#include <kiln/play/walk/space/open_ground.hpp>
#include <kiln/play/walk/space/poses.hpp>
#include <kiln/play/walk/space/volumes.hpp>
#include <kiln/play/walk/space/wedges.hpp>

#include <cstdint>

// The space that the character's feet can be in, as Recast has it: a column over each cell of a grid, cut into spans of
// free heights, which portals join through the cells' sides. It errs only toward more room. Each part is worked out
// when it is first asked for, so the cost follows the envelope and not the scene. Near a gate, a cell has
// a column for each set of poses that it has been shown with.

namespace kiln::detail {

/// Indices from `first`, for a range-based `for`.
struct Indices {
    struct Iterator {
        std::uint32_t index;

        constexpr std::uint32_t operator*() const noexcept { return index; }
        constexpr void operator++() noexcept { ++index; }
        friend constexpr bool operator==(Iterator, Iterator) noexcept = default;
    };

    std::uint32_t first = no_index, last = no_index;

    [[nodiscard]] constexpr bool is_known() const noexcept { return first != no_index; }
    [[nodiscard]] constexpr Iterator begin() const noexcept { return {first}; }
    [[nodiscard]] constexpr Iterator end() const noexcept { return {last}; }
};

/// It is one cache line.
struct alignas(64) Span {
    GridCell cell;
    float low, high;
    Indices portals{}, footholds{};
    /// The lowest and the highest feet that may slide on something steep, and the Y of the flattest normal of such a
    /// slide.
    float slide_bottom = endless, slide_top = -endless, slide_support = 0;
    /// The lowest and the highest feet at which an overhang may turn a rise sideways.
    float overhang_bottom = endless, overhang_top = -endless;
    /// The height of a flat floor under the cell's middle, if a character that stands over the cell is near nothing
    /// else.
    float open_floor = endless;
    /// The number of the set of poses that are near it, and the epoch that its portals are of.
    std::uint32_t poses = 0, epoch = 0;

    [[nodiscard]] constexpr bool is_bottomless() const noexcept { return low <= -endless; }
};

/// The heights at which the feet may cross from one span into another.
struct Portal {
    std::uint32_t to;
    /// Which of `sides` it crosses.
    std::uint16_t side;
    /// Whether it leads on to an open tile.
    bool is_to_tile;
    float low, high;
};

/// The highest span of a cell that is beside an open tile, and not in one.
struct Shore {
    GridCell cell;
    std::uint32_t span;
    float low;
};

inline constexpr GridCell sides[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

template <Lazy = {}>
class Columns {
public:
    Chunks<Span> spans;
    Chunks<Portal> portals;
    Chunks<Foothold> footholds;
    /// The span of each foothold.
    Chunks<std::uint32_t> foothold_spans;
    ShownPoses<> poses;
    OpenGround<> open_ground;
    Chunks<Shore> shores;

    /// Only a scene that has no poses may be `tiled`.
    constexpr Columns(const Physique& physique, const Geometry& geometry, bool tiled = false)
        : open_ground(physique, geometry, tiled),
          physique_(physique),
          cache_(physique, geometry),
          blocked_(physique.capsule) {}

    [[nodiscard]] constexpr GridCell cell_of(const Double3& point) const noexcept {
        return cell_at(point, physique_.cell_width);
    }

    [[nodiscard]] constexpr PlanRectangle area_of(GridCell cell) const noexcept {
        return cell_area(cell, cell, physique_.cell_width);
    }

    constexpr Indices spans_in(GridCell cell) { return column_at(cell).spans; }

    /// The span that has some feet, or is within `leeway` of them, or else no_index.
    constexpr std::uint32_t span_at(const Double3& feet, double leeway) {
        for (const std::uint32_t index : spans_in(cell_of(feet))) {
            if (feet.y >= spans[index].low - leeway && feet.y <= spans[index].high + leeway) return index;
        }
        return no_index;
    }

    KILN_ALWAYS_INLINE constexpr Indices portals_of(std::uint32_t span) {
        if (spans[span].epoch < poses.epoch()) find_portals(span);
        if (spans[span].poses != 0) poses.note(spans[span].poses);
        return spans[span].portals;
    }

    /// This also finds the span's slides and overhangs.
    KILN_ALWAYS_INLINE constexpr Indices footholds_of(std::uint32_t span) {
        if (!spans[span].footholds.is_known()) survey(span);
        if (spans[span].poses != 0) poses.note(spans[span].poses);
        return spans[span].footholds;
    }

    /// The open tile that a span stands on, or no_index.
    [[nodiscard]] constexpr std::uint32_t tile_under(std::uint32_t span) const noexcept {
        const std::uint32_t tile = span_tiles_.at_or(span, no_index);
        return tile == ashore ? no_index : tile;
    }

    /// Whether a span stands on an open tile, or on the shore of one.
    [[nodiscard]] constexpr bool is_by_tile(std::uint32_t span) const noexcept {
        return span_tiles_.at_or(span, no_index) != no_index;
    }

    /// The `shores` of an open tile.
    constexpr Indices shore_of(std::uint32_t tile) {
        if (!tile_shores_.at_or(tile).is_known()) find_shore(tile);
        return tile_shores_[tile];
    }

    /// Notes the poses that decide whether there is room at some heights over a cell.
    constexpr void note_poses(GridCell cell, const Heights& heights) { poses.note(poses_near(cell, heights)); }

    /// Whether some feet are over the middle of a cell that has nothing but flat floor, and rest on that.
    constexpr bool is_on_open_floor(const Double3& feet) {
        const std::uint32_t span = span_at(feet, 0);
        if (span == no_index) return false;
        footholds_of(span);
        return Heights{0, 2 * physique_.skin_at(feet)}.contains(feet.y - spans[span].open_floor);
    }

    /// A point over a span's cell at which the feet are free at the most of some heights. It is for witnesses to aim
    /// at.
    constexpr PlanPoint clearest_point(std::uint32_t span, const Heights& heights) {
        constexpr int samples = 5;
        const PlanRectangle area = area_of(spans[span].cell);
        gather(spans[span].cell, heights);
        PlanPoint best = area.center();
        double least = endless;
        for (int i = 0; i < samples * samples && least > 0; ++i) {
            // From the middle outward.
            const auto along = [&](int step) {
                return (step + samples / 2) % samples * physique_.cell_width / (samples - 1);
            };
            const PlanPoint point{area.low.x + along(i % samples), area.low.z + along(i / samples)};
            double blocked = 0;
            for (const Obstacle* obstacle : near_) {
                const Heights part = common(physique_.capsule.blocked_by(*obstacle, point), heights);
                if (!part.is_empty()) blocked += part.high - part.low + physique_.capsule.gap;
            }
            if (blocked < least) best = point;
            least = lesser(least, blocked);
        }
        return best;
    }

private:
    /// Cells along a side of a block, which shares one search of the scene.
    static constexpr std::int32_t block_bits = 3, block_width = 1 << block_bits;

    struct Column {
        Indices spans{};
        /// The free heights on its first two sides, in `openings_`.
        Indices openings[2]{};
        /// The numbers of the set of poses that are near it, and of those among them that it was made with.
        std::uint32_t poses = 0, shown = 0;
        std::uint32_t epoch = 0;
        /// The cell's last column in `variants_`, or in one of those the one before it.
        std::uint32_t variant = no_index;
    };

    struct Block {
        Obstacles obstacles{}, media{}, posed{};
        Column columns[block_width * block_width]{};
    };

    constexpr Block& block_at(GridCell cell) {
        const GridCell place{cell.row >> block_bits, cell.column >> block_bits};
        const std::uint32_t found = blocks_by_place_.find(place, [](std::uint32_t /*index*/) { return true; });
        if (found != no_index) return blocks_[found].front();
        blocks_by_place_.add(place);
        Block& block = blocks_.push_back({}).push_back(Block());
        const GridCell first{place.row * block_width, place.column * block_width};
        const PlanRectangle area =
            cell_area(first - GridCell{1, 1}, first + GridCell{block_width, block_width}, physique_.cell_width);
        const BoxCore box = within_reach(area, {-endless, endless});
        cache_.find_solids(box, block.obstacles);
        near_.clear();
        cache_.find_volumes(grown(box, physique_.agent.radii(ladder_lip)), near_);
        for (const Obstacle* volume : near_)
            (volume->facet.is_zone() ? block.obstacles : block.media).push_back(volume);
        for (const Obstacles* some : {&block.obstacles, &block.media}) {
            for (const Obstacle* one : *some) {
                if (one->facet.pose != 0) block.posed.push_back(one);
            }
        }
        return block;
    }

    /// The number of the set of poses that matter to feet at some heights over a cell, or on their way out of it.
    constexpr std::uint32_t poses_near(GridCell cell, const Heights& heights) {
        const Obstacles& posed = block_at(cell).posed;
        if (posed.empty()) return 0;
        const BoxCore box = grown(within_reach(area_of(cell), heights), physique_.cell_width);
        Bits found;
        for (const Obstacle* one : posed) {
            if (overlap(one->box, box)) found.set(one->facet.pose);
        }
        return poses.number_of(found);
    }

    /// Where something must be to matter to feet over an area. A step's foot is the furthest that is looked for.
    [[nodiscard]] constexpr BoxCore within_reach(const PlanRectangle& area, const Heights& heights) const noexcept {
        const Agent& agent = physique_.agent;
        const double skin = physique_.skin_at({area.low.x, 0, area.low.z});
        return grown(area.between({heights.low - agent.step_height, heights.high + agent.height}),
                     agent.radius + 8 * skin);
    }

    constexpr void gather(GridCell cell, const Heights& heights) {
        const Block& block = block_at(cell);
        const PlanRectangle area = area_of(cell);
        const BoxCore box = within_reach(area, heights);
        const double reach = area.low.x - box.low.x + physique_.cell_width / square_root(2.0);
        near_.clear();
        for (const Obstacle* obstacle : block.obstacles) {
            if (overlap(obstacle->box, box) && obstacle->may_be_within(reach, area.center()) &&
                poses.shows(obstacle->facet.pose))
                near_.push_back(obstacle);
        }
    }

    constexpr Column column_at(GridCell cell) {
        Column& column =
            block_at(cell).columns[(cell.row & (block_width - 1)) * block_width + (cell.column & (block_width - 1))];
        if (column.epoch >= poses.epoch()) return column;
        if (column.epoch == 0) column.poses = poses_near(cell, {-endless, endless});
        if (column.poses == 0) {
            build(cell, column);
            column.epoch = ShownPoses<>::timeless;
            return column;
        }
        column.epoch = poses.epoch();
        column.shown = poses.number_of(poses.shown() & poses.set(column.poses));
        std::uint32_t known = column.variant;
        while (known != no_index && variants_[known].shown != column.shown) known = variants_[known].variant;
        if (known == no_index) {
            build(cell, column);
            column.variant = variants_.add(column);
        } else {
            column.spans = variants_[known].spans;
            copy_to(column.openings, variants_[known].openings);
        }
        return column;
    }

    constexpr void build(GridCell cell, Column& column) {
        gather(cell, {-endless, endless});
        const PlanRectangle area = area_of(cell);
        column.spans.first = spans.size();
        for (const Heights& free : blocked_.free_over(area, near_)) {
            const std::uint32_t span = spans.add({cell, round_down(free.low), round_up(free.high)});
            if (column.poses != 0) spans[span].poses = poses_near(cell, free);
        }
        column.spans.last = spans.size();
        if (open_ground.is_sought()) note_tile(cell, column.spans.last - 1);
        for (const int side : {0, 1}) {
            column.openings[side].first = openings_.size();
            for (const Heights& free : blocked_.free_over_side(area, side == 0))
                openings_.add({round_down(free.low), round_up(free.high)});
            column.openings[side].last = openings_.size();
        }
    }

    constexpr void note_tile(GridCell cell, std::uint32_t highest) {
        std::uint32_t tile = open_ground.number_of(tile_of(cell));
        if (tile == no_index)
            open_ground.for_each_within(Tile::shore, cell, [&](std::uint32_t /*number*/) { tile = ashore; });
        if (tile != no_index) span_tiles_.grown_to(highest, no_index) = tile;
    }

    KILN_NOINLINE constexpr void find_shore(std::uint32_t tile) {
        constexpr GridCell width{Tile::shore, Tile::shore};
        const GridCell position = open_ground.position_of(tile);
        const std::uint32_t first = shores.size();
        for_each_cell(first_cell_of(position) - width, last_cell_of(position) + width, [&](GridCell cell) {
            if (open_ground.number_of(tile_of(cell)) != no_index) return;
            const std::uint32_t span = spans_in(cell).last - 1;
            shores.add({cell, span, spans[span].low});
        });
        tile_shores_.grown_to(tile) = {first, shores.size()};
    }

    KILN_NOINLINE constexpr void find_portals(std::uint32_t index) {
        const Span span = spans[index];
        const Column own = column_at(span.cell);
        std::uint32_t epoch = own.epoch;
        found_portals_.clear();
        for (std::uint16_t side = 0; side < 4; ++side) {
            const Column other = column_at(span.cell + sides[side]);
            epoch = lesser(epoch, other.epoch);
            for (const std::uint32_t i : (side < 2 ? own : other).openings[side % 2]) {
                for (const std::uint32_t to : other.spans) {
                    const float low = greater(openings_[i].low, greater(span.low, spans[to].low));
                    const float high = lesser(openings_[i].high, lesser(span.high, spans[to].high));
                    if (low <= high) found_portals_.push_back({to, side, tile_under(to) != no_index, low, high});
                }
            }
        }
        const auto count = static_cast<std::uint32_t>(found_portals_.size());
        const bool has_room = span.portals.is_known() && span.portals.last - span.portals.first >= count;
        const std::uint32_t first = has_room ? span.portals.first : portals.size();
        for (std::uint32_t i = 0; i < count; ++i) portals.grown_to(first + i) = found_portals_[i];
        spans[index].portals = {first, first + count};
        spans[index].epoch = epoch;
    }

    KILN_NOINLINE constexpr void survey(std::uint32_t index) {
        found_.all.clear();
        if (const std::uint32_t tile = tile_under(index); tile != no_index) {
            found_.all.push_back(floor_of_tile(open_ground[tile], spans[index].cell));
        } else {
            find_footholds(spans[index]);
            if (open_ground.is_sought()) share_terrace(spans[index].cell);
        }
        spans[index].footholds.first = footholds.size();
        for (const Foothold& foothold : found_.all) {
            footholds.add(foothold);
            foothold_spans.add(index);
        }
        spans[index].footholds.last = footholds.size();
    }

    /// Ground that goes on from open tiles shares their terraces, so that most of its jumps add nothing to theirs.
    constexpr void share_terrace(GridCell cell) {
        constexpr std::int32_t reach = 2 * Tile::cells;
        const double distance = mul<double>(reach, physique_.cell_width);
        for (Foothold& foothold : found_.all) {
            float slope = math::largest;
            open_ground.for_each_within(reach, cell, [&](std::uint32_t number) {
                const Tile& tile = open_ground[number];
                if (magnitude(foothold.heights.high - tile.high) <= mul<double>(tile.slope, distance))
                    slope = lesser(slope, tile.slope);
            });
            if (slope < math::largest)
                foothold.launch =
                    greater(foothold.launch, launch_on_slope(physique_.agent, foothold.heights.high, slope));
        }
    }

    /// The one foothold of a cell in an open tile. It stands for all of the tile's ground.
    [[nodiscard]] constexpr Foothold floor_of_tile(const Tile& tile, GridCell cell) const noexcept {
        const PlanPoint node = area_of(first_cell_of(tile_of(cell))).center();
        const Vector3 feet = narrow(Double3{node.x, tile.rests[0], node.z});
        const Heights heights{tile.low, tile.high};
        return {.heights = heights, .contacts = heights, .unlimited = tile.low, .feet = feet, .aim = feet};
    }

    constexpr void find_footholds(Span& span) {
        const PlanRectangle area = area_of(span.cell);
        gather(span.cell, {span.low, span.high});
        double height = 0;
        for (const Obstacle* solid : near_) {
            if (solid->facet.role == Role::solid)
                height = greater(height, greater(magnitude(solid->box.low.y), magnitude(solid->box.high.y)));
        }
        const double skin = physique_.skin_at({area.low.x, height, area.low.z});
        const Site site{physique_, grown(area.between({span.low, span.high}), skin), skin, near_};

        steep_.clear();
        cache_.trim();
        GroundFinder<> ground(site, found_);
        for (const Obstacle* solid : near_) {
            if (solid->facet.role != Role::solid) continue;
            for (const Patch& whole : cache_.patches_of(*solid)) {
                if (!overlap({solid->box.low + whole.offsets.low, solid->box.high + whole.offsets.high}, site.box))
                    continue;
                whole.for_each_part(physique_, site.box, physique_.cell_width / 2,
                                    [&](const Patch& patch, const Polygon& contacts) {
                                        ground.add(patch, contacts);
                                        note_steep(span, ground, patch, contacts);
                                    });
            }
        }
        if (span.slide_top > -endless) {
            span.slide_support = round_up(flattest_sum(steep_, physique_.limits.cosine));
            if (physique_.allow.wedges && span.slide_support >= physique_.limits.cosine)
                WedgeFinder<>(site, found_).run(steep_);
        }
        media_ = block_at(span.cell).media;
        erase_if(media_, [&](const Obstacle* medium) { return !poses.shows(medium->facet.pose); });
        if (media_.empty()) {
            span.open_floor = narrow(open_floor_in(site, area.center()));
        } else {
            add_volume_footholds(site, media_, found_);
            add_carried_footholds(site, media_, found_);
        }
    }

    constexpr void note_steep(Span& span, const GroundFinder<>& ground, const Patch& patch, const Polygon& contacts) {
        // The edges of a flush seam are out of the capsule's reach.
        if (!patch.is_steep(physique_) || (patch.normals.count > 1 && ground.is_blocked(patch, contacts))) return;
        steep_.push_back(patch);
        const BoxCore extent = contacts.box();
        if (patch.support.high >= least_support) {
            span.slide_bottom =
                lesser(span.slide_bottom, round_down(extent.low.y + patch.offsets.low.y - physique_.capsule.gap));
            span.slide_top = greater(span.slide_top, round_up(extent.high.y + patch.offsets.high.y));
        }
        if (patch.support.low <= -least_support) {
            span.overhang_bottom = lesser(span.overhang_bottom, round_down(extent.low.y + patch.offsets.low.y));
            span.overhang_top =
                greater(span.overhang_top, round_up(extent.high.y + patch.offsets.high.y + physique_.capsule.gap));
        }
    }

    struct Opening {
        float low, high;
    };

    const Physique& physique_;
    ObstacleCache<> cache_;
    BlockedHeights<> blocked_;
    /// Each in a list of its own, so that it never moves.
    Array<Array<Block>> blocks_;
    CellTable<> blocks_by_place_;
    Chunks<Opening> openings_;
    Chunks<Column> variants_;
    /// For each span, the open tile that it stands on, or `ashore`, or no_index.
    static constexpr std::uint32_t ashore = no_index - 1;
    Chunks<std::uint32_t> span_tiles_;
    Chunks<Indices> tile_shores_;
    /// Workspaces.
    Obstacles near_, media_;
    Array<Portal> found_portals_;
    FootholdSet<> found_;
    Array<Patch> steep_;
};

}  // namespace kiln::detail
