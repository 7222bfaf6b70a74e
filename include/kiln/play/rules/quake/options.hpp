#pragma once

#include <cstdint>
#include <string_view>

namespace kiln {

/// What Quake knows of a game that its map does not say.
struct QuakeOptions {
    int skill = 1;                ///< From 0, easy, to 3, nightmare.
    std::string_view map_name{};  ///< The map's name or path. The game has low gravity in e1m8 and lq_e1m8.
    std::uint32_t runes = 0;      ///< Those that the player arrives with, as the sum of 1, 2, 4 and 8.
};

}  // namespace kiln
