#pragma once

#include <kiln/play/rules/quake/teleporters.hpp>

#include <cstddef>
#include <cstdint>

// The volumes that act on the player.

namespace kiln::detail::quake {

/// Names the facts of all that has no motion.
constexpr void plan_triggers(Entities& map) {
    for (Entity& entity : map.all) {
        const Kind kind = entity.kind;
        const bool fires_once = entity.classname != "trigger_multiple" || entity.number("wait") < 0;
        if (kind == Kind::trigger && fires_once && (entity.passes_on || entity.is_solid_trigger()))
            entity.fact = map.out.new_fact(entity.label, "has fired");
        if (kind == Kind::teleporter && entity.name != 0) entity.window = map.out.new_fact(entity.label, "is on");
        if (kind == Kind::boss && entity.passes_on) entity.fact = map.out.new_fact(entity.label, "is awake");
        if (entity.toggles || kind == Kind::lightning ||
            ((kind == Kind::counter || kind == Kind::boss) && entity.passes_on))
            entity.pulse = map.out.new_fact(entity.label, "must react");
    }
}

constexpr void add_push(Entities& map, const Entity& push, SwitchDraft& touched) {
    constexpr std::uint32_t only_once = 1;
    constexpr Double3 fastest{2000, 2000, 2000};
    if (push.has_flag(only_once)) {
        touched.gives.push_back(map.out.new_fact(push.label, "is spent"));
        touched.delay = least_seconds;
        map.out.add(touched);
        touched.unless.push_back(touched.gives.front());
    }
    // A trigger reads an angle of 0 as no direction.
    const Vector3 direction = push.angles() == Vector3{} ? Vector3{} : push.direction();
    const Vector3 velocity =
        narrow(component_min(component_max(widen(direction) * (10 * push.number("speed", 1000)), -fastest), fastest));
    map.out.add(Launcher{push.label, touched.touch, map.in_level(velocity), {}, touched.unless, touched.line});
}

constexpr void add_hurt(Entities& map, const Entity& hurt, SwitchDraft& touched) {
    constexpr float usual_health = 100, most_health = 250, most_armour = 200;
    const float damage = hurt.number("dmg", 5);
    touched.ends = Ending::death;
    if (damage >= most_health + most_armour) {
        return map.out.add_ending(touched);
    }
    if (damage >= usual_health) map.notice(ErrorCode::simplified, hurt, " may kill, but is taken as harmless");
    if (damage > 0 && touched.unless.empty()) map.out.hazards.append(touched.touch);
}

constexpr void add_trigger(Entities& map, Firing& firing, std::size_t index) {
    constexpr std::uint32_t no_touch = 1;
    const Entity& entity = map.all[index];
    if (entity.kind == Kind::teleporter) return add_teleporter(map, firing, index);
    SwitchDraft touched = firing.switch_of(entity);
    (entity.is_solid_trigger() ? touched.shot : touched.touch).push_back(map.in_level(touch_box(entity.box)));
    if (entity.kind == Kind::push) return add_push(map, entity, touched);
    if (entity.kind == Kind::hurt) return add_hurt(map, entity, touched);
    if (entity.kind == Kind::exit) {
        touched.ends = Ending::goal;
        return map.out.add_ending(touched);
    }
    if (entity.kind != Kind::trigger || (entity.has_flag(no_touch) && !entity.is_solid_trigger())) return;
    touched.repeats = entity.fact.empty();
    include_fact(touched.unless, entity.fact);
    firing.set_off(entity, touched);
    map.out.add(touched);
}

}  // namespace kiln::detail::quake
