#pragma once

// Bounds every state that any play can get to. It knows nothing of time: whatever waits may happen at any moment, a
// timed fact that has been given may hold or not, and a gate that has begun to move may be anywhere on its way.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/machine.hpp>
#include <kiln/play/walk/progress/shots.hpp>

#include <cstdint>

namespace kiln::detail {

/// A set of outsets.
class OutsetSet {
public:
    /// Gives whether it is new.
    constexpr bool add(std::uint32_t outset) {
        while (words_.size() <= outset / 64) words_.push_back(0);
        return (swap_in(words_[outset / 64], words_[outset / 64] | std::uint64_t{1} << outset % 64) >> outset % 64 &
                1) == 0;
    }

private:
    Array<std::uint64_t> words_;
};

/// All the play that has brought about the same lasting facts.
struct BoundState {
    /// The timed facts that may hold, and the sliders and zones that may be either way.
    Bits maybe{}, loose{};
    Numbers outsets{};
    OutsetSet known{};
    /// The flood from each outset that has been looked at.
    Numbers floods{};
    bool is_waiting = false;
};

class BoundSearch {
public:
    /// What it looks for, and need go no further than.
    enum class Until : std::uint8_t { done, goal, goal_or_death };

    /// The lasting facts of each state.
    Registry<Bits> facts;
    Chunks<BoundState> states;
    /// For each outset the flood that first led to it, and for each rule the one from which it first fired.
    Chunks<std::uint32_t> leads_to, fires;
    /// The first rule that ended a play as it looks for, or no_index.
    std::uint32_t ending = no_index;

    constexpr BoundSearch(Playfield& field, Floods& floods, Shots& shots, Until until)
        : field_(field), logic_(field.logic), floods_(floods), shots_(shots), until_(until) {
        for (std::uint32_t i = 0; i < logic_.rules.size(); ++i) {
            const Rule& rule = logic_.rules[i];
            const auto is_timed = [&](std::uint32_t fact) { return logic_.timed.has(fact); };
            const bool is_untimely = rule.after > 0 || any_of(rule.needs, is_timed) || any_of(rule.unless, is_timed);
            if (rule.is_live && (rule.shot != nullptr || (rule.is_automatic() && is_untimely))) anywhere_.push_back(i);
        }
    }

    /// Whether there were too many states to go through.
    [[nodiscard]] constexpr bool is_full() const noexcept {
        return states.size() > walk_settings.most_states || runs_wild_;
    }

    /// Play may go on from an outset, with a machine that has only just got to where it is.
    constexpr void begin(std::uint32_t outset, const Machine& machine) {
        const std::uint32_t state = state_after({}, {}, machine, true);
        add(state, outset, no_index);
        note(machine, no_index);
    }

    constexpr void run() {
        while (!queue_.empty() && !is_full() && ending == no_index && !field_.stops()) {
            const auto state = static_cast<std::uint32_t>(pop_heap(queue_));
            states[state].is_waiting = false;
            expand(state);
        }
    }

    [[nodiscard]] constexpr bool has_fired(std::uint32_t rule) const noexcept { return fired_.at_or(rule) != 0; }

    /// Whether nothing more happens by itself in a state.
    [[nodiscard]] constexpr bool is_at_rest(std::uint32_t state) const {
        return next_to_fire(facts[state]) == no_index;
    }

    /// What stands in the envelope's way in a state.
    [[nodiscard]] constexpr Bits poses_of(std::uint32_t index) const {
        const BoundState& state = states[index];
        const Bits least = logic_.poses(facts[index]), most = logic_.poses(facts[index] | state.maybe);
        Bits poses = (least & most) - state.loose;
        for (const std::uint32_t rule : logic_.zone_rules) {
            if (!field_.barriers.has(logic_.rules[rule].zone)) poses.set(logic_.rules[rule].zone, false);
        }
        for (const Slider& slider : logic_.sliders) {
            const std::uint32_t own = slider.first_pose + slider.pose(facts[index]),
                                loose = slider.first_pose + Slider::loose;
            if (most.has(own) && !state.loose.has(loose)) continue;
            poses.set(own, false);
            poses.set(loose);
        }
        return poses;
    }

private:
    [[nodiscard]] constexpr std::uint32_t next_to_fire(const Bits& lasting) const {
        const auto rule = find_if(anywhere_, [&](std::uint32_t one) {
            return logic_.rules[one].is_automatic() && logic_.rules[one].can_fire(lasting);
        });
        return rule != anywhere_.end() ? *rule : no_index;
    }

    /// Only states at rest are asked for a way to finish, so every other must lead to one.
    [[nodiscard]] constexpr bool comes_to_rest(Bits lasting) const {
        for (std::size_t turn = 0; turn <= 4 * anywhere_.size(); ++turn) {
            const std::uint32_t rule = next_to_fire(lasting);
            if (rule == no_index) return true;
            Machine machine(logic_, lasting);
            machine.set_off(rule);
            if (ends_play(machine)) return true;
            lasting = machine.facts - logic_.timed;
        }
        return false;
    }

    constexpr void wake(std::uint32_t state) {
        if (swap_in(states[state].is_waiting, true)) return;
        // Facts mostly pile up. So with the fewest first, a state is seldom added to once it has been gone through.
        const auto count = static_cast<std::uint32_t>(facts[state].count());
        push_heap(queue_, std::uint64_t{until_ == Until::done ? ~count : count} << 32 | state);
    }

    constexpr void add(std::uint32_t state, std::uint32_t outset, std::uint32_t flood) {
        if (!states[state].known.add(outset)) return;
        states[state].outsets.push_back(outset);
        if (ever_.add(outset)) leads_to.grown_to(outset, no_index) = flood;
        wake(state);
    }

    constexpr void note(const Machine& machine, std::uint32_t flood) {
        runs_wild_ = runs_wild_ || machine.runs_wild();
        for (const Happening& firing : machine.fired) {
            if (swap_in(fired_.grown_to(firing.index), 1) == 0) fires.grown_to(firing.index, no_index) = flood;
            const Ending ends = logic_.rules[firing.index].ends;
            const bool is_wanted =
                ends == Ending::goal ? until_ != Until::done : ends == Ending::death && until_ == Until::goal_or_death;
            if (is_wanted && ending == no_index) ending = firing.index;
        }
    }

    /// If the search knows where the character is, a gate that takes no time is known to be where it goes.
    constexpr std::uint32_t state_after(const Bits& before, const BoundState& from, const Machine& machine,
                                        bool is_placed) {
        const std::uint32_t index = facts.number_of(machine.facts - logic_.timed);
        Bits maybe = from.maybe | (machine.given & logic_.timed), loose = from.loose;
        for (const Happening& move : machine.moves) {
            const Slider& slider = logic_.sliders[move.index];
            const bool is_sudden = move.pose == Slider::gone || slider.duration() == 0;
            loose.set(slider.first_pose + Slider::loose, !is_sudden || !is_placed);
        }
        // The character may have got past a zone before that could fire.
        if (!is_placed) {
            (logic_.poses(facts[index]) - logic_.poses(before)).for_each([&](std::uint32_t pose) {
                if (pose >= logic_.first_zone) loose.set(pose);
            });
        }
        if (index == states.size() && until_ == Until::done && !comes_to_rest(facts[index])) runs_wild_ = true;
        BoundState& state = states.grown_to(index);
        if ((maybe - state.maybe).any() || (loose - state.loose).any()) {
            state.maybe |= maybe;
            state.loose |= loose;
            state.floods.clear();
            wake(index);
        }
        return index;
    }

    /// Calls `visit(machine)` after each way in which a rule may fire, with timed facts true or false.
    template <Callable<const Machine&> Visit>
    constexpr void set_off(std::uint32_t state, std::uint32_t rule, const Visit& visit) {
        Array<Bits> guesses(1);
        for (std::size_t i = 0; i < guesses.size(); ++i) {
            Machine machine(logic_, facts[state] | guesses[i]);
            if (machine.set_off(rule)) visit(machine);
            ((machine.consulted & states[state].maybe) - guesses[i]).for_each([&](std::uint32_t fact) {
                Bits guess = guesses[i];
                guess.set(fact);
                if (!has_item(guesses, guess)) guesses.push_back(guess);
            });
        }
    }

    [[nodiscard]] constexpr bool may_fire(const Rule& rule, std::uint32_t state) const {
        const auto holds = [&](std::uint32_t fact) { return facts[state].has(fact); };
        const auto may_hold = [&](std::uint32_t fact) { return holds(fact) || states[state].maybe.has(fact); };
        return all_of(rule.needs, may_hold) && none_of(rule.unless, holds);
    }

    [[nodiscard]] constexpr bool ends_play(const Machine& machine) const {
        return any_of(machine.fired,
                      [&](const Happening& one) { return logic_.rules[one.index].ends != Ending::none; });
    }

    constexpr void expand(std::uint32_t index) {
        BoundState& state = states[index];
        const Bits poses = poses_of(index);
        Registry<Key<2>> touched;
        while (state.floods.size() < state.outsets.size() && ending == no_index) {
            const std::size_t done = state.floods.size();
            const std::uint32_t number = floods_.from(state.outsets[done], poses);
            const Flooded& flood = floods_.all[number];
            state.floods.push_back(number);
            for (const std::uint32_t sector : flood.sectors) add(index, sector, number);
            for (const Flooded::Contact& contact : flood.contacts) {
                if (logic_.rules[contact.rule].is_live && touched.add({{contact.rule, contact.outset}}))
                    touch(index, number, contact);
            }
            // It has been loosened, and waits to be gone through again.
            if (state.floods.size() <= done) return;
        }
        for (const std::uint32_t rule : anywhere_) {
            if (!may_fire(logic_.rules[rule], index)) continue;
            const auto in_range = find_if(state.floods, [&](std::uint32_t flood) {
                return logic_.rules[rule].shot == nullptr || shots_.may_hit(flood, rule, poses);
            });
            if (in_range == state.floods.end()) continue;
            set_off(index, rule,
                    [&, flood = *in_range](const Machine& machine) { go_on_anywhere(index, machine, flood); });
        }
    }

    constexpr void go_on_anywhere(std::uint32_t index, const Machine& machine, std::uint32_t flood) {
        note(machine, flood);
        if (ends_play(machine)) return;
        const std::uint32_t next = state_after(facts[index], states[index], machine, false);
        for (std::size_t i = 0; next != index && i < states[index].outsets.size(); ++i)
            add(next, states[index].outsets[i], flood);
    }

    constexpr void touch(std::uint32_t index, std::uint32_t flood, const Flooded::Contact& contact) {
        set_off(index, contact.rule, [&](const Machine& machine) {
            note(machine, flood);
            if (logic_.rules[contact.rule].is_hazard && until_ == Until::goal_or_death) ending = contact.rule;
            if (ends_play(machine)) return;
            const bool is_thrown = logic_.rules[contact.rule].velocity.has_value();
            const std::uint32_t outset =
                logic_.rules[contact.rule].to ? floods_.outset_by(contact.rule) : contact.outset;
            if (outset == no_index) return go_on_anywhere(index, machine, flood);
            const std::uint32_t next = state_after(facts[index], states[index], machine, true);
            if (next != index || is_thrown) add(next, outset, flood);
            // What has come to stand where the character is may push it out on any side.
            const bool is_pushed =
                !is_thrown && (next == index || floods_.all[floods_.from(outset, poses_of(next))].is_cut_off);
            if (is_pushed) state_after(facts[index], states[index], machine, false);
        });
    }

    Playfield& field_;
    const Logic& logic_;
    Floods& floods_;
    Shots& shots_;
    Until until_;
    /// The rules that may fire wherever the character is.
    Numbers anywhere_;
    /// The outsets of every state.
    OutsetSet ever_;
    Chunks<std::uint8_t> fired_;
    /// A rank and a state.
    Array<std::uint64_t> queue_;
    bool runs_wild_ = false;
};

}  // namespace kiln::detail
