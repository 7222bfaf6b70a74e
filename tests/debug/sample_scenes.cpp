// Writes the pages of scenes and terrains that tools/debug-page/tests open in a browser, into the working folder. Those
// tests know them by their coordinates.

#include <cone.hpp>
#include <support/testing.hpp>

#include <kiln/debug/checks.hpp>

#include <array>
#include <cstdint>
#include <sstream>
#include <string>
#include <vector>

namespace kiln::test {
namespace {

void save(const DebugPage& page, const std::string& name) {
    BOOST_TEST(write_file(name + ".html", [&](std::ostream& out) { out << page; }).has_value());
}

std::string text_of(const DebugPage& page) { return (std::ostringstream() << page).str(); }

/// A box of 2 by 1 by 1 that starts at its origin, with a marker over its far end.
LevelStorage shed() {
    Mesh mesh;
    mesh.set_object("shed");
    mesh.add_property("owner", "smith");
    mesh.set_material("wood");
    mesh.add_box({{0, 0, 0}, {2, 1, 1}});
    mesh.add_marker({.name = Name("lamp"), .position = {2, 1.5f, 0}, .scale = {0.1f, 0.1f, 0.1f}});
    return level_of(mesh);
}

/// Body 0 is gone, so that no id is an index. The ground is 1, the sheds are 2 and 3, and the pond is 4.
void save_kit() {
    using Piece = BasicBody<user::Cone>;
    const LevelStorage piece = shed();
    const HullStorage wedge =
        build_hull(std::array<Vector3, 5>{{{-1, 0, -1}, {1, 0, -1}, {1, 0, 1}, {-1, 0, 1}, {0, 1, 0}}}).value();
    const Quaternion quarter = Quaternion::from_axis_angle({0, 1, 0}, math::pi / 2);
    BasicWorld<user::Cone> world;
    world.add({});
    world.add({BoundingBox{{0, -1, -1}, {12, 0, 9}}, {}, {material_id("turf")}});
    world.add({piece, {{1, 0, 0}}});
    world.add({.shape = piece, .placement = {{5, 0, 3}, quarter}, .user = (1ULL << 60) + 1, .scale = 1.5f});
    world.add({.shape = BoundingBox{{8, 0, 0}, {11, 1, 2}}, .layers = 2});
    const std::array<decltype(Piece::shape), 10> shapes{BoundingSphere{{0, 1, 0}, 1},
                                                        Capsule{{-0.5f, 1, 0}, {0.5f, 1, 0}, 1},
                                                        OrientedBox{{0, 1, 0}, {0.5f, 1, 1}, quarter},
                                                        Cylinder{{}, {0, 3, 0}, 1},
                                                        wedge,
                                                        Triangle{{-1, 1, -1}, {1, 1, -1}, {0, 1, 1}},
                                                        Segment{{-4, 1, 0}, {4, 1, 0}},
                                                        user::Cone{},
                                                        BoundingBox{{-1, 1, -1}, {1, 1, 1}},
                                                        BoundingSphere{{0, 1, 0}, 0}};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        const Vector3 place{2 + 2 * static_cast<float>(i % 5), 0, i < 5 ? 5.0f : 7.0f};
        world.add({.shape = shapes[i], .placement = {place}, .surface = {material_id("wood")}, .scale = 0.5f});
    }
    world.remove(0).value();
    save(DebugPage(world, "The kit"), "kit");

    const Ray through_sheds{{0, 0.5f, 0.5f}, {1, 0, 0}};
    save(DebugPage(world).add_ray(through_sheds, {.skip_body = 2}), "kit-ray");

    std::ostringstream errors;
    Checks check(errors);
    check.draw(world);
    check(fits(world, BoundingSphere{{5.4f, 1.6f, 1}, 0.2f}));
    save(check.page(0), "kit-fault");
}

/// terrain.js has the same formula.
std::uint16_t height_at(std::size_t column, std::size_t row) {
    if (column / 8 == 80 && row / 8 == 80) return (column + row) % 2 == 0 ? 65535 : 0;
    const auto arch = [](std::size_t at, std::size_t width) { return (at % width) * (width - at % width); };
    return static_cast<std::uint16_t>(arch(column, 300) + arch(row, 230) + arch(column + 2 * row, 90) +
                                      (column * row % 251) % 16);
}

/// Its cells are 2 wide. It is rock from column 512 on, and has a hole of 4 by 4 cells at column 500 of row 300.
LevelStorage terrain_of(std::size_t columns, std::size_t rows) {
    std::vector<std::uint16_t> samples;
    std::vector<std::uint8_t> cells;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            samples.push_back(height_at(column, row));
            if (column + 1 == columns || row + 1 == rows) continue;
            cells.push_back(column / 4 == 125 && row / 4 == 75 ? hole_cell : static_cast<std::uint8_t>(column >= 512));
        }
    }
    constexpr std::string_view materials[] = {"grass", "rock"};
    return build_height_field(samples, columns, rows,
                              {.spacing = 2,
                               .height_step = 0x1p-8f,
                               .offset = {-40, -8, 10},
                               .cells = cells,
                               .materials = materials,
                               .object = "island",
                               .first_column = -30,
                               .first_row = 20})
        .value();
}

/// Tree 1 stands on sample (100, 100).
void save_forest() {
    const LevelStorage ground = terrain_of(1025, 1025);
    const LevelStorage tree = level_of(bumpy_ball({}, 12));
    const HeightField field = ground.view().height_field().value();
    const float size = 4 / tree.view().bounds().max.y;
    std::vector<Body> bodies{{ground}, {.shape = tree, .placement = {field.position(100, 100)}, .scale = size}};
    for (Random random(2831); bodies.size() <= 5000;) {
        const Vector3 place = field.position(110 + random.below(380), random.below(1025));
        bodies.push_back(
            {.shape = tree, .placement = {place, random.rotation()}, .scale = size * random.between(0.5f, 1)});
    }
    save(DebugPage(bodies, "The forest"), "forest");

    const LevelStorage tile = terrain_of(38, 23);
    const Body turned[] = {{.shape = tile, .placement = {{7, 0, 0}, Quaternion{0, 1, 0, 0}}, .scale = 0.25f}};
    save(DebugPage(turned), "tile");
}

/// Each sample is anywhere from 0 to 2 high, so a crack between coarse and fine patches would be wide.
void save_rough() {
    constexpr std::size_t side = 513;
    std::vector<std::uint16_t> samples(side * side);
    for (Random random(2832); std::uint16_t& sample : samples) sample = static_cast<std::uint16_t>(random.bits());
    const LevelStorage ground = build_height_field(samples, side, side, {.height_step = 0x1p-15f}).value();
    save(DebugPage(ground), "rough");
}

}  // namespace

BOOST_AUTO_TEST_SUITE(pages_of_scenes)

BOOST_AUTO_TEST_CASE(samples_for_the_browser) {
    save_kit();
    save_forest();
    save_rough();
}

// It takes seconds, so only the browser's tests ask for it.
BOOST_AUTO_TEST_CASE(a_vast_terrain, *boost::unit_test::disabled()) {
    const LevelStorage ground = terrain_of(4097, 4097);
    save(DebugPage(ground), "vast-terrain");
}

BOOST_AUTO_TEST_CASE(a_piece_is_stored_once) {
    const LevelStorage keep = level_of(keep_mesh());
    const HullStorage rock = build_hull(corners(keep.view().bounds())).value();
    for (const Body& body : {Body{keep}, Body{rock}}) {
        const std::size_t one = text_of(DebugPage(std::vector<Body>(1, body))).size();
        const std::size_t many = text_of(DebugPage(std::vector<Body>(5001, body))).size();
        // Fourteen words for each, in base64.
        BOOST_TEST((many - one) / 5000 == 14U * 4 * 4 / 3);
    }
}

BOOST_AUTO_TEST_CASE(checks_keep_a_copy_of_a_scene) {
    std::ostringstream errors;
    Checks check(errors);
    std::string expected;
    {
        const LevelStorage piece = shed(), keep = level_of(keep_mesh());
        const HullStorage rock = build_hull(corners(BoundingBox{{0, 0, 0}, {1, 2, 3}})).value();
        const Body bodies[] = {{piece, {{50, 0, 0}}}, {keep}, {rock}, {piece, {{60, 0, 0}}}};
        expected = text_of(DebugPage(bodies, "copied"));
        check.name_file(keep, "keep.obj");
        check.draw(bodies, "copied");
    }
    BOOST_TEST((text_of(check.page(0)) == expected));
    BOOST_TEST(expected.contains("4 bodies, "));
    check(Verdict::fail("guard", "a fault", {8, 0, 10}));
    BOOST_TEST(errors.str().contains("\nkeep.obj:"));
}

BOOST_AUTO_TEST_CASE(each_limit_is_named) {
    std::vector<Body> bodies(limits::page_bodies, Body{BoundingSphere{{}, 1}});
    BOOST_TEST(!DebugPage(bodies).refusal());
    bodies.push_back(bodies.back());
    BOOST_TEST(DebugPage(bodies).refusal().value().detail() ==
               "a page draws up to 100000 bodies, and the scene has 100001");

    // Only the size is read, so a small field with other numbers stands for a vast one.
    const LevelStorage small = terrain_of(3, 3);
    std::vector<char32_t> words(small.view().words().begin(), small.view().words().end());
    words[detail::field::columns] = 8000;
    words[detail::field::rows] = 5000;
    const Level vast(detail::Trusted{}, words.data());
    BOOST_TEST(!DebugPage(std::array{Body{vast}, Body{vast}}).refusal());
    BOOST_TEST(DebugPage(std::array{Body{vast}, Body{small}}).refusal().value().detail() ==
               "a page draws up to 40000000 samples, and the scene has 40000009");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
