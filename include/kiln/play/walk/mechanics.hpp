#pragma once

// What a level does while it is played, as plain data. Nothing here owns a name, a level or a hull.

#include <kiln/level/filter.hpp>
#include <kiln/level/scene/body.hpp>
#include <kiln/play/walk/one_or_many.hpp>
#include <kiln/play/walk/zones.hpp>

#include <cstdint>
#include <span>
#include <string_view>

namespace kiln {

/// Names of things that are true or false, such as "gold key". All are false at the start.
using Facts = OneOrMany<std::string_view>;

/// How a play ends.
enum class Ending : std::uint8_t {
    none,   ///< It goes on.
    goal,   ///< The level is finished.
    death,  ///< The level begins again.
};

/// A key, a button, a lock, a trigger or a relay. With no zone of either kind, it fires by itself as soon as it can.
struct Switch {
    std::string_view name{};  ///< What reports call it.
    Zones touch{};            ///< It fires when the character touches one of these, whether that is wanted or not.
    Zones shot{};             ///< It fires when the player chooses to shoot one of these.
    Facts needs{};            ///< It cannot fire without these.
    Facts unless{};           ///< Nor with any of these.
    Facts uses{};             ///< It needs these too, and takes them away.
    Facts gives{};            ///< It makes these true.
    float delay = 0;          ///< Seconds until it gives them.
    /// Seconds for which they then stay true, counted from its last touch. Such a fact must have a limit wherever it is
    /// given.
    float lasts = math::infinity;
    bool repeats = false;        ///< Whether it can fire more than once.
    Ending ends = Ending::none;  ///< For a goal or a death that depends on facts.
    std::uint32_t line = 0;      ///< Where the level's file has it, if that is known.
};

/// Where a body comes to, by a steady move and turn from the stop before.
struct Stop {
    RigidTransform placement{};  ///< In the world, as that of a Body.
    float seconds = 0;           ///< How long the move takes. At zero it jumps there.
    float wait = 0;              ///< How long it stays before it moves on.
};

/// A door, a bridge, a lift or a wall that goes: a body that one fact moves or removes.
struct Gate {
    std::string_view name{};  ///< What reports call it.
    Body body{};              ///< Where it is while the fact is false. Leave it out of the scene.
    std::string_view fact{};  ///< What opens it.
    /// It goes along these while the fact is true, and back along them while that is false. With none, it is gone.
    OneOrMany<Stop> path{};
    std::string_view removed_by{};  ///< A fact with which it is gone, wherever it was.
    bool appears = false;           ///< For one with no path: whether it is there with the fact, and gone without.
    std::uint32_t line = 0;         ///< Where the level's file has it, if that is known.
};

/// A lift or a train that goes round its stops for ever, and carries the character.
struct Platform {
    std::string_view name{};  ///< What reports call it.
    Body body{};              ///< Leave it out of the scene. It sets out from the last stop, whatever its placement.
    OneOrMany<Stop> stops{};  ///< At least two.
    std::string_view fact{};  ///< If one is given, it stands at the last stop until that is true.
    std::uint32_t line = 0;   ///< Where the level's file has it, if that is known.
    std::string_view removed_by{};  ///< A fact with which it is gone.
};

/// A zone that cannot be passed through: whoever touches it is put somewhere else.
struct Teleporter {
    std::string_view name{};  ///< What reports call it.
    Zones touch{};            ///< Where it takes the character from.
    Vector3 to{};             ///< Where it puts the feet. The character falls from there.
    Vector3 velocity{};       ///< What it is thrown with.
    Facts needs{};            ///< It does nothing without these.
    Facts unless{};           ///< Nor with any of these.
    std::uint32_t line = 0;   ///< Where the level's file has it, if that is known.
};

/// A jump pad or a wind tunnel: a zone that sets the velocity of whoever touches it.
struct Launcher {
    std::string_view name{};  ///< What reports call it.
    Zones touch{};            ///< Where it acts.
    Vector3 velocity{};       ///< What it sets, in every step.
    Facts needs{};            ///< It does nothing without these.
    Facts unless{};           ///< Nor with any of these.
    std::uint32_t line = 0;   ///< Where the level's file has it, if that is known.
};

/// All that a level does, for ExploreOptions.
struct Mechanics {
    Zones goals{};                              ///< To touch one finishes the level.
    Zones deaths{};                             ///< To touch one begins it again.
    Zones water{};                              ///< Convex volumes in which the character swims.
    Zones ladders{};                            ///< Convex volumes that it climbs.
    std::span<const Switch> switches{};         ///< Those that can fire at the same moment do so in this order.
    std::span<const Gate> gates{};              ///< Doors, bridges and lifts that facts move.
    std::span<const Platform> platforms{};      ///< Lifts and trains that never stop.
    std::span<const Teleporter> teleporters{};  ///< Zones that put the character elsewhere.
    std::span<const Launcher> launchers{};      ///< Zones that throw it.
    float shot_range = math::infinity;          ///< How far a shot goes, from the top of the character's axis.
    Filter stops_shots{};                       ///< Which solid surfaces a shot cannot pass.
    Zones hazards{};  ///< They can be crossed, but whoever stays in one dies, and so is not stuck.
};

}  // namespace kiln
