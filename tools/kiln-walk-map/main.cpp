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

/// What is written of a map, and how a header reads that.
struct Shipment {
    std::span<const std::uint32_t> words;
    const char *include, *type, *view;
};

Shipment shipment_of(WalkMap map, bool is_whole) {
    if (is_whole) return {map.words(), "#include <kiln/play/walk/map.hpp>", "WalkMap", "view_walk_map"};
    return {map.routes().words(), "#include <kiln/play/walk/route_map.hpp>", "RouteMap", "view_route_map"};
}

void write_walk_map(std::ostream& out, const Shipment& map, const std::string& space, const std::string& name) {
    Constant constant{space, name, map.include};
    for (const std::uint32_t word : map.words) constant.hash = detail::hash_word(constant.hash, word);
    write_constant_header(out, constant, [&] {
        out << "inline constexpr ::std::uint32_t kiln_data_of_" << name << "[] = {";
        write_numbers(out, map.words);
        const std::string view = std::string("::kiln::") + map.view + "(kiln_data_of_" + name + ")";
        out << "};\n\nstatic_assert(" << view
            << ".has_value(), \"another release of kiln made this walk map. Make it again.\");\n"
            << "inline constexpr ::kiln::" << map.type << ' ' << name << " = *" << view << ';';
    });
}

int run(const std::string& source, const std::string& header, const std::string& space, const std::string& name,
        bool is_whole) {
    const std::expected<WalkMapStorage, Error> map = kiln_walk_map();
    if (!map) return failed(source + ":1", map.error());
    const Shipment shipment = shipment_of(*map, is_whole);
    const auto written = write_file(detail::path_from_utf8(header),
                                    [&](std::ostream& out) { write_walk_map(out, shipment, space, name); });
    if (!written) return failed(header, written.error());
    detail::note_unused_links(std::cerr, source + ":1", *map);
    std::cerr << "kiln: " << name << " has " << map->view().place_count() << " places in "
              << shipment.words.size_bytes() << " bytes\n";
    return 0;
}

}  // namespace
}  // namespace kiln::baker

int main(int argc, char** argv) {
    const std::vector<std::string> words = kiln::baker::arguments_in_utf8(argc, argv);
    if (words.size() == 8 && kiln::program::write_depfile(words[5], words[6], words[7]) != 0) return 1;
    if (words.size() == 5 || words.size() == 8)
        return kiln::baker::run(words[0], words[1], words[2], words[3], words[4] == "whole");
    std::cerr << "Usage: " << argv[0]
              << " SOURCE_FILE HEADER NAMESPACE NAME whole|routes [FOLDER START_OF_DEPFILE PROGRAM]\n";
    return 2;
}
