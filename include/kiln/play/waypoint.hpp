#pragma once

#include <kiln/core/inplace_vector.hpp>
#include <kiln/play/character_types.hpp>

#include <cstdint>

namespace kiln {
namespace detail {

/// A point that a flight heads for before it turns to its aim.
struct Turn {
    /// It turns as it passes the point, or once it is also above it, or below it.
    // NOLINTNEXTLINE(performance-enum-size): a walk map's records may have no padding.
    enum class When : std::uint16_t { never, passing, above, below };

    Vector3 point{};
    When when = When::never;
    /// Whether it crouches until then.
    std::uint16_t crouches = 0;

    friend constexpr bool operator==(const Turn&, const Turn&) noexcept = default;
};

/// How far a walker may stray to each side of a leg, and round its ends, and touch no exit and no avoided zone. Walls
/// and ledges do not count. It has no use for more than four radii.
struct Room {
    float left = math::infinity, right = math::infinity;

    friend constexpr bool operator==(const Room&, const Room&) noexcept = default;
};

}  // namespace detail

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
    detail::Room room{};         ///< How far it may step aside on the way here.

    /// Compares the members.
    friend constexpr bool operator==(const Waypoint&, const Waypoint&) noexcept = default;
};

/// The way to a fault. Of a longer one, it holds the end.
using Witness = InplaceVector<Waypoint, 64>;

}  // namespace kiln
