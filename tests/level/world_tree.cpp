// What a World is made of: its tree, its ids and its memory.

#include <support/testing.hpp>

#include <kiln/level/world.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <span>

namespace kiln::test {
namespace {

using detail::BodyNode;
using DynamicTree = detail::DynamicTree<>;

/// Goes down from a node. It counts each leaf, checks that every box holds those below it, and gives the height.
std::uint32_t height_of(std::span<const BodyNode> nodes, std::uint32_t index, const BoundingBox& above,
                        std::map<std::uint32_t, BoundingBox>& leaves) {
    std::uint32_t height = 0;
    for (std::size_t lane = 0; lane < 8; ++lane) {
        const detail::Word child = nodes[index].child(lane);
        if (child == 0) continue;
        const BoundingBox box = detail::child_box(nodes[index].words, lane);
        KILN_HOLDS(detail::all_less_equal(above.min, box.min) && detail::all_less_equal(box.max, above.max), above,
                   box);
        if (detail::is_leaf(child)) {
            KILN_HOLDS(leaves.emplace(child - detail::leaf_flag, box).second, box);
        } else {
            height = std::max(height, height_of(nodes, child, box, leaves));
        }
    }
    return height + 1;
}

/// Checks that the tree holds just these boxes, and gives its height.
std::uint32_t checked_height(const DynamicTree& tree, const std::map<std::uint32_t, BoundingBox>& expected) {
    std::map<std::uint32_t, BoundingBox> leaves;
    const std::uint32_t height =
        height_of(tree.nodes(), 0, {Vector3{-1, -1, -1} * 0x1p40f, Vector3{1, 1, 1} * 0x1p40f}, leaves);
    BOOST_REQUIRE(leaves == expected);
    BOOST_REQUIRE(height <= tree.nodes()[0].height);
    return height;
}

BoundingBox cube(Vector3 corner, float side) { return {corner, corner + Vector3{side, side, side}}; }

/// The greatest height of a tree as it takes boxes in this order.
template <std::invocable<float> BoxNumber>
std::uint32_t tallest(DynamicTree tree, const BoxNumber& box_number) {
    std::map<std::uint32_t, BoundingBox> boxes;
    std::uint32_t most = 0;
    for (std::uint32_t leaf = 0; leaf < 4096; ++leaf) {
        tree.set(leaf, boxes[leaf] = box_number(static_cast<float>(leaf)));
        most = std::max(most, tree.nodes()[0].height);
        if (leaf % 512 == 511) checked_height(tree, boxes);
    }
    return most;
}

BoundingBox in_a_row(float number) { return cube({number, 0, 0}, 1); }

}  // namespace

BOOST_AUTO_TEST_SUITE(world_parts)

BOOST_AUTO_TEST_CASE(the_tree_holds_every_box_through_changes) {
    Random random(1);
    DynamicTree tree;
    std::map<std::uint32_t, BoundingBox> boxes;
    for (int i = 0, count = cases(40000); i < count; ++i) {
        const auto leaf = static_cast<std::uint32_t>(random.below(1500));
        // It fills and nearly drains by turns.
        if (i / 10000 % 2 == 1 ? !random.one_in(50) : i > 0 && random.one_in(8)) {
            tree.remove(leaf);
            boxes.erase(leaf);
        } else {
            const bool is_nudged = boxes.contains(leaf) && !random.one_in(4);
            const Vector3 corner = is_nudged ? boxes[leaf].min + random.vector(0.5f) : random.vector(50);
            tree.set(leaf, boxes[leaf] = cube(corner, random.one_in(200) ? 300 : 1));
        }
        if (i % 199 == 0) checked_height(tree, boxes);
    }
}

BOOST_AUTO_TEST_CASE(no_order_of_adding_makes_the_tree_tall) {
    // Full nodes would hold them in four levels.
    constexpr std::uint32_t allowed = 24;
    BOOST_TEST(tallest({}, in_a_row) <= allowed);
    BOOST_TEST(tallest({}, [](float /*number*/) { return cube({}, 1); }) <= allowed);
    BOOST_TEST(tallest({}, [](float number) { return cube({number, 0, 0}, 0); }) <= allowed);
    // Boxes nested at every scale make a tall tree the best one. It still keeps clear of the limit, and a whole build.
    constexpr std::uint32_t allowed_if_nested = detail::node::max_depth * 3 / 4;
    BOOST_TEST(tallest({}, [](float number) { return cube({}, std::exp2(number / 54 - 38)); }) <= allowed_if_nested);
    BOOST_TEST(tallest({}, [](float number) { return cube({}, std::exp2(38 - number / 54)); }) <= allowed_if_nested);
}

BOOST_AUTO_TEST_CASE(a_tree_that_grows_too_tall_is_built_again) {
    BOOST_TEST(tallest({}, in_a_row) > 7U);
    BOOST_TEST(tallest(DynamicTree(7), in_a_row) <= 7U);
}

BOOST_AUTO_TEST_CASE(ids_run_out_and_do_not_wrap) {
    detail::IdTable<> ids(no_index - 2);
    const std::uint32_t first = ids.add();
    ids.remove(first);
    BOOST_TEST(ids.add() == no_index - 1);
    BOOST_TEST(ids.add() == no_index);
    BOOST_TEST(ids.slot_of(first) == no_index);
    BOOST_TEST(ids.size() == 1U);
}

BOOST_AUTO_TEST_CASE(bodies_that_come_and_go_leave_nothing_behind) {
    World world;
    for (int i = 0; i < 63; ++i) world.add({in_a_row(static_cast<float>(i))});
    const std::size_t bytes = world.size_bytes();
    const auto count = static_cast<std::uint32_t>(cases(50000));
    std::uint32_t last = 62;
    for (std::uint32_t i = 0; i < count; ++i) {
        const std::uint32_t id = world.add({in_a_row(static_cast<float>(i % 64))});
        KILN_HOLDS(id > last && world.move(id, {{0, 1, 0}}) && world.remove(id) && !world.has(id), id);
        last = id;
    }
    BOOST_TEST(last <= 2 * (count + 63));
    BOOST_TEST(world.size_bytes() <= 2 * bytes);
}

BOOST_AUTO_TEST_CASE(a_thousand_placements_share_one_level) {
    const std::filesystem::path path = shared_file("levels/godot-demos/level_mesh.obj");
    if (!is_present(path)) return;
    const LevelStorage piece = level_of(read_mesh(path).value());
    const Vector3 size = piece.view().bounds().max - piece.view().bounds().min;
    World world;
    for (int x = 0; x < 40; ++x) {
        for (int z = 0; z < 25; ++z)
            world.add({piece.view(), {{size.x * static_cast<float>(x), 0, size.z * static_cast<float>(z)}}});
    }
    BOOST_TEST(world.size_bytes() + piece.view().size_bytes() < 400'000U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
