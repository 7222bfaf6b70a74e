#pragma once

#include "flags.hpp"

#include <kiln/io/paths.hpp>

#include <algorithm>
#include <filesystem>
#include <span>
#include <string>
#include <system_error>
#include <vector>

// How the files that are written stand to those that were read.

namespace kiln::baker {

inline std::string extension_of(const std::string& file) {
    return detail::lower_case_extension(detail::path_from_utf8(file));
}
inline bool is_page(const std::string& file) { return extension_of(file) == ".html"; }

using Path = std::filesystem::path;

/// Says which file would be lost, if any. Paths are compared as files, so that no link or other spelling hides one.
inline std::string check_nothing_is_lost(const Arguments& arguments, std::vector<Path> inputs) {
    for (const std::string& file : arguments.argument_files) inputs.push_back(detail::path_from_utf8(file));
    if (arguments.write_baseline.empty()) inputs.push_back(detail::path_from_utf8(arguments.baseline));
    std::vector<std::string> written = arguments.outputs;
    written.push_back(arguments.depfile);
    written.push_back(arguments.write_baseline);
    std::error_code absent;
    for (const std::string& output : written) {
        for (const Path& input : inputs) {
            if (std::filesystem::equivalent(detail::path_from_utf8(output), input, absent))
                return output + " is an input, and would be overwritten";
        }
    }
    const auto whole = [&](const std::string& file) {
        return std::filesystem::weakly_canonical("." / detail::path_from_utf8(file), absent);
    };
    for (const std::string& output : arguments.outputs) {
        if (!arguments.depfile.empty() && whole(output) == whole(arguments.depfile))
            return output + " is both an output and the depfile";
    }
    written.pop_back();
    for (const std::string& output : written) {
        if (!arguments.write_baseline.empty() && whole(output) == whole(arguments.write_baseline))
            return output + " is the baseline, and would be overwritten";
    }
    return "";
}

/// A build takes an output that is newer than its inputs for fresh, which it is not if one was saved after `start`.
inline void keep_older_than_edits(const std::string& output, std::span<const Path> inputs,
                                  std::filesystem::file_time_type start) {
    std::error_code absent;
    const auto is_edited = [&](const Path& file) { return std::filesystem::last_write_time(file, absent) > start; };
    if (std::ranges::any_of(inputs, is_edited))
        std::filesystem::last_write_time(detail::path_from_utf8(output), start, absent);
}

}  // namespace kiln::baker
