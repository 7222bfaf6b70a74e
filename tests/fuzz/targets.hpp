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
    for (const LevelEntities& range : {level.markers(), level.objects()}) {
        for (const LevelEntity& entity : range) {
            for (std::size_t i = 0; i < entity.property_count(); ++i) {
                const Name key = entity.property_name(i);
                if (entity.property_text(i).size > limits::property_bytes) std::abort();
                if (!entity.find_text(key.view()) || (entity.find_number(key.view()) && entity.find_vector(key.view())))
                    std::abort();
            }
            const BoundingBox bounds = entity.bounds();
            for (std::size_t i = 0; i < entity.volume_count() && entity.triangle_count() == 0; ++i) {
                if (support(entity.volume(i), {1, 0, 0}).x > bounds.max.x) std::abort();
            }
        }
    }
    for (std::size_t i = 0; i < level.notice_count(); ++i) {
        if (level.notice_at(i).cause.message().empty()) std::abort();
    }
    for (std::size_t i = 0; i < level.liquid_count(); ++i) {
        if (!detail::is_valid(bounding_box(level.liquid_at(i).volume))) std::abort();
    }
    if (const auto space = level.editor_space(); space && !is_finite(space->to_editor(level.bounds().max)))
        std::abort();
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
template <detail::OneOf<Mesh, HeightMap> Source>
bool exercise(const std::expected<Source, Error>& source) {
    if (!source) return false;
    const auto level = build_level(*source);
    if (!level || !load_level(save_level(*level))) std::abort();
    exercise(*level);
    return true;
}

inline bool fuzz_obj(std::string_view bytes) { return exercise(parse_obj(bytes)); }
inline bool fuzz_map(std::string_view bytes) { return exercise(parse_map(bytes, {.patch_steps = 2})); }
inline bool fuzz_pgm(std::string_view bytes) { return exercise(parse_pgm(bytes)); }
inline bool fuzz_gltf(std::string_view bytes) {
    return side_file_names(bytes) && exercise(parse_gltf(bytes, {.colliders = ImportColliders::add}));
}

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
