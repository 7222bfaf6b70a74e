#pragma once

#include <kiln/core/concepts.hpp>
#include <kiln/level/part.hpp>

#include <array>
#include <bit>
#include <concepts>
#include <cstddef>
#include <type_traits>

// How a Filter keeps a callable of any type, with no allocation and no virtual call.

namespace kiln::detail {

/// A callable that Filter::where() takes by its type. One that converts to a plain function of a Surface is that.
template <class T>
concept PartTest =
    !std::convertible_to<T, bool (*)(Surface)> && (Predicate<const T&, const Part&> || Predicate<const T&, Surface>);

template <PartTest Test>
constexpr bool ask(const Test& test, const Part& part) {
    if constexpr (Predicate<const Test&, const Part&>) {
        return test(part);
    } else {
        return test(part.surface);
    }
}

/// A callable's captures, as bytes.
struct Captures {
    static constexpr std::size_t capacity = 48;

    template <PartTest Test>
    static constexpr Captures of(const Test& test) noexcept {
        Captures captures{};
        if constexpr (!std::is_empty_v<Test>) {
            const auto own = std::bit_cast<std::array<unsigned char, sizeof(Test)>>(test);
            for (std::size_t i = 0; i < sizeof(Test); ++i) captures.bytes[i] = own[i];
        }
        return captures;
    }

    template <PartTest Test>
    [[nodiscard]] constexpr Test as() const noexcept {
        std::array<unsigned char, sizeof(Test)> own{};
        for (std::size_t i = 0; i < sizeof(Test); ++i) own[i] = bytes[i];
        return std::bit_cast<Test>(own);
    }

    unsigned char bytes[capacity];
};

/// The compiler cannot turn a reference, a pointer or padding into bytes.
template <class T>
concept HasConstantBytes = PartTest<T> && requires {
    typename std::bool_constant<(static_cast<void>(Captures::of(Captures{}.as<T>())), true)>;
};

/// So there, such a callable is reached through a temporary of the caller's. A base class stands in for the void
/// pointer that the compiler cannot cast.
struct AnyHeldTest {};

template <PartTest Test>
struct HeldTest : AnyHeldTest {
    const Test* test = nullptr;
};

}  // namespace kiln::detail
