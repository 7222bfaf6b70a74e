#pragma once

#include <support/random.hpp>

#include <kiln/kiln.hpp>

#include <algorithm>
#include <functional>
#include <vector>

// Many walkers in one World, for the tests and the benchmark.

namespace kiln::test {

struct Errand {
    Vector3 from, to;
};

/// Each end is a place where the character can stand up, and has a sure way to `home`. It is four radii from the same
/// end of every other errand, so that no row of walkers at their goals is a wall.
inline std::vector<Errand> some_errands(Level level, WalkMap map, const Character& character, Vector3 home,
                                        std::size_t count, Random& random,
                                        const std::function<bool(const Errand&)>& accept = {}) {
    // What a hop costs that is not sure is more than this.
    const float sure = 900 * character.radius;
    const RouteField homeward = routes_to(map, home);
    std::vector<Errand> errands;
    const auto some_end = [&](Vector3 Errand::* end) {
        for (;;) {
            const Vector3 place = map.position(random.below(map.place_count()));
            const auto is_beside = [&](const Errand& other) {
                return distance(other.*end, place) < 4 * character.radius;
            };
            if (homeward.distance_from(place).value_or(sure) < sure && std::ranges::none_of(errands, is_beside) &&
                fits(level, transform(capsule_of(character), RigidTransform{place})))
                return place;
        }
    };
    while (errands.size() < count) {
        const Errand errand{some_end(&Errand::from), some_end(&Errand::to)};
        if (find_route(map, errand.from, errand.to) && (!accept || accept(errand))) errands.push_back(errand);
    }
    return errands;
}

/// Whether steer() is given the World.
enum class Sight : std::uint8_t { blind, among };

template <RouteOrField Way>
class Throng {
public:
    using Step = CharacterResult (*)(const Character&, const CharacterState&, const CharacterInput&, float,
                                     const World&);

    struct Walker {
        Way way;
        Vector3 goal;
        CharacterState state;
        std::uint32_t body;
        /// It has been within a radius of this point, and not at its goal, for this many seconds.
        Vector3 spot;
        float lingered = 0;
    };

    World world;
    std::vector<Walker> walkers;
    float longest_wait = 0;
    int bumps = 0;

    Throng(Level level, WalkMap map, const Character& character, const std::vector<Errand>& errands, Step step,
           const RouteOptions& options = {})
        : map_(map), character_(character), options_(options), step_(step) {
        world.add({level});
        for (const auto& [from, to] : errands)
            walkers.push_back({way_between(from, to).value(),
                               to,
                               {.position = from, .grounded = true},
                               world.add({capsule_of(character), {from}}),
                               from});
    }

    /// Steps each walker once. As the manual advises, one that is blocked on a route gets a new one now and then.
    void run_frame(Sight sight, int rate) {
        const float seconds = 1 / static_cast<float>(rate);
        const bool looks_again = std::same_as<Way, Route> && ++frames_ % (2 * rate) == 0;
        for (Walker& one : walkers) {
            if (looks_again && is_blocked(one.way, one.state))
                one.way = way_between(one.state.position, one.goal).value_or(one.way);
            const CharacterInput input = sight == Sight::among
                                             ? steer(one.way, one.state, {.among = world, .self = one.body})
                                             : steer(one.way, one.state);
            character_.mover.skip_body = one.body;
            one.state = step_(character_, one.state, input, seconds, world).state;
            world.set(one.body, {capsule_of(character_, one.state.crouched), {one.state.position}}).value();
            bumps += one.state.jostled ? 1 : 0;
            one.lingered += seconds;
            if (is_by(one.goal, one) || !is_by(one.spot, one)) {
                one.spot = one.state.position;
                one.lingered = 0;
            }
            longest_wait = std::max(longest_wait, one.lingered);
        }
    }

    /// How many are not at their goals, by their own account and by their positions.
    [[nodiscard]] std::ptrdiff_t under_way() const {
        return std::ranges::count_if(
            walkers, [&](const Walker& one) { return !is_by(one.goal, one) || !has_arrived(one.way, one.state); });
    }

    /// Runs until all have arrived, and gives whether they did in time. `watch(state)` sees each after every frame.
    template <std::invocable<const CharacterState&> Watch>
    bool run(Sight sight, int rate, int seconds, const Watch& watch) {
        for (int frame = 0; frame < rate * seconds; ++frame) {
            run_frame(sight, rate);
            for (const Walker& one : walkers) watch(one.state);
            if (frame % 8 == 0 && under_way() == 0) return true;
        }
        return false;
    }

    bool run(Sight sight, int rate, int seconds) {
        return run(sight, rate, seconds, [](const CharacterState& /*state*/) {});
    }

private:
    [[nodiscard]] bool is_by(Vector3 point, const Walker& one) const {
        return distance(point, one.state.position) <= character_.radius;
    }

    [[nodiscard]] std::expected<Way, Error> way_between(Vector3 from, Vector3 to) const {
        if constexpr (std::same_as<Way, Route>) {
            return find_route(map_, from, to, options_);
        } else {
            return routes_to(map_, to, options_);
        }
    }

    WalkMap map_;
    Character character_;
    RouteOptions options_;
    Step step_;
    int frames_ = 0;
};

}  // namespace kiln::test
