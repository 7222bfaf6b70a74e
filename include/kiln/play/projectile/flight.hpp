#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/depenetrate.hpp>

#include <optional>

// A ball's way through one step. Each leg is a leapfrog step: half of gravity, a straight line, and the other half. All
// that the ball touches resists at once, so it lies still in a crease as it does on a floor. A long step is cut into
// slices, so that those lines keep to the arc.

namespace kiln::detail {

/// The most straight lines in a slice. A ball that hits more things than this loses the rest of the step's time.
inline constexpr int ball_leg_limit = 32;

/// How far the arc of a slice may be from its straight line, in radii. The default ball needs one slice at 15 steps a
/// second.
inline constexpr double ball_sag_limit = 1.0 / 16;

/// The most slices in a step. It bounds the work of one.
inline constexpr int ball_slice_limit = 64;

/// The numbers of a Projectile that decide how it flies.
struct Ballistics {
    Double3 gravity;
    double bounce, friction;
};

/// How a ball is moving within a step, and what it has met.
struct BallMotion {
    Double3 velocity;
    Optional<SceneImpact> struck{}, support{};
    double impact_speed = 0;
    bool grounded = false;
};

/// The least change to a velocity that keeps it from going into any of the surfaces.
constexpr Double3 reaction_to(const Double3& velocity, const Touches& touching) noexcept {
    HalfSpaces free;
    for (const SceneImpact& touch : touching) free.add({touch.impact.normal, 0});
    return free.nearest_allowed(velocity).value_or(Double3{}) - velocity;
}

/// How hard the surfaces press in all, for each unit of their `reaction`, on a ball that slides `along` them. It is 1
/// on a floor, and more in a crease, whose sides also press against each other.
constexpr double pinch_of(const Double3& along, const Double3& reaction, const Touches& touching) noexcept {
    if (reaction == Double3{}) return 1;
    const Double3 push = unit(reaction);
    const double noise = mul(length(along) + length(reaction), motion_noise);
    Optional<double> least;
    for (const SceneImpact* first = touching.begin(); first != touching.end(); ++first) {
        for (const SceneImpact* second = touching.begin(); second != first; ++second) {
            const Double3 &a = first->impact.normal, &b = second->impact.normal;
            const double cosine = dot(a, b), on_a = dot(push, a), on_b = dot(push, b);
            const bool leaves_one = greater(dot(along, a), dot(along, b)) > noise;
            const bool lies_between = lesser(on_a - mul(cosine, on_b), on_b - mul(cosine, on_a)) >= -motion_noise;
            if (leaves_one || !lies_between || 1 + cosine < motion_noise) continue;
            // The sum of the two weights in push = x a + y b. Of several pairs, the closest bears the load.
            const double sum = (on_a + on_b) / (1 + cosine);
            if (!least || sum < *least) least = sum;
        }
    }
    return greater(least.value_or(1), 1.0);
}

/// What a reaction leaves of a velocity, after friction. On one surface that takes up to `flat_loss` of its speed.
constexpr Double3 rubbed(const Double3& velocity, const Double3& reaction, const Touches& touching,
                         double flat_loss) noexcept {
    const Double3 along = velocity + reaction;
    const double speed = length(along), loss = mul(flat_loss, pinch_of(along, reaction, touching));
    return speed > loss + mul(length(reaction), motion_noise) ? along * (1 - loss / speed) : Double3{};
}

/// The surface that a velocity runs into the most. There must be one.
constexpr SceneImpact most_opposed(const Double3& velocity, const Touches& touching) noexcept {
    const SceneImpact* found = touching.begin();
    for (const SceneImpact& touch : touching) {
        if (dot(velocity, touch.impact.normal) < dot(velocity, found->impact.normal)) found = &touch;
    }
    return *found;
}

/// Bounces a ball off whatever it touches and is going into.
template <Provider P>
constexpr void rebound(const Surroundings<P>& around, const Ballistics& ball, const Touches& touching,
                       BallMotion& flight) noexcept {
    const Double3 reaction = reaction_to(flight.velocity, touching);
    const double into = length(reaction);
    if (into <= mul(length(flight.velocity), motion_noise)) return;
    const SceneImpact struck = most_opposed(flight.velocity, touching);
    // A hop no higher than the skin is none, since the rounding of its position could keep it going.
    const double leaving = mul(ball.bounce, into);
    const double pull = -dot(ball.gravity, reaction) / into;
    const double away = mul(leaving, leaving) > 2 * mul(pull, around.skin) ? leaving : 0;
    flight.velocity =
        rubbed(flight.velocity, reaction, touching, mul(ball.friction, into + away)) + reaction * (away / into);
    if (flight.struck && into <= flight.impact_speed) return;
    flight.struck = struck;
    flight.impact_speed = into;
}

/// Takes a ball through one `slice` of a step, and gives whether it got to the end of that.
template <Provider P>
constexpr bool fly_slice(const Surroundings<P>& around, Progress& progress, const Ballistics& ball, double slice,
                         BallMotion& flight) noexcept {
    Touches touching = progress.touches;
    flight.support = std::nullopt;
    double left = slice;
    for (int leg = 0; leg < ball_leg_limit; ++leg) {
        rebound(around, ball, touching, flight);

        // What gravity adds does not bounce, or a ball would never lie still.
        const Double3 half_fall = ball.gravity * (left / 2);
        const Double3 pressing = flight.velocity + half_fall;
        const Double3 held = reaction_to(pressing, touching);
        const Double3 midway = rubbed(pressing, held, touching, mul(ball.friction, length(held)));
        const Double3 held_later = reaction_to(midway + half_fall, touching);
        const Double3 last = rubbed(midway + half_fall, held_later, touching, mul(ball.friction, length(held_later)));
        const bool is_held = held != Double3{};
        flight.grounded = is_held && around.limits.walkable(unit(held));
        if (is_held) flight.support = most_opposed(pressing, touching);

        const Double3 way = midway * left;
        Optional<SceneImpact> hit = way == Double3{} ? std::nullopt : around.cast(progress.position(), way);
        const double share = hit ? hit->impact.t : 1;
        const double covered = mul(largest_magnitude(way), share);
        progress.trail.move(way * share);
        keep_clear(around, progress, covered);
        flight.velocity = flight.velocity * (1 - share) + last * share;
        if (!hit) return true;

        left = mul(left, 1 - share);
        if (covered > around.rounding) touching = around.touches(progress.position());
        // As the deepest, it keeps its place in a full list.
        hit->impact.depth = touching.depth() + around.skin;
        touching.add(*hit);
    }
    return false;
}

/// Flies, bounces and slides a ball for `seconds`, which is more than zero. `progress.touches` must be up to date.
template <Provider P>
constexpr void fly_ball(const Surroundings<P>& around, Progress& progress, const Ballistics& ball, double seconds,
                        BallMotion& flight) noexcept {
    const double sag = mul(length(ball.gravity), mul(seconds, seconds)) / 8;
    int slices = 1;
    while (slices < ball_slice_limit && sag / (slices * slices) > mul(around.capsule.radius, ball_sag_limit))
        slices *= 2;

    for (int slice = 0; slice < slices; ++slice) {
        if (slice > 0) depenetrate(around, progress);
        const Double3 start = progress.position();
        const bool was_still = flight.velocity == Double3{};
        if (!fly_slice(around, progress, ball, seconds / slices, flight)) return;
        if (was_still && flight.velocity == Double3{} && progress.position() == start) return;
    }
}

}  // namespace kiln::detail
