#include <cell.hpp>

#include <algorithm>
#include <array>

namespace kiln::test::prison {
namespace {

/// A map cannot keep its allocation past the end of constant evaluation.
constexpr auto cell_words = [] {
    std::array<std::uint32_t, 4000> words{};
    const WalkMapStorage map = *explore(cell, Character{}, cell.markers("spawn"));
    std::ranges::copy(map.view().words(), words.begin());
    return words;
}();

constexpr WalkMap cell_map = *view_walk_map(cell_words);

constexpr Vector3 landing{0, 0, 0}, pit{1, -1, 0};
constexpr BoundingBox gate{{0.9f, -0.5f, -1}, {1.1f, 3, 1}};
constexpr CharacterState on_the_landing{.position = landing, .grounded = true};

constexpr bool says(const Verdict& verdict, std::string_view words) {
    return !verdict && verdict.text().view().contains(words);
}

static_assert(cell_map.position(0).y > -1.01f && cell_map.place_count() < 20, "a map has only places to stand on");
static_assert(cell_map.area() > 0 && cell_map.area() < 2, "its area is no more than that of the floors");
static_assert(cell_map.doubtful_area() == 0, "where a witness gets to every floor, none is in doubt");
static_assert(cell_map.unused_links().empty(), "a map without links has none that is unused");
static_assert(WalkMapStorage{}.view().place_count() == 0 && WalkMap(WalkMapStorage{}).words().size() > 0,
              "a map that was never explored is empty, and can be read");
static_assert(view_walk_map(cell_map.words().subspan(1)).error().code() == ErrorCode::not_a_walk_map,
              "other words are no map");

static_assert(reaches(cell_map, cell.markers("coin")), "what lies at the foot of a drop is reached");
static_assert(reaches(cell_map, Vector3{1.25f, -1, 0.25f}), "so is a point on the floor, beside its round end");
static_assert(reaches(cell_map, Vector3{1.1f, 1.4f, 0}), "and one that its head passes only as it drops");
static_assert(says(reaches(cell_map, {landing, Vector3{0, 2, 0}}), "no way to target 1"),
              "what is above its head is not, if it cannot jump");
static_assert(says(reaches(cell_map, Vector3{0, 2.35f, 0}), "gets within 0.5"),
              "a miss is measured from the top of its head");
static_assert(says(never_reaches(cell_map, *cell.markers("coin").begin()), "a way to coin"),
              "a failure names the marker");
static_assert(never_reaches(cell_map, pit, {.avoid = gate}), "a way through what is to be avoided does not count");
static_assert(says(reaches(cell_map, pit, {.avoid = cell.markers("gaet")}), "nothing matches 'gaet'"),
              "a misspelt zone is no proof that a way avoids it");
static_assert(says(never_reaches(cell_map, pit, {.avoid = cell.markers("coin|gaet")}), "nothing matches 'gaet'"),
              "nor is one misspelt choice passed over");
static_assert(!never_reaches(cell_map, pit).in_doubt, "a failure that a witness shows is not in doubt");
static_assert(stays_inside(cell_map), "walls all round keep it in");
static_assert(says(has_no_trap(cell_map), "no way back from pit to landing"), "a pit deeper than a step is a trap");
constexpr Witness into_the_pit = has_no_trap(cell_map).witness;
static_assert(into_the_pit[into_the_pit.size() - 1].move == Move::drop, "the witness leads into the trap");
static_assert(!stays_inside(WalkMap{}), "no guard passes an empty map");

static_assert(explore(cell, Character{}, {{9, 0, 0}}).error().code() == ErrorCode::bad_start,
              "a start over nothing is an error");
static_assert(Starts(landing).all()[0].position == landing, "one point is a list of starts");
static_assert(StartingPoint(pit).position == pit && StartingPoint(cell.marker("coin")).name == "coin",
              "a start is a point, or a marker that lends it its name");
static_assert(Zone(gate).is_valid() && Zone(Body{gate}).bounds() == gate, "a zone is a shape or a body");
static_assert(Zone(pit).point() == pit && Zone(*cell.markers("coin").begin()).name() == "coin",
              "or a point or a marker");
static_assert(Zone(Marker{.scale = {2, 1, 1}}).is_scaled() && !Zone(Marker{}).is_scaled(),
              "a marker that was resized is known from a plain one");
static_assert(Zones(cell.markers("gaet")).unmatched_choice() == "gaet" && !Zones{}.unmatched_choice(),
              "a pattern that matches nothing is known from an empty list");
static_assert(cell.markers("coin|gaet|sp*").unmatched_choice() == "gaet" &&
                  !cell.markers("coin|sp*").unmatched_choice(),
              "each choice must match");
static_assert(!cell.markers("lava*").if_any().unmatched_choice(), "unless the level need not have any");
static_assert(Zone(Body{gate}).layers() == default_layers && Zone(gate).layers() == 0, "only a body is on a layer");
static_assert(Zone(gate).is_touched_by({{0, 0, 0}, {0, 1, 0}, 0.9f}) && Zones{}.all().empty(),
              "touching a zone counts");

static_assert(find_route(cell_map, landing, pit)->length() >= distance(landing, pit) - 0.4f,
              "no route is much shorter than the straight line");
static_assert(find_route(cell_map, pit, landing).error().code() == ErrorCode::no_route, "a drop leads one way");
static_assert(Route(Character{}, into_the_pit).waypoints()[0].move == Move::walk, "a witness is a route");
static_assert(!routes_to(cell_map, landing).distance_from(pit), "a field has no distance where there is no way");
static_assert(routes_to(cell_map, {9, 0, 0}).error()->code() == ErrorCode::off_the_map && !RouteField{}.error(),
              "a field that was refused says why");
static_assert(routes_to(cell_map, landing).error_from(pit)->code() == ErrorCode::no_route &&
                  !routes_to(cell_map, pit).error_from(landing),
              "a field gives the error that find_route would");
static_assert(find_route(cell_map, pit, landing, {.or_nearest = true})->is_partial(),
              "on request, a route goes as near as it can");
static_assert(
    [] {
        RouteWorkspace workspace(cell_map);
        return find_route(cell_map, landing, pit, workspace) && !workspace.route().waypoints().empty();
    }(),
    "a workspace holds the route that was found in it");
static_assert(find_route(*view_route_map(cell_map.routes().words()), landing, pit).has_value(),
              "routes need only their own part of a map");
static_assert(view_route_map(cell_map.words()).error().code() == ErrorCode::not_a_walk_map &&
                  RouteMap(WalkMapStorage{}).words().size() == RouteMap(WalkMap{}).words().size(),
              "a whole map is not that part, but converts to it");
static_assert(
    [] {
        auto count = [n = 0U]() mutable { return ++n; };
        return random_place(cell_map, pit, 9, count)->y < -0.9f;
    }(),
    "a random place is one that can be reached");
static_assert(steer(routes_to(cell_map, pit), on_the_landing).walk.x > 0, "steering heads for the goal");
static_assert(has_arrived(routes_to(cell_map, landing), on_the_landing), "it has arrived when it stands at the goal");
static_assert(!next_waypoint(Route{}, on_the_landing) && steer(RouteField{}, on_the_landing).walk == Vector3{},
              "with no way on, it stands still");
static_assert(is_blocked(Route{}, on_the_landing) && !is_blocked(routes_to(cell_map, pit), on_the_landing),
              "a walker with no way on says so");
static_assert(steer(routes_to(cell_map, pit), on_the_landing, {.among = World{}}) ==
                  steer(routes_to(cell_map, pit), on_the_landing),
              "an empty world changes nothing");
static_assert(sizeof(Bookmark) <= 16 && sizeof(CharacterInput) <= 32 && std::is_trivially_copyable_v<Bookmark>,
              "an input is small enough to send");

}  // namespace

constinit const WalkMap cell_map_from_compiler = cell_map;

}  // namespace kiln::test::prison
