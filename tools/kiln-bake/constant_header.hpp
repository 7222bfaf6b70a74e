#pragma once

#include <kiln/core/hash.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <ostream>
#include <span>
#include <string>

namespace kiln::baker {

/// Writes each word and a comma.
template <std::unsigned_integral Word>
void write_numbers(std::ostream& out, std::span<const Word> words) {
    constexpr std::size_t words_in_a_line = 64;
    for (std::size_t i = 0; const std::uint32_t word : words)
        out << (i++ % words_in_a_line == 0 ? "\n" : "") << word << ',';
}

/// A constant that gets a header of its own.
struct Constant {
    std::string space, name, includes;
    std::uint64_t hash = detail::hash_seed;  ///< Of everything that the header defines.
};

template <std::invocable Write>
void write_constant_header(std::ostream& out, const Constant& constant, const Write& write_definitions) {
    out << "// Made by kiln. Do not edit.\n#pragma once\n\n#include <kiln/core/generated.hpp>\n"
        << constant.includes << "\n\nKILN_REFUSE_MACROS(" << constant.space << "::" << constant.name << R"();

#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

// The inner namespace is named for the contents, so that the linker never merges two different constants of one name.
)";
    out << "namespace " << constant.space << " {\ninline namespace kiln_" << constant.hash << " {\n\n";
    write_definitions();
    out << "\n\n}\n}\n\n#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif\n";
}

}  // namespace kiln::baker
