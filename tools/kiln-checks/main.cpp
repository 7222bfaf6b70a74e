// The program that kiln_add_checks builds round a user's kiln_checks(). Usage: PROGRAM SOURCE_FILE FOLDER_FOR_PAGES

#include "../kiln-bake/command_line.hpp"
#include "../kiln-bake/report.hpp"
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

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words = kiln::baker::arguments_in_utf8(argc, argv);
    if (words.size() != 2) {
        std::cerr << "Usage: " << argv[0] << " SOURCE_FILE FOLDER_FOR_PAGES\n";
        return 2;
    }
    const std::string& source = words[0];
    kiln::Checks checks(std::cerr);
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
    return write_pages(checks, words[1]) && checks.failures() == 0 ? 0 : 1;
}
