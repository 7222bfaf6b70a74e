// One walker on its way. KILN_EFFORT=25 makes the walks on the real levels more than 10,000.

#include <play/halls.hpp>
#include <support/playgrounds.hpp>

#include <algorithm>
#include <tuple>
#include <vector>

namespace kiln::test {
namespace {

using Ways = std::tuple<Route, RouteField>;

template <RouteOrField Way>
Way way_between(WalkMap map, Vector3 from, Vector3 to) {
    if constexpr (std::same_as<Way, Route>) {
        return find_route(map, from, to).value();
    } else {
        return routes_to(map, to);
    }
}

/// Random walks on a level that has deadly boxes strewn over its floors.
class Trials {
public:
    int walks = 0, lost = 0, burnt = 0;

    void run(const std::string& name, Level level, Vector3 start, const Character& character, int count) {
        level_ = level;
        character_ = character;
        strew_exits(start);
        const WalkMapStorage map = explored(level, character, start, {.exits = exits_}).value();
        constexpr int rates[] = {30, 45, 60, 144, 240};
        for (const int last = walks + count; walks < last;) {
            const Vector3 to = some_place(map);
            const RouteField field = routes_to(map, to);
            for (int i = 0; i < 4 && walks < last; ++i) {
                const Vector3 from = some_place(map);
                const std::expected<Route, Error> route = find_route(map, from, to);
                if (!route) continue;
                const int rate = rates[walks % 5];
                const float seconds = 5 * route->length() / character.speed + 60;
                const int burnt_before = burnt;
                const bool arrived = walks++ % 2 == 0 ? walk(*route, map, from, to, rate, seconds)
                                                      : walk(field, map, from, to, rate, seconds);
                lost += arrived ? 0 : 1;
                if (!arrived || burnt > burnt_before)
                    std::cout << name << (arrived ? ", burnt: " : ", lost: ")
                              << pasteable(character.acceleration, from, to, rate) << '\n';
            }
        }
    }

private:
    void strew_exits(Vector3 start) {
        exits_.clear();
        for (int i = 0; i < 5000 && exits_.size() < 30; ++i) {
            const auto hit = raycast(Ray{random_.in(level_.bounds()), {0, -1, 0}}, level_, {.front_faces_only = true});
            if (!hit || hit->normal.y < 0.8f || distance(hit->point, start) < 8) continue;
            exits_.push_back({hit->point, random_.in({{0.2f, 0.05f, 0.2f}, {1, 1, 1}}),
                              turn_about_y(random_.between(0, 7)).rotation});
        }
    }

    [[nodiscard]] bool touches_exit(Vector3 feet, bool crouched) const {
        const Capsule body = transform(capsule_of(character_, crouched), RigidTransform{feet});
        return std::ranges::any_of(
            exits_, [&](const OrientedBox& box) { return distance(box.center, feet) < 5 && intersects(body, box); });
    }

    Vector3 some_place(WalkMap map) {
        for (;;) {
            const Vector3 place = map.position(random_.below(map.place_count()));
            if (!touches_exit(place, false)) return place;
        }
    }

    /// As the manual advises, a walker that is blocked on a route gets a new one.
    template <RouteOrField Way>
    bool walk(const Way& first, WalkMap map, Vector3 from, Vector3 to, int rate, float seconds) {
        std::optional<Way> renewed;
        CharacterState state = standing_at(from);
        state.crouched = !fits(level_, transform(capsule_of(character_), RigidTransform{from}));
        for (int frame = 0; static_cast<float>(frame) * period(rate) < seconds; ++frame) {
            const Way& way = renewed ? *renewed : first;
            if (distance(state.position, to) <= character_.radius && has_arrived(way, state)) return true;
            state = step(character_, state, steer(way, state), period(rate), level_).state;
            if (touches_exit(state.position, state.crouched)) return ++burnt > 0;
            if constexpr (std::same_as<Way, Route>) {
                if (frame % rate != 0 || !is_blocked(way, state)) continue;
                if (const auto route = find_route(map, state.position, to)) renewed = *route;
            }
        }
        return false;
    }

    Random random_{1};
    Level level_;
    Character character_;
    std::vector<OrientedBox> exits_;
};

/// It gets to full speed in so many seconds on the ground, and takes four times as long in the air.
Character heavy(Character character, float seconds) {
    character.acceleration = character.speed / seconds;
    character.air_acceleration = character.acceleration / 4;
    return character;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(walkers)

BOOST_AUTO_TEST_CASE(a_new_field_turns_a_walker_at_once) {
    Halls yard;
    const WalkMap map = yard.block("floor", {{-7, -1, -4}, {7, 0, 4}}).explore();
    const Vector3 goal{6, 0, 0};
    for (int lit = 5; lit < 90; lit += 7) {
        RouteField field = routes_to(map, goal);
        BoundingBox fire{{0, 50, 0}, {1, 51, 1}};
        CharacterState state = standing_at({-6, 0, 0});
        for (int frame = 0; frame < 400; ++frame) {
            if (frame == lit) {
                fire = {{state.position.x + 0.9f, 0, -2}, {state.position.x + 1.4f, 2, 2}};
                field = routes_to(map, goal, {.avoid = fire});
            }
            state = step({}, state, steer(field, state), period(60), yard.level()).state;
            KILN_HOLDS(!intersects(transform(player, RigidTransform{state.position}), fire), lit, state);
        }
        KILN_HOLDS(has_arrived(field, state), lit, state);
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_walker_that_is_given_another_way_in_the_air_ends_its_jump, Way, Ways) {
    for_placements(3, 5, [](Halls& halls, int draw) {
        halls.block("west", {{-3, -1, -0.3f}, {0, 0, 0.3f}}).block("east", {{4, -1, -0.3f}, {5, 0, 0.3f}});
        const WalkMap map = halls.explore();
        const Way way = way_between<Way>(map, halls.at(Halls::west), halls.at({4.5f, 0, 0}));
        // A way that leads nowhere takes Y to be up.
        const Way other = draw == 0 ? Way{} : way_between<Way>(map, halls.at(Halls::west), halls.at(Halls::west));
        for (const int rate : steered_rates) {
            CharacterState state = standing_at(halls.at(Halls::west));
            for (int frame = 0; frame < 4 * rate; ++frame) {
                const CharacterInput input = state.grounded ? steer(way, state) : steer(other, state);
                state = step(halls.character, state, input, period(rate), halls.level()).state;
            }
            KILN_HOLDS(has_arrived(way, state) && halls.drawn(state.position).x > 4, draw, rate, state);
        }
    });
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_walker_gets_round_the_edge_of_a_door_that_was_not_explored, Way, Ways) {
    Halls halls;
    const Way way = way_between<Way>(halls.floor().walls().gate(0.2f, 0, 2, 3).explore(), Halls::west, Halls::east);
    for (const float side : {-1.0f, 1.0f}) {
        for (const float edge : {-0.2f, 0.0f, 0.1f}) {
            World world;
            world.add({halls.level()});
            world.add({OrientedBox{{0, 1.5f, side * (edge - 0.6f)}, {0.05f, 1.5f, 0.6f}}});
            for (const int rate : steered_rates)
                KILN_HOLDS(arrives(way, {}, world, Halls::west, Halls::east, rate, 10), side, edge, rate);
        }
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_walker_says_when_it_cannot_go_on_and_goes_on_when_it_can, Way, Ways) {
    Halls halls;
    const Way way = way_between<Way>(halls.floor().walls().gate(0.2f, 0, 2, 3).explore(), Halls::west, Halls::east);
    for (const int rate : steered_rates) {
        World world;
        world.add({halls.level()});
        const std::uint32_t door = world.add({BoundingBox{{-0.1f, 0, -1}, {0.1f, 3, 1}}});
        CharacterState state = standing_at(Halls::west);
        const auto run_for = [&](int seconds) {
            for (int frame = 0; frame < seconds * rate; ++frame)
                state = step({}, state, steer(way, state), period(rate), world).state;
        };
        run_for(1);
        KILN_HOLDS(!is_blocked(way, state), rate, state);
        run_for(7);
        KILN_HOLDS(is_blocked(way, state), rate, state);
        world.remove(door).value();
        run_for(4);
        KILN_HOLDS(has_arrived(way, state) && !is_blocked(way, state), rate, state);
    }
}

BOOST_AUTO_TEST_CASE(a_walker_that_falls_far_from_its_route_stays_there_and_says_so) {
    Halls halls(5);
    halls.block("west", {{-3, -1, -0.3f}, {0, 0, 0.3f}}).block("east", {{4, -1, -0.3f}, {5, 0, 0.3f}});
    const Route route = find_route(halls.explore(), Halls::west, {4.5f, 0, 0}).value();
    // The far bank has gone.
    World world;
    world.add({BoundingBox{{-3, -1, -0.3f}, {0, 0, 0.3f}}});
    world.add({BoundingBox{{2, -7, -1}, {6, -6, 1}}});
    CharacterState state = standing_at(Halls::west);
    for (int frame = 0; frame < 600; ++frame)
        state = step(halls.character, state, steer(route, state), period(60), world).state;
    KILN_HOLDS(is_blocked(route, state) && state.grounded && state.position.y < -5, state);
}

BOOST_AUTO_TEST_CASE(walks_in_the_keep_arrive) {
    const LevelStorage keep = level_of(keep_mesh());
    Trials trials;
    for (const Character& character : {Character{}, heavy({.jump_speed = 4, .coyote_time = 0.1f}, 0.125f)})
        trials.run("keep", keep, {8, 0, 10}, character, cases(20));
    BOOST_TEST((trials.lost == 0 && trials.burnt == 0));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(real_level_arrivals) {
    if (cases(1000) < 1000) return void(std::cout << "SKIPPED: KILN_EFFORT is below 1\n");
    // Each takes seconds to explore.
    const bool is_thorough = cases(1000) >= 10'000;
    Trials trials;
    const auto try_on = [&](const std::string& file, const ImportOptions& options, const Character& character,
                            const auto& start_in) {
        const std::filesystem::path path = shared_file("levels") / file;
        if (!is_present(path)) return;
        const LevelStorage level = level_of(read_mesh(path, options).value());
        for (const Character& one : {character, heavy(character, 0.125f), heavy(character, 0.5f)}) {
            if (is_thorough || one.acceleration != character.speed / 0.5f)
                trials.run(file, level, start_in(level.view()), one, is_thorough ? cases(23) : 60);
        }
    };
    for (const Playground& ground : playgrounds) {
        if (is_thorough || std::string_view(ground.file).contains("dungeon"))
            try_on(ground.file, {.scale = ground.scale}, {.jump_speed = 5},
                   [&](Level /*level*/) { return ground.start; });
    }
    for (const char* const file : {"librequake/lq_e0m1.map", "librequake/lq_e0m7.map"}) {
        try_on(file, {.scale = quake_unit, .drop_objects = "func_door*"}, ranger,
               [](Level level) { return level.markers("info_player_start").front().position - Vector3{0, 0.7f, 0}; });
    }
    std::cout << "of " << trials.walks << " walks, " << trials.lost << " do not arrive and " << trials.burnt
              << " touch an exit\n";
    BOOST_TEST(trials.lost * 2000 <= trials.walks);
    BOOST_TEST(trials.burnt == 0);
}

}  // namespace kiln::test
