#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/build/subtree.hpp>

#include <bit>
#include <cstdint>
#include <utility>

namespace kiln::detail {

/// A tree over numbered boxes that come, move and go. A small move only widens the boxes above. A leaf that has strayed
/// is taken out and put in again. A node that has seen many come and go is rebuilt, as in a scapegoat tree, but only
/// its top few hundred descendants, so that no one change is dear.
template <Lazy = {}>
class DynamicTree {
public:
    /// The most leaves, which is the builder's limit.
    static constexpr std::uint32_t max_leaves = 1U << 24;

    constexpr DynamicTree() noexcept = default;

    /// A tree that is built again whole if it grows taller than this.
    constexpr explicit DynamicTree(std::uint32_t max_height) noexcept : max_height_(max_height) {}

    /// The root is first. There is none before the first leaf.
    [[nodiscard]] constexpr ArrayView<const BodyNode> nodes() const noexcept { return tree_.nodes; }

    [[nodiscard]] constexpr std::size_t size_bytes() const noexcept { return tree_.size_bytes(); }

    /// Gives a leaf its box, whether or not it was in the tree. The box is valid, padded, and within 2^40.
    constexpr void set(std::uint32_t leaf, const BoundingBox& bounds) {
        const Box box = builder_box(bounds);
        if (has(leaf) && is_near_anchor(tree_.leaves[leaf], bounds)) return refit(tree_.leaves[leaf].place, box);
        remove(leaf);
        if (tree_.nodes.empty()) tree_.allocate();
        while (tree_.leaves.size() <= leaf) tree_.leaves.push_back({});
        insert({box, static_cast<Word>(leaf + leaf_flag)});
    }

    /// Takes a leaf out, if it is in.
    constexpr void remove(std::uint32_t leaf) {
        if (!has(leaf)) return;
        const std::uint32_t place = tree_.leaves[leaf].place;
        tree_.leaves[leaf].place = LinkedNodes<>::nowhere;
        tree_.vacate(place);
        repair(without_lone_child(place / 8), -1);
    }

private:
    /// A rebuild leaves whole the nodes that hold less than one part in this many of its leaves. That bounds its cost.
    static constexpr std::uint32_t rebuilt_parts = 128;
    /// No node is rebuilt before this many leaves have come or gone.
    static constexpr std::uint32_t least_wear = 8;

    /// Whether half of a node's leaves may be new, or it is taller than a balanced binary tree would be.
    static constexpr bool is_worn(const BodyNode& node) noexcept {
        return node.size > 8 && node.wear >= least_wear &&
               (node.wear - least_wear >= node.size / 2 || std::cmp_greater(node.height, std::bit_width(node.size)));
    }

    [[nodiscard]] constexpr bool has(std::uint32_t leaf) const noexcept {
        return leaf < tree_.leaves.size() && tree_.leaves[leaf].place != LinkedNodes<>::nowhere;
    }

    static constexpr bool is_near_anchor(const LinkedNodes<>::Leaf& leaf, const BoundingBox& bounds) noexcept {
        // A leaf that was placed for the box of a long move does not belong there once it has stopped.
        if (largest_magnitude(bounds.max - bounds.min) < largest_magnitude(leaf.anchor.max - leaf.anchor.min) / 4)
            return false;
        return greater(largest_magnitude(bounds.min - leaf.anchor.min),
                       largest_magnitude(bounds.max - leaf.anchor.max)) <= leaf.slack;
    }

    static constexpr Box joined(Box box, const Box& other) noexcept {
        grow(box, other);
        return box;
    }

    /// Changes the box in a place, and widens those above it as far as they need.
    constexpr void refit(std::uint32_t place, const Box& box) noexcept {
        tree_.set_box(place, box);
        while (place / 8 != 0) {
            place = tree_.nodes[place / 8].place;
            const Box above = tree_.box_at(place);
            if (holds(above, box)) return;
            tree_.set_box(place, joined(above, box));
        }
    }

    static constexpr bool holds(const Box& outer, const Box& inner) noexcept {
        return outer.x <= inner.x && outer.y <= inner.y && outer.z <= inner.z && outer.minus_x <= inner.minus_x &&
               outer.minus_y <= inner.minus_y && outer.minus_z <= inner.minus_z;
    }

    constexpr void insert(const Child& leaf) {
        std::uint32_t place = best_place(0, leaf.box);
        Child there = tree_.child_at(place);
        while (there.reference != 0 && !is_leaf(there.reference) && half_area(there.box) >= half_area(leaf.box)) {
            place = best_place(there.reference, leaf.box);
            there = tree_.child_at(place);
        }
        const bool is_vacant = there.reference == 0;
        const Box surroundings = joined(is_vacant ? tree_.box_round(place / 8) : there.box, leaf.box);
        if (!is_vacant) {
            const std::uint32_t pair = tree_.allocate();
            tree_.attach(pair * 8, there, surroundings);
            tree_.nodes[pair].size = tree_.leaves_in(there.reference);
            tree_.attach(place, {surroundings, pair}, surroundings);
            place = pair * 8 + 1;
        }
        tree_.attach(place, leaf, surroundings);
        repair(place / 8, 1);
    }

    /// The place in a node where a box adds the least area: a vacant one, or a child to enter or to pair it with.
    [[nodiscard]] constexpr std::uint32_t best_place(std::uint32_t index, const Box& box) const noexcept {
        const float area = half_area(box);
        std::uint32_t best = index * 8;
        float least = math::infinity;
        for (std::uint32_t place = index * 8; place < index * 8 + 8; ++place) {
            const Child child = tree_.child_at(place);
            if (child.reference == 0) return place;
            const float spared = is_leaf(child.reference) ? 0 : greater(half_area(child.box) - area, 0.0f);
            const float added = half_area(joined(child.box, box)) - spared;
            // Ties go to the emptier child, which keeps boxes that coincide from making a chain.
            if (added > least ||
                (added == least && tree_.leaves_in(child.reference) >= tree_.leaves_in(tree_.reference_at(best))))
                continue;
            best = place;
            least = added;
        }
        return best;
    }

    /// Replaces a node that has one child by that child. Gives the lowest node that is left on the way to the root.
    constexpr std::uint32_t without_lone_child(std::uint32_t index) {
        std::uint32_t children = 0;
        std::uint32_t last = 0;
        for (std::uint32_t place = index * 8; place < index * 8 + 8; ++place) {
            if (tree_.reference_at(place) == 0) continue;
            ++children;
            last = place;
        }
        if (index == 0 || children > 1) return index;
        const std::uint32_t place = tree_.nodes[index].place;
        tree_.attach(place, tree_.child_at(last), tree_.box_round(place / 8));
        tree_.release(index);
        return place / 8;
    }

    /// Brings a node and those above it up to date with a leaf gained or lost, and rebuilds the highest that is worn.
    constexpr void repair(std::uint32_t index, int gained) {
        std::uint32_t worn = LinkedNodes<>::nowhere;
        for (;; index = tree_.nodes[index].place / 8) {
            BodyNode& changed = tree_.nodes[index];
            changed.size += static_cast<std::uint32_t>(gained);
            ++changed.wear;
            if (is_worn(changed)) worn = index;
            if (index == 0) break;
            link_to_parent(index);
        }
        if (worn != LinkedNodes<>::nowhere) {
            SubtreeBuilder<>::rebuild(tree_, worn, tree_.nodes[worn].size / rebuilt_parts);
            for (; worn != 0; worn = tree_.nodes[worn].place / 8) link_to_parent(worn);
        }
        // Only a whole build has a bound on its height, and the walk's stack relies on that.
        if (tree_.nodes[0].height > max_height_) SubtreeBuilder<>::rebuild(tree_, 0, 0);
    }

    constexpr void link_to_parent(std::uint32_t index) noexcept {
        tree_.attach(tree_.nodes[index].place, {tree_.box_round(index), index}, no_box);
    }

    LinkedNodes<> tree_;
    std::uint32_t max_height_ = node::max_depth;
};

}  // namespace kiln::detail
