#pragma once

#include <kiln/core/config.hpp>

#include <string_view>

// Users keep the headers that kiln-bake writes, so every later release must have this.

/// The words as text, after any macro among them has been replaced.
#define KILN_SPELLING_OF(words) #words

/// For a generated header: stops the build if a word of the constant's qualified name is a macro, as `linux` may be.
#define KILN_REFUSE_MACROS(name)                                       \
    static_assert(::std::string_view(KILN_SPELLING_OF(name)) == #name, \
                  "a word of " #name " is a macro here. Choose another name.")
