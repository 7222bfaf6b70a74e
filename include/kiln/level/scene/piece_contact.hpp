#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/scene/internal_edges.hpp>

#include <concepts>
#include <optional>

namespace kiln::detail {

/// A shape's contact with one piece.
template <Piece T>
struct PieceContact {
    T piece;
    Separation separation;
    bool is_detour;
    /// How far rounding can have displaced the shape and the piece along the normal.
    double rounding;
    /// The piece's size, over which that rounding can tilt the normal.
    double size;
    /// The plane of contact is where `dot(normal, p)` is this.
    double plane_offset;

    /// How far a point is in front of the plane of contact.
    [[nodiscard]] constexpr double height(const Double3& point) const noexcept {
        return dot(separation.normal, point) - plane_offset;
    }

    /// Whether another piece lies behind the plane of contact, so that leaving this one leaves that too.
    [[nodiscard]] constexpr bool covers(const PieceContact& other) const noexcept {
        return height(other.separation.on_b) <= rounding + other.rounding && hides(other.piece);
    }

    /// The same for a piece that the shape need not touch.
    [[nodiscard]] constexpr bool hides(const T& other) const noexcept {
        return other.with_core([&](const auto& core) {
            if (highest_along(core, separation.normal) - plane_offset <= rounding) return true;
            const Double3 top = core.furthest(separation.normal);
            const double both = rounding + rounding_along(separation.normal, other, core);
            const double tilt = size > 0 ? mul(rounding, taxicab_length(top - separation.on_b) / size) : 0;
            return height(top) + core.radius <= both + tilt;
        });
    }
};

/// `shortest` is the separation() of the shape and the piece's core, `target`.
template <Provider P, Core C, Core Target>
constexpr PieceContact<PieceOf<P>> contact_with(const P& provider, const C& core, const PieceOf<P>& piece,
                                                const Target& target, const Separation& shortest) noexcept {
    const double rounding = rounding_of(core);
    const auto [separation, is_detour] = way_out(provider, core, piece, target, shortest, rounding);
    return {piece,
            separation,
            is_detour,
            rounding + rounding_along(separation.normal, piece, target),
            target.extent().size,
            is_detour ? highest_along(target, separation.normal) : dot(separation.normal, separation.on_b)};
}

/// The separation() of a shape and a piece whose core is `target`, if `touches()`.
template <Core C, Core Target, Predicate Touches>
constexpr Optional<Separation> separation_if(const Touches& touches, const C& core, const Target& target,
                                             double margin) noexcept {
    if constexpr (OneOf<C, PointCore, SegmentCore> && std::same_as<Target, TriangleCore>) {
        // Here the question costs as much as the separation, which settles it unless they barely touch.
        const Separation found = separation(core, target);
        const double doubt = touching_gap(core, target) * doubtful_gaps;
        const bool touching = found.distance < -doubt || (found.distance <= margin + doubt && touches());
        return touching ? Optional(found) : std::nullopt;
    } else {
        return touches() ? Optional(separation(core, target)) : std::nullopt;
    }
}

}  // namespace kiln::detail
