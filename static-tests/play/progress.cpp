#include <checks.hpp>

#include <kiln/play/guards/faults.hpp>
#include <kiln/play/guards/finishes.hpp>
#include <kiln/play/mechanics.hpp>
#include <kiln/play/walk/replay.hpp>

namespace kiln::test {
namespace {

static_assert(!can_finish(WalkMap{}) && !always_finishes(WalkMap{}), "a map without a goal passes neither guard");
static_assert(walkthrough(WalkMap{}).empty() && faults(WalkMap{}).empty(), "an empty map has no witness and no fault");

constexpr Mechanics no_doors{};
static_assert(MechanicsRef(no_doors) && !MechanicsRef(), "empty mechanics are still mechanics");

/// It stands for two steps, touching a key and a goal that needs a fact.
constexpr Ending ending_if_the_goal_needs(std::string_view fact) {
    const Body ground[] = {{BoundingBox{{-2, -1, -2}, {2, 0, 2}}}};
    const BoundingSphere here{{0, 1, 0}, 0.1f};
    const Switch switches[] = {{.touch = here, .gives = "key"}, {.touch = here, .needs = fact, .ends = Ending::goal}};
    const Walkthrough stages(1, {.way = {Waypoint{}}, .wait = 0.2f});
    return replay(ground, Character{}, {.switches = switches}, stages, 10)->ending;
}

static_assert(ending_if_the_goal_needs("key") == Ending::goal, "a replay ends at a goal whose facts are true");
static_assert(ending_if_the_goal_needs("gold") == Ending::none, "and goes on at one whose facts are not");

}  // namespace
}  // namespace kiln::test
