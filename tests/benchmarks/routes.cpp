// Routes beside Detour's, and beside the last release's. It fails if they miss a target that docs/performance.md gives.
// The arguments are the folder of levels, and the side of the island in metres, which may be 0.

#include <benchmarks/island.hpp>
#include <benchmarks/release/routes.hpp>
#include <benchmarks/stopwatch.hpp>
#include <benchmarks/walk_detour.hpp>
#include <support/playgrounds.hpp>

#include <kiln/io/io.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <functional>

namespace kiln::test {
namespace {

using release_benchmark::Point;
using release_benchmark::ReleasedRoutes;

constexpr Character jumper{.jump_speed = 5};
/// All that a navigation mesh knows of.
constexpr Character walker{.crouch_height = Character{}.height};

struct Trip {
    Vector3 from, to;
};

/// Seen from above, since Detour's routes have no turns at the tops of hills.
template <std::ranges::random_access_range Turns, std::copyable Position = std::identity>
double horizontal_length(const Turns& turns, Position position = {}) {
    double sum = 0;
    for (std::size_t i = 1; i < turns.size(); ++i) {
        const Vector3 leg = std::invoke(position, turns[i]) - std::invoke(position, turns[i - 1]);
        sum += std::hypot(double{leg.x}, double{leg.z});
    }
    return sum;
}

/// The least of a few turns at each, in microseconds for one of `count` items.
std::vector<double> times_of(std::size_t count, std::initializer_list<std::function<bool(std::size_t)>> contenders) {
    std::vector<double> least(contenders.size(), INFINITY);
    for (int turn = 0; turn < 5; ++turn) {
        auto time = least.begin();
        for (const auto& contender : contenders) {
            Stopwatch watch;
            for (std::size_t i = 0; i < count; ++i) contender(i);
            *time = std::min(*time, 1e6 * watch.lap() / static_cast<double>(count));
            ++time;
        }
    }
    return least;
}

class Comparison {
public:
    /// Gives the trips, on which both find a route. Their ends are up to `reach` apart.
    std::vector<Trip> race(WalkMap map, DetourMap& detour, std::size_t count, float reach) {
        Random random(1);
        std::vector<Trip> trips;
        std::vector<double> ratios;
        double ours = 0, theirs = 0;
        while (trips.size() < count) {
            const Trip trip{map.position(random.below(map.place_count())),
                            map.position(random.below(map.place_count()))};
            const double peer =
                distance(trip.from, trip.to) < reach ? horizontal_length(detour.route(trip.from, trip.to)) : 0;
            if (peer == 0) continue;
            const std::expected<Route, Error> route = find_route(map, trip.from, trip.to);
            if (!route) continue;
            const double length = horizontal_length(route->waypoints(), &Waypoint::position);
            ours += length;
            theirs += peer;
            ratios.push_back(length / peer);
            trips.push_back(trip);
        }
        std::ranges::sort(ratios);
        RouteWorkspace workspace(map);
        const std::vector<double> times = times_of(
            count, {[&](std::size_t i) { return !detour.route(trips[i].from, trips[i].to).empty(); },
                    [&](std::size_t i) { return find_route(map, trips[i].from, trips[i].to).has_value(); },
                    [&](std::size_t i) { return find_route(map, trips[i].from, trips[i].to, workspace).has_value(); }});
        const double rate = times[0] / times[1], percentile = ratios[count * 99 / 100];
        std::printf(
            "  %-9s Detour %7.2f us, kiln %7.2f (%.2f in a workspace): rate %5.2f; length %.3f, 99th percentile %.3f, "
            "most %.2f\n",
            std::isinf(reach) ? "anywhere" : "nearby", times[0], times[1], times[2], rate, ours / theirs, percentile,
            ratios.back());
        if (std::isinf(reach)) {
            rates_.push_back(rate);
            require(rate >= 1 && ours / theirs <= 1.02 && percentile <= 1.07 && ratios.back() < 1.5);
        }
        return trips;
    }

    /// A box of 3 m is put half way along each route.
    void divert(WalkMap map, const ReleasedRoutes& released, const std::vector<Trip>& trips) {
        std::vector<std::pair<Trip, BoundingBox>> cases;
        for (std::size_t i = 0; i < trips.size() && cases.size() < 200; ++i) {
            const Route route = find_route(map, trips[i].from, trips[i].to).value();
            const Vector3 middle = half_way_along(route);
            const BoundingBox box{middle - Vector3{1.5f, 1, 1.5f}, middle + Vector3{1.5f, 2, 1.5f}};
            if (route.length() > 8 && find_route(map, trips[i].from, trips[i].to, {.avoid = box}))
                cases.emplace_back(trips[i], box);
        }
        const auto point = [](Vector3 v) { return std::bit_cast<Point>(v); };
        const std::vector<double> times =
            times_of(cases.size(), {[&](std::size_t i) {
                                        const auto& [trip, box] = cases[i];
                                        return released.find_avoiding(point(trip.from), point(trip.to), point(box.min),
                                                                      point(box.max));
                                    },
                                    [&](std::size_t i) {
                                        const auto& [trip, box] = cases[i];
                                        return find_route(map, trip.from, trip.to, {.avoid = box}).has_value();
                                    }});
        std::printf("  diverted  released %.0f us, today %.0f: a share of %.3f\n", times[0], times[1],
                    times[1] / times[0]);
        require(times[1] <= times[0] / 10);
    }

    void weigh(const char* what, WalkMap map, const ReleasedRoutes& released) {
        const std::size_t bytes = map.routes().words().size_bytes();
        std::printf("  %-9s %zu KB shipped, where the release has %zu\n", what, bytes / 1000, released.bytes / 1000);
        require(2 * bytes <= released.bytes);
    }

    [[nodiscard]] bool conclude() const {
        double sum = 0;
        for (const double rate : rates_) sum += std::log(rate);
        const double mean = std::exp(sum / static_cast<double>(rates_.size()));
        std::printf("kiln's rate over Detour's: geometric mean %.2f\n", mean);
        return is_good_ && (rates_.empty() || mean >= 2);
    }

private:
    static Vector3 half_way_along(const Route& route) {
        float left = route.length() / 2;
        const Waypoint* end = &route.waypoints()[1];
        for (; left > distance(end[-1].position, end->position); ++end)
            left -= distance(end[-1].position, end->position);
        return lerp(end[-1].position, end->position, left / distance(end[-1].position, end->position));
    }

    void require(bool holds) {
        if (!holds) std::printf("  MISSED\n");
        is_good_ = is_good_ && holds;
    }

    std::vector<double> rates_;
    bool is_good_ = true;
};

void add_level(Comparison& comparison, const Mesh& mesh, Vector3 start) {
    const LevelStorage level = build_level(mesh).value();
    release_benchmark::Course course{{}, std::bit_cast<Point>(start)};
    for (std::size_t i = 0; i < mesh.triangles().size(); ++i)
        course.triangles.push_back(std::bit_cast<release_benchmark::Corners>(mesh.triangle(i)));
    const WalkMapStorage map = explore(level, walker, start).value();
    DetourMap detour(mesh, walker);
    std::printf("  Detour's mesh has %zu KB\n", detour.size_bytes() / 1000);
    const std::vector<Trip> trips = comparison.race(map, detour, 4000, INFINITY);
    comparison.race(map, detour, 2000, 8);
    const double field = times_of(10, {[&](std::size_t i) { return !routes_to(map, trips[i].to).error(); }})[0];
    std::printf("  a field takes %.1f ms\n", field / 1000);
    const ReleasedRoutes released = release_benchmark::released_routes(course, false);
    comparison.divert(map, released, trips);
    comparison.weigh("walking", map, released);
    comparison.weigh("jumping", explore(level, jumper, start).value(),
                     release_benchmark::released_routes(course, true));
}

void add_island(Comparison& comparison, int side) {
    const Island island(side);
    const WalkMapStorage map = explore(island.world, walker, island.start).value();
    Mesh mesh;
    for (const detail::Facet& facet : detail::snapshot_of(island.world, walker).solids) {
        // Recast stands only on the front of a triangle.
        const bool faces_up = cross(facet.b - facet.a, facet.c - facet.a).y > 0;
        mesh.add_triangle({facet.a, faces_up ? facet.b : facet.c, faces_up ? facet.c : facet.b});
    }
    DetourMap detour(mesh, walker);
    std::printf("  Detour's mesh has %zu KB, and kiln ships %zu\n", detour.size_bytes() / 1000,
                map.view().routes().words().size_bytes() / 1000);
    comparison.race(map, detour, 400, INFINITY);
    comparison.race(map, detour, 400, 50);
}

bool run(const std::filesystem::path& folder, int side) {
    Comparison comparison;
    for (const auto& [file, scale, start] : playgrounds) {
        std::printf(exists(folder / file) ? "%s\n" : "SKIPPED: %s is absent\n", file);
        if (exists(folder / file)) add_level(comparison, read_mesh(folder / file, {.scale = scale}).value(), start);
    }
    if (side > 0) {
        std::printf("an island of %d m\n", side);
        add_island(comparison, side);
    }
    return comparison.conclude();
}

}  // namespace
}  // namespace kiln::test

int main(int count, char** arguments) {
    const auto side = static_cast<int>(count > 2 ? std::strtol(arguments[2], nullptr, 10) : 1000);
    return kiln::test::run(count > 1 ? arguments[1] : "", side) ? EXIT_SUCCESS : EXIT_FAILURE;
}
