#pragma once

#include <kiln/core/array_view.hpp>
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
template <std::uint32_t LeafSize>
    requires(LeafSize > 0)
class BinaryTree {
public:
    constexpr explicit BinaryTree(ArrayView<const Box> boxes)
        : nodes(2 * boxes.size() + 1), order(boxes.size()), spare_(boxes.size()), boxes_(boxes.data()) {
        const auto count = static_cast<std::uint32_t>(boxes.size());
        for (std::uint32_t i = 0; i < count; ++i) order.data[i] = spare_.data[i] = i;
        divide(0, 0, count, 0);
    }

    [[nodiscard]] constexpr ArrayView<const BinaryNode> view() const noexcept { return {nodes.data, node_count}; }

    /// The root is first.
    Scratch<BinaryNode> nodes;
    /// Indices of the boxes, leaf by leaf.
    Scratch<std::uint32_t> order;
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

    /// A box's centre on an axis is the difference of these. It is doubled throughout, which saves halving it.
    struct Axis {
        float Box::* low_face;
        float Box::* high_face;
    };
    static constexpr Axis axes[4] = {
        {&Box::x, &Box::minus_x}, {&Box::y, &Box::minus_y}, {&Box::z, &Box::minus_z}, {&Box::size, &Box::minus_size}};

    struct Bin {
        Box box;
        std::uint32_t count;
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
        const Split split = depth < deepest_split ? find_split(order.data + begin, count) : Split{};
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

    /// The box round the doubled centres. Its fourth axis has width only if a split by size is worth trying.
    [[nodiscard]] constexpr Box bound_centers(const std::uint32_t* indices, std::uint32_t total) const noexcept {
        const Box* const boxes = boxes_;
        float low_x = far_face, low_y = far_face, low_z = far_face, smallest = far_face;
        float high_x = -far_face, high_y = -far_face, high_z = -far_face, largest = 0;
        const bool may_split_by_size = total >= least_for_size_axis;
        for (std::uint32_t i = 0; i < total; ++i) {
            const Box box = boxes[indices[i]];
            const float x = box.x - box.minus_x, y = box.y - box.minus_y, z = box.z - box.minus_z;
            if (x < low_x) low_x = x;
            if (y < low_y) low_y = y;
            if (z < low_z) low_z = z;
            if (x > high_x) high_x = x;
            if (y > high_y) high_y = y;
            if (z > high_z) high_z = z;
            if (!may_split_by_size) continue;
            if (box.size < smallest) smallest = box.size;
            if (box.size > largest) largest = box.size;
        }
        Box centers{low_x, low_y, low_z, -high_x, -high_y, -high_z, smallest, -largest};
        // Setting apart a few huge boxes, such as a ground plane, keeps them from swelling every box below.
        if (largest * least_huge_ratio <= size_of(centers)) centers.size = largest;
        return centers;
    }

    /// Out of line, so that the bins are not on the stack at every depth.
    [[nodiscard]] KILN_NOINLINE constexpr Split find_split(const std::uint32_t* indices,
                                                           std::uint32_t total) const noexcept {
        const Box centers = bound_centers(indices, total);
        const float lows[4] = {centers.x, centers.y, centers.z, centers.size};
        const float widths[4] = {-(centers.x + centers.minus_x), -(centers.y + centers.minus_y),
                                 -(centers.z + centers.minus_z), -(centers.size + centers.minus_size)};
        const float widest = greater(greater(widths[0], widths[1]), widths[2]);
        const int bin_count =
            static_cast<int>(total < 32 ? total / 2 + 1 : clamped<std::uint32_t>(total / 32, 16, max_bins));

        // Bins to the unit of length. Zero for an axis that is not tried.
        float scales[4]{};
        Bin bins[4][max_bins];
        for (int axis = 0; axis < 4; ++axis) {
            if (widths[axis] < least_binned_width || (axis < 3 && widths[axis] * narrowest_axis < widest)) continue;
            scales[axis] = (static_cast<float>(bin_count) - last_bin_margin) / widths[axis];
            for (int bin = 0; bin < bin_count; ++bin) bins[axis][bin].count = 0;
        }
        const Box* const boxes = boxes_;
        const auto [per_x, per_y, per_z, per_size] = scales;
        for (std::uint32_t i = 0; i < total; ++i) {
            // A copy, so that the compiler follows the pointer once.
            const Box box = boxes[indices[i]];
            if (per_x > 0) add(box, bins[0][static_cast<int>((box.x - box.minus_x - centers.x) * per_x)]);
            if (per_y > 0) add(box, bins[1][static_cast<int>((box.y - box.minus_y - centers.y) * per_y)]);
            if (per_z > 0) add(box, bins[2][static_cast<int>((box.z - box.minus_z - centers.z) * per_z)]);
            if (per_size > 0) add(box, bins[3][static_cast<int>((box.size - centers.size) * per_size)]);
        }

        Split best;
        for (int axis = 0; axis < 4; ++axis) {
            const int first_right = scales[axis] > 0 ? sweep_bins(bins[axis], bin_count, best.cost) : 0;
            if (first_right > 0) best = {best.cost, axis, lows[axis] + first_right / double{scales[axis]}};
        }
        return best;
    }

    KILN_ALWAYS_INLINE static constexpr void add(const Box& box, Bin& bin) noexcept {
        if (bin.count++ == 0) {
            bin.box = box;
        } else {
            grow(bin.box, box);
        }
    }

    /// The first bin on the right of a split that lowers `least_cost`, or zero. The end bins are never empty. A leaf
    /// costs the same however full it is, so sides are counted in leaves.
    static constexpr int sweep_bins(const Bin (&bins)[max_bins], int bin_count, double& least_cost) noexcept {
        // Both products are exact. Where nothing has area, as along a line, the second picks the even split.
        const auto cost_of = [](const Box& box, std::uint32_t count) {
            const std::uint32_t leaves = (count + LeafSize - 1) / LeafSize;
            return double{half_area(box)} * leaves + double{tie_breaking_area} * leaves * leaves;
        };
        double right_costs[max_bins];
        Box side = no_box;
        std::uint32_t count = 0;
        for (int bin = bin_count - 1; bin > 0; --bin) {
            if (bins[bin].count == 0) continue;
            grow(side, bins[bin].box);
            count += bins[bin].count;
            right_costs[bin] = cost_of(side, count);
        }
        int first_right = 0;
        side = no_box;
        count = 0;
        for (int bin = 1, last = 0; bin < bin_count; ++bin) {
            if (bins[bin].count == 0) continue;
            grow(side, bins[last].box);
            count += bins[last].count;
            const double cost = cost_of(side, count) + right_costs[bin];
            last = bin;
            if (cost >= least_cost) continue;
            least_cost = cost;
            first_right = bin;
        }
        return first_right;
    }

    /// Keeps the order on each side, so that memory is read forward, and has no branch to mispredict.
    constexpr std::uint32_t partition(std::uint32_t begin, std::uint32_t end, const Split& split) noexcept {
        const auto [low_face, high_face] = axes[split.axis];
        const double plane = split.plane;
        const Box* const boxes = boxes_;
        std::uint32_t* const indices = order.data;
        std::uint32_t* const spare = spare_.data;
        std::uint32_t left = begin;
        for (std::uint32_t i = begin; i < end; ++i) {
            const std::uint32_t index = indices[i];
            const Box& box = boxes[index];
            const bool goes_left = box.*low_face - box.*high_face < plane;
            if consteval {
                (goes_left ? indices[left++] : spare[i - left]) = index;
            } else {
                indices[left] = spare[i - left] = index;
                left += goes_left ? 1 : 0;
            }
        }
        for (std::uint32_t i = left; i < end; ++i) indices[i] = spare[i - left];
        return left;
    }

    Scratch<std::uint32_t> spare_;
    const Box* boxes_;
};

}  // namespace kiln::detail
