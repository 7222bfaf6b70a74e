#pragma once

#include <algorithm>
#include <iomanip>
#include <map>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// A flag is a member of Arguments and a row of the table below. Parsing, help and messages all come from there.

namespace kiln::baker {

using Texts = std::vector<std::string>;
/// A number that is not negative.
using Amount = std::optional<float>;
/// Values, by the names in options.def.
using ImportTexts = std::map<std::string, std::string>;

/// What the command line says.
struct Arguments {
    std::string input;
    Texts argument_files;

    Texts outputs;
    std::string name, space = "levels", depfile;
    bool number_lists = false, depfile_without_level = false, quiet = false, help = false, version = false;

    ImportTexts import_options;

    /// The first flag for exploring that was given, if any.
    std::string exploring_flag;
    std::string rules, skill, baseline, write_baseline, region;
    bool region_is_exit = false;
    Texts starts, targets, forbidden, exits;
    Amount radius, height, crouch_height, step_height, max_slope, jump_height, speed, gravity, max_places;
};

namespace topic {
inline constexpr std::string_view writing = "What to write:";
inline constexpr std::string_view reading = "How to read the file. A PATTERN may be repeated:";
inline constexpr std::string_view rules = "How to check that it can be finished:";
inline constexpr std::string_view exploring =
    "How to explore it, with lengths as they are after --scale. A PATTERN may be repeated:";
}  // namespace topic

struct Flag {
    /// The member's type says what the flag takes: nothing, one text, any number of texts, and so on.
    using Member = std::variant<bool Arguments::*, std::string Arguments::*, Texts Arguments::*, Amount Arguments::*,
                                ImportTexts Arguments::*>;

    std::string_view topic, name, form;
    Member member;
    std::string_view help;
    std::string_view letter{};  ///< Its short name.

    [[nodiscard]] bool takes_value() const { return !std::holds_alternative<bool Arguments::*>(member); }
};

// clang-format off
inline constexpr Flag flags[] = {
    {topic::writing, "--output", "FILE", &Arguments::outputs, "Write a header (.hpp, .h), a stored level (.kiln), a 3D view (.html) or a pointfile (.pts).", "-o"},
    {topic::writing, "--name", "NAME", &Arguments::name, "The level's name in a header. By default, that of the header."},
    {topic::writing, "--namespace", "NAME", &Arguments::space, "Its namespace. By default, levels."},
    {topic::writing, "--number-lists", "", &Arguments::number_lists, "Write a header as a list of numbers, which MSVC needs."},
    {topic::writing, "--depfile", "FILE", &Arguments::depfile, "Write a make rule that lists the files read."},
    {topic::writing, "--depfile-without-level", "", &Arguments::depfile_without_level, "Leave LEVEL itself out of that rule."},
    {topic::writing, "--quiet", "", &Arguments::quiet, "Print no summary.", "-q"},
    {topic::writing, "--help", "", &Arguments::help, "Print only this.", "-h"},
    {topic::writing, "--version", "", &Arguments::version, "Print only the version."},

#define KILN_OPTION(flag, member, form, help) {topic::reading, "--" flag, form, &Arguments::import_options, help},
#include <kiln/formats/options.def>
#undef KILN_OPTION

    {topic::rules, "--rules", "quake|properties", &Arguments::rules, "Play it by Quake's entities, or by custom properties."},
    {topic::rules, "--skill", "0|1|2|3", &Arguments::skill, "Which of Quake's entities are there. By default, 1."},
    {topic::rules, "--baseline", "FILE", &Arguments::baseline, "Accept the faults that this file lists."},
    {topic::rules, "--write-baseline", "FILE", &Arguments::write_baseline, "Make the file list the faults that there are now."},

    {topic::exploring, "--start", "PATTERN|X,Y,Z", &Arguments::starts, "Explore from these markers, or this point."},
    {topic::exploring, "--reach", "PATTERN", &Arguments::targets, "Markers that it must be able to touch."},
    {topic::exploring, "--never-reach", "PATTERN", &Arguments::forbidden, "Markers that it must not."},
    {topic::exploring, "--exit", "PATTERN", &Arguments::exits, "Markers whose boxes it is meant to leave by, such as kill zones."},
    {topic::exploring, "--radius", "NUMBER", &Arguments::radius, "Of the character. By default, 0.4."},
    {topic::exploring, "--height", "NUMBER", &Arguments::height, "By default, 1.8."},
    {topic::exploring, "--crouch-height", "NUMBER", &Arguments::crouch_height, "By default, 0.6 of its height."},
    {topic::exploring, "--step-height", "NUMBER", &Arguments::step_height, "By default, 0.75 of its radius."},
    {topic::exploring, "--max-slope", "NUMBER", &Arguments::max_slope, "In degrees. By default, 50."},
    {topic::exploring, "--jump-height", "NUMBER", &Arguments::jump_height, "By default, it does not jump."},
    {topic::exploring, "--speed", "NUMBER", &Arguments::speed, "In a second. By default, 5."},
    {topic::exploring, "--gravity", "NUMBER", &Arguments::gravity, "By default, 9.81."},
    {topic::exploring, "--max-places", "NUMBER", &Arguments::max_places, "When to give up. By default, 1000000."},
    {topic::exploring, "--region", "X,Y,Z:X,Y,Z", &Arguments::region, "Explore only what is over or under the box with these corners."},
    {topic::exploring, "--region-is-exit", "", &Arguments::region_is_exit, "Take play to end at the edge of that."},
};
// clang-format on

/// The flag that a word such as `-o` or `--scale=2` names, or null.
inline const Flag* find_flag(std::string_view word) {
    const std::string_view name = word.substr(0, word.find('='));
    for (const Flag& flag : flags)
        if (name == flag.name || (name == flag.letter && !name.empty())) return &flag;
    return nullptr;
}

/// The name of the flag that sets a member, for messages.
inline std::string flag_of(const Flag::Member& member) {
    return std::string(std::ranges::find(flags, member, &Flag::member)->name);
}

inline void print_usage(std::ostream& out) {
    out << "Usage: kiln-bake LEVEL [OPTION]... [@FILE]...\n\n"
           "Bakes a .obj, .gltf, .glb or .map file, or a .r16, .raw, .pgm or .png height map, or reads a stored\n"
           ".kiln level, and prints a summary.\n"
           "An @FILE holds more arguments, one to a line.\n";
    for (std::string_view heading; const Flag& flag : flags) {
        if (flag.topic != heading) out << '\n' << (heading = flag.topic) << '\n';
        std::string spelling(flag.letter);
        spelling.append(spelling.empty() ? "" : ", ").append(flag.name).append(" ").append(flag.form);
        constexpr int width = 27;
        if (spelling.size() >= width) spelling += '\n' + std::string(width + 2, ' ');
        out << "  " << std::left << std::setw(width) << spelling << flag.help << '\n';
    }
}

}  // namespace kiln::baker
