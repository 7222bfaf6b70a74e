#include <support/testing.hpp>

namespace kiln::test {

BOOST_AUTO_TEST_SUITE(stored_levels)

BOOST_AUTO_TEST_CASE(come_back_whole) {
    const LevelStorage keep = level_of(keep_mesh());
    const std::vector<std::byte> bytes = save_level(keep);
    BOOST_TEST(std::ranges::equal(load_level(bytes)->view().words(), keep.view().words()));
    BOOST_TEST(static_cast<const void*>(view_level(bytes)->words().data()) == bytes.data() + 64,
               "a view copies nothing");
    BOOST_TEST(load_level(save_level(Level{}))->view().triangle_count() == 0U);
    std::vector<std::byte> shifted(1);
    shifted.insert(shifted.end(), bytes.begin(), bytes.end());
    BOOST_TEST(view_level(std::span(shifted).subspan(1)).error().code() == ErrorCode::misaligned);
    BOOST_TEST(load_level(std::span(shifted).subspan(1)).has_value());
}

BOOST_AUTO_TEST_CASE(any_cut_or_change_is_refused) {
    const std::vector<std::byte> bytes = save_level(level_of(tiled_floor(3)));
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        KILN_HOLDS(load_level(std::span(bytes).first(i)).error().code() == ErrorCode::truncated, i);
        std::vector<std::byte> changed = bytes;
        changed[i] ^= std::byte{1} << (i % 8);
        const ErrorCode code = view_level(changed).error().code();
        // The change to byte 8 gives another version that exists, and the level's own words deny it.
        const ErrorCode of_version = i == 8 ? ErrorCode::corrupt_level : ErrorCode::unsupported_version;
        const ErrorCode in_preamble = i < 8 ? ErrorCode::not_a_level : of_version;
        KILN_HOLDS(load_level(changed).error().code() == code &&
                       (i / 4 == 3 || code == (i < 12 ? in_preamble : ErrorCode::checksum_mismatch)),
                   i, code);
    }
}

/// samples/version_1.kiln was baked from samples/room.gltf, and must never be made again.
BOOST_AUTO_TEST_CASE(version_1_still_opens) {
    const std::string bytes = read_file(KILN_SOURCE_DIR "/tests/samples/version_1.kiln").value();
    const LevelStorage storage = load_level(std::as_bytes(std::span(bytes))).value();
    const Level level = storage;
    const Mesh source = read_mesh(KILN_SOURCE_DIR "/tests/samples/room.gltf").value();
    BOOST_REQUIRE(level.triangle_count() == 24U);
    for (std::size_t i = 0; i < 24; ++i)
        KILN_HOLDS(level.triangle(i) == source.triangle(i) &&
                       level.surface(i) == source.surface(source.triangles()[i].surface),
                   i);
    BOOST_TEST(
        (level.name(level.surface(23).material) == "st\xc3\xb6ne" && level.name(level.surface(23).object) == "crate"));
    BOOST_TEST(level.find_marker("spawn").value().position == (Vector3{2, 1, 2}));
    BOOST_TEST(raycast(Ray{{0, 9, 0}, {0, -1, 0}}, level).value().t == 7);
    BOOST_TEST(content_hash(level) == content_hash(level_of(source)));
    BOOST_TEST(
        (level.markers("sp*").front().property_count() == 0 && level.objects().empty() && level.notice_count() == 0));
    BOOST_TEST(std::ranges::equal(save_level(level), std::as_bytes(std::span(bytes))), "it is saved as it was");
}

/// samples/version_2.kiln was baked from samples/yard.map with --origin 0,0,-16, and must never be made again.
BOOST_AUTO_TEST_CASE(version_2_still_opens) {
    const std::string bytes = read_file(KILN_SOURCE_DIR "/tests/samples/version_2.kiln").value();
    const Level level = view_level(std::as_bytes(std::span(bytes))).value();
    const Mesh source = read_mesh(KILN_SOURCE_DIR "/tests/samples/yard.map", {.origin = {0, 0, -16}}).value();
    BOOST_TEST(content_hash(level) == content_hash(level_of(source)));
    BOOST_TEST(raycast(Ray{{9, 20, 9}, {0, -1, 0}}, level).value().t == 4);
    BOOST_TEST(level.name(material_id("wood")).view() == "wood");
    BOOST_TEST(level.pivot() == (Vector3{0, -16, 0}));
    const LevelEntity door = level.objects("func_door").front();
    BOOST_TEST(door.position == (Vector3{64, 64, -4}));
    BOOST_TEST(door.bounds() == (BoundingBox{{64, 16, -8}, {128, 112, 0}}));
    BOOST_TEST(door.find_number("speed").value() == 100);
    BOOST_TEST(bounding_box(level.markers("trigger_once").front().volume(0)) ==
               (BoundingBox{{64, 16, 0}, {128, 112, 64}}));
    BOOST_TEST(level.notice_at(0) == Notice{Error(ErrorCode::not_solid, 35, "*water")});
}

/// samples/version_3.kiln was baked as version_2.kiln was, and must never be made again.
BOOST_AUTO_TEST_CASE(version_3_still_opens) {
    const std::string bytes = read_file(KILN_SOURCE_DIR "/tests/samples/version_3.kiln").value();
    const Level level = view_level(std::as_bytes(std::span(bytes))).value();
    const Mesh source = read_mesh(KILN_SOURCE_DIR "/tests/samples/yard.map", {.origin = {0, 0, -16}}).value();
    BOOST_TEST((bytes[8] == 3 && content_hash(level) == content_hash(level_of(source))));
    BOOST_TEST(raycast(Ray{{9, 20, 9}, {0, -1, 0}}, level).value().t == 4);
    BOOST_TEST(level.objects("func_door").front().find_number("speed").value() == 100);
    BOOST_TEST((level.source(0) == TriangleSource{8, 0, 0} && level.markers("item_health").front().line() == 51));
    BOOST_TEST(level.editor_space().value().to_editor({1, 16, -2}) == (Vector3{1, 2, 0}));
    BOOST_TEST((level.liquid_count() == 1 && level.liquid_at(0).texture == "*water" && level.liquid_at(0).line == 35));
}

/// samples/version_3_field.kiln was built as the level here is, and must never be made again.
BOOST_AUTO_TEST_CASE(a_height_field_of_version_3_still_opens) {
    const std::string bytes = read_file(KILN_SOURCE_DIR "/tests/samples/version_3_field.kiln").value();
    const Level level = view_level(std::as_bytes(std::span(bytes))).value();
    const HeightMap map = read_height_map(KILN_SOURCE_DIR "/tests/samples/dune.pgm").value();
    std::vector<std::uint8_t> cells(240);
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = i % 7 == 3 ? hole_cell : i % 2;
    constexpr std::string_view names[] = {"sand", "rock"};
    const LevelStorage today =
        build_height_field(map.samples(), 21, 13, {0.5f, 0x1p-10f, {-4, 1, 2}, cells, names, "dune", -3, 20}).value();
    BOOST_TEST(
        (bytes[8] == 3 && content_hash(level) == content_hash(today) && level.bounds() == today.view().bounds()));
    BOOST_TEST((level.height_field().value().sample(2, 1) == 1279 && level.triangle_count() / 2 == 240 - 34));
    for (std::size_t i = 0; i < level.triangle_count(); ++i) {
        const auto [a, b, c] = level.triangle(i);
        const Vector3 eye{-20, 90, 5};
        KILN_HOLDS(raycast(Ray{eye, (a + b + c) / 3 - eye}, level).value().triangle == i, i);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
