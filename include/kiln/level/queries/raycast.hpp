#pragma once

#include <kiln/level/body.hpp>
#include <kiln/level/queries/ray_visitors.hpp>
#include <kiln/queries/raycast/raycast.hpp>

#include <concepts>
#include <optional>
#include <span>

namespace kiln {
namespace detail {

/// The ray in a level's own space. Turning and moving keep each point's t.
constexpr Ray local_ray(const PlacedLevel& where, const Ray& ray) noexcept {
    if (!where.moved) return ray;
    return {narrow(where.frame.local_point(widen(ray.origin))),
            narrow(where.frame.local_direction(widen(ray.direction)))};
}

constexpr LevelHit world_hit(const PlacedLevel& where, LevelHit hit) noexcept {
    hit.body = where.body;
    if (!where.moved) return hit;
    hit.point = narrow(where.frame.point(widen(hit.point)));
    hit.normal = narrow(where.frame.direction(widen(hit.normal)));
    return hit;
}

template <AnyBody B>
constexpr std::optional<LevelHit> raycast_body(const Ray& ray, const BodyCore<B>& core, const Part& part,
                                               const LevelRayOptions& options) noexcept {
    const PlacedLevel where{{}, part.body, core.body->placement != RigidTransform{}, core.frame};
    return std::visit(
        [&]<class S>(const S& shape) -> std::optional<LevelHit> {
            if constexpr (Convex<S>) {
                if (const auto hit = raycast(local_ray(where, ray), shape, range_of(options))) {
                    if constexpr (std::same_as<S, Triangle>) {
                        return world_hit(where, {*hit, part});
                    } else {
                        return world_hit(where, {{*hit, 0, 0, true}, part});
                    }
                }
            }
            return std::nullopt;
        },
        core.body->shape);
}

}  // namespace detail

/// The first hit of a ray: the one with the least t, and of those the lowest index.
template <Scene S>
[[nodiscard]] constexpr std::optional<LevelHit> raycast(const Ray& ray, const S& scene,
                                                        const LevelRayOptions& options = {}) noexcept {
    std::optional<LevelHit> best;
    if (!detail::is_valid(detail::range_of(options))) return best;
    if constexpr (std::convertible_to<S, Level>) {
        detail::NearestHit nearest;
        nearest.ask(scene, ray, options);
        detail::trace<true>(scene, ray, nearest.line.first, nearest);
        nearest.report(best);
    } else if (detail::is_valid(ray)) {
        const auto offer = [&](const std::optional<LevelHit>& hit) {
            if (hit && (!best || hit->t < best->t)) best = hit;
            return false;
        };
        detail::for_each_body(
            scene, detail::selection(options),
            [&](const detail::PlacedLevel& where) {
                const std::optional<LevelHit> hit = raycast(local_ray(where, ray), where.level, options);
                return hit && offer(world_hit(where, *hit));
            },
            [&](const auto& core, const Part& part) { return offer(raycast_body(ray, core, part, options)); });
    }
    return best;
}

/// Whether the ray hits anything. It is quicker than raycast().
template <Scene S>
[[nodiscard]] constexpr bool occluded(const Ray& ray, const S& scene, const LevelRayOptions& options = {}) noexcept {
    if (!detail::is_valid(detail::range_of(options))) return false;
    if constexpr (std::convertible_to<S, Level>) {
        detail::AnyHit any;
        any.ask(scene, ray, options);
        return detail::trace<false>(scene, ray, any.line.first, any);
    } else {
        return detail::is_valid(ray) && detail::for_each_body(
                                            scene, detail::selection(options),
                                            [&](const detail::PlacedLevel& where) {
                                                return occluded(local_ray(where, ray), where.level, options);
                                            },
                                            [&](const auto& core, const Part& part) {
                                                return raycast_body(ray, core, part, options).has_value();
                                            });
    }
}

/// Every hit along a ray, nearest first. A ray through a shared edge hits each triangle that has it.
template <Scene S>
[[nodiscard]] constexpr Found<LevelHit> raycast_all(const Ray& ray, const S& scene, std::span<LevelHit> buffer,
                                                    const LevelRayOptions& options = {}) noexcept {
    if (!detail::is_valid(ray) || !detail::is_valid(detail::range_of(options))) return {};
    detail::Collector<LevelHit> hits(buffer);
    detail::for_each_body(
        scene, detail::selection(options),
        [&](const detail::PlacedLevel& where) {
            const detail::Line line = detail::line_of(local_ray(where, ray), detail::range_of(options));
            return detail::for_each_along(where.level, line, options.filter, [&](detail::Slot slot, float& /*limit*/) {
                const Triangle triangle = slot.triangle();
                if (entry(line, triangle, options.front_faces_only))
                    hits.add(world_hit(where, {ray_hit(line, triangle), part_of(where.level, slot)}));
                return false;
            });
        },
        [&](const auto& core, const Part& part) {
            if (const std::optional<LevelHit> hit = raycast_body(ray, core, part, options)) hits.add(*hit);
            return false;
        });
    return hits.finish();
}

}  // namespace kiln
