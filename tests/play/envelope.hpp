#pragma once

#include <oracles/aimed_player.hpp>
#include <play/exploring.hpp>

#include <optional>

// Holds real play against the envelope of a map.

namespace kiln::test {

/// Whether the envelope has a character with its feet at a point.
inline bool is_in_envelope(WalkMap map, const CharacterState& state) {
    const detail::MapReader reader(map);
    const detail::Agent& agent = reader.agent();
    const detail::Double3 feet = detail::Grid(agent).local(state.position);
    // Below the scene the envelope only says whether the character can get there.
    if (feet.y < reader.header().depths.bottom) return reader.header().first_open <= reader.header().last_open;
    const detail::GridCell cell = cell_at(feet, agent.radii(detail::walk_settings.cell_width));
    // It may stand up with no skin over its head.
    const double head =
        feet.y +
        std::max<double>(agent.crouch_height, state.crouched ? 0 : agent.height - agent.precision_at(state.position));
    bool is_inside = false;
    reader.for_each_run_in(cell, cell, [&](const detail::Run& run) {
        is_inside = is_inside || (cell.column < run.cell.column + run.length && feet.y >= run.low && head <= run.head);
    });
    return is_inside;
}

/// The first state of an aimed player that is outside the envelope, if there is any.
template <Stage S>
std::optional<CharacterState> escape(WalkMap map, const S& scene, Level sights, const Character& character,
                                     Vector3 start, long steps, std::uint64_t seed) {
    const detail::Agent agent = detail::MapReader(map).agent();
    const double bottom = detail::MapReader(map).header().depths.bottom;
    std::optional<CharacterState> first;
    AimedPlayer(scene, sights, character, start, seed).play(steps, [&](const CharacterState& state) {
        const bool is_inside = is_in_envelope(map, state);
        if (!is_inside && !first) first = state;
        return is_inside && agent.rise({}, state.position) > bottom;
    });
    return first;
}

}  // namespace kiln::test
