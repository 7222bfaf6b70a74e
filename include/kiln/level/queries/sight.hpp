#pragma once

#include <kiln/level/queries/raycast.hpp>
#include <kiln/queries/distance/closed_forms.hpp>

#include <optional>

// A point on a wall is rounded, so it lies a little before or behind it. These calls allow for exactly that.

namespace kiln {
namespace detail {

/// How far from a surface rounding can leave a point that was computed to be on it.
constexpr double rounding_reach(const Vector3& a, const Vector3& b) noexcept {
    return greater(largest_magnitude(a), largest_magnitude(b)) * 0x1p-21;
}

/// The nearest thing between two points, leaving out surfaces that either point lies on.
template <Scene S>
constexpr std::optional<LevelHit> sight_blocker(const S& scene, const Vector3& from, const Vector3& to,
                                                const LevelOptions& options) noexcept {
    std::optional<LevelHit> best;
    const Ray ray{from, narrow(widen(to) - widen(from))};
    if (!is_valid(ray)) return best;
    const auto offer = [&](const LevelHit& hit) {
        if (!best || comes_first(hit, *best)) best = hit;
    };
    for_each_body(
        scene, selection(options),
        [&](const PlacedLevel& where) {
            const Segment local{local_ray(where, {from, {}}).origin, local_ray(where, {to, {}}).origin};
            const Line line = line_of(local);
            const double reach = greater(rounding_reach(from, to), rounding_reach(local.a, local.b));
            return is_valid(local) &&
                   for_each_near(
                       where.level, core_of(local.a), line.direction(), options.filter, [&](Slot slot, float& limit) {
                           const Triangle triangle = slot.triangle();
                           const auto found = entry(line, triangle);
                           const Double3 normal = found ? unit(found->area) : Double3{};
                           const auto lies_on = [&](const Vector3& end) {
                               const double gap = found->area == Double3{}
                                                      ? length(nearest(core_of(end), core_of(triangle)).offset)
                                                      : dot(normal, widen(end) - widen(triangle.a));
                               return magnitude(gap) <= reach;
                           };
                           if (!found || lies_on(local.a) || lies_on(local.b)) return false;
                           offer(world_hit(where, {careful_hit(line, triangle), part_of(where.level, slot)}));
                           limit = best->t;
                           return false;
                       });
        },
        [&](const auto& core, const Part& part) {
            // A solid blocks if the segment gets deeper into it than rounding explains.
            const std::optional<LevelHit> hit = raycast_body(ray, core, part, {.max_t = 1});
            if (hit && separation(core_of(Segment{from, to}), core).distance < -rounding_reach(from, to)) offer(*hit);
            return false;
        });
    return best;
}

}  // namespace detail

/// Whether nothing stands between two points. A surface that either of them lies on does not block.
template <Scene S>
[[nodiscard]] constexpr bool line_of_sight(const S& scene, Vector3 from, Vector3 to,
                                           const LevelOptions& options = {}) noexcept {
    return is_finite(from) && is_finite(to) && !detail::sight_blocker(scene, from, to, options);
}

/// A point just short of a hit, from which a new ray can start. The way to it from the ray's start is checked to be
/// clear, so it is behind no wall, even in a corner. Give the scene and options that gave the hit.
template <Scene S>
[[nodiscard]] constexpr Vector3 point_before(const Ray& ray, const LevelHit& hit, const S& scene,
                                             const LevelRayOptions& options = {}) noexcept {
    const detail::Double3 start = detail::line_of(ray).at(detail::greater(options.min_t, 0.0f));
    const detail::Double3 back = start - detail::widen(hit.point);
    const double reach = detail::rounding_reach(narrow(start), hit.point);
    // Lifting off the surface is tried first, and then ever longer steps back along the ray.
    double step = 0;
    while (step < length(back) && reach > 0) {
        const Vector3 point = narrow(detail::widen(hit.point) + detail::widen(hit.normal) * reach + unit(back) * step);
        const Ray way_back{point, narrow(start - detail::widen(point))};
        if (!occluded(way_back, scene, {.max_t = 0.999f, .filter = options.filter, .skip_body = options.skip_body}))
            return point;
        step = 4 * step + reach;
    }
    return length(back) > reach ? narrow(start) : narrow(detail::widen(hit.point) + detail::widen(hit.normal) * reach);
}

/// The ray after it bounces at a hit, at the same speed. It cannot hit the surface that it leaves, or leak through one.
template <Scene S>
[[nodiscard]] constexpr Ray ricochet(const Ray& ray, const LevelHit& hit, const S& scene,
                                     const LevelRayOptions& options = {}) noexcept {
    return {point_before(ray, hit, scene, options), reflect(ray.direction, hit.normal)};
}

}  // namespace kiln
