#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/play/walk/play_question.hpp>
#include <kiln/play/walk/progress/player.hpp>
#include <kiln/play/walk/progress/translate.hpp>

#include <cstddef>
#include <expected>
#include <span>

namespace kiln {

/// How far a walkthrough got.
struct Replay {
    Ending ending = Ending::none;  ///< Whether it came to a goal or a death.
    Vector3 position{};            ///< Where the feet were at last.
    std::size_t stages_done = 0;   ///< Fewer than all of them, if the character got lost, fell out or was crushed.
    float seconds = 0;             ///< How long it took.
};

/// Plays a walkthrough with step_character(), from the beginning of the level and among bodies that really move.
template <Scene S>
[[nodiscard]] constexpr std::expected<Replay, Error> replay(const S& scene, const Character& character,
                                                            const Mechanics& mechanics, std::span<const Stage> stages,
                                                            float steps_per_second = 60) {
    using namespace detail;
    const auto is_known = [&](const Stage& stage) {
        return (stage.platform == no_index || stage.platform < mechanics.platforms.size()) &&
               is_amount(magnitude(stage.wait));
    };
    if (stages.empty() || stages[0].way.empty() || !detail::all_of(stages, is_known))
        return fail(ErrorCode::bad_option, 0, "the walkthrough is empty, or is of another level");
    if (!is_valid(character) || character.speed == 0 || !(steps_per_second >= 1 && steps_per_second <= 10'000))
        return fail(ErrorCode::bad_option, 0, "the character or the rate makes no sense");
    const std::expected<detail::Array<Body>, Error> bodies = bodies_of(scene, character.mover);
    if (!bodies) return std::unexpected(bodies.error());
    const std::expected<Logic, Error> logic = logic_of(mechanics);
    if (!logic) return std::unexpected(logic.error());
    PlayScene played(*bodies, character, mechanics, *logic);
    if (!played.status) return std::unexpected(played.status.error());
    const Prober<PlayProvider> prober(provider_of(played.world, played.character.mover), played.character,
                                      {nullptr, {}}, -endless);
    Player player(played, prober, Machine(*logic), {stages[0].way[0].position}, steps_per_second);
    Replay result;
    for (const Stage& stage : stages) {
        if (!player.is_playing()) break;
        player.play(stage);
        result.stages_done += player.status != Player::Status::failed ? 1 : 0;
    }
    result.ending = player.status == Player::Status::finished ? Ending::goal
                    : player.status == Player::Status::dead   ? Ending::death
                                                              : Ending::none;
    result.position = player.now.state.position;
    result.seconds = narrow(player.machine.now);
    return result;
}

KILN_EXPLAIN_WRONG_CALLS(replay, "write replay(scene, Character, Mechanics, Walkthrough[, steps a second])");

}  // namespace kiln
