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

    /// An axis along which boxes are binned. `scale` is bins to the unit of length.
    struct Ruler {
        int axis;
        float low, scale;
    };

    /// Boxes whose centres are below `plane` go left.
    struct Split {
        double cost = unbounded;
        int axis = 0;
        double plane = 0;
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

    /// Lays a ruler along each axis that is worth trying, and gives how many there are.
    constexpr int lay_rulers(std::uint32_t begin, std::uint32_t end, int bin_count) noexcept {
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
        const float lows[4] = {low_x, low_y, low_z, smallest}, widths[4] = {x, y, z, has_huge ? largest - smallest : 0};
        const float widest = greater(greater(x, y), z), length = static_cast<float>(bin_count) - last_bin_margin;
        int count = 0;
        for (int axis = 0; axis < 4; ++axis) {
            if (widths[axis] < least_binned_width || (axis < 3 && widths[axis] * narrowest_axis < widest)) continue;
            rulers_[count++] = {axis, lows[axis], length / widths[axis]};
        }
        return count;
    }

    constexpr Split find_split(std::uint32_t begin, std::uint32_t end) noexcept {
        const std::uint32_t total = end - begin;
        const int bin_count =
            static_cast<int>(total < 32 ? total / 2 + 1 : clamped<std::uint32_t>(total / 32, 16, max_bins));
        const int ruler_count = lay_rulers(begin, end, bin_count);
        fill_bins(begin, end, ruler_count, bin_count);
        Split best;
        for (int i = 0; i < ruler_count; ++i) {
            const int first_right = sweep_bins(i * bin_count, bin_count, best.cost);
            if (first_right == 0) continue;
            best.axis = rulers_[i].axis;
            best.plane = rulers_[i].low + first_right / double{rulers_[i].scale};
        }
        return best;
    }

    constexpr void fill_bins(std::uint32_t begin, std::uint32_t end, int ruler_count, int bin_count) noexcept {
        ScratchData<Box, S> boxes = boxes_;
        for (int bin = 0; bin < ruler_count * bin_count; ++bin) counts_[bin] = 0;
        for (std::uint32_t i = begin; i < end; ++i) {
            const std::uint32_t index = order.data[i];
            const float x = boxes[index].x, y = boxes[index].y, z = boxes[index].z;
            const float minus_x = boxes[index].minus_x, minus_y = boxes[index].minus_y, minus_z = boxes[index].minus_z;
            for (int k = 0; k < ruler_count; ++k) {
                const float along = centers_.data[index].on[rulers_[k].axis] - rulers_[k].low;
                const int bin = k * bin_count + static_cast<int>(along * rulers_[k].scale);
                if (counts_[bin]++ == 0) {
                    bins_[bin] = boxes[index];
                } else if consteval {
                    // This is grow(), whose call would cost the compiler as much again.
                    if (x < bins_[bin].x) bins_[bin].x = x;
                    if (y < bins_[bin].y) bins_[bin].y = y;
                    if (z < bins_[bin].z) bins_[bin].z = z;
                    if (minus_x < bins_[bin].minus_x) bins_[bin].minus_x = minus_x;
                    if (minus_y < bins_[bin].minus_y) bins_[bin].minus_y = minus_y;
                    if (minus_z < bins_[bin].minus_z) bins_[bin].minus_z = minus_z;
                } else {
                    grow(bins_[bin], boxes[index]);
                }
            }
        }
    }

    /// The first bin on the right of a split that lowers `least_cost`, counted from `first`, or zero. The end bins are
    /// never empty. Each side's cost only rises as it grows, so a sweep ends once one side alone costs too much.
    constexpr int sweep_bins(int first, int bin_count, double& least_cost) noexcept {
        const int last = first + bin_count - 1;
        Box side = no_box;
        std::uint32_t count = 0;
        int bin = last;
        for (; bin > first; --bin) {
            if (counts_[bin] == 0) continue;
            grow(side, bins_[bin]);
            count += counts_[bin];
            right_costs_[bin] = cost_of(side, count);
            if (right_costs_[bin] >= least_cost) break;
        }
        const int too_costly = bin;
        int first_right = first;
        side = no_box;
        count = 0;
        for (int left = first, right = first + 1; right <= last; ++right) {
            if (counts_[right] == 0) continue;
            grow(side, bins_[left]);
            count += counts_[left];
            left = right;
            if (right <= too_costly) continue;
            const double left_cost = cost_of(side, count);
            if (left_cost >= least_cost) break;
            const double cost = left_cost + right_costs_[right];
            if (cost >= least_cost) continue;
            least_cost = cost;
            first_right = right;
        }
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
        const double plane = split.plane;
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
    /// The split that is being looked for. Each ruler's bins follow those of the one before.
    Ruler rulers_[4];
    Box bins_[4 * max_bins];
    std::uint32_t counts_[4 * max_bins];
    double right_costs_[4 * max_bins];
};

}  // namespace kiln::detail
