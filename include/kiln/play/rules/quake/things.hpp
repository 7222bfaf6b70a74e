#pragma once

#include <kiln/core/array.hpp>
#include <kiln/play/rules/quake/solids.hpp>
#include <kiln/play/rules/quake/teleporters.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail::quake {

inline constexpr std::string_view silver_key = "silver key", gold_key = "gold key";

/// Items and monsters: where each is found, and what taking or killing it gives.
class Things {
public:
    constexpr Things(Entities& map, const Solids& solids, const Firing& firing) noexcept
        : map_(map), solids_(solids), firing_(firing) {}

    /// Gives facts to those that matter, and to the teleporters that bring them in.
    constexpr void add_all() {
        for (Entity& entity : map_.all) {
            if (entity.kind == Kind::monster && entity.passes_on) add_monster(entity);
        }
        for (Entity& entity : map_.all) {
            if (entity.kind == Kind::item) add_item(entity);
        }
    }

private:
    static constexpr float greatest_drop = 256;
    static constexpr std::string_view explosives = "explosives";

    struct Place {
        /// It falls from the first to the second.
        Vector3 from, origin;
        FactList needs{}, unless{};
    };

    /// Where it lands, and where the door or lift under it takes it.
    [[nodiscard]] constexpr Array<Place> places_of(const BoundingBox& box, Vector3 from,
                                                   const Solids::Rest& rest) const {
        Array<Place> places{{from, rest.origin}};
        if (rest.support == nobody) return places;
        const Entity& support = map_.all[rest.support];
        if (!moves(support) || support.loops || support.fact.empty()) return places;
        if (!math::is_finite(support.lasts)) places.front().unless.push_back(support.fact);
        places.push_back({rest.origin, solids_.ride(box, rest).origin, {support.fact}});
        return places;
    }

    /// It is taken or killed once, at whichever place.
    [[nodiscard]] constexpr SwitchDraft switch_at(const Entity& entity, const Place& place) const {
        SwitchDraft draft = firing_.switch_of(entity);
        draft.needs = place.needs;
        for (const std::string_view fact : place.unless) draft.unless.push_back(fact);
        include_fact(draft.unless, entity.fact);
        include_fact(draft.gives, entity.fact);
        return draft;
    }

    constexpr void add_item(Entity& item) {
        const bool is_needed_weapon =
            has_zombies_ && matches("weapon_grenadelauncher|weapon_rocketlauncher", item.classname);
        if (!item.passes_on && !is_key(item) && !is_needed_weapon) return;
        const BoundingBox box = box_of(item.classname);
        const Vector3 from = item.box.min + Vector3{0, 0, 6};
        const Solids::Rest rest = solids_.drop(box, from, greatest_drop);
        if (!rest.has_landed)
            return map_.notice(ErrorCode::item_vanishes, item, " is in a wall, or over 256 above the floor");
        const Array<Place> places = places_of(box, from, rest);
        if (item.passes_on || (is_key(item) && places.size() > 1))
            item.fact = map_.out.new_fact(item.label, "is taken");
        for (const Place& place : places) {
            SwitchDraft taken = switch_at(item, place);
            // The game grows an item by 15 sideways, and the player by 1.
            taken.touch.push_back(map_.in_level(widened(moved(box, place.origin), {16, 16, 1})));
            if (is_needed_weapon) taken.gives.push_back(explosives);
            if (is_key(item)) {
                taken.gives.push_back(item.classname == "item_key1" ? silver_key : gold_key);
                taken.unless.push_back(taken.gives.back());
            }
            map_.out.add(taken);
        }
    }

    constexpr void add_monster(Entity& monster) {
        constexpr std::uint32_t crucified = 1;
        const bool is_zombie = monster.classname == "monster_zombie";
        if (is_zombie && monster.has_flag(crucified))
            return map_.notice(ErrorCode::never_fires, monster, " is crucified");
        has_zombies_ = has_zombies_ || is_zombie;
        monster.fact = map_.out.new_fact(monster.label, "is dead");
        const Vector3 from = monster.box.min + Vector3{0, 0, 1};
        for (Place& place : places_of(player_box, from, landing(monster, from))) {
            if (is_zombie) place.needs.push_back(explosives);
            if (Entity* const teleporter = teleporter_at(monster, place)) {
                if (teleporter->name != 0) {
                    if (teleporter->fact.empty()) teleporter->fact = map_.out.new_fact(teleporter->label, "has fired");
                    Place before = place;
                    before.unless.push_back(teleporter->fact);
                    add_shot(monster, before);
                    place.needs.push_back(teleporter->fact);
                }
                place.unless.clear();
                place.origin = landing(monster, *arrival_of(map_, *teleporter)).origin;
            }
            add_shot(monster, place);
        }
    }

    [[nodiscard]] constexpr Solids::Rest landing(const Entity& monster, Vector3 from) const noexcept {
        if (matches(floating_monsters, monster.classname)) return {from};
        return solids_.drop(player_box, from, greatest_drop);
    }

    /// The teleporter that it stands in, or that it falls through if that is always on.
    [[nodiscard]] constexpr Entity* teleporter_at(const Entity& monster, const Place& place) const noexcept {
        constexpr std::uint32_t players_only = 1;
        const BoundingBox end = moved(box_of(monster.classname), place.origin);
        const BoundingBox fall = including(end, end.max + Vector3{0, 0, greater(place.from.z - place.origin.z, 0.0f)});
        for (Entity& teleporter : map_.all) {
            if (teleporter.kind != Kind::teleporter || teleporter.has_flag(players_only)) continue;
            if (intersects(touch_box(teleporter.box), teleporter.name != 0 ? end : fall) &&
                arrival_of(map_, teleporter))
                return &teleporter;
        }
        return nullptr;
    }

    /// Every monster is about as large as the player, or larger.
    constexpr void add_shot(const Entity& monster, const Place& place) {
        SwitchDraft killed = switch_at(monster, place);
        killed.shot.push_back(map_.in_level(moved(player_box, place.origin)));
        map_.out.add(killed);
    }

    Entities& map_;
    const Solids& solids_;
    const Firing& firing_;
    /// Whether anything depends on the death of one. Bullets only knock them down.
    bool has_zombies_ = false;
};

}  // namespace kiln::detail::quake
