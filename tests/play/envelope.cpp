// An aimed player never leaves the envelope. KILN_EFFORT=100 makes that 4,000,000 steps.

#include <play/envelope.hpp>
#include <play/rough_scenes.hpp>

namespace kiln::test {

BOOST_AUTO_TEST_SUITE(envelope)

BOOST_AUTO_TEST_CASE(holds_aimed_play) {
    const int count = cases(1000) < 1000 ? 2 : cases(1000) / 125;
    for (int seed = 1; seed <= count; ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Character character = some_character(random);
        const RoughScene scene(random, character);
        // The bound must hold by itself.
        detail::Allowances allowances(detail::agent_of(character));
        allowances.witnesses = false;
        const WalkMapStorage map = explored_with(scene.world, character, {}, allowances).value();
        const std::optional<CharacterState> outside = escape(map, scene.world, scene.level, character, {}, 5000, 1);
        BOOST_TEST(!outside, "scene " << seed << ": " << outside.value_or(CharacterState{}));
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
