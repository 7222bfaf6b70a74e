#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/guards/map/play_reader.hpp>

namespace kiln {
namespace detail {

template <Lazy = {}>
constexpr Verdict judge_trap(const Survey& survey, const Flaw& trap) {
    if (trap.place == no_index) {
        return survey.fail_in_doubt("has_no_trap",
                                    Name("it may get trapped") << survey.named(" on ", trap.position).view(),
                                    survey.easiest_leap_near(trap.leap));
    }
    const bool in_doubt = survey.place(trap.place).is(Place::may_get_out);
    Name cause(in_doubt ? "in doubt: no sure way back" : "no way back");
    cause << survey.named(" from ", trap.position).view() << survey.named(" to ", trap.before).view();
    Verdict verdict = survey.fail("has_no_trap", cause, trap.position, trap.place);
    verdict.in_doubt = in_doubt;
    return verdict;
}

}  // namespace detail

/// Passes if a sure way leads to a start or an exit from every place, and from wherever the character stays when it is
/// put on ground in doubt. If not, the witness leads into the nearest trap, and into one in doubt only if none is
/// certain. With mechanics it is always_finishes(), but for falls.
template <detail::Lazy = {}>
[[nodiscard]] constexpr Verdict has_no_trap(WalkMap map) {
    if (map.place_count() == 0) return detail::empty_map("has_no_trap");
    const detail::Survey survey(map);
    if (survey.header().has_mechanics())
        return judge_play(survey, "has_no_trap",
                          [](FaultKind kind, bool /*has_place*/) { return kind != FaultKind::fall; });
    return survey.header().trap.exists() ? judge_trap(survey, survey.header().trap)
                                         : survey.pass_unless_it_departs("has_no_trap");
}

KILN_EXPLAIN_WRONG_CALLS(has_no_trap, "write has_no_trap(map)");

}  // namespace kiln
