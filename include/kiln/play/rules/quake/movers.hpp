#pragma once

#include <kiln/core/array.hpp>
#include <kiln/play/rules/quake/things.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail::quake {

/// Writes doors, buttons, plats, trains and walls as gates and platforms, with the touches and shots that move them.
class Movers {
public:
    constexpr Movers(Entities& map, const Solids& solids, Firing& firing) noexcept
        : map_(map), out_(map.out), solids_(solids), firing_(firing) {}

    constexpr void add(std::size_t index) {
        constexpr std::uint32_t always_shot = 16;
        const Entity& entity = map_.all[index];
        const Level body = solids_.levels[index];
        if (entity.kind == Kind::plat && moves(entity)) return add_plat(entity, body);
        if (body.triangle_count() > 0) add_body(entity, body);
        const bool has_health = entity.number("health") > 0;
        if (entity.kind == Kind::door) {
            if (!entity.members.empty() && has_field(map_, entity)) add_field(entity);
            if (entity.has_flag(gold_lock | silver_lock)) add_lock(entity);
            if (has_health) add_contact(entity, &SwitchDraft::shot);
        } else if (entity.kind == Kind::secret_door) {
            if (entity.name == 0 || entity.has_flag(always_shot)) add_contact(entity, &SwitchDraft::shot);
        } else if (entity.kind == Kind::button && (entity.passes_on || moves(entity))) {
            add_contact(entity, has_health ? &SwitchDraft::shot : &SwitchDraft::touch);
        } else if (entity.kind == Kind::train && entity.name == 0 && !entity.loops && moves(entity)) {
            out_.add(SwitchDraft{.name = entity.label, .line = entity.source.line(), .gives = {entity.fact}});
        }
    }

private:
    [[nodiscard]] constexpr Stop stop_of(const Move& move) const noexcept {
        return {{map_.in_level(move.offset)}, move.seconds, move.wait};
    }

    constexpr void add_body(const Entity& entity, Level shape) {
        const Body body{shape, {map_.in_level(entity.start)}};
        const std::uint32_t line = entity.source.line();
        const std::string_view removed = map_.removed(entity);
        Array<Stop> stops;
        stops.reserve(entity.path.size());
        for (const Move& move : entity.path) stops.push_back(stop_of(move));
        if (entity.loops) {
            out_.add(Platform{entity.label, body, stops, entity.fact, line, removed});
        } else if (moves(entity) || (entity.is_solid_trigger() && !entity.fact.empty())) {
            out_.add(Gate{entity.label, body, entity.fact, stops, removed, false, line});
        } else {
            out_.add(Gate{.name = entity.label, .body = body, .fact = removed, .line = line});
        }
    }

    /// Its brushes, and a little more, which a capsule or a shot meets before it is stopped.
    [[nodiscard]] constexpr Array<Zone> surface_of(const Entity& entity) const {
        constexpr float reach = 2;
        Array<Zone> zones;
        for (const Array<Vector3>& brush : convex_parts(map_.level, entity.source))
            zones.push_back(out_.convex_zone(brush, map_.in_level(entity.start), reach * map_.space.scale()));
        return zones;
    }

    constexpr void add_cause(const Entity& entity, SwitchDraft& cause) {
        if (cause.touch.empty() && cause.shot.empty()) return;
        const Entity& master = map_.all[entity.master];
        for (const std::size_t member : master.members)
            cause.repeats = cause.repeats || math::is_finite(map_.all[member].lasts);
        cause.repeats = cause.uses.empty() && (cause.repeats || master.toggles);
        if (!cause.repeats) include_fact(cause.unless, entity.fact);
        firing_.set_off(entity, cause);
        out_.add(cause);
    }

    constexpr void add_contact(const Entity& entity, Array<Zone> SwitchDraft::* how) {
        SwitchDraft cause = firing_.switch_of(entity);
        cause.*how = surface_of(entity);
        // Once it has moved for good, it is no longer there to be shot.
        if (map_.all[entity.master].toggles) cause.unless.push_back(entity.fact);
        add_cause(entity, cause);
    }

    constexpr void add_lock(const Entity& door) {
        SwitchDraft cause = firing_.switch_of(door);
        cause.touch = surface_of(door);
        cause.uses.push_back(door.has_flag(gold_lock) ? gold_key : silver_key);
        add_cause(door, cause);
    }

    constexpr void add_field(const Entity& master) {
        BoundingBox all = master.box;
        for (const std::size_t member : master.members)
            all = including(including(all, map_.all[member].box.min), map_.all[member].box.max);
        SwitchDraft cause = firing_.switch_of(master);
        cause.touch.push_back(map_.in_level(touch_box(widened(all, {60, 60, 8}))));
        add_cause(master, cause);
    }

    static constexpr BoundingBox field_of_plat(const Entity& plat) noexcept {
        constexpr std::uint32_t low_field = 1;
        constexpr float inset = 25, headroom = 8;
        BoundingBox field = widened(plat.box, {-inset, -inset, 0});
        const Vector3 middle = center(plat.box);
        if (plat.size().x <= 2 * inset) field.max.x = (field.min.x = middle.x) + 1;
        if (plat.size().y <= 2 * inset) field.max.y = (field.min.y = middle.y) + 1;
        field.min.z = plat.box.max.z + plat.path.front().offset.z;
        field.max.z = (plat.has_flag(low_field) ? field.min.z : plat.box.max.z) + headroom;
        return field;
    }

    /// A gate has one fact, so a plat with a name is two gates: one makes the first descent, and the other takes over.
    constexpr void add_plat(const Entity& plat, Level shape) {
        constexpr float wait = 3;
        const Move& descent = plat.path.front();
        const std::uint32_t line = plat.source.line();
        SwitchDraft field = firing_.switch_of(plat);
        std::string_view absent = map_.removed(plat);
        if (plat.name != 0) {
            const std::string_view held = out_.new_fact(plat.label, "is held up");
            const std::string_view lowered = out_.new_fact(plat.label, "has come down");
            out_.add(Gate{plat.label, {shape}, plat.fact, stop_of(descent), lowered, false, line});
            out_.add(SwitchDraft{.name = plat.label, .line = line, .gives = {held}});
            out_.add(SwitchDraft{
                .name = plat.label, .line = line, .needs = {plat.fact}, .gives = {lowered}, .delay = descent.seconds});
            out_.add(SwitchDraft{
                .name = plat.label, .line = line, .needs = {lowered}, .unless = field.unless, .uses = {held}});
            if (!absent.empty())
                out_.add(SwitchDraft{.name = plat.label, .line = line, .needs = {absent}, .gives = {held, lowered}});
            field.needs.push_back(lowered);
            absent = held;
        }
        field.touch.push_back(map_.in_level(touch_box(field_of_plat(plat))));
        field.gives.push_back(out_.new_fact(plat.label, "is raised"));
        field.lasts = descent.seconds + wait;
        field.repeats = true;
        out_.add(field);
        out_.add(Gate{plat.label,
                      {shape, stop_of(descent).placement},
                      field.gives.front(),
                      Stop{.seconds = descent.seconds},
                      absent,
                      false,
                      line});
    }

    Entities& map_;
    RulesWriter& out_;
    const Solids& solids_;
    Firing& firing_;
};

}  // namespace kiln::detail::quake
