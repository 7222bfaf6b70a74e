// Each fault is planted in seeded halls, beside a twin that is only just sound. The limits are worked out from the
// character's sizes, and each witness is walked.

#include <play/halls.hpp>

namespace kiln::test {
namespace {

/// The capsule is 0.8 wide, and 1.08 high when it crouches.
constexpr float wide_enough = 0.8f * 9 / 8, too_narrow = 0.79f;
constexpr float high_enough = 1.08f * 9 / 8, too_low = 1.07f;

/// A jump, and then a step.
constexpr float highest_ledge(float jump_speed) { return jump_speed * jump_speed / (2 * 9.81f) + 0.3f; }

/// Runs a test on a faulty level and on its twin, which are drawn from the same numbers.
void for_twins(std::uint64_t seed, const std::function<void(Halls&, Random&, bool is_faulty, int draw)>& test) {
    for (int draw = 0; draw < cases(2); ++draw) {
        for (const bool is_faulty : {true, false}) {
            Random random(seed * 100'000 + static_cast<std::uint64_t>(draw));
            Halls halls(random, draw % 2 == 0 ? 0 : random.between(3, 6));
            test(halls, random, is_faulty, draw);
        }
    }
}

float jump_speed_of(const Halls& halls) { return halls.character.jump_speed * 5 / halls.character.speed; }
float some_thickness(Random& random) { return random.one_in(3) ? 0.01f : random.between(0.05f, 1.5f); }
bool has_fallen_out(Vector3 feet) { return feet.y < -4.5f; }
bool is_east(Vector3 feet) { return distance(feet, Halls::east) < 0.75f; }

/// The east hall is shut off if the level is faulty, and nothing else is wrong.
void check_way_east(Halls& halls, bool is_faulty, std::string_view obstacle, int draw) {
    const WalkMap map = halls.marker("coin", Halls::east).explore();
    const Marker coin = halls.level().marker_at(0);
    const Verdict reached = reaches(map, coin), shut = never_reaches(map, coin);
    KILN_HOLDS(reached.passed != is_faulty && shut.passed == is_faulty, draw, is_faulty, reached, shut);
    KILN_HOLDS(stays_inside(map) && has_no_trap(map), draw, is_faulty, stays_inside(map), has_no_trap(map));
    if (is_faulty) {
        KILN_HOLDS(says(reached, "coin") && says(reached, obstacle), draw, reached);
        KILN_HOLDS(halls.shows(reached, [](Vector3 feet) { return feet.x > -1.4f; }), draw);
    } else {
        KILN_HOLDS(says(shut, "coin") && halls.shows(shut, is_east), draw, shut);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(planted_faults)

BOOST_AUTO_TEST_CASE(a_missing_tile) {
    for_twins(1, [](Halls& halls, Random& random, bool is_faulty, int draw) {
        const Vector3 hole = random.in({{-0.5f, 0, -1}, {2.5f, 0, 1}});
        const float narrow = random.between(0.1f, 0.7f);
        const WalkMap map = halls.floor(hole.x, hole.z, is_faulty ? wide_enough : narrow).walls().explore();
        const Verdict verdict = stays_inside(map);
        KILN_HOLDS(verdict.passed != is_faulty && has_no_trap(map), draw, is_faulty, verdict, has_no_trap(map));
        if (!is_faulty) return;
        KILN_HOLDS(says(verdict, "floor") && distance(halls.drawn(verdict.place), hole) < 0.8f, draw, verdict);
        KILN_HOLDS(halls.shows(verdict, has_fallen_out), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_missing_tile_wherever_it_lies_among_the_nodes) {
    for (const float x : {0.0f, 0.1f, 0.2f}) {
        for (const float z : {0.1f, 0.2f}) {
            Halls halls;
            KILN_HOLDS(halls.shows(stays_inside(halls.floor(x, z, wide_enough).walls().explore()), has_fallen_out), x,
                       z);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_gap_in_a_wall) {
    for_twins(2, [](Halls& halls, Random& random, bool is_faulty, int draw) {
        const float z = random.between(-1, 1);
        const WalkMap map =
            halls.floor().walls(z, is_faulty ? wide_enough : too_narrow, some_thickness(random)).explore();
        const Verdict verdict = stays_inside(map);
        KILN_HOLDS(verdict.passed != is_faulty && has_no_trap(map), draw, is_faulty, verdict, has_no_trap(map));
        KILN_HOLDS(!is_faulty || halls.shows(verdict, has_fallen_out), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_door_too_narrow) {
    for_twins(3, [](Halls& halls, Random& random, bool is_faulty, int draw) {
        const float z = random.between(-1, 1);
        halls.floor().walls().gate(some_thickness(random), z, is_faulty ? too_narrow : wide_enough, 2.5f);
        check_way_east(halls, is_faulty, "gate", draw);
    });
}

BOOST_AUTO_TEST_CASE(a_door_too_low) {
    for_twins(4, [](Halls& halls, Random& random, bool is_faulty, int draw) {
        const float z = random.between(-0.5f, 0.5f);
        const float width = random.one_in(2) ? wide_enough : 1.5f;
        // One who jumps gets a window.
        const float sill = random.between(0.5f, 0.9f) * (draw % 2 == 0 ? 0 : highest_ledge(jump_speed_of(halls)));
        const float thickness = some_thickness(random);
        // The envelope may get under a thin sheet that is a little lower still.
        const float low = thickness < 0.05f ? 1 : too_low;
        halls.floor().walls().gate(thickness, z, width, sill + (is_faulty ? low : high_enough), sill);
        check_way_east(halls, is_faulty, "", draw);
    });
}

BOOST_AUTO_TEST_CASE(a_thin_door_just_too_low_has_no_witness) {
    for_placements(8, 0, [](Halls& halls, int draw) {
        const WalkMap map = halls.floor().walls().gate(0.01f, 0, 1.5f, too_low).explore();
        const Vector3 east = halls.at(Halls::east);
        KILN_HOLDS(!reaches(map, east) && !fails_for_certain(never_reaches(map, east)), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_ledge_too_high) {
    for_twins(5, [](Halls& halls, Random& random, bool is_faulty, int draw) {
        // The envelope may be 0.03 too high for a jump, and 0.08 for a step.
        const float margin = halls.character.jump_speed > 0 ? 0.04f : 0.08f;
        const float height = highest_ledge(jump_speed_of(halls)) + (is_faulty ? margin : -0.04f);
        halls.floor().walls().block("ledge", {{random.between(0, 1), 0, -1.5f}, {3, height, 1.5f}});
        const WalkMap map = halls.explore();
        const Vector3 top = Halls::east + Vector3{0, height, 0};
        KILN_HOLDS(reaches(map, halls.at(top)).passed != is_faulty, draw, is_faulty);
        const Verdict shut = never_reaches(map, halls.at(top));
        KILN_HOLDS(
            is_faulty ? shut.passed : halls.shows(shut, [&](Vector3 feet) { return distance(feet, top) < 0.75f; }),
            draw, shut);
        KILN_HOLDS(has_no_trap(map), draw, has_no_trap(map));
    });
}

BOOST_AUTO_TEST_CASE(a_step_just_too_high_has_no_witness) {
    for_placements(7, 0, [](Halls& halls, int draw) {
        const float height = highest_ledge(0) + 0.04f;
        const WalkMap map = halls.floor().walls().block("step", {{0.5f, 0, -1.5f}, {3, height, 1.5f}}).explore();
        const Vector3 top = halls.at(Halls::east + Vector3{0, height, 0});
        KILN_HOLDS(!reaches(map, top) && !fails_for_certain(never_reaches(map, top)), draw, never_reaches(map, top));
    });
}

BOOST_AUTO_TEST_CASE(a_pit_too_deep) {
    for_twins(6, [](Halls& halls, Random& random, bool is_faulty, int draw) {
        const float depth = highest_ledge(jump_speed_of(halls)) + (is_faulty ? 0.04f : -0.04f);
        const Vector3 pit = random.in({{0, 0, -0.6f}, {2, 0, 0.6f}});
        halls.floor(pit.x, pit.z, random.one_in(2) ? wide_enough : random.between(1, 1.7f)).walls();
        const WalkMap map = halls.block("pit", {{-1, -3, -1.5f}, {3, -depth, 1.5f}}).explore();
        const Verdict verdict = has_no_trap(map);
        KILN_HOLDS(verdict.passed != is_faulty && stays_inside(map), draw, is_faulty, verdict, stays_inside(map));
        if (!is_faulty) return;
        KILN_HOLDS(says(verdict, "pit") && halls.shows(verdict, [&](Vector3 feet) { return feet.y < 0.02f - depth; }),
                   draw, verdict);
    });
}

BOOST_AUTO_TEST_CASE(a_shallow_pit_wherever_it_lies_among_the_nodes) {
    const float depth = highest_ledge(0) + 0.04f;
    for (const float x : {1.0f, 1.1f, 1.2f}) {
        for (const float z : {0.1f, 0.2f}) {
            Halls halls;
            halls.floor(x, z, wide_enough).walls().block("pit", {{-1, -3, -1.5f}, {3, -depth, 1.5f}});
            KILN_HOLDS(halls.shows(has_no_trap(halls.explore()), [&](Vector3 feet) { return feet.y < 0.02f - depth; }),
                       x, z);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
