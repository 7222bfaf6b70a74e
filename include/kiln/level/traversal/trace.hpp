#pragma once

#include <kiln/core/double_lanes.hpp>
#include <kiln/core/optional.hpp>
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

// A search says which triangles a query cares about. Its kernel is compiled for each visitor of stored trees. All else
// goes through an AnyVisitor: height fields, the compiler, and numbers too extreme for a kernel.

/// `start` gives the branch that holds all that may matter, and `walk` is the portable twin of its kernel.
template <class T>
concept TriangleSearch = requires(const T& search, AnyVisitor& visitor, Branch branch) {
    { search.start(visitor) } -> std::same_as<Optional<Branch>>;
    { search.walk(branch, visitor) } -> std::same_as<bool>;
};

/// Those that a ray may hit from t = `first` on. One that is not finite hits none.
struct RaySearch {
    const Ray& ray;
    float first;

    [[nodiscard]] constexpr SweptBox path() const noexcept {
        return {widen(ray.origin), widen(ray.direction), {}, first};
    }

    [[nodiscard]] constexpr Optional<Branch> start(const AnyVisitor& visitor) const noexcept {
        if (!is_valid(ray)) return std::nullopt;
        return Branch::around(visitor.level, path(), visitor.limit);
    }

    constexpr bool walk(const Branch& branch, AnyVisitor& visitor) const noexcept {
        return PortableWalk(path()).visit(visitor, branch);
    }

#if KILN_HAS_VECTORS
    template <bool Ordered, TreeSource Source, Visitor V>
    KILN_ALWAYS_INLINE Traced kernel(Source source, V& visitor) const noexcept {
        return KILN_KERNEL(trace_ray<Ordered>(source, ray, first, visitor));
    }
#endif
};

/// Those that a probe may meet along its path.
template <std::size_t Edges>
struct ShapeSearch {
    const SweptBox& path;
    const Probe<Edges>& probe;

    [[nodiscard]] constexpr Optional<Branch> start(const AnyVisitor& visitor) const noexcept {
        return Branch::around(visitor.level, path, visitor.limit);
    }

    constexpr bool walk(const Branch& branch, AnyVisitor& visitor) const noexcept {
        return PortableWalk(path).visit(visitor, branch);
    }

#if KILN_HAS_VECTORS
    template <bool Ordered, TreeSource Source, Visitor V>
    KILN_ALWAYS_INLINE Traced kernel(Source source, V& visitor) const noexcept {
        return KILN_KERNEL(trace_shape(source, path, probe, visitor));
    }
#endif
};

/// Those that may be within the visitor's `limit` of a point, and `margin` more.
struct PointSearch {
    const Double3& point;
    double margin;

    [[nodiscard]] constexpr Optional<Branch> start(const AnyVisitor& visitor) const noexcept {
        const double reach = lesser(visitor.limit, math::largest) + 2 * margin;
        return Branch::around(visitor.level, {point, {}, {reach, reach, reach}}, 0);
    }

    constexpr bool walk(const Branch& branch, AnyVisitor& visitor) const noexcept {
        return walk_outward(branch, {point}, margin, visitor);
    }

#if KILN_HAS_VECTORS
    template <bool Ordered, TreeSource Source, Visitor V>
    KILN_ALWAYS_INLINE Traced kernel(Source source, V& visitor) const noexcept {
        return KILN_KERNEL(trace_outward(source, point, margin, visitor));
    }
#endif
};

template <TriangleSearch S>
KILN_NOINLINE constexpr bool trace_any(S search, AnyVisitor&& visitor) noexcept {
    const Optional<Branch> start = search.start(visitor);
    if (!start) return false;
#if KILN_HAS_VECTORS
    if !consteval {
        if (is_height_field(visitor.level)) {
            const Traced traced = search.template kernel<true>(*start, visitor);
            if (traced != Traced::out_of_range) return traced == Traced::stopped;
        }
    }
#endif
    return search.walk(*start, visitor);
}

/// Shows the visitor the triangles of its level that a search finds, and gives whether it stopped that. Unless it is
/// `Ordered`, the nearest need not come first.
template <bool Ordered = true, TriangleSearch S, TriangleVisitor V>
KILN_ALWAYS_INLINE constexpr bool trace(S search, InLevel<V>& visitor) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        if (!is_height_field(visitor.level)) [[likely]] {
            const Traced traced = search.template kernel<Ordered>(visitor.level, visitor);
            if (traced != Traced::out_of_range) return traced == Traced::stopped;
        }
    }
#endif
    return trace_any(search, VisitorRef<V>(visitor));
}

/// The same for those that a shape may come within `margin` of as it moves. `around` is its box_around().
template <Core C, TriangleVisitor V>
constexpr bool trace(const C& core, const BoxCore& around, const Double3& motion, double margin,
                     InLevel<V>& visitor) noexcept {
    const BoxCore box = grown(around, margin);
    const SweptBox path{(box.low + box.high) / 2, motion, (box.high - box.low) / 2};
    const auto probe = probe_around(core, margin);
    return trace(ShapeSearch{path, probe}, visitor);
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
