#pragma once

#include <kiln/core/array.hpp>
#include <kiln/formats/map/game.hpp>
#include <kiln/play/rules/parts.hpp>
#include <kiln/play/rules/writer.hpp>

#include <cstddef>
#include <string_view>

namespace kiln::detail {

/// The games name a liquid in several ways: `*lava1`, `!LAVA`, `liquids/lavahell`.
constexpr bool is_liquid(std::string_view texture, std::string_view pattern) noexcept {
    const Name lowered = in_lower_case(texture);
    return matches(pattern, lowered.view());
}

/// A map's lava kills, its other liquids are swum, and slime kills in time. `unit` is the length of one of the map's
/// units.
constexpr void add_liquids(Level level, float unit, RulesWriter& out) {
    for (std::size_t i = 0; i < level.liquid_count(); ++i) {
        const LevelLiquid liquid = level.liquid_at(i);
        const Array<Vector3> points = corners_of(liquid.volume);
        // The games look for lava 1 above the feet, so a floor that is flush with it is safe.
        if (is_liquid(liquid.texture.view(), "?lava*|lava*|*/*lava*")) {
            out.deaths.push_back(out.convex_zone(points, {0, -unit, 0}));
        } else {
            out.water.push_back(out.convex_zone(points));
            if (is_liquid(liquid.texture.view(), "?slime*|slime*|*/*slime*"))
                out.hazards.push_back(out.convex_zone(points, {0, -unit, 0}));
        }
    }
}

}  // namespace kiln::detail
