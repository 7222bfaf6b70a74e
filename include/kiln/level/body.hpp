#pragma once

#include <kiln/level/results.hpp>
#include <kiln/level/storage.hpp>
#include <kiln/queries/convex/cores.hpp>

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>

namespace kiln {

/// A level or a convex shape, placed in the world: a door, a lift, a crate or another character.
/// List your own convex types as arguments to let a body hold them.
template <Convex... Custom>
struct BasicBody {
    /// In its own space.
    std::variant<Level, BoundingSphere, Capsule, BoundingBox, OrientedBox, Cylinder, Triangle, Segment, ConvexHull,
                 Custom...>
        shape{};
    RigidTransform placement{};                ///< From its own space to the world.
    Surface surface{};                         ///< What a convex shape reports. A level's triangles have their own.
    std::optional<RigidTransform> previous{};  ///< Its placement one step ago, if it carries those who stand on it.
};

/// A body that holds any of kiln's own shapes.
using Body = BasicBody<>;

namespace detail {

template <Convex... Custom>
constexpr void accept_body(const BasicBody<Custom...>& /*body*/) noexcept {}

template <class T>
concept AnyBody = requires(const T& body) { accept_body(body); };

}  // namespace detail

/// What a level query takes: a Level, a LevelStorage, or an array, vector or span of bodies.
template <class T>
concept Scene =
    detail::OneOf<T, Level, LevelStorage> || (detail::Contiguous<T> && detail::AnyBody<detail::ElementOf<T>>);

namespace detail {

/// The core of whichever convex shape a body holds. One type, so that each query is compiled once and not for each.
template <AnyBody B>
struct BodyCore {
    template <std::copy_constructible Use>
    [[nodiscard]] constexpr auto with_core(const Use& use) const noexcept {
        return std::visit(
            [&]<class S>(const S& shape) {
                if constexpr (Convex<S>) {
                    return use(core_of(shape));
                } else {
                    return use(PointCore{});
                }
            },
            body->shape);
    }

    [[nodiscard]] constexpr Double3 furthest(const Double3& direction) const noexcept {
        return frame.point(
            with_core([&](const auto& core) { return core.furthest(frame.local_direction(direction)); }));
    }

    [[nodiscard]] constexpr Extent extent() const noexcept {
        const Extent own = with_core([](const auto& core) { return core.extent(); });
        return {frame.point(own.center), own.size};
    }

    const B* body;
    DoubleTransform frame = frame_of(body->placement);
    double radius = with_core([](const auto& core) { return double{core.radius}; });
};

constexpr bool is_valid(Level /*level*/) noexcept { return true; }

/// A level in a scene. Queries move their shape into its space, and their answers back.
struct PlacedLevel {
    Level level;
    std::uint32_t body = 0;
    bool moved = false;
    DoubleTransform frame{};
};

/// The parts of a scene that a query sees.
struct Selection {
    const Filter& filter;
    std::uint32_t skip_body;
    /// The mover also leaves out the body that carries it.
    std::uint32_t carrier = no_index;
};

/// Any of the options structs.
template <class Options>
    requires requires(const Options& options) { options.skip_body; }
constexpr Selection selection(const Options& options) noexcept {
    return {options.filter, options.skip_body};
}

/// Calls `on_level(placed)` or `on_convex(core, part)` for each body that the options see, until one gives true.
template <Scene S, std::predicate<PlacedLevel> OnLevel, std::copy_constructible OnConvex>
constexpr bool for_each_body(const S& scene, const Selection& options, const OnLevel& on_level,
                             const OnConvex& on_convex) noexcept {
    if constexpr (std::convertible_to<S, Level>) {
        return options.skip_body != 0 && on_level(PlacedLevel{scene});
    } else {
        const std::span bodies(scene);
        for (std::uint32_t index = 0; index < bodies.size(); ++index) {
            const auto& body = bodies[index];
            if (index == options.skip_body || index == options.carrier || !is_valid(body.placement) ||
                !std::visit([](const auto& shape) { return is_valid(shape); }, body.shape))
                continue;
            if (body.shape.index() == 0) {
                if (on_level(PlacedLevel{std::get<0>(body.shape), index, body.placement != RigidTransform{},
                                         frame_of(body.placement)}))
                    return true;
            } else if (options.filter.passes(body.surface) &&
                       on_convex(BodyCore<ElementOf<S>>{&body}, Part{no_index, index, body.surface})) {
                return true;
            }
        }
        return false;
    }
}

/// Calls `use` with the core in the level's own space. A level by itself is never moved, and compiles only one form.
template <Scene S, Core C, std::copy_constructible Use>
constexpr auto in_level_space(const PlacedLevel& where, const C& core, const Use& use) noexcept {
    if constexpr (!std::convertible_to<S, Level>) {
        if (where.moved) return use(placed(core, where.frame.rigid_inverse()));
    }
    return use(core);
}

}  // namespace detail
}  // namespace kiln
