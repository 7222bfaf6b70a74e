#pragma once

#include <kiln/core/inplace_vector.hpp>
#include <kiln/shapes/plane.hpp>

#include <cstddef>
#include <optional>

namespace kiln::detail {

/// The planes that a character has met in one move. It must stay in front of them all.
class HalfSpaces {
public:
    constexpr void add(const DoublePlane& plane) noexcept { planes_.push_back(plane); }

    /// The allowed point that is nearest to `goal`: the goal, or else a point on a plane, a crease or a corner.
    [[nodiscard]] constexpr std::optional<Double3> nearest_allowed(const Double3& goal) const noexcept {
        std::optional<Double3> best;
        const auto offer = [&](const Double3& point) {
            const double tolerance = (largest_magnitude(goal) + largest_magnitude(point)) * 0x1p-30;
            for (const DoublePlane& plane : planes_) {
                if (plane.height(point) < -tolerance) return;
            }
            if (!best || length_squared(point - goal) < length_squared(*best - goal)) best = point;
        };
        offer(goal);
        for (const DoublePlane& plane : planes_) offer(goal - plane.normal * lesser(plane.height(goal), 0.0));
        if (best) return best;
        for (std::size_t i = 0; i < planes_.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                const Double3 crease = cross(planes_[i].normal, planes_[j].normal);
                if (length_squared(crease) < 0x1p-40) continue;
                const Double3 along = unit(crease);
                offer(meeting_point(planes_[i], planes_[j], {along, -dot(along, goal)}));
                for (std::size_t k = 0; k < j; ++k) {
                    if (magnitude(dot(crease, planes_[k].normal)) > 0x1p-20)
                        offer(meeting_point(planes_[i], planes_[j], planes_[k]));
                }
            }
        }
        return best;
    }

private:
    InplaceVector<DoublePlane, 8> planes_;
};

}  // namespace kiln::detail
