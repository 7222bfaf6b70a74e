#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/play/guards/map/survey.hpp>

namespace kiln {

/// Passes if from all the ground that any input can take the character to, a sure way leads to a start or an exit. If
/// not, the witness leads into the nearest trap.
[[nodiscard]] constexpr Verdict has_no_trap(WalkMap map) {
    if (map.place_count() == 0) return detail::empty_map("has_no_trap");
    const detail::Survey survey(map);
    const detail::Fault& trap = survey.header().trap;
    if (!trap.exists()) return Verdict::pass();
    if (trap.place == no_index) {
        return survey.fail_in_doubt("has_no_trap",
                                    Name("it may get trapped") << survey.named(" on ", trap.position).view(),
                                    survey.at(survey.header().gates, trap.gate));
    }
    Name cause("no way back");
    cause << survey.named(" from ", trap.position).view() << survey.named(" to ", trap.before).view();
    return survey.fail("has_no_trap", cause, trap.position, trap.place);
}

KILN_EXPLAIN_WRONG_CALLS(has_no_trap, "write has_no_trap(map)");

}  // namespace kiln
