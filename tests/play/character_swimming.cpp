// Water and ladders, at every frame rate. The water's surface, and the top of each ladder, is at y = 0.

#include <play/stepping.hpp>

#include <algorithm>
#include <cmath>
#include <deque>
#include <vector>

namespace kiln::test {
namespace {

constexpr std::uint32_t water = 2, ladder = 4;
constexpr Vector3 east{1, 0, 0}, upward{0, 1, 0};
constexpr int usual_rates[] = {20, 30, 60, 144, 240};

/// In metres, or in Quake's units.
Character some_swimmer(Random& random) {
    const float unit = random.one_in(3) ? 36 : 1;
    const float radius = unit * random.between(0.25f, 0.5f);
    return {.radius = radius,
            .height = radius * random.between(3, 5),
            .speed = unit * random.between(2, 9),
            .jump_speed = unit * 5,
            .gravity = unit * random.between(8, 22),
            .air_acceleration = random.one_in(3) ? 0 : math::infinity,
            .braking = unit * 20,
            .water_layers = water,
            .ladder_layers = ladder,
            .swim_speed = unit * random.between(1, 6),
            .climb_speed = unit * random.between(1, 4),
            .ledge_catch = random.one_in(2) ? std::optional(0.0f) : std::nullopt};
}

/// Boxes in multiples of a character's height, each as a box, a hull or a closed level.
class Blocks {
public:
    World world;

    Blocks(const Character& character, Random& random) : size_(character.height), random_(random) {}

    void add(BoundingBox box, std::uint32_t layers = default_layers, Quaternion turn = {}) {
        box = {box.min * size_, box.max * size_};
        Body body{.shape = box, .placement = {{}, turn}, .layers = layers};
        Mesh mesh;
        mesh.add_box(box);
        const std::size_t kind = random_.below(3);
        if (kind == 1) body.shape = hulls_.emplace_back(build_hull(corners(box)).value()).view();
        if (kind == 2) body.shape = levels_.emplace_back(level_of(mesh)).view();
        world.add(body);
    }

private:
    float size_;
    Random& random_;
    std::deque<HullStorage> hulls_;
    std::deque<LevelStorage> levels_;
};

constexpr BoundingBox sea{{-40, -30, -40}, {40, 0, 40}};

/// A cliff east of x = 0, with a floor 6 below and a ladder between them.
void add_cliff(Blocks& blocks, Random& random, float top, bool is_solid) {
    blocks.add({{-40, -7, -40}, {40, -6, 40}});
    blocks.add({{0, -7, -40}, {40, top, 40}});
    const float depth = random.one_in(3) ? random.between(0.2f, 0.5f) : random.between(0.01f, 0.05f);
    blocks.add({{-depth, -6, -0.3f}, {0, 0, 0.3f}}, ladder | (is_solid ? default_layers : 0));
}

/// Steps until it stands at the height `y`, or for as long as it could need.
CharacterResult until_it_stands(const Character& who, CharacterState state, const CharacterInput& input, float y,
                                int rate, const World& world) {
    CharacterResult last{state};
    for (int k = 0; k < 20 * rate; ++k) {
        last = step(who, last.state, input, period(rate), world);
        if (last.state.grounded && std::abs(last.state.position.y - y) < who.radius / 16) break;
    }
    return last;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(character)

BOOST_AUTO_TEST_CASE(swims_as_far_in_a_second_at_any_rate) {
    Random random(1);
    for (int i = 0; i < cases(12); ++i) {
        Character who = some_swimmer(random);
        if (i % 2 == 1) who.acceleration = who.swim_speed * random.between(1.5f, 9);
        Blocks blocks(who, random);
        blocks.add({sea.min, {0, 0, 40}}, water);
        blocks.add({{0, -30, -40}, sea.max}, water);
        const CharacterState start{{0.1f, -15 * who.height, 0}};
        const Vector3 way = random.direction();
        const float expected = who.swim_speed - who.swim_speed * who.swim_speed / (2 * who.acceleration);
        for (const int rate : usual_rates) {
            const auto strays = [&](const CharacterInput& input, Vector3 direction) {
                const CharacterState end = run(who, start, input, 1, rate, blocks.world).state;
                return !end.swimming || end.grounded ||
                       distance(end.position, start.position + direction * expected) > expected * 0.002f;
            };
            KILN_HOLDS(!strays({way * 3}, way) && !strays({}, {}), who, rate, way);
            KILN_HOLDS(!strays({.jump = true}, upward) && !strays({.crouch = true}, -upward), who, rate);
        }
    }
}

BOOST_AUTO_TEST_CASE(dives_and_then_floats_with_its_waist_at_the_surface) {
    Random random(2);
    for (int i = 0; i < cases(12); ++i) {
        const Character who = some_swimmer(random);
        Blocks blocks(who, random);
        blocks.add(sea, water);
        const float fall = who.height * random.between(0.5f, 3), waist = who.height / 2;
        const float depth = fall * who.gravity / std::max(who.braking, 2 * who.gravity);
        for (const int rate : usual_rates) {
            CharacterResult last = run(who, {{0, fall - waist, 0}}, {}, 3, rate, blocks.world);
            KILN_HOLDS(within(-last.state.position.y - waist, depth, 0.01f) && last.state.velocity == Vector3{}, who,
                       rate, depth, last);
            for (int k = 0; k < 5 * rate; ++k) {
                last = step(who, last.state, {.jump = true}, period(rate), blocks.world);
                KILN_HOLDS(last.state.swimming && last.state.position.y <= -waist, who, rate, last);
            }
            KILN_HOLDS(within(last.state.position.y, -waist, 0.01f) && last.motion == Vector3{}, who, rate, last);
            const CharacterState along = run(who, last.state, {east, true}, 1, rate, blocks.world).state;
            KILN_HOLDS(within(along.position.x, who.swim_speed, 0.001f) && along.swimming, who, rate, along);
        }
    }
}

BOOST_AUTO_TEST_CASE(leaves_by_a_bank_of_up_to_half_its_height) {
    Random random(3);
    for (int i = 0; i < cases(8); ++i) {
        const Character who = some_swimmer(random);
        for (const float top : {-0.3f, random.between(0, 0.45f), 0.498f, 0.505f}) {
            Blocks blocks(who, random);
            blocks.add(sea, water);
            // A quay, a pier, or a quay with a doorway on it.
            blocks.add({{0, i % 4 == 1 ? top - 0.03f : -30, -40}, {40, top, 40}});
            if (i % 4 == 2) blocks.add({{0, top + 1.05f, -40}, {40, 9, 40}});
            const CharacterInput input{normalize(Vector3{1, 0, random.between(-0.5f, 0.5f)})};
            for (const int rate : usual_rates) {
                const CharacterState below{{-2 * who.radius, -0.55f * who.height, 0}};
                CharacterState afloat = run(who, below, {upward}, 0.2f, rate, blocks.world).state;
                // It is enough that its head is out.
                if (i % 4 == 3) afloat.position.y -= random.between(0, 0.45f) * who.height;
                const CharacterResult end =
                    top < 0.5f ? until_it_stands(who, afloat, input, top * who.height, rate, blocks.world)
                               : run(who, afloat, {input.walk, true}, 2, rate, blocks.world);
                KILN_HOLDS(end.state.grounded == (top < 0.5f) && end.state.swimming != end.state.grounded, i, who, top,
                           rate, end);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(wades_in_and_out_by_a_shore_of_any_slope) {
    Random random(4);
    for (int i = 0; i < cases(30); ++i) {
        Character who = some_swimmer(random);
        who.air_acceleration = math::infinity;
        const float angle = math::to_radians(random.between(15, 80));
        Blocks blocks(who, random);
        blocks.add(sea, water);
        Mesh mesh;
        const float top = 0.3f * who.height, far = 40 * who.height, foot = -9 * who.height;
        mesh.add_quad({0, top, -far}, {0, top, far}, {far, top, far}, {far, top, -far});
        mesh.add_quad({foot / std::tan(angle), top + foot, -far}, {foot / std::tan(angle), top + foot, far},
                      {0, top, far}, {0, top, -far});
        const LevelStorage shore = level_of(mesh);
        blocks.world.add({shore});
        const int rate = usual_rates[i % 5];
        const CharacterState afloat = run(who, standing_at({0, top, 0}), {-east, false}, 4, rate, blocks.world).state;
        KILN_HOLDS(afloat.swimming && afloat.position.y > -1.5f * who.height, who, angle, rate, afloat);
        const CharacterResult end = until_it_stands(who, afloat, {{1, 0.3f, 0}}, top, rate, blocks.world);
        KILN_HOLDS(end.state.grounded && end.state.position.y > 0.9f * top, who, angle, rate, end);
    }
}

BOOST_AUTO_TEST_CASE(climbs_as_far_in_a_second_at_any_rate) {
    Random random(5);
    for (int i = 0; i < cases(12); ++i) {
        const Character who = some_swimmer(random);
        // It stands free, and may lean either way.
        const float lean = i % 2 == 0 ? 0 : random.between(-0.5f, 0.5f);
        Blocks blocks(who, random);
        blocks.add({{0, -20, -0.3f}, {0.05f, 20, 0.3f}}, ladder | (i % 3 == 0 ? default_layers : 0),
                   Quaternion::from_axis_angle({0, 0, 1}, lean));
        for (const int rate : usual_rates) {
            CharacterState start{{-2 * who.height, 0, 0}};
            Character flier = who;
            flier.gravity = 0;
            flier.air_acceleration = math::infinity;
            for (int k = 0; k < 9 * rate && !start.climbing; ++k)
                start = step(flier, start, {east}, period(rate), blocks.world).state;
            const auto strays = [&](const CharacterInput& input, float direction) {
                const CharacterState end = run(who, start, input, 1, rate, blocks.world).state;
                const float expected = direction * who.climb_speed * std::cos(lean);
                return !end.climbing || !within(end.position.y - start.position.y, expected, 0.002f);
            };
            KILN_HOLDS(!strays({{1, 0, 0.4f}}, 1) && !strays({upward}, 1) && !strays({}, 0), i, who, lean, rate, start);
            KILN_HOLDS(!strays({-east}, -1) && !strays({-upward}, -1), i, who, lean, rate, start);
            if (lean == 0) KILN_HOLDS(!strays({.crouch = true}, -1), who, rate, start);
        }
    }
}

BOOST_AUTO_TEST_CASE(goes_over_the_top_of_a_ladder_and_down_again) {
    Random random(6);
    for (int i = 0; i < cases(40); ++i) {
        const Character who = some_swimmer(random);
        const float top = i % 2 == 0 ? 0 : random.between(-0.3f, 0.7f * who.radius / who.height);
        Blocks blocks(who, random);
        add_cliff(blocks, random, top, random.one_in(3));
        const int rate = usual_rates[i % 5];
        const float floor = -6 * who.height;
        CharacterResult last =
            until_it_stands(who, standing_at({-who.height, floor, 0}), {east}, top * who.height, rate, blocks.world);
        KILN_HOLDS(last.state.grounded && !last.state.climbing && last.state.position.y > floor / 2, i, who, top, rate,
                   last);
        last = run(who, last.state, {east}, 0.5f, rate, blocks.world);
        for (int k = 0; k < 30 * rate && last.state.position.y > floor + who.radius / 16; ++k) {
            last = step(who, last.state, {-east}, period(rate), blocks.world);
            // It walks off above a ladder that ends well below the edge.
            if (last.state.position.y < -who.height && top * who.height < 0.3f * who.radius)
                KILN_HOLDS(last.state.climbing || last.state.grounded, i, who, top, rate, last);
        }
        last = run(who, last.state, {-east}, 1, rate, blocks.world);
        KILN_HOLDS(
            last.state.grounded && last.state.position.x < -0.9f * who.speed && last.state.position.y < floor / 2, i,
            who, top, rate, last);
    }
}

BOOST_AUTO_TEST_CASE(hangs_at_the_top_of_a_ladder_and_jumps_off) {
    Random random(7);
    for (int i = 0; i < cases(20); ++i) {
        Character who = some_swimmer(random);
        Blocks blocks(who, random);
        add_cliff(blocks, random, 9, false);
        // The foot of the ladder is under water.
        blocks.add({{-40, -7, -40}, {40, -4, 40}}, water);
        const int rate = usual_rates[i % 5];
        const CharacterState afloat{{-who.height, -5 * who.height, 0}};
        const CharacterState top = run(who, afloat, {east}, 16, rate, blocks.world).state;
        KILN_HOLDS(top.climbing && std::abs(top.position.y) < who.radius / 32, i, who, rate, top);

        CharacterResult last = step(who, top, {.jump = true}, period(rate), blocks.world);
        float highest = 0;
        for (int k = 0; k < 3 * rate && !last.state.swimming; ++k) {
            KILN_HOLDS(!last.state.climbing, i, who, rate, last);
            last = step(who, last.state, {}, period(rate), blocks.world);
            highest = std::max(highest, last.state.position.y);
        }
        KILN_HOLDS(last.state.swimming && within(highest, who.jump_speed * who.jump_speed / (2 * who.gravity), 0.03f),
                   i, who, rate, highest, last);
    }
}

BOOST_AUTO_TEST_CASE(is_carried_by_water_and_ladders_that_move) {
    Random random(8);
    for (int i = 0; i < cases(20); ++i) {
        const Character who = some_swimmer(random);
        Blocks blocks(who, random);
        blocks.add(i % 2 == 0 ? sea : BoundingBox{{0, -9, -1}, {0.1f, 9, 1}}, i % 2 == 0 ? water : ladder);
        const int rate = usual_rates[i % 5];
        const Vector3 start{-who.radius, -2 * who.height, 0}, velocity = random.vector(9 * who.height);
        CharacterState state = step(who, {start}, {}, period(rate), blocks.world).state;
        for (int k = 1; k <= rate; ++k) {
            blocks.world.next_step();
            blocks.world.move(0, {velocity * (static_cast<float>(k) * period(rate))}).value();
            state = step(who, state, {}, period(rate), blocks.world).state;
        }
        KILN_HOLDS(distance(state.position, start + velocity) < who.radius / 64 &&
                       distance(state.velocity, velocity) < who.radius / 64,
                   i, who, rate, velocity, state);
    }
}

BOOST_AUTO_TEST_CASE(enters_the_pool_of_a_ship_as_if_it_were_at_rest) {
    Random random(10);
    for (int i = 0; i < cases(20); ++i) {
        const Character who = some_swimmer(random);
        const int rate = usual_rates[i % 5];
        const float deck = random.between(0.2f, 2);
        // It walks off the deck, into water or on to a ladder that is too far off for the deck to be near.
        const auto end_at = [&](Vector3 velocity) {
            Blocks blocks(who, random);
            blocks.add({{0, -9, -9}, {9, deck, 9}});
            blocks.add(i % 4 == 3 ? BoundingBox{{-40, -9, -9}, {0, -3, 9}} : sea, i % 4 == 3 ? ladder : water);
            CharacterState state = standing_at(Vector3{0.3f, deck, 0} * who.height);
            Vector3 moved{};
            for (int k = 1; k <= 4 * rate; ++k) {
                moved = velocity * (static_cast<float>(k) * period(rate));
                blocks.world.next_step();
                for (const std::uint32_t id : {0U, 1U}) blocks.world.move(id, {moved}).value();
                state =
                    step(who, state, {k > 2 && !state.climbing ? -east : Vector3{}}, period(rate), blocks.world).state;
            }
            KILN_HOLDS(state.swimming || state.climbing, i, who, rate, velocity, state);
            return state.position - moved;
        };
        const Vector3 velocity = random.vector(9 * who.height);
        const Vector3 at_rest = end_at({}), under_way = end_at(velocity);
        KILN_HOLDS(distance(at_rest, under_way) < who.radius / 8, i, who, rate, velocity, at_rest, under_way);
    }
}

BOOST_AUTO_TEST_CASE(dives_into_rising_water_at_the_speed_that_they_meet_with) {
    Random random(11);
    for (int i = 0; i < cases(10); ++i) {
        const Character who = some_swimmer(random);
        Blocks blocks(who, random);
        blocks.add(sea, water);
        const float fall = who.height * random.between(1, 3), flood = who.height * random.between(-1, 3);
        CharacterState state{{0, fall - who.height / 2, 0}};
        for (int k = 1; k <= 3 * 240; ++k) {
            blocks.world.next_step();
            blocks.world.move(0, {upward * (flood * static_cast<float>(k) * period(240))}).value();
            state = step(who, state, {}, period(240), blocks.world).state;
        }
        const float depth = (flood * flood + 2 * who.gravity * fall) / (2 * std::max(who.braking, 2 * who.gravity));
        KILN_HOLDS(within(3 * flood - state.position.y - who.height / 2, depth, 0.05f), who, fall, flood, depth, state);
    }
}

BOOST_AUTO_TEST_CASE(climbs_round_a_lip_and_takes_hold_once) {
    Random random(12);
    for (int i = 0; i < cases(40); ++i) {
        const Character who = some_swimmer(random);
        const float radius = who.radius / who.height, depth = radius * random.between(0.05f, 0.4f);
        const float lip = i % 4 == 0 ? 0 : depth + radius * (i % 4 == 1 ? 0.5f : random.between(0, 0.5f));
        Blocks blocks(who, random);
        blocks.add({{-40, -4, -40}, {40, -3, 40}});
        blocks.add({{0, -4, -40}, {40, 0, 40}});
        blocks.add({{-lip, -random.between(0.02f, 1.5f), -40}, {1, 0, 40}});
        blocks.add({{-depth, -3, -0.3f}, {0, 0, 0.3f}}, ladder | (random.one_in(3) ? default_layers : 0));
        const int rate = usual_rates[i % 5];
        for (const bool goes_up : {true, false}) {
            const float from = goes_up ? -3 * who.height : 0, to = -3 * who.height - from;
            const Vector3 walk = east * (random.between(0.3f, 1) * (goes_up ? 1.0f : -1.0f));
            CharacterState state =
                standing_at({who.height * random.between(0.6f, 1) * (goes_up ? -1.0f : 1.0f), from, 0});
            int holds = 0;
            for (int k = 0; !state.grounded || std::abs(state.position.y - to) > who.radius / 16; ++k) {
                const CharacterState next = step(who, state, {walk}, period(rate), blocks.world).state;
                holds += int{next.climbing && !state.climbing};
                state = next;
                KILN_HOLDS((state.climbing || state.grounded) && k < 40 * rate, i, who, lip, rate, walk, state);
            }
            KILN_HOLDS(holds == 1, i, who, lip, rate, walk, holds);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_queue_gets_up_a_ladder_and_down_it) {
    Random random(13);
    for (int i = 0; i < cases(12); ++i) {
        Character who = some_swimmer(random);
        who.air_acceleration = math::infinity;
        if (random.one_in(2)) who.acceleration = who.speed * random.between(3, 9);
        Blocks blocks(who, random);
        blocks.add({{-90, -4, -40}, {40, -3, 40}});
        blocks.add({{0, -4, -40}, {90, 0, 40}});
        blocks.add({{-random.between(0.01f, 0.1f), -3, -0.2f}, {0, 0, 0.2f}}, ladder);
        const int rate = usual_rates[i % 3];
        const float way = i % 4 == 3 ? -1 : 1, from = way > 0 ? -3 * who.height : 0, to = -3 * who.height - from;
        std::vector<CharacterState> queue;
        std::vector<std::uint32_t> ids;
        const std::size_t count = 4 + random.below(3);
        // They step from the front, or from the back.
        const bool front_first = random.one_in(2);
        for (std::size_t n = 0; n < count; ++n) {
            const auto place = static_cast<float>(front_first ? n + 1 : count - n);
            queue.push_back(standing_at({-way * place * 2.5f * who.radius, from, 0}));
            ids.push_back(blocks.world.add({capsule_of(who), {queue.back().position}}));
        }
        const auto is_there = [&](const CharacterState& state) {
            return std::abs(state.position.y - to) < who.radius / 16;
        };
        for (int k = 0; !std::ranges::all_of(queue, is_there); ++k) {
            blocks.world.next_step();
            for (std::size_t n = 0; n < count; ++n) {
                who.mover.skip_body = ids[n];
                const bool has_arrived = way * queue[n].position.x > 30 * who.height;
                const CharacterResult last =
                    step(who, queue[n], {east * (has_arrived ? 0 : way)}, period(rate), blocks.world);
                queue[n] = last.state;
                blocks.world.set(ids[n], {capsule_of(who), {last.state.position}}).value();
                KILN_HOLDS(last.state.climbing || last.state.grounded, i, n, who, rate, last);
            }
            KILN_HOLDS(k < 60 * rate, i, who, rate, queue);
        }
    }
}

BOOST_AUTO_TEST_CASE(waits_for_another_on_a_ladder_or_passes_but_never_falls) {
    Random random(15);
    for (int i = 0; i < cases(30); ++i) {
        const Character who = some_swimmer(random);
        Blocks blocks(who, random);
        blocks.add({{0, -40, -0.1f}, {0.05f, 40, 0.1f}}, ladder);
        // The other is in its way by anything from a graze to all of its width.
        const bool grazes = i % 3 == 0;
        const float way = i % 2 == 0 ? 1 : -1, angle = random.between(-3, 3);
        const float offset = who.radius * (grazes ? random.between(1.8f, 2) : random.between(0, 1.8f));
        const Vector3 start{-who.radius, 0, 0};
        blocks.world.add(
            {capsule_of(who),
             {start + Vector3{offset * std::cos(angle), 1.2f * way * who.height, offset * std::sin(angle)}}});
        const int rate = usual_rates[i % 5];
        CharacterState state{start};
        for (int k = 0; k < 6 * rate; ++k) {
            state = step(who, state, {upward * way}, period(rate), blocks.world).state;
            KILN_HOLDS(state.climbing, i, who, offset, angle, rate, state);
        }
        if (grazes) KILN_HOLDS(way * state.position.y > 2 * who.height, i, who, offset, angle, rate, state);
    }
}

BOOST_AUTO_TEST_CASE(waits_clear_of_another_where_a_wall_leaves_no_way_round) {
    Random random(16);
    for (int i = 0; i < cases(10); ++i) {
        const Character who = some_swimmer(random);
        Blocks blocks(who, random);
        blocks.add({{0, -9, -9}, {9, 9, 9}});
        blocks.add({{-0.05f, -9, -0.3f}, {0, 9, 0.3f}}, ladder);
        const Vector3 start{-who.radius - 0.05f * who.height, 0, 0};
        // The other is a little further out, so a slide would go toward the wall.
        const float way = i % 2 == 0 ? 1 : -1;
        blocks.world.add(
            {capsule_of(who), {start + Vector3{-random.between(0.001f, 0.4f) * who.radius, 2 * way * who.height, 0}}});
        const CharacterState end = run(who, {start}, {upward * way}, 4, usual_rates[i % 5], blocks.world).state;
        KILN_HOLDS(end.climbing && way * end.position.y > 0 && way * end.position.y < who.height - who.radius / 2, i,
                   who, end);
    }
}

BOOST_AUTO_TEST_CASE(does_not_jump_off_a_ladder_until_jump_is_pressed_anew) {
    Random random(14);
    for (int i = 0; i < cases(10); ++i) {
        const Character who = some_swimmer(random);
        Blocks blocks(who, random);
        add_cliff(blocks, random, 9, false);
        blocks.add({{-40, -7, -40}, {40, -4, 40}}, water);
        const int rate = usual_rates[i % 5];
        // It swims to the ladder, or falls on to it.
        const CharacterState start{i % 2 == 0 ? Vector3{-who.height, -5 * who.height, 0}
                                              : Vector3{-1.01f * who.radius, who.radius, 0}};
        CharacterState state = run(who, start, {east, true}, 16, rate, blocks.world).state;
        KILN_HOLDS(state.climbing && std::abs(state.position.y) < who.radius / 16, i, who, rate, state);
        for (const bool jump : {false, true})
            state = step(who, state, {.jump = jump}, period(rate), blocks.world).state;
        KILN_HOLDS(!state.climbing && state.velocity.y > 0, i, who, rate, state);
    }
}

BOOST_AUTO_TEST_CASE(moves_on_land_as_if_it_could_not_swim) {
    Random random(9);
    const LevelStorage keep = level_of(keep_mesh());
    World world;
    world.add({keep});
    world.add({.shape = BoundingBox{{90, 0, 0}, {99, 9, 9}}, .layers = water | ladder});
    const Character plain{.jump_speed = 5}, able{.jump_speed = 5, .water_layers = water, .ladder_layers = ladder};
    CharacterState state{{5, 1, 8}};
    CharacterInput input;
    for (int k = 0; k < cases(2000); ++k) {
        if (random.one_in(20)) input = {random.direction(), random.one_in(4), random.one_in(4)};
        const CharacterState next = step(plain, state, input, period(30), world).state;
        KILN_HOLDS(step(able, state, input, period(30), world).state == next, state, input);
        state = next.position.y < -9 ? CharacterState{{5, 1, 8}} : next;
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
