#pragma once

#include <kiln/core/array.hpp>
#include <kiln/formats/map/entities.hpp>
#include <kiln/play/rules/parts.hpp>
#include <kiln/play/rules/quake/classes.hpp>
#include <kiln/play/rules/quake/options.hpp>
#include <kiln/play/rules/writer.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

// A map's entities as the game spawns them. Lengths are in the map's units, with Z up.

namespace kiln::detail::quake {

inline constexpr std::size_t nobody = ~std::size_t{0};

/// Takes a number off the front of the text. As in the game, anything else is zero.
constexpr float take_number(std::string_view& text) noexcept {
    constexpr float greatest = 0x1p24f;
    while (!text.empty() && text.front() == ' ') text.remove_prefix(1);
    if (text.empty()) return 0;
    const float number = read_decimal(text.data(), text.data() + text.size()).value;
    while (!text.empty() && text.front() != ' ') text.remove_prefix(1);
    return clamped(number, -greatest, greatest);
}

/// Where a body comes to, from where it was drawn.
struct Move {
    Vector3 offset{};
    float seconds = 0, wait = 0;
};

struct Entity {
    LevelEntity source;
    Kind kind = Kind::unknown;
    /// The label is what reports call it.
    std::string_view classname{}, label{};
    /// Indices of wires. That of no name is 0.
    std::size_t name = 0, target = 0, killtarget = 0;
    std::uint32_t flags = 0;
    /// Round its brushes as they were drawn, or else its origin.
    BoundingBox box{};
    /// The first door of its chain, which has them all as `members`. Any other entity is a chain of one.
    std::size_t master = 0;
    Array<std::size_t> members{};
    /// Whether what it fires or removes can affect the player.
    bool passes_on = false;

    /// Where its body starts, and where it goes with `fact`.
    Vector3 start{};
    Array<Move> path{};
    /// That it has been set off. With a finite `lasts` it ends by itself, and with `toggles` when it is next fired.
    std::string_view fact{};
    float lasts = math::infinity;
    bool toggles = false;
    /// Whether it goes round its path for ever.
    bool loops = false;
    /// That it has been fired and has yet to react, for those that count firings.
    std::string_view pulse{};
    /// That a teleporter takes the player.
    std::string_view window{};

    [[nodiscard]] constexpr bool has_flag(std::uint32_t flag) const noexcept { return (flags & flag) != 0; }
    [[nodiscard]] constexpr bool has_triangles() const noexcept { return source.triangle_count() > 0; }
    [[nodiscard]] constexpr Vector3 size() const noexcept { return box.max - box.min; }

    /// A default replaces a zero too.
    [[nodiscard]] constexpr float number(std::string_view key, float otherwise = 0) const noexcept {
        const PropertyText value = source.find_text(key).value_or(PropertyText());
        std::string_view text = value.view();
        const float found = take_number(text);
        return found != 0 ? found : otherwise;
    }

    [[nodiscard]] constexpr Vector3 vector(std::string_view key) const noexcept {
        const PropertyText value = source.find_text(key).value_or(PropertyText());
        std::string_view text = value.view();
        return {take_number(text), take_number(text), take_number(text)};
    }

    /// Pitch, yaw and roll.
    [[nodiscard]] constexpr Vector3 angles() const noexcept {
        return source.find_text("angles") ? vector("angles") : Vector3{0, number("angle"), 0};
    }

    struct Axes {
        Vector3 forward, right, up;
    };

    [[nodiscard]] constexpr Axes axes() const noexcept {
        const Vector3 degrees = angles();
        const MapAxes turned = map_axes(widen(degrees));
        return {narrow(turned.forward), narrow(cross(turned.forward, turned.up)), narrow(turned.up)};
    }

    /// Which way a door, a button or a push goes.
    [[nodiscard]] constexpr Vector3 direction() const noexcept {
        if (angles() == Vector3{0, -1, 0}) return {0, 0, 1};
        return angles() == Vector3{0, -2, 0} ? Vector3{0, 0, -1} : axes().forward;
    }

    /// A trigger with health is a box that stands in the way until it is shot.
    [[nodiscard]] constexpr bool is_solid_trigger() const noexcept {
        return kind == Kind::trigger && classname != "trigger_onlyregistered" && number("health") > 0;
    }
};

/// A name, with the entities that have it and those that refer to it.
struct Wire {
    std::string_view text{};
    Array<std::size_t> named{}, firing{}, killing{};
    /// Whether anything has the name, on any skill.
    bool exists = false;
    bool firing_matters = false, killing_matters = false;
    /// The fact that those of this name are gone, if anything removes them.
    std::string_view removed{};
};

class Entities {
public:
    constexpr Entities(Level from, const QuakeOptions& options, RulesWriter& writer)
        : level(from), space(*from.editor_space()), out(writer) {
        wire_of("");
        for (const LevelEntity& source : entities_of(level)) spawn(source, options);
        link_doors();
        for (std::size_t i = 0; i < all.size(); ++i) connect(i);
    }

    [[nodiscard]] constexpr std::size_t first_of_class(std::string_view classname) const noexcept {
        for (std::size_t i = 0; i < all.size(); ++i) {
            if (all[i].classname == classname) return i;
        }
        return nobody;
    }

    /// The first entity that another's `target` names.
    [[nodiscard]] constexpr std::size_t target_of(const Entity& entity) const noexcept {
        return wires[entity.target].named.empty() ? nobody : wires[entity.target].named.front();
    }

    /// The fact that a killtarget has removed it, or nothing.
    [[nodiscard]] constexpr std::string_view removed(const Entity& entity) const noexcept {
        return wires[entity.name].removed;
    }

    constexpr void notice(ErrorCode code, const Entity& entity, std::string_view what = {},
                          std::string_view more = {}) {
        out.notice(code, entity.source.line(), {entity.label, what, more});
    }

    /// An offset or a velocity in the level's space.
    [[nodiscard]] constexpr Vector3 in_level(Vector3 offset) const noexcept {
        return narrow(z_up_to_y_up(widen(offset)) * double{space.scale()});
    }

    [[nodiscard]] constexpr BoundingBox in_level(const BoundingBox& box) const noexcept {
        const Vector3 first = space.to_level(box.min);
        return including({first, first}, space.to_level(box.max));
    }

    Level level;
    EditorSpace space;
    RulesWriter& out;
    Array<Entity> all;
    Array<Wire> wires;

private:
    constexpr std::string_view text(const LevelEntity& source, std::string_view key) {
        const PropertyText value = source.find_text(key).value_or(PropertyText());
        return out.keep({value.view()});
    }

    constexpr std::size_t wire_of(std::string_view name) {
        const std::size_t index = names_.find_or_add(name, "");
        if (index == wires.size()) wires.push_back({name});
        return index;
    }

    /// Undoes the rounding of a level's scale, so that doors which touch in the file touch here.
    [[nodiscard]] constexpr Vector3 in_map(Vector3 point) const noexcept {
        constexpr double steps = 64;
        const Double3 fine = widen(space.to_editor(point)) * steps + Double3{0.5, 0.5, 0.5};
        return narrow(Double3{floor_of(fine.x), floor_of(fine.y), floor_of(fine.z)} / steps);
    }

    static constexpr bool is_absent(const Entity& entity, const QuakeOptions& options) noexcept {
        constexpr std::uint32_t not_on_easy = 256, all_runes = 15;
        if (entity.kind == Kind::world) return false;
        if (entity.has_flag(not_on_easy << lesser(options.skill, 2))) return true;
        if (entity.classname == "func_episodegate") return !entity.has_flag(options.runes & all_runes);
        return entity.classname == "func_bossgate" && (options.runes & all_runes) == all_runes;
    }

    constexpr void spawn(const LevelEntity& source, const QuakeOptions& options) {
        Entity entity{source};
        entity.classname = text(source, "classname");
        entity.kind = kind_of(entity.classname);
        entity.flags = static_cast<std::uint32_t>(static_cast<std::int32_t>(entity.number("spawnflags")));
        const std::string_view name = text(source, "targetname");
        entity.label = name.empty() ? entity.classname : out.keep({entity.classname, " ", name});
        entity.name = entity.kind == Kind::world ? 0 : wire_of(name);
        wires[entity.name].exists = true;
        if (is_absent(entity, options)) return;
        if (entity.kind != Kind::world) {
            entity.target = wire_of(text(source, "target"));
            entity.killtarget = wire_of(text(source, "killtarget"));
        }
        entity.box = {entity.vector("origin"), entity.vector("origin")};
        if (entity.kind != Kind::world && source.triangle_count() + source.volume_count() > 0) {
            const BoundingBox bounds = source.bounds();
            entity.box = including({in_map(bounds.min), in_map(bounds.min)}, in_map(bounds.max));
        }
        entity.master = all.size();
        entity.members.push_back(all.size());
        all.push_back(std::move(entity));
    }

    /// Each door is tested against the last that joined the chain. The first takes the last name in it.
    constexpr void link_doors() {
        constexpr std::uint32_t does_not_link = 4;
        for (std::size_t first = 0; first < all.size(); ++first) {
            Entity& master = all[first];
            if (master.kind != Kind::door || master.master != first || master.has_flag(does_not_link)) continue;
            for (std::size_t i = first + 1; i < all.size(); ++i) {
                Entity& door = all[i];
                if (door.kind != Kind::door || !intersects(all[master.members.back()].box, door.box)) continue;
                if (door.master != i) {
                    notice(ErrorCode::simplified, door, " touches two chains, and stays in the first");
                    continue;
                }
                door.master = first;
                door.members.clear();
                master.members.push_back(i);
                if (door.name != 0) master.name = door.name;
            }
        }
    }

    constexpr void connect(std::size_t index) {
        const Entity& entity = all[index];
        if (entity.name != 0) wires[entity.name].named.push_back(index);
        const Kind kind = entity.kind;
        if (kind == Kind::corner || kind == Kind::train || kind == Kind::plat || kind == Kind::wall ||
            kind == Kind::push || kind == Kind::hurt || kind == Kind::exit || kind == Kind::lightning)
            return;
        if (kind == Kind::monster && entity.target == 0) return;
        if (entity.killtarget != 0) {
            wires[entity.killtarget].killing.push_back(index);
        } else if (entity.target != 0) {
            wires[entity.target].firing.push_back(index);
        }
    }

    SurfaceTable names_;
};

}  // namespace kiln::detail::quake
