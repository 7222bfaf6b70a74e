// Links that start on a wall or in the air, that follow each other, and that end in or over an exit.

#include <play/halls.hpp>

#include <kiln/debug/checks.hpp>

#include <algorithm>
#include <sstream>

namespace kiln::test {

BOOST_AUTO_TEST_SUITE(links)

BOOST_AUTO_TEST_CASE(a_link_that_starts_on_a_wall_is_taken) {
    for_placements(1, 0, [](Halls& halls, int draw) {
        const Vector3 top{2.3f, 3, 0};
        const Link ladder[] = {{halls.at({0.53f, 0, 0.2f}), halls.at({1.2f, 3, 0.2f})}};
        halls.floor().walls().block("ledge", {{0.53f, 0, -1.5f}, {3, 3, 1.5f}});
        const WalkMap map = halls.explore({.links = ladder});
        KILN_HOLDS(map.unused_links().empty() && reaches(map, halls.at(top)), draw);
        KILN_HOLDS(halls.shows_way_to(never_reaches(map, halls.at(top)), top), draw);
    });
}

BOOST_AUTO_TEST_CASE(a_link_that_is_never_taken_gets_a_notice) {
    Halls halls;
    const Link teleporters[] = {{{-1, 0, 0}, Halls::east}, {{-1, 4, 0}, Halls::east}, {{0, 0, 1}, Halls::west}};
    const Explored map = explored(halls.floor().walls().build(), {}, Halls::west, {.links = teleporters});
    BOOST_TEST(std::ranges::equal(map.value().view().unused_links(), std::array{1U}));
    std::ostringstream errors;
    Checks checks(errors);
    BOOST_TEST(checks(map));
    BOOST_TEST(errors.str().contains("notice: link 1 is never used"));
    BOOST_TEST(std::ranges::count(errors.str(), '\n') == 1);
}

BOOST_AUTO_TEST_CASE(two_links_in_a_row_lead_out_of_a_pit) {
    for (const bool is_swapped : {false, true}) {
        for_placements(2, 0, [&](Halls& halls, int draw) {
            // The second starts in the air, where a drop into the pit also passes.
            Link chain[] = {{halls.at({1, -3, 0}), halls.at({1, -0.9f, 0})},
                            {halls.at({1, -0.9f, 0}), halls.at({-1, 0, 0})}};
            if (is_swapped) std::ranges::reverse(chain);
            halls.block("bank", {{-3, -3, -1.5f}, {0, 0, 1.5f}}).block("pit", {{-3, -4, -1.5f}, {3, -3, 1.5f}});
            halls.block("wall", {{2.9f, -3, -2}, {3, 5, 2}}).walls();
            const Verdict verdict = has_no_trap(halls.explore({.links = chain}));
            KILN_HOLDS(verdict.passed, is_swapped, draw, verdict);
        });
    }
}

BOOST_AUTO_TEST_CASE(a_link_that_ends_in_or_over_a_kill_zone_is_a_way_out) {
    for (const float height : {-3.0f, 0.0f}) {
        for_placements(3, 0, [&](Halls& halls, int draw) {
            const OrientedBox kill_zone = halls.box({{10, -6, -20}, {50, -2, 20}});
            const Link chute[] = {{halls.at({2, -1, 0}), halls.at({30, height, 0})}};
            halls.floor(2, 0, 1.5f).walls().block("pit", {{1, -3, -1}, {3, -1, 1}});
            const WalkMap map = halls.explore({.links = chute, .exits = kill_zone});
            KILN_HOLDS(has_no_trap(map) && stays_inside(map), height, draw, has_no_trap(map), stays_inside(map));
            KILN_HOLDS(reaches(map, kill_zone) && reaches(map, halls.at({0, 0, 1})), height, draw);
            KILN_HOLDS(fails_for_certain(has_no_trap(halls.explore({.exits = kill_zone}))), height, draw);
        });
    }
}

BOOST_AUTO_TEST_CASE(a_link_in_doubt_may_lead_into_an_exit) {
    // It jumps as far as 5.8, and the envelope further.
    Halls halls(5);
    halls.block("west", {{-3, -1, -0.3f}, {0, 0, 0.3f}}).block("east", {{6.2f, -1, -0.3f}, {10, 0, 0.3f}});
    constexpr BoundingBox finish{{-1, 20, -1}, {1, 23, 1}};
    const Link teleporter[] = {{{9.5f, 0, 0}, {0, 20.5f, 0}}};
    const WalkMap map = halls.explore({.links = teleporter, .exits = finish});
    BOOST_TEST_REQUIRE(never_reaches(map, teleporter[0].from).in_doubt);
    BOOST_TEST(never_reaches(map, finish).in_doubt);
    BOOST_TEST(never_reaches(map, finish, {.avoid = BoundingSphere{{0, 21, 0}, 3}}).passed);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
