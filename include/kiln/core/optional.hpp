#pragma once

#include <kiln/core/config.hpp>

#include <concepts>
#include <optional>
#include <type_traits>

namespace kiln::detail {

struct Nothing {};

/// A type whose copies are copies of its bytes.
template <class T>
concept PlainData = std::is_trivially_copyable_v<T>;

/// What kiln needs of std::optional, which is far slower to compile. Each converts to the other.
template <PlainData T>
class Optional {
public:
    constexpr Optional() noexcept : nothing_() {}
    constexpr Optional(std::nullopt_t /*unused*/) noexcept : nothing_() {}
    constexpr Optional(const T& value) noexcept : value_(value), has_value_(true) {}

    template <std::same_as<T> Same>
    constexpr Optional(const std::optional<Same>& other) noexcept : Optional(other ? Optional(*other) : Optional()) {}

    template <std::same_as<T> Same>
    constexpr operator std::optional<Same>() const noexcept {
        if (!has_value_) return std::nullopt;
        return value_;
    }

    constexpr explicit operator bool() const noexcept { return has_value_; }
    [[nodiscard]] constexpr bool has_value() const noexcept { return has_value_; }
    [[nodiscard]] constexpr T value_or(const T& absent) const noexcept { return has_value_ ? value_ : absent; }

    constexpr bool operator==(const T& value) const noexcept { return has_value_ && value_ == value; }

    constexpr bool operator==(const Optional& other) const noexcept {
        return other.has_value_ ? *this == other.value_ : !has_value_;
    }

    constexpr T& operator*() noexcept { return value_; }
    constexpr T* operator->() noexcept { return &value_; }
    constexpr const T& operator*() const noexcept { return value_; }
    constexpr const T* operator->() const noexcept { return &value_; }

    constexpr void reset() noexcept { has_value_ = false; }

private:
    union {
        Nothing nothing_;
        T value_;
    };
    bool has_value_ = false;
};

}  // namespace kiln::detail
