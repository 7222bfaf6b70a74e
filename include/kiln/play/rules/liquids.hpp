#pragma once

#include <kiln/formats/map/game.hpp>
#include <kiln/play/rules/parts.hpp>
#include <kiln/play/rules/writer.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

namespace kiln::detail {

/// Whether a liquid's texture names lava, in any of the games: `*lava1`, `!LAVA`, `liquids/lavahell`.
constexpr bool is_lava(std::string_view texture) noexcept {
    const Name lowered = in_lower_case(texture);
    return matches("?lava*|lava*|*/*lava*", lowered.view());
}

/// A map's lava kills, and its other liquids are swum. `unit` is the length of one of the map's units.
constexpr void add_liquids(Level level, float unit, RulesWriter& out) {
    for (std::size_t i = 0; i < level.liquid_count(); ++i) {
        const LevelLiquid liquid = level.liquid_at(i);
        const std::vector<Vector3> points = corners_of(liquid.volume);
        // The games look for lava 1 above the feet, so a floor that is flush with it is safe.
        if (is_lava(liquid.texture.view())) {
            out.deaths.push_back(out.convex_zone(points, {0, -unit, 0}));
        } else {
            out.water.push_back(out.convex_zone(points));
        }
    }
}

}  // namespace kiln::detail
