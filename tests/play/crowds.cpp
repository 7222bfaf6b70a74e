// Walkers among each other.

#include <play/halls.hpp>
#include <support/playgrounds.hpp>
#include <support/throng.hpp>

#include <tuple>
#include <vector>

namespace kiln::test {
namespace {

using Ways = std::tuple<Route, RouteField>;
constexpr Sight sights[] = {Sight::blind, Sight::among};

/// A yard of 24 by 12, with a wall across it at x = 0 that has a door.
Halls yard_with_door(float width) {
    Halls yard;
    yard.block("floor", {{-12, -1, -6}, {12, 0, 6}});
    yard.block("wall", {{-0.2f, 0, -6}, {0.2f, 3, -width / 2}}).block("wall", {{-0.2f, 0, width / 2}, {0.2f, 3, 6}});
    return yard;
}

/// Twenty in four ranks cross the yard toward the side `toward`, and the first rank goes furthest.
void add_ranks(std::vector<Errand>& errands, float toward) {
    for (const float rank : {0.0f, 1.0f, 2.0f, 3.0f}) {
        for (const float z : {-4.0f, -2.0f, 0.0f, 2.0f, 4.0f})
            errands.push_back({{-toward * (4 + 1.6f * rank), 0, z}, {toward * (10.8f - 2 * rank), 0, z}});
    }
}

/// Six meet along a strip of ground that is round z = 0.
std::vector<Errand> errands_along_strip(Random& random) {
    std::vector<Errand> errands;
    for (const float x : {-7.0f, -5.5f, -4.0f, 4.0f, 5.5f, 7.0f})
        errands.push_back({{x + random.between(-0.3f, 0.3f), 0, 0}, {x < 0 ? x + 11.2f : x - 11.2f, 0, 0}});
    return errands;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(crowds)

BOOST_AUTO_TEST_CASE_TEMPLATE(two_who_meet_head_on_pass_and_do_not_touch_if_they_see_each_other, Way, Ways) {
    Random random(1);
    for (int draw = 0; draw < cases(3); ++draw) {
        Halls yard(random, 0, 50);
        if (draw % 3 == 2) yard.character.acceleration = yard.scaled(20);
        const WalkMap map = yard.block("floor", {{-7, -1, -4}, {7, 0, 4}}).explore();
        for (int i = 0; i < 7; ++i) {
            const Vector3 west = yard.at(random.in({{-6, 0, -1.5f}, {-3, 0, 1.5f}}));
            const Vector3 east = yard.at(random.in({{3, 0, -1.5f}, {6, 0, 1.5f}}));
            for (const Sight sight : sights) {
                Throng<Way> two(yard.level(), map, yard.character, {{west, east}, {east, west}}, step);
                KILN_HOLDS(two.run(sight, steered_rates[i % 3], 10), draw, i, sight == Sight::among);
                KILN_HOLDS(sight == Sight::blind || two.bumps == 0, draw, i, two.bumps);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_walker_passes_someone_who_stands_on_its_way, Way, Ways) {
    Halls yard = yard_with_door(6);
    const WalkMap map = yard.explore();
    for (const float x : {0.0f, 0.4f, 3.0f}) {
        for (const Sight sight : sights) {
            Throng<Way> one(yard.level(), map, {}, {{{-6, 0, 0}, {6, 0, 0}}}, step);
            one.world.add({player, {{x, 0.004f, 0}}});
            KILN_HOLDS(one.run(sight, 60, 4) && (sight == Sight::blind) == (one.bumps > 0), x, one.bumps);
        }
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(two_crowds_that_meet_in_a_door_get_through, Way, Ways) {
    std::vector<Errand> errands;
    add_ranks(errands, 1);
    add_ranks(errands, -1);
    for (const float width : {1.2f, 2.0f}) {
        Halls yard = yard_with_door(width);
        const WalkMap map = yard.explore();
        for (const Sight sight : sights) {
            Throng<Way> crowd(yard.level(), map, {}, errands, step);
            KILN_HOLDS(crowd.run(sight, 30, 120), width, sight == Sight::among, crowd.under_way());
        }
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_crowd_uses_the_width_of_a_gate, Way, Ways) {
    Halls yard = yard_with_door(4);
    const WalkMap map = yard.explore();
    // Every one of their shortest ways goes round the north post.
    std::vector<Errand> errands;
    for (const float x : {2.4f, 4.0f, 5.6f, 7.2f, 8.8f, 10.4f}) {
        for (const float z : {2.4f, 3.6f, 5.2f}) errands.push_back({{-x, 0, z}, {13.2f - x, 0, z}});
    }
    Throng<Way> crowd(yard.level(), map, {}, errands, step);
    float south = 2;
    BOOST_TEST(crowd.run(Sight::among, 60, 30, [&](const CharacterState& state) {
        if (std::abs(state.position.x) < 0.2f) south = std::min(south, state.position.z);
    }));
    // One at the post is at z = 1.6, and a second abreast of it at 0.8.
    BOOST_TEST(south < 0.8f);
}

BOOST_AUTO_TEST_CASE_TEMPLATE(one_at_its_goal_makes_way_in_a_door, Way, Ways) {
    Halls yard = yard_with_door(1.2f);
    const WalkMap map = yard.explore();
    Throng<Way> two(yard.level(), map, {}, {{{}, {}}, {{-4, 0, 0}, {4, 0, 0}}}, step);
    BOOST_TEST(two.run(Sight::among, 60, 20));
}

BOOST_AUTO_TEST_CASE_TEMPLATE(no_one_steps_aside_off_a_bridge, Way, Ways) {
    Random random(2);
    for (int draw = 0; draw < cases(6); ++draw) {
        // Two can pass on the wider ones, and on the others they go on trying.
        const float half = draw % 2 == 0 ? random.between(0.2f, 0.35f) : random.between(0.9f, 1.2f);
        Halls bridge;
        if (draw % 3 == 2) bridge.character.acceleration = 15;
        const WalkMap map = bridge.block("bridge", {{-8, -1, -half}, {8, 0, half}}).explore();
        for (const Sight sight : sights) {
            Throng<Way> six(bridge.level(), map, bridge.character, errands_along_strip(random), step);
            const bool passed = six.run(sight, steered_rates[draw % 2], 40, [&](const CharacterState& state) {
                KILN_HOLDS(state.position.y > -0.3f, draw, half, state);
            });
            KILN_HOLDS(passed || half < 0.9f || sight == Sight::blind, draw, half, six.under_way());
        }
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(no_one_steps_aside_into_an_exit_or_a_zone_to_avoid, Way, Ways) {
    Random random(3);
    for (int draw = 0; draw < cases(6); ++draw) {
        const BoundingBox lava{{-3, 0, random.between(0.5f, 2)}, {3, 0.1f, 4}};
        const BoundingBox fire{{-3, 0, -4}, {3, 1, -random.between(0.5f, 2)}};
        Halls yard;
        if (draw % 3 == 2) yard.character.acceleration = 15;
        const WalkMap map = yard.block("floor", {{-8, -1, -3}, {8, 0, 3}}).explore({.exits = lava}, {-6, 0, 0});
        for (const Sight sight : sights) {
            Throng<Way> six(yard.level(), map, yard.character, errands_along_strip(random), step, {.avoid = fire});
            six.run(sight, steered_rates[draw % 2], 30, [&](const CharacterState& state) {
                const Capsule body = transform(player, RigidTransform{state.position});
                KILN_HOLDS(!intersects(body, lava) && !intersects(body, fire), draw, lava, fire, state);
            });
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(real_level_crowds) {
    if (cases(1000) < 1000) return void(std::cout << "SKIPPED: KILN_EFFORT is below 1\n");
    for (const auto& [file, scale, start] : {playgrounds[0], town}) {
        const std::filesystem::path path = shared_file("levels") / file;
        if (!is_present(path)) continue;
        const LevelStorage level = level_of(read_mesh(path, {.scale = scale}).value());
        ExploreOptions options;
        if (start == town.start) options.region = BoundingBox{start - town_reach, start + town_reach};
        const WalkMapStorage map = explored(level, {}, start, options).value();
        for (int draw = 1; draw <= std::max(cases(1000) / 10'000, 1); ++draw) {
            Random random(static_cast<std::uint64_t>(draw));
            const std::vector<Errand> errands = some_errands(level, map, {}, start, 200, random);
            const auto check = [&]<RouteOrField Way>(Throng<Way> crowd) {
                const bool all_arrive = crowd.run(Sight::among, 30, 120);
                BOOST_TEST(all_arrive, file << ", draw " << draw << ": " << crowd.under_way());
                std::cout << file << ": the longest wait is " << crowd.longest_wait << " s\n";
                BOOST_TEST(crowd.longest_wait < 5);
            };
            check(Throng<Route>(level, map, {}, errands, step));
            check(Throng<RouteField>(level, map, {}, errands, step));
        }
    }
}

}  // namespace kiln::test
