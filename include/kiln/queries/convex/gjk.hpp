#pragma once

#include <kiln/queries/convex/cores.hpp>
#include <kiln/queries/convex/cylinder_guess.hpp>
#include <kiln/queries/convex/simplex.hpp>

namespace kiln::detail {

template <Core A, Core B>
KILN_OPTIMISED_INLINE constexpr DifferencePoint furthest_difference(const A& a, const B& b,
                                                                    const Double3& direction) noexcept {
    const Double3 on_b = b.furthest(-direction);
    return {a.furthest(direction) - on_b, on_b};
}

struct Search {
    Simplex simplex;
    /// From the nearest point of B to that of A.
    Double3 offset{};
    int steps = 0;
    /// The widest gap that a separating plane has shown. The offset's length only bounds the distance from above.
    double proved_gap = -unbounded;
};

template <Core A, Core B>
constexpr Search begin_search(const A& a, const B& b, const Double3& shift) noexcept {
    Search search;
    search.simplex.add(furthest_difference(a, b, b.extent().center - (a.extent().center + shift)));
    search.simplex.weights[0] = 1;
    search.offset = search.simplex.points[0].difference + shift;
    return search;
}

/// Tells when a search has stopped getting nearer.
struct SearchProgress {
    double least_distance;
    int fruitless_steps = 0;

    constexpr bool stalls_at(double distance) noexcept {
        fruitless_steps = distance < least_distance ? 0 : fruitless_steps + 1;
        least_distance = lesser(least_distance, distance);
        return fruitless_steps == fruitless_step_limit;
    }
};

/// Whether a distance is close enough to a lower bound on it.
constexpr bool has_converged(double distance, double at_least, double tolerance) noexcept {
    return distance - at_least <= tolerance + distance * converged_share;
}

/// Later guesses at a cylinder's nearest point seldom succeed.
inline constexpr int guessing_steps = 5;

/// Ends the search on a guess, if a separating plane proves it right.
template <Core A>
KILN_ALWAYS_INLINE constexpr bool settle_on_guess(const A& a, const CylinderCore& b, const Double3& shift,
                                                  double tolerance, Search& search) noexcept {
    const Nearest guess = guess_nearest(search.simplex, shift, b, tolerance);
    const double distance = length(guess.offset);
    if (distance <= tolerance * noisy_offset_gaps) return false;
    const Double3 lowest = furthest_difference(a, b, -guess.offset).difference + shift;
    const double at_least = dot(guess.offset, lowest) / distance;
    if (!has_converged(distance, at_least, tolerance)) return false;
    search.proved_gap = at_least;
    search.simplex = {{{guess.offset - shift, guess.on_b}}, {1}, 1};
    search.offset = guess.offset;
    return true;
}

/// The nearest points of two cores, with `a` moved by `shift` (Gilbert, Johnson and Keerthi).
/// Stops early once they are known to be further apart than `enough`.
template <Core A, Core B>
constexpr Search gjk(const A& a, const B& b, const Double3& shift, double enough = unbounded) noexcept {
    const double tolerance = touching_gap(a, b) / 2;
    Search search = begin_search(a, b, shift);
    double distance = length(search.offset);
    SearchProgress progress{distance};
    for (; search.steps < step_limit && distance > tolerance; ++search.steps) {
        if constexpr (std::same_as<B, CylinderCore>) {
            // A question of overlap is mostly answered sooner without guesses.
            if (search.steps < guessing_steps && enough == unbounded && settle_on_guess(a, b, shift, tolerance, search))
                break;
        }
        const DifferencePoint next = furthest_difference(a, b, -search.offset);
        const double at_least = dot(search.offset, next.difference + shift) / distance;
        search.proved_gap = greater(search.proved_gap, at_least);
        if (at_least > enough || has_converged(distance, at_least, tolerance)) break;
        if (search.simplex.has(next.difference)) break;
        search.simplex.add(next);
        search.offset = search.simplex.reduce(shift);
        distance = length(search.offset);
        if (progress.stalls_at(distance)) break;
    }
    return search;
}

}  // namespace kiln::detail
