#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/grid.hpp>
#include <kiln/play/walk/settings.hpp>
#include <kiln/play/walk/space/obstacle.hpp>

// Proves heights to be blocked all over a rectangle. What one facet blocks is convex, so the rectangle's corners
// decide. Where several facets share the work, the rectangle is halved. What cannot be proved counts as free.

namespace kiln::detail {

/// Seen from above. It may be a line.
struct PlanRectangle {
    PlanPoint low, high;

    [[nodiscard]] constexpr int corner_count() const noexcept { return low.x < high.x && low.z < high.z ? 4 : 2; }

    /// The first two are opposite.
    [[nodiscard]] constexpr PlanPoint corner(int index) const noexcept {
        return {index % 2 == 0 ? low.x : high.x, index == 0 || index == 3 ? low.z : high.z};
    }

    [[nodiscard]] constexpr PlanPoint center() const noexcept { return {(low.x + high.x) / 2, (low.z + high.z) / 2}; }

    /// The part between a corner and the centre.
    [[nodiscard]] constexpr PlanRectangle part(int index) const noexcept {
        const PlanPoint a = corner(index), b = center();
        return {{lesser(a.x, b.x), lesser(a.z, b.z)}, {greater(a.x, b.x), greater(a.z, b.z)}};
    }

    [[nodiscard]] constexpr BoxCore between(const Heights& heights) const noexcept {
        return {{low.x, heights.low, low.z}, {high.x, heights.high, high.z}};
    }
};

/// The cells from one to another, which is in no earlier row or column.
constexpr PlanRectangle cell_area(GridCell first, GridCell last, double width) noexcept {
    return {{mul(first.column - 0.5, width), mul(first.row - 0.5, width)},
            {mul(last.column + 0.5, width), mul(last.row + 0.5, width)}};
}

using Obstacles = Array<const Obstacle*>;

template <Lazy = {}>
class BlockedHeights {
public:
    constexpr explicit BlockedHeights(const SmallestCapsule& capsule) noexcept : capsule_(capsule) {}

    /// The heights of the feet that may be free somewhere over a rectangle. They are valid until the next call.
    constexpr const HeightSet& free_over(const PlanRectangle& area, const Obstacles& obstacles) {
        cut(area, obstacles, cell_cuts_);
        return gaps_in(prove(area, cell_cuts_, walk_settings.cell_halvings));
    }

    /// The same for one of the two sides of that rectangle that end at its high corner: the one at its high X, or else
    /// at its high Z.
    constexpr const HeightSet& free_over_side(const PlanRectangle& area, bool at_high_x) {
        Array<Cuts>& cuts = workspaces_[walk_settings.side_halvings].cuts;
        const int start = at_high_x ? 3 : 2;
        cuts.resize(cell_cuts_.size());
        for (std::size_t i = 0; i < cuts.size(); ++i) {
            cuts[i].obstacle = cell_cuts_[i].obstacle;
            cuts[i].corners[0] = cell_cuts_[i].corners[start];
            cuts[i].corners[1] = cell_cuts_[i].corners[1];
        }
        return gaps_in(prove({area.corner(start), area.high}, cuts, walk_settings.side_halvings));
    }

private:
    /// What one obstacle blocks at each corner that its rectangle has. They are filled in where they lie, since to copy
    /// one that has only just been written stalls the processor.
    struct Cuts {
        const Obstacle* obstacle;
        Heights corners[4];
    };

    /// One that may prove more in the parts of a rectangle, and what it blocks at the corner that they share.
    struct Sharer {
        const Cuts* whole;
        Heights center;
    };

    struct Workspace {
        Array<Cuts> cuts;
        /// Those that block more at some corner than at all. Only two of them together can prove more.
        Array<const Cuts*> uneven;
        /// What is blocked at each corner, what is proved, and what may yet be.
        HeightSet corners[4], proved, open;
        Array<Sharer> sharing;
    };

    constexpr void cut(const PlanRectangle& area, const Obstacles& obstacles, Array<Cuts>& found) const {
        found.resize(obstacles.size());
        for (std::size_t k = 0; k < found.size(); ++k) {
            found[k].obstacle = obstacles[k];
            for (int i = 0; i < area.corner_count(); ++i)
                found[k].corners[i] = capsule_.blocked_by(*obstacles[k], area.corner(i));
        }
    }

    /// A part has one corner of the whole, and opposite that its centre.
    constexpr void cut_part(const PlanRectangle& area, int index, const Array<Sharer>& sharers,
                            Array<Cuts>& found) const {
        const PlanRectangle part = area.part(index);
        found.resize(sharers.size());
        for (std::size_t k = 0; k < found.size(); ++k) {
            const auto& [whole, center] = sharers[k];
            Cuts& cuts = found[k];
            cuts.obstacle = whole->obstacle;
            for (int i = 0; i < area.corner_count(); ++i) {
                cuts.corners[i] = i == index         ? whole->corners[i]
                                  : i == (index ^ 1) ? center
                                                     : capsule_.blocked_by(*cuts.obstacle, part.corner(i));
            }
        }
    }

    constexpr const HeightSet& gaps_in(const HeightSet& blocked) {
        double low = -endless;
        free_.clear();
        for (const Heights& heights : blocked) free_.push_back({swap_in(low, heights.high), heights.low});
        free_.push_back({low, endless});
        return free_;
    }

    constexpr const HeightSet& prove(const PlanRectangle& area, const Array<Cuts>& cuts, int halvings) {
        Workspace& work = workspaces_[halvings];
        const int count = area.corner_count();
        work.proved.clear();
        work.uneven.clear();
        for (const Cuts& one : cuts) {
            Heights everywhere = one.corners[0], anywhere = everywhere;
            for (int i = 1; i < count; ++i) {
                everywhere = common(everywhere, one.corners[i]);
                anywhere = joined(anywhere, one.corners[i]);
            }
            if (!everywhere.is_empty()) include(work.proved, everywhere);
            if (anywhere.low < everywhere.low || anywhere.high > everywhere.high) work.uneven.push_back(&one);
        }
        if (halvings == 0 || work.uneven.size() < 2) return work.proved;
        for (int i = 0; i < count; ++i) {
            work.corners[i] = work.proved;
            for (const Cuts* one : work.uneven) include(work.corners[i], one->corners[i]);
        }
        for (int i = 1; i < count; ++i) keep_common(work.corners[0], work.corners[i], scratch_);
        find_open(work, count == 2, count == 2 || halvings > walk_settings.cell_halvings - 2);
        if (work.open.empty()) return work.proved;

        work.sharing.clear();
        for (const Cuts& one : cuts) {
            const auto may_share = [&](const Heights& open) {
                return one.obstacle->box.high.y + capsule_.radius > open.low &&
                       one.obstacle->box.low.y - capsule_.height < open.high;
            };
            if (any_of(work.open, may_share))
                work.sharing.push_back({&one, capsule_.blocked_by(*one.obstacle, area.center())});
        }
        for (int i = 0; i < count && !work.open.empty(); ++i) {
            Array<Cuts>& part_cuts = workspaces_[halvings - 1].cuts;
            cut_part(area, i, work.sharing, part_cuts);
            keep_common(work.open, prove(area.part(i), part_cuts, halvings - 1), scratch_);
        }
        for (const Heights& heights : work.open) include(work.proved, heights);
        return work.proved;
    }

    /// What is blocked at every corner but not proved, and matters. A plug with no proof in it parts two spans. A gap
    /// between two proofs is a way through a side, but in a cell only a span that nothing leads to. An end of a proof
    /// matters if it is long.
    constexpr void find_open(Workspace& work, bool is_side, bool trims_ends) const {
        const double short_end = trims_ends ? capsule_.radius * walk_settings.span_precision : endless;
        work.open.clear();
        for (const Heights& whole : work.corners[0]) {
            double low = whole.low;
            bool has_proof = false;
            for (const Heights& proved : work.proved) {
                if (proved.high < whole.low || proved.low > whole.high) continue;
                if (proved.low - low > (has_proof && is_side ? 0 : short_end)) work.open.push_back({low, proved.low});
                low = proved.high;
                has_proof = true;
            }
            if (whole.high - low > (has_proof ? short_end : 0)) work.open.push_back({low, whole.high});
        }
    }

    SmallestCapsule capsule_;
    Workspace workspaces_[walk_settings.side_halvings + 1]{};
    Array<Cuts> cell_cuts_;
    HeightSet scratch_, free_;
};

}  // namespace kiln::detail
