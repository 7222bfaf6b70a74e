#include <support/testing.hpp>

#include <kiln/debug/checks.hpp>

#include <cerrno>
#include <csignal>
#include <sstream>
#include <string>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace kiln::test {
namespace {

struct Spelling {
    std::string raw, shown;
};

/// A few pieces, each with the spelling that a message must give it.
Spelling odd_name(Random& random) {
    static const Spelling pieces[] = {{"wall", "wall"},
                                      {" \\\"", " \\\""},
                                      {"\xc3\xb6", "\xc3\xb6"},
                                      {"\xc2\xa0", "\xc2\xa0"},
                                      {"\xe5\xa3\x81", "\xe5\xa3\x81"},
                                      {"\xf0\x9f\xa7\x9b", "\xf0\x9f\xa7\x9b"},
                                      {"\n", R"(\x0a)"},
                                      {"\r", R"(\x0d)"},
                                      {std::string(1, '\0'), R"(\x00)"},
                                      {"\x1b[2J", R"(\x1b[2J)"},
                                      {"\x7f", R"(\x7f)"},
                                      {"\xc2\x9b", R"(\xc2\x9b)"},
                                      {"\x9b", R"(\x9b)"},
                                      {"\xe9.", R"(\xe9.)"},
                                      {"\xc0\x8a", R"(\xc0\x8a)"},
                                      {"\xe2\x80\xa8", R"(\xe2\x80\xa8)"},
                                      {"\xe2\x80\xae", R"(\xe2\x80\xae)"}};
    Spelling name;
    for (int i = random.whole(1, 5); i > 0; --i) {
        const Spelling& piece = pieces[random.below(std::size(pieces))];
        name.raw += piece.raw;
        name.shown += piece.shown;
    }
    return name;
}

}  // namespace

BOOST_AUTO_TEST_CASE(names_stay_text_in_messages) {
    Random random(1);
    for (int i = 0; i < 500; ++i) {
        const auto [raw, shown] = odd_name(random);
        const Error error(ErrorCode::unknown_name, 0, raw);
        BOOST_TEST(error.detail() == shown);
        BOOST_TEST(Error(error.code(), 0, error.detail()) == error, "a stored notice is not escaped twice");
        BOOST_TEST(to_string(Name(raw)) == shown);

        std::ostringstream said;
        Checks check(said);
        check(Verdict::fail("guard", raw));
        BOOST_TEST(said.str().ends_with(": error: guard: " + shown + '\n'));
    }
    BOOST_TEST(detail::sentence_of(detail::Report("guard\n\x1b[2J")).view() == R"(guard: \x1b[2J)");
}

BOOST_AUTO_TEST_CASE(a_long_detail_is_cut_between_characters) {
    for (std::size_t letters = 60; letters <= 71; ++letters) {
        std::string name(letters, 'a');
        for (int i = 0; i < 9; ++i) name += "\xf0\x9f\xa7\x9b";
        BOOST_TEST(Error(ErrorCode::unknown_name, 0, name).detail() == name.substr(0, 71 - (71 - letters) % 4));
    }
}

#if __has_include(<sys/resource.h>)
/// A limit on the size of files stands in for a full disk.
BOOST_AUTO_TEST_CASE(a_failed_write_names_its_cause) {
    write_file("limited", [](std::ostream& out) { out << "old"; }).value();
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{100, usual.rlim_max};
    // The write fails on closing, when the buffer is full, or past the buffer.
    for (const std::size_t piece : {1U, 300U, 100'000U}) {
        for (const std::size_t total : {300U, 100'000U}) {
            const auto handler = std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &small);
            const auto written = write_file("limited", [&](std::ostream& out) {
                for (std::size_t size = 0; size < total; size += piece) out << std::string(piece, 'a');
                errno = EDOM;
            });
            setrlimit(RLIMIT_FSIZE, &usual);
            std::signal(SIGXFSZ, handler);
            BOOST_REQUIRE(!written);
            BOOST_TEST(written.error().detail() == std::make_error_code(std::errc::file_too_large).message());
            BOOST_TEST(read_file("limited").value() == "old");
        }
    }
}
#endif

}  // namespace kiln::test
