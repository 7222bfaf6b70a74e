#pragma once

#include <kiln/core/error.hpp>
#include <kiln/math/exact_number.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <initializer_list>
#include <span>

namespace kiln {

/// What a curve does past one of its ends. The values are XNA's.
enum class CurveLoop : std::uint8_t {
    constant,      ///< Holds the end value.
    cycle,         ///< Repeats.
    cycle_offset,  ///< Repeats, each time from where the last repeat ended.
    oscillate,     ///< Runs back and forth.
    linear,        ///< Goes on along the end key's tangent, per unit of position.
};

/// How a curve goes from a key to the next.
enum class CurveContinuity : std::uint8_t {
    smooth,  ///< Along a cubic.
    step,    ///< Holds the value until the next key.
};

/// How a tangent is worked out from a key's neighbours.
enum class CurveTangent : std::uint8_t {
    flat,    ///< Zero.
    linear,  ///< Straight toward the neighbour.
    smooth,  ///< Parallel to the line between both neighbours.
};

/// One key of a curve. Tangents are in value per segment, not per unit of position.
struct CurveKey {
    float position = 0;                                    ///< Where.
    float value = 0;                                       ///< The curve's value there.
    float tangent_in = 0;                                  ///< Coming from the previous key.
    float tangent_out = 0;                                 ///< Going to the next key.
    CurveContinuity continuity = CurveContinuity::smooth;  ///< Of the segment after this key.

    /// Compares the members.
    friend constexpr bool operator==(const CurveKey&, const CurveKey&) noexcept = default;
};

namespace detail {

/// The value within the keys' range. Segments no longer than `shortest` give their first key's value.
constexpr double interpolate(std::span<const CurveKey> keys, double position, double shortest = 0) noexcept {
    std::size_t end = 1;
    for (std::size_t last = keys.size() - 1; end < last;) {
        const std::size_t middle = (end + last) / 2;
        if (keys[middle].position >= position) {
            last = middle;
        } else {
            end = middle + 1;
        }
    }
    const CurveKey& from = keys[end - 1];
    const CurveKey& to = keys[end];
    const double span = double{to.position} - from.position;
    const double u = span > shortest ? clamped((position - from.position) / span, 0.0, 1.0) : 0;
    if (from.continuity == CurveContinuity::step) return u < 1 ? from.value : to.value;
    const double rest = 1 - u;
    return mul(squared(rest), mul<double>(1 + 2 * u, from.value) + mul<double>(u, from.tangent_out)) +
           mul(squared(u), mul<double>(1 + 2 * rest, to.value) - mul<double>(rest, to.tangent_in));
}

/// A position as whole spans from the first key, and what is left.
struct Cycles {
    double count;
    bool odd;
    double rest;
};

/// Exact however far away the position is. Whole spans before the start land on the last key, as they do in XNA.
constexpr Cycles count_cycles(float position, float first, float last) noexcept {
    if (first == last) return {0, false, 0};
    const Exact span = Exact::difference(last, first);
    Exact rest = Exact::difference(position, first);
    Cycles cycles{};
    const auto take = [&](double spans) {
        rest = rest - Exact(spans) * span;
        cycles.count += spans;
        cycles.odd = cycles.odd != (floor_of(spans / 2) != spans / 2);
    };
    // Each pass removes about 50 bits of the quotient.
    while (magnitude(rest.value()) > 2 * span.value()) take(floor_of(rest.value() / span.value()));
    while ((rest - span).sign() >= 0) take(1);
    while (rest.sign() < 0 || (rest.sign() == 0 && position < first)) take(-1);
    cycles.rest = rest.value();
    return cycles;
}

struct CurveRules {
    Cycles (*cycles)(float position, float first, float last) noexcept = count_cycles;
    double shortest_segment = 0;
    double least_smooth_change = 0;
};

constexpr double value_at(std::span<const CurveKey> keys, CurveLoop before, CurveLoop after, float position,
                          const CurveRules& rules) noexcept {
    if (keys.empty()) return 0;
    const CurveKey& first = keys.front();
    const CurveKey& last = keys.back();
    if (keys.size() == 1 || !(magnitude(position) >= 0)) return first.value;
    if (position >= first.position && position <= last.position)
        return interpolate(keys, position, rules.shortest_segment);
    const bool early = position < first.position;
    const CurveKey& end = early ? first : last;
    const CurveLoop loop = early ? before : after;
    if (loop == CurveLoop::constant || !math::is_finite(position)) return end.value;
    if (loop == CurveLoop::linear)
        return end.value + mul<double>(double{position} - end.position, early ? end.tangent_in : end.tangent_out);
    const Cycles cycles = rules.cycles(position, first.position, last.position);
    const bool backwards = loop == CurveLoop::oscillate && cycles.odd;
    const double value = interpolate(keys, backwards ? last.position - cycles.rest : first.position + cycles.rest,
                                     rules.shortest_segment);
    return loop == CurveLoop::cycle_offset ? value + mul(cycles.count, double{last.value} - first.value) : value;
}

constexpr float saturated_float(double value) noexcept {
    return narrow(clamped<double>(value, -math::largest, math::largest));
}

/// One tangent of key `index`. At an end, the key stands in for its missing neighbour.
constexpr float tangent_at(std::span<const CurveKey> keys, std::size_t index, bool outgoing, CurveTangent kind,
                           const CurveRules& rules) noexcept {
    const CurveKey& previous = keys[index == 0 ? 0 : index - 1];
    const CurveKey& next = keys[lesser(index + 1, keys.size() - 1)];
    const CurveKey& from = outgoing ? keys[index] : previous;
    const CurveKey& to = outgoing ? next : keys[index];
    if (kind == CurveTangent::linear) return saturated_float(double{to.value} - from.value);
    const double change = double{next.value} - previous.value;
    if (kind == CurveTangent::flat || next.position == previous.position ||
        magnitude(change) < rules.least_smooth_change)
        return 0;
    return saturated_float(change * (double{to.position} - from.position) /
                           (double{next.position} - previous.position));
}

constexpr CurveKey key_with_tangents(std::span<const CurveKey> keys, std::size_t index, CurveTangent in,
                                     CurveTangent out, const CurveRules& rules) noexcept {
    CurveKey key = keys[index];
    key.tangent_in = tangent_at(keys, index, false, in, rules);
    key.tangent_out = tangent_at(keys, index, true, out, rules);
    return key;
}

}  // namespace detail

/// A value that changes with position, through at most `Capacity` keys. It never allocates.
template <std::size_t Capacity = 64>
    requires(Capacity > 0)
class Curve {
public:
    CurveLoop pre_loop = CurveLoop::constant;   ///< Before the first key.
    CurveLoop post_loop = CurveLoop::constant;  ///< After the last key.

    /// A curve through keys in any order. Fails as add_key() does.
    [[nodiscard]] static constexpr std::expected<Curve, Error> from_keys(std::span<const CurveKey> all,
                                                                         CurveLoop before = {},
                                                                         CurveLoop after = {}) noexcept {
        Curve curve;
        curve.pre_loop = before;
        curve.post_loop = after;
        for (const CurveKey& key : all) {
            if (const auto added = curve.add_key(key); !added) return std::unexpected(added.error());
        }
        return curve;
    }

    /// The same, from a list in braces.
    [[nodiscard]] static constexpr std::expected<Curve, Error> from_keys(std::initializer_list<CurveKey> all,
                                                                         CurveLoop before = {},
                                                                         CurveLoop after = {}) noexcept {
        return from_keys(std::span(all.begin(), all.size()), before, after);
    }

    /// Inserts a key after any at the same position. Fails if the curve is full, or a number is not finite.
    constexpr std::expected<void, Error> add_key(const CurveKey& key) noexcept {
        if (size_ == Capacity) return detail::fail(ErrorCode::too_many_keys);
        for (const float number : {key.position, key.value, key.tangent_in, key.tangent_out}) {
            if (!math::is_finite(number)) return detail::fail(ErrorCode::not_finite, 0, (Name("key ") << size_).view());
        }
        std::size_t place = size_++;
        for (; place > 0 && keys_[place - 1].position > key.position; --place) keys_[place] = keys_[place - 1];
        keys_[place] = key;
        return {};
    }

    /// Removes a key, if there is one at this index.
    constexpr void remove_key(std::size_t index) noexcept {
        if (index >= size_) return;
        for (--size_; index < size_; ++index) keys_[index] = keys_[index + 1];
        keys_[size_] = {};
    }

    /// The keys, by position.
    [[nodiscard]] constexpr std::span<const CurveKey> keys() const noexcept KILN_LIFETIME_BOUND {
        return {keys_.data(), size_};
    }

    /// A copy in which every key's tangents are worked out from its neighbours.
    [[nodiscard]] constexpr Curve with_tangents(CurveTangent in, CurveTangent out) const noexcept {
        Curve copy = *this;
        for (std::size_t i = 0; i < size_; ++i) copy.keys_[i] = detail::key_with_tangents(keys(), i, in, out, {});
        return copy;
    }

    /// The same, with one kind on both sides.
    [[nodiscard]] constexpr Curve with_tangents(CurveTangent kind) const noexcept { return with_tangents(kind, kind); }

    /// Compares loops and keys.
    friend constexpr bool operator==(const Curve&, const Curve&) noexcept = default;

private:
    std::array<CurveKey, Capacity> keys_{};
    std::size_t size_ = 0;
};

/// The curve's value: 0 with no keys, and the key's own with one. NaN gives the first value, and infinity the end's.
template <std::size_t Capacity>
    requires(Capacity > 0)
[[nodiscard]] constexpr float evaluate(const Curve<Capacity>& curve, float position) noexcept {
    return detail::saturated_float(detail::value_at(curve.keys(), curve.pre_loop, curve.post_loop, position, {}));
}

}  // namespace kiln
