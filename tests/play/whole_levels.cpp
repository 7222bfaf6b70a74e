// Aimed play on whole levels. KILN_EFFORT=100 makes that a million steps on each.

#include <play/envelope.hpp>
#include <support/playgrounds.hpp>

#include <algorithm>
#include <vector>

namespace kiln::test {
namespace {

constexpr Character jumper{.jump_speed = 5};

Vector3 some_place(WalkMap map, Random& random) { return map.position(random.below(map.place_count())); }

/// The envelope may be loose where witnesses are missing, so they are held against play too. A player presses keys at
/// random, and every 50 s is put somewhere else on the map. Nearly all that it stands on is within a radius of a place.
void check_places_cover_play(Level level, WalkMap map, const Character& character) {
    std::vector<Vector3> places(map.place_count());
    for (std::size_t i = 0; i < places.size(); ++i) places[i] = map.position(i);
    std::ranges::sort(places, {}, &Vector3::x);
    const auto is_by_place = [&](Vector3 feet) {
        return std::any_of(std::ranges::lower_bound(places, feet.x - character.radius, {}, &Vector3::x),
                           std::ranges::upper_bound(places, feet.x + character.radius, {}, &Vector3::x),
                           [&](Vector3 place) { return distance(place, feet) <= character.radius; });
    };
    Random random(2);
    CharacterState state;
    CharacterInput input;
    int stood = 0, strange = 0;
    for (int i = 0; i < cases(10'000); ++i) {
        if (i % 3000 == 0 || state.position.y < level.bounds().min.y - 2 * character.height)
            state = {.position = some_place(map, random), .grounded = true, .crouched = true};
        if (random.one_in(40)) {
            const float pace = random.one_in(4) ? random.between(0, 1) : 1;
            input = {.walk = rotate({pace, 0, 0}, turn_about_y(random.between(0, 2 * math::pi)).rotation),
                     .crouch = random.one_in(8)};
        }
        input.jump = random.one_in(90);
        state = step(character, state, input, 1.0f / 60, level).state;
        stood += state.grounded ? 1 : 0;
        strange += state.grounded && !is_by_place(state.position) ? 1 : 0;
    }
    std::cout << strange << " of " << stood << " spots are far from every place\n";
    BOOST_TEST((stood > 1000 && strange * 1000 <= stood));
}

void check_witnesses(Level level, WalkMap map, const Character& character) {
    const Verdict inside = stays_inside(map), free = has_no_trap(map);
    std::cout << map.place_count() << " places; " << inside << "; " << free << '\n';
    BOOST_TEST((inside || witness_shows(inside, character, level, [&](const CharacterState& state) {
                    return state.position.y < level.bounds().min.y - character.height;
                })));
    BOOST_TEST((free || witness_shows(free, character, level, [&](const CharacterState& state) {
                    return state.grounded && distance(state.position, free.place) < character.radius / 8;
                })));
}

WalkMapStorage check_level(Level level, Vector3 start, const Character& character) {
    WalkMapStorage map = explored(level, character, start).value();
    const float doubt = map.view().doubtful_area() / map.view().area();
    std::cout << 100 * doubt << "% of the floor is in doubt\n";
    BOOST_TEST(doubt < 0.02f);
    check_witnesses(level, map, character);
    check_places_cover_play(level, map, character);
    const std::optional<CharacterState> outside = escape(map, level, level, character, start, cases(10'000), 1);
    BOOST_TEST(!outside, "play leaves the envelope: " << outside.value_or(CharacterState{}));
    return map;
}

}  // namespace

BOOST_AUTO_TEST_CASE(walks_in_the_keep) {
    const LevelStorage keep = level_of(keep_mesh());
    check_level(keep, {8, 0, 10}, {});
    if (cases(1000) >= 1000)
        check_level(keep, {8, 0, 10},
                    {.jump_speed = 4, .acceleration = 40, .air_acceleration = 10, .coyote_time = 0.1f});
}

BOOST_AUTO_TEST_CASE(the_readme_shows_a_real_failure) {
    if (cases(1000) < 1000) return void(std::cout << "SKIPPED: KILN_EFFORT is below 1\n");
    const Verdict inside = stays_inside(explored(level_of(keep_mesh()), jumper, Vector3{8, 0, 10}).value());
    const std::string text = to_string(inside), cause = text.substr(0, text.find(": at"));
    BOOST_TEST((!inside && read_file(KILN_SOURCE_DIR "/README.md").value().contains(cause)), inside);
}

BOOST_AUTO_TEST_CASE(real_level_walks) {
    if (cases(1000) < 1000) return void(std::cout << "SKIPPED: KILN_EFFORT is below 1\n");
    for (const auto& [file, scale, start] : playgrounds) {
        // Each takes seconds to explore. zdm2 has places that hang on high steps, just over the floor.
        const std::string_view name = file;
        if (cases(1000) < 10'000 && !name.contains("dungeon") && !name.contains("zdm2")) continue;
        const std::filesystem::path path = shared_file("levels") / file;
        if (is_present(path)) check_level(level_of(read_mesh(path, {.scale = scale}).value()), start, jumper);
    }
}

BOOST_AUTO_TEST_CASE(real_map_walks) {
    if (cases(1000) < 1000) return void(std::cout << "SKIPPED: KILN_EFFORT is below 1\n");
    for (const char number : std::string_view(cases(1000) < 10'000 ? "17" : "1345678")) {
        const std::filesystem::path path = shared_file(std::string("levels/librequake/lq_e0m") + number + ".map");
        if (!is_present(path)) continue;
        const LevelStorage level =
            level_of(read_mesh(path, {.scale = quake_unit, .drop_objects = "func_door*"}).value());
        const Vector3 start = level.view().markers("info_player_start").front().position - Vector3{0, 0.7f, 0};
        BOOST_TEST(stays_inside(check_level(level, start, ranger)));
    }
}

}  // namespace kiln::test
