#include <support/maps.hpp>
#include <support/testing.hpp>

namespace kiln::test {
namespace {

LevelStorage sample(const std::string& name, const ImportOptions& options = {}) {
    return load_level(save_level(level_of(read_mesh(KILN_SOURCE_DIR "/tests/samples/" + name, options).value())))
        .value();
}

std::uint32_t next_line(const std::string& text) {
    return static_cast<std::uint32_t>(std::ranges::count(text, '\n') + 1);
}

/// A glTF file with two markers.
std::string gltf_by(const std::string& generator) {
    return R"({"asset": {"version": "2.0", "generator": ")" + generator +
           R"("}, "nodes": [{"name": "here", "translation": [1, 2, 3]}, {"name": "hub", "translation": [8, 16, 32]}]})";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(level_sources)

/// Each brush is a cube at its own place along x, so a triangle's place says which brush it is from.
BOOST_AUTO_TEST_CASE(every_triangle_names_its_brush) {
    Random random(26);
    for (int round = 0; round < 40; ++round) {
        std::string text;
        std::vector<TriangleSource> brushes;
        std::vector<std::uint32_t> entity_lines, liquid_lines;
        for (std::uint32_t entity = 0, count = 1 + static_cast<std::uint32_t>(random.below(6)); entity < count;
             ++entity) {
            text += std::string(random.below(3), '\n');
            entity_lines.push_back(next_line(text));
            text += std::string("{\n\"classname\" \"") + (entity == 0 ? "worldspawn" : "func_group") +
                    "\"\n\"number\" \"" + std::to_string(entity) + "\"\n";
            for (std::uint32_t brush = 0, size = 1 + static_cast<std::uint32_t>(random.below(5)); brush < size;
                 ++brush) {
                text += "// a comment\n";
                const int x = 16 * static_cast<int>(brushes.size());
                const bool is_liquid = brush > 0 && random.one_in(3);
                brushes.push_back({next_line(text), entity, brush});
                if (is_liquid) liquid_lines.push_back(next_line(text));
                text +=
                    brush_text(box_planes({x, 0, 0}, {x + 8, 8, 8}), is_liquid ? "*slime 0 0 0 1 1" : "a 0 0 0 1 1");
            }
            text += "}\n";
        }
        const LevelStorage storage = load_level(save_level(level_of(parse_map(text).value()))).value();
        const Level level = storage;
        const auto brush_at = [&](Vector3 corner) { return brushes.at(static_cast<std::size_t>(corner.x / 16)); };
        for (std::size_t i = 0; i < level.triangle_count(); ++i)
            KILN_HOLDS(level.source(i) == brush_at(level.triangle(i).a), round, i);
        BOOST_TEST(level.objects().size() == entity_lines.size());
        for (const LevelEntity& object : level.objects())
            BOOST_TEST(object.line() ==
                       entity_lines.at(static_cast<std::size_t>(object.find_number("number").value())));
        BOOST_REQUIRE(level.liquid_count() == liquid_lines.size());
        for (std::size_t i = 0; i < level.liquid_count(); ++i) {
            const LevelLiquid liquid = level.liquid_at(i);
            BOOST_TEST((liquid.line == liquid_lines[i] && liquid.line == brush_at(liquid.volume.corner(0)).line));
            BOOST_TEST((liquid.texture == "*slime" && liquid.volume.corner_count() == 8));
        }
        BOOST_TEST(level.marker_count() == 0U);
    }
}

BOOST_AUTO_TEST_CASE(nodes_and_objects_have_lines) {
    const LevelStorage gltf = sample("room.gltf");
    BOOST_TEST((gltf.view().source(11) == TriangleSource{7, 1} && gltf.view().source(12) == TriangleSource{8, 2}));
    BOOST_TEST(gltf.view().find_entity("spawn")->line() == 9U);
    const LevelStorage obj = sample("room.obj");
    BOOST_TEST((obj.view().source_line(3) == 2 && obj.view().source_line(4) == 11));
    BOOST_TEST(obj.view().find_entity("crate")->line() == 11U);
    Mesh bare = parse_obj("v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n").value();
    bare.add_box({{0, 0, 0}, {1, 1, 1}});
    const LevelStorage joined = level_of(bare);
    BOOST_TEST(joined.view().source_line(0) == 4U, "with no object, it is the line of the first face");
    BOOST_TEST(joined.view().source_line(1) == 0U, "what a program adds is not from the file");
}

BOOST_AUTO_TEST_CASE(only_what_a_player_swims_in_is_a_liquid) {
    const auto liquids = [](const std::string& classname, const std::string& face, const ImportOptions& options = {}) {
        const std::string text = entity_text("worldspawn", brush_text(box_planes({0, 0, -8}, {8, 8, 0}))) +
                                 entity_text(classname, brush_text(box_planes({0, 0, 0}, {8, 8, 8}), face));
        const LevelStorage level = level_of(parse_map(text, options).value());
        return level.view().liquid_count();
    };
    const std::string water = "*water 0 0 0 1 1";
    for (const char* classname : {"func_group", "func_detail", "func_detail_illusionary"})
        BOOST_TEST(liquids(classname, water) == 1U, classname);
    for (const char* classname : {"trigger_teleport", "func_illusionary", "func_wall"})
        BOOST_TEST(liquids(classname, water) == 0U, classname);
    BOOST_TEST(liquids("func_group", water, {.drop_materials = "*water"}) == 1U, "as a trigger keeps its volume");
    BOOST_TEST(liquids("func_group", water, {.all_brushes = true}) == 0U, "it is among the solids");
    BOOST_TEST(liquids("func_group", "e1u1/a 0 0 0 1 1 32 0 0", {.game = MapGame::quake2}) == 1U);
    BOOST_TEST(liquids("func_group", "e1u1/a 0 0 0 1 1 64 0 0", {.game = MapGame::quake2}) == 0U, "mist");
}

BOOST_AUTO_TEST_CASE(the_editor_space_undoes_the_options) {
    const LevelStorage yard = sample("yard.map", {.scale = 0.25f, .pivot = "item_health", .origin = {1, 2, 3}});
    const EditorSpace space = yard.view().editor_space().value();
    const Vector3 start = yard.view().find_marker("info_player_start")->position;
    BOOST_TEST(space.to_editor(start) == (Vector3{0, 64, 24}));
    BOOST_TEST(space.to_level({0, 64, 24}) == start);
    BOOST_TEST((space.scale() == 0.25f && space.is_z_up() && space.format() == SourceFormat::map));

    const auto shown = [](const std::string& generator, UpAxis up) {
        const LevelStorage level = level_of(
            parse_gltf(gltf_by(generator), {.scale = 4, .up = up, .pivot = "hub", .origin = {5, 6, 7}}).value());
        return level.view().editor_space().value().to_editor(level.view().find_marker("here")->position);
    };
    BOOST_TEST(shown("Khronos glTF Blender I/O v4.2.57", UpAxis::y) == (Vector3{1, -3, 2}));
    BOOST_TEST(shown("Khronos glTF Blender I/O v4.2.57", UpAxis::z) == (Vector3{1, 2, 3}));
    BOOST_TEST(shown("Godot Engine", UpAxis::y) == (Vector3{1, 2, 3}));
    BOOST_TEST(shown("Godot Engine", UpAxis::z) == (Vector3{1, 2, 3}));
    const LevelStorage obj = level_of(parse_obj("# Blender 4.2.0\nv 1 2 3\nv 1 0 0\nv 0 1 0\nf 1 2 3\n").value());
    BOOST_TEST(obj.view().editor_space()->to_editor(obj.view().triangle(0).a) == (Vector3{1, -3, 2}));
}

BOOST_AUTO_TEST_CASE(older_versions_know_no_source) {
    for (const char* name : {"/tests/samples/version_1.kiln", "/tests/samples/version_2.kiln"}) {
        const std::string bytes = read_file(std::string(KILN_SOURCE_DIR) + name).value();
        const Level level = view_level(std::as_bytes(std::span(bytes))).value();
        BOOST_TEST((!level.editor_space() && level.source(0) == TriangleSource{} && level.liquid_count() == 0));
        BOOST_TEST(level.markers().front().line() == 0U);
        BOOST_TEST(std::ranges::equal(save_level(level), std::as_bytes(std::span(bytes))));
    }
}

BOOST_AUTO_TEST_CASE(offsets_and_counts_of_sections_are_checked) {
    const LevelStorage yard = sample("yard.map");
    const Level level = yard;
    const auto offset = [&](detail::Section section) {
        return static_cast<std::size_t>(detail::section_of(level.words().data(), section) - level.words().data());
    };
    const std::size_t liquids = offset(detail::Section::liquids);
    const std::size_t last = level.words().size() - 1;
    for (const std::size_t at : {offset(detail::Section::sources), liquids, liquids + 1, liquids + 6, last - 4,
                                 last - 3, last - 2, last - 1, last}) {
        for (const std::uint32_t change : {1U, 0x40000000U, 0xffffffffU}) {
            std::vector<char32_t> words(level.words().begin(), level.words().end());
            words[at] += change;
            KILN_HOLDS(!detail::LevelCheck(words).run(), at, change);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
