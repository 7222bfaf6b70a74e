#pragma once

#include <kiln/formats/pattern.hpp>
#include <kiln/level/entity.hpp>

#include <cstddef>
#include <optional>
#include <string_view>

namespace kiln {
namespace detail {

/// Whether the pattern matches the entity's name, or one of the two keys that name an entity in a map.
constexpr bool entity_matches(const Word* level, std::size_t index, std::string_view pattern) noexcept {
    const Word* const keys = entity_details(level, index);
    for (const Word* const text :
         {level + *entity_record(level, index), property_in(keys, "classname"), property_in(keys, "targetname")}) {
        if (text == nullptr || *text > max_name_bytes) continue;
        const Name name = name_at(text);
        if (matches(pattern, name.view())) return true;
    }
    return false;
}

}  // namespace detail

/// The markers or the objects of a level that match a pattern: a forward range of LevelEntity. It allocates nothing.
class LevelEntities {
public:
    /// Goes through the matches in file order. It stays valid when its range is gone.
    class Iterator {
    public:
        using value_type = LevelEntity;          ///< What it gives, by value.
        using difference_type = std::ptrdiff_t;  ///< For the standard algorithms.

        /// The entity that it stands at.
        [[nodiscard]] constexpr LevelEntity operator*() const noexcept { return {detail::Trusted{}, level_, index_}; }

        /// Moves to the next match.
        constexpr Iterator& operator++() noexcept {
            ++index_;
            return settle();
        }

        /// Moves to the next match, and gives the place before.
        constexpr Iterator operator++(int) noexcept {
            const Iterator before = *this;
            ++*this;
            return before;
        }

        /// Compares places in one range.
        constexpr bool operator==(const Iterator& other) const noexcept { return index_ == other.index_; }

    private:
        friend LevelEntities;

        constexpr Iterator& settle() noexcept {
            while (index_ != end_ && !detail::entity_matches(level_, index_, pattern_)) ++index_;
            return *this;
        }

        const char32_t* level_ = nullptr;
        std::size_t index_ = 0;
        std::size_t end_ = 0;
        std::string_view pattern_;
    };

    /// For kiln's own use.
    constexpr LevelEntities(detail::Trusted /*unused*/, const char32_t* level, std::size_t first, std::size_t last,
                            std::string_view pattern) noexcept {
        first_.level_ = level;
        first_.index_ = first;
        first_.end_ = last;
        first_.pattern_ = pattern;
        first_.settle();
    }

    /// The first match.
    [[nodiscard]] constexpr Iterator begin() const noexcept { return first_; }

    /// The place after the last match.
    [[nodiscard]] constexpr Iterator end() const noexcept {
        Iterator last = first_;
        last.index_ = last.end_;
        return last;
    }

    /// Whether nothing matches.
    [[nodiscard]] constexpr bool empty() const noexcept { return begin() == end(); }

    /// The number of matches, which it counts at each call.
    [[nodiscard]] constexpr std::size_t size() const noexcept {
        std::size_t count = 0;
        for (Iterator at = first_; at.index_ != at.end_; ++at) ++count;
        return count;
    }

    /// The first match. The range must not be empty.
    [[nodiscard]] constexpr LevelEntity front() const noexcept { return *first_; }

    /// The first of the pattern's choices that matches nothing, and so is most likely misspelt.
    [[nodiscard]] constexpr std::optional<std::string_view> unmatched_choice() const noexcept {
        Iterator one = first_;
        const auto is_unmatched = [&](std::string_view choice) {
            one.index_ = first_.index_;
            one.pattern_ = choice;
            return one.settle().index_ == one.end_;
        };
        return !may_be_absent_ && detail::any_choice(first_.pattern_, is_unmatched) ? std::optional(one.pattern_)
                                                                                    : std::nullopt;
    }

    /// The same matches, for a level that need not have any. No choice then counts as unmatched.
    [[nodiscard]] constexpr LevelEntities if_any() const noexcept {
        LevelEntities same = *this;
        same.may_be_absent_ = true;
        return same;
    }

private:
    Iterator first_{};
    bool may_be_absent_ = false;
};

}  // namespace kiln
