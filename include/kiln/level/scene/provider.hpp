#pragma once

#include <kiln/core/contiguous.hpp>
#include <kiln/level/scene/body_provider.hpp>
#include <kiln/level/scene/level_provider.hpp>
#include <kiln/level/scene/scene.hpp>

#include <concepts>

namespace kiln::detail {

/// Gives a query the geometry of a scene. The query says what region it cares about, and is handed whatever may matter
/// there, in any order. It never learns what kind of scene it has. Each call gives whether the query stopped it.
///
/// - `along<Ordered>(ray, query)` shows a RayVisitor, wrapped in Tracing, what its ray may hit. `Ordered` tries the
///   nearest first.
/// - `near_sweep(core, motion, visit)` shows a PieceVisitor what a shape may touch by t = limit, which starts at 1.
/// - `around(point, limit, visit)` shows it what may be within a distance of `limit`.
/// - `for_each_body(visit)` goes through the bodies by rising number. A level by itself is one.
/// - `each_body_near(box, motion, visit)` hands over each body that a moving box may touch, as a provider of its own.
/// - `in_motion()` is the same scene with its bodies moving as a sweep goes on. Each piece then has its Leg.
/// - `at_start()` and `at_end()` are the same scene held still, as it is when a sweep starts and when it ends.
template <class T>
concept Provider = Piece<typename T::PieceType> && requires(const T& provider, PointCore core, Double3 vector,
                                                            bool (&visit)(const typename T::PieceType&, float&)) {
    { provider.near_sweep(core, vector, visit) } -> std::same_as<bool>;
    { provider.around(vector, 1.0f, visit) } -> std::same_as<bool>;
};

template <Provider P>
using PieceOf = typename P::PieceType;

/// kiln::compiled has overloads of its own.
template <Scene S>
KILN_ALWAYS_INLINE constexpr auto broad_phase_of(Trusted trusted, const S& scene) noexcept {
    if constexpr (AnyWorld<S>) {
        return scene.broad_phase(trusted);
    } else {
        return BodySpan<ElementOf<S>>{scene};
    }
}

/// What the options see of a scene. It refers to both.
template <Scene S, SceneOptions Options>
KILN_ALWAYS_INLINE constexpr auto provider_of(const S& scene, const Options& options) noexcept {
    if constexpr (std::convertible_to<const S&, Level>) {
        return LevelProvider(scene, Selection(options));
    } else {
        return BodyProvider(broad_phase_of(Trusted{}, scene), Selection(options));
    }
}

/// Calls `visit(piece)` for whatever a shape may touch where it is, until that gives true.
template <Provider P, Core C, Predicate<const PieceOf<P>&> Visit>
constexpr bool for_each_near(const P& provider, const C& core, const Visit& visit) {
    return provider.near_sweep(core, {}, [&](const PieceOf<P>& piece, float& /*limit*/) { return visit(piece); });
}

}  // namespace kiln::detail
