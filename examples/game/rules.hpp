#pragma once

// What game.cpp does with the level, as data that kiln can search.

#include "level.hpp"
#include "slider.hpp"

#include <kiln/play/walk/mechanics.hpp>

#include <vector>

namespace heist {

/// A Slider that is on while a fact holds.
inline Gate gate_of(std::string_view name, Level shape, Vector3 end, std::string_view fact) {
    const float seconds = length(end - shape.pivot()) / Slider::speed;
    return {.name = name, .body = {shape, {shape.pivot()}}, .fact = fact, .path = Stop{{end}, seconds}};
}

struct Rules {
    std::vector<Switch> switches{
        {.name = "plate", .touch = place::plate, .gives = "open"},
        {.name = "shaft", .touch = place::shaft, .gives = "raised", .lasts = frame_seconds, .repeats = true},
        {.name = "gold", .touch = place::gold_ball, .gives = "gold"},
        {.name = "home", .touch = place::home, .needs = "gold", .ends = Ending::goal}};
    std::vector<Gate> gates{gate_of("door", levels::door, place::door_open, "open"),
                            gate_of("lift", levels::lift, place::lift_raised, "raised")};

    /// The rules must outlive them.
    [[nodiscard]] Mechanics mechanics() const { return {.deaths = place::lava, .switches = switches, .gates = gates}; }

    /// The same, if one of the switches were broken.
    [[nodiscard]] Rules without(std::string_view name) const {
        Rules rest = *this;
        std::erase_if(rest.switches, [&](const Switch& one) { return one.name == name; });
        return rest;
    }
};

}  // namespace heist
