#pragma once

// What the searches through a level's states share.

#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/envelope/depths.hpp>
#include <kiln/play/walk/progress/areas.hpp>
#include <kiln/play/walk/progress/ways.hpp>
#include <kiln/play/walk/witness/links.hpp>
#include <kiln/play/walk/work_limit.hpp>

#include <cstdint>

namespace kiln::detail {

/// One of the zones of a rule.
struct RuleTarget {
    std::uint32_t rule;
    /// Among the fixed solids, and with no regard to them.
    Target<> walled, open;
    BoxCore reach = open.reach();
};

class Playfield {
public:
    const Logic& logic;
    PlayScene& scene;
    const Mechanics& mechanics;
    const Scenery scenery{scene, mechanics.stops_shots};
    const Physique physique{agent_of(scene.character)};
    const Agent& agent = physique.agent;
    const GeometryStorage<> fixed{scenery.fixed, agent.frame()}, whole{scenery.whole, agent.frame()};
    Depths depths;
    const Prober<PlayProvider> prober{provider_of(scene.world, scene.character.mover), scene.character,
                                      fixed.view().volumes, depths.out};
    Columns<> columns{physique, whole.view()};
    Witnesses<PlayProvider> witnesses{prober, physique, columns};
    PlaceGraph<>& graph = witnesses.graph;
    Ways ways;
    Areas areas;
    /// For whichever search is running.
    Envelope<> envelope{physique, columns, depths.bottom};
    Array<RuleTarget> targets;
    WorkLimit limit;
    /// The zones that the envelope may not pass while they can fire. Any of them may be left out, for a looser bound.
    Bits barriers;

    constexpr Playfield(PlayScene& played, const Mechanics& source, Array<Vector3> starts, WorkLimit work)
        : logic(played.logic),
          scene(played),
          mechanics(source),
          depths(depths_round(std::move(starts))),
          ways(scene, scenery, mechanics, witnesses),
          limit(std::move(work)) {
        for (const std::uint32_t rule : logic.zone_rules) {
            for (const Zone& zone : logic.rules[rule].touch->all()) {
                const Array<ConvexPiece> pieces = pieces_of(zone, agent);
                targets.push_back({rule, Target<>(agent, fixed.view().solids, std::nullopt, pieces),
                                   Target<>(agent, {nullptr, {}}, std::nullopt, pieces)});
            }
        }
    }

    /// Whether to give up. It also reports progress.
    constexpr bool stops(std::size_t spans = 0) { return limit.is_reached(graph.size(), spans); }

    constexpr void walk_on() {
        witnesses.walk_on([&] { return stops(); });
    }

    /// The place where a character is at rest, with the poses that are shown. It may be new.
    constexpr std::uint32_t place_at(const Stance& stance) {
        const std::uint32_t known = graph.size(), place = witnesses.walking.place_at(stance);
        if (place < known) return place;
        walk_on();
        ways.take_in();
        return place;
    }

    /// The place where a character stays that is put at a point, or no_index if it has no room or falls away.
    constexpr std::uint32_t place_under(const Vector3& feet) {
        const CharacterResult put = prober.step({.position = feet, .crouched = true}, {.crouch = true}, 0);
        const bool is_buried = put.stuck || distance_between(put.state.position, feet) > agent.radii(0.5) ||
                               scenery.buries(agent.raised(feet, agent.radius), ways.shown());
        if (is_buried || !prober.cast(put.state.position, true, widen(agent.up) * -double{agent.radius})) {
            const Optional<Stance> held = is_buried ? std::nullopt : stance_after(put);
            return held && held->medium != 0 ? place_at(*held) : no_index;
        }
        const Flown fall = let_fall(prober, feet, true);
        return fall.outcome == Outcome::lands && distance_between(fall.end.feet, feet) <= agent.radius
                   ? place_at(fall.end)
                   : no_index;
    }

    /// Whether there are ways or places that the areas do not have.
    constexpr bool has_grown() {
        ways.take_in();
        return ways_in_areas_ != ways.all.size() + graph.size();
    }

    /// Gives whether there was anything new.
    constexpr bool renew_areas() {
        if (!has_grown()) return false;
        ways_in_areas_ = ways.all.size() + graph.size();
        areas = Areas(ways, graph);
        return true;
    }

    /// Each barrier doubles the floods near it, so only a zone that parts the ground is one, and not a key in a room.
    constexpr void choose_barriers() {
        constexpr std::size_t least_side = 4;
        Numbers first_sides(Bits::capacity, no_index);
        Bits parting;
        for (std::uint32_t from = 0; from < areas.all.size(); ++from) {
            for (const Transit& transit : areas.all[from].transits) {
                for (const std::uint32_t side : {from, transit.to}) {
                    if (side == no_index || areas.all[side].places.size() < least_side) continue;
                    const Bits& touched = ways.set(ways.all[transit.ways[0]].terms.zones);
                    (touched - ways.set(areas.all[side].terms.zones)).for_each([&](std::uint32_t zone) {
                        if (first_sides[zone] == no_index) first_sides[zone] = side;
                        if (first_sides[zone] != side) parting.set(zone);
                    });
                }
            }
        }
        for (const Rule& rule : logic.rules) {
            if (rule.zone != 0 && rule.is_live && rule.is_barrier() && (rule.stops() || parting.has(rule.zone)))
                barriers.set(rule.zone);
        }
    }

    /// A way is not sure after all.
    constexpr void give_up(std::uint32_t way) {
        ways.all[way].is_sure = false;
        ways_in_areas_ = 0;
    }

    /// The feet of a span that an envelope has got to, in the grid's frame.
    [[nodiscard]] constexpr BoxCore feet_in(const Envelope<>& flooded, std::uint32_t index) const noexcept {
        const Span& span = columns.spans[index];
        return columns.area_of(span.cell).between({span.low, lesser<double>(span.high, flooded.reach_in(index).top)});
    }

    /// Whether a zone that can fire again and again has the middle of a slider in it, seen from above.
    [[nodiscard]] constexpr bool surrounds(const RuleTarget& target, std::uint32_t slider) const noexcept {
        const Double3 middle = scenery.home_of(slider).extent().center;
        return logic.rules[target.rule].repeats &&
               overlap(grown(target.reach, -agent.radius),
                       {{middle.x, -endless, middle.z}, {middle.x, endless, middle.z}});
    }

    /// The middle of the first zone of a rule, if it has one.
    [[nodiscard]] constexpr Optional<Vector3> middle_of(const Rule& rule) const noexcept {
        if (rule.is_automatic()) return std::nullopt;
        const BoundingBox& box = (rule.touch != nullptr ? rule.touch : rule.shot)->all().front().bounds();
        return point_between(box.min, box.max, 0.5);
    }

private:
    /// No zone is taken to catch every fall, since a search must learn which one does.
    [[nodiscard]] constexpr Depths depths_round(Array<Vector3> points) const {
        for (const Rule& rule : logic.rules) {
            if (rule.to) points.push_back(*rule.to);
        }
        const float out = depths_of(agent, physique.allow, whole.view(), scenery.zone_pieces, points, {}).out;
        return {.bottom = out, .out = out};
    }

    std::size_t ways_in_areas_ = 0;
};

}  // namespace kiln::detail
