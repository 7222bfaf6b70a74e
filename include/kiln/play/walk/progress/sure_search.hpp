#pragma once

// Searches the states of a level by sure ways. A node is an area and the facts that hold while the character rests
// there.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/play/walk/progress/dashes.hpp>
#include <kiln/play/walk/progress/stunts.hpp>

#include <cstdint>

namespace kiln::detail {

/// One thing that the character can do from a node.
struct Action {
    std::uint32_t from = no_index;
    /// It plays a script if it has one, and else goes along a way. With neither, it sets nothing off.
    std::uint32_t way = no_index, script = no_index;

    [[nodiscard]] constexpr bool is_plain() const noexcept { return way == no_index && script == no_index; }
};

/// Which nodes a search takes first.
enum class Order : std::uint8_t { most_facts, fewest_events };

class SureSearch {
public:
    /// What is known of a node: whether a sure way leads from it to a goal or a death.
    enum class Prospect : std::uint8_t { unknown, free, stuck };

    /// The nodes that the last search got to, in that order.
    Numbers visited;

    constexpr SureSearch(Playfield& field, Episodes& episodes, Dashes& dashes, Stunts& stunts) noexcept
        : field_(field), ways_(field.ways), episodes_(episodes), dashes_(dashes), stunts_(stunts) {}

    /// The areas have changed.
    constexpr void forget() {
        keys_ = {};
        nodes_.clear();
        dashes_.forget();
        stunts_.forget();
    }

    /// It is no_index for a place that is newer than the areas.
    constexpr std::uint32_t node_at(std::uint32_t place, const Bits& facts) {
        const std::uint32_t area = field_.areas.of(place);
        return area == no_index ? no_index : node_in(state_of(facts), area);
    }

    constexpr std::uint32_t state_of(const Bits& facts) {
        const std::uint32_t state = states_.number_of(facts);
        if (state == poses_.size()) poses_.add(field_.logic.poses(facts));
        return state;
    }

    constexpr std::uint32_t node_in(std::uint32_t state, std::uint32_t area) {
        const std::uint32_t node = keys_.number_of({{state, area}});
        nodes_.grown_to(node);
        return node;
    }

    [[nodiscard]] constexpr std::uint32_t state_count() const noexcept { return states_.size(); }
    [[nodiscard]] constexpr std::uint32_t state(std::uint32_t node) const noexcept { return keys_[node][0]; }
    [[nodiscard]] constexpr std::uint32_t area_number(std::uint32_t node) const noexcept { return keys_[node][1]; }
    [[nodiscard]] constexpr const Area& area(std::uint32_t node) const noexcept {
        return field_.areas.all[area_number(node)];
    }
    [[nodiscard]] constexpr const Bits& facts(std::uint32_t node) const noexcept { return states_[state(node)]; }
    [[nodiscard]] constexpr const Bits& poses(std::uint32_t node) const noexcept { return poses_[state(node)]; }
    [[nodiscard]] constexpr const Bits& facts_in(std::uint32_t state) const noexcept { return states_[state]; }
    [[nodiscard]] constexpr const Bits& poses_in(std::uint32_t state) const noexcept { return poses_[state]; }
    [[nodiscard]] constexpr bool was_visited(std::uint32_t node) const noexcept {
        return nodes_[node].search == search_;
    }

    /// How the last search got to a node. It is from no_index for a root.
    [[nodiscard]] constexpr Action action_to(std::uint32_t node) const noexcept { return nodes_[node].action; }

    [[nodiscard]] constexpr Prospect prospect(std::uint32_t state, std::uint32_t area) const noexcept {
        const std::uint32_t node = keys_.find({{state, area}});
        return node == no_index ? Prospect::unknown : nodes_[node].prospect;
    }

    [[nodiscard]] constexpr Prospect prospect(std::uint32_t node) const noexcept { return nodes_[node].prospect; }

    [[nodiscard]] constexpr bool is_in_hazard(std::uint32_t node) const noexcept {
        return area(node).terms.zones != 0 && ways_.set(area(node).terms.zones).meets(field_.logic.hazards);
    }

    /// Whether a search has had to give up.
    [[nodiscard]] constexpr bool is_full() const noexcept { return keys_.size() >= walk_settings.most_nodes; }

    constexpr Sequel sequel_of(const Action& action) {
        if (action.script != no_index) return episodes_.sequel_of(action.script, facts(action.from));
        return *episodes_.at_a_distance(ways_.all[action.way], facts(action.from));
    }

    /// Goes on from the nodes that it `expands`, until `is_goal(node)` for one that it has got to, or `end(action,
    /// status)` for something that ends the play. Gives whether either came true.
    template <Predicate<std::uint32_t> Expands, Predicate<std::uint32_t> IsGoal, Predicate<const Action&, Status> End>
    constexpr bool run(const Numbers& roots, Order order, const Expands& expands, const IsGoal& is_goal,
                       const End& end) {
        ++search_;
        visited.clear();
        heap_.clear();
        bool is_over = false;
        const auto reach = [&](std::uint32_t node, const Action& action) {
            if (node == no_index || is_over || was_visited(node)) return;
            const std::uint32_t before = action.from == no_index ? 0 : nodes_[action.from].events;
            const bool is_event = !action.is_plain() && (action.script != no_index ||
                                                         (facts(node) - facts(action.from) - field_.logic.timed).any());
            nodes_[node] = {action, search_, before + (is_event ? 1U : 0U), nodes_[node].prospect};
            visited.push_back(node);
            const auto rank =
                order == Order::most_facts ? static_cast<std::uint32_t>(facts(node).count()) : ~nodes_[node].events;
            push_heap(heap_, std::uint64_t{rank} << 32 | ~(size_of(visited) - 1));
            is_over = is_goal(node);
        };
        for (const std::uint32_t root : roots) reach(root, {});
        while (!heap_.empty() && !is_over && !is_full() && !field_.stops()) {
            const std::uint32_t node = visited[~static_cast<std::uint32_t>(pop_heap(heap_))];
            if (!expands(node)) continue;
            for_each_plain(node, [&](std::uint32_t next) { reach(next, {node}); });
            for_each_event(
                node, [&] { return is_over; },
                [&](const Action& action, const Sequel& sequel) {
                    if (sequel.status == Status::playing)
                        reach(node_at(sequel.place, sequel.facts), action);
                    else if (sequel.status != Status::failed && !is_over)
                        is_over = end(action, sequel.status);
                });
        }
        return is_over;
    }

    /// Whether a sure way leads from a node to a goal or a death.
    constexpr bool is_free(std::uint32_t first) {
        if (prospect(first) != Prospect::unknown) return prospect(first) == Prospect::free;
        std::uint32_t last = no_index;
        const auto expands = [&](std::uint32_t node) { return prospect(node) != Prospect::stuck; };
        const auto is_goal = [&](std::uint32_t node) {
            if (prospect(node) == Prospect::free || is_in_hazard(node)) last = node;
            return last != no_index;
        };
        run({first}, Order::most_facts, expands, is_goal, [&](const Action& action, Status status) {
            if (status != Status::fallen) last = action.from;
            return status != Status::fallen;
        });
        for (std::uint32_t node = last; node != no_index; node = action_to(node).from)
            nodes_[node].prospect = Prospect::free;
        for (std::size_t i = 0; last == no_index && i < visited.size(); ++i)
            nodes_[visited[i]].prospect = Prospect::stuck;
        return last != no_index;
    }

    /// Whether a way holds in a node's state, and changes nothing.
    [[nodiscard]] constexpr bool is_plain(const Way& way, const Bits& poses) const noexcept {
        if (way.to == no_index || way.shoots != no_index || !way.is_sure || !ways_.holds(way.terms, poses))
            return false;
        const auto firing = [&](std::uint32_t zones) { return ways_.set(zones) & poses; };
        return way.terms.zones == 0 || (firing(way.terms.zones) == firing(ways_.sites[way.from].terms.zones) &&
                                        firing(way.terms.zones) == firing(ways_.sites[way.to].terms.zones));
    }

    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_next(std::uint32_t node, const Visit& visit) {
        for_each_plain(node, visit);
        for_each_event(
            node, [] { return false; },
            [&](const Action& /*action*/, const Sequel& sequel) {
                const std::uint32_t next =
                    sequel.status == Status::playing ? node_at(sequel.place, sequel.facts) : no_index;
                if (next != no_index) visit(next);
            });
    }

private:
    template <Callable<std::uint32_t> Visit>
    constexpr void for_each_plain(std::uint32_t node, const Visit& visit) {
        for (const Transit& transit : area(node).transits) {
            if (is_plain(ways_.all[transit.ways[0]], poses(node))) visit(node_in(state(node), transit.to));
        }
    }

    struct Node {
        Action action{};
        std::uint32_t search = 0, events = 0;
        Prospect prospect = Prospect::unknown;
    };

    template <Predicate Stops, Callable<const Action&, const Sequel&> Visit>
    constexpr void for_each_event(std::uint32_t node, const Stops& stops, const Visit& visit) {
        const auto play = [&](const Numbers& scripts) {
            for (const std::uint32_t script : scripts) {
                if (!stops()) visit(Action{node, no_index, script}, episodes_.sequel_of(script, facts(node)));
            }
        };
        for (const Transit& transit : area(node).transits) {
            const Way& first = ways_.all[transit.ways[0]];
            if (stops() || !ways_.holds(first.terms, poses(node)) || is_plain(first, poses(node)) ||
                (first.shoots != no_index && !field_.logic.rules[first.shoots].can_fire(facts(node))))
                continue;
            for (const std::uint32_t number : transit.ways) {
                const Way& way = ways_.all[number];
                Action action{node, number};
                std::optional<Sequel> sequel = episodes_.at_a_distance(way, facts(node));
                if (!sequel) {
                    action.script = script_of(number);
                    sequel = std::optional(sequel_of(action));
                }
                visit(action, *sequel);
                const bool is_thrown = any_of(
                    sequel->deeds, [&](std::uint32_t rule) { return field_.logic.rules[rule].velocity.has_value(); });
                if (!stops())
                    play(is_thrown ? stunts_.after_throw(number, sequel->deeds)
                                   : dashes_.after(number, facts(node), *sequel));
                if (sequel->status != Status::failed) break;
            }
        }
        play(stunts_.rides_from(area_number(node), poses(node)));
    }

    constexpr std::uint32_t script_of(std::uint32_t way) {
        if (script_keys_.add({{way}}))
            scripts_.push_back(episodes_.number_of(ways_.all[way].from, {stage_of(field_, way)}));
        return scripts_[script_keys_.find({{way}})];
    }

    Playfield& field_;
    const Ways& ways_;
    Episodes& episodes_;
    Dashes& dashes_;
    Stunts& stunts_;
    Registry<Bits> states_;
    Chunks<Bits> poses_;
    Registry<Key<2>> keys_;
    Chunks<Node> nodes_;
    /// The script of each way that has needed one.
    Registry<Key<1>> script_keys_;
    Numbers scripts_;
    /// A rank and the inverse of an index in `visited`.
    Array<std::uint64_t> heap_;
    std::uint32_t search_ = 0;
};

}  // namespace kiln::detail
