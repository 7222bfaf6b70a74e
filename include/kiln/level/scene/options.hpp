#pragma once

#include <kiln/level/filter.hpp>
#include <kiln/math/scalar.hpp>

#include <cstdint>

namespace kiln {

/// What a query on a scene sees.
struct LevelOptions {
    Filter filter{};                        ///< Which surfaces.
    std::uint32_t skip_body = no_index;     ///< A body to leave out, such as the asker's own.
    std::uint32_t layers = default_layers;  ///< The layers that it sees, as a mask.
    bool bodies_move = false;  ///< For a moving shape: whether bodies go from `previous` to `placement` meanwhile.
};

/// What a ray at a scene sees.
struct LevelRayOptions {
    float min_t = 0;                        ///< Inclusive.
    float max_t = math::infinity;           ///< Inclusive.
    bool front_faces_only = false;          ///< Whether only triangles that look counter-clockwise count.
    Filter filter{};                        ///< Which surfaces.
    std::uint32_t skip_body = no_index;     ///< A body to leave out, such as the shooter's own.
    std::uint32_t layers = default_layers;  ///< The layers that it sees, as a mask.
};

/// What closest_point() on a scene sees.
struct LevelPointOptions {
    float max_distance = math::infinity;    ///< Inclusive.
    Filter filter{};                        ///< Which surfaces.
    std::uint32_t skip_body = no_index;     ///< A body to leave out.
    std::uint32_t layers = default_layers;  ///< The layers that it sees, as a mask.
};

}  // namespace kiln
