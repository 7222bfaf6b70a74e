#pragma once

#include <kiln/level/part.hpp>
#include <kiln/level/view.hpp>
#include <kiln/shapes/convex.hpp>

#include <cstdint>
#include <optional>
#include <variant>

namespace kiln {

/// A level or a convex shape, placed in the world: a door, a lift, a crate or another character.
/// List your own convex types as arguments to let a body hold them.
template <ConvexShape... Custom>
struct BasicBody {
    /// In its own space.
    std::variant<Level, BoundingSphere, Capsule, BoundingBox, OrientedBox, Cylinder, Triangle, Segment, ConvexHull,
                 Custom...>
        shape{};
    RigidTransform placement{};                ///< From its own space, once that is scaled, to the world.
    Surface surface{};                         ///< What a convex shape reports. A level's triangles have their own.
    std::optional<RigidTransform> previous{};  ///< Its placement one step ago, if it carries and pushes.
    std::uint32_t layers = default_layers;     ///< A mask. A query sees it if their masks share a bit.
    std::uint64_t user = 0;                    ///< Yours to use.
    float scale = 1;  ///< About its own origin. Outside 2^-40 to 2^40, the body is never found.
};

/// A body that holds any of kiln's own shapes.
using Body = BasicBody<>;

namespace detail {

template <ConvexShape... Custom>
constexpr void accept_body(const BasicBody<Custom...>& /*body*/) noexcept {}

template <class T>
concept AnyBody = requires(const T& body) { accept_body(body); };

constexpr bool is_valid(Level /*level*/) noexcept { return true; }

/// Within this range, any coordinate up to 2^40 fits a float in the other space too.
inline constexpr float least_scale = 0x1p-40f, greatest_scale = 0x1p40f;

/// Whether a query can find the body: it is not empty, holds no NaN or infinity, and its scale is in range.
template <ConvexShape... Custom>
constexpr bool is_findable(const BasicBody<Custom...>& body) noexcept {
    return body.scale >= least_scale && body.scale <= greatest_scale && is_valid(body.placement) &&
           std::visit([](const auto& shape) { return is_valid(shape); }, body.shape);
}

}  // namespace detail
}  // namespace kiln
