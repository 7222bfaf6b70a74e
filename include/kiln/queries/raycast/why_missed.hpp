#pragma once

#include <kiln/core/wrong_call.hpp>
#include <kiln/queries/raycast/raycast.hpp>

#include <concepts>
#include <cstdint>
#include <optional>

namespace kiln {

/// Why a ray missed a plane or a triangle. The first reason that applies is given.
enum class MissReason : std::uint8_t {
    invalid_input,  ///< Something is NaN or infinite, or min_t exceeds max_t.
    degenerate,     ///< The triangle has no area, the plane no normal or the ray no direction.
    parallel,       ///< The ray runs along the plane.
    outside,        ///< The ray's line passes beside the triangle.
    behind,         ///< The crossing is before min_t.
    too_far,        ///< The crossing is after max_t, or does not fit a float.
    back_face,      ///< Only front faces were asked for.
};

/// Why raycast() with the same arguments misses. Empty if it hits.
template <detail::Flat S>
[[nodiscard]] constexpr std::optional<MissReason> why_missed(const Ray& ray, const S& flat,
                                                             const RayOptions& options = {}) noexcept {
    if (raycast(ray, flat, options)) return std::nullopt;
    if (!detail::is_valid(ray) || !detail::is_valid(options)) return MissReason::invalid_input;
    if constexpr (std::same_as<S, Triangle>) {
        if (!detail::is_valid(flat)) return MissReason::invalid_input;
        if (is_degenerate(flat)) return MissReason::degenerate;
    } else {
        if (!is_finite(detail::components(flat))) return MissReason::invalid_input;
        if (!detail::is_valid(flat)) return MissReason::degenerate;
    }
    if (ray.direction == Vector3{}) return MissReason::degenerate;
    const detail::Line line = detail::line_of(ray, options);
    const detail::PlaneCrossing found = detail::crossing(line, flat);
    if (found.parallel()) return MissReason::parallel;
    if constexpr (std::same_as<S, Triangle>) {
        if (detail::edge_sides(line, flat).outside()) return MissReason::outside;
    }
    if (detail::compare_crossing(line, flat, found.t(), line.first) < 0) return MissReason::behind;
    return raycast(ray, flat, {.min_t = options.min_t, .max_t = options.max_t}) ? MissReason::back_face
                                                                                : MissReason::too_far;
}

KILN_EXPLAIN_WRONG_CALLS(why_missed, "write why_missed(ray, triangle or plane[, RayOptions])");

}  // namespace kiln
