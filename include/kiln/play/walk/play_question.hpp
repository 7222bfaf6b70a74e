#pragma once

// What explore() hands to the search through a level's states. That search knows one kind of scene, so it is compiled
// only once, and only by a program that has mechanics.

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/level/scene/provider.hpp>
#include <kiln/play/character_types.hpp>
#include <kiln/play/walk/explore_options.hpp>

#include <cstdint>
#include <expected>
#include <variant>

namespace kiln::detail {

/// All that mechanics are explored with.
struct PlayQuestion {
    ArrayView<const Body> bodies;
    const Character& character;
    ArrayView<const Vector3> starts;
    ArrayView<const Name> names;
    const ExploreOptions& options;
};

/// The bodies of a scene. Their numbers are kept unless a World has gaps between them.
template <Scene S>
constexpr std::expected<Array<Body>, Error> bodies_of(const S& scene, const MoverOptions& mover) {
    Array<Body> bodies;
    const bool has_custom_shape =
        provider_of(scene, LevelOptions{.layers = all_layers}).for_each_body([&](std::uint32_t id, const auto& body) {
            const auto add = [&]<class Shape>(const Shape& shape) {
                constexpr bool is_own = ZoneShape<Shape> || std::same_as<Shape, Level>;
                if constexpr (is_own)
                    bodies.push_back(
                        {.shape = shape, .placement = body.placement, .surface = body.surface, .scale = body.scale});
                return is_own;
            };
            if (!std::visit(add, body.shape)) return true;
            if constexpr (std::convertible_to<const S&, Level>) {
                bodies.back().layers = mover.layers;
            } else {
                bodies.back().layers = id == mover.skip_body ? 0 : body.layers;
            }
            return false;
        });
    if (has_custom_shape) return fail(ErrorCode::bad_option, 0, "with mechanics, give your own shapes as hulls");
    return bodies;
}

}  // namespace kiln::detail
