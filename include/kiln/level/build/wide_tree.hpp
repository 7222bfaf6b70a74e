#pragma once

#include <kiln/level/build/binary_tree.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// Collapses a binary tree into nodes of eight with the least total area, by dynamic programming (Ylitie, Karras and
/// Laine, "Efficient incoherent ray traversal on GPUs through compressed wide BVHs").
template <Storage S = Storage::heap>
class WideTree {
public:
    struct Node {
        /// Binary nodes.
        std::uint32_t children[8];
        /// For each child, its number among the wide nodes or among the leaves.
        std::uint32_t numbers[8];
        std::uint32_t child_count;
    };

    constexpr WideTree(ScratchData<BinaryNode, S> binary, std::size_t count)
        : nodes(count / 2 + 1), leaves(count / 2 + 1), binary_(binary), plans_(count) {
        plan(0);
        add_node(0);
    }

    [[nodiscard]] constexpr const BinaryNode& child(const Node& parent, std::size_t lane) const noexcept {
        return binary_[parent.children[lane]];
    }

    /// The leaf with this number, and so its range of the binary tree's `order`.
    [[nodiscard]] constexpr const BinaryNode& leaf(std::size_t number) const noexcept {
        return binary_[leaves.data[number]];
    }

    /// The root is first. Over no boxes, it has no children.
    Scratch<Node, S> nodes;
    /// Binary nodes.
    Scratch<std::uint32_t, S> leaves;
    std::uint32_t node_count = 0;
    std::uint32_t leaf_count = 0;

private:
    struct Plan {
        /// The least area of wide nodes with which the subtree fits in so many slots of its parent.
        float cost[9];
        /// How many of those slots its first child gets. Zero where it stays whole.
        std::uint8_t share[9];
        /// Its leaves, up to eight. More slots than this gain nothing.
        std::uint32_t width;
    };

    constexpr void plan(std::uint32_t index) noexcept {
        Plan& mine = plans_.data[index];
        const std::uint32_t first = binary_[index].first_child;
        mine.cost[1] = 0;
        mine.width = 1;
        if (first == 0) return;
        plan(first);
        plan(first + 1);
        const Plan& left = plans_.data[first];
        const Plan& right = plans_.data[first + 1];
        mine.width = lesser(left.width + right.width, 8U);
        for (std::uint32_t room = 2; room <= mine.width; ++room) {
            float least = math::infinity;
            std::uint32_t share = 0;
            for (std::uint32_t i = room > right.width ? room - right.width : 1; i < room && i <= left.width; ++i) {
                const float cost = left.cost[i] + right.cost[room - i];
                share = cost < least ? i : share;
                least = cost < least ? cost : least;
            }
            mine.cost[room] = least;
            mine.share[room] = static_cast<std::uint8_t>(share);
        }
        // The last term makes fewer nodes better where nothing has area.
        mine.cost[1] = mine.cost[mine.width] + (half_area(binary_[index].box) + tie_breaking_area);
        for (std::uint32_t room = 2; room < mine.width; ++room) {
            if (mine.cost[1] > mine.cost[room]) continue;
            mine.cost[room] = mine.cost[1];
            mine.share[room] = 0;
        }
    }

    constexpr void collect(std::uint32_t index, std::uint32_t room, Node& node) const noexcept {
        const std::uint32_t share = room == 1 ? 0 : plans_.data[index].share[room];
        if (share == 0) {
            node.children[node.child_count++] = index;
            return;
        }
        collect(binary_[index].first_child, share, node);
        collect(binary_[index].first_child + 1, room - share, node);
    }

    constexpr std::uint32_t add_node(std::uint32_t index) noexcept {
        const std::uint32_t number = node_count++;
        Node& node = nodes.data[number];
        node.child_count = 0;
        if (binary_[index].end > 0) collect(index, plans_.data[index].width, node);
        for (std::uint32_t i = 0; i < node.child_count; ++i) {
            if (binary_[node.children[i]].first_child != 0) {
                node.numbers[i] = add_node(node.children[i]);
            } else {
                leaves.data[leaf_count] = node.children[i];
                node.numbers[i] = leaf_count++;
            }
        }
        return number;
    }

    ScratchData<BinaryNode, S> binary_;
    Scratch<Plan, S> plans_;
};

}  // namespace kiln::detail
