#pragma once

#include <kiln/level/scene/body.hpp>
#include <kiln/level/scene/rounding.hpp>
#include <kiln/level/scene/scaled_core.hpp>
#include <kiln/queries/raycast/line.hpp>

namespace kiln::detail {

/// The move between the world and a body's own space. An unmoved body skips it, and so keeps its exact answers.
struct BodySpace {
    bool moved = false;
    float scale = 1;
    /// Rigid. It comes after the scale.
    DoubleTransform frame{};

    static constexpr BodySpace of(const RigidTransform& placement, float scale) noexcept {
        return placement == RigidTransform{} && scale == 1 ? BodySpace{} : BodySpace{true, scale, frame_of(placement)};
    }

    template <AnyBody B>
    static constexpr BodySpace of(const B& body) noexcept {
        return of(body.placement, body.scale);
    }

    [[nodiscard]] constexpr Double3 local_direction(const Double3& direction) const noexcept {
        const Double3 turned = frame.local_direction(direction);
        return scale == 1 ? turned : turned / scale;
    }

    [[nodiscard]] constexpr Double3 local_point(const Double3& point) const noexcept {
        return local_direction(point - frame.origin);
    }

    [[nodiscard]] constexpr double local_length(double length) const noexcept { return length / scale; }

    /// A core of the world's, in the body's space.
    template <Core C>
    [[nodiscard]] constexpr auto local_core(const C& core) const noexcept {
        return scaled(placed(core, frame.rigid_inverse()), local_length(1));
    }

    [[nodiscard]] constexpr Double3 world_point(const Double3& point) const noexcept {
        return frame.point(scale == 1 ? point : point * scale);
    }

    /// A core of the body's, in the world.
    template <Core C>
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr auto world_core(const C& core) const noexcept {
        if constexpr (std::same_as<decltype(scaled(core, scale)), C>) {
            if (scale == 1) return placed(core, frame);
        }
        return placed(scaled(core, scale), frame);
    }

    [[nodiscard]] constexpr Vector3 to_local(const Vector3& point) const noexcept {
        return moved ? to_floats(local_point(widen(point))) : point;
    }

    /// Scaling, turning and moving keep each point's t. A segment's ends are each rounded as a ray's origin is, so both
    /// agree on which side of a surface a point is.
    [[nodiscard]] constexpr Line to_local(const Line& line) const noexcept {
        if (!moved) return line;
        const Vector3 origin = to_local(line.origin);
        if (line.is_segment) return {origin, to_local(line.head), origin, line.first, line.last, true};
        return {origin, to_floats(local_direction(widen(line.head))), {}, line.first, line.last};
    }

    constexpr void to_world(RayHit& hit) const noexcept {
        if (!moved) return;
        hit.point = to_floats(world_point(widen(hit.point)));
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
