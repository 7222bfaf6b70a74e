#pragma once

#include <kiln/core/inplace_vector.hpp>
#include <kiln/play/character_types.hpp>

#include <cstdint>

namespace kiln {

/// How a waypoint is reached from the one before it.
enum class Move : std::uint8_t {
    walk,    ///< On the ground, in a straight line.
    crouch,  ///< The same, under something low.
    jump,    ///< It jumps, and heads for `aim` until it lands.
    drop,    ///< It heads for `aim`, over an edge, until it lands.
    link,    ///< The game takes it there: by a ladder, a lift or a teleporter.
    fly,     ///< In a straight line through the air. Only the sphere of is_sealed() does that.
    swim,    ///< It heads for `aim`, into water, through it or out of it.
    climb,   ///< It heads for `aim`, on to a ladder, along it or off it.
};

/// A point on a route, and the way to it.
struct Waypoint {
    Vector3 position{};          ///< Of the feet.
    Move move = Move::walk;      ///< How it gets here.
    bool crouched = false;       ///< Whether it crouches on the way.
    Vector3 aim{};               ///< For a jump, a drop, a swim or a climb: what it heads for.
    float run_up = 0;            ///< For a jump: how far it runs first.
    float leeway = 0;            ///< How far short of here it may turn to the next waypoint.
    std::uint32_t link = 0;      ///< For a link: its index in ExploreOptions::links.
    detail::Turn turn{};         ///< What a flight heads for before `aim`, if anything.
    Move approach = Move::walk;  ///< For a link whose start is in the air: whether a jump or a drop gets there.
    bool in_air = false;         ///< Whether a start or a link lets go of it here, to fall.

    /// Compares the members.
    friend constexpr bool operator==(const Waypoint&, const Waypoint&) noexcept = default;
};

/// The way to a fault. Of a longer one, it holds the end.
using Witness = InplaceVector<Waypoint, 64>;

}  // namespace kiln
