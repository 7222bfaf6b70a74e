#pragma once

#include <kiln/core/concepts.hpp>

#include <cstddef>
#include <type_traits>

namespace kiln::detail {

/// A list whose items are `T`s, side by side.
template <class List, class T>
concept ArrayOf = requires(List& list, T* items) {
    items = list.data();
    list.size();
    requires sizeof(*list.data()) == sizeof(T);
};

/// What kiln needs of std::span, whose constructors check dozens of concepts for each type. Each converts to the other.
template <Object T>
class ArrayView {
public:
    constexpr ArrayView() noexcept = default;
    constexpr ArrayView(T* items, std::size_t size) noexcept : items_(items), size_(size) {}

    template <ArrayOf<T> List>
        requires(!std::is_same_v<List, ArrayView&>)
    constexpr ArrayView(List&& list) noexcept : items_(list.data()), size_(list.size()) {}

    template <std::size_t Size>
        requires(Size > 0)
    constexpr ArrayView(T (&items)[Size]) noexcept : items_(items), size_(Size) {}

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
    [[nodiscard]] constexpr T* data() const noexcept { return items_; }
    [[nodiscard]] constexpr T* begin() const noexcept { return items_; }
    [[nodiscard]] constexpr T* end() const noexcept { return items_ + size_; }
    [[nodiscard]] constexpr T& front() const noexcept { return *items_; }
    [[nodiscard]] constexpr T& back() const noexcept { return items_[size_ - 1]; }
    constexpr T& operator[](std::size_t index) const noexcept { return items_[index]; }

    [[nodiscard]] constexpr ArrayView first(std::size_t count) const noexcept { return {items_, count}; }
    [[nodiscard]] constexpr ArrayView subspan(std::size_t start) const noexcept {
        return {items_ + start, size_ - start};
    }

    [[nodiscard]] constexpr ArrayView subspan(std::size_t start, std::size_t count) const noexcept {
        return {items_ + start, count};
    }

private:
    T* items_ = nullptr;
    std::size_t size_ = 0;
};

template <Sequence List>
ArrayView(List&& list) -> ArrayView<std::remove_reference_t<decltype(list[0])>>;

}  // namespace kiln::detail
