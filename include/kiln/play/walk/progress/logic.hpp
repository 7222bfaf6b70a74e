#pragma once

// Mechanics with numbers for names, and one kind of rule for switches, goals, deaths, teleporters and launchers.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/bits.hpp>
#include <kiln/play/walk/mechanics.hpp>
#include <kiln/play/walk/words.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::detail {

using Numbers = Array<std::uint32_t>;

/// A delay is two rules with a fact between them, and a switch that fires once gives a fact that stops it.
struct Rule {
    std::string_view name;
    std::uint32_t line = 0;
    /// Null if it has none.
    const Zones *touch = nullptr, *shot = nullptr;
    /// What it takes, it needs too.
    Numbers needs{}, unless{}, takes{}, gives{};
    /// For how long it must have been able to fire, and for how long the timed facts that it gives stay true.
    float after = 0, lasts = 0;
    Ending ends = Ending::none;
    /// Where it puts the character, and the velocity that it gives it.
    Optional<Vector3> to{}, velocity{};
    bool repeats = true;
    /// Its index among the switches, if it is one.
    std::uint32_t source = no_index;
    /// The pose that stands for its zones to touch, or zero.
    std::uint32_t zone = 0;
    /// Whether it can fire, and that can matter.
    bool is_live = true;
    /// Whether it does nothing, but the character can die by staying in its zone.
    bool is_hazard = false;

    [[nodiscard]] constexpr bool is_automatic() const noexcept { return touch == nullptr && shot == nullptr; }
    /// Whether whoever touches it goes no further.
    [[nodiscard]] constexpr bool stops() const noexcept { return ends != Ending::none || to; }
    [[nodiscard]] constexpr bool always_stops() const noexcept { return stops() && needs.empty() && unless.empty(); }
    /// Whether, with some facts only, nobody gets beyond its zone while those stay as they are.
    [[nodiscard]] constexpr bool is_barrier() const noexcept { return !always_stops() && (stops() || !repeats); }
    [[nodiscard]] constexpr bool launches() const noexcept { return velocity && !to; }

    [[nodiscard]] constexpr bool can_fire(const Bits& facts) const noexcept {
        const auto holds = [&](std::uint32_t fact) { return facts.has(fact); };
        return is_live && all_of(needs, holds) && none_of(unless, holds);
    }
};

/// A gate or a platform.
struct Slider {
    /// It is in one of these. While it is loose, it may be anywhere on its path.
    enum Pose : std::uint8_t { home, away, gone, loose, pose_count };

    std::string_view name;
    std::uint32_t line = 0;
    /// At home.
    Body body;
    Array<Stop> path;
    std::uint32_t fact = no_index, removed_by = no_index;
    bool appears = false;
    /// Its index among the platforms, if it is one.
    std::uint32_t platform = no_index;
    std::uint32_t first_pose = 0;

    [[nodiscard]] constexpr bool is_platform() const noexcept { return platform != no_index; }

    [[nodiscard]] constexpr Pose pose(const Bits& facts) const noexcept {
        if (removed_by != no_index && facts.has(removed_by)) return gone;
        const bool is_on = fact != no_index ? facts.has(fact) : is_platform();
        if (path.empty()) return is_on == appears ? home : gone;
        return !is_on ? home : is_platform() ? loose : away;
    }

    /// How long it takes to arrive at a stop.
    [[nodiscard]] constexpr double time_to(std::size_t stop) const noexcept {
        double sum = path[stop].seconds;
        for (std::size_t i = 0; i < stop; ++i) sum += double{path[i].seconds} + path[i].wait;
        return sum;
    }

    /// Of a gate's way, or of a platform's round.
    [[nodiscard]] constexpr double duration() const noexcept {
        return path.empty() ? 0 : time_to(path.size() - 1) + (is_platform() ? path.back().wait : 0);
    }

    [[nodiscard]] constexpr const RigidTransform& before(std::size_t stop) const noexcept {
        return stop > 0 ? path[stop - 1].placement : body.placement;
    }

    /// A share of the way to a stop.
    [[nodiscard]] constexpr RigidTransform toward(std::size_t stop, double share) const noexcept {
        const RigidTransform &from = before(stop), &to = path[stop].placement;
        if (share >= 1) return to;
        return {point_between(from.translation, to.translation, share),
                from.rotation == to.rotation ? to.rotation : slerp(from.rotation, to.rotation, narrow(share))};
    }

    /// So many seconds along its path.
    [[nodiscard]] constexpr RigidTransform after(double seconds) const noexcept {
        for (std::size_t i = 0; i < path.size(); ++i) {
            if (seconds < path[i].seconds) return toward(i, greater(seconds, 0.0) / path[i].seconds);
            seconds -= double{path[i].seconds} + path[i].wait;
            if (seconds < 0) return path[i].placement;
        }
        return before(path.size());
    }
};

struct Logic {
    Array<Rule> rules;
    Array<Slider> sliders;
    /// Empty for those that a switch keeps to itself.
    Array<std::string_view> fact_names;
    /// The facts that lapse.
    Bits timed;
    /// For each fact, the rules that ask about it and the sliders that it moves.
    Array<Numbers> readers, moved;
    /// The rule of each pose that is a zone, from `first_zone` on.
    Numbers zone_rules;
    std::uint32_t first_zone = 1;
    /// The pose of the hazards, if there are any.
    Bits hazards;

    [[nodiscard]] constexpr std::uint32_t rule_of(std::uint32_t zone) const noexcept {
        return zone_rules[zone - first_zone];
    }

    [[nodiscard]] constexpr std::uint32_t slider_of(std::uint32_t pose) const noexcept {
        return (pose - 1) / Slider::pose_count;
    }

    /// Where each slider comes to rest, and the zones that would fire.
    [[nodiscard]] constexpr Bits poses(const Bits& facts) const noexcept {
        Bits all;
        for (const Slider& slider : sliders) all.set(slider.first_pose + slider.pose(facts));
        for (const std::uint32_t rule : zone_rules)
            all.set(rules[rule].zone, rules[rule].can_fire(facts) && !rules[rule].is_hazard);
        return all;
    }

    /// Whether a fact can be lost again.
    [[nodiscard]] constexpr bool can_lapse(std::uint32_t fact) const noexcept {
        return fact != no_index && (timed.has(fact) || any_of(rules, [&](const Rule& rule) {
                                        return rule.is_live && has_item(rule.takes, fact);
                                    }));
    }

    static constexpr void flag(const Numbers& facts, Array<std::uint8_t>& flags) noexcept {
        for (const std::uint32_t fact : facts) {
            if (fact != no_index) flags[fact] = 1;
        }
    }

    /// Keeps the least set of rules such that each which passes a test is in it. Each one kept may let others pass.
    template <Predicate<const Rule&> Test, Callable<const Rule&> Keep>
    constexpr void keep_live(const Test& test, const Keep& keep) {
        Array<Rule*> left;
        for (Rule& rule : rules) {
            if (swap_in(rule.is_live, false)) left.push_back(&rule);
        }
        const auto is_kept = [&](Rule* rule) {
            rule->is_live = test(*rule);
            if (rule->is_live) keep(*rule);
            return rule->is_live;
        };
        while (erase_if(left, is_kept) > 0) continue;
    }

    /// Leaves out the rules that cannot fire, and whatever cannot move a body or the character, or end the play.
    constexpr void prune() {
        Array<std::uint8_t> is_given(fact_names.size(), 0), matters = is_given;
        const auto all_given = [&](const Rule& rule) {
            return all_of(rule.needs, [&](std::uint32_t fact) { return is_given[fact] != 0; });
        };
        keep_live(all_given, [&](const Rule& rule) { flag(rule.gives, is_given); });
        for (const Slider& slider : sliders) flag({slider.fact, slider.removed_by}, matters);
        const auto does_matter = [&](std::uint32_t fact) { return matters[fact] != 0; };
        keep_live(
            [&](const Rule& rule) {
                return rule.stops() || rule.velocity || rule.is_hazard || any_of(rule.gives, does_matter) ||
                       any_of(rule.takes, does_matter);
            },
            [&](const Rule& rule) {
                flag(rule.needs, matters);
                flag(rule.unless, matters);
            });
        for (Rule& rule : rules) {
            if (rule.is_live) erase_if(rule.gives, [&](std::uint32_t fact) { return !does_matter(fact); });
        }
    }
};

}  // namespace kiln::detail
