#include <support/testing.hpp>

#include <kiln-bake/decoders.hpp>

#include <type_traits>

namespace kiln::test {
namespace {

using enum ErrorCode;

std::filesystem::path sample(const std::string& name) { return KILN_SOURCE_DIR "/tests/decoders/samples/" + name; }

template <class Function>
    requires std::is_function_v<Function>
bool has_library(Function* decoder, const char* package) {
    if (decoder == nullptr) std::cout << "SKIPPED: " << package << " is absent\n";
    return decoder != nullptr;
}

bool has_draco() { return has_library(baker::decoders.draco, "libdraco-dev"); }
bool has_meshopt() { return has_library(baker::decoders.meshopt, "libmeshoptimizer-dev"); }

/// The level's hash, or the error.
std::string outcome(const std::expected<Mesh, Error>& mesh) {
    if (!mesh) return to_string(Error(mesh.error().code(), 0, mesh.error().detail()));
    return std::to_string(content_hash(level_of(*mesh)));
}

std::string plain_twin(const std::string& name) {
    const Mesh mesh = read_mesh(sample(name + ".plain.glb")).value();
    BOOST_TEST(mesh.triangles().size() == 110U);
    return outcome(mesh);
}

/// A GLB file in two parts, to be damaged.
struct Glb {
    std::string json, binary;

    explicit Glb(const std::string& name) {
        const std::string bytes = read_file(sample(name + ".glb")).value();
        json = bytes.substr(20, detail::read_unsigned(bytes.data() + 12));
        binary = bytes.substr(28 + json.size());
    }

    /// With the first `old` in its JSON replaced.
    [[nodiscard]] Glb with(const std::string& old, const std::string& text) const {
        Glb changed = *this;
        changed.json.replace(json.find(old), old.size(), text);
        return changed;
    }

    [[nodiscard]] std::expected<Mesh, Error> read() const {
        const auto word = [](std::size_t size) {
            return std::string{static_cast<char>(size), static_cast<char>(size >> 8), '\0', '\0'};
        };
        const std::string bytes = "glTF" + word(2) + word(28 + json.size() + binary.size()) + word(json.size()) +
                                  "JSON" + json + word(binary.size()) + "BIN" + '\0' + binary;
        detail::Chars storage;
        return detail::read_opened_gltf(detail::open_gltf(bytes, storage), {}, {{}, baker::decoders});
    }
};

/// Neither format has a checksum, so some damage only moves vertices.
void flip_bytes_of(const std::string& name) {
    const Glb whole(name);
    Random random(24);
    int refused = 0;
    for (std::size_t at = 0; at < whole.binary.size(); ++at) {
        Glb damaged = whole;
        damaged.binary[at] = static_cast<char>(damaged.binary[at] ^ random.whole(1, 255));
        const auto mesh = damaged.read();
        KILN_HOLDS(mesh ? mesh->triangles().size() <= 110 : mesh.error().code() != out_of_memory, at);
        refused += mesh ? 0 : 1;
    }
    BOOST_TEST(refused > 0, name);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(compressed_gltf)

BOOST_AUTO_TEST_CASE(without_a_decoder_the_error_names_the_package) {
    BOOST_TEST(read_mesh(sample("draco.glb")).error().detail().contains("libdraco-dev"));
    for (const char* name : {"meshopt.glb", "meshopt_khr.glb"})
        BOOST_TEST(read_mesh(sample(name)).error().detail().contains("libmeshoptimizer-dev"));
}

BOOST_AUTO_TEST_CASE(draco_gives_what_another_decoder_does) {
    if (!has_draco()) return;
    for (const std::string name : {"draco", "draco_sequential", "draco_textured"})
        BOOST_TEST(outcome(baker::read_any_mesh(sample(name + ".glb"), {.strict = true})) == plain_twin(name), name);
}

BOOST_AUTO_TEST_CASE(meshopt_gives_what_another_decoder_does) {
    if (!has_meshopt()) return;
    for (const std::string name : {"meshopt", "meshopt_filters"})
        BOOST_TEST(outcome(baker::read_any_mesh(sample(name + ".glb"), {.strict = true})) == plain_twin(name), name);
    Glb renamed("meshopt");
    while (renamed.json.contains("EXT_meshopt")) renamed = renamed.with("EXT_meshopt", "KHR_meshopt");
    BOOST_TEST(outcome(renamed.read()) == plain_twin("meshopt"));
#if MESHOPTIMIZER_VERSION >= 230
    BOOST_TEST(outcome(Glb("meshopt_khr").read()) == plain_twin("meshopt"));
#else
    BOOST_TEST(outcome(Glb("meshopt_khr").read()).ends_with("it needs libmeshoptimizer-dev 0.23 or later"));
#endif
}

BOOST_AUTO_TEST_CASE(a_fallback_buffer_is_read_if_it_is_there) {
    if (!has_meshopt()) return;
    const Mesh plain = read_mesh(sample("meshopt_fallback.gltf")).value();
    BOOST_TEST(outcome(baker::read_any_mesh(sample("meshopt_fallback.gltf"))) == outcome(plain));

    const std::string text = read_file(sample("meshopt_fallback.gltf")).value();
    const std::string compressed = read_file(sample("meshopt_fallback.bin")).value();
    const SideFile side_files[] = {{"meshopt_fallback.bin", compressed}};
    detail::Chars storage;
    const Mesh decoded =
        detail::read_opened_gltf(detail::open_gltf(text, storage), {.side_files = side_files}, {{}, baker::decoders})
            .value();
    BOOST_REQUIRE(decoded.triangles().size() == plain.triangles().size());
    for (std::size_t i = 0; i < plain.triangles().size(); ++i) {
        // The codec may start a triangle at another of its corners.
        const auto [a, b, c] = plain.triangle(i);
        const Triangle found = decoded.triangle(i);
        KILN_HOLDS(found == Triangle(a, b, c) || found == Triangle(b, c, a) || found == Triangle(c, a, b), i);
    }
}

BOOST_AUTO_TEST_CASE(damaged_draco_is_refused) {
    if (!has_draco()) return;
    const Glb whole("draco");
    for (int size = 0; size < 80; ++size) {
        const auto mesh = whole.with("\"byteLength\":80", "\"byteLength\":" + std::to_string(size)).read();
        KILN_HOLDS(!mesh && mesh.error().detail().starts_with("bufferView 0: Draco: "), size);
    }
    const auto counting = [&](const std::string& count) {
        return whole.with("\"count\":36", "\"count\":" + count).read();
    };
    BOOST_TEST(outcome(counting("33")).ends_with("more triangles than the accessor has"));
    BOOST_TEST(counting("4000000000").error().code() == too_many_triangles);
    BOOST_TEST(outcome(counting("39")) == plain_twin("draco"));
    BOOST_TEST(counting("39")->notices().front().cause.detail() == "count gives 13 triangles, and Draco 12");
    BOOST_TEST(outcome(whole.with("{\"POSITION\":0}", "{\"POSITION\":9}").read()).ends_with("lacks POSITION"));

    // After the header's 11 bytes come the triangles and then the vertices, seven bits to a byte.
    for (const std::size_t at : {11U, 12U}) {
        Glb boasting("draco_sequential");
        boasting.binary.replace(at, 5, "\xff\xff\xff\xff\x07");
        BOOST_TEST(outcome(boasting.read()).ends_with("than the accessor has"), at);
    }
    for (const char* name : {"draco", "draco_sequential", "draco_textured"}) flip_bytes_of(name);
}

BOOST_AUTO_TEST_CASE(damaged_meshopt_is_refused) {
    if (!has_meshopt()) return;
    const Glb whole("meshopt_filters");
    for (int size = 0; size < 306; size += 5) {
        const auto mesh = whole.with("\"byteLength\":306", "\"byteLength\":" + std::to_string(size)).read();
        KILN_HOLDS(!mesh && mesh.error().detail().starts_with("bufferView 0: "), size);
    }
    const auto claiming = [&](std::uint64_t count, std::uint64_t stride) {
        return outcome(whole.with("\"byteLength\":528", "\"byteLength\":" + std::to_string(count * stride))
                           .with("\"count\":44", "\"count\":" + std::to_string(count))
                           .with("12,\"mode\"", std::to_string(stride) + ",\"mode\"")
                           .read());
    };
    BOOST_TEST(claiming(44, 12) == plain_twin("meshopt_filters"));
    BOOST_TEST(claiming(440, 12).ends_with("meshopt cannot decode it"));
    BOOST_TEST(claiming(80'000'000, 12).ends_with("too little meshopt data for its count"));
    BOOST_TEST(claiming(300'000'000, 12).ends_with("once it is decompressed"));
    for (const std::uint64_t stride : {0U, 6U, 260U}) BOOST_TEST(claiming(88, stride).contains("byteStride must"));
    BOOST_TEST(outcome(whole.with("\"count\":44", "\"count\":45").read()).ends_with("not count times byteStride"));
    for (const char* filter : {"QUATERNION", "OCTAHEDRAL", "COLOR", "?"})
        BOOST_TEST(outcome(whole.with("EXPONENTIAL", filter).read()).ends_with("does not suit this data"));
    for (const char* mode : {"TRIANGLES", "INDICES", "?"})
        BOOST_TEST(whole.with("ATTRIBUTES", mode).read().error().code() == bad_gltf);
    for (const char* name : {"meshopt", "meshopt_filters"}) flip_bytes_of(name);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
