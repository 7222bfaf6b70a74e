#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/guards/floor/disc_cells.hpp>
#include <kiln/play/guards/floor/exact_cells.hpp>

#include <optional>

namespace kiln::detail {

/// A place that was not proved covered.
struct FloorGap {
    Double3 place;
    /// False where the gap is so nearly the sphere's size that it may hold.
    bool is_hole;
};

/// The distances from a shadow at which each search cuts, as shares of the radius. The first needs the fewest cuts and
/// proves most floors. The last is the margin that the manual states.
inline constexpr double cut_shares[] = {0.25, 0.875, 1 - 0x1p-8};

/// A radius counts as zero below this share of the largest coordinate, where the last search's margin would be lost in
/// rounding.
inline constexpr double least_radius = 0x1p-28;
static_assert(least_radius * (1 - cut_shares[2]) >= 4 * cell_rounding);

/// Where in the region a disc may touch no shadow. Once the work is spent, only a gap that is a hole means anything.
template <Lazy = {}>
constexpr Optional<FloorGap> find_gap(ArrayView<Shadow> shadows, const BoxCore& region, double radius,
                                      WorkBudget& work) {
    const Double3 center = from_above(region.extent().center);
    if (!mark_rims(shadows, region) && is_inside(center, region) &&
        any_of(shadows, [&](const Shadow& shadow) { return covers(shadow, center); }))
        return std::nullopt;
    work.spend(shadows.size() * WorkBudget::per_shadow);
    if (work.is_spent()) return std::nullopt;

    double scale = least_coordinate;
    const auto include = [&](const Double3& point) {
        scale = greater(scale, greater(magnitude(point.x), magnitude(point.z)));
    };
    include(region.low);
    include(region.high);
    for (const Shadow& shadow : shadows) {
        for (const auto& corner : shadow.corners) include(corner);
    }
    Array<double> priorities;
    priorities.reserve(shadows.size());
    for (const Shadow& shadow : shadows) priorities.push_back(priority_of(shadow, scale));

    // The centre of a cell this wide is further than the radius from its border.
    const double wide_enough = 2 * radius;
    if (radius < scale * least_radius) {
        const auto bare = widest_bare_cell(ExactCells<>{shadows, region, work}, shadows, priorities, wide_enough, work);
        if (!bare) return std::nullopt;
        return FloorGap{bare->center, bare->width >= wide_enough};
    }

    Array<FramedShadow> framed;
    for (const Shadow& shadow : shadows) framed.push_back(FramedShadow(shadow));
    const double rounding = scale * cell_rounding;
    const double sure_radius = radius - rounding;
    Optional<FloorGap> gap;
    for (const double share : cut_shares) {
        const DiscCells<> cells{framed, region, sure_radius, mul(sure_radius, share), rounding, work};
        const auto bare = widest_bare_cell(cells, shadows, priorities, wide_enough, work);
        if (!bare) return std::nullopt;
        gap = FloorGap{bare->center, none_of(framed, [&](const FramedShadow& shadow) {
                           return shadow.is_near(bare->center, radius, rounding);
                       })};
        if (gap->is_hole) break;
    }
    return gap;
}

}  // namespace kiln::detail
