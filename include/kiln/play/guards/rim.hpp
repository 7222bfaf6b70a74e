#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/core/pair.hpp>
#include <kiln/play/guards/failure.hpp>
#include <kiln/queries/convex/separation.hpp>

#include <string_view>

namespace kiln::detail {

/// The part that is nearest to a line that met nothing. What is abreast of the line comes before what is beyond its
/// ends, so that a hole is known by its rim and not by the cellar under it. `direction` is unit, or zero for a point.
template <Provider P>
constexpr Optional<Part> rim_beside(const P& provider, const Double3& start, const Double3& direction,
                                    double reach) noexcept {
    Optional<Part> rim;
    Pair<bool, double> best{true, unbounded};
    provider.around(start, math::largest, [&](const PieceOf<P>& piece, float& limit) {
        const Pair<bool, double> rank = with_own_core(piece, [&](const auto& core) {
            const double first = lowest_along(core, direction) - dot(start, direction);
            const double last = highest_along(core, direction) - dot(start, direction);
            const SegmentCore line{start, start + direction * clamped(last, 0.0, reach)};
            return Pair{last < 0 || first > reach, length(nearest_cores(line, core).offset) - core.radius};
        });
        if (rim && (rank != best ? best < rank : comes_first(*rim, piece.part))) return false;
        rim = piece.part;
        best = rank;
        // Twice, so that no rounding leaves out a tie.
        if (!rank.first) limit = narrow(lesser<double>(2 * (greater(rank.second, 0.0) + reach), math::largest));
        return false;
    });
    return rim;
}

/// "a hole in the floor, beside hall (stone), triangle 7", or the cause alone in an empty scene.
template <Scene S>
constexpr Name with_rim(std::string_view cause, const Optional<Part>& rim, const S& scene) noexcept {
    return rim ? Name(cause) << ", beside " << name_of(*rim, scene).view() : Name(cause);
}

}  // namespace kiln::detail
