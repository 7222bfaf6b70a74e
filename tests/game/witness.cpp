// Plays the witness of can_finish in the game's own code, which knows nothing of the mechanics.

#include "game.hpp"
#include "rules.hpp"

#include <play/puzzle.hpp>

namespace heist {
namespace {

test::Explored play(const Rules& rules) {
    World world;
    world.add({levels::heist});
    return test::explored_playing(world, runner, place::start, rules.mechanics());
}

void follow(Game& game, const kiln::Stage& stage) {
    const Route route(runner, stage.way);
    const auto goes_on = [&] {
        return stage.way.size() > 1 && game.stage != Stage::won && !has_arrived(route, game.player.state);
    };
    for (int frame = 0; frame < 60 * 60 && goes_on(); ++frame) game.step({.move = steer(route, game.player.state)});
    BOOST_REQUIRE_MESSAGE(!goes_on(), stage.event.view() << " is not reached from " << game.player.state.position);
    for (int frame = 0; static_cast<float>(frame) * frame_seconds < stage.wait; ++frame)
        game.step({.move = {.crouch = game.player.state.crouched}});
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_witness_wins_the_game) {
    const WalkMapStorage map = play({}).value();
    Game game;
    float highest_lift = 0;
    for (const kiln::Stage& stage : walkthrough(map)) {
        follow(game, stage);
        highest_lift = std::max(highest_lift, game.lift.progress);
    }
    BOOST_TEST((game.stage == Stage::won));
    BOOST_TEST(game.door.progress == 1);
    BOOST_TEST(highest_lift > 0.5f);
}

BOOST_AUTO_TEST_CASE(nobody_wins_without_the_plate_or_the_lift) {
    for (const char* broken : {"plate", "shaft"}) {
        const Verdict verdict = can_finish(play(Rules{}.without(broken)).value());
        BOOST_TEST(test::fails_for_certain(verdict), broken << ": " << verdict);
    }
}

}  // namespace heist
