#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/level/scene/compiled.hpp>
#include <kiln/play/character/step.hpp>
#include <kiln/play/character_types.hpp>

namespace kiln {

/// Runs a character for `seconds`, once the scene's bodies have moved for that time. If any input is not finite or
/// makes no sense, the result is the state as it was, with no contacts and an empty path.
template <Scene S>
[[nodiscard]] KILN_QUERY constexpr CharacterResult step_character(const Character& character,
                                                                  const CharacterState& state,
                                                                  const CharacterInput& input, float seconds,
                                                                  const S& scene) noexcept {
    Vector3 corners[detail::path_capacity];
    return step_in(detail::provider_of(scene, character.mover), character, state, input, seconds, corners);
}

KILN_EXPLAIN_WRONG_CALLS(step_character,
                         "write step_character(Character, CharacterState, CharacterInput, seconds, scene)");

#define KILN_CHARACTER(prefix, S)                                                                                \
    prefix CharacterResult step_character(const Character&, const CharacterState&, const CharacterInput&, float, \
                                          const S&) noexcept
KILN_COMPILED_QUERIES(KILN_CHARACTER);

}  // namespace kiln
