#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/hash.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/character/swim_and_climb.hpp>

#include <bit>
#include <cstdint>
#include <optional>

namespace kiln::detail {

/// The horizontal velocity that the input asks for.
constexpr Double3 wanted_walk(const Character& character, const CharacterState& state, const CharacterInput& input,
                              const MoverLimits& limits) noexcept {
    const Double3 horizontal = limits.level_part(widen(input.walk));
    const double speed = state.crouched ? crouch_speed_of(character) : character.speed;
    return horizontal * ((state.giving_way > 0 ? -speed : speed) / greater(length(horizontal), 1.0));
}

/// The fastest that the input can ask it to go.
constexpr float top_speed_of(const Character& character) noexcept {
    return greater(character.speed, greater(character.water_layers != 0 ? character.swim_speed : 0,
                                            character.ladder_layers != 0 ? character.climb_speed : 0));
}

/// Whether a crouching character's head has room to rise.
template <Provider P>
constexpr bool can_stand_up(const Surroundings<P>& around, const Progress& progress,
                            const Character& character) noexcept {
    // Without the skin, since the mover gives that up where there is no room for it.
    const double growth = double{character.height} - height_of(character, true) - around.rounding;
    return !around.sweep(around.at(progress.position(), 0), around.limits.up * growth);
}

/// Characters who press toward a doorway lock into an arch. So one that is held by another character and by something
/// else steps back by a half to two radii: each by its own amount, or they would meet again as they were.
constexpr float time_to_give_way(const Character& character, const Progress& progress, double wish,
                                 double got) noexcept {
    constexpr double jammed_share = 0.25;
    if (!character.gives_way || !progress.ground || !progress.met_character || progress.walls.size() < 2 ||
        got >= wish * jammed_share || character.speed == 0)
        return 0;
    const std::uint64_t place = std::bit_cast<std::uint64_t>(taxicab_length(progress.position()) / character.radius);
    const std::uint64_t hash =
        hash_word(hash_word(hash_seed, character.mover.skip_body), static_cast<std::uint32_t>(place >> 24));
    const double radii = 0.5 + static_cast<double>(hash % 97) / 64;
    return narrow(lesser<double>(radii * character.radius / character.speed, character_range));
}

/// Hands on the bookmark of a character that steer() leads, which has no clock of its own.
constexpr Bookmark after_step(const Bookmark& bookmark, const Character& character, float seconds) noexcept {
    Memory memory = bookmark.memory(Trusted{});
    if (memory.signature == 0 || seconds == 0) return bookmark;
    const double ticks = clamped<double>(mul<double>(seconds, Memory::ticks_per_second) + 0.5, 1, Memory::most_ticks);
    memory.waited = lesser<std::uint64_t>(memory.waited + static_cast<std::uint32_t>(ticks), Memory::most_ticks) &
                    Memory::most_ticks;
    memory.gives_way = character.gives_way;
    return {Trusted{}, memory};
}

/// Whether there is no walkable ground within a step under a character's middle.
template <Provider P>
KILN_NOINLINE constexpr bool is_over_drop(const Surroundings<P>& around, const Double3& position,
                                          const Optional<Ground>& ground) noexcept {
    const MoverLimits& limits = around.limits;
    const double support = ground ? greater(limits.rise(ground->normal), limits.cosine) : 1;
    if (ground && support >= 1 - slope_margin) return false;
    const double depth = (around.capsule.radius + 2 * around.skin) / greater(support, least_support);
    const Optional<Impact> below =
        around.feel(around.lower_center(position), limits.up * -(depth + limits.step_height));
    return !below || !limits.walkable(below->normal);
}

/// Runs the step of a character that steer() leads on foot. Only the line of its way is known to be safe. So off that
/// line it stops short of a ledge, and it slides round another character only once steer() has looked for zones.
template <Provider P, Callable Run>
constexpr void run_with_care(OwnMotion<P>& motion, CharacterState& state, const Memory& memory,
                             const Run& run) noexcept {
    Progress& progress = motion.progress;
    const bool is_careful =
        memory.signature != 0 && progress.ground && !is_held(state) && motion.velocity.knockback == Double3{};
    const Trail trail = progress.trail;
    const Optional<Ground> ground = progress.ground;
    run();
    if (!is_careful) return;
    const bool has_strayed = memory.is_aside && is_over_drop(motion.around, progress.position(), progress.ground) &&
                             !(progress.ground && is_over_drop(motion.around, trail.position(), ground));
    if (!has_strayed && (!progress.met_character || memory.may_slide)) return;
    progress.trail = trail;
    progress.ground = ground;
    motion.velocity = {{}, {}, 0, motion.velocity.platform, 0};
    motion.landing.reset();
    motion.landing_speed = 0;
    state.swimming = state.climbing = false;
    state.climb_out = {};
}

/// Whether its platform is what it stands on or is in now, and not one that it has left.
constexpr bool is_carried(const CharacterState& state) noexcept {
    return state.grounded || (is_held(state) && state.climb_out == Vector3{});
}

/// The first half of a step, in which the bodies move. It also brings up to date the platform's velocity that `state`'s
/// is measured against. `reach` bounds the character's own motion.
template <Provider P>
constexpr Optional<Ride> ride_along(Surroundings<P>& around, Progress& progress, const Character& character,
                                    CharacterState& state, float seconds, double reach,
                                    ArrayView<Rider> riders) noexcept {
    const bool had_platform = state.platform_velocity != Vector3{};
    Carriage carriage{.grounded = state.grounded, .reach = reach, .own_body = character.mover.skip_body};
    if (is_carried(state)) {
        carriage.was_riding = had_platform;
        if (is_held(state)) carriage.held_by = moving_holder(around, character, state);
    } else if (had_platform) {
        state.platform_velocity = platform_in_the_air(state, around.limits);
        if (!character.keeps_platform_velocity) state.velocity = state.velocity - swap_in(state.platform_velocity, {});
        carriage.drift = widen(state.platform_velocity) * seconds;
        carriage.nears_holder = is_near_moving_holder(around, character, progress.position(), carriage.drift, reach);
    }
    const Optional<Ride> ride = meet_moving_bodies(around, progress, carriage, riders);
    if (carriage.was_riding && seconds > 0)
        state.platform_velocity = platform_when_carried(state, ride.value_or(Ride{}).motion / seconds, around.limits);
    return ride;
}

/// Ends a step that was first clear at `clear`. It is out of line, so that its results are not on the stack under every
/// sweep.
template <Provider P>
KILN_NOINLINE constexpr CharacterResult result_of(const OwnMotion<P>& motion, const CharacterState& state,
                                                  const Double3& clear, const Ride& ride, float seconds) noexcept {
    Progress& progress = motion.progress;
    const Velocity& velocity = motion.velocity;
    const double got = largest_magnitude(progress.position() - clear);
    const MoveResult moved = outcome_of(motion.around, progress, {state.position, clear, motion.wish}, ride);
    // steer() has its own way out of a jam, which keeps to safe ground.
    const bool is_steered = state.bookmark.memory(Trusted{}).signature != 0;
    const float giving_way = state.giving_way > 0 || is_steered
                                 ? greater(state.giving_way - seconds, 0.0f)
                                 : time_to_give_way(motion.character, progress, motion.wish, got);
    return {.state = {.position = moved.state.position,
                      .velocity = narrow(velocity.own(motion.around.limits.up) + velocity.platform),
                      .grounded = moved.state.grounded,
                      .crouched = state.crouched,
                      .walking = narrow(velocity.walking),
                      .knockback = narrow(velocity.knockback),
                      .platform_velocity = narrow(velocity.platform),
                      .coyote_left = narrow(motion.coyote_left),
                      .giving_way = giving_way,
                      .bookmark = state.bookmark,
                      .jostled = progress.met_character,
                      .swimming = state.swimming,
                      .climbing = state.climbing,
                      .let_go = state.let_go,
                      .jump_held = state.jump_held,
                      .climb_out = state.climb_out,
                      .slide = narrow(lesser<double>(velocity.slide, character_range))},
            .motion = moved.motion,
            .ground = moved.ground,
            .wall = moved.wall,
            .ceiling = moved.ceiling,
            .stuck = moved.stuck,
            .path = moved.path,
            .path_is_whole = moved.path_is_whole,
            .pusher = moved.pusher,
            .platform_motion = moved.platform_motion,
            .platform_turn = moved.platform_turn,
            .landing_speed = narrow(motion.landing_speed),
            .landing = motion.landing ? Optional(narrow(*motion.landing)) : std::nullopt};
}

/// step_character(), which also writes as much of the path as `corners` has room for.
template <Provider P>
constexpr CharacterResult step_in(const P& provider, const Character& character, CharacterState state,
                                  const CharacterInput& input, float seconds, ArrayView<Vector3> corners) noexcept {
    if (!is_valid(character) || !is_valid(state) || !is_in_range(input.walk) || !is_amount(seconds))
        return {.state = state};
    const double fastest = length(widen(state.velocity) - widen(state.platform_velocity)) + top_speed_of(character) +
                           character.jump_speed + mul<double>(character.gravity, seconds) + state.slide;
    const double reach = mul<double>(fastest, seconds);
    if (reach > character_range) return {.state = state};

    state.crouched = state.crouched || input.crouch;
    // It has no need of the margin for long sweeps until it goes further in a step than its skin can cover.
    Surroundings<P> around = surroundings_of(provider, capsule_about_feet(character, state.crouched), state.position,
                                             reach > character.height ? reach : 0, character.mover);
    around.among_characters = true;
    Progress progress = begin_step(around, state.position, corners);
    Rider riders[P::has_bodies ? rider_limit : 1]{};
    const Optional<Ride> ride = ride_along(around, progress, character, state, seconds, reach, riders);
    const double lifted = ride ? around.limits.rise(progress.position() - widen(state.position)) : 0;
    start_clear(around, progress);
    if (state.crouched && !input.crouch && can_stand_up(around, progress, character)) {
        state.crouched = false;
        around.capsule = core_of(capsule_about_feet(character, false));
        depenetrate(around, progress);
    }
    const Double3 clear = progress.position();

    const Double3 wanted = wanted_walk(character, state, input, around.limits);
    OwnMotion<P> motion{character, around,           progress,          velocity_of(state, wanted, around.limits),
                        wanted,    ride.has_value(), state.coyote_left, seconds,
                        lifted};
    Velocity& velocity = motion.velocity;
    if (is_carried(state) && seconds > 0) velocity.platform = ride.value_or(Ride{}).motion / seconds;
    if (input.jump && character.jump_speed > 0 && (state.grounded || state.coyote_left > 0))
        velocity.rise = greater<double>(velocity.rise, character.jump_speed);
    if (state.grounded || motion.rise() >= 0) velocity.slide = 0;
    if (velocity.rise > 0) {
        motion.coyote_left = 0;
        if (P::has_bodies && ride && !state.grounded) motion.meet_rising_floor();
    } else if (state.grounded) {
        find_ground(around, progress);
        if (progress.ground) velocity.rise = 0;
    }
    run_with_care(motion, state, input.bookmark.memory(Trusted{}), [&] {
        if (is_held(state) || (character.water_layers | character.ladder_layers) != 0) {
            run_with_water_and_ladders(motion, input, state);
        } else {
            motion.run();
        }
    });
    end_clear(around, progress);
    state.bookmark = after_step(input.bookmark, character, seconds);
    return result_of(motion, state, clear, ride.value_or(Ride{}), seconds);
}

}  // namespace kiln::detail
