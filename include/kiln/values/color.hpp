#pragma once

#include <kiln/core/bytes.hpp>
#include <kiln/core/error.hpp>
#include <kiln/math/vector4.hpp>
#include <kiln/values/point.hpp>

#include <concepts>
#include <cstdint>
#include <expected>
#include <string_view>

namespace kiln {
namespace detail {

constexpr std::uint8_t channel(std::int64_t value) noexcept {
    return static_cast<std::uint8_t>(clamped<std::int64_t>(value, 0, 255));
}

/// `fraction * steps` as XNA packs it: a float product, saturated, with ties to even. NaN gives zero.
constexpr std::int32_t quantized(float fraction, float steps) noexcept {
    return fraction > 0 ? static_cast<std::int32_t>(round_to_even(mul(lesser(fraction, 1.0f), steps))) : 0;
}

}  // namespace detail

/// Four bytes: red, green, blue and alpha.
struct Color {
    std::uint8_t r = 0;    ///< Red.
    std::uint8_t g = 0;    ///< Green.
    std::uint8_t b = 0;    ///< Blue.
    std::uint8_t a = 255;  ///< Alpha, which is opaque unless given.

    /// From integers, each clamped to 0 to 255.
    [[nodiscard]] static constexpr Color from_ints(std::int32_t red, std::int32_t green, std::int32_t blue,
                                                   std::int32_t alpha = 255) noexcept {
        return {detail::channel(red), detail::channel(green), detail::channel(blue), detail::channel(alpha)};
    }

    /// From channels of 0 to 1. They saturate and round to nearest, and NaN gives 0.
    [[nodiscard]] static constexpr Color from_vector4(Vector4 v) noexcept {
        using detail::quantized;
        return from_ints(quantized(v.x, 255), quantized(v.y, 255), quantized(v.z, 255), quantized(v.w, 255));
    }

    /// The same, opaque.
    [[nodiscard]] static constexpr Color from_vector3(Vector3 v) noexcept { return from_vector4({v.x, v.y, v.z, 1}); }

    /// From 0xAABBGGRR.
    [[nodiscard]] static constexpr Color from_packed(std::uint32_t bits) noexcept {
        using detail::channel;
        return {channel(bits & 255), channel((bits >> 8) & 255), channel((bits >> 16) & 255), channel(bits >> 24)};
    }

    /// From CSS text: `rgb`, `rgba`, `rrggbb` or `rrggbbaa`, in either case, with or without a `#`.
    [[nodiscard]] static constexpr std::expected<Color, Error> from_hex(std::string_view text) noexcept {
        const std::string_view digits = text.substr(text.starts_with('#') ? 1 : 0);
        const std::size_t width = digits.size() > 4 ? 2 : 1;
        if (digits.size() != 3 * width && digits.size() != 4 * width)
            return detail::fail(ErrorCode::bad_color, 0, text);
        int channels[4] = {0, 0, 0, 255};
        for (std::size_t i = 0; i < digits.size(); i += width) {
            const int high = detail::hex_value(digits[i]);
            const int low = detail::hex_value(digits[i + width - 1]);
            if (high < 0 || low < 0) return detail::fail(ErrorCode::bad_color, 0, text);
            channels[i / width] = high * 16 + low;
        }
        return from_ints(channels[0], channels[1], channels[2], channels[3]);
    }

    /// As 0xAABBGGRR.
    [[nodiscard]] constexpr std::uint32_t packed() const noexcept {
        return r | (std::uint32_t{g} << 8) | (std::uint32_t{b} << 16) | (std::uint32_t{a} << 24);
    }

    /// As channels of 0 to 1.
    [[nodiscard]] constexpr Vector4 to_vector4() const noexcept {
        return Vector4{static_cast<float>(r), static_cast<float>(g), static_cast<float>(b), static_cast<float>(a)} /
               255;
    }

    /// The same, without alpha.
    [[nodiscard]] constexpr Vector3 to_vector3() const noexcept {
        const Vector4 v = to_vector4();
        return {v.x, v.y, v.z};
    }

    /// As `#rrggbbaa`.
    [[nodiscard]] constexpr InlineText<9> to_hex() const noexcept {
        InlineText<9> text("#");
        for (const std::uint8_t value : {r, g, b, a}) {
            text << std::string_view(detail::hex_digits + value / 16, 1)
                 << std::string_view(detail::hex_digits + value % 16, 1);
        }
        return text;
    }

    /// Scales every channel, alpha too. It truncates and saturates.
    friend constexpr Color operator*(Color color, float scale) noexcept {
        const std::int64_t steps =
            scale > 0 ? static_cast<std::int64_t>(detail::lesser(scale * 65536.0, 16777215.0)) : 0;
        const auto scaled = [&](std::uint8_t value) { return detail::channel((value * steps) >> 16); };
        return {scaled(color.r), scaled(color.g), scaled(color.b), scaled(color.a)};
    }

    /// Compares the channels.
    friend constexpr bool operator==(const Color&, const Color&) noexcept = default;
};

/// `from` at amount 0 and `to` at 1, in 65,536 steps, rounding down. The amount is clamped.
template <std::same_as<Color> C>
[[nodiscard]] constexpr Color lerp(C from, C to, float amount) noexcept {
    const std::int32_t steps = detail::quantized(amount, 65536);
    const auto mix = [&](int a, int b) { return a + (((b - a) * steps) >> 16); };
    return Color::from_ints(mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a));
}

/// Red, green and blue times alpha, truncated.
[[nodiscard]] constexpr Color premultiply(Color color) noexcept {
    return Color::from_ints(color.r * color.a / 255, color.g * color.a / 255, color.b * color.a / 255, color.a);
}

}  // namespace kiln
