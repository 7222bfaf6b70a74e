// The mover on fixed geometry, over sizes, angles, speeds and frame rates.

#include <play/stepping.hpp>

#include <cmath>

namespace kiln::test {
namespace {

/// From a crawl to a hundred radii a step.
float any_speed(Random& random, float radius) { return radius * std::exp2(random.between(-7, 6.65f)); }
int steps_for(float way, float speed) { return static_cast<int>(std::ceil(way / speed)); }
Vector3 heading(float degrees) {
    return {math::cos(math::to_radians(degrees)), 0, math::sin(math::to_radians(degrees))};
}
float tangent(float degrees) { return math::tan(math::to_radians(degrees)); }

}  // namespace

BOOST_AUTO_TEST_SUITE(mover)

BOOST_AUTO_TEST_CASE(comes_to_rest_in_any_corner) {
    Random random(10);
    for (int i = 0; i < cases(100); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float degrees = random.between(5, 70);
        const float side = 12 * tangent(degrees);
        Mesh mesh = boxes_on_a_floor({});
        mesh.add_quad({-12, 0, side}, {-12, 3, side}, {0, 3, 0}, {0, 0, 0});
        mesh.add_quad({0, 0, 0}, {0, 3, 0}, {-12, 3, -side}, {-12, 0, -side});
        const LevelStorage corner = level_of(mesh);
        const float sine = math::sin(math::to_radians(degrees));
        const Vector3 motion{any_speed(random, radius), -0.06f, 0};
        const MoveResult end = slide_often(upright(radius), {-radius / sine - 1, 0, random.between(-1, 1) * sine},
                                           motion, steps_for(12, motion.x) + 2, corner);
        const Vector3 at = end.state.position;
        KILN_HOLDS(at.x <= -radius / sine && at.x > -1.02f * radius / sine && at.y < radius / 64 && end.wall, radius,
                   degrees, motion, end);
        KILN_HOLDS(slide(upright(radius), end.state, motion, corner).state == end.state, radius, degrees, motion, end);
    }
}

BOOST_AUTO_TEST_CASE(is_not_launched_by_a_kerb) {
    Random random(24);
    for (int i = 0; i < cases(300); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float limit = radius * random.between(0.4f, 1.4f);
        const float kerb = limit * random.between(0.1f, 0.95f);
        const float before = random.between(0.06f, 1.5f);
        const float block = kerb + limit * random.between(1.05f, 3);
        const LevelStorage level = level_of(
            boxes_on_a_floor({{{-before, 0, -99}, {0.05f - before, kerb, 99}}, {{0, 0, -99}, {99, block, 99}}}));
        const Vector3 motion = heading(random.between(-45, 45)) * any_speed(random, radius) + Vector3{0, -0.003f, 0};
        MoverState state{{random.between(-3.4f, -2.4f), 0, 0}, true};
        for (int left = steps_for(4, motion.x); left > 0; --left) {
            const MoveResult moved = slide(upright(radius), state, motion, level, {.step_height = limit});
            KILN_HOLDS(moved.state.position.y < kerb + 0.01f && moved.state.position.x < 0, radius, limit, kerb, before,
                       block, motion, state, moved);
            state = moved.state;
        }
        KILN_HOLDS(state.position.x > -1.02f * radius, radius, limit, kerb, before, block, motion, state);
    }
}

BOOST_AUTO_TEST_CASE(takes_stairs_at_its_horizontal_speed) {
    Random random(25);
    for (int i = 0; i < cases(200); ++i) {
        const float radius = i < 2 ? 0.25f + 0.15f * static_cast<float>(i) : random.between(0.15f, 0.6f);
        const float riser = i < 2 ? 0.18f : random.between(0.1f, 0.34f);
        const float tread = i < 2 ? 0.28f : riser * random.between(1, 2.5f);
        const float degrees = i < 2 ? 85.0f * static_cast<float>(i) : random.between(-85, 85);
        const float speed = i < 2 ? 1.0f / 3 : any_speed(random, radius);
        const LevelStorage level = level_of(stairs(riser, tread, 8));
        MoverState state{{-0.7f, 0, 0}, true};
        for (const float sign : {1.0f, -1.0f}) {
            const Vector3 motion = heading(degrees) * (sign * speed);
            for (int left = steps_for(8 * tread + 1, std::abs(motion.x));
                 left > 0 && std::abs(state.position.z + motion.z) < 99; --left) {
                const MoveResult moved = slide(upright(radius), state, motion, level, {.step_height = 0.35f});
                KILN_HOLDS(moved.state.grounded &&
                               distance(moved.motion * Vector3{1, 0, 1}, motion) < speed / 100 + radius / 200,
                           radius, riser, tread, motion, state, moved);
                state = moved.state;
            }
        }
        KILN_HOLDS(state.position.y < 0.01f, radius, riser, tread, degrees, speed, state);
    }
}

BOOST_AUTO_TEST_CASE(climbs_a_step_of_any_profile_up_to_the_height) {
    Random random(26);
    for (int i = 0; i < cases(300); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float limit = radius * random.between(0.45f, 1.6f);
        const bool is_low = random.one_in(2);
        const float height = limit * (is_low ? random.between(0.3f, 0.97f) : random.between(1.04f, 1.5f));
        const float lean = random.one_in(2) ? 0 : height / tangent(random.between(55, 89));
        // The ground before it is horizontal, or rises toward it.
        const float fall = random.one_in(2) ? 0 : 9 * tangent(random.between(0, 35));
        Mesh mesh;
        mesh.add_quad({-9, -fall, -99}, {-9, -fall, 99}, {0, 0, 99}, {0, 0, -99});
        mesh.add_quad({0, 0, -99}, {0, 0, 99}, {lean, height, 99}, {lean, height, -99});
        mesh.add_quad({lean, height, -99}, {lean, height, 99}, {99, height, 99}, {99, height, -99});
        const Vector3 motion = heading(random.between(-50, 50)) * any_speed(random, radius);
        const LevelStorage level = level_of(mesh);
        const Vector3 start = slide(upright(radius), {{-1.5f, 1, 0}}, {0, -9, 0}, level).state.position;
        const MoveResult end =
            slide_often(upright(radius), start, motion, steps_for(3, motion.x), level, {.step_height = limit});
        KILN_HOLDS(end.state.grounded && (is_low ? end.state.position.x > 1 : end.state.position.x < 0), radius, limit,
                   height, lean, fall, motion, end);
    }
}

BOOST_AUTO_TEST_CASE(stands_and_walks_in_a_ditch) {
    Random random(27);
    for (int i = 0; i < cases(100); ++i) {
        const float radius = random.between(0.2f, 0.6f);
        const float left = 3 * tangent(i == 0 ? 60 : random.between(52, 80));
        const float right = i == 0 ? left : 3 * tangent(random.between(52, 80));
        const float rise = 99 * tangent(i == 0 ? 1 : random.between(-30, 30));
        Mesh mesh;
        mesh.add_quad({-99, -rise, 0}, {99, rise, 0}, {99, rise + left, -3}, {-99, left - rise, -3});
        mesh.add_quad({-99, -rise, 0}, {-99, right - rise, 3}, {99, rise + right, 3}, {99, rise, 0});
        const LevelStorage ditch = level_of(mesh);
        const Capsule capsule = upright(radius);
        const MoverState rest = slide_often(capsule, {0, 4, 0.1f}, {0, -0.2f, 0}, 60, ditch).state;
        KILN_HOLDS(rest.grounded && slide(capsule, rest, {0, -0.2f, 0}, ditch).state == rest, radius, left, right, rise,
                   rest);
        KILN_HOLDS(slide(capsule, rest, {0, 0.5f, 0}, ditch).motion.y > 0.49f, radius, left, right, rise, rest);
        const Vector3 motion{any_speed(random, radius), -0.01f, 0};
        MoverState state = rest;
        for (int k = steps_for(2, motion.x); k > 0; --k) {
            const MoveResult moved = slide(capsule, state, motion, ditch);
            KILN_HOLDS(moved.state.grounded && std::abs(moved.motion.x - motion.x) < motion.x / 50 + radius / 200,
                       radius, left, right, rise, motion, state, moved);
            state = moved.state;
        }
    }
}

BOOST_AUTO_TEST_CASE(is_pushed_clear_of_a_crate) {
    Random random(28);
    const LevelStorage level = level_of(boxes_on_a_floor({{{0, 0, 0}, {2, 2, 2}}}));
    for (int i = 0; i < cases(300); ++i) {
        const float radius = i == 0 ? 0.3f : random.between(0.1f, 0.6f);
        const float depth = i == 0 ? 0.1f : radius * random.between(0.01f, 0.99f);
        const MoverState state{{depth - radius, 0, random.between(0, 2)}, random.one_in(2)};
        const MoveResult moved = slide(upright(radius), state, {}, level);
        KILN_HOLDS(!moved.stuck && moved.state.position.x <= -radius && length(moved.motion) < depth + radius / 32,
                   radius, state, moved);
    }
}

BOOST_AUTO_TEST_CASE(finds_no_footing_on_hidden_faces) {
    Random random(29);
    for (int i = 0; i < cases(12); ++i) {
        const float height = i == 0 ? 0.5f : random.between(0.1f, 0.9f);
        const float run = height / tangent(i == 0 ? 70 : random.between(55, 88));
        Mesh mesh = boxes_on_a_floor({});
        for (int block = 0; static_cast<float>(block) * height < 5; ++block) {
            const auto n = static_cast<float>(block);
            const auto corner = [&](float level, float z) { return Vector3{level * run, level * height, z}; };
            const auto back = [&](float tier, float z) { return Vector3{9, tier * height, z}; };
            mesh.add_quad(corner(n, -99), corner(n, 99), corner(n + 1, 99), corner(n + 1, -99));
            mesh.add_quad(corner(n + 1, -99), corner(n + 1, 99), back(n + 1, 99), back(n + 1, -99));
            mesh.add_quad(corner(n, 99), corner(n, -99), back(n, -99), back(n, 99));
        }
        const LevelStorage cliff = level_of(mesh);
        const Character character{.radius = random.between(0.2f, 0.6f), .jump_speed = random.between(3, 6)};
        const int rate = frame_rates[i % 6];
        const CharacterInput input{heading(random.between(-60, 60)), true};
        CharacterState state = standing_at({-1, 0, 0});
        for (int k = 0; k < 4 * rate; ++k) {
            const CharacterResult moved = step(character, state, input, period(rate), cliff);
            KILN_HOLDS(moved.state.position.y <
                               character.jump_speed * character.jump_speed / (2 * character.gravity) + 0.02f &&
                           (!moved.ground || moved.state.position.y < 0.01f),
                       character, height, run, rate, state, moved);
            state = moved.state;
        }
    }
}

BOOST_AUTO_TEST_CASE(flies_as_a_sweep_does) {
    Random random(31);
    World world;
    world.add({BoundingBox{{0.5f, 4.6f, -5}, {9, 5, 5}}});
    int misses = 0;
    for (int i = 0; i < cases(1000); ++i) {
        const Vector3 start = i == 0 ? Vector3{0, 3, 0} : random.in({{-2, 1, -1}, {0, 7, 1}});
        const Vector3 motion = i == 0 ? Vector3{1, -3, 0} : random.direction() * any_speed(random, 0.4f);
        if (sweep(Capsule{player.a + start, player.b + start, 0.41f}, motion, BoundingBox{{0.5f, 4.6f, -5}, {9, 5, 5}}))
            continue;
        ++misses;
        const MoveResult moved = slide(player, {start}, motion, world);
        KILN_HOLDS(moved.state.position == start + motion && !moved.wall && !moved.ceiling, start, motion, moved);
    }
    BOOST_TEST(misses > 100);
}

BOOST_AUTO_TEST_CASE(slides_along_a_wall_at_any_rate) {
    Random random(36);
    const LevelStorage level = level_of(boxes_on_a_floor({{{0, 0, -9}, {1, 3, 9}}}));
    for (const int rate : frame_rates) {
        for (const float along : {0.1f, random.between(0.005f, 0.1f), random.between(0.1f, 2)}) {
            const MoveResult end = slide_often(player, {-0.403125f, 0.003125f, 0},
                                               Vector3{1, -0.1f, along} / static_cast<float>(rate), 4 * rate, level);
            KILN_HOLDS(std::abs(end.state.position.z - 4 * along) < along / 100, rate, along, end);
        }
        for (int i = 0; i < cases(4); ++i) {
            const float radius = random.between(0.2f, 0.6f);
            const RigidTransform turn = turn_about_y(random.between(0, 2 * math::pi));
            World world;
            world.add({level, turn});
            const Vector3 velocity{std::exp2(random.between(-2, 4)), -0.1f, std::exp2(random.between(-3, 2))};
            const MoveResult end = slide_often(upright(radius), transform({-radius * 129 / 128, radius / 128, 0}, turn),
                                               transform(velocity, turn) / static_cast<float>(rate), rate / 2, world);
            const float slid = transform(end.state.position, inverse(turn)).z;
            KILN_HOLDS(std::abs(slid - velocity.z / 2) < velocity.z / 200, rate, radius, turn, velocity, end);
        }
    }
}

BOOST_AUTO_TEST_CASE(walks_out_of_any_gap_that_it_fits) {
    Random random(37);
    for (int i = 0; i < cases(100); ++i) {
        const float spare = i == 0 ? 0.004f : random.between(0.0001f, 0.008f);
        const bool is_low = i % 2 == 0;
        const LevelStorage level =
            level_of(is_low ? boxes_on_a_floor({{{0, 1.8f + spare, -9}, {4, 3, 9}}})
                            : boxes_on_a_floor({{{0, 0, -9}, {4, 3, -0.4f}}, {{0, 0, 0.4f + spare}, {4, 3, 9}}}));
        const Vector3 motion{i == 0 ? 5.0f / 60 : any_speed(random, 0.4f), -0.0027f, 0};
        const int steps = steps_for(3, motion.x);
        const MoveResult end = slide_often(player, {2, i == 0 ? 0.003125f : 0, 0}, motion, steps, level);
        KILN_HOLDS(std::abs(end.state.position.x - 2 - motion.x * static_cast<float>(steps)) < 0.02f && !end.stuck,
                   spare, is_low, motion, end);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
