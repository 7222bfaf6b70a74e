#include <kiln/formats/formats.hpp>
#include <kiln/level/level.hpp>

#include <algorithm>
#include <array>

namespace kiln::test {

using enum ErrorCode;
using namespace std::string_view_literals;

constexpr bool has_samples(const std::expected<HeightMap, Error>& map, std::array<std::uint16_t, 4> values) {
    return map->columns() == 2 && map->rows() == 2 && std::ranges::equal(map->samples(), values);
}

// PGM.
static_assert(has_samples(parse_pgm("P2 2 2 300 1 2 3 300"), {1, 2, 3, 300}), "samples keep their values");
static_assert(has_samples(parse_pgm("P5 2 2 255\n\n\t #"), {10, 9, 32, 35}), "one blank ends a binary file's header");
static_assert(has_samples(parse_pgm("P5 2 2 256\n\1\0\0\1\0\2\0\3"sv), {256, 1, 2, 3}), "the high byte comes first");
static_assert(has_samples(parse_pgm("P5\r\n# GIMP\r\n2 2\r\n255\r\n\1\2\3\4"), {1, 2, 3, 4}),
              "a header may be Windows text");
static_assert(has_samples(parse_pgm("\xef\xbb\xbfP2\r2 2#size\r9\r1\t2\r3 4 # end"), {1, 2, 3, 4}),
              "so may all of a text file");
static_assert(parse_pgm("P2\n2 2\n9\n1 2\n3 10").error() == Error(bad_height_map, 5, "column 1 of row 1 is above 9"),
              "no sample is above the greatest value");
static_assert(parse_pgm("P2\r\n2 2\r\n9\r\n1 2\r\n3 4.5").error() ==
                  Error(expected_number, 5, "a sample must be a whole number"),
              "a sample is a whole number");
static_assert(parse_pgm("P5 2 2 255 abc").error() == Error(truncated, 0, "3 bytes of samples, where 4 are needed"),
              "a cut-off file is refused");
static_assert(parse_pgm("P5 2 2 255 abcde").error().detail() == "more follows the last sample",
              "so is one that is too long");
static_assert(parse_pgm("P2 2 2 999 100 100 100 10").error().code() == truncated,
              "and one that may be cut in a number");
static_assert(parse_pgm("P6 2 2 255 ").error().code() == color_image, "a colour image is no height map");
static_assert(parse_pgm("P5 16386 99999999999999999999 255 ").error().code() == too_many_samples,
              "before it makes room");
static_assert(parse_pgm("P2 4 1 9 1 2 3 4").error().code() == no_faces, "a field has two rows at the least");

// Raw.
static_assert(has_samples(parse_raw16("\1\0\2\0\3\0\4\1"sv), {1, 2, 3, 260}), "it is square and little-endian");
static_assert(has_samples(parse_raw16("\0\1\0\2\0\3\1\4"sv, {.byte_order = ByteOrder::big}), {1, 2, 3, 260}),
              "an option makes it big-endian");
static_assert(parse_raw16("aabbccddeeff", {.columns = 3})->rows() == 2 &&
                  parse_raw16("aabbccddeeff", {.rows = 3})->columns() == 2,
              "one side tells the other");
static_assert(parse_raw16("aabbccddeeff").error() ==
                  Error(unknown_size, 0, "12 bytes: it is cut off, or is not square"),
              "a size that cannot be told is refused");
static_assert(parse_raw16("abcdefghi").error().detail() == "9 bytes: a square of 8 or 32 bits a sample; export 16",
              "other widths of sample are recognised");
static_assert(parse_raw16("aabbccddee", {.columns = 3}).error() ==
                  Error(bad_height_map, 0, "10 bytes: it is cut off, or no side has 3 samples"),
              "a file must fill its rows");
static_assert(parse_raw16("aabbccddee", {.columns = 2, .rows = 2}).error().code() == bad_height_map,
              "or if it is too long");
static_assert(parse_raw16("aabbccddee", {.columns = 3, .rows = 2}).error() ==
                  Error(truncated, 0, "10 bytes, but 3 by 2 samples take 12"),
              "or too short");
static_assert(parse_raw16("P5 2 2 255 abcd").error().detail() == "it is a PGM file: name it .pgm",
              "a wrong name is noticed");

// Options.
static_assert(HeightMap(detail::HeightSamples{}).spacing() == ImportOptions{}.spacing,
              "samples are 1 apart by default");
constexpr ImportOptions doubled{.scale = 2, .origin = {1, 1, 0}, .spacing = 3, .height_step = 0.25f};
constexpr std::string_view ramp = "P2 2 2 9 4 8 4 8";
static_assert(parse_pgm(ramp, doubled)->spacing() == 6 && parse_pgm(ramp, doubled)->height_step() == 0.5f &&
                  parse_pgm(ramp, doubled)->offset() == Vector3{-2, -2, 0},
              "scale multiplies every length");
static_assert(parse_pgm(ramp, {.spacing = 0}).error() == Error(bad_option, 0, "spacing must be finite and above 0"),
              "the spacing is positive");
constexpr ImportOptions tiled{.spacing = 2, .first_column = -1, .first_row = 3};
static_assert(parse_pgm(ramp, tiled)->first_column() == -1 && parse_pgm(ramp, tiled)->first_row() == 3 &&
                  build_level(*parse_pgm(ramp, tiled))->view().bounds() == BoundingBox{{-2, 4, 6}, {0, 8, 8}},
              "a height map may be a tile");
static_assert(parse_pgm(ramp, {.pivot = "hill"}).error().code() == unknown_name, "a height map names nothing");

constexpr Level baked_ramp = bake([] { return parse_pgm(ramp, doubled); });
static_assert(baked_ramp.bounds() == BoundingBox{{-2, 0, 0}, {4, 2, 6}}, "a height map can be baked");
static_assert(std::ranges::equal(build_level(*parse_pgm(ramp, doubled))->view().words(), baked_ramp.words()),
              "baking and building give the same words");

}  // namespace kiln::test
