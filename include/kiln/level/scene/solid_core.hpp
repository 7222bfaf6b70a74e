#pragma once

#include <kiln/level/scene/scaled_core.hpp>
#include <kiln/queries/convex/impact.hpp>

#include <cstdint>

namespace kiln::detail {

/// A function that takes any Core. Checking more would instantiate its body for a core that it may never see.
template <class T>
concept CoreUser = std::is_class_v<T>;

/// The core of any of kiln's own convex bodies but a triangle. What sweeps through a scene is compiled once for this,
/// and not once for each of the six. The functions below give the very bits that the core itself would.
class SolidCore {
public:
    using TurnedBox = PlacedCore<BoxCore>;
    using Hull = PlacedCore<ScaledCore<SupportCore<ConvexHull>>>;

    constexpr SolidCore(const PointCore& core) noexcept : radius(core.radius), kind_(Kind::point), point_(core) {}
    constexpr SolidCore(const SegmentCore& core) noexcept : radius(core.radius), kind_(Kind::segment), segment_(core) {}
    constexpr SolidCore(const BoxCore& core) noexcept : kind_(Kind::box), box_(core) {}
    constexpr SolidCore(const TurnedBox& core) noexcept : kind_(Kind::turned_box), turned_box_(core) {}
    constexpr SolidCore(const CylinderCore& core) noexcept : kind_(Kind::cylinder), cylinder_(core) {}
    constexpr SolidCore(const Hull& core) noexcept : kind_(Kind::hull), hull_(core) {}

    /// Calls a function with the core itself, and gives back the result.
    template <CoreUser Use>
    constexpr auto visit(const Use& use) const {
        switch (kind_) {
            case Kind::point: return use(point_);
            case Kind::segment: return use(segment_);
            case Kind::box: return use(box_);
            case Kind::turned_box: return use(turned_box_);
            case Kind::cylinder: return use(cylinder_);
            case Kind::hull: break;
        }
        return use(hull_);
    }

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return visit([&](const auto& own) { return own.furthest(direction); });
    }

    [[nodiscard]] constexpr Extent extent() const noexcept {
        return visit([](const auto& own) { return own.extent(); });
    }

    double radius = 0;

private:
    enum class Kind : std::uint8_t { point, segment, box, turned_box, cylinder, hull };

    Kind kind_;
    union {
        PointCore point_;
        SegmentCore segment_;
        BoxCore box_;
        TurnedBox turned_box_;
        CylinderCore cylinder_;
        Hull hull_;
    };
};

constexpr SolidCore shifted(const SolidCore& solid, const Double3& shift) noexcept {
    return solid.visit([&](const auto& own) { return SolidCore(shifted(own, shift)); });
}

constexpr double highest_along(const SolidCore& solid, const Double3& direction) noexcept {
    return solid.visit([&](const auto& own) { return highest_along(own, direction); });
}

constexpr BoxCore box_around(const SolidCore& solid) noexcept {
    return solid.visit([](const auto& own) { return box_around(own); });
}

/// It would seem to have none. Ask the core itself, through with_own_core().
template <Callable<Double3> Visit>
void for_each_face(const SolidCore& solid, const Visit& visit) = delete;

template <Core C>
KILN_NOINLINE constexpr Nearest nearest_cores(const C& core, const SolidCore& solid) noexcept {
    return solid.visit([&](const auto& own) { return nearest_cores(core, own); });
}

template <Core C>
KILN_NOINLINE constexpr bool cores_overlap(const C& core, const SolidCore& solid) noexcept {
    return solid.visit([&](const auto& own) { return cores_overlap(core, own); });
}

template <Core C>
KILN_NOINLINE constexpr Separation separation(const C& core, const SolidCore& solid) noexcept {
    return solid.visit([&](const auto& own) { return separation(core, own); });
}

template <Core C>
KILN_NOINLINE constexpr Separation iterated_separation(const C& core, const SolidCore& solid,
                                                       const Double3& shift) noexcept {
    return solid.visit([&](const auto& own) { return iterated_separation(core, own, shift); });
}

template <Core C>
KILN_NOINLINE constexpr FirstTouch first_touch(const C& core, const Double3& motion, const SolidCore& solid,
                                               double max_t) noexcept {
    return solid.visit([&](const auto& own) { return first_touch(core, motion, own, max_t); });
}

template <Core C>
KILN_NOINLINE constexpr Separation starting_separation(const C& core, const SolidCore& solid,
                                                       const FirstTouch& touch) noexcept {
    return solid.visit([&](const auto& own) { return starting_separation(core, own, touch); });
}

}  // namespace kiln::detail
