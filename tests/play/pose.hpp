#pragma once

#include <support/testing.hpp>

#include <cmath>
#include <vector>

namespace kiln::test {

/// Turns, moves and scales a scene.
struct Pose {
    float scale;
    RigidTransform placement;

    static Pose turned_by(Quaternion rotation, Random& random) {
        const float scale = std::ldexp(random.between(1, 2), random.whole(-12, 12));
        return {scale, {random.vector(20 * scale), rotation}};
    }
    static Pose any(Random& random) { return turned_by(random.rotation(), random); }
    /// Up stays up.
    static Pose upright(Random& random) {
        return turned_by(Quaternion::from_axis_angle({0, 1, 0}, random.between(0, 2 * math::pi)), random);
    }

    Vector3 operator()(Vector3 point) const { return transform(point * scale, placement); }
    Triangle operator()(const Triangle& t) const { return {(*this)(t.a), (*this)(t.b), (*this)(t.c)}; }
    [[nodiscard]] Vector3 up() const { return rotate({0, 1, 0}, placement.rotation); }
};

using Triangles = std::vector<Triangle>;

inline Triangles triangles_of(const Mesh& mesh, const Pose& pose = {1, {}}) {
    Triangles triangles;
    for (std::size_t i = 0; i < mesh.triangles().size(); ++i) triangles.push_back(pose(mesh.triangle(i)));
    return triangles;
}

inline LevelStorage level_of(std::span<const Triangle> triangles) {
    Mesh mesh;
    for (const Triangle& triangle : triangles) mesh.add_triangle(triangle);
    return triangles.empty() ? LevelStorage() : level_of(mesh);
}

/// The same triangles as two unmoved levels, and one that is a body by itself.
struct Scattered {
    LevelStorage first, second;
    std::vector<Body> bodies;

    explicit Scattered(std::span<const Triangle> triangles) {
        if (triangles.empty()) return;
        first = level_of(triangles.subspan(1, triangles.size() / 2));
        second = level_of(triangles.subspan(1 + triangles.size() / 2));
        bodies = {{first.view()}, {triangles.front()}, {second.view()}};
    }
};

}  // namespace kiln::test
