#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/character_types.hpp>
#include <kiln/play/mover.hpp>
#include <kiln/play/projectile/flight.hpp>
#include <kiln/play/projectile/frame.hpp>

#include <optional>

namespace kiln {

/// A ball that falls, bounces and comes to rest, such as a grenade. The defaults are in metres and seconds.
struct Projectile {
    float radius = 0.1f;    ///< More than zero.
    float gravity = 9.81f;  ///< Against `mover.up`.
    float bounce = 0.4f;    ///< The share of its speed into a surface that it leaves with, from 0 to 1.
    float friction = 0.5f;  ///< The speed that it loses along a surface, for each unit that the surface turns back.
    MoverOptions mover{.step_height = 0.0f};  ///< Which way is up, and what is solid.
};

/// What a projectile remembers between steps.
struct ProjectileState {
    Vector3 position{};     ///< Of its centre.
    Vector3 velocity{};     ///< In the world, or relative to its ground while it is `grounded`.
    bool grounded = false;  ///< Whether it ended the step on the ground.

    /// Compares the members.
    friend constexpr bool operator==(const ProjectileState&, const ProjectileState&) noexcept = default;
};

/// The outcome of one step of a projectile.
struct ProjectileResult {
    ProjectileState state{};            ///< Pass this to the next step.
    std::optional<LevelContact> hit{};  ///< What it struck hardest, or lies on.
    float impact_speed = 0;             ///< How fast it was going into that, which may itself be moving.
    bool stuck = false;                 ///< Whether it is crushed.
};

namespace detail {

constexpr bool is_valid(const Projectile& ball) noexcept {
    return is_amount(ball.radius) && ball.radius > 0 && is_amount(ball.gravity) && is_amount(ball.bounce) &&
           ball.bounce <= 1 && is_amount(ball.friction) && is_valid(ball.mover) && ball.mover.up != Vector3{};
}

/// A step goes no more radii than this. The skin grows with the step, and here it is a quarter of the radius.
inline constexpr double longest_ball_step = 0x1p18;

template <Provider P>
constexpr ProjectileResult move_ball(const P& provider, const Projectile& ball, const ProjectileState& state,
                                     double seconds) noexcept {
    const double furthest = mul(double{ball.radius}, longest_ball_step);
    const auto reach_in = [&](double time) {
        return mul(length(widen(state.velocity)) + mul(double{ball.gravity}, time), time);
    };
    double time = seconds;
    while (reach_in(time) > furthest) time /= 2;
    Surroundings<P> around =
        surroundings_of(provider, Capsule{{}, {}, ball.radius}, state.position, reach_in(time), ball.mover);

    Progress progress = begin_step(around, state.position, {});
    const Double3 gravity = around.limits.up * -double{ball.gravity};
    const Optional<BallFrame> frame =
        go_with_bodies(around, progress, state.grounded, widen(state.velocity), gravity, time);
    start_clear(around, progress);
    const Double3 clear = progress.position();
    BallMotion flight{.velocity = frame ? frame->relative : widen(state.velocity), .grounded = state.grounded};
    if (time > 0) fly_ball(around, progress, {gravity, ball.bounce, ball.friction}, time, flight);
    end_clear(around, progress);
    if (frame) {
        const Optional<Double3> ground =
            flight.grounded ? ground_velocity(around, progress, widen(state.position), time) : std::nullopt;
        flight.grounded = ground.has_value();
        flight.velocity = flight.velocity + (frame->velocity - ground.value_or(Double3{}));
    }

    const MoveResult moved = outcome_of(around, progress, {state.position, clear, 0}, {});
    return {.state = {moved.state.position, narrow(flight.velocity), flight.grounded},
            .hit = contact_of(flight.struck ? flight.struck : flight.support),
            .impact_speed = narrow(flight.impact_speed),
            .stuck = moved.stuck};
}

}  // namespace detail

/// Runs a projectile for `seconds`, once the scene's bodies have moved for that time. It passes through nothing at any
/// speed. If any input is not finite or makes no sense, the result is the state as it was.
template <Scene S>
[[nodiscard]] constexpr ProjectileResult step_projectile(const Projectile& ball, const ProjectileState& state,
                                                         float seconds, const S& scene) noexcept {
    if (!detail::is_valid(ball) || !detail::is_in_range(state.position) || !detail::is_in_range(state.velocity) ||
        !detail::is_amount(seconds))
        return {state};
    return move_ball(detail::provider_of(scene, ball.mover), ball, state, seconds);
}

KILN_EXPLAIN_WRONG_CALLS(step_projectile, "write step_projectile(Projectile, ProjectileState, seconds, scene)");

}  // namespace kiln
