#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/level/build/node_writer.hpp>
#include <kiln/level/traversal/body_node.hpp>

#include <cstddef>
#include <cstdint>

namespace kiln::detail {

/// What a lane holds.
struct Child {
    Box box;
    Word reference;
};

/// The nodes of a tree that changes, and the way up from each node and leaf. A place is a node's index times eight,
/// plus a lane. Leaves come padded, and the slab test is monotonic, so a node's box is just the union of theirs.
template <Lazy = {}>
class LinkedNodes {
public:
    struct Leaf {
        /// Its box when it was put there.
        BoundingBox anchor{};
        /// How far a face may stray from that before the leaf needs a better place.
        float slack = 0;
        std::uint32_t place = nowhere;
    };

    static constexpr std::uint32_t nowhere = 0xffffffff;

    Array<BodyNode> nodes;
    Array<Leaf> leaves;

    [[nodiscard]] constexpr std::size_t size_bytes() const noexcept { return heap_bytes(nodes, leaves, spare_); }

    /// The index of a node without children.
    constexpr std::uint32_t allocate() {
        if (spare_.empty()) {
            spare_.push_back(static_cast<std::uint32_t>(nodes.size()));
            nodes.push_back({});
        }
        const std::uint32_t index = spare_.back();
        spare_.pop_back();
        clear(index);
        return index;
    }

    constexpr void release(std::uint32_t index) { spare_.push_back(index); }

    /// Forgets a node's children, and leaves it where it is.
    constexpr void clear(std::uint32_t index) noexcept {
        BodyNode& cleared = nodes[index];
        for (std::size_t i = 0; i < node::words; ++i) cleared.words[i] = empty_level.words[node::root + i];
        cleared.size = cleared.wear = 0;
        cleared.height = 1;
    }

    [[nodiscard]] constexpr Word reference_at(std::uint32_t place) const noexcept {
        return nodes[place / 8].child(place % 8);
    }

    [[nodiscard]] constexpr Box box_at(std::uint32_t place) const noexcept {
        return builder_box(child_box(nodes[place / 8].words, place % 8));
    }

    [[nodiscard]] constexpr Child child_at(std::uint32_t place) const noexcept {
        return {box_at(place), reference_at(place)};
    }

    [[nodiscard]] constexpr std::uint32_t leaves_in(Word reference) const noexcept {
        return is_leaf(reference) ? 1 : nodes[reference].size;
    }

    /// The box round a node's children. A vacant lane's is inside out, and adds nothing.
    [[nodiscard]] constexpr Box box_round(std::uint32_t index) const noexcept {
        const Word* const words = nodes[index].words;
        Box box = no_box;
        for (std::size_t lane = 0; lane < 8; ++lane) {
            box.x = lesser(box.x, as_float(words[lane]));
            box.minus_x = lesser(box.minus_x, -as_float(words[8 + lane]));
            box.y = lesser(box.y, as_float(words[16 + lane]));
            box.minus_y = lesser(box.minus_y, -as_float(words[24 + lane]));
            box.z = lesser(box.z, as_float(words[32 + lane]));
            box.minus_z = lesser(box.minus_z, -as_float(words[40 + lane]));
        }
        return box;
    }

    constexpr void set_box(std::uint32_t place, const Box& box) noexcept {
        Word* const column = nodes[place / 8].words + place % 8;
        write_vector({box.x, box.y, box.z}, column, 16);
        write_vector({-box.minus_x, -box.minus_y, -box.minus_z}, column + 8, 16);
    }

    constexpr void vacate(std::uint32_t place) noexcept {
        static_assert(far_face == node::vacant_bound);
        set_box(place, no_box);
        nodes[place / 8].words[node::references + place % 8] = 0;
    }

    /// Puts a child in a place. A leaf's slack is set by `surroundings`, the box of its new parent.
    constexpr void attach(std::uint32_t place, const Child& child, const Box& surroundings) noexcept {
        BodyNode& parent = nodes[place / 8];
        set_box(place, child.box);
        parent.words[node::references + place % 8] = child.reference;
        if (is_leaf(child.reference)) {
            leaves[child.reference - leaf_flag] = {child_box(parent.words, place % 8),
                                                   size_of(surroundings) * slack_share, place};
        } else {
            nodes[child.reference].place = place;
            parent.height = greater(parent.height, nodes[child.reference].height + 1);
        }
    }

private:
    /// A leaf's slack, as a share of its parent's width plus height plus depth. More makes moves cheaper, and queries
    /// dearer.
    static constexpr float slack_share = 0.125f;

    Array<std::uint32_t> spare_;
};

}  // namespace kiln::detail
