#include <support/fields.hpp>
#include <support/testing.hpp>

#include <algorithm>

namespace kiln::test {
namespace {

using enum ErrorCode;

std::string raw_bytes(const std::vector<std::uint16_t>& samples, ByteOrder order) {
    std::string bytes;
    for (const std::uint16_t value : samples) {
        for (const int shift : {0, 8})
            bytes += static_cast<char>(value >> (order == ByteOrder::big ? 8 - shift : shift));
    }
    return bytes;
}

/// A corner of some hills that are 256 square.
std::vector<std::uint16_t> strip_of_hills(std::size_t columns, std::size_t rows) {
    static const Heights hills = rolling_hills(256);
    std::vector<std::uint16_t> samples(columns * rows);
    for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = hills.samples[i / columns * 256 + i % columns];
    return samples;
}

std::string refusal_of(const std::string& bytes, const ImportOptions& options) {
    const auto map = parse_raw16(bytes, options);
    return map ? std::string() : std::string(map.error().detail());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(height_maps)

/// dune.pgm was written from this formula, and ImageMagick wrote dune.r16 from that.
BOOST_AUTO_TEST_CASE(files_give_their_samples) {
    const ImportOptions options{.scale = 2,
                                .origin = {1, 2, 3},
                                .spacing = 0.25f,
                                .height_step = 0.125f,
                                .rows = 13,
                                .byte_order = ByteOrder::big};
    for (const std::string name : {"dune.pgm", "dune.r16"}) {
        const LevelStorage level =
            build_level(read_height_map(KILN_SOURCE_DIR "/tests/samples/" + name, options).value()).value();
        const HeightField grid = level.view().height_field().value();
        BOOST_REQUIRE((grid.columns() == 21 && grid.rows() == 13));
        for (std::size_t i = 0; i < std::size_t{21} * 13; ++i) {
            const std::size_t column = i % 21, row = i / 21;
            KILN_HOLDS(grid.sample(column, row) == 1000 + 37 * column * column + 113 * row + column * row % 7 * 9, i);
        }
        BOOST_TEST(grid.position(2, 0) == (Vector3{-1, 283, -6}));
    }
}

BOOST_AUTO_TEST_CASE(the_wrong_call_says_which_is_right) {
    BOOST_TEST(read_mesh(KILN_SOURCE_DIR "/tests/samples/dune.pgm").error().detail().contains("read_height_map"));
    BOOST_TEST(read_height_map(KILN_SOURCE_DIR "/tests/samples/room.obj").error().code() == unknown_format);
    BOOST_TEST(read_height_map(KILN_SOURCE_DIR "/tests/decoders/samples/dune.png").error().detail().contains("libpng"));
    BOOST_TEST(read_height_map("absent.r16").error().code() == cannot_read);
}

BOOST_AUTO_TEST_CASE(every_cut_is_refused) {
    const std::string pgm = read_file(KILN_SOURCE_DIR "/tests/samples/dune.pgm").value();
    const std::string raw = read_file(KILN_SOURCE_DIR "/tests/samples/dune.r16").value();
    for (std::size_t size = 2; size < pgm.size(); ++size)
        KILN_HOLDS(parse_pgm(pgm.substr(0, size)).error().code() == truncated, size);
    for (std::size_t size = 0; size < raw.size(); ++size)
        KILN_HOLDS(parse_raw16(raw.substr(0, size), {.columns = 21, .rows = 13}).error().code() == truncated, size);
}

BOOST_AUTO_TEST_CASE(swapped_bytes_are_noticed_and_right_ones_are_not) {
    for (const int divisor : {1, 16, 64}) {
        std::vector<std::uint16_t> samples = rolling_hills(257).samples;
        for (std::uint16_t& value : samples) value = static_cast<std::uint16_t>(value / divisor);
        const std::string big = raw_bytes(samples, ByteOrder::big);
        BOOST_TEST(std::ranges::equal(parse_raw16(raw_bytes(samples, ByteOrder::little))->samples(), samples));
        BOOST_TEST(std::ranges::equal(parse_raw16(big, {.byte_order = ByteOrder::big})->samples(), samples));
        BOOST_TEST(parse_raw16(big).error().code() == wrong_byte_order, divisor);
        BOOST_TEST(parse_raw16(big, {.byte_order = ByteOrder::little}).has_value());
    }
    // Eight bits that were widened, in each of the three usual ways.
    for (const int factor : {1, 256, 257}) {
        std::vector<std::uint16_t> samples = rolling_hills(65).samples;
        for (std::uint16_t& value : samples) value = static_cast<std::uint16_t>(value / 256 * factor);
        BOOST_TEST(parse_raw16(raw_bytes(samples, ByteOrder::little)).has_value(), factor);
    }
    Random random(1);
    for (int i = 0; i < cases(200); ++i) {
        const Heights ground = rough_ground(random, 60);
        const auto map =
            parse_raw16(raw_bytes(ground.samples, ByteOrder::little), {.columns = static_cast<int>(ground.columns)});
        KILN_HOLDS(map && std::ranges::equal(map->samples(), ground.samples), i, ground.columns, ground.rows);
    }
}

BOOST_AUTO_TEST_CASE(a_wrong_width_is_noticed_and_a_right_one_is_not) {
    const auto error_of = [](std::size_t columns, std::size_t rows, const ImportOptions& options = {}) {
        return refusal_of(raw_bytes(strip_of_hills(columns, rows), ByteOrder::little), options);
    };
    BOOST_TEST(error_of(256, 64) == "it could have 128 columns, but is far smoother with 256");
    BOOST_TEST(error_of(64, 256) == "it could have 128 columns, but is far smoother with 64");
    BOOST_TEST(error_of(225, 100) == "it could have 150 columns, but is far smoother with 225");
    BOOST_TEST(error_of(200, 120, {.columns = 120}) == "it could have 120 columns, but is far smoother with 200");
    BOOST_TEST(error_of(200, 120, {.rows = 200}) == "it could have 120 columns, but is far smoother with 200");
    BOOST_TEST(error_of(128, 256, {.columns = 256}) == "it could have 256 columns, but is far smoother with 128");
    BOOST_TEST(error_of(200, 120, {.columns = 120, .rows = 200}).empty());
    for (const std::size_t side : {8U, 16U, 50U, 128U, 256U}) BOOST_TEST(error_of(side, side).empty(), side);
    Random random(2);
    for (int i = 0; i < cases(200); ++i) {
        const int columns = random.whole(2, 256);
        const std::size_t rows = 2 + random.below(255);
        KILN_HOLDS(error_of(static_cast<std::size_t>(columns), rows, {.columns = columns}).empty(), columns, rows);
    }
    // Along a row these are smoother than from one row to the next.
    for (const std::size_t side : {64U, 120U, 513U}) {
        std::vector<std::uint16_t> ramp(side * side);
        for (std::size_t i = 0; i < ramp.size(); ++i) ramp[i] = static_cast<std::uint16_t>(i / side * 100);
        BOOST_TEST(refusal_of(raw_bytes(ramp, ByteOrder::little), {}).empty(), side);
    }
}

BOOST_AUTO_TEST_CASE(eight_bits_are_not_taken_for_sixteen) {
    const auto error_of = [](std::size_t columns, std::size_t rows, int divisor, const ImportOptions& options = {}) {
        std::string bytes;
        for (const std::uint16_t value : strip_of_hills(columns, rows)) bytes += static_cast<char>(value / divisor);
        return refusal_of(bytes, options);
    };
    const std::string refusal = "its samples seem to have 8 bits; if so, export 16 instead";
    for (const int divisor : {160, 1000}) {
        BOOST_TEST(error_of(256, 128, divisor) == refusal);
        BOOST_TEST(error_of(128, 256, divisor) == refusal);
        BOOST_TEST(error_of(200, 200, divisor, {.columns = 200}) == refusal);
        BOOST_TEST(error_of(256, 128, divisor, {.columns = 128, .rows = 128}).empty());
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
