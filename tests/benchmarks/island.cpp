// Explores a square kilometre of rolling terrain with 5,000 rocks and trees and a village, with jumps. It fails above
// 120 s or 4 GB, or if it misses the pit or the coin out of reach that are planted there. An argument gives another
// side, in metres, with as many things to the hectare.

#include <benchmarks/allocations.hpp>
#include <benchmarks/island.hpp>
#include <benchmarks/stopwatch.hpp>

#include <kiln/debug/page.hpp>
#include <kiln/kiln.hpp>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace kiln::test {
namespace {

constexpr Character jumper{.jump_speed = 5};

bool run(int side) {
    const Island island(side);
    forget_peak_bytes();
    Stopwatch watch;
    const auto explored = explore(island.world, jumper, island.start);
    const double seconds = watch.lap(), gigabytes = static_cast<double>(peak_bytes()) / 1e9;
    if (!explored) {
        std::printf("%s\n", std::string(explored.error().detail()).c_str());
        return false;
    }
    const WalkMap map = *explored;
    std::printf("%d m square, %zu bodies: %zu places, %.0f m2 and %.0f in doubt, %.1f s, %.2f GB, a map of %.0f MB\n",
                side, island.world.size(), map.place_count(), double{map.area()}, double{map.doubtful_area()}, seconds,
                gigabytes, static_cast<double>(map.words().size_bytes()) / 1e6);

    const auto show = [&](const char* what, const Verdict& verdict) {
        std::printf("%-28s %5.2f s  %s\n", what, watch.lap(),
                    verdict ? "passes" : std::string(verdict.text().view()).c_str());
        return verdict;
    };
    const Verdict inside = show("stays inside", stays_inside(map));
    const Verdict house = show("reaches the coin in a house", reaches(map, island.house_coin));
    const Verdict coin = show("reaches the high coin", reaches(map, island.high_coin));
    const Verdict never = show("never reaches the high coin", never_reaches(map, island.high_coin));
    show("has no trap", has_no_trap(map));
    const std::vector<Fault> found = faults(map);
    const bool has_pit = std::ranges::any_of(found, [&](const Fault& fault) {
        return fault.kind == FaultKind::trap && !fault.verdict.in_doubt &&
               distance(fault.verdict.place, island.pit) < 6;
    });
    std::printf("%-28s %5.2f s  %zu, %s the pit\n", "faults", watch.lap(), found.size(), has_pit ? "with" : "WITHOUT");
    const auto route = find_route(map, island.start, island.corner);
    std::printf("%-28s %5.2f s  %.0f m\n", "a route to a corner", watch.lap(), route ? double{route->length()} : 0.0);
    const double page_size = static_cast<double>(detail::json_walk_map(map).size());
    std::printf("%-28s %5.2f s  %.1f MB\n", "its part of a debug page", watch.lap(), page_size / 1e6);
    return seconds <= 120 && gigabytes <= 4 && has_pit && !coin && !coin.in_doubt && never && inside && house && route;
}

}  // namespace
}  // namespace kiln::test

int main(int count, char** arguments) {
    const auto side = static_cast<int>(count > 1 ? std::strtol(arguments[1], nullptr, 10) : 1000);
    return side >= 100 && kiln::test::run(side) ? EXIT_SUCCESS : EXIT_FAILURE;
}
