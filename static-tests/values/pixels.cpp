#include <checks.hpp>

#include <kiln/values/values.hpp>

#include <cstddef>

namespace kiln::test {

constexpr std::int32_t top = INT32_MAX;
constexpr std::int32_t bottom = INT32_MIN;

static_assert(sizeof(Point) == 8 && offsetof(Point, y) == 4 && !std::is_convertible_v<Vector2, Point>);
static_assert(Point::truncate({-1.5f, 2.5f}) == Point{-1, 2} && Point::floor({-1.5f, 2.5f}) == Point{-2, 2} &&
              Point::nearest({-1.5f, 2.5f}) == Point{-2, 2});
static_assert(Point::nearest({3.5f, 0.6f}) == Point{4, 1} && Point::floor({1e20f, -inf}) == Point{top, bottom} &&
              Point::nearest({nan, 0}) == Point{});
static_assert(Point{top, 1} + Point{1, 1} == Point{top, 2} && Point{bottom, 1} - Point{1, 1} == Point{bottom, 0});

constexpr Rectangle tile{1, 2, 3, 4};
static_assert(sizeof(Rectangle) == 16 && offsetof(Rectangle, width) == 8 && tile.right() == 4 && tile.bottom() == 6 &&
              tile.location() == Point{1, 2});
static_assert(contains(tile, Point{1, 2}) && contains(tile, Point{3, 5}), "the left and top edges are in");
static_assert(!contains(tile, Point{4, 2}) && !contains(tile, Point{1, 6}), "the right and bottom edges are out");
static_assert(contains(tile, tile) && !contains(tile, Rectangle{1, 2, 4, 4}));
static_assert(!intersects(tile, Rectangle{4, 2, 1, 1}) && intersection(tile, {4, 2, 1, 1}) == Rectangle{},
              "sharing an edge is not meeting");
static_assert(intersects(tile, Rectangle{3, 5, 9, 9}) && intersection(tile, {3, 5, 9, 9}) == Rectangle{3, 5, 1, 1});
static_assert(center(tile) == Point{2, 4} && center(Rectangle{0, 0, -3, -3}) == Point{-1, -1});
static_assert(Rectangle{}.is_empty() && !Rectangle{1, 0, 0, 0}.is_empty() &&
              merge(tile, Rectangle{}) == Rectangle{0, 0, 4, 6});
static_assert(inflate(tile, 1, 2) == Rectangle{0, 0, 5, 8} && offset(tile, {1, -2}) == Rectangle{2, 0, 3, 4});
constexpr Rectangle edge{top - 1, top - 1, 10, 10};
static_assert(contains(edge, Point{top, top}) && intersects(edge, edge) && intersection(edge, edge) == edge &&
              center(edge) == Point{top, top});
static_assert(merge(edge, Rectangle{bottom, bottom, 1, 1}) == Rectangle{bottom, bottom, top, top} &&
              offset(edge, {9, 9}).x == top);
static_assert(inflate({bottom, 0, 4, 4}, 2, 0) == Rectangle{bottom, 0, 6, 4}, "the right edge still moves by two");

static_assert(sizeof(Color) == 4 && offsetof(Color, a) == 3 && std::is_trivially_copyable_v<Color>);
static_assert(Color{1, 2, 3, 4}.packed() == 0x04030201 && Color::from_packed(0x04030201) == Color{1, 2, 3, 4});
static_assert(Color::from_ints(-5, 300, 7) == Color{0, 255, 7, 255} &&
              Color::from_vector3({-1, 2, nan}) == Color{0, 255, 0});
static_assert(Color::from_vector4({0.5f, 2.5f / 255, 3.5f / 255, inf}) == Color{128, 2, 4, 255}, "ties go to even");
static_assert(Color{255, 0, 51}.to_vector4() == Vector4{1, 0, 0.2f, 1} &&
              Color{255, 0, 51}.to_vector3() == Vector3{1, 0, 0.2f});
static_assert(*Color::from_hex("#Ff8000") == Color{255, 128, 0} && *Color::from_hex("f804") == Color{255, 136, 0, 68} &&
              Color{255, 128, 0, 1}.to_hex() == "#ff800001");
static_assert(!Color::from_hex("") && !Color::from_hex("#12345") &&
              Color::from_hex("#12345g").error().code() == ErrorCode::bad_color);
static_assert(lerp(Color{0, 255, 10}, Color{255, 0, 10}, 0.5f) == Color{127, 127, 10}, "both ways it rounds down");
static_assert(lerp(colors::red, colors::blue, 9) == colors::blue &&
              lerp(colors::red, colors::blue, nan) == colors::red);
static_assert(Color{255, 3, 200} * 0.5f == Color{127, 1, 100, 127} && Color{1, 0, 200} * 1e9f == Color{255, 0, 255} &&
              colors::red * -1 == colors::transparent);
static_assert(premultiply({255, 100, 1, 128}) == Color{128, 50, 0, 128});
static_assert(colors::cornflower_blue.packed() == 0xffed9564 && colors::dark_sea_green == Color{143, 188, 139} &&
              colors::transparent.packed() == 0);
static_assert(find_color("CornflowerBlue") == colors::cornflower_blue &&
              find_color("yellow_green") == Color{154, 205, 50});
static_assert(!find_color("grey") && !find_color("RebeccaPurple") && !find_color("re") && !find_color(""));
constexpr int repeated_colors = [] {
    int repeats = 0;
    for (const NamedColor* a = named_colors.data(); a != named_colors.data() + 141; ++a) {
        for (const NamedColor* b = named_colors.data(); b != a; ++b)
            repeats += a->color.r == b->color.r && a->color == b->color ? 1 : 0;
    }
    return repeats;
}();
static_assert(named_colors.size() == 141 && repeated_colors == 2, "139 values are distinct");

}  // namespace kiln::test
