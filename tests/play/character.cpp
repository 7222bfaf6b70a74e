// What a character does at every frame rate, against the equations of motion.

#include <play/stepping.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::test {
namespace {

constexpr Vector3 east{1, 0, 0};

struct Flight {
    float top = 0;
    CharacterResult last;
};

/// Steps until it lands. Only the first step jumps.
Flight fly(const Character& character, CharacterState state, CharacterInput input, int rate, Level level) {
    Flight flight{state.position.y, {state}};
    for (int i = 0; i < 9 * rate && !flight.last.landing; ++i, input.jump = false) {
        flight.last = step(character, flight.last.state, input, period(rate), level);
        flight.top = std::max(flight.top, flight.last.state.position.y);
    }
    BOOST_REQUIRE(flight.last.landing.has_value());
    return flight;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(character)

BOOST_AUTO_TEST_CASE(jumps_alike_at_any_rate) {
    Random random(1);
    const LevelStorage floor = level_of(boxes_on_a_floor({}));
    for (int i = 0; i < cases(20); ++i) {
        const Character jumper{
            .speed = random.between(1, 12), .jump_speed = random.between(4, 9), .gravity = random.between(5, 20)};
        for (const int rate : frame_rates) {
            const auto [top, last] = fly(jumper, standing_at({0, 0.003125f, 0}), {east, true}, rate, floor);
            const float rising = jumper.jump_speed / jumper.gravity;
            KILN_HOLDS(within(top - 0.003125f, jumper.jump_speed * rising / 2, 0.02f) &&
                           within(last.landing->x, 2 * rising * jumper.speed, 0.005f) &&
                           within(last.landing_speed, jumper.jump_speed, 0.001f),
                       jumper, rate, top, last);
        }
    }
}

BOOST_AUTO_TEST_CASE(walks_as_far_in_a_second_at_any_rate) {
    Random random(2);
    const LevelStorage flat = level_of(boxes_on_a_floor({{{-99, 0, 0.41f}, {99, 3, 1}}}));
    for (int i = 0; i < cases(10); ++i) {
        Character walker{
            .radius = random.between(0.2f, 0.4f), .speed = random.between(1, 12), .mover = {.step_height = 0.3f}};
        if (i % 2 == 1) walker.acceleration = walker.speed * random.between(1.5f, 20);
        const float expected = walker.speed - walker.speed * walker.speed / (2 * walker.acceleration);
        const LevelStorage steps = level_of(stairs(random.between(0.1f, 0.25f), random.between(0.25f, 0.4f), 50));
        const Vector3 slanting = normalize(Vector3{1, 0, random.between(0.1f, 2)});
        const auto along_the_wall = [&](int rate) {
            return run(walker, standing_at({}), {slanting}, 1, rate, flat).state.position.x;
        };
        const float finest = along_the_wall(500);
        for (const int rate : frame_rates) {
            const CharacterState on_the_flat = run(walker, standing_at({}), {east}, 1, rate, flat).state;
            const CharacterState up = run(walker, standing_at({-0.5f, 0, 0}), {east}, 1, rate, steps).state;
            KILN_HOLDS(within(on_the_flat.position.x, expected, 0.001f), walker, rate, on_the_flat);
            KILN_HOLDS(within(up.position.x + 0.5f, expected, 0.01f) && up.grounded, walker, rate, up);
            KILN_HOLDS(within(along_the_wall(rate), i % 2 == 1 ? finest : expected * slanting.x, 0.01f), walker, rate,
                       slanting, finest, along_the_wall(rate));
        }
    }
}

BOOST_AUTO_TEST_CASE(mounts_the_same_ledge_at_any_rate) {
    Random random(3);
    for (int i = 0; i < cases(12); ++i) {
        Character jumper{
            .radius = random.between(0.2f, 0.6f), .speed = random.between(2, 9), .jump_speed = random.between(3, 7)};
        jumper.mover.step_height = jumper.radius * random.between(0.4f, 1.3f);
        if (i % 3 == 2) jumper.air_acceleration = random.between(10, 40);
        // At the top of the jump it catches an edge that is within a step of its feet, and below its widest.
        const float highest = jumper.jump_speed * jumper.jump_speed / (2 * jumper.gravity) +
                              std::min(*jumper.mover.step_height, jumper.radius);
        for (const float extra : {-0.015f, 0.015f}) {
            const LevelStorage ledge = level_of(boxes_on_a_floor({{{0, 0, -9}, {99, highest + extra, 9}}}));
            for (const int rate : frame_rates) {
                const CharacterState start = standing_at({-jumper.radius - random.between(0.01f, 0.3f), 0, 0});
                const CharacterState landed = fly(jumper, start, {east, true}, rate, ledge).last.state;
                const CharacterState end = run(jumper, landed, {east}, 0.5f, rate, ledge).state;
                KILN_HOLDS((end.position.x > 0) == (extra < 0), jumper, jumper.mover.step_height,
                           jumper.air_acceleration, extra, rate, landed, end);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(mounts_no_more_than_its_jump_and_its_ledge_catch) {
    Random random(30);
    for (int i = 0; i < cases(24); ++i) {
        // The first are Quake's numbers.
        Character jumper{.radius = 16, .height = 56, .speed = 320, .jump_speed = 270, .gravity = 800};
        jumper.mover.step_height = 18.0f;
        jumper.ledge_catch = 0.0f;
        if (i >= 4) {
            jumper.speed = random.between(40, 400);
            jumper.jump_speed = random.between(200, 350);
            jumper.mover.max_slope = math::to_radians(random.between(30, 70));
            jumper.ledge_catch = i % 4 == 3 || random.one_in(2) ? 0 : random.between(0, 15);
        }
        const float highest = jumper.jump_speed * jumper.jump_speed / (2 * jumper.gravity) + *jumper.ledge_catch;
        for (const float extra : {-0.3f, 0.1f, 1.0f, 4.0f, 7.0f}) {
            // A plain ledge, a corner of two, a ledge beside a wall, and a rail with no tread to catch.
            const float top = highest + extra;
            Mesh mesh;
            mesh.add_box({{-999, -9, -999}, {999, 0, 999}});
            mesh.add_box({{0, 0, -999}, {i % 4 == 3 ? 0.01f : 999, top, 999}});
            if (i % 4 == 1 || i % 4 == 2) mesh.add_box({{-999, 0, 17}, {999, i % 4 == 1 ? top : 999, 999}});
            const LevelStorage ledge = level_of(mesh);
            const Vector3 heading = i % 4 == 1 || i % 4 == 2 ? normalize(Vector3{1, 0, 1}) : east;
            for (const int rate : {20, 72, 240}) {
                CharacterResult last{standing_at({-16.2f - (extra < 0 ? 0 : random.between(0, 90)), 0, 0})};
                bool is_up = false;
                for (int k = 0; k < 2 * rate && !is_up; ++k) {
                    last = step(jumper, last.state, {heading, true}, period(rate), ledge);
                    is_up = last.state.position.x > 0 || last.landing.value_or(Vector3{}).y > 1;
                }
                KILN_HOLDS(is_up == (extra < 0), i, jumper, jumper.ledge_catch, extra, rate, last);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(lands_on_slopes_and_rims_without_a_ledge_catch) {
    Random random(31);
    const LevelStorage block = level_of(boxes_on_a_floor({{{0, 0, -9}, {9, 1, 9}}}));
    for (int i = 0; i < cases(30); ++i) {
        const Character usual{.speed = random.between(2, 9), .jump_speed = random.between(2, 6)};
        Character strict = usual;
        strict.ledge_catch = 0.0f;
        const int rate = frame_rates[i % 6];
        Mesh mesh = boxes_on_a_floor({});
        const float top = random.between(5, 45);
        mesh.add_quad({0, 0, -9}, {0, 0, 9}, {40, top, 9}, {40, top, -9});
        const LevelStorage ramp = level_of(mesh);
        const auto landing = [&](const Character& who) {
            return *fly(who, standing_at({-0.5f, 0, 0}), {east, true}, rate, ramp).last.landing;
        };
        KILN_HOLDS(landing(strict) == landing(usual), usual, top, rate);
        // From above, the rim holds it as far out as it would hold a walker.
        const CharacterResult dropped = run(strict, {{random.between(-0.29f, 0), 1.2f, 0}}, {}, 1, rate, block);
        KILN_HOLDS(dropped.state.grounded && dropped.state.position.y > 0.8f, rate, dropped);
    }
}

BOOST_AUTO_TEST_CASE(runs_off_a_ledge_alike_at_any_rate) {
    Random random(4);
    const LevelStorage cliff = level_of(boxes_on_a_floor({{{-9, 0, -9}, {0, 3, 9}}}));
    for (int i = 0; i < cases(10); ++i) {
        const Character runner{
            .radius = random.between(0.2f, 0.6f), .speed = random.between(3, 12), .jump_speed = 5, .coyote_time = 0.2f};
        const CharacterState start = standing_at({random.between(-2, -1), 3, 0});
        // It rolls over the edge as far as the slope limit.
        const float edge = runner.radius * math::sin(runner.mover.max_slope);
        const float drop = 3 - runner.radius * (1 - math::cos(runner.mover.max_slope));
        const float leaving = (edge - start.position.x) / runner.speed;
        for (const int rate : frame_rates) {
            const float landing = fly(runner, start, {east}, rate, cliff).last.landing->x;
            KILN_HOLDS(within(landing, edge + runner.speed * std::sqrt(2 * drop / runner.gravity), 0.015f), runner,
                       rate, landing);
            for (const float late : {0.19f, 0.21f}) {
                const CharacterState falling = run(runner, start, {east}, leaving + late, rate, cliff).state;
                KILN_HOLDS(
                    (step(runner, falling, {east, true}, period(rate), cliff).state.velocity.y > 0) == (late < 0.2f),
                    runner, rate, late, falling);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(jumps_on_a_platform_as_on_fixed_ground) {
    Random random(39);
    for (int i = 0; i < cases(12); ++i) {
        const Vector3 speed =
            i < 2 ? Vector3{3.0f * static_cast<float>(i), 3.0f * static_cast<float>(1 - i), 0} : random.vector(9);
        const Character jumper{.speed = 2, .jump_speed = random.between(3, 7)};
        for (const int rate : frame_rates) {
            World world;
            const std::uint32_t deck = world.add({BoundingBox{{-9, -0.2f, -9}, {9, 0, 9}}});
            CharacterResult last{standing_at({})};
            float top = 0;
            Vector3 moved{};
            for (int k = 1; !last.landing; ++k) {
                moved = speed * (static_cast<float>(k) * period(rate));
                world.next_step();
                world.move(deck, {moved}).value();
                last = step(jumper, last.state, {k >= 3 ? east : Vector3{}, k == 3}, period(rate), world);
                top = std::max(top, last.state.position.y - moved.y);
                if (k == 2)
                    KILN_HOLDS(distance(last.state.velocity, speed) < 0.01f &&
                                   distance(last.platform_motion, speed * period(rate)) < 1e-5f,
                               speed, rate, last);
                KILN_HOLDS(k < 9 * rate, speed, rate, last);
            }
            const float rising = jumper.jump_speed / jumper.gravity;
            KILN_HOLDS(within(top, jumper.jump_speed * rising / 2, 0.015f) &&
                           distance(*last.landing - moved, east * (4 * rising)) < 0.02f &&
                           within(last.landing_speed, jumper.jump_speed, 0.01f),
                       jumper, speed, rate, top, last);
        }
    }
}

BOOST_AUTO_TEST_CASE(lands_at_the_speed_that_it_closes_on_a_lift_with) {
    Random random(31);
    for (int i = 0; i < cases(40); ++i) {
        const Character faller;
        // It may still be rising when the lift catches up with it.
        const float lift = random.between(-12, 12), closing = random.between(0.2f, 6), gap = random.between(0.1f, 3);
        for (const int rate : frame_rates) {
            World world;
            const std::uint32_t deck = world.add({BoundingBox{{-9, -0.2f, -9}, {9, 0, 9}}});
            CharacterResult last{{{0, gap + mover_skin(player, {}), 0}, {0, lift - closing, 0}}};
            int steps = 0;
            while (!last.landing && steps < rate) {
                world.next_step();
                world.move(deck, {{0, lift * static_cast<float>(++steps) * period(rate), 0}}).value();
                last = step(faller, last.state, {}, period(rate), world);
            }
            const float expected = std::sqrt(closing * closing + 2 * faller.gravity * gap);
            const float time = (expected - closing) / faller.gravity;
            KILN_HOLDS(within(last.landing_speed, expected, 0.01f) && last.state.grounded, lift, closing, gap, rate,
                       expected, last);
            // A floor that falls away is met up to its own step's travel later.
            const float delay = period(rate) * (1.01f + std::max(-lift, 0.0f) / expected);
            KILN_HOLDS(static_cast<float>(steps) * period(rate) <= time + delay, lift, closing, gap, rate, time, steps);
        }
    }
}

BOOST_AUTO_TEST_CASE(lands_from_a_jump_in_a_lift_that_brakes_or_speeds_up) {
    Random random(32);
    for (int i = 0; i < cases(10); ++i) {
        const Character jumper{.jump_speed = random.between(3, 6)};
        const float speed = random.between(-16, 16), acceleration = random.between(-6, 6);
        for (const int rate : frame_rates) {
            World world;
            const std::uint32_t deck = world.add({BoundingBox{{-9, -0.2f, -9}, {9, 0, 9}}});
            CharacterResult last{standing_at({})};
            for (int k = 1; !last.landing; ++k) {
                const float time = static_cast<float>(k) * period(rate);
                world.next_step();
                world.move(deck, {{0, (speed + acceleration * time / 2) * time, 0}}).value();
                last = step(jumper, last.state, {.jump = k == 3}, period(rate), world);
                KILN_HOLDS(k < 9 * rate, speed, acceleration, rate, last);
            }
            // Seen from the lift it is an ordinary jump, under another gravity. The lift's speed is known once a step.
            KILN_HOLDS(
                std::abs(last.landing_speed - jumper.jump_speed) <= 0.02f + 2 * std::abs(acceleration) * period(rate),
                jumper, speed, acceleration, rate, last.landing_speed);
        }
    }
}

BOOST_AUTO_TEST_CASE(is_knocked_back_alike_at_any_rate) {
    const LevelStorage level = level_of(boxes_on_a_floor({{{20, 0, -9}, {21, 9, 9}}}));
    for (const int rate : frame_rates) {
        const CharacterState hit{.velocity = {8, 4.905f, 0}, .grounded = true};
        // A second in the air, and then 8 * 8 / (2 * 20) on the ground.
        KILN_HOLDS(within(run({}, hit, {}, 2, rate, level).state.position.x, 9.6f, 0.005f), rate);
        KILN_HOLDS(within(run({}, hit, {-east}, 0.5f, rate, level).state.position.x, 1.5f, 0.001f), rate);
        KILN_HOLDS(within(run({}, hit, {east}, 0.5f, rate, level).state.position.x, 4, 0.001f), rate);
        KILN_HOLDS(run({}, {{19, 5, 0}, {8, 0, 0}}, {}, 0.5f, rate, level).state.velocity.x == 0, rate);

        CharacterState halted = run({}, standing_at({}), {east}, 1, rate, level).state;
        halted.velocity = {};
        KILN_HOLDS(run({}, halted, {}, 1, rate, level).state.position == halted.position, rate);
    }
}

BOOST_AUTO_TEST_CASE(falls_from_a_ceiling_and_past_an_overhang) {
    Mesh mesh = boxes_on_a_floor({{{-9, 2.3f, -9}, {0, 3, 9}}});
    mesh.add_quad({10, 0, -9}, {10, 0, 9}, {4, 6, 9}, {4, 6, -9});
    const LevelStorage level = level_of(mesh);
    for (const int rate : frame_rates) {
        const auto [top, last] = fly({.speed = 1, .jump_speed = 5}, standing_at({-5, 0, 0}), {east, true}, rate, level);
        // It rises by 0.494 in 0.111 seconds, and falls from rest in 0.317.
        KILN_HOLDS(top < 0.5f && within(last.landing->x + 5, 0.428f, 0.01f), rate, top, last);
        KILN_HOLDS(run({}, {{4, 3, 0}}, {east}, 0.8f, rate, level).state.grounded, rate);
    }
}

BOOST_AUTO_TEST_CASE(stands_up_only_where_there_is_room) {
    const LevelStorage tunnel = level_of(boxes_on_a_floor({{{0, 1.2f, -9}, {4, 3, 9}}}));
    for (const int rate : frame_rates) {
        const CharacterState outside = run({}, standing_at({-1, 0, 0}), {east}, 1, rate, tunnel).state;
        const CharacterState inside = run({}, outside, {.walk = east, .crouch = true}, 1, rate, tunnel).state;
        const CharacterState waiting = run({}, inside, {}, 0.2f, rate, tunnel).state;
        const CharacterState beyond = run({}, waiting, {east}, 1.2f, rate, tunnel).state;
        KILN_HOLDS(outside.position.x < -0.39f && within(inside.position.x - outside.position.x, 2.5f, 0.001f), rate,
                   outside, inside);
        KILN_HOLDS(waiting.crouched && waiting.position == inside.position && !beyond.crouched, rate, waiting, beyond);
    }
}

BOOST_AUTO_TEST_CASE(takes_any_up_axis) {
    const RigidTransform turn{{}, Quaternion::from_axis_angle({1, 2, 3}, 1)};
    const LevelStorage level = level_of(stairs(0.2f, 0.3f, 9));
    World world;
    world.add({level, turn});
    CharacterState plain = standing_at({-1, 0, 0});
    CharacterState turned = standing_at(transform(plain.position, turn));
    for (int i = 0; i < 120; ++i) {
        plain = step({.jump_speed = 4}, plain, {east, i == 20}, period(60), level).state;
        turned = step({.jump_speed = 4, .mover = {.up = transform({0, 5, 0}, turn)}}, turned,
                      {transform(east, turn), i == 20}, period(60), world)
                     .state;
        KILN_HOLDS(
            distance(turned.position, transform(plain.position, turn)) < 0.01f && turned.grounded == plain.grounded, i,
            plain, turned);
    }
}

BOOST_AUTO_TEST_CASE(lands_where_it_took_off_in_a_tram_of_any_speed) {
    Random random(21);
    for (int i = 0; i < cases(120); ++i) {
        const int rate = frame_rates[random.below(3)];
        const float speed = random.between(1, 50);
        const float behind = random.between(0.45f, 2.5f);
        World tram;
        const std::uint32_t parts[] = {tram.add({BoundingBox{{-3, -0.2f, -3}, {3, 0, 3}}}),
                                       tram.add({BoundingBox{{-behind - 0.1f, 0, -3}, {-behind, 3, 3}}})};
        CharacterState state = standing_at({});
        for (int frame = 1; frame <= 2 * rate; ++frame) {
            tram.next_step();
            const Vector3 place = east * (speed * period(rate) * static_cast<float>(frame));
            for (const std::uint32_t part : parts) tram.move(part, {place}).value();
            state = step({.jump_speed = 5}, state, {.jump = frame == 5}, period(rate), tram).state;
            KILN_HOLDS(std::abs(state.position.x - place.x) < 0.02f, rate, speed, behind, frame, state);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_gap_before_a_ledge_does_not_lower_it) {
    Random random(22);
    for (int i = 0; i < cases(120); ++i) {
        const float gap = random.between(0.6f, 0.8f);
        const float height = random.between(0.32f, 0.6f);
        Mesh mesh;
        mesh.add_box({{-9, -3, -9}, {0, 0, 9}});
        mesh.add_box({{gap, -3, -9}, {9, height, 9}});
        const int rate = frame_rates[random.below(4)];
        const CharacterResult end = run({}, standing_at({-0.5f, 0, 0}), {east}, 0.6f, rate, level_of(mesh));
        KILN_HOLDS(end.state.position.x < gap, gap, height, rate, end);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
