#pragma once

#include <kiln/core/scratch.hpp>
#include <kiln/level/build/box.hpp>
#include <kiln/level/traversal/tree.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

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
    constexpr explicit BinaryTree(std::span<const Box> boxes)
        : nodes(2 * boxes.size() + 1), order(boxes.size()), spare_(boxes.size()), boxes_(boxes.data()) {
        const auto count = static_cast<std::uint32_t>(boxes.size());
        for (std::uint32_t i = 0; i < count; ++i) order.data[i] = spare_.data[i] = i;
        nodes.data[0] = {box_of(0, count), 0, count, 0};
        divide(nodes.data[0], 0);
    }

    [[nodiscard]] constexpr std::span<const BinaryNode> view() const noexcept { return {nodes.data, node_count}; }

    /// The root is first.
    Scratch<BinaryNode> nodes;
    /// Indices of the boxes, leaf by leaf.
    Scratch<std::uint32_t> order;
    std::uint32_t node_count = 1;

private:
    static constexpr int max_bins = 64;
    /// Below this depth ranges are halved, which takes the most boxes there can be to leaves within the depth limit.
    static constexpr std::size_t deepest_split = node::max_depth - 24;
    /// Only ranges of this many boxes repay a fourth pass, to split by size.
    static constexpr std::uint32_t least_for_size_axis = 256;
    /// Centres that span less than this length are not binned, since the scale would overflow.
    static constexpr float least_binned_width = 0x1p-100f;
    /// In bins. It outweighs three roundings at `max_bins`, so the greatest centre stays in the last bin.
    static constexpr float last_bin_margin = 0x1p-10f;

    /// Places a box by its centre on one axis.
    struct Binning {
        float Box::* low_face;
        float Box::* high_face;
        float low, scale;
    };

    struct Bin {
        Box box;
        std::uint32_t count;
    };

    struct Split {
        double cost = unbounded;
        Binning binning{};
        int first_right = 0;
        Box left{}, right{};
    };

    [[nodiscard]] constexpr Box box_of(std::uint32_t begin, std::uint32_t end) const noexcept {
        Box box = no_box;
        for (std::uint32_t i = begin; i < end; ++i) grow(box, boxes_[order.data[i]]);
        return box;
    }

    constexpr void divide(BinaryNode& parent, std::size_t depth) noexcept {
        const std::uint32_t count = parent.end - parent.begin;
        if (count <= LeafSize) return;
        Split split;
        if (depth < deepest_split) find_split(parent, split);
        std::uint32_t middle = parent.begin + (count + 2 * LeafSize - 1) / (2 * LeafSize) * LeafSize;
        if (split.cost < unbounded) {
            middle = partition(parent, split);
        } else {
            split.left = box_of(parent.begin, middle);
            split.right = box_of(middle, parent.end);
        }
        parent.first_child = node_count;
        BinaryNode* const children = nodes.data + node_count;
        node_count += 2;
        children[0] = {split.left, parent.begin, middle, 0};
        children[1] = {split.right, middle, parent.end, 0};
        divide(children[0], depth + 1);
        divide(children[1], depth + 1);
    }

    constexpr void find_split(const BinaryNode& parent, Split& best) noexcept {
        const std::uint32_t* const indices = order.data + parent.begin;
        const std::uint32_t total = parent.end - parent.begin;
        const int bin_count =
            static_cast<int>(total < 32 ? total / 2 + 1 : clamped<std::uint32_t>(total / 32, 16, max_bins));
        const Box* const boxes = boxes_;

        // Centres are doubled throughout, which saves halving them.
        Box centers = no_box;
        for (std::size_t i = 0; i < total; ++i) grow_by_center(centers, boxes[indices[i]]);
        // Setting apart a few huge boxes, such as a ground plane, keeps them from swelling every box below.
        if (total >= least_for_size_axis) {
            for (std::size_t i = 0; i < total; ++i) grow_by_size(centers, boxes[indices[i]]);
            if (-centers.minus_size * 4 < size_of(parent.box)) centers.size = no_box.size;
        }
        const auto binning = [&](float Box::* low_face, float Box::* high_face) {
            const float width = -(centers.*low_face + centers.*high_face);
            return Binning{low_face, high_face, centers.*low_face,
                           width < least_binned_width ? 0 : (static_cast<float>(bin_count) - last_bin_margin) / width};
        };
        const Binning axes[4] = {binning(&Box::x, &Box::minus_x), binning(&Box::y, &Box::minus_y),
                                 binning(&Box::z, &Box::minus_z), binning(&Box::size, &Box::minus_size)};
        for (const Binning& axis : axes) {
            if (axis.scale == 0) continue;
            const auto [low_face, high_face, low, scale] = axis;
            Bin bins[max_bins];
            for (int bin = 0; bin < bin_count; ++bin) bins[bin].count = 0;
            for (std::size_t i = 0; i < total; ++i) {
                // A copy, so that the compiler follows the pointer once.
                const Box box = boxes[indices[i]];
                Bin& bin = bins[static_cast<int>((box.*low_face - box.*high_face - low) * scale)];
                if (bin.count++ == 0) {
                    bin.box = box;
                } else {
                    grow(bin.box, box);
                }
            }
            sweep_bins(bins, bin_count, total, axis, best);
        }
    }

    /// The end bins are never empty. A leaf costs the same however full it is, so sides are counted in leaves.
    static constexpr void sweep_bins(const Bin (&bins)[max_bins], int bin_count, std::uint32_t total,
                                     const Binning& binning, Split& best) noexcept {
        Box rights[max_bins];
        Box side = no_box;
        for (int bin = bin_count - 1; bin > 0; --bin) {
            if (bins[bin].count == 0) continue;
            grow(side, bins[bin].box);
            rights[bin] = side;
        }
        side = bins[0].box;
        std::uint32_t left_count = bins[0].count;
        for (int bin = 1; bin < bin_count; ++bin) {
            if (bins[bin].count == 0) continue;
            const std::uint32_t left_leaves = (left_count + LeafSize - 1) / LeafSize;
            const std::uint32_t right_leaves = (total - left_count + LeafSize - 1) / LeafSize;
            // Where nothing has area, as along a line, the last term picks the even split.
            const double cost = double{half_area(side)} * left_leaves + double{half_area(rights[bin])} * right_leaves +
                                (left_leaves > right_leaves ? left_leaves : right_leaves) * double{tie_breaking_area};
            if (cost < best.cost) best = {cost, binning, bin, side, rights[bin]};
            left_count += bins[bin].count;
            if (left_count < total) grow(side, bins[bin].box);
        }
    }

    /// Keeps the order on each side, so that memory is read forward, and has no branch to mispredict.
    constexpr std::uint32_t partition(const BinaryNode& parent, const Split& split) noexcept {
        const auto [low_face, high_face, low, scale] = split.binning;
        const Box* const boxes = boxes_;
        std::uint32_t* const indices = order.data;
        std::uint32_t* const spare = spare_.data;
        std::uint32_t left = parent.begin;
        std::uint32_t right = 0;
        for (std::uint32_t i = left, end = parent.end; i < end; ++i) {
            const std::uint32_t index = indices[i];
            const Box box = boxes[index];
            const bool goes_left = static_cast<int>((box.*low_face - box.*high_face - low) * scale) < split.first_right;
            indices[left] = spare[right] = index;
            left += goes_left ? 1 : 0;
            right += goes_left ? 0 : 1;
        }
        for (std::uint32_t i = 0; i < right; ++i) indices[left + i] = spare[i];
        return left;
    }

    Scratch<std::uint32_t> spare_;
    const Box* boxes_;
};

}  // namespace kiln::detail
