#pragma once

#include <kiln/core/optional.hpp>
#include <kiln/math/exact_number.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln::detail {

struct Decimal {
    /// The first character after the number, or its first if it is none.
    const char* end;
    /// Correctly rounded. Infinite if it does not fit.
    float value;
};

inline constexpr double powers_of_ten[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11,
                                           1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};

/// Chooses between two neighbouring floats by exact arithmetic. The digits are those of a number near them, and the
/// first that is not zero is worth 10^`leading_power`.
constexpr float nearer_of(float below, float above, const char* digit, const char* end,
                          std::int64_t leading_power) noexcept {
    // No midpoint has more than 113 digits, so later ones matter only by not being zero.
    constexpr int kept_digits = 120;
    // Where the float after the largest would be.
    constexpr double past_largest = 0x1p128;
    Exact number;
    std::int64_t power = leading_power + 1;
    bool more = false;
    for (int count = 0; digit != end; ++digit) {
        if (*digit == '.' || (count == 0 && *digit == '0')) continue;
        if (count == kept_digits) {
            more = more || *digit != '0';
            continue;
        }
        number = number * Exact(10) + Exact(*digit - '0');
        ++count;
        --power;
    }
    Exact midpoint((below + (above > math::largest ? past_largest : above)) / 2);
    for (; power > 0; --power) number = number * Exact(10);
    for (; power < 0; ++power) midpoint = midpoint * Exact(10);
    const int side = (number - midpoint).sign();
    const bool below_is_odd = (std::bit_cast<std::uint32_t>(below) & 1) != 0;
    return side > 0 || (side == 0 && (more || below_is_odd)) ? above : below;
}

/// Reads an exponent such as `e-5`, if one stands at `at`, and moves past it.
constexpr std::int64_t read_exponent(const char*& at, const char* end) noexcept {
    const char* digit = at + 1;
    const bool negative = digit != end && *digit == '-';
    if (digit != end && (negative || *digit == '+')) ++digit;
    std::int64_t exponent = 0;
    for (; digit != end && *digit >= '0' && *digit <= '9'; at = ++digit) {
        if (exponent < std::int64_t{1} << 40) exponent = exponent * 10 + (*digit - '0');
    }
    return negative ? -exponent : exponent;
}

/// `mantissa * 10^power`, where the mantissa is about the first `digits` digits of the text from `first` to `last`.
constexpr float round_decimal(double mantissa, int digits, std::int64_t power, const char* first,
                              const char* last) noexcept {
    // Beyond these powers, any mantissa of 1 to 18 digits gives zero or infinity.
    if (mantissa == 0 || power < -70) return 0;
    if (power > 40) return math::infinity;
    double value = mantissa;
    std::int64_t rest = power;
    // 10^22 is the greatest power of ten that a double holds exactly.
    for (; rest < -22; rest += 22) value /= 1e22;
    for (; rest > 22; rest -= 22) value *= 1e22;
    value = rest < 0 ? value / powers_of_ten[-rest] : value * powers_of_ten[rest];
    // Half way from the largest float to the next power of two.
    constexpr double overflow = 0x1.ffffffp127;
    const double low = value * (1 - double_slack);
    const double high = value * (1 + double_slack);
    if (low >= overflow) return math::infinity;
    const auto below = static_cast<float>(low);
    const float above = high >= overflow ? math::infinity : static_cast<float>(high);
    if (below == above) return below;
    return nearer_of(below, above, first, last, power + digits - 1);
}

/// Reads a decimal number with an optional sign, point and exponent.
/// The loop has an index and no calls, for the compiler's sake.
constexpr Decimal read_decimal(const char* start, const char* end) noexcept {
    const std::ptrdiff_t size = end - start;
    const char sign = size > 0 ? *start : ' ';
    const std::ptrdiff_t first = sign == '-' || sign == '+' ? 1 : 0;
    std::ptrdiff_t point = -1;
    // GCC keeps every integer that it has ever computed in one table, and no double. The rounding is allowed for.
    double mantissa = 0;
    int digits = 0;
    std::int64_t power = 0;
    std::ptrdiff_t last = first;
    char letter = ' ';
    for (; last < size; ++last) {
        letter = start[last];
        if (letter < '0' || letter > '9') {
            if (letter != '.' || point >= 0) break;
            point = last;
        } else if (digits < 18) {
            mantissa = mantissa * 10 + (letter - '0');
            if (mantissa != 0) ++digits;
        } else {
            ++power;
        }
    }
    if (last - first == (point >= 0 ? 1 : 0)) return {start, 0};
    if (point >= 0) power -= last - point - 1;
    const char* at = start + last;
    if (letter == 'e' || letter == 'E') power += read_exponent(at, end);
    const float value = round_decimal(mantissa, digits, power, start + first, start + last);
    return {at, sign == '-' ? -value : value};
}

/// Whether the text is just `count` finite numbers, with blanks or commas between them.
constexpr bool read_numbers(std::string_view text, float* numbers, std::size_t count) noexcept {
    const char* at = text.data();
    const char* const end = at + text.size();
    const auto skip_blanks = [&] {
        while (at != end && (*at == ' ' || *at == '\t')) ++at;
    };
    for (std::size_t i = 0; i < count; ++i) {
        const char* const before = at;
        skip_blanks();
        if (i > 0 && at != end && *at == ',') ++at;
        skip_blanks();
        const Decimal number = read_decimal(at, end);
        if (number.end == at || (i > 0 && at == before) || magnitude(number.value) > math::largest) return false;
        numbers[i] = number.value;
        at = number.end;
    }
    skip_blanks();
    return at == end;
}

/// The number that is all of `word`: exact if it is whole and below 2^53, and otherwise within a few ulps.
/// Magnitudes above 10^60 stay there, and those below 10^-40 are zero.
constexpr Optional<double> read_double(std::string_view word) noexcept {
    const char* at = word.data();
    const char* const end = at + word.size();
    const bool negative = at != end && *at == '-';
    if (negative || (at != end && *at == '+')) ++at;
    constexpr std::uint64_t full = 1'000'000'000'000'000'000;
    std::uint64_t mantissa = 0;
    std::int64_t power = 0;
    bool has_point = false;
    bool has_digits = false;
    for (; at != end; ++at) {
        if (*at < '0' || *at > '9') {
            if (*at != '.' || has_point) break;
            has_point = true;
            continue;
        }
        has_digits = true;
        if (mantissa >= full) ++power;
        if (mantissa < full) mantissa = mantissa * 10 + static_cast<unsigned>(*at - '0');
        if (has_point) --power;
    }
    if (at != end && (*at == 'e' || *at == 'E')) power += read_exponent(at, end);
    if (!has_digits || at != end) return std::nullopt;
    // So that 64.000 and 64 are rounded alike.
    for (; mantissa != 0 && power < 0 && mantissa % 10 == 0; ++power) mantissa /= 10;
    auto value = static_cast<double>(mantissa);
    if (power != 0) {
        power = lesser<std::int64_t>(greater<std::int64_t>(power, -66), 66);
        for (; power < -22; power += 22) value /= 1e22;
        for (; power > 22; power -= 22) value *= 1e22;
        value = power < 0 ? value / powers_of_ten[-power] : mul(value, powers_of_ten[power]);
        value = value < 1e-40 ? 0 : lesser(value, 1e60);
    }
    return negative ? 0 - value : value;
}

}  // namespace kiln::detail
