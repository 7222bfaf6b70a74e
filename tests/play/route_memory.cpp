#include <benchmarks/allocations.hpp>
#include <play/exploring.hpp>

namespace kiln::test {

BOOST_AUTO_TEST_CASE(a_search_with_a_workspace_allocates_nothing) {
    const LevelStorage level = level_of(keep_mesh());
    const WalkMapStorage storage = explored(level, {.jump_speed = 5}, Vector3{8, 0, 10}).value();
    const WalkMap map = storage;
    const MaterialCost costs[] = {{"*", 2}};
    RouteWorkspace workspace(map);
    Random random(1);
    int found = 0, refused = 0;
    for (int i = 0; i < cases(300); ++i) {
        const auto some_place = [&] { return map.position(random.below(map.place_count())); };
        RouteOptions options{.or_nearest = random.one_in(3)};
        if (random.one_in(2)) options.avoid = BoundingSphere{some_place(), random.between(1, 6)};
        if (random.one_in(3)) options.costs = costs;
        const Vector3 from = some_place(), to = some_place();
        forget_peak_bytes();
        const bool has_route = find_route(map, from, to, workspace, options).has_value();
        const std::size_t bytes = peak_bytes();
        BOOST_TEST(bytes == 0U);
        BOOST_TEST(workspace.route().waypoints().empty() != has_route);
        ++(has_route ? found : refused);
    }
    BOOST_TEST((found > 0 && refused > 0));
}

}  // namespace kiln::test
