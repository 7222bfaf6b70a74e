#pragma once

#include <kiln/level/entity_range.hpp>

#include <concepts>
#include <initializer_list>
#include <span>
#include <vector>

namespace kiln {
namespace detail {

/// Anything that a range-based `for` goes through, and whose items convert to `Item`.
template <class T, class Item>
concept ListOf = requires(const T& items) {
    { *std::begin(items) } -> std::convertible_to<Item>;
};

}  // namespace detail

/// An argument that may be one item, a list of them in braces, or a range of them. It holds copies.
template <std::copy_constructible Item>
class OneOrMany {
public:
    /// None.
    constexpr OneOrMany() noexcept = default;

    /// Those in braces, which may be of different kinds.
    constexpr OneOrMany(std::initializer_list<Item> items) : items_(items) {}

    /// One.
    template <std::convertible_to<Item> One>
    constexpr OneOrMany(const One& item) {
        items_.push_back(item);
    }

    /// Each of a range.
    template <detail::ListOf<Item> List>
    constexpr OneOrMany(const List& list) {
        for (const auto& item : list) items_.push_back(item);
        matched_nothing_ = std::same_as<List, LevelEntities> && items_.empty();
    }

    /// Each of them.
    [[nodiscard]] constexpr std::span<const Item> all() const noexcept KILN_LIFETIME_BOUND { return items_; }

    /// Whether it was made from a pattern that matches nothing, which is most likely misspelt.
    [[nodiscard]] constexpr bool matched_nothing() const noexcept { return matched_nothing_; }

private:
    std::vector<Item> items_;
    bool matched_nothing_ = false;
};

}  // namespace kiln
