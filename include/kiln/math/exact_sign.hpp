#pragma once

#include <kiln/math/double3.hpp>
#include <kiln/math/exact_number.hpp>

#include <concepts>

// A predicate is written once, as a formula over a Number. It runs on Estimate, and again on Exact only where the
// estimate cannot tell (the scheme of Fortune and Van Wyk, "Efficient exact arithmetic for computational geometry").

namespace kiln::detail {

/// An Estimate is off by less than this share of its scale. Derived under "Estimate" in docs/error-bounds.md.
inline constexpr double estimate_error = double_slack;

/// A value is used, and not only its sign, if it is off by less than this share of itself.
inline constexpr double accurate_share = float_roundoff;

/// A double, and the same formula over absolute values, which bounds its error.
/// Holds for degree 7 in floats, with at most 30 roundings behind any one term.
struct Estimate {
    double approximation = 0;
    double scale = 0;

    constexpr Estimate() noexcept = default;
    constexpr explicit Estimate(double value) noexcept : approximation(value), scale(magnitude(value)) {}
    constexpr Estimate(double value, double bound) noexcept : approximation(value), scale(bound) {}

    /// Rounds once, so its error is relative to the difference however far both are from the origin.
    static constexpr Estimate difference(float a, float b) noexcept { return Estimate(double{a} - b); }

    [[nodiscard]] constexpr int sign() const noexcept { return int{approximation > 0} - int{approximation < 0}; }
    [[nodiscard]] constexpr double value() const noexcept { return approximation; }
    [[nodiscard]] constexpr bool sign_is_certain() const noexcept {
        return magnitude(approximation) * (1 / estimate_error) >= scale;
    }

    /// Whether the value is right to 24 bits at the very worst.
    [[nodiscard]] constexpr bool value_is_accurate() const noexcept {
        return magnitude(approximation) * (accurate_share / estimate_error) >= scale;
    }

    friend constexpr Estimate operator-(const Estimate& a) noexcept { return {-a.approximation, a.scale}; }
    friend constexpr Estimate operator+(const Estimate& a, const Estimate& b) noexcept {
        return {a.approximation + b.approximation, a.scale + b.scale};
    }
    friend constexpr Estimate operator-(const Estimate& a, const Estimate& b) noexcept {
        return {a.approximation - b.approximation, a.scale + b.scale};
    }
    friend constexpr Estimate operator*(const Estimate& a, const Estimate& b) noexcept {
        return {mul(a.approximation, b.approximation), mul(a.scale, b.scale)};
    }
};

template <class T>
concept Number = std::same_as<T, Estimate> || std::same_as<T, Exact>;

template <Number N>
struct Triple {
    N x, y, z;

    static constexpr Triple of(const Vector3& v) noexcept { return {N(v.x), N(v.y), N(v.z)}; }
    static constexpr Triple between(const Vector3& from, const Vector3& to) noexcept {
        return {N::difference(to.x, from.x), N::difference(to.y, from.y), N::difference(to.z, from.z)};
    }

    constexpr const N& operator[](int axis) const noexcept {
        if (axis == 0) return x;
        return axis == 1 ? y : z;
    }

    friend constexpr Triple operator+(const Triple& a, const Triple& b) noexcept {
        return {a.x + b.x, a.y + b.y, a.z + b.z};
    }
    friend constexpr Triple operator*(const Triple& v, const N& scale) noexcept {
        return {v.x * scale, v.y * scale, v.z * scale};
    }
    friend constexpr N dot(const Triple& a, const Triple& b) noexcept { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend constexpr Triple cross(const Triple& a, const Triple& b) noexcept {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
};

/// Reads signs and values for a predicate, and remembers whether any of them was in doubt.
template <Number N>
class SignFilter {
public:
    constexpr int sign(const N& number) noexcept {
        in_doubt_ |= !number.sign_is_certain();
        return number.sign();
    }

    constexpr double value(const N& number) noexcept {
        in_doubt_ |= !number.value_is_accurate();
        return number.value();
    }

    /// A vector that is accurate relative to its largest component, and zero only if it truly is.
    constexpr Double3 value(const Triple<N>& triple) noexcept {
        const Double3 vector{triple.x.value(), triple.y.value(), triple.z.value()};
        if constexpr (std::same_as<N, Estimate>) {
            value(Estimate(largest_magnitude(vector), triple.x.scale + triple.y.scale + triple.z.scale));
        }
        return vector;
    }

    [[nodiscard]] constexpr bool in_doubt() const noexcept { return in_doubt_; }

private:
    bool in_doubt_ = false;
};

/// A formula written once for any Number. Only the estimate is checked, which decide() instantiates anyway.
template <class T>
concept Formula = Callable<const T&, SignFilter<Estimate>&>;

template <Formula F>
KILN_NOINLINE constexpr auto decide_exactly(const F& formula) noexcept {
    SignFilter<Exact> filter;
    return formula(filter);
}

/// The formula's answer in real arithmetic. Its inputs must be finite.
template <Formula F>
constexpr auto decide(const F& formula) noexcept {
    SignFilter<Estimate> filter;
    auto answer = formula(filter);
    if (filter.in_doubt()) [[unlikely]] {
        return decide_exactly(formula);
    }
    return answer;
}

/// cross(b - a, c - a), accurate however thin the triangle, and zero only if the points lie on one line.
constexpr Double3 area_vector(const Vector3& a, const Vector3& b, const Vector3& c) noexcept {
    return decide([&]<Number N>(SignFilter<N>& filter) {
        return filter.value(cross(Triple<N>::between(a, b), Triple<N>::between(a, c)));
    });
}

}  // namespace kiln::detail

namespace kiln {

/// The exact side of `point`: 1 if a, b, c look counter-clockwise from it, -1 if clockwise, 0 if all lie in one plane.
/// Points that are not finite give 0.
[[nodiscard]] constexpr int orientation(Vector3 a, Vector3 b, Vector3 c, Vector3 point) noexcept {
    if (!(is_finite(a) && is_finite(b) && is_finite(c) && is_finite(point))) return 0;
    return detail::decide([&]<detail::Number N>(detail::SignFilter<N>& filter) {
        using Triple = detail::Triple<N>;
        return filter.sign(dot(cross(Triple::between(a, b), Triple::between(a, c)), Triple::between(a, point)));
    });
}

}  // namespace kiln
