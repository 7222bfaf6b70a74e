#pragma once

#include "constant_header.hpp"
#include "flags.hpp"

#include <kiln/level/view.hpp>

#include <array>
#include <charconv>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

namespace kiln::baker {

/// Whether the text is one identifier that is no keyword, or with `qualified` several joined by `::`.
inline bool is_cpp_name(std::string_view text, bool qualified) {
    const std::size_t joint = qualified ? text.find("::") : std::string_view::npos;
    if (joint != std::string_view::npos)
        return is_cpp_name(text.substr(0, joint), false) && is_cpp_name(text.substr(joint + 2), true);
    constexpr std::string_view allowed = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
#define KILN_KEYWORDS(words) constexpr std::string_view keywords = words;
#include "keywords.def"
#undef KILN_KEYWORDS
    return !text.empty() && text.find_first_not_of(allowed) == std::string_view::npos &&
           allowed.find(text.front()) > 9 && !keywords.contains(' ' + std::string(text) + ' ');
}

inline void append_escape(std::string& text, std::uint32_t code) {
    std::array<char, 10> escape{'\\', 'x'};
    text.append(escape.data(), std::to_chars(escape.data() + 2, escape.data() + escape.size(), code, 16).ptr);
}

/// Every byte is escaped, so text stays text.
inline std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char letter : text) append_escape(literal, static_cast<unsigned char>(letter));
    return literal + '"';
}

inline std::string option_list(const ImportTexts& options) {
    std::string list;
    for (const auto& [name, value] : options)
        list.append("{\"").append(name).append("\", ").append(string_literal(value)).append("}, ");
    return list;
}

/// Compilers read a U"" literal ten times faster than a list of numbers. MSVC limits its length, and its values to
/// Unicode.
inline void write_words(std::ostream& out, std::span<const char32_t> words, bool as_numbers) {
    constexpr std::size_t words_in_a_line = 1024;
    out << "alignas(64) inline constexpr char32_t words[] =";
    if (as_numbers) {
        write_numbers(out << " {", words);
        // As the literal ends, so that both forms define the same array.
        out << "0};";
        return;
    }
    for (std::string line; !words.empty(); line.clear()) {
        const std::size_t count = detail::lesser(words.size(), words_in_a_line);
        for (const char32_t word : words.first(count)) append_escape(line, word);
        out << "\nU\"" << line << '"';
        words = words.subspan(count);
    }
    out << ';';
}

inline void write_header(std::ostream& out, Level level, const std::string& name, const Arguments& arguments) {
    const std::string options = option_list(arguments.import_options);
    Constant constant{arguments.space, name, "#include <kiln/formats/option_text.hpp>\n#include <kiln/level/view.hpp>",
                      detail::hash_name(options)};
    for (const char32_t word : level.words()) constant.hash = detail::hash_word(constant.hash, word);
    write_constant_header(out, constant, [&] {
        out << "inline constexpr ::kiln::ImportOptions " << name
            << "_options = ::kiln::detail::options_from_header_v1({" << options << "});\n\nnamespace kiln_data_of_"
            << name << " {\n";
        write_words(out, level.words(), arguments.number_lists);
        out << "\n}\n\ninline constexpr ::kiln::Level " << name
            << " = ::kiln::detail::level_from_header_v3(kiln_data_of_" << name << "::words);";
    });
    // kiln_add_level writes that header, so that a program of checks can name the level's file.
    out << "\n#if defined(KILN_BUILD_PROGRAM) && __has_include(\"" << name << ".file.hpp\")\n#include \"" << name
        << ".file.hpp\"\n#endif\n";
}

}  // namespace kiln::baker
