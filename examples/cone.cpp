// A shape of your own joins every query once it has a support point and a box.

#include <kiln/debug/print.hpp>
#include <kiln/kiln.hpp>

#include <iostream>

namespace game {

/// Stands on the origin, and points up.
struct Cone {
    float radius, height;
};

constexpr kiln::Vector3 support(const Cone& cone, kiln::Vector3 direction) {
    const kiln::Vector3 tip{0, cone.height, 0};
    const kiln::Vector3 rim = kiln::normalize({direction.x, 0, direction.z}) * cone.radius;
    return dot(tip, direction) > dot(rim, direction) ? tip : rim;
}

constexpr kiln::BoundingBox bounding_box(const Cone& cone) {
    return {{-cone.radius, 0, -cone.radius}, {cone.radius, cone.height, cone.radius}};
}

}  // namespace game

using namespace kiln;

constexpr game::Cone cone{1, 2};
static_assert(Convex<game::Cone>);
static_assert(contains(cone, {0, 1, 0}) && !contains(cone, {0.75f, 1, 0}));
static_assert(distance(cone, BoundingSphere{{0, 5, 0}, 1}) == 2);

int main() {
    const auto tipped =
        transform(cone, RigidTransform{{0, 3, 0}, Quaternion::from_axis_angle({0, 0, 1}, math::pi / 2)});
    const auto hit = raycast(Ray{{5, 1, 0}, {-1, 0, 0}}, cone);
    const auto landing = sweep(tipped, {0, -4, 0}, Plane{{0, 1, 0}, 0});
    if (!hit || !landing) return 1;
    std::cout << "A ray meets the cone: " << *hit << "\nOn its side, it lands: " << *landing << '\n';
}
