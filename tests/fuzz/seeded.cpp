// A short seeded run of each fuzz target, with any compiler.

#include <fuzz/targets.hpp>
#include <support/fields.hpp>
#include <support/testing.hpp>

namespace kiln::test {
namespace {

void mutate_text(std::string& text, Random& random) {
    constexpr std::string_view pieces[] = {"0",  "1",    "7", "-", "9999999999", "e38",  ".",  " ",
                                           "\n", "\\\n", "/", "#", "f ",         "v ",   "\"", "[",
                                           "]",  "{",    "}", ",", "\\u",        "null", "%",  "\xff"};
    const std::size_t at = random.below(text.size() + 1);
    if (random.one_in(8)) text.insert(at, text.substr(random.below(text.size() + 1), random.below(40)));
    if (random.one_in(40)) text.resize(at);
    text.replace(at, random.below(3), pieces[random.below(std::size(pieces))]);
}

void mutate_words(std::string& bytes, Random& random) {
    const std::size_t count = bytes.size() / 4;
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[4 * random.below(count)], 4);
    word = std::array{word,
                      word + 1,
                      static_cast<std::uint32_t>(random.below(count + 9)),
                      static_cast<std::uint32_t>(random.bits()),
                      0U,
                      ~0U}
               .at(random.below(6));
    std::memcpy(&bytes[4 * random.below(count)], &word, 4);
}

void run(bool (*target)(std::string_view), void (*mutate)(std::string&, Random&), const std::string& seed,
         int usual = 8000) {
    BOOST_REQUIRE(target(seed));
    Random random(seed.size());
    int accepted = 0;
    const int total = cases(usual);
    for (int i = 0; i < total; ++i) {
        std::string bytes = seed;
        for (int changes = random.whole(1, 3); changes > 0; --changes) mutate(bytes, random);
        // An exact allocation, so that the sanitizer sees a read past the end.
        const std::vector<char> exact(bytes.begin(), bytes.end());
        accepted += target({exact.data(), exact.size()}) ? 1 : 0;
    }
    BOOST_TEST((accepted > total / 40 && accepted < total - total / 40), accepted << " were accepted");
}

std::string stored_bytes(Level level) {
    std::string bytes;
    for (const std::byte byte : save_level(level)) bytes += static_cast<char>(byte);
    return bytes;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(fuzz)

BOOST_AUTO_TEST_CASE(obj) { run(fuzz_obj, mutate_text, read_file(KILN_SOURCE_DIR "/tests/samples/room.obj").value()); }
BOOST_AUTO_TEST_CASE(gltf) {
    run(fuzz_gltf, mutate_text, read_file(KILN_SOURCE_DIR "/tests/samples/room.gltf").value());
}

BOOST_AUTO_TEST_CASE(map_file) {
    run(fuzz_map, mutate_text, read_file(KILN_SOURCE_DIR "/tests/samples/yard.map").value());
}

BOOST_AUTO_TEST_CASE(pgm_file) {
    run(fuzz_pgm, mutate_text, "P2\n# a ramp\n3 2 999\n10 20 30\n40 50 60\n# no more\n", 2000);
}

BOOST_AUTO_TEST_CASE(stored) {
    Mesh mesh = tiled_floor(7);
    mesh.set_object("crate");
    mesh.add_box({{1, 0, 1}, {2, 1, 2}});
    mesh.add_marker({Name("spawn")});
    mesh.add_property("team", "red");
    mesh.add_volume(corners(BoundingBox{{}, {1, 1, 1}}));
    mesh.add_notice(Error(ErrorCode::not_solid, 3, "water"));
    run(fuzz_stored, mutate_words, stored_bytes(level_of(mesh)));
}

BOOST_AUTO_TEST_CASE(stored_height_field) {
    Heights hills = rolling_hills(19);
    for (std::size_t i = 0; i < std::size_t{18} * 18; ++i) hills.cells.push_back(i % 7 == 0 ? hole_cell : i % 2);
    run(fuzz_stored, mutate_words, stored_bytes(hills.field()), 1500);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
