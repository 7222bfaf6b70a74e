#pragma once

#include <kiln/core/config.hpp>

#include <concepts>
#include <cstddef>

namespace kiln {

/// A list of at most `Capacity` items that never allocates.
template <std::semiregular T, std::size_t Capacity>
class InplaceVector {
public:
    /// Appends an item, unless the list is full. Returns whether it did.
    constexpr bool push_back(const T& item) noexcept {
        if (size_ == Capacity) return false;
        items_[size_++] = item;
        return true;
    }

    /// The number of items.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    /// Whether there are no items.
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }
    /// The first item.
    [[nodiscard]] constexpr const T* begin() const noexcept { return items_; }
    /// One past the last item.
    [[nodiscard]] constexpr const T* end() const noexcept { return items_ + size_; }
    /// The item at `index`, which must be less than size().
    [[nodiscard]] constexpr const T& operator[](std::size_t index) const noexcept { return items_[index]; }
    /// The item at `index`, which must be less than size().
    [[nodiscard]] constexpr T& operator[](std::size_t index) noexcept { return items_[index]; }

private:
    T items_[Capacity]{};
    std::size_t size_ = 0;
};

}  // namespace kiln
