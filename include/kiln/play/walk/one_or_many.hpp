#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/level/entity_range.hpp>

#include <concepts>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

namespace kiln {
namespace detail {

/// Anything that a range-based `for` goes through, and whose items convert to `Item`.
template <class T, class Item>
concept ListOf = requires(const T& items) {
    { *std::begin(items) } -> std::convertible_to<Item>;
};

}  // namespace detail

/// An argument that may be one item, a list of them in braces, or a range of them. It holds copies.
template <detail::Copyable Item>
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
        if constexpr (std::same_as<List, LevelEntities>) {
            if (const std::optional<std::string_view> choice = list.unmatched_choice())
                unmatched_ = InlineText<31>(*choice);
        }
    }

    /// Each of them.
    [[nodiscard]] constexpr std::span<const Item> all() const noexcept KILN_LIFETIME_BOUND { return items_; }

    /// If it was made from a pattern, the start of that one's LevelEntities::unmatched_choice().
    [[nodiscard]] constexpr std::optional<std::string_view> unmatched_choice() const noexcept KILN_LIFETIME_BOUND {
        return unmatched_ ? std::optional(unmatched_->view()) : std::nullopt;
    }

private:
    detail::Array<Item> items_;
    /// So short that an Error has room for the words round it.
    detail::Optional<InlineText<31>> unmatched_{};
};

namespace detail {

/// Refuses a list whose pattern is misspelt. `what` names the list, as "the exits" does.
template <Copyable Item>
constexpr MaybeError check_pattern(const OneOrMany<Item>& list, std::string_view what, ErrorCode code) noexcept {
    const Optional<std::string_view> choice = list.unmatched_choice();
    if (!choice) return {};
    return fail(code, 0, (Name("nothing matches '") << *choice << "' in " << what).view());
}

}  // namespace detail
}  // namespace kiln
