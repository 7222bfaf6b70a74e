#pragma once

#include <kiln/level/scene/rounding.hpp>
#include <kiln/queries/raycast/line.hpp>

namespace kiln::detail {

/// The move between the world and a body's own space. An unmoved body skips it, and so keeps its exact answers.
struct BodySpace {
    bool moved = false;
    DoubleTransform frame{};

    static constexpr BodySpace of(const RigidTransform& placement) noexcept {
        return placement == RigidTransform{} ? BodySpace{} : BodySpace{true, frame_of(placement)};
    }

    [[nodiscard]] constexpr Vector3 to_local(const Vector3& point) const noexcept {
        return moved ? to_floats(frame.local_point(widen(point))) : point;
    }

    /// Turning and moving keep each point's t. A segment's ends are each rounded as a ray's origin is, so both agree
    /// on which side of a surface a point is.
    [[nodiscard]] constexpr Line to_local(const Line& line) const noexcept {
        if (!moved) return line;
        const Vector3 origin = to_local(line.origin);
        if (line.is_segment) return {origin, to_local(line.head), origin, line.first, line.last, true};
        return {origin, to_floats(frame.local_direction(widen(line.head))), {}, line.first, line.last};
    }

    constexpr void to_world(RayHit& hit) const noexcept {
        if (!moved) return;
        hit.point = to_floats(frame.point(widen(hit.point)));
        hit.normal = narrow(frame.direction(widen(hit.normal)));
    }

    /// How far rounding can have displaced something of the body that is in this box of the world, on each axis.
    [[nodiscard]] constexpr Double3 rounding_in(const BoxCore& box) const noexcept {
        const Double3 in_world = rounding_by_axis(box);
        if (!moved) return in_world;
        // It was rounded in the body's space too, whose axes may point anywhere.
        const double in_body = largest_magnitude(rounding_by_axis(shifted(box, -frame.origin)));
        return component_max(in_world, {in_body, in_body, in_body});
    }

private:
    /// Stays finite, since exact tests need that.
    static constexpr Vector3 to_floats(const Double3& v) noexcept {
        if (magnitude(v.x) + magnitude(v.y) + magnitude(v.z) <= math::largest) [[likely]] {
            return narrow(v);
        }
        constexpr Double3 limit{math::largest, math::largest, math::largest};
        return narrow(component_min(component_max(v, -limit), limit));
    }
};

}  // namespace kiln::detail
