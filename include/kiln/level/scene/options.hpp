#pragma once

#include <kiln/level/filter.hpp>
#include <kiln/math/scalar.hpp>

#include <cstdint>

namespace kiln {

/// What a query on a scene sees.
struct LevelOptions {
    Filter filter{};                     ///< Which surfaces.
    std::uint32_t skip_body = no_index;  ///< A body to leave out, such as the asker's own.
};

/// What a ray at a scene sees.
struct LevelRayOptions {
    float min_t = 0;                     ///< Inclusive.
    float max_t = math::infinity;        ///< Inclusive.
    bool front_faces_only = false;       ///< Whether only triangles that look counter-clockwise count.
    Filter filter{};                     ///< Which surfaces.
    std::uint32_t skip_body = no_index;  ///< A body to leave out, such as the shooter's own.
};

/// What closest_point() on a scene sees.
struct LevelPointOptions {
    float max_distance = math::infinity;  ///< Inclusive.
    Filter filter{};                      ///< Which surfaces.
    std::uint32_t skip_body = no_index;   ///< A body to leave out.
};

}  // namespace kiln
