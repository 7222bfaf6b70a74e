#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/core/sort.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/guards/has_no_trap.hpp>
#include <kiln/play/guards/map/play_reader.hpp>
#include <kiln/play/guards/stays_inside.hpp>
#include <kiln/play/walk/flaws.hpp>
#include <kiln/play/walk/holes.hpp>

#include <cstdint>
#include <vector>

namespace kiln {

/// One thing that is wrong with a level.
struct Fault {
    FaultKind kind = FaultKind::unfinishable;  ///< What sort of thing.
    Verdict verdict{};                         ///< The guard that it fails, why and where, and whether it is in doubt.
    Name subject{};                            ///< The switch or the gate that is to blame, if one is.
    std::uint32_t line = 0;                    ///< That one's line.
    /// From the kind, the subject and the name of the ground, so it outlives edits elsewhere. Two faults can share one.
    std::uint64_t id = 0;
    BoundingBox bounds{};  ///< Round the ground that it covers.
    Walkthrough way{};     ///< From a start to it.
};

namespace detail {

template <Lazy = {}>
constexpr Fault with_id(Fault fault, const Survey& survey) {
    const Name ground =
        fault.subject.size == 0 && fault.verdict.has_place ? survey.named("", fault.verdict.place) : Name{};
    fault.id = hash_word(hash_name(fault.subject.view()) ^ hash_name(ground.view()),
                         static_cast<std::uint32_t>(fault.kind) + 1);
    return fault;
}

/// Of a map without mechanics.
template <Lazy = {}>
constexpr Fault plain_fault(const Survey& survey, FaultKind kind, const Verdict& verdict, const BoundingBox& bounds) {
    const Stage stage{{verdict.witness.begin(), verdict.witness.end()}};
    return with_id(
        {.kind = kind, .verdict = verdict, .bounds = including(bounds, verdict.place), .way = Walkthrough(1, stage)},
        survey);
}

template <Lazy = {}>
constexpr void add_falls(const Survey& survey, Array<Fault>& found) {
    Array<Pair<FallRank, Flaw>> falls;
    for (std::uint32_t place = 0; place < survey.place_count(); ++place) {
        survey.for_each_flight(place, [&](std::uint32_t index, const Flight& flight) {
            if (flight.outcome == Outcome::falls_out)
                falls.push_back({rank_of_fall(survey.place(place), flight, survey.way_to(place).cost),
                                 {place, index, no_index, survey.position(place)}});
        });
    }
    sort_by(falls, [](const auto& fall) { return Pair{fall.first, fall.second.flight}; });
    Array<Vector3> points;
    points.reserve(falls.size());
    for (const auto& fall : falls) points.push_back(fall.second.position);
    for (const Hole& hole : holes_among(points, survey.agent()))
        found.push_back(
            plain_fault(survey, FaultKind::fall, judge_fall(survey, falls[hole.first].second), hole.bounds));
    if (falls.empty() && survey.header().leak.exists())
        found.push_back(plain_fault(survey, FaultKind::fall, judge_fall(survey, survey.header().leak), empty_box));
}

/// Trapped places that ways join are one trap, which is shown where it is first entered.
template <Lazy = {}>
constexpr void add_traps(const Survey& survey, Array<Fault>& found) {
    Array<std::uint32_t> roots(survey.place_count(), no_index), trapped;
    const auto root_of = [&](std::uint32_t place) {
        while (roots[place] != place) place = roots[place] = roots[roots[place]];
        return place;
    };
    const auto rank_of = [&](std::uint32_t place) { return Pair{magnitude(survey.way_to(place).cost), place}; };
    for (std::uint32_t place = 0; place < survey.place_count(); ++place) {
        if (survey.place(place).is(Place::trapped)) trapped.push_back(roots[place] = place);
    }
    for (const std::uint32_t place : trapped) {
        const auto join = [&](std::uint32_t other) {
            if (other == no_index || roots[other] == no_index) return;
            const std::uint32_t a = root_of(place), b = root_of(other);
            roots[a] = roots[b] = rank_of(a) < rank_of(b) ? a : b;
        };
        survey.for_each_walk(place, [&](std::uint32_t /*index*/, Walk walk) { join(walk.to()); });
        survey.for_each_flight(place, [&](std::uint32_t /*index*/, const Flight& flight) { join(flight.to); });
    }
    const auto before_it = [&](std::uint32_t place) { return survey.way_to(place).hop.to; };
    sort_by(trapped, [&](std::uint32_t place) { return Pair{rank_of(root_of(place)), rank_of(place)}; });
    for (const std::uint32_t place : trapped) {
        if (root_of(place) == place)
            found.push_back(
                plain_fault(survey, FaultKind::trap, judge_trap(survey, trap_at(survey, place, before_it)), empty_box));
        found.back().bounds = including(found.back().bounds, survey.position(place));
    }
    if (trapped.empty() && survey.header().trap.exists())
        found.push_back(plain_fault(survey, FaultKind::trap, judge_trap(survey, survey.header().trap), empty_box));
}

}  // namespace detail

/// Every fall, trap and soft-lock, each once, or why the level cannot be finished.
template <detail::Lazy L = {}>
[[nodiscard]] constexpr detail::Lazily<L, std::vector<Fault>> faults(WalkMap map) {
    const detail::Survey survey(map);
    detail::Array<Fault> found;
    if (!survey.header().has_mechanics()) {
        add_falls(survey, found);
        add_traps(survey, found);
        if (const Verdict verdict = survey.pass_unless_it_departs("stays_inside"); !verdict)
            found.push_back(plain_fault(survey, FaultKind::fall, verdict, detail::empty_box));
    }
    for (std::uint32_t i = 0; i < survey.header().play.faults.count; ++i) {
        const detail::StoredFault stored = survey.at(survey.header().play.faults, i);
        const auto kind = static_cast<FaultKind>(stored.kind);
        const std::string_view guard = kind == FaultKind::unfinishable ? "can_finish"
                                       : kind == FaultKind::fall       ? "stays_inside"
                                                                       : "always_finishes";
        found.push_back(with_id({kind, verdict_of(survey, guard, stored), Name(stored.subject), stored.line, 0,
                                 stored.bounds, read_stages(survey, stored.stages)},
                                survey));
    }
    return {found.begin(), found.end()};
}

KILN_EXPLAIN_WRONG_CALLS(faults, "write faults(map)");

}  // namespace kiln
