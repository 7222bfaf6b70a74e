#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/body_motion.hpp>
#include <kiln/level/traversal/error_bounds.hpp>
#include <kiln/queries/convex/cores.hpp>

#include <concepts>
#include <optional>
#include <variant>

namespace kiln::detail {

/// A body that reaches further than this from the origin stays out of the tree, whose builder takes up to twice that.
inline constexpr double greatest_body_reach = 0x1p39;

template <Core C>
constexpr BoxCore turned_box(const C& core, const DoubleTransform& turn) noexcept {
    return box_around(placed(core, turn));
}

constexpr BoxCore turned_box(const BoxCore& box, const DoubleTransform& turn) noexcept {
    const Double3 center = turn.point((box.low + box.high) / 2);
    const Double3 half =
        DoubleTransform{magnitudes(turn.x), magnitudes(turn.y), magnitudes(turn.z)}.direction((box.high - box.low) / 2);
    return {center - half, center + half};
}

constexpr BoxCore turned_box(const PlacedCore<BoxCore>& box, const DoubleTransform& turn) noexcept {
    return turned_box(box.local, box.frame.then(turn));
}

/// The box round a body's shape, scaled and then turned about the body's origin.
template <AnyBody B>
constexpr BoxCore box_of_shape(const B& body, const DoubleTransform& turn) noexcept {
    return std::visit(
        [&]<class S>(const S& shape) {
            if constexpr (std::same_as<S, Level>) {
                return turned_box(scaled(core_of(shape.bounds()), body.scale), turn);
            } else {
                return turned_box(scaled(core_of(shape), body.scale), turn);
            }
        },
        body.shape);
}

/// The same where the body is placed.
template <AnyBody B>
constexpr BoxCore box_of_body(const B& body) noexcept {
    return box_of_shape(body, frame_of(body.placement));
}

/// The box round a body's shape all through its turn from `start`, by the shorter arc.
template <AnyBody B>
constexpr BoxCore box_of_turn(const B& body, const RigidTransform& start) noexcept {
    const DoubleTransform last = frame_of(body.placement.rotation);
    const BoxCore end = box_of_shape(body, last);
    if (start.rotation == body.placement.rotation) return end;
    const DoubleTransform first = frame_of(start.rotation);
    const BoxCore begin = box_of_shape(body, first);
    // An arc of radius r leaves its chord by r (1 - cos(angle / 2)), which is at most r sin^2(angle / 2).
    const double sine2 = (3 - (dot(first.x, last.x) + dot(first.y, last.y) + dot(first.z, last.z))) / 4;
    const double radius = length(component_max(magnitudes(end.low), magnitudes(end.high)));
    // A sweep follows the turn in straight legs, which stray from it by less than this.
    const double shift = taxicab_length(widen(body.placement.translation) - widen(start.translation));
    const double stray = (mul<double>(radius, leg_angle) + shift) * leg_angle;
    return grown({component_min(begin.low, end.low), component_max(begin.high, end.high)}, mul(radius, sine2) + stray);
}

/// The padded box round a findable body, all the way from its previous placement. Empty if a tree cannot hold it.
template <AnyBody B>
constexpr Optional<BoundingBox> padded_bounds(const B& body) noexcept {
    const RigidTransform& start = start_of(body);
    const BoxCore turn = box_of_turn(body, start);
    const Double3 from = widen(start.translation);
    const Double3 to = widen(body.placement.translation);
    const BoxCore path{turn.low + component_min(from, to), turn.high + component_max(from, to)};
    const double reach = greater(greater(largest_magnitude(path.low), largest_magnitude(path.high)),
                                 greater(largest_magnitude(from), largest_magnitude(to)));
    if (!(reach <= greatest_body_reach)) return std::nullopt;
    const BoxCore padded = grown(path, greater<double>(reach, least_padded_reach) * body_padding);
    return BoundingBox{narrow(padded.low), narrow(padded.high)};
}

}  // namespace kiln::detail
