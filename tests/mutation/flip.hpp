#pragma once

#include <concepts>
#include <cstdlib>
#include <functional>

// run.py turns `a < b` into `a < mutation::Site{7} < b`. That parses as the original did, and lets one program hold
// every mutant, chosen when it starts.

namespace mutation {

/// Twice the site, plus one to negate the comparison and not just move its boundary.
inline int chosen() {
    static const char* const text = std::getenv("MUTANT");
    static const int number = text != nullptr ? static_cast<int>(std::strtol(text, nullptr, 10)) : -2;
    return number;
}

struct Site {
    int number;
};

template <std::copyable T>
struct Left {
    T value;
    int site;

    [[nodiscard]] constexpr bool pick(bool original, bool moved) const {
        if !consteval {
            if (chosen() / 2 == site) return chosen() % 2 == 0 ? moved : !original;
        }
        return original;
    }
};

#define MUTATION_OPERATOR(op, moved)                                   \
    template <std::copyable T>                                         \
    constexpr Left<T> operator op(const T & value, Site site) {        \
        return {value, site.number};                                   \
    }                                                                  \
    template <std::copyable T, std::copyable U>                        \
    constexpr bool operator op(const Left<T>& left, const U& right) {  \
        return left.pick(left.value op right, left.value moved right); \
    }

MUTATION_OPERATOR(<, <=)
MUTATION_OPERATOR(<=, <)
MUTATION_OPERATOR(>, >=)
MUTATION_OPERATOR(>=, >)
MUTATION_OPERATOR(==, !=)

/// Runs a static test at start-up, where mutants are live.
inline bool check(const std::function<bool()>& test) {
    if (!test()) std::abort();
    return true;
}

}  // namespace mutation
