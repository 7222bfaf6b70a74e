#pragma once

#include <kiln/play/guards/buried.hpp>
#include <kiln/play/guards/failure.hpp>
#include <kiln/play/walk/explore/trials.hpp>

#include <expected>
#include <string_view>

namespace kiln::detail {

/// In radii: no place may be further from the origin, since a step must be many floats long.
inline constexpr double furthest_place = 0x1p16;

/// Where a character comes to stand that is put down at a point. `name` is what an error calls that.
template <Provider P, Scene S>
constexpr std::expected<Stance, Error> put_down(const Scout<P>& scout, const S& scene, const Vector3& point,
                                                std::string_view name) {
    const Gait& gait = scout.gait;
    const auto refuse = [&](std::string_view why, const Name& what = {}, std::string_view advice = {}) {
        // Cut short, so that the advice still fits in an Error.
        return fail(ErrorCode::bad_start, 0,
                    (Name(InlineText<20>(name).view()) << why << InlineText<24>(what.view()).view() << advice).view());
    };
    const auto refuse_in = [&](std::string_view why, const Part& part) {
        const Name surface = surface_name(part, scene);
        return refuse(why, surface.size > 0 ? surface : name_of(part, scene), ": move it");
    };
    if (!is_finite(point)) return refuse(" is not finite");
    if (largest_magnitude(point) > gait.radii(furthest_place)) return refuse(" is over 65536 radii out: set an origin");
    const auto provider = provider_of(scene, scout.character().mover);
    if (const auto solid = burier(provider, gait.raised(point, gait.radius), widen(gait.up)))
        return refuse_in(" is buried in ", *solid);

    CharacterResult result = scout.step({.position = point}, {}, 0);
    if (result.pusher && (result.stuck || span_of(point, result.state.position) > gait.radius))
        return refuse_in(" has no room, by ", *result.pusher);
    const double limit = flight_time_limit(scout, {point, {}});
    for (std::uint64_t step = 0; !result.ground && static_cast<double>(step) * longest_trial_step < limit; ++step) {
        const Vector3 before = result.state.position;
        result = scout.step(result.state, {}, longest_trial_step);
        const std::optional<Fate> fate = leaves_level(scout, before, result.state.position, false);
        if (fate == Fate::exits) return refuse(" is in or over an exit: move it");
        if (fate) break;
    }
    if (!result.ground) return refuse(" falls for ever: put it over ground");
    return Stance{result.state.position, false, *result.ground};
}

}  // namespace kiln::detail
