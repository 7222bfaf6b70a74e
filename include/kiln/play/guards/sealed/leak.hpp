#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/array_view.hpp>
#include <kiln/play/guards/failure.hpp>
#include <kiln/play/guards/sealed/flood.hpp>

#include <cstddef>
#include <optional>

// Turns the flood's way out into what a designer is told.

namespace kiln::detail {

/// The stations of a way at which a sphere turns, if it flies as far as it can each time. They end where it cannot go
/// on.
template <Scene S>
constexpr Array<std::size_t> turns_on(const SealProbe<S>& probe, ArrayView<const Station> way, float radius) {
    Array<std::size_t> turns{0};
    for (std::size_t next = way.size() - 1; next > turns.back();) {
        if (probe.lets_fly(radius, way[turns.back()].position, way[next].position)) {
            turns.push_back(next);
            next = way.size() - 1;
        } else {
            --next;
        }
    }
    return turns;
}

/// The last narrows on a way out, or its end if it only widens.
template <Scene S>
constexpr Vector3 last_narrows(const SealProbe<S>& probe, ArrayView<const Station> way) {
    // Behind the narrows, there is this many times the room again.
    constexpr double widening = 1.25;
    // The way is measured this many times in the length of its clearance.
    constexpr double samples = 4;
    Station narrows = way.back();
    for (std::size_t i = way.size() - 1; i > 0; --i) {
        const Double3 end = widen(way[i - 1].position);
        const Double3 leg = widen(way[i].position) - end;
        for (double left = length(leg); left > 0;) {
            left = greater(left - narrows.clearance / samples, 0.0);
            const Vector3 position = narrow(end + unit(leg) * left);
            const float clearance = probe.clearance(position);
            if (clearance > narrows.clearance * widening) return narrows.position;
            if (clearance < narrows.clearance) narrows = {position, clearance};
        }
    }
    return (narrows.position == way.front().position ? way.back() : narrows).position;
}

/// "beside wall (brick), triangle 4": the nearest part to a place, and the one across from it if that is another
/// object.
template <Scene S>
constexpr Name sides_of_gap(const SealProbe<S>& probe, const Vector3& place) {
    const std::optional<LevelPoint> first = probe.nearest_to(place);
    if (!first) return Name("into an empty scene");
    const LevelPoint second = probe.nearest_to(narrow(widen(place) * 3 - widen(first->point) * 2)).value_or(*first);
    const Name one = surface_name(*first, probe.scene);
    const Name other = surface_name(second, probe.scene);
    if (one == other || one.size == 0 || other.size == 0) return Name("beside ") << name_of(*first, probe.scene).view();
    return Name("between ") << one.view() << " and " << other.view();
}

/// The failure for a way out, which the sphere flies by these turns, to its end or not.
template <Scene S>
constexpr Verdict leak_along(const SealProbe<S>& probe, ArrayView<const Station> way,
                             ArrayView<const std::size_t> turns) {
    const bool gets_out = turns.back() + 1 == way.size();
    const Vector3 gap = gets_out ? last_narrows(probe, way) : way[turns.back() + 1].position;
    Name cause(gets_out ? "the sphere gets out " : "a gap as wide as the sphere, ");
    Verdict verdict = Verdict::fail("is_sealed", (cause << sides_of_gap(probe, gap).view()).view(), gap);
    for (const std::size_t turn : turns.subspan(turns.size() - lesser(turns.size(), Witness::capacity())))
        verdict.witness.push_back({way[turn].position, Move::fly});
    return verdict;
}

}  // namespace kiln::detail
