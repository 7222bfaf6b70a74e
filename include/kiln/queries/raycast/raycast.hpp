#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/queries/quick_filters.hpp>
#include <kiln/queries/raycast/box.hpp>
#include <kiln/queries/raycast/convex.hpp>
#include <kiln/queries/raycast/frustum.hpp>
#include <kiln/queries/raycast/plane.hpp>
#include <kiln/queries/raycast/solids.hpp>
#include <kiln/queries/raycast/sphere.hpp>
#include <kiln/queries/raycast/triangle.hpp>

#include <concepts>
#include <optional>
#include <type_traits>

namespace kiln {

/// What a ray's hit on a shape reports: a TriangleHit for a triangle, and otherwise a RayHit.
template <Shape S>
using HitOn = std::conditional_t<std::same_as<S, Triangle>, TriangleHit, RayHit>;

namespace detail {

template <Shape S>
constexpr std::optional<RayHit> hit_of(const Line& line, const S& shape, const Optional<Entry>& found) noexcept {
    if (!found) return std::nullopt;
    const Double3 point = line.at(line.within(found->t));
    if (!fits_float(largest_magnitude(point))) return std::nullopt;
    if constexpr (std::same_as<S, BoundingBox>) {
        const Double3& face = found->normal;
        // Which face was met cannot be predicted, so it is chosen by an index. Its normal is of unit length already.
        const auto onto_face = [](double side, float low, double own, float high) {
            const double choices[3] = {low, own, high};
            return choices[1 + static_cast<int>(side)];
        };
        const Double3 on_face{onto_face(face.x, shape.min.x, point.x, shape.max.x),
                              onto_face(face.y, shape.min.y, point.y, shape.max.y),
                              onto_face(face.z, shape.min.z, point.z, shape.max.z)};
        return RayHit{line.rounded(found->t), point_within(shape, on_face),
                      face.x + face.y + face.z != 0 ? narrow(face) : facing_normal(line, *found)};
    } else {
        return RayHit{line.rounded(found->t), narrow(point), facing_normal(line, *found)};
    }
}

template <Shape S>
constexpr std::optional<HitOn<S>> checked_raycast(const Ray& ray, const S& shape, const RayOptions& options) noexcept {
    if (!(is_valid(ray) && is_valid(shape) && is_valid(options))) return std::nullopt;
    const Line line = line_of(ray, options);
    if constexpr (std::same_as<S, Triangle>) {
        return entry(line, shape, options.front_faces_only) ? std::optional(ray_hit(line, shape)) : std::nullopt;
    } else if constexpr (std::same_as<S, Plane>) {
        return hit_of(line, shape, entry(line, shape, options.front_faces_only));
    } else {
        return hit_of(line, shape, entry(line, shape));
    }
}

}  // namespace detail

/// The first point of the ray that is on the shape.
/// From inside a solid, that is the start, with the normal against the ray.
template <Shape S = Vector3>
[[nodiscard]] constexpr std::optional<HitOn<S>> raycast(const Ray& ray, const S& shape,
                                                        const RayOptions& options = {}) noexcept {
    if constexpr (detail::HasQuickOverlap<Ray, S>) {
        if !consteval {
            const detail::Guess guess = detail::quick_overlap(ray, shape);
            if (guess.sure && !guess.yes && options.min_t >= 0) return std::nullopt;
        }
    }
    return detail::checked_raycast(ray, shape, options);
}

KILN_EXPLAIN_WRONG_CALLS(raycast,
                         "write raycast(ray, shape[, RayOptions]), raycast(ray, scene[, LevelRayOptions]) or "
                         "raycast(rays, scene, span of optional<LevelHit>[, LevelRayOptions])");

}  // namespace kiln
