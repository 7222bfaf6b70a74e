#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/cell_table.hpp>
#include <kiln/play/walk/chunks.hpp>
#include <kiln/play/walk/space/ground.hpp>
#include <kiln/play/walk/space/obstacle_cache.hpp>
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
    std::uint32_t side;
    float low, high;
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

    constexpr Columns(const Physique& physique, const Geometry& geometry)
        : physique_(physique), cache_(physique, geometry), blocked_(physique.capsule) {}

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
    /// Cells along a side of a tile, which shares one search of the scene.
    static constexpr std::int32_t tile_bits = 3, tile_width = 1 << tile_bits;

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

    struct Tile {
        Obstacles obstacles{}, media{}, posed{};
        Column columns[tile_width * tile_width]{};
    };

    constexpr Tile& tile_at(GridCell cell) {
        const GridCell place{cell.row >> tile_bits, cell.column >> tile_bits};
        const std::uint32_t found = tiles_by_place_.find(place, [](std::uint32_t /*index*/) { return true; });
        if (found != no_index) return tiles_[found].front();
        tiles_by_place_.add(place);
        Tile& tile = tiles_.push_back({}).push_back(Tile());
        const GridCell first{place.row * tile_width, place.column * tile_width};
        const PlanRectangle area =
            cell_area(first - GridCell{1, 1}, first + GridCell{tile_width, tile_width}, physique_.cell_width);
        const BoxCore box = within_reach(area, {-endless, endless});
        cache_.find_solids(box, tile.obstacles);
        near_.clear();
        cache_.find_volumes(grown(box, physique_.agent.radii(ladder_lip)), near_);
        for (const Obstacle* volume : near_) (volume->facet.is_zone() ? tile.obstacles : tile.media).push_back(volume);
        for (const Obstacles* some : {&tile.obstacles, &tile.media}) {
            for (const Obstacle* one : *some) {
                if (one->facet.pose != 0) tile.posed.push_back(one);
            }
        }
        return tile;
    }

    /// The number of the set of poses that matter to feet at some heights over a cell, or on their way out of it.
    constexpr std::uint32_t poses_near(GridCell cell, const Heights& heights) {
        const Obstacles& posed = tile_at(cell).posed;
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
        const Tile& tile = tile_at(cell);
        const PlanRectangle area = area_of(cell);
        const BoxCore box = within_reach(area, heights);
        const double reach = area.low.x - box.low.x + physique_.cell_width / square_root(2.0);
        near_.clear();
        for (const Obstacle* obstacle : tile.obstacles) {
            if (overlap(obstacle->box, box) && obstacle->may_be_within(reach, area.center()) &&
                poses.shows(obstacle->facet.pose))
                near_.push_back(obstacle);
        }
    }

    constexpr Column column_at(GridCell cell) {
        Column& column =
            tile_at(cell).columns[(cell.row & (tile_width - 1)) * tile_width + (cell.column & (tile_width - 1))];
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
        for (const int side : {0, 1}) {
            column.openings[side].first = openings_.size();
            for (const Heights& free : blocked_.free_over_side(area, side == 0))
                openings_.add({round_down(free.low), round_up(free.high)});
            column.openings[side].last = openings_.size();
        }
    }

    KILN_NOINLINE constexpr void find_portals(std::uint32_t index) {
        const Span span = spans[index];
        const Column own = column_at(span.cell);
        std::uint32_t epoch = own.epoch;
        found_portals_.clear();
        for (std::uint32_t side = 0; side < 4; ++side) {
            const Column other = column_at(span.cell + sides[side]);
            epoch = lesser(epoch, other.epoch);
            for (const std::uint32_t i : (side < 2 ? own : other).openings[side % 2]) {
                for (const std::uint32_t to : other.spans) {
                    const float low = greater(openings_[i].low, greater(span.low, spans[to].low));
                    const float high = lesser(openings_[i].high, lesser(span.high, spans[to].high));
                    if (low <= high) found_portals_.push_back({to, side, low, high});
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
        Span& span = spans[index];
        const PlanRectangle area = area_of(span.cell);
        gather(span.cell, {span.low, span.high});
        double height = 0;
        for (const Obstacle* solid : near_) {
            if (solid->facet.role == Role::solid)
                height = greater(height, greater(magnitude(solid->box.low.y), magnitude(solid->box.high.y)));
        }
        const double skin = physique_.skin_at({area.low.x, height, area.low.z});
        const Site site{physique_, grown(area.between({span.low, span.high}), skin), skin, near_};

        found_.all.clear();
        steep_.clear();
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
        media_ = tile_at(span.cell).media;
        erase_if(media_, [&](const Obstacle* medium) { return !poses.shows(medium->facet.pose); });
        if (media_.empty()) {
            span.open_floor = narrow(open_floor_in(site, area.center()));
        } else {
            add_volume_footholds(site, media_, found_);
            add_carried_footholds(site, media_, found_);
        }

        span.footholds.first = footholds.size();
        for (const Foothold& foothold : found_.all) {
            footholds.add(foothold);
            foothold_spans.add(index);
        }
        span.footholds.last = footholds.size();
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
    Array<Array<Tile>> tiles_;
    CellTable<> tiles_by_place_;
    Chunks<Opening> openings_;
    Chunks<Column> variants_;
    /// Workspaces.
    Obstacles near_, media_;
    Array<Portal> found_portals_;
    FootholdSet<> found_;
    Array<Patch> steep_;
};

}  // namespace kiln::detail
