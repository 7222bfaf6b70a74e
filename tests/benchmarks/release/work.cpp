// For the release, a macro renames the namespace kiln, and JOBS names the function.

#include <benchmarks/release/work.hpp>
#include <support/meshes.hpp>

#include <kiln/kiln.hpp>

#include <benchmark/benchmark.h>

#include <memory>

#ifndef JOBS
#define JOBS todays_jobs
#endif

namespace release_benchmark {
namespace {

using namespace kiln;

constexpr float radius = 0.4f;
constexpr std::size_t row = 256;
/// A branch predictor learns much of a few thousand rays by heart.
constexpr std::size_t ray_count = 1 << 14;

constexpr Capsule capsule_at(Vector3 at) { return {at - Vector3{0, 0.5f, 0}, at + Vector3{0, 0.5f, 0}, radius}; }

/// Starts that are clear, and within 0.5 of a surface, each with a motion of length 1.
std::vector<Ray> moves_near(Level level, std::size_t count, test::Random& random) {
    std::vector<Ray> moves;
    while (moves.size() < count) {
        const Vector3 surface = test::point_on(level, random);
        const Vector3 start = surface + random.vector(1.5f);
        const Capsule shape = capsule_at(start);
        if (!intersects(level, shape) && intersects(level, Capsule{shape.a, shape.b, radius + 0.5f}))
            moves.push_back({start, random.direction()});
    }
    return moves;
}

/// Rows of pixels, each from a move's start.
std::vector<Ray> camera_rays(std::span<const Ray> moves) {
    std::vector<Ray> rays;
    for (const Ray& move : moves.first(64)) {
        const Vector3 step = cross(move.direction, {0, 1, 0}) / 200;
        for (std::size_t i = 0; i < row; ++i)
            rays.push_back({move.origin, move.direction + step * static_cast<float>(i)});
    }
    return rays;
}

template <std::invocable<const Ray&> Query>
Job each(const std::string& name, const std::vector<Ray>& rays, const Query& query) {
    return {name, rays.size(), [=] {
                for (const Ray& ray : rays) {
                    auto answer = query(ray);
                    benchmark::DoNotOptimize(answer);
                }
            }};
}

}  // namespace

std::vector<Job> JOBS(std::span<const Corners> triangles) {
    const auto mesh = std::make_shared<Mesh>();
    for (const Corners& corners : triangles) mesh->add_triangle(std::bit_cast<Triangle>(corners));
    const auto storage = std::make_shared<LevelStorage>(build_level(*mesh).value());
    const Level level = *storage;
    test::Random random(1);
    const std::vector<Ray> moves = moves_near(level, 2048, random);
    const std::vector<Ray> camera = camera_rays(moves);
    std::vector<Ray> scattered(ray_count);
    for (Ray& ray : scattered) ray = {random.in(level.bounds()), random.direction()};
    const Quaternion tilt = random.rotation();
    const std::vector<Ray> short_rays = moves_near(level, ray_count, random);
    const Vector3 half{0.2f, 0.2f, 0.2f};

    return {
        {"build_level", triangles.size(), [mesh, storage] { benchmark::DoNotOptimize(build_level(*mesh)); }},
        each("closest hit, camera rays", camera, [=](const Ray& ray) { return raycast(ray, level); }),
        each("closest hit, random rays", scattered, [=](const Ray& ray) { return raycast(ray, level); }),
        each("closest hit, short rays", short_rays, [=](const Ray& ray) { return raycast(ray, level, {.max_t = 1}); }),
        each("occluded, camera rays", camera, [=](const Ray& ray) { return occluded(ray, level); }),
        each("occluded, random rays", scattered, [=](const Ray& ray) { return occluded(ray, level); }),
        {"closest hit, a span of camera rays", camera.size(),
         [=] {
             static std::array<std::optional<LevelHit>, row> hits;
             for (std::size_t first = 0; first < camera.size(); first += row) {
                 raycast(std::span(camera).subspan(first, row), level, hits);
                 benchmark::DoNotOptimize(hits);
             }
         }},
        each("sphere sweep", moves,
             [=](const Ray& move) { return sweep(BoundingSphere{move.origin, radius}, move.direction, level); }),
        each("capsule sweep", moves,
             [=](const Ray& move) { return sweep(capsule_at(move.origin), move.direction, level); }),
        each("box sweep", moves,
             [=](const Ray& move) {
                 return sweep(BoundingBox{move.origin - half, move.origin + half}, move.direction, level);
             }),
        each("four steps of the mover", moves,
             [=](const Ray& move) {
                 MoverState state{move.origin};
                 const Vector3 stride{move.direction.x / 4, -0.15f, move.direction.z / 4};
                 for (int step = 0; step < 4; ++step)
                     state = move_and_slide(capsule_at({}), state, stride, level).state;
                 return state;
             }),
        each("oriented box sweep", moves,
             [=](const Ray& move) { return sweep(OrientedBox{move.origin, half, tilt}, move.direction, level); }),
        each("capsule overlap", moves,
             [=](const Ray& move) { return intersects(level, capsule_at(point_at(move, 1))); }),
        each("capsule contacts", moves,
             [=](const Ray& move) {
                 static std::array<LevelContact, 16> buffer;
                 return contacts(level, capsule_at(point_at(move, 1)), buffer).total;
             }),
        each("closest_point", moves, [=](const Ray& move) { return closest_point(level, move.origin); }),
        each("convex distance", moves,
             [=](const Ray& move) {
                 return distance(OrientedBox{move.direction * 2, half, tilt}, Cylinder{{}, {0, 1, 0}, radius});
             }),
        each("convex sweep", moves,
             [=](const Ray& move) {
                 return sweep(OrientedBox{move.direction * 2, half, tilt}, move.direction * -2,
                              Cylinder{{}, {0, 1, 0}, radius});
             }),
    };
}

}  // namespace release_benchmark
