#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/steering/guide.hpp>

#include <cstdint>
#include <optional>

namespace kiln {

/// A Route or a RouteField.
template <class T>
concept RouteOrField = detail::OneOf<T, Route, RouteField>;

/// The other characters that a walker is to keep clear of.
template <detail::AnyWorld W = BasicWorld<>>
struct SteerOptions {
    const W& among;                         ///< The world that has their bodies.
    std::uint32_t self = no_index;          ///< The walker's own body, if it has one.
    std::uint32_t layers = default_layers;  ///< The layers that are solid to it, as a mask.
};

namespace detail {

template <RouteOrField Way, Lazy L = {}>
constexpr Guidance guide_alone(const Way& way, const CharacterState& state) noexcept {
    return guide(plan_of<L>(way), NoView<L>{}, state);
}

}  // namespace detail

/// The input that takes a character on toward the goal. Pass it to step_character() whole, with its bookmark.
template <RouteOrField Way>
[[nodiscard]] constexpr CharacterInput steer(const Way& way, const CharacterState& state) noexcept {
    return detail::guide_alone(way, state).input;
}

/// The same, for a walker that keeps clear of other characters before it meets them.
template <RouteOrField Way, detail::AnyWorld W = BasicWorld<>>
[[nodiscard]] constexpr CharacterInput steer(const Way& way, const CharacterState& state,
                                             const SteerOptions<W>& options) noexcept {
    const detail::WorldView<W> view{options.among, options.self, options.layers};
    return guide(detail::plan_of(way), view, state).input;
}

/// The waypoint that it is heading for, if any. If that is reached by a link, it waits for the game to take it there.
template <RouteOrField Way>
[[nodiscard]] constexpr std::optional<Waypoint> next_waypoint(const Way& way, const CharacterState& state) noexcept {
    return detail::guide_alone(way, state).ahead;
}

/// Whether it stands at the goal.
template <RouteOrField Way>
[[nodiscard]] constexpr bool has_arrived(const Way& way, const CharacterState& state) noexcept {
    return detail::guide_alone(way, state).has_arrived;
}

/// Whether it cannot go on: no way leads from where it stands, or it has failed again and again to get any further.
/// steer() keeps trying, so this ends if the way clears.
template <RouteOrField Way>
[[nodiscard]] constexpr bool is_blocked(const Way& way, const CharacterState& state) noexcept {
    return detail::guide_alone(way, state).is_blocked;
}

KILN_EXPLAIN_WRONG_CALLS(steer, "write steer(Route or RouteField, CharacterState[, SteerOptions])");
KILN_EXPLAIN_WRONG_CALLS(next_waypoint, "write next_waypoint(Route or RouteField, CharacterState)");
KILN_EXPLAIN_WRONG_CALLS(has_arrived, "write has_arrived(Route or RouteField, CharacterState)");
KILN_EXPLAIN_WRONG_CALLS(is_blocked, "write is_blocked(Route or RouteField, CharacterState)");

}  // namespace kiln
