#include <play/exploring.hpp>
#include <support/fields.hpp>
#include <support/testing.hpp>

#include <algorithm>

namespace kiln::test {
namespace {

/// The columns from `first` to `last`, at the origin.
Heights part_of(const Heights& whole, std::size_t first, std::size_t last) {
    Heights part{last - first + 1, whole.rows, {}, {}, whole.spacing, whole.height_step};
    for (std::size_t i = 0; i < whole.samples.size(); ++i) {
        if (i % whole.columns >= first && i % whole.columns <= last) part.samples.push_back(whole.samples[i]);
    }
    return part;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(play_on_height_fields)

BOOST_AUTO_TEST_CASE(a_character_moves_as_on_their_triangles) {
    Random random(1);
    const Character hero{.jump_speed = 5};
    for (int i = 0; i < cases(40); ++i) {
        const Heights ground = rough_ground(random, 40);
        const LevelStorage field = ground.field(), mesh = level_of(ground.mesh());
        CharacterState state{point_on(mesh, random) + Vector3{0, 1, 0}};
        CharacterInput input;
        for (int frame = 0; frame < 200; ++frame) {
            if (frame % 25 == 0) input = {.walk = random.direction(), .jump = random.one_in(3)};
            const CharacterState next = step(hero, state, input, period(60), mesh.view()).state;
            KILN_HOLDS(step(hero, state, input, period(60), field.view()).state == next, i, frame);
            state = next;
        }
    }
}

/// The oracle is one field that has all the samples of both.
BOOST_AUTO_TEST_CASE(a_character_crosses_a_joint_as_one_floor) {
    Random random(2);
    const Character hero;
    for (int i = 0; i < cases(60); ++i) {
        Heights whole = rolling_hills(33);
        whole.spacing = i % 2 == 0 ? 1 : random.between(0.7f, 1.3f);
        if (i % 3 == 0) std::ranges::fill(whole.samples, std::uint16_t{20'000});
        const Vector3 joint{16 * whole.spacing, 0, 0};
        Heights east = part_of(whole, 16, 32);
        // The second is put in its place by its offset, or as a body.
        if (i % 4 < 2) east.offset = joint;
        const LevelStorage one = whole.field(), left = part_of(whole, 0, 16).field(), right = east.field();
        World world;
        world.add({left});
        world.add({right, {joint - east.offset}});

        const Vector3 heading =
            normalize(Vector3{i % 5 == 0 ? 0.05f : 1, 0, random.between(-1, 1)}) * (random.one_in(2) ? 1.0f : -1.0f);
        const Vector3 above = joint + Vector3{0, 50, 16 * whole.spacing} - heading * 2;
        CharacterState alone{raycast(Ray{above, {0, -1, 0}}, one).value().point + Vector3{0, 0.2f, 0}};
        for (int frame = 0; frame < 30; ++frame) alone = step(hero, alone, {}, period(60), one.view()).state;
        CharacterState joined = alone;
        for (int frame = 0; frame < 60; ++frame) {
            alone = step(hero, alone, {heading}, period(60), one.view()).state;
            joined = step(hero, joined, {heading}, period(60), world).state;
            KILN_HOLDS(joined.grounded && distance(joined.position, alone.position) < 1e-3f, i, frame, joined.position,
                       alone.position);
        }
        KILN_HOLDS((joined.position.x - joint.x) * heading.x > 0, i, joined.position);
    }
}

BOOST_AUTO_TEST_CASE(tiles_of_one_grid_have_no_hairline_between_them) {
    Random random(3);
    int hairlines = 0;
    for (int i = 0; i < cases(40); ++i) {
        Heights whole = rolling_hills(9);
        whole.spacing = i % 2 == 0 ? 0.3f : random.between(0.2f, 2);
        const int first = random.whole(-100, 100);
        const auto at = [&](int column) { return static_cast<float>(first + column) * whole.spacing; };
        const auto holds = [&](const Heights& west, const Heights& east) {
            const LevelStorage left = west.field(), right = east.field();
            return floor_holds(std::array{Body{left}, Body{right}}, {{at(3), 0, 0.1f}, {at(5), 40, 1}}, 0).passed;
        };
        Heights west = part_of(whole, 0, 4), east = part_of(whole, 4, 8);
        west.offset.x = at(0);
        east.offset.x = at(4);
        hairlines += holds(west, east) ? 0 : 1;
        west.offset.x = east.offset.x = 0;
        west.first_column = first;
        east.first_column = first + 4;
        KILN_HOLDS(holds(west, east), i, whole.spacing, first);
    }
    // Offsets alone do leave some, so the guard can see them.
    BOOST_TEST(hairlines > 0);
}

BOOST_AUTO_TEST_CASE(guards_judge_them_as_their_triangles) {
    Heights ground = rolling_hills(9);
    ground.cells.resize(64);
    ground.cells[3 * 8 + 4] = ground.cells[3 * 8 + 5] = ground.cells[4 * 8 + 4] = ground.cells[4 * 8 + 5] = hole_cell;
    const LevelStorage field = ground.field(), mesh = level_of(ground.mesh());
    const Vector3 start = field.view().height_field()->position(1, 1);
    const auto verdicts = [&](Level level) {
        const WalkMapStorage map = explored(level, Character{}, start).value();
        return std::array{can_stand(level, Character{}, start),
                          has_hash(level, content_hash(mesh)),
                          floor_holds(level, {{0, 0, 0}, {3, 40, 8}}, 0.4f),
                          reaches(map, field.view().height_field()->position(7, 7)),
                          floor_holds(level, {{0, 0, 0}, {8, 40, 8}}, 0.4f),
                          is_closed(level),
                          stays_inside(map)};
    };
    const std::array ours = verdicts(field), theirs = verdicts(mesh);
    for (std::size_t i = 0; i < ours.size(); ++i)
        KILN_HOLDS(ours.at(i) == theirs.at(i) && bool(ours.at(i)) == (i < 4), i, ours.at(i));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
