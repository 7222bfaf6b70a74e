#pragma once

#include <kiln/core/double_lanes.hpp>
#include <kiln/level/traversal/outward.hpp>
#include <kiln/level/traversal/portable.hpp>
#include <kiln/level/traversal/stored_triangle.hpp>
#include <kiln/level/view.hpp>
#include <kiln/queries/raycast/triangle.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>

namespace kiln::detail {

enum class Traced : std::uint8_t { finished, stopped, out_of_range };

inline constexpr std::size_t packet_size = 16;

/// A moving shape as the kernels see it: it lies within a segment, thickened by a ball and by a box.
struct Probe {
    Vector3 center, motion;
    Vector3 half_spine{};
    Vector3 half_block{};
    float radius = 0;

    [[nodiscard]] constexpr Vector3 half_size() const noexcept {
        return half_block + Vector3{magnitude(half_spine.x) + radius, magnitude(half_spine.y) + radius,
                                    magnitude(half_spine.z) + radius};
    }
};

}  // namespace kiln::detail

#define KILN_KERNEL_FILE <kiln/level/traversal/kernels.inl>
#include <kiln/core/for_each_kernel_set.inl>

namespace kiln::detail {

/// Is shown every triangle that may be met up to its `limit`, which it may lower. Returns true to stop.
template <class T>
concept TriangleVisitor = requires(T& visitor, StoredTriangle triangle, HitBounds bounds) {
    { visitor.limit } -> std::convertible_to<float>;
    { visitor(triangle, bounds) } -> std::same_as<bool>;
};

/// Lets a TriangleVisitor stand where the kernels want a Visitor.
template <TriangleVisitor V>
struct InLevel : V {
    const Word* level;

    KILN_ALWAYS_INLINE constexpr bool operator()(Slot slot, const HitBounds& bounds) noexcept {
        return V::operator()(StoredTriangle(level, slot), bounds);
    }
};

template <Visitor V>
KILN_NOINLINE constexpr bool walk(Level level, const SweptBox& path, V& visitor) noexcept {
    return PortableWalk(level.words().data(), path).visit(visitor);
}

/// Shows the visitor the triangles that a ray may hit from t = `first` on. Returns whether it stopped.
/// A ray that is not finite hits none.
template <bool Ordered, Visitor V>
constexpr bool trace(Level level, const Ray& ray, float first, V& visitor) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        const Traced traced = KILN_KERNEL(trace_ray<Ordered>(level.words().data(), ray, first, visitor));
        if (traced != Traced::out_of_range) return traced == Traced::stopped;
    }
#endif
    return is_valid(ray) && walk(level, {widen(ray.origin), widen(ray.direction), {}, first}, visitor);
}

/// The same for up to packet_size rays, each with its visitor. Rays that run close together share one traversal.
template <bool Ordered, Visitor V>
constexpr void trace_all(Level level, std::span<const Ray> rays, float first, V* visitors) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        if (rays.size() == packet_size && KILN_KERNEL(trace_packet<Ordered>(level.words().data(), rays.data(), first,
                                                                            visitors)) != Traced::out_of_range)
            return;
    }
#endif
    for (std::size_t i = 0; i < rays.size(); ++i) trace<Ordered>(level, rays[i], first, visitors[i]);
}

/// The same for the triangles that a shape may come within `margin` of as it moves.
template <Core C, Visitor V>
constexpr bool trace(Level level, const C& core, const Double3& motion, double margin, V& visitor) noexcept {
    const BoxCore box = grown(box_around(core), margin);
    const SweptBox path{(box.low + box.high) / 2, motion, (box.high - box.low) / 2};
#if KILN_HAS_VECTORS
    if !consteval {
        Probe probe{narrow(path.origin), narrow(motion)};
        if constexpr (OneOf<C, PointCore, SegmentCore>) {
            probe.radius = narrow(core.radius + margin);
            if constexpr (std::same_as<C, SegmentCore>) probe.half_spine = narrow(core.b - path.origin);
        } else {
            probe.half_block = narrow(path.half_size);
        }
        const Traced traced = KILN_KERNEL(trace_shape(level.words().data(), probe, visitor));
        if (traced != Traced::out_of_range) return traced == Traced::stopped;
    }
#endif
    return walk(level, path, visitor);
}

/// Fills in the hit of a ray that is known to meet the triangle.
KILN_ALWAYS_INLINE constexpr void fill_hit(const Line& ray, const StoredTriangle& stored, TriangleHit& hit) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        return KILN_KERNEL(describe_hit(ray, stored.slot(), hit));
    }
#endif
    hit = ray_hit(ray, stored.triangle());
}

}  // namespace kiln::detail
