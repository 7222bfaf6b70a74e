#include <support/testing.hpp>

#include <kiln/formats/obj.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <string>

namespace kiln::test {
namespace {

std::string some_digits(Random& random, std::size_t most) {
    std::string digits(random.below(most + 1), '0');
    for (char& digit : digits) digit = random.one_in(4) ? '0' : static_cast<char>('0' + random.below(10));
    return digits;
}

}  // namespace

BOOST_AUTO_TEST_CASE(plain_coordinates_are_correctly_rounded) {
    Random random(1);
    for (int i = 0; i < 5000; ++i) {
        std::string number = (random.one_in(2) ? "-" : "") + std::to_string(random.below(10)) + some_digits(random, 10);
        if (!random.one_in(5))
            number += "." + std::string(random.one_in(4) ? random.below(30) : 0, '0') + some_digits(random, 17);
        // Half way between two floats, and a hair to each side.
        if (i < 3) number = std::string("16777217") + (i == 0 ? "" : ".000001");
        if (i == 2) number = "16777216.999999";
        const Mesh mesh = parse_obj("v " + number + " 0 0\nf 1 1 1\n").value();
        BOOST_TEST(std::bit_cast<std::uint32_t>(mesh.vertices()[0].x) ==
                       std::bit_cast<std::uint32_t>(std::strtof(number.c_str(), nullptr)),
                   number);
    }
}

BOOST_AUTO_TEST_CASE(plain_lines_read_as_any_others) {
    Random random(2);
    const auto any_of = [&](std::initializer_list<const char*> texts) {
        return texts.begin()[random.below(texts.size())];
    };
    int meshes = 0;
    for (int i = 0; i < 3000; ++i) {
        const std::string ending = any_of({"\n", "\r\n", "\r"});
        std::string text;
        for (const char* const line : {"v 0 0 0", "v 1 0 0", "v 0 1.5 0"}) text.append(line).append(ending);
        for (int lines = random.whole(1, 5); lines > 0; --lines) {
            const std::string keyword = any_of({"v", "f", "f", "vn", "vt"});
            text += keyword;
            for (int words = random.one_in(5) ? random.whole(0, 20) : 3; words > 0; --words) {
                text += " ";
                text += random.one_in(20)
                            ? any_of({"", "0", "9", "-1", "1e1", "1.", ".5", "1,5", "1#", "\\", "2000000000000", "x"})
                        : keyword == "f" ? any_of({"1", "2", "3", "3/1", "2//1", "1/2/3"})
                                         : any_of({"1", "-0", "0.25", "-12.125"});
            }
            if (lines > 1 || random.one_in(2)) text += ending;
        }
        // No line with a tab is plain.
        std::string tabbed = text;
        std::ranges::replace(tabbed, ' ', '\t');
        const auto plain = parse_obj(text), other = parse_obj(tabbed);
        BOOST_TEST_INFO_SCOPE(text);
        BOOST_TEST_REQUIRE(plain.has_value() == other.has_value());
        if (plain) {
            ++meshes;
            BOOST_TEST(std::ranges::equal(plain->vertices(), other->vertices()));
            BOOST_TEST(std::ranges::equal(plain->triangles(), other->triangles()));
        } else {
            BOOST_TEST((plain.error().code() == other.error().code() && plain.error().line() == other.error().line()));
        }
    }
    BOOST_TEST((meshes > 1000 && meshes < 2500), "both meshes and errors are compared");
}

}  // namespace kiln::test
