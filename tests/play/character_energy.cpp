// With no moving body, a character never gains energy, and gains no height in the air by steering.

#include <play/stepping.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::test {
namespace {

/// The height that a state's energy is worth.
float worth(const Character& character, const CharacterState& state) {
    return state.position.y + length_squared(state.velocity) / (2 * character.gravity);
}

/// A slope that rises toward -X, and is cut off `foot` above the floor.
void add_slope(Mesh& mesh, float degrees, float foot, float side = -1) {
    const float x = side * 12 / std::tan(math::to_radians(degrees));
    mesh.add_quad({x, 12 + foot, -20}, {x, 12 + foot, 20}, {0, foot, 20}, {0, foot, -20});
}

/// Slopes, ditches, stairs, rubble or heads.
void add_terrain(int kind, Mesh& mesh, World& world, Random& random) {
    if (kind <= 1) add_slope(mesh, random.between(15, 85), kind == 0 ? random.between(-1, 3) : 0);
    if (kind == 1) add_slope(mesh, random.between(15, 85), 0, 1);
    if (kind == 2) mesh = stairs(random.between(0.1f, 0.29f), random.between(0.2f, 0.6f), 12);
    for (int i = 0; kind >= 3 && i < 25; ++i) {
        const Vector3 place = random.in({{-3, 0, -3}, {3, kind == 3 ? 4.0f : 0.0f, 3}});
        const Vector3 half = random.in({{0.1f, 0.1f, 0.1f}, {1, 1, 1}});
        world.add(kind == 3 ? Body{BoundingBox{-half, half}, {place, random.rotation()}} : Body{player, {place}});
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(character)

BOOST_AUTO_TEST_CASE(never_gains_energy_by_itself) {
    Random random(64);
    for (int i = 0; i < cases(150); ++i) {
        Mesh mesh = boxes_on_a_floor({});
        World world;
        add_terrain(i % 5, mesh, world, random);
        const LevelStorage level = level_of(mesh);
        world.add({level});
        world.add({.shape = BoundingBox{{-99, -1, -99}, {99, random.between(1, 4), 99}}, .layers = 2});
        Character idler{.radius = random.between(0.2f, 0.6f), .gravity = random.between(5, 25)};
        idler.mover.max_slope = math::to_radians(random.between(25, 65));
        idler.braking = random.one_in(2) ? 20 : random.between(0, 5);
        if (random.one_in(3)) idler.ledge_catch = random.between(0, 0.1f);
        if (random.one_in(5)) idler.water_layers = 2;

        CharacterState state{random.in({{-2, 0, -2}, {2, 8, 2}}), random.one_in(3) ? Vector3{} : random.vector(9)};
        const Capsule roomy{{0, idler.radius, 0}, {0, idler.height - idler.radius, 0}, 1.1f * idler.radius};
        const auto is_clear = [](const CharacterResult& still) { return !still.pusher && still.motion == Vector3{}; };
        while (!is_clear(step(idler, {state.position}, {}, 0, world))) state.position.y += roomy.radius;
        const int rate = frame_rates[random.below(5)];
        // The mover may lift it to restore its skin.
        const float slack = 2 * mover_skin(roomy, state.position);
        float least = worth(idler, state);
        for (int k = 0; k < 3 * rate; ++k) {
            const CharacterResult next = step(idler, state, {}, period(rate), world);
            KILN_HOLDS(worth(idler, next.state) <= least + slack, i, idler, rate, least, state, next);
            if (next.landing) {
                KILN_HOLDS(worth(idler, {*next.landing, {0, next.landing_speed, 0}}) <= least + slack, i, idler, rate,
                           least, state, next.landing_speed);
            }
            state = next.state;
            least = std::min(least, worth(idler, state));
        }
    }
}

BOOST_AUTO_TEST_CASE(pushing_into_a_crease_gains_no_height) {
    // A ledge that is just out of reach, and a slab that leans over its corner.
    Random random(7);
    for (int i = 0; i < cases(200); ++i) {
        const Character jumper{.speed = random.between(2, 8), .jump_speed = random.between(2, 5)};
        const float apex = jumper.jump_speed * jumper.jump_speed / (2 * jumper.gravity);
        World world;
        world.add({BoundingBox{{-9, -1, -9}, {9, 0, 9}}});
        world.add({BoundingBox{{-0.9f, 0, -0.9f}, {0, apex + 0.32f, -0.42f}}});
        world.add({BoundingBox{{-0.05f, -3, -0.5f}, {0.05f, 5, 0.5f}},
                   {{random.between(0.8f, 1.1f), 1, random.between(-0.7f, -0.2f)},
                    Quaternion::from_axis_angle(random.direction(), random.between(0, 0.6f))}});
        const CharacterInput input{.walk = {random.between(-0.4f, 0.4f), 0, -1}, .jump = true};
        const int rate = frame_rates[i % 4];
        CharacterState state = run(jumper, {{0.2f, 0, 0.6f}}, {.walk = input.walk * 0.2f}, 1, 20, world).state;
        const float floor = state.position.y;
        for (int k = 0; k == 0 || !state.grounded; ++k) {
            state = step(jumper, state, {.walk = input.walk, .jump = k == 0}, period(rate), world).state;
            KILN_HOLDS(k < 5 * rate && (state.grounded || state.position.y <= floor + apex + 0.001f), i, rate, state);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_step_that_is_too_high_stays_so_however_it_is_touched) {
    const LevelStorage level = level_of(boxes_on_a_floor({{{0.5f, 0, -2}, {3, 0.33f, 2}}}));
    const CharacterState against = run({}, {}, {.walk = {1, 0, 0}}, 1, 60, level).state;
    for (int i = 0; i < 100; ++i) {
        const int inward = i / 10;
        const Vector3 nudge{static_cast<float>(inward) * 1e-6f, static_cast<float>(i % 10) * 1e-6f, 0};
        const CharacterResult last =
            run({}, standing_at(against.position + nudge), {.walk = {1, 0, 0}}, 0.2f, 30, level);
        KILN_HOLDS(last.state.position.y < 0.01f, nudge, last);
    }
}

BOOST_AUTO_TEST_CASE(slides_as_on_ice_and_lands_as_from_a_fall) {
    Random random(65);
    for (int i = 0; i < cases(36); ++i) {
        const float degrees = random.between(52, 85), angle = math::to_radians(degrees);
        Mesh mesh = boxes_on_a_floor({});
        add_slope(mesh, degrees, i % 2 == 0 ? 0 : 2);
        const LevelStorage level = level_of(mesh);
        const int rate = frame_rates[i / 2 % 6];
        // Its lower end touches the slope 8 above the foot.
        const Vector3 start{0.4032f * std::sin(angle) - 8 / std::tan(angle),
                            (i % 2 == 0 ? 7.6f : 9.6f) + 0.4032f * std::cos(angle), 0};
        CharacterResult last = run({}, {start}, {}, 1, rate, level);
        KILN_HOLDS(within(start.y - last.state.position.y, 9.81f / 2 * std::sin(angle) * std::sin(angle), 0.02f),
                   degrees, rate, last);
        for (int k = 0; k < 3 * rate && !last.landing; ++k) last = step({}, last.state, {}, period(rate), level);
        KILN_HOLDS(within(last.landing_speed, std::sqrt(2 * 9.81f * start.y), 0.005f), degrees, rate,
                   last.landing_speed);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
