#pragma once

#include <kiln/level/build/wide_tree.hpp>
#include <kiln/level/traversal/error_bounds.hpp>

#include <cstddef>
#include <cstdint>

// Writes a tree's nodes in the form that the traversal reads, whatever its leaves hold.

namespace kiln::detail {

/// A pointer to words, or an array of them, which costs the compiler less.
template <class T>
concept WordArray = requires(T& words) { words[0] = Word{}; };

/// Writes one child's box into a node, with the padding that the slab test relies on.
constexpr void write_child_box(const Box& box, std::size_t lane, Word* node_words) noexcept {
    float reach = least_padded_reach;
    for (const float face : {box.x, box.y, box.z, box.minus_x, box.minus_y, box.minus_z})
        reach = -face > reach ? -face : reach;
    const float padding = reach * box_padding;
    write_vector({box.x - padding, box.y - padding, box.z - padding}, node_words + lane, 16);
    write_vector({padding - box.minus_x, padding - box.minus_y, padding - box.minus_z}, node_words + 8 + lane, 16);
}

/// The offset just past the tree's last node.
template <Storage S>
constexpr std::size_t end_of_nodes(const WideTree<S>& tree) noexcept {
    return node::root + std::size_t{tree.node_count} * node::words;
}

/// A node refers to leaf number n as `first + n * stride`. `first` is at least end_of_nodes().
struct LeafOffsets {
    std::size_t first, stride;
};

/// Fills `block` from node::root up to end_of_nodes().
template <Storage S, WordArray Block>
constexpr void write_nodes(const WideTree<S>& tree, LeafOffsets leaves, Block&& block) noexcept {
    for (std::size_t index = 0, at = node::root; index < tree.node_count; ++index, at += node::words) {
        const auto& source = tree.nodes.data[index];
        for (std::size_t i = 0; i < node::words; ++i) block[at + i] = empty_level.words[node::root + i];
        for (std::size_t lane = 0; lane < source.child_count; ++lane) {
            const BinaryNode& child = tree.child(source, lane);
            write_child_box(child.box, lane, &block[at]);
            const std::size_t number = source.numbers[lane];
            block[at + node::references + lane] = static_cast<Word>(
                child.first_child != 0 ? node::root + number * node::words : leaves.first + number * leaves.stride);
        }
    }
}

}  // namespace kiln::detail
