#pragma once

#include <kiln/shapes/convex.hpp>

/// Stands for a user's own shape.
namespace user {

/// Base of radius 1 about the origin, and tip at (0, 2, 0).
struct Cone {
    friend constexpr kiln::Vector3 support(const Cone& /*cone*/, kiln::Vector3 direction) {
        const kiln::Vector3 rim = kiln::normalize({direction.x, 0, direction.z});
        return 2 * direction.y > dot(rim, direction) ? kiln::Vector3{0, 2, 0} : rim;
    }

    friend constexpr kiln::BoundingBox bounding_box(const Cone& /*cone*/) { return {{-1, 0, -1}, {1, 2, 1}}; }
};

}  // namespace user
