#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/play/guards/map/survey.hpp>

namespace kiln {

/// Passes if a sure way leads to a start or an exit from every place, and from wherever the character stays when it is
/// put on ground in doubt. If not, the witness leads into the nearest trap, and into one in doubt only if none is
/// certain.
[[nodiscard]] constexpr Verdict has_no_trap(WalkMap map) {
    if (map.place_count() == 0) return detail::empty_map("has_no_trap");
    const detail::Survey survey(map);
    const detail::Flaw& trap = survey.header().trap;
    if (!trap.exists()) return Verdict::pass();
    if (trap.place == no_index) {
        return survey.fail_in_doubt("has_no_trap",
                                    Name("it may get trapped") << survey.named(" on ", trap.position).view(),
                                    survey.easiest_leap_near(trap.leap));
    }
    const bool in_doubt = survey.place(trap.place).is(detail::Place::may_get_out);
    Name cause(in_doubt ? "in doubt: no sure way back" : "no way back");
    cause << survey.named(" from ", trap.position).view() << survey.named(" to ", trap.before).view();
    Verdict verdict = survey.fail("has_no_trap", cause, trap.position, trap.place);
    verdict.in_doubt = in_doubt;
    return verdict;
}

KILN_EXPLAIN_WRONG_CALLS(has_no_trap, "write has_no_trap(map)");

}  // namespace kiln
