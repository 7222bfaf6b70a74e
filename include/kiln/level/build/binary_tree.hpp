#pragma once

#include <kiln/core/lanes.hpp>
#include <kiln/level/build/quads.hpp>
#include <kiln/level/layout.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Grows `box` to hold `other`.
KILN_ALWAYS_INLINE constexpr void grow(float* box, const float* other) noexcept {
#if KILN_HAS_VECTORS
    if !consteval {
        paired::store(box, paired::low(paired::load(other), paired::load(box)));
        return;
    }
#endif
    if (other[0] < box[0]) box[0] = other[0];
    if (other[1] < box[1]) box[1] = other[1];
    if (other[2] < box[2]) box[2] = other[2];
    if (other[3] < box[3]) box[3] = other[3];
    if (other[4] < box[4]) box[4] = other[4];
    if (other[5] < box[5]) box[5] = other[5];
}

struct Box8 {
    float bounds[box_floats];
};

inline constexpr Box8 no_box{{0x1p60f, 0x1p60f, 0x1p60f, 0x1p60f, 0x1p60f, 0x1p60f, 0, 0}};

/// A binary tree over quads, by the binned surface area heuristic (Wald, "On fast construction of SAH-based
/// bounding volume hierarchies").
class BinaryTree {
public:
    static constexpr std::uint32_t leaf_size = 4;

    struct Node {
        Box8 box;
        /// A range of `order`.
        std::uint32_t begin, end;
        /// The second child follows the first. Zero for a leaf.
        std::uint32_t first_child;
    };

    constexpr explicit BinaryTree(const Quads& quads) : nodes(2 * std::size_t{quads.count}), order(quads.count), spare_(quads.count), boxes_(quads.boxes.data) {
        for (std::uint32_t i = 0; i < quads.count; ++i) order.data[i] = spare_.data[i] = i;
        nodes.data[0] = {box_of(0, quads.count), 0, quads.count, 0};
        divide(nodes.data[0], 0);
    }

    Scratch<Node> nodes;
    Scratch<std::uint32_t> order;
    std::uint32_t node_count = 1;

private:
    static constexpr int max_bins = 16;
    /// Below this depth ranges are halved, which takes the most quads there can be to leaves within the depth limit.
    static constexpr std::size_t deepest_split = node::max_depth - 24;

    /// Places a box by its centre on one axis.
    struct Binning {
        std::size_t axis;
        float low, scale;
    };

    struct Split {
        double cost = unbounded;
        Binning binning{};
        int first_right = 0;
        Box8 left{}, right{};
    };

    [[nodiscard]] constexpr Box8 box_of(std::uint32_t begin, std::uint32_t end) const noexcept {
        Box8 box = no_box;
        for (std::uint32_t i = begin; i < end; ++i) grow(box.bounds, boxes_ + order.data[i] * box_floats);
        return box;
    }

    constexpr void divide(Node& parent, std::size_t depth) noexcept {
        const std::uint32_t count = parent.end - parent.begin;
        if (count <= leaf_size) return;
        Split split;
        if (depth < deepest_split) find_split(parent, split);
        std::uint32_t middle = parent.begin + (count + 7) / 8 * 4;
        if (split.cost < unbounded) {
            middle = partition(parent, split);
        } else {
            split.left = box_of(parent.begin, middle);
            split.right = box_of(middle, parent.end);
        }
        parent.first_child = node_count;
        Node* const children = nodes.data + node_count;
        node_count += 2;
        children[0] = {split.left, parent.begin, middle, 0};
        children[1] = {split.right, middle, parent.end, 0};
        divide(children[0], depth + 1);
        divide(children[1], depth + 1);
    }

    constexpr void find_split(const Node& parent, Split& best) noexcept {
        const std::uint32_t* const first = order.data + parent.begin;
        const std::uint32_t* const last = order.data + parent.end;
        const int bin_count = static_cast<int>(clamped<std::uint32_t>((parent.end - parent.begin) / 2 + 2, 4, max_bins));
        const float* const boxes = boxes_;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            float low = 0x1p60f;
            float high = -0x1p60f;
            for (const std::uint32_t* at = first; at != last; ++at) {
                const float center = boxes[*at * box_floats + axis] - boxes[*at * box_floats + axis + 3];
                low = center < low ? center : low;
                high = center > high ? center : high;
            }
            if (high - low < 0x1p-100f) continue;
            const float scale = (static_cast<float>(bin_count) - 0x1p-10f) / (high - low);
            for (int bin = 0; bin < bin_count; ++bin) {
                bins_[bin] = no_box;
                counts_[bin] = 0;
            }
            for (const std::uint32_t* at = first; at != last; ++at) {
                const float* const box = boxes + *at * box_floats;
                const int bin = static_cast<int>((box[axis] - box[axis + 3] - low) * scale);
                ++counts_[bin];
                grow(bins_[bin].bounds, box);
            }
            sweep_bins(bin_count, parent.end - parent.begin, {axis, low, scale}, best);
        }
    }

    /// A leaf costs the same however full it is, so sides are counted in leaves.
    constexpr void sweep_bins(int bin_count, std::uint32_t total, const Binning& binning, Split& best) noexcept {
        Box8 side = no_box;
        for (int bin = bin_count - 1; bin > 0; --bin) {
            grow(side.bounds, bins_[bin].bounds);
            right_[bin] = side;
        }
        side = no_box;
        std::uint32_t left_count = 0;
        for (int bin = 1; bin < bin_count; ++bin) {
            if (counts_[bin - 1] == 0) continue;
            grow(side.bounds, bins_[bin - 1].bounds);
            left_count += counts_[bin - 1];
            const std::uint32_t left_leaves = (left_count + leaf_size - 1) / leaf_size;
            const std::uint32_t right_leaves = (total - left_count + leaf_size - 1) / leaf_size;
            // Where nothing has area, as along a line, the tiny term picks the even split.
            const double cost = double{half_area(side.bounds) + 0x1p-120f} * left_leaves + double{half_area(right_[bin].bounds) + 0x1p-120f} * right_leaves +
                                (left_leaves > right_leaves ? left_leaves : right_leaves) * 0x1p-120;
            if (cost < best.cost) best = {cost, binning, bin, side, right_[bin]};
        }
    }

    /// Keeps the order on each side, so that memory is read forward, and has no branch to mispredict.
    constexpr std::uint32_t partition(const Node& parent, const Split& split) noexcept {
        const auto [axis, low, scale] = split.binning;
        std::uint32_t* left = order.data + parent.begin;
        std::uint32_t* right = spare_.data;
        for (const std::uint32_t* at = left, *const last = order.data + parent.end; at != last; ++at) {
            const float* const box = boxes_ + *at * box_floats;
            const bool goes_left = static_cast<int>((box[axis] - box[axis + 3] - low) * scale) < split.first_right;
            *left = *right = *at;
            left += goes_left ? 1 : 0;
            right += goes_left ? 0 : 1;
        }
        const auto middle = static_cast<std::uint32_t>(left - order.data);
        for (const std::uint32_t* at = spare_.data; at != right; ++at) *left++ = *at;
        return middle;
    }

    Scratch<std::uint32_t> spare_;
    const float* boxes_;
    Box8 bins_[max_bins]{};
    Box8 right_[max_bins]{};
    std::uint32_t counts_[max_bins]{};
};

}  // namespace kiln::detail
