#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/character/step.hpp>
#include <kiln/play/walk/records.hpp>
#include <kiln/play/walk/settings.hpp>
#include <kiln/play/walk/space/patch.hpp>
#include <kiln/play/walk/witness/zone_tests.hpp>

#include <optional>

namespace kiln::detail {

/// Where a character has come to rest.
struct Stance {
    Vector3 feet{};
    bool crouched = false;
    /// What it stands on, unless it is in water, on a ladder or has just been let go.
    LevelContact ground{};
    /// One of those three flags of a Place, or none.
    std::uint32_t medium = 0;
};

constexpr Stance stance_at(const Place& place) noexcept {
    return {place.position,
            place.is(Place::cramped),
            {},
            place.flags & (Place::swimming | Place::climbing | Place::in_air)};
}

/// Empty if the character is falling, or is on its way up a bank.
constexpr Optional<Stance> stance_after(const CharacterResult& step) noexcept {
    const CharacterState& state = step.state;
    if ((!step.ground && !is_held(state)) || state.climb_out != Vector3{}) return std::nullopt;
    const std::uint32_t medium = state.swimming ? Place::swimming : state.climbing ? Place::climbing : 0;
    return Stance{state.position, state.crouched, step.ground.value_or(LevelContact{}), medium};
}

constexpr CharacterState state_of(const Stance& stance) noexcept {
    return {.position = stance.feet,
            .grounded = stance.medium == 0,
            .crouched = stance.crouched,
            .swimming = stance.medium == Place::swimming,
            .climbing = stance.medium == Place::climbing};
}

/// A walk toward a point.
struct Walked {
    /// Where it ended. If it left the ground, only the feet count.
    Stance end{};
    bool arrived = false, left_ground = false;
    /// The first wall or ceiling that it met.
    std::optional<LevelContact> wall{};
};

/// The character in its scene: every question that the witnesses ask of them.
template <Provider P>
class Prober {
public:
    const Agent agent;
    const ZoneTests<> zones;

    /// The character has fallen out once its feet are below `out`.
    constexpr Prober(const P& provider, const Character& character, const FacetTree& volumes, double out) noexcept
        : agent(agent_of(character)),
          zones(agent, volumes),
          provider_(provider),
          real_(character),
          limits_(character.mover, character.radius),
          out_(out) {
        real_.gives_way = false;
        nimble_ = real_;
        nimble_.acceleration = nimble_.air_acceleration = math::infinity;
        timid_ = nimble_;
        timid_.mover.step_height = narrow(limits_.step_height * walk_settings.sure_share);
        timid_.mover.max_slope = narrow(character.mover.max_slope * walk_settings.sure_share);
        slippery_ = real_;
        slippery_.mover.max_slope = 0;
        slippery_.mover.step_height = 0;
        slippery_.ledge_catch = std::nullopt;
    }

    /// Whether it only hangs on an edge, more steeply than the slope limit.
    [[nodiscard]] constexpr bool is_perch(const Vector3& normal) const noexcept {
        return !limits_.walkable(widen(normal));
    }

    /// Whether ground is well within the slope limit.
    [[nodiscard]] constexpr bool is_gentle(const Vector3& normal) const noexcept {
        return limits_.rise(widen(normal)) >= gentle_support(limits_);
    }

    /// Whether it is within a margin of touching an exit, or something to avoid.
    [[nodiscard]] constexpr bool is_at_zone(const Stance& stance, double margin = 0) const noexcept {
        return zones.first_touch(stance.feet, stance.feet, stance.crouched, margin).has_value();
    }

    /// Whether a straight way passes so near such a zone that a walker who strays a little would touch it.
    [[nodiscard]] constexpr bool brushes_zone(const Vector3& from, const Vector3& to, bool crouched) const noexcept {
        return zones.first_touch(from, to, crouched, agent.radii(walk_settings.zone_margin)).has_value();
    }

    /// How far it can fall before it has fallen out.
    [[nodiscard]] constexpr double depth_below(const Vector3& feet) const noexcept {
        return limits_.rise(widen(feet)) - out_;
    }

    [[nodiscard]] constexpr CharacterResult step(const CharacterState& state, const CharacterInput& input,
                                                 double seconds) const noexcept {
        return step_as(real_, state, input, seconds);
    }

    /// Heads for a point until it is there, is stopped, or leaves the ground. To hang over a drop at the end or half
    /// way counts as leaving it, since a slower walker would fall. So does passing through the corner of an exit, or
    /// touching something to avoid.
    [[nodiscard]] constexpr Walked walk(const Vector3& from, const Vector3& to, bool crouched) const noexcept {
        Walked walked = walk_as(nimble_, from, to, crouched);
        if (!walked.left_ground && (may_fall(from, walked.end) || cuts_zone(from, walked.end))) {
            walked.left_ground = true;
            walked.arrived = false;
        }
        return walked;
    }

    /// Where it ends if it swims straight to a point, and gets there without leaving the water or touching a zone.
    [[nodiscard]] constexpr Optional<Stance> swim(const Stance& from, const Vector3& to) const noexcept {
        const Double3 way = widen(to) - widen(from.feet);
        const Double3 walk = unit(way) + limits_.up * (from.crouched ? 1 : 0);
        const Optional<Stance> end = stance_after(step_as(
            nimble_, state_of(from), {.walk = narrow(walk), .crouch = from.crouched}, length(way) / agent.swim_speed));
        const bool is_there = end && end->medium == Place::swimming && agent.is_at(end->feet, to, 0) &&
                              !zones.first_touch(from.feet, end->feet, from.crouched);
        return is_there ? end : std::nullopt;
    }

    /// Whether it rests on an edge, with no ground within a step under its middle.
    [[nodiscard]] constexpr bool overhangs(const Stance& stance) const noexcept {
        return stance.medium == 0 &&
               is_hollow_under(stance, depth_of_plane(stance) + limits_.step_height + agent.radii(0.25));
    }

    /// Whether it stands on ground that is gentle, and goes on under its middle.
    [[nodiscard]] constexpr bool is_on_gentle_face(const Stance& stance) const noexcept {
        return stance.medium == 0 && is_gentle(stance.ground.normal) &&
               !is_hollow_under(stance, depth_of_plane(stance) + agent.radii(0.125));
    }

    /// What a walk that has arrived had to get past.
    [[nodiscard]] constexpr Passage passage(const Vector3& from, const Walked& walked, bool is_step) const noexcept {
        const Stance& end = walked.end;
        // So low on an edge, a walker that stops a hair short has not got on to it.
        if (limits_.rise(widen(end.ground.normal)) < walk_settings.sure_support) return Passage::marginal;
        const bool climbs =
            agent.rise(from, end.feet) >
            lesser(limits_.step_height, mul(agent.horizontal_distance(from, end.feet), limits_.tangent)) * 0.5;
        // One long stride can clear the corner of a step that stops a walker.
        if ((climbs || is_step) && !climbs_timidly(from, end, is_step ? 3 : 1)) return Passage::marginal;
        return walked.wall ? Passage::slides : Passage::plain;
    }

    /// What its capsule would meet.
    [[nodiscard]] constexpr Optional<SceneImpact> cast(const Vector3& feet, bool crouched,
                                                       const Double3& motion) const noexcept {
        const Surroundings<P> around = surroundings(feet, crouched);
        return around.sweep(around.at(widen(feet), 0), motion);
    }

private:
    /// Where it would be after falling by more than a radius and a step, if no edge or slope could hold it.
    [[nodiscard]] constexpr Vector3 slip(const Vector3& feet, bool crouched) const noexcept {
        const double seconds =
            square_root(2 * greater(agent.radii(1.5), limits_.step_height + agent.radii(0.25)) / real_.gravity);
        return step_as(slippery_, {.position = feet, .crouched = crouched}, {.crouch = crouched}, seconds)
            .state.position;
    }

    /// Whether a point can move by `motion` and meet nothing.
    [[nodiscard]] constexpr bool is_open(const Vector3& point, const Double3& motion) const noexcept {
        return !surroundings(point, false).feel(widen(point), motion);
    }

    /// How far below the centre of its lower end the ground would be, if that were a plane that it could stand on.
    [[nodiscard]] constexpr double depth_of_plane(const Stance& stance) const noexcept {
        return agent.radius / greater(limits_.rise(widen(stance.ground.normal)), greater(limits_.cosine, 0.25));
    }

    /// Whether it stands on something tilted, with nothing for a depth below the centre of its lower end.
    [[nodiscard]] constexpr bool is_hollow_under(const Stance& stance, double depth) const noexcept {
        constexpr double flat = 0.99;
        return limits_.rise(widen(stance.ground.normal)) < flat &&
               is_open(agent.raised(stance.feet, agent.radius), limits_.up * -depth);
    }

    /// Whether it gets there in several strides, with lower limits.
    [[nodiscard]] constexpr bool climbs_timidly(Vector3 feet, const Stance& end, int strides) const noexcept {
        for (; strides > 0; --strides) {
            const Walked stride = walk_as(timid_, feet, point_between(feet, end.feet, 1.0 / strides), end.crouched);
            if (stride.left_ground) return false;
            feet = stride.end.feet;
        }
        return agent.is_at(feet, end.feet, 0);
    }

    [[nodiscard]] constexpr bool hangs_over_drop(const Stance& stance) const noexcept {
        // The cosine at which the capsule's axis is about 7/8 of a radius past the edge.
        constexpr double last_hold = 0.5;
        return is_perch(stance.ground.normal) && limits_.rise(widen(stance.ground.normal)) < last_hold &&
               agent.rise(slip(stance.feet, stance.crouched), stance.feet) >
                   greater(agent.radii(1.25), limits_.step_height);
    }

    [[nodiscard]] constexpr bool may_fall(const Vector3& from, const Stance& end) const noexcept {
        if (!overhangs(end)) return false;
        const Walked half = walk_as(nimble_, from, point_between(from, end.feet, 0.5), end.crouched);
        return hangs_over_drop(end) || half.left_ground || hangs_over_drop(half.end);
    }

    [[nodiscard]] constexpr bool cuts_zone(const Vector3& from, const Stance& end) const noexcept {
        const Optional<ZoneTouch> touch = zones.first_touch(from, end.feet, end.crouched);
        return touch && (touch->role == Role::avoided || !is_at_zone(end));
    }

    /// Whether it heads straight into a wall, and so has nothing to gain by sliding. It may have slid past a corner.
    [[nodiscard]] constexpr bool is_head_on(const Vector3& feet, const Double3& way,
                                            const LevelContact& wall) const noexcept {
        constexpr double least_cosine = 0.995;
        return -dot(way, unit(limits_.level_part(widen(wall.normal)))) > least_cosine &&
               !is_open(agent.raised(feet, agent.rise(feet, wall.point)),
                        way * (agent.radii(1.0 / 16 + 1) + agent.precision_at(feet)));
    }

    /// Where it gets to does not depend on its speed, so it takes the whole way in a step.
    [[nodiscard]] constexpr Walked walk_as(const Character& who, const Vector3& from, const Vector3& to,
                                           bool crouched) const noexcept {
        constexpr int most_slides = 4;
        Walked walked{.end = {from, crouched}};
        CharacterState state{.position = from, .grounded = true, .crouched = crouched};
        for (int slide = 0; slide < most_slides; ++slide) {
            const Double3 way = agent.horizontal_way(state.position, to);
            const CharacterResult result = step_as(who, state, {.walk = narrow(unit(way)), .crouch = crouched},
                                                   length(way) / agent.pace(crouched));
            state = {.position = result.state.position, .grounded = true, .crouched = crouched};
            walked.end.feet = state.position;
            walked.left_ground = !result.ground || result.landing;
            if (walked.left_ground) break;
            walked.end.ground = *result.ground;
            if (!walked.wall) walked.wall = result.ceiling ? result.ceiling : result.wall;
            const Double3 left = agent.horizontal_way(state.position, to);
            walked.arrived = length(left) <= agent.precision_at(to);
            if (length(widen(result.motion)) <= agent.precision_at(to)) break;
            if (walked.arrived || (result.wall && is_head_on(state.position, unit(left), *result.wall))) break;
        }
        return walked;
    }

    [[nodiscard]] constexpr Surroundings<P> surroundings(const Vector3& feet, bool crouched) const noexcept {
        return surroundings_of(provider_, capsule_of(real_, crouched), feet, 0, real_.mover);
    }

    [[nodiscard]] KILN_NOINLINE constexpr CharacterResult step_as(const Character& who, const CharacterState& state,
                                                                  const CharacterInput& input,
                                                                  double seconds) const noexcept {
        return step_in(provider_, who, state, input, narrow(seconds), {});
    }

    P provider_;
    /// The character as it is, with instant acceleration, with lower limits besides, and with no footing.
    Character real_, nimble_{}, timid_{}, slippery_{};
    MoverLimits limits_;
    double out_;
};

}  // namespace kiln::detail
