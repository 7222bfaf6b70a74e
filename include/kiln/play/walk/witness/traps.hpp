#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/witness/hop_search.hpp>
#include <kiln/play/walk/witness/links.hpp>

#include <cstdint>

// Looks for a sure way from each place to a start or an exit. Where the graph has none, the envelope is flooded from
// all that the place leads to, and what it suggests is tried. What is left is flagged as trapped.

namespace kiln::detail {

template <Provider P>
class Traps {
public:
    constexpr Traps(const Physique& physique, Witnesses<P>& witnesses, ArrayView<const Release> releases, double bottom)
        : agent_(physique.agent),
          witnesses_(witnesses),
          graph_(witnesses.graph),
          releases_(releases),
          hops_(physique, witnesses, bottom) {}

    /// It may add places, and so must be called for those too.
    constexpr void settle(std::uint32_t place) {
        while (states_.size() < graph_.size()) add_state(size_of(states_));
        if (states_[place] != State::unknown) return;
        hops_.begin();
        while (!leads_out(place)) {
            if (find_hop()) continue;
            for (const std::uint32_t member : members_) {
                states_[member] = State::trapped;
                graph_.places[member].flags |= Place::trapped;
            }
            return;
        }
    }

private:
    enum class State : std::uint8_t { unknown, free, trapped };

    constexpr void add_state(std::uint32_t index) {
        states_.push_back(State::unknown);
        came_from_.push_back(no_index);
        const GraphPlace& place = graph_.places[index];
        if (!place.is(Place::start) && !place.is(Place::exit)) return;
        states_[index] = State::free;
        if (place.is(Place::start)) starts_.push_back(index);
    }

    /// A start counts as the ground that it falls to. It may catch on an edge or a ladder, where no walk ends, so the
    /// places beside that count too, unless the step back up from them might be too high.
    constexpr void free_landings() {
        for (const std::uint32_t start : swap_in(starts_, {})) {
            const GraphPlace& place = graph_.places[start];
            const std::uint32_t landing = place.is(Place::in_air) ? place.flights[0].to : start;
            states_[landing] = State::free;
            const Vector3 feet = graph_.position(landing);
            const auto free_beside = [&](std::uint32_t other) {
                if (other != no_index && agent_.rise(graph_.position(other), feet) <= agent_.step_height / 2)
                    states_[other] = State::free;
            };
            for (const Walk walk : graph_.places[landing].walks) free_beside(walk.to());
            if (graph_.places[landing].is(Place::climbing)) free_beside(graph_.nearest(feet, agent_.radius));
        }
    }

    /// Whether sure ways lead to a place that is free. If not, `members_` is all that they lead to, but for known
    /// traps.
    constexpr bool leads_out(std::uint32_t first) {
        while (states_.size() < graph_.size()) add_state(size_of(states_));
        free_landings();
        for (const std::uint32_t member : members_) came_from_[member] = no_index;
        members_.assign(1, first);
        came_from_[first] = first;
        for (std::size_t i = 0; i < members_.size(); ++i) {
            const std::uint32_t place = members_[i];
            bool is_free =
                states_[place] == State::free || any_of(graph_.places[place].flights, [](const Flight& flight) {
                    return flight.is_sure && flight.outcome == Outcome::exits;
                });
            graph_.for_each_next(place, true, [&](std::uint32_t next) {
                is_free = is_free || states_[next] == State::free;
                if (states_[next] != State::unknown || came_from_[next] != no_index) return;
                came_from_[next] = place;
                members_.push_back(next);
            });
            if (!is_free) continue;
            for (std::uint32_t on_way = place; on_way != first; on_way = came_from_[on_way])
                states_[on_way] = State::free;
            states_[first] = State::free;
            return true;
        }
        return false;
    }

    [[nodiscard]] constexpr bool is_member(std::uint32_t place) const noexcept {
        return place < came_from_.size() && came_from_[place] != no_index;
    }

    /// Whether it is worth getting to.
    [[nodiscard]] constexpr bool is_beyond(std::uint32_t place) const noexcept {
        return place != no_index && !is_member(place) && (place >= states_.size() || states_[place] != State::trapped);
    }

    /// Adds a sure way from a member to somewhere else, if it finds one.
    constexpr bool find_hop() {
        const auto is_wanted = [&](std::uint32_t place) { return is_beyond(place); };
        return hops_.find(members_, is_wanted, [](std::uint32_t /*foothold*/) {}) || take_link() ||
               hops_.try_harder(is_wanted);
    }

    /// A link may have been found from elsewhere first.
    constexpr bool take_link() {
        const auto cost_of = [&](std::uint32_t place) { return is_member(place) ? 0 : unbounded; };
        for (const Release& release : releases_) {
            if (!release.entrance || !is_beyond(release.place)) continue;
            TouchSearch search(witnesses_.prober, graph_, *release.entrance, cost_of);
            std::optional<Touch> touch = search.standing();
            if (!touch) {
                touch = search.moving(spots_of(*release.entrance, agent_, witnesses_.columns, hops_.envelope(),
                                               [&](Source source) { return Origin{hops_.member_of(source)}; }));
            }
            if (touch && touch->is_sure && add_link(witnesses_, release, *touch)) return true;
        }
        return false;
    }

    const Agent& agent_;
    Witnesses<P>& witnesses_;
    PlaceGraph<>& graph_;
    ArrayView<const Release> releases_;
    HopSearch<P> hops_;
    Array<State> states_;
    Array<std::uint32_t> starts_;
    /// The places in hand, and for each of them the one before it.
    Array<std::uint32_t> members_, came_from_;
};

}  // namespace kiln::detail
