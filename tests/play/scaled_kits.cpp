// Characters, guards and walk maps among bodies with a scale, beside geometry that was scaled beforehand.

#include <play/exploring.hpp>
#include <support/scaled_twins.hpp>

#include <kiln/play/mechanics.hpp>
#include <kiln/play/play.hpp>

#include <algorithm>
#include <cmath>

namespace kiln::test {
namespace {

constexpr std::uint32_t water_layer = 2, ladder_layer = 4;
constexpr Character hero{.speed = 4, .jump_speed = 4, .water_layers = water_layer, .ladder_layers = ladder_layer};

LevelStorage box_level(const BoundingBox& box) {
    Mesh mesh;
    mesh.add_box(box);
    return level_of(mesh);
}

/// A floor at y = 0, with a tower that a ladder leads up, a tank of water, and things in the way.
struct Yard {
    LevelStorage ground = box_level({{-5, 0, -5}, {5, 1, 5}}), tank = box_level({{-1.5f, 0, -1.5f}, {1.5f, 2, 1.5f}});
    ScaledTwins twins;
    std::uint32_t pool;

    explicit Yard(Random& random) : twins(random) {
        twins.add({ground, {{0, -1, 0}}});
        twins.add({BoundingBox{{0, 0, -1}, {2, 2.5f, 1}}, {{3, 0, 0}}});
        twins.add({.shape = BoundingBox{{-0.1f, 0, -0.4f}, {0, 2.5f, 0.4f}},
                   .placement = {{3, 0, 0}},
                   .layers = ladder_layer});
        pool = twins.add({.shape = tank, .placement = {{-3, 0, 0}}, .layers = water_layer});
        twins.add({Capsule{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f}, {{0, 0, 2}}});
        twins.add({Cylinder{{}, {0, 0.5f, 0}, 0.5f}, turn_about_y(random.between(0, 3), {1, 0, -3})});
    }
};

bool same_words(const Explored& a, const Explored& b) {
    return std::ranges::equal(a.value().view().words(), b.value().view().words());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(scaled_kits)

BOOST_AUTO_TEST_CASE(a_character_goes_the_same_way) {
    Random random(2811);
    int swims = 0, climbs = 0, rides = 0, jostles = 0;
    constexpr Vector3 goals[] = {{4, 0, 0}, {-3, 0, 0}, {0, 0, 2.2f}, {0, 0, -2}};
    for (int trial = 0; trial < cases(16); ++trial) {
        Yard yard(random);
        ScaledTwins& twins = yard.twins;
        const std::uint32_t table = twins.add({BoundingBox{{-1, 0, -1}, {1, 0.2f, 1}}, {{0, 0, -2}}});
        CharacterState state = standing_at({random.between(-0.3f, 0.3f), 0, 0});
        for (int i = 0; i < 90; ++i) {
            const float time = static_cast<float>(i) * period(30);
            for (World* world : {&twins.plain, &twins.scaled}) {
                world->next_step();
                world->move(table, turn_about_y(time, {0, time / 10, -2})).value();
                world->move(yard.pool, {{-3, 0, time / 4}}).value();
            }
            const Vector3 way = goals[trial % 4] - state.position;
            const CharacterInput input{.walk = {way.x, 0, way.z}, .jump = random.one_in(60)};
            const CharacterState next = step(hero, state, input, period(30), twins.plain).state;
            KILN_HOLDS(step(hero, state, input, period(30), twins.scaled).state == next, trial, i);
            state = next;
            swims += state.swimming ? 1 : 0;
            climbs += state.climbing ? 1 : 0;
            jostles += state.jostled ? 1 : 0;
            rides += state.platform_velocity.y > 0 ? 1 : 0;
        }
    }
    BOOST_TEST(std::min({swims, climbs, rides, jostles}) > 5);
}

BOOST_AUTO_TEST_CASE(a_character_gets_clear_of_a_body_that_grows) {
    World world;
    world.add({BoundingBox{{-9, -1, -9}, {9, 0, 9}}});
    const std::uint32_t crate = world.add({BoundingBox{{-1, -2, -1}, {1, 2, 1}}});
    CharacterState state = standing_at({1.5f, 0, 0});
    for (int i = 1; i <= 20; ++i) {
        world.set_scale(crate, 1 + static_cast<float>(i) / 10).value();
        state = step(hero, state, {}, period(60), world).state;
    }
    BOOST_TEST(within(state.position.x, 3 + hero.radius, 0.01f));
    BOOST_TEST(state.grounded);
}

BOOST_AUTO_TEST_CASE(guards_give_the_same_verdicts) {
    Random random(2812);
    const Yard yard(random);
    const World &plain = yard.twins.plain, &scaled = yard.twins.scaled;
    int passes = 0;
    for (int i = 0; i < 60; ++i) {
        const Vector3 point = random.in({{-6, 0, -6}, {6, 0, 6}}), eye = point + Vector3{0, 1, 0};
        const BoundingBox region{point - Vector3{1, 1, 1}, point + Vector3{1, 1, 1}};
        const Verdict stands = can_stand(plain, hero, point);
        KILN_HOLDS(can_stand(scaled, hero, point) == stands, point);
        KILN_HOLDS(sees(scaled, eye, {0, 1, 0}) == sees(plain, eye, {0, 1, 0}), point);
        KILN_HOLDS(floor_holds(scaled, region, 0.3f) == floor_holds(plain, region, 0.3f), point);
        passes += stands.passed ? 1 : 0;
    }
    BOOST_TEST((passes > 10 && passes < 50));

    // The faces of a tetrahedron close it only if each has the right size.
    constexpr Vector3 a{0, 0, 0}, b{4, 0, 0}, c{0, 4, 0}, d{0, 0, 4};
    ScaledTwins solid(random);
    for (const Triangle& face : {Triangle{a, c, b}, Triangle{a, b, d}, Triangle{a, d, c}, Triangle{b, c, d}})
        solid.add({face, {{1, 2, 3}}});
    BOOST_TEST(is_closed(solid.scaled).passed);
    BOOST_TEST(is_sealed(solid.scaled, {2, 3, 4}, 0.25f).passed);
    solid.scaled.set_scale(3, solid.scaled.body(3)->scale * 2).value();
    BOOST_TEST(!is_closed(solid.scaled).passed);
    BOOST_TEST(!is_sealed(solid.scaled, {2, 3, 4}, 0.25f).passed);
}

BOOST_AUTO_TEST_CASE(a_walk_map_has_the_same_words) {
    Random random(2813);
    Yard yard(random);
    const Body exit{BoundingSphere{{0, 0.5f, 0}, 1}, {{-3, 0, 4}}};
    const Explored plain = explored(yard.twins.plain, hero, Vector3{}, {.exits = exit});
    BOOST_TEST(same_words(plain, explored(yard.twins.scaled, hero, Vector3{}, {.exits = yard.twins.twin_of(exit)})));
    BOOST_TEST(reaches(*plain, Vector3{4, 2.5f, 0}).passed);
}

BOOST_AUTO_TEST_CASE(mechanics_play_alike) {
    Random random(2814);
    ScaledTwins twins(random);
    const LevelStorage ground = box_level({{-1.5f, 0, -1}, {1.5f, 1, 1}});
    twins.add({ground, {{0, -1, 0}}});
    twins.add({ground, {{6, -1, 0}}});
    const Body bridge{ground, {{3, -1, 9}}}, lever{BoundingSphere{{0, 1, 0}, 0.25f}, {{-1, 0, 0}}};
    const auto play = [&](const World& world, const Body& moving, const Body& touched) {
        const Switch switches[] = {{.name = "lever", .touch = touched, .gives = "out"}};
        const Gate gates[] = {{.name = "bridge", .body = moving, .fact = "out", .path = Stop{{{3, -1, 0}}, 0.5f}}};
        return explored_playing(world, Character{}, Vector3{0.5f, 0, 0},
                                {.goals = Vector3{6, 0, 0}, .switches = switches, .gates = gates});
    };
    const Explored plain = play(twins.plain, bridge, lever);
    BOOST_TEST(same_words(plain, play(twins.scaled, twins.twin_of(bridge), twins.twin_of(lever))));
    BOOST_TEST(can_finish(*plain).passed);

    Body nothing = bridge;
    nothing.scale = 0;
    BOOST_TEST(play(twins.plain, nothing, lever).error().detail().contains("bridge"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
