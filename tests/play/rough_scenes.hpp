#pragma once

#include <play/stepping.hpp>

#include <kiln/bounds/hull.hpp>

#include <deque>

// Seeded scenes of boxes, ramps, trims and rubble, and characters to play them with.

namespace kiln::test {

inline Character some_character(Random& random) {
    switch (random.below(7)) {
        case 0: return {};
        case 1: return {.jump_speed = 5};
        case 2: return {.speed = 6, .jump_speed = 4, .acceleration = 40, .air_acceleration = 10, .coyote_time = 0.15f};
        case 3:  // Quake's, whose step is more than its radius.
            return {.radius = 0.5f,
                    .height = 1.75f,
                    .speed = 10,
                    .jump_speed = 8.4375f,
                    .gravity = 25,
                    .mover = {.step_height = 0.5625f},
                    .crouch_height = 1.75f,
                    .ledge_catch = random.one_in(2) ? std::optional(0.0f) : std::nullopt};
        case 4:
            return {.speed = 3,
                    .mover = {.step_height = random.between(0, 0.8f), .max_slope = random.between(0.4f, 1.2f)}};
        default:
            return {.radius = random.between(0.25f, 0.5f),
                    .speed = random.between(2, 8),
                    .jump_speed = random.between(1, 5),
                    .gravity = random.between(8, 25),
                    .mover = {.step_height = random.between(0.05f, 0.6f), .max_slope = random.between(0.5f, 1.1f)},
                    .coyote_time = random.one_in(2) ? 0 : 0.1f};
    }
}

/// An island or a yard, with things on it and over it. The character starts at the origin, which is clear.
class RoughScene {
public:
    World world;
    LevelStorage level;

    RoughScene(Random& random, Character& character) : random_(random) {
        mesh_.add_box({{-4, -1, -4}, {4, 0, 4}});
        const bool has_walls = random.one_in(2);
        for (int side = 0; side < 4 && has_walls; ++side)
            add({{-5, -1, 4}, {5, 9, 5}}, turn_about_y(static_cast<float>(side) * math::pi / 2));
        for (int i = random.whole(4, 9); i > 0; --i) add_something();
        level = level_of(mesh_);
        world.add({level});
        if (random.one_in(3)) add_bodies(character);
    }

private:
    RigidTransform some_place(float height) {
        const float angle = random_.between(0, 7), far = random_.between(3, 5);
        return turn_about_y(random_.one_in(3) ? 0 : random_.between(0, 7),
                            {far * std::cos(angle), height, far * std::sin(angle)});
    }

    void add(const BoundingBox& box, const RigidTransform& placement) {
        Mesh piece;
        piece.add_box(box);
        for (std::size_t i = 0; i < piece.triangles().size(); ++i)
            mesh_.add_triangle(transform(piece.triangle(i), placement));
    }

    void add_something() {
        const RigidTransform place = some_place(0);
        const float height = random_.between(0.1f, 1) * (random_.one_in(2) ? 1.0f : 4.0f);
        const Vector3 half = random_.in({{0.1f, 0.02f, 0.1f}, {1.2f, 0.5f, 1.2f}});
        switch (random_.below(6)) {
            case 0: return add({{-half.x, 0, -half.z}, {half.x, height, half.z}}, place);
            case 1: return add({-half, half}, some_place(height + 0.5f));
            case 2: {  // A ramp or an overhang, of any steepness.
                const Quaternion tilt = Quaternion::from_axis_angle({0, 0, 1}, random_.between(0.3f, 1.5f));
                return add({{-2, -0.05f, -half.z - 0.3f}, {2, 0.05f, half.z + 0.3f}},
                           {place.translation + Vector3{0, height, 0}, concatenate(tilt, place.rotation)});
            }
            case 3: {  // A wall with trims, which may be flush with it or a hair deep.
                add({{0, 0, -1.2f}, {0.3f, 5, 1.2f}}, place);
                float y = random_.between(0.1f, 1.2f);
                while (y < 5) {
                    const float depth = random_.one_in(4) ? 0 : std::ldexp(1.0f, random_.whole(-9, -2));
                    add({{-depth, y - 0.1f, -1.2f}, {0.1f, y, random_.between(0, 1.2f)}}, place);
                    y += random_.between(0.1f, 1.5f);
                }
                return;
            }
            case 4:
                for (int i = 0; i < 6; ++i) {
                    const Vector3 size = random_.in({{0.1f, 0.1f, 0.1f}, {0.5f, 0.5f, 0.5f}});
                    add({-size, size},
                        {place.translation + random_.in({{-0.9f, 0, -0.9f}, {0.9f, height + 0.5f, 0.9f}}),
                         random_.rotation()});
                }
                return;
            default: {  // A crumpled cliff, with no back.
                Vector3 points[5][4];
                for (int i = 0; i < 20; ++i) {
                    const int row = i / 4;
                    const Vector3 plain{0.25f * static_cast<float>(row), 0.9f * static_cast<float>(row),
                                        0.7f * static_cast<float>(i % 4) - 1};
                    points[i / 4][i % 4] = transform(plain + random_.vector(0.25f), place);
                }
                for (int row = 0; row < 4; ++row) {
                    for (int i = 0; i < 3; ++i)
                        mesh_.add_quad(points[row][i], points[row][i + 1], points[row + 1][i + 1], points[row + 1][i]);
                }
            }
        }
    }

    void add_bodies(Character& character) {
        character.water_layers = 2;
        character.ladder_layers = 4;
        const float size = random_.between(0.3f, 1);
        const auto turned = [&] {
            return RigidTransform{some_place(random_.between(0, 1.5f)).translation, random_.rotation()};
        };
        world.add({BoundingSphere{{}, size}, turned()});
        world.add({Capsule{{-1, 0, 0}, {1, 0, 0}, size / 2}, turned()});
        world.add({Cylinder{{0, -0.7f, 0}, {0, 0.7f, 0}, size}, turned()});
        world.add({.shape = BoundingBox{{-1.5f, -1, -1.5f}, {1.5f, random_.between(0.5f, 3), 1.5f}},
                   .placement = some_place(0),
                   .layers = 2});
        world.add({.shape = BoundingBox{{-0.05f, 0, -0.3f}, {0.05f, random_.between(1, 4), 0.3f}},
                   .placement = some_place(0),
                   .layers = random_.one_in(2) ? 4U : 5U});
    }

    Random& random_;
    Mesh mesh_;
};

}  // namespace kiln::test
