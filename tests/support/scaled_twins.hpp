#pragma once

#include <support/testing.hpp>

#include <kiln/bounds/hull.hpp>
#include <kiln/level/level.hpp>

#include <cmath>
#include <deque>
#include <variant>
#include <vector>

namespace kiln::test {

/// Holds each body twice: as it is given, and with its shape divided by a power of two that its scale gives back. That
/// rounds nothing, so the first is an exact oracle for the second.
class ScaledTwins {
public:
    explicit ScaledTwins(Random& random) : random_(random) {}

    World plain, scaled;

    std::uint32_t add(const Body& body) {
        scaled.add(twin_of(body));
        return plain.add(body);
    }

    Body twin_of(Body body) {
        // A body that is neither moved nor scaled has exact answers, where any other has rounded ones.
        BOOST_REQUIRE(body.placement != RigidTransform{});
        body.scale = std::ldexp(1.0f, random_.whole(1, 6) * (random_.one_in(2) ? 1 : -1));
        body.shape =
            std::visit([&](const auto& shape) { return Held(times(shape, 1 / body.scale)); }, Held(body.shape));
        return body;
    }

private:
    using Held = decltype(Body::shape);

    static BoundingSphere times(const BoundingSphere& s, float k) { return {s.center * k, s.radius * k}; }
    static Capsule times(const Capsule& s, float k) { return {s.a * k, s.b * k, s.radius * k}; }
    static Cylinder times(const Cylinder& s, float k) { return {s.a * k, s.b * k, s.radius * k}; }
    static BoundingBox times(const BoundingBox& s, float k) { return {s.min * k, s.max * k}; }
    static Triangle times(const Triangle& s, float k) { return {s.a * k, s.b * k, s.c * k}; }
    static Segment times(const Segment& s, float k) { return {s.a * k, s.b * k}; }

    static OrientedBox times(const OrientedBox& s, float k) {
        const auto& [center, half_size, rotation] = s;
        return {center * k, half_size * k, rotation};
    }

    ConvexHull times(const ConvexHull& hull, float k) {
        std::vector<Vector3> points;
        for (const Vector3& corner : hull.vertices()) points.push_back(corner * k);
        return hulls_.emplace_back(build_hull(points).value()).view();
    }

    Level times(Level level, float k) {
        Mesh mesh;
        for (std::size_t i = 0; i < level.triangle_count(); ++i) mesh.add_triangle(times(level.triangle(i), k));
        return levels_.emplace_back(level_of(mesh));
    }

    Random& random_;
    std::deque<HullStorage> hulls_;
    std::deque<LevelStorage> levels_;
};

}  // namespace kiln::test
