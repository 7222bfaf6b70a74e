#include <play/exploring.hpp>

#include <kiln/play/mechanics.hpp>

namespace kiln::test {

Explored explored(Level level, const Character& character, const Starts& starts, const ExploreOptions& options) {
    return explore(level, character, starts, options);
}

Explored explored(const World& world, const Character& character, const Starts& starts, const ExploreOptions& options) {
    return explore(world, character, starts, options);
}

Explored explored_with(const World& world, const Character& character, Vector3 start,
                       const detail::Allowances& allowances) {
    return explore_with(world, character, start, {}, allowances);
}

Explored explored_playing(const World& world, const Character& character, const Starts& starts,
                          const Mechanics& mechanics) {
    return explore(world, character, starts, {.mechanics = mechanics});
}

std::expected<Replay, Error> replayed(const World& world, const Character& character, const Mechanics& mechanics,
                                      const Walkthrough& stages, float steps_per_second) {
    return replay(world, character, mechanics, stages, steps_per_second);
}

}  // namespace kiln::test
