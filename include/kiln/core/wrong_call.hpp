#pragma once

#include <kiln/core/config.hpp>

#include <cstddef>

// KILN_EXPLAIN_WRONG_CALLS(name, "write name(this, that)") makes a call that fits no overload of `name` one short error
// with that advice, in place of a list of every candidate. Write it once for a name, in namespace kiln.
//
// It declares `name(...)`, which cannot be called. An ellipsis takes anything, braces included, and ranks below every
// conversion, so it never takes a call away from another overload: kiln's, a user's or the standard library's. A
// template over the arguments' types would. The price is that the advice cannot depend on those types.
// In a requires-expression a wrong call is simply false.

namespace kiln::detail {

/// Text that a compiler prints as part of a function's name.
template <std::size_t Size>
    requires(Size > 0)
struct Advice {
    char text[Size];
};

}  // namespace kiln::detail

/// The whole message. Its second half fits any query.
#define KILN_ADVICE(usage) "kiln: " usage ". Pass a std::expected as *result, and a HullStorage as hull.view()"

/// Declares the overload that explains a wrong call. Clang would list every candidate beside a deleted one.
/// A conversion's may be given any type as its target.
#if KILN_HAS_GNU_EXTENSIONS && defined(__clang__)
// clang-format off
#define KILN_EXPLAIN_WRONG_CALLS(name, usage)                                               \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"")   \
    template <int = 0>                                                                      \
    void name(...) __attribute__((diagnose_if(true, KILN_ADVICE(usage), "error")))          \
    _Pragma("clang diagnostic pop")
#define KILN_EXPLAIN_WRONG_CONVERSIONS(name, usage)                                         \
    _Pragma("clang diagnostic push") _Pragma("clang diagnostic ignored \"-Wgcc-compat\"")   \
    template <class Target = void>                                                          \
    void name(...) __attribute__((diagnose_if(true, "kiln: " usage, "error")))              \
    _Pragma("clang diagnostic pop")
// clang-format on
#else
#if KILN_HAS_GNU_EXTENSIONS
// This keeps GCC from quoting the macro under each error.
#pragma GCC system_header
#endif
#define KILN_EXPLAIN_WRONG_CALLS(name, usage)                      \
    template <detail::Advice = detail::Advice{KILN_ADVICE(usage)}> \
    void name(...) = delete
#define KILN_EXPLAIN_WRONG_CONVERSIONS(name, usage)                                 \
    template <class Target = void, detail::Advice = detail::Advice{"kiln: " usage}> \
    void name(...) = delete
#endif
