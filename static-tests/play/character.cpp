#include <checks.hpp>

#include <kiln/kiln.hpp>

namespace kiln::test {

/// A floor, a crate, an open roof, a ramp of 45 degrees, and a ledge.
constexpr Level court = bake([] {
    Mesh mesh;
    mesh.add_quad({-9, 0, -9}, {-9, 0, 9}, {30, 0, 9}, {30, 0, -9});
    mesh.add_quad({4, 3, -2}, {4, 3, 2}, {8, 3, 2}, {8, 3, -2});
    mesh.add_quad({10, 0, -2}, {10, 0, 2}, {14, 4, 2}, {14, 4, -2});
    mesh.add_quad({16, 0, -2}, {16, 0, 2}, {18, 9, 2}, {18, 9, -2});
    mesh.add_quad({20, 1.5f, -2}, {20, 1.5f, 2}, {24, 1.5f, 2}, {24, 1.5f, -2});
    mesh.set_object("crate");
    mesh.add_box({{-2, 0, -2}, {2, 4, 2}});
    return mesh;
});

/// A closed room whose faces look inward, with a box in it that has the same name.
constexpr Level cell = bake([] {
    Mesh box;
    box.add_box({{-9, 0, -9}, {9, 9, 9}});
    Mesh mesh;
    for (std::size_t i = 0; i < 12; ++i) mesh.add_triangle({box.triangle(i).a, box.triangle(i).c, box.triangle(i).b});
    mesh.add_box({{2, 0, 2}, {6, 4, 6}});
    return mesh;
});

static_assert(require<can_stand(court, {}, {6, 0, 0})>(), "under an open roof is not buried");
static_assert(require<can_stand(cell, {}, {})>(), "in a room is not buried");
static_assert(require<can_stand(court, {}, {12, 2, 0})>(), "feet may be put on a ramp");
static_assert(can_stand(court, {}, {}).cause.view().starts_with("buried in crate"),
              "a box on an open floor buries, and is named");
static_assert(fits(court, capsule_of({})).passed, "what is buried still fits");
static_assert(can_stand(cell, {}, {4, 0, 4}).cause.view().starts_with("buried in"), "a box in a room buries");
static_assert(can_stand(court, {}, {22, 0, 0}).cause.view().starts_with("sinks"), "it must fit");
static_assert(can_stand(court, {}, {6, 0.5f, 0}).cause.view().starts_with("no ground within a step below, beside"),
              "it must have ground");
static_assert(can_stand(court, {}, {16.5f, 3.8f, 0}).cause.view().starts_with("it slides off"), "a cliff is no ground");
static_assert(can_stand(court, {.height = 0.5f}, {6, 0, 0}).cause == "the character makes no sense",
              "it must be valid");
static_assert(!can_stand(court, {}, {nan, 0, 0}), "the point must be finite");

static_assert(capsule_of({.radius = 0.5f, .height = 2}) == Capsule{{0, 0.5f, 0}, {0, 1.5f, 0}, 0.5f},
              "its origin is at its feet");
static_assert(capsule_of({.radius = 0.5f, .crouch_height = 1.25f}, true).b.y == 0.75f,
              "crouching lowers its head alone");

constexpr CharacterState idle{.position = {6, 0, 5}, .grounded = true};
constexpr Character jumper{.jump_speed = 4, .gravity = 8};
constexpr CharacterResult jumped = step_character(jumper, idle, {.jump = true}, 0.5f, court);
static_assert(step_character(jumper, idle, {}, 0.25f, court).state == idle, "at rest, it stays to the bit");
static_assert(close(jumped.state.position.y, 1, 0.004f), "a jump is integrated exactly");
static_assert(close(step_character(jumper, jumped.state, {}, 0.75f, court).landing_speed, 4, 0.01f),
              "it lands as fast as it left");
static_assert(step_character({}, idle, {{9, 9, 0}}, 0.125f, court).motion.x == 0.625f,
              "a walk is horizontal, and at most 1 long");
static_assert(step_character({}, idle, {{1, 0, 0}}, 0, court).motion == Vector3{}, "no time is no motion");

/// Where the top of a jump is, relative to a deck that goes at a steady velocity. It takes two steps.
constexpr Vector3 top_of_jump_on_deck(Vector3 velocity) {
    constexpr float seconds = 0.25f;
    Body deck[] = {{BoundingBox{{-9, -1, -9}, {9, 0, 9}}}};
    CharacterState state{.position = {0, 0.003125f, 0}, .grounded = true};
    for (const bool jump : {true, false}) {
        deck[0].previous = deck[0].placement;
        deck[0].placement.translation += velocity * seconds;
        state = step_character(jumper, state, {.jump = jump}, seconds, deck).state;
    }
    return state.position - deck[0].placement.translation;
}
static_assert(close(top_of_jump_on_deck({0, 3, 0}), {0, 1, 0}, 0.01f), "a jump on a lift is as high as any");
static_assert(close(top_of_jump_on_deck({3, 0, 0}), {0, 1, 0}, 0.01f), "a jump on a tram keeps up with it");

/// Deep water up to y = 0, and a ladder far above it.
constexpr Body wet[] = {{.shape = BoundingBox{{-9, -9, -9}, {9, 0, 9}}, .layers = 2},
                        {.shape = BoundingBox{{0, 9, -1}, {0.125f, 19, 1}}, .layers = 4}};
constexpr Character able{.water_layers = 2, .ladder_layers = 4, .swim_speed = 4, .climb_speed = 2};
constexpr CharacterResult swum = step_character(able, {{0, -4, 0}}, {.jump = true}, 0.125f, wet);
static_assert(swum.state.swimming && swum.motion == Vector3{0, 0.5f, 0}, "in water, a jump swims up");
constexpr CharacterResult climbed = step_character(able, {{-0.25f, 12, 0}}, {{1, 0, 0}}, 0.125f, wet);
static_assert(climbed.state.climbing && climbed.motion == Vector3{0, 0.25f, 0}, "a walk at a ladder goes up it");
static_assert(!step_character({}, {{0, -4, 0}}, {}, 0.125f, wet).state.swimming, "by default nothing is water");

constexpr Body sheet[] = {{.shape = court, .layers = 2}};
static_assert(step_character(able, {{-5, -4, 5}}, {}, 0.125f, sheet).state.swimming, "under a sheet of water it swims");

constexpr bool is_refused(const Character& character, const CharacterState& state, Vector3 walk, float seconds) {
    const CharacterResult result = step_character(character, state, {walk}, seconds, court);
    return result.state == state && result.path.empty();
}
static_assert(!is_refused({}, idle, {}, 1), "a sound step has a path");
static_assert(is_refused({}, idle, {nan, 0, 0}, 1), "the input must be finite");
static_assert(is_refused({}, {.velocity = {inf, 0, 0}}, {}, 1), "the state must be finite");
static_assert(is_refused({}, idle, {}, -1), "time does not run backward");
static_assert(is_refused({}, idle, {}, nan), "time must be finite");
static_assert(is_refused({.radius = 0}, idle, {}, 1), "it must have a radius");
static_assert(is_refused({.crouch_height = 2}, idle, {}, 1), "crouching does not make it taller");
static_assert(is_refused({.swim_speed = -1}, idle, {}, 1), "a speed is not negative");
static_assert(is_refused({.ledge_catch = nan}, idle, {}, 1), "a ledge catch must be a number");
static_assert(is_refused({.mover = {.up = {}}}, idle, {}, 1), "it must have an up");
static_assert(is_refused({.acceleration = nan}, idle, {}, 1), "an acceleration may be infinite, but not NaN");

}  // namespace kiln::test
