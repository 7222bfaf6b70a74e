#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/allowances.hpp>
#include <kiln/play/walk/records.hpp>
#include <kiln/play/walk/space/heights.hpp>
#include <kiln/play/walk/space/snapshot.hpp>

// Exploring is kept to a region by four exits round it. Nothing beyond those need be known.

namespace kiln::detail {

/// In radii: how far outside a region its exits begin. The feet then get a radius beyond its edge.
inline constexpr double region_border = 2;

constexpr Region region_of(const Agent& agent, const BoundingBox& box, bool is_exit) noexcept {
    const BoxCore local = box_around(placed(core_of(box), agent.frame().rigid_inverse()));
    return {{round_down(local.low), round_up(local.high)}, is_exit ? 1U : 0U};
}

/// All heights over a region, and over a margin round it.
constexpr BoxCore column_over(const Region& region, double margin) noexcept {
    BoxCore column = grown(core_of(region.box), margin);
    column.low.y = -endless;
    column.high.y = endless;
    return column;
}

/// Whether a point of the grid's frame is over a margin beyond a region. No point is, if there is no region.
constexpr bool is_beyond(const Region& region, const Double3& point, double margin = 0) noexcept {
    return region.exists() && !overlap(column_over(region, margin), {point, point});
}

/// Where a scene can matter to a region: as far as the last step that touches an exit may look.
constexpr BoxCore room_round(const Region& region, const Agent& agent, const Allowances& allow) noexcept {
    BoxCore room = column_over(region, agent.radii(region_border + 8) + allow.speed / Allowances::least_rate);
    room.high.y = agent.radii(2 * furthest_place);
    room.low.y = -room.high.y;
    return room;
}

/// Adds the exits. They reach above and below all that the character can get to, and hold each of `points` that is
/// outside.
template <Lazy = {}>
constexpr void fence_in(Snapshot& snapshot, const Region& region, const Agent& agent, ArrayView<const Vector3> points) {
    const DoubleTransform frame = agent.frame();
    const BoxCore inner = grown(core_of(region.box), agent.radii(region_border));
    BoxCore outer = inner;
    for (const Vector3& point : points) outer = joined(outer, box_in(frame, {point, point, point}));
    for (const Array<Facet>* facets : {&snapshot.solids, &snapshot.volumes}) {
        for (const Facet& facet : *facets) {
            const BoxCore box = box_in(frame, facet);
            outer.low.y = lesser(outer.low.y, box.low.y);
            outer.high.y = greater(outer.high.y, box.high.y);
        }
    }
    outer = grown(outer, agent.jump_height() + 2 * (double{agent.height} + agent.step_height) + agent.radii(4));
    for (const BoxCore& side : {BoxCore{outer.low, {inner.low.x, outer.high.y, outer.high.z}},
                                BoxCore{{inner.high.x, outer.low.y, outer.low.z}, outer.high},
                                BoxCore{outer.low, {outer.high.x, outer.high.y, inner.low.z}},
                                BoxCore{{outer.low.x, outer.low.y, inner.high.z}, outer.high}}) {
        ConvexPiece exit;
        for (const Vector3& corner : corners(BoundingBox{narrow(side.low), narrow(side.high)}))
            exit.points.push_back(narrow(frame.direction(widen(corner))));
        add_facets(snapshot.volumes, exit, {.role = Role::exit});
    }
}

}  // namespace kiln::detail
