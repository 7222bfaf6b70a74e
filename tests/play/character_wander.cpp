// Random steps on whole levels, among doors, lifts, rams, water, ladders and other characters.
// KILN_EFFORT=100 takes a million on each.

#include <oracles/way_out.hpp>
#include <play/stepping.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

namespace kiln::test {
namespace {

using oracle::Figurine;
using oracle::point;
using oracle::Point;
using oracle::Solid;

constexpr std::uint32_t water = 2, ladders = 4;

/// A box that swings about Y, or goes to and fro.
struct Machine {
    std::uint32_t id;
    Vector3 half_extents, home, stroke;
    float swing, pace;
    Solid was{}, is{};

    RigidTransform run(float time) {
        const float phase = std::sin(time * pace);
        const Vector3 center = home + stroke * phase;
        was = is;
        is = {point(half_extents), point(center), swing * phase};
        return turn_about_y(swing * phase, center);
    }
};

struct Walker {
    Character character;
    CharacterState state;
    CharacterInput input{};
    bool was_stuck = false;
    /// Whether a machine may be carrying it and it has not had its turn, so that the others may take its old place.
    bool is_yet_to_be_carried = false;
    /// The part of the level that is within `kept_reach` of where it was.
    std::vector<Triangle> nearby{};
    Vector3 kept_at{};
    float kept_reach = 0;

    [[nodiscard]] Figurine figurine() const {
        return {character.radius, state.crouched ? *character.crouch_height : character.height};
    }
    [[nodiscard]] Solid solid() const {
        const auto [radius, height] = figurine();
        return {{0, height / 2 - radius, 0}, point(state.position) + Point{0, height / 2, 0}, 0, radius};
    }
};

struct Tally {
    int steps = 0, grounded = 0, pushed = 0, carried = 0, stuck = 0, swum = 0, climbed = 0;
};

/// A few seconds of play, round one place of a level.
class Scrimmage {
public:
    Scrimmage(Level level, const std::vector<Triangle>& triangles, Random& random, Tally& tally)
        : triangles_(triangles),
          random_(random),
          tally_(tally),
          radius_(length(level.bounds().max - level.bounds().min) / random.between(100, 400)),
          middle_(point_on(level, random)) {
        world_.add({level});
        for (int i = 0; i < 3; ++i) {
            add_machine({5, 4, 0.2f}, {}, 2);
            add_machine({4, 0.3f, 4}, {0, 8, 0}, 0);
            add_machine({2, 3, 2}, random.direction() * Vector3{12, 0, 12}, 0);
        }
        // A press comes down on the middle.
        add_machine({6, 1, 6}, {0, -6, 0}, 0, middle_ + Vector3{0, 6 * radius_, 0});
        world_.add({.shape = BoundingBox{Vector3{-99, -99, 0} * radius_, Vector3{99, 4, 99} * radius_},
                    .placement = {middle_},
                    .layers = water});
        for (int i = 0; i < 12; ++i) {
            const Vector3 half = Vector3{1, 9, 0.2f} * radius_;
            world_.add({.shape = BoundingBox{-half, half}, .placement = {somewhere()}, .layers = ladders});
        }
        for (int tries = 0; walkers_.size() < 51 && tries < 2000; ++tries) add_walker();
    }

    void play(int frames) {
        const float seconds = period(frame_rates[random_.below(6)]);
        for (int frame = 1; frame <= frames; ++frame) {
            world_.next_step();
            for (Machine& machine : machines_)
                world_.move(machine.id, machine.run(static_cast<float>(frame) * seconds)).value();
            for (Walker& walker : walkers_) walker.is_yet_to_be_carried = is_over_a_machine(walker);
            for (Walker& walker : walkers_) take_step(walker, seconds);
        }
    }

private:
    Vector3 somewhere() { return middle_ + random_.vector(radius_) * Vector3{14, 4, 14}; }

    void add_machine(Vector3 half_extents, Vector3 stroke, float swing, std::optional<Vector3> place = {}) {
        const Vector3 home = place ? *place : somewhere();
        Machine machine{0, half_extents * radius_, home, stroke * radius_, swing, random_.between(0.3f, 1.5f)};
        machine.id = world_.add({BoundingBox{-machine.half_extents, machine.half_extents}, machine.run(0)});
        machines_.push_back(machine);
    }

    void add_walker() {
        const float radius = radius_ * random_.between(0.7f, 1);
        Walker walker{{.radius = radius,
                       .height = 4.5f * radius,
                       .speed = radius * random_.between(2, 30),
                       .jump_speed = 12 * radius,
                       .gravity = 25 * radius,
                       .mover = {.step_height = radius * random_.between(0.3f, 1.5f)},
                       .crouch_height = 2.5f * radius,
                       .braking = 500 * radius,
                       .water_layers = random_.one_in(4) ? water : 0,
                       .ladder_layers = random_.one_in(2) ? ladders : 0,
                       .swim_speed = 9 * radius,
                       .climb_speed = 6 * radius},
                      {somewhere()}};
        keep_nearby(walker, 0);
        if (gap(walker, point(walker.state.position)) < radius / 16) return;
        // Dropped, so that even a short scrimmage is mostly on the ground.
        const MoveResult dropped =
            slide(capsule_of(walker.character), {walker.state.position}, {0, -12 * radius, 0}, world_);
        if (!dropped.ground) return;
        walker.state.position = dropped.state.position;
        walker.character.mover.skip_body = world_.add({capsule_of(walker.character), {walker.state.position}});
        walkers_.push_back(walker);
    }

    void keep_nearby(Walker& walker, float way) {
        if (distance(walker.state.position, walker.kept_at) + way + 7 * radius_ <= walker.kept_reach) return;
        walker.kept_at = walker.state.position;
        walker.kept_reach = way + 12 * radius_;
        walker.nearby = oracle::near(triangles_, walker.kept_at, walker.kept_reach);
    }

    [[nodiscard]] bool is_over_a_machine(const Walker& walker) const {
        const auto [radius, height] = walker.figurine();
        const Point lowest = point(walker.state.position) - Point{0, 2 * height, 0};
        return std::ranges::any_of(machines_,
                                   [&, column = Figurine{radius, 2 * (height + radius)}](const Machine& machine) {
                                       return column.gap(lowest, machine.was) < 0;
                                   });
    }

    [[nodiscard]] double gap_to_machines(const Walker& walker, Point feet) const {
        double least = radius_;
        for (const Machine& machine : machines_) least = std::min(least, walker.figurine().gap(feet, machine.is));
        return least;
    }

    [[nodiscard]] double gap_to_solids(const Walker& walker, Point feet) const {
        return std::min(gap_to_machines(walker, feet), walker.figurine().gap(feet, walker.nearby));
    }

    [[nodiscard]] double gap(const Walker& walker, Point feet) const {
        double least = gap_to_solids(walker, feet);
        for (const Walker& other : walkers_) {
            if (&other != &walker && !other.is_yet_to_be_carried)
                least = std::min(least, walker.figurine().gap(feet, other.solid()));
        }
        return least;
    }

    /// The gap to each solid that a way of two radii could meet.
    [[nodiscard]] std::vector<oracle::GapTo> gaps_round(const Walker& walker) const {
        const Figurine figurine = walker.figurine();
        std::vector<oracle::GapTo> gaps;
        const auto mind = [&](const auto& thing) {
            if (figurine.gap(point(walker.state.position), thing) < 3 * figurine.radius)
                gaps.emplace_back([=](Point feet) { return figurine.gap(feet, thing); });
        };
        for (const Machine& machine : machines_) mind(machine.is);
        std::ranges::for_each(walker.nearby, mind);
        return gaps;
    }

    /// Whether a walker that began its step at `start` may be called stuck. The first step of a crush has no excuse.
    [[nodiscard]] bool is_crushed(const Walker& walker, Point start, double skin) const {
        const double radius = walker.character.radius;
        const Point feet = point(walker.state.position);
        const double left = gap_to_solids(walker, feet);
        // If it ends clear, a body has run it over.
        if (left >= skin / 16) return walker.was_stuck && gap_to_machines(walker, start) < -radius;
        const std::vector<oracle::GapTo> gaps = gaps_round(walker);
        Random random(1);
        for (int i = 0; i < 200; ++i) {
            const Point way = point(random.direction());
            if (oracle::is_straight_way_out(gaps, feet, way * (radius * random.between(0, 0.5f)), 2 * skin))
                return false;
        }
        return !oracle::way_out(gaps, feet, skin / 2, 2 * radius);
    }

    /// How much deeper it is in any machine than at `after_machines`.
    [[nodiscard]] double deepening(const Walker& walker, Point feet, Point after_machines, Point start) const {
        double worst = 0;
        const auto mind = [&](const Solid& solid, Point earlier) {
            const double here = walker.figurine().gap(feet, solid);
            if (here < 0) worst = std::max(worst, std::min(walker.figurine().gap(earlier, solid), 0.0) - here);
        };
        for (const Machine& machine : machines_) mind(machine.is, after_machines);
        // With its axis in a machine it has no side to keep to, and that machine hides the others.
        const auto is_run_through = [&](Point place) {
            return gap_to_machines(walker, place) < -walker.character.radius;
        };
        if (worst > 0 && (is_run_through(start) || is_run_through(after_machines))) worst = 0;
        return worst;
    }

    void choose_input(Walker& walker, float seconds) {
        if (random_.one_in(20)) walker.input = {random_.direction() * 1.5f, false, random_.one_in(6)};
        walker.input.jump = random_.one_in(60);
        // Up to a hundred radii in one step, and then back to a walk.
        if (length(walker.state.knockback) > 30 * radius_) walker.state.velocity = {};
        if (random_.one_in(200)) {
            walker.state.velocity =
                random_.direction() * (walker.character.radius * std::exp2(random_.between(-3, 6.65f)) / seconds);
            if (random_.one_in(2)) walker.state.velocity.y = 0;
        }
    }

    void take_step(Walker& walker, float seconds) {
        choose_input(walker, seconds);
        const Character& character = walker.character;
        const CharacterState before = walker.state;
        const CharacterResult result = step(character, before, walker.input, seconds, world_);
        KILN_HOLDS(is_finite(result.state.position) && is_finite(result.state.velocity) && !result.path.empty(), before,
                   result);
        std::vector<Vector3> path(result.path.begin(), result.path.end());
        if (!result.path_is_whole) path = whole_path(character, before, walker.input, seconds, world_);
        KILN_HOLDS(path.front() == before.position, before, path);
        path.push_back(result.state.position);
        float way = 0;
        for (const Vector3& corner : path) way = std::max(way, distance(corner, before.position));
        keep_nearby(walker, way);

        // Places a radius apart that are clear by more than half of one leave no room for a surface between them.
        const double skin = mover_skin(capsule_of(character), before.position);
        walker.state.crouched = before.crouched || result.state.crouched;
        const bool is_undisturbed = !result.pusher && !walker.was_stuck && result.platform_motion == Vector3{} &&
                                    before.platform_velocity == Vector3{};
        for (std::size_t k = 1; k < path.size(); ++k) {
            const int count = static_cast<int>(std::ceil(distance(path[k - 1], path[k]) / character.radius));
            for (int i = 1; i <= count; ++i) {
                const Point feet =
                    point(path[k - 1]) + (point(path[k]) - point(path[k - 1])) * (static_cast<double>(i) / count);
                const double least = is_undisturbed ? gap(walker, feet) : walker.figurine().gap(feet, walker.nearby);
                KILN_HOLDS(least > -skin, tally_.steps, least, skin, character, seconds, before, result, path);
                if (is_undisturbed) continue;
                // Machines move during the first leg, and stand still after it.
                const double deeper = deepening(walker, feet, k == 1 ? feet : point(path[1]), point(path[0]));
                KILN_HOLDS(deeper < skin, tally_.steps, deeper, skin, character, seconds, before, result, path);
            }
        }
        walker.state = result.state;
        const Point end = point(result.state.position);
        // A machine may press it into another character, who is soft and crushes no one.
        const double left = is_undisturbed ? gap(walker, end) : gap_to_solids(walker, end);
        KILN_HOLDS(result.stuck ? is_crushed(walker, point(before.position), skin) : left > -skin / 2, tally_.steps,
                   left, skin, character, seconds, before, result, path);

        // A machine may not get to its other side. A long step could go round one.
        for (const Machine& machine : machines_) {
            if (result.stuck || walker.was_stuck || way > character.radius) break;
            const Point lower_center{0, character.radius, 0};
            const Point halfway =
                (machine.was.local(point(before.position)) + machine.is.local(end)) * 0.5 + lower_center;
            KILN_HOLDS(machine.is.distance_to_local(halfway) > character.radius / 4, tally_.steps, machine.id,
                       character, seconds, before, result);
        }

        walker.was_stuck = result.stuck;
        walker.is_yet_to_be_carried = false;
        const std::uint32_t id = character.mover.skip_body;
        if (before.crouched != result.state.crouched)
            world_.set(id, {capsule_of(character, result.state.crouched), {before.position}}).value();
        world_.move(id, {result.state.position}).value();
        ++tally_.steps;
        tally_.grounded += int{result.state.grounded};
        tally_.pushed += int{result.pusher.has_value()};
        tally_.carried += int{result.platform_motion != Vector3{}};
        tally_.stuck += int{result.stuck};
        tally_.swum += int{result.state.swimming};
        tally_.climbed += int{result.state.climbing};
    }

    const std::vector<Triangle>& triangles_;
    Random& random_;
    Tally& tally_;
    float radius_;
    Vector3 middle_;
    World world_;
    std::vector<Machine> machines_;
    std::vector<Walker> walkers_;
};

Tally play_on(Level level, int steps) {
    std::vector<Triangle> triangles;
    triangles.reserve(level.triangle_count());
    for (std::size_t i = 0; i < level.triangle_count(); ++i) triangles.push_back(level.triangle(i));
    Tally tally;
    // Each has its own seed, so that a change to the mover leaves the later ones as they began.
    for (std::uint64_t number = 0; tally.steps < steps; ++number) {
        Random random((number << 32) + level.triangle_count());
        Scrimmage(level, triangles, random, tally).play(100);
    }
    BOOST_TEST_MESSAGE(tally.steps << " steps: " << tally.grounded << " grounded, " << tally.pushed << " pushed, "
                                   << tally.carried << " carried, " << tally.stuck << " stuck");
    return tally;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(character)

BOOST_AUTO_TEST_CASE(crosses_nothing_among_machines_and_others) {
    const Tally tally = play_on(level_of(keep_mesh()), std::max(cases(20'000), 20'000));
    BOOST_TEST((tally.grounded > 0 && tally.pushed > 0 && tally.carried > 0 && tally.stuck > 0 && tally.swum > 0 &&
                tally.climbed > 0),
               "it met every kind of step");
}

BOOST_AUTO_TEST_CASE(the_oracle_tells_a_way_out_from_a_crush) {
    constexpr Figurine figurine{1, 4};
    const auto gap_to = [&](Solid solid) { return [=](Point feet) { return figurine.gap(feet, solid); }; };
    const oracle::GapTo ram = gap_to({{9, 9, 1}, {0, 0, -1.75}});
    const auto gets_past = [&](Solid other) { return oracle::way_out({ram, gap_to(other)}, {}, 0.004, 2).has_value(); };
    BOOST_TEST(gets_past({{9, 9, 1}, {0, 0, 2.3}}), "there is room before the wall");
    BOOST_TEST(!gets_past({{9, 9, 1}, {0, 0, 2.2}}), "there is not");
    BOOST_TEST(gets_past({{9, 9, 1}, {0, 0, 2.1}, 0.3}), "a wedge lets it out");
    BOOST_TEST(gets_past({{0, 9, 0}, {0.4, 0, 1.97}, 0, 1}), "the way bends round a post");
    BOOST_TEST(!gets_past({{0, 9, 0}, {0, 0, 2}, 0, 1}), "but not round one that is straight ahead");

    const auto darts_between = [&](double apart) {
        const auto post = [&](double x) { return gap_to({{0, 9, 0}, {x, 0, 0.25}, 0, 1}); };
        return oracle::is_straight_way_out({ram, post(-apart), post(apart)}, {}, {0, 0, 0.75}, 0.016);
    };
    BOOST_TEST(darts_between(2.01), "a straight way leads between two posts");
    BOOST_TEST(!darts_between(1.99), "but not through them");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_CASE(real_level_character) {
    for (const LevelStorage& level : real_levels()) play_on(level, cases(10'000));
}

}  // namespace kiln::test
