#pragma once

#include <kiln/play/walk/settings.hpp>
#include <kiln/play/walk/zones.hpp>

#include <concepts>
#include <cstddef>
#include <span>

namespace kiln {

/// A way that the game takes a character by: a ladder, a lift or a teleporter.
struct Link {
    Vector3 from{};        ///< Where its feet must get to.
    Vector3 to{};          ///< Where it is put down. It falls from there.
    bool two_way = false;  ///< Whether it also leads back.
    float seconds = 1;     ///< How long it takes, by which routes are chosen.
};

/// What else explore() should know of a level.
struct ExploreOptions {
    std::span<const Link> links{};  ///< Ladders, lifts and teleporters.
    Zones exits{};                  ///< Zones by which it is meant to leave, such as kill zones. It goes no further.
    std::size_t max_places =
        detail::default_max_places;  ///< There is a little over one place to a square radius. At most 2^24.
    void (*progress)(std::size_t places) = nullptr;  ///< Called now and then at run time, with the number found so far.
};

/// A point or a marker where a character begins.
struct StartingPoint {
    Vector3 position{};  ///< Of the feet. It falls from there.
    Name name{};         ///< What an error calls it.

    /// A point.
    constexpr StartingPoint(Vector3 point) noexcept : position(point) {}
    /// The same.
    constexpr StartingPoint(float x, float y, float z) noexcept : position{x, y, z} {}
    /// A marker.
    template <std::convertible_to<Marker> M>
    constexpr StartingPoint(const M& marker) noexcept
        : position(static_cast<const Marker&>(marker).position), name(static_cast<const Marker&>(marker).name) {}
};

/// Where a character begins: a point or a marker, a list of them in braces, or a range of them.
using Starts = OneOrMany<StartingPoint>;

}  // namespace kiln
