#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/level/queries/bodies_in.hpp>
#include <kiln/queries/convex/impact.hpp>

#include <concepts>
#include <optional>
#include <span>

// Whether a shape is in a body at either end of a step is decided just as bodies_in() decides it, so one step ends as
// the next begins. Casts only say when, and find the bodies that it is in at neither end.

namespace kiln {
namespace detail {

/// When a moving shape first and last touches one body.
struct Stay {
    Optional<Crossing> entry, exit;
    /// Whether it both comes to some piece and goes from it, and does not just start or end within rounding of it.
    bool passes_through = false;
};

/// The share of a motion after which a shape touches a target. At an end of the step it is known not to be in it, so a
/// touch there counts only if the motion deepens it.
template <Core A, Core B>
constexpr Optional<double> share_to_touch(const A& core, const Double3& motion, const B& target,
                                          bool from_end_of_step) noexcept {
    const FirstTouch touch = first_touch(core, motion, target, 1);
    if (!touch.impact) return std::nullopt;
    if (touch.at_start() && from_end_of_step && !starting_impact(core, motion, target, separation(core, target)))
        return std::nullopt;
    return touch.impact->t;
}

template <Provider P, Core C>
constexpr Stay stay_in(const P& body, const C& core, const Double3& motion) noexcept {
    Stay stay;
    body.near_sweep(core, motion, [&](const PieceOf<P>& piece, float& /*limit*/) {
        const Leg& leg = piece.leg;
        const Double3 relative = piece.relative_motion(core.extent().center, motion);
        const auto [forward, backward] = with_own_core(piece, [&](const auto& target) {
            return Pair{share_to_touch(core, relative, target, leg.begin == 0),
                        share_to_touch(shifted(core, relative), -relative, target, leg.end == 1)};
        });
        if (forward) {
            const Crossing entry{piece.part, narrow(leg.time(*forward)), true};
            if (!stay.entry || comes_first(entry, *stay.entry)) stay.entry = entry;
        }
        if (backward) {
            const Crossing exit{piece.part, narrow(leg.time(1 - *backward)), false};
            if (!stay.exit || comes_first(*stay.exit, exit)) stay.exit = exit;
        }
        stay.passes_through = stay.passes_through || (forward && backward);
        return false;
    });
    return stay;
}

/// `end` is `start` moved by `motion`, and rounded.
template <Provider P, ConvexShape Start, ConvexShape End>
constexpr Found<Crossing> crossings_between(const P& now, const Start& start, const End& end, const Double3& motion,
                                            std::span<Crossing> buffer, bool bodies_move) noexcept {
    if (!is_valid(start) || !is_valid(end)) return {};
    Collector<Crossing> found(buffer);
    const BoxCore first = box_around(core_of(start));
    const BoxCore last = shifted(box_around(core_of(end)), -motion);
    const BoxCore both{component_min(first.low, last.low), component_max(first.high, last.high)};
    (bodies_move ? now.in_motion() : now).each_body_near(both, motion, [&](const auto& body) {
        const Optional<Part> before = first_touched(body.at_start(), start);
        const Optional<Part> after = first_touched(body.at_end(), end);
        if (before && after) return;
        Stay stay = stay_in(body, core_of(start), motion);
        if (before) {
            found.add(stay.exit.value_or(Crossing{*before, 0, false}));
        } else if (after) {
            found.add(stay.entry.value_or(Crossing{*after, 1, true}));
        } else if (stay.passes_through) {
            stay.exit->t = greater(stay.exit->t, stay.entry->t);
            found.add(*stay.entry);
            found.add(*stay.exit);
        }
    });
    return found.finish();
}

/// The shape moved, as a game would move it. Unlike transform(), it leaves a box along the axes a BoundingBox.
template <ConvexShape S>
constexpr auto translated(const S& shape, const Vector3& offset) noexcept {
    if constexpr (std::same_as<S, BoundingBox>) {
        return BoundingBox{shape.min + offset, shape.max + offset};
    } else {
        return transform(shape, RigidTransform{offset});
    }
}

}  // namespace detail

/// The bodies that a shape enters and leaves as it moves by `motion`, in order of t. Each body gives at most one entry,
/// at the first touch, and one exit, at the last. The events lead from what bodies_in() gives for the shape to what it
/// gives for the shape with `motion` added to its points. With `bodies_move`, bodies start at their previous
/// placements.
template <ConvexShape Moving = Vector3, Scene S>
[[nodiscard]] constexpr Found<Crossing> crossings(const Moving& shape, Vector3 motion, const S& scene,
                                                  std::span<Crossing> buffer,
                                                  const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape) || !is_finite(motion)) return {};
    return crossings_between(detail::provider_of(scene, options), shape, detail::translated(shape, motion),
                             detail::widen(motion), buffer, options.bodies_move);
}

/// The same for a shape that is given about its own origin, as the mover's is, and goes from one position to another.
/// A step that starts from where the last one went to joins it exactly, however the positions were rounded.
template <ConvexShape Moving = Vector3, Scene S>
[[nodiscard]] constexpr Found<Crossing> crossings(const Moving& shape, Vector3 from, Vector3 to, const S& scene,
                                                  std::span<Crossing> buffer,
                                                  const LevelOptions& options = {}) noexcept {
    if (!detail::is_valid(shape) || !is_finite(from) || !is_finite(to)) return {};
    return crossings_between(detail::provider_of(scene, options), detail::translated(shape, from),
                             detail::translated(shape, to), detail::widen(to) - detail::widen(from), buffer,
                             options.bodies_move);
}

}  // namespace kiln
