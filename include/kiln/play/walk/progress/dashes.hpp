#pragma once

// Scripts in which the character does not wait for things to come to rest: it runs through a door that is on a timer,
// or off a floor that is about to go. They are only suggestions, which an episode must bear out.

#include <kiln/play/walk/progress/episodes.hpp>
#include <kiln/play/walk/progress/itinerary.hpp>
#include <kiln/play/walk/progress/scout.hpp>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace kiln::detail {

/// The one stage of a way.
constexpr Stage stage_of(const Playfield& field, std::uint32_t number) {
    const Way& way = field.ways.all[number];
    return {Itinerary(field, way.from).add(number).points,
            way.shoots != no_index ? field.logic.rules[way.shoots].source : no_index};
}

class Dashes {
public:
    constexpr Dashes(Playfield& field, Episodes& episodes, Scout& scout) noexcept
        : field_(field), logic_(field.logic), ways_(field.ways), episodes_(episodes), scout_(scout) {}

    /// The scripts that go on from a way. If it `must_flee`, waiting at the way's end does not leave it there.
    constexpr Numbers after(std::uint32_t number, const Bits& facts, bool must_flee) {
        const Way& way = ways_.all[number];
        if (way.to == no_index) return {};
        const Outlook outlook = outlook_of(way, facts);
        if (!outlook.is_timed && !must_flee) return {};
        if (ways_known_.add({{number}})) plans_.emplace_back();
        std::vector<Plan>& plans = plans_[ways_known_.find({{number}})];
        for (const Plan& plan : plans) {
            if (plan.outlook == outlook.within(plan.looked)) return plan.scripts;
        }
        looked_ = {};
        Numbers scripts = search(number, outlook);
        plans.push_back({looked_, outlook.within(looked_), scripts});
        return scripts;
    }

    /// New ways may be quicker.
    constexpr void forget() {
        ways_known_ = {};
        plans_.clear();
    }

private:
    struct Outlook {
        /// The poses at first, with every timed fact that it gives, and at last.
        Bits before, during, after;
        /// The first poses of the sliders that move.
        Bits moving{};
        /// When all that opens has opened, and when all is over.
        double open = 0, end = 0;
        /// Whether something opens for a time, other than round the zone that holds it open.
        bool is_timed = false;

        [[nodiscard]] constexpr Outlook within(const Bits& mask) const noexcept {
            return {before & mask, during & mask, after & mask, moving, open, end, is_timed};
        }

        friend constexpr bool operator==(const Outlook&, const Outlook&) noexcept = default;
    };

    struct Plan {
        Bits looked;
        Outlook outlook;
        Numbers scripts;
    };

    [[nodiscard]] constexpr Outlook outlook_of(const Way& way, const Bits& facts) const {
        Machine machine = episodes_.machine_at(way.from, facts);
        machine.touch(ways_.set(way.terms.zones));
        if (way.shoots != no_index) machine.set_off(way.shoots);
        machine.touch(ways_.set(ways_.sites[way.to].terms.zones));
        if (Machine stays = machine; !stays.run_to_rest()) machine.touch({});
        machine.run_to_rest();
        if (machine.moves.empty()) return {};
        const Bits hoped = machine.facts | (machine.given & logic_.timed);
        Outlook outlook{logic_.poses(facts), logic_.poses(hoped), logic_.poses(machine.facts)};
        outlook.end = machine.now;
        for (const Happening& move : machine.moves) {
            const Slider& slider = logic_.sliders[move.index];
            outlook.moving.set(slider.first_pose);
            if (slider.pose(hoped) == slider.pose(machine.facts)) continue;
            if (move.pose == slider.pose(hoped)) outlook.open = greater(outlook.open, move.time + slider.duration());
            outlook.is_timed = outlook.is_timed || !is_within_zones(move.index, way);
        }
        return outlook;
    }

    /// Whether a slider is in the middle of a zone that the way is in, as a door that opens for whoever comes near is.
    [[nodiscard]] constexpr bool is_within_zones(std::uint32_t slider, const Way& way) const {
        const Double3 middle = field_.scenery.home_of(slider).extent().center;
        return std::ranges::any_of(field_.targets, [&](const RuleTarget& target) {
            const Rule& rule = logic_.rules[target.rule];
            return rule.repeats && ways_.set(ways_.sites[way.from].terms.zones).has(rule.zone) &&
                   overlap(grown(target.reach, -field_.agent.radius),
                           {{middle.x, -endless, middle.z}, {middle.x, endless, middle.z}});
        });
    }

    constexpr bool holds(Terms terms, const Bits& poses) {
        looked_ |= ways_.set(terms.forbidden);
        return ways_.holds(terms, poses);
    }

    /// Whether it can stay at a place, and nothing comes near.
    constexpr bool is_safe(std::uint32_t place, const Outlook& outlook) {
        const Ways::Site& site = ways_.sites[place];
        return holds(site.terms, outlook.after) && !ways_.set(site.sliders).meets(outlook.moving);
    }

    /// Whether a way sets off something that its start does not touch.
    constexpr bool sets_off(const Way& way, const Outlook& outlook) {
        const Bits entered = ways_.set(way.terms.zones) - ways_.set(ways_.sites[way.from].terms.zones);
        looked_ |= entered;
        return entered.meets(outlook.during);
    }

    /// How far it is at least to a slider that is open for a time.
    [[nodiscard]] constexpr float distance_to_gate(std::uint32_t place, const Numbers& gates) const noexcept {
        const PointCore feet{field_.graph.grid.local(field_.graph.position(place))};
        double least = gates.empty() ? 0 : unbounded;
        for (const std::uint32_t gate : gates)
            least = lesser(least, length(nearest_cores(feet, field_.scenery.bounds_of(gate)).offset));
        return narrow(least);
    }

    /// Goes from a place for as long as the outlook lasts. `goes_on(place, way there)` may be given a way of no_index.
    template <std::predicate<std::uint32_t, std::uint32_t> GoesOn>
    constexpr PathTree run_from(std::uint32_t start, const Outlook& outlook, const Numbers& gates,
                                const GoesOn& goes_on) {
        const double reach = mul<double>(field_.agent.speed, outlook.end) + field_.agent.radii(4);
        const auto hops = [&](std::uint32_t place, const PathTree& tree, const auto& visit) {
            if (tree.cost[place] + distance_to_gate(place, gates) > reach ||
                !goes_on(place, tree.toward_root[place].flight))
                return;
            for (const std::uint32_t number : ways_.sites[place].ways) {
                const Way& way = ways_.all[number];
                if (way.is_sure && way.shoots == no_index && way.to != no_index &&
                    (holds(way.terms, outlook.during) || holds(way.terms, outlook.before)))
                    visit(Hop{way.to, number}, cost_of(field_, way));
            }
        };
        return grow_tree(size_of(ways_.sites), std::span(&start, 1), no_index, hops,
                         [&](std::uint32_t place) { return distance_to_gate(place, gates); });
    }

    constexpr Numbers search(std::uint32_t first, const Outlook& outlook) {
        Numbers gates, ends, areas;
        for (std::uint32_t i = 0; outlook.is_timed && i < logic_.sliders.size(); ++i) {
            const auto differs = [&](std::uint32_t pose) {
                return outlook.during.has(pose) != outlook.after.has(pose);
            };
            if (differs(logic_.sliders[i].first_pose) || differs(logic_.sliders[i].first_pose + Slider::away))
                gates.push_back(i);
        }
        std::vector<std::uint8_t> is_through(ways_.sites.size(), 0);
        std::size_t places_left = no_index;
        const auto goes_on = [&](std::uint32_t place, std::uint32_t number) {
            if (places_left == 0 || ends.size() == walk_settings.most_dashes) return false;
            --places_left;
            if (outlook.is_timed && ways_.set(ways_.sites[place].sliders).meets(outlook.moving))
                scout_.want(place, outlook.during);
            if (number == no_index) return true;
            const Way& way = ways_.all[number];
            is_through[place] = is_through[way.from] != 0 || !holds(way.terms, outlook.after);
            const bool is_deed = sets_off(way, outlook), is_haven = is_safe(place, outlook);
            const bool is_aboard = outlook.is_timed && !holds(ways_.sites[place].terms, outlook.after) &&
                                   field_.graph.place(place).flags == Place::on_node &&
                                   field_.graph.places[place].walls == 0;
            const bool is_wanted =
                outlook.is_timed ? is_through[place] != 0 && (is_deed || is_haven || is_aboard) : is_haven;
            if (const std::uint32_t area = field_.areas.of(place); is_wanted && !contains(areas, area)) {
                areas.push_back(area);
                ends.push_back(place);
                places_left = lesser(places_left, walk_settings.dash_places);
            }
            return outlook.is_timed ? !is_deed || !is_wanted : !is_haven;
        };
        const PathTree tree = run_from(ways_.all[first].to, outlook, gates, goes_on);
        Numbers scripts;
        for (const std::uint32_t end : ends) {
            Numbers chain = ways_along(tree, end);
            scripts.push_back(script_of(first, chain, outlook));
            if (outlook.is_timed && sets_off(ways_.all[chain.back()], outlook) &&
                add_way_back(chain, tree, outlook, gates))
                scripts.push_back(script_of(first, chain, outlook));
        }
        return scripts;
    }

    /// It fetches something from behind a door, and gets out again before that shuts.
    constexpr bool add_way_back(Numbers& chain, const PathTree& out, const Outlook& outlook, const Numbers& gates) {
        std::uint32_t end = no_index;
        const PathTree back =
            run_from(ways_.all[chain.back()].to, outlook, gates, [&](std::uint32_t place, std::uint32_t /*way*/) {
                if (end == no_index && out.has(place) && is_safe(place, outlook) &&
                    out.cost[place] < out.cost[ways_.all[chain.back()].to] && !is_beyond(out, place, outlook))
                    end = place;
                return end == no_index;
            });
        if (end != no_index)
            for (const std::uint32_t number : ways_along(back, end)) chain.push_back(number);
        return end != no_index;
    }

    constexpr bool is_beyond(const PathTree& tree, std::uint32_t place, const Outlook& outlook) {
        return std::ranges::any_of(ways_along(tree, place), [&](std::uint32_t number) {
            return !holds(ways_.all[number].terms, outlook.after);
        });
    }

    /// It waits before the first way that comes near what is still opening.
    constexpr std::uint32_t script_of(std::uint32_t first, const Numbers& chain, const Outlook& outlook) {
        Walkthrough stages{stage_of(field_, first)};
        const auto is_early = [&](std::uint32_t number) {
            return outlook.open > 0 && ways_.set(ways_.sites[ways_.all[number].to].sliders).meets(outlook.moving);
        };
        const auto pause = std::ranges::find_if(chain, is_early);
        std::uint32_t place = ways_.all[first].to;
        if (pause != chain.end()) {
            double time = 0;
            for (auto way = chain.begin(); way != pause; ++way) time += ways_.all[*way].length / field_.agent.speed;
            stages.push_back({Itinerary(field_, place).add(Numbers(chain.begin(), pause)).points});
            stages.back().wait = narrow(greater(outlook.open - time, 0.0));
            place = ways_.all[*pause].from;
        }
        stages.push_back(
            {Itinerary(field_, place).add(Numbers(pause != chain.end() ? pause : chain.begin(), chain.end())).points});
        return episodes_.number_of(ways_.all[first].from, std::move(stages));
    }

    Playfield& field_;
    const Logic& logic_;
    const Ways& ways_;
    Episodes& episodes_;
    Scout& scout_;
    Registry<Key<1>> ways_known_;
    std::vector<std::vector<Plan>> plans_;
    /// The poses on which the search in hand has hung.
    Bits looked_;
};

}  // namespace kiln::detail
