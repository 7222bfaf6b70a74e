#pragma once

#include <support/testing.hpp>

#include <array>
#include <cmath>

namespace kiln::test {

/// A vertex, or a point on an edge as nearly as floats allow.
inline Vector3 on_an_edge(const Triangle& triangle, Random& random) {
    const Segment edge = detail::edges(triangle).at(random.below(3));
    return random.one_in(3) ? edge.a : lerp(edge.a, edge.b, random.between(0, 1));
}

/// It is aimed at a triangle, often at its very edge.
inline Ray hard_ray(Level level, Random& random) {
    const Triangle triangle = level.triangle(random.below(level.triangle_count()));
    const Vector3 target = random.one_in(2) ? on_an_edge(triangle, random) : point_on(triangle, random);
    const Vector3 axis =
        narrow(detail::unit_axis(random.whole(0, 2)) * (random.one_in(2) ? 1 : -1)) * some_size(level, random);
    // From anywhere, from a surface, from the triangle's own plane, or along an axis.
    const Vector3 origin =
        std::array{random.in(level.bounds()), point_on(level, random), triangle.a * 2 - triangle.b, target + axis}.at(
            random.below(4));
    return {origin, (target - origin) * (random.one_in(8) ? std::ldexp(1.0f, random.whole(-60, 20)) : 1)};
}

}  // namespace kiln::test
