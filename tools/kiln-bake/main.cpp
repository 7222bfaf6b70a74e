// kiln-bake: runs kiln's own readers and builder once, and writes the level out.

#include "arguments.hpp"
#include "header.hpp"

#include <kiln/debug/page.hpp>
#include <kiln/io/io.hpp>

#include <iostream>

namespace kiln::baker {
namespace {

using Path = std::filesystem::path;

int misused(const std::string& why) {
    std::cerr << "kiln-bake: " << why << ". Try --help.\n";
    return 2;
}

/// In the form that editors and build tools recognise.
int failed(const std::string& file, const Error& error) {
    std::cerr << file << (error.line() != 0 ? ":" + std::to_string(error.line()) : "")
              << ": error: " << Error(error.code(), 0, error.detail()) << '\n';
    return 1;
}

std::string extension_of(const std::string& file) { return detail::lower_case_extension(detail::path_from_utf8(file)); }
bool is_header(const std::string& file) { return extension_of(file) == ".hpp" || extension_of(file) == ".h"; }

std::string make_escaped(std::string_view path) {
    std::string escaped;
    for (const char letter : path) {
        if (letter == ' ' || letter == '#') escaped += '\\';
        escaped.append(letter == '$' ? 2 : 1, letter);
    }
    return escaped;
}

class Baker {
public:
    Baker(const Arguments& arguments, const ImportOptions& options) : arguments_(arguments), options_(options) {}

    int run() {
        if (const std::string fault = check_outputs(); !fault.empty()) return misused(fault);
        const auto level = load();
        if (!level) return failed(arguments_.input, level.error());
        for (const std::string& output : arguments_.outputs) {
            progress("writing " + output);
            const auto written =
                write_file(detail::path_from_utf8(output), [&](std::ostream& out) { write(out, output, *level); });
            if (!written) return failed(output, written.error());
        }
        const std::string& depfile = arguments_.depfile;
        if (!depfile.empty()) {
            const auto written =
                write_file(detail::path_from_utf8(depfile), [&](std::ostream& out) { write_rule(out); });
            if (!written) return failed(depfile, written.error());
        }
        if (!arguments_.quiet) summarise(*level);
        return 0;
    }

private:
    [[nodiscard]] std::string name_in(const std::string& header) const {
        const std::string& name = arguments_.name;
        return name.empty() ? detail::utf8_of(detail::path_from_utf8(header).stem()) : name;
    }

    [[nodiscard]] std::string check_outputs() const {
        if (!is_cpp_name(arguments_.space, true)) return "--namespace is not a C++ name";
        for (const std::string& output : arguments_.outputs) {
            if (!is_header(output) && extension_of(output) != ".kiln" && extension_of(output) != ".html")
                return output + " must end in .hpp, .h, .kiln or .html";
            if (is_header(output) && !is_cpp_name(name_in(output), false))
                return "'" + name_in(output) + "' is not a C++ name: give one with --name";
        }
        if (extension_of(arguments_.input) != ".kiln") return "";
        for (const detail::NamedOption& option : detail::named_options) {
            const auto is_changed = [&](auto member) { return options_.*member != ImportOptions{}.*member; };
            if (std::visit(is_changed, option.member))
                return "--" + std::string(option.name) + " cannot change a stored level";
        }
        return "";
    }

    /// Small levels are done before anyone could read this.
    void progress(const std::string& step) const {
        if (is_long_work_) std::cerr << "kiln-bake: " << step << '\n';
    }

    std::expected<LevelStorage, Error> load() {
        const Path path = detail::path_from_utf8(arguments_.input);
        std::error_code absent;
        is_long_work_ = std::filesystem::file_size(path, absent) > 4'000'000 && !absent;
        progress("reading " + arguments_.input);
        if (extension_of(arguments_.input) == ".kiln") {
            const auto bytes = read_file(path);
            if (!bytes) return std::unexpected(bytes.error());
            files_read_.push_back(path);
            return load_level(std::as_bytes(std::span(*bytes)));
        }
        const auto mesh = read_mesh(path, options_, &files_read_);
        if (!mesh) return std::unexpected(mesh.error());
        is_long_work_ = is_long_work_ || mesh->triangles().size() > 100'000;
        progress("building a tree over " + std::to_string(mesh->triangles().size()) + " triangles");
        return build_level(*mesh);
    }

    void write(std::ostream& out, const std::string& output, Level level) const {
        if (is_header(output)) {
            write_header(out, level, arguments_.space, name_in(output), arguments_.option_texts());
        } else if (extension_of(output) == ".html") {
            out << DebugPage(level, detail::utf8_of(detail::path_from_utf8(arguments_.input).filename()));
        } else {
            const std::vector<std::byte> bytes = save_level(level);
            out.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
        }
    }

    void write_rule(std::ostream& out) const {
        const char* separator = "";
        for (const std::string& output : arguments_.outputs)
            out << std::exchange(separator, " ") << make_escaped(output);
        out << ':';
        for (const Path& file : files_read_) out << ' ' << make_escaped(detail::utf8_of(file));
        out << '\n';
    }

    void summarise(Level level) const {
        progress("looking for open edges");
        std::size_t degenerate = 0;
        for (std::size_t i = 0; i < level.triangle_count(); ++i)
            degenerate += is_degenerate(level.triangle(i)) ? 1U : 0U;
        std::cout << arguments_.input << "\n  triangles: " << level.triangle_count()
                  << "\n  bytes: " << level.size_bytes() << "\n  open edges: " << open_edges(level).size()
                  << "\n  degenerate triangles: " << degenerate << "\n  markers: " << level.marker_count()
                  << "\n  bounds: " << level.bounds().min << " to " << level.bounds().max << "\n  content hash: 0x"
                  << std::hex << content_hash(level) << '\n';
    }

    const Arguments& arguments_;
    const ImportOptions& options_;
    std::vector<Path> files_read_;
    bool is_long_work_ = false;
};

int run(const std::vector<std::string>& command_line) {
    const auto words = expanded(command_line);
    if (!words) return misused(words.error());
    for (const std::string& word : *words) {
        if (word == "-h" || word == "--help") {
            print_usage(std::cout);
            return 0;
        }
        if (word == "--version") {
            std::cout << "kiln-bake " KILN_VERSION "\n";
            return 0;
        }
    }
    const auto arguments = parse_arguments(*words);
    if (!arguments) return misused(arguments.error());
    const auto options = import_options(*arguments);
    return options ? Baker(*arguments, *options).run() : misused(options.error());
}

}  // namespace
}  // namespace kiln::baker

int main(int argc, char** argv) { return kiln::baker::run({argv + 1, argv + argc}); }
