#pragma once

#include <kiln/formats/option_text.hpp>
#include <kiln/level/view.hpp>

#include <array>
#include <charconv>
#include <map>
#include <ostream>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

namespace kiln::baker {

/// Whether the text is one identifier, or with `qualified` several joined by `::`.
inline bool is_cpp_name(std::string_view text, bool qualified) {
    const std::size_t joint = qualified ? text.find("::") : std::string_view::npos;
    if (joint != std::string_view::npos)
        return is_cpp_name(text.substr(0, joint), false) && is_cpp_name(text.substr(joint + 2), true);
    constexpr std::string_view allowed = "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return !text.empty() && text.find_first_not_of(allowed) == std::string_view::npos && allowed.find(text.front()) > 9;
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

inline std::string option_list(std::span<const detail::OptionText> options) {
    std::string list;
    for (const auto& [name, value] : options)
        list += "{\"" + std::string(name) + "\", " + string_literal(value) + "}, ";
    return list;
}

/// The words go in a U"" literal, which compilers read ten times faster than a list of numbers.
inline void write_words(std::ostream& out, std::string_view name, std::span<const char32_t> words) {
    constexpr std::size_t words_in_a_line = 1024;
    out << "alignas(64) inline constexpr char32_t " << name << "[] =";
    for (std::string line; !words.empty(); line.clear()) {
        const std::size_t count = detail::lesser(words.size(), words_in_a_line);
        for (const char32_t word : words.first(count)) append_escape(line, word);
        out << "\nU\"" << line << '"';
        words = words.subspan(count);
    }
    out << ';';
}

inline void write_header(std::ostream& out, Level level, const std::string& space, const std::string& name,
                         std::span<const detail::OptionText> options) {
    const std::map<std::string, std::string> fields{
        {"includes", "#include <kiln/level/view.hpp>"},
        {"namespace", space},
        {"name", name},
        {"options", option_list(options)},
        {"level", "kiln::detail::level_from_header_v1(kiln_data::" + name + ")"}};
    std::istringstream pattern(
#include "level_header.inl"
    );
    for (std::string text, field; std::getline(pattern, text, '@');) {
        out << text;
        if (!std::getline(pattern, field, '@')) break;
        if (field == "data") {
            write_words(out, name, level.words());
        } else {
            out << fields.at(field);
        }
    }
}

}  // namespace kiln::baker
