#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/mover/surroundings.hpp>
#include <kiln/play/mover/trail.hpp>
#include <kiln/play/mover/walls.hpp>

namespace kiln::detail {

/// What a capsule stands on.
struct Ground {
    SceneImpact contact;
    /// Of the plane that it walks in. In a wedge that is not the contact's own.
    Double3 normal;
};

/// Where a capsule is within a step, and what it has met.
struct Progress {
    Trail trail;
    Optional<Ground> ground{};
    Optional<SceneImpact> wall{}, ceiling{}, pusher{};
    /// What turned the latest leg.
    Walls walls{};
    /// Whether another character has been in its way.
    bool met_character = false;
    /// Whether a moving body has carried or pushed it.
    bool was_moved = false;
    /// Whether a body has gone right through it, because there was nowhere to go.
    bool run_over = false;
    /// What it touched when it was at `touched_at`.
    Touches touches{};
    Double3 touched_at{};
    /// How deep in its skin anything may be by now.
    double sunk = 0;

    /// As an aggregate, all its bytes would be cleared first.
    constexpr explicit Progress(const Trail& start) noexcept : trail(start) {}

    [[nodiscard]] constexpr const Double3& position() const noexcept { return trail.position(); }
};

/// The point from which a grounded capsule's next step is measured. The contacts of a wedge may be far above its feet.
template <Provider P>
constexpr Double3 step_base(const Surroundings<P>& around, const Ground& ground, const Double3& position) noexcept {
    if (ground.normal == ground.contact.impact.normal) return ground.contact.impact.on_b;
    return around.lower_center(position) - around.limits.up * (around.capsule.radius + around.skin);
}

/// The path is written to `corners`, true to within half the skin.
template <Provider P>
constexpr Progress begin_step(const Surroundings<P>& around, const Vector3& position,
                              ArrayView<Vector3> corners) noexcept {
    return Progress(Trail(widen(position), corners, around.skin / 2));
}

/// Finds what a capsule touches where it is now.
template <Provider P>
constexpr void find_touches(const Surroundings<P>& around, Progress& progress) noexcept {
    progress.touched_at = progress.position();
    around.list_touches(progress.position(), progress.touches);
}

/// The first thing in the way of a leg. What the capsule is known to touch already takes no cast.
template <Provider P>
constexpr Optional<SceneImpact> obstacle(const Surroundings<P>& around, const Progress& progress,
                                         const Double3& leg) noexcept {
    if (progress.position() == progress.touched_at) {
        for (const SceneImpact& touch : progress.touches) {
            if (deepens(leg, touch.impact.normal)) return touch;
        }
    }
    return around.cast(progress.position(), leg);
}

/// Makes a contact turn the legs that follow, and notes it for the result.
template <Provider P>
constexpr void press_against(const Surroundings<P>& around, Progress& progress, const SceneImpact& hit,
                             bool is_out_of_reach = false) noexcept {
    is_out_of_reach ? progress.walls.add_out_of_reach(hit.impact.normal) : progress.walls.add(hit.impact.normal);
    progress.met_character = progress.met_character || around.is_character(hit.part);
    if (around.limits.walkable(hit.impact.normal)) return;
    Optional<SceneImpact>& noted = around.limits.walkable(-hit.impact.normal) ? progress.ceiling : progress.wall;
    if (!noted) noted = hit;
}

/// Moves straight until something is in the way, and gives that.
template <Provider P>
constexpr Optional<SceneImpact> advance(const Surroundings<P>& around, Trail& trail, const Double3& motion) noexcept {
    const Optional<SceneImpact> hit = around.cast(trail.position(), motion);
    trail.move(hit ? motion * hit->impact.t : motion);
    return hit;
}

/// Counts the legs of one motion, so that it ends whatever the scene is.
class LegBudget {
public:
    [[nodiscard]] constexpr bool allows_more() const noexcept { return legs_ < leg_limit && stalls_ < stall_limit; }

    constexpr void count(bool got_somewhere) noexcept {
        ++legs_;
        stalls_ = got_somewhere ? 0 : stalls_ + 1;
    }

private:
    /// Several for each of the most strides that a motion has.
    static constexpr int leg_limit = static_cast<int>(8 / least_stride_share);
    /// Legs in a row that get nowhere: one for each wall, and for each change of ground.
    static constexpr int stall_limit = 2 * contact_limit;

    int legs_ = 0, stalls_ = 0;
};

/// The share of `way` that is about `stride` long, and at most `left`.
constexpr double share_of(const Double3& way, double stride, double left) noexcept {
    // Multiples of this add up exactly, so a motion that meets nothing ends where one leg would have.
    constexpr double grain = 0x1p-16;
    if (mul(length_squared(way), mul(left, left)) <= mul(stride, stride)) return left;
    const double share = stride / length(way);
    return share > grain ? floor_of(share / grain) * grain : share;
}

}  // namespace kiln::detail
