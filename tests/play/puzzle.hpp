#pragma once

#include <play/halls.hpp>

#include <kiln/play/guards/faults.hpp>
#include <kiln/play/guards/finishes.hpp>

#include <functional>
#include <string>
#include <vector>

namespace kiln::test {

inline std::string word_for(const Verdict& verdict) { return verdict ? "yes" : verdict.in_doubt ? "undecided" : "no"; }

/// Halls with mechanics. All is given as it is drawn, and most of it for a corridor along X, from z = -1 to 1.
class Puzzle {
public:
    Halls& halls;
    Vector3 start{1.5f, 0, 0};
    std::vector<Zone> goals{}, deaths{}, hazards{}, water{}, ladders{};
    std::vector<Switch> switches{};
    std::vector<Gate> gates{};
    std::vector<Platform> platforms{};
    std::vector<Teleporter> teleporters{};
    std::vector<Launcher> launchers{};
    WalkMapStorage map{};

    /// The walls of the corridor, from x = 0.
    Puzzle& corridor(float length) {
        halls.block("wall", {{-1, -9, -2}, {length + 1, 12, -1}}).block("wall", {{-1, -9, 1}, {length + 1, 12, 2}});
        halls.block("wall", {{-1, -9, -1}, {0, 12, 1}}).block("wall", {{length, -9, -1}, {length + 1, 12, 1}});
        return *this;
    }

    Puzzle& ground(std::string_view name, float from, float to, float height = 0) {
        halls.block(name, {{from, -9, -1}, {to, height, 1}});
        return *this;
    }

    /// A box from wall to wall.
    [[nodiscard]] OrientedBox across(float from, float to, float low = 0, float high = 6) const {
        return halls.box({{from, low, -1}, {to, high, 1}});
    }

    /// A small box, at the waist of one who stands at a point.
    [[nodiscard]] OrientedBox spot(float x, float y = 0, float z = 0) const {
        return halls.box({{x - 0.15f, y + 0.7f, z - 0.15f}, {x + 0.15f, y + 1, z + 0.15f}});
    }

    [[nodiscard]] Vector3 vector(Vector3 drawn) const {
        return rotate(drawn * halls.scaled(1), halls.box({}).rotation);
    }

    /// A gate that shuts the corridor until it is gone.
    [[nodiscard]] Gate door(std::string_view fact, float x) const { return {"door", {across(x, x + 0.2f)}, fact}; }

    [[nodiscard]] Mechanics mechanics() const {
        Mechanics all{.goals = goals,
                      .deaths = deaths,
                      .water = water,
                      .ladders = ladders,
                      .switches = switches,
                      .gates = gates,
                      .platforms = platforms,
                      .teleporters = teleporters,
                      .launchers = launchers};
        all.hazards = hazards;
        return all;
    }

    Explored explore() {
        if (halls.level().triangle_count() == 0) halls.build();
        return explored_playing(halls.world(), halls.character, halls.at(start), mechanics());
    }

    [[nodiscard]] Replay play(const Walkthrough& stages, float rate = 60) const {
        return replayed(halls.world(), halls.character, mechanics(), stages, rate).value();
    }

    /// Whether it can be finished, and whether it always is. The witness of a "yes" must play to the goal.
    std::string verdicts() {
        Explored found = explore();
        if (!found) return "refused: " + std::string(found.error().detail());
        map = std::move(*found);
        const Verdict can = can_finish(map), always = always_finishes(map);
        const Walkthrough stages = walkthrough(map);
        if (stages.empty() == can.passed) return "a witness that belies its verdict";
        if (faults(map).empty() != always.passed) return "faults that belie the verdict";
        for (const int rate : steered_rates) {
            if (can && play(stages, static_cast<float>(rate)).ending != Ending::goal)
                return "a witness that fails at " + std::to_string(rate) + " Hz";
        }
        return word_for(can) + ", " + word_for(always);
    }

    /// What the last search found wrong, for a test's message.
    [[nodiscard]] std::string causes() const {
        std::string text = " scale " + pasteable(halls.scaled(1));
        for (const Fault& fault : faults(map))
            text.append(fault.verdict.cause.view()).append(" at ") += pasteable(place_of(fault));
        return text;
    }

    [[nodiscard]] Vector3 place_of(const Fault& fault) const { return halls.drawn(fault.verdict.place); }
};

/// Runs a test on a puzzle as it is drawn, and then turned and moved. A jump gets up 1.6, and over 5.8.
inline void for_puzzles(std::uint64_t seed, const std::function<void(Puzzle&)>& test) {
    for_placements(seed, 5, [&](Halls& halls, int /*draw*/) {
        Puzzle puzzle{halls};
        test(puzzle);
    });
}

/// Whether verdicts() passes neither guard.
inline bool are_failures(std::string_view found) { return found == "no, no" || found == "undecided, undecided"; }

#define KILN_VERDICTS_ARE(puzzle, expected)                                                           \
    do {                                                                                              \
        const std::string found = (puzzle).verdicts();                                                \
        BOOST_TEST(found == (expected), found << ", not " << (expected) << ':' << (puzzle).causes()); \
    } while (false)

}  // namespace kiln::test
