#pragma once

// What the game takes from heist.map. If the designer removes or renames any of it, the build stops here.

#include <kiln/play/character_types.hpp>
#include <levels/door.hpp>
#include <levels/heist.hpp>
#include <levels/lift.hpp>

namespace heist {

using namespace kiln;

namespace layer {
inline constexpr std::uint32_t walls = default_layers;
inline constexpr std::uint32_t people = 2;
inline constexpr std::uint32_t triggers = 4;
inline constexpr std::uint32_t props = 8;  // seen, but in nobody's way
}  // namespace layer

/// The player and the enemies are built alike, so one walk map leads them all.
inline constexpr Character runner{.speed = 5, .jump_speed = 5, .mover = {.layers = layer::walls | layer::people}};

namespace place {

// A player start is 24 units above the feet.
inline constexpr Vector3 start = levels::heist.marker("info_player_start").position - Vector3{0, 0.75f, 0};
inline constexpr Vector3 gold = levels::heist.entity("gold").position;
inline constexpr Vector3 door_open = levels::heist.entity("door_open").position;
inline constexpr Vector3 lift_raised = levels::heist.entity("lift_raised").position;

inline constexpr BoundingSphere gold_ball{gold, 0.35f};
inline constexpr OrientedBox plate = levels::heist.entity("plate").box();
inline constexpr OrientedBox shaft = levels::heist.entity("shaft").box();
inline constexpr OrientedBox lava = levels::heist.entity("lava").box();
inline constexpr OrientedBox home = levels::heist.entity("home").box();

/// The enemies wait in their den, in rows of ten.
constexpr Vector3 post(int enemy) {
    constexpr Vector3 corner = levels::heist.entity("den_corner").position;
    const int row = enemy / 10;
    return corner + Vector3{static_cast<float>(enemy % 10), 0, static_cast<float>(row)} * 0.875f;
}

}  // namespace place

inline constexpr int enemy_count = 50;
inline constexpr float frame_seconds = 1.0f / 60;

}  // namespace heist
