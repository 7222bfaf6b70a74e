#pragma once

// Sorts the nodes that are stuck into faults. A fault is a point of no return: an event, or a way on to some ground.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/walk/progress/leaps.hpp>
#include <kiln/play/walk/progress/pursuit.hpp>

#include <cstdint>

namespace kiln::detail {

struct DeadEnd {
    /// The first stuck node, and the largest area that the character can get to from there.
    std::uint32_t node, sink;
    /// The rule that makes it stuck there, or no_index if it is the ground.
    std::uint32_t rule = no_index;
    /// If no sure way leads there, a flood that does.
    std::uint32_t flood = no_index;
};

class DeadEnds {
public:
    Array<DeadEnd> all;
    /// The sure ways to fall out of the level, the shortest first.
    Array<Action> falls;

    /// It leaves a search of all that sure ways lead to.
    constexpr DeadEnds(Pursuit& pursuit, const Array<Situation>& starts, const Array<Stuck>& stuck)
        : pursuit_(pursuit), sure_(pursuit.sure) {
        Numbers roots;
        for (const Situation& start : starts) roots.push_back(pursuit.node_of(start));
        Registry<Key<2>> fall_keys;
        const auto note_fall = [&](const Action& action, Status status) {
            if (status == Status::fallen && fall_keys.add({{action.way, action.script}})) falls.push_back(action);
            return false;
        };
        if (stuck.empty()) {
            pursuit.tour(starts, [](std::uint32_t /*node*/) {}, note_fall);
        } else {
            sure_.run(roots, Order::fewest_events, Pursuit::always, Pursuit::never, note_fall);
        }
        for (const std::uint32_t node : sure_.visited) {
            const Action action = sure_.action_to(node);
            if (is_stuck(node) && (action.from == no_index || !is_stuck(action.from))) add_sure(node, action);
        }
        for (const Stuck& one : stuck) {
            // What follows an event that is a fault already is no second fault.
            const auto has_happened = [&](const Bits& effects) { return !(effects - sure_.facts(one.node)).any(); };
            if (sure_.was_visited(one.node) || any_of(effects_, has_happened)) continue;
            const std::uint32_t sink = sink_of(one.node);
            if (find_by(all, &DeadEnd::sink, sink) == all.end()) all.push_back({one.node, sink, no_index, one.flood});
        }
    }

    /// Whether the character can get out of an area in some state.
    [[nodiscard]] constexpr bool is_ever_free(std::uint32_t area) const {
        for (std::uint32_t state = 0; state < sure_.state_count(); ++state) {
            if (sure_.prospect(state, area) == SureSearch::Prospect::free) return true;
        }
        return false;
    }

private:
    [[nodiscard]] constexpr bool is_stuck(std::uint32_t node) const noexcept {
        return sure_.prospect(node) == SureSearch::Prospect::stuck;
    }

    constexpr void add_sure(std::uint32_t node, const Action& action) {
        DeadEnd found{node, sink_of(node)};
        if (!action.is_plain()) {
            const Bits& timed = pursuit_.field.logic.timed;
            const Numbers deeds = sure_.sequel_of(action).deeds;
            // Ground that was a dead end already is one fault, by whatever event it is entered.
            if (sure_.facts(node) - timed != sure_.facts(action.from) - timed && !deeds.empty() &&
                is_ever_free(found.sink) &&
                sure_.prospect(sure_.state(action.from), found.sink) != SureSearch::Prospect::stuck)
                found.rule = deeds.front();
        }
        const auto is_same = [&](const DeadEnd& other) {
            return other.rule == found.rule && (found.rule != no_index || other.sink == found.sink);
        };
        if (any_of(all, is_same)) return;
        all.push_back(found);
        if (const Bits gained =
                action.is_plain() ? Bits{} : sure_.facts(node) - sure_.facts(action.from) - pursuit_.field.logic.timed;
            gained.any())
            effects_.push_back(gained);
    }

    constexpr std::uint32_t sink_of(std::uint32_t first) {
        if (sinks_.at_or(first, no_index) != no_index) return sinks_[first];
        const Array<Area>& areas = pursuit_.field.areas.all;
        const auto is_larger = [&](std::uint32_t a, std::uint32_t b) {
            return Pair{areas[b].places.size(), b} < Pair{areas[a].places.size(), a};
        };
        Numbers nodes(1, first);
        std::uint32_t sink = sinks_.grown_to(first, no_index) = sure_.area_number(first);
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            sure_.for_each_next(nodes[i], [&](std::uint32_t next) {
                std::uint32_t& own = sinks_.grown_to(next, no_index);
                if (own == no_index) nodes.push_back(next);
                if (own == no_index) own = sure_.area_number(next);
                if (is_larger(own, sink)) sink = own;
            });
        }
        // All that it leads to is part of the same fault.
        for (const std::uint32_t node : nodes) sinks_[node] = sink;
        return sink;
    }

    Pursuit& pursuit_;
    SureSearch& sure_;
    /// For each node, its sink, or no_index.
    Chunks<std::uint32_t> sinks_;
    /// The lasting facts that each sure way into a dead end brings about, if any.
    Array<Bits> effects_;
};

}  // namespace kiln::detail
