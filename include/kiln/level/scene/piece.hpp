#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/answers.hpp>
#include <kiln/level/scene/body_motion.hpp>
#include <kiln/level/scene/solid_core.hpp>
#include <kiln/queries/intersects/intersects.hpp>

#include <concepts>
#include <cstddef>
#include <optional>
#include <utility>
#include <variant>

namespace kiln::detail {

/// Bounds on the distance between a piece and the core of the shape that found it, where that starts.
struct Gap {
    float least = 0, most = math::infinity;
};

/// What a provider hands to a query: one triangle of a level, or one convex body. It answers in the world's space.
template <class T>
concept Piece = Copyable<T> && requires(const T& piece, Vector3 point, Line line, BoxCore box) {
    { piece.part } -> std::convertible_to<Part>;
    // No less than the search_margin() of it and the shape that found it.
    { piece.margin } -> std::convertible_to<double>;
    { piece.gap } -> std::convertible_to<Gap>;
    // The part of a sweep in which it stands here, and how a point of the shape moves relative to it meanwhile.
    { piece.leg } -> std::convertible_to<Leg>;
    { piece.relative_motion(box.low, box.high) } -> std::same_as<Double3>;
    // Calls a function with its Core, which may be a SolidCore, and gives back the result.
    piece.with_core([](const auto& core) { return core.radius; });
    // Whether it shares a point with a valid shape.
    { piece.touches(point) } -> std::same_as<bool>;
    // The first point of a ray or a segment on it, from the front alone if the flag is set.
    { piece.hit(line, false) } -> std::same_as<std::optional<LevelHit>>;
    // How far rounding can have displaced what it has within a box, on each axis.
    { piece.rounding_in(box) } -> std::same_as<Double3>;
};

/// How far rounding can have displaced a piece along a unit direction. `core` is its own.
template <Piece P, Core C>
constexpr double rounding_along(const Double3& direction, const P& piece, const C& core) noexcept {
    return dot(magnitudes(direction), piece.rounding_in(box_around(core))) + touching_gap(core, core);
}

/// Calls a function with a piece's core as the type that it really is, which is never a SolidCore.
template <Piece P, CoreUser Use>
constexpr auto with_own_core(const P& piece, const Use& use) {
    return piece.with_core([&]<Core C>(const C& core) {
        if constexpr (std::same_as<C, SolidCore>) {
            return core.visit(use);
        } else {
            return use(core);
        }
    });
}

/// The first point of a line on a shape, just as raycast() gives it for the shape alone.
template <ConvexShape S>
constexpr std::optional<LevelHit> hit_on(const Line& line, const S& shape, bool front_only, const Part& part) noexcept {
    if constexpr (std::same_as<S, Triangle>) {
        if (!entry(line, shape, front_only)) return std::nullopt;
        return LevelHit{line.is_segment ? careful_hit(line, shape) : ray_hit(line, shape), part};
    } else {
        const std::optional<RayHit> hit = hit_of(line, shape, entry(line, shape));
        return hit ? Optional(LevelHit{{*hit, 0, 0, true}, part}) : std::nullopt;
    }
}

/// A triangle of a level by itself.
struct LevelPiece {
    Part part;
    Triangle triangle;
    double margin = unbounded;
    Gap gap{};
    static constexpr Leg leg{};

    constexpr void note_gap(const Gap& found) noexcept { gap = found; }

    static constexpr Double3 relative_motion(const Double3& /*point*/, const Double3& motion) noexcept {
        return motion;
    }

    template <CoreUser Use>
    constexpr auto with_core(const Use& use) const {
        return use(core_of(triangle));
    }

    template <ConvexShape S>
    [[nodiscard]] constexpr bool touches(const S& shape) const noexcept {
        return share_a_point(shape, triangle);
    }

    [[nodiscard]] constexpr std::optional<LevelHit> hit(const Line& line, bool front_only) const noexcept {
        return hit_on(line, triangle, front_only, part);
    }

    [[nodiscard]] static constexpr Double3 rounding_in(const BoxCore& box) noexcept { return rounding_by_axis(box); }
};

/// A convex body, or a triangle of a body that is a level.
template <AnyBody B>
struct BodyPiece {
    Part part;
    /// In the body's own space, and unused if the body is convex.
    Triangle triangle;
    const B* body;
    BodySpace space;
    Leg leg{};
    double margin = unbounded;
    Gap gap{};

    /// It is given in the body's own space.
    constexpr void note_gap(const Gap& found) noexcept { gap = {found.least * body->scale, found.most * body->scale}; }

    [[nodiscard]] constexpr bool is_level() const noexcept { return body->shape.index() == 0; }
    [[nodiscard]] constexpr Level level() const noexcept { return std::get<0>(body->shape); }

    [[nodiscard]] constexpr Double3 relative_motion(const Double3& point, const Double3& motion) const noexcept {
        return leg.moves ? BodyMotion(start_of(*body), body->placement).relative_motion(leg, space, point, motion)
                         : motion;
    }

    template <CoreUser Use>
    constexpr auto with_core(const Use& use) const {
        if (is_level() || std::holds_alternative<Triangle>(body->shape)) return use(triangle_core());
        if constexpr (shape_count > own_shape_count) {
            if (body->shape.index() >= own_shape_count) return with_custom_core<own_shape_count>(use);
        }
        return use(solid_core());
    }

    template <ConvexShape S>
    [[nodiscard]] constexpr bool touches(const S& shape) const noexcept {
        if (space.moved) return with_core([&](const auto& core) { return cores_overlap(core_of(shape), core); });
        return with_shape([&](const auto& own) { return share_a_point(shape, own); });
    }

    [[nodiscard]] constexpr std::optional<LevelHit> hit(const Line& line, bool front_only) const noexcept {
        const Line local = space.to_local(line);
        std::optional<LevelHit> found =
            with_shape([&](const auto& own) { return hit_on(local, own, front_only, part); });
        if (found) space.to_world(*found);
        return found;
    }

    [[nodiscard]] constexpr Double3 rounding_in(const BoxCore& box) const noexcept { return space.rounding_in(box); }

private:
    static constexpr std::size_t shape_count = std::variant_size_v<decltype(B::shape)>;
    static constexpr std::size_t own_shape_count = std::variant_size_v<decltype(Body::shape)>;

    template <ConvexShape S, CoreUser Use>
    [[nodiscard]] KILN_ALWAYS_INLINE constexpr auto with_core_of(const S& shape, const Use& use) const {
        // A box changes its kind of core when it turns. A hull is always placed, to compile each query once.
        if constexpr (!NeedsPlacing<S>) {
            if (!space.moved) return use(core_of(shape));
        }
        return use(space.world_core(core_of(shape)));
    }

    [[nodiscard]] constexpr TriangleCore triangle_core() const noexcept {
        return with_core_of(is_level() ? triangle : *std::get_if<Triangle>(&body->shape),
                            [](const TriangleCore& core) { return core; });
    }

    [[nodiscard]] KILN_NOINLINE constexpr SolidCore solid_core() const noexcept {
        return with_shape([&]<ConvexShape S>(const S& shape) -> SolidCore {
            if constexpr (OneOf<S, BoundingSphere, Capsule, BoundingBox, OrientedBox, Cylinder, Segment, ConvexHull>) {
                return with_core_of(shape, [](const auto& core) { return SolidCore(core); });
            } else {
                std::unreachable();
            }
        });
    }

    /// For a shape of the user's own, which is this alternative of the body's or a later one.
    template <std::size_t Index, CoreUser Use>
        requires(Index < shape_count)
    [[nodiscard]] constexpr auto with_custom_core(const Use& use) const {
        if constexpr (Index + 1 < shape_count) {
            if (body->shape.index() != Index) return with_custom_core<Index + 1>(use);
        }
        return with_core_of(*std::get_if<Index>(&body->shape), use);
    }

    template <CoreUser Use>
    [[nodiscard]] constexpr auto with_shape(const Use& use) const {
        return std::visit(
            [&]<class S>(const S& shape) {
                if constexpr (std::same_as<S, Level>) {
                    return use(triangle);
                } else {
                    return use(shape);
                }
            },
            body->shape);
    }
};

}  // namespace kiln::detail
