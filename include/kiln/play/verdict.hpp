#pragma once

#include <kiln/core/compile_error.hpp>
#include <kiln/play/waypoint.hpp>

#include <cstdint>
#include <string_view>

namespace kiln {
namespace detail {

/// A coordinate as people write it: up to three decimals, or three digits if it is small.
constexpr InlineText<24> readable(float value) noexcept {
    if (!(magnitude(value) < 1e15f)) return InlineText<24>(math::is_finite(value) ? "huge" : "not finite");
    std::uint64_t one = 1000;
    while (one < 1'000'000 && mul<double>(magnitude(value), static_cast<double>(one)) < 100) one *= 10;
    const auto scaled =
        static_cast<std::uint64_t>(floor_of(mul<double>(magnitude(value), static_cast<double>(one)) + 0.5));
    InlineText<24> text(value < 0 && scaled != 0 ? "-" : "");
    text << scaled / one;
    if (scaled % one != 0) text << ".";
    for (; scaled % one != 0; one /= 10) text << scaled % one / (one / 10);
    return text;
}

}  // namespace detail

/// What a guard found. Write your own guard as a constexpr function that returns one.
struct Verdict {
    bool passed = true;       ///< Whether all is well.
    InlineText<35> guard{};   ///< The name of the guard that failed.
    InlineText<140> cause{};  ///< What is wrong.
    bool has_place = false;   ///< Whether the fault is at one place.
    Vector3 place{};          ///< Where.
    Witness witness{};        ///< The way there, if the guard went one.
    bool in_doubt = false;    ///< Whether it failed because a walk map could neither show a way nor rule one out.

    /// All is well.
    [[nodiscard]] static constexpr Verdict pass() noexcept { return {}; }

    /// A fault of the level as a whole.
    [[nodiscard]] static constexpr Verdict fail(std::string_view guard_name, std::string_view why) noexcept {
        return {false, InlineText<35>(guard_name), InlineText<140>(why)};
    }

    /// A fault at a place.
    [[nodiscard]] static constexpr Verdict fail(std::string_view guard_name, std::string_view why,
                                                Vector3 where) noexcept {
        return {false, InlineText<35>(guard_name), InlineText<140>(why), true, where};
    }

    /// Whether it passed.
    constexpr explicit operator bool() const noexcept { return passed; }

    /// The guard, the cause and the place, with `separator` between them.
    [[nodiscard]] constexpr InlineText<400> text(std::string_view separator = ": ") const noexcept {
        if (passed) return InlineText<400>("passed");
        InlineText<400> words(guard.view());
        detail::write_printable(words << separator, cause.view());
        if (!has_place) return words;
        using detail::readable;
        return words << separator << "at (" << readable(place.x).view() << ", " << readable(place.y).view() << ", "
                     << readable(place.z).view() << ")";
    }

    /// Compares the members.
    friend constexpr bool operator==(const Verdict&, const Verdict&) noexcept = default;
};

namespace detail {

/// A Verdict without its witness, which a compiler would print in every line of the error.
struct VerdictText {
    bool passed;
    Report report;

    template <std::convertible_to<Verdict> V>
    constexpr VerdictText(const V& source) noexcept
        : passed(static_cast<const Verdict&>(source).passed),
          report(Report("guard failed\n") << static_cast<const Verdict&>(source).text("\n").view()) {}
};

}  // namespace detail

/// For `static_assert(require<guard(...)>())`. If the guard failed, the first compile error spells out its Verdict.
template <detail::VerdictText Result>
[[nodiscard]] consteval bool require() {
    if constexpr (!Result.passed) detail::stop_build<Result.report>();
    return Result.passed;
}

}  // namespace kiln
