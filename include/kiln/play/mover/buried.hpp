#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/mover.hpp>
#include <kiln/play/mover/buried/lookout.hpp>

#include <cstddef>
#include <optional>

// A character is buried if it is in a solid that is not hollow there. It is also buried if it has a
// roof over it, sees most of its walls from behind, and does not get out by walking.

namespace kiln::detail {

/// How many rays look for a doorway. They are at most 3 degrees apart.
inline constexpr int doorway_rays = 144;

/// How many of them are walked along.
inline constexpr std::size_t doorway_tries = 8;

/// The likeliest ways out, as motions: the longest views that do not end at a back face.
template <Provider P>
constexpr Array<Double3> likely_doorways(const Lookout<P>& lookout, double far_enough) {
    Array<Pair<float, int>> views;
    for (int index = 0; index < doorway_rays; ++index) {
        const std::optional<LevelHit> hit = lookout.first_hit(lookout.bearing(index));
        if (!hit || hit->front_face) views.push_back({hit ? -hit->t : -math::largest, index});
    }
    sort(views);
    Array<Double3> motions;
    motions.reserve(doorway_tries);
    for (std::size_t i = 0; i < lesser(views.size(), doorway_tries); ++i)
        motions.push_back(lookout.bearing(views[i].second) * lesser<double>(-views[i].first, far_enough));
    return motions;
}

/// The faces for which `Has` is true, taken as the outside of a solid, and what lies in it.
template <Provider P, Predicate<const Part&> Has>
class Solid {
public:
    /// `slant` leads upward, off the grid of any level.
    constexpr Solid(const P& provider, const Has& has, const Double3& slant) noexcept
        : provider_(provider), has_(has), slant_(slant) {}

    [[nodiscard]] constexpr bool holds(const Double3& point) const {
        return FacesCrossed<>(provider_, Ray{narrow(point), narrow(slant_)}).exits_among(has_) > 0;
    }

    /// Whether so many horizontal rays all leave it, and so find no doorway.
    [[nodiscard]] constexpr bool surrounds(const Lookout<P>& lookout, int rays) const {
        for (int index = 0; index < rays; ++index) {
            if (lookout.faces_along(lookout.bearing(index)).first_exit_among(has_) == nullptr) return false;
        }
        return true;
    }

    /// A face of the solid, if the lookout is in it and not in a hollow. A hollow is lined all round by surfaces that
    /// stay within the solid. One that goes on outside, as a corridor does through a plug, takes nothing out of it.
    constexpr std::optional<LevelHit> buries(const Lookout<P>& lookout) {
        for (int index = 0; index < wall_rays; ++index) {
            const FacesCrossed<> crossed = lookout.faces_along(lookout.bearing(index));
            const LevelHit* const exit = crossed.first_exit_among(has_);
            if (exit == nullptr) return std::nullopt;
            const FacesCrossed<>::Face* face = crossed.all().data();
            while (&face->hit != exit && !(face->exits < 0 && is_lining(face->hit))) ++face;
            if (&face->hit == exit) return *exit;
        }
        return std::nullopt;
    }

private:
    /// It is tried a little way in from each corner, and on both sides, since it may lie on the solid's own faces.
    [[nodiscard]] constexpr bool holds(const TriangleCore& t) const {
        const double rounding = greater(rounding_reach(narrow(t.a), narrow(t.b)), rounding_reach(narrow(t.c)));
        const Double3 aside = unit(cross(t.b - t.a, t.c - t.a)) * (4 * rounding);
        for (const Double3& corner : {t.a, t.b, t.c}) {
            const Double3 point = corner + ((t.a + t.b + t.c) / 3 - corner) / 64;
            if (!holds(point + aside) && !holds(point - aside)) return false;
        }
        return true;
    }

    constexpr bool is_lining(const LevelHit& hit) {
        if (none_of(met_, [&](const JoinedFaces<>& surface) { return surface.has(hit); }))
            met_.push_back({provider_, hit, [&](const Part& /*part*/, const TriangleCore& t) { return holds(t); }});
        return any_of(met_, [&](const JoinedFaces<>& surface) { return surface.has(hit) && !surface.was_refused(); });
    }

    const P& provider_;
    Has has_;
    Double3 slant_;
    Array<JoinedFaces<>> met_;
};

/// A face of a solid that buries the point, if one does. Any ray leaves such a solid, so one finds them all. It is a
/// surface whose edges all meet, or else an object of its own, which may have T-junctions or no bottom.
template <Provider P>
constexpr std::optional<LevelHit> solid_round(const P& provider, const Double3& point, const MoverLimits& limits) {
    const Lookout lookout(provider, point, limits);
    const Double3 slant = unit(limits.up * 3 + lookout.bearing(0));
    const FacesCrossed<> crossed = lookout.faces_along(slant);
    const Array<FacesCrossed<>::Face>& all = crossed.all();
    for (std::size_t i = 0; i < all.size(); ++i) {
        const FacesCrossed<>::Face* const face = &all[i];
        if (face->exits <= 0) continue;
        // The ray has not been to the solid before it leaves it.
        const JoinedFaces<> faces(provider, face->hit, [&](const Part& part, const TriangleCore& /*corners*/) {
            return none_of(ArrayView(all).first(i), [&](const FacesCrossed<>::Face& earlier) {
                return earlier.exits < 0 && Part(earlier.hit) == part;
            });
        });
        Solid closed(provider, [&](const Part& part) { return faces.has(part); }, slant);
        if (faces.is_closed()) {
            if (const auto hit = closed.holds(point) ? closed.buries(lookout) : std::nullopt) return hit;
            continue;
        }
        // The vote on the walls misses an object only where the front faces of others make up for its back faces.
        const auto is_own = [&](const Part& part) { return FacesCrossed<>::are_one_object(part, face->hit); };
        const auto is_other = [&](const Part& part) { return !is_own(part); };
        if (crossed.exits_among(is_own) <= 0 || crossed.exits_among(is_other) >= 0) continue;
        Solid object(provider, is_own, slant);
        if (const auto hit = object.surrounds(lookout, doorway_rays) ? object.buries(lookout) : std::nullopt)
            return hit;
    }
    return std::nullopt;
}

/// The nearest of the walls that shut a capsule in and are seen from behind, if there are such.
template <Scene S>
constexpr std::optional<LevelHit> shut_in_by(const S& scene, const Capsule& capsule, const Vector3& position,
                                             const MoverOptions& options) {
    const auto provider = provider_of(scene, options);
    const MoverLimits limits(options, capsule.radius);
    const Double3 lower_center = core_of(capsule).furthest(-limits.up);
    const Lookout lookout(provider, widen(position) + lower_center, limits);
    const Optional<Shell> shell = lookout.shell();
    if (!shell) return std::nullopt;
    // On the back of a ceiling it is behind the scenery, wherever it can walk to.
    if (!lookout.faces_along(-limits.up).meets_outside()) return shell->nearest;

    // The search for a doorway looks over a step, and under a window.
    const double over_step = greater(limits.step_height - capsule.radius, 0.0) + mover_skin(capsule, position);
    const Double3 knee = widen(position) + lower_center + limits.up * over_step;
    const auto is_outside = [&](const Double3& center) {
        return !Lookout(provider, center, limits).roof_over_back_faces();
    };
    // Twice as far as the walls, since sliding round a doorpost uses some of it up.
    for (const Double3& motion :
         likely_doorways(Lookout(provider, knee, limits), 2 * (shell->reach + capsule.radius))) {
        // A look costs far less than a walk, so the end of the view is tried first.
        if (!is_outside(knee + motion - unit(motion) * capsule.radius)) continue;
        const MoveResult walk = move_and_slide(capsule, {position, true}, narrow(motion), scene, options);
        if (is_outside(widen(walk.state.position) + lower_center)) return std::nullopt;
    }
    return shell->nearest;
}

/// A face of what a capsule is buried in, if it is. The capsule is given about its own origin.
template <Scene S>
constexpr std::optional<LevelHit> buried_in(const S& scene, const Capsule& capsule, const Vector3& position,
                                            const MoverOptions& options) {
    if (const std::optional<LevelHit> wall = shut_in_by(scene, capsule, position, options)) return wall;
    const MoverLimits limits(options, capsule.radius);
    return solid_round(provider_of(scene, options), widen(position) + core_of(capsule).furthest(-limits.up), limits);
}

}  // namespace kiln::detail
