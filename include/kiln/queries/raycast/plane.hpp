#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/raycast/line.hpp>
#include <kiln/shapes/plane.hpp>

#include <concepts>
#include <optional>

namespace kiln::detail {

/// A line meets a plane at t = gap / closing.
template <Number N>
struct Approach {
    N gap, closing;
    Triple<N> normal;
};

template <Number N>
constexpr Approach<N> approach(const Line& line, const Plane& plane) noexcept {
    const Triple<N> normal = Triple<N>::of(plane.normal);
    return {-height_above<N>(plane, line.origin), dot(normal, line.step<N>()), normal};
}

template <Number N>
constexpr Approach<N> approach(const Line& line, const Triangle& triangle) noexcept {
    const Triple<N> normal =
        cross(Triple<N>::between(triangle.a, triangle.b), Triple<N>::between(triangle.a, triangle.c));
    return {dot(normal, Triple<N>::between(line.origin, triangle.a)), dot(normal, line.step<N>()), normal};
}

template <class T>
concept Flat = std::same_as<T, Plane> || std::same_as<T, Triangle>;

/// Where the endless line meets a plane. Both numbers have their true sign, and 24 bits at worst.
struct PlaneCrossing {
    double gap, closing;
    Double3 normal;

    [[nodiscard]] constexpr bool parallel() const noexcept { return closing == 0; }
    [[nodiscard]] constexpr bool into_front() const noexcept { return closing < 0; }
    [[nodiscard]] constexpr double t() const noexcept { return gap / closing; }
    [[nodiscard]] constexpr Entry entry() const noexcept { return {t(), into_front() ? normal : Double3{} - normal}; }
};

template <Flat S>
constexpr PlaneCrossing crossing(const Line& line, const S& flat) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) {
        const Approach<N> found = approach<N>(line, flat);
        return PlaneCrossing{filter.value(found.gap),
                             filter.value(found.closing),
                             {found.normal.x.value(), found.normal.y.value(), found.normal.z.value()}};
    });
}

/// The exact sign of `t - bound`, where t is that of a crossing that is not parallel.
template <Flat S>
constexpr int compare_crossing(const Line& line, const S& flat, double t, float bound) noexcept {
    // t is a quotient of two accurate values. This is twice their error.
    if (magnitude(t - bound) >= magnitude(t) * (4 * accurate_share)) [[likely]] {
        return int{t > bound} - int{t < bound};
    }
    return decide_exactly([&]<Number N>(SignFilter<N>& filter) {
        const Approach<N> found = approach<N>(line, flat);
        return filter.sign(found.gap - N(bound) * found.closing) * filter.sign(found.closing);
    });
}

template <Flat S>
constexpr bool crosses_in_range(const Line& line, const S& flat, double t) noexcept {
    return compare_crossing(line, flat, t, line.first) >= 0 && compare_crossing(line, flat, t, line.last) <= 0;
}

constexpr Optional<Entry> entry(const Line& line, const Plane& plane, bool front_only = false) noexcept {
    const PlaneCrossing found = crossing(line, plane);
    if (front_only && !found.into_front()) return std::nullopt;
    if (found.parallel()) return found.gap == 0 ? Optional(Entry{line.first}) : std::nullopt;
    return crosses_in_range(line, plane, found.t()) ? Optional(found.entry()) : std::nullopt;
}

}  // namespace kiln::detail
