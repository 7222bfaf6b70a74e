// Compares step_projectile() with the laws of motion, over the frame rates that docs/projectiles.md names.

#include "../support/random.hpp"

#include <kiln/play/projectile.hpp>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>
#include <vector>

namespace kiln::test {
namespace {

constexpr Projectile ball{.radius = 0.1f, .gravity = 10, .bounce = 0.4f, .friction = 0.5f};
constexpr BoundingBox slab{{-99, -1, -99}, {99, 0, 99}};

bool is_near(const char* what, auto rate, float found, float expected, float share) {
    if (std::abs(found - expected) <= share * expected) return true;
    std::cout << what << " at " << rate << " steps a second is " << found << ", and should be " << expected << '\n';
    return false;
}

bool bounces_and_rests(int rate) {
    constexpr float drop = 5;
    const std::vector<Body> floor{{slab}};
    ProjectileState state{{0, drop + ball.radius, 0}, {3, 0, 0}};
    float rebound = 0;
    bool has_landed = false;
    for (int step = 0; step < 4 * rate; ++step) {
        const ProjectileResult result = step_projectile(ball, state, 1 / static_cast<float>(rate), floor);
        state = result.state;
        has_landed = has_landed || result.hit;
        if (has_landed) rebound = std::max(rebound, state.position.y - ball.radius);
    }
    return is_near("a bounce", rate, rebound, drop * ball.bounce * ball.bounce, 0.02f) &&
           is_near("the last speed", rate, length(state.velocity), 0, 0);
}

bool slides_or_holds(int rate, float degrees) {
    const float angle = math::to_radians(degrees);
    const std::vector<Body> slope{{slab, {{}, Quaternion::from_axis_angle({0, 0, 1}, -angle)}}};
    const float seconds = 1 / static_cast<float>(rate);
    const Vector3 start = Vector3{std::sin(angle), std::cos(angle), 0} * (ball.radius * 1.01f);
    ProjectileState state{start};
    for (int step = 0; step < 2 * rate; ++step) state = step_projectile(ball, state, seconds, slope).state;

    const float acceleration = ball.gravity * (std::sin(angle) - ball.friction * std::cos(angle));
    const float way = std::abs(state.position.x - start.x) / std::cos(angle);
    // In two seconds it goes twice its acceleration, to the millimetre where that is nothing.
    return is_near("a slide", rate, std::round(way * 1000) / 1000, 2 * std::max(acceleration, 0.0f), 0.02f);
}

/// Slabs that lean toward one point. Two make a ditch.
std::vector<Body> pit(int sides, float degrees) {
    std::vector<Body> slabs;
    const Quaternion lean = Quaternion::from_axis_angle({0, 0, 1}, math::to_radians(degrees));
    for (int side = 0; side < sides; ++side) {
        const float turn = math::to_radians(360 * static_cast<float>(side) / static_cast<float>(sides));
        slabs.push_back({slab, {{}, concatenate(lean, Quaternion::from_axis_angle({0, 1, 0}, turn))}});
    }
    return slabs;
}

/// Each side of a gutter bears 1 / (2 cos(degrees)) of what a floor would, and rubs by that.
bool slides_along_a_gutter(int rate, float degrees) {
    constexpr float speed = 4;
    const float cosine = std::cos(math::to_radians(degrees));
    const std::vector<Body> slabs = pit(2, degrees);
    ProjectileState state{{0, ball.radius / cosine, 0}, {0, 0, speed}};
    for (int step = 0; step < rate; ++step)
        state = step_projectile(ball, state, 1 / static_cast<float>(rate), slabs).state;
    const float braking = ball.friction * ball.gravity / cosine;
    return is_near("a slide along a gutter", rate, state.position.z, speed * speed / (2 * braking), 0.02f);
}

bool rests_in_a_pit(int rate, int sides, float degrees) {
    const std::vector<Body> slabs = pit(sides, degrees);
    const float lowest = ball.radius / std::cos(math::to_radians(degrees));
    // Three sides at 45 degrees meet in gutters that would hold a ball with a friction of 0.4.
    const Projectile smoother{.gravity = 10, .friction = 0.3f};
    ProjectileState state{{0.03f, lowest + 0.5f, 0.02f}, {0.5f, 0, 0.2f}};
    for (int step = 0; step < 2 * rate; ++step)
        state = step_projectile(smoother, state, 1 / static_cast<float>(rate), slabs).state;
    return is_near("the speed in a pit", rate, length(state.velocity), 0, 0) &&
           is_near("the height in a pit", rate, state.position.y, lowest, 0.02f);
}

bool gains_no_energy(int rate, float bounce) {
    const Projectile slippery{.gravity = 10, .bounce = bounce, .friction = 0};
    const std::vector<Body> slabs = pit(2, 31);
    const auto height_worth = [&](const ProjectileState& state) {
        return state.position.y + length_squared(state.velocity) / (2 * slippery.gravity);
    };
    ProjectileState state{{-0.5f, 2, 0}};
    float least = height_worth(state), gain = 0;
    for (int step = 0; step < 3 * rate; ++step) {
        state = step_projectile(slippery, state, 1 / static_cast<float>(rate), slabs).state;
        least = std::min(least, height_worth(state));
        gain = std::max(gain, height_worth(state) - least);
    }
    return is_near("the energy gained, in whole millimetres,", rate, std::floor(gain * 1000), 0, 0);
}

/// A throw that is run as one step of two seconds, as when a game draws where it will land.
bool keeps_to_its_arc() {
    const auto after = [](const ProjectileState& start, const BoundingBox& obstacle) {
        return step_projectile(ball, start, 2, std::vector<Body>{{slab}, {obstacle}});
    };
    constexpr BoundingBox wall{{5, 0, -9}, {6, 3, 9}}, roof{{-9, 2.35f, -9}, {9, 4, 9}};
    const Vector3 lobbed = after({{0, 1, 0}, {6, 10, 0}}, wall).state.position;
    // Rising by 1.25 leaves 12 of a speed of 13. Friction stops a slide from 5 after 2.5.
    return is_near("a lob over a wall", 0.5f, lobbed.x, 12, 0.001f) &&
           is_near("the speed into a roof", 0.5f, after({{0, 1, 0}, {0, 13, 0}}, roof).impact_speed, 12, 0.02f) &&
           is_near("a long slide", 0.5f, after({{0, 0.1f, 0}, {5, 0, 0}}, roof).state.position.x, 2.5f, 0.02f);
}

bool settles_on_a_sinking_lift(int rate) {
    const float seconds = 1 / static_cast<float>(rate);
    std::vector<Body> lift{{slab}};
    ProjectileState state{{0, 1, 0}};
    for (int step = 0; step < 2 * rate; ++step) {
        lift[0].previous = lift[0].placement;
        lift[0].placement.translation.y -= seconds;
        state = step_projectile(ball, state, seconds, lift).state;
    }
    return is_near("the speed on a lift", rate, length(state.velocity), 0, 0) &&
           is_near("the height on a lift", rate, state.position.y - lift[0].placement.translation.y, ball.radius,
                   0.02f);
}

/// Where a ball is after each step, as seen from a closed car that goes at a steady velocity.
std::vector<Vector3> way_in_a_car(const Projectile& what, ProjectileState state, Vector3 velocity, int rate) {
    std::vector<Body> car{{slab},
                          {BoundingBox{{-9, 3, -9}, {9, 3.1f, 9}}},
                          {BoundingBox{{2, 0, -9}, {2.1f, 3, 9}}},
                          {BoundingBox{{-2.1f, 0, -9}, {-2, 3, 9}}}};
    const float seconds = 1 / static_cast<float>(rate);
    state.velocity += velocity;
    std::vector<Vector3> way;
    for (int step = 1; step <= 2 * rate; ++step) {
        const Vector3 place = velocity * (static_cast<float>(step) * seconds);
        for (Body& part : car) part.previous = std::exchange(part.placement, {place});
        state = step_projectile(what, state, seconds, car).state;
        way.push_back(state.position - place);
    }
    return way;
}

bool does_in_a_car_what_it_does_at_rest(int rate, Random& random) {
    const Projectile what{
        .radius = random.between(0.02f, 0.3f), .bounce = random.between(0, 0.7f), .friction = random.between(0.1f, 1)};
    const ProjectileState thrown{random.in({{-1, 1, -1}, {1, 2, 1}}), random.vector(8) * Vector3{1, 1, 0.3f}};
    const std::vector<Vector3> at_rest = way_in_a_car(what, thrown, {}, rate);
    const std::vector<Vector3> moving = way_in_a_car(what, thrown, random.vector(25), rate);
    float furthest = 0;
    for (std::size_t i = 0; i < moving.size(); ++i) furthest = std::max(furthest, length(moving[i] - at_rest[i]));
    return is_near("the difference that a car makes, in twentieths,", rate, std::floor(furthest * 20), 0, 0);
}

/// A ball at rest leaves a wall that runs into it at (1 + bounce) times the wall's speed.
bool is_struck_by_a_bat(int rate, float speed) {
    const float seconds = 1 / static_cast<float>(rate);
    const Projectile puck{.bounce = 0.4f, .friction = 0};
    std::vector<Body> scene{{slab}, {BoundingBox{{-1.1f, 0, -9}, {-1, 3, 9}}}};
    ProjectileState state{{0, 0.1f, 0}};
    for (int step = 0; step < rate; ++step) {
        scene[1].previous = scene[1].placement;
        scene[1].placement.translation.x += speed * seconds;
        state = step_projectile(puck, state, seconds, scene).state;
    }
    return is_near("the speed off a bat", rate, state.velocity.x, 1.4f * speed, 0.01f);
}

/// It keeps the speed of a deck that it slides off.
bool flies_on_from_a_deck(int rate) {
    const float seconds = 1 / static_cast<float>(rate);
    std::vector<Body> deck{{BoundingBox{{-9, -0.1f, -1}, {9, 0, 1}}}};
    ProjectileState state{{0, 0.1f, 0}, {7, 0, 2}};
    for (int step = 0; step < rate; ++step) {
        deck[0].previous = deck[0].placement;
        deck[0].placement.translation.x += 7 * seconds;
        state = step_projectile({.friction = 0}, state, seconds, deck).state;
    }
    return is_near("the speed off a deck", rate, state.grounded ? 0 : state.velocity.x, 7, 0.01f);
}

}  // namespace
}  // namespace kiln::test

int main() {
    int failures = kiln::test::keeps_to_its_arc() ? 0 : 1;
    kiln::test::Random random(65);
    for (const int rate : {20, 60, 500}) {
        if (!kiln::test::bounces_and_rests(rate)) ++failures;
        for (const float degrees : {0.0f, 20.0f, 35.0f, 60.0f})
            if (!kiln::test::slides_or_holds(rate, degrees)) ++failures;
        for (const float degrees : {10.0f, 45.0f, 60.0f})
            if (!kiln::test::slides_along_a_gutter(rate, degrees)) ++failures;
        for (const int sides : {2, 3, 12}) {
            for (const float degrees : {45.0f, 80.0f})
                if (!kiln::test::rests_in_a_pit(rate, sides, degrees)) ++failures;
        }
        for (const float bounce : {0.0f, 1.0f})
            if (!kiln::test::gains_no_energy(rate, bounce)) ++failures;
        if (!kiln::test::settles_on_a_sinking_lift(rate)) ++failures;
        for (int i = 0; i < 4 + 600 / rate; ++i)
            if (!kiln::test::does_in_a_car_what_it_does_at_rest(rate, random)) ++failures;
        for (const float speed : {2.0f, 30.0f})
            if (!kiln::test::is_struck_by_a_bat(rate, speed)) ++failures;
        if (!kiln::test::flies_on_from_a_deck(rate)) ++failures;
    }
    return failures;
}
