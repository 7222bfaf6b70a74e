#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/queries/results.hpp>
#include <kiln/shapes/ray.hpp>
#include <kiln/shapes/triangle.hpp>

#include <optional>

namespace kiln::detail {

/// A ray, a segment or a point, exactly: `origin + t * (head - tail)` for t from `first` to `last`.
struct Line {
    Vector3 origin, head, tail;
    float first, last;
    /// Whether `head` is a point, and not a direction.
    bool is_segment = false;

    template <Number N>
    [[nodiscard]] constexpr Triple<N> step() const noexcept {
        return Triple<N>::between(tail, head);
    }

    [[nodiscard]] constexpr Double3 direction() const noexcept { return widen(head) - widen(tail); }
    [[nodiscard]] constexpr Double3 at(double t) const noexcept { return widen(origin) + direction() * t; }
    [[nodiscard]] constexpr double within(double t) const noexcept { return clamped<double>(t, first, last); }

    /// A computed t as it is reported. Adding zero turns -0 into 0.
    [[nodiscard]] constexpr float rounded(double t) const noexcept { return narrow(within(t)) + 0.0f; }
};

constexpr bool is_valid(const RayOptions& options) noexcept {
    return options.min_t <= options.max_t && options.min_t <= math::largest && options.max_t >= -math::largest;
}

/// A t that does not fit a float is a miss, so a ray ends at the largest float.
constexpr Line line_of(const Ray& ray, const RayOptions& options = {}) noexcept {
    return {
        ray.origin, ray.direction, {}, greater(options.min_t, -math::largest), lesser(options.max_t, math::largest)};
}

constexpr Line line_of(const Segment& segment) noexcept { return {segment.a, segment.b, segment.a, 0, 1, true}; }
constexpr Line line_of(const Vector3& point) noexcept { return {point, {}, {}, 0, 0}; }

/// Where a line first meets a shape. The normal has any length, and is zero where no face was crossed.
struct Entry {
    double t;
    Double3 normal{};
};

constexpr Vector3 facing_normal(const Line& line, const Entry& entry) noexcept {
    return narrow(unit(entry.normal == Double3{} ? Double3{} - line.direction() : entry.normal));
}

/// Narrows a line's range of t by half-spaces. The ends are kept as fractions, so they compare exactly.
template <Number N>
class Interval {
public:
    constexpr Interval(SignFilter<N>& filter, const Line& line) noexcept
        : filter_(filter), first_{N(line.first), N(1)}, last_{N(line.last), N(1)} {}

    /// Keeps the part where `height + t * slope <= 0`.
    constexpr void keep_below(const N& height, const N& slope, const Double3& normal = {}) noexcept {
        if (empty_) return;
        const int rising = filter_.sign(slope);
        if (rising == 0) {
            empty_ = filter_.sign(height) > 0;
        } else if (rising > 0) {
            if (before({-height, slope}, last_)) last_ = {-height, slope};
        } else if (before(first_, {height, -slope})) {
            first_ = {height, -slope};
            normal_ = normal;
        }
    }

    constexpr void keep_zero(const N& height, const N& slope) noexcept {
        keep_below(height, slope);
        keep_below(-height, -slope);
    }

    constexpr Optional<Entry> entry() noexcept {
        if (empty_ || before(last_, first_)) return std::nullopt;
        return Entry{filter_.value(first_.numerator) / filter_.value(first_.denominator), normal_};
    }

private:
    struct Fraction {
        N numerator, denominator;
    };

    constexpr bool before(const Fraction& a, const Fraction& b) noexcept {
        return filter_.sign(b.numerator * a.denominator - a.numerator * b.denominator) > 0;
    }

    SignFilter<N>& filter_;
    Fraction first_, last_;
    Double3 normal_{};
    bool empty_ = false;
};

/// Where a line first meets another: a ray, a segment or a point.
constexpr Optional<Entry> entry(const Line& line, const Line& other) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) {
        Interval<N> range(filter, line);
        const Triple<N> offset = Triple<N>::between(other.origin, line.origin);
        const Triple<N> step = line.step<N>();
        const Triple<N> along = other.step<N>();
        const bool is_point = other.head == other.tail;
        const Triple<N> aside = is_point ? offset : cross(offset, along);
        const Triple<N> drift = is_point ? step : cross(step, along);
        for (int axis = 0; axis < 3; ++axis) range.keep_zero(aside[axis], drift[axis]);
        range.keep_below(N(other.first) * dot(along, along) - dot(offset, along), -dot(step, along));
        range.keep_below(dot(offset, along) - N(other.last) * dot(along, along), dot(step, along));
        return range.entry();
    });
}

template <class T>
concept Linear = std::same_as<T, Vector3> || std::same_as<T, Segment> || std::same_as<T, Ray>;

template <Linear S>
constexpr Optional<Entry> entry(const Line& line, const S& shape) noexcept {
    return entry(line, line_of(shape));
}

}  // namespace kiln::detail
