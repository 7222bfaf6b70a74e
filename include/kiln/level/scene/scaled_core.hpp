#pragma once

#include <kiln/queries/convex/faces.hpp>

// A core under a positive scale about the origin. Frames stay rigid, so the closed forms for a pair of cores still
// hold.

namespace kiln::detail {

/// For a core that only refers to its points.
template <Core C>
struct ScaledCore {
    C unscaled;
    double scale;
    double radius = mul<double>(unscaled.radius, scale);

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return unscaled.furthest(direction) * scale;
    }

    [[nodiscard]] KILN_ALWAYS_INLINE constexpr Extent extent() const noexcept {
        const Extent own = unscaled.extent();
        return {own.center * scale, mul(own.size, scale)};
    }
};

template <Core C, Callable<Double3> Visit>
constexpr void for_each_face(const ScaledCore<C>& core, const Visit& visit) noexcept {
    for_each_face(core.unscaled, visit);
}

template <Core C>
constexpr ScaledCore<C> scaled(const C& core, double scale) noexcept {
    return {core, scale};
}

constexpr PointCore scaled(const PointCore& core, double scale) noexcept {
    return {core.point * scale, mul(core.radius, scale)};
}

constexpr SegmentCore scaled(const SegmentCore& core, double scale) noexcept {
    return {core.a * scale, core.b * scale, mul(core.radius, scale)};
}

constexpr TriangleCore scaled(const TriangleCore& core, double scale) noexcept {
    return {core.a * scale, core.b * scale, core.c * scale};
}

constexpr BoxCore scaled(const BoxCore& core, double scale) noexcept { return {core.low * scale, core.high * scale}; }

constexpr CylinderCore scaled(const CylinderCore& core, double scale) noexcept {
    return {scaled(core.spine, scale), core.axis, mul(core.rim, scale)};
}

template <Core C>
constexpr auto scaled(const PlacedCore<C>& core, double scale) noexcept {
    const DoubleTransform& frame = core.frame;
    return placed(scaled(core.local, scale), {frame.x, frame.y, frame.z, frame.origin * scale});
}

}  // namespace kiln::detail
