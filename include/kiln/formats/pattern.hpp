#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/config.hpp>
#include <kiln/core/lazy.hpp>

#include <cstddef>
#include <string_view>

// A pattern is a list of choices split by `|`, in which `*` stands for any text and `?` for one byte.

namespace kiln::detail {

constexpr bool matches_choice(std::string_view choice, std::string_view name) noexcept {
    std::size_t at = 0;
    std::size_t after_star = 0;
    std::size_t resume = 0;
    for (std::size_t i = 0; i < name.size();) {
        if (at < choice.size() && choice[at] == '*') {
            after_star = ++at;
            resume = i;
        } else if (at < choice.size() && (choice[at] == '?' || choice[at] == name[i])) {
            ++at;
            ++i;
        } else if (after_star != 0) {
            at = after_star;
            i = ++resume;
        } else {
            return false;
        }
    }
    while (at < choice.size() && choice[at] == '*') ++at;
    return at == choice.size();
}

/// Whether `test` holds for any of the pattern's choices, empty ones included. They are tried in turn.
template <Predicate<std::string_view> Test>
constexpr bool any_choice(std::string_view pattern, const Test& test) {
    const char* start = pattern.data();
    for (const char *at = start, *const end = at + pattern.size();; ++at) {
        if (at != end && *at != '|') continue;
        if (test(std::string_view(start, static_cast<std::size_t>(at - start)))) return true;
        if (at == end) return false;
        start = at + 1;
    }
}

/// The choices that are not empty.
template <Lazy = {}>
constexpr Array<std::string_view> choices_of(std::string_view pattern) {
    Array<std::string_view> all;
    any_choice(pattern, [&](std::string_view choice) {
        if (!choice.empty()) all.push_back(choice);
        return false;
    });
    return all;
}

constexpr bool matches(std::string_view pattern, std::string_view name) noexcept {
    return any_choice(pattern, [name](std::string_view choice) { return matches_choice(choice, name); });
}

}  // namespace kiln::detail
