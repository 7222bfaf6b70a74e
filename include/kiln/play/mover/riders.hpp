#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/mover/surroundings.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

// A rider that has not had its turn yet still has its body where the car was. The others take it to be where the car
// will have carried it, so that riders keep their places in whatever order they step.

namespace kiln::detail {

/// The most riders that a character minds as such. A packed crowd has fewer within its reach.
inline constexpr std::size_t rider_limit = 16;

/// How far the step takes the point of a body that starts here.
template <AnyBody B>
constexpr Double3 travel_of(const B& body, const Double3& point) noexcept {
    return frame_of(body.placement).point(frame_of(start_of(body)).local_point(point)) - point;
}

/// The velocity of the point of a body that is at `point` at the start of a step of `seconds`. Zero for no body.
template <Provider P>
constexpr Double3 velocity_at(const P& provider, std::uint32_t id, const Double3& point, double seconds) noexcept {
    if constexpr (P::has_bodies) {
        if (id == no_index || seconds == 0) return {};
        const auto& body = provider.body(id);
        if (start_of(body) != body.placement) return travel_of(body, point) / seconds;
    }
    return {};
}

/// The moving body that a capsule stands on, or is above by no more than a jump. `view` must mind no characters.
template <Provider P>
constexpr Optional<std::uint32_t> carrier_below(const Surroundings<P>& view, const SegmentCore& capsule) noexcept {
    const Double3 center = capsule.furthest(-view.limits.up);
    const auto hit = view.sweep({center, center, capsule.radius / 2}, view.limits.up * (-2 * length_of(capsule)));
    if (!hit) return std::nullopt;
    const auto& body = view.provider.body(hit->part.body);
    return start_of(body) != body.placement ? Optional(hit->part.body) : std::nullopt;
}

/// Whether another character has had its turn in this step, if the scene shows that. It shows nothing where the asker's
/// own body looks as if it had.
template <Provider P>
constexpr Optional<bool> has_stepped(const P& provider, std::uint32_t id, std::uint32_t own) noexcept {
    const Optional<std::uint32_t> steps = provider.steps_since_placed(id);
    if (own == no_index || provider.steps_since_placed(own) == 0U || steps.value_or(2) > 1) return std::nullopt;
    return steps == 0U;
}

/// Lists the characters that a capsule may come within `reach` of, once `carry` has moved it. They need not be riders.
template <Provider P>
KILN_NOINLINE constexpr ArrayView<Rider> list_neighbours(const Surroundings<P>& around, const Double3& position,
                                                         const Double3& carry, double reach,
                                                         ArrayView<Rider> room) noexcept {
    std::size_t count = 0;
    // A second radius allows for a body that turns, and for a push.
    const SegmentCore before = around.at(position, reach + 2 * around.capsule.radius);
    const auto distance_to = [&](std::uint32_t id) {
        const SegmentCore other = core_of_character(around.provider.body(id));
        return lesser(gap_between(before, other), gap_between(shifted(before, carry), other));
    };
    around.provider.near_sweep(before, carry, [&](const PieceOf<P>& piece, float& /*limit*/) {
        if (!is_upright_capsule(*piece.body, around.limits) || distance_to(piece.part.body) > 0) return false;
        // The nearest are kept, in an order that does not depend on the scene's.
        Rider next{piece.part.body};
        for (Rider& rider : room.first(count)) {
            const double lead = distance_to(rider.id) - distance_to(next.id);
            if (lead != 0 ? lead > 0 : next.id < rider.id) swap_items(rider.id, next.id);
        }
        if (count < room.size()) room[count++] = next;
        return false;
    });
    return room.first(count);
}

/// Finds the riders among those neighbours, and where they are. `view` must mind no characters, and its time is
/// changed.
template <Provider P>
KILN_NOINLINE constexpr ArrayView<Rider> keep_riders(Surroundings<P>& view, std::uint32_t own,
                                                     ArrayView<Rider> found) noexcept {
    const P before = view.provider.in_motion().at_start(), after = view.provider.at_end();
    std::size_t count = 0;
    for (const Rider& neighbour : found) {
        const std::uint32_t id = neighbour.id;
        const SegmentCore core = core_of_character(after.body(id));
        const Optional<bool> stepped = has_stepped(after, id, own);
        view.provider = after;
        const bool may_be_there = stepped != false && carrier_below(view, core);
        view.provider = before;
        const Optional<std::uint32_t> car = stepped != true ? carrier_below(view, core) : std::nullopt;
        if (!car && !may_be_there) continue;
        const Vector3 shift = car ? narrow(travel_of(after.body(*car), core.furthest(-view.limits.up))) : Vector3{};
        found[count++] = {id, shift, car && may_be_there ? Optional(Vector3{}) : std::nullopt};
    }
    return found.first(count);
}

/// A rider that may be in either of two places is in the way in both, but pushes only if it would in both. A place that
/// is deep in the capsule, at `position`, is the wrong one.
template <Provider P>
KILN_NOINLINE constexpr void weigh_places(const Surroundings<P>& around, const Double3& position,
                                          ArrayView<Rider> riders) noexcept {
    const SegmentCore own = around.at(position, around.skin);
    for (Rider& rider : riders) {
        if (!rider.other_shift) continue;
        const SegmentCore core = core_of_character(around.provider.body(rider.id));
        const auto gap_at = [&](const Vector3& shift) { return gap_between(own, shifted(core, widen(shift))); };
        const Vector3 further = gap_at(*rider.other_shift) > gap_at(rider.shift) ? *rider.other_shift : rider.shift;
        const Vector3 nearer = further == rider.shift ? *rider.other_shift : rider.shift;
        const Double3 touching = widen(nearer) + clear_of(own, shifted(core, widen(nearer)), around.limits);
        const bool is_wrong = gap_at(nearer) < -around.capsule.radius / 4;
        rider = {rider.id, further, is_wrong ? std::nullopt : Optional(narrow(touching))};
    }
}

}  // namespace kiln::detail
