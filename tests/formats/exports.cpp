#include <support/testing.hpp>

#include <fstream>

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace kiln::test {
namespace {

using enum ErrorCode;

/// Mesh 0 is the triangle (0,0,0), (0,0,1), (1,0,0), and accessor 1 holds (0,5,0) three times. Later keys replace
/// these.
std::string gltf(const std::string& rest) {
    return R"({"asset":{"version":"2.0"},"nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}],
"bufferViews":[{"buffer":0,"byteLength":72}],"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"},
{"bufferView":0,"byteOffset":36,"componentType":5126,"count":3,"type":"VEC3"},{"componentType":5121,"count":3,"type":"VEC4"},
{"bufferView":0,"byteOffset":8,"componentType":5126,"count":3,"type":"VEC4"},{"componentType":5126,"count":3,"type":"VEC3"}],
"buffers":[{"uri":"data:;base64,AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAAAAAAAAAAoEAAAAAAAAAAAAAAoEAAAAAAAAAAAAAAoEAAAAAA"}],)" +
           rest + "}";
}

BoundingBox bounds_of(const std::string& rest, const ImportOptions& options = {}) {
    return level_of(parse_gltf(gltf(rest), options).value()).view().bounds();
}

/// The names of the objects and markers that were read, and then the notices.
std::string contents(const std::expected<Mesh, Error>& mesh) {
    if (!mesh) return to_string(mesh.error());
    const LevelStorage level = level_of(*mesh);
    std::string all;
    for (const LevelEntities& range : {level.view().objects(), level.view().markers()}) {
        for (const LevelEntity& entity : range) all.append(entity.name.view()) += ';';
    }
    for (const Notice& notice : mesh->notices())
        all += " " + to_string(Error(notice.cause.code(), 0, notice.cause.detail()));
    return all;
}

/// A folder of its own, which goes when the test ends.
struct Folder {
    std::filesystem::path path;

    explicit Folder(const char* name) : path(name) { std::filesystem::create_directories(path / "level"); }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    ~Folder() {
        std::error_code ignored;
        std::filesystem::remove_all(path, ignored);
    }

    /// Zeros, which take no room on most disks.
    void add(const std::string& name, std::uintmax_t size) const {
        std::ofstream(path / name).close();
        std::filesystem::resize_file(path / name, size);
    }

    [[nodiscard]] std::expected<Mesh, Error> read(const std::string& rest) const {
        std::ofstream(path / "level/a.gltf") << gltf(rest);
        return read_mesh(path / "level/a.gltf");
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(editor_exports)

BOOST_AUTO_TEST_CASE(copies_and_branches_are_noticed_or_taken) {
    const std::string scene = gltf(R"("nodes":[{"name":"wall-col","mesh":0},{"name":"wall-col.001","mesh":0},
        {"name":"crate","mesh":0,"children":[3]},{"name":"lid","mesh":0},{"name":"pillar.001","children":[5]},{"name":"shaft","mesh":0}])");
    const auto with = [&](const ImportOptions& options) { return contents(parse_gltf(scene, options)); };
    BOOST_TEST(with({.keep_objects = "*-col"}) == "wall-col; copy not matched; see with-copies: wall-col.001");
    BOOST_TEST(with({.keep_objects = "*-col", .with_copies = true}) == "wall-col;wall-col.001;");
    BOOST_TEST(with({.drop_objects = "w*|crate"}) == "lid;shaft;pillar.001; child unmatched; see with-children: lid");
    BOOST_TEST(with({.drop_objects = "w*|crate", .with_children = true}) == "shaft;pillar.001;");
    BOOST_TEST(with({.keep_objects = "pillar", .with_children = true, .with_copies = true}) == "shaft;pillar.001;");
    BOOST_TEST(with({.keep_objects = "lid|pillar", .with_children = true}) ==
               "lid; copy not matched; see with-copies: pillar.001");
    BOOST_TEST(with({.keep_objects = "crate", .drop_objects = "lid", .with_children = true}) == "crate;");
    BOOST_TEST(with({.keep_objects = "lid|crate;lid"}) == "lid; pattern matches nothing: keep-objects crate;lid");
    BOOST_TEST(with({.drop_materials = "glass", .strict = true}) == "pattern matches nothing: drop-materials glass");
}

BOOST_AUTO_TEST_CASE(objects_have_placements_and_properties) {
    const LevelStorage storage = level_of(parse_gltf(gltf(R"("nodes":[{"name":"Big Door","mesh":0,"translation":[4,0,0],
        "rotation":[0,1,0,0],"extras":{"locked":true,"tint":[1,0.5,2e1],"loot":{"gold":7,"keys":["red"]},"note":")" +
                                                          std::string(1024, 'x') + R"(","none":null}}])"),
                                                     {.scale = 2})
                                              .value());
    const std::vector<std::byte> bytes = save_level(storage);
    const Level level = view_level(bytes).value();
    const LevelEntity door = level.find_entity("Big Door").value();
    BOOST_TEST(door.placement() == (RigidTransform{{8, 0, 0}, {0, 1, 0, 0}}));
    BOOST_TEST(door.bounds() == (BoundingBox{{6, 0, -2}, {8, 0, 0}}));
    BOOST_TEST(door.property_count() == 4U);
    BOOST_TEST(door.find_number("locked").value() == 1);
    BOOST_TEST(door.find_vector("tint").value() == (Vector3{1, 0.5f, 20}));
    BOOST_TEST(door.find_number("loot.gold").value() == 7);
    BOOST_TEST(door.find_text("loot.keys.0").value().view() == "red");
    BOOST_TEST(level.notice_at(0).cause == Error(property_too_long, 6, "note"));
}

BOOST_AUTO_TEST_CASE(a_pivot_of_several_places_is_noticed) {
    const std::string doors = R"("nodes":[{"name":"door","mesh":0,"translation":[4,0,0]},{"name":"door","mesh":0}])";
    BOOST_TEST(bounds_of(doors, {.pivot = "door"}).min.x == -4);
    BOOST_TEST(contents(parse_gltf(gltf(doors), {.pivot = "door"})) ==
               "door;door; several pivots; the first is taken: door");
}

BOOST_AUTO_TEST_CASE(the_gltf_specification_is_followed) {
    const std::string morphed =
        R"("meshes":[{"weights":[1],"primitives":[{"attributes":{"POSITION":0},"targets":[{"POSITION":1}]}]}])";
    BOOST_TEST(bounds_of(morphed).min.y == 5);
    BOOST_TEST(bounds_of(morphed + R"(,"nodes":[{"mesh":0,"weights":[0.5]}])").min.y == 2.5f);
    const std::string skinned = R"("meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":2,"WEIGHTS_0":3}}]}],
        "skins":[{"joints":[1]}],"nodes":[{"mesh":0,"skin":0,"translation":[100,0,0]},)";
    BOOST_TEST(bounds_of(skinned + "{}]") == (BoundingBox{{}, {1, 0, 1}}));
    BOOST_TEST(bounds_of(skinned + R"({"translation":[0,2,0]},{"children":[1],"scale":[3,3,3]}])") ==
               (BoundingBox{{0, 6, 0}, {3, 6, 3}}));
    BOOST_TEST(bounds_of(R"("nodes":[{"mesh":0,"translation":[1,0,0],"translation":[7,0,0]}])").min.x == 7);
    BOOST_TEST(bounds_of(R"("bufferViews":[{"buffer":0,"byteLength":3.6e1}])").max.x == 1);
    BOOST_TEST(bounds_of(R"("extensionsRequired":["KHR_node_visibility"],
        "nodes":[{"mesh":0,"extensions":{"KHR_node_visibility":{"visible":false}}}])")
                   .max.x == 1);
    const auto refusal = [](const std::string& rest) { return parse_gltf(gltf(rest)).error(); };
    BOOST_TEST(refusal(R"("bufferViews":[{"buffer":0,"byteLength":36.5}])").code() == bad_gltf);
    BOOST_TEST(refusal(R"("asset":{"version":"2.1","minVersion":"2.1"})") ==
               Error(unsupported_version, 5, "minVersion 2.1"));
    const std::string draco =
        R"("meshes":[{"primitives":[{"extensions":{"KHR_draco_mesh_compression":{}},"attributes":{"POSITION":)";
    BOOST_TEST(refusal(draco + "4}}]}]") == Error(unsupported_extension, 5, detail::how_to_read_draco));
    BOOST_TEST(bounds_of(draco + "0}}]}]").max.x == 1, "plain data beside Draco is read");
    BOOST_TEST(contents(parse_gltf(gltf(R"("scenes":[{"nodes":[0]},{"name":"menu","nodes":[0]}],"meshes":[{"name":"a",
        "primitives":[{"attributes":{"POSITION":0}},{"mode":1}]}])"))) ==
               "a; not a surface, so skipped: lines or points in a another scene is skipped: menu");
}

BOOST_AUTO_TEST_CASE(colliders_are_noticed_or_read) {
    const auto khr = [](const std::string& shape) {
        return R"("nodes":[{"name":"floor","mesh":0},{"name":"wall","extensions":{"KHR_physics_rigid_bodies":{"collider":{"geometry":{"shape":0}}}}}],
            "extensions":{"KHR_implicit_shapes":{"shapes":[)" +
               shape + "]}}";
    };
    const auto omi = [](const std::string& role, const std::string& shape) {
        return R"("nodes":[{"name":"floor","mesh":0},{"name":"goal","translation":[5,0,0],"extensions":{"OMI_physics_body":{")" +
               role + R"(":{"shape":0}}}}],"extensions":{"OMI_physics_shape":{"shapes":[)" + shape + "]}}";
    };
    const std::string box = R"({"type":"box","box":{"size":[10,4,0.5]}})";
    const ImportOptions add{.colliders = ImportColliders::add};
    BOOST_TEST(contents(parse_gltf(gltf(khr(box)))) == "floor;wall; collider skipped; see colliders: wall");
    BOOST_TEST(contents(parse_gltf(gltf(omi("trigger", box)))) == "floor;goal; collider skipped; see colliders: goal");
    BOOST_TEST(contents(parse_gltf(gltf(khr(R"({"type":"plane"})")), add)) ==
               "floor; not a surface, so skipped: wall, a physics shape");
    const LevelStorage with_goal = level_of(parse_gltf(gltf(omi("trigger", box)), add).value());
    const LevelEntity goal = with_goal.view().find_entity("goal").value();
    BOOST_TEST(goal.box() == (OrientedBox{{5, 0, 0}, {5, 2, 0.25f}, {}}));
    BOOST_TEST(bounding_box(goal.volume(0)) == (BoundingBox{{0, -2, -0.25f}, {10, 2, 0.25f}}));

    const std::pair<std::string, BoundingBox> solids[] = {
        {khr(box), {{-5, -2, -0.25f}, {5, 2, 0.25f}}},
        {khr(R"({"type":"sphere","sphere":{"radius":2}})"), {{-2, -2, -2}, {2, 2, 2}}},
        {khr(R"({"type":"capsule","capsule":{"height":4,"radiusTop":1,"radiusBottom":1}})"), {{-1, -3, -1}, {1, 3, 1}}},
        {khr(R"({"type":"cylinder","cylinder":{"height":4,"radiusTop":0,"radiusBottom":1}})"),
         {{-1, -2, -1}, {1, 2, 1}}},
        {omi("collider", R"({"type":"capsule","capsule":{"height":4,"radius":1}})"), {{4, -2, -1}, {6, 2, 1}}},
        {omi("collider", R"({"type":"convex","convex":{"mesh":0}})") +
             R"(,"meshes":[{"primitives":[{"attributes":{"POSITION":0}},{"attributes":{"POSITION":1}}]}])",
         {{5, 0, 0}, {6, 5, 1}}}};
    for (const auto& [text, expected] : solids) {
        const LevelStorage level = level_of(parse_gltf(gltf(text), {.colliders = ImportColliders::only}).value());
        BOOST_TEST(level.view().bounds() == expected, text);
        BOOST_TEST(open_edges(level).empty(), text);
        const auto [a, b, c] = level.view().triangle(0);
        BOOST_TEST(orientation(a, b, c, lerp(expected.min, expected.max, 0.25f)) < 0, "it faces outward");
    }
}

BOOST_AUTO_TEST_CASE(the_obj_specification_is_followed) {
    const auto count = [](const std::string& rest, const ImportOptions& options = {}) {
        const auto mesh = parse_obj("v 0 0 0\nv 0 0 1\nv 1 0 0\n" + rest, options);
        if (!mesh) return to_string(mesh.error());
        return std::to_string(mesh->triangles().size()) +
               (mesh->notices().empty() ? "" : ", " + to_string(mesh->notices()[0].cause));
    };
    for (const char* name : {"crate", "props", "crate props"})
        BOOST_TEST(count("g floor\nf 1 2 3\nf 1 2 3\ng crate props\nf 1 2 3", {.keep_objects = name}) == "1");
    BOOST_TEST(count("o level\ng floor\nf 1 2 3\nf 1 2 3\ng crate\nf 1 2 3", {.drop_objects = "crate"}) == "2");
    BOOST_TEST(count("o level\ng Big Wall\nf 1 2 3\ng Big Door\nf 1 2 3", {.drop_objects = "Big Door"}) == "1");
    BOOST_TEST(count("l 1 2") == "line 4: there are no faces: not a surface, so skipped: l");
    BOOST_TEST(count("f 1 2 3\nfo 1 2 3\ns 1\nmtllib a\nvn 0 1 0") == "2");
    BOOST_TEST(count("f 1 2 3\nl 1 2\nl 2 3") == "1, line 5: not a surface, so skipped: l");

    const std::string lost(4096, '\0');
    for (const char* before : {"", "f 1 2", "f 1 2 3", "v 1", "# a", "o a", "vn 1"}) {
        for (const char* after : {"\nf 1 2 3", "3\nf 1 2 3"})
            BOOST_TEST(count("f 1 2 3\n" + (before + lost) + after) == "line 5: binary data, not text: zero bytes",
                       before);
    }
    BOOST_TEST(count("f 1 2 3\n" + lost) == "1, the file ends in zero bytes");
    BOOST_TEST(count("o padded" + lost.substr(0, 10) + "\nf 1 2 3" + '\0', {.keep_objects = "padded"}) == "1");
}

BOOST_AUTO_TEST_CASE(a_side_file_gets_its_true_cause) {
    const Folder folder("side_file_causes");
    const auto from = [&](const std::string& uri) { return folder.read(R"("buffers":[{"uri":")" + uri + R"("}])"); };
    folder.add("level/huge.bin", limits::file_bytes + 1);
    folder.add("level/short.bin", 71);
    folder.add("outside.bin", 72);
    std::filesystem::create_directory(folder.path / "level/folder.bin");
    BOOST_TEST(from("absent.bin").error() == Error(missing_side_file, 5, "absent.bin"));
    BOOST_TEST(from("huge.bin").error() == Error(file_too_large, 5, "huge.bin"));
    BOOST_TEST(from("short.bin").error().code() == truncated);
    BOOST_TEST(to_string(from("folder.bin").error()).starts_with("line 5: cannot read the file: folder.bin: "));
    BOOST_TEST(contents(from("../outside.bin")) == "; side file is outside the folder: ../outside.bin");
}

// A sanitizer reserves memory of its own, and stops the program when it gets none.
#if defined(__linux__) && !defined(KILN_SANITIZED)
BOOST_AUTO_TEST_CASE(memory_is_in_step_with_what_is_drawn) {
    const Folder folder("side_file_memory");
    folder.add("level/ten.bin", 10'000'000);
    folder.add("level/big.bin", 900'000'000);
    std::string buffers = R"("buffers":[{"uri":"big.bin"})";
    std::string views = R"(],"bufferViews":[{"buffer":0,"byteOffset":800000000,"byteLength":72})";
    std::string accessors = R"(],"accessors":[{"bufferView":0,"componentType":5121,"count":3,"type":"SCALAR"},
        {"componentType":5126,"count":60000000,"type":"VEC3"})";
    std::string primitives = R"(],"meshes":[{"primitives":[{"indices":0,"attributes":{"POSITION":1}})";
    for (int i = 1; i <= 100; ++i) {
        buffers += R"(,{"uri":"ten.bin"})";
        views += R"(,{"byteLength":10000000,"buffer":)" + std::to_string(i) + "}";
        accessors += R"(,{"componentType":5126,"count":3,"type":"VEC3","bufferView":)" + std::to_string(i) + "}";
        primitives += R"(,{"attributes":{"POSITION":)" + std::to_string(i + 1) + "}}";
    }

    rlimit usual{};
    getrlimit(RLIMIT_AS, &usual);
    rlimit tight = usual;
    std::ifstream("/proc/self/statm") >> tight.rlim_cur;
    tight.rlim_cur = tight.rlim_cur * static_cast<rlim_t>(sysconf(_SC_PAGESIZE)) + 40'000'000;
    BOOST_REQUIRE(setrlimit(RLIMIT_AS, &tight) == 0);
    const auto sparing = folder.read(buffers + views + accessors + primitives + "]}]");
    const auto whole =
        folder.read(R"("buffers":[{"uri":"big.bin"}],"bufferViews":[{"buffer":0,"byteLength":900000000}])");
    const auto file = read_file(folder.path / "level/big.bin");
    setrlimit(RLIMIT_AS, &usual);
    BOOST_TEST(sparing.value().triangles().size() == 101U);
    BOOST_TEST(whole.error().code() == out_of_memory);
    BOOST_TEST(file.error().code() == out_of_memory);
}
#endif

BOOST_AUTO_TEST_CASE(every_name_is_found_among_many) {
    Mesh mesh;
    for (int i = 0; i < 3000; ++i) {
        mesh.set_object("part " + std::to_string(i));
        mesh.set_material("paint " + std::to_string(i % 7));
        mesh.add_triangle({{}, {1, 0, 0}, {0, static_cast<float>(i), 0}});
    }
    const LevelStorage storage = level_of(mesh);
    const Level level = storage;
    BOOST_TEST(level.objects().size() == 3000U);
    for (std::size_t i = 0; i < 3000; ++i) {
        KILN_HOLDS(level.name(level.surface(i).object) == "part " + std::to_string(i), i);
        KILN_HOLDS(level.name(level.surface(i).material) == "paint " + std::to_string(i % 7), i);
        KILN_HOLDS(!level.has(material_id("part " + std::to_string(i))), i);
    }
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(real_blender_exports) {
    if (!is_present(shared_file("exports/blender"))) return;
    const auto read = [](const std::string& file, const ImportOptions& options = {}) {
        return level_of(read_mesh(shared_file("exports/blender/" + file), options).value());
    };
    const LevelStorage plain = read("level.glb");
    const LevelStorage full = read("level_extras.gltf");
    const LevelStorage obj = read("level.obj");
    BOOST_TEST(plain.view().markers("coin*").size() == 3U);
    BOOST_TEST(plain.view().find_entity("Big Door").value().bounds() == (BoundingBox{{-8, 0, -1}, {-6, 2, 1}}));
    BOOST_TEST(plain.view().find_entity("drawbridge").value().bounds() ==
               obj.view().find_entity("drawbridge").value().bounds());
    BOOST_TEST(plain.view().find_entity("drawbridge").value().bounds().min.y == 3);
    BOOST_TEST(full.view().find_entity("fence").value().triangle_count() == 48U);
    BOOST_TEST(full.view().find_entity("spawn").value().find_text("team").value().view() == "red");
    BOOST_TEST(full.view().find_entity("spawn").value().find_number("health").value() == 100);
    const LevelStorage chosen =
        read("level.glb",
             {.keep_objects = "pillar|*-col|crate", .with_children = true, .with_copies = true, .strict = true});
    BOOST_TEST(chosen.view().triangle_count() == 6U * 12);
}

}  // namespace kiln::test
