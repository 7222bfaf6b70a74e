#pragma once

#include <kiln/core/compile_error.hpp>
#include <kiln/formats/obj.hpp>
#include <kiln/level/bake.hpp>

#include <cstddef>
#include <expected>
#include <string_view>
#include <utility>

// What the headers of kiln_add_level's COMPILER route call, besides the readers and bake_with().

namespace kiln::detail {

/// Whether an OBJ's `f` and `fo` lines give more than `most` triangles. A face has two fewer than it has corners.
/// `bytes` are those of the text. See PlainObjLines.
template <Sequence Letters>
constexpr bool has_more_triangles(const Letters& bytes, std::string_view text, std::size_t most) noexcept {
    // Loops need not look for the end of the text if it ends with a line.
    const std::size_t size = whole_lines_of(text);
    std::size_t triangles = 0;
    // A triangle takes a blank and a digit at the least, so most files need not be read to their end.
    for (std::size_t at = 0; triangles <= most && triangles + (size - at) / 2 > most; ++at) {
        while (bytes[at] == ' ' || bytes[at] == '\t') ++at;
        if (bytes[at] == 'f') {
            at += bytes[at + 1] == 'o' ? 2U : 1U;
            for (std::size_t corners = 0; bytes[at] == ' ' || bytes[at] == '\t';) {
                ++at;
                if (bytes[at] < '-' || bytes[at] > '9') continue;
                if (++corners > 2) ++triangles;
                while (bytes[++at] > ' ') {
                }
            }
        }
        while (bytes[at] > '\r' || (bytes[at] != '\n' && bytes[at] != '\r')) ++at;
    }
    return triangles > most;
}

/// Counts the triangles first, where no pattern leaves any out, since reading too many would take minutes.
template <Sequence Letters>
constexpr std::expected<Mesh, Error> count_and_read_obj(const Letters& letters, std::string_view text,
                                                        const ImportOptions& options) {
    const bool takes_all = options.keep_objects.empty() && options.drop_objects.empty() &&
                           options.keep_materials.empty() && options.drop_materials.empty();
    if (takes_all && has_more_triangles(letters, text, limits::compiler_triangles))
        return fail(ErrorCode::too_many_triangles);
    return read_obj_text(letters, text, options);
}

/// `file` ends with a zero that is not part of it.
template <std::size_t Size>
    requires(Size > 0)
constexpr std::expected<Mesh, Error> read_obj_to_bake(const char (&file)[Size], const ImportOptions& options) {
    Chars storage;
    const std::string_view text = decoded_text({file, Size - 1}, storage);
    if (text.data() == file) return count_and_read_obj(file, text, options);
    return count_and_read_obj(text.data(), text, options);
}

// A constant expression can print nothing. But a compiler warns of a call to a deprecated function, and spells out its
// template arguments.

template <Text... Pieces>
    requires(sizeof...(Pieces) > 0)
struct NoticeWords {};

template <Text... Words>
[[deprecated("a notice about a level")]] consteval bool notice(NoticeWords<Words...> /*words*/) {
    return true;
}

constexpr Report report_of(std::string_view source, const Notice& found) noexcept {
    Report report = report_of(source, found.cause);
    if (found.count > 1) report << "\n" << found.count << " times";
    return report;
}

template <Report Source, std::size_t... Index>
    requires(Source.size > 0)
consteval auto words_of_report(std::index_sequence<Index...> /*pieces*/) {
    return NoticeWords<piece_as_text<Source, Index>()...>{};
}

/// What to pass to notice(). The level's own header makes that call, since an installed header gives no warnings.
template <const Level& Baked, const BakeSettings& Settings, std::size_t Index>
    requires(Index < Baked.notice_count())
consteval auto words_of_notice() {
    constexpr Report report = report_of(Settings.source.view(), Baked.notice_at(Index));
    return words_of_report<report>(std::make_index_sequence<piece_count(report)>{});
}

}  // namespace kiln::detail
