#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/play/walk/allowances.hpp>
#include <kiln/play/walk/records.hpp>
#include <kiln/play/walk/space/blocked.hpp>
#include <kiln/play/walk/space/convex.hpp>
#include <kiln/queries/convex/separation.hpp>

// Below a scene there is only air, and perhaps a kill zone far down. If one exit catches every fall, the envelope need
// not be followed there.

namespace kiln::detail {

/// How far sideways the character can get while it falls by a height, from rest.
constexpr double drift_in_fall(const Agent& agent, const Allowances& allow, double height) noexcept {
    return mul(allow.speed, square_root(2 * greater(height, 0.0) / agent.gravity) + allow.cell_time);
}

template <Lazy = {}>
constexpr Depths depths_of(const Agent& agent, const Allowances& allow, const Geometry& geometry,
                           ArrayView<const ConvexPiece> exits, ArrayView<const Vector3> starts,
                           ArrayView<const StoredLink> links) {
    const Grid grid(agent);
    // All that the character can stand on, hold, or be let go at.
    BoxCore scene = geometry.solids.bounds();
    const auto include = [&](const Vector3& point) {
        if (is_in_range(point)) scene = joined(scene, {grid.local(point), grid.local(point)});
    };
    for (const Vector3& start : starts) include(start);
    for (const StoredLink& link : links) {
        include(link.from);
        include(link.to);
    }
    for (std::uint32_t i = 0; i < geometry.volumes.size(); ++i) {
        if (const Facet facet = geometry.volumes.at(i); !facet.is_zone())
            scene = joined(scene, box_in(agent.frame(), facet));
    }
    const double bottom = scene.low.y - agent.height - agent.radius;
    Depths depths{round_down(bottom), -math::largest, round_down(bottom)};
    for (const ConvexPiece& exit : exits) {
        const double top = highest_along(exit, agent.frame().y);
        depths.out = lesser(depths.out, round_down(lowest_along(exit, agent.frame().y) - agent.height - agent.radius));
        // The longest way off the scene is a late jump from its top, or from a bank there.
        const double late = agent.jump_speed / double{agent.gravity} + allow.coyote_time;
        const double reach = agent.radii(4) + mul(allow.speed, late) +
                             drift_in_fall(agent, allow, scene.high.y + agent.height + agent.jump_height() - top);
        const PlanRectangle area{{scene.low.x - reach, scene.low.z - reach},
                                 {scene.high.x + reach, scene.high.z + reach}};
        bool catches_all = top < bottom;
        for (int i = 0; i < 4 && catches_all; ++i) {
            const Double3 corner{area.corner(i).x, top, area.corner(i).z};
            catches_all = cores_overlap(PointCore{agent.frame().direction(corner), agent.radii(0.5)}, exit);
        }
        if (catches_all) depths.net = greater(depths.net, round_down(top - agent.radius));
    }
    if (depths.net == -math::largest) depths.bottom = depths.out;
    return depths;
}

}  // namespace kiln::detail
