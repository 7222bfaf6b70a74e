#pragma once

// Joins the two searches: finds the nodes that the envelope gets to, and which of those have no sure way to an end.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/bound_search.hpp>
#include <kiln/play/walk/progress/sure_search.hpp>

#include <cstdint>

namespace kiln::detail {

/// A node from which no sure way was found, and a flood that gets there.
struct Stuck {
    std::uint32_t node, flood;
};

class Prospects {
public:
    constexpr Prospects(Playfield& field, Floods& floods, SureSearch& sure) noexcept
        : field_(field), ways_(field.ways), floods_(floods), sure_(sure) {}

    /// The places that a flood can leave the character at, once the sliders rest in some poses. Ground that has none
    /// gets one, if the character stays when it is put there.
    constexpr std::uint32_t footing_of(std::uint32_t number, const Bits& poses) {
        const Flooded& flood = floods_.all[number];
        if (number >= sliders_.size() || sliders_[number] == no_index)
            sliders_.grown_to(number, no_index) = field_.columns.poses.number_of(whole_sliders(flood.looked));
        const Key<2> key{{number, field_.columns.poses.number_of(poses & ways_.set(sliders_[number]))}};
        if (!footing_keys_.add(key)) return footing_keys_.find(key);
        Numbers places = flood.places;
        if (const std::uint32_t own = floods_.outsets[flood.outset].place; own != no_index) places.push_back(own);
        if (!flood.footholds.empty()) ways_.show(poses);
        for (const std::uint32_t foothold : flood.footholds) add_places_on(foothold, places);
        sort_unique(places);
        return footings_.add(places);
    }

    [[nodiscard]] constexpr const Numbers& places_of(std::uint32_t footing) const noexcept {
        return footings_[footing];
    }

    /// Puts the character on a foothold, if that is plain floor with no place.
    constexpr void claim(std::uint32_t foothold) {
        const Span& span = field_.columns.spans[field_.columns.foothold_spans[foothold]];
        if (field_.columns.footholds[foothold].footing == Footing::wedge || span.epoch != ShownPoses<>::timeless ||
            field_.witnesses.cover.place_of(foothold) != no_index || field_.stops())
            return;
        Numbers unused;
        add_places_on(foothold, unused);
    }

    /// Gives every state's ground its places.
    constexpr void survey(const BoundSearch& bound) {
        for_each_footing(bound, [](std::uint32_t /*state*/, std::uint32_t /*flood*/, std::uint32_t /*footing*/) {});
    }

    constexpr Array<Stuck> find_stuck(const BoundSearch& bound) {
        find_drains();
        groups_.clear();
        Array<Stuck> found;
        Numbers checked_in(field_.areas.all.size(), no_index), free_in = checked_in;
        for_each_footing(bound, [&](std::uint32_t state, std::uint32_t flood, std::uint32_t footing) {
            for (const Group& group : groups_of(footing)) {
                if (free_in[group.drain] == state) continue;
                if (const std::uint32_t node = node_at_rest(state, group.drain);
                    node != no_index && sure_.is_free(node)) {
                    free_in[group.drain] = state;
                    continue;
                }
                for (const std::uint32_t area : group.areas) {
                    const std::uint32_t node =
                        swap_in(checked_in[area], state) != state ? node_at_rest(state, area) : no_index;
                    if (node != no_index && !sure_.is_free(node)) found.push_back({node, flood});
                }
            }
        });
        return found;
    }

private:
    /// Areas from which the character can always get to the same one.
    struct Group {
        std::uint32_t drain;
        Numbers areas;
    };

    /// The latest states come first, since earlier ones need only a way to those.
    template <Callable<std::uint32_t, std::uint32_t, std::uint32_t> Visit>
    constexpr void for_each_footing(const BoundSearch& bound, const Visit& visit) {
        Array<Pair<int, std::uint32_t>> order;
        for (std::uint32_t i = 0; i < bound.states.size(); ++i) {
            if (bound.is_at_rest(i)) order.push_back({-bound.facts[i].count(), i});
        }
        sort(order);
        for (const auto& [count, index] : order) {
            const std::uint32_t state = sure_.state_of(bound.facts[index]);
            const Bits poses = field_.logic.poses(bound.facts[index]);
            for (const std::uint32_t flood : bound.states[index].floods) {
                if (!field_.stops() && !sure_.is_full()) visit(state, flood, footing_of(flood, poses));
            }
        }
    }

    [[nodiscard]] constexpr Bits whole_sliders(const Bits& some) const {
        Bits all;
        some.for_each([&](std::uint32_t pose) {
            for (std::uint32_t i = 0; pose < field_.logic.first_zone && i < Slider::pose_count; ++i)
                all.set(field_.logic.sliders[field_.logic.slider_of(pose)].first_pose + i);
        });
        return all;
    }

    constexpr void add_places_on(std::uint32_t index, Numbers& places) {
        const Foothold foothold = field_.columns.footholds[index];
        const Span& span = field_.columns.spans[field_.columns.foothold_spans[index]];
        const Agent& agent = field_.agent;
        const PlaceGraph<>& graph = field_.graph;
        const Vector3 feet = graph.grid.world(widen(foothold.feet) + Double3{0, field_.physique.capsule.gap, 0});
        const Heights heights{foothold.heights.low - agent.radii(0.5), foothold.heights.high + agent.radii(0.5)};
        const std::size_t known = places.size();
        graph.places_by_cell.any_around(graph.grid.cell_of(feet), 1, [&](std::uint32_t place) {
            if (heights.contains(graph.grid.local(graph.position(place)).y) && !graph.place(place).is(Place::exit) &&
                agent.horizontal_distance(feet, graph.position(place)) <= agent.radii(0.75))
                places.push_back(place);
            return false;
        });
        if (places.size() > known) return;
        const std::uint32_t near_it =
            field_.columns.poses.number_of(ways_.shown() & whole_sliders(ways_.set(span.poses)));
        if (put_keys_.add({{index, near_it}})) put_places_.push_back(field_.place_under(feet));
        if (const std::uint32_t place = put_places_[put_keys_.find({{index, near_it}})]; place != no_index)
            places.push_back(place);
    }

    /// For each area, a large one that ways which always hold lead to, or else itself.
    constexpr void find_drains() {
        const Array<Area>& areas = field_.areas.all;
        drains_.assign(areas.size(), no_index);
        for (bool has_changed = true; swap_in(has_changed, false);) {
            for (std::uint32_t i = 0; i < areas.size(); ++i) {
                if (drains_[i] == no_index) drains_[i] = i;
                for (const Transit& transit : areas[i].transits) {
                    const Way& way = ways_.all[transit.ways[0]];
                    const bool always_holds = way.shoots == no_index && transit.to != no_index &&
                                              way.terms == areas[i].terms &&
                                              areas[transit.to].terms == Terms{0, way.terms.zones};
                    const std::uint32_t drain = always_holds ? drains_[transit.to] : no_index;
                    if (drain == no_index || areas[drain].places.size() <= areas[drains_[i]].places.size()) continue;
                    drains_[i] = drain;
                    has_changed = true;
                }
            }
        }
    }

    constexpr const Array<Group>& groups_of(std::uint32_t footing) {
        Array<Group>& groups = groups_.grown_to(footing);
        if (!groups.empty()) return groups;
        for (const std::uint32_t place : footings_[footing]) {
            const std::uint32_t area = field_.areas.of(place);
            if (area == no_index || field_.graph.place(place).is(Place::exit)) continue;
            auto group = find_by(groups, &Group::drain, drains_[area]);
            if (group == groups.end()) group = groups.insert(group, {drains_[area], {}});
            if (!has_item(group->areas, area)) group->areas.push_back(area);
        }
        return groups;
    }

    /// It is no_index if the character cannot stay there with those lasting facts. Then play goes on to another state,
    /// or to other ground.
    constexpr std::uint32_t node_at_rest(std::uint32_t state, std::uint32_t area) {
        const Terms terms = field_.areas.all[area].terms;
        if (ways_.set(terms.zones).meets(sure_.poses_in(state))) {
            const Bits& facts = sure_.facts_in(state);
            Machine machine(field_.logic, facts);
            machine.touch(ways_.set(terms.zones));
            const auto acts_on_it = [&](const Happening& firing) {
                return field_.logic.rules[firing.index].stops() || field_.logic.rules[firing.index].velocity;
            };
            // Where rules keep firing for as long as it stays, it needs a way out all the same.
            const bool rests = machine.run_to_rest();
            if ((rests && machine.facts - field_.logic.timed != facts) || any_of(machine.fired, acts_on_it))
                return no_index;
            if (rests) state = sure_.state_of(machine.facts);
        }
        return ways_.holds(terms, sure_.poses_in(state)) ? sure_.node_in(state, area) : no_index;
    }

    Playfield& field_;
    Ways& ways_;
    Floods& floods_;
    SureSearch& sure_;
    /// For each flood, the number of the poses of the sliders that it comes near.
    Chunks<std::uint32_t> sliders_;
    Registry<Key<2>> footing_keys_, put_keys_;
    Chunks<Numbers> footings_;
    Chunks<Array<Group>> groups_;
    Numbers put_places_, drains_;
};

}  // namespace kiln::detail
