// The witness of a real Quake level, played by steer() and step_character() among gates that this file moves.

#include <play/puzzle.hpp>
#include <play/rules_by_hand.hpp>

#include <kiln/play/rules/quake_rules.hpp>

namespace kiln::test {
namespace {

/// Where a gate is, so many seconds along its path. Quake's do not turn.
Vector3 place_after(const Gate& gate, float seconds) {
    Vector3 from = gate.body.placement.translation;
    for (const Stop& stop : gate.path.all()) {
        if (seconds < stop.seconds)
            return lerp(from, stop.placement.translation, std::max(seconds, 0.0f) / stop.seconds);
        seconds -= stop.seconds + stop.wait;
        from = stop.placement.translation;
    }
    return from;
}

float duration_of(const Gate& gate) {
    float seconds = 0;
    for (const Stop& stop : gate.path.all()) seconds += stop.seconds + stop.wait;
    return seconds - gate.path.all().back().wait;
}

class QuakeGame {
public:
    static constexpr int rate = 72;

    ByHand logic;
    World world;
    Character character = logic.rules().character();
    CharacterState state{logic.rules().starts().all()[0].position};
    bool has_won = false;

    explicit QuakeGame(const Mesh& mesh) : logic(mesh, [](Level level) { return quake_rules(level); }) {
        for (const Body& body : logic.rules().scene()) world.add(body);
    }

    /// Until then, the world is what explore() takes.
    void add_gates_and_water() {
        character.water_layers = 1U << 31;
        character.mover.layers &= ~character.water_layers;
        for (const Zone& zone : logic.mechanics().water.all()) {
            for (const auto& piece : zone.pieces(detail::Trusted{}, 1))
                world.add({.shape = pools_.emplace_back(build_hull(piece.points).value()).view(),
                           .layers = character.water_layers});
        }
        for (const Gate& gate : logic.mechanics().gates) movers_.push_back({&gate, world.add(gate.body)});
    }

    void play(const kiln::Stage& stage) {
        const Route route(character, stage.way);
        const auto goes_on = [&] { return stage.way.size() > 1 && !has_won && !has_arrived(route, state); };
        for (int frame = 0; frame < 120 * rate && goes_on(); ++frame) run_frame(steer(route, state));
        BOOST_REQUIRE_MESSAGE(!goes_on(), stage.event.view() << " is not reached from " << logic.place(state.position));
        if (stage.shoots != no_index) logic.shoot_at(logic.mechanics().switches[stage.shoots]);
        for (int frame = 0; static_cast<float>(frame) < stage.wait * rate && !has_won; ++frame) run_frame({});
    }

private:
    struct Mover {
        const Gate* gate;
        std::uint32_t id;
        float seconds = 0;
    };

    void run_frame(const CharacterInput& input) {
        world.next_step();
        logic.wait(period(rate));
        for (auto& [gate, id, seconds] : movers_) {
            seconds = std::clamp(seconds + period(logic.has(gate->fact) ? rate : -rate), 0.0f, duration_of(*gate));
            Body body = gate->body;
            body.placement.translation = place_after(*gate, seconds);
            body.layers = logic.has(gate->removed_by) ? 0 : body.layers;
            (world.body(id)->layers == body.layers ? world.move(id, body.placement) : world.set(id, body)).value();
        }
        const CharacterResult result = step(character, state, input, period(rate), world);
        if (result.stuck) BOOST_FAIL("it is crushed at " << logic.place(state.position));
        state = result.state;
        const Capsule capsule = transform(capsule_of(character, state.crouched), RigidTransform{state.position});
        logic.touch_with(capsule);
        has_won = logic.mechanics().goals.all()[0].is_touched_by(capsule);
    }

    std::vector<HullStorage> pools_;
    std::vector<Mover> movers_;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(real_map_witness)

// No teleporter, launcher, train or death is within this level's reach.
BOOST_AUTO_TEST_CASE(leads_from_the_start_to_the_exit) {
    const std::filesystem::path path = shared_file("levels/librequake/lq_e0m1.map");
    if (!is_present(path)) return;
    QuakeGame game(read_mesh(path).value());
    const WalkMapStorage map =
        explored_playing(game.world, game.character, game.state.position, game.logic.mechanics()).value();
    BOOST_REQUIRE_MESSAGE(can_finish(map).passed, can_finish(map));
    game.add_gates_and_water();
    for (const kiln::Stage& stage : walkthrough(map)) game.play(stage);
    BOOST_TEST(game.has_won, game.logic.place(game.state.position));
    BOOST_TEST((game.logic.has("item_key2 is taken") && !game.logic.has("gold key")));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
