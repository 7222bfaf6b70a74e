// What guards say of a map that was kept to a region.

#include <play/exploring.hpp>

#include <string>

namespace kiln::test {
namespace {

constexpr BoundingBox middle{{-4, 0, -4}, {4, 0, 4}};

/// A floor of squares that is 60 wide, with a pen round the origin. The pen has a gate in the east, if it is open.
Mesh pen(bool is_open) {
    Mesh mesh;
    for (int i = 0; i < 900; ++i) {
        const int row = i / 30;
        const float x = static_cast<float>(i % 30) * 2 - 30, z = static_cast<float>(row) * 2 - 30;
        mesh.add_quad({x, 0, z}, {x, 0, z + 2}, {x + 2, 0, z + 2}, {x + 2, 0, z});
    }
    for (const float at : {-3.2f, 3.0f}) mesh.add_box({{-3.2f, 0, at}, {3.2f, 3, at + 0.2f}});
    mesh.add_box({{-3.2f, 0, -3}, {-3, 3, 3}});
    mesh.add_box({{3, 0, -3}, {3.2f, 3, is_open ? 1.0f : 3.0f}});
    return mesh;
}

/// The walls, and the 10 by 10 squares that come within 4.25 of the middle, less the outer halves of two corners.
constexpr std::uint32_t facets_by_middle = 48 + 200 - 2;

bool is_in_doubt(const Verdict& verdict) { return !verdict && verdict.in_doubt; }

}  // namespace

BOOST_AUTO_TEST_SUITE(regions)

BOOST_AUTO_TEST_CASE(one_that_holds_the_character_changes_no_verdict) {
    const LevelStorage level = level_of(pen(false));
    const WalkMapStorage map = explored(level, {}, Vector3{}, {.region = middle}).value();
    BOOST_TEST(stays_inside(map).passed);
    BOOST_TEST(has_no_trap(map).passed);
    BOOST_TEST(faults(map).empty());
    BOOST_TEST(reaches(map, Vector3{2, 1, 2}).passed);
    BOOST_TEST(never_reaches(map, Vector3{20, 1, 2}).passed);
    BOOST_TEST(!reaches(map, Vector3{20, 1, 2}).in_doubt);
    BOOST_TEST(detail::MapReader(map).geometry().solids.size() == facets_by_middle);
}

BOOST_AUTO_TEST_CASE(no_guard_says_cannot_if_the_character_can_leave) {
    const LevelStorage level = level_of(pen(true));
    World world;
    world.add({BoundingSphere{{25, 0, 25}, 1}});
    world.add({level});
    const WalkMapStorage map = explored(world, {}, Vector3{}, {.region = middle}).value();
    BOOST_TEST(detail::MapReader(map).geometry().solids.size() == facets_by_middle);
    BOOST_TEST(reaches(map, Vector3{3.8f, 1, 2}).passed);
    BOOST_TEST(!never_reaches(map, Vector3{3.8f, 1, 2}).in_doubt);
    BOOST_TEST(find_route(map, {}, {3.8f, 0, 2}).has_value());
    BOOST_TEST(is_in_doubt(reaches(map, Vector3{20, 1, 2})));
    BOOST_TEST(is_in_doubt(never_reaches(map, Vector3{20, 1, 2})));
    // It might come back from a hill.
    BOOST_TEST(is_in_doubt(never_reaches(map, Vector3{0, 5, 0})));
    BOOST_TEST(is_in_doubt(has_no_trap(map)));
    const Verdict inside = stays_inside(map);
    BOOST_TEST(is_in_doubt(inside));
    BOOST_TEST(std::max(std::abs(inside.place.x), std::abs(inside.place.z)) > 4);
    BOOST_TEST(faults(map).size() == 1U);
    BOOST_TEST(never_reaches(map, Vector3{20, 1, 2}, {.avoid = BoundingBox{{3, 0, 1}, {3.2f, 3, 3}}}).passed);
    BOOST_TEST(is_in_doubt(never_reaches(map, Vector3{20, 1, 2}, {.avoid = BoundingSphere{{-2, 0, -2}, 0.5f}})));

    const WalkMapStorage ended = explored(world, {}, Vector3{}, {.region = middle, .region_is_exit = true}).value();
    BOOST_TEST(faults(ended).empty());
    BOOST_TEST(stays_inside(ended).passed);
    BOOST_TEST(never_reaches(ended, Vector3{20, 1, 2}).passed);
}

BOOST_AUTO_TEST_CASE(a_link_or_a_fall_leaves_it_too) {
    const LevelStorage level = level_of(pen(false));
    const Link link[] = {{.from = {2, 0, 2}, .to = {20, 0, 20}}};
    const WalkMapStorage linked = explored(level, {}, Vector3{}, {.links = link, .region = middle}).value();
    BOOST_TEST(is_in_doubt(never_reaches(linked, Vector3{25, 1, 25})));

    // A fall from the raft can drift out of the region, on to the shelf.
    World world;
    world.add({BoundingBox{{-1, -1, -1}, {1, 0, 1}}});
    world.add({BoundingBox{{12, -100, -5}, {30, -99, 5}}});
    const WalkMapStorage raft = explored(world, {}, Vector3{}, {.region = BoundingBox{{-7, 0, -7}, {7, 0, 7}}}).value();
    BOOST_TEST(!never_reaches(raft, Vector3{29, -98, 0}).passed);
}

BOOST_AUTO_TEST_CASE(a_link_into_the_void_beyond_it_is_refused) {
    Mesh mesh = pen(false);
    mesh.add_box({{50, -201, -5}, {60, -200, 5}});
    mesh.add_quad({70, 0, -5}, {70, 0, 5}, {74, -20, 5}, {74, -20, -5});
    const LevelStorage level = level_of(mesh);
    for (const bool is_exit : {false, true}) {
        const auto refusal = [&](Vector3 to, Vector3 from = {2, 0, 2}) {
            const Link link[] = {{.from = from, .to = to}};
            const auto map = explored(level, {}, Vector3{},
                                      {.links = link,
                                       .exits = BoundingBox{{90, -400, -5}, {100, -300, 5}},
                                       .region = middle,
                                       .region_is_exit = is_exit});
            return map ? std::string() : std::string(map.error().detail());
        };
        const std::string endless = "the end of link 0 falls for ever: put it over ground";
        BOOST_TEST(refusal({40, 0, 0}) == endless);
        BOOST_TEST(refusal({72, 0, 0}) == endless, "it slides off the cliff");
        BOOST_TEST(refusal({55, 0, 0}).empty(), "it lands far below the region");
        BOOST_TEST(refusal({95, 0, 0}).empty(), "it falls into an exit");
        BOOST_TEST(refusal({95, -350, 0}).empty(), "it is in an exit");
        BOOST_TEST(refusal({40, 0, 0}, {0, 9, 0}).empty(), "nobody can take it");
    }
}

BOOST_AUTO_TEST_CASE(a_trap_in_it_is_certain) {
    Mesh mesh = pen(false);
    mesh.add_box({{2, 2.9f, -1}, {6, 3, 1}});
    const LevelStorage level = level_of(mesh);
    const Verdict verdict = has_no_trap(explored(level, {}, Vector3{3, 3, 0}, {.region = middle}).value());
    BOOST_TEST((!verdict && !verdict.in_doubt));
    BOOST_TEST(std::max(std::abs(verdict.place.x), std::abs(verdict.place.z)) < 3);
}

BOOST_AUTO_TEST_CASE(a_bad_one_is_refused) {
    const LevelStorage level = level_of(pen(false));
    const auto refusal = [&](Vector3 start, const ExploreOptions& options) {
        return std::string(explored(level, {}, start, options).error().detail());
    };
    BOOST_TEST(refusal({10, 0, 0}, {.region = middle}) == "start 0 is outside the region");
    BOOST_TEST(refusal({}, {.region = BoundingBox{{1, 0, 0}, {-1, 0, 0}}}) ==
               "the region's min is above its max on some axis");
    BOOST_TEST(refusal({}, {.region_is_exit = true}) == "region_is_exit needs a region");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
