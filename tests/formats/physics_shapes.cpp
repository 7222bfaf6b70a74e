#include <support/testing.hpp>

#include <algorithm>
#include <cstring>

namespace kiln::test {
namespace {

std::string list(Vector3 v) {
    return '[' + std::to_string(v.x) + ',' + std::to_string(v.y) + ',' + std::to_string(v.z) + ']';
}

Vector3 whole_vector(Random& random, int low, int high) {
    const auto some = [&] { return static_cast<float>(random.whole(low, high)); };
    return {some(), some(), some()};
}

std::string khr(const std::string& geometry, const std::string& role = "collider") {
    return R"("extensions":{"KHR_physics_rigid_bodies":{")" + role + R"(":{"geometry":)" + geometry + "}}}";
}

std::string shapes(const char* extension, const std::string& shape) {
    return R"("extensions":{")" + std::string(extension) + R"(":{"shapes":[)" + shape + "]}},";
}

/// Node 0 is the scene. Mesh 0 has the points as its triangles' corners, and as its morph target. `more` ends in a
/// comma.
std::expected<Mesh, Error> read(const std::string& nodes, const std::string& more = "",
                                const std::vector<Vector3>& points = {{}, {0, 0, 1}, {1, 0, 0}}) {
    std::string bytes(points.size() * sizeof(Vector3), '\0');
    std::memcpy(bytes.data(), points.data(), bytes.size());
    const SideFile side_files[] = {{"a.bin", bytes}};
    return parse_gltf(R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"buffers":[{"uri":"a.bin"}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0},"targets":[{"POSITION":0}]}]}],
        "accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":)" +
                          std::to_string(points.size()) + R"(}],"bufferViews":[{"buffer":0,"byteLength":)" +
                          std::to_string(bytes.size()) + "}]," + more + R"("nodes":[)" + nodes + "]}",
                      {.side_files = side_files, .colliders = ImportColliders::only});
}

BoundingBox bounds_of(const std::expected<Mesh, Error>& mesh) { return level_of(mesh.value()).view().bounds(); }

}  // namespace

BOOST_AUTO_TEST_SUITE(editor_exports)

BOOST_AUTO_TEST_CASE(each_extension_has_its_own_default_sizes) {
    const auto omi = [](const std::string& shape) {
        return bounds_of(read(R"({"extensions":{"OMI_physics_body":{"collider":{"shape":0}}}})",
                              shapes("OMI_physics_shape", shape)))
            .max;
    };
    BOOST_TEST(omi(R"({"type":"capsule"})") == (Vector3{0.5f, 1, 0.5f}));
    BOOST_TEST(omi(R"({"type":"cylinder"})") == (Vector3{0.5f, 1, 0.5f}));
    BOOST_TEST(omi(R"({"type":"sphere"})") == (Vector3{0.5f, 0.5f, 0.5f}));
    BOOST_TEST(omi(R"({"type":"capsule","capsule":{"height":3}})") == (Vector3{0.5f, 2, 0.5f}));
    BOOST_TEST(omi(R"({"type":"capsule","capsule":{"radius":0.25}})") == (Vector3{0.25f, 1, 0.25f}));
    BOOST_TEST(omi(R"({"type":"box","size":[2,4,6]})") == (Vector3{1, 2, 3}));
    const auto implicit = [](const std::string& shape) {
        return bounds_of(read('{' + khr(R"({"shape":0})") + '}', shapes("KHR_implicit_shapes", shape))).max;
    };
    BOOST_TEST(implicit(R"({"type":"capsule"})") == (Vector3{0.25f, 0.5f, 0.25f}));
    BOOST_TEST(implicit(R"({"type":"cylinder"})") == (Vector3{0.25f, 0.25f, 0.25f}));
}

BOOST_AUTO_TEST_CASE(a_finite_plane_faces_up) {
    Random random(76);
    for (int i = 0; i < 20; ++i) {
        const Vector3 size = whole_vector(random, 1, 99);
        const std::string plane = R"({"type":"plane","plane":{"sizeX":)" + std::to_string(size.x) + R"(,"sizeZ":)" +
                                  std::to_string(size.z) + "}}";
        const auto mesh = read(std::string(i % 2 == 0 ? "{" : R"({"scale":[-1,1,1],)") + khr(R"({"shape":0})") + '}',
                               shapes("KHR_implicit_shapes", plane));
        const Vector3 reach{size.x / 2, 0, size.z / 2};
        BOOST_TEST(bounds_of(mesh) == (BoundingBox{-reach, reach}));
        BOOST_REQUIRE(mesh->triangles().size() == 2U);
        for (const auto [a, b, c] : {mesh->triangle(0), mesh->triangle(1)})
            BOOST_TEST(cross(b - a, c - a) == (Vector3{0, size.x * size.z, 0}));
    }
}

BOOST_AUTO_TEST_CASE(a_collider_takes_the_whole_branch_that_it_names) {
    Random random(77);
    for (int i = 0; i < 40; ++i) {
        // A chain outside the scene. Its top's own transform does not count.
        const Vector3 holder = whole_vector(random, -50, 50);
        std::string nodes = R"({"translation":)" + list(holder) + ',' + khr(R"({"node":1})") + '}';
        std::vector<Triangle> expected;
        Vector3 at = holder;
        for (int k = 1, last = random.whole(1, 9); k <= last; ++k) {
            const Vector3 step = whole_vector(random, -9, 9);
            const int weight = random.whole(0, 2);
            if (k > 1) at = at + step;
            nodes += R"(,{"translation":)" + list(step);
            if (k < last) nodes += R"(,"children":[)" + std::to_string(k + 1) + ']';
            if (k == last || !random.one_in(3)) {
                nodes += R"(,"mesh":0,"weights":[)" + std::to_string(weight) + ']';
                const auto size = static_cast<float>(1 + weight);
                expected.push_back({at, at + Vector3{0, 0, size}, at + Vector3{size, 0, 0}});
            }
            nodes += '}';
        }
        const Mesh mesh = read(nodes).value();
        BOOST_REQUIRE(mesh.triangles().size() == expected.size());
        for (std::size_t k = 0; k < expected.size(); ++k) BOOST_TEST(mesh.triangle(k) == expected[k]);
    }
    const std::string holder = '{' + khr(R"({"node":1})") + '}';
    BOOST_TEST(read(holder + R"(,{"mesh":0,"children":[1]})").error().code() == ErrorCode::nested_too_deeply);
    std::string doubling = holder;
    for (int k = 2; k < 60; ++k) doubling += R"(,{"children":[)" + std::to_string(k) + ',' + std::to_string(k) + "]}";
    BOOST_TEST(read(doubling + R"(,{"mesh":0})").error().code() == ErrorCode::too_many_nodes);
}

BOOST_AUTO_TEST_CASE(a_skinned_collider_follows_its_joints) {
    // The positions are the joints, which are all zero, and the weights.
    const std::string skin = R"("skins":[{"joints":[1]}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2}}]}],
        "accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":3},
        {"componentType":5121,"type":"VEC4","count":3},
        {"bufferView":0,"byteOffset":36,"componentType":5126,"type":"VEC4","count":3}],)";
    const auto mesh = read(R"({"mesh":0,"skin":0,"translation":[9,0,0],"scale":[2,4,8],)" + khr(R"({"node":0})") +
                               R"(},{"translation":[0,5,0]})",
                           skin, {{}, {0, 0, 1}, {1, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {}});
    BOOST_TEST(bounds_of(mesh) == (BoundingBox{{0, 5, 0}, {1, 5, 1}}));
}

BOOST_AUTO_TEST_CASE(a_scale_of_zero_turns_a_shape_off) {
    const std::string box = shapes("KHR_implicit_shapes", R"({"type":"box"})");
    for (const std::string role : {"collider", "trigger"}) {
        for (const bool is_inherited : {false, true}) {
            const std::string zero = R"("scale":[0,0,0],)";
            const Mesh mesh = read(R"({"children":[1],)" + khr(R"({"shape":0})") + "},{" + (is_inherited ? zero : "") +
                                       R"("children":[2]},{"name":"off",)" + (is_inherited ? "" : zero) +
                                       khr(R"({"shape":0})", role) + '}',
                                   box)
                                  .value();
            const LevelStorage level = level_of(mesh);
            BOOST_TEST(mesh.triangles().size() == 12U);
            for (const LevelEntity& marker : level.view().markers()) BOOST_TEST(marker.volume_count() == 0U);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_compound_trigger_has_the_volumes_of_its_parts) {
    const std::string part = R"("extensions":{"OMI_physics_body":{"trigger":{"shape":0}}}})";
    const LevelStorage level = level_of(read(R"({"name":"goal","translation":[0,10,0],"children":[1,2],
                 "extensions":{"OMI_physics_body":{"trigger":{"nodes":[1,2]}}}},{)" +
                                                 part + R"(,{"translation":[4,0,0],)" + part,
                                             shapes("OMI_physics_shape", R"({"type":"box","box":{"size":[2,2,2]}})"))
                                            .value());
    const LevelEntity goal = level.view().find_entity("goal").value();
    BOOST_TEST(goal.volume_count() == 2U);
    BOOST_TEST(goal.bounds() == (BoundingBox{{-1, 9, -1}, {5, 11, 1}}));
}

BOOST_AUTO_TEST_CASE(only_the_corners_of_a_hull_are_limited) {
    Random random(78);
    const std::string node = R"({"mesh":0,)" + khr(R"({"node":0,"convexHull":true})") + '}';
    for (const std::size_t count : {24U, 4095U, 4098U, 12'000U}) {
        // An octahedron's corners, anywhere among points inside it.
        std::vector<Vector3> points(count);
        for (Vector3& point : points) point = random.vector(1);
        const Vector3 corners[] = {{9, 0, 0}, {-9, 0, 0}, {0, 9, 0}, {0, -9, 0}, {0, 0, 9}, {0, 0, -9}};
        for (std::size_t k = 0; k < 6; ++k) points[k * (count / 6) + random.below(count / 6)] = corners[k];
        const Mesh mesh = read(node, "", points).value();
        BOOST_TEST(mesh.triangles().size() == 8U);
        BOOST_TEST(std::ranges::is_permutation(mesh.vertices(), corners));
        BOOST_TEST(open_edges(level_of(mesh)).empty());

        for (Vector3& point : points) point.y = 0;
        BOOST_TEST(read(node, "", points).value().triangles().size() == count / 3, "a flat mesh stands for itself");
    }
}

BOOST_AUTO_TEST_CASE(shapes_that_are_not_read_are_named) {
    BOOST_TEST(read(R"({"name":"spawn"})").error().detail() == "no node has a physics shape");
    BOOST_TEST(read(R"({"name":"wall","extensions":{"OMI_collider":{"collider":0}}})")
                   .error()
                   .detail()
                   .ends_with("wall, an old OMI shape"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
