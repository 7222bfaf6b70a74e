// Times the whole way from a Quake map's file to its verdicts, which has no peer and so has a budget. Then it takes
// each key that a map needs out of reach, and expects that the map no longer passes.

#include <kiln/debug/print.hpp>
#include <kiln/kiln.hpp>
#include <kiln/play/rules/rules.hpp>

#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace kiln::test {
namespace {

constexpr double budget_seconds = 30;

/// Origins are as the map spells them.
struct NeededKey {
    std::string_view map, origin, behind_its_door, verdict = "no";
};

// In lq_e0m3, a ledge that leads round the lock is within the margins of a jump.
constexpr NeededKey needed_keys[] = {{"lq_e0m1", "160 -672 -248", "-944 496 136"},
                                     {"lq_e0m3", "-352 2760 -352", "2656 208 24", "undecided"},
                                     {"lq_e0m6", "-1664 -768 232", "96 1456 40"},
                                     {"lq_e0m6", "1728 -316 380", "96 1456 40"},
                                     {"lq_e0m6", "0 1504 72", "1424 384 40"}};

const char* word_for(const Verdict& verdict) { return verdict ? "yes" : verdict.in_doubt ? "undecided" : "no"; }

/// Prints a row, and gives whether "can finish" is as expected, within the budget.
bool judge(const std::string& title, const std::string& text, std::string_view expected) {
    const std::clock_t start = std::clock();
    const auto seconds = [&] { return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC; };
    const LevelStorage level = build_level(parse_map(text).value()).value();
    const double read = seconds();
    const GameRules rules = quake_rules(level).value();
    const double ruled = seconds();
    const auto map = explore(rules.scene(), rules.character(), rules.starts(), {.mechanics = rules.mechanics()});
    const double explored = seconds();
    if (!map) {
        std::printf("%s: FAILED: %s\n", title.c_str(), to_string(map.error()).c_str());
        return false;
    }
    const Verdict verdict = can_finish(*map);
    const bool is_good = word_for(verdict) == expected && explored <= budget_seconds;
    std::printf("%s: read %.2f s, rules %.2f s, explored %.1f s; can finish: %s, always finishes: %s, %zu faults%s\n",
                title.c_str(), read, ruled - read, explored - ruled, word_for(verdict), word_for(always_finishes(*map)),
                faults(*map).size(), is_good ? "" : ": FAILED");
    if (!verdict) std::printf("    %s\n", std::string(verdict.cause.view()).c_str());
    std::fflush(stdout);
    return is_good;
}

bool judge_without(const NeededKey& key, const std::string& text) {
    const auto line_of = [](std::string_view origin) { return R"("origin" ")" + std::string(origin) + '"'; };
    const std::string line = line_of(key.origin), title = std::string(key.map) + ", key at " + std::string(key.origin);
    const std::size_t at = text.find(line), first = text.rfind('{', at), end = text.find('}', at) + 1;
    if (at == std::string::npos || !text.substr(first, end - first).contains("item_key")) {
        std::printf("%s: FAILED: there is none\n", title.c_str());
        return false;
    }
    const bool deleted = judge(title + " deleted", std::string(text).erase(first, end - first), key.verdict);
    const std::string moved = std::string(text).replace(at, line.size(), line_of(key.behind_its_door));
    return judge(title + " moved", moved, key.verdict) && deleted;
}

bool run(const std::filesystem::path& folder) {
    bool good = true;
    for (const std::string name : {"lq_e0m1", "lq_e0m3", "lq_e0m4", "lq_e0m5", "lq_e0m6", "lq_e0m7", "lq_e0m8"}) {
        const std::ifstream file(folder / "librequake" / (name + ".map"));
        if (!file) {
            std::printf("SKIPPED: %s is absent\n", name.c_str());
            continue;
        }
        const std::string text = (std::ostringstream() << file.rdbuf()).str();
        good = judge(name, text, "yes") && good;
        for (const NeededKey& key : needed_keys) good = (key.map != name || judge_without(key, text)) && good;
    }
    return good;
}

}  // namespace
}  // namespace kiln::test

int main(int count, char** arguments) {
    return kiln::test::run(count > 1 ? arguments[1] : "") ? EXIT_SUCCESS : EXIT_FAILURE;
}
