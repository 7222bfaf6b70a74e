#pragma once

#include <kiln/level/body.hpp>
#include <kiln/level/traversal/trace.hpp>
#include <kiln/queries/distance/unbounded.hpp>

#include <optional>

namespace kiln {
namespace detail {

/// Finds the nearest point of a scene, nearest boxes first.
struct NearestPoint {
    const LevelPointOptions& options;
    std::optional<LevelPoint> best{};

    [[nodiscard]] constexpr float limit() const noexcept { return best ? best->distance : options.max_distance; }

    constexpr void offer(double gap, const Double3& point, const Part& part) noexcept {
        if (!fits_float(gap) || narrow(gap) > limit()) return;
        if (!best || narrow(gap) < best->distance || comes_first(part, *best))
            best = LevelPoint{part, narrow(point), narrow(gap)};
    }

    constexpr void search(const PlacedLevel& where, const PointCore& local, Word reference = node::root) noexcept {
        const Word* const words = where.level.words().data();
        const Word* const block = words + reference;
        const bool is_leaf = reference >= words[header::leaves];
        double gaps2[8]{};
        for (unsigned lane = 0; lane < 8; ++lane) {
            const bool vacant = is_leaf ? Slot{block, lane}.vacant() : block[node::references + lane] == 0;
            if (vacant) {
                gaps2[lane] = unbounded;
                continue;
            }
            const BoundingBox box = is_leaf ? bounding_box(Slot{block, lane}.triangle()) : child_box(block, lane);
            gaps2[lane] = length_squared(nearest(local, core_of(box)).offset);
        }
        for (;;) {
            unsigned lane = 0;
            for (unsigned other = 1; other < 8; ++other) lane = gaps2[other] < gaps2[lane] ? other : lane;
            // The margin lets in distances that round to the same float, so that the lowest index can win.
            if (gaps2[lane] == unbounded || gaps2[lane] > squared(limit() * (1 + 0x1p-20) + 0x1p-148)) return;
            gaps2[lane] = unbounded;
            if (!is_leaf) {
                search(where, local, block[node::references + lane]);
            } else if (const Part part = part_of(where.level, {block, lane}, where.body);
                       options.filter.passes(part.surface)) {
                const Nearest found = nearest_surfaces(local, core_of(Slot{block, lane}.triangle()));
                offer(length(found.offset), where.moved ? where.frame.point(found.on_b) : found.on_b, part);
            }
        }
    }
};

}  // namespace detail

/// The nearest point of a scene: the least distance, and of those the lowest index. Empty if none is within reach.
template <Scene S>
[[nodiscard]] constexpr std::optional<LevelPoint> closest_point(const S& scene, Vector3 point,
                                                                const LevelPointOptions& options = {}) noexcept {
    if (!is_finite(point) || !(options.max_distance >= 0)) return std::nullopt;
    detail::NearestPoint nearest{options};
    const detail::PointCore core = detail::core_of(point);
    detail::for_each_body(
        scene, detail::selection(options),
        [&](const detail::PlacedLevel& where) {
            nearest.search(where, where.moved ? placed(core, where.frame.rigid_inverse()) : core);
            return false;
        },
        [&](const auto& other, const Part& part) {
            const detail::Nearest found = nearest_surfaces(core, other);
            nearest.offer(length(found.offset), found.on_b, part);
            return false;
        });
    return nearest.best;
}

}  // namespace kiln
