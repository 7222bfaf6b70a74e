// The build runs this, and fails unless the level can always be won, and only in the way that is meant.

#include "rules.hpp"

#include <kiln/debug/checks.hpp>
#include <kiln/play/mechanics.hpp>
#include <levels/heist_walk.hpp>

void kiln_checks(kiln::Checks& check) {
    using namespace heist;
    const auto play = [](const Rules& rules) {
        return explore(levels::heist, runner, place::start, {.mechanics = rules.mechanics()});
    };
    const Rules all;
    const Body scene[] = {{levels::heist}, all.gates[0].body, all.gates[1].body};
    check.draw(scene, "Heist");

    check(is_sealed(levels::heist, place::start + Vector3{0, 1, 0}, runner.radius));
    check(can_stand(levels::heist, runner, place::start));

    if (const auto map = play(all); check(map)) {
        check(can_finish(*map));
        check(always_finishes(*map));
    }
    // Nobody wins without the gold, so this shows any way round the door or the lift.
    for (const char* broken : {"plate", "shaft"}) {
        if (const auto map = play(all.without(broken)); check(map)) check(never_reaches(*map, place::gold_ball));
    }

    for (int enemy = 0; enemy < enemy_count; ++enemy) {
        check(can_stand(levels::heist, runner, place::post(enemy)));
        check(find_route(levels::heist_walk, place::post(enemy), place::start));
    }
}
