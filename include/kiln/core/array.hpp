#pragma once

#include <kiln/core/concepts.hpp>

#include <cstddef>
#include <initializer_list>
#include <type_traits>

// For std::allocator and std::construct_at. In libstdc++, <memory> also brings in streams.
#ifdef __GLIBCXX__
#include <bits/allocator.h>
#include <bits/stl_construct.h>
#else
#include <memory>
#endif

namespace kiln::detail {

/// What kiln needs of std::vector, which takes five times as long to compile for each type of item.
template <Object T>
class Array {
public:
    using value_type = T;

    // No constructor changes this object in its body. GCC 12 refuses that for a member of a const aggregate.

    constexpr Array() noexcept = default;
    constexpr explicit Array(std::size_t size) : Array(made([&](Array& array) { array.resize(size); })) {}
    constexpr Array(std::size_t size, const T& item) : Array(made([&](Array& array) { array.resize(size, item); })) {}
    constexpr Array(std::initializer_list<T> items) : Array(copy_of(items.begin(), items.size())) {}
    constexpr Array(const Array& other) : Array(copy_of(other.items_, other.size_)) {}

    constexpr Array(Array&& other) noexcept : items_(other.items_), size_(other.size_), capacity_(other.capacity_) {
        other.items_ = nullptr;
        other.size_ = other.capacity_ = 0;
    }

    /// A template, so that `{0, 0}` is never taken for two pointers.
    template <std::same_as<T> Same>
    constexpr Array(const Same* first, const Same* last)
        : Array(copy_of(first, static_cast<std::size_t>(last - first))) {}

    /// Keeps its memory, if that is enough.
    constexpr Array& operator=(const Array& other) {
        if (this == &other) return *this;
        clear();
        reserve(other.size_);
        copy_in(other.items_, other.size_);
        return *this;
    }

    constexpr Array& operator=(Array&& other) noexcept {
        Array taken(static_cast<Array&&>(other));
        swap(taken);
        return *this;
    }

    constexpr ~Array() { release(); }

    [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
    [[nodiscard]] constexpr std::size_t capacity() const noexcept { return capacity_; }
    [[nodiscard]] constexpr bool empty() const noexcept { return size_ == 0; }

    constexpr T* data() noexcept { return items_; }
    constexpr T* begin() noexcept { return items_; }
    constexpr T* end() noexcept { return items_ + size_; }
    constexpr T& front() noexcept { return *items_; }
    constexpr T& back() noexcept { return items_[size_ - 1]; }
    constexpr T& operator[](std::size_t index) noexcept { return items_[index]; }

    [[nodiscard]] constexpr const T* data() const noexcept { return items_; }
    [[nodiscard]] constexpr const T* begin() const noexcept { return items_; }
    [[nodiscard]] constexpr const T* end() const noexcept { return items_ + size_; }
    [[nodiscard]] constexpr const T& front() const noexcept { return *items_; }
    [[nodiscard]] constexpr const T& back() const noexcept { return items_[size_ - 1]; }
    constexpr const T& operator[](std::size_t index) const noexcept { return items_[index]; }

    constexpr void reserve(std::size_t capacity) {
        if (capacity <= capacity_) return;
        T* const moved = std::allocator<T>().allocate(capacity);
        for (T *from = items_, *to = moved, *last = moved + size_; to != last; ++from, ++to)
            std::construct_at(to, static_cast<T&&>(*from));
        release();
        items_ = moved;
        capacity_ = capacity;
    }

    /// Gives the new item. The original may be one of those that growing moves.
    constexpr T& push_back(const T& item) {
        if (size_ == capacity_) return push_back(T(item));
        // It counts only once it is made, since a copy can run out of memory.
        T* const added = std::construct_at(items_ + size_, item);
        ++size_;
        return *added;
    }

    constexpr T& push_back(T&& item) {
        if (size_ == capacity_) reserve(size_ == 0 ? 1 : 2 * size_);
        return *std::construct_at(items_ + size_++, static_cast<T&&>(item));
    }

    constexpr void pop_back() noexcept {
        --size_;
        items_[size_].~T();
    }

    /// Adds the items of another list.
    template <Sequence List>
    constexpr void append(const List& list) {
        make_room(size_ + list.size());
        for (const auto& item : list) push_back(item);
    }

    constexpr T* insert(const T* before, T item) {
        const std::ptrdiff_t index = before - items_;
        T* gap = &push_back(static_cast<T&&>(item));
        T held = static_cast<T&&>(*gap);
        for (; gap != items_ + index; --gap) *gap = static_cast<T&&>(gap[-1]);
        *gap = static_cast<T&&>(held);
        return gap;
    }

    constexpr void erase(T* first, T* last) noexcept {
        if (first == last) return;
        for (; last != end(); ++first, ++last) *first = static_cast<T&&>(*last);
        truncate(static_cast<std::size_t>(first - items_));
    }

    constexpr void erase(T* item) noexcept { erase(item, item + 1); }

    constexpr void resize(std::size_t size) {
        make_room(size);
        for (T *next = items_ + size_, *last = items_ + size; next < last; ++next) std::construct_at(next, T());
        truncate(size);
    }

    /// The item may be one of those that growing moves.
    constexpr void resize(std::size_t size, const T& item) { fill_to(size, T(item)); }

    /// The item must not be one of its own.
    constexpr void assign(std::size_t size, const T& item) {
        clear();
        fill_to(size, item);
    }

    /// Drops the items from an index on. Up to there, there must be items.
    constexpr void truncate(std::size_t size) noexcept {
        if constexpr (!std::is_trivially_destructible_v<T>) {
            while (size_ > size) pop_back();
        }
        size_ = size;
    }

    constexpr void clear() noexcept { truncate(0); }

    constexpr void swap(Array& other) noexcept {
        T* const items = items_;
        const std::size_t size = size_, capacity = capacity_;
        items_ = other.items_, size_ = other.size_, capacity_ = other.capacity_;
        other.items_ = items, other.size_ = size, other.capacity_ = capacity;
    }

    constexpr bool operator==(const Array& other) const noexcept {
        if (size_ != other.size_) return false;
        for (std::size_t i = 0; i < size_; ++i) {
            if (!(items_[i] == other.items_[i])) return false;
        }
        return true;
    }

private:
    template <Callable<Array&> Fill>
    static constexpr Array made(const Fill& fill) {
        Array array;
        fill(array);
        return array;
    }

    static constexpr Array copy_of(const T* items, std::size_t size) {
        Array array;
        array.reserve(size);
        array.copy_in(items, size);
        return array;
    }

    /// It must be empty, and have room. The size keeps up, in case an item runs out of memory.
    constexpr void copy_in(const T* items, std::size_t count) {
        T* const first = items_;
        for (std::size_t i = 0; i < count; ++i) {
            std::construct_at(first + i, items[i]);
            if constexpr (!std::is_trivially_destructible_v<T>) size_ = i + 1;
        }
        size_ = count;
    }

    constexpr void fill_to(std::size_t size, const T& item) {
        make_room(size);
        T* const first = items_;
        // A copy of plain data cannot be aliased, so the loop can become a memset.
        const std::conditional_t<std::is_trivially_destructible_v<T>, T, const T&> filler = item;
        for (std::size_t i = size_; i < size; ++i) {
            std::construct_at(first + i, filler);
            if constexpr (!std::is_trivially_destructible_v<T>) size_ = i + 1;
        }
        truncate(size);
    }

    constexpr void make_room(std::size_t size) {
        if (size > capacity_) reserve(size > 2 * size_ ? size : 2 * size_);
    }

    constexpr void release() const noexcept {
        if constexpr (!std::is_trivially_destructible_v<T>) {
            for (std::size_t i = 0; i < size_; ++i) items_[i].~T();
        }
        if (items_ != nullptr) std::allocator<T>().deallocate(items_, capacity_);
    }

    T* items_ = nullptr;
    std::size_t size_ = 0, capacity_ = 0;
};

/// The memory that some arrays have taken, used or not.
template <Object... Items>
constexpr std::size_t heap_bytes(const Array<Items>&... arrays) noexcept {
    return ((arrays.capacity() * sizeof(Items)) + ...);
}

}  // namespace kiln::detail
