#pragma once

#include <kiln/play/character_types.hpp>

namespace kiln::test {

/// A real level for a character of the default size, with a point over its main floor.
struct Playground {
    const char* file;
    float scale;
    Vector3 start;
};

inline constexpr Playground playgrounds[] = {{"recast/dungeon.obj", 1, {1, 10, -19}},
                                             {"recast/nav_test.obj", 1, {5, 0, -20}},
                                             {"recast/undulating.obj", 1, {5050, 8, 5050}},
                                             {"sauerbraten/zdm2.obj", 0.125f, {0, 10, 0}}};

/// Its ground is two kilometres wide, so it is explored only within `town_reach` of the start.
inline constexpr Playground town{"godot-demos/town_model.gltf", 1, {35.48f, 8.724f, 14.335f}};
inline constexpr Vector3 town_reach{40, 30, 40};

/// Quake's player, in metres.
inline constexpr float quake_unit = 1.0f / 32;
inline constexpr Character ranger{.radius = 16 * quake_unit,
                                  .height = 56 * quake_unit,
                                  .speed = 320 * quake_unit,
                                  .jump_speed = 270 * quake_unit,
                                  .gravity = 800 * quake_unit,
                                  .mover = {.step_height = 18 * quake_unit},
                                  .crouch_height = 56 * quake_unit};

}  // namespace kiln::test
