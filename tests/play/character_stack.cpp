// A step fits a job system's fiber. It runs on a painted stack, and what is left of the paint shows how deep it went.

#include <play/stepping.hpp>

#include <pthread.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

namespace kiln::test {
namespace {

std::size_t stack_used_by(std::function<void()> work) {
    constexpr std::byte paint{0xa5};
    std::vector<std::byte> stack(1 << 20, paint);
    pthread_attr_t attributes;
    pthread_t thread{};
    const auto run = [](void* argument) -> void* {
        return (*static_cast<std::function<void()>*>(argument))(), nullptr;
    };
    BOOST_REQUIRE(pthread_attr_init(&attributes) == 0 &&
                  pthread_attr_setstack(&attributes, stack.data(), stack.size()) == 0 &&
                  pthread_create(&thread, &attributes, run, &work) == 0 && pthread_join(thread, nullptr) == 0);
    pthread_attr_destroy(&attributes);
    return static_cast<std::size_t>(stack.end() - std::ranges::find_if(stack, [](std::byte b) { return b != paint; }));
}

}  // namespace

BOOST_AUTO_TEST_CASE(character_stack) {
    const LevelStorage keep = level_of(keep_mesh());
    const LevelStorage ball = level_of(bumpy_ball({}, 6));
    Random random(4);
    std::vector<Vector3> points(60);
    std::ranges::generate(points, [&] { return random.direction(); });
    const HullStorage hull = build_hull(points).value();
    const Body kinds[] = {{ball},
                          {BoundingSphere{{}, 1}},
                          {player},
                          {BoundingBox{{-1, -1, -1}, {1, 1, 1}}},
                          {OrientedBox{{}, {1, 1, 1}, random.rotation()}},
                          {Cylinder{{0, -1, 0}, {0, 1, 0}, 1}},
                          {Triangle{{-2, 0, 0}, {2, 0, 0}, {0, 2, 1}}},
                          {Segment{{-2, 0, 0}, {2, 0, 0}}},
                          {hull.view()}};
    const auto somewhere = [&] { return random.in({{2, -1, 5}, {9, 2, 11}}); };
    World world;
    world.add({keep});
    for (const Body& kind : kinds) {
        const RigidTransform placement{somewhere(), random.rotation()};
        world.add({kind.shape, placement});
        world.add({kind.shape, {somewhere()}});
        world.move(world.add({kind.shape, {somewhere()}}), turn_about_y(0.1f, somewhere())).value();
    }

    world.add({.shape = BoundingBox{{0, -9, 0}, {5, 9, 19}}, .layers = 2});
    world.add({.shape = ball, .placement = {{7, 1, 8}}, .layers = 2 | 4});
    world.add({.shape = BoundingBox{{6, -9, 0}, {8, 9, 19}}, .layers = 4});

    // Most of these start deep in several bodies, which takes the most stack.
    int stuck = 0;
    const auto state = [&] {
        return CharacterState{somewhere(), random.vector(20), random.one_in(2), random.one_in(2)};
    };
    // Each holds one result, as a game would.
    const std::function<bool()> calls[] = {
        [&] { return step({.jump_speed = 5}, state(), {random.direction(), random.one_in(4)}, 0.05f, world).stuck; },
        [&] {
            return step({.water_layers = 2, .ladder_layers = 4}, state(), {random.direction()}, 0.05f, world).stuck;
        },
        [&] { return step({}, state(), {random.direction()}, 0.05f, keep).stuck; },
        [&] { return slide(player, {somewhere(), random.one_in(2)}, random.vector(), world).stuck; }};
    const auto steps = [&] {
        for (int i = 0; i < 1200; ++i) stuck += int{calls[i % 4]()};
    };
    // The thread's own needs are at the top of its stack.
    const std::size_t used = stack_used_by(steps) - stack_used_by([] {});
    BOOST_TEST_MESSAGE("a step takes " << used << " bytes of stack");
    BOOST_TEST(used <= 32 * 1024U);
    BOOST_TEST(stuck > 0);
}

}  // namespace kiln::test
