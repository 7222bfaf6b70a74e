// kiln-bake: runs kiln's own readers and builder once, and writes the level out.
// With KILN_BAKE_ONLY defined it cannot explore, and is much quicker to compile.

#include "arguments.hpp"
#include "command_line.hpp"
#include "decoders.hpp"
#include "depfile.hpp"
#include "files.hpp"
#include "findings.hpp"
#include "header.hpp"
#include "report.hpp"
#ifndef KILN_BAKE_ONLY
#include "exploring.hpp"
#endif

#include <kiln/debug/page.hpp>
#include <kiln/io/io.hpp>

#include <iostream>

namespace kiln::baker {
namespace {

bool is_header(const std::string& file) { return extension_of(file) == ".hpp" || extension_of(file) == ".h"; }
bool is_picture(const std::string& file) { return is_page(file) || extension_of(file) == ".pts"; }

class Baker {
public:
    explicit Baker(const Arguments& arguments) : arguments_(arguments) {}

    int run() {
        if (const std::string fault = check_outputs(); !fault.empty()) return misused(fault);
        const auto start = std::filesystem::file_time_type::clock::now();
        const auto level = load();
        if (!level) return failed(arguments_.input, level.error());
        say_notices(*level);
        if (const std::string fault = check_nothing_is_lost(arguments_, files_read_); !fault.empty())
            return misused(fault);
        DebugPage page(*level, detail::utf8_of(detail::path_from_utf8(arguments_.input).filename()));
        const bool explores = !arguments_.exploring_flag.empty();
        for (const std::string& output : arguments_.outputs) {
            const std::optional<Error> refusal = page.refusal();
            if (!refusal || !is_page(output)) continue;
            // A page without a picture still lists the faults.
            if (!explores) return failed(output, *refusal);
            say(output + ": notice: it has no picture: " + std::string(refusal->detail()));
        }
        if (const int status = explores ? explore_level(*level, page) : 0; status != 0) return status;
        for (const std::string& output : arguments_.outputs) {
            // A level that fails is drawn, and no more.
            if (found_.has_failed && !is_picture(output)) continue;
            if (found_.has_failed) say("  see " + output);
            if (extension_of(output) == ".pts" && found_.pointfile.empty())
                say(output + ": notice: it is empty, since there is no way to show");
            progress("writing " + output);
            const auto written = write_file(detail::path_from_utf8(output),
                                            [&](std::ostream& out) { write(out, output, *level, page); });
            if (!written) return failed(output, written.error());
            keep_older_than_edits(output, files_read_, start);
        }
        const std::string& depfile = arguments_.depfile;
        if (!depfile.empty()) {
            const auto written = write_file(detail::path_from_utf8(depfile),
                                            [&](std::ostream& out) { write_rule(out, arguments_, files_read_); });
            if (!written) return failed(depfile, written.error());
        }
        if (!arguments_.quiet) summarise(*level);
        return found_.has_failed ? 1 : 0;
    }

private:
    [[nodiscard]] std::string name_in(const std::string& header) const {
        const std::string& name = arguments_.name;
        return name.empty() ? detail::utf8_of(detail::path_from_utf8(header).stem()) : name;
    }

    [[nodiscard]] std::string check_outputs() const {
        if (!is_cpp_name(arguments_.space, true))
            return flag_of(&Arguments::space) + " is not a C++ name, or holds a keyword";
        if (!arguments_.depfile.empty() && arguments_.outputs.empty())
            return flag_of(&Arguments::depfile) + " needs an output for its rule to make: give one with -o";
        for (const std::string& output : arguments_.outputs) {
            if (!is_header(output) && extension_of(output) != ".kiln" && !is_picture(output))
                return output + " must end in .hpp, .h, .kiln, .html or .pts";
            if (extension_of(output) == ".pts" && arguments_.exploring_flag.empty())
                return output + " needs " + flag_of(&Arguments::rules) + " or " + flag_of(&Arguments::starts);
            if (is_header(output) && !is_cpp_name(name_in(output), false))
                return "'" + name_in(output) + "' is not a C++ name, or is a keyword: give one with " +
                       flag_of(&Arguments::name);
        }
        if (extension_of(arguments_.input) != ".kiln") return "";
        ImportOptions unused;
        for (const auto& [name, value] : arguments_.import_options) {
            if (detail::set_option({name, value}, unused) == detail::OptionValue::unusual)
                return "--" + name + " cannot change a stored level";
        }
        return "";
    }

    void say_notices(Level level) const {
        for (std::size_t i = 0; i < level.notice_count(); ++i) {
            const Notice notice = level.notice_at(i);
            // The rules swim in a liquid, so it is not left out.
            bool is_played = false;
            for (std::size_t k = 0; k < level.liquid_count() && !arguments_.rules.empty() && !is_played; ++k)
                is_played =
                    notice.cause.code() == ErrorCode::not_solid && level.liquid_at(k).texture == notice.cause.detail();
            if (!is_played) say_notice(arguments_.input, notice);
        }
    }

    /// Small levels are done before anyone could read this.
    void progress(const std::string& step) const {
        if (is_long_work_) say("kiln-bake: " + step);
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
        if (detail::is_height_map_extension(extension_of(arguments_.input))) {
            const auto map = read_any_height_map(path, import_options(arguments_));
            if (!map) return std::unexpected(map.error());
            files_read_.push_back(path);
            return build_level(*map);
        }
        const auto mesh = read_any_mesh(path, import_options(arguments_), &files_read_);
        if (!mesh) return std::unexpected(mesh.error());
        is_long_work_ = is_long_work_ || mesh->triangles().size() > 100'000;
        progress("building a tree over " + std::to_string(mesh->triangles().size()) + " triangles");
        return build_level(*mesh);
    }

    /// Gives the exit status, if it could not start.
    int explore_level([[maybe_unused]] Level level, [[maybe_unused]] DebugPage& page) {
#ifdef KILN_BAKE_ONLY
        return misused("this copy only bakes. To explore, configure with -DKILN_BUILD_BAKER=ON");
#else
        const auto plan = plan_expedition(arguments_, level);
        if (!plan) return misused(plan.error());
        const auto found = Examiner(arguments_, *plan, level, extension_of(arguments_.input) != ".kiln", page).run();
        if (found) found_ = *found;
        return found ? 0 : 1;
#endif
    }

    void write(std::ostream& out, const std::string& output, Level level, const DebugPage& page) const {
        if (is_header(output)) {
            write_header(out, level, name_in(output), arguments_);
        } else if (is_page(output)) {
            out << page;
        } else if (extension_of(output) == ".pts") {
            out << found_.pointfile;
        } else {
            const std::vector<std::byte> bytes = save_level(level);
            out.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
        }
    }

    void summarise(Level level) const {
        say(arguments_.input, std::cout);
        std::cout << "  triangles: " << level.triangle_count() << "\n  bytes: " << level.size_bytes() << '\n';
        if (const std::optional<HeightField> grid = level.height_field()) {
            std::cout << "  samples: " << grid->columns() << " by " << grid->rows() << '\n';
        } else {
            summarise_flaws(level);
        }
        std::cout << "  markers: " << level.marker_count() << "\n  bounds: " << level.bounds().min << " to "
                  << level.bounds().max << "\n  content hash: 0x" << std::hex << content_hash(level) << std::dec << '\n'
                  << found_.summary;
    }

    void summarise_flaws(Level level) const {
        progress("looking for open edges");
        std::size_t degenerate = 0;
        for (std::size_t i = 0; i < level.triangle_count(); ++i)
            degenerate += is_degenerate(level.triangle(i)) ? 1U : 0U;
        std::cout << "  open edges: " << open_edges(level).size() << "\n  degenerate triangles: " << degenerate << '\n';
    }

    const Arguments& arguments_;
    std::vector<Path> files_read_;
    Findings found_;
    bool is_long_work_ = false;
};

int run(const Texts& command_line) {
    const auto arguments = parse_arguments(command_line);
    if (!arguments) return misused(arguments.error());
    if (arguments->help) {
        print_usage(std::cout);
    } else if (arguments->version) {
        std::cout << "kiln-bake " KILN_VERSION "\n";
    } else {
        return Baker(*arguments).run();
    }
    return 0;
}

}  // namespace
}  // namespace kiln::baker

int main(int argc, char** argv) {
    using namespace kiln;
    const auto status = detail::unless_a_path_is_ill_formed(
        [&] { return std::expected<int, Error>(baker::run(baker::arguments_in_utf8(argc, argv))); });
    return status ? *status : baker::failed("kiln-bake", status.error());
}
