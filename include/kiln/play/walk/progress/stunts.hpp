#pragma once

// Scripts for what the graph has no way for: a ride on a platform, and steering after a throw. They are only
// suggestions, which an episode must bear out.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/progress/dashes.hpp>

#include <cstdint>

namespace kiln::detail {

class Stunts {
public:
    constexpr Stunts(Playfield& field, Episodes& episodes) noexcept
        : field_(field), agent_(field.agent), graph_(field.graph), episodes_(episodes) {}

    /// The areas have changed.
    constexpr void forget() {
        rides_.clear();
        has_rides_ = false;
        throw_keys_ = {};
        throws_.clear();
    }

    /// The rides that begin in an area, on the platforms that are running.
    constexpr Numbers rides_from(std::uint32_t area, const Bits& poses) {
        if (!swap_in(has_rides_, true)) {
            for (std::uint32_t i = 0; i < field_.logic.sliders.size(); ++i) {
                if (field_.logic.sliders[i].is_platform()) add_rides(i);
            }
        }
        Numbers scripts;
        for (const Ride& ride : rides_) {
            if (ride.area == area && poses.has(ride.pose)) scripts.push_back(ride.script);
        }
        return scripts;
    }

    /// After a way on which one of some rules throws the character, it heads for the ground round the top of its arc.
    constexpr Numbers after_throw(std::uint32_t way, const Numbers& rules) {
        const Rule& rule = field_.logic.rules[*find_if(
            rules, [&](std::uint32_t one) { return field_.logic.rules[one].velocity.has_value(); })];
        if (!throw_keys_.add({{way}})) return throws_[throw_keys_.find({{way}})];
        Numbers& scripts = throws_.push_back({});
        const Stage first = stage_of(field_, way);
        const Vector3 top = top_of_arc(rule, first.way.back().position);
        // One that is put on the ground has nothing to steer.
        if (rule.to && field_.prober.cast(*rule.to, false, widen(agent_.up) * (-2.0 * agent_.height)) &&
            top == *rule.to)
            return scripts;
        for (const std::uint32_t place : landings_near(top, unbounded)) {
            const Vector3 aim = graph_.position(place), start = rule.to.value_or(first.way.back().position);
            // It heads there at once, or only once it is as high.
            for (const Turn& turn : {Turn{}, Turn{agent_.raised(start, agent_.rise(start, aim)), Turn::When::above}}) {
                const Waypoint flight{aim, Move::drop, false, aim, 0, narrow(agent_.radii(0.5)), 0, turn};
                scripts.push_back(episodes_.number_of(field_.ways.all[way].from, {first, {{{start}, flight}}}));
            }
        }
        return scripts;
    }

private:
    struct Ride {
        std::uint32_t area, pose, script;
    };

    [[nodiscard]] constexpr Vector3 top_of_arc(const Rule& rule, const Vector3& entry) const noexcept {
        const double seconds = greater(agent_.rise({}, *rule.velocity), 0.0) / agent_.gravity;
        Vector3 start = rule.to.value_or(entry);
        if (const Optional<Vector3> middle = field_.middle_of(rule); !rule.to && seconds > 0)
            start = agent_.raised(start, 2 * greater(agent_.rise(start, *middle), 0.0));
        return agent_.raised(narrow(widen(start) + widen(*rule.velocity) * seconds),
                             -mul<double>(agent_.gravity, squared(seconds)) / 2);
    }

    /// The nearest roomy place of each of a few areas that a jump from a point may get to, down to some depth.
    [[nodiscard]] constexpr Numbers landings_near(const Vector3& point, double depth) const {
        const double reach =
            agent_.radii(walk_settings.block_width) + 2 * mul<double>(agent_.speed, agent_.jump_speed / agent_.gravity);
        const std::int32_t cells = cell_at({reach, 0, 0}, agent_.radius).column;
        const GridCell middle = graph_.grid.cell_of(point);
        Array<Pair<double, std::uint32_t>> nearby;
        for (std::uint32_t place = 0; place < field_.ways.sites.size(); ++place) {
            const GraphPlace& one = graph_.places[place];
            const double rise = agent_.rise(point, one.position);
            const std::uint32_t area = field_.areas.of(place);
            if (cells_across(one.cell - middle) > cells || rise > agent_.jump_height() + agent_.step_height ||
                rise < -depth || area == no_index || field_.ways.sites[place].sliders != 0 ||
                one.is(Place::overhangs) || field_.areas.all[area].places.size() < 2)
                continue;
            nearby.push_back(
                {distance_between(point, one.position) + (one.is(Place::by_ledge) ? agent_.radii(2) : 0), place});
        }
        sort(nearby);
        Numbers places, areas;
        for (std::size_t i = 0; i < nearby.size() && places.size() < walk_settings.most_landings; ++i) {
            if (has_item(areas, field_.areas.of(nearby[i].second))) continue;
            places.push_back(nearby[i].second);
            areas.push_back(field_.areas.of(places.back()));
        }
        return places;
    }

    /// Where the feet are on the middle of a platform, at one of its stops.
    [[nodiscard]] constexpr Vector3 deck_at(std::uint32_t index, std::size_t stop) const {
        const Slider& slider = field_.logic.sliders[index];
        const BoxCore& box = field_.scenery.home_of(index);
        const Vector3 over =
            graph_.grid.world({box.extent().center.x, box.high.y + agent_.radius, box.extent().center.z});
        const std::optional<LevelHit> hit =
            raycast(Ray{over, -agent_.up}, ArrayView(&slider.body, 1), {.layers = all_layers});
        const Vector3 deck = hit ? hit->point : agent_.raised(over, -agent_.radius);
        return transform(transform(deck, inverse(slider.body.placement)), slider.path[stop].placement);
    }

    constexpr void add_rides(std::uint32_t index) {
        const Slider& slider = field_.logic.sliders[index];
        for (std::size_t first = 0; first < slider.path.size(); ++first) {
            const Vector3 deck = deck_at(index, first);
            for (const std::uint32_t from : landings_near(deck, agent_.jump_height() + agent_.step_height)) {
                for (std::size_t last = 0; last < slider.path.size(); ++last) {
                    if (last != first) add_rides(index, from, first, last);
                }
            }
        }
    }

    constexpr void add_rides(std::uint32_t index, std::uint32_t from, std::size_t first, std::size_t last) {
        const Slider& slider = field_.logic.sliders[index];
        const Vector3 start = graph_.position(from), deck = deck_at(index, first), end = deck_at(index, last);
        Numbers targets = landings_near(end, agent_.jump_height() + agent_.height);
        erase_if(targets, [&](std::uint32_t place) { return field_.areas.of(place) == field_.areas.of(from); });
        Array<Vector3> aims;
        for (const std::uint32_t place : targets) aims.push_back(graph_.position(place));
        // Ground that has no place yet is found by stepping off to each side.
        const BoxCore& box = field_.scenery.home_of(index);
        for (std::uint32_t heading = 0; targets.empty() && heading < heading_count; heading += 2) {
            const Double3 half = (box.high - box.low) / 2 + Double3{1, 0, 1} * agent_.radii(3);
            aims.push_back(
                narrow(widen(end) + widen(graph_.grid.world({mul<double>(half.x, headings[heading].column), 0,
                                                             mul<double>(half.z, headings[heading].row)}))));
        }
        for (const Vector3& aim : aims) {
            for (const bool jumps : {false, true}) {
                if (jumps && agent_.jump_speed == 0) continue;
                const Walkthrough stages{
                    {{{start}}, no_index, cue(slider, first, start, deck), slider.platform},
                    {{{start}, hop(start, deck, jumps)}, no_index, cue(slider, last, end, end), slider.platform},
                    {{{end}, hop(end, aim, jumps)}}};
                rides_.push_back(
                    {field_.areas.of(from), slider.first_pose + Slider::loose, episodes_.number_of(from, stages)});
            }
        }
    }

    /// When in a platform's round to set out for it. Unless it waits at the stop, that is before it gets there.
    [[nodiscard]] constexpr float cue(const Slider& slider, std::size_t stop, const Vector3& from,
                                      const Vector3& to) const noexcept {
        const double early = greater(agent_.horizontal_distance(from, to) / agent_.speed - slider.path[stop].wait, 0.0);
        return narrow(slider.time_to(stop) - early);
    }

    /// A jump leaves from about where the ground may end.
    [[nodiscard]] constexpr Waypoint hop(const Vector3& from, const Vector3& to, bool jumps) const noexcept {
        const double range = 2 * mul<double>(agent_.speed, agent_.jump_speed / agent_.gravity);
        const double lead = greater(agent_.horizontal_distance(from, to) - range * 0.75, 0.0);
        return {to, jumps ? Move::jump : Move::drop, false, to, jumps ? narrow(lead) : 0, agent_.radius};
    }

    Playfield& field_;
    const Agent& agent_;
    const PlaceGraph<>& graph_;
    Episodes& episodes_;
    Array<Ride> rides_;
    bool has_rides_ = false;
    Registry<Key<1>> throw_keys_;
    Array<Numbers> throws_;
};

}  // namespace kiln::detail
