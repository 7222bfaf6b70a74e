#pragma once

#include <kiln/formats/import_options.hpp>
#include <kiln/level/view.hpp>

#include <array>
#include <charconv>
#include <ostream>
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

inline std::string float_literal(float value) {
    std::array<char, 32> digits{};
    return std::string(
               digits.data(),
               std::to_chars(digits.data(), digits.data() + digits.size(), value, std::chars_format::scientific).ptr) +
           'f';
}

/// The words go in a U"" literal, which compilers read ten times faster than a list of numbers.
inline void write_header(std::ostream& out, Level level, std::string_view space, std::string_view name,
                         const ImportOptions& options) {
    out << "// Made by kiln-bake. Do not edit.\n#pragma once\n\n#include <kiln/formats/import_options.hpp>\n#include "
           "<kiln/level/view.hpp>\n\n"
        << "#ifdef __GNUC__\n#pragma GCC diagnostic push\n#pragma GCC diagnostic ignored "
           "\"-Woverlength-strings\"\n#endif\n\n"
        << "namespace " << space << " {\n\ninline constexpr kiln::ImportOptions " << name
        << "_options{.scale = " << float_literal(options.scale)
        << ", .up = kiln::UpAxis::" << (options.up == UpAxis::z ? 'z' : 'y')
        << ",\n    .keep_objects = " << string_literal(options.keep_objects)
        << ", .drop_objects = " << string_literal(options.drop_objects)
        << ", .keep_materials = " << string_literal(options.keep_materials)
        << ", .drop_materials = " << string_literal(options.drop_materials)
        << ", .pivot = " << string_literal(options.pivot) << ",\n    .origin = {" << float_literal(options.origin.x)
        << ", " << float_literal(options.origin.y) << ", " << float_literal(options.origin.z) << "}};\n\n"
        << "namespace kiln_data {\nalignas(64) inline constexpr char32_t " << name << "[] =";
    std::string line;
    for (std::span<const char32_t> rest = level.words(); !rest.empty(); line.clear()) {
        const std::size_t count = detail::lesser<std::size_t>(rest.size(), 1024);
        for (const char32_t word : rest.first(count)) append_escape(line, word);
        out << "\nU\"" << line << '"';
        rest = rest.subspan(count);
    }
    out << ";\n}\n\ninline constexpr kiln::Level " << name
        << " = kiln::detail::level_from_header_v1(kiln_data::" << name << ");\n\n}\n\n"
        << "#ifdef __GNUC__\n#pragma GCC diagnostic pop\n#endif\n";
}

}  // namespace kiln::baker
