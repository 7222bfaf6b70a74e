#pragma once

// Plays stages with step_character(), among the bodies that the level's logic moves.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/progress/machine.hpp>
#include <kiln/play/walk/progress/play_scene.hpp>
#include <kiln/play/walk/walkthrough.hpp>
#include <kiln/play/walk/witness/follow.hpp>
#include <kiln/play/walk/witness/prober.hpp>

#include <cstdint>

namespace kiln::detail {

/// What the character does to a Machine at some time.
struct Deed {
    double time;
    Bits zones;
    std::uint32_t shoots = no_index;
    Vector3 feet{};

    constexpr void apply_to(Machine& machine) const {
        machine.run_until(time);
        machine.touch(zones);
        if (shoots != no_index) machine.set_off(shoots);
    }
};

class Player {
public:
    enum class Status : std::uint8_t { playing, finished, dead, fallen, failed };

    Machine machine;
    CharacterResult now;
    Status status = Status::playing;
    Array<Deed> deeds{};
    /// Where it has been, about a radius apart. A teleporter starts another trail.
    Array<Array<Vector3>> trails{};

    /// It leaves the scene's sliders wherever they get to.
    constexpr Player(PlayScene& scene, const Prober<PlayProvider>& prober, const Machine& start,
                     const CharacterState& state, double rate)
        : machine(start),
          now{state},
          scene_(scene),
          prober_(prober),
          agent_(prober.agent),
          period_(1 / rate),
          set_out_(scene.logic.sliders.size(), 0.0) {
        trails.push_back({state.position, state.position});
        scene_.show(scene_.logic.poses(machine.facts));
        move_sliders(false);
        act(no_index);
    }

    [[nodiscard]] constexpr bool is_playing() const noexcept { return status == Status::playing; }

    /// Starts a platform's round so long ago. It is for a play that does not begin with the level.
    constexpr void set_round(std::uint32_t platform, double seconds) {
        set_out_[slider_of(platform)] = -seconds;
        move_sliders(false);
    }

    constexpr void play(const Stage& stage) {
        was_thrown_ = false;
        for (std::size_t i = 1; i < stage.way.size() && is_playing() && !was_thrown_; ++i)
            go({stage.way[i - 1].position, stage.way[i]}, i + 1 == stage.way.size());
        const Array<Rule>& rules = scene_.logic.rules;
        if (const auto rule = find_by(rules, &Rule::source, stage.shoots);
            stage.shoots != no_index && rule != rules.end() && is_playing())
            act(static_cast<std::uint32_t>(rule - rules.begin()));
        double wait = stage.wait;
        if (stage.platform != no_index) {
            const std::uint32_t slider = slider_of(stage.platform);
            wait = wrapped(stage.wait - (machine.now - set_out_[slider]), scene_.logic.sliders[slider].duration());
        }
        for (const double end = machine.now + wait; machine.now < end && is_playing();) stand();
    }

    /// Stands until nothing but platforms moves.
    constexpr void come_to_rest(double rate) {
        // It may fall for so long. With so many touches, it is being carried to and fro.
        double patience = 30;
        const std::size_t most_deeds = deeds.size() + 16;
        for (period_ = 1 / rate; is_playing() && !(is_still_ && machine.is_at_rest());) {
            stand();
            if (machine.is_at_rest()) patience -= period_;
            if (patience < 0 || deeds.size() > most_deeds) status = Status::failed;
        }
    }

private:
    static constexpr double wrapped(double seconds, double round) noexcept {
        return seconds - mul(floor_of(seconds / round), round);
    }

    [[nodiscard]] constexpr std::uint32_t slider_of(std::uint32_t platform) const noexcept {
        const Array<Slider>& sliders = scene_.logic.sliders;
        return static_cast<std::uint32_t>(find_by(sliders, &Slider::platform, platform) - sliders.begin());
    }

    /// The last leg of a way ends once it has set off a floor that carries the character away from its end.
    constexpr void go(const RouteLeg& leg, bool is_last) {
        // Time for a long fall, or for a door to get out of the way.
        constexpr double patience = 15;
        const double end = machine.now + patience + 4 * distance_between(leg.from, leg.to.position) / agent_.speed;
        now.state.bookmark = {};
        const std::size_t known = deeds.size();
        while (is_playing() && !was_thrown_) {
            const Steering steering = follow(agent_, leg, now.state, phase_of(now.state.bookmark));
            if (steering.status == LegStatus::arrived) return;
            if (steering.status == LegStatus::lost || machine.now > end) {
                status = Status::failed;
                return;
            }
            step(steering.input);
            if (is_last && deeds.size() > known && agent_.horizontal_distance({}, now.platform_motion) > 0) return;
        }
    }

    constexpr void stand() { step({.crouch = now.state.crouched && !is_held(now.state)}, true); }

    /// Gives whether one that has moved is near the character.
    constexpr bool move_sliders(bool carries) {
        const Logic& logic = scene_.logic;
        for (; moves_seen_ < machine.moves.size(); ++moves_seen_) {
            const Happening& move = machine.moves[moves_seen_];
            set_out_[move.index] = move.time;
            if (!has_item(restless_, move.index)) restless_.push_back(move.index);
        }
        for (std::uint32_t i = 0; !carries && i < logic.sliders.size(); ++i) {
            if (logic.sliders[i].is_platform() && !has_item(restless_, i)) restless_.push_back(i);
        }
        bool is_near = false;
        const BoxCore reach = grown({widen(now.state.position), widen(now.state.position)}, 2.0 * agent_.height);
        for (const std::uint32_t index : restless_) {
            const Slider& slider = logic.sliders[index];
            const Slider::Pose pose = slider.pose(machine.facts);
            Optional<RigidTransform> placement;
            if (pose == Slider::loose) {
                placement = Optional(slider.after(wrapped(machine.now - set_out_[index], slider.duration())));
            } else if (pose != Slider::gone) {
                placement = Optional(machine.placement(index));
            }
            is_near = scene_.put(index, placement, carries && slider.duration() > 0, reach) || is_near;
        }
        return is_near;
    }

    constexpr void step(const CharacterInput& input, bool is_waiting = false) {
        scene_.world.next_step();
        machine.run_until(machine.now + period_);
        const bool is_disturbed = move_sliders(true);
        if (is_disturbed || !is_still_ || !is_waiting) {
            const CharacterState before = now.state;
            now = prober_.step(before, input, period_);
            is_still_ = is_supported(now.state) && now.state.position == before.position && !is_disturbed;
            // A throw ends where it lands.
            if (now.state.grounded && now.state.knockback != Vector3{})
                now.state = {.position = now.state.position,
                             .grounded = true,
                             .crouched = now.state.crouched,
                             .bookmark = now.state.bookmark};
        }
        if (now.stuck) status = Status::failed;
        if (prober_.depth_below(now.state.position) < 0) status = Status::fallen;
        act(no_index);
    }

    /// Tells the machine what the character does, and does to the character what the machine says.
    constexpr void act(std::uint32_t shoots) {
        CharacterState& state = now.state;
        Array<Vector3>& trail = trails.back();
        trail.back() = state.position;
        if (distance_between(trail.end()[-2], state.position) > agent_.radius) trail.push_back(state.position);
        if (!is_still_ || deeds.empty() || shoots != no_index) {
            const Deed deed{machine.now, scene_.zones_touched(state.position, state.position, state.crouched), shoots,
                            state.position};
            if (deeds.empty() || deed.zones != deeds.back().zones || shoots != no_index)
                deeds.push_back(deed).apply_to(machine);
        }
        for (; fired_seen_ < machine.fired.size() && is_playing(); ++fired_seen_) {
            const Rule& rule = scene_.logic.rules[machine.fired[fired_seen_].index];
            if (rule.ends != Ending::none) status = rule.ends == Ending::goal ? Status::finished : Status::dead;
            was_thrown_ = was_thrown_ || rule.velocity;
            if (!rule.to) continue;
            state = {.position = *rule.to, .velocity = *rule.velocity};
            trails.push_back({*rule.to, *rule.to});
            is_still_ = false;
        }
        deeds.back().zones.for_each([&](std::uint32_t zone) {
            const Rule& rule = scene_.logic.rules[scene_.logic.rule_of(zone)];
            if (!rule.launches() || !rule.can_fire(machine.facts)) return;
            state.velocity = *rule.velocity;
            is_still_ = false;
        });
        if (machine.runs_wild()) status = Status::failed;
    }

    PlayScene& scene_;
    const Prober<PlayProvider>& prober_;
    const Agent& agent_;
    double period_;
    /// When each slider last set out, and those that may be moving.
    Array<double> set_out_;
    Numbers restless_{};
    std::size_t moves_seen_ = 0, fired_seen_ = 0;
    /// Whether the last step left it where it was, and whether a teleporter or a launcher has cut this stage's way
    /// short.
    bool is_still_ = false, was_thrown_ = false;
};

}  // namespace kiln::detail
