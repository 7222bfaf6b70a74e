#pragma once

// An episode is what happens from one state of rest to the next, once the character sets something off. It is played
// with the real character. Its record then serves for any other state in which all that comes near does the same.

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/walk/progress/player.hpp>
#include <kiln/play/walk/progress/playfield.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

using Status = Player::Status;

/// Stages that begin at a place, or where a level does.
struct Script {
    /// It is no_index for a start, which is the first waypoint.
    std::uint32_t from;
    Walkthrough stages;
    Numbers episodes{};
    /// Whether it has yet to fail in a whole walkthrough.
    bool is_sure = true;
};

/// How something that the character did turns out. If it is still playing, it is at rest.
struct Sequel {
    Status status = Status::failed;
    std::uint32_t place = no_index;
    Bits facts{};
    /// The rules that the character itself set off.
    Numbers deeds{};
    /// How long it waits at the end.
    float wait = 0;
};

class Episodes {
public:
    constexpr explicit Episodes(Playfield& field) noexcept : field_(field), logic_(field.logic) {}

    [[nodiscard]] constexpr const Script& script(std::uint32_t number) const noexcept { return scripts_[number]; }

    constexpr void give_up(std::uint32_t number) noexcept { scripts_[number].is_sure = false; }

    /// The same stages always get the same number.
    constexpr std::uint32_t number_of(std::uint32_t from, Walkthrough stages) {
        std::uint64_t hash = hash_seed;
        const auto add = [&](float number) { hash = hash_word(hash, std::bit_cast<std::uint32_t>(number)); };
        for (const Stage& stage : stages) {
            for (const Waypoint& point : stage.way) {
                for (const Vector3& vector : {point.position, point.aim}) add(vector.x), add(vector.y), add(vector.z);
                add(static_cast<float>(point.move));
            }
            add(stage.wait);
            hash = hash_word(hash_word(hash, stage.shoots), stage.platform);
        }
        const Key<3> key{{from, static_cast<std::uint32_t>(hash), static_cast<std::uint32_t>(hash >> 32)}};
        if (keys_.add(key)) scripts_.add({from, std::move(stages)});
        return keys_.find(key);
    }

    /// At rest at a place, or as the level begins.
    [[nodiscard]] constexpr Machine machine_at(std::uint32_t place, const Bits& facts) const {
        if (place == no_index) return Machine(logic_);
        return {logic_, facts, field_.ways.set(field_.ways.sites[place].terms.zones)};
    }

    /// The moment that the character has gone a way, if that took no time.
    [[nodiscard]] constexpr Machine machine_after(const Way& way, const Bits& facts) const {
        Machine machine = machine_at(way.from, facts);
        machine.touch(field_.ways.set(way.terms.zones));
        if (way.shoots != no_index) machine.set_off(way.shoots);
        if (way.to != no_index) machine.touch(field_.ways.set(field_.ways.sites[way.to].terms.zones));
        return machine;
    }

    /// What comes of a way, if nothing that it sets off comes near it.
    [[nodiscard]] constexpr std::optional<Sequel> at_a_distance(const Way& way, const Bits& facts) const {
        const Ways& ways = field_.ways;
        Machine machine = machine_after(way, facts);
        const bool rests = machine.run_to_rest();
        Sequel sequel = sequel_of(machine, way.to, 0);
        const auto is_by_the_way = [&](std::uint32_t index) {
            const Rule& rule = logic_.rules[index];
            return rule.velocity ||
                   (rule.zone != 0 && way.to != no_index && !ways.set(ways.sites[way.to].terms.zones).has(rule.zone));
        };
        const auto is_near = [&](const Happening& move) {
            return ways.set(way.sliders).has(logic_.sliders[move.index].first_pose);
        };
        if (any_of(sequel.deeds, is_by_the_way) || any_of(machine.moves, is_near)) return std::nullopt;
        if (sequel.status == Status::playing && way.to == no_index)
            sequel.status = ways.flights[way.flight].outcome == Outcome::falls_out ? Status::fallen : Status::failed;
        if (sequel.status == Status::playing && !rests) sequel.status = Status::failed;
        return sequel;
    }

    /// What comes of a script, which it plays unless it knows.
    constexpr Sequel sequel_of(std::uint32_t number, const Bits& facts) {
        if (!scripts_[number].is_sure) return {};
        const Machine start = machine_at(scripts_[number].from, facts);
        const Bits poses = logic_.poses(start.facts);
        for (const std::uint32_t known : scripts_[number].episodes) {
            const Episode& episode = episodes_[known];
            if ((poses & episode.sliders) != episode.poses) continue;
            const Machine machine = retold(episode, start);
            if (signature_of(machine, episode.sliders) == episode.signature) return sequel_of(episode, machine);
        }
        scripts_[number].episodes.push_back(episodes_.add(record(scripts_[number], start)));
        const Episode& episode = episodes_[episodes_.size() - 1];
        return sequel_of(episode, retold(episode, start));
    }

private:
    struct Episode {
        Array<Deed> deeds{};
        /// Every pose of the sliders that come near, those that they begin in, and a hash of what they then do.
        Bits sliders{}, poses{};
        std::uint64_t signature = 0;
        Status status = Status::failed;
        std::uint32_t place = no_index;
        /// When its stages were done, and when it was over.
        double stages_end = 0, end = 0;
    };

    /// How much longer it waits than the machine needs, for a walker who is a little early or late.
    static constexpr double spare_time = 0.25;

    [[nodiscard]] constexpr Sequel sequel_of(const Machine& machine, std::uint32_t place, double since) const {
        Sequel sequel{
            Status::playing, place, machine.facts, {}, narrow(greater(machine.now - since, 0.0) + spare_time)};
        for (const Happening& firing : machine.fired) {
            const Rule& rule = logic_.rules[firing.index];
            if (!rule.is_automatic() && !rule.is_hazard && !has_item(sequel.deeds, firing.index))
                sequel.deeds.push_back(firing.index);
            if (rule.ends == Ending::none) continue;
            sequel.status = rule.ends == Ending::goal ? Status::finished : Status::dead;
            break;
        }
        return sequel;
    }

    [[nodiscard]] constexpr Sequel sequel_of(const Episode& episode, const Machine& machine) const {
        Sequel sequel = sequel_of(machine, episode.place, episode.stages_end);
        sequel.status = machine.runs_wild() ? Status::failed : episode.status;
        sequel.wait = greater(sequel.wait, narrow(episode.end - episode.stages_end + spare_time));
        return sequel;
    }

    static constexpr Machine retold(const Episode& episode, Machine machine) {
        for (const Deed& deed : episode.deeds) deed.apply_to(machine);
        machine.run_until(episode.end);
        if (episode.status == Status::playing) machine.run_to_rest();
        return machine;
    }

    [[nodiscard]] constexpr std::uint64_t signature_of(const Machine& machine, const Bits& sliders) const noexcept {
        std::uint64_t hash = hash_seed;
        const auto add = [&](const Happening& one) {
            hash =
                hash_word(hash_word(hash, std::bit_cast<std::uint32_t>(narrow(one.time))), one.index << 2 | one.pose);
        };
        for (const Happening& move : machine.moves) {
            if (sliders.has(logic_.sliders[move.index].first_pose)) add(move);
        }
        for (const Happening& firing : machine.fired) {
            if (logic_.rules[firing.index].stops() || logic_.rules[firing.index].velocity) add(firing);
        }
        return hash;
    }

    /// It counts only if it ends alike at every frame rate.
    constexpr Episode record(const Script& script, const Machine& start) {
        Episode episode;
        Optional<Stance> rest;
        Bits facts;
        for (const double rate : walk_settings.replay_rates) {
            const CharacterState state = script.from != no_index ? state_of(stance_at(field_.graph.place(script.from)))
                                                                 : CharacterState{script.stages[0].way[0].position};
            Player player(field_.scene, field_.prober, start, state, rate);
            if (const Stage& first = script.stages[0]; first.platform != no_index)
                player.set_round(first.platform, first.wait - 1 / rate);
            for (const Stage& stage : script.stages) player.play(stage);
            const double stages_end = player.machine.now;
            player.come_to_rest(walk_settings.trial_rate);
            for (const Array<Vector3>& trail : player.trails)
                episode.sliders |= field_.scenery.sliders_near({trail, false, field_.agent.radius});
            if (episode.deeds.empty()) {
                episode = {player.deeds,  episode.sliders, {},         0,
                           player.status, no_index,        stages_end, player.machine.now};
                rest = stance_after(player.now);
                facts = player.machine.facts;
            } else if (player.status != episode.status || (player.is_playing() && !ends_alike(player, *rest, facts))) {
                episode.status = Status::failed;
            }
            if (episode.status == Status::playing && !rest) episode.status = Status::failed;
            if (episode.status == Status::failed) break;
        }
        episode.poses = logic_.poses(start.facts) & episode.sliders;
        episode.signature = signature_of(retold(episode, start), episode.sliders);
        if (episode.status != Status::playing) return episode;
        field_.ways.show(logic_.poses(facts));
        episode.place = place_like(*rest, episode.deeds.back().zones & logic_.poses(facts), logic_.poses(facts));
        return episode;
    }

    [[nodiscard]] constexpr bool ends_alike(const Player& player, const Stance& rest,
                                            const Bits& facts) const noexcept {
        return player.machine.facts == facts &&
               field_.agent.is_at(player.now.state.position, rest.feet, field_.agent.radii(landing_leeway));
    }

    /// A place for a stance, which touches the same zones, of those that can fire.
    constexpr std::uint32_t place_like(const Stance& stance, const Bits& zones, const Bits& poses) {
        const std::uint32_t place = field_.place_at(stance);
        if ((field_.ways.set(field_.ways.sites[place].terms.zones) & poses) == zones) return place;
        const std::uint32_t own = field_.witnesses.walking.add_place(stance);
        field_.walk_on();
        field_.ways.take_in();
        return own;
    }

    Playfield& field_;
    const Logic& logic_;
    Registry<Key<3>> keys_;
    Chunks<Script> scripts_;
    Chunks<Episode> episodes_;
};

}  // namespace kiln::detail
