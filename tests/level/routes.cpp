// One level by every route. LEVEL_FILE is the file that both headers were made from.

#include <compiled/level.hpp>
#include <tooled/level.hpp>

#include <kiln/io/io.hpp>
#include <oracles/every_triangle.hpp>

#include <algorithm>
#include <iostream>

using namespace kiln;

namespace {

constexpr Ray ray_at(std::size_t index) {
    const auto [a, b, c] = compiled::level.triangle(index * compiled::level.triangle_count() / 8);
    const Vector3 origin = compiled::level.bounds().max + Vector3{1, 2, 3};
    return {origin, (a + b + c) / 3 - origin};
}

constexpr std::array<std::optional<LevelHit>, 8> hits = [] {
    std::array<std::optional<LevelHit>, 8> all{};
    for (std::size_t i = 0; i < all.size(); ++i) all.at(i) = raycast(ray_at(i), compiled::level);
    return all;
}();

static_assert(hits[3]->t <= 1.001f && occluded(ray_at(5), tooled::level), "a ray aimed at a triangle hits by then");
static_assert(!raycast(Ray{ray_at(0).origin, {0, 1, 0}}, compiled::level) &&
              compiled::level.size_bytes() == tooled::level.size_bytes());

LevelStorage build_now() {
    if (tooled::level.height_field())
        return build_level(read_height_map(LEVEL_FILE, tooled::level_options).value()).value();
    return build_level(read_mesh(LEVEL_FILE, tooled::level_options).value()).value();
}

}  // namespace

int main() {
    const LevelStorage built = build_now();
    const bool same_bytes = std::ranges::equal(built.view().words(), compiled::level.words()) &&
                            std::ranges::equal(built.view().words(), tooled::level.words());
    const oracle::EveryTriangle every(built);
    bool same_hits = true;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        const std::vector<LevelHit> truth = every.hits(ray_at(i), {});
        same_hits = same_hits && hits.at(i) == (truth.empty() ? std::nullopt : std::optional(truth[0]));
    }
    std::cout << "same bytes: " << same_bytes << ", same hits: " << same_hits << '\n';
    return same_bytes && same_hits ? 0 : 1;
}
