#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/queries/convex/separation.hpp>

#include <optional>

// Both casts advance the shape to a plane that separates it from the target, until no gap is left. So neither can
// pass through anything.

namespace kiln::detail {

struct Impact {
    double t = 0;
    Double3 normal{};
    Double3 on_b{};
    double depth = 0;
    int steps = 0;
};

/// What a cast finds.
struct FirstTouch {
    /// Its normal is zero if the shapes touched at the start.
    Optional<Impact> impact;
    /// The shapes were at least this far apart at the start.
    double start_gap = 0;
    /// The nearest points of the cores at the start, after a newton_cast().
    Nearest start{};

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr bool at_start() const noexcept {
        return impact && impact->normal == Double3{};
    }
};

/// The touching gap, and the rounding of the way travelled, without which a point could not hit a point.
constexpr double gap_after(double touching, const Double3& shift) noexcept {
    return touching + largest_magnitude(shift) * double_slack;
}

/// Moves the impact up to a separating plane. Returns false if the motion does not get there by `max_t`.
KILN_ALWAYS_INLINE constexpr bool advance(Impact& impact, const Double3& motion, double max_t, const Double3& normal,
                                          double gap, double tolerance) noexcept {
    const double closing = -dot(motion, normal);
    const double room = mul(max_t - impact.t, closing);
    if (closing <= 0 || gap - tolerance / 2 > room + room * double_slack) return false;
    impact.t = gap >= room ? max_t : impact.t + gap / closing;
    impact.normal = normal;
    return true;
}

/// The first touch, from support points alone (van den Bergen, "Ray casting against general convex objects").
template <Core A, Core B>
constexpr FirstTouch iterated_cast(const A& a, const Double3& motion, const B& b, double max_t) noexcept {
    const double radius = a.radius + b.radius;
    const double touching = touching_gap(a, b);
    double tolerance = touching;
    Search search = begin_search(a, b, {});
    Impact impact;
    Double3 shift{};
    double start_gap = 0;
    double distance = length(search.offset);
    SearchProgress progress{distance};
    for (; impact.steps < step_limit && distance > radius + tolerance; ++impact.steps) {
        const Double3 normal = search.offset * (1 / distance);
        const DifferencePoint next = furthest_difference(a, b, -normal);
        const double gap = dot(normal, next.difference + shift) - radius;
        const double previous_t = impact.t;
        if (gap > tolerance / 2) {
            if (impact.t == 0) start_gap = gap;
            if (!advance(impact, motion, max_t, normal, gap, tolerance)) return {std::nullopt, start_gap};
            shift = motion * impact.t;
            tolerance = gap_after(touching, shift);
        }
        if (!search.simplex.has(next.difference)) search.simplex.add(next);
        search.offset = search.simplex.reduce(shift);
        distance = length(search.offset);
        if (impact.t != previous_t) progress = {unbounded};
        if (progress.stalls_at(distance)) break;
    }
    if (impact.t > 0 && distance > tolerance * clear_offset_gaps && radius > 0)
        impact.normal = search.offset / distance;
    impact.on_b = search.simplex.on_b() + impact.normal * b.radius;
    return {impact, start_gap};
}

/// The same by Newton's method on a closed-form distance. A face takes one step.
template <OneOf<PointCore, SegmentCore> A, Core B>
constexpr FirstTouch newton_cast(const A& a, const Double3& motion, const B& b, double max_t) noexcept {
    const double radius = a.radius + b.radius;
    const double touching = touching_gap(a, b);
    FirstTouch touch;
    for (Impact impact;; ++impact.steps) {
        const Double3 shift = motion * impact.t;
        const double tolerance = gap_after(touching, shift);
        const Nearest found = nearest_cores(shifted(a, shift), b);
        const double distance = length(found.offset);
        const double previous_t = impact.t;
        if (impact.steps == 0) {
            touch.start_gap = distance - radius;
            touch.start = found;
        }
        if (distance > radius + tolerance &&
            !advance(impact, motion, max_t, found.offset * (1 / distance), distance - radius, tolerance)) {
            return touch;
        }
        if (impact.t != previous_t && impact.steps < step_limit) continue;
        if (impact.t > 0 && distance > tolerance * clear_offset_gaps) impact.normal = found.offset / distance;
        impact.on_b = found.on_b + impact.normal * b.radius;
        touch.impact = impact;
        return touch;
    }
}

/// The first touch of a box, if that is a triangle's corner well inside one of its faces. Among small triangles it
/// mostly is, and on a wall of them dozens tie.
template <Lazy = {}>
constexpr Optional<FirstTouch> corner_cast(const BoxCore& a, const Double3& motion, const TriangleCore& b,
                                           double max_t) noexcept {
    if (b.size > a.extent().size) return std::nullopt;
    const BoxCore bounds = box_around(b);
    const double touching = touching_gap(a, b), doubt = touching * doubtful_gaps;
    for (int axis = 0; axis < 3; ++axis) {
        const bool is_falling = motion[axis] < 0;
        const double side = is_falling ? bounds.high[axis] : bounds.low[axis];
        const double gap = is_falling ? a.low[axis] - side : side - a.high[axis];
        if (gap <= doubt) continue;
        const Double3 normal = unit_axis(axis) * (is_falling ? 1 : -1) + Double3{};
        Impact impact;
        if (!advance(impact, motion, max_t, normal, gap, touching)) return FirstTouch{std::nullopt, gap};
        const BoxCore there = shifted(a, motion * impact.t);
        const int across = (axis + 1) % 3, along = (axis + 2) % 3;
        for (const Double3& corner : {b.a, b.b, b.c}) {
            const Double3 inside = component_min(corner - there.low, there.high - corner);
            impact.on_b = corner;
            if (corner[axis] == side && lesser(inside[across], inside[along]) > doubt) return FirstTouch{impact, gap};
        }
    }
    return std::nullopt;
}

/// Whether a motion goes into a surface by more than the rounding of floats can explain.
constexpr bool deepens(const Double3& motion, const Double3& normal) noexcept {
    return dot(motion, normal) < largest_magnitude(motion) * -deepening_share;
}

/// The impact of shapes that touch or overlap at the start, if the motion deepens the contact.
template <Core A, Core B>
KILN_NOINLINE constexpr Optional<Impact> starting_impact(const A& a, const Double3& motion, const B& b,
                                                         Separation start) noexcept {
    const double tolerance = touching_gap(a, b);
    if (deepens(motion, start.normal) && start.distance + a.radius + b.radius <= tolerance * noisy_offset_gaps) {
        // At an edge several normals are equally shallow. A small step shows which of them the motion meets.
        const Separation next = iterated_separation(a, b, unit(motion) * (tolerance * probing_step_gaps));
        start.normal = next.normal;
    }
    if (!deepens(motion, start.normal)) return std::nullopt;
    return Impact{0, start.normal, start.on_b, greater(0.0, -start.distance), start.steps};
}

template <class A, class B>
concept CastsByNewton = OneOf<A, PointCore, SegmentCore> && (HasClosedForm<A, B> || HasClosedForm<B, A>);

/// The first touch of `a` as it moves, whether or not the motion deepens it.
template <Core A, Core B>
constexpr FirstTouch first_touch(const A& a, const Double3& motion, const B& b, double max_t) noexcept {
    if constexpr (CastsByNewton<A, B>) {
        return newton_cast(a, motion, b, max_t);
    } else {
        if constexpr (std::same_as<A, BoxCore> && std::same_as<B, TriangleCore>) {
            if (const Optional<FirstTouch> found = corner_cast(a, motion, b, max_t)) return *found;
        }
        return iterated_cast(a, motion, b, max_t);
    }
}

/// The separation() at the start of a cast, which may have done most of the work.
template <Core A, Core B>
constexpr Separation starting_separation(const A& a, const B& b, [[maybe_unused]] const FirstTouch& touch) noexcept {
    if constexpr (CastsByNewton<A, B>) {
        return separation_at(a, b, touch.start);
    } else {
        return separation(a, b);
    }
}

}  // namespace kiln::detail
