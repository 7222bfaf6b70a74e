#pragma once

#include <kiln/core/error.hpp>
#include <kiln/core/printable.hpp>
#include <kiln/formats/notice.hpp>

#include <iostream>
#include <sstream>
#include <string>
#include <string_view>

namespace kiln::baker {

/// Every line that may hold a user's text is printed by this, so that it stays one line of text.
inline void say(std::string_view line, std::ostream& out = std::cerr) {
    // One write, so that the lines of programs that a build runs at once do not mix.
    std::ostringstream whole;
    detail::write_printable(whole, line);
    out << whole.str() + '\n';
}

/// In the form that editors and build tools recognise.
inline std::string diagnostic(std::string line, std::string_view severity, const Error& cause) {
    if (cause.line() != 0) line += ':' + std::to_string(cause.line());
    line.append(": ").append(severity).append(": ").append(cause.message());
    if (!cause.detail().empty()) line.append(": ").append(cause.detail());
    return line;
}

inline void say_notice(const std::string& file, const Notice& notice) {
    const std::string count = notice.count > 1 ? " (" + std::to_string(notice.count) + " times)" : "";
    say(diagnostic(file, "notice", notice.cause) + count);
}

/// Gives the program's exit status.
inline int misused(const std::string& why) {
    say("kiln-bake: " + why + ". Try --help.");
    return 2;
}

/// Gives the program's exit status.
inline int failed(const std::string& file, const Error& error) {
    say(diagnostic(file, "error", error));
    return 1;
}

}  // namespace kiln::baker
