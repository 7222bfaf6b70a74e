// Writes the pages that tools/debug-page/tests open in a browser, into the working folder. Those tests know these
// levels by their coordinates.

#include <support/testing.hpp>

#include <kiln/debug/page.hpp>

namespace kiln::test {
namespace {

void save(const DebugPage& page, const std::string& name) {
    BOOST_TEST(write_file(name + ".html", [&](std::ostream& out) { out << page; }).has_value());
}

/// Two triangles that look up. The first has the corner (low.x, high.z).
void add_floor(Mesh& mesh, Vector3 low, Vector3 high) {
    mesh.add_quad(low, {low.x, low.y, high.z}, high, {high.x, low.y, low.z});
}

/// A lawn of 8 by 8 with a crate on it, and a pit beside it that is 2 deep.
Mesh yard() {
    Mesh mesh;
    mesh.set_object("lawn");
    mesh.set_material("grass");
    add_floor(mesh, {0, 0, 0}, {8, 0, 8});
    mesh.set_object("crate");
    mesh.add_property("weight", "40");
    mesh.set_material("wood");
    mesh.add_box({{5, 0, 5}, {7, 2, 7}});
    mesh.set_object("pit");
    mesh.set_material("mud");
    add_floor(mesh, {8, -2, 0}, {12, -2, 8});
    mesh.add_marker({.name = Name("spawn"), .position = {2, 0, 2}, .scale = {0.25f, 0.25f, 0.25f}});
    mesh.add_property("team", "red");
    mesh.add_marker({.name = Name("coin"), .position = {6, 3, 6}, .scale = {0.25f, 0.25f, 0.25f}});
    return mesh;
}

void save_yard() {
    const LevelStorage level = level_of(yard());
    save(DebugPage(level, "The yard"), "yard");
    save(DebugPage(level)
             .add_ray({{1, 0.5f, 6}, {1, 0, 0}})
             .add_shape(BoundingBox{{9, 0, 1}, {11, 1, 3}})
             .add_sweep(BoundingSphere{{1, 1, 7.5f}, 0.3f}, {3, 0, 0})
             .add_path(std::array<Vector3, 2>{{{7, 0.5f, 4}, {1, 0.5f, 4}}}),
         "lines");

    Verdict dropped = Verdict::fail("has_no_trap", "a drop", {10, -2, 4});
    dropped.witness.push_back({{6, 0, 4}});
    dropped.witness.push_back({dropped.place, Move::drop});
    save(DebugPage(level).add_verdict(Verdict::fail("has_ground", "in the air", {2, 3, 4})).add_verdict(dropped),
         "air");

    const WalkMapStorage map = explore(level.view(), Character{.radius = 0.5f}, Vector3{2, 0, 2}).value();
    save(DebugPage(level).add_walk_map(map).add_verdict(has_no_trap(map)), "trap");
}

/// A shut hut with a hole in its floor from (4, 0, 4) to (5, 0, 5), and a block, far from the middle of a vast plain.
void save_hut() {
    Mesh mesh;
    mesh.set_object("boards");
    add_floor(mesh, {0, 0, 0}, {4, 0, 9});
    add_floor(mesh, {5, 0, 0}, {9, 0, 9});
    add_floor(mesh, {4, 0, 0}, {5, 0, 4});
    add_floor(mesh, {4, 0, 5}, {5, 0, 9});
    mesh.set_object("shell");
    for (const float side : {-1.0f, 9.0f}) {
        mesh.add_box({{side, 0, -1}, {side + 1, 3, 10}});
        mesh.add_box({{0, 0, side}, {9, 3, side + 1}});
    }
    mesh.add_box({{-1, 3, -1}, {10, 4, 10}});
    mesh.set_object("block");
    mesh.add_box({{14, 0, 0}, {18, 4, 4}});
    mesh.set_object("plain");
    add_floor(mesh, {-100, -9, -100}, {1900, -9, 1900});
    const LevelStorage level = level_of(mesh);
    save(DebugPage(level), "plain");

    Verdict buried = Verdict::fail("can_stand", "buried", {16, 1, 2});
    buried.witness.push_back({{2, 0, 2}});
    buried.witness.push_back({{8, 0, 2}});
    buried.witness.push_back({{16, 1, 2}, Move::jump});
    save(DebugPage(level, "The hut")
             .add_verdict(floor_holds(level.view(), {{1, -0.5f, 1}, {8, 2.5f, 8}}, 0.1f), "checks.cpp:7")
             .add_verdict(buried)
             .add_verdict(Verdict::fail("within_budget", "too many triangles")),
         "hut");
}

void save_odd_input() {
    const std::string_view hostile = "</script><img src=x onerror=alert(1)>\"\\<!--";
    Mesh mesh;
    mesh.set_material(hostile);
    add_floor(mesh, {0, 0, 0}, {8, 0, 8});
    mesh.add_marker({.name = Name(hostile), .position = {4, 0, 4}});
    mesh.add_property(hostile, hostile);
    const LevelStorage level = level_of(mesh);
    save(DebugPage(level, "</title>&amp;")
             .add_verdict(Verdict::fail("guard", hostile))
             .add_path(std::array<Vector3, 2>{{{1, 0, 1}, {math::infinity, 0, 0}}}),
         "names");
    save(DebugPage(Level()), "empty");
}

/// Only the count is read, so the header of an empty level with another count stands for a vast one.
void save_too_large() {
    const std::span<const char32_t> empty = Level().words();
    std::vector<char32_t> words(empty.begin(), empty.end());
    words[detail::header::triangle_count] = limits::page_triangles;
    DebugPage page(Level(detail::Trusted{}, words.data()));
    BOOST_TEST(!page.refusal().has_value());
    ++words[detail::header::triangle_count];
    BOOST_TEST(to_string(page.refusal().value()) ==
               "cannot write the file: a page draws up to 1000000 triangles, and the level has 1000001");
    save(page.add_verdict(Verdict::fail("is_closed", "an open edge", {1, 2, 3})), "too-large");
}

}  // namespace

BOOST_AUTO_TEST_CASE(sample_pages) {
    save_yard();
    save_hut();
    save_odd_input();
    save_too_large();
}

}  // namespace kiln::test
