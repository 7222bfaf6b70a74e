#pragma once

#include <kiln/level/queries/sweep.hpp>
#include <kiln/play/mover/limits.hpp>

#include <cstdint>
#include <optional>
#include <variant>

// The two ways in which the mover sees bodies otherwise than a sweep does.

namespace kiln::detail {

/// How a character knows another.
template <AnyBody B>
constexpr bool is_upright_capsule(const B& body, const MoverLimits& limits) noexcept {
    if (!std::holds_alternative<Capsule>(body.shape)) return false;
    const SegmentCore own = core_of(std::get<Capsule>(body.shape));
    const Double3 axis = frame_of(body.placement).direction(own.b - own.a);
    return axis == Double3{} || limits.walkable(unit(axis)) || limits.walkable(unit(-axis));
}

/// A Provider in which other characters stand still where they are now. They got there by going round this one, so the
/// straight line from where they were must not push it.
template <Provider P>
struct CharactersStill {
    using PieceType = PieceOf<P>;

    const P& provider;
    const MoverLimits& limits;
    bool has_characters;

    [[nodiscard]] constexpr P at_start() const noexcept { return provider.at_start(); }

    template <Core C, PieceVisitor<PieceType> Visit>
    constexpr bool near_sweep(const C& core, const Double3& motion, const Visit& visit) const {
        return provider.near_sweep(core, motion, [&](const PieceType& piece, float& limit) {
            if (!piece.leg.moves || !has_characters || !is_upright_capsule(*piece.body, limits))
                return visit(piece, limit);
            return piece.leg.begin == 0 &&
                   visit(PieceType{piece.part, {}, piece.body, BodySpace::of(piece.body->placement)}, limit);
        });
    }

    template <PieceVisitor<PieceType> Visit>
    constexpr bool around(const Double3& point, float limit, const Visit& visit) const {
        return provider.around(point, limit, visit);
    }
};

constexpr void keep_first(std::optional<SceneImpact>& best, const SceneImpact& other) noexcept {
    if (!best ||
        (other.impact.t != best->impact.t ? other.impact.t < best->impact.t : comes_first(other.part, best->part)))
        best = other;
}

/// The first impact on what stands still, with nothing hidden. A sweep passes over what is behind a surface that it
/// starts in, so without this a capsule that is deep in a ram would not see the wall that the ram has reached.
template <Provider P>
KILN_NOINLINE constexpr std::optional<SceneImpact> bare_impact(const P& provider, const SegmentCore& shape,
                                                               const Double3& motion, std::uint32_t skipped) noexcept {
    std::optional<SceneImpact> best;
    provider.near_sweep(shape, motion, [&](const PieceOf<P>& piece, float& /*limit*/) {
        if (piece.leg.moves || piece.part.body == skipped) return false;
        const std::optional<Impact> impact = piece.with_core([&](const auto& target) -> std::optional<Impact> {
            const FirstTouch touch = first_touch(shape, motion, target, 1);
            if (!touch.at_start()) return touch.impact;
            // What the axis is already in has no side to keep to.
            const Nearest found = nearest_cores(shape, target);
            if (length(found.offset) <= shape.radius * least_support || !deepens(motion, unit(found.offset)))
                return std::nullopt;
            return Impact{0, unit(found.offset), found.on_b + unit(found.offset) * target.radius};
        });
        if (impact) keep_first(best, {*impact, piece.part});
        return false;
    });
    return best;
}

}  // namespace kiln::detail
