#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/level/queries/sweep.hpp>
#include <kiln/play/mover/limits.hpp>

#include <cstdint>
#include <optional>

namespace kiln::detail {

constexpr void keep_first(Optional<SceneImpact>& best, const SceneImpact& other) noexcept {
    if (!best ||
        (other.impact.t != best->impact.t ? other.impact.t < best->impact.t : comes_first(other.part, best->part)))
        best = other;
}

/// The first impact on what stands still, with nothing hidden. A sweep passes over what is behind a surface that it
/// starts in, so without this a capsule that is deep in a ram would not see the wall that the ram has reached.
template <Provider P>
KILN_NOINLINE constexpr Optional<SceneImpact> bare_impact(const P& provider, const SegmentCore& shape,
                                                          const Double3& motion, std::uint32_t skipped) noexcept {
    Optional<SceneImpact> best;
    provider.near_sweep(shape, motion, [&](const PieceOf<P>& piece, float& /*limit*/) {
        if (piece.leg.moves || piece.part.body == skipped) return false;
        const Optional<Impact> impact = piece.with_core([&](const auto& target) -> Optional<Impact> {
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
