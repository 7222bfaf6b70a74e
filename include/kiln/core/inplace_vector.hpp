#pragma once

#include <kiln/core/concepts.hpp>

#include <cstddef>

namespace kiln {

/// A list of at most `Capacity` items that never allocates.
template <detail::Copyable T, std::size_t Capacity>
    requires detail::HasDefault<T>
class InplaceVector {
public:
    /// An empty list.
    constexpr InplaceVector() noexcept = default;

    /// Appends an item, unless the list is full. Returns whether it did.
    constexpr bool push_back(const T& item) noexcept {
        if (size_ == Capacity) return false;
        items_[size_++] = item;
        return true;
    }

    /// The number of items.
    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    /// The most that it can hold.
    [[nodiscard]] static constexpr std::size_t capacity() noexcept { return Capacity; }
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

    /// Compares the items.
    friend constexpr bool operator==(const InplaceVector&, const InplaceVector&) = default;

    T items_[Capacity]{};   ///< For kiln's own use. Only a type with public members can be a template argument.
    std::size_t size_ = 0;  ///< The same.
};

}  // namespace kiln
