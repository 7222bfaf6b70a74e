#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/character_types.hpp>
#include <kiln/play/guards/fits.hpp>
#include <kiln/play/guards/rim.hpp>
#include <kiln/play/mover.hpp>
#include <kiln/play/mover/buried.hpp>

#include <optional>
#include <string_view>

namespace kiln {
namespace detail {

/// How many stairs within a radius of the feet are followed. A flight that has more is a ladder.
inline constexpr int most_stairs_under_feet = 8;

/// Whether ground leads up from the feet to a point, by slopes and steps that the character can climb.
template <Provider P>
constexpr bool leads_up_to(const Surroundings<P>& around, Double3 feet, const Double3& goal) noexcept {
    const MoverLimits& limits = around.limits;
    const Double3 step = limits.up * (limits.step_height + around.skin / limits.cosine);
    for (int stairs = 0; stairs <= most_stairs_under_feet; ++stairs) {
        const Double3 ahead = limits.level_part(goal - feet);
        const double highest = greater(limits.step_height, mul(length(ahead), limits.tangent));
        if (limits.rise(goal - feet) <= highest + around.skin / limits.cosine) return true;
        if (length(ahead) <= around.skin) return false;
        // A point goes up by a step, on to the next riser, which may be right under the goal, and down to the tread.
        const Double3 beyond = ahead + unit(ahead) * around.skin;
        const Optional<Impact> riser = around.feel(feet + step, beyond);
        if (!riser) return false;
        const Double3 over = feet + step + beyond * riser->t - unit(ahead) * (around.skin / 2);
        const Optional<Impact> tread = around.feel(over, -step);
        if (!tread || !limits.walkable(tread->normal)) return false;
        feet = tread->on_b;
    }
    return false;
}

/// A capsule whose feet are on a slope, or on a stair, cuts into the ground round them. Gives how far it must rise to
/// rest on that ground, if ground is what it cuts into.
template <Provider P>
constexpr Optional<double> lift_onto_ground(const Surroundings<P>& around, const Double3& feet) noexcept {
    const MoverLimits& limits = around.limits;
    const double radius = around.capsule.radius;
    const auto round_end = [&](double lift) {
        const Double3 center = around.lower_center(feet) + limits.up * lift;
        return SegmentCore{center, center, radius + around.skin / 2};
    };
    // The round end is lowered from above any ground that it can rest on, but from below what is over its feet. So
    // feet that are under the floor stay there.
    const auto over = Lookout(around.provider, feet + limits.up * around.skin, limits).first_hit(limits.up);
    const double most = over ? over->t - 2 * radius : unbounded;
    double start = greater(limits.step_height, radius / limits.cosine - radius) + 2 * around.skin / limits.cosine;
    // It may reach over several stairs.
    const auto is_blocked = [&] {
        return deepest_contact(around.provider, round_end(start), 0).depth > around.skin / 2;
    };
    for (int stairs = 0; stairs < most_stairs_under_feet && start < most && is_blocked(); ++stairs)
        start += limits.step_height;
    start = lesser(start, most);
    if (start <= 0) return std::nullopt;
    const Optional<SceneImpact> ground = around.sweep(round_end(start), limits.up * -start);
    if (!ground || !can_support(around, *ground) || !leads_up_to(around, feet, ground->impact.on_b))
        return std::nullopt;
    return mul(start, 1 - ground->impact.t);
}

}  // namespace detail

/// Passes if a character with its feet at the point fits there, has ground within a step below, and is not buried:
/// in a closed solid, or shut in by walls that it mostly sees from behind. On a slope or a stair it may rise to rest on
/// the ground.
template <Scene S>
[[nodiscard]] constexpr Verdict can_stand(const S& scene, const Character& character, Vector3 point) {
    if (!detail::is_valid(character)) return Verdict::fail("can_stand", "the character makes no sense");
    if (!detail::is_in_range(point)) return detail::invalid_input("can_stand");
    const auto fail = [&](std::string_view what, const Part& part) {
        return Verdict::fail("can_stand", (Name(what) << detail::name_of(part, scene).view()).view(), point);
    };
    const MoverOptions& options = character.mover;
    const Capsule capsule = capsule_of(character);
    auto around = surroundings_of(detail::provider_of(scene, options), capsule, point, 0, options);
    around.among_characters = true;
    const detail::Double3 up = around.limits.up;
    const auto fits_at = [&](const detail::Double3& place) {
        return fits(scene, transform(capsule, RigidTransform{narrow(place)}),
                    {.filter = options.filter, .skip_body = options.skip_body, .layers = options.layers});
    };
    detail::Double3 feet = detail::widen(point);
    Verdict room = fits_at(feet);
    if (const detail::Optional<double> lift = room ? std::nullopt : lift_onto_ground(around, feet)) {
        feet = feet + up * *lift;
        room = fits_at(feet);
    }
    if (const auto solid = detail::buried_in(scene, capsule, narrow(feet), options)) return fail("buried in ", *solid);
    if (!room) return Verdict::fail("can_stand", room.cause.view(), room.place);

    detail::Trail trail(feet, {}, 0);
    const double drop = around.limits.step_height + 2 * around.skin;
    const auto holds = [&](const detail::SceneImpact& contact) { return can_land_on(around, contact, {}); };
    if (settle(around, trail, drop, holds)) return Verdict::pass();
    const detail::Optional<detail::SceneImpact> below = around.cast(feet, up * -drop);
    if (below) return fail("it slides off ", below->part);
    const auto rim = rim_beside(around.provider, feet, -up, drop);
    return Verdict::fail("can_stand", detail::with_rim("no ground within a step below", rim, scene).view(), point);
}

KILN_EXPLAIN_WRONG_CALLS(can_stand, "write can_stand(scene, Character, point)");

}  // namespace kiln
