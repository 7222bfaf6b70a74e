#pragma once

#include <support/random.hpp>

#include <kiln/kiln.hpp>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

// Each target takes any bytes, and returns whether they were accepted. A fault is a crash or a sanitizer's report.

namespace kiln::test {

/// Runs every kind of traversal, and reads everything that an answer can point to.
inline void exercise(Level level) {
    Random random(content_hash(level));
    for (int i = 0; i < 8 && level.triangle_count() > 0; ++i) {
        const Vector3 target = level.triangle(random.below(level.triangle_count())).b;
        const Vector3 origin = target + random.vector(4);
        const Ray ray{origin, (target - origin) * (i % 4 == 0 ? 0x1p-40f : 1)};
        const std::vector<Ray> rays(16, ray);
        std::array<std::optional<LevelHit>, 16> hits{};
        raycast(rays, level, hits);
        const auto hit = raycast(ray, level);
        const auto point = closest_point(level, origin);
        const auto swept = sweep(Capsule{origin, origin + Vector3{0, 1, 0}, 0.5f}, ray.direction, level);
        for (const Part& part : {Part(hit.value_or(LevelHit{})), Part(point.value_or(LevelPoint{})),
                                 Part(swept.value_or(LevelSweepHit{}))}) {
            if (part.triangle != no_index &&
                (level.surface(part.triangle) != part.surface || level.name(part.surface.object).size > max_name_bytes))
                std::abort();
        }
        if (hit && !occluded(ray, level)) std::abort();
    }
}

/// Whatever a reader accepts must build, and must be storable.
inline bool exercise(const std::expected<Mesh, Error>& mesh) {
    if (!mesh) return false;
    const auto level = build_level(*mesh);
    if (!level || !load_level(save_level(*level))) std::abort();
    exercise(*level);
    return true;
}

inline bool fuzz_obj(std::string_view bytes) { return exercise(parse_obj(bytes)); }
inline bool fuzz_gltf(std::string_view bytes) { return side_file_names(bytes) && exercise(parse_gltf(bytes)); }

/// The preamble is replaced by a true one, so that the checksum stands in nobody's way.
inline bool fuzz_stored(std::string_view bytes) {
    bytes.remove_prefix(std::min(bytes.size(), 4 * detail::preamble::words));
    std::vector<char32_t> words(detail::preamble::words + bytes.size() / 4);
    const std::span level = std::span(words).subspan(detail::preamble::words);
    if (!level.empty()) std::memcpy(level.data(), bytes.data(), level.size_bytes());
    std::ranges::copy(detail::preamble_of(level), words.begin());
    const auto view = view_level(std::as_bytes(std::span(words)));
    if (view) exercise(*view);
    return view.has_value();
}

}  // namespace kiln::test
