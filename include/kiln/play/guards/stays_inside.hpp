#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/guards/map/play_reader.hpp>

namespace kiln {
namespace detail {

template <Lazy = {}>
constexpr Verdict judge_fall(const Survey& survey, const Flaw& leak) {
    if (leak.place == no_index)
        return survey.fail_in_doubt("stays_inside", Name("it may fall out of the level"),
                                    survey.easiest_leap_near(leak.leap));
    const Flight fall = survey.flight(leak.flight);
    Name cause(fall.move == Move::jump ? "it can jump out of the level" : "it can fall out of the level");
    cause << survey.named(", from ", leak.position).view();
    return survey.fail("stays_inside", cause, leak.position, leak.place,
                       {fall.ending_at(survey.air(fall, fall.air_count - 1))});
}

}  // namespace detail

/// Passes if no input can take the character out of the level, other than by an exit. If a witness has fallen out, the
/// failure shows how.
template <detail::Lazy = {}>
[[nodiscard]] constexpr Verdict stays_inside(WalkMap map) {
    if (map.place_count() == 0) return detail::empty_map("stays_inside");
    const detail::Survey survey(map);
    // A fault with no place is that there were too many states to tell.
    if (survey.header().has_mechanics())
        return judge_play(survey, "stays_inside",
                          [](FaultKind kind, bool has_place) { return kind == FaultKind::fall || !has_place; });
    return survey.header().leak.exists() ? judge_fall(survey, survey.header().leak)
                                         : survey.pass_unless_it_departs("stays_inside");
}

KILN_EXPLAIN_WRONG_CALLS(stays_inside, "write stays_inside(map)");

}  // namespace kiln
