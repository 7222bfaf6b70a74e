#pragma once

#include <kiln/play/character_types.hpp>

namespace kiln::detail {

/// How far below its feet a character touches, in radii, so that a zone which is flush with the floor counts.
inline constexpr double touch_depth = 0.125;

/// In radii: no place may be further from the origin, since a step must be many floats long.
inline constexpr double furthest_place = 0x1p16;

/// What a walk map and steering need to know of a character.
struct Agent {
    /// Of unit length.
    Vector3 up{0, 1, 0};
    float radius = 1, height = 2, crouch_height = 2;
    float speed = 1, crouch_speed = 1, acceleration = 0, air_acceleration = 0;
    float jump_speed = 0, gravity = 1, coyote_time = 0, braking = 0;
    float step_height = 0, max_slope = 0;
    /// Negative if the character does not give one.
    float ledge_catch = -1;
    /// Zero if it has no layers for water, or for ladders.
    float swim_speed = 0, climb_speed = 0;

    [[nodiscard]] constexpr double rise(const Vector3& from, const Vector3& to) const noexcept {
        return dot(widen(to) - widen(from), widen(up));
    }

    [[nodiscard]] constexpr Double3 horizontal_way(const Vector3& from, const Vector3& to) const noexcept {
        return widen(to) - widen(from) - widen(up) * rise(from, to);
    }

    [[nodiscard]] constexpr double horizontal_distance(const Vector3& from, const Vector3& to) const noexcept {
        return length(horizontal_way(from, to));
    }

    [[nodiscard]] constexpr Vector3 raised(const Vector3& point, double by) const noexcept {
        return narrow(widen(point) + widen(up) * by);
    }

    [[nodiscard]] constexpr double radii(double count) const noexcept { return mul<double>(radius, count); }
    [[nodiscard]] constexpr double pace(bool crouched) const noexcept { return crouched ? crouch_speed : speed; }

    [[nodiscard]] constexpr double jump_height() const noexcept { return squared(jump_speed) / (2.0 * gravity); }
    [[nodiscard]] constexpr bool can_crouch() const noexcept { return crouch_height < height && crouch_speed > 0; }

    /// The grid's frame, whose Y is up.
    [[nodiscard]] constexpr DoubleTransform frame() const noexcept {
        const Double3 y = unit(widen(up)), x = perpendicular(y);
        return {x, y, cross(x, y)};
    }

    /// Whether it follows the input at once in the air, and so can stop there and fall straight down.
    [[nodiscard]] constexpr bool is_nimble_in_air() const noexcept { return air_acceleration > math::largest; }

    /// How far it goes on the ground to stop from full speed, or to get up to it.
    [[nodiscard]] constexpr double skid() const noexcept {
        return acceleration > 0 && acceleration <= math::largest ? squared(speed) / (2.0 * acceleration) : 0;
    }

    /// How near to a point it can be sure to get: twice the mover's skin there.
    [[nodiscard]] constexpr double precision_at(const Vector3& point) const noexcept {
        return 2 * (radius * skin_per_radius + largest_magnitude(point) * skin_per_coordinate);
    }

    /// Whether feet are within a horizontal distance of a point, and on the same ground.
    [[nodiscard]] constexpr bool is_at(const Vector3& feet, const Vector3& point, double leeway) const noexcept {
        return horizontal_distance(feet, point) <= greater(leeway, precision_at(point)) &&
               magnitude(rise(feet, point)) <= greater(leeway, radii(0.5));
    }
};

constexpr Agent agent_of(const Character& character) noexcept {
    return {narrow(unit(widen(character.mover.up))),
            character.radius,
            character.height,
            height_of(character, true),
            character.speed,
            crouch_speed_of(character),
            character.acceleration,
            character.air_acceleration,
            character.jump_speed,
            character.gravity,
            character.coyote_time,
            character.braking,
            narrow(MoverLimits(character.mover, character.radius).step_height),
            character.mover.max_slope,
            character.ledge_catch.value_or(-1),
            character.water_layers != 0 ? character.swim_speed : 0,
            character.ladder_layers != 0 ? character.climb_speed : 0};
}

/// What a character touches, with its feet at a point. `growth` makes it wider.
constexpr Capsule touching_shape(const Agent& agent, const Vector3& feet, bool crouched, double growth = 0) noexcept {
    const double height = crouched ? agent.crouch_height : agent.height;
    return {agent.raised(feet, agent.radii(1 - touch_depth)), agent.raised(feet, height - agent.radius),
            narrow(agent.radius + growth)};
}

constexpr double distance_between(const Vector3& from, const Vector3& to) noexcept {
    return length(widen(to) - widen(from));
}

constexpr Vector3 point_between(const Vector3& from, const Vector3& to, double share) noexcept {
    return narrow(widen(from) + (widen(to) - widen(from)) * share);
}

}  // namespace kiln::detail
