#include <kiln/level/build/node_writer.hpp>

#include <cstddef>
#include <cstdint>
#include <vector>

namespace kiln::detail {
namespace {

/// Unit cubes along X, `spacing` apart.
constexpr BoundingBox cube(std::size_t index, float spacing) {
    const float x = static_cast<float>(index) * spacing;
    return {{x, 0, 0}, {x + 1, 1, 1}};
}

/// Builds a tree with one cube to a leaf, and counts the cubes that exactly one node refers to, with a box round them.
constexpr std::size_t cubes_held_once(std::size_t count, float spacing) {
    std::vector<Box> boxes;
    boxes.reserve(count);
    for (std::size_t i = 0; i < count; ++i) boxes.push_back(builder_box(cube(i, spacing)));
    const BinaryTree<1> binary(boxes.data(), static_cast<std::uint32_t>(count));
    const WideTree<> wide(binary.nodes.data, binary.node_count);
    const std::size_t first_leaf = end_of_nodes(wide);
    std::vector<Word> words(first_leaf, 0);
    write_nodes(wide, {first_leaf, 1}, words.data());

    std::vector<int> times_held(count, 0);
    for (std::size_t at = node::root; at < first_leaf; at += node::words) {
        for (std::size_t lane = 0; lane < 8; ++lane) {
            const Word reference = words[at + node::references + lane];
            if (reference < first_leaf) continue;
            const std::uint32_t index = binary.order.data[wide.leaf(reference - first_leaf).begin];
            const BoundingBox stored = child_box(&words[at], lane);
            const BoundingBox own = cube(index, spacing);
            times_held[index] += int{all_less_equal(stored.min, own.min) && all_less_equal(own.max, stored.max)};
        }
    }
    std::size_t held_once = 0;
    for (const int times : times_held) held_once += times == 1 ? 1 : 0;
    return held_once;
}

static_assert(cubes_held_once(0, 2) == 0, "a tree over no boxes refers to no leaf");
static_assert(cubes_held_once(1, 2) == 1, "a lone box hangs from the root");
static_assert(cubes_held_once(70, 2) == 70, "every box is in one leaf");
static_assert(cubes_held_once(19, 0) == 19, "boxes that coincide get a leaf each");
static_assert(cubes_held_once(256, 0) == 256, "many boxes, all of one size, are not split by size");

}  // namespace
}  // namespace kiln::detail
