#include <checks.hpp>

#include <kiln/values/values.hpp>

#include <cstddef>

namespace kiln::test {

constexpr std::int32_t top = INT32_MAX;
constexpr std::int32_t bottom = INT32_MIN;

static_assert(sizeof(Point) == 8 && offsetof(Point, y) == 4, "a Point is two 32-bit integers");
static_assert(!std::is_convertible_v<Vector2, Point>, "a vector does not become a Point unasked");
static_assert(Point::truncate({-1.5f, 2.5f}) == Point{-1, 2}, "truncate rounds toward zero");
static_assert(Point::floor({-1.5f, 2.5f}) == Point{-2, 2}, "floor rounds down");
static_assert(Point::nearest({-1.5f, 2.5f}) == Point{-2, 2}, "nearest rounds a tie to even");
static_assert(Point::nearest({3.5f, 0.6f}) == Point{4, 1}, "nearest may round up");
static_assert(Point::floor({1e20f, -inf}) == Point{top, bottom}, "a conversion saturates");
static_assert(Point::nearest({nan, 0}) == Point{}, "NaN converts to zero");
static_assert(Point{top, 1} + Point{1, 1} == Point{top, 2} && Point{bottom, 1} - Point{1, 1} == Point{bottom, 0},
              "sums and differences of points saturate");

constexpr Rectangle tile{1, 2, 3, 4};
static_assert(sizeof(Rectangle) == 16 && offsetof(Rectangle, width) == 8, "a Rectangle is four 32-bit integers");
static_assert(tile.right() == 4 && tile.bottom() == 6, "right and bottom lie one past the last pixel");
static_assert(tile.location() == Point{1, 2}, "the location is the top left");
static_assert(contains(tile, Point{1, 2}) && contains(tile, Point{3, 5}), "the left and top edges are in");
static_assert(!contains(tile, Point{4, 2}) && !contains(tile, Point{1, 6}), "the right and bottom edges are out");
static_assert(contains(tile, tile), "a rectangle contains itself");
static_assert(!contains(tile, Rectangle{1, 2, 4, 4}), "a rectangle does not contain a wider one");
static_assert(!intersects(tile, Rectangle{4, 2, 1, 1}) && intersection(tile, {4, 2, 1, 1}) == Rectangle{},
              "sharing an edge is not meeting");
static_assert(intersects(tile, Rectangle{3, 5, 9, 9}) && intersection(tile, {3, 5, 9, 9}) == Rectangle{3, 5, 1, 1},
              "sharing one pixel is meeting");
static_assert(center(tile) == Point{2, 4} && center(Rectangle{0, 0, -3, -3}) == Point{-1, -1},
              "the centre is rounded toward the location");
static_assert(Rectangle{}.is_empty() && !Rectangle{1, 0, 0, 0}.is_empty(), "only the all-zero rectangle is empty");
static_assert(merge(tile, Rectangle{}) == Rectangle{0, 0, 4, 6},
              "merge counts the empty rectangle as a point at the origin");
static_assert(inflate(tile, 1, 2) == Rectangle{0, 0, 5, 8}, "inflate grows both sides");
static_assert(offset(tile, {1, -2}) == Rectangle{2, 0, 3, 4}, "offset keeps the size");
constexpr Rectangle edge{top - 1, top - 1, 10, 10};
static_assert(contains(edge, Point{top, top}) && intersects(edge, edge) && intersection(edge, edge) == edge,
              "edges past the largest integer do not overflow");
static_assert(center(edge) == Point{top, top}, "a centre saturates");
static_assert(merge(edge, Rectangle{bottom, bottom, 1, 1}) == Rectangle{bottom, bottom, top, top},
              "a merged size saturates");
static_assert(offset(edge, {9, 9}).x == top, "an offset saturates");
static_assert(inflate({bottom, 0, 4, 4}, 2, 0) == Rectangle{bottom, 0, 6, 4},
              "when the left edge saturates, the right edge still moves");

static_assert(sizeof(Color) == 4 && offsetof(Color, a) == 3 && std::is_trivially_copyable_v<Color>,
              "a Color is four plain bytes, with alpha last");
static_assert(Color{1, 2, 3, 4}.packed() == 0x04030201 && Color::from_packed(0x04030201) == Color{1, 2, 3, 4},
              "red is packed in the lowest byte");
static_assert(Color::from_ints(-5, 300, 7) == Color{0, 255, 7, 255}, "integers are clamped to a byte");
static_assert(Color::from_vector3({-1, 2, nan}) == Color{0, 255, 0}, "floats are clamped, and NaN is zero");
static_assert(Color::from_vector4({0.5f, 2.5f / 255, 3.5f / 255, inf}) == Color{128, 2, 4, 255},
              "a channel rounds a tie to even");
static_assert(Color{255, 0, 51}.to_vector4() == Vector4{1, 0, 0.2f, 1} &&
                  Color{255, 0, 51}.to_vector3() == Vector3{1, 0, 0.2f},
              "a channel of 255 is 1");
static_assert(*Color::from_hex("#Ff8000") == Color{255, 128, 0}, "hex takes either case");
static_assert(*Color::from_hex("f804") == Color{255, 136, 0, 68},
              "short hex doubles each digit, and needs no hash sign");
static_assert(Color{255, 128, 0, 1}.to_hex() == "#ff800001", "to_hex writes alpha too");
static_assert(!Color::from_hex("") && !Color::from_hex("#12345"), "hex has 3, 4, 6 or 8 digits");
static_assert(Color::from_hex("#12345g").error().code() == ErrorCode::bad_color, "hex has only hexadecimal digits");
static_assert(lerp(Color{0, 255, 10}, Color{255, 0, 10}, 0.5f) == Color{127, 127, 10}, "lerp rounds down, both ways");
static_assert(lerp(colors::red, colors::blue, 9) == colors::blue, "lerp clamps its amount");
static_assert(lerp(colors::red, colors::blue, nan) == colors::red, "lerp takes NaN for zero");
static_assert(Color{255, 3, 200} * 0.5f == Color{127, 1, 100, 127}, "scaling rounds down, and includes alpha");
static_assert(Color{1, 0, 200} * 1e9f == Color{255, 0, 255} && colors::red * -1 == colors::transparent,
              "scaling saturates at both ends");
static_assert(premultiply({255, 100, 1, 128}) == Color{128, 50, 0, 128}, "premultiply scales all but alpha");
static_assert(colors::cornflower_blue.packed() == 0xffed9564 && colors::dark_sea_green == Color{143, 188, 139},
              "named colours have XNA's values");
static_assert(colors::transparent.packed() == 0, "transparent is black");
static_assert(colors::lime == Color{0, 255, 0, 255}, "named colours are opaque");
static_assert(find_color("CornflowerBlue") == colors::cornflower_blue &&
                  find_color("yellow_green") == Color{154, 205, 50},
              "a colour is found by XNA's name or by kiln's");
static_assert(!find_color("grey") && !find_color("RebeccaPurple") && !find_color("re") && !find_color(""),
              "only the whole name of one of XNA's colours is found");
constexpr int repeated_colors = [] {
    int repeats = 0;
    for (const NamedColor* a = named_colors.data(); a != named_colors.data() + 141; ++a) {
        for (const NamedColor* b = named_colors.data(); b != a; ++b)
            repeats += a->color.r == b->color.r && a->color == b->color ? 1 : 0;
    }
    return repeats;
}();
static_assert(named_colors.size() == 141, "there are 141 named colours");
static_assert(repeated_colors == 2, "139 named colours are distinct");

}  // namespace kiln::test
