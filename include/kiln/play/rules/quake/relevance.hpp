#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/swap.hpp>
#include <kiln/play/rules/quake/motions.hpp>

#include <cstddef>

// Which names and entities can affect where the player gets to. Most of a map only wakes monsters or changes lights.

namespace kiln::detail::quake {

constexpr bool is_key(const Entity& entity) noexcept {
    return entity.classname == "item_key1" || entity.classname == "item_key2";
}

/// Whether firing it changes anything by itself.
constexpr bool acts_when_fired(const Entity& entity) noexcept {
    return moves(entity) || entity.is_solid_trigger() || entity.kind == Kind::door || entity.kind == Kind::teleporter ||
           entity.kind == Kind::lightning;
}

/// Whether firing it leads to its own targets.
constexpr bool relays(Kind kind) noexcept {
    return kind == Kind::secret_door || kind == Kind::button || kind == Kind::trigger || kind == Kind::relay ||
           kind == Kind::counter || kind == Kind::boss || kind == Kind::unknown;
}

constexpr bool is_missed_when_removed(const Entity& entity) noexcept {
    return acts_when_fired(entity) || entity.has_triangles() || is_key(entity) || entity.kind == Kind::push ||
           entity.kind == Kind::hurt || entity.kind == Kind::exit;
}

/// Sets `passes_on`, the wires' `..._matters`, and their `removed`.
constexpr void find_what_matters(Entities& map) {
    Array<std::size_t> found;
    const auto mark = [&](bool& matters, const Array<std::size_t>& senders) {
        if (swap_in(matters, true)) return;
        for (const std::size_t sender : senders) {
            map.all[sender].passes_on = true;
            found.push_back(sender);
        }
    };
    for (const Entity& entity : map.all) {
        if (entity.name == 0) continue;
        Wire& wire = map.wires[entity.name];
        if (acts_when_fired(entity)) mark(wire.firing_matters, wire.firing);
        if (is_missed_when_removed(entity)) mark(wire.killing_matters, wire.killing);
    }
    while (!found.empty()) {
        const Entity& sender = map.all[found.back()];
        found.pop_back();
        if (sender.name == 0) continue;
        Wire& wire = map.wires[sender.name];
        if (relays(sender.kind)) mark(wire.firing_matters, wire.firing);
        mark(wire.killing_matters, wire.killing);
    }
    for (Wire& wire : map.wires) {
        if (wire.killing_matters && !wire.killing.empty()) wire.removed = map.out.new_fact(wire.text, "is removed");
    }
}

constexpr bool is_known_monster(std::string_view classname) noexcept {
    return matches(small_monsters, classname) || matches(large_monsters, classname) ||
           matches(floating_monsters, classname);
}

/// Says what the rules cannot follow, if anything depends on it.
constexpr void notice_the_unknown(Entities& map) {
    for (const Entity& entity : map.all) {
        const bool has_brushes = entity.has_triangles() || entity.source.volume_count() > 0;
        const bool is_unknown = entity.kind == Kind::unknown;
        if (is_unknown && entity.has_triangles()) {
            map.notice(ErrorCode::unknown_class, entity, ", which stays solid");
        } else if ((is_unknown && has_brushes) || ((is_unknown || entity.kind == Kind::inert) && entity.passes_on)) {
            map.notice(ErrorCode::unknown_class, entity, ", which does nothing");
        } else if (entity.kind == Kind::monster && entity.passes_on && !is_known_monster(entity.classname)) {
            map.notice(ErrorCode::unknown_class, entity, ", which is shot like any monster");
        }
        if (entity.killtarget != 0 && entity.kind != Kind::corner && map.wires[entity.target].firing_matters)
            map.notice(ErrorCode::never_fires, entity, " has a killtarget, so its target is ignored");
    }
    for (const Wire& wire : map.wires) {
        // The game finds the electrodes by this target, which names nothing.
        if (wire.exists || wire.text == "lightning") continue;
        for (const Array<std::size_t>* senders : {&wire.firing, &wire.killing}) {
            for (const std::size_t sender : *senders)
                map.out.notice(ErrorCode::unknown_name, map.all[sender].source.line(),
                               {wire.text, ", the target of ", map.all[sender].label});
        }
    }
}

}  // namespace kiln::detail::quake
