#pragma once

#include <kiln/level/body.hpp>
#include <kiln/level/queries/seams.hpp>
#include <kiln/level/traversal/trace.hpp>

#include <optional>

namespace kiln {
namespace detail {

struct SceneImpact {
    Impact impact;
    Part part;
};

/// The first impact of a shape on a level, in the level's own space.
template <Core C>
class LevelSweep {
public:
    constexpr LevelSweep(Level level, const C& core, const Double3& motion, const Filter& filter) noexcept
        : core_(core), motion_(motion) {
        for_each_near(level, core, motion, filter, [&](Slot slot, float& limit) { return consider(slot, limit); });
        // The winner may be a seam, which is known only once every contact at the start has been seen.
        if (best_ && seams_.covering_normal(core_of(slot_.triangle()))) {
            best_.reset();
            seams_known_ = true;
            for_each_near(level, core, motion, filter, [&](Slot slot, float& limit) { return consider(slot, limit); });
        }
        if (best_) result = SceneImpact{*best_, part_of(level, slot_)};
    }

    std::optional<SceneImpact> result;

private:
    constexpr bool consider(Slot slot, float& limit) noexcept {
        const TriangleCore triangle = core_of(slot.triangle());
        const std::optional<Double3> cover = seams_known_ ? seams_.covering_normal(triangle) : std::nullopt;
        if (cover && !deepens(motion_, *cover)) return false;
        // A little past the limit, so that a tie is worked out in full and the order of visits cannot show.
        std::optional<Impact> impact = first_touch(core_, motion_, triangle, lesser(1.0, limit + 0x1p-12));
        if (!impact) return false;
        if (impact->normal == Double3{}) {
            const Separation start = triangle_separation(core_, triangle);
            if (!seams_known_) seams_.add(triangle, start);
            impact = starting_impact(core_, motion_, triangle, start);
            if (!impact) return false;
        }
        const float t = narrow(impact->t);
        if (best_ && (t > limit || (t == limit && slot.index() > slot_.index()))) return false;
        best_ = with_preferred_normal(core_, motion_, triangle, *impact);
        if (cover) best_->normal = *cover;
        slot_ = slot;
        limit = t;
        return false;
    }

    const C& core_;
    const Double3& motion_;
    Seams seams_;
    bool seams_known_ = false;
    std::optional<Impact> best_;
    Slot slot_{};
};

template <Core C, Scene S>
constexpr std::optional<SceneImpact> cast_in_scene(const C& core, const Double3& motion, const S& scene,
                                                   const Selection& options) noexcept {
    std::optional<SceneImpact> best;
    const auto offer = [&](const SceneImpact& found) {
        if (!best || narrow(found.impact.t) < narrow(best->impact.t)) best = found;
        return false;
    };
    for_each_body(
        scene, options,
        [&](const PlacedLevel& where) {
            const Double3 step = where.moved ? where.frame.local_direction(motion) : motion;
            std::optional<SceneImpact> found = in_level_space<S>(where, core, [&](const auto& local) {
                return LevelSweep(where.level, local, step, options.filter).result;
            });
            if (!found) return false;
            found->part.body = where.body;
            if (where.moved) {
                found->impact.normal = where.frame.direction(found->impact.normal);
                found->impact.on_b = where.frame.point(found->impact.on_b);
            }
            return offer(*found);
        },
        [&](const auto& target, const Part& part) {
            const std::optional<Impact> impact = cast(core, motion, target);
            return impact && offer({*impact, part});
        });
    return best;
}

}  // namespace detail

/// The first contact of a shape as it moves by `motion` without turning: the least t, and of those the lowest index.
/// A shape that starts in contact may slide or leave, and the seams of the surface that it slides on do not stop it.
template <Convex Moving = Vector3, Scene S>
[[nodiscard]] constexpr std::optional<LevelSweepHit> sweep(const Moving& shape, Vector3 motion, const S& scene,
                                                           const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape) || !is_finite(motion)) return std::nullopt;
    const auto found =
        detail::cast_in_scene(detail::core_of(shape), detail::widen(motion), scene, detail::selection(options));
    return found ? std::optional(LevelSweepHit{hit_of(found->impact), found->part}) : std::nullopt;
}

}  // namespace kiln
