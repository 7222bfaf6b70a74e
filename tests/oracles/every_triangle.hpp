#pragma once

#include <kiln/kiln.hpp>

#include <algorithm>
#include <optional>
#include <vector>

namespace kiln::oracle {

/// A level's answers by testing every triangle in turn, with no tree and no kernel.
class EveryTriangle {
public:
    explicit EveryTriangle(Level level) : level_(level) {
        for (std::size_t i = 0; i < level.triangle_count(); ++i) triangles_.push_back(level.triangle(i));
    }

    /// Calls `visit(triangle, part)` for each triangle that the filter passes.
    template <std::invocable<Triangle, Part> Visit>
    void each(const Filter& filter, const Visit& visit) const {
        for (std::uint32_t i = 0; i < triangles_.size(); ++i) {
            if (filter.passes(level_.surface(i))) visit(triangles_[i], Part{i, 0, level_.surface(i)});
        }
    }

    [[nodiscard]] std::vector<LevelHit> hits(const Ray& ray, const LevelRayOptions& options) const {
        std::vector<LevelHit> all;
        each(options.filter, [&](const Triangle& triangle, const Part& part) {
            if (const auto hit = raycast(ray, triangle, {options.min_t, options.max_t, options.front_faces_only}))
                all.push_back({*hit, part});
        });
        std::ranges::sort(all, {}, [](const LevelHit& hit) { return std::pair{hit.t, hit.triangle}; });
        return all;
    }

    template <Convex S>
    [[nodiscard]] std::optional<LevelSweepHit> first_contact(const S& shape, Vector3 motion,
                                                             const Filter& filter) const {
        std::optional<LevelSweepHit> best;
        each(filter, [&](const Triangle& triangle, const Part& part) {
            const auto hit = sweep(shape, motion, triangle);
            if (hit && (!best || hit->t < best->t)) best = LevelSweepHit{*hit, part};
        });
        return best;
    }

    template <Convex S>
    [[nodiscard]] std::vector<Part> met(const S& shape, const Filter& filter) const {
        std::vector<Part> all;
        each(filter, [&](const Triangle& triangle, const Part& part) {
            if (intersects(shape, triangle)) all.push_back(part);
        });
        return all;
    }

    [[nodiscard]] std::optional<LevelPoint> nearest(Vector3 point, const LevelPointOptions& options) const {
        std::optional<LevelPoint> best;
        each(options.filter, [&](const Triangle& triangle, const Part& part) {
            const ClosestPoints found = closest_points(point, triangle);
            if (found.distance <= options.max_distance && (!best || found.distance < best->distance))
                best = LevelPoint{part, found.on_b, found.distance};
        });
        return best;
    }

private:
    Level level_;
    std::vector<Triangle> triangles_;
};

}  // namespace kiln::oracle
