#pragma once

#include <kiln/formats/mesh.hpp>

// Floors that are hard to prove whole. Each is level, at y = 0, and covers the square that reaches 10 from the origin.

namespace kiln::test {

inline constexpr BoundingBox floor_square{{-10, -1, -10}, {10, 1, 10}};

/// Adds the rectangle from (left, back) to (right, front), turned about Y.
constexpr void add_board(Mesh& mesh, float left, float back, float right, float front, float angle = 0) {
    const Quaternion turn = Quaternion::from_axis_angle({0, 1, 0}, angle);
    mesh.add_quad(rotate({left, 0, back}, turn), rotate({left, 0, front}, turn), rotate({right, 0, front}, turn),
                  rotate({right, 0, back}, turn));
}

/// Where part `index` of `count` starts, across a width that covers the square at any angle.
constexpr float part_start(int index, int count) {
    return math::lerp(-15, 15, static_cast<float>(index) / static_cast<float>(count));
}

/// Strips at 45 degrees that share their corners.
constexpr Mesh strips(int count, int missing = -1) {
    Mesh mesh;
    for (int i = 0; i < count; ++i) {
        if (i != missing) add_board(mesh, part_start(i, count), -15, part_start(i + 1, count), 15, math::pi / 4);
    }
    return mesh;
}

/// Planks turned by half a radian, each of which lies a quarter of its width over the next.
constexpr Mesh planks(int count, int missing = -1) {
    Mesh mesh;
    for (int i = 0; i < count; ++i) {
        if (i != missing)
            add_board(mesh, part_start(3 * i, 3 * count), -15, part_start(3 * i + 4, 3 * count), 15, 0.5f);
    }
    return mesh;
}

/// Rows of bricks, each shifted by half a brick, so that every corner is a T-junction.
constexpr Mesh brickwork(int rows, float angle = 0, int missing = -1) {
    Mesh mesh;
    for (int i = 0; i < rows * rows; ++i) {
        const int row = i / rows;
        const int start = 2 * (i % rows) + row % 2;
        if (i != missing)
            add_board(mesh, part_start(start - 1, 2 * rows - 1), part_start(row, rows),
                      part_start(start + 1, 2 * rows - 1), part_start(row + 1, rows), angle);
    }
    return mesh;
}

}  // namespace kiln::test
