// Each allowance is needed: in a scene that calls for it, real play leaves an envelope that lacks it.

#include <play/envelope.hpp>

namespace kiln::test {
namespace {

using detail::Allowances;

/// Things in empty space. The character starts at the origin, on a plinth.
struct Yard {
    Character character;
    Mesh mesh{};
    World world{};
    Vector3 start{};
    /// What both envelopes lack. Witnesses would make up for anything else.
    void (*flaw)(Allowances&) = [](Allowances& allow) { allow.witnesses = false; };

    explicit Yard(const Character& who, float half_width = 0.5f) : character(who) {
        block({{-half_width, -1, -half_width}, {half_width, 0, half_width}});
    }

    Yard& block(const BoundingBox& box, const RigidTransform& placement = {}) {
        Mesh piece;
        piece.add_box(box);
        for (std::size_t i = 0; i < piece.triangles().size(); ++i)
            mesh.add_triangle(transform(piece.triangle(i), placement));
        return *this;
    }

    /// A slab from a point, which rises toward +X at an angle.
    Yard& slope(Vector3 foot, float angle, float length) {
        return block({{0, -0.02f, -1}, {length, 0, 1}}, {foot, Quaternion::from_axis_angle({0, 0, 1}, angle)});
    }

    /// Falls are followed down to this depth.
    Yard& over_a_drop_of(float depth) { return block({{0, -depth - 0.1f, 0}, {0.1f, -depth, 0.1f}}); }

    Yard& water(const BoundingBox& box) { return volume(box, character.water_layers = 2); }
    Yard& ladder(const BoundingBox& box) { return volume(box, character.ladder_layers = 4); }

    Yard& volume(const BoundingBox& box, std::uint32_t layers) {
        world.add({.shape = box, .layers = layers});
        return *this;
    }

    Yard& from(Vector3 point) {
        start = point;
        return *this;
    }

    /// Holds an input for five seconds, but taps `jump`. That waits until the last moment, if there is coyote time.
    [[nodiscard]] bool stays_in(WalkMap map, CharacterInput input) const {
        constexpr int rate = 200;
        const bool jumps = input.jump;
        CharacterState state{.position = start};
        for (int i = 0; i < 5 * rate && is_in_envelope(map, state); ++i) {
            input.jump = jumps && (character.coyote_time == 0 ? i % 2 == 1 : state.coyote_left <= period(rate));
            state = step(character, state, input, period(rate), world).state;
        }
        return is_in_envelope(map, state);
    }

    void needs(void (*take_away)(Allowances&), const CharacterInput& input) {
        const LevelStorage level = level_of(mesh);
        world.add({level});
        Allowances allowances(detail::agent_of(character));
        flaw(allowances);
        BOOST_TEST(stays_in(explored_with(world, character, start, allowances).value(), input));
        take_away(allowances);
        BOOST_TEST(!stays_in(explored_with(world, character, start, allowances).value(), input));
    }
};

constexpr Character walker{}, jumper{.jump_speed = 4};
constexpr CharacterInput east{.walk = {1, 0, 0}}, up{.jump = true}, east_and_up{.walk = {1, 0, 0}, .jump = true};

}  // namespace

BOOST_AUTO_TEST_SUITE(allowances)

BOOST_AUTO_TEST_CASE(a_flight_starts_anywhere_in_its_cell) {
    Yard(walker).from({0.09f, 2, 0.09f}).needs([](Allowances& allow) { allow.cell_time = 0; }, {.walk = {1, 0, 1}});
}

BOOST_AUTO_TEST_CASE(a_straight_line_is_shorter_than_its_moves) {
    Yard({.speed = 10})
        .from({0.09f, 45, 0.09f})
        .needs([](Allowances& allow) { allow.straightness = 1; }, {.walk = {1, 0, 0.236f}});
}

BOOST_AUTO_TEST_CASE(feet_rest_a_skin_above_the_floor) {
    Yard({.speed = 2, .jump_speed = 4, .crouch_height = 1.8f}, 2).needs([](Allowances& allow) { allow.skins = 0; }, up);
}

BOOST_AUTO_TEST_CASE(it_crouches_in_the_air) {
    Yard(jumper)
        .block({{1, -3, -5}, {1.1f, 0.3f, 5}})
        .block({{1, 1.9f, -5}, {1.1f, 5, 5}})
        .needs([](Allowances& allow) { allow.crouch_height = 1.8; }, {.walk = {1, 0, 0}, .jump = true, .crouch = true});
}

BOOST_AUTO_TEST_CASE(it_jumps_late) {
    Yard({.speed = 10, .jump_speed = 4, .coyote_time = 0.2f})
        .needs([](Allowances& allow) { allow.coyote_time = 0; }, east_and_up);
}

BOOST_AUTO_TEST_CASE(it_climbs_a_step) {
    Yard({.ledge_catch = 0}, 2)
        .block({{0.5f, -1, -0.5f}, {1.5f, 0.28f, 0.5f}})
        .needs([](Allowances& allow) { allow.step_height = 0; }, east);
}

BOOST_AUTO_TEST_CASE(a_step_counts_from_its_own_foot) {
    Yard({.ledge_catch = 0}, 4)
        .block({{0.58f, 0, -1}, {1, 0.2f, 1}})
        .block({{0.6f, 0, -1}, {2, 0.35f, 1}})
        .needs([](Allowances& allow) { allow.low_feet = false; }, east);
}

BOOST_AUTO_TEST_CASE(it_lands_on_an_edge_above_its_feet) {
    Yard(jumper)
        .block({{0.5f, -1, -0.5f}, {1.5f, 1.05f, 0.5f}})
        .needs([](Allowances& allow) { allow.catch_depth = 0; }, east_and_up);
}

BOOST_AUTO_TEST_CASE(it_walks_along_an_edge_that_it_could_not_land_on) {
    // The wall closes in until the ledge is a tenth of a radius wide.
    Yard({.ledge_catch = 0})
        .block({{-0.5f, -1, -1}, {16, 0, -0.4f}})
        .block({{-0.5f, 0, -1}, {16, 2, -0.6f}}, turn_about_y(-0.01f))
        .needs([](Allowances& allow) { allow.hangs = false; }, {.walk = {1, 0, -0.3f}});
}

BOOST_AUTO_TEST_CASE(steep_faces_hold_it_between_them) {
    Yard(jumper)
        .slope({3, -3, 0}, 1.1f, 2)
        .slope({3, -3, 0}, math::pi - 1.1f, 2)
        .from({3, -2.4f, 0})
        .needs([](Allowances& allow) { allow.wedges = false; }, up);
}

BOOST_AUTO_TEST_CASE(a_slide_carries_it_further_than_a_fall) {
    Yard({.speed = 2}).slope({0.5f, 0, 0}, -0.9f, 6).needs([](Allowances& allow) { allow.slides = false; }, east);
}

BOOST_AUTO_TEST_CASE(an_overhang_turns_a_rise_sideways) {
    Yard({.speed = 0.5f, .jump_speed = 10}, 0.1f)
        .block({{-2, 0, -3}, {7, 2, 3}}, {{-1, 0.8f, 0}, Quaternion::from_axis_angle({0, 0, 1}, 1)})
        .needs([](Allowances& allow) { allow.deflection = 0; }, east_and_up);
}

BOOST_AUTO_TEST_CASE(a_swimmer_climbs_a_bank) {
    Yard(walker)
        .water({{-1, -1, -1}, {1, 1.5f, 1}})
        .block({{0.5f, -1, -1}, {2.5f, 1.8f, 1}})
        .needs([](Allowances& allow) { allow.bank_height = 0; }, east_and_up);
}

BOOST_AUTO_TEST_CASE(a_stroke_crosses_a_thin_gap_of_air) {
    Yard({.swim_speed = 40})
        .water({{-0.2f, 0, -0.2f}, {0.2f, 1.42f, 0.2f}})
        .water({{-0.2f, 1.46f, -0.2f}, {0.2f, 4, 0.2f}})
        .needs([](Allowances& allow) { allow.stroke = 0; }, {.walk = {0, 1, 0}});
}

BOOST_AUTO_TEST_CASE(a_witness_makes_up_for_a_flaw) {
    Yard yard({.ledge_catch = 0}, 2);
    yard.block({{0.5f, -1, -0.5f}, {1.5f, 0.28f, 0.5f}});
    yard.flaw = [](Allowances& allow) { allow.step_height = 0; };
    yard.needs([](Allowances& allow) { allow.witnesses = false; }, east);
}

BOOST_AUTO_TEST_CASE(it_jumps_off_a_ladder) {
    Yard(jumper)
        .ladder({{0.5f, 0, -0.3f}, {0.6f, 2, 0.3f}})
        .from({0.3f, 1.5f, 0})
        .needs([](Allowances& allow) { allow.ladder_jump = 0; }, up);
}

BOOST_AUTO_TEST_CASE(it_may_be_faster_crouching) {
    Yard({.speed = 2, .crouch_speed = 6})
        .over_a_drop_of(2)
        .needs([](Allowances& allow) { allow.speed = 2; }, {.walk = {1, 0, 0}, .crouch = true});
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
