// A planted way gets a witness, and its sound twin passes. KILN_EFFORT=10 measures every margin between them.

#include <play/envelope.hpp>
#include <play/obstacle_courses.hpp>

namespace kiln::test {
namespace {

/// The hardest size that passes a test which is true of the easy ones, and the next that was tried.
std::pair<float, float> limit_of(const Course& course, std::uint64_t seed, bool (*test)(const CourseRun&)) {
    std::pair sizes{course.easy, course.impossible};
    for (int i = 0; i < 7; ++i) {
        const float middle = (sizes.first + sizes.second) / 2;
        (test(CourseRun(course, middle, seed)) ? sizes.first : sizes.second) = middle;
    }
    return sizes;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(obstacle_courses)

BOOST_AUTO_TEST_CASE(a_way_is_found_and_its_twin_passes) {
    for (const Course& course : courses) {
        for (std::uint64_t seed = 1; seed <= (cases(1000) < 1000 ? 1U : 2U); ++seed) {
            BOOST_TEST_CONTEXT(course.name << ", seed " << seed) {
                BOOST_TEST(CourseRun(course, course.way, seed).has_witness());
                const CourseRun twin(course, course.way + course.margin, seed);
                BOOST_TEST(twin.is_clear());
                const Halls& halls = twin.halls;
                BOOST_TEST(!escape(twin.map, halls.level(), halls.level(), halls.character, halls.at(Halls::west),
                                   cases(4000), seed));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_limits_in_the_manual_hold) {
    for (const Course& course : courses) {
        for (int draw = 1; draw <= cases(3); ++draw) {
            const auto seed = static_cast<std::uint64_t>(draw);
            const CourseRun run(course, course.found, seed);
            BOOST_TEST(reaches(run.map, run.halls.at(run.goal)).passed, course.name << ", seed " << seed);
            BOOST_TEST(CourseRun(course, course.clear, seed).is_clear(), course.name << ", seed " << seed);
        }
    }
}

BOOST_AUTO_TEST_CASE(margins_are_narrow) {
    for (const Course& course : std::span(courses).last(cases(1000) < 10'000 ? 1 : std::size(courses))) {
        float widest = 0;
        for (std::uint64_t seed = 1; seed <= (cases(1000) < 10'000 ? 1U : 8U); ++seed) {
            const float found = limit_of(course, seed, [](const CourseRun& run) { return run.has_witness(); }).first;
            const float clear = limit_of(course, seed, [](const CourseRun& run) { return !run.is_clear(); }).second;
            widest = std::max(widest, std::abs(clear - found));
        }
        std::cout << course.name << ": " << widest << '\n';
        BOOST_TEST(widest <= std::abs(course.margin), course.name);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
