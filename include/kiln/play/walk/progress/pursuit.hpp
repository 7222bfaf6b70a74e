#pragma once

// Has the searches take turns, so that witnesses are sought only where a verdict hangs on them.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/prospects.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

/// A place and facts, which outlast the areas as a node does not.
struct Situation {
    std::uint32_t place;
    Bits facts;
};

/// How a search for an end came out.
enum class Answer : std::uint8_t { yes, no, undecided, too_many };

class Pursuit {
public:
    using Until = BoundSearch::Until;

    Playfield& field;
    Episodes episodes{field};
    Scout scout{field};
    Dashes dashes{field, episodes, scout};
    Stunts stunts{field, episodes};
    SureSearch sure{field, episodes, dashes, stunts};
    Floods floods{field};
    Shots shots{field, floods};
    Prospects prospects{field, floods, sure};

    /// Footholds that play may get to, as far as is known before any search.
    Numbers unclaimed{};

    constexpr explicit Pursuit(Playfield& source) : field(source) {}

    /// Gives whether the graph had grown.
    constexpr bool renew() {
        if (!field.renew_areas()) return false;
        sure.forget();
        newest_.clear();
        return true;
    }

    constexpr std::uint32_t node_of(const Situation& situation) {
        return sure.node_at(situation.place, situation.facts);
    }

    /// Floor that has no witness gets places too. Without sectors there, each flood would have to cross it all.
    constexpr void add_sectors() {
        for (const std::uint32_t foothold : swap_in(unclaimed, {})) prospects.claim(foothold);
        renew();
        field.choose_barriers();
        floods.add_sectors();
    }

    /// Goes through enough states to show each area each fact that it can have.
    template <Callable<std::uint32_t> Visit, Predicate<const Action&, Status> End = bool(*)(const Action&, Status)>
    constexpr void tour(const Array<Situation>& starts, const Visit& visit, const End& end = goes_on) {
        Numbers roots;
        for (const Situation& start : starts) roots.push_back(node_of(start));
        Array<Optional<Bits>> seen(field.areas.all.size());
        const auto is_new = [&](std::uint32_t node) {
            Optional<Bits>& facts = seen[sure.area_number(node)];
            if (facts && !(sure.facts(node) - *facts).any()) return false;
            facts = Optional(facts.value_or(Bits{}) | sure.facts(node));
            visit(node);
            return true;
        };
        sure.run(roots, Order::most_facts, is_new, never, end);
    }

    /// Finds witnesses for all the ground that a tour gets to.
    constexpr void discover(const Array<Situation>& starts) {
        renew();
        do {
            tour(starts, [&](std::uint32_t node) { want(node); });
            scout.run();
        } while (renew() && !field.stops());
    }

    /// The last action of a sure way from a node to an end. The search's other actions lead up to it.
    constexpr Optional<Action> way_to_end(std::uint32_t node, Until until, Order order,
                                          std::size_t most_nodes = no_index) {
        Optional<Action> last;
        const auto has_time = [&](std::uint32_t /*node*/) { return sure.visited.size() < most_nodes; };
        const auto can_die = [&](std::uint32_t there) {
            if (until == Until::goal_or_death && sure.is_in_hazard(there)) last = Optional(Action{there});
            return last.has_value();
        };
        sure.run({node}, order, has_time, can_die, [&](const Action& action, Status status) {
            if (status == Status::finished || (status == Status::dead && until == Until::goal_or_death))
                last = Optional(action);
            return last.has_value();
        });
        return last;
    }

    /// Looks for a sure way to an end until it has one, or the bound rules that out, or it has nothing left to try. The
    /// bound begins where it is told to.
    template <Callable<BoundSearch&> Begin>
    constexpr Answer pursue(const Situation& from, Until until, std::optional<BoundSearch>& bound, const Begin& begin) {
        for (renew(); !field.stops();) {
            if (way_to_end(node_of(from), until, Order::most_facts)) return Answer::yes;
            const bool is_full = sure.is_full();
            const Array<Reached> furthest = furthest_states();
            scout.run();
            if (renew()) {
                discover({from});
                continue;
            }
            if (!bound) {
                add_sectors();
                begin(bound.emplace(field, floods, shots, until));
                bound->run();
            }
            if (bound->ending == no_index) return bound->is_full() ? Answer::too_many : Answer::no;
            if (!push_on(furthest)) return is_full ? Answer::too_many : Answer::undecided;
            discover({from});
        }
        return Answer::undecided;
    }

    /// Every node that the bound gets to and that has no sure way to an end, once nothing more can be done for them.
    constexpr Array<Stuck> find_stuck(const BoundSearch& bound) {
        prospects.survey(bound);
        for (renew();;) {
            const Array<Stuck> stuck = prospects.find_stuck(bound);
            for (const Stuck& one : stuck) want(one.node);
            if (!scout.run() || !field.has_grown()) rescue(stuck);
            if (!field.has_grown() || field.stops()) return stuck;
            renew();
        }
    }

    static constexpr bool always(std::uint32_t /*node*/) noexcept { return true; }
    static constexpr bool goes_on(const Action& /*action*/, Status /*status*/) noexcept { return false; }
    static constexpr bool never(std::uint32_t /*node*/) noexcept { return false; }

private:
    /// The areas of one state that a search got to.
    struct Reached {
        Bits poses;
        std::uint32_t state;
        Numbers places{};
    };

    constexpr void want(std::uint32_t node) {
        Numbers& newest = newest_.grown_to(sure.area_number(node));
        if (newest.empty()) newest = scout.newest_of(sure.area(node));
        for (const std::uint32_t place : newest) scout.want(place, sure.poses(node));
    }

    /// The few states of the last search that have the most facts, and those that got to ground which none of them did.
    constexpr Array<Reached> furthest_states() {
        constexpr std::size_t most = 8;
        Numbers nodes = sure.visited;
        sort_by(nodes, [&](std::uint32_t node) {
            return sort_key(-(sure.facts(node) - field.logic.timed).count(), sure.facts(node).count(), sure.state(node),
                            node);
        });
        Array<Reached> states;
        Array<std::uint8_t> is_known(field.areas.all.size(), 0);
        for (std::size_t first = 0, last = 0; first < nodes.size(); first = last) {
            Reached reached{sure.poses(nodes[first]), sure.state(nodes[first])};
            const bool is_among_best = states.size() < most;
            for (; last < nodes.size() && sure.state(nodes[last]) == reached.state; ++last) {
                if (swap_in(is_known[sure.area_number(nodes[last])], 1) != 0 && !is_among_best) continue;
                want(nodes[last]);
                const Numbers& own = sure.area(nodes[last]).places;
                reached.places.append(own);
            }
            if (!reached.places.empty()) states.push_back(std::move(reached));
        }
        return states;
    }

    /// Tries for any ground that those states do not have. Gives whether it found something.
    constexpr bool push_on(const Array<Reached>& states) {
        Array<std::uint8_t> is_reached(field.graph.size(), 0);
        for (const Reached& reached : states) {
            if (!pushes_.add({{reached.state, size_of(reached.places)}})) continue;
            for (const std::uint32_t place : reached.places) is_reached[place] = 1;
            const auto is_wanted = [&](std::uint32_t place) {
                return place < is_reached.size() && is_reached[place] == 0;
            };
            scout.rescue(reached.poses, reached.places, is_wanted, walk_settings.most_leaks);
            for (const std::uint32_t place : reached.places) is_reached[place] = 0;
            if (field.has_grown()) return true;
        }
        return false;
    }

    /// Tries once for a way out of each area, with each set of poses near it and each set of stuck areas round it.
    constexpr void rescue(const Array<Stuck>& stuck) {
        Registry<Key<2>> cases;
        Array<const Stuck*> firsts;
        for (const Stuck& one : stuck) {
            const Area& area = sure.area(one.node);
            const bool is_large = static_cast<double>(area.places.size()) > squared(walk_settings.block_width);
            const Vector3 points[] = {field.graph.position(area.places.front()),
                                      field.graph.position(area.places.back())};
            const Bits sliders =
                is_large ? Bits{}
                         : field.scenery.sliders_near({points, false, field.agent.radii(walk_settings.block_width)});
            if (cases.add(
                    {{sure.area_number(one.node), field.columns.poses.number_of(sure.poses(one.node) & sliders)}}))
                firsts.push_back(&one);
        }
        // A new way out may be of use to its neighbours.
        Array<Vector3> before = swap_in(mended_, {});
        if (swap_in(last_stuck_, stuck.size()) <= stuck.size()) before.clear();
        for (std::uint32_t i = 0; i < firsts.size() && !field.stops(); ++i) {
            const std::uint32_t node = firsts[i]->node;
            const Numbers& places = sure.area(node).places;
            const Vector3 point = field.graph.position(places[0]);
            const auto is_close = [&](const Vector3& other) {
                return distance_between(point, other) < field.agent.radii(walk_settings.block_width);
            };
            if (!rescues_.add({{places[0], size_of(places), cases[i][1]}}) && none_of(before, is_close)) continue;
            const auto is_wanted = [&](std::uint32_t place) {
                return field.areas.of(place) != no_index &&
                       sure.prospect(sure.state(node), field.areas.of(place)) != SureSearch::Prospect::stuck;
            };
            if (scout.rescue(sure.poses(node), places, is_wanted, 1)) mended_.push_back(point);
        }
    }

    /// For each area, the places that stand for it in each block.
    Chunks<Numbers> newest_;
    /// What has been tried, and where the last round of tries found a way.
    Registry<Key<2>> pushes_;
    Registry<Key<3>> rescues_;
    Array<Vector3> mended_;
    std::size_t last_stuck_ = 0;
};

}  // namespace kiln::detail
