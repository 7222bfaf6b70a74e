#pragma once

// The walk map of a level with mechanics. It has the ground and the ways of every state together, and the verdicts.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/walk/play_question.hpp>
#include <kiln/play/walk/progress/referee.hpp>
#include <kiln/play/walk/progress/translate.hpp>
#include <kiln/play/walk/routes/bake/gates.hpp>
#include <kiln/play/walk/writer.hpp>

#include <cstdint>
#include <expected>
#include <utility>

namespace kiln::detail {

template <std::size_t Size>
    requires(Size > 1)
constexpr void store_text(std::string_view text, char (&chars)[Size]) noexcept {
    copy_to(chars, InlineText<Size - 1>(text).view());
}

constexpr Slice store(const Walkthrough& stages, PlayRecords& records) {
    const Slice slice{size_of(records.stages), size_of(stages)};
    for (const Stage& stage : stages) {
        records.stages.push_back(
            {{size_of(records.waypoints), size_of(stage.way)}, stage.shoots, stage.platform, stage.wait});
        store_text(stage.event.view(), records.stages.back().event);
        for (const Waypoint& point : stage.way)
            records.waypoints.push_back({point.position, point.leeway, flight_of(point, {})});
    }
    return slice;
}

constexpr PlayRecords records_of(const Referee& referee) {
    PlayRecords records;
    for (const Walkthrough& finish : referee.finishes) records.finishes.push_back(store(finish, records));
    for (const bool in_doubt : {false, true}) {
        for (const Finding& found : referee.findings) {
            if (found.in_doubt != in_doubt) continue;
            records.faults.push_back({static_cast<std::uint8_t>(found.kind), in_doubt, found.place.has_value(),
                                      found.is_on_ground, found.line, found.place.value_or(Vector3{}), found.bounds,
                                      store(found.way, records)});
            store_text(found.cause.view(), records.faults.back().cause);
            store_text(found.subject, records.faults.back().subject);
        }
    }
    return records;
}

/// Leaves in the graph every sure way between places that a tour gets to, and a link for each ride or throw. Gives a
/// node of each area, or no_index if it does not get there.
constexpr Numbers merge_states(Referee& referee, Gating& gating) {
    Pursuit& pursuit = referee.pursuit;
    Playfield& field = pursuit.field;
    pursuit.renew();
    pursuit.tour(referee.situations, [](std::uint32_t /*node*/) {});
    const Numbers nodes = sure_ground(pursuit).nodes;
    Array<Pair<std::uint32_t, std::uint32_t>> links;
    for (const std::uint32_t node : nodes) {
        const Action action = node != no_index ? pursuit.sure.action_to(node) : Action{};
        if (action.script != no_index)
            links.push_back({pursuit.episodes.script(action.script).from, pursuit.sure.sequel_of(action).place});
    }
    const auto is_reached = [&](std::uint32_t place) {
        return field.areas.of(place) != no_index && nodes[field.areas.of(place)] != no_index;
    };
    GateWriter gates(field, gating);
    for (std::uint32_t index = 0; index < field.graph.size(); ++index) {
        GraphPlace& place = field.graph.places[index];
        place.walks.clear();
        place.flights.clear();
        for (std::size_t i = 0; is_reached(index) && i < field.ways.sites[index].ways.size(); ++i) {
            const Way& way = field.ways.all[field.ways.sites[index].ways[i]];
            if (!way.is_sure || way.shoots != no_index || (way.to != no_index && !is_reached(way.to))) continue;
            const std::uint16_t shut_by = gates.note(way);
            if (way.flight != no_index) place.flights.push_back(field.ways.flights[way.flight]).gates = shut_by;
            if (way.flight == no_index && !field.graph.has_walk(index, way.to)) place.walks.push_back(way.walk);
        }
    }
    for (const auto& [from, to] : links) {
        const float length = narrow(distance_between(field.graph.position(from), field.graph.position(to)));
        if (from != to && !field.graph.has_walk(from, to))
            field.graph.add(from, {.to = to, .length = length, .link = no_index, .move = Move::link}, {});
    }
    for (const Situation& start : referee.situations) field.graph.places[start.place].flags |= Place::start;
    return nodes;
}

/// A guard that sends the character to a target of its own must keep it off all that is there only at times.
constexpr Snapshot cautious_snapshot(const Playfield& field) {
    Snapshot snapshot = field.scenery.fixed;
    const auto avoid = [&](Facet facet) {
        facet.role = Role::avoided;
        snapshot.volumes.push_back(facet);
    };
    for (const Facet& facet : field.scenery.whole.solids) {
        if (facet.pose != 0) avoid(facet);
    }
    for (const Rule& rule : field.logic.rules) {
        if (!rule.is_live || rule.touch == nullptr || rule.always_stops() || !(rule.stops() || rule.velocity)) continue;
        for (const ConvexPiece& piece : pieces_of(*rule.touch, field.agent))
            add_facets(snapshot.volumes, piece, {.role = Role::avoided});
    }
    return snapshot;
}

/// Of the areas that the envelope gets to, and that have no node.
constexpr double doubtful_area(const Referee& referee, Numbers nodes) {
    const Playfield& field = referee.pursuit.field;
    const Floods& floods = referee.pursuit.floods;
    double count = 0;
    const auto add = [&](std::uint32_t place) {
        const std::uint32_t area = field.areas.of(place);
        if (area == no_index || swap_in(nodes[area], 0) != no_index) return;
        for (const std::uint32_t one : field.areas.all[area].places)
            count += field.graph.place(one).is(Place::on_node) ? 1 : 0;
    };
    for (std::uint32_t flood = 0; flood < floods.all.size(); ++flood) {
        add(floods.outsets[floods.all[flood].outset].place);
        for (const std::uint32_t place : floods.all[flood].places) add(place);
    }
    return mul(count, squared(field.agent.radius));
}

constexpr WalkMapStorage write_map(Referee& referee, const PlayQuestion& asked) {
    Playfield& field = referee.pursuit.field;
    Gating gating;
    const Numbers nodes = merge_states(referee, gating);
    const GeometryStorage<> geometry(cautious_snapshot(field), field.agent.frame());
    const Question question{
        field.agent, geometry.view(), field.scenery.fixed.names, {asked.starts.begin(), asked.starts.end()},
        {},          field.depths,    asked.options.max_places,  asked.character.mover.layers};
    Findings found{
        .question = question, .graph = field.graph, .play = records_of(referee), .gating = std::move(gating)};
    const Chunks<float>& heads = referee.pursuit.floods.heads;
    for (std::uint32_t index = 0; index < heads.size(); ++index) {
        const Span& span = field.columns.spans[index];
        if (heads[index] > -math::largest) found.runs.push_back({span.cell, 1, span.low, heads[index]});
    }
    found.doubtful_area = doubtful_area(referee, nodes);
    return write_map(found);
}

template <std::same_as<Mechanics> M>
constexpr std::expected<WalkMapStorage, Error> explore_mechanics(const M& mechanics, const PlayQuestion& question) {
    std::expected<Logic, Error> logic = logic_of(mechanics);
    if (!logic) return std::unexpected(logic.error());
    PlayScene scene(question.bodies, question.character, mechanics, *logic);
    if (!scene.status) return std::unexpected(scene.status.error());
    Playfield field(scene, mechanics, {question.starts.begin(), question.starts.end()},
                    {question.options.max_places, question.options.progress});
    if (field.scenery.whole.is_coarse) return too_coarse();
    Referee referee(field, *logic);
    if (const MaybeError ran = referee.run(question.starts, question.names); !ran) return std::unexpected(ran.error());
    return write_map(referee, question);
}

}  // namespace kiln::detail
