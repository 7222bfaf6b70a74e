// What a map makes of the steps and edges in rubble. A walk at the character's very limit is in it only if a game can
// repeat it.

#include <play/exploring.hpp>
#include <play/rough_scenes.hpp>

namespace kiln::test {

BOOST_AUTO_TEST_CASE(marginal_walks_can_be_steered) {
    int walks = 0;
    for (int seed = 1; seed <= cases(4); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Character character = some_character(random);
        const RoughScene scene(random, character);
        const WalkMapStorage storage = explored(scene.world, character, Vector3{}).value();
        const detail::MapReader map(storage);
        for (std::uint32_t place = 0; place < map.place_count(); ++place) {
            map.for_each_walk(place, [&](std::uint32_t /*index*/, detail::Walk walk) {
                if (walk.passage() != detail::Passage::marginal) return;
                const Vector3 from = map.position(place), to = map.position(walk.to());
                const Waypoint ends[] = {
                    {.position = from, .crouched = walk.crouched()},
                    {.position = to, .crouched = walk.crouched(), .leeway = character.radius / 32}};
                const Route route(character, ends);
                // It may end in water or on a ladder.
                const auto is_there = [&](const CharacterState& state) { return has_arrived(route, state); };
                for (const int rate : {30, 60, 120})
                    KILN_HOLDS(steer_until(route, character, scene.world, from, rate, 5, is_there), seed, from, to,
                               rate);
                ++walks;
            });
        }
    }
    BOOST_TEST(walks > 100);
}

BOOST_AUTO_TEST_CASE(landing_on_an_edge_again_makes_no_new_place) {
    // In this scene a jump from each of two edges lands on the other, where no walk can end.
    Random random(16);
    Character character = some_character(random);
    const RoughScene scene(random, character);
    // Its ground needs under 700 places.
    BOOST_TEST(explored(scene.world, character, Vector3{}, {.max_places = 1000}).has_value());
}

}  // namespace kiln::test
