#pragma once

#include <kiln/core/algorithms.hpp>
#include <kiln/core/array.hpp>
#include <kiln/core/wrong_call.hpp>
#include <kiln/level/queries/inside.hpp>
#include <kiln/play/character_types.hpp>
#include <kiln/play/guards/is_closed.hpp>
#include <kiln/play/guards/sealed/leak.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace kiln {

/// What is_sealed() sees, and how much it may do.
struct SealOptions {
    Filter filter{};                        ///< Which surfaces are solid.
    std::uint32_t skip_body = no_index;     ///< A body to leave out.
    std::uint32_t layers = default_layers;  ///< The layers that are solid, as a mask.
    /// It fails rather than look at more cubes. If not given, 8,000,000 in a program and 3,000 in the compiler.
    std::optional<std::uint32_t> max_cubes{};
};

namespace detail {

/// A sphere this many times as large is never in doubt: wherever a flood lets it through, the real one flies.
inline constexpr float sure_growth = 1.1f;
static_assert(sure_growth * (1 - seal_doubt) > 1 && seal_doubt < 0.1, "the margins that the manual states");

/// About 400 MB in a program, and 1.5 GB of GCC's memory.
constexpr std::uint32_t usual_max_cubes() noexcept {
    if consteval {
        return 3'000;
    }
    return 8'000'000;
}

template <Scene S>
constexpr Verdict judge_seal(const SealProbe<S>& probe, const Vector3& point, float radius, std::uint32_t max_cubes) {
    const BoxCore space = grown(probe.bounds_with(point), 2.0 * radius);
    const double rounding = rounding_of(space);
    if (rounding > radius * most_seal_rounding) {
        Name cause("the radius is lost in the rounding of the coordinates: it must be over ");
        return Verdict::fail("is_sealed", (cause << readable(narrow(rounding / most_seal_rounding)).view()).view());
    }
    if (const std::optional<LevelPoint> part = probe.nearest_to(point); part && part->distance < radius - rounding) {
        Name cause("move the point, where the sphere sinks into ");
        return Verdict::fail("is_sealed", (cause << name_of(*part, probe.scene).view()).view(), point);
    }

    // A surface without open edges that winds round the point holds even a point in. That takes no cubes.
    if constexpr (std::convertible_to<const S&, Level>) {
        if (winds_round(provider_of(probe.scene, probe.options), point) && is_closed(probe.scene, probe.options))
            return Verdict::pass();
    }

    Array<Station> way;
    const auto flood_from = [&](const Vector3& source, float size) {
        Flood<S> flood(probe, source, size, space, rounding);
        const FloodEnd end = flood.run(max_cubes);
        if (end == FloodEnd::got_out) flood.add_way_out(way);
        return end;
    };
    const FloodEnd end = flood_from(point, radius);
    if (end == FloodEnd::dried_up) return Verdict::pass();
    if (end == FloodEnd::too_many_cubes) {
        Name cause("undecided after ");
        cause << max_cubes << " cubes: take a larger radius, raise max_cubes, or call it in a program";
        return Verdict::fail("is_sealed", cause.view());
    }
    const Array<std::size_t> turns = turns_on(probe, way, radius);
    const Verdict leak = leak_along(probe, way, turns);
    if (turns.back() + 1 == way.size()) return leak;

    // A gap that is in doubt must not hide one that is not.
    way.resize(turns.back() + 1);
    way.erase(least_by(way, [](const Station& station) { return -station.clearance; }) + 1, way.end());
    if (flood_from(Vector3(way.back().position), radius * sure_growth) != FloodEnd::got_out) return leak;
    return leak_along(probe, way, turns_on(probe, way, radius));
}

}  // namespace detail

/// Passes if it is proved that no sphere of this radius gets from the point to beyond the scene's bounds, by any way.
/// A failure has the gap as its place, and the way of the sphere's centre as its witness.
template <Scene S>
[[nodiscard]] constexpr Verdict is_sealed(const S& scene, Vector3 point, float radius,
                                          const SealOptions& options = {}) {
    if (!detail::is_in_range(point) || !detail::is_amount(radius)) return detail::invalid_input("is_sealed");
    if (radius < 1 / detail::character_range) return Verdict::fail("is_sealed", "the radius must be more than zero");
    const detail::SealProbe<S> probe{scene, {options.filter, options.skip_body, options.layers}};
    return judge_seal(probe, point, radius, options.max_cubes.value_or(detail::usual_max_cubes()));
}

KILN_EXPLAIN_WRONG_CALLS(is_sealed, "write is_sealed(scene, point, radius[, SealOptions])");

}  // namespace kiln
