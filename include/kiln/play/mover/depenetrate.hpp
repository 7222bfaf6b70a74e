#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/play/mover/progress.hpp>

#include <optional>

namespace kiln::detail {

/// The gaps that a capsule is pushed out to, in skins: the first for which there is room. Half of a gap is let be.
inline constexpr double wanted_gaps[] = {1, 1.0 / 16, 0};

/// How far a capsule is pushed for the sake of its skin alone, in skins.
inline constexpr double skin_escape = 4;

/// How often the way out is worked out again. Each round goes a short way, and ends at anything new.
inline constexpr int escape_rounds = 64;

/// Moves a capsule with this gap round it, sliding along what it touches. It stops at anything new, so that the way
/// out can be worked out again with that in mind.
template <Provider P>
constexpr void slide(const Surroundings<P>& around, Trail& trail, Double3 motion, double gap) noexcept {
    Walls walls;
    for (std::size_t round = 0; round < contact_limit; ++round) {
        Double3 way = walls.slide(motion);
        if (mul(length(way), wedge_gain) <= length(motion)) return;
        // At full length, or it would take hundreds of rounds to slip off something round.
        if (round > 0) way = unit(way) * length(motion);
        const Optional<SceneImpact> hit = around.sweep(around.at(trail.position(), gap), way);
        trail.move(hit ? way * hit->impact.t : way);
        if (!hit || mul(largest_magnitude(way), hit->impact.t) > around.rounding) return;
        walls.add(hit->impact.normal);
        motion = motion * (1 - hit->impact.t);
    }
}

struct Escape {
    Double3 motion;
    double gap;
};

/// The shortest way to a gap from all that a capsule touches. Empty if it needs none.
template <Provider P>
constexpr Optional<Escape> escape_from(const Surroundings<P>& around, const Touches& touches) noexcept {
    const bool overlaps = around.overlaps(touches);
    // Walls that almost face each other are escaped only far away, which a thinned skin is not worth.
    const double furthest = overlaps ? around.capsule.extent().size : around.skin * skin_escape;
    // The planes stand for things that may curve or end, so it soon looks again.
    const double stride = around.capsule.radius / 2 + 2 * touches.depth();
    for (const double skins : wanted_gaps) {
        const double gap = around.skin * skins;
        if (around.skin - touches.depth() >= gap / 2 - around.rounding) return std::nullopt;
        HalfSpaces clear;
        for (const SceneImpact& touch : touches)
            clear.add({touch.impact.normal, around.skin - touch.impact.depth - gap});
        const Optional<Double3> way = clear.nearest_allowed({});
        if (way && length(*way) <= furthest) return Escape{*way * share_of(*way, stride, 1), gap};
    }
    // The planes leave no room, but what is round may still be slid past, with little skin.
    const Impact& deepest = touches.begin()->impact;
    return Escape{deepest.normal * deepest.depth, greater(around.skin * wanted_gaps[1], around.rounding)};
}

/// Pushes a capsule out of what it overlaps, as far as it can go without passing through anything. Afterwards
/// `progress.touches` is what it touches. Gives the deepest overlap that it had.
template <Provider P>
constexpr Optional<SceneImpact> depenetrate(const Surroundings<P>& around, Progress& progress) noexcept {
    Optional<SceneImpact> overlap;
    for (int round = 0;; ++round) {
        find_touches(around, progress);
        progress.sunk = progress.touches.depth();
        if (round == 0 && around.overlaps(progress.touches)) overlap = *progress.touches.begin();
        const Optional<Escape> escape = escape_from(around, progress.touches);
        if (!escape || round == escape_rounds) return overlap;
        Trail trial = progress.trail;
        Surroundings<P> wary = around;
        wary.note_overlap(progress.touches);
        slide(wary, trial, escape->motion, escape->gap);
        if (largest_magnitude(trial.position() - progress.position()) <= around.rounding / 4) return overlap;
        progress.trail = trial;
    }
}

/// Follows each leg. A sweep along a surface passes over what rounding has left above it, so a leg may end a little
/// deeper in the skin than it began. This restores the skin before that can add up, which near the origin is seldom.
template <Provider P>
constexpr void keep_clear(const Surroundings<P>& around, Progress& progress, double covered) noexcept {
    // In multiples of `rounding`: the placing error of the capsule, and that of a surface on three axes.
    constexpr double passed_over = 4 * placing_error / position_error;
    if (covered <= around.rounding / 4) return;
    progress.sunk += mul(around.rounding, passed_over);
    if (progress.sunk > around.skin - around.rounding) depenetrate(around, progress);
}

}  // namespace kiln::detail
