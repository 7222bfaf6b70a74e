// Characters among each other.

#include <play/stepping.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

namespace kiln::test {

BOOST_AUTO_TEST_SUITE(character)

BOOST_AUTO_TEST_CASE(slides_off_a_head) {
    Random random(5);
    const LevelStorage floor = level_of(boxes_on_a_floor({}));
    for (int i = 0; i < cases(60); ++i) {
        World world;
        world.add({floor});
        world.add({capsule_of({.radius = random.between(0.2f, 0.8f)})});
        const Character faller{.radius = random.between(0.2f, 0.6f), .jump_speed = 5};
        const int rate = frame_rates[i % 6];
        CharacterResult last{{i < 6 ? Vector3{0, 2, 0} : random.in({{-0.2f, 1.9f, -0.2f}, {0.2f, 3, 0.2f}})}};
        for (int k = 0; k < 2 * rate && !last.ground; ++k) {
            // It even steers toward the top of the head.
            const Vector3 inward = i % 4 < 2 ? Vector3{} : -last.state.position * Vector3{9, 0, 9};
            last = step(faller, last.state, {inward}, period(rate), world);
        }
        KILN_HOLDS(last.ground && last.state.position.y < 0.01f, faller, rate, last);
    }
}

BOOST_AUTO_TEST_CASE(a_crowd_gets_through_a_doorway) {
    Random random(6);
    for (int i = 0; i < cases(12); ++i) {
        const float half_width = 0.4f * random.between(1.05f, 2.5f);
        const int rate = frame_rates[i % 4];
        const LevelStorage level =
            level_of(boxes_on_a_floor({{{0, 0, -99}, {0.3f, 3, -half_width}}, {{0, 0, half_width}, {0.3f, 3, 99}}}));
        World world;
        world.add({level});
        // They start in pairs, each the mirror of the other.
        std::vector<std::pair<std::uint32_t, CharacterState>> crowd;
        for (int k = 0; k < (i < 4 ? 2 : 16); ++k) {
            const int row = k / 4;
            const Vector3 place{-2 - static_cast<float>(row), 0,
                                (k % 2 == 0 ? 1.0f : -1.0f) * (k % 4 < 2 ? 0.5f : 1.5f)};
            crowd.emplace_back(world.add({capsule_of({}), {place}}), standing_at(place));
        }
        for (int k = 0; k < 30 * rate && !crowd.empty(); ++k) {
            world.next_step();
            for (auto& [id, state] : crowd) {
                const Vector3 goal{state.position.x < -0.3f ? 0.2f : 9, 0, 0};
                const CharacterResult moved = step({.speed = 3, .mover = {.skip_body = id}}, state,
                                                   {normalize(goal - state.position)}, period(rate), world);
                KILN_HOLDS(!moved.stuck && moved.state.grounded, half_width, rate, moved);
                state = moved.state;
                world.move(id, {state.position}).value();
            }
            std::erase_if(
                crowd, [&](const auto& one) { return one.second.position.x > 2 && (world.remove(one.first), true); });
            if (crowd.empty())
                BOOST_TEST_MESSAGE("width " << 2 * half_width << ", " << rate << " Hz: " << k / rate << " s");
        }
        KILN_HOLDS(crowd.empty(), half_width, rate, crowd.size());
    }
}

BOOST_AUTO_TEST_CASE(any_number_who_spawn_in_each_other_part) {
    Random random(62);
    for (int i = 0; i < cases(24); ++i) {
        const Character kind{.radius = random.between(0.2f, 0.6f)};
        const std::size_t count = i == 0 ? 4 : 2 + random.below(19);
        // On open ground, in a room with twice the floor that they need, or in a corner of one.
        const float half = i % 3 == 0 ? 90 : kind.radius * std::sqrt(2 * static_cast<float>(count)) + kind.radius;
        const LevelStorage level = level_of(boxes_on_a_floor({{{-99, 0, half}, {99, 9, half + 0.1f}},
                                                              {{-99, 0, -half - 0.1f}, {99, 9, -half}},
                                                              {{half, 0, -99}, {half + 0.1f, 9, 99}},
                                                              {{-half - 0.1f, 0, -99}, {-half, 9, 99}}}));
        const Vector3 spawn = i % 3 == 2 ? Vector3{1, 0, 1} * (half - 1.01f * kind.radius) : Vector3{};
        World world;
        world.add({level});
        std::vector<std::pair<Character, CharacterState>> crowd(count, {kind, {spawn}});
        for (auto& [who, state] : crowd) who.mover.skip_body = world.add({capsule_of(kind), {spawn}});
        const int rate = frame_rates[random.below(5)];
        for (int k = 0; k < 150; ++k) {
            for (auto& [who, state] : crowd) {
                const CharacterResult moved = step(who, state, {}, period(rate), world);
                state = moved.state;
                KILN_HOLDS(!moved.stuck && std::max(std::abs(state.position.x), std::abs(state.position.z)) < half &&
                               std::abs(state.position.y) < 0.01f,
                           i, k, moved);
                world.set(who.mover.skip_body, {capsule_of(kind), {state.position}}).value();
            }
            if (i % 2 == 1) std::swap(crowd[random.below(count)], crowd[random.below(count)]);
        }
        for (std::size_t a = 0; a < count; ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                KILN_HOLDS(distance(crowd[a].second.position, crowd[b].second.position) > 1.999f * kind.radius, i,
                           count, crowd[a].second, crowd[b].second);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(is_crushed_by_a_ram_and_never_by_another_character) {
    Random random(63);
    const LevelStorage level = level_of(
        boxes_on_a_floor({{{0, 0, -9}, {0.1f, 9, 9}}, {{-9, 0, 0.41f}, {0, 9, 9}}, {{-9, 0, -9}, {0, 9, -0.41f}}}));
    for (int i = 0; i < cases(12); ++i) {
        World world;
        world.add({level});
        const std::uint32_t ram = world.add({BoundingBox{{-9, 0, -9}, {0, 9, 9}}, {{-5, 0, 0}}});
        std::vector<std::pair<Character, CharacterState>> row(4);
        for (float x = -0.5f; auto& [who, state] : row) {
            state = standing_at({x--, 0, 0});
            who.mover.skip_body = world.add({capsule_of(who), {state.position}});
        }
        const float stride = random.between(0.02f, 0.3f);
        for (float face = -5; face < -0.5f;) {
            face += stride;
            world.next_step();
            (i % 2 == 0 ? world.move(ram, {{face, 0, 0}}) : world.teleport(ram, {{face, 0, 0}})).value();
            std::swap(row[random.below(4)], row[random.below(4)]);
            for (auto& [who, state] : row) {
                const CharacterResult moved = step(who, state, {}, period(60), world);
                state = moved.state;
                world.set(who.mover.skip_body, {capsule_of(who), {state.position}}).value();
                KILN_HOLDS(
                    state.position.x < -0.399f && (std::abs(face + 0.8f) < 0.001f || moved.stuck == (face > -0.8f)), i,
                    face, moved);
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
