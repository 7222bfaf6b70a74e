#pragma once

#include <kiln/math/math.hpp>
#include <kiln/shapes/bounding_box.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::test {

/// SplitMix64. Unlike the standard distributions, it draws the same cases everywhere, the compiler included.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t bits() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    constexpr std::size_t below(std::size_t count) { return static_cast<std::size_t>(bits() % count); }
    constexpr bool one_in(std::size_t count) { return below(count) == 0; }
    constexpr int whole(int low, int high) {
        return low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
    }
    constexpr float between(float low, float high) {
        return math::lerp(low, high, static_cast<float>(bits() >> 40) * 0x1p-24f);
    }

    constexpr Vector3 in(const BoundingBox& box) {
        return {between(box.min.x, box.max.x), between(box.min.y, box.max.y), between(box.min.z, box.max.z)};
    }

    constexpr Vector3 vector(float reach = 1) { return in({{-reach, -reach, -reach}, {reach, reach, reach}}); }

    constexpr Vector3 direction() {
        for (;;) {
            const Vector3 v = vector();
            if (length_squared(v) <= 1 && length_squared(v) > 0.01f) return normalize(v);
        }
    }

    constexpr Quaternion rotation() {
        const Vector3 axis = direction();
        return Quaternion::from_axis_angle(axis, between(0, 2 * math::pi));
    }

    /// The number, moved by up to `ulps` floats either way.
    constexpr float nudge(float x, int ulps = 2) {
        int steps = whole(-ulps, ulps);
        for (; steps > 0; --steps) x = math::next_up(x);
        for (; steps < 0; ++steps) x = math::next_down(x);
        return x;
    }

    constexpr Vector3 nudge(Vector3 v, int ulps = 2) { return {nudge(v.x, ulps), nudge(v.y, ulps), nudge(v.z, ulps)}; }

private:
    std::uint64_t state_;
};

}  // namespace kiln::test
