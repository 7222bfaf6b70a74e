#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/mover/depenetrate.hpp>

#include <optional>

// What a capsule does when no short push frees it.

namespace kiln::detail {

/// The tangent of the angle by which a character veers as it squeezes away from another, so that a jammed row buckles.
inline constexpr double squeeze_veer = 0.25;

/// A capsule that is run through looks for room this many strides away, which make twice its own length.
inline constexpr int break_out_strides = 16;

/// Characters are soft: one that cannot get clear of the others gets clear of all else, and takes a step away from the
/// one that it is deepest in. They make room in their own turns.
template <Provider P>
KILN_NOINLINE constexpr void squeeze_among_characters(Surroundings<P>& around, Progress& progress) noexcept {
    const auto other =
        find_if(progress.touches, [&](const SceneImpact& touch) { return around.is_character(touch.part); });
    if (other == progress.touches.end()) return;
    const MoverLimits& limits = around.limits;
    Double3 away = outward_of(limits, other->impact.normal);
    const double depth = other->impact.depth;
    const Double3 apart =
        core_of_character(around.provider.body(other->part.body)).a - around.lower_center(progress.position());

    around.crowd.minding = Minding::no_one;
    depenetrate(around, progress);
    if (length(limits.level_part(apart)) <= around.skin) {
        // Two at one point have no sides, so it leaves by the open one.
        Double3 open{};
        for (const SceneImpact& touch : progress.touches) open = open + touch.impact.normal;
        away = outward_of(limits, open);
    }
    if (depth > around.skin && !around.overlaps(progress.touches))
        slide(around, progress.trail, (away + cross(limits.up, away) * squeeze_veer) * (depth / 2), around.skin);
    around.crowd.minding = Minding::everyone;
    around.crowd.squeezed_at = progress.position();
    depenetrate(around, progress);
}

/// Moves a capsule through whatever its axis is in, and along all else, by up to `way`. Gives whether it went all that
/// far.
template <Provider P>
KILN_NOINLINE constexpr bool slip_through(const Surroundings<P>& around, Trail& trail, const Double3& way) noexcept {
    Walls walls;
    double left = length(way);
    for (std::size_t round = 0; round < contact_limit; ++round) {
        const Double3 turned = walls.slide(way);
        if (mul(length(turned), wedge_gain) <= length(way)) return false;
        const Double3 leg = unit(turned) * left;
        const auto hit = bare_impact(around.seen(), around.at(trail.position(), -around.skin / 4), leg, no_index);
        trail.move(hit ? leg * hit->impact.t : leg);
        if (!hit) return true;
        walls.add(hit->impact.normal);
        left = mul(left, 1 - hit->impact.t);
    }
    return false;
}

/// Whether anything reaches the capsule's axis, or nearly.
template <Provider P>
KILN_NOINLINE constexpr bool is_run_through(const Surroundings<P>& around, const Double3& position) noexcept {
    const SegmentCore axis = around.at(position, mul(around.capsule.radius, least_support - 1));
    return for_each_near(around.seen(), axis, [&](const PieceOf<P>& piece) {
        return piece.with_core([&](const auto& other) { return cores_overlap(axis, other); });
    });
}

/// Takes a capsule up to `most` strides in one direction, until a short push frees it. Gives how many that took.
template <Provider P>
constexpr Optional<int> strides_to_room(const Surroundings<P>& around, Progress& progress, const Double3& stride,
                                        int most) noexcept {
    for (int count = 1; count <= most; ++count) {
        const bool may_go_on = slip_through(around, progress.trail, stride);
        if (!is_run_through(around, progress.position())) {
            const Trail before = progress.trail;
            depenetrate(around, progress);
            if (!around.overlaps(progress.touches)) return count;
            progress.trail = before;
        }
        if (!may_go_on) break;
    }
    return std::nullopt;
}

/// A capsule whose axis is in a body has no side of it to keep to, and the shortest way out may end at a wall. So it
/// heads for each face, edge and corner of a cube, and takes the way that comes to room soonest.
template <Provider P>
KILN_NOINLINE constexpr void break_out(const Surroundings<P>& around, Progress& progress) noexcept {
    if (!is_run_through(around, progress.position())) return;
    const Double3& up = around.limits.up;
    const Double3 side = perpendicular(up), ahead = cross(up, side);
    const double stride = 2 * length_of(around.capsule) / break_out_strides;
    const Trail start = progress.trail;
    Double3 best{};
    int fewest = break_out_strides + 1;
    // Its digits in base 3 are along the axes, and the horizontal directions come first.
    for (int number = 1; number < 27; ++number) {
        constexpr double along[] = {0, 1, -1};
        const Double3 way =
            unit(side * along[number % 3] + ahead * along[number / 3 % 3] + up * along[number / 9]) * stride;
        if (const Optional<int> count = strides_to_room(around, progress, way, fewest - 1)) {
            best = way;
            fewest = *count;
        }
        progress.trail = start;
    }
    if (fewest > break_out_strides) return find_touches(around, progress);
    // The later tries have written over its path.
    strides_to_room(around, progress, best, fewest);
}

/// Pushes a capsule out of what it overlaps, which is something that has run into it.
template <Provider P>
constexpr void get_clear(Surroundings<P>& around, Progress& progress) noexcept {
    const Optional<SceneImpact> overlap = depenetrate(around, progress);
    if (!progress.pusher) progress.pusher = overlap;
    progress.was_moved = progress.was_moved || overlap;
    if constexpr (P::has_bodies) {
        if (around.overlaps(progress.touches)) squeeze_among_characters(around, progress);
    }
    around.note_overlap(progress.touches);
}

/// The same at the start of a step, when it also looks further for a way out.
template <Provider P>
constexpr void start_clear(Surroundings<P>& around, Progress& progress) noexcept {
    get_clear(around, progress);
    if (!around.overlapped) return;
    break_out(around, progress);
    around.note_overlap(progress.touches);
}

}  // namespace kiln::detail
