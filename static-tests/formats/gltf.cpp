#include <checks.hpp>

#include <kiln/kiln.hpp>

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

// A mirrored node keeps its front, and so does one that is mirrored twice.
constexpr bool faces_positive_z(Level level, float x) {
    return raycast(Ray{{x, 0.5f, 3}, {0, 0, -1}}, level, {.front_faces_only = true})->t == 3 &&
           !raycast(Ray{{x, 0.5f, -3}, {0, 0, 1}}, level, {.front_faces_only = true});
}
constexpr Level mirrored = bake([] { return parse_gltf(GLTF(R"("nodes":[{"mesh":0,"scale":[-1,1,1]}])")); });
constexpr Level twice =
    bake([] { return parse_gltf(GLTF(R"("nodes":[{"mesh":0,"scale":[-1,1,1]},{"children":[0],"scale":[-1,1,1]}])")); });
static_assert(faces_positive_z(mirrored, -0.5f) && faces_positive_z(twice, 0.5f) && twice.triangle_count() == 1);

static_assert(parse_gltf(GLTF(R"("nodes":[{"mesh":0,"matrix":[0,1,0,0,-1,0,0,0,0,0,1,0,5,0,0,1]}])"))->triangle(0).b ==
              Vector3{5, 2, 0});
static_assert(
    parse_gltf(
        GLTF(R"("nodes":[{"mesh":0,"translation":[5,0,0],"rotation":[0,0,0.7071068,0.7071068],"scale":[3,1,1]}])"))
        ->triangle(0)
        .b == Vector3{5, 6, 0});
static_assert(parse_gltf(GLTF(R"("scene":1,"scenes":[{},{"nodes":[0,1]}],"nodes":[{"mesh":0},{"mesh":0},{"mesh":0}])"))
                  ->triangles()
                  .size() == 2);
static_assert(parse_gltf(FILE_WITH(BUFFER, R"(,"mode":5)", DRAWN))->triangle(1) ==
                  Triangle{{2, 0, 0}, {2, 2, 0}, {0, 2, 0}},
              "a strip");
static_assert(parse_gltf(FILE_WITH(BUFFER, R"(,"mode":6)", DRAWN))->triangle(1) ==
                  Triangle{{0, 2, 0}, {2, 2, 0}, {0, 0, 0}},
              "a fan");
static_assert(parse_gltf(FILE_WITH(BUFFER, R"(,"material":0)", DRAWN))->surface(0) ==
              Surface{material_id("caf\xc3\xa9"), object_id("shape")});
static_assert(
    parse_gltf(
        GLTF(R"("nodes":[{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}])"))
        ->triangle(3)
        .a == Vector3{2, 2, 0});

// Quantised positions, with a stride, in a side file.
constexpr std::string_view quantised =
    R"({"asset":{"version":"2.0"},"extensionsRequired":["KHR_mesh_quantization","EXT_texture_webp"],
    "buffers":[{"uri":"my%20data.bin","byteLength":12}],"bufferViews":[{"buffer":0,"byteLength":12,"byteStride":4}],"nodes":[{"mesh":0}],
    "accessors":[{"bufferView":0,"componentType":5120,"normalized":true,"count":3,"type":"VEC3"}],"meshes":[{"primitives":[{"attributes":{"POSITION":0}}]}]})";
constexpr SideFile side_files[] = {{"my data.bin", {"\0\0\0?\x7f\0\0?\0\x80\0?", 12}}};
static_assert(parse_gltf(quantised, {.side_files = side_files})->triangle(0) == Triangle{{}, {1, 0, 0}, {0, -1, 0}});
static_assert(side_file_names(quantised)->front() == "my data.bin" &&
              parse_gltf(quantised).error() == Error(missing_side_file, 2, "my data.bin"));

// Markers.
#define MARKED \
    GLTF(      \
        R"("nodes":[{"mesh":0,"name":"door","translation":[4,0,0]},{"name":"spawn","translation":[1,2,3],"rotation":[0,0.7071068,0,0.7071068]},{"name":"spawn","scale":[1,2,3]},{"name":"lens","camera":0}])")
constexpr Level marked = bake([] { return parse_gltf(MARKED); });
static_assert(marked.marker_count() == 2 && marked.marker("spawn").position == Vector3{1, 2, 3} &&
              close(marked.marker("spawn").facing(), {-1, 0, 0}));
static_assert(contains(marked.marker("spawn", 1).box(), {1, 2, 3}) && !marked.find_marker("spawn", 2) &&
              marked.marker_at(0).placement().translation.z == 3);
constexpr Level turned = bake([] { return parse_gltf(MARKED, {.scale = 2, .up = UpAxis::z}); });
static_assert(turned.marker("spawn").position == Vector3{2, 6, -4} &&
              turned.marker("spawn", 1).scale == Vector3{2, 6, 4});
static_assert(parse_gltf(MARKED, {.keep_objects = "door", .pivot = "door"})->triangle(0).a == Vector3{} &&
              parse_gltf(MARKED, {.drop_objects = "sp*"})->markers().empty());
static_assert(parse_gltf(MARKED, {.pivot = "gate"}).error() == Error(unknown_name, 0, "gate"));

// Errors.
static_assert(parse_gltf(GLTF(R"("extensionsRequired":["KHR_draco_mesh_compression"],)" DRAWN)).error().detail() ==
              "KHR_draco_mesh_compression");
static_assert(parse_gltf(GLTF(R"("extensionsRequired":["EXT_meshopt_compression"],)" DRAWN)).error().code() ==
              unsupported_extension);
static_assert(parse_gltf(GLTF(R"("nodes":[{"mesh":3}])")).error().detail() == "mesh 3" &&
              parse_gltf(GLTF(R"("nodes":[{"mesh":0,"scale":[1]}])")).error().code() == bad_gltf);
static_assert(
    parse_gltf(GLTF(R"("scenes":[{"nodes":[0]}],"nodes":[{"children":[1]},{"children":[0]}])")).error().code() ==
    nested_too_deeply);
static_assert(parse_gltf("{\n\"asset\" 1}").error() == Error(bad_json, 2, "1}") &&
              parse_gltf("{\"a\":[").error().code() == truncated);
static_assert(parse_gltf(R"({"asset":{"version":"1.0"}})").error().code() == unsupported_version &&
              parse_gltf(FILE_WITH(BUFFER, R"(,"mode":1)", DRAWN)).error().code() == no_faces);

}  // namespace kiln::test
