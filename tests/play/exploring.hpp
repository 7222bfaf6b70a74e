#pragma once

#include <play/stepping.hpp>

#include <kiln/play/walk/replay.hpp>

#include <functional>

// The search is slow to compile, so its tests share one copy of it for a level and one for a world.

namespace kiln::test {

using Explored = std::expected<WalkMapStorage, Error>;
Explored explored(Level level, const Character& character, const Starts& starts, const ExploreOptions& options = {});
Explored explored(const World& world, const Character& character, const Starts& starts,
                  const ExploreOptions& options = {});
/// With an envelope that grants only what it is told.
Explored explored_with(const World& world, const Character& character, Vector3 start,
                       const detail::Allowances& allowances);
/// Call this, not explored() with `.mechanics`, which would compile their search again.
Explored explored_playing(const World& world, const Character& character, const Starts& starts,
                          const Mechanics& mechanics);
std::expected<Replay, Error> replayed(const World& world, const Character& character, const Mechanics& mechanics,
                                      const Walkthrough& stages, float steps_per_second = 60);

inline constexpr int steered_rates[] = {30, 60, 240};

/// Steers a character, and takes it through links, until it is `done`. Gives whether it was, within the time.
template <RouteOrField Way, Stage S>
bool steer_until(const Way& way, const Character& character, const S& scene, Vector3 start, int rate, float seconds,
                 const std::function<bool(const CharacterState&)>& done) {
    CharacterState state = standing_at(start);
    state.crouched = !fits(scene, transform(capsule_of(character), RigidTransform{start}));
    for (int i = 0; static_cast<float>(i) < seconds * static_cast<float>(rate); ++i) {
        if (done(state)) return true;
        const std::optional<Waypoint> ahead = next_waypoint(way, state);
        state = step(character, state, steer(way, state), period(rate), scene).state;
        if (ahead && ahead->move == Move::link) state.position = ahead->position;
    }
    return false;
}

/// Whether it gets to stand at the goal, by its own account and by its position.
template <RouteOrField Way, Stage S>
bool arrives(const Way& way, const Character& character, const S& scene, Vector3 start, Vector3 goal, int rate,
             float seconds) {
    return steer_until(way, character, scene, start, rate, seconds, [&](const CharacterState& state) {
        return state.grounded && distance(state.position, goal) <= character.radius && has_arrived(way, state);
    });
}

/// Whether a character that follows a failure's witness comes to be `done`, at every frame rate.
template <Stage S>
bool witness_shows(const Verdict& verdict, const Character& character, const S& scene,
                   const std::function<bool(const CharacterState&)>& done) {
    if (verdict.passed || verdict.witness.empty()) return false;
    const Route route(character, verdict.witness);
    const float seconds = 4 * route.length() / character.speed + 10;
    return std::ranges::all_of(steered_rates, [&](int rate) {
        return steer_until(route, character, scene, verdict.witness[0].position, rate, seconds, done);
    });
}

}  // namespace kiln::test
