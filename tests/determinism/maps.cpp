// Prints a hash of the walk map of some rough scenes and of a real level. This file is built only one way, and
// maps_explore.cpp in several.

#include <determinism/maps.hpp>
#include <play/rough_scenes.hpp>

namespace kiln::test {
namespace {

void print_hash(WalkMap map) {
    BOOST_TEST(map.place_count() > 100U);
    std::cout << map.place_count() << " places: " << detail::checksum_of(map.words()) << '\n';
}

}  // namespace

BOOST_AUTO_TEST_CASE(rough_scenes) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
        Random random(seed);
        Character character = some_character(random);
        const RoughScene scene(random, character);
        print_hash(map_of(scene.world, character, {0, 0.1f, 0}));
    }
}

/// It takes a minute without optimisation, so it runs only when it is named.
BOOST_AUTO_TEST_CASE(real_level, *boost::unit_test::disabled()) {
    const std::filesystem::path path = shared_file("levels/recast/dungeon.obj");
    if (!is_present(path)) return;
    const LevelStorage level = level_of(read_mesh(path).value());
    World world;
    world.add({level});
    print_hash(map_of(world, {.jump_speed = 5}, {1, 10, -19}));
}

}  // namespace kiln::test
