#include <checks.hpp>

#include <kiln/formats/formats.hpp>
#include <kiln/level/level.hpp>

namespace kiln::test {

using enum ErrorCode;

constexpr Triangle first_of(std::string_view text, const ImportOptions& options = {}) {
    return parse_obj(text, options)->triangle(0);
}
constexpr Triangle plain{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

// Faces.
#define CORNERS "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
static_assert(first_of(CORNERS "f 1 2 3") == plain, "a face lists its corners from 1");
static_assert(first_of(CORNERS "f 1/1 2/2 3/3") == plain && first_of(CORNERS "f 1//1 2//1 3//1") == plain,
              "texture and normal indices are ignored");
static_assert(first_of(CORNERS "f 1/1/1 2/2/2 3/3/3\n") == plain, "a corner may have all three indices");
static_assert(first_of(CORNERS "f -3 -2/-1 -1\nv 9 9 9") == plain, "a negative index counts back from its own line");
static_assert(first_of("f 1 2 3\n" CORNERS) == plain, "a face may come before its vertices");
static_assert(
    parse_obj(CORNERS "l 1 2\np 1\ns off\nmtllib absent.mtl\nvn 0 0 1\nvt 0 0\nf 1 1 1\nf 1 2 3")->triangle(1) == plain,
    "other statements are skipped, and a degenerate face keeps its index");

// As editors save it.
static_assert(first_of("\xef\xbb\xbfv 0 0 0\rv\t+1.\t0\t0 1 # weight\r  v .0 10e-1 -0 .5 .5 .5\rf 1 2 3# done") ==
                  plain,
              "a byte order mark, lone carriage returns, tabs, extra numbers and comments are all read");
static_assert(
    parse_obj(std::bit_cast<std::array<std::byte, 68>>(std::to_array(u"\ufeffv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")))
            ->triangle(0) == plain,
    "UTF-16 is read");
static_assert(first_of("# saved in C:\\maps\\\n" CORNERS "f 1 2 \\\r\n 3") == plain,
              "a backslash continues a face, but not a comment");

// Numbers are correctly rounded.
constexpr float x_of(std::string_view text) { return first_of(text).a.x; }
static_assert(x_of("v 0.1 0 0\nf 1 1 1") == 0.1f, "a decimal becomes the nearest float");
static_assert(x_of("v 16777217 0 0\nf 1 1 1") == 16777216 && x_of("v 16777219 0 0\nf 1 1 1") == 16777220.0f,
              "a tie goes to the even float");
static_assert(x_of("v 16777217.00000000000000000000001 0 0\nf 1 1 1") == 16777218.0f, "a digit far down breaks a tie");
static_assert(x_of("v 1e-45 0 0\nf 1 1 1") == 0x1p-149f, "denormals are read");
static_assert(x_of("v 7e-46 0 0\nf 1 1 1") == 0, "less than half the least denormal is zero");

// Names.
constexpr bool names_are(std::string_view text, std::string_view object, std::string_view material) {
    const Mesh mesh = *parse_obj(text);
    return mesh.surface_count() == 1 && mesh.object_name(0) == object && mesh.material_name(0) == material &&
           mesh.surface(0) == Surface{material_id(material), object_id(object)};
}
static_assert(names_are(CORNERS "o Great hall \ng part\nusemtl Material #25 # exported\nf 1 2 3", "Great hall",
                        "Material #25"),
              "a name keeps its inner spaces and hash signs, and an object outranks a group");
static_assert(names_are(CORNERS "g caf\xe9\nusemtl <a#-1>\nf 1 2 3", "caf\xc3\xa9", "<a#-1>"),
              "a group names the object, and Latin-1 becomes UTF-8");
static_assert(names_are(CORNERS "f 1 2 3", "", ""), "a face with no names is unnamed");

// A backslash within a line.
constexpr Level hall = bake([] {
    return parse_obj("# from C:\\maps\\hall\r\nv 0 0 0\r\nv 2 0 \\\r\n0\r\nv 0 0 -2\r\nusemtl stone\\wet\r\nf 1 2 3");
});
static_assert(hall.triangle_count() == 1 && hall.triangle(0).b == Vector3{2, 0, 0},
              "a backslash at the end continues a line");
static_assert(hall.name(hall.surface(0).material) == "stone\\wet", "a backslash within a name is kept");

// A concave polygon far from the origin.
constexpr Level ell = bake([] {
    return parse_obj(
        "v 20004 0 30001\nv 20001 0 30001\nv 20001 0 30004\nv 20000 0 30004\nv 20000 0 30000\nv 20004 0 30000\nf 1 2 3 "
        "4 5 6");
});
static_assert(ell.triangle_count() == 4, "a hexagon gives four triangles");
static_assert(area(ell.triangle(0)) + area(ell.triangle(1)) + area(ell.triangle(2)) + area(ell.triangle(3)) == 7,
              "the triangles of a concave polygon have its area");
static_assert(!raycast(Ray{{20002, 5, 30002}, {0, -1, 0}}, ell), "the notch of a concave polygon stays open");
static_assert(raycast(Ray{{20000.5f, 5, 30003}, {0, -1, 0}}, ell)->t == 5, "the arm of a concave polygon is filled");

// Errors give the cause, the line and the word.
constexpr Error error_of(std::string_view text, const ImportOptions& options = {}) {
    return parse_obj(text, options).error();
}
static_assert(error_of(CORNERS "f 1 2 4") == Error(vertex_index_out_of_range, 4, "4"),
              "an index past the last vertex is an error");
static_assert(error_of(CORNERS "f 0 1 2").detail() == "0", "an index of zero is an error");
static_assert(error_of(CORNERS "f -4 1 2").line() == 4, "an index before the first vertex is an error");
static_assert(error_of("\r\n\r\nv 0 one 0") == Error(expected_number, 3, "one"),
              "a word for a coordinate is an error, and CR LF ends one line");
static_assert(error_of(CORNERS "f 1 2 x") == Error(expected_number, 4, "x"), "a word for an index is an error");
static_assert(error_of("v 1.2.3 0 0").code() == expected_number, "a number has one point at most");
static_assert(error_of("v 0 NaN 0") == Error(not_finite, 1, "NaN"), "NaN is refused");
static_assert(error_of("v -inf 0 0").code() == not_finite, "infinity is refused");
static_assert(error_of("v 0 0 -1.#IND00").code() == not_finite, "NaN as Windows prints it is refused");
static_assert(error_of("v 0,5 0 0") == Error(decimal_comma, 1, "0,5"), "a decimal comma is named as the cause");
static_assert(error_of("v 1 2").code() == missing_coordinate, "a vertex needs three coordinates");
static_assert(error_of("v 1e39 0 0").code() == coordinate_too_large, "a coordinate must fit a float");
static_assert(error_of(CORNERS) == Error(no_faces) && error_of("").message() == "there are no faces",
              "a file needs a face");
static_assert(error_of(CORNERS "f 1 2").code() == too_few_corners, "a face needs three corners");
static_assert(error_of({"glTF\2\0\0\0", 8}).code() == not_text, "a binary file is refused");

// Options.
#define TWO_PARTS CORNERS "v 0 0 7\no wall\nusemtl stone\nf 1 2 3\no wall-col\nusemtl clip\nf 4 2 3"
static_assert(first_of(TWO_PARTS, {.scale = 2, .up = UpAxis::z, .origin = {1, 0, 0}}) ==
                  Triangle{{-2, 0, 0}, {0, 0, 0}, {-2, 0, -2}},
              "a level is scaled, turned to Y up and moved to its origin");
static_assert(first_of(TWO_PARTS, {.keep_objects = "door|*-c?l"}).a.z == 7,
              "keep_objects takes patterns with alternatives and wildcards");
static_assert(first_of(TWO_PARTS, {.drop_objects = "wall"}).a.z == 7, "drop_objects matches whole names");
static_assert(first_of(TWO_PARTS, {.keep_materials = "c*"}).a.z == 7, "keep_materials keeps only what matches");
static_assert(parse_obj(TWO_PARTS, {.drop_materials = "clip"})->triangles().size() == 1,
              "drop_materials drops what matches");
static_assert(error_of(TWO_PARTS, {.keep_objects = "door"}).code() == no_faces, "keeping nothing is an error");
static_assert(error_of(TWO_PARTS, {.scale = 0}).code() == bad_option, "a scale of zero is an error");

}  // namespace kiln::test
