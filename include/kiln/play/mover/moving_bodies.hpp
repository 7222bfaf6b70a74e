#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/mover/footing.hpp>
#include <kiln/play/mover/riders.hpp>

#include <cstdint>
#include <optional>

// A step has two halves. In this, the first, bodies go from `previous` to `placement`, and carry or push the capsule.
// In the second they stand still, and it moves itself.

namespace kiln::detail {

/// How the body that a capsule stood on has moved it.
struct Ride {
    Double3 motion{};
    Quaternion turn{};
};

/// Whether any body that moves comes within `reach` of the capsule, while that drifts. Mostly none does.
template <Provider P>
KILN_NOINLINE constexpr bool is_near_moving_body(const Surroundings<P>& around, const Double3& position,
                                                 const Double3& drift, double reach) noexcept {
    // Ground is looked for two skins beyond the skin, and a turning body's legs stray by less than a radius.
    // A body that keeps pace with the drift counts too, since it may end the step where the capsule began.
    const SegmentCore core = around.at(position, reach + length(drift) + 3 * around.skin + around.capsule.radius);
    const auto counts = [&](const auto& body) {
        // Another character may be drifting along with it.
        if (around.among_characters && is_upright_capsule(body, around.limits)) return drift != Double3{};
        return start_of(body) != body.placement;
    };
    // The bodies are asked first, which saves going through the triangles of a level that stands still.
    const P scene = around.provider.in_motion();
    bool may_be = false;
    scene.each_body_near(box_around(core), drift, [&](const auto& one) {
        may_be = may_be || one.for_each_body([&](std::uint32_t /*id*/, const auto& body) { return counts(body); });
    });
    return may_be && scene.near_sweep(core, drift, [&](const PieceOf<P>& piece, float& /*limit*/) {
        return counts(*piece.body) && piece.with_core([&](const auto& target) {
            return first_touch(core, piece.relative_motion(core.extent().center, drift), target, 1).impact.has_value();
        });
    });
}

/// Where a step must end, for the capsule to stay ahead of a body that it met on its `way`.
struct Lead {
    /// If the point that it met went straight on, and once the body has turned as it really does.
    DoublePlane straight, turned;
    /// How far that point goes in a step, at its present speed.
    Double3 velocity;
};

template <Provider P>
constexpr Lead lead_over(const Surroundings<P>& around, const SceneImpact& hit, const Double3& way) noexcept {
    const auto& body = around.provider.body(hit.part.body);
    const double t = hit.impact.t;
    const Double3& normal = hit.impact.normal;
    if (start_of(body) == body.placement || around.is_character(hit.part)) {
        const DoublePlane plane{normal, -dot(normal, way * t)};
        return {plane, plane, {}};
    }
    const BodyMotion motion(start_of(body), body.placement);
    const auto frame_at = [&](float time) { return motion.frame_in({.begin = time}, {}); };
    const DoubleTransform then = frame_at(narrow(t));
    const Double3 point = then.local_point(hit.impact.on_b);
    const int count = motion.leg_count(hit.impact.on_b, way);
    const Leg leg = motion.leg(lesser(static_cast<int>(t * count), count - 1), count);
    const Double3 velocity = (frame_at(leg.end).point(point) - frame_at(leg.begin).point(point)) * count;
    // The margin keeps the next cast from meeting the same body by rounding, or by the bend of a leg.
    const double margin = around.rounding + (leg.turns ? length(velocity) * leg_angle : 0);

    const DoubleTransform last = frame_of(body.placement);
    const Double3 last_normal = last.direction(then.local_direction(normal));
    const double radius = around.capsule.radius + around.skin;
    const Double3 center = hit.impact.on_b + normal * radius - way * t;
    return {{normal, -dot(normal, way * t + velocity * (1 - t)) - margin},
            {last_normal, dot(last_normal, center - last.point(point)) - radius},
            velocity};
}

/// Sweeps a capsule by `carry` among bodies as they move, and changes that by as little as keeps it ahead of them all.
/// `floor` is the contact with what carries it, if anything does. If there is no such way it goes as far as it can,
/// unless it is to stay where it is then. Gives whether there is one.
template <Provider P>
constexpr bool shove(const Surroundings<P>& moving, Progress& progress, const Double3& carry,
                     const Optional<SceneImpact>& floor, bool stays_if_blocked = false) noexcept {
    HalfSpaces ahead;
    bool is_blocked = false;
    // The last body that it had to keep ahead of, and where it would have to be for that.
    Optional<SceneImpact> chaser = floor;
    DoublePlane safe{};
    if (floor) {
        safe = {floor->impact.normal, -dot(floor->impact.normal, carry)};
        ahead.add(safe);
    }
    double furthest = length(carry);
    Double3 way = carry;
    for (std::size_t round = 1;; ++round) {
        const Optional<SceneImpact> hit = moving.cast(progress.position(), way);
        if (!hit) break;
        const Lead lead = lead_over(moving, *hit, way);
        ahead.add(lead.straight);
        if (!are_one_face(lead.turned.normal, lead.straight.normal)) ahead.add(lead.turned);
        const double closing = dot(hit->impact.normal, lead.velocity);
        if (closing > moving.rounding && -lead.turned.height(carry) > moving.rounding) {
            progress.pusher = chaser = hit;
            safe = lead.turned;
        }
        furthest = greater(furthest, length(lead.velocity));
        const Optional<Double3> next = ahead.nearest_allowed(carry);
        if (!next || length(*next) > furthest * wedge_gain + moving.skin || round == contact_limit) {
            if (stays_if_blocked) return false;
            is_blocked = true;
            way = way * hit->impact.t;
            break;
        }
        way = *next;
    }
    progress.trail.move(way);
    progress.was_moved = carry != Double3{} || progress.pusher;
    progress.run_over = -safe.height(way) > moving.capsule.radius + moving.skin;
    if (progress.run_over) progress.pusher = chaser;
    return !is_blocked;
}

/// What may move a capsule while the bodies move.
struct Carriage {
    /// Whether it stood on something, and whether that was moving a step ago.
    bool grounded = false, was_riding = false;
    /// Whether it may drift into a ladder or water that moves.
    bool nears_holder = false;
    /// The moving ladder or water that it is in.
    std::uint32_t held_by = no_index;
    /// How far it drifts in the air, as a platform sent it off.
    Double3 drift{};
    /// A bound on its own motion in the step.
    double reach = 0;
    /// A character's own body.
    std::uint32_t own_body = no_index;
};

/// How a body takes along a capsule at `position`.
template <Provider P>
constexpr Ride ride_on(const Surroundings<P>& around, std::uint32_t id, const Double3& position) noexcept {
    const auto& body = around.provider.body(id);
    // The lower end rolls on a deck that tilts, so its centre is the point that keeps its place.
    return {travel_of(body, around.lower_center(position)),
            concatenate(inverse(start_of(body).rotation), body.placement.rotation)};
}

/// What a capsule at the start of `trail` stands on, as `view` shows the scene.
template <Provider P>
KILN_NOINLINE constexpr Optional<SceneImpact> contact_below(const Surroundings<P>& view, Trail trail) noexcept {
    const Optional<Ground> ground = ground_below(view, trail, 0);
    return ground ? Optional(ground->contact) : std::nullopt;
}

/// Lets the bodies near a capsule carry and push it. Empty, and it has not drifted, if no moving body is near.
/// `riders` is room for the ones that a character finds, which `around` then refers to.
template <Provider P>
KILN_NOINLINE constexpr Optional<Ride> meet_moving_bodies(Surroundings<P>& around, Progress& progress,
                                                          const Carriage& carriage,
                                                          ArrayView<Rider> riders = {}) noexcept {
    if constexpr (P::has_bodies) {
        const Double3 start = progress.position();
        if (carriage.held_by == no_index && !carriage.was_riding && !carriage.nears_holder &&
            !is_near_moving_body(around, start, carriage.drift, carriage.reach))
            return std::nullopt;
        // `around` itself is changed and put back, since a copy would be on the stack under every sweep.
        const P now = around.provider;
        around.provider = now.in_motion().at_start();
        around.crowd.minding = Minding::no_one;
        around.note_overlap_at(start);

        Optional<SceneImpact> floor = carriage.grounded ? contact_below(around, progress.trail) : std::nullopt;
        std::uint32_t carrier = floor ? floor->part.body : carriage.held_by;
        // It may stand on the heads of riders.
        if (!floor && carriage.grounded && around.among_characters)
            carrier = carrier_below(around, around.at(start, 0)).value_or(no_index);
        const bool is_carried = carrier != no_index && start_of(now.body(carrier)) != now.body(carrier).placement;
        if (!is_carried) floor.reset();
        const Ride ride = is_carried ? ride_on(around, carrier, start) : Ride{};
        const Double3 carry = ride.motion + carriage.drift;

        if (around.among_characters) {
            around.provider = now;
            riders =
                keep_riders(around, carriage.own_body, list_neighbours(around, start, carry, carriage.reach, riders));
            around.crowd.riders = riders;
        }
        around.provider = floor ? now.in_motion().without(carrier) : now.in_motion();
        // A character that stands by is in its way, but does not hold it against a ram.
        around.crowd.minding = Minding::bystanders;
        around.crowd.squeezed_at = start;
        if (!shove(around, progress, carry, floor, around.among_characters) && around.among_characters) {
            around.crowd.minding = Minding::no_one;
            shove(around, progress, carry, floor);
        }
        around.provider = now;
        around.crowd = {.riders = around.crowd.riders};
        around.overlapped = Optional<std::uint32_t>();
        weigh_places(around, progress.position(), riders);
        return ride;
    }
    return std::nullopt;
}

}  // namespace kiln::detail
