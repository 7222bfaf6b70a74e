#pragma once

// Turns the actions of a search into a walkthrough, and plays that from the start to see whether it holds together.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/walk/progress/pursuit.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

/// A start, the stage in which the character comes to rest there, and where that leaves it.
struct Opening {
    Stage stage;
    Status status;
    Situation situation;
};

/// A walkthrough, and what it is made of.
struct Story {
    Walkthrough stages{};
    /// For each stage: its ways, its script or no_index, and the lasting facts that it should end with, if the level is
    /// at rest then.
    Array<Numbers> ways{};
    Numbers scripts{};
    Array<Optional<Bits>> facts{};
};

class Narrator {
public:
    constexpr Narrator(Pursuit& pursuit, ArrayView<const Opening> openings) noexcept
        : pursuit_(pursuit), field_(pursuit.field), sure_(pursuit.sure), openings_(openings) {}

    /// The last search's way from a start to a place of a node.
    constexpr Story to_place(std::uint32_t node, std::uint32_t place) {
        tell(node);
        go_to(place, node);
        return std::move(story_);
    }

    /// The same, to the end of an action.
    constexpr Story through(const Action& last) {
        tell(last.from);
        act(last);
        return std::move(story_);
    }

    /// Nothing if a story ends as it should at each frame rate. Otherwise the way or the script that goes wrong.
    constexpr Optional<Action> flaw_in(const Story& story, Status ending) {
        for (const double rate : walk_settings.walkthrough_rates) {
            Player player(field_.scene, field_.prober, Machine(field_.logic), {story.stages[0].way[0].position}, rate);
            std::size_t stage = 0;
            for (; stage < story.stages.size() && player.is_playing(); ++stage) {
                const std::size_t known = player.machine.fired.size();
                player.play(story.stages[stage]);
                const Optional<Bits>& facts = story.facts[stage];
                if (player.is_playing() && facts && player.machine.facts - field_.logic.timed != *facts)
                    return way_by(story, stage, stray_touch(player, known, *facts));
            }
            if (ending != Status::playing) player.come_to_rest(rate);
            if (player.status != ending)
                return way_by(story, greater(stage, std::size_t{1}) - 1, player.now.state.position);
        }
        return std::nullopt;
    }

    /// The names of some rules, each once.
    [[nodiscard]] constexpr Name names_of(const Numbers& rules) const {
        Name text;
        for (std::size_t i = 0; i < rules.size(); ++i) {
            const std::string_view name = field_.logic.rules[rules[i]].name;
            const auto is_namesake = [&](std::uint32_t other) { return field_.logic.rules[other].name == name; };
            if (none_of(ArrayView(rules).first(i), is_namesake)) text << (i > 0 ? ", " : "") << name;
        }
        return text;
    }

private:
    constexpr void add(Stage stage, Numbers ways, const Optional<Bits>& facts, std::uint32_t script = no_index) {
        story_.scripts.push_back(script);
        story_.stages.push_back(std::move(stage));
        story_.ways.push_back(std::move(ways));
        story_.facts.push_back(facts);
    }

    constexpr void tell(std::uint32_t node) {
        Array<Action> actions;
        for (; sure_.action_to(node).from != no_index; node = sure_.action_to(node).from)
            actions.push_back(sure_.action_to(node));
        const Opening& opening = *find_if(openings_, [&](const Opening& one) {
            return one.status == Status::playing && pursuit_.node_of(one.situation) == node;
        });
        story_ = {};
        add(opening.stage, {}, opening.situation.facts - field_.logic.timed);
        place_ = opening.situation.place;
        for (std::size_t i = actions.size(); i-- > 0;) {
            if (!actions[i].is_plain()) act(actions[i]);
        }
    }

    /// By ways that change nothing.
    constexpr void go_to(std::uint32_t goal, std::uint32_t node) {
        const Ways& ways = field_.ways;
        const auto hops = [&](std::uint32_t place, const PathTree& /*tree*/, const auto& visit) {
            for (const std::uint32_t number : ways.sites[place].ways) {
                if (const Way& way = ways.all[number]; sure_.is_plain(way, sure_.poses(node)))
                    visit(Hop{way.to, number}, narrow(way.length + risk_of(field_, way)));
            }
        };
        const auto estimate = [&](std::uint32_t place) {
            return narrow(distance_between(field_.graph.position(place), field_.graph.position(goal)));
        };
        const Numbers chain =
            ways_along(grow_tree(size_of(ways.sites), ArrayView(&place_, 1), goal, hops, estimate), goal);
        Stage stage{Itinerary(field_, place_).add(chain).points};
        // An episode leaves the character only near a place.
        stage.way.insert(stage.way.begin(), stage.way.front());
        add(std::move(stage), chain, sure_.facts(node) - field_.logic.timed);
        place_ = goal;
    }

    constexpr void act(const Action& action) {
        const Sequel sequel = sure_.sequel_of(action);
        const Script* const script = action.script != no_index ? &pursuit_.episodes.script(action.script) : nullptr;
        go_to(script != nullptr ? script->from : field_.ways.all[action.way].from, action.from);
        const Numbers ways = action.way != no_index ? Numbers(1, action.way) : Numbers();
        const std::size_t first = story_.stages.size();
        if (script == nullptr) add(stage_of(field_, action.way), ways, std::nullopt);
        for (std::size_t i = 0; script != nullptr && i < script->stages.size(); ++i)
            add(script->stages[i], ways, std::nullopt, action.script);
        // A door that opens for whoever comes near is no event.
        Numbers deeds = sequel.deeds;
        if (script == nullptr && !(sequel.facts - sure_.facts(action.from) - field_.logic.timed).any())
            erase_if(deeds, [&](std::uint32_t rule) { return opens_round_it(rule); });
        story_.stages[first].event = names_of(deeds);
        if (story_.stages[first].platform != no_index)
            story_.stages[first].event = Name(platform_name(story_.stages[first].platform));
        story_.stages.back().wait += sequel.wait;
        if (sequel.status == Status::playing) story_.facts.back() = Optional(sequel.facts - field_.logic.timed);
        place_ = sequel.place;
    }

    [[nodiscard]] constexpr bool opens_round_it(std::uint32_t rule) const {
        const auto target = find_by(field_.targets, &RuleTarget::rule, rule);
        return target != field_.targets.end() && any_of(field_.logic.rules[rule].gives, [&](std::uint32_t fact) {
                   return any_of(field_.logic.moved[fact],
                                 [&](std::uint32_t slider) { return field_.surrounds(*target, slider); });
               });
    }

    [[nodiscard]] constexpr std::string_view platform_name(std::uint32_t platform) const {
        return find_by(field_.logic.sliders, &Slider::platform, platform)->name;
    }

    /// Where it set off something that gives a fact which it should not have, or else where it is.
    [[nodiscard]] constexpr Vector3 stray_touch(const Player& player, std::size_t known, const Bits& facts) const {
        for (const Happening& firing : ArrayView(player.machine.fired).subspan(known)) {
            const Rule& rule = field_.logic.rules[firing.index];
            const auto is_stray = [&](std::uint32_t fact) { return !facts.has(fact) && !field_.logic.timed.has(fact); };
            if (rule.touch == nullptr || none_of(rule.gives, is_stray)) continue;
            return find_by(player.deeds, &Deed::time, firing.time) != player.deeds.end()
                       ? find_by(player.deeds, &Deed::time, firing.time)->feet
                       : player.now.state.position;
        }
        return player.now.state.position;
    }

    /// The script of a stage, or else its way that is nearest to a point. A stage with no way can only have been left
    /// in the wrong place by the one before.
    [[nodiscard]] constexpr Action way_by(const Story& story, std::size_t stage, const Vector3& point) const {
        while (stage > 0 && story.ways[stage].empty() && story.scripts[stage] == no_index) --stage;
        if (story.scripts[stage] != no_index) return {.script = story.scripts[stage]};
        Pair<double, std::uint32_t> nearest{unbounded, no_index};
        for (const std::uint32_t number : story.ways[stage]) {
            const Way& way = field_.ways.all[number];
            const Vector3 from = field_.graph.position(way.from),
                          to = way.to != no_index ? field_.graph.position(way.to) : from;
            const Vector3 on_it = point_between(from, to, share_done(field_.agent, from, to, point));
            // A flight that fails can end far from its line.
            nearest = lesser(nearest, {field_.agent.horizontal_distance(on_it, point) -
                                           (way.flight != no_index ? field_.agent.radii(2) : 0),
                                       number});
        }
        return {.way = nearest.second};
    }

    Pursuit& pursuit_;
    Playfield& field_;
    SureSearch& sure_;
    ArrayView<const Opening> openings_;
    Story story_;
    /// Where the story has got to.
    std::uint32_t place_ = no_index;
};

}  // namespace kiln::detail
