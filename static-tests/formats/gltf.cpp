#include <checks.hpp>

#include <kiln/formats/formats.hpp>
#include <kiln/level/level.hpp>

namespace kiln::test {

using enum ErrorCode;

// The buffer holds (0,0,0), (2,0,0), (0,2,0) and (2,2,0).
#define BUFFER \
    R"("buffers":[{"byteLength":48,"uri":"data:application/octet-stream;base64,AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAEAAAAAA"}])"
#define FILE_WITH(buffer, primitive, rest)                                                                               \
    R"({"asset":{"version":"2.0"},)" buffer R"(,"bufferViews":[{"buffer":0,"byteLength":48}],)"                          \
    R"("accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"}],"materials":[{"name":"caf\u00e9"}],)" \
    R"("meshes":[{"name":"shape","primitives":[{"attributes":{"POSITION":0})" primitive "}]}]," rest "}"
#define GLTF(rest) FILE_WITH(BUFFER, "", rest)
#define DRAWN R"("nodes":[{"mesh":0}])"

// Nodes and primitives.
constexpr bool faces_positive_z(Level level, float x) {
    return raycast(Ray{{x, 0.5f, 3}, {0, 0, -1}}, level, {.front_faces_only = true})->t == 3 &&
           !raycast(Ray{{x, 0.5f, -3}, {0, 0, 1}}, level, {.front_faces_only = true});
}
constexpr Level mirrored = bake([] { return parse_gltf(GLTF(R"("nodes":[{"mesh":0,"scale":[-1,1,1]}])")); });
constexpr Level twice =
    bake([] { return parse_gltf(GLTF(R"("nodes":[{"mesh":0,"scale":[-1,1,1]},{"children":[0],"scale":[-1,1,1]}])")); });
static_assert(faces_positive_z(mirrored, -0.5f), "a mirrored node keeps its front");
static_assert(faces_positive_z(twice, 0.5f), "a node mirrored twice keeps its front");
static_assert(twice.triangle_count() == 1, "a child is drawn once");

static_assert(parse_gltf(GLTF(R"("nodes":[{"mesh":0,"matrix":[0,1,0,0,-1,0,0,0,0,0,1,0,5,0,0,1]}])"))->triangle(0).b ==
                  Vector3{5, 2, 0},
              "a node's matrix is column-major");
static_assert(
    parse_gltf(
        GLTF(R"("nodes":[{"mesh":0,"translation":[5,0,0],"rotation":[0,0,0.7071068,0.7071068],"scale":[3,1,1]}])"))
            ->triangle(0)
            .b == Vector3{5, 6, 0},
    "a node is scaled, then turned, then moved");
static_assert(parse_gltf(GLTF(R"("scene":1,"scenes":[{},{"nodes":[0,1]}],"nodes":[{"mesh":0},{"mesh":0},{"mesh":0}])"))
                      ->triangles()
                      .size() == 2,
              "only the nodes of the default scene are drawn");
static_assert(parse_gltf(FILE_WITH(BUFFER, R"(,"mode":5)", DRAWN))->triangle(1) ==
                  Triangle{{2, 0, 0}, {2, 2, 0}, {0, 2, 0}},
              "every other triangle of a strip is flipped, to keep its front");
static_assert(parse_gltf(FILE_WITH(BUFFER, R"(,"mode":6)", DRAWN))->triangle(1) ==
                  Triangle{{0, 2, 0}, {2, 2, 0}, {0, 0, 0}},
              "the triangles of a fan share its first vertex");
static_assert(parse_gltf(FILE_WITH(BUFFER, R"(,"material":0)", DRAWN))->surface(0) ==
                  Surface{material_id("caf\xc3\xa9"), object_id("shape")},
              "a triangle is named after its material and mesh, with JSON's escapes undone");
static_assert(parse_gltf(GLTF(R"("nodes":[{"mesh":0,"tr\u0061nslation":[7,0,0]}])"))->triangle(0).a.x == 7,
              "a key may have escapes");
static_assert(
    parse_gltf(
        GLTF(R"("nodes":[{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}])"))
            ->triangle(3)
            .a == Vector3{2, 2, 0},
    "each instance of a node is drawn");

// Quantised positions, with a stride, in a side file.
constexpr std::string_view quantised =
    R"({"asset":{"version":"2.0"},"extensionsRequired":["KHR_mesh_quantization","EXT_texture_webp"],
    "buffers":[{"uri":"my%20data.bin","byteLength":12}],"bufferViews":[{"buffer":0,"byteLength":12,"byteStride":4}],"nodes":[{"mesh":0}],
    "accessors":[{"bufferView":0,"componentType":5120,"normalized":true,"count":3,"type":"VEC3"}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]})";
constexpr SideFile side_files[] = {{"my data.bin", {"\0\0\0?\x7f\0\0?\0\x80\0?", 12}}};
static_assert(parse_gltf(quantised, {.side_files = side_files})->triangle(0) == Triangle{{}, {1, 0, 0}, {0, -1, 0}},
              "normalised bytes run from -1 to 1, and the stride skips padding");
static_assert(side_file_names(quantised)->front() == "my data.bin",
              "a side file's name has its percent escapes undone");
static_assert(parse_gltf(quantised).error() == Error(missing_side_file, 2, "my data.bin"),
              "a missing side file is named");

// Markers.
#define MARKED \
    GLTF(      \
        R"("nodes":[{"mesh":0,"name":"door","translation":[4,0,0]},{"name":"spawn","translation":[1,2,3],"rotation":[0,0.7071068,0,0.7071068]},{"name":"spawn","scale":[1,2,3]},{"name":"lens","camera":0}])")
constexpr Level marked = bake([] { return parse_gltf(MARKED); });
static_assert(marked.marker_count() == 2, "only nodes with no mesh or camera are markers");
static_assert(marked.marker("spawn").position == Vector3{1, 2, 3}, "a marker has its node's position");
static_assert(close(marked.marker("spawn").facing(), {-1, 0, 0}), "a marker faces along its own -Z");
static_assert(contains(marked.marker("spawn", 1).box(), {1, 2, 3}) &&
                  !contains(marked.marker("spawn", 1).box(), {1.5f, 2, 3}),
              "a marker's box reaches as far as its scale");
static_assert(!marked.find_marker("spawn", 2), "markers of one name are counted from zero");
static_assert(marked.marker_at(0).placement().translation.z == 3, "a marker's placement has its position");
constexpr Level turned = bake([] { return parse_gltf(MARKED, {.scale = 2, .up = UpAxis::z}); });
static_assert(turned.marker("spawn").position == Vector3{2, 6, -4},
              "a marker's position is scaled and turned with the level");
static_assert(turned.marker("spawn", 1).scale == Vector3{2, 6, 4},
              "a marker's size is scaled and turned with the level");
static_assert(parse_gltf(MARKED, {.keep_objects = "door", .pivot = "door"})->triangle(0).a == Vector3{},
              "the pivot becomes the origin");
static_assert(parse_gltf(MARKED, {.drop_objects = "sp*"})->markers().empty(),
              "markers are dropped by name, like objects");
static_assert(parse_gltf(MARKED, {.pivot = "gate"}).error() == Error(unknown_name, 0, "gate"),
              "an unknown pivot is named");

// Properties.
constexpr Level chest = bake(
    [] { return parse_gltf(GLTF(R"("nodes":[{"name":"chest","extras":{"loot":{"keys":["red"],"at":[1,2,3]}}}])")); });
static_assert(chest.entity("chest").text("loot.keys.0") == "red", "a container gives a property for each member");
static_assert(chest.entity("chest").vector("loot.at") == Vector3{1, 2, 3}, "a list of numbers is one property");

// Physics shapes.
static_assert(
    parse_gltf(
        GLTF(
            R"("nodes":[{"mesh":0,"children":[1],"extensions":{"KHR_physics_rigid_bodies":{"collider":{"geometry":{"node":0,"convexHull":true}}}}},{"mesh":0,"translation":[0,0,1]}])"),
        {.colliders = ImportColliders::only})
            ->triangles()
            .size() == 8,
    "the hull of a branch of two triangles is a prism");

// Errors.
static_assert(parse_gltf(GLTF(R"("extensionsRequired":["EXT_mesh_manifold"],)" DRAWN)).error().detail() ==
                  "EXT_mesh_manifold",
              "an extension that is required and not supported is named");
static_assert(parse_gltf(GLTF(R"("extensionsRequired":["KHR_draco_mesh_compression"],)" DRAWN)).error() ==
                  Error(unsupported_extension, 1, "Draco: install libdraco-dev, and use kiln-bake or BAKE TOOL"),
              "a compressed file's error says how to read it");
static_assert(parse_gltf(GLTF(R"("extensionsRequired":["EXT_meshopt_compression"],)" DRAWN)).error() ==
                  Error(unsupported_extension, 1,
                        "meshopt: install libmeshoptimizer-dev, and use kiln-bake or BAKE TOOL"),
              "that of compressed buffers too");
static_assert(parse_gltf(GLTF(R"("nodes":[{"mesh":3}])")).error().detail() == "mesh 3",
              "an index out of range is named");
static_assert(parse_gltf(GLTF(R"("nodes":[{"mesh":0,"scale":[1]}])")).error().code() == bad_gltf,
              "a scale needs three numbers");
static_assert(
    parse_gltf(GLTF(R"("scenes":[{"nodes":[0]}],"nodes":[{"children":[1]},{"children":[0]}])")).error().code() ==
        nested_too_deeply,
    "a cycle of nodes is refused");
static_assert(parse_gltf("{\n\"asset\" 1}").error() == Error(bad_json, 2, "1}"),
              "bad JSON is reported with its line and text");
static_assert(parse_gltf("[abcdefghijklmnopqrs\xc3\xa9]").error().detail() == "abcdefghijklmnopqrs",
              "the quoted text never ends in half a character");
static_assert(parse_gltf("{\"a\":[").error().code() == truncated, "JSON that stops early is truncated");
static_assert(parse_gltf(R"({"asset":{"version":"1.0"}})").error().code() == unsupported_version, "glTF 1 is refused");
static_assert(parse_gltf(FILE_WITH(BUFFER, R"(,"mode":1)", DRAWN)).error().code() == no_faces, "lines are no faces");

}  // namespace kiln::test
