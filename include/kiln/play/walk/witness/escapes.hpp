#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/play/walk/witness/traps.hpp>

#include <cstddef>
#include <cstdint>

// No sure way leads out of a trap, but the search may have missed one. So the envelope is flooded from it. If that gets
// to free ground or to an exit, the trap is in doubt.

namespace kiln::detail {

template <Provider P>
class Escapes {
public:
    /// Every trap must have been flagged.
    constexpr Escapes(const Physique& physique, Witnesses<P>& witnesses, ArrayView<const Release> releases,
                      double bottom)
        : witnesses_(witnesses),
          graph_(witnesses.graph),
          releases_(releases),
          envelope_(physique, witnesses.columns, bottom) {}

    /// Flags a place if it is trapped and may get out. Places must come in their order.
    constexpr void settle(std::uint32_t place) {
        if (!graph_.place(place).is(Place::trapped)) return;
        if (const std::uint32_t first = witnesses_.open_walks.first_like(place); first != place) {
            graph_.places[place].flags |= graph_.place(first).flags & Place::may_get_out;
            return;
        }
        envelope_.clear();
        if (gets_out(place)) {
            graph_.places[place].flags |= Place::may_get_out;
            return;
        }
        for (const std::uint32_t foothold : ground_of(place)) shut_in(foothold);
        for (const std::uint32_t foothold : envelope_.footholds) shut_in(foothold);
    }

private:
    constexpr void shut_in(std::uint32_t foothold) { shut_in_.grown_to(foothold) = 1; }
    [[nodiscard]] constexpr bool is_shut_in(std::uint32_t foothold) const noexcept {
        return shut_in_.at_or(foothold) != 0;
    }

    [[nodiscard]] constexpr bool is_edge(std::uint32_t foothold) const noexcept {
        return witnesses_.columns.footholds[foothold].is_edge();
    }

    /// The footholds that bear a place. On the floor by a high step, it is as low as one could hang on that, but does
    /// not.
    constexpr Array<std::uint32_t> ground_of(std::uint32_t place) {
        Array<std::uint32_t> under = witnesses_.cover.under(graph_.place(place));
        const auto edge = [&](std::uint32_t foothold) { return is_edge(foothold); };
        if (!all_of(under, edge)) erase_if(under, edge);
        return under;
    }

    [[nodiscard]] constexpr bool is_outside(std::uint32_t place) const noexcept {
        return place != no_index &&
               (!graph_.place(place).is(Place::trapped) || graph_.place(place).is(Place::may_get_out));
    }

    constexpr bool gets_out(std::uint32_t index) {
        bool is_out = false;
        // The envelope has every witness's way, and these need no flood.
        graph_.for_each_next(index, false, [&](std::uint32_t next) { is_out = is_out || is_outside(next); });
        if (is_out) return true;
        const Place place = graph_.place(index);
        if (place.is(Place::in_air)) envelope_.release(graph_.grid.local(place.position), index);
        for (const std::uint32_t foothold : ground_of(index)) {
            if (!is_shut_in(foothold)) envelope_.add_source(foothold);
        }
        const auto goes_on_from = [&](std::uint32_t foothold) {
            // From an edge it has yet to get up.
            is_out = is_out || (!is_edge(foothold) && is_outside(witnesses_.cover.place_of(foothold)));
            return !is_shut_in(foothold);
        };
        Array<const Release*> links;
        for (const Release& release : releases_) {
            if (release.entrance) links.push_back(&release);
        }
        while (envelope_.flood(goes_on_from, [&] { return is_out; })) {
            const auto link = find_if(links, [&](const Release* one) { return touches(*one->entrance); });
            if (link == links.end()) return is_at_exit();
            const Release& taken = **link;
            links.erase(link);
            const Vector3 feet = witnesses_.prober.step({.position = taken.point}, {}, 0).state.position;
            // There is no room for the envelope in an exit.
            is_out = is_outside(taken.place) || !envelope_.release(graph_.grid.local(feet), index);
        }
        return true;
    }

    constexpr bool touches(const Target<>& target) {
        return !envelope_.spans.empty() &&
               !spots_of(target, witnesses_.agent, witnesses_.columns, envelope_, [](Source /*source*/) {
                    return Origin{};
                }).empty();
    }

    [[nodiscard]] constexpr bool is_at_exit() const {
        return any_of(envelope_.spans, [&](std::uint32_t span) {
            return exit_by(witnesses_, span, envelope_.reach_in(span)).has_value();
        });
    }

    Witnesses<P>& witnesses_;
    PlaceGraph<>& graph_;
    ArrayView<const Release> releases_;
    Envelope<> envelope_;
    /// For each foothold, whether the envelope is known to have no way out from it. None is flooded from again.
    Chunks<std::uint8_t> shut_in_;
};

}  // namespace kiln::detail
