#include <support/testing.hpp>

#include <kiln-bake/decoders.hpp>

#include <algorithm>

namespace kiln::test {
namespace {

std::filesystem::path sample(const std::string& name) { return KILN_SOURCE_DIR "/tests/decoders/samples/" + name; }

bool has_libpng() {
#ifdef KILN_WITH_PNG
    return true;
#else
    std::cout << "SKIPPED: libpng-dev is absent\n";
    return false;
#endif
}

bool is_same(const std::string& png, const std::filesystem::path& pgm) {
    const HeightMap ours = baker::read_any_height_map(sample(png)).value();
    const HeightMap truth = read_height_map(pgm).value();
    return ours.columns() == 21 && ours.rows() == 13 && std::ranges::equal(ours.samples(), truth.samples());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(png_height_maps)

BOOST_AUTO_TEST_CASE(keep_their_samples_however_they_were_saved) {
    if (!has_libpng()) return;
    for (const char* name : {"dune.png", "dune_rgba.png"})
        BOOST_TEST(is_same(name, KILN_SOURCE_DIR "/tests/samples/dune.pgm"), name);
    for (const char* name : {"dune8.png", "dune8_palette.png"}) BOOST_TEST(is_same(name, sample("dune8.pgm")), name);
}

BOOST_AUTO_TEST_CASE(name_a_pixel_that_has_colour) {
    if (!has_libpng()) return;
    BOOST_TEST(baker::read_any_height_map(sample("dune8_red_dot.png")).error() ==
               Error(ErrorCode::color_image, 0, "column 4 of row 2 is not grey"));
}

BOOST_AUTO_TEST_CASE(are_refused_if_cut_or_damaged) {
    if (!has_libpng()) return;
    const detail::PngReader read = baker::png_reader;
    std::string bytes = read_file(sample("dune.png")).value();
    for (std::size_t size = 0; size < bytes.size(); ++size)
        KILN_HOLDS(read(bytes.substr(0, size), {}).error().code() == ErrorCode::truncated, size);
    BOOST_TEST(read(bytes, {.columns = 20}).error().detail() == "the file has 21 columns and 13 rows");
    BOOST_TEST(read("P5 2 2 255 abcd", {}).error() == Error(ErrorCode::bad_height_map, 0, "Not a PNG file"));
    ++bytes[bytes.find("IDAT") + 40];
    BOOST_TEST(read(bytes, {}).error().code() == ErrorCode::bad_height_map);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
