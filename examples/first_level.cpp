// The compiler bakes a level and checks it. The program raycasts it into a picture.

#include "bmp.hpp"
#include "keep.hpp"

#include <kiln/io/io.hpp>
#include <kiln/kiln.hpp>
#include <levels/keep.hpp>

#include <chrono>
#include <iostream>
#include <vector>

using namespace kiln;

#ifndef OTHER_LEVEL
static_assert(require<fits(levels::keep, transform(keep::player, RigidTransform{keep::spawn}))>());
static_assert(require<has_ground(levels::keep, keep::spawn, 0.1f)>());
static_assert(require<keep::floor_is_whole(levels::keep)>());
#endif
static_assert(require<within_budget(levels::keep, {.bytes = 16'000'000})>());

namespace {

constexpr std::size_t width = 1280;
constexpr std::size_t height = 720;

std::vector<Ray> camera_rays() {
    constexpr BoundingSphere whole = bounding_sphere(levels::keep.bounds());
    constexpr Vector3 eye = whole.center + Vector3{-0.45f, 1.25f, 1.3f} * whole.radius;
    constexpr Matrix to_world =
        *inverse(Matrix::look_at(eye, whole.center - Vector3{0, whole.radius / 4, 0}, {0, 1, 0}));
    std::vector<Ray> rays;
    for (std::size_t row = 0; row < height; ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            const Vector3 pixel{static_cast<float>(column) - width / 2.0f, height / 2.0f - static_cast<float>(row),
                                -1.15f * height};
            rays.push_back({eye, transform_normal(pixel, to_world)});
        }
    }
    return rays;
}

Color shade(const Ray& ray, const LevelHit& hit) {
    constexpr Color palette[] = {colors::wheat, colors::light_steel_blue, colors::indian_red, colors::dark_sea_green,
                                 colors::peru,  colors::gainsboro,        colors::tan};
    constexpr Vector3 sun = normalize({0.6f, 0.9f, 0.35f});
    const bool in_shadow = occluded(Ray{point_before(ray, hit, levels::keep), sun}, levels::keep);
    const float light = 0.42f + 0.1f * hit.normal.y + (in_shadow ? 0 : 0.55f * math::abs(dot(hit.normal, sun)));
    const bool on_edge = hit.u < 0.02f || hit.v < 0.02f || hit.u + hit.v > 0.98f;
    return palette[static_cast<std::uint64_t>(hit.surface.material) % std::size(palette)] *
           (on_edge ? light * 0.88f : light);
}

}  // namespace

int main() {
    const std::vector<Ray> rays = camera_rays();
    std::vector<std::optional<LevelHit>> hits(rays.size());
    const auto start = std::chrono::steady_clock::now();
    raycast(rays, levels::keep, hits);
    const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;

    std::vector<Color> pixels(rays.size());
    for (std::size_t i = 0; i < rays.size(); ++i) pixels[i] = hits[i] ? shade(rays[i], *hits[i]) : Color{20, 23, 28};
    const std::filesystem::path picture = std::filesystem::absolute("level.bmp");
    if (const auto written = write_file(picture, [&](std::ostream& out) { bmp::write(out, pixels, width); });
        !written) {
        std::cerr << picture.string() << ": " << written.error().message() << '\n';
        return 1;
    }
    std::cout << levels::keep.triangle_count() << " triangles, " << levels::keep.size_bytes() << " bytes, "
              << static_cast<long long>(static_cast<double>(rays.size()) / elapsed.count()) << " rays a second\n"
              << picture.string() << '\n';
}
