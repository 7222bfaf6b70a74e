// A frame of 200 walkers with goals of their own, beside DetourCrowd's. The argument is the folder of levels.

#include <benchmarks/allocations.hpp>
#include <benchmarks/stopwatch.hpp>
#include <benchmarks/walk_detour.hpp>
#include <support/playgrounds.hpp>
#include <support/throng.hpp>

#include <kiln/io/io.hpp>

#include <recastnavigation/DetourCrowd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <filesystem>

namespace kiln::test {
namespace {

/// All that a navigation mesh knows of.
constexpr Character walker{.crouch_height = Character{}.height};
constexpr int walker_count = 200, rate = 30;
/// Frames are timed for the first seconds, while most are under way.
constexpr int timed_frames = 8 * rate, most_frames = 120 * rate;

CharacterResult step(const Character& character, const CharacterState& state, const CharacterInput& input,
                     float seconds, const World& world) {
    return step_character(character, state, input, seconds, world);
}

/// Gives whether all arrive, and steering allocates nothing.
template <RouteOrField Way>
bool run_kiln(const char* name, Throng<Way> crowd) {
    double steering = 0, whole = 0;
    std::size_t bytes = 0;
    int frame = 0, moves = 0;
    for (Stopwatch watch; frame < timed_frames; ++frame) {
        forget_peak_bytes();
        watch.lap();
        for (const auto& one : crowd.walkers)
            moves += steer(one.way, one.state, {.among = crowd.world, .self = one.body}).walk != Vector3{} ? 1 : 0;
        steering += watch.lap();
        bytes += peak_bytes();
        crowd.run_frame(Sight::among, rate);
        whole += watch.lap();
    }
    for (; frame < most_frames && crowd.under_way() > 0; ++frame) crowd.run_frame(Sight::among, rate);
    std::printf("  %-12s %5.2f ms a frame, %4.2f of it to steer, with %d moving; %td have not arrived after %d s\n",
                name, 1e3 * whole / timed_frames, 1e3 * steering / timed_frames, moves / timed_frames,
                crowd.under_way(), frame / rate);
    return crowd.under_way() == 0 && bytes == 0;
}

/// With the settings that Recast's demo starts with.
void run_detour(DetourMap& map, const std::vector<Errand>& errands) {
    dtCrowd crowd;
    crowd.init(walker_count, walker.radius, &map.mesh());
    dtObstacleAvoidanceParams avoidance = *crowd.getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5f;
    avoidance.adaptiveDivs = 7;
    avoidance.adaptiveRings = avoidance.adaptiveDepth = 3;
    crowd.setObstacleAvoidanceParams(0, &avoidance);
    dtCrowdAgentParams agent{};
    agent.radius = walker.radius;
    agent.height = walker.height;
    agent.maxSpeed = walker.speed;
    agent.maxAcceleration = 8 * walker.speed;
    agent.collisionQueryRange = 12 * walker.radius;
    agent.pathOptimizationRange = 30 * walker.radius;
    agent.updateFlags =
        DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO;
    for (const auto& [from, to] : errands) {
        dtPolyRef polygon = 0;
        Vector3 goal;
        crowd.getNavMeshQuery()->findNearestPoly(&to.x, crowd.getQueryExtents(), crowd.getFilter(0), &polygon, &goal.x);
        crowd.requestMoveTarget(crowd.addAgent(&from.x, &agent), polygon, &goal.x);
    }
    const auto under_way = [&] {
        int count = 0;
        for (int i = 0; const Errand& errand : errands) {
            const float* const at = crowd.getAgent(i++)->npos;
            count += std::hypot(at[0] - errand.to.x, at[2] - errand.to.z) > walker.radius ? 1 : 0;
        }
        return count;
    };
    int frame = 0;
    Stopwatch watch;
    for (; frame < timed_frames; ++frame) crowd.update(1.0f / rate, nullptr);
    const double whole = watch.lap();
    for (; frame < most_frames && under_way() > 0; ++frame) crowd.update(1.0f / rate, nullptr);
    std::printf("  %-12s %5.2f ms a frame; %d have not arrived after %d s\n", "DetourCrowd", 1e3 * whole / timed_frames,
                under_way(), frame / rate);
}

/// The triangles that touch a box, each moved into it. A navigation mesh is made for the bounds of what it is given.
Mesh part_of(const Mesh& mesh, const BoundingBox& box) {
    const auto inside = [&](Vector3 point) {
        return Vector3{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y),
                       std::clamp(point.z, box.min.z, box.max.z)};
    };
    Mesh part;
    for (std::size_t i = 0; i < mesh.triangles().size(); ++i) {
        const auto [a, b, c] = mesh.triangle(i);
        if (intersects(box, mesh.triangle(i))) part.add_triangle({inside(a), inside(b), inside(c)});
    }
    return part;
}

bool run_on(const std::filesystem::path& folder, const Playground& ground) {
    Mesh mesh = read_mesh(folder / ground.file, {.scale = ground.scale}).value();
    const LevelStorage level = build_level(mesh).value();
    ExploreOptions options;
    if (ground.start == town.start) {
        options.region = BoundingBox{ground.start - town_reach, ground.start + town_reach};
        mesh = part_of(mesh, {ground.start - 2 * town_reach, ground.start + 2 * town_reach});
    }
    const WalkMapStorage map = explore(level.view(), walker, ground.start, options).value();
    DetourMap detour(mesh, walker);
    Random random(1);
    const std::vector<Errand> errands =
        some_errands(level, map, walker, ground.start, walker_count, random,
                     [&](const Errand& errand) { return !detour.route(errand.from, errand.to).empty(); });
    std::printf("%s\n", ground.file);
    const bool on_routes = run_kiln("routes", Throng<Route>(level, map, walker, errands, step));
    const bool on_fields = run_kiln("fields", Throng<RouteField>(level, map, walker, errands, step));
    run_detour(detour, errands);
    return on_routes && on_fields;
}

}  // namespace
}  // namespace kiln::test

int main(int count, char** words) {
    using namespace kiln::test;
    if (count != 2) return 2;
    const bool in_dungeon = run_on(words[1], playgrounds[0]), in_town = run_on(words[1], town);
    return in_dungeon && in_town ? 0 : 1;
}
