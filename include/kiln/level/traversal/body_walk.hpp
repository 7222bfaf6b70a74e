#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/level/traversal/body_node.hpp>
#include <kiln/level/traversal/error_bounds.hpp>
#include <kiln/level/traversal/trace.hpp>

// A walk through a World's tree gives one leaf at a time. So it is compiled once, and not once for each query.

namespace kiln::detail {

/// A SweptBox as the slab test takes it: in float, and padded.
struct SlabPath {
    Vector3 center, half_size, inverse_direction;
    float first;

    /// Whether the padding covers this path up to t = `limit`, and nothing overflows.
    static constexpr bool can_follow(const SweptBox& path, float limit) noexcept {
        const double speed = largest_magnitude(path.direction);
        return reach_of(path) <= greatest_kernel_reach && speed <= greatest_kernel_reach &&
               (speed >= least_kernel_speed || (path.first >= -1 && limit <= 1));
    }

    static constexpr SlabPath of(const SweptBox& path) noexcept {
        const double padding = reach_of(path) * body_padding + 2 * least_step;
        const auto inverse = [](double step) { return 1 / narrow(magnitude(step) < least_step ? least_step : step); };
        return {narrow(path.origin),
                narrow(path.half_size + Double3{padding, padding, padding}),
                {inverse(path.direction.x), inverse(path.direction.y), inverse(path.direction.z)},
                narrow(path.first)};
    }

private:
    /// A direction is raised to this on each axis. On a slow path that is a drift of at most so much, by t = 1.
    static constexpr double least_step = double{least_kernel_speed} * least_step_share;

    static constexpr double reach_of(const SweptBox& path) noexcept {
        return largest_magnitude(path.origin) + largest_magnitude(path.half_size);
    }
};

#if KILN_HAS_VECTORS
/// Asks for a child's memory as soon as it is met. A large World spends more time waiting for that than on anything
/// else.
struct ChildPrefetch {
    /// Nodes, then leaves. Indexing keeps a branch that cannot be predicted out of the walk.
    Records kinds[2];

    KILN_ALWAYS_INLINE void operator()(Word child) const noexcept {
        const auto& [first, size] = kinds[child / leaf_flag];
        const char* const start = static_cast<const char*>(first) + child % leaf_flag * size;
        // Four cache lines hold a node, or a body of kiln's own shapes.
        prefetch(start);
        prefetch(start + 64);
        prefetch(start + 128);
        prefetch(start + size - 1);
    }
};
#endif

}  // namespace kiln::detail

#define KILN_KERNEL_FILE <kiln/level/traversal/body_kernel.inl>
#include <kiln/core/for_each_kernel_set.inl>

namespace kiln::detail {

/// `begins(box)` gives the time or distance at which a box begins, or infinity.
template <Callable<BoundingBox> Begins>
constexpr Word next_leaf_by(const BodyNode* nodes, float limit, WaitingChildren& waiting,
                            const Begins& begins) noexcept {
    Word reference = waiting.take(limit);
    while (!is_leaf(reference)) {
        const BodyNode& parent = nodes[reference];
        unsigned met = 0;
        float times[8]{};
        for (unsigned lane = 0; lane < 8; ++lane) {
            if (parent.child(lane) == 0) continue;
            times[lane] = begins(child_box(parent.words, lane));
            if (times[lane] <= limit && times[lane] < math::infinity) met |= 1U << lane;
        }
        reference = met != 0 ? waiting.take_nearest(parent, met, times, [](Word /*child*/) {}) : waiting.take(limit);
    }
    return reference;
}

/// The next leaf whose box the path may meet by t = `limit`, or no_leaf.
template <Lazy = {}>
constexpr Word next_leaf(const BodyNode* nodes, [[maybe_unused]] const Records& records, const SlabPath& path,
                         float limit, WaitingChildren& waiting) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        return KILN_KERNEL(next_leaf(nodes, records, path, limit, waiting));
    }
#endif
    return next_leaf_by(nodes, limit, waiting, [&](const BoundingBox& box) {
        float first = path.first;
        float last = math::infinity;
        for (const auto axis : {&Vector3::x, &Vector3::y, &Vector3::z}) {
            const float low = (box.min.*axis - path.center.*axis - path.half_size.*axis) * path.inverse_direction.*axis;
            const float high =
                (box.max.*axis - path.center.*axis + path.half_size.*axis) * path.inverse_direction.*axis;
            first = greater(first, lesser(low, high));
            last = lesser(last, greater(low, high));
        }
        return first <= last ? first : math::infinity;
    });
}

/// The next leaf whose box may be within `limit` of a point, or no_leaf.
template <Lazy = {}>
constexpr Word next_leaf(const BodyNode* nodes, const Records& /*records*/, const PointCore& point, float limit,
                         WaitingChildren& waiting) noexcept {
    return next_leaf_by(nodes, limit, waiting, [&](const BoundingBox& box) {
        const double gap = length(nearest(point, core_of(box)).offset);
        return narrow(lesser<double>(mul(gap, 1.0 - body_padding), math::largest));
    });
}

}  // namespace kiln::detail
