#pragma once

#include <kiln/level/world.hpp>

namespace heist {

/// A door or a lift. It slides from where it was drawn to `end` while it is switched on, and back when it is not.
struct Slider {
    static constexpr float speed = 2;

    kiln::Level shape;
    kiln::Vector3 end;
    std::uint32_t id;
    bool is_on = false;
    float progress = 0;

    Slider(kiln::World& world, kiln::Level level, kiln::Vector3 to)
        : shape(level), end(to), id(world.add({level, {level.pivot()}})) {}

    void step(kiln::World& world, float seconds) {
        const float change = speed * seconds / length(end - shape.pivot());
        progress = kiln::math::clamp(progress + (is_on ? change : -change), 0, 1);
        // Unlike `teleport`, `move` carries whoever stands on it, and pushes whoever is in its way.
        world.move(id, {lerp(shape.pivot(), end, progress)}).value();
    }
};

}  // namespace heist
