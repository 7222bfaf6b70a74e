#pragma once

#include <kiln/level/scene/provider.hpp>

#include <optional>

namespace kiln {
namespace detail {

/// The least step off a surface, as a share of the ray's own length. It serves where the hit is at the origin, whose
/// rounding is nothing.
inline constexpr double least_lift = 0x1p-30;

/// The first thing that a segment meets after its start. The test is as exact as a ray's.
template <Provider P>
constexpr std::optional<LevelHit> first_crossing(const P& provider, const Segment& way, bool front_only) noexcept {
    std::optional<LevelHit> first;
    provider.near_sweep(core_of(way.a), widen(way.b) - widen(way.a), [&](const PieceOf<P>& piece, float& /*limit*/) {
        const std::optional<LevelHit> hit = piece.hit(line_of(way), front_only);
        if (hit && hit->t > 0 && (!first || comes_first(*hit, *first))) first = hit;
        return false;
    });
    return first;
}

}  // namespace detail

/// A point just short of a hit, from which a new ray can start. The way to it from the ray's start is checked to be
/// clear, so it is behind no wall, even in a corner. Give the scene and options that gave the hit.
template <Scene S>
[[nodiscard]] constexpr Vector3 point_before(const Ray& ray, const LevelHit& hit, const S& scene,
                                             const LevelRayOptions& options = {}) noexcept {
    using detail::Double3;
    using detail::widen;
    if (!detail::is_valid(ray) || !is_finite(hit.point) || !is_finite(hit.normal)) return ray.origin;
    const Vector3 start = point_at(ray, math::clamp(options.min_t, 0, hit.t));
    const Double3 back = widen(start) - widen(hit.point);
    const double scale = largest_magnitude(back == Double3{} ? widen(ray.direction) : back);
    const double lift = detail::greater(detail::rounding_reach(hit.point), scale * detail::least_lift);

    // It steps off each surface that is in the way, and ever further back along the ray, whose start is known to be
    // safe.
    Double3 aside = widen(hit.normal) * lift;
    double step = 0;
    do {
        const Vector3 point = narrow(widen(hit.point) + aside + unit(back) * step);
        const auto blocker =
            first_crossing(detail::provider_of(scene, options), {start, point}, options.front_faces_only);
        if (!blocker) return point;
        aside = aside + widen(blocker->normal) * lift;
        step = 2 * step + lift;
    } while (step < length(back));
    return start;
}

/// The ray after it bounces at a hit, at the same speed. It cannot hit the surface that it leaves, or leak through one.
template <Scene S>
[[nodiscard]] constexpr Ray ricochet(const Ray& ray, const LevelHit& hit, const S& scene,
                                     const LevelRayOptions& options = {}) noexcept {
    return {point_before(ray, hit, scene, options), reflect(ray.direction, hit.normal)};
}

}  // namespace kiln
