#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/grid.hpp>
#include <kiln/play/walk/space/facet_tree.hpp>
#include <kiln/queries/convex/impact.hpp>

#include <optional>

namespace kiln::detail {

/// The box in the grid's frame round a shape that moves.
template <Core C>
constexpr BoxCore swept_box(const DoubleTransform& frame, const C& core, const Double3& motion) noexcept {
    const BoxCore box = box_around(placed(core, frame.rigid_inverse()));
    return joined(box, shifted(box, frame.local_direction(motion)));
}

struct ZoneTouch {
    Role role;
    Vector3 feet;
    /// On the zone.
    Vector3 point;
};

/// Tests a character against the surfaces of the exits, and of what it is to avoid.
template <Lazy = {}>
class ZoneTests {
public:
    constexpr ZoneTests(const Agent& agent, const FacetTree& volumes) noexcept
        : agent_(agent), frame_(agent.frame()), volumes_(volumes) {}

    /// The first touch on its way between two points, if it were wider by a margin.
    [[nodiscard]] constexpr Optional<ZoneTouch> first_touch(const Vector3& from, const Vector3& to, bool crouched,
                                                            double margin = 0) const noexcept {
        Optional<ZoneTouch> first;
        if (volumes_.size() == 0) return first;
        const SegmentCore capsule = core_of(touching_shape(agent_, from, crouched, margin));
        const Double3 motion = widen(to) - widen(from);
        double least = unbounded;
        volumes_.any_in(swept_box(frame_, capsule, motion), [&](std::uint32_t index) {
            const Facet facet = volumes_.at(index);
            const Optional<Impact> impact = !facet.is_zone() ? std::nullopt : facet.with_core([&](const auto& core) {
                const FirstTouch touch = detail::first_touch(capsule, motion, core, 1);
                return touch.at_start() ? Optional(Impact{0, {}, nearest_cores(capsule, core).on_b}) : touch.impact;
            });
            // Where an exit is also to be avoided, that counts.
            if (impact && (impact->t < least || (impact->t == least && facet.role == Role::avoided))) {
                least = impact->t;
                first = ZoneTouch{facet.role, point_between(from, to, least), narrow(impact->on_b)};
            }
            return false;
        });
        return first;
    }

private:
    Agent agent_;
    DoubleTransform frame_;
    FacetTree volumes_;
};

}  // namespace kiln::detail
