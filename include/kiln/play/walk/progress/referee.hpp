#pragma once

// Decides whether a level can be finished, and whether it always can. It runs the stages in turn:
//
// 1. One flood with every gate loose leaves out the rules that nobody can set off.
// 2. Witnesses are found for the ground that each event opens.
// 3. A sure way is sought to a goal, and played. Without one, the bound says whether there can be any.
// 4. The bound gives every state that play can get to, and a sure way is sought from each.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/verdict.hpp>
#include <kiln/play/walk/holes.hpp>
#include <kiln/play/walk/progress/blame.hpp>
#include <kiln/play/walk/progress/dead_ends.hpp>
#include <kiln/play/walk/progress/narrator.hpp>
#include <kiln/play/walk/progress/strokes.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

class Referee {
public:
    using Until = BoundSearch::Until;

    Pursuit pursuit;
    /// From each start. It is empty if there is none.
    Array<Walkthrough> finishes;
    Array<Finding> findings;
    /// Where the starts that play goes on from leave the character.
    Array<Situation> situations;
    /// All that any play can get to.
    std::optional<BoundSearch> bound;

    constexpr Referee(Playfield& field, Logic& logic)
        : pursuit(field), field_(field), logic_(logic), sure_(pursuit.sure), floods_(pursuit.floods) {}

    /// `names` are what errors call the starts.
    constexpr MaybeError run(ArrayView<const Vector3> starts, ArrayView<const Name> names) {
        for (const Vector3& start : starts) outsets_.push_back(floods_.outset_at(start, {}));
        leave_out_rules();
        for (std::size_t i = 0; i < starts.size() && field_.limit.status; ++i) open(starts[i], names[i].view());
        if (!field_.limit.status) return field_.limit.status;
        pursuit.discover(situations);
        for (std::size_t i = 0; i < starts.size() && field_.limit.status; ++i) finishes.push_back(finish_from(i));
        pursuit.add_sectors();
        bound.emplace(field_, floods_, pursuit.shots, Until::done);
        for (const std::uint32_t outset : outsets_) bound->begin(outset, Machine(logic_));
        bound->run();
        if (field_.limit.status) find_faults(starts);
        return field_.limit.status;
    }

    /// Floods with every slider loose and every zone open. Gives the zones that this touches.
    constexpr Bits flood_loosely() {
        Bits loose, touched;
        for (const Slider& slider : logic_.sliders) loose.set(slider.first_pose + Slider::loose);
        Numbers outsets = outsets_;
        pursuit.unclaimed = floods_.run_together(outsets, loose, [&](const Flooded::Contact& contact) {
            const Rule& rule = logic_.rules[contact.rule];
            const std::uint32_t outset = rule.to ? floods_.outset_by(contact.rule) : contact.outset;
            if (outset != no_index && rule.is_live && !has_item(outsets, outset)) outsets.push_back(outset);
            touched.set(rule.zone);
        });
        return touched;
    }

private:
    constexpr void leave_out_rules() {
        const Bits touched = flood_loosely();
        for (Rule& rule : logic_.rules)
            rule.is_live = rule.is_live && (rule.touch == nullptr || rule.shot != nullptr || touched.has(rule.zone));
        logic_.prune();
        floods_.heads.clear();
        field_.ways.heed_live_rules();
    }

    constexpr void open(const Vector3& start, std::string_view name) {
        Stage stage{{{start}}};
        const Sequel sequel = pursuit.episodes.sequel_of(pursuit.episodes.number_of(no_index, {stage}), {});
        stage.wait = sequel.wait;
        stage.event = narrator().names_of(sequel.deeds);
        openings_.push_back({stage, sequel.status, {sequel.place, sequel.facts}});
        if (sequel.status == Status::playing) return void(situations.push_back(openings_.back().situation));
        const std::string_view why = sequel.status == Status::fallen   ? " falls for ever: put it over ground"
                                     : sequel.status == Status::failed ? " never comes to rest: move it"
                                                                       : " is in or over a goal or a death: move it";
        field_.limit.status = fail(ErrorCode::bad_start, 0, (Name(InlineText<20>(name).view()) << why).view());
    }

    constexpr Narrator narrator() { return {pursuit, openings_}; }

    /// A way that fails when the whole is played is given up.
    constexpr Walkthrough finish_from(std::size_t start) {
        const Situation& from = openings_[start].situation;
        std::optional<BoundSearch> own;
        Answer answer = Answer::undecided;
        for (std::size_t tries = 0; tries < walk_settings.most_ways; ++tries) {
            answer = pursuit.pursue(from, Until::goal, own,
                                    [&](BoundSearch& search) { search.begin(outsets_[start], Machine(logic_)); });
            if (answer != Answer::yes) break;
            answer = Answer::undecided;
            Story story = shortest_story(from);
            const Optional<Action> flaw = narrator().flaw_in(story, Status::finished);
            if (!flaw) return std::move(story.stages);
            if (flaw->is_plain()) break;
            flaw->script != no_index ? pursuit.episodes.give_up(flaw->script) : field_.give_up(flaw->way);
        }
        if (field_.limit.status) add_unfinishable(from, answer, own);
        return {};
    }

    /// With the fewest events, if that does not take long to find.
    constexpr Story shortest_story(const Situation& from) {
        Optional<Action> last =
            pursuit.way_to_end(pursuit.node_of(from), Until::goal, Order::fewest_events, walk_settings.most_nodes / 8);
        if (!last) last = pursuit.way_to_end(pursuit.node_of(from), Until::goal, Order::most_facts);
        return narrator().through(*last);
    }

    static constexpr Finding too_many(FaultKind kind) {
        return {kind, true,
                Name("undecided: there are over ") << walk_settings.most_states
                                                   << " states, or rules that never rest: leave out the switches that "
                                                      "open only secrets, or check the level in parts"};
    }

    constexpr void add_unfinishable(const Situation& from, Answer answer, const std::optional<BoundSearch>& own) {
        const auto is_goal = [](const Rule& rule) { return rule.ends == Ending::goal; };
        const auto goal = find_if(logic_.rules, is_goal);
        if (answer == Answer::too_many) return void(findings.push_back(too_many(FaultKind::unfinishable)));
        const Vector3 start = field_.graph.position(from.place);
        if (goal == logic_.rules.end())
            return void(findings.push_back(
                {FaultKind::unfinishable, false, Name("there is no goal"), start, false, {start, start}}));
        const Vector3 end = field_.middle_of(*goal).value_or(start);
        if (!own)
            return void(findings.push_back({FaultKind::unfinishable,
                                            true,
                                            Name("undecided: each way to the goal went wrong when it was played"),
                                            end,
                                            false,
                                            {end, end}}));
        pursuit.renew();
        pursuit.tour({from}, [](std::uint32_t /*node*/) {});
        const SureGround ground = sure_ground(pursuit);
        LeapFinder leaps(pursuit, *own, ground);
        if (answer == Answer::no) {
            Finding& found = findings.push_back(Blame(field_, floods_, *own, end).find());
            const std::uint32_t place = leaps.nearest_place(*found.place);
            found.way = narrator().to_place(leaps.node_at(place), place).stages;
            return;
        }
        const std::uint32_t flood = own->fires[own->ending];
        Optional<Leap> leap = flood != no_index ? leaps.before(flood) : std::nullopt;
        const Rule& ending = logic_.rules[own->ending];
        if (!leap && flood != no_index && ending.zone != 0 && !ground.zones.has(ending.zone))
            leap = leaps.to_zone(flood, own->ending);
        findings.push_back(leap ? in_doubt(FaultKind::unfinishable, "no sure way to the goal", *leap, leaps)
                                : Finding{FaultKind::unfinishable,
                                          true,
                                          Name("undecided: the goal may be reached only with the right timing, or with "
                                               "a shot that was not found"),
                                          end,
                                          false,
                                          {end, end}});
    }

    /// Its way ends with the leap, which the character will not manage.
    constexpr Finding in_doubt(FaultKind kind, std::string_view what, const Leap& leap, const LeapFinder& leaps) {
        const Vector3 from = field_.graph.position(leap.from);
        Finding found{
            kind,
            true,
            Name("undecided: ") << what << ", by a hop that is " << readable(leap.shortfall).view() << " short",
            leap.to,
            false,
            including({from, from}, leap.to)};
        found.way = narrator().to_place(leaps.node_at(leap.from), leap.from).stages;
        found.way.push_back(
            {{{from},
              {.position = leap.to, .move = field_.agent.jump_speed > 0 ? Move::jump : Move::drop, .aim = leap.to}}});
        return found;
    }

    constexpr void find_faults(ArrayView<const Vector3> starts) {
        const bool can_finish = findings.empty();
        if (bound->is_full()) {
            flood_loosely();
            if (can_finish) findings.push_back(too_many(FaultKind::soft_lock));
        }
        pursuit.renew();
        for (Strokes strokes(field_, floods_);;) {
            Array<Stuck> stuck = can_finish && !bound->is_full() ? pursuit.find_stuck(*bound) : Array<Stuck>();
            erase_if(stuck,
                     [&](const Stuck& one) { return strokes.rule_out(sure_.area(one.node), sure_.facts(one.node)); });
            if (sure_.is_full() && findings.empty()) findings.push_back(too_many(FaultKind::soft_lock));
            const DeadEnds ends(pursuit, situations, sure_.is_full() ? Array<Stuck>() : stuck);
            if (field_.stops()) return;
            const auto follows_gates = [&](const DeadEnd& end) {
                return end.flood != no_index && strokes.follow(floods_.all[end.flood], starts);
            };
            if (look_into(ends) || any_of(ends.all, follows_gates)) continue;
            const SureGround ground = sure_ground(pursuit);
            LeapFinder leaps(pursuit, *bound, ground);
            for (const DeadEnd& end : ends.all) add_dead_end(end, ends, leaps);
            return add_falls(ends.falls, leaps);
        }
    }

    [[nodiscard]] constexpr Situation situation_of(const DeadEnd& end) const {
        return {sure_.area(end.node).places[0], sure_.facts(end.node)};
    }

    constexpr Key<2> key_of(const DeadEnd& end) const { return {{situation_of(end).place, sure_.state(end.node)}}; }

    /// Looks for a way out of each dead end that is new, and for a way into it. Gives whether there was one, since the
    /// searches must then be run again.
    constexpr bool look_into(const DeadEnds& ends) {
        struct Case {
            Key<2> key;
            Situation situation;
            /// The poses and the places round it, if no sure way leads in.
            Bits poses{};
            Numbers round{};
        };
        Array<Case> cases;
        for (const DeadEnd& end : ends.all) {
            if (cases_.find(key_of(end)) != no_index) continue;
            Case& one = cases.push_back(Case{key_of(end), situation_of(end), sure_.poses(end.node)});
            if (end.flood != no_index) one.round = sure_places_round(end.node);
        }
        for (const Case& one : cases) {
            const std::uint32_t area = field_.areas.of(one.situation.place);
            const auto is_there = [&](std::uint32_t place) { return field_.areas.of(place) == area; };
            if (!one.round.empty()) pursuit.scout.rescue(one.poses, one.round, is_there, 1);
        }
        for (const Case& one : cases) {
            std::optional<BoundSearch> own;
            const auto begin = [&](BoundSearch& search) {
                // It may hang on an edge, where no fall ends, so the places that it can walk to count too.
                Numbers places(1, one.situation.place);
                for (const std::uint32_t number : field_.ways.sites[one.situation.place].ways) {
                    const Way& way = field_.ways.all[number];
                    if (way.flight == no_index && sure_.is_plain(way, one.poses)) places.push_back(way.to);
                }
                for (const std::uint32_t place : places)
                    search.begin(floods_.outset_at(field_.graph.position(place), {}),
                                 Machine(logic_, one.situation.facts));
            };
            if (cases_.add(one.key))
                answers_.push_back(pursuit.pursue(one.situation, Until::goal_or_death, own, begin));
        }
        pursuit.renew();
        return !cases.empty();
    }

    /// Those that the last search got to in a node's state, within a long jump of it.
    constexpr Numbers sure_places_round(std::uint32_t node) {
        Numbers places;
        const Vector3 point = field_.graph.position(sure_.area(node).places[0]);
        const std::int32_t cells = static_cast<std::int32_t>(walk_settings.block_width);
        const GridCell middle = field_.graph.grid.cell_of(point);
        for (std::uint32_t place = 0; place < field_.graph.size(); ++place) {
            const std::uint32_t area = field_.areas.of(place);
            if (cells_across(field_.graph.places[place].cell - middle) <= cells && area != no_index &&
                sure_.was_visited(sure_.node_in(sure_.state(node), area)))
                places.push_back(place);
        }
        return places;
    }

    constexpr void add_dead_end(const DeadEnd& end, const DeadEnds& ends, LeapFinder& leaps) {
        const Answer answer = answers_[cases_.find(key_of(end))];
        const Area& sink = field_.areas.all[end.sink];
        const bool is_trap = end.rule == no_index && !ends.is_ever_free(end.sink);
        const FaultKind kind = is_trap ? FaultKind::trap : FaultKind::soft_lock;
        const Action action = sure_.action_to(end.node);
        const std::uint32_t place = end.flood != no_index || action.from == no_index ? sure_.area(end.node).places[0]
                                                                                     : entrance_of(end.node, action);
        const Vector3 point = field_.graph.position(place);
        Finding found{kind, answer != Answer::no, Name(answer == Answer::no ? "" : "undecided: "), point, true};
        if (end.flood != no_index) {
            const Optional<Leap> earlier = leaps.before(end.flood);
            if (!earlier && leaps.node_at(place) != no_index) {
                found.cause = Name(
                    "undecided: it may get stuck, if it is here while something is still moving or is not yet done");
                found.in_doubt = true;
                found.way = narrator().to_place(leaps.node_at(place), place).stages;
            } else {
                found =
                    in_doubt(kind, "it may get stuck", earlier ? *earlier : leaps.to_point(end.flood, point), leaps);
            }
        } else {
            found.way = narrator().to_place(end.node, place).stages;
            found.cause << (answer == Answer::no ? "no way " : "no sure way ") << (is_trap ? "out" : "to finish");
            if (end.rule != no_index) {
                found.subject = logic_.rules[end.rule].name;
                found.line = logic_.rules[end.rule].line;
                found.cause << " after " << found.subject;
            } else if (!is_trap) {
                found.cause << ", for whoever comes here too early or too late";
            }
        }
        found.bounds = including(found.bounds, *found.place);
        for (std::size_t i = 0; end.rule == no_index && i < sink.places.size(); ++i)
            found.bounds = including(found.bounds, field_.graph.position(sink.places[i]));
        // Several may lie beyond one leap.
        const auto is_same = [&](const Finding& other) {
            return other.place == found.place && other.cause == found.cause;
        };
        if (none_of(findings, is_same)) findings.push_back(std::move(found));
    }

    /// The place of a node at which an action leaves the character.
    constexpr std::uint32_t entrance_of(std::uint32_t node, const Action& action) {
        if (!action.is_plain()) return sure_.sequel_of(action).place;
        for (const Transit& transit : sure_.area(action.from).transits) {
            const Way& way = field_.ways.all[transit.ways[0]];
            if (transit.to == sure_.area_number(node) && sure_.is_plain(way, sure_.poses(node))) return way.to;
        }
        return sure_.area(node).places[0];
    }

    constexpr void add_falls(const Array<Action>& falls, LeapFinder& leaps) {
        Array<Vector3> points;
        points.reserve(falls.size());
        for (const Action& action : falls)
            points.push_back(field_.graph.position(action.way != no_index
                                                       ? field_.ways.all[action.way].from
                                                       : pursuit.episodes.script(action.script).from));
        for (const Hole& hole : holes_among(points, field_.agent)) {
            findings.push_back(
                {FaultKind::fall, false, Name("it can fall out of the level"), points[hole.first], true, hole.bounds});
            findings.back().way = narrator().through(falls[hole.first]).stages;
        }
        for (std::uint32_t state = 0; falls.empty() && state < bound->states.size(); ++state) {
            for (const std::uint32_t flood : bound->states[state].floods) {
                if (floods_.all[flood].leak == no_index) continue;
                const Optional<Leap> earlier = leaps.before(flood);
                return void(findings.push_back(in_doubt(FaultKind::fall, "it may fall out of the level",
                                                        earlier ? *earlier : leaps.to_void(flood), leaps)));
            }
        }
    }

    Playfield& field_;
    Logic& logic_;
    SureSearch& sure_;
    Floods& floods_;
    /// Of each start.
    Numbers outsets_;
    Array<Opening> openings_;
    /// The dead ends that have been looked into, and whether there is a way out of each.
    Registry<Key<2>> cases_;
    Array<Answer> answers_;
};

}  // namespace kiln::detail
