#pragma once

#include <kiln/play/walk/map.hpp>
#include <kiln/play/walk/settings.hpp>
#include <kiln/play/walk/zones.hpp>

#include <concepts>
#include <cstddef>
#include <expected>
#include <optional>
#include <span>

namespace kiln {

/// A way that the game takes a character by: a ladder, a lift or a teleporter.
struct Link {
    Vector3 from{};        ///< Where its feet must get to.
    Vector3 to{};          ///< Where it is put down. It falls from there.
    bool two_way = false;  ///< Whether it also leads back.
    float seconds = 1;     ///< How long it takes, by which routes are chosen.
};

struct Mechanics;

namespace detail {

struct PlayQuestion;

/// In progress_map.hpp. It is a template so that a program without mechanics compiles none of it.
template <std::same_as<Mechanics> M>
constexpr std::expected<WalkMapStorage, Error> explore_mechanics(const M& mechanics, const PlayQuestion& question);

}  // namespace detail

/// Refers to some Mechanics, or to none. They must outlive it, and need `<kiln/play/mechanics.hpp>`.
class MechanicsRef {
public:
    /// None.
    constexpr MechanicsRef() noexcept = default;

    /// These.
    template <std::same_as<Mechanics> M>
    constexpr MechanicsRef(const M& mechanics) noexcept
        : mechanics_(&mechanics), explore_(detail::explore_mechanics<M>), exists_(true) {}

    /// Whether there are any.
    constexpr explicit operator bool() const noexcept { return exists_; }

    /// For kiln's own use.
    [[nodiscard]] constexpr std::expected<WalkMapStorage, Error> explore(detail::Trusted /*unused*/,
                                                                         const detail::PlayQuestion& question) const {
        return explore_(*mechanics_, question);
    }

private:
    const Mechanics* mechanics_ = nullptr;
    std::expected<WalkMapStorage, Error> (*explore_)(const Mechanics&, const detail::PlayQuestion&) = nullptr;
    /// Under its sanitizers, GCC cannot compare an address with null in constant evaluation.
    bool exists_ = false;
};

/// What else explore() should know of a level.
struct ExploreOptions {
    std::span<const Link> links{};  ///< Ladders, lifts and teleporters.
    Zones exits{};                  ///< Zones by which it is meant to leave, such as kill zones. It goes no further.
    /// There is a little over one place to a square radius. On open ground, 32 count as one. At most 2^24.
    std::size_t max_places = detail::default_max_places;
    void (*progress)(std::size_t places) = nullptr;  ///< Called now and then at run time, with the number found so far.
    MechanicsRef mechanics{};                        ///< Keys, doors, lifts and goals, in place of `links` and `exits`.
    /// Explores only what is over or under this box. If the character can leave it, no guard says "cannot".
    std::optional<BoundingBox> region{};
    bool region_is_exit = false;  ///< Whether guards may take play to end at the region's edge, as at an exit.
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
