#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/contiguous.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/mover/buried.hpp>
#include <kiln/play/walk/envelope/depths.hpp>
#include <kiln/play/walk/explore_options.hpp>
#include <kiln/play/walk/explorer.hpp>
#include <kiln/play/walk/play_question.hpp>
#include <kiln/play/walk/witness/far_fall.hpp>

#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

namespace kiln {
namespace detail {

/// What is wrong with a character, or nothing. The search's steps are fractions of a second, so it must keep to that
/// pace.
constexpr std::string_view unfit_to_explore(const Character& character) noexcept {
    constexpr double longest_wait = 10;
    if (character.height / 2 < character.radius) return "the character's height is under two radii";
    if (!is_valid(character)) return "the character makes no sense: see its sizes, speeds and up";
    const double least_speed = character.radius / 8.0;
    const float crouch_speed = crouch_speed_of(character);
    if (character.speed < least_speed || (crouch_speed > 0 && crouch_speed < least_speed))
        return "each speed must be at least an eighth of a radius a second";
    if (character.speed / longest_wait > character.acceleration)
        return "the acceleration must give full speed within 10 s";
    if (character.gravity <
        greater(character.jump_speed / longest_wait, 2.0 * character.height / squared(longest_wait)))
        return "gravity must end a jump's rise, and a fall by its height, in 10 s";
    return {};
}

template <Lazy = {}>
constexpr MaybeError check_explorable(const Character& character, const Starts& starts,
                                      const ExploreOptions& options) noexcept {
    const auto refuse = [](std::string_view why) { return fail(ErrorCode::bad_option, 0, why); };
    if (const std::string_view why = unfit_to_explore(character); !why.empty()) return refuse(why);
    if (const MaybeError checked = check_pattern(starts, "the starts", ErrorCode::bad_start); !checked) return checked;
    if (starts.all().empty()) return fail(ErrorCode::bad_start, 0, "there is no start: give a point or a marker");
    if (options.max_places > Walk::place_limit / 2) return refuse("max_places is over 2^24");
    if (const MaybeError checked = check_zones(options.exits, "the exits"); !checked) return checked;
    if (options.region_is_exit && !options.region) return refuse("region_is_exit needs a region");
    if (const std::optional<BoundingBox>& box = options.region; box) {
        if (!is_in_range(box->min) || !is_in_range(box->max))
            return refuse("the region reaches beyond 2^40, or holds NaN");
        if (!is_valid(*box)) return refuse("the region's min is above its max on some axis");
        if (options.mechanics) return refuse("with mechanics there can be no region");
    }
    for (const Link& link : options.links) {
        if (!is_in_range(link.from) || !is_in_range(link.to) || !is_amount(link.seconds))
            return refuse("a link is not finite, or takes a negative time");
    }
    return {};
}

/// What is wrong with letting a character go at a point, if anything. `name` is what an error calls that.
template <Scene S>
constexpr MaybeError check_release(const S& scene, const Character& character, const Vector3& point,
                                   std::string_view name) {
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
    if (largest_magnitude(point) > character.radius * furthest_place)
        return refuse(" is over 65536 radii out: set an origin");
    if (const auto solid = buried_in(scene, capsule_of(character), point, character.mover))
        return refuse_in(" is buried in ", *solid);
    const auto put = [&](const Character& who, const Vector3& feet) {
        return step_in(provider_of(scene, character.mover), who, {.position = feet}, {}, 0, {});
    };
    const CharacterResult step = put(character, point);
    if (!step.pusher) return {};
    if (step.stuck || distance_between(point, step.state.position) > character.radius)
        return refuse_in(" has no room, by ", *step.pusher);
    // A point is often a little in the ground, or close to a wall. Once its lower end is clear of those, all must fit.
    Character lower_end = character;
    lower_end.crouch_height = lower_end.height = 2 * character.radius;
    const Vector3 feet = put(lower_end, point).state.position;
    const CharacterResult rest = put(character, feet);
    if (rest.pusher && distance_between(feet, rest.state.position) > agent_of(character).precision_at(feet))
        return refuse_in(" has no room, by ", *rest.pusher);
    return {};
}

/// Stops the build at once if the room round a point is plainly too large for the compiler.
template <Provider P>
constexpr void refuse_large_room(const P& provider, const Agent& agent, const Vector3& point) noexcept {
    // The radii of floor each way that would hold the most places by themselves.
    constexpr double most_area = 64;
    constexpr int most_parts = 16;
    const SegmentCore capsule = core_of(touching_shape(agent, agent.raised(point, agent.radius), true));
    double area = 1;
    for (const Double3& axis : {agent.frame().x, agent.frame().z}) {
        double width = 0;
        for (const double length : {agent.radii(most_area), -agent.radii(most_area)}) {
            const Optional<SceneImpact> wall = first_impact(provider, capsule, axis * length);
            const Vector3 end = narrow(widen(point) + axis * mul(length, wall ? wall->impact.t : 1));
            const auto has_ground = [&](double share) {
                return first_impact(provider, shifted(capsule, (widen(end) - widen(point)) * share),
                                    -agent.frame().y * agent.height)
                    .has_value();
            };
            // An open side counts only as far as there is ground.
            int parts = 2;
            while (parts <= most_parts && !has_ground(1.0 / parts)) parts *= 2;
            if (parts <= most_parts) width += distance_between(point, end) / (wall && parts == 2 ? 1 : parts);
        }
        area *= width / agent.radius;
    }
    if (area > most_area) this_is_too_much_to_explore_in_the_compiler__use_kiln_add_walk_map_or_kiln_add_checks();
}

/// explore(), with mechanics.
template <Scene S>
constexpr std::expected<WalkMapStorage, Error> explore_played(const S& scene, const Character& character,
                                                              ArrayView<const Vector3> starts,
                                                              ArrayView<const Name> names,
                                                              const ExploreOptions& options) {
    if (!options.links.empty() || !options.exits.all().empty())
        return fail(ErrorCode::bad_option, 0, "with mechanics, use deaths for exits and teleporters for links");
    for (std::size_t i = 0; i < starts.size(); ++i) {
        if (const MaybeError checked = check_release(scene, character, starts[i], names[i].view()); !checked)
            return std::unexpected(checked.error());
    }
    const std::expected<Array<Body>, Error> bodies = bodies_of(scene, character.mover);
    if (!bodies) return std::unexpected(bodies.error());
    return options.mechanics.explore(Trusted{}, {*bodies, character, starts, names, options});
}

/// explore(), of a scene in which nothing has moved.
template <Scene S>
constexpr std::expected<WalkMapStorage, Error> explore_still(const S& scene, const Character& character,
                                                             const Starts& starts, const ExploreOptions& options,
                                                             const Allowances& allowances) {
    const Agent agent = agent_of(character);
    const auto provider = provider_of(scene, character.mover);
    const Region region = options.region ? region_of(agent, *options.region, options.region_is_exit) : Region{};
    Array<Vector3> points;
    Array<Name> names;
    for (const StartingPoint& start : starts.all()) {
        names.push_back(start.name.size > 0 ? start.name : Name("start ") << points.size());
        points.push_back(start.position);
        if (is_in_range(start.position) && is_beyond(region, Grid(agent).local(start.position)))
            return fail(ErrorCode::bad_start, 0,
                        (Name(InlineText<20>(names.back().view()).view()) << " is outside the region").view());
        if consteval {
            if (is_in_range(start.position)) refuse_large_room(provider, agent, start.position);
        }
    }
    if (options.mechanics) return explore_played(scene, character, points, names, options);
    Array<StoredLink> links;
    for (const Link& link : options.links) links.push_back({link.from, link.to, link.seconds, link.two_way ? 1U : 0U});

    Snapshot snapshot =
        snapshot_of(scene, character, region.exists() ? Optional(room_round(region, agent, allowances)) : std::nullopt);
    if (snapshot.is_coarse) return too_coarse();
    const Array<ConvexPiece> exits = pieces_of(options.exits, agent);
    for (const ConvexPiece& exit : exits) add_facets(snapshot.volumes, exit, {.role = Role::exit});
    if (region.exists()) {
        Array<Vector3> releases = points;
        for (const Link& link : options.links) releases.append(Array<Vector3>{link.from, link.to});
        erase_if(releases, [](const Vector3& point) { return !is_in_range(point); });
        fence_in(snapshot, region, agent, releases);
    }
    const GeometryStorage<> geometry(snapshot, agent.frame());
    const Depths depths = depths_of(agent, allowances, geometry.view(), exits, points, links);
    const Expedition plan{
        {agent, geometry.view(), std::move(snapshot.names), std::move(points), std::move(links), depths,
         options.max_places, character.mover.layers, character.water_layers, character.ladder_layers, region},
        allowances,
        true,
        options.progress};
    snapshot = {};
    const auto check = [&](const Vector3& point, std::string_view name) -> MaybeError {
        const MaybeError checked = check_release(scene, character, point, name);
        if (checked && is_beyond(region, Grid(agent).local(point)) && falls_for_ever(scene, character, exits, point))
            return endless_fall(name);
        return checked;
    };
    return make_map(provider, character, plan, check, names);
}

/// explore(), with an envelope that grants what it is told.
template <Scene S>
constexpr std::expected<WalkMapStorage, Error> explore_with(const S& scene, const Character& character,
                                                            const Starts& starts, const ExploreOptions& options,
                                                            const Allowances& allowances) {
    if constexpr (std::convertible_to<const S&, Level>) {
        return explore_still(Level(scene), character, starts, options, allowances);
    } else if constexpr (AnyWorld<S>) {
        S still = scene;
        still.next_step();
        return explore_still(still, character, starts, options, allowances);
    } else {
        Array<ElementOf<S>> still;
        still.append(std::span(scene));
        for (auto& body : still) body.previous = std::optional<RigidTransform>();
        return explore_still(std::span<const ElementOf<S>>(still), character, starts, options, allowances);
    }
}

}  // namespace detail

/// Maps where a character can get to in a scene, from each start: all that any input could do, and the ways that it has
/// really gone. Bodies stay where they are placed, but for those of the mechanics.
template <Scene S>
[[nodiscard]] constexpr std::expected<WalkMapStorage, Error> explore(const S& scene, const Character& character,
                                                                     const Starts& starts,
                                                                     const ExploreOptions& options = {}) {
    if (const detail::MaybeError checked = detail::check_explorable(character, starts, options); !checked)
        return std::unexpected(checked.error());
    return explore_with(scene, character, starts, options, detail::Allowances(detail::agent_of(character)));
}

KILN_EXPLAIN_WRONG_CALLS(explore, "write explore(scene, Character, starts[, ExploreOptions])");

}  // namespace kiln
