#pragma once

#include <kiln/core/double_lanes.hpp>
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

/// Like a Visitor, but it is shown a StoredTriangle, and so knows nothing of the tree.
template <class T>
concept TriangleVisitor = Limited<T> && requires(T& visitor, StoredTriangle triangle, HitBounds bounds) {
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
    return PortableWalk(level.data(Trusted{}), path).visit(visitor);
}

/// Shows the visitor the triangles that a ray may hit from t = `first` on. Returns whether it stopped.
/// A ray that is not finite hits none.
template <bool Ordered, Visitor V>
constexpr bool trace(Level level, const Ray& ray, float first, V& visitor) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        const Traced traced = KILN_KERNEL(trace_ray<Ordered>(level.data(Trusted{}), ray, first, visitor));
        if (traced != Traced::out_of_range) return traced == Traced::stopped;
    }
#endif
    return is_valid(ray) && walk(level, {widen(ray.origin), widen(ray.direction), {}, first}, visitor);
}

/// Answers packet_size rays at once, if they run close together. Gives a bit for each that it has left unanswered.
template <Predicate<StoredTriangle> Sees, PacketAnswer Answer>
constexpr unsigned trace_together([[maybe_unused]] Level level, [[maybe_unused]] const Ray* rays,
                                  [[maybe_unused]] const PacketQuery<Sees>& query,
                                  [[maybe_unused]] Answer* answers) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        return KILN_KERNEL(trace_packet(level.data(Trusted{}), rays, query, answers));
    }
#endif
    return whole_packet;
}

/// Shows the visitor the triangles that a shape may come within `margin` of as it moves.
template <Core C, Visitor V>
constexpr bool trace(Level level, const C& core, const Double3& motion, double margin, V& visitor) noexcept {
    const BoxCore box = grown(box_around(core), margin);
    const SweptBox path{(box.low + box.high) / 2, motion, (box.high - box.low) / 2};
#if KILN_HAS_VECTORS
    if !consteval {
        const Traced traced =
            KILN_KERNEL(trace_shape(level.data(Trusted{}), path, probe_around(core, margin), visitor));
        if (traced != Traced::out_of_range) return traced == Traced::stopped;
    }
#endif
    return walk(level, path, visitor);
}

/// The same for those that may be within its `limit` of a point, and `margin` more.
template <Visitor V>
constexpr bool trace_around(Level level, const Double3& point, double margin, V& visitor) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        const Traced traced = KILN_KERNEL(trace_outward(level.data(Trusted{}), point, margin, visitor));
        if (traced != Traced::out_of_range) return traced == Traced::stopped;
    }
#endif
    return walk_outward(level.data(Trusted{}), {point}, margin, visitor);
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
