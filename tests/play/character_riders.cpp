// Characters on bodies that move.

#include <play/stepping.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

namespace kiln::test {
namespace {

constexpr Vector3 east{1, 0, 0};

/// How a game keeps its bodies.
enum class Habit : std::uint8_t { world_set, world_move, span_set, span_previous, span_stale_previous };

/// The same bodies as a World and as a span.
struct Bodies {
    Habit habit;
    World world{};
    std::vector<Body> span{};

    [[nodiscard]] bool is_world() const { return habit <= Habit::world_move; }

    std::uint32_t add(const Body& body) { return span.push_back(body), world.add(body); }

    void next_step() {
        world.next_step();
        for (Body& body : span) {
            if (habit != Habit::span_stale_previous) body.previous.reset();
        }
    }

    void move(std::uint32_t id, const RigidTransform& placement) {
        span[id].previous = std::exchange(span[id].placement, placement);
        world.move(id, placement).value();
    }

    void put_rider(std::uint32_t id, Vector3 position) {
        if (habit != Habit::world_set && habit != Habit::span_set) return move(id, {position});
        span[id].placement = {position};
        world.set(id, span[id]).value();
    }
};

/// Riders two abreast in a closed car, which is one level or a body for each side.
class Tram {
public:
    Tram(Habit habit, std::size_t riders, Random& random)
        : bodies_{habit},
          random_(random),
          kind_{
              .radius = random.between(0.25f, 0.5f), .speed = random.between(1, 5), .jump_speed = random.between(3, 5)},
          top_speed_(random.between(3, 30)),
          turn_rate_(random.between(-0.5f, 0.5f)),
          climb_(random.one_in(3) ? random.between(-0.3f, 0.3f) : 0) {
        const float pitch = kind_.radius * random.between(2.05f, 3);
        const std::size_t rows = (riders + 1) / 2;
        half_ = {pitch * static_cast<float>(rows) / 2, 3.4f, pitch};
        const auto [x, y, z] = half_;
        const BoundingBox sides[] = {{{-x, -0.1f, -z}, {x, 0, z}},     {{-x, y, -z}, {x, y + 0.1f, z}},
                                     {{-x - 0.1f, 0, -z}, {-x, y, z}}, {{x, 0, -z}, {x + 0.1f, y, z}},
                                     {{-x, 0, -z - 0.1f}, {x, y, -z}}, {{-x, 0, z}, {x, y, z + 0.1f}}};
        Mesh mesh;
        for (const BoundingBox& side : sides) mesh.add_box(side);
        level_ = level_of(mesh);
        if (random.one_in(2)) {
            bodies_.add({level_});
        } else {
            for (const BoundingBox& side : sides) bodies_.add({side});
        }
        parts_ = static_cast<std::uint32_t>(bodies_.span.size());
        for (std::size_t i = 0; i < riders; ++i) {
            const std::size_t row = i / 2;
            const Vector3 seat{pitch * (static_cast<float>(row) + 0.5f) - x, 0, i % 2 == 0 ? z / 2 : -z / 2};
            riders_.push_back({kind_, standing_at(seat), seat});
            riders_.back().character.mover.skip_body = bodies_.add({capsule_of(kind_), {seat}});
        }
    }

    /// It speeds up for a second, turns for one, and brakes for one.
    void run(int rate, bool is_restless, bool is_shuffled, int number) {
        if (random_.one_in(2)) std::ranges::reverse(riders_);
        Vector3 place{};
        for (int k = 1; k <= 3 * rate; ++k) {
            const float time = static_cast<float>(k) * period(rate);
            const float speed = top_speed_ * std::min({time, 1.0f, 3 - time});
            const RigidTransform heading = turn_about_y(turn_rate_ * std::clamp(time - 1, 0.0f, 1.0f));
            place += transform(Vector3{1, climb_, 0}, heading) * (speed * period(rate));
            const RigidTransform car{place, heading.rotation};
            bodies_.next_step();
            for (std::uint32_t id = 0; id < parts_; ++id) bodies_.move(id, car);
            for (std::size_t i = 1; is_shuffled && i < riders_.size(); ++i)
                std::swap(riders_[i], riders_[random_.below(i + 1)]);
            for (Passenger& rider : riders_) {
                if (is_restless && random_.one_in(static_cast<std::size_t>(rate / 3)))
                    rider.input.walk = random_.direction();
                rider.input.jump = is_restless && random_.one_in(2 * static_cast<std::size_t>(rate));
                const CharacterResult moved =
                    bodies_.is_world() ? step(rider.character, rider.state, rider.input, period(rate), bodies_.world)
                                       : step(rider.character, rider.state, rider.input, period(rate), bodies_.span);
                rider.state = moved.state;
                bodies_.put_rider(rider.character.mover.skip_body, moved.state.position);
                const Vector3 local = transform(moved.state.position, inverse(car));
                const float least_room = std::min(half_.x - std::abs(local.x), half_.z - std::abs(local.z));
                KILN_HOLDS(!moved.stuck && least_room > 0.99f * kind_.radius && local.y > -0.01f && local.y < 1.61f,
                           number, k, local, moved);
                if (!is_restless) KILN_HOLDS(distance(local, rider.seat) < 0.01f, number, k, local, rider.seat, moved);
            }
        }
    }

private:
    struct Passenger {
        Character character;
        CharacterState state;
        Vector3 seat;
        CharacterInput input{};
    };

    Bodies bodies_;
    Random& random_;
    Character kind_;
    float top_speed_, turn_rate_, climb_;
    Vector3 half_{};
    LevelStorage level_;
    std::uint32_t parts_ = 0;
    std::vector<Passenger> riders_;
};

void ride(std::uint64_t seed, bool is_restless) {
    for (int i = 0; i < cases(25); ++i) {
        Random random(seed + static_cast<std::uint64_t>(i));
        const int rate = frame_rates[i / 5 % 5];
        // The fullest cars run at the lowest rates, where a step goes furthest.
        const std::size_t riders = rate == 20 ? 20 : 2 + random.below(rate < 100 ? 19 : 5);
        Tram(static_cast<Habit>(i % 5), riders, random).run(rate, is_restless, random.one_in(2), i);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(character)

BOOST_AUTO_TEST_CASE(idle_riders_keep_their_places) { ride(6100, false); }

BOOST_AUTO_TEST_CASE(riders_who_walk_and_jump_stay_inside) { ride(610'000, true); }

BOOST_AUTO_TEST_CASE(a_rider_walks_up_to_another_as_on_fixed_ground) {
    Random random(61);
    for (int i = 0; i < cases(40); ++i) {
        Bodies bodies{static_cast<Habit>(i % 5)};
        bodies.add({BoundingBox{{-9, -1, -9}, {9, 0, 9}}});
        const int rate = frame_rates[random.below(4)];
        const float stride = random.between(-20, 20) * period(rate);
        std::pair<Character, CharacterState> two[] = {{{.gives_way = false}, standing_at({-4, 0, 0})},
                                                      {{}, standing_at({})}};
        for (auto& [who, state] : two) who.mover.skip_body = bodies.add({capsule_of(who), {state.position}});
        for (int k = 1; k <= rate; ++k) {
            bodies.next_step();
            bodies.move(0, {east * (stride * static_cast<float>(k))});
            const std::size_t first = random.below(2);
            for (const std::size_t index : {first, 1 - first}) {
                auto& [who, state] = two[index];
                const CharacterInput input{index == 0 ? east : Vector3{}};
                state = (bodies.is_world() ? step(who, state, input, period(rate), bodies.world)
                                           : step(who, state, input, period(rate), bodies.span))
                            .state;
                bodies.put_rider(who.mover.skip_body, state.position);
            }
        }
        // A span does not show who has had a turn, so there the walker may stop short by the car's travel in a step.
        const float gap = two[1].second.position.x - two[0].second.position.x - 0.8f;
        KILN_HOLDS(gap > 0 && gap < 0.01f + (bodies.is_world() ? 0 : std::abs(stride)) &&
                       std::abs(two[1].second.position.x - stride * static_cast<float>(rate)) < 0.001f,
                   i, rate, stride, gap);
    }
}

BOOST_AUTO_TEST_CASE(a_moving_floor_adds_to_a_jump_only_if_it_is_kept) {
    constexpr Vector3 velocity{3, 2, 0};
    for (const int rate : frame_rates) {
        for (const bool keeps : {true, false}) {
            World world;
            world.add({BoundingBox{{-90, -1, -9}, {90, 0, 9}}});
            const Character jumper{.jump_speed = 5, .keeps_platform_velocity = keeps};
            CharacterState state = standing_at({}), take_off;
            for (int k = 1; k <= 5 + rate / 4; ++k) {
                world.next_step();
                world.move(0, {velocity * (static_cast<float>(k) * period(rate))}).value();
                state = step_character(jumper, state, {.jump = k == 5}, period(rate), world).state;
                if (k == 5) take_off = state;
            }
            const int steps = rate / 4;
            const float time = static_cast<float>(steps) * period(rate);
            const float rise = (5 - jumper.gravity * (period(rate) + time / 2)) * time;
            const Vector3 expected = Vector3{0, rise, 0} + (keeps ? velocity * time : Vector3{});
            BOOST_TEST(distance(state.position - take_off.position, expected) < 0.01f);
        }
    }
}

BOOST_AUTO_TEST_CASE(stays_where_the_game_puts_it_after_a_ride) {
    Random random(63);
    for (int i = 0; i < cases(120); ++i) {
        const int rate = frame_rates[random.below(5)];
        const Vector3 axes[] = {{0, 1, 0}, {1, 0, 1}, {1, 1, 1}};
        const Vector3 velocities[] = {random.vector(12) * axes[i % 3], i % 4 == 0 ? random.vector(12) : Vector3{}};
        // On fixed ground it may be given a velocity too, which is then all that it has.
        const Vector3 given = i % 4 == 1 ? random.in({{-5, 0, -5}, {5, 5, 5}}) : Vector3{};
        const Vector3 spawn{500, 0.005f, 0};
        World world;
        world.add({BoundingBox{{-9, -1, -9}, {9, 0, 9}}});
        world.add({BoundingBox{{480, -1, -20}, {520, 0, 20}}});
        const Character jumper{.jump_speed = 5};
        CharacterState state = standing_at({}), fresh;
        const bool is_in_the_air = i % 4 != 0 && random.one_in(2);
        for (int k = 1; k < 2 * rate; ++k) {
            const float time = static_cast<float>(k) * period(rate);
            if (k == 9) {
                state.position = spawn + velocities[1] * (time - period(rate));
                state.velocity = given;
                fresh = {state.position, given, state.grounded};
            }
            world.next_step();
            for (const std::uint32_t id : {0U, 1U}) world.move(id, {velocities[id] * time}).value();
            state = step(jumper, state, {.jump = is_in_the_air && k == 5}, period(rate), world).state;
            if (k < 9) continue;
            fresh = step(jumper, fresh, {}, period(rate), world).state;
            if (given == Vector3{})
                KILN_HOLDS(distance(state.position, spawn + velocities[1] * time) < 0.03f, i, rate, k, state);
            // In the air, what it has of the platform's velocity ends at once when it lands.
            if (!is_in_the_air || !fresh.grounded)
                KILN_HOLDS(distance(state.position, fresh.position) < 0.03f, i, rate, k, state, fresh);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace kiln::test
