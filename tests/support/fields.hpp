#pragma once

#include <support/random.hpp>

#include <kiln/level/build_height_field.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace kiln::test {

/// All that a height field is built from.
struct Heights {
    static constexpr std::string_view materials[] = {"grass", "rock", "unused", "sand", "rock"};

    std::size_t columns = 0, rows = 0;
    std::vector<std::uint16_t> samples{};
    std::vector<std::uint8_t> cells{};
    float spacing = 1, height_step = 1;
    Vector3 offset{};
    int first_column = 0, first_row = 0;

    [[nodiscard]] LevelStorage field() const {
        return build_height_field(samples, columns, rows,
                                  {spacing, height_step, offset, cells, materials, "ground", first_column, first_row})
            .value();
    }

    /// The triangles that the manual says the field has. In double, each product is exact.
    [[nodiscard]] Mesh mesh() const {
        const auto along = [](std::size_t count, int first, float unit, float start) {
            const volatile auto product = static_cast<float>((static_cast<double>(count) + first) * unit);
            return product + start;
        };
        Mesh mesh;
        mesh.set_object("ground");
        for (std::size_t i = 0; i < samples.size(); ++i) {
            mesh.add_vertex({along(i % columns, first_column, spacing, offset.x),
                             along(samples[i], 0, height_step, offset.y),
                             along(i / columns, first_row, spacing, offset.z)});
        }
        for (std::size_t i = 0; i < (columns - 1) * (rows - 1); ++i) {
            const std::uint8_t material = cells.empty() ? 0 : cells[i];
            if (material == hole_cell) continue;
            mesh.set_material(materials[material]);
            const auto first = static_cast<std::uint32_t>(i + i / (columns - 1));
            const auto below = static_cast<std::uint32_t>(first + columns);
            mesh.add_triangle(first, below, below + 1);
            mesh.add_triangle(first, below + 1, first + 1);
        }
        return mesh;
    }
};

/// Hills of about 36 from top to bottom, with samples 1 apart.
inline Heights rolling_hills(std::size_t side) {
    Heights hills{side, side, {}, {}, 1, 0x1p-10f};
    Random random(7);
    for (std::size_t row = 0; row < side; ++row) {
        for (std::size_t column = 0; column < side; ++column) {
            const auto x = static_cast<float>(column);
            const auto z = static_cast<float>(row);
            const float height = 20 + dot({math::sin(x / 40), math::sin(x / 7), 1},
                                          {math::cos(z / 30) * 16, math::sin(z / 9) * 2, random.between(0, 0.25f)});
            hills.samples.push_back(static_cast<std::uint16_t>(height / hills.height_step));
        }
    }
    return hills;
}

/// Rough ground of any shape of grid, with flat stretches and cliffs. Most have holes and materials too.
inline Heights rough_ground(Random& random, int greatest_side) {
    const auto side = [&] { return static_cast<std::size_t>(random.whole(2, random.one_in(6) ? 4 : greatest_side)); };
    Heights ground{side(), side()};
    const bool is_round = random.one_in(2);
    ground.spacing = is_round ? 1 : random.between(0.3f, 3);
    ground.height_step = is_round ? 0x1p-10f : random.between(0.0003f, 0.003f);
    ground.offset = random.one_in(3) ? Vector3{} : random.vector(random.one_in(4) ? 5000 : 50);
    if (random.one_in(2)) {
        const int furthest = random.one_in(4) ? 4000 : 60;
        ground.first_column = random.whole(-furthest, furthest);
        ground.first_row = random.whole(-furthest, furthest);
        // The offset may bring it back, so that its coordinates are far smaller than the products.
        if (random.one_in(3)) ground.offset.x -= ground.spacing * static_cast<float>(ground.first_column);
    }
    for (std::size_t i = 0; i < ground.columns * ground.rows; ++i)
        ground.samples.push_back(static_cast<std::uint16_t>(random.whole(30'000, 30'600)));
    const auto fill_patch = [&]<std::integral T>(std::vector<T>& grid, std::size_t columns, int value) {
        const std::size_t first = random.below(grid.size()), width = 1 + random.below(12), depth = 1 + random.below(12);
        for (std::size_t i = 0; i < width * depth; ++i) {
            if (const std::size_t at = first + i / width * columns + i % width; at < grid.size())
                grid[at] = static_cast<T>(value);
        }
    };
    for (std::size_t i = 0; i <= ground.samples.size() / 150; ++i)
        fill_patch(ground.samples, ground.columns,
                   std::array{0, 65535, 30'300, random.whole(27'000, 33'000)}.at(random.below(4)));
    if (random.one_in(4)) return ground;
    ground.cells.resize((ground.columns - 1) * (ground.rows - 1));
    const int most = random.one_in(3) ? 0 : 3;
    for (std::size_t i = 0; i <= ground.cells.size() / 100; ++i)
        fill_patch(ground.cells, ground.columns - 1,
                   std::array{int{hole_cell}, 1, 3, 4}.at(static_cast<std::size_t>(random.whole(0, most))));
    for (std::size_t i = 0; i < ground.cells.size() / 40; ++i)
        ground.cells[random.below(ground.cells.size())] = hole_cell;
    ground.cells[random.below(ground.cells.size())] = 0;
    return ground;
}

}  // namespace kiln::test
