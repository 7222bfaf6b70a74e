// Plays examples/game, and judges it from outside: by where things are in each frame, against measurements that are
// read off heist.map, and by brute force. None of kiln's queries is asked.

#include "autopilot.hpp"

#include <oracles/clearance.hpp>
#include <support/random.hpp>

#include <iostream>
#include <limits>
#include <map>
#include <set>
#include <string_view>

namespace heist {
namespace {

using oracle::point;

bool is_between(float value, float low, float high) { return value > low && value < high; }

/// The level, and the door and the lift where they are now.
std::vector<Triangle> walls_of(const Game& game) {
    std::vector<Triangle> walls;
    for (const std::uint32_t id : {game.level, game.door.id, game.lift.id}) {
        const Body body = game.world.body(id).value();
        const Level level = std::get<Level>(body.shape);
        const Vector3 by = body.placement.translation;
        for (std::size_t i = 0; i < level.triangle_count(); ++i) {
            const Triangle triangle = level.triangle(i);
            walls.push_back({triangle.a + by, triangle.b + by, triangle.c + by});
        }
    }
    return walls;
}

/// Whether a sphere touches a wall anywhere on its way. It advances by the room that it has, and by a tenth of its
/// radius at least.
bool clips(const std::vector<Triangle>& walls, Vector3 from, Vector3 to, double radius) {
    const oracle::Point way = point(to) - point(from);
    for (double share = 0;;) {
        double room = std::numeric_limits<double>::infinity();
        for (const Triangle& wall : walls) room = std::min(room, distance_to(point(from) + way * share, wall) - radius);
        if (room < 0 || share == 1 || norm(way) == 0) return room < 0;
        share = std::min(1.0, share + std::max(room, radius / 10) / norm(way));
    }
}

/// Runs the game, and counts the frames in which each thing is seen.
class Spectator {
public:
    Game game;

    void step(const Controls& controls) {
        const Game before = game;
        game.step(controls);
        const std::vector<Triangle> walls = walls_of(game);
        watch_player(before.player.state.position, game.player.state.position);
        watch_machines(before);
        watch_camera(walls, controls.look);
        watch_grenade(walls, before);
        watch_enemies(before);
    }

    /// Says what it found, and gives whether that was from `least` to `most` frames.
    bool saw(std::string_view what, int least, int most = std::numeric_limits<int>::max()) const {
        const int frames = frames_.at(what);
        const bool is_right = frames >= least && frames <= most;
        std::cout << (is_right ? "ok     " : "FAILED ") << what << ": " << frames << '\n';
        return is_right;
    }

    bool never_saw(std::string_view what) const { return saw(what, 0, 0); }

private:
    void note(std::string_view what, bool is_seen) { frames_[what] += is_seen ? 1 : 0; }

    void watch_player(Vector3 from, Vector3 at) {
        const double speed = std::hypot(at.x - from.x, at.z - from.z) * 60;
        note("running", at.y < 0.01f && speed > 4.9 && speed < 5.1);
        // Above the banks, where only a jump can be. How high depends on how near the brink it takes off.
        note("jumping over the lava", at.x < 6 && is_between(at.z, 9.5f, 10.5f) && at.y > 0.1f);
        note("crouching in the duct", is_between(at.x, 6, 7.5f) && at.y < 0.1f && game.player.state.crouched);
        note("in the doorway", is_between(at.x, 26, 28.5f) && is_between(at.z, 6, 6.5f) && at.y < 0.1f);
        note("back from the lava", from.y < -0.5f && at == place::start);
    }

    void watch_machines(const Game& before) {
        const auto place_of = [](const Game& in, const Slider& slider) {
            return in.world.body(slider.id)->placement.translation;
        };
        const Vector3 at = game.player.state.position;
        const bool door_slides = place_of(game, game.door).x < place_of(before, before.door).x;
        note("the door sliding", door_slides);
        note("the door moving unasked", door_slides && !has_been_on_plate_);
        // The plate, and a radius round it.
        has_been_on_plate_ |= is_between(at.x, 10.35f, 12.65f) && is_between(at.z, 16.85f, 19.15f);

        const float lift_top = place_of(game, game.lift).y + 1.75f;
        const float rise = place_of(game, game.lift).y - place_of(before, before.lift).y;
        note("riding the lift", rise > 0 && std::abs(at.y - lift_top) < 0.01f);
        note("the lift going back", rise < 0);
        note("taking the gold",
             before.coins == 0 && game.coins == 50 && norm(point(at) - oracle::Point{21, 3.5, 6.25}) < 1);
        note("getting home", before.stage == Stage::run_home && game.stage == Stage::won && at.x < 6 && at.z > 15.5f);
    }

    void watch_camera(const std::vector<Triangle>& walls, Vector3 look) {
        const Vector3 head = game.player.head();
        const Vector3 furthest = head - normalize(look) * boom.length;
        note("the camera clipping", clips(walls, head, game.camera.position, boom.radius));
        note("a fixed camera clipping", clips(walls, head, furthest, boom.radius));
        note("the camera right out", norm(point(game.camera.position) - point(furthest)) < 1e-3);
    }

    void watch_grenade(const std::vector<Triangle>& walls, const Game& before) {
        const bool flies = before.grenade && game.grenade;
        const ProjectileState was = flies ? before.grenade->state : ProjectileState{};
        const ProjectileState is = flies ? game.grenade->state : ProjectileState{};
        note("the grenade bouncing", was.velocity.y < -2 && is.velocity.y > 0.5f);
        note("the grenade in a wall", flies && clips(walls, is.position, is.position, 0.149));
        // A bounce bends its way, and the lift may have moved since.
        note("the grenade through a wall",
             flies && game.lift.progress == before.lift.progress && clips(walls, was.position, is.position, 0.01));
    }

    void watch_enemies(const Game& before) {
        std::set<std::uint32_t> left;
        for (const Person& enemy : game.enemies) {
            left.insert(enemy.id);
            // That is faster than they can run.
            note("an enemy blown away",
                 std::hypot(enemy.state.velocity.x, enemy.state.velocity.z) > 6 && before.grenade && !game.grenade);
            note("an enemy up before the alarm", game.stage < Stage::run_home && enemy.state.position != enemy.spawn);
        }
        for (const Person& enemy : before.enemies) {
            const double gap = norm(point(enemy.state.position) - point(game.player.state.position));
            note("an enemy arriving", !left.contains(enemy.id) && gap < 1.3);
        }
    }

    std::map<std::string_view, int> frames_;
    bool has_been_on_plate_ = false;
};

bool all_of(std::initializer_list<bool> findings) { return std::ranges::all_of(findings, std::identity{}); }

/// The autopilot wins, and then waits at home, beyond the duct and the lava, until every enemy has come.
bool plays_to_the_end() {
    Spectator spectator;
    Autopilot autopilot;
    for (int frame = 0; frame < 120 * 60 && !spectator.game.enemies.empty(); ++frame)
        spectator.step(autopilot.play(spectator.game));

    // At 2 m/s, the door's 2.625 m take 79 frames, and the lift's 3.375 m take 102, of which the player rides
    // 3 m at least. The duct's 1.5 m take 36 at a crouch.
    return all_of({spectator.saw("running", 300), spectator.saw("jumping over the lava", 10),
                   spectator.saw("crouching in the duct", 35), spectator.saw("the door sliding", 78, 80),
                   spectator.never_saw("the door moving unasked"), spectator.saw("in the doorway", 1),
                   spectator.saw("riding the lift", 90, 103), spectator.saw("the lift going back", 95, 103),
                   spectator.saw("taking the gold", 1, 1), spectator.never_saw("an enemy up before the alarm"),
                   spectator.saw("the grenade bouncing", 1), spectator.never_saw("the grenade in a wall"),
                   spectator.never_saw("the grenade through a wall"), spectator.saw("an enemy blown away", 5),
                   spectator.saw("getting home", 1, 1), spectator.saw("an enemy arriving", 50, 50),
                   spectator.never_saw("the camera clipping"), spectator.saw("a fixed camera clipping", 100),
                   spectator.saw("the camera right out", 100)});
}

/// A player who mashes the keys, and whips the camera about, from each corner of the level.
bool survives_a_careless_player() {
    Spectator spectator;
    test::Random random(1);
    for (const Vector3 feet :
         {Vector3{3, 0, 10}, Vector3{5, 0, 3}, Vector3{14, 1, 18}, Vector3{25, 0.2f, 1}, Vector3{27, 0, 7}}) {
        spectator.game.player.state = {feet};
        Controls controls{.throws = true};
        for (int frame = 0; frame < 600; ++frame) {
            if (frame % 40 == 39) controls.move = {random.direction(), random.one_in(3), random.one_in(3)};
            if (frame % 5 == 0) controls.look = random.direction();
            spectator.step(controls);
        }
    }
    return all_of({spectator.saw("back from the lava", 1), spectator.never_saw("the camera clipping"),
                   spectator.saw("a fixed camera clipping", 1000), spectator.saw("the grenade bouncing", 10),
                   spectator.never_saw("the grenade in a wall"), spectator.never_saw("the grenade through a wall")});
}

}  // namespace
}  // namespace heist

int main() { return heist::all_of({heist::plays_to_the_end(), heist::survives_a_careless_player()}) ? 0 : 1; }
