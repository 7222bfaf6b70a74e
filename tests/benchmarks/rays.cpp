// Rays, build time and size beside Embree: robust mode, single rays, one thread.

#include <benchmarks/ratios.hpp>
#include <support/meshes.hpp>

#include <embree3/rtcore.h>

#include <algorithm>
#include <cstring>
#include <memory>

namespace kiln::test {
namespace {

struct EmbreeDevice {
    RTCDevice handle = rtcNewDevice("threads=1");
    std::int64_t bytes = 0;

    EmbreeDevice() {
        rtcSetDeviceMemoryMonitorFunction(
            handle,
            [](void* total, ssize_t change, bool /*post*/) {
                *static_cast<std::int64_t*>(total) += change;
                return true;
            },
            &bytes);
    }
};

std::shared_ptr<RTCSceneTy> embree_scene(RTCDevice device, const Mesh& mesh) {
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    void* const vertices =
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, mesh.vertices().size());
    std::memcpy(vertices, mesh.vertices().data(), mesh.vertices().size_bytes());
    auto* indices = static_cast<std::uint32_t*>(
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, mesh.triangles().size()));
    for (const MeshTriangle& triangle : mesh.triangles())
        indices = std::ranges::copy(std::array{triangle.a, triangle.b, triangle.c}, indices).out;
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene);
    return {scene, rtcReleaseScene};
}

RTCRay embree_ray(const Ray& ray, float max_t) {
    return {ray.origin.x,
            ray.origin.y,
            ray.origin.z,
            0,
            ray.direction.x,
            ray.direction.y,
            ray.direction.z,
            0,
            max_t,
            ~0U,
            0,
            0};
}

RTCRayHit embree_raycast(RTCScene scene, const Ray& ray, float max_t) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit query;
    query.ray = embree_ray(ray, max_t);
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene, &context, &query);
    return query;
}

bool embree_occluded(RTCScene scene, const Ray& ray, float max_t) {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRay query = embree_ray(ray, max_t);
    rtcOccluded1(scene, &context, &query);
    return query.tfar < 0;
}

/// The median of the triangles' longest extents.
float typical_size(Level level) {
    std::vector<float> sizes;
    for (std::size_t i = 0; i < level.triangle_count(); ++i) {
        const BoundingBox box = bounding_box(level.triangle(i));
        sizes.push_back(length(box.max - box.min));
    }
    std::ranges::sort(sizes);
    return sizes[sizes.size() / 2];
}

/// Four views of 256 by 128 pixels, row by row, each from above one surface point toward another.
std::vector<Ray> camera_rays(Level level, Random& random) {
    std::vector<Ray> rays;
    for (int view = 0; view < 4; ++view) {
        const Vector3 eye = point_on(level, random) + Vector3{0, 2 * typical_size(level), 0};
        const Matrix to_world = inverse(Matrix::look_at(eye, point_on(level, random), {0, 1, 0})).value();
        for (int row = -64; row < 64; ++row) {
            for (int column = -128; column < 128; ++column) {
                rays.push_back(
                    {eye, normalize(transform_normal(
                              {static_cast<float>(column) + 0.5f, static_cast<float>(row) + 0.5f, -200}, to_world))});
            }
        }
    }
    return rays;
}

void compare_rays(const std::string& kind, const NamedLevel& named, const std::shared_ptr<RTCSceneTy>& scene,
                  const std::vector<Ray>& rays, float max_t) {
    const Level level = named.level;
    time_each("closest hit, " + kind, named.name, false, rays,
              [=](const Ray& ray) { return raycast(ray, level, {.max_t = max_t}); });
    time_each("closest hit, " + kind, named.name, true, rays,
              [=](const Ray& ray) { return embree_raycast(scene.get(), ray, max_t); });
    time_each("occluded, " + kind, named.name, false, rays,
              [=](const Ray& ray) { return occluded(ray, level, {.max_t = max_t}); });
    time_each("occluded, " + kind, named.name, true, rays,
              [=](const Ray& ray) { return embree_occluded(scene.get(), ray, max_t); });
}

/// Here the peer is kiln itself, a ray at a time. Both sides store every answer.
void compare_spans(const std::string& kind, const NamedLevel& named, const std::vector<Ray>& rays) {
    const Level level = named.level;
    static std::array<std::optional<LevelHit>, 256> hits;
    static std::array<bool, 256> blocked;
    const auto in_rows = [&](const std::string& job, bool is_peer, auto work) {
        time_side(job + " over a span, " + kind, named.name, is_peer, rays.size(), [=] {
            for (std::size_t first = 0; first < rays.size(); first += hits.size()) {
                work(std::span(rays).subspan(first, hits.size()));
                benchmark::DoNotOptimize(hits);
                benchmark::DoNotOptimize(blocked);
            }
        });
    };
    in_rows("closest hit", false, [=](std::span<const Ray> row) { raycast(row, level, hits); });
    in_rows("closest hit", true, [=](std::span<const Ray> row) {
        std::ranges::transform(row, hits.begin(), [&](const Ray& ray) { return raycast(ray, level); });
    });
    in_rows("occluded", false, [=](std::span<const Ray> row) { occluded(row, level, blocked); });
    in_rows("occluded", true, [=](std::span<const Ray> row) {
        std::ranges::transform(row, blocked.begin(), [&](const Ray& ray) { return occluded(ray, level); });
    });
}
}  // namespace

void register_benchmarks() {
    static EmbreeDevice device;
    for (const NamedLevel& named : benchmark_levels()) {
        const Level level = named.level;
        const std::int64_t bytes_before = device.bytes;
        const auto scene = embree_scene(device.handle, named.mesh);
        const auto triangles = static_cast<std::int64_t>(level.triangle_count());
        note("bytes a triangle, " + named.name + ": kiln " +
             std::to_string(level.size_bytes() / level.triangle_count()) + ", peer " +
             std::to_string((device.bytes - bytes_before) / triangles));
        time_side("build", named.name, false, level.triangle_count(),
                  [&] { benchmark::DoNotOptimize(build_level(named.mesh)); });
        time_side("build", named.name, true, level.triangle_count(), [&] { embree_scene(device.handle, named.mesh); });

        Random random(1);
        const float size = typical_size(level);
        std::vector<Ray> scattered;
        std::vector<Ray> short_rays;
        for (int i = 0; i < 1 << 16; ++i) {
            scattered.push_back({random.in(level.bounds()), random.direction()});
            const Vector3 surface = point_on(level, random);
            short_rays.push_back({surface + random.vector(size), random.direction() * (2 * size)});
        }
        const std::vector<Ray> camera = camera_rays(level, random);
        compare_rays("camera rays", named, scene, camera, math::infinity);
        compare_rays("random rays", named, scene, scattered, math::infinity);
        compare_rays("short rays", named, scene, short_rays, 1);
        compare_spans("camera rays", named, camera);
        compare_spans("random rays", named, scattered);
    }
}

}  // namespace kiln::test
