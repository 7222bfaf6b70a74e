// A height field beside Jolt's HeightFieldShape, with each of the two sizes of block that suit it best.

#include <benchmarks/frame/frame.hpp>

#ifdef KILN_HAS_JOLT

#include <benchmarks/frame/jolt_level.hpp>
#include <benchmarks/level_cases.hpp>
#include <support/fields.hpp>

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/HeightFieldShape.h>

#include <list>

namespace kiln::test {
namespace {

/// Jolt's rays have an end. This is beyond every field.
constexpr float ray_length = 2000;

/// Jolt keeps 8 bits of each sample, within the range of its block.
constexpr float jolt_error = 0.01f;

JPH::RefConst<JPH::Shape> jolt_field(const Heights& heights, const std::vector<float>& samples,
                                     JPH::uint32 block_size) {
    JPH::HeightFieldShapeSettings settings(samples.data(), to_jolt(heights.offset),
                                           {heights.spacing, heights.height_step, heights.spacing},
                                           static_cast<JPH::uint32>(heights.columns));
    settings.mBlockSize = block_size;
    return settings.Create().Get();
}

std::vector<Ray> downward_rays(Level level, Random& random) {
    std::vector<Ray> rays(1 << 16);
    for (Ray& ray : rays) {
        ray = {random.in(level.bounds()), {0, -1, 0}};
        ray.origin.y = level.bounds().max.y + 1;
    }
    return rays;
}

void compare_rays(const std::string& job, const NamedLevel& named, const std::vector<Ray>& rays) {
    const auto ours = [level = named.level.view()](const Ray& ray) {
        return raycast(ray, level, {.max_t = ray_length});
    };
    const auto theirs = [shape = jolt_level(named).shape()](const Ray& ray) {
        JPH::RayCastResult hit;
        return shape->CastRay({to_jolt(ray.origin), to_jolt(ray.direction * ray_length)}, {}, hit)
                   ? hit.mFraction * ray_length
                   : -1;
    };
    const auto agreeing = std::ranges::count_if(rays, [&](const Ray& ray) {
        const auto hit = ours(ray);
        return hit ? math::abs((hit->t - theirs(ray)) * dot(hit->normal, ray.direction)) < 2 * jolt_error
                   : theirs(ray) < 0;
    });
    check_agreement(job, named.name, static_cast<std::size_t>(agreeing), rays.size());
    time_each(job, named.name, false, rays, ours);
    time_each(job, named.name, true, rays, theirs);
}

void compare(const Heights& heights, JPH::uint32 block_size) {
    static std::list<NamedLevel> levels;
    const std::string name = std::to_string(heights.columns) + " square, blocks of " + std::to_string(block_size);
    const NamedLevel& named = levels.emplace_back(name, Mesh{}, heights.field());
    const MakeShape make = [=, samples = std::vector<float>(heights.samples.begin(), heights.samples.end())] {
        return jolt_field(heights, samples, block_size);
    };
    const JoltLevel& peer = jolt_level(named, make, jolt_error);
    const auto per_sample = [&](std::size_t bytes) {
        return std::to_string(static_cast<double>(bytes) / static_cast<double>(heights.samples.size()));
    };
    note("bytes a sample, " + name + ": kiln " + per_sample(named.level.view().size_bytes()) + ", the peer " +
         per_sample(peer.shape()->GetStats().mSizeBytes));
    time_side("building", name, false, 1, [heights] { benchmark::DoNotOptimize(heights.field()); });
    time_side("building", name, true, 1, [make] { benchmark::DoNotOptimize(make()); });
    Random random(1);
    compare_rays("camera rays", named, camera_rays(named.level, random));
    compare_rays("downward rays", named, downward_rays(named.level, random));
    compare_shapes(named);
    compare_movers(named);
}

}  // namespace

void register_benchmarks() {
    const Heights island = rolling_hills(1025);
    compare(island, 2);
    compare(island, 4);
    // Small enough for the cache, with cells that are narrower than the shapes.
    Heights garden = rolling_hills(256);
    garden.spacing = 0.35f;
    garden.height_step /= 3;
    compare(garden, 2);
}

}  // namespace kiln::test

#else

void kiln::test::register_benchmarks() { note("SKIPPED height fields beside Jolt, which was not found"); }

#endif
