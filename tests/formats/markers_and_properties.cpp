#include <support/testing.hpp>

#include <fstream>

namespace kiln::test {
namespace {

std::string with_nodes(const std::string& nodes) { return R"({"asset":{"version":"2.0"},"nodes":[)" + nodes + "]}"; }

std::string name_of(std::size_t index) { return 'k' + std::to_string(index); }
std::string text_of(std::size_t owner, std::size_t index) {
    return std::string(index % 9, 'v') + std::to_string(owner);
}

/// Markers and objects in turn, each with this many properties and a volume.
Mesh with_properties(const std::vector<std::size_t>& counts) {
    Mesh mesh;
    for (std::size_t owner = 0; owner < counts.size(); ++owner) {
        const Marker placed{Name(name_of(owner))};
        owner % 2 == 0 ? mesh.add_marker(placed) : mesh.add_object(placed);
        for (std::size_t i = 0; i < counts[owner]; ++i) mesh.add_property(name_of(i), text_of(owner, i));
        mesh.add_volume(std::array{Vector3{static_cast<float>(owner), 0, 0}});
        if (owner % 2 != 0) mesh.add_triangle({{}, {1, 0, 0}, {0, 1, 0}});
    }
    return mesh;
}

void check_properties(Level level, const std::vector<std::size_t>& counts) {
    for (std::size_t owner = 0; owner < counts.size(); ++owner) {
        const LevelEntity entity = level.find_entity(name_of(owner)).value();
        KILN_HOLDS(entity.property_count() == counts[owner], owner);
        for (std::size_t i = 0; i < counts[owner]; ++i)
            KILN_HOLDS(entity.property_name(i) == name_of(i) && entity.property_text(i) == text_of(owner, i), owner, i);
        KILN_HOLDS(entity.volume(0).corner(0).x == static_cast<float>(owner), owner);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(editor_exports)

BOOST_AUTO_TEST_CASE(a_file_of_markers_alone_is_a_level) {
    Random random(77);
    for (const std::size_t count : {1U, 2U, 50U}) {
        std::string nodes;
        for (std::size_t i = 0; i < count; ++i)
            nodes += (i == 0 ? "" : ",") + (R"({"name":"spawn","translation":[9,9,)" + std::to_string(i) + "]}");
        const std::vector<std::byte> bytes = save_level(level_of(parse_gltf(with_nodes(nodes)).value()));
        const Level level = view_level(bytes).value();
        BOOST_TEST(level.marker_count() == count);
        BOOST_TEST(level.marker_at(count - 1).position.z == static_cast<float>(count - 1));
        BOOST_TEST(level.triangle_count() == 0U);
        BOOST_TEST(level.bounds() == BoundingBox{});
        BOOST_TEST(!level.has(material_id("")));
        const Vector3 from = random.vector(5);
        BOOST_TEST(!raycast(Ray{from, -from}, level));
        BOOST_TEST(!sweep(BoundingSphere{from, 9}, -from, level));
        BOOST_TEST(!closest_point(level, from));
    }
    BOOST_TEST(parse_gltf(with_nodes("{}")).error().code() == ErrorCode::no_faces);
    BOOST_TEST(parse_gltf(with_nodes(R"({"name":"spawn"})"), {.keep_objects = "spawn|flor"}).error().detail() ==
               "pattern matches nothing: keep-objects flor");
}

BOOST_AUTO_TEST_CASE(so_is_one_whose_faces_were_all_dropped) {
    const std::string text = R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],
        "nodes":[{"name":"floor","mesh":0,"children":[1]},{"name":"spawn","children":[2]},{"name":"floor.001"}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"bufferViews":[{"buffer":0,"byteLength":36}],
        "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],"buffers":[{"byteLength":36,
        "uri":"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAAAAAIA/"}]})";
    const Mesh mesh = parse_gltf(text, {.drop_objects = "floor"}).value();
    BOOST_TEST(mesh.triangles().empty());
    BOOST_TEST(mesh.markers().size() == 2U);
    // Here the advice would bring something back.
    BOOST_TEST(parse_gltf(text, {.keep_objects = "spawn"}).error().detail() ==
               "child unmatched; see with-children: floor.001");
}

BOOST_AUTO_TEST_CASE(any_letter_of_a_json_string_may_be_escaped) {
    const std::string text = read_file(KILN_SOURCE_DIR "/tests/samples/room.gltf").value();
    const std::uint64_t plain = content_hash(level_of(parse_gltf(text).value()));
    Random random(78);
    for (int i = 0; i < 40; ++i) {
        std::string escaped;
        bool is_quoted = false;
        for (const char letter : text) {
            const auto code = static_cast<unsigned char>(letter);
            is_quoted = is_quoted != (letter == '"');
            if (is_quoted && letter != '"' && code < 0x80 && random.one_in(static_cast<std::size_t>(i) + 1)) {
                escaped += {'\\', 'u', '0', '0', "01234567"[code / 16], "0123456789abcDEF"[code % 16]};
            } else {
                escaped += letter;
            }
        }
        BOOST_TEST(content_hash(level_of(parse_gltf(escaped).value())) == plain, escaped);
    }
}

BOOST_AUTO_TEST_CASE(a_backslash_in_a_uri_stands_between_folders) {
    const std::filesystem::path folder = "backslash_uri";
    const std::string zeros(36, '\0');
    std::filesystem::create_directories(folder / "data");
    std::ofstream(folder / "data/a.bin") << zeros;
    for (const std::string uri : {R"(data\\a.bin)", "data%5Ca.bin", "data/a.bin"}) {
        const std::string text = R"({"asset":{"version":"2.0"},"nodes":[{"mesh":0}],
            "meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],"bufferViews":[{"buffer":0,"byteLength":36}],
            "accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],"buffers":[{"uri":")" +
                                 uri + "\"}]}";
        std::ofstream(folder / "a.gltf") << text;
        std::vector<std::filesystem::path> files;
        BOOST_TEST(read_mesh(folder / "a.gltf", {.strict = true}, &files).has_value(), uri);
        BOOST_TEST(files.back() == folder / "data/a.bin");
        for (const char* name : {"data/a.bin", "data\\a.bin"}) {
            const SideFile side_files[] = {{name, zeros}};
            BOOST_TEST(parse_gltf(text, {.side_files = side_files}).has_value(), uri);
        }
    }
    std::filesystem::remove_all(folder);
}

BOOST_AUTO_TEST_CASE(the_names_of_properties_are_in_step_with_the_file) {
    for (const auto& [key_size, items, fit] :
         {std::tuple{240U, 10'000U, true}, {10U, 60'000U, true}, {240U, 60'000U, false}}) {
        std::string list = "\"\"";
        for (std::size_t i = 1; i < items; ++i) list += ",\"\"";
        const std::string text =
            with_nodes(R"({"name":"a","extras":{")" + std::string(key_size, 'k') + "\":[" + list + R"(],"speed":3}})");
        const LevelStorage level = level_of(parse_gltf(text).value());
        const LevelEntity entity = level.view().find_entity("a").value();
        BOOST_TEST(level.view().size_bytes() < (4U << 20) + 16 * text.size());
        BOOST_TEST((entity.property_count() == items + 1) == fit);
        BOOST_TEST(level.view().notice_count() == (fit ? 0U : 1U));
        BOOST_TEST(entity.find_number("speed").value() == 3, "what follows the list is still read");
    }
}

BOOST_AUTO_TEST_CASE(properties_are_listed_with_or_without_their_table) {
    Random random(83);
    for (int i = 0; i < 30; ++i) {
        std::vector<std::size_t> counts(1 + random.below(6));
        for (std::size_t& count : counts) count = random.one_in(2) ? 31 + random.below(4) : random.below(100);
        const LevelStorage level = level_of(with_properties(counts));
        check_properties(load_level(save_level(level)).value(), counts);

        std::vector<char32_t> words(level.view().words().begin(), level.view().words().end());
        const std::size_t rows = std::exchange(words[detail::header::property_table_size], 0);
        BOOST_TEST(detail::LevelCheck(words).run().has_value());
        check_properties(Level(detail::Trusted{}, words.data()), counts);
        if (rows == 0) continue;
        for (const std::size_t wrong : {rows - 1, rows + 1, std::size_t{0xffffffff}}) {
            words[detail::header::property_table_size] = static_cast<char32_t>(wrong);
            BOOST_TEST((wrong == 0 || !detail::LevelCheck(words).run()));
        }
        words[detail::header::property_table_size] = static_cast<char32_t>(rows);
        ++words[words[detail::header::annex] - 1 - random.below(rows)];
        BOOST_TEST(!detail::LevelCheck(words).run());
    }
}

BOOST_AUTO_TEST_CASE(a_property_is_found_without_passing_those_before_it) {
    const LevelStorage level = level_of(with_properties({20'000}));
    std::vector<char32_t> words(level.view().words().begin(), level.view().words().end());
    const LevelEntity entity = Level(detail::Trusted{}, words.data()).find_entity("k0").value();
    const char32_t* const details = detail::entity_details(words.data(), 0);
    auto erased = words.begin() + (details - words.data()) + detail::details::words;
    for (std::size_t i = 1; i < 20'000; ++i) {
        // All but the last one before it are erased, so a walk from the start would go astray.
        const auto previous = words.begin() + (detail::property_at(words.data(), details, i - 1) - words.data());
        KILN_HOLDS(entity.property_name(i) == name_of(i), i);
        std::fill(std::exchange(erased, previous), previous, 0);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
