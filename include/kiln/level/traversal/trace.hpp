#pragma once

#include <kiln/core/double_lanes.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/part.hpp>
#include <kiln/level/traversal/outward.hpp>
#include <kiln/level/traversal/portable.hpp>
#include <kiln/level/traversal/probe.hpp>
#include <kiln/level/traversal/stored_triangle.hpp>
#include <kiln/level/view.hpp>
#include <kiln/queries/raycast/triangle.hpp>

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>

namespace kiln::detail {

enum class Traced : std::uint8_t { finished, stopped, out_of_range };

inline constexpr std::size_t packet_size = 16;
/// A bit for each of its rays.
inline constexpr unsigned whole_packet = ~0U >> (32 - packet_size);

/// What one traversal has proved about a packet's rays.
struct PacketHits {
    /// A bit for each ray that must be traced by itself.
    unsigned doubtful = 0;
    /// Of the others, those that hit. Their triangles are the nearest, if that was asked for.
    unsigned hit = 0;
    Word places[packet_size];
};

template <class T>
concept HitOnPart = std::derived_from<T, TriangleHit> && std::derived_from<T, Part>;

/// Whether a ray hits anything, or its nearest hit if it has one.
template <class T>
concept PacketAnswer = std::same_as<T, bool> || HitOnPart<typename T::value_type>;

/// The hits that count for a packet's rays.
template <Predicate<StoredTriangle> Sees>
struct PacketQuery {
    float first, last;
    bool front_faces_only;
    Sees sees;
};

}  // namespace kiln::detail

#define KILN_KERNEL_FILE <kiln/level/traversal/kernels.inl>
#include <kiln/core/for_each_kernel_set.inl>

namespace kiln::detail {

// Each traversal has a kernel for stored trees, which is compiled for each visitor. All else goes through an
// AnyVisitor: height fields, the compiler, and numbers too extreme for a kernel. Each gives whether the visitor stopped
// it.

template <Lazy = {}>
KILN_NOINLINE constexpr bool trace_any(const Ray& ray, float first, AnyVisitor&& visitor) noexcept {
    if (!is_valid(ray)) return false;
    const SweptBox path{widen(ray.origin), widen(ray.direction), {}, first};
    const Branch start = Branch::around(visitor.level, path, visitor.limit);
#if KILN_HAS_VECTORS
    if !consteval {
        const Traced traced = is_height_field(visitor.level) ? KILN_KERNEL(trace_ray<true>(start, ray, first, visitor))
                                                             : Traced::out_of_range;
        if (traced != Traced::out_of_range) return traced == Traced::stopped;
    }
#endif
    return PortableWalk(path).visit(visitor, start);
}

/// Shows the visitor the triangles of its level that a ray may hit from t = `first` on. One that is not finite hits
/// none.
template <bool Ordered, TriangleVisitor V>
constexpr bool trace([[maybe_unused]] Level level, const Ray& ray, float first, InLevel<V>& visitor) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        if (const Word* const words = level.data(Trusted{}); !is_height_field(words)) [[likely]] {
            const Traced traced = KILN_KERNEL(trace_ray<Ordered>(words, ray, first, visitor));
            if (traced != Traced::out_of_range) return traced == Traced::stopped;
        }
    }
#endif
    return trace_any(ray, first, VisitorRef<V>(visitor));
}

/// Answers packet_size rays at once, if they run close together in a stored tree. Gives a bit for each that it has left
/// unanswered.
template <Predicate<StoredTriangle> Sees, PacketAnswer Answer>
constexpr unsigned trace_together([[maybe_unused]] Level level, [[maybe_unused]] const Ray* rays,
                                  [[maybe_unused]] const PacketQuery<Sees>& query,
                                  [[maybe_unused]] Answer* answers) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        if (!is_height_field(level.data(Trusted{})))
            return KILN_KERNEL(trace_packet(level.data(Trusted{}), rays, query, answers));
    }
#endif
    return whole_packet;
}

template <std::size_t Edges>
KILN_NOINLINE constexpr bool trace_any(const SweptBox& path, [[maybe_unused]] const Probe<Edges>& probe,
                                       AnyVisitor&& visitor) noexcept {
    const Branch start = Branch::around(visitor.level, path, visitor.limit);
#if KILN_HAS_VECTORS
    if !consteval {
        const Traced traced = is_height_field(visitor.level) ? KILN_KERNEL(trace_shape(start, path, probe, visitor))
                                                             : Traced::out_of_range;
        if (traced != Traced::out_of_range) return traced == Traced::stopped;
    }
#endif
    return PortableWalk(path).visit(visitor, start);
}

/// The same for those that a shape may come within `margin` of as it moves. `around` is its box_around().
template <Core C, TriangleVisitor V>
constexpr bool trace([[maybe_unused]] Level level, const C& core, const BoxCore& around, const Double3& motion,
                     double margin, InLevel<V>& visitor) noexcept {
    const BoxCore box = grown(around, margin);
    const SweptBox path{(box.low + box.high) / 2, motion, (box.high - box.low) / 2};
    const auto probe = probe_around(core, margin);
#if KILN_HAS_VECTORS
    if !consteval {
        if (const Word* const words = level.data(Trusted{}); !is_height_field(words)) {
            const Traced traced = KILN_KERNEL(trace_shape(words, path, probe, visitor));
            if (traced != Traced::out_of_range) return traced == Traced::stopped;
        }
    }
#endif
    return trace_any(path, probe, VisitorRef<V>(visitor));
}

template <Lazy = {}>
KILN_NOINLINE constexpr bool trace_any_around(const Double3& point, double margin, AnyVisitor&& visitor) noexcept {
    const double reach = lesser(visitor.limit, math::largest) + 2 * margin;
    const Branch start = Branch::around(visitor.level, {point, {}, {reach, reach, reach}}, 0);
#if KILN_HAS_VECTORS
    if !consteval {
        const Traced traced = is_height_field(visitor.level) ? KILN_KERNEL(trace_outward(start, point, margin, visitor))
                                                             : Traced::out_of_range;
        if (traced != Traced::out_of_range) return traced == Traced::stopped;
    }
#endif
    return walk_outward(start, {point}, margin, visitor);
}

/// The same for those that may be within its `limit` of a point, and `margin` more.
template <TriangleVisitor V>
constexpr bool trace_around([[maybe_unused]] Level level, const Double3& point, double margin,
                            InLevel<V>& visitor) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        if (const Word* const words = level.data(Trusted{}); !is_height_field(words)) {
            const Traced traced = KILN_KERNEL(trace_outward(words, point, margin, visitor));
            if (traced != Traced::out_of_range) return traced == Traced::stopped;
        }
    }
#endif
    return trace_any_around(point, margin, VisitorRef<V>(visitor));
}

/// Fills in the hit of a ray that is known to meet the triangle.
KILN_ALWAYS_INLINE constexpr void fill_hit(const Line& ray, const StoredTriangle& stored, TriangleHit& hit) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        if (stored.is_in_leaf()) [[likely]] {
            return KILN_KERNEL(describe_hit(ray, stored.slot(), hit));
        }
    }
#endif
    hit = ray_hit(ray, stored.triangle());
}

}  // namespace kiln::detail
