#pragma once

#include <kiln/formats/option_text.hpp>
#include <kiln/io/paths.hpp>
#include <kiln/io/read_file.hpp>

#include <expected>
#include <iomanip>
#include <map>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::baker {

inline void print_usage(std::ostream& out) {
    out << R"(Usage: kiln-bake LEVEL [-o FILE]... [OPTION]...

Bakes a .obj, .gltf or .glb file, or reads a stored .kiln level, and prints a summary.

  -o, --output FILE         Write FILE, whole or not at all. Its extension says what it is:
                            .hpp or .h (a constexpr kiln::Level), .kiln (a stored level) or .html (a 3D view).
  --name NAME               The level's name in a header. By default, that of the header.
  --namespace NAME          Its namespace. By default, levels.
  --depfile FILE            Write a make rule that lists the files read.
  -q, --quiet               Print no summary.
  @FILE                     Read more arguments from FILE, one to a line.
  -h, --help, --version

How to read the file:
)";
    for (const detail::NamedOption& option : detail::named_options) {
        const std::string flag = "--" + std::string(option.name) + ' ' + std::string(option.form);
        out << "  " << std::left << std::setw(26) << flag << option.help << '\n';
    }
}

struct Arguments {
    std::string input;
    std::vector<std::string> outputs;
    std::string name;
    std::string space = "levels";
    std::string depfile;
    bool quiet = false;
    std::map<std::string, std::string> import_options;

    /// Where a flag's value goes, or null if there is no such flag.
    std::string* place_for(const std::string& flag) {
        if (flag == "-o" || flag == "--output") return &outputs.emplace_back();
        if (flag == "--name") return &name;
        if (flag == "--namespace") return &space;
        if (flag == "--depfile") return &depfile;
        if (flag.starts_with("--") && detail::find_option(flag.substr(2))) return &import_options[flag.substr(2)];
        return nullptr;
    }

    [[nodiscard]] std::vector<detail::OptionText> option_texts() const {
        std::vector<detail::OptionText> texts;
        texts.reserve(import_options.size());
        for (const auto& [option, value] : import_options) texts.push_back({option, value});
        return texts;
    }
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
        if (!flag.starts_with('-')) {
            if (!arguments.input.empty()) return std::unexpected("more than one level was given: " + words[i]);
            arguments.input = words[i];
        } else if (flag == "-q" || flag == "--quiet") {
            arguments.quiet = true;
        } else {
            std::string* const value = arguments.place_for(flag);
            if (value == nullptr) return std::unexpected("unknown option " + flag);
            if (equals == std::string::npos && i + 1 == words.size()) return std::unexpected(flag + " needs a value");
            *value = equals == std::string::npos ? words[++i] : words[i].substr(equals + 1);
        }
    }
    if (arguments.input.empty()) return std::unexpected("no level was given");
    return arguments;
}

/// The result refers to the arguments' text.
inline std::expected<ImportOptions, std::string> import_options(const Arguments& arguments) {
    const auto options = detail::read_options(arguments.option_texts());
    if (options) return *options;
    const std::string name(options.error());
    return std::unexpected("--" + name + " takes " + std::string(detail::find_option(name)->form) + ", not '" +
                           arguments.import_options.at(name) + "'");
}

}  // namespace kiln::baker
