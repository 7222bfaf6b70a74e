#pragma once

#include <kiln/core/inplace_vector.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/shapes/plane.hpp>

#include <cstddef>

namespace kiln::detail {

/// The most surfaces that the mover minds at once. Three hold a capsule still, and a crowd adds a few.
inline constexpr std::size_t contact_limit = 8;

/// Planes with unit normals, that a displacement must end in front of.
class HalfSpaces {
public:
    constexpr void add(const DoublePlane& plane) noexcept { planes_.push_back(plane); }

    /// The allowed point that is nearest to `goal`: the goal, or else a point on a plane, a crease or a corner.
    [[nodiscard]] constexpr Optional<Double3> nearest_allowed(const Double3& goal) const noexcept {
        if (allows(goal, goal)) return goal;
        Optional<Double3> best;
        const auto offer = [&](const Double3& point) {
            if (allows(point, goal) && (!best || length_squared(point - goal) < length_squared(*best - goal)))
                best = point;
        };
        for (const DoublePlane& plane : planes_) offer(goal - plane.normal * lesser(plane.height(goal), 0.0));
        if (best) return best;
        for (std::size_t i = 0; i < planes_.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const Double3 crease = cross(planes_[i].normal, planes_[j].normal);
                if (length_squared(crease) < parallel_sine * parallel_sine) continue;
                const Double3 along = unit(crease);
                offer(meeting_point(planes_[i], planes_[j], {along, -dot(along, goal)}));
                for (std::size_t k = 0; k < j; ++k) {
                    if (magnitude(dot(crease, planes_[k].normal)) > parallel_sine)
                        offer(meeting_point(planes_[i], planes_[j], planes_[k]));
                }
            }
        }
        return best;
    }

private:
    /// Planes at an angle with a smaller sine are parallel: where they meet is all rounding.
    static constexpr double parallel_sine = 0x1p-20;
    /// How far behind a plane a point may be, as a share of its size: a double's rounding over that sine, with room.
    static constexpr double solving_error = 0x1p-30;

    [[nodiscard]] constexpr bool allows(const Double3& point, const Double3& goal) const noexcept {
        for (const DoublePlane& plane : planes_) {
            const double height = plane.height(point);
            if (height < 0 && height < (largest_magnitude(goal) + largest_magnitude(point)) * -solving_error)
                return false;
        }
        return true;
    }

    InplaceVector<DoublePlane, contact_limit> planes_;
};

}  // namespace kiln::detail
