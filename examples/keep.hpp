#pragma once

#include <kiln/kiln.hpp>

// What the examples know about levels/keep.obj.

namespace keep {

/// About its feet.
inline constexpr kiln::Capsule player{{0, 0.4f, 0}, {0, 1.4f, 0}, 0.4f};
inline constexpr kiln::Vector3 spawn{8, 0, 10};

/// Nothing 20 cm wide can drop through the surfaces that are walked on.
constexpr kiln::Verdict floor_is_whole(kiln::Level level) {
    using kiln::material_id;
    const auto walked_on = kiln::Filter::only(material_id("floor"), material_id("stairs"), material_id("ramp"));
    return floor_holds(level, {{0, 0, -8}, {26, 2, 12}}, 0.1f, walked_on);
}

}  // namespace keep
