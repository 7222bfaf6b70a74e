#pragma once

#include <kiln/core/contiguous.hpp>
#include <kiln/core/lanes.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/queries/intersects/classify.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

namespace kiln {

/// Whether the shape is empty or wholly in front of one of the planes, and so can be skipped.
template <ConvexShape S = Vector3>
[[nodiscard]] constexpr bool cull(std::span<const Plane> planes, const S& shape) noexcept {
    for (const Plane& plane : planes) {
        if (classify(plane, shape) == PlaneSide::front) return true;
    }
    return !detail::is_valid(shape);
}

/// Whether one plane of the frustum rejects the shape. Unlike intersects(), it may keep a shape outside an edge.
template <ConvexShape S = Vector3>
[[nodiscard]] constexpr bool cull(const BoundingFrustum& frustum, const S& shape) noexcept {
    return !detail::is_valid(frustum) || cull(std::span<const Plane>(frustum.planes()), shape);
}

namespace detail {

struct CullProgress {
    std::size_t tested = 0;
    std::size_t kept = 0;
};

struct SetBits {
    std::uint32_t positions[4];
    std::uint32_t count;
};

/// For each mask of four bits, where its ones are. Appending from this table needs no branch.
inline constexpr std::array<SetBits, 16> set_bits = [] {
    std::array<SetBits, 16> table{};
    for (std::uint32_t mask = 0; mask < 16; ++mask) {
        for (std::uint32_t bit = 0; bit < 4; ++bit) {
            if (((mask >> bit) & 1) != 0) table[mask].positions[table[mask].count++] = bit;
        }
    }
    return table;
}();

}  // namespace detail
}  // namespace kiln

#define KILN_KERNEL_FILE <kiln/queries/intersects/cull_kernel.inl>
#include <kiln/core/for_each_kernel_set.inl>

namespace kiln {
namespace detail {

template <OneOf<BoundingBox, BoundingSphere> S>
constexpr std::size_t cull_all(const BoundingFrustum& frustum, std::span<const S> shapes,
                               std::span<std::uint32_t> kept) noexcept {
    if (!is_valid(frustum)) return 0;
    CullProgress progress;
#if KILN_HAS_VECTORS
    if !consteval {
        progress = KILN_KERNEL(cull_groups(frustum, shapes, kept));
    }
#endif
    for (; progress.tested < shapes.size() && progress.kept < kept.size(); ++progress.tested) {
        if (!cull(frustum, shapes[progress.tested]))
            kept[progress.kept++] = static_cast<std::uint32_t>(progress.tested);
    }
    return progress.kept;
}

}  // namespace detail

/// Writes the indices of the shapes that cull() keeps, in order, until `kept` is full. Returns how many it wrote.
/// The rest of `kept` is scratch space.
template <detail::Contiguous Shapes>
    requires detail::OneOf<detail::ElementOf<Shapes>, BoundingBox, BoundingSphere>
[[nodiscard]] constexpr std::size_t cull(const BoundingFrustum& frustum, const Shapes& shapes,
                                         std::span<std::uint32_t> kept) noexcept {
    return detail::cull_all(frustum, std::span<const detail::ElementOf<Shapes>>(shapes), kept);
}

KILN_EXPLAIN_WRONG_CALLS(
    cull, "write cull(frustum or planes, convex shape) or cull(frustum, span of boxes or spheres, span of uint32_t)");

}  // namespace kiln
