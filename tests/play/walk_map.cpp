#include <cell.hpp>
#include <play/halls.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

namespace kiln::test {
namespace {

constexpr BoundingBox doorway{{-0.1f, 0, -1.5f}, {0.1f, 2.5f, 0}};

bool has_move(const Route& route, Move move) {
    return std::ranges::find(route.waypoints(), move, &Waypoint::move) != route.waypoints().end();
}

/// A route and a field both take the character there, at every frame rate.
void check_arrival(const Halls& halls, WalkMap map, Vector3 from, Vector3 to, Move move,
                   const RouteOptions& options = {}) {
    const Route route = find_route(map, from, to, options).value();
    const RouteField field = routes_to(map, to, options);
    BOOST_TEST(has_move(route, move));
    for (const int rate : steered_rates) {
        BOOST_TEST(arrives(route, halls.character, halls.level(), from, to, rate, 20));
        BOOST_TEST(arrives(field, halls.character, halls.level(), from, to, rate, 20));
    }
}

/// The character gets to the end of a route, and at no step does this capsule round it touch the zone.
void check_keeps_off(const Halls& halls, const Route& route, Vector3 from, const Capsule& body,
                     const OrientedBox& zone) {
    const auto is_done = [&](const CharacterState& state) {
        KILN_HOLDS(!intersects(transform(body, RigidTransform{state.position}), zone), zone, from, state);
        return has_arrived(route, state);
    };
    KILN_HOLDS(steer_until(route, halls.character, halls.level(), from, 60, 5, is_done), zone, from);
}

/// Two banks, with a gap between them that ends in a kill zone.
Halls chasm(float gap, const Character& character) {
    Halls halls;
    halls.character = character;
    halls.block("west", {{-5, -1, -0.3f}, {0, 0, 0.3f}}).block("east", {{gap, -1, -0.3f}, {gap + 2, 0, 0.3f}});
    return halls;
}

constexpr BoundingBox kill_zone{{-99, -3, -99}, {99, -2, 99}};

}  // namespace

BOOST_AUTO_TEST_SUITE(walk_map)

BOOST_AUTO_TEST_CASE(a_shut_door_is_avoided_and_a_window_beside_it_is_found) {
    Halls halls(5);
    halls.floor()
        .walls()
        .block("wall", {{-0.1f, 0, 0}, {0.1f, 1, 1.5f}})
        .block("wall", {{-0.1f, 0, -0.1f}, {0.1f, 5, 0.1f}});
    const WalkMap map = halls.block("wall", {{-0.1f, 2.5f, -1.5f}, {0.1f, 5, 0}}).explore();
    BOOST_TEST(!has_move(*find_route(map, Halls::west, Halls::east), Move::jump));
    check_arrival(halls, map, Halls::west, Halls::east, Move::jump, {.avoid = doorway});

    const Verdict through_window = never_reaches(map, Halls::east, {.avoid = doorway});
    BOOST_TEST(halls.shows(through_window, [](Vector3 feet) { return feet.x > 0 && feet.y > 0.7f; }));
    const Zones both{doorway, Body{BoundingBox{{-0.1f, 1, 0}, {0.1f, 5, 1.5f}}}};
    BOOST_TEST(never_reaches(map, Halls::east, {.avoid = both}).passed);
    BOOST_TEST((find_route(map, Halls::west, Halls::east, {.avoid = both}).error().code() == ErrorCode::no_route));
    BOOST_TEST(!routes_to(map, Halls::east, {.avoid = both}).distance_from(Halls::west));
    BOOST_TEST(!never_reaches(map, Halls::east, {.avoid = BoundingSphere{Halls::west, 1}}).passed);
}

BOOST_AUTO_TEST_CASE(a_route_keeps_off_what_it_avoids) {
    Halls halls;
    const WalkMap map = halls.floor().walls().explore();
    Random random(3);
    for (int i = 0; i < cases(10); ++i) {
        const OrientedBox fire{random.in({{-0.5f, 0, -0.2f}, {0.5f, 0, 0.2f}}),
                               {0.3f, 0.1f, 0.2f},
                               turn_about_y(random.between(0, 7)).rotation};
        const Route route = find_route(map, Halls::west, Halls::east, {.avoid = fire}).value();
        check_keeps_off(halls, route, Halls::west, player, fire);
    }
}

BOOST_AUTO_TEST_CASE(a_route_across_an_open_yard_is_nearly_the_straight_line) {
    Random random(4);
    for (int i = 0; i < cases(3); ++i) {
        Halls yard(random, 0);
        yard.block("floor", {{-7, -1, -4}, {7, 0, 4}});
        for (const float side : {-1.0f, 1.0f}) {
            yard.block("wall", {{7 * side - 0.5f, 0, -4}, {7 * side + 0.5f, 2, 4}});
            yard.block("wall", {{-7, 0, 4 * side - 0.5f}, {7, 2, 4 * side + 0.5f}});
        }
        const WalkMap map = yard.explore();
        for (int j = 0; j < 500; ++j) {
            const Vector3 from = map.position(random.below(map.place_count()));
            const Vector3 to = map.position(random.below(map.place_count()));
            // An end that is off the grid costs up to a radius to join it.
            const float most = 1.02f * distance(from, to) + yard.character.radius;
            KILN_HOLDS(find_route(map, from, to)->length() <= most, i, from, to);
        }
    }
}

BOOST_AUTO_TEST_CASE(it_crouches_through_a_vent) {
    Halls halls;
    check_arrival(halls, halls.floor().walls().gate(1, 0, 1.2f, 1.3f).explore(), Halls::west, Halls::east,
                  Move::crouch);
}

BOOST_AUTO_TEST_CASE(a_link_leads_one_way_or_both) {
    for (const bool two_way : {false, true}) {
        Halls halls;
        const Link teleporter[] = {{{-1, 0, 0.3f}, {1, 1, 0}, two_way}};
        const WalkMap map = halls.floor().walls().gate(0.2f, 0, 0, 2).explore({.links = teleporter});
        check_arrival(halls, map, Halls::west, Halls::east, Move::link);
        BOOST_TEST(has_no_trap(map).passed == two_way);
    }
}

BOOST_AUTO_TEST_CASE(a_link_is_touched_in_a_jump_or_a_fall) {
    // Its head gets to 1.8 + 1.27.
    for (const auto& [from, is_touched] : {std::pair{Vector3{-1, 2.9f, 0}, true}, {{-1, 3.2f, 0}, false}}) {
        Halls halls(5);
        const Link teleporter[] = {{from, Halls::east}};
        const WalkMap map = halls.floor().walls().gate(0.2f, 0, 0, 2).explore({.links = teleporter});
        BOOST_TEST(reaches(map, Halls::east).passed == is_touched);
        BOOST_TEST(never_reaches(map, Halls::east).passed != is_touched);
    }
    Halls halls = chasm(20, {});
    const Link in_the_chasm[] = {{{1, -1.5f, 0}, {21, 0, 0}}};
    const WalkMap map = halls.explore({.links = in_the_chasm, .exits = kill_zone});
    check_arrival(halls, map, Halls::west, {21, 0, 0}, Move::link);
    // If the game waits for the touch, steering takes the character there.
    const Route route = find_route(map, Halls::west, {21, 0, 0}).value();
    CharacterState state = standing_at(Halls::west);
    const auto touches = [&] {
        return state.position.y < -1.5f && state.position.y > -3.3f &&
               std::hypot(state.position.x - 1, state.position.z) <= 0.4f;
    };
    for (int frame = 0; frame < 300 && !touches(); ++frame)
        state = step(halls.character, state, steer(route, state), 1.0f / 60, halls.level()).state;
    BOOST_TEST(touches());
}

BOOST_AUTO_TEST_CASE(the_fall_from_a_start_or_a_link_is_searched) {
    // It falls by 2 in 0.64 s, and so can steer 3.2 aside.
    constexpr Vector3 above_the_wall{-1, 4.5f, 0};
    constexpr BoundingBox net{{-9, 3, -9}, {9, 3.1f, 9}};
    const Link teleporter[] = {{{-2, 0, 1}, above_the_wall}};
    for (const bool by_link : {false, true}) {
        Halls halls;
        halls.floor().walls().block("fence", {{0, 0, -1.5f}, {0.1f, 2.5f, 1.5f}});
        const WalkMap map = by_link ? halls.explore({.links = teleporter}) : halls.explore({}, above_the_wall);
        BOOST_TEST(halls.shows(never_reaches(map, Halls::east), [](Vector3 feet) { return feet.x > 1.5f; }));
        BOOST_TEST(reaches(map, Vector3{-1, 2.5f, 0}).passed);
        BOOST_TEST(!reaches(map, Halls::east, {.avoid = net}).passed);
        BOOST_TEST(halls.shows(has_no_trap(map), [](Vector3 feet) { return feet.x > 0 && feet.y < 0.1f; }));
    }
}

BOOST_AUTO_TEST_CASE(an_exit_is_jumped_over_and_never_through) {
    for (const float rim : {0.0f, 0.4f, 0.9f, 1.3f}) {
        Halls halls = chasm(0, {.jump_speed = 5});
        halls.block("bank", {{2, -1, -0.3f}, {9, 0, 0.3f}});
        // A jump is 5.1 long, and the capsule needs 0.4 at each end.
        const Zones exits{kill_zone, BoundingBox{{rim, 0, -9}, {rim + 4, 0.05f, 9}}};
        check_arrival(halls, halls.explore({.exits = exits}), Halls::west, {8, 0, 0}, Move::jump);
    }
    Halls halls(5);
    const WalkMap map = halls.floor().walls().explore({.exits = BoundingBox{{-9, 2, -9}, {9, 2.3f, 9}}});
    BOOST_TEST(never_reaches(map, Vector3{0, 2.5f, 0}).passed);
}

BOOST_AUTO_TEST_CASE(a_route_keeps_off_the_corners_of_an_exit) {
    Random random(5);
    for (int i = 0; i < cases(8); ++i) {
        const OrientedBox lava{random.in({{-0.5f, 0, -0.5f}, {0.5f, 0, 0.5f}}),
                               {0.7f, 2, 0.7f},
                               turn_about_y(random.between(0, 7)).rotation};
        Halls yard;
        const WalkMap map = yard.block("floor", {{-4, -1, -3}, {4, 0, 3}}).explore({.exits = lava});
        for (int j = 0; j < 10; ++j) {
            const Vector3 from{-3, 0, random.between(-2, 2)};
            const Route route = find_route(map, from, {3, 0, random.between(-2, 2)}).value();
            check_keeps_off(yard, route, from, player, lava);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_heavy_walker_keeps_to_a_narrow_bridge_round_its_corner) {
    Random random(5);
    for (int draw = 0; draw < cases(3); ++draw) {
        Halls halls(random, 0);
        halls.character.acceleration = halls.character.speed * random.between(1, 8);
        halls.character.air_acceleration = 0;
        const float width = random.between(0.5f, 0.9f);
        halls.block("bridge", {{-3, -1, -0.3f}, {1, 0, width - 0.3f}}).block("bridge", {{1 - width, -1, 0}, {1, 0, 4}});
        const Vector3 end{1 - width / 2, 0, 3.5f};
        const Verdict way = never_reaches(halls.explore(), halls.at(end));
        KILN_HOLDS(halls.shows(way, [&](Vector3 feet) { return distance(feet, end) < 0.75f; }), draw, way);
    }
}

BOOST_AUTO_TEST_CASE(it_jumps_as_far_as_its_speed_and_time_in_the_air_allow) {
    // A jump lasts 1.02 s at 5 a second. It takes off and lands with its middle up to 0.3 and 0.39 past the edges.
    const Character nimble{.jump_speed = 5};
    const Character heavy{.jump_speed = 5, .acceleration = 10, .air_acceleration = 0};
    const Character late{.jump_speed = 5, .coyote_time = 0.2f};
    for (const auto& [character, crossed, too_far] :
         {std::tuple{nimble, 5.5f, 6.2f}, {heavy, 5.2f, 6.2f}, {late, 6.3f, 7.2f}}) {
        Halls doubtful = chasm(too_far, character);
        const WalkMap doubtful_map = doubtful.explore({.exits = kill_zone});
        BOOST_TEST(!reaches(doubtful_map, Vector3{too_far + 1, 0, 0}).passed);
        BOOST_TEST(!fails_for_certain(never_reaches(doubtful_map, Vector3{too_far + 1, 0, 0})));
        // The envelope may be 18% longer than the longest jump, which coyote time adds to.
        const float beyond_doubt = 1.18f * (5.79f + character.speed * character.coyote_time);
        Halls wide = chasm(beyond_doubt, character);
        BOOST_TEST(never_reaches(wide.explore({.exits = kill_zone}), Vector3{beyond_doubt + 1, 0, 0}).passed);
        Halls halls = chasm(crossed, character);
        const WalkMap map = halls.explore({.exits = kill_zone});
        BOOST_TEST((stays_inside(map).passed && has_no_trap(map).passed && reaches(map, kill_zone).passed));
        check_arrival(halls, map, Halls::west, {crossed + 1, 0, 0}, Move::jump);
    }
}

BOOST_AUTO_TEST_CASE(a_coin_in_the_air_is_touched_in_a_jump) {
    Halls halls = chasm(20, {.jump_speed = 5});
    // Its head gets to 1.8 + 1.27. Over the gap it is highest 2.55 from the edge.
    halls.marker("coin", {-3, 3, 0}).marker("coin.001", {2.7f, 2.8f, 0}).marker("coin.002", {3, -1, 0});
    halls.marker("star", {-3, 3.2f, 0}).marker("star.001", {5.5f, 3, 0});
    const WalkMap map = halls.explore({.exits = kill_zone});
    BOOST_TEST(reaches(map, halls.level().markers("coin*")).passed);
    BOOST_TEST(never_reaches(map, halls.level().markers("star*")).passed);
    BOOST_TEST(says(reaches(map, halls.level().markers("*")), "star, star.001"));
    BOOST_TEST(!reaches(map, halls.level().markers("gem*")).passed);
    for (const Marker& coin : halls.level().markers("coin*")) {
        const Cylinder around{coin.position - Vector3{0, 1.8f, 0}, coin.position + Vector3{0, 0.2f, 0}, 0.45f};
        BOOST_TEST(halls.shows(never_reaches(map, coin),
                               [&](Vector3 feet) { return intersects(BoundingSphere{feet, 0}, around); }));
    }
}

BOOST_AUTO_TEST_CASE(it_swings_back_under_a_ledge) {
    Halls halls;
    halls.block("roof", {{-3, -0.2f, -1}, {0, 0, 1}}).block("cellar", {{-2.5f, -4, -0.5f}, {-0.5f, -3.5f, 0.5f}});
    const WalkMap map = halls.explore({.exits = BoundingBox{{-99, -9, -99}, {99, -8, 99}}});
    check_arrival(halls, map, Halls::west, {-1.5f, -3.5f, 0}, Move::drop);
}

BOOST_AUTO_TEST_CASE(bodies_are_explored_where_they_are_placed) {
    Halls halls;
    const WalkMap open = halls.floor().walls().gate(0.2f, -0.75f, 1.4f, 2.5f).explore();
    World world;
    (void)world.add({halls.level()});
    BOOST_TEST(std::ranges::equal(explored(world, {}, Halls::west)->view().words(), open.words()));
    const std::uint32_t door = world.add({doorway});
    BOOST_TEST(says(reaches(*explored(world, {}, Halls::west), Vector3{2, 0, -0.75f}), "body 1"));
    BOOST_TEST(reaches(*explored(world, {.mover = {.skip_body = door}}, Halls::west), Halls::east).passed);
}

BOOST_AUTO_TEST_CASE(a_floor_that_has_just_moved_is_explored_where_it_is_now) {
    constexpr BoundingBox deck{{-3, -1, -1}, {3, 0, 1}};
    const RigidTransform before = turn_about_y(0.2f, {-0.1f, 0.3f, 0}), now = turn_about_y(0.3f, {0.07f, 0, 0.13f});
    World still, moved;
    still.add({deck, now});
    moved.move(moved.add({deck, before}), now).value();
    const WalkMapStorage map = explored(moved, {}, Vector3{}).value();
    BOOST_TEST(reaches(map, transform(Halls::east, now)).passed);
    BOOST_TEST(std::ranges::equal(map.view().words(), explored(still, {}, Vector3{})->view().words()));
}

BOOST_AUTO_TEST_CASE(the_air_over_a_deep_kill_zone_takes_no_room) {
    for_placements(8, 5, [](Halls& halls, int draw) {
        halls.block("floor", {{-3, -1, -1}, {0, 0, 1}});
        const auto words_for = [&](float depth) {
            const WalkMap map = halls.explore({.exits = halls.box({{-500, -depth - 10, -500}, {500, -depth, 500}})});
            KILN_HOLDS(stays_inside(map) && has_no_trap(map), draw, depth, stays_inside(map), has_no_trap(map));
            return map.words().size();
        };
        const std::size_t shallow = words_for(10), deep = words_for(1000);
        KILN_HOLDS(deep < 2 * shallow, draw, shallow, deep);
    });
}

BOOST_AUTO_TEST_CASE(a_map_is_refused_if_any_word_is_damaged) {
    Halls halls;
    const WalkMap map = halls.block("floor", {{-2.5f, -1, -0.2f}, {-2, 0, 0.2f}}).explore();
    std::vector<std::uint32_t> words(map.words().begin(), map.words().end());
    BOOST_TEST(view_walk_map(words).value().place_count() == map.place_count());
    Random random(9);
    // Every word of the header, which has the counts and offsets, and some of the rest.
    for (std::size_t i = 0; i < words.size();
         i += i < detail::WordsOf<detail::WalkMapHeader>::count ? 1 : 1 + random.below(50)) {
        const std::uint32_t bit = 1U << random.below(32);
        words[i] ^= bit;
        KILN_HOLDS(!view_walk_map(words), i, bit);
        words[i] ^= bit;
    }
}

BOOST_AUTO_TEST_CASE(a_walker_who_is_thrown_off_its_way_or_given_a_new_one_gets_there) {
    Halls halls(5);
    const WalkMap map = halls.floor().walls().block("ledge", {{1, 0, -1.5f}, {3, 1, 1.5f}}).explore();
    const Vector3 goal{2.3f, 1, 0};
    const RouteField field = routes_to(map, goal);
    Random random(4);
    for (int i = 0; i < cases(4); ++i) {
        const Vector3 start = random.in({{-2.5f, 0, -1}, {0, 0, 1}});
        CharacterState shoved = standing_at(start), rerouted = shoved;
        for (int frame = 0; frame < 300; ++frame) {
            if (frame == 20) shoved.velocity = random.vector(6);
            shoved = step(halls.character, shoved, steer(field, shoved), 1.0f / 60, halls.level()).state;
            const Route fresh = find_route(map, rerouted.position, goal).value_or(Route{});
            rerouted = step(halls.character, rerouted, steer(fresh, rerouted), 1.0f / 60, halls.level()).state;
        }
        KILN_HOLDS(has_arrived(field, shoved) && distance(rerouted.position, goal) < 0.4f, start, shoved, rerouted);
    }
}

BOOST_AUTO_TEST_CASE(a_new_route_at_every_step_never_turns_a_walker_back_in_the_open) {
    Halls halls;
    halls.character.acceleration = 20;
    const WalkMap map = halls.floor().walls().explore();
    Random random(6);
    for (int i = 0; i < cases(4); ++i) {
        CharacterState state = standing_at(random.in({{-2, 0, -0.3f}, {-1.5f, 0, 0.3f}}));
        for (int frame = 0; state.position.x < 1; ++frame) {
            const Route fresh = find_route(map, state.position, Halls::east).value();
            state = step(halls.character, state, steer(fresh, state), 1.0f / 60, halls.level()).state;
            KILN_HOLDS(state.velocity.x > 0 && frame < 60, i, state);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_new_route_in_the_air_does_not_spoil_a_drop_that_swings_back) {
    Halls halls;
    halls.block("roof", {{-3, -0.2f, -0.3f}, {0, 0, 0.3f}}).block("ledge", {{-3, -4, -0.3f}, {-0.5f, -3, 0.3f}});
    const WalkMap map = halls.explore();
    const Vector3 goal{-2, -3, 0};
    for (const int rate : steered_rates) {
        CharacterState state = standing_at(Halls::west);
        Route route = find_route(map, state.position, goal).value();
        for (int frame = 0; frame < 3 * rate; ++frame) {
            if (!state.grounded) route = find_route(map, goal, goal).value();
            state = step(halls.character, state, steer(route, state), period(rate), halls.level()).state;
        }
        KILN_HOLDS(distance(state.position, goal) < 0.4f, rate, state);
    }
}

BOOST_AUTO_TEST_CASE(a_leg_cuts_no_corner_over_a_ledge) {
    Random random(7);
    for (int i = 0; i < cases(4); ++i) {
        Halls halls(random, 0);
        // A diagonal walk cuts a corner by half a radius, and its ends count as flat up to a seventh of one beyond an
        // edge.
        constexpr float half = 0.6f - 0.4f * (0.5f + 1.0f / 7);
        const BoundingBox middle_of_well{{-half, -1, -half}, {half, 1, half}};
        const WalkMap map = halls.floor(0, 0, 1.2f).explore();
        for (int j = 0; j < 20; ++j) {
            const Vector3 from{-2, 0, random.between(-1, 1)}, to{2, 0, random.between(-1, 1)};
            const Route route = find_route(map, halls.at(from), halls.at(to)).value();
            for (std::size_t k = 1; k < route.waypoints().size(); ++k) {
                const Segment leg{halls.drawn(route.waypoints()[k - 1].position),
                                  halls.drawn(route.waypoints()[k].position)};
                KILN_HOLDS(!intersects(leg, middle_of_well), i, j, leg);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_crowd_on_one_field_all_get_through_a_gate) {
    Halls halls;
    const RouteField field = routes_to(halls.floor().walls().gate(0.2f, 0, 1.2f, 3).explore(), Halls::east);
    Random random(5);
    for (int i = 0; i < cases(10); ++i) {
        World world;
        world.add({halls.level()});
        std::map<std::uint32_t, CharacterState> crowd;
        for (const float x : {-2.5f, -1.6f, -0.7f}) {
            for (const float z : {-1.0f, 0.0f, 1.0f}) {
                const Vector3 feet = Vector3{x, 0, z} + random.in({{-0.04f, 0, -0.04f}, {0.04f, 0, 0.04f}});
                crowd[world.add({player, {feet}})] = standing_at(feet);
            }
        }
        for (int frame = 0; frame < 30 * 60 && !crowd.empty(); ++frame) {
            for (auto& [id, state] : crowd) {
                state = step({.mover = {.skip_body = id}}, state, steer(field, state), 1.0f / 60, world).state;
                world.teleport(id, {state.position}).value();
            }
            std::erase_if(
                crowd, [&](const auto& walker) { return walker.second.position.x > 2 && world.remove(walker.first); });
        }
        KILN_HOLDS(crowd.empty(), i);
    }
}

BOOST_AUTO_TEST_CASE(a_walker_stops_waiting_for_a_link_that_its_new_goal_does_not_need) {
    Halls halls;
    const Link links[] = {{.from = {-1, 0, 0}, .to = {1, 0, 0}, .two_way = true}};
    const WalkMap map = halls.floor().walls().block("wall", {{-0.1f, 0, -2}, {0.1f, 5, 2}}).explore({.links = links});
    CharacterState state = standing_at(Halls::west);
    for (const auto& [goal, end] : {std::pair{Halls::east, links[0].from}, std::pair{Halls::west, Halls::west}}) {
        const RouteField field = routes_to(map, goal);
        for (int frame = 0; frame < 120; ++frame)
            state = step(halls.character, state, steer(field, state), 1.0f / 60, halls.level()).state;
        BOOST_TEST(distance(state.position, end) <= halls.character.radius);
    }
}

BOOST_AUTO_TEST_CASE(the_compiler_makes_the_same_words) {
    const WalkMapStorage map = explored(prison::cell, {}, prison::cell.markers("spawn")).value();
    BOOST_TEST(std::ranges::equal(map.view().words(), prison::cell_map_from_compiler.words()));
}

BOOST_AUTO_TEST_CASE(a_start_may_be_in_the_ground_or_by_a_wall_but_not_in_a_beam) {
    for (const float height : {0.9f, 1.3f, 1.7f}) {
        for_placements(30, 0, [&](Halls& halls, int draw) {
            halls.floor().walls().block("beam", {{0, height, -1.5f}, {0.2f, height + 0.2f, 1.5f}}).build();
            const auto from = [&](Vector3 start) { return explored(halls.level(), halls.character, halls.at(start)); };
            for (const float x : {-0.2f, -0.05f, 0.1f}) {
                const Explored map = from({x, 0, 0});
                KILN_HOLDS(!map && map.error().detail().contains("beam"), height, x, draw);
            }
            KILN_HOLDS(from({-0.45f, 0, 0}) && from({-2.8f, -0.1f, 1.3f}), height, draw);
        });
    }
}

BOOST_AUTO_TEST_CASE(errors_say_what_to_change) {
    Halls halls;
    const WalkMap map =
        halls.floor().walls().block("rock", {{0, 0, -1.5f}, {3, 4, 1.5f}}).marker("spawn", {1.5f, 0, 0}).explore();
    const Level level = halls.level();
    const auto refusal = [](const Explored& result) { return std::string(result.error().detail()); };
    BOOST_TEST(refusal(explored(level, {}, level.markers("spawn"))) == "spawn is buried in rock: move it");
    BOOST_TEST(refusal(explored(level, {}, {Halls::west, {9, 0, 0}})) == "start 1 falls for ever: put it over ground");
    BOOST_TEST(refusal(explored(level, {}, level.markers("hero"))) == "nothing matches 'hero' in the starts");
    BOOST_TEST(refusal(explored(level, {}, Starts{})) == "there is no start: give a point or a marker");
    BOOST_TEST(refusal(explored(level, {}, {{math::infinity, 0, 0}})) == "start 0 is not finite");
    BOOST_TEST(refusal(explored(level, {.radius = 1.6f, .height = 4}, Vector3{-1.5f, 0, 0}))
                   .starts_with("start 0 has no room, by "));
    for (const auto& [character, word] : {std::pair{Character{.jump_speed = 5, .gravity = 0.01f}, "gravity"},
                                          {Character{.speed = 0.03f}, "speed"},
                                          {Character{.acceleration = 0.1f}, "acceleration"},
                                          {Character{.height = 0.7f}, "two radii"}})
        BOOST_TEST(refusal(explored(level, character, Halls::west)).contains(word));
    BOOST_TEST(refusal(explored(level, {}, Halls::west, {.max_places = 20})).starts_with("over 20: raise max_places"));
    const Link into_rock[] = {{Halls::west, {1.5f, 0, 0}}};
    BOOST_TEST(refusal(explored(level, {}, Halls::west, {.links = into_rock})) ==
               "the end of link 0 is buried in rock: move it");

    BOOST_TEST(find_route(map, Halls::west, Halls::east).error().detail() == "the goal");
    BOOST_TEST((view_walk_map(map.words().first(map.words().size() - 1)).error().code() == ErrorCode::truncated));
    BOOST_TEST((view_walk_map(map.words().subspan(1)).error().code() == ErrorCode::not_a_walk_map));
    BOOST_TEST(!(stays_inside(WalkMap{}) || has_no_trap(WalkMap{}) || never_reaches(WalkMap{}, Halls::east)));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
