#pragma once

#include <kiln/core/scratch.hpp>
#include <kiln/level/build/box.hpp>
#include <kiln/level/traversal/tree.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

struct BinaryNode {
    Box box;
    /// A range of the tree's `order`.
    std::uint32_t begin, end;
    /// The second child follows the first. Zero for a leaf.
    std::uint32_t first_child;
};

/// A binary tree with up to `LeafSize` boxes in a leaf, by the binned surface area heuristic (Wald, "On fast
/// construction of SAH-based bounding volume hierarchies"). It takes up to 2^24 leaves' worth of boxes.
template <std::uint32_t LeafSize, Storage S = Storage::heap>
    requires(LeafSize > 0)
class BinaryTree {
public:
    constexpr BinaryTree(ScratchData<Box, S> boxes, std::uint32_t count)
        : nodes(2 * std::size_t{count} + 1), order(count), spare_(count), centers_(count), boxes_(boxes) {
        for (std::uint32_t i = 0; i < count; ++i) {
            const Box box = boxes[i];
            order.data[i] = spare_.data[i] = i;
            centers_.data[i] = {{box.x - box.minus_x, box.y - box.minus_y, box.z - box.minus_z, size_of(box)}};
        }
        divide(0, 0, count, 0);
    }

    /// The root is first.
    Scratch<BinaryNode, S> nodes;
    /// Indices of the boxes, leaf by leaf.
    Scratch<std::uint32_t, S> order;
    std::uint32_t node_count = 1;

private:
    static constexpr int max_bins = 64;
    /// Below this depth ranges are halved, which takes the most boxes there can be to leaves within the depth limit.
    static constexpr std::size_t deepest_split = node::max_depth - 24;
    /// Only ranges of this many boxes repay binning a fourth axis, to split by size.
    static constexpr std::uint32_t least_for_size_axis = 256;
    /// A box is huge if this many times its size is more than that of the doubled centres.
    static constexpr float least_huge_ratio = 6;
    /// Centres that span less than this length are not binned, since the scale would overflow.
    static constexpr float least_binned_width = 0x1p-100f;
    /// In bins. It outweighs three roundings at `max_bins`, so the greatest centre stays in the last bin.
    static constexpr float last_bin_margin = 0x1p-10f;
    /// An axis is not tried if the centres spread this many times further along another.
    static constexpr float narrowest_axis = 8;

    /// A box's centre on three axes, doubled, which saves halving it. Its size is a fourth axis to split on.
    struct Center {
        float on[4];
    };

    /// The axes along which boxes are binned. A scale is bins to the unit of length.
    struct Rulers {
        int count;
        int axes[4];
        float lows[4], scales[4];
    };

    /// Boxes whose centres are below `plane` go left.
    struct Split {
        double cost = unbounded;
        int axis = 0;
        float plane = 0;
    };

    constexpr void divide(std::uint32_t index, std::uint32_t begin, std::uint32_t end, std::size_t depth) noexcept {
        const std::uint32_t count = end - begin;
        if (count <= LeafSize) {
            Box box = count == 0 ? no_box : boxes_[order.data[begin]];
            for (std::uint32_t i = begin + 1; i < end; ++i) grow(box, boxes_[order.data[i]]);
            nodes.data[index] = {box, begin, end, 0};
            return;
        }
        const Split split = depth < deepest_split ? find_split(begin, end) : Split{};
        const std::uint32_t half = (count + 2 * LeafSize - 1) / (2 * LeafSize) * LeafSize;
        const std::uint32_t middle = split.cost < unbounded ? partition(begin, end, split) : begin + half;
        const std::uint32_t first_child = node_count;
        node_count += 2;
        divide(first_child, begin, middle, depth + 1);
        divide(first_child + 1, middle, end, depth + 1);
        Box box = nodes.data[first_child].box;
        grow(box, nodes.data[first_child + 1].box);
        nodes.data[index] = {box, begin, end, first_child};
    }

    /// A ruler for each axis that is worth trying.
    [[nodiscard]] constexpr Rulers rulers_for(std::uint32_t begin, std::uint32_t end, int bin_count) const noexcept {
        float low_x = far_face, low_y = far_face, low_z = far_face, smallest = far_face;
        float high_x = -far_face, high_y = -far_face, high_z = -far_face, largest = 0;
        const bool may_split_by_size = end - begin >= least_for_size_axis;
        for (std::uint32_t i = begin; i < end; ++i) {
            const std::uint32_t index = order.data[i];
            const float x = centers_.data[index].on[0], y = centers_.data[index].on[1], z = centers_.data[index].on[2];
            if (x < low_x) low_x = x;
            if (y < low_y) low_y = y;
            if (z < low_z) low_z = z;
            if (x > high_x) high_x = x;
            if (y > high_y) high_y = y;
            if (z > high_z) high_z = z;
            if (!may_split_by_size) continue;
            const float size = centers_.data[index].on[3];
            if (size < smallest) smallest = size;
            if (size > largest) largest = size;
        }
        const float x = high_x - low_x, y = high_y - low_y, z = high_z - low_z;
        // Setting apart a few huge boxes, such as a ground plane, keeps them from swelling every box below.
        const bool has_huge = may_split_by_size && largest * least_huge_ratio > x + y + z;
        const float widest = greater(greater(x, y), z), length = static_cast<float>(bin_count) - last_bin_margin;
        Rulers rulers{};
        for (int axis = 0; axis < (has_huge ? 4 : 3); ++axis) {
            const float width = axis == 0 ? x : axis == 1 ? y : axis == 2 ? z : largest - smallest;
            if (width < least_binned_width || (axis < 3 && width * narrowest_axis < widest)) continue;
            rulers.axes[rulers.count] = axis;
            rulers.lows[rulers.count] = axis == 0 ? low_x : axis == 1 ? low_y : axis == 2 ? low_z : smallest;
            rulers.scales[rulers.count++] = length / width;
        }
        return rulers;
    }

    /// Out of line, so that the bins are not on the stack at every depth.
    [[nodiscard]] KILN_NOINLINE constexpr Split find_split(std::uint32_t begin, std::uint32_t end) const noexcept {
        const std::uint32_t total = end - begin;
        const int bin_count =
            static_cast<int>(total < 32 ? total / 2 + 1 : clamped<std::uint32_t>(total / 32, 16, max_bins));
        const Rulers rulers = rulers_for(begin, end, bin_count);
        const int ruler_count = rulers.count;
        // Each ruler's bins follow those of the one before.
        Box bins[4 * max_bins];
        std::uint32_t counts[4 * max_bins];
        for (int bin = 0; bin < ruler_count * bin_count; ++bin) counts[bin] = 0;
        ScratchData<Box, S> boxes = boxes_;
        for (std::uint32_t i = begin; i < end; ++i) {
            const std::uint32_t index = order.data[i];
            const float x = boxes[index].x, y = boxes[index].y, z = boxes[index].z;
            const float minus_x = boxes[index].minus_x, minus_y = boxes[index].minus_y, minus_z = boxes[index].minus_z;
            for (int k = 0, first = 0; k < ruler_count; ++k, first += bin_count) {
                const int bin = first + static_cast<int>((centers_.data[index].on[rulers.axes[k]] - rulers.lows[k]) *
                                                         rulers.scales[k]);
                if (counts[bin]++ == 0) {
                    bins[bin] = boxes[index];
                } else if consteval {
                    // This is grow(), whose call would cost the compiler as much again.
                    if (x < bins[bin].x) bins[bin].x = x;
                    if (y < bins[bin].y) bins[bin].y = y;
                    if (z < bins[bin].z) bins[bin].z = z;
                    if (minus_x < bins[bin].minus_x) bins[bin].minus_x = minus_x;
                    if (minus_y < bins[bin].minus_y) bins[bin].minus_y = minus_y;
                    if (minus_z < bins[bin].minus_z) bins[bin].minus_z = minus_z;
                } else {
                    grow(bins[bin], boxes[index]);
                }
            }
        }
        Split best;
        for (int k = 0; k < ruler_count; ++k) {
            const int first_right = sweep_bins(bins, counts, k * bin_count, bin_count, best.cost);
            if (first_right == 0) continue;
            best.axis = rulers.axes[k];
            best.plane = round_up(rulers.lows[k] + first_right / double{rulers.scales[k]});
        }
        return best;
    }

    /// The first bin on the right of a split that lowers `least_cost`, counted from `first`, or zero. The end bins are
    /// never empty. A side's cost only rises as it grows, so each sweep ends once its side alone costs too much.
    static constexpr int sweep_bins(const Box (&bins)[4 * max_bins], const std::uint32_t (&counts)[4 * max_bins],
                                    int first, int bin_count, double& least_cost) noexcept {
        const int last = first + bin_count - 1;
        double right_costs[4 * max_bins], least = least_cost;
        Box side = bins[last];
        std::uint32_t count = 0;
        int too_costly = last;
        for (; too_costly > first; --too_costly) {
            if (counts[too_costly] == 0) continue;
            if (count != 0) grow(side, bins[too_costly]);
            count += counts[too_costly];
            right_costs[too_costly] = cost_of(side, count);
            if (right_costs[too_costly] >= least) break;
        }
        int first_right = first;
        side = bins[first];
        count = 0;
        for (int left = first, right = first + 1; right <= last; ++right) {
            if (counts[right] == 0) continue;
            if (count != 0) grow(side, bins[left]);
            count += counts[left];
            left = right;
            if (right <= too_costly) continue;
            const double left_cost = cost_of(side, count);
            if (left_cost >= least) break;
            const double cost = left_cost + right_costs[right];
            if (cost >= least) continue;
            least = cost;
            first_right = right;
        }
        least_cost = least;
        return first_right - first;
    }

    /// A leaf costs the same however full it is, so a side is counted in leaves. Both products are exact. Where nothing
    /// has area, as along a line, the second picks the even split.
    static constexpr double cost_of(const Box& side, std::uint32_t count) noexcept {
        const std::uint32_t whole_leaves = (count + LeafSize - 1) / LeafSize;
        const double leaves = whole_leaves;
        return half_area(side) * leaves + tie_breaking_area * leaves * leaves;
    }

    /// Keeps the order on each side, so that memory is read forward, and has no branch to mispredict.
    constexpr std::uint32_t partition(std::uint32_t begin, std::uint32_t end, const Split& split) noexcept {
        const int axis = split.axis;
        const float plane = split.plane;
        std::uint32_t left = begin;
        for (std::uint32_t i = begin; i < end; ++i) {
            const std::uint32_t index = order.data[i];
            const bool goes_left = centers_.data[index].on[axis] < plane;
            if consteval {
                (goes_left ? order.data[left++] : spare_.data[i - left]) = index;
            } else {
                order.data[left] = spare_.data[i - left] = index;
                left += goes_left ? 1 : 0;
            }
        }
        for (std::uint32_t i = left; i < end; ++i) order.data[i] = spare_.data[i - left];
        return left;
    }

    Scratch<std::uint32_t, S> spare_;
    Scratch<Center, S> centers_;
    ScratchData<Box, S> boxes_;
};

}  // namespace kiln::detail
