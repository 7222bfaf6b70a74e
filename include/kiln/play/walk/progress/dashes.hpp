#pragma once

// Scripts in which the character does not wait for things to come to rest: it runs through a door that is on a timer,
// or off a floor that is about to go. They are only suggestions, which an episode must bear out.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/progress/episodes.hpp>
#include <kiln/play/walk/progress/itinerary.hpp>
#include <kiln/play/walk/progress/scout.hpp>

#include <cstdint>

namespace kiln::detail {

/// The one stage of a way.
constexpr Stage stage_of(const Playfield& field, std::uint32_t number) {
    const Way& way = field.ways.all[number];
    return {Itinerary(field, way.from).add(number).press_on().points,
            way.shoots != no_index ? field.logic.rules[way.shoots].source : no_index};
}

class Dashes {
public:
    constexpr Dashes(Playfield& field, Episodes& episodes, Scout& scout) noexcept
        : field_(field), logic_(field.logic), ways_(field.ways), episodes_(episodes), scout_(scout) {}

    /// The scripts that go on from a way, given what comes of waiting at its end.
    constexpr Numbers after(std::uint32_t number, const Bits& facts, const Sequel& waiting) {
        const Way& way = ways_.all[number];
        if (way.to == no_index) return {};
        Outlook outlook = outlook_of(way, facts, waiting.status != Status::failed);
        Numbers scripts;
        const auto add = [&](const Departure& departure) {
            for (const std::uint32_t script : planned(departure, outlook)) scripts.push_back(script);
        };
        if (outlook.is_timed) add({number, way.to});
        outlook.is_timed = false;
        if (outlook.moving.any() && is_worth_fleeing(number, waiting)) add({number, way.to});
        if (const Optional<Departure> top = end_of_ride(number, outlook)) {
            outlook.before = outlook.during;
            scout_.want(top->place, outlook.during);
            add(*top);
        }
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
        /// When all is over.
        double end = 0;
        /// Whether it is to get past something that opens for a time. Otherwise it is to get away from what moves.
        bool is_timed = false;
        /// When each slider that moves has done its first move.
        Array<Happening> arrivals{};
        /// The sliders that open only for a time, or that move only after a delay.
        Numbers gates{};

        [[nodiscard]] constexpr bool is_like(const Outlook& other, const Bits& mask) const noexcept {
            return is_timed == other.is_timed && end == other.end && moving == other.moving &&
                   (before & mask) == (other.before & mask) && (during & mask) == (other.during & mask) &&
                   (after & mask) == (other.after & mask);
        }
    };

    /// The character goes a way and waits. Then it is at a place, which is the way's end unless it has been carried.
    struct Departure {
        std::uint32_t way, place;
        float wait = 0;
    };

    struct Plan {
        Bits looked;
        Outlook outlook;
        Numbers scripts;
    };

    /// It is if waiting does not leave the character there. A lift has many ways on to it, and to step off again from
    /// a few of them is enough.
    constexpr bool is_worth_fleeing(std::uint32_t number, const Sequel& waiting) {
        if (waiting.status != Status::playing) return true;
        const PlaceGraph<>& graph = field_.graph;
        if (field_.agent.is_at(graph.position(waiting.place), graph.position(ways_.all[number].to),
                               field_.agent.radius))
            return false;
        if (waiting.deeds.empty()) return true;
        Numbers& ways = ways_fled_.grown_to(waiting.deeds.front());
        if (ways.size() < walk_settings.most_landings && !has_item(ways, number)) ways.push_back(number);
        return has_item(ways, number);
    }

    /// Where a way ends on a lift that goes and comes back by itself, the character can step off at the far end.
    constexpr Optional<Departure> end_of_ride(std::uint32_t number, const Outlook& outlook) {
        const std::uint32_t start = ways_.all[number].to;
        for (const Happening& arrival : outlook.arrivals) {
            const Slider& slider = logic_.sliders[arrival.index];
            const std::uint32_t pose = slider.first_pose + arrival.pose;
            if (slider.duration() == 0 || arrival.pose > Slider::away || outlook.after.has(pose) ||
                !outlook.during.has(pose) || !ways_.set(ways_.sites[start].terms.forbidden).has(pose))
                continue;
            if (ride_keys_.add({{number, arrival.index}})) {
                const std::size_t last = arrival.pose == Slider::away ? slider.path.size() : 0;
                const Vector3 aboard =
                    transform(field_.graph.position(start), inverse(slider.before(slider.path.size() - last)));
                field_.ways.show(outlook.during);
                ride_ends_.push_back(field_.place_under(transform(aboard, slider.before(last))));
            }
            const std::uint32_t end = ride_ends_[ride_keys_.find({{number, arrival.index}})];
            if (end != no_index) return Departure{number, end, narrow(arrival.time)};
        }
        return std::nullopt;
    }

    constexpr Numbers planned(const Departure& way, const Outlook& outlook) {
        Array<Plan>& plans = plans_.grown_to(ways_known_.number_of({{way.way, way.place}}));
        for (const Plan& plan : plans) {
            if (plan.outlook.is_like(outlook, plan.looked)) return plan.scripts;
        }
        looked_ = {};
        Numbers scripts = search(way, outlook);
        plans.push_back({looked_, outlook, scripts});
        return scripts;
    }

    /// If the character cannot stay at the way's end, it lets go of the zones there.
    [[nodiscard]] constexpr Outlook outlook_of(const Way& way, const Bits& facts, bool can_stay) const {
        Machine machine = episodes_.machine_after(way, facts);
        if (!can_stay) machine.touch({});
        machine.run_to_rest();
        if (machine.moves.empty()) return {};
        const Bits hoped = machine.facts | (machine.given & logic_.timed);
        Outlook outlook{logic_.poses(facts), logic_.poses(hoped), logic_.poses(machine.facts)};
        outlook.end = machine.now;
        for (const Happening& move : machine.moves) {
            const Slider& slider = logic_.sliders[move.index];
            if (outlook.moving.has(slider.first_pose)) continue;
            outlook.moving.set(slider.first_pose);
            outlook.arrivals.push_back({move.time + slider.duration(), move.index, move.pose});
            const bool is_late = mul<double>(field_.agent.speed, move.time) > field_.agent.radii(8);
            if ((is_late || slider.pose(hoped) != slider.pose(machine.facts)) && !is_within_zones(move.index, way))
                outlook.gates.push_back(move.index);
        }
        outlook.is_timed = !outlook.gates.empty();
        return outlook;
    }

    /// Whether a slider is in the middle of a zone that the way is in, as a door that opens for whoever comes near is.
    [[nodiscard]] constexpr bool is_within_zones(std::uint32_t slider, const Way& way) const {
        return any_of(field_.targets, [&](const RuleTarget& target) {
            return ways_.set(ways_.sites[way.from].terms.zones).has(logic_.rules[target.rule].zone) &&
                   field_.surrounds(target, slider);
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

    /// How far it is at least to one of some sliders.
    [[nodiscard]] constexpr float distance_to(const Numbers& gates, std::uint32_t place) const noexcept {
        const Double3 feet = field_.graph.grid.local(field_.graph.position(place));
        double least = gates.empty() ? 0 : unbounded;
        for (const std::uint32_t gate : gates)
            least = lesser(least, gap_between(field_.scenery.bounds_of(gate), {feet, feet}));
        return narrow(least);
    }

    /// Goes from a place for as long as the outlook lasts, toward some gates if there are any. `goes_on(place, way
    /// there)` is given a way of no_index at first.
    template <Predicate<std::uint32_t, std::uint32_t> GoesOn>
    constexpr PathTree run_from(std::uint32_t start, const Outlook& outlook, const Numbers& gates,
                                const GoesOn& goes_on) {
        const double reach = mul<double>(field_.agent.speed, outlook.end) + field_.agent.radii(4);
        const auto hops = [&](std::uint32_t place, const PathTree& tree, const auto& visit) {
            if (tree.cost[place] + distance_to(gates, place) > reach || !goes_on(place, tree.toward_root[place].flight))
                return;
            for (const std::uint32_t number : ways_.sites[place].ways) {
                const Way& way = ways_.all[number];
                if (way.is_sure && way.shoots == no_index && way.to != no_index &&
                    (holds(way.terms, outlook.during) || holds(way.terms, outlook.before) ||
                     holds(way.terms, outlook.after)))
                    visit(Hop{way.to, number}, narrow(way.length + risk_of(field_, way) / 8));
            }
        };
        return grow_tree(size_of(ways_.sites), ArrayView(&start, 1), no_index, hops,
                         [&](std::uint32_t place) { return distance_to(gates, place); });
    }

    /// Whether a place that a run against the clock has got to is worth stopping at.
    constexpr bool is_prize(std::uint32_t place, const Way& way, const Outlook& outlook) {
        const GraphPlace& own = field_.graph.places[place];
        const bool is_aboard =
            !holds(ways_.sites[place].terms, outlook.after) && own.flags == Place::on_node && own.walls == 0;
        return sets_off(way, outlook) || is_safe(place, outlook) || is_aboard;
    }

    constexpr Numbers search(const Departure& first, const Outlook& outlook) {
        const Numbers gates = outlook.is_timed ? outlook.gates : Numbers();
        Numbers ends, areas;
        // Whether the way to each place has one that will not last.
        Array<std::uint8_t> is_through(ways_.sites.size(), 0);
        std::size_t places_left = no_index;
        const auto goes_on = [&](std::uint32_t place, std::uint32_t number) {
            if (places_left == 0 || ends.size() == walk_settings.most_dashes) return false;
            --places_left;
            if (ways_.set(ways_.sites[place].sliders).meets(outlook.moving))
                scout_.want(place, outlook.is_timed ? outlook.during : outlook.after);
            if (number == no_index) return true;
            const Way& way = ways_.all[number];
            is_through[place] = is_through[way.from] != 0 || !holds(way.terms, outlook.after);
            const bool is_wanted =
                outlook.is_timed ? is_through[place] != 0 && is_prize(place, way, outlook) : is_safe(place, outlook);
            if (const std::uint32_t area = field_.areas.of(place); is_wanted && !has_item(areas, area)) {
                areas.push_back(area);
                ends.push_back(place);
                places_left = lesser(places_left, walk_settings.dash_places);
            }
            return !is_wanted || (outlook.is_timed && !sets_off(way, outlook));
        };
        const PathTree tree = run_from(first.place, outlook, gates, goes_on);
        Numbers scripts;
        for (const std::uint32_t end : ends) {
            Numbers chain = ways_along(tree, end);
            add_scripts(first, chain, outlook, scripts);
            if (outlook.is_timed && sets_off(ways_.all[chain.back()], outlook) &&
                add_way_back(chain, tree, is_through, outlook, gates))
                add_scripts(first, chain, outlook, scripts);
        }
        return scripts;
    }

    /// It fetches something from behind a door, and gets out again before that shuts.
    constexpr bool add_way_back(Numbers& chain, const PathTree& out, const Array<std::uint8_t>& is_through,
                                const Outlook& outlook, const Numbers& gates) {
        std::uint32_t end = no_index;
        const auto goes_on = [&](std::uint32_t place, std::uint32_t /*way*/) {
            const Hop back = out.toward_root[place];
            if (end == no_index && out.has(place) && is_through[place] == 0 && is_safe(place, outlook) &&
                (back.to == no_index ||
                 (is_through[back.to] == 0 && holds(ways_.all[back.flight].terms, outlook.after))))
                end = place;
            return end == no_index;
        };
        const PathTree back = run_from(ways_.all[chain.back()].to, outlook, gates, goes_on);
        if (end == no_index) return false;
        for (const std::uint32_t number : ways_along(back, end)) chain.push_back(number);
        return true;
    }

    /// When all the sliders have arrived whose first poses a way forbids.
    [[nodiscard]] constexpr double time_of_opening(const Way& way, const Outlook& outlook) const {
        double time = 0;
        const Bits in_the_way = ways_.set(way.terms.forbidden) & outlook.before;
        for (const Happening& arrival : outlook.arrivals) {
            for (std::uint32_t pose = 0; pose < Slider::pose_count; ++pose) {
                if (in_the_way.has(logic_.sliders[arrival.index].first_pose + pose)) time = greater(time, arrival.time);
            }
        }
        return time;
    }

    /// It waits a little short of the first way that has yet to open, until that has. Or else it does not wait.
    constexpr void add_scripts(const Departure& from, const Numbers& chain, const Outlook& outlook, Numbers& scripts) {
        const auto is_shut = [&](std::uint32_t number) {
            return !ways_.holds(ways_.all[number].terms, outlook.before);
        };
        auto pause = find_if(chain, is_shut);
        double wait = pause != chain.end() ? time_of_opening(ways_.all[*pause], outlook) - from.wait : 0;
        if (pause != chain.begin() && pause != chain.end()) --pause;
        for (auto way = chain.begin(); way != pause; ++way) wait -= ways_.all[*way].length / field_.agent.speed;
        const auto add = [&](Walkthrough rest) {
            rest.insert(rest.begin(), stage_of(field_, from.way))->wait = from.wait;
            scripts.push_back(episodes_.number_of(ways_.all[from.way].from, std::move(rest)));
        };
        add({Stage{Itinerary(field_, from.place).add(chain).press_on().points}});
        if (wait <= 0) return;
        const Stage approach{Itinerary(field_, from.place).add(Numbers(chain.begin(), pause)).points, no_index,
                             narrow(wait)};
        add({approach,
             Stage{Itinerary(field_, ways_.all[*pause].from).add(Numbers(pause, chain.end())).press_on().points}});
    }

    Playfield& field_;
    const Logic& logic_;
    const Ways& ways_;
    Episodes& episodes_;
    Scout& scout_;
    Registry<Key<2>> ways_known_, ride_keys_;
    Chunks<Array<Plan>> plans_;
    /// Where each of those rides, by its way and its slider, leaves the character.
    Numbers ride_ends_;
    /// For each rule, the ways from which the character has tried to get off what that moves.
    Chunks<Numbers> ways_fled_;
    /// The poses on which the search in hand has hung.
    Bits looked_;
};

}  // namespace kiln::detail
