#pragma once

// Runs a level's logic through time. It knows nothing of the character but which zones that touches.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/logic.hpp>

#include <cstdint>

namespace kiln::detail {

/// A rule that has fired, or a slider that has set out for another pose.
struct Happening {
    double time;
    std::uint32_t index;
    Slider::Pose pose = Slider::home;
};

class Machine {
public:
    Bits facts;
    double now = 0;
    Array<Happening> fired{}, moves{};
    /// The timed facts that have been true, and those on which it has hung whether a rule fires.
    Bits given = facts, consulted{};

    /// At rest with some facts, and a character in some zones, which have had their effect.
    constexpr Machine(const Logic& logic, const Bits& known, const Bits& zones = {}) noexcept
        : facts(known), logic_(&logic), touching_(zones) {
        zones.for_each([&](std::uint32_t zone) { holding_.set(zone, rule_at(logic.rule_of(zone)).can_fire(known)); });
    }

    /// As a level begins.
    constexpr explicit Machine(const Logic& logic) : Machine(logic, {}) {
        for (std::uint32_t i = 0; i < logic.rules.size(); ++i) look_at(i);
        settle();
    }

    /// The character now touches these zones, and no others.
    constexpr void touch(const Bits& zones) {
        const Bits before = swap_in(touching_, zones);
        if (before != zones && !runs_wild()) firings_ = 0;
        ((before - zones) | (zones - before)).for_each([&](std::uint32_t zone) { look_at(logic_->rule_of(zone)); });
        settle();
    }

    /// Fires a rule, if it can.
    constexpr bool set_off(std::uint32_t rule) {
        if (!can_fire(rule)) return false;
        fire(rule);
        settle();
        return true;
    }

    constexpr void run_until(double time) {
        while (next_timer() <= time && !runs_wild()) {
            Timer* const first = least_by(timers_, time_of);
            const Timer timer = *first;
            timers_.erase(first);
            now = timer.time;
            if (timer.is_delay) {
                fire(timer.index);
            } else if (!is_held(timer.index)) {
                set(timer.index, false);
            }
            settle();
        }
        now = time;
    }

    /// Gives whether it comes to rest, if the character stays where it is.
    constexpr bool run_to_rest() {
        while (!timers_.empty() && !runs_wild()) run_until(next_timer());
        now = greater(now, last_arrival());
        return !runs_wild();
    }

    [[nodiscard]] constexpr bool is_at_rest() const noexcept { return timers_.empty() && last_arrival() <= now; }

    /// Whether its rules keep setting each other off.
    [[nodiscard]] constexpr bool runs_wild() const noexcept { return firings_ > 64 + 8 * logic_->rules.size(); }

    /// When the last gate that is on its way gets there.
    [[nodiscard]] constexpr double last_arrival() const noexcept {
        double last = 0;
        for (const Travel& one : travels_) last = greater(last, one.since + magnitude(end_of(one) - one.progress));
        return last;
    }

    /// Where a gate that has a path is.
    [[nodiscard]] constexpr RigidTransform placement(std::uint32_t index) const noexcept {
        const Slider& slider = logic_->sliders[index];
        const auto travel = find_by(travels_, &Travel::slider, index);
        const double progress = travel != travels_.end() ? progress_of(*travel) : 0;
        if (travel != travels_.end() && progress != end_of(*travel)) return slider.after(progress);
        return slider.before(slider.pose(facts) == Slider::away ? slider.path.size() : 0);
    }

private:
    /// Of a rule's delay, or of a fact's lapse.
    struct Timer {
        double time;
        std::uint32_t index;
        bool is_delay;
    };

    /// A gate that was so many seconds along its path at some time.
    struct Travel {
        std::uint32_t slider;
        double since, progress;
        bool is_outward;
    };

    [[nodiscard]] constexpr const Rule& rule_at(std::uint32_t index) const noexcept { return logic_->rules[index]; }

    static constexpr double time_of(const Timer& timer) noexcept { return timer.time; }

    [[nodiscard]] constexpr double next_timer() const noexcept {
        return timers_.empty() ? unbounded : least_by(timers_, time_of)->time;
    }

    [[nodiscard]] constexpr double end_of(const Travel& travel) const noexcept {
        return travel.is_outward ? logic_->sliders[travel.slider].duration() : 0;
    }

    [[nodiscard]] constexpr double progress_of(const Travel& travel) const noexcept {
        return travel.is_outward ? lesser(travel.progress + (now - travel.since), end_of(travel))
                                 : greater(travel.progress - (now - travel.since), 0.0);
    }

    [[nodiscard]] constexpr bool is_held(std::uint32_t fact) const {
        bool found = false;
        holding_.for_each([&](std::uint32_t zone) { found |= has_item(rule_at(logic_->rule_of(zone)).gives, fact); });
        return found;
    }

    constexpr bool can_fire(std::uint32_t index) {
        const Rule& rule = rule_at(index);
        Bits asked;
        const auto may_be = [&](std::uint32_t fact, bool wanted) {
            asked.set(fact, logic_->timed.has(fact));
            return asked.has(fact) || facts.has(fact) == wanted;
        };
        if (!all_of(rule.needs, [&](std::uint32_t fact) { return may_be(fact, true); }) ||
            !all_of(rule.unless, [&](std::uint32_t fact) { return may_be(fact, false); }))
            return false;
        consulted |= asked;
        return rule.can_fire(facts);
    }

    constexpr void look_at(std::uint32_t rule) {
        const auto place = find_if(agenda_, [&](std::uint32_t other) { return other <= rule; });
        if (place == agenda_.end() || *place != rule) agenda_.insert(place, rule);
    }

    constexpr void settle() {
        while (!agenda_.empty() && !runs_wild()) {
            const std::uint32_t index = agenda_.back();
            agenda_.pop_back();
            const Rule& rule = rule_at(index);
            if (rule.zone != 0) {
                follow_zone(index);
            } else if (rule.is_automatic() && can_fire(index)) {
                rule.after > 0 ? start_timer({now + rule.after, index, true}) : fire(index);
            }
        }
    }

    constexpr void follow_zone(std::uint32_t index) {
        const Rule& rule = rule_at(index);
        const bool holds = touching_.has(rule.zone) && can_fire(index);
        if (holds == holding_.has(rule.zone)) return;
        holding_.set(rule.zone, holds);
        if (holds) return fire(index);
        for (const std::uint32_t fact : rule.gives) {
            if (logic_->timed.has(fact) && facts.has(fact)) start_timer({now + rule.lasts, fact, false});
        }
    }

    /// A delay runs from the first call, and a lapse is the latest of all.
    constexpr void start_timer(const Timer& timer) {
        for (Timer& known : timers_) {
            if (known.index != timer.index || known.is_delay != timer.is_delay) continue;
            if (!timer.is_delay) known.time = greater(known.time, timer.time);
            return;
        }
        timers_.push_back(timer);
    }

    constexpr void fire(std::uint32_t index) {
        const Rule& rule = rule_at(index);
        ++firings_;
        fired.push_back({now, index});
        for (const std::uint32_t fact : rule.takes) set(fact, false);
        for (const std::uint32_t fact : rule.gives) {
            set(fact, true);
            if (!logic_->timed.has(fact)) continue;
            given.set(fact);
            if (rule.zone == 0 || !holding_.has(rule.zone)) start_timer({now + rule.lasts, fact, false});
        }
    }

    constexpr void set(std::uint32_t fact, bool value) {
        if (facts.has(fact) == value) return;
        const Bits before = facts;
        facts.set(fact, value);
        if (!value) erase_if(timers_, [&](const Timer& timer) { return !timer.is_delay && timer.index == fact; });
        for (const std::uint32_t rule : logic_->readers[fact]) look_at(rule);
        for (const std::uint32_t index : logic_->moved[fact]) {
            const Slider& slider = logic_->sliders[index];
            if (slider.pose(facts) != slider.pose(before)) set_out(index, slider.pose(before));
        }
    }

    constexpr void set_out(std::uint32_t index, Slider::Pose from) {
        const Slider& slider = logic_->sliders[index];
        const Slider::Pose to = slider.pose(facts);
        moves.push_back({now, index, to});
        const auto known = find_by(travels_, &Travel::slider, index);
        const double progress = known != travels_.end() ? progress_of(*known)
                                : from == Slider::away  ? slider.duration()
                                                        : 0;
        if (known != travels_.end()) travels_.erase(known);
        if (from != Slider::gone && to != Slider::gone && !slider.is_platform())
            travels_.push_back({index, now, progress, to == Slider::away});
    }

    const Logic* logic_;
    /// The zones that the character touches, and those of them that could fire when last looked at.
    Bits touching_, holding_{};
    /// The rules to look at, with the first one last.
    Numbers agenda_{};
    Array<Timer> timers_{};
    Array<Travel> travels_{};
    /// Since the character last touched other zones.
    std::size_t firings_ = 0;
};

}  // namespace kiln::detail
