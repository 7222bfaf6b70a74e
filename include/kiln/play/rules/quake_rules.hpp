#pragma once

#include <kiln/play/rules/liquids.hpp>
#include <kiln/play/rules/quake/movers.hpp>
#include <kiln/play/rules/quake/triggers.hpp>

#include <cstddef>
#include <expected>
#include <optional>
#include <string_view>

namespace kiln {
namespace detail::quake {

/// The capsule that stands for Quake's player.
constexpr Character player(float scale, std::string_view map_name) noexcept {
    constexpr float frames_per_second = 72, flattest_wall = 0.7953988f;  // The angle whose cosine is 0.7.
    const Name lowered = in_lower_case(map_name.substr(map_name.find_last_of("/\\") + 1));
    const float gravity = matches("e1m8|e1m8.*|lq_e1m8|lq_e1m8.*", lowered.view()) ? 100 : 800;
    const auto scaled = [&](float length) { return narrow(mul(double{length}, double{scale})); };
    Character character{.radius = scaled(16), .height = scaled(56), .speed = scaled(320), .gravity = scaled(gravity)};
    // The game applies a frame's gravity before it moves, which costs a jump half a frame's worth of speed.
    character.jump_speed = scaled(270 - gravity / (2 * frames_per_second));
    character.mover = {.step_height = scaled(step_height), .max_slope = flattest_wall};
    character.crouch_height = character.height;
    character.crouch_speed = character.speed;
    // Friction takes four times the speed each second.
    character.braking = scaled(4 * 320);
    character.swim_speed = character.climb_speed = scaled(220);
    character.ledge_catch = 0;
    character.keeps_platform_velocity = false;
    return character;
}

constexpr void add_start(Entities& map, const Solids& solids, const QuakeOptions& options) {
    std::size_t start = options.runes != 0 ? map.first_of_class("info_player_start2") : nobody;
    if (start == nobody) start = map.first_of_class("info_player_start");
    if (start == nobody) return map.out.refuse(ErrorCode::no_start, 0, {"add an info_player_start"});
    // The game lifts the player by 1.
    const Vector3 origin = solids.unstuck(map.all[start].box.min + Vector3{0, 0, 1});
    StartingPoint feet = map.space.to_level(origin + Vector3{0, 0, player_box.min.z});
    feet.name = Name(map.all[start].label);
    map.out.starts.push_back(feet);
}

}  // namespace detail::quake

/// A Quake map as the game plays it alone, for a capsule with the player's numbers, at any scale.
/// Fails for a level that was not read from a .map by this release or a later one, or that has no start.
[[nodiscard]] constexpr std::expected<GameRules, Error> quake_rules(Level level, const QuakeOptions& options = {}) {
    namespace quake = detail::quake;
    constexpr float shotgun_range = 2048;
    if (options.skill < 0 || options.skill > 3) return detail::fail(ErrorCode::bad_option, 0, "skill is from 0 to 3");
    const std::optional<EditorSpace> space = level.editor_space();
    if (!space || space->format() != SourceFormat::map)
        return detail::fail(ErrorCode::bad_option, 0,
                            "Quake's rules need a .map, or a level baked from one in version 3");
    detail::RulesWriter out;
    quake::Entities map(level, options, out);
    quake::plan_motions(map);
    quake::find_what_matters(map);
    quake::notice_the_unknown(map);
    quake::plan_triggers(map);
    const quake::Solids solids(map);
    quake::add_start(map, solids, options);
    quake::Firing firing(map);
    firing.shocks = options.skill == 0 ? 1 : 3;
    quake::Things(map, solids, firing).add_all();
    for (std::size_t i = 0; i < map.all.size(); ++i) firing.add_reactions(i);
    quake::Movers movers(map, solids, firing);
    for (std::size_t i = 0; i < map.all.size(); ++i) {
        movers.add(i);
        quake::add_trigger(map, firing, i);
    }
    detail::add_liquids(level, space->scale(), out);
    return out.finish(solids.fixed, quake::player(space->scale(), options.map_name), shotgun_range * space->scale(),
                      Filter::without(material_id("clip")));
}

}  // namespace kiln
