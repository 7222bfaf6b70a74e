#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/rules/quake/relevance.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// What follows when an entity is set off. An entity that reacts only once has a lasting fact, and a switch that waits
// for it. One that counts its firings has a pulse: a fact that is used up at once. All others remember nothing, so
// what they do is written out again for each cause. Thus no two firings merge, and a ring of relays ends.

namespace kiln::detail::quake {

class Firing {
public:
    constexpr explicit Firing(Entities& map) : map_(map), out_(map.out), is_firing_(map.all.size(), 0) {}

    /// A switch that is named for an entity, and is gone with it.
    [[nodiscard]] constexpr SwitchDraft switch_of(const Entity& entity) const {
        SwitchDraft draft = unconditional(entity);
        include_fact(draft.unless, map_.removed(entity));
        return draft;
    }

    /// Makes `cause` do to the entity what firing it does.
    constexpr void set_off(const Entity& entity, SwitchDraft& cause) {
        const Entity& master = map_.all[entity.master];
        if (!master.pulse.empty()) return send_pulse(master, cause);
        std::string_view opened;
        for (const std::size_t member : master.members) {
            const Entity& part = map_.all[member];
            if (!part.window.empty()) give_for(teleporter_seconds, part.window, part, cause);
            if (!math::is_finite(part.lasts)) {
                include_fact(cause.gives, part.fact);
            } else if (moves(part) && swap_in(opened, part.fact) != part.fact) {
                give_for(part.lasts, part.fact, part, cause);
            }
            if (!reacts_once(part) && part.kind != Kind::teleporter) fire_targets(member, cause);
        }
    }

    /// Makes `cause` fire or remove what the entity names, after its delay.
    constexpr void fire_targets(std::size_t index, SwitchDraft& cause) {
        const Entity& entity = map_.all[index];
        if (!entity.passes_on || out_.has_failed()) return;
        if (is_firing_[index] != 0) {
            // A door that is already opening ignores it.
            if (entity.kind != Kind::door)
                map_.notice(ErrorCode::simplified, entity, " fires itself; one round counts");
            return;
        }
        if (depth_ == limits::nesting)
            return out_.refuse(ErrorCode::nested_too_deeply, entity.source.line(), {entity.label});
        ++depth_;
        is_firing_[index] = 1;
        const float delay =
            greater(entity.number("delay"), 0.0f) + (entity.kind == Kind::button ? travel_of(entity) : 0);
        // What has been fired already must react before it is removed.
        if (delay > 0 || (entity.killtarget != 0 && !cause.gives.empty())) {
            SwitchDraft later = follower(entity, cause);
            later.delay = delay;
            deliver(entity, later);
            join(later, cause);
        } else {
            deliver(entity, cause);
        }
        is_firing_[index] = 0;
        --depth_;
    }

    /// Adds the switches by which an entity answers its own fact or pulse.
    constexpr void add_reactions(std::size_t index) {
        const Entity& entity = map_.all[index];
        if (entity.toggles) return add_toggle(entity);
        if (entity.kind == Kind::lightning) return add_lightning(entity);
        if (entity.kind == Kind::counter && entity.passes_on) return add_count(index, entity.number("count", 2));
        if (entity.kind == Kind::boss && entity.passes_on) return add_count(index, shocks);
        if (!reacts_once(entity) || map_.all[entity.master].toggles) return;
        SwitchDraft reaction = unconditional(entity);
        reaction.needs.push_back(entity.fact);
        fire_targets(index, reaction);
        out_.add(reaction);
    }

    /// How many it takes to kill the boss.
    float shocks = 3;

private:
    static constexpr float teleporter_seconds = 0.2f;
    /// Relays that fan out and join again are written out once for each way through them.
    static constexpr std::size_t most_firings = std::size_t{1} << 16;
    /// Each step of a count is a fact, and a search takes no more facts than this.
    static constexpr float greatest_count = 1024;

    static constexpr SwitchDraft unconditional(const Entity& entity) { return {entity.label, entity.source.line()}; }

    static constexpr bool reacts_once(const Entity& entity) noexcept {
        return !entity.fact.empty() && !math::is_finite(entity.lasts);
    }

    /// A switch that is to fire whenever `cause` does. If that is a plain touch it is the same touch, which then renews
    /// what lasts for a time.
    static constexpr SwitchDraft follower(const Entity& entity, const SwitchDraft& cause) {
        const bool is_plain = !cause.touch.empty() && cause.repeats && cause.uses.empty() && cause.delay == 0;
        SwitchDraft draft = is_plain ? cause : unconditional(entity);
        draft.gives.clear();
        draft.repeats = true;
        return draft;
    }

    constexpr void join(SwitchDraft& effect, SwitchDraft& cause) {
        if (effect.gives.empty()) return;
        if (!effect.touch.empty()) return out_.add(effect);
        const std::string_view pulse = out_.new_fact(effect.name, "is fired");
        cause.gives.push_back(pulse);
        effect.uses.push_back(pulse);
        out_.add(effect);
        if (!effect.unless.empty()) drain(pulse, effect);
    }

    /// Uses up a pulse that the switches before have no use for.
    constexpr void drain(std::string_view pulse, const SwitchDraft& beside) {
        out_.add(SwitchDraft{.name = beside.name, .line = beside.line, .uses = {pulse}, .repeats = true});
    }

    constexpr void give_for(float seconds, std::string_view fact, const Entity& entity, SwitchDraft& cause) {
        SwitchDraft timed = follower(entity, cause);
        timed.gives.push_back(fact);
        timed.lasts = seconds;
        join(timed, cause);
    }

    /// Each firing waits its turn, so that two at one moment count as two.
    constexpr void send_pulse(const Entity& entity, SwitchDraft& cause) {
        SwitchDraft queue = unconditional(entity);
        queue.uses.push_back(out_.new_fact(entity.label, "is fired"));
        queue.unless.push_back(entity.pulse);
        queue.gives.push_back(entity.pulse);
        queue.repeats = true;
        cause.gives.push_back(queue.uses.front());
        out_.add(queue);
    }

    constexpr void deliver(const Entity& sender, SwitchDraft& cause) {
        if (sender.killtarget != 0) return include_fact(cause.gives, map_.wires[sender.killtarget].removed);
        Array<std::size_t> opened;
        for (const std::size_t index : map_.wires[sender.target].named) {
            const Entity& receiver = map_.all[index];
            if (++firings_ > most_firings)
                return out_.refuse(ErrorCode::too_many_firings, sender.source.line(), {sender.label});
            // A chain of doors hears each of its names. Only one that toggles heeds the second.
            bool is_opening = false;
            for (const std::size_t master : opened) is_opening = is_opening || master == receiver.master;
            if (receiver.kind == Kind::door && !map_.all[receiver.master].toggles) opened.push_back(receiver.master);
            if (is_opening) continue;
            if (map_.removed(receiver).empty()) {
                receive(receiver, cause);
                continue;
            }
            SwitchDraft if_there = follower(receiver, cause);
            include_fact(if_there.unless, map_.removed(receiver));
            receive(receiver, if_there);
            join(if_there, cause);
        }
    }

    constexpr void receive(const Entity& receiver, SwitchDraft& cause) {
        const Kind kind = receiver.kind;
        // A boss wakes. Any other monster only gets angry, and an item does nothing.
        if (kind == Kind::boss) return include_fact(cause.gives, receiver.fact);
        if (kind == Kind::monster || kind == Kind::item || kind == Kind::unknown || kind == Kind::inert ||
            kind == Kind::push || receiver.classname == "trigger_onlyregistered")
            return;
        if (acts_when_fired(receiver) || receiver.passes_on) set_off(receiver, cause);
    }

    constexpr void add_toggle(const Entity& master) {
        SwitchDraft shuts = unconditional(master), opens = unconditional(master);
        shuts.repeats = opens.repeats = true;
        shuts.uses = {master.pulse, master.fact};
        opens.uses = {master.pulse};
        opens.unless = opens.gives = {master.fact};
        for (const std::size_t member : master.members) fire_targets(member, opens);
        out_.add(shuts);
        out_.add(opens);
    }

    constexpr void add_count(std::size_t index, float count) {
        const Entity& entity = map_.all[index];
        // The game counts down by ones, and fires at zero exactly.
        const bool ends = count >= 1 && count <= greatest_count && floor_of(count) == count;
        if (!ends) map_.notice(ErrorCode::never_fires, entity, " needs a whole count from 1 to 1024");
        Array<SwitchDraft> steps;
        const auto total = static_cast<std::uint32_t>(ends ? count : 0);
        for (std::uint32_t reached = 1; reached <= total; ++reached) {
            SwitchDraft step = switch_of(entity);
            step.uses.push_back(entity.pulse);
            if (!steps.empty()) step.needs.push_back(steps.back().gives.front());
            const InlineText<31> state = InlineText<31>("has ") << reached << " of " << total;
            step.gives.push_back(out_.new_fact(entity.label, state.view()));
            if (reached == total) fire_targets(index, step);
            steps.push_back(std::move(step));
        }
        for (const SwitchDraft& step : steps) out_.add(step);
        drain(entity.pulse, unconditional(entity));
    }

    /// It shocks the boss if both electrodes are down, and then sends them back.
    constexpr void add_lightning(const Entity& lightning) {
        SwitchDraft shock = unconditional(lightning);
        shock.repeats = true;
        shock.uses.push_back(lightning.pulse);
        std::size_t electrodes = 0;
        for (const Entity& door : map_.all) {
            if (door.kind != Kind::door || map_.wires[door.target].text != "lightning" || ++electrodes > 2) continue;
            include_fact(math::is_finite(door.lasts) ? shock.needs : shock.uses, door.fact);
        }
        const std::size_t boss = map_.first_of_class("monster_boss");
        if (electrodes < 2) {
            map_.notice(ErrorCode::never_fires, lightning, " needs two doors with the target lightning");
        } else if (boss != nobody && map_.all[boss].passes_on) {
            shock.needs.push_back(map_.all[boss].fact);
            send_pulse(map_.all[boss], shock);
            out_.add(shock);
        }
        drain(lightning.pulse, shock);
    }

    Entities& map_;
    RulesWriter& out_;
    Array<std::uint8_t> is_firing_;
    std::size_t depth_ = 0, firings_ = 0;
};

}  // namespace kiln::detail::quake
