#include <support/testing.hpp>

#include <kiln/level/embedded.hpp>

#include <string>

namespace kiln::test {

BOOST_AUTO_TEST_CASE(triangles_are_counted_before_reading) {
    Random random(1);
    const auto any_of = [&](std::initializer_list<const char*> texts) {
        return texts.begin()[random.below(texts.size())];
    };
    for (int i = 0; i < 300; ++i) {
        const std::string ending = any_of({"\n", "\r\n", "\r"});
        std::string text = "v 0 0 0" + ending;
        std::size_t triangles = 0;
        for (int faces = random.whole(1, 6); faces > 0; --faces) {
            text.append(any_of({"", "# f 1 1 1", "o f 1 1 1", "vt 0 0", "g caf\xc3\xa9 1 1 1"})).append(ending);
            text.append(any_of({"", " ", "\t "})).append(any_of({"f", "fo"}));
            const std::size_t corners = 3 + random.below(4);
            for (std::size_t k = 0; k < corners; ++k)
                text.append(any_of({" ", "\t", "  "})).append(any_of({"1", "-1", "1/1", "1//1", "1/1/1"}));
            text.append(any_of({"", " ", " # 1 1"})).append(ending);
            triangles += corners - 2;
        }
        BOOST_TEST_INFO_SCOPE(text);
        BOOST_TEST(parse_obj(text).value().triangles().size() == triangles);
        BOOST_TEST(detail::has_more_triangles(text.data(), text, triangles - 1));
        BOOST_TEST(!detail::has_more_triangles(text.data(), text, triangles));
        BOOST_TEST(!detail::has_more_triangles(text.data(), text.substr(0, random.below(text.size())), triangles),
                   "cut short");
    }
}

}  // namespace kiln::test
