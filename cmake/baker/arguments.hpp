#pragma once

#include <kiln/debug/files.hpp>

#include <expected>
#include <map>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::baker {

inline constexpr std::string_view usage = R"(Usage: kiln-bake LEVEL [-o FILE]... [OPTION]...

Bakes a .obj, .gltf or .glb file, or reads a stored .kiln level, and prints a summary.

  -o, --output FILE         Write FILE, whole or not at all. Its extension says what it is:
                            .hpp or .h (a constexpr kiln::Level), .kiln (a stored level) or .html (a 3D view).
  --name NAME               The level's name in a header. By default, that of the header.
  --namespace NAME          Its namespace. By default, levels.
  --scale NUMBER            Multiply every length.
  --up y|z                  The file's up axis.
  --keep-objects PATTERN    Read only these objects and markers, as in '*-col|spawn*'.
  --drop-objects PATTERN    Leave these out.
  --keep-materials PATTERN  Read only these materials.
  --drop-materials PATTERN  Leave these out.
  --pivot NODE              Move this glTF node to the origin.
  --origin X,Y,Z            Move this point, in the file's units, to the origin.
  --depfile FILE            Write a make rule that lists the files read.
  -q, --quiet               Print no summary.
  @FILE                     Read more arguments from FILE, one to a line.
  -h, --help, --version
)";

struct Arguments {
    std::string input;
    std::vector<std::string> outputs;
    bool quiet = false;
    /// Every other option, with its default.
    std::map<std::string, std::string> values{
        {"--name", ""},         {"--namespace", "levels"}, {"--scale", "1"},         {"--up", "y"},
        {"--keep-objects", ""}, {"--drop-objects", ""},    {"--keep-materials", ""}, {"--drop-materials", ""},
        {"--pivot", ""},        {"--origin", "0,0,0"},     {"--depfile", ""}};
};

/// The words of the command line, with each `@file` replaced by its lines.
inline std::expected<std::vector<std::string>, std::string> expanded(const std::vector<std::string>& words) {
    std::vector<std::string> all;
    for (const std::string& word : words) {
        if (!word.starts_with('@')) {
            all.push_back(word);
            continue;
        }
        const auto text = read_file(detail::path_from_utf8(word.substr(1)));
        if (!text) return std::unexpected("cannot read the arguments in " + word.substr(1));
        std::istringstream lines(*text);
        for (std::string line; std::getline(lines, line);) {
            if (line.ends_with('\r')) line.pop_back();
            if (!line.empty()) all.push_back(line);
        }
    }
    return all;
}

inline std::expected<Arguments, std::string> parse_arguments(const std::vector<std::string>& words) {
    Arguments arguments;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const std::size_t equals = words[i].find('=');
        const std::string flag = words[i].substr(0, equals);
        const bool is_output = flag == "-o" || flag == "--output";
        if (!flag.starts_with('-')) {
            if (!arguments.input.empty()) return std::unexpected("more than one level was given: " + words[i]);
            arguments.input = words[i];
        } else if (flag == "-q" || flag == "--quiet") {
            arguments.quiet = true;
        } else if (!is_output && !arguments.values.contains(flag)) {
            return std::unexpected("unknown option " + flag);
        } else if (equals == std::string::npos && i + 1 == words.size()) {
            return std::unexpected(flag + " needs a value");
        } else {
            (is_output ? arguments.outputs.emplace_back() : arguments.values[flag]) =
                equals == std::string::npos ? words[++i] : words[i].substr(equals + 1);
        }
    }
    if (arguments.input.empty()) return std::unexpected("no level was given");
    return arguments;
}

/// Reads exactly as many numbers, split by commas, as there is room for.
inline bool read_numbers(std::string_view text, std::initializer_list<float*> numbers) {
    const char* at = text.data();
    const char* const end = at + text.size();
    for (float* const number : numbers) {
        if (number != *numbers.begin()) {
            if (at == end || *at != ',') return false;
            ++at;
        }
        const detail::Decimal found = detail::read_decimal(at, end);
        if (found.end == at) return false;
        *number = found.value;
        at = found.end;
    }
    return at == end;
}

/// The result refers to the arguments' text.
inline std::expected<ImportOptions, std::string> import_options(const Arguments& arguments) {
    const auto value = [&](const char* flag) { return std::string_view(arguments.values.at(flag)); };
    ImportOptions options{.up = value("--up") == "z" || value("--up") == "Z" ? UpAxis::z : UpAxis::y,
                          .keep_objects = value("--keep-objects"),
                          .drop_objects = value("--drop-objects"),
                          .keep_materials = value("--keep-materials"),
                          .drop_materials = value("--drop-materials"),
                          .pivot = value("--pivot")};
    if (options.up == UpAxis::y && value("--up") != "y" && value("--up") != "Y")
        return std::unexpected("--up must be y or z");
    if (!read_numbers(value("--scale"), {&options.scale})) return std::unexpected("--scale must be a number");
    if (!read_numbers(value("--origin"), {&options.origin.x, &options.origin.y, &options.origin.z}))
        return std::unexpected("--origin must be three numbers, as in 1,0,2.5");
    return options;
}

}  // namespace kiln::baker
