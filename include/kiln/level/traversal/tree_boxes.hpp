#pragma once

#include <kiln/level/traversal/tree.hpp>

#include <cstddef>

namespace kiln::detail {

/// Calls `visit(box, depth)` for every box of a level's tree, parents first. A height field has none.
template <Callable<BoundingBox, std::size_t> Visit>
constexpr void for_each_tree_box(const Word* level, const Visit& visit, Word reference = node::root,
                                 std::size_t depth = 0) {
    if (reference >= level[header::leaves]) return;
    const Word* const block = level + reference;
    for (std::size_t lane = 0; lane < 8; ++lane) {
        if (block[node::references + lane] == 0) continue;
        visit(child_box(block, lane), depth);
        for_each_tree_box(level, visit, block[node::references + lane], depth + 1);
    }
}

}  // namespace kiln::detail
