#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/play/rules/liquids.hpp>
#include <kiln/play/rules/properties/reader.hpp>

#include <cstddef>
#include <expected>

namespace kiln {
namespace detail::properties {

/// The character, with whatever a start says of it.
constexpr Character as_described(Character character, const Node& start) noexcept {
    character.radius = start.length("radius").value_or(character.radius);
    character.height = start.length("height").value_or(character.height);
    character.speed = start.length("speed").value_or(character.speed);
    character.gravity = start.length("gravity").value_or(character.gravity);
    character.swim_speed = start.length("swim_speed").value_or(character.swim_speed);
    character.climb_speed = start.length("climb_speed").value_or(character.climb_speed);
    character.jump_speed = start.length("jump_speed").value_or(character.jump_speed);
    if (const Optional<float> rise = start.length("jump_height"))
        character.jump_speed = narrow(square_root(mul(2 * double{character.gravity}, double{*rise})));
    if (start.has("crouch_height")) character.crouch_height = start.length("crouch_height");
    if (start.has("step_height")) character.mover.step_height = start.length("step_height");
    if (const Optional<float> degrees = start.number("max_slope"))
        character.mover.max_slope = math::to_radians(*degrees);
    return character;
}

}  // namespace detail::properties

/// A level as its custom properties describe it: `start`, `goal`, `gives`, `needs` and the like. Those of a start
/// override `character`, which is in the level's units. Fails without a start, or for a value that makes no sense.
[[nodiscard]] constexpr std::expected<GameRules, Error> property_rules(Level level, const Character& character = {}) {
    using detail::properties::Node;
    const EditorSpace space = level.editor_space().value_or(EditorSpace({.scale = 1}));
    detail::RulesWriter out;
    detail::Array<Node> nodes;
    for (const LevelEntity& entity : detail::entities_of(level)) nodes.push_back({entity, space, out});
    Character player = character;
    for (const Node& node : nodes) {
        if (node.is("start")) player = as_described(player, node);
    }
    detail::properties::Reader reader(level, nodes, player.radius, out);
    detail::ObjectCopier fixed(level);
    std::size_t copied = 0;
    for (const Node& node : nodes) {
        if (reader.add(node) || !node.is_mesh()) continue;
        fixed.add(copied, node.source.first_triangle() - copied);
        copied = node.source.first_triangle() + node.source.triangle_count();
    }
    fixed.add(copied, level.triangle_count() - copied);
    detail::add_liquids(level, space.scale(), out);
    if (out.starts.empty())
        out.refuse(ErrorCode::no_start, 0, {"give an empty the property start, and export Custom Properties"});
    return out.finish(out.keep(fixed.mesh), player);
}

}  // namespace kiln
