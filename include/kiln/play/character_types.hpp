#pragma once

#include <kiln/play/bookmark.hpp>
#include <kiln/play/mover/limits.hpp>
#include <kiln/play/mover_types.hpp>

#include <optional>

namespace kiln {

/// An upright capsule that walks, jumps, crouches, swims and climbs. The defaults are in metres and seconds.
struct Character {
    float radius = 0.4f;                      ///< More than zero.
    float height = 1.8f;                      ///< From its feet to the top of its head. At least two radii.
    float speed = 5;                          ///< How fast it walks, measured horizontally.
    float jump_speed = 0;                     ///< How fast a jump leaves the ground. At zero it cannot jump.
    float gravity = 9.81f;                    ///< Against `mover.up`.
    MoverOptions mover{};                     ///< Which way is up, what it climbs, and what is solid.
    std::optional<float> crouch_height{};     ///< If not given, 0.6 of `height`, but at least two radii.
    std::optional<float> crouch_speed{};      ///< If not given, half of `speed`.
    float acceleration = math::infinity;      ///< How fast its walk follows the input, on the ground.
    float air_acceleration = math::infinity;  ///< The same in the air. At zero it cannot steer there.
    float coyote_time = 0;                    ///< For how long it can still jump, after walking off an edge.
    float braking = 20;                       ///< How fast the ground takes knockback away.
    bool gives_way = true;            ///< Whether it steps back for a moment, when it is jammed among other characters.
    std::uint32_t water_layers = 0;   ///< It swims in bodies on these layers. Keep them out of `mover.layers`.
    std::uint32_t ladder_layers = 0;  ///< It climbs bodies on these layers, which may be solid too.
    float swim_speed = 3;             ///< In any direction.
    float climb_speed = 2;            ///< On a ladder.
    /// How far above its feet an edge may be, for it to land there: at most a radius. If not given, a step.
    std::optional<float> ledge_catch{};
    bool keeps_platform_velocity = true;  ///< Whether it does so in the air. Quake's player does not.
};

/// What a character remembers between steps. A game writes the first four members, and leaves the rest alone.
struct CharacterState {
    Vector3 position{};           ///< Of its feet.
    Vector3 velocity{};           ///< In the world. Write it for knockback or a jump pad.
    bool grounded = false;        ///< Whether it stands on something.
    bool crouched = false;        ///< It stays so until it has room to stand.
    Vector3 walking{};            ///< The part of `velocity` that follows the input.
    Vector3 knockback{};          ///< The part that the game wrote, or that it dived with.
    Vector3 platform_velocity{};  ///< The part that comes from what it stands on, or last stood on.
    float coyote_left = 0;        ///< For how long it can still jump.
    float giving_way = 0;         ///< For how long it still steps back from a jam.
    Bookmark bookmark{};          ///< That of the last input.
    bool jostled = false;         ///< Whether another character was in its way.
    bool swimming = false;        ///< Whether it is in water to its waist, or is climbing out on to a bank.
    bool climbing = false;        ///< Whether it is on a ladder.
    bool let_go = false;          ///< Whether it has jumped off a ladder, and has not landed yet.
    bool jump_held = false;       ///< Whether `jump` was set in the last step, in water or on a ladder.
    Vector3 climb_out{};          ///< What is left of its way on to a bank, or off the top of a ladder.
    float slide = 0;              ///< How much faster it would be falling, if no slope had been in its way.

    /// Compares the members.
    friend constexpr bool operator==(const CharacterState&, const CharacterState&) noexcept = default;
};

/// What a character is asked to do in one step.
struct CharacterInput {
    Vector3 walk{};     ///< In multiples of its speed, up to 1. Its vertical part counts only in water and on ladders.
    bool jump = false;  ///< It jumps if it can, at the start of the step. In water it swims up.
    bool crouch = false;  ///< For as long as this is set. In water and on a ladder it also goes down.
    Bookmark bookmark{};  ///< steer() writes it.

    /// Compares the members.
    friend constexpr bool operator==(const CharacterInput&, const CharacterInput&) noexcept = default;
};

/// The outcome of one step of a character.
struct CharacterResult {
    CharacterState state{};                                ///< Pass this to the next step.
    Vector3 motion{};                                      ///< How far it really moved.
    std::optional<LevelContact> ground{};                  ///< What it stands on at the end.
    std::optional<LevelContact> wall{};                    ///< The first wall or steep slope that it met.
    std::optional<LevelContact> ceiling{};                 ///< The first ceiling that it met.
    bool stuck = false;                                    ///< Whether it is crushed.
    InplaceVector<Vector3, detail::path_capacity> path{};  ///< Its start, turns and end: the first 32 of them.
    bool path_is_whole = true;                             ///< Whether that was all of them.
    std::optional<LevelContact> pusher{};                  ///< What pushed it, or what crushes it if it is `stuck`.
    Vector3 platform_motion{};                             ///< How far the body that it stood on moved under it.
    Quaternion platform_turn{};                            ///< How that body turned. Turn the camera with it.
    float landing_speed = 0;                               ///< How fast it closed on the ground, if it landed.
    std::optional<Vector3> landing{};                      ///< Where its feet came down, if it did. It then walked on.
};

namespace detail {

/// No number of a character or its step may be greater. It is the range in which kiln's queries are promised.
inline constexpr float character_range = 0x1p40f;

constexpr float height_of(const Character& character, bool crouched) noexcept {
    constexpr float usual_crouch = 0.6f;
    if (!crouched) return character.height;
    return character.crouch_height.value_or(greater(character.height * usual_crouch, 2 * character.radius));
}

constexpr float crouch_speed_of(const Character& character) noexcept {
    return character.crouch_speed.value_or(character.speed / 2);
}

constexpr bool is_amount(float number) noexcept { return number >= 0 && number <= character_range; }
constexpr bool is_in_range(const Vector3& v) noexcept {
    return is_finite(v) && largest_magnitude(v) <= character_range;
}

constexpr bool is_valid(const Character& character) noexcept {
    return is_amount(character.radius) && is_amount(character.height) && is_amount(character.speed) &&
           is_amount(character.jump_speed) && is_amount(character.gravity) && is_amount(character.coyote_time) &&
           is_amount(character.swim_speed) && is_amount(character.climb_speed) &&
           is_amount(character.ledge_catch.value_or(0)) && is_amount(character.crouch_speed.value_or(0)) &&
           character.acceleration >= 0 && character.air_acceleration >= 0 && character.braking >= 0 &&
           is_valid(character.mover) && character.mover.up != Vector3{} && character.radius > 0 &&
           height_of(character, true) >= 2 * character.radius && height_of(character, true) <= character.height;
}

constexpr bool is_valid(const CharacterState& state) noexcept {
    return is_in_range(state.position) && is_in_range(state.velocity) && is_in_range(state.walking) &&
           is_in_range(state.knockback) && is_in_range(state.platform_velocity) && is_amount(state.coyote_left) &&
           is_amount(state.giving_way) && is_in_range(state.climb_out) && is_amount(state.slide);
}

/// capsule_of(), for a character that is valid.
constexpr Capsule capsule_about_feet(const Character& character, bool crouched) noexcept {
    const Double3 up = unit(widen(character.mover.up));
    return {narrow(up * character.radius), narrow(up * (double{height_of(character, crouched)} - character.radius)),
            character.radius};
}

}  // namespace detail

/// A character's shape about its feet. Give it to a Body, so that others meet it. Empty if the character is not valid.
[[nodiscard]] constexpr Capsule capsule_of(const Character& character, bool crouched = false) noexcept {
    return detail::is_valid(character) ? detail::capsule_about_feet(character, crouched) : Capsule{{}, {}, -1};
}

}  // namespace kiln
