// The program that kiln_add_checks builds round a user's kiln_checks().

#include "../kiln-bake/command_line.hpp"
#include "../kiln-bake/report.hpp"
#include "../kiln-program/levels.hpp"
#include "entry.hpp"

#include <kiln/debug/checks.hpp>
#include <kiln/io/paths.hpp>
#include <kiln/io/write_file.hpp>

#include <iostream>

namespace {

using kiln::baker::failed;
using kiln::baker::say;

/// Leaves no page of an earlier run.
bool write_pages(const kiln::Checks& checks, const std::string& folder) {
    const auto path_of = [&](std::size_t index) {
        return folder + (index == 0 ? "/page.html" : "/page-" + std::to_string(index + 1) + ".html");
    };
    std::error_code absent;
    for (std::size_t i = 0; std::filesystem::remove(kiln::detail::path_from_utf8(path_of(i)), absent);) ++i;
    for (std::size_t i = 0; i < checks.page_count(); ++i) {
        const auto written = kiln::write_file(kiln::detail::path_from_utf8(path_of(i)),
                                              [&](std::ostream& out) { out << checks.page(i); });
        if (!written) {
            failed(path_of(i), written.error());
            return false;
        }
        say("  see " + path_of(i));
        if (const auto refusal = checks.page(i).refusal())
            std::cerr << "  it has no picture: " << refusal->detail() << '\n';
    }
    return true;
}

/// Leaves none of an earlier run.
bool write_pointfile(const kiln::Checks& checks, const std::string& path) {
    std::error_code absent;
    std::filesystem::remove(kiln::detail::path_from_utf8(path), absent);
    if (checks.pointfile().empty()) return true;
    const auto written =
        kiln::write_file(kiln::detail::path_from_utf8(path), [&](std::ostream& out) { out << checks.pointfile(); });
    if (!written) failed(path, written.error());
    return written.has_value();
}

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words = kiln::baker::arguments_in_utf8(argc, argv);
    if (words.size() != 2 && words.size() != 4) {
        std::cerr << "Usage: " << argv[0] << " SOURCE_FILE FOLDER_FOR_PAGES [START_OF_DEPFILE PROGRAM]\n";
        return 2;
    }
    if (words.size() == 4 && kiln::program::write_depfile(words[1], words[2], words[3]) != 0) return 1;
    const std::string& source = words[0];
    kiln::Checks checks(std::cerr);
    for (const auto& [level, file] : kiln::program::levels().files) checks.name_file(level, file);
    kiln_checks(checks);
    if (checks.count() == 0) {
        say(source + ":1: error: kiln_checks() checked nothing. Pass each guard's verdict to check().");
        return 1;
    }
    if (checks.failures() == 0) {
        std::cerr << "kiln: " << checks.count() << " of " << checks.count() << " checks passed\n";
    } else {
        std::cerr << "kiln: " << checks.failures() << " of " << checks.count() << " checks failed\n";
        if (checks.page_count() == 0) std::cerr << "  for a picture, call check.draw(level) first\n";
    }
    const bool is_written = write_pages(checks, words[1]) && write_pointfile(checks, words[1] + "/fault.pts");
    return is_written && checks.failures() == 0 ? 0 : 1;
}
