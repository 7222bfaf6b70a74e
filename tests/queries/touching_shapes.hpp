#pragma once

#include <support/random.hpp>

#include <kiln/bounds/hull.hpp>

#include <array>
#include <cmath>
#include <concepts>
#include <deque>

namespace kiln::test {

/// A turned, moved and scaled lattice. Its axes are whole vectors of one length, so no point of it is ever rounded.
struct Lattice {
    Vector3 origin;
    Quaternion turn;
    Vector3 across, along, up;
    /// The length of each axis, and the power of two within it.
    float unit, scale;

    static Lattice draw(Random& random) {
        const int range = random.one_in(3) ? 1 : 2;
        const auto whole = [&](int low, int high) { return static_cast<float>(random.whole(low, high)); };
        const Quaternion turn{whole(-range, range), whole(-range, range), whole(-range, range), whole(1, range)};
        const auto [x, y, z, w] = turn;
        const float scale = std::ldexp(1.0f, random.whole(-25, 25));
        // Five units to a step leaves room to spin by the angle of a 3, 4, 5 triangle.
        const float step = 5 * scale;
        const Vector3 place{whole(-500, 500), whole(-500, 500), whole(-500, 500)};
        return {place * (random.one_in(4) ? 0 : scale),
                turn,
                Vector3{w * w + x * x - y * y - z * z, 2 * (x * y + w * z), 2 * (x * z - w * y)} * step,
                Vector3{2 * (x * y - w * z), w * w - x * x + y * y - z * z, 2 * (y * z + w * x)} * step,
                Vector3{2 * (x * z + w * y), 2 * (y * z - w * x), w * w - x * x - y * y + z * z} * step,
                (w * w + x * x + y * y + z * z) * step,
                scale};
    }

    [[nodiscard]] Vector3 step(Vector3 by) const { return across * by.x + along * by.y + up * by.z; }
    [[nodiscard]] Vector3 at(Vector3 place) const { return origin + step(place); }
};

/// Draws shapes that have the lattice's origin on their surface, and lie wholly on one side of the plane z = 0 there.
/// So a shape from below and one from above touch, with no overlap, at a corner, edge, face, rim or side.
class HalfSpaceDraw {
public:
    /// `side` is -1 for below and 1 for above.
    HalfSpaceDraw(Random random, const Lattice& lattice, float side)
        : random_(random), lattice_(lattice), side_(side) {}

    template <Shape S>
    S shape() {
        if constexpr (std::same_as<S, Vector3>) {
            return lattice_.origin;
        } else if constexpr (std::same_as<S, Plane>) {
            const Vector3 normal = lattice_.up / lattice_.scale;
            return {normal / 5, -dot(normal / 5, lattice_.origin)};
        } else if constexpr (std::same_as<S, Ray>) {
            const Segment line = segment();
            return {at(line.a), at(line.b) - at(line.a)};
        } else if constexpr (std::same_as<S, Segment>) {
            const Segment line = segment();
            return {at(line.a), at(line.b)};
        } else if constexpr (std::same_as<S, Triangle>) {
            const Triangle face = triangle();
            return {at(face.a), at(face.b), at(face.c)};
        } else if constexpr (std::same_as<S, BoundingSphere>) {
            const float radius = whole(0, 6);
            return {at({0, 0, radius}), radius * lattice_.unit};
        } else if constexpr (std::same_as<S, Capsule>) {
            const Segment line = segment();
            const Vector3 lift{0, 0, whole(0, 4)};
            return {at(line.a + lift), at(line.b + lift), lift.z * lattice_.unit};
        } else if constexpr (std::same_as<S, Cylinder>) {
            return cylinder();
        } else if constexpr (std::same_as<S, BoundingBox>) {
            return box({whole(0, 6), whole(0, 6), whole(0, 6)}, lattice_.unit);
        } else if constexpr (std::same_as<S, BoundingFrustum>) {
            // Sides that are powers of two give a matrix without rounding.
            const auto [low, high] = box({1, 2, 4}, 64 * lattice_.scale);
            const Matrix lens = Matrix::orthographic_off_center(low.x, high.x, low.y, high.y, -high.z, -low.z);
            return BoundingFrustum::from_matrix(lens).value();
        } else if constexpr (std::same_as<S, OrientedBox>) {
            const Vector3 half{whole(0, 2) + 1, whole(0, 2) + 1, whole(0, 3)};
            return {lattice_.at({half.x * whole(-1, 1), half.y * whole(-1, 1), half.z * side_}), half * lattice_.unit,
                    lattice_.turn};
        } else if constexpr (std::same_as<S, ConvexHull>) {
            return hull([&](Vector3 place) { return at(place); });
        } else {
            return {hull([&](Vector3 place) { return Vector3{place.x, place.y, place.z * side_} * lattice_.unit; }),
                    {lattice_.origin, lattice_.turn}};
        }
    }

private:
    float whole(int low, int high) { return static_cast<float>(random_.whole(low, high)); }
    Vector3 level() { return {whole(-3, 3), whole(-3, 3), 0}; }
    Vector3 inward() { return {whole(-5, 5), whole(-5, 5), whole(0, 5)}; }

    /// z counts away from the plane.
    [[nodiscard]] Vector3 at(Vector3 place) const {
        if (!spun_) return lattice_.at({place.x, place.y, place.z * side_});
        const Vector3 fifths{3 * place.x - 4 * place.y, 4 * place.x + 3 * place.y, 5 * place.z * side_};
        return lattice_.origin + lattice_.step(fifths) / 5;
    }

    Segment segment() {
        if (random_.one_in(2)) return {{}, inward()};
        const Vector3 direction = level();
        return {direction * -whole(0, 2), direction * whole(0, 2)};
    }

    Triangle triangle() {
        const Segment edge = segment();
        if (!random_.one_in(3)) return {edge.a, edge.b, inward()};
        const Vector3 a = level();
        const Vector3 b = level();
        return {a, b, -a - b};
    }

    Cylinder cylinder() {
        const float radius = 5 * lattice_.unit;
        const float height = whole(1, 2);
        switch (random_.below(4)) {
            case 0: return {at({-whole(0, 3), 0, 5}), at({height, 0, 5}), radius};  // by its side
            case 1: return {at({3, 4, 0}), at({3, 4, height}), radius};             // by the rim of a flat cap
            case 2: return {at({1, -2, 0}), at({1, -2, height}), radius};           // within a cap
            default: return {at({-4, 0, 3}), at({3 * height - 4, 0, 4 * height + 3}), radius};  // tilted, by its rim
        }
    }

    /// Along the world's axes, with the origin at the corner, edge or face that is nearest the plane.
    BoundingBox box(Vector3 sides, float unit) {
        const auto share_below = [&](float up) {
            if (up == 0) return whole(0, 2) / 2;
            return up * side_ < 0 ? 1.0f : 0.0f;
        };
        const Vector3 size = sides * unit;
        const Vector3 low =
            lattice_.origin - Vector3{size.x * share_below(lattice_.up.x), size.y * share_below(lattice_.up.y),
                                      size.z * share_below(lattice_.up.z)};
        return {low, low + size};
    }

    template <std::invocable<Vector3> Place>
    ConvexHull hull(const Place& place) {
        const Triangle face = triangle();
        const std::array points{place(face.a),    place(face.b),    place(face.c),   place(inward()),
                                place({0, 0, 6}), place({1, 0, 6}), place({0, 1, 6})};
        return hulls_.emplace_back(build_hull(points).value()).view();
    }

    Random random_;
    Lattice lattice_;
    float side_;
    bool spun_ = random_.one_in(2);
    std::deque<HullStorage> hulls_;
};

}  // namespace kiln::test
