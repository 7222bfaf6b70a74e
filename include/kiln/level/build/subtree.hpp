#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/build/linked_nodes.hpp>

#include <cstdint>

namespace kiln::detail {

/// Builds the top of a subtree again, with the builder of levels. Its root keeps its place and its box.
template <Lazy = {}>
class SubtreeBuilder {
public:
    /// Nodes with at most `kept_size` leaves stay whole, and are arranged as if they were leaves.
    static constexpr void rebuild(LinkedNodes<>& tree, std::uint32_t root, std::uint32_t kept_size) {
        SubtreeBuilder builder(tree);
        builder.take_apart(root, kept_size);
        const BinaryTree<1> binary(builder.boxes_.data(), static_cast<std::uint32_t>(builder.boxes_.size()));
        builder.write(binary, WideTree<>(binary.nodes.data, binary.node_count), 0, binary.nodes.data[0].box, root);
    }

private:
    constexpr explicit SubtreeBuilder(LinkedNodes<>& tree) noexcept : tree_(tree) {}

    constexpr void take_apart(std::uint32_t index, std::uint32_t kept_size) {
        for (std::uint32_t place = index * 8; place < index * 8 + 8; ++place) {
            const Word reference = tree_.reference_at(place);
            if (reference == 0) continue;
            if (is_leaf(reference) || tree_.leaves_in(reference) <= kept_size) {
                boxes_.push_back(tree_.box_at(place));
                references_.push_back(reference);
            } else {
                take_apart(reference, kept_size);
                tree_.release(reference);
            }
        }
    }

    /// Makes node `index` of the tree a copy of the wide node `number`, whose box is given.
    constexpr void write(const BinaryTree<1>& binary, const WideTree<>& wide, std::uint32_t number, const Box& box,
                         std::uint32_t index) {
        const WideTree<>::Node& source = wide.nodes.data[number];
        tree_.clear(index);
        for (std::uint32_t lane = 0; lane < source.child_count; ++lane) {
            const BinaryNode& child = wide.child(source, lane);
            const bool is_new = child.first_child != 0;
            const Word reference = is_new ? Word{tree_.allocate()} : references_[binary.order.data[child.begin]];
            if (is_new) write(binary, wide, source.numbers[lane], child.box, reference);
            tree_.attach(index * 8 + lane, {child.box, reference}, box);
            tree_.nodes[index].size += tree_.leaves_in(reference);
        }
    }

    LinkedNodes<>& tree_;
    Array<Box> boxes_;
    Array<Word> references_;
};

}  // namespace kiln::detail
