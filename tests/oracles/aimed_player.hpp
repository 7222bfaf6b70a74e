#pragma once

#include <play/stepping.hpp>

#include <array>
#include <cmath>
#include <functional>
#include <map>
#include <vector>

// A player who wants to get somewhere new. It knows nothing of how a walk map is made: it saves a state in each small
// box that it gets to, and plays on from the newest most often, at any frame rate.

namespace kiln::test {

template <Stage S>
class AimedPlayer {
public:
    /// Is shown each state, and gives whether play may go on from it.
    using Watcher = std::function<bool(const CharacterState&)>;

    /// `sights` has the triangles that it is curious about.
    AimedPlayer(const S& scene, Level sights, const Character& character, Vector3 start, std::uint64_t seed)
        : scene_(scene),
          sights_(sights),
          character_(character),
          up_(normalize(character.mover.up)),
          random_(seed),
          saves_{{.position = start}} {}

    void play(long steps, const Watcher& watch) {
        for (steps_left_ = steps; steps_left_ > 0;) play_from(some_save(), watch);
    }

    /// The number of small boxes in which it has come to rest.
    [[nodiscard]] std::size_t save_count() const { return saves_.size(); }

private:
    enum class Jumping : std::uint8_t { never, at_once, at_the_ledge, at_the_last_moment, always, now_and_then };

    [[nodiscard]] Vector3 horizontal(Vector3 way) const { return way - up_ * dot(way, up_); }

    CharacterState some_save() {
        const float age = std::pow(random_.between(0, 1), random_.one_in(3) ? 1.0f : 12.0f);
        std::size_t index = saves_.size() - 1 - static_cast<std::size_t>(age * static_cast<float>(saves_.size() - 1));
        // Height is what opens new ways.
        for (int i = random_.one_in(3) ? 8 : 0; i > 0; --i) {
            const std::size_t other = random_.below(saves_.size());
            if (dot(saves_[other].position - saves_[index].position, up_) > 0) index = other;
        }
        return saves_[index];
    }

    /// Mostly a point of a surface that is about in reach.
    Vector3 some_goal(Vector3 feet) {
        const float range = character_.speed * (2 * character_.jump_speed / character_.gravity + 0.5f);
        const Vector3 point = feet + random_.vector(range * random_.between(0.1f, 1.3f));
        const auto surface = closest_point(sights_, point);
        if (!surface || random_.one_in(4)) return point;
        return surface->point + random_.vector(random_.one_in(2) ? character_.radius : 0);
    }

    void save(const CharacterState& state) {
        if (!state.grounded && !state.swimming && !state.climbing) return;
        const Vector3 box = state.position * (1.5f / character_.radius);
        const std::array key{std::lround(box.x), std::lround(box.y), std::lround(box.z),
                             std::lround(dot(state.position, up_) * 6 / character_.radius)};
        const auto [known, is_new] = boxes_.try_emplace(key, saves_.size());
        if (is_new) saves_.emplace_back();
        if (is_new || random_.one_in(4)) saves_[known->second] = state;
    }

    void play_from(CharacterState state, const Watcher& watch) {
        constexpr int rates[] = {20, 20, 20, 30, 30, 45, 60, 144, 500};
        const int rate = rates[random_.below(std::size(rates))];
        const auto jumping = static_cast<Jumping>(random_.below(6));
        const Vector3 goal = some_goal(state.position), detour = some_goal(state.position);
        const float turn_time = random_.one_in(2) ? 0 : random_.between(0, 0.8f);
        const float crouch_from = random_.one_in(3) ? random_.between(-0.5f, 1) : math::largest;
        const float crouch_until = crouch_from + random_.between(0.1f, 2);
        const float pace = random_.one_in(5) ? random_.between(0.05f, 1) : 1;
        const float duration = random_.between(0.3f, 1.5f) * (rate > 100 ? 0.3f : 1);
        const bool brakes = random_.one_in(2);
        for (int frame = 0; steps_left_ > 0; ++frame) {
            const float time = static_cast<float>(frame) * period(rate);
            if (time >= (is_at_rest(state) ? duration : 30)) return;
            const Vector3 way = (time < turn_time ? detour : goal) - state.position;
            const Vector3 heading = state.swimming || state.climbing ? way : horizontal(way);
            const float far = brakes ? character_.speed * period(rate) : character_.radius / 64;
            CharacterInput input{
                .walk = heading * (pace / std::max(length(heading), far)),
                .jump =
                    jumping == Jumping::always || (jumping == Jumping::at_once && time == 0) ||
                    (jumping == Jumping::now_and_then && random_.between(0, 0.3f) < period(rate)) ||
                    (jumping == Jumping::at_the_last_moment && !state.grounded && state.coyote_left <= period(rate)),
                .crouch = time >= crouch_from && time < crouch_until};
            CharacterState next = step(character_, state, input, period(rate), scene_).state;
            if (jumping == Jumping::at_the_ledge && state.grounded &&
                (!next.grounded || next.position == state.position)) {
                input.jump = true;
                next = step(character_, state, input, period(rate), scene_).state;
            }
            state = next;
            --steps_left_;
            if (!watch(state)) return;
            save(state);
        }
    }

    static bool is_at_rest(const CharacterState& state) { return state.grounded || state.swimming || state.climbing; }

    const S& scene_;
    Level sights_;
    Character character_;
    Vector3 up_;
    Random random_;
    std::vector<CharacterState> saves_;
    std::map<std::array<long, 4>, std::size_t> boxes_;
    long steps_left_ = 0;
};

}  // namespace kiln::test
