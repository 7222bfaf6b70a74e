#include <support/maps.hpp>
#include <support/testing.hpp>

#include <kiln/debug/checks.hpp>

#include <sstream>
#include <string>

namespace kiln::test {
namespace {

using detail::Baseline;

/// At a quarter of its size. In the editor, the floor of its pit is from (0, 128, -128) to (128, 256, -128).
LevelStorage cellar() {
    return level_of(read_mesh(KILN_SOURCE_DIR "/tests/samples/cellar.map", {.scale = 0.25f}).value());
}

Fault trap_at(Vector3 place, float reach = 0, std::uint64_t id = 7) {
    Fault fault;
    fault.kind = FaultKind::trap;
    fault.verdict = Verdict::fail("guard", "no way back", place);
    fault.id = id;
    fault.bounds = {place - Vector3{reach, 0, reach}, place + Vector3{reach, 0, reach}};
    return fault;
}

std::vector<bool> known(const std::string& text, const std::vector<Fault>& faults, float margin = 1) {
    return Baseline::parse(text, "known.txt").value().match(faults, {}, margin).is_known;
}

/// The most pairs that can be made of the entries from `next` on, by trying every way.
std::size_t most_pairs(const std::vector<std::vector<bool>>& fits, std::size_t next = 0, unsigned taken = 0) {
    if (next == fits.size()) return 0;
    std::size_t most = most_pairs(fits, next + 1, taken);
    for (std::size_t i = 0; i < fits[next].size(); ++i) {
        if (fits[next][i] && (taken >> i & 1U) == 0)
            most = std::max(most, 1 + most_pairs(fits, next + 1, taken | 1U << i));
    }
    return most;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reports)

BOOST_AUTO_TEST_CASE(a_fault_is_at_its_brush_and_in_the_editors_coordinates) {
    const LevelStorage level = cellar();
    Fault pit = trap_at({16, -32, -48});
    pit.way.push_back({.way = {{{12, 0, -12}}, {{16, 0, -30}}}, .event = Name("key\n")});
    pit.way.push_back({.way = {{{16, 0, -30}}, {{16, -32, -48}, Move::drop}}});
    Fault door = trap_at({70, 0, -16});
    door.line = 90;

    std::ostringstream said;
    Checks check(said);
    check.name_file(level, "maps/cellar.map");
    check.draw(level);
    BOOST_TEST(!check(std::vector{pit, door}));
    BOOST_TEST(check(std::vector<Fault>{}));
    BOOST_TEST((check.count() == 2 && check.failures() == 1));
    BOOST_TEST(said.str() ==
               "maps/cellar.map:16: error: guard: no way back: at (64, 192, -128) in the editor, by entity 0, brush 1\n"
               "  after: key\\x0a\n"
               "maps/cellar.map:90: error: guard: no way back: at (280, 64, 0) in the editor, by entity 0, brush 0\n");
    BOOST_TEST(check.pointfile() == "48 48 0\n48 48 1\n64 120 1\n64 192 1\n64 192 -127\n",
               "it goes over the edge before it drops");
}

BOOST_AUTO_TEST_CASE(a_guards_failure_stays_at_its_call_and_gets_a_note) {
    const LevelStorage level = cellar();
    const Verdict at_the_key = Verdict::fail("guard", "why", level.view().find_marker("item_key1")->position);
    const auto report = [&](const char* path) {
        std::ostringstream said;
        Checks check(said);
        if (path != nullptr) check.name_file(level, path);
        check.draw(level);
        check(at_the_key);
        BOOST_TEST(said.str().starts_with(__FILE__));
        return said.str();
    };
    BOOST_TEST(report("a.map").ends_with(
        ": error: guard: why: at (52, 6, -16)\na.map:85: note: at (208, 64, 24) in the editor, by item_key1\n"));
    BOOST_TEST(report(nullptr).ends_with("by item_key1: see line 85 of the level's file\n"));
}

BOOST_AUTO_TEST_CASE(an_entry_accepts_one_fault_of_its_id_near_its_point) {
    const std::string entry = "trap 7 at 10 0 10\n";
    BOOST_TEST(known(entry, {trap_at({13, 0, 10}, 2)}).front());
    BOOST_TEST(!known(entry, {trap_at({13.5f, 0, 10}, 2)}).front());
    BOOST_TEST(!known(entry, {trap_at({10, 0, 10}, 2, 8)}).front());
    BOOST_TEST(!known("fall 7 at 10 0 10", {trap_at({10, 0, 10})}).front());
    BOOST_TEST(known(entry, {trap_at({12, 0, 10}, 5), trap_at({11, 0, 10}, 5)}) == (std::vector{false, true}));

    Fault unsure = trap_at({10, 0, 10});
    unsure.verdict.in_doubt = true;
    BOOST_TEST((known(entry, {unsure}).front() && known("doubtful " + entry, {unsure}).front()));
    BOOST_TEST(!known("doubtful " + entry, {trap_at({10, 0, 10})}).front(), "a doubt that came true is news");
    unsure.verdict.has_place = false;
    BOOST_TEST(!known(entry, {unsure}).front(), "a search that gave up");
}

BOOST_AUTO_TEST_CASE(as_many_faults_are_accepted_as_can_be) {
    Random random(26);
    for (int round = 0; round < 400; ++round) {
        std::vector<Fault> faults(random.below(6));
        for (Fault& fault : faults)
            fault = trap_at({static_cast<float>(random.below(10)), 0, 0}, static_cast<float>(random.below(3)),
                            random.below(2));
        std::string text;
        std::vector<std::vector<bool>> fits(random.below(6));
        for (std::vector<bool>& row : fits) {
            const std::size_t id = random.below(2);
            const std::size_t x = random.below(10);
            text += "trap " + std::to_string(id) + " at " + std::to_string(x) + " 0 0\n";
            for (const Fault& fault : faults) {
                const auto at = static_cast<float>(x);
                row.push_back(fault.id == id && at >= fault.bounds.min.x - 1 && at <= fault.bounds.max.x + 1);
            }
        }
        const detail::BaselineMatch found = Baseline::parse(text, "a").value().match(faults, {}, 1);
        const auto accepted = static_cast<std::size_t>(std::ranges::count(found.is_known, true));
        KILN_HOLDS(accepted == most_pairs(fits) && accepted + found.stale.size() == fits.size(), round);
    }
}

BOOST_AUTO_TEST_CASE(a_baseline_is_read_however_it_was_saved) {
    const std::vector faults{trap_at({1, 2, 3}, 0, 0xabc)};
    for (const std::string text : {"\xef\xbb\xbftrap abc at 1 2 3", "# why\r\n\r\n \ttrap\tABC  at 1, 2, 3 # so\r\n",
                                   "#\rtrap 0abc at 1.0 2 3e0\r"})
        BOOST_TEST(known(text, faults).front(), text);
    std::string wide = "\xff\xfe";
    for (const char letter : std::string("trap abc at 1 2 3\r\n")) wide.append({letter, '\0'});
    BOOST_TEST(known(wide, faults).front());
    for (const std::string line : {"pit abc at 1 2 3", "trap xyz at 1 2 3", "trap abc 1 2 3", "trap abc at 1 2", "trap",
                                   "trap abc at 1 2 3 4", "trap abc at 1 2 nan", "trap 10000000000000000 at 1 2 3"})
        BOOST_TEST(Baseline::parse("\r\n" + line, "a.txt").error().starts_with("a.txt:2: error: "), line);
}

BOOST_AUTO_TEST_CASE(writing_a_baseline_keeps_what_the_designer_wrote) {
    const LevelStorage level = cellar();
    const Baseline before = Baseline::parse("# Ours\ntrap 7 at 0 0 0\ntrap 7 at 64 192 -128 # meant\n", "a").value();
    std::vector faults{trap_at({16, -32, -48}), trap_at({1, 2, 3}, 0, 0xfe)};
    faults[1].verdict.cause = InlineText<140>("a\ntrap 1 at 1 1 1");
    const std::string text = before.updated(faults, {level}, 1);
    BOOST_TEST(text == "# Ours\ntrap 7 at 64 192 -128 # meant\ntrap fe at 4 -12 8  # a\\x0atrap 1 at 1 1 1\n");
    BOOST_TEST(Baseline::parse(text, "a")->updated(faults, {level}, 1) == text);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
