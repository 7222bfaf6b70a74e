// A jump that is worked out and not flown must be one that the real character makes.

#include <play/exploring.hpp>
#include <play/rough_scenes.hpp>

#include <kiln/play/walk/witness/open_jump.hpp>

namespace kiln::test {

BOOST_AUTO_TEST_CASE(open_jumps_touch_their_targets) {
    int upward = 0, sideways = 0;
    for (int seed = 1; seed <= cases(3); ++seed) {
        Random random(static_cast<std::uint64_t>(seed));
        Character character = seed % 3 == 1 ? Character{.jump_speed = 5} : some_character(random);
        const RoughScene scene(random, character);
        const WalkMapStorage storage = explored(scene.world, character, Vector3{}).value();
        const detail::MapReader map(storage);
        const detail::Agent& agent = map.agent();
        for (int i = 0; i < 200; ++i) {
            const Vector3 place = map.position(static_cast<std::uint32_t>(random.below(map.place_count())));
            const BoundingSphere coin{place + random.in({{-3, 0, -3}, {3, 3.5f, 3}}), random.between(0.01f, 0.2f)};
            const detail::Target<> target(agent, map.geometry().solids, std::nullopt, {{{coin.center}, coin.radius}});
            const auto is_free = [](std::uint32_t /*index*/) { return 0.0; };
            const std::optional<detail::Touch> touch =
                detail::OpenJumpSearch(agent, map.geometry(), map, target, is_free).find();
            if (!touch) continue;
            const Vector3 start = touch->start.feet;
            ++(touch->flight->aim == start ? upward : sideways);
            const Waypoint ends[] = {{start}, *touch->flight};
            const Route route(character, ends);
            // A target is touched a little below the feet too.
            Capsule body = capsule_of(character);
            body.a.y -= character.radius / 8;
            const auto has_coin = [&](const CharacterState& state) {
                return !state.grounded && intersects(transform(body, RigidTransform{state.position}), coin);
            };
            for (const int rate : steered_rates) {
                const Vector3 aside = random.in({{-1, 0, -1}, {1, 0, 1}}) * (character.radius / 128);
                // No more time than one jump takes.
                const float seconds = 2 * character.jump_speed / character.gravity + 0.1f;
                KILN_HOLDS(steer_until(route, character, scene.world, start + aside, rate, seconds, has_coin), seed,
                           start, coin, rate);
            }
        }
    }
    BOOST_TEST((upward > 20 && sideways > 20), upward << " upward and " << sideways << " sideways");
}

}  // namespace kiln::test
