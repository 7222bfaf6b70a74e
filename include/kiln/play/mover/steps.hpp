#pragma once

#include <kiln/level/queries/overlap.hpp>
#include <kiln/level/queries/sweep.hpp>
#include <kiln/play/mover/half_spaces.hpp>
#include <kiln/play/mover_types.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

/// The options, worked out.
struct MoverLimits {
    Double3 up;
    double step_height;
    /// Of the steepest ground.
    double cosine, tangent;

    constexpr MoverLimits(const MoverOptions& options, float radius) noexcept
        : up(unit(widen(options.up))),
          step_height(greater(options.step_height.value_or(narrow(radius * 0.75)), 0.0f)),
          cosine(0),
          tangent(0) {
        const SineCosine slope = sine_cosine(math::clamp(options.max_slope, 0, 1.5533f));
        // The margin lets in a ramp that was modelled at exactly the limit.
        cosine = slope.cosine - 0x1p-16;
        tangent = slope.sine / slope.cosine;
    }

    [[nodiscard]] constexpr bool walkable(const Double3& normal) const noexcept { return dot(normal, up) >= cosine; }
    [[nodiscard]] constexpr Double3 level_part(const Double3& v) const noexcept { return v - up * dot(v, up); }
};

constexpr bool is_valid(const MoverOptions& options) noexcept {
    return is_finite(options.up) && math::is_finite(options.max_slope) &&
           math::is_finite(options.step_height.value_or(0));
}

/// Where a character is within a step, and what it has met. A trial move works on a copy.
struct Progress {
    Double3 position{};
    std::optional<SceneImpact> ground{}, wall{}, ceiling{};
    InplaceVector<Vector3, 32> path{};

    constexpr void move(const Double3& by) noexcept {
        if (by == Double3{}) return;
        position = position + by;
        path.push_back(narrow(position));
    }
};

/// The moves that a step is made of. Each sweeps the capsule with its skin on, so none can pass through anything.
template <Provider P>
struct MoverSteps {
    P provider;
    SegmentCore capsule;
    MoverLimits limits;
    double skin;
    const MoverOptions& options;

    [[nodiscard]] constexpr SegmentCore at(const Double3& position, double extra) const noexcept {
        return {capsule.a + position, capsule.b + position, capsule.radius + extra};
    }

    [[nodiscard]] constexpr std::optional<SceneImpact> cast(const Double3& position,
                                                            const Double3& motion) const noexcept {
        return first_impact(provider, at(position, skin), motion);
    }

    [[nodiscard]] constexpr std::optional<Separation> deepest_overlap(const Double3& position,
                                                                      double extra) const noexcept {
        std::optional<Separation> deepest;
        Part deepest_part;
        const SegmentCore core = at(position, extra);
        for_each_contact(
            provider, core,
            [&](const PieceOf<P>& piece) {
                return piece.with_core([&](const auto& other) { return cores_overlap(core, other); });
            },
            [&](const Separation& contact, const Part& part) {
                if (deepest && (contact.distance == deepest->distance ? comes_first(deepest_part, part)
                                                                      : contact.distance > deepest->distance))
                    return;
                deepest = contact;
                deepest_part = part;
            });
        return deepest;
    }

    /// The nearest position with `gap` all round, if there is one. Half of that gap is let be.
    [[nodiscard]] constexpr std::optional<Double3> pushed_out(const Double3& position, double gap) const noexcept {
        HalfSpaces walls;
        Double3 push{};
        for (int round = 0; round <= 8; ++round) {
            const std::optional<Separation> overlap = deepest_overlap(position + push, gap / 2);
            if (!overlap) return position + push;
            walls.add({overlap->normal, overlap->distance - gap / 2 - dot(overlap->normal, push)});
            const std::optional<Double3> allowed = walls.nearest_allowed({});
            // Two walls that almost face each other are escaped only far away, and perhaps through a third.
            const double reach =
                overlap->distance > -gap && round < 2 ? capsule.radius / 4 + gap : capsule.extent().size;
            if (!allowed || length(*allowed) > reach) break;
            push = *allowed;
        }
        return std::nullopt;
    }

    /// The capsule's round end meets the edge of a step at a steep angle. That is ground if the edge is low enough,
    /// and has walkable surface just beyond it.
    [[nodiscard]] constexpr bool is_ground(const Impact& contact) const noexcept {
        if (limits.walkable(contact.normal)) return true;
        const double rise = dot(contact.normal, limits.up);
        if (rise < 0x1p-7 || mul(capsule.radius, 1 - rise) > limits.step_height) return false;
        const Double3 above = limits.up * mul(skin, 1 + limits.tangent);
        const Double3 start = contact.on_b - unit(limits.level_part(contact.normal)) * skin + above;
        const std::optional<SceneImpact> tread = first_impact(provider, SegmentCore{start, start}, above * -2);
        return tread && tread->impact.t > 0 && limits.walkable(tread->impact.normal);
    }

    enum class SlideMode : std::uint8_t {
        /// Slides along whatever it meets.
        free,
        /// Keeps its level speed on ground, and takes steep slopes for walls.
        walk,
        /// Stops on ground.
        fall,
    };

    /// Returns whether anything but ground was in the way.
    constexpr bool slide(Progress& progress, Double3 goal, SlideMode mode) const noexcept {
        HalfSpaces walls;
        bool blocked = false;
        Double3 step = goal;
        for (int round = 0; round < 6 && step != Double3{}; ++round) {
            const std::optional<SceneImpact> hit = cast(progress.position, step);
            progress.move(hit ? step * hit->impact.t : step);
            if (!hit) break;
            if (mode == SlideMode::fall && is_ground(hit->impact)) {
                progress.ground = hit;
                break;
            }
            goal = goal * (1 - hit->impact.t);
            blocked = deflect(progress, *hit, mode, step, goal, walls) || blocked;
            step = walls.nearest_allowed(goal).value_or(Double3{});
            if (length_squared(step) > length_squared(goal) * 0x1p-40) continue;
            // Wedged between steep slopes, it has nowhere to fall, and must be able to jump out.
            if (mode == SlideMode::fall && goal != Double3{}) progress.ground = hit;
            break;
        }
        return blocked;
    }

    /// Notes a contact, and turns the goal or adds a wall for it. Returns whether it was anything but ground.
    constexpr bool deflect(Progress& progress, const SceneImpact& hit, SlideMode mode, const Double3& step,
                           Double3& goal, HalfSpaces& walls) const noexcept {
        const Double3& normal = hit.impact.normal;
        const double rise = dot(normal, limits.up);
        if (limits.walkable(normal)) {
            if (mode == SlideMode::walk) goal = goal - limits.up * (dot(goal, normal) / rise);
            walls.add({normal, 0});
            return false;
        }
        std::optional<SceneImpact>& noted = limits.walkable(-normal) ? progress.ceiling : progress.wall;
        if (!noted) noted = hit;
        const Double3 upright = unit(limits.level_part(normal));
        walls.add({mode == SlideMode::walk && rise > 0 && deepens(step, upright) ? upright : normal, 0});
        return true;
    }

    /// Drops by up to `distance` if that ends on ground, and otherwise stays.
    constexpr bool settle(Progress& progress, double distance) const noexcept {
        Progress trial = progress;
        slide(trial, limits.up * -distance, SlideMode::fall);
        if (trial.ground) progress = trial;
        return trial.ground.has_value();
    }

    /// Up, forward and down. Empty unless that lands on ground no more than a step above the present ground.
    [[nodiscard]] constexpr std::optional<Progress> step_up(Progress trial, const Double3& motion) const noexcept {
        Progress standing = trial;
        if (!settle(standing, 2 * skin)) return std::nullopt;
        const std::optional<SceneImpact> roof = cast(trial.position, limits.up * limits.step_height);
        const double lift = roof ? mul(limits.step_height, roof->impact.t) : limits.step_height;
        trial.move(limits.up * lift);
        slide(trial, motion, SlideMode::walk);
        if (!settle(trial, lift + limits.step_height + 2 * skin)) return std::nullopt;
        const double climbed = dot(trial.ground->impact.on_b - standing.ground->impact.on_b, limits.up);
        return climbed <= limits.step_height + skin ? std::optional(trial) : std::nullopt;
    }

    constexpr void walk(Progress& progress, const Double3& motion, bool may_step) const noexcept {
        const Progress start = progress;
        if (!slide(progress, motion, SlideMode::walk) || !may_step || limits.step_height == 0) return;
        const std::optional<Progress> stepped = step_up(start, motion);
        if (stepped && dot(stepped->position - progress.position, motion) > length_squared(motion) * 0x1p-6)
            progress = *stepped;
    }

    /// Moves with the body that the capsule stood on before that body moved.
    constexpr void ride(Progress& progress) const noexcept {
        if constexpr (P::has_bodies) {
            provider.for_each_body([&](std::uint32_t id, const typename P::BodyType& body) {
                if (!body.previous || *body.previous == body.placement) return false;
                typename P::BodyType before[1] = {body};
                before[0].placement = *body.previous;
                const LevelOptions solid{.filter = options.filter, .layers = options.layers};
                const auto under =
                    first_impact(provider_of(before, solid), at(progress.position, skin), limits.up * (-2 * skin));
                if (!under || dot(under->impact.normal, limits.up) < 0x1p-7) return false;
                const Double3 carried =
                    frame_of(body.placement).point(frame_of(*body.previous).local_point(under->impact.on_b));
                MoverSteps{provider.without(id), capsule, limits, skin, options}.slide(
                    progress, carried - under->impact.on_b, SlideMode::free);
                return true;
            });
        }
    }
};

}  // namespace kiln::detail
