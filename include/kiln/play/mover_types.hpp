#pragma once

#include <kiln/core/inplace_vector.hpp>
#include <kiln/level/scene/answers.hpp>
#include <kiln/level/scene/options.hpp>
#include <kiln/shapes/capsule.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace kiln {
namespace detail {

/// How many points of its path a step reports.
inline constexpr std::size_t path_capacity = 32;

/// The skin, in radii: too thin to see, and thick enough to feel an edge by.
inline constexpr double skin_per_radius = 0x1p-7;

/// What the skin gains far from the origin, as a share of the coordinates: sixteen roundings of a float.
inline constexpr double skin_per_coordinate = 0x1p-20;

}  // namespace detail

/// What the mover remembers between steps.
struct MoverState {
    Vector3 position{};     ///< Where the capsule's own origin is.
    bool grounded = false;  ///< Whether it stands on something.

    /// Compares the members.
    friend constexpr bool operator==(const MoverState&, const MoverState&) noexcept = default;
};

/// How a character moves.
struct MoverOptions {
    Vector3 up{0, 1, 0};                 ///< Of any length.
    std::optional<float> step_height{};  ///< The highest step, up or down. Three quarters of the radius if not given.
    float max_slope = math::to_radians(50.0f);  ///< The steepest ground, in radians. At most 89 degrees.
    Filter filter{};                            ///< Which surfaces are solid.
    std::uint32_t skip_body = no_index;         ///< The character's own body, if the scene has one.
    std::uint32_t layers = default_layers;      ///< The layers that are solid, as a mask.
};

/// The outcome of one step.
struct MoveResult {
    MoverState state{};                     ///< Pass this to the next step.
    Vector3 motion{};                       ///< How far it really moved.
    std::optional<LevelContact> ground{};   ///< What it stands on at the end.
    std::optional<LevelContact> wall{};     ///< The first wall or steep slope that it met.
    std::optional<LevelContact> ceiling{};  ///< The first ceiling that it met.
    bool stuck = false;                     ///< Whether it overlaps something and found no way out, as when crushed.
    InplaceVector<Vector3, detail::path_capacity> path{};  ///< Its start, turns and end: the first 32 of them.
    bool path_is_whole = true;                             ///< Whether that was all of them.
    std::optional<LevelContact> pusher{};                  ///< What pushed it, or what crushes it if it is `stuck`.
    Vector3 platform_motion{};                             ///< How far the body that it stood on moved under it.
    Quaternion platform_turn{};                            ///< How that body turned. Turn the camera with it.
};

/// The gap that the mover keeps round a capsule: 1/128 of the radius, and 2^-20 of the largest coordinate.
[[nodiscard]] constexpr float mover_skin(const Capsule& capsule, Vector3 position) noexcept {
    using detail::largest_magnitude;
    const double reach = double{largest_magnitude(position)} +
                         detail::greater(largest_magnitude(capsule.a), largest_magnitude(capsule.b));
    return detail::narrow(capsule.radius * detail::skin_per_radius + reach * detail::skin_per_coordinate);
}

}  // namespace kiln
