#pragma once

// Step on the plate to open the vault, ride the lift, take the gold and run home. The gold wakes the enemies, and each
// one that catches you makes off with a coin.

#include "person.hpp"
#include "slider.hpp"

#include <kiln/play/camera.hpp>
#include <kiln/play/projectile.hpp>
#include <kiln/play/walk/route_field.hpp>

#include <optional>
#include <vector>

namespace heist {

inline constexpr CameraBoom boom{.radius = 0.25f, .length = 5};

/// What the player does in one frame.
struct Controls {
    CharacterInput move{};
    Vector3 look{0, -0.3f, -1};
    bool throws = false;
};

struct Grenade {
    ProjectileState state;
    std::uint32_t id;
    float fuse = 1.5f;
};

enum class Stage : std::uint8_t { find_the_plate, take_the_gold, run_home, won };

class Game {
public:
    World world;
    std::uint32_t level = world.add({levels::heist});
    Person player{world, place::start, material_id("player")};
    std::vector<Person> enemies;
    Slider door{world, levels::door, place::door_open};
    Slider lift{world, levels::lift, place::lift_raised};
    std::optional<Grenade> grenade;
    CameraState camera;
    Stage stage = Stage::find_the_plate;
    int coins = 0;

    Game();

    /// Runs one frame.
    void step(const Controls& controls);

private:
    void walk(Person& person, const CharacterInput& input);
    void step_player(const CharacterInput& input);
    void on_trigger(const Crossing& event);
    void step_enemies();
    void throw_grenade(Vector3 look);
    void step_grenade();
    void explode(Vector3 at);
    void step_fireball();

    std::uint32_t plate_ = world.add({.shape = place::plate, .layers = layer::triggers});
    std::uint32_t shaft_ = world.add({.shape = place::shaft, .layers = layer::triggers});
    std::uint32_t home_ = world.add({.shape = place::home, .layers = layer::triggers});
    std::uint32_t gold_ = world.add(
        {.shape = place::gold_ball, .surface = {material_id("gold")}, .layers = layer::triggers | layer::props});
    std::uint32_t fireball_ = world.add({.layers = 0});
    BoundingSphere flames_{{}, -1};
    RouteField ways_to_player_;
    float until_new_ways_ = 0;
};

}  // namespace heist
