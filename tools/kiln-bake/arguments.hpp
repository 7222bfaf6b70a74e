#pragma once

#include "flags.hpp"

#include <kiln/formats/encoding.hpp>
#include <kiln/formats/limits.hpp>
#include <kiln/formats/option_text.hpp>
#include <kiln/io/paths.hpp>
#include <kiln/io/read_file.hpp>

#include <expected>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

namespace kiln::baker {

/// Nothing, or what is wrong with the command line.
using Checked = std::expected<void, std::string>;

// Each of these puts a flag's value in its member.

inline Checked store(const Flag& flag, const std::string& value, bool& member) {
    member = true;
    if (value.empty()) return {};
    return std::unexpected(std::string(flag.name) + " takes no value");
}

inline Checked store(const Flag& /*flag*/, const std::string& value, std::string& member) {
    member = value;
    return {};
}

inline Checked store(const Flag& /*flag*/, const std::string& value, Texts& member) {
    member.push_back(value);
    return {};
}

inline Checked store(const Flag& flag, const std::string& value, Amount& member) {
    if (detail::read_option(value, member.emplace()) && *member >= 0 && *member <= limits::coordinate) return {};
    return std::unexpected(std::string(flag.name) + " takes a number that is not negative, not '" + value + "'");
}

inline Checked store(const Flag& flag, const std::string& value, ImportTexts& member) {
    const std::string name(flag.name.substr(2));
    if (ImportOptions unused; detail::set_option({name, value}, unused) == detail::OptionValue::malformed)
        return std::unexpected(std::string(flag.name) + " takes " + std::string(flag.form) + ", not '" + value + "'");
    std::string& text = member[name];
    if (flag.form != "PATTERN" || text.empty()) {
        text = value;
    } else if (!value.empty()) {
        text += '|' + value;
    }
    return {};
}

inline std::string without_outer_blanks(const std::string& text) {
    const std::size_t first = text.find_first_not_of(" \t");
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(" \t") + 1 - first);
}

/// Takes the words in turn, so that what follows a flag is its value, whatever that looks like.
class ArgumentReader {
public:
    Checked take(const std::string& word) {
        return waiting_ == nullptr && word.starts_with('@') ? take_file(word.substr(1)) : take_word(word);
    }

    std::expected<Arguments, std::string> finish() {
        if (waiting_ != nullptr) return std::unexpected(std::string(waiting_->name) + " needs a value");
        if (arguments_.input.empty() && !arguments_.help && !arguments_.version)
            return std::unexpected("no level was given");
        return arguments_;
    }

private:
    Checked set(const Flag& flag, const std::string& value) {
        if ((flag.topic == topic::exploring || flag.topic == topic::rules) && arguments_.exploring_flag.empty())
            arguments_.exploring_flag = flag.name;
        return std::visit([&](auto member) { return store(flag, value, arguments_.*member); }, flag.member);
    }

    Checked take_word(const std::string& word) {
        if (waiting_ != nullptr) return set(*std::exchange(waiting_, nullptr), word);
        if (!word.starts_with('-')) {
            if (!arguments_.input.empty()) return std::unexpected("more than one level was given: " + word);
            arguments_.input = word;
            return {};
        }
        const std::size_t equals = word.find('=');
        const Flag* const flag = find_flag(word);
        if (flag == nullptr) return std::unexpected("unknown option " + word.substr(0, equals));
        if (equals != std::string::npos) return set(*flag, word.substr(equals + 1));
        if (!flag->takes_value()) return set(*flag, "");
        waiting_ = flag;
        return {};
    }

    /// A line may part a flag from its value with blanks, as a command line does. Those round it are then slips.
    /// After an equals sign, or on a line of its own, a value is taken as it is.
    Checked take_line(const std::string& line) {
        const std::string trimmed = without_outer_blanks(line);
        if (trimmed.empty()) return {};
        if (waiting_ != nullptr || !trimmed.starts_with('-')) return take_word(line);
        std::istringstream words(trimmed);
        std::string name;
        std::string word;
        words >> name >> word;
        if (name.contains('=')) return take_word(line.substr(line.find('-')));
        if (word.empty() || find_flag(name) == nullptr) return take_word(name);
        while (words >> word)
            if (find_flag(word) != nullptr) return std::unexpected("give " + word + " a line of its own");
        return take_word(name + '=' + without_outer_blanks(trimmed.substr(name.size())));
    }

    Checked take_file(const std::string& file) {
        const auto bytes = read_file(detail::path_from_utf8(file));
        if (!bytes)
            return std::unexpected("cannot read the arguments in " + file + ": " + std::string(bytes.error().detail()));
        arguments_.argument_files.push_back(file);
        // Notepad may add a byte-order mark, and PowerShell writes UTF-16.
        detail::Chars storage;
        std::string_view rest = detail::decoded_text(*bytes, storage);
        for (int number = 1; !rest.empty(); ++number) {
            if (const Checked taken = take_line(std::string(detail::take_line(rest))); !taken)
                return std::unexpected(file + ':' + std::to_string(number) + ": " + taken.error());
        }
        return {};
    }

    Arguments arguments_;
    const Flag* waiting_ = nullptr;  ///< For its value.
};

inline std::expected<Arguments, std::string> parse_arguments(const Texts& words) {
    ArgumentReader reader;
    for (const std::string& word : words)
        if (const Checked taken = reader.take(word); !taken) return std::unexpected(taken.error());
    return reader.finish();
}

/// The result refers to the arguments' text.
inline ImportOptions import_options(const Arguments& arguments) {
    ImportOptions options;
    for (const auto& [name, value] : arguments.import_options) detail::set_option({name, value}, options);
    return options;
}

}  // namespace kiln::baker
