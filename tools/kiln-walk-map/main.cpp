// The program that kiln_add_walk_map builds round a user's kiln_walk_map().

#include "../kiln-bake/command_line.hpp"
#include "../kiln-bake/constant_header.hpp"
#include "../kiln-bake/report.hpp"
#include "../kiln-program/levels.hpp"
#include "entry.hpp"

#include <kiln/debug/print.hpp>
#include <kiln/io/paths.hpp>
#include <kiln/io/write_file.hpp>

#include <iostream>

namespace kiln::baker {
namespace {

void write_walk_map(std::ostream& out, WalkMap map, const std::string& space, const std::string& name) {
    Constant constant{space, name, "#include <kiln/play/walk/map.hpp>"};
    for (const std::uint32_t word : map.words()) constant.hash = detail::hash_word(constant.hash, word);
    write_constant_header(out, constant, [&] {
        out << "inline constexpr ::std::uint32_t kiln_data_of_" << name << "[] = {";
        write_numbers(out, map.words());
        out << "};\n\nstatic_assert(::kiln::view_walk_map(kiln_data_of_" << name
            << ").has_value(), \"another release of kiln made this walk map. Make it again.\");\n"
            << "inline constexpr ::kiln::WalkMap " << name << " = *::kiln::view_walk_map(kiln_data_of_" << name << ");";
    });
}

int run(const std::string& source, const std::string& header, const std::string& space, const std::string& name) {
    const std::expected<WalkMapStorage, Error> map = kiln_walk_map();
    if (!map) return failed(source + ":1", map.error());
    const auto written =
        write_file(detail::path_from_utf8(header), [&](std::ostream& out) { write_walk_map(out, *map, space, name); });
    if (!written) return failed(header, written.error());
    detail::note_unused_links(std::cerr, source + ":1", *map);
    std::cerr << "kiln: " << name << " has " << map->view().place_count() << " places in "
              << map->view().words().size_bytes() << " bytes\n";
    return 0;
}

}  // namespace
}  // namespace kiln::baker

int main(int argc, char** argv) {
    const std::vector<std::string> words = kiln::baker::arguments_in_utf8(argc, argv);
    if (words.size() == 7 && kiln::program::write_depfile(words[4], words[5], words[6]) != 0) return 1;
    if (words.size() == 4 || words.size() == 7) return kiln::baker::run(words[0], words[1], words[2], words[3]);
    std::cerr << "Usage: " << argv[0] << " SOURCE_FILE HEADER NAMESPACE NAME [FOLDER START_OF_DEPFILE PROGRAM]\n";
    return 2;
}
