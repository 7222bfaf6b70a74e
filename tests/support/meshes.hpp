#pragma once

#include <support/random.hpp>

#include <kiln/formats/mesh.hpp>
#include <kiln/level/view.hpp>

#include <cstdint>

namespace kiln::test {

/// Rolling ground of unit cells, two triangles each.
constexpr Mesh terrain(std::uint32_t cells) {
    Mesh mesh;
    Random random(7);
    for (std::uint32_t row = 0; row <= cells; ++row) {
        for (std::uint32_t column = 0; column <= cells; ++column) {
            const auto x = static_cast<float>(column);
            const auto z = static_cast<float>(row);
            const float hills = dot({math::sin(x / 40), math::sin(x / 7), 1},
                                    {math::cos(z / 30) * 16, math::sin(z / 9) * 2, random.between(0, 0.25f)});
            mesh.add_vertex({x, hills, z});
            if (row == 0 || column == 0) continue;
            const std::uint32_t here = row * (cells + 1) + column;
            mesh.add_triangle(here, here - cells - 1, here - cells - 2);
            mesh.add_triangle(here, here - cells - 2, here - 1);
        }
    }
    return mesh;
}

/// A closed, bumpy ball of radius about 10, facing outward. Every point of it can be seen from near its centre.
constexpr Mesh bumpy_ball(Vector3 middle, std::uint32_t rings) {
    Mesh mesh;
    Random random(11);
    const std::uint32_t around = 2 * rings;
    for (std::uint32_t ring = 1; ring < rings; ++ring) {
        for (std::uint32_t step = 0; step < around; ++step) {
            const auto turn =
                Quaternion::from_yaw_pitch_roll(math::pi * static_cast<float>(step) / static_cast<float>(rings),
                                                math::pi * static_cast<float>(ring) / static_cast<float>(rings), 0);
            mesh.add_vertex(middle + rotate({0, random.between(9.9f, 10.1f), 0}, turn));
        }
    }
    const std::uint32_t top = mesh.add_vertex(middle + Vector3{0, 10, 0});
    const std::uint32_t bottom = mesh.add_vertex(middle - Vector3{0, 10, 0});
    for (std::uint32_t step = 0; step < around; ++step) {
        const std::uint32_t next = (step + 1) % around;
        std::uint32_t row = 0;
        mesh.add_triangle(top, step, next);
        for (; row < (rings - 2) * around; row += around) {
            mesh.add_triangle(row + step, row + around + step, row + around + next);
            mesh.add_triangle(row + step, row + around + next, row + next);
        }
        mesh.add_triangle(bottom, row + next, row + step);
    }
    return mesh;
}

/// A floor of unit quads at y = 0, from the origin.
constexpr Mesh tiled_floor(int tiles) {
    Mesh mesh;
    for (int row = 0; row < tiles; ++row) {
        for (int column = 0; column < tiles; ++column) {
            const auto x = static_cast<float>(column);
            const auto z = static_cast<float>(row);
            mesh.add_quad({x, 0, z}, {x, 0, z + 1}, {x + 1, 0, z + 1}, {x + 1, 0, z});
        }
    }
    return mesh;
}

constexpr Vector3 point_on(const Triangle& triangle, Random& random) {
    const Vector3 on_edge = lerp(triangle.a, triangle.b, random.between(0, 1));
    return lerp(triangle.c, on_edge, math::sqrt(random.between(0, 1)));
}

constexpr Vector3 point_on(Level level, Random& random) {
    return point_on(level.triangle(random.below(level.triangle_count())), random);
}

}  // namespace kiln::test
