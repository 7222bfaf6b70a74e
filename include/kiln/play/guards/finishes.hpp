#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/guards/map/play_reader.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln {
namespace detail {

constexpr Verdict no_mechanics(std::string_view guard) noexcept {
    return Verdict::fail(guard, "the walk map has no goal: explore with .mechanics");
}

}  // namespace detail

/// Passes if the character has been played from each start to a goal. If the map can neither show a way nor rule one
/// out, it fails in doubt.
template <detail::Lazy = {}>
[[nodiscard]] constexpr Verdict can_finish(WalkMap map) {
    const detail::Survey survey(map);
    if (!survey.header().has_mechanics()) return detail::no_mechanics("can_finish");
    return judge_play(survey, "can_finish",
                      [](FaultKind kind, bool /*has_place*/) { return kind == FaultKind::unfinishable; });
}

/// Passes if the level can be finished, and whatever the player does, a sure way still leads to a goal or a death.
template <detail::Lazy = {}>
[[nodiscard]] constexpr Verdict always_finishes(WalkMap map) {
    const detail::Survey survey(map);
    if (!survey.header().has_mechanics()) return detail::no_mechanics("always_finishes");
    return judge_play(survey, "always_finishes", [](FaultKind /*kind*/, bool /*has_place*/) { return true; });
}

/// The order of events from a start to a goal. It is empty if there is none.
template <detail::Lazy = {}>
[[nodiscard]] constexpr Walkthrough walkthrough(WalkMap map, std::size_t start = 0) {
    const detail::MapReader reader(map);
    const detail::Table<detail::Slice>& finishes = reader.header().play.finishes;
    return read_stages(
        reader, start < finishes.count ? reader.at(finishes, static_cast<std::uint32_t>(start)) : detail::Slice{});
}

KILN_EXPLAIN_WRONG_CALLS(can_finish, "write can_finish(map)");
KILN_EXPLAIN_WRONG_CALLS(always_finishes, "write always_finishes(map)");
KILN_EXPLAIN_WRONG_CALLS(walkthrough, "write walkthrough(map[, start])");

}  // namespace kiln
