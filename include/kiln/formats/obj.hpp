#pragma once

#include <kiln/core/array_view.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/decimal.hpp>
#include <kiln/formats/encoding.hpp>
#include <kiln/formats/import.hpp>
#include <kiln/formats/obj_names.hpp>
#include <kiln/formats/obj_plain_lines.hpp>
#include <kiln/formats/polygon.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <string_view>
#include <utility>

namespace kiln {
namespace detail {

/// Reads OBJ text. It moves one raw pointer, because string_view's members cost the compiler ten times as much.
template <Lazy = {}>
class ObjReader {
public:
    /// `all_vertices` is for a file whose faces come before their vertices.
    constexpr ObjReader(std::string_view text, const ImportOptions& options, ArrayView<const Vector3> all_vertices = {})
        : names(options), at_(text.data()), end_(text.data() + text.size()), preloaded_(!all_vertices.empty()) {
        if consteval {
            // Unused room costs the compiler nothing, and moving to more room costs it as much as reading.
            mesh.reserve(text.size() / 16, text.size() / 8);
        }
        for (const Vector3& vertex : all_vertices) mesh.add_vertex(vertex);
        known_vertices_ = static_cast<std::int64_t>(all_vertices.size());
    }

    /// `letters` are those of the text. See PlainObjLines.
    template <Sequence Letters>
    constexpr void read(const Letters& letters, bool with_faces = true) {
        const char* const first = at_;
        PlainObjLines<Letters> plain(letters, {at_, static_cast<std::size_t>(end_ - at_)});
        while (at_ != end_) {
            plain.start = static_cast<std::size_t>(at_ - first);
            for (PlainLine line{}; (line = plain.read_line(known_vertices_)) != PlainLine::none; ++line_) {
                if (line == PlainLine::vertex) add_vertex(plain.coordinates);
                if (line == PlainLine::face && with_faces && !add_face(plain.corners, plain.corner_count)) return;
            }
            at_ = first + plain.start;
            if (find_word() && !read_statement(with_faces)) return;
            if (!skip_line()) return;
        }
    }

    [[nodiscard]] constexpr bool has_faces() const noexcept { return triangle_count_ > 0; }

    Mesh mesh;
    ObjNames<> names;
    std::optional<Error> error;

private:
    static constexpr bool is_line_end(char letter) noexcept { return letter == '\n' || letter == '\r'; }

    [[nodiscard]] constexpr bool continues_at(const char* at) const noexcept {
        return *at == '\\' && (at + 1 == end_ || is_line_end(at[1]));
    }

    [[nodiscard]] constexpr bool word_ends_at(const char* at) const noexcept {
        return at == end_ || static_cast<unsigned char>(*at) <= ' ' || *at == '#' || continues_at(at);
    }

    constexpr void pass_line_end() noexcept {
        if (at_ == end_) return;
        at_ += *at_ == '\r' && at_ + 1 != end_ && at_[1] == '\n' ? 2 : 1;
        ++line_;
    }

    /// Skips blanks and continuations. Returns whether a word follows on this line.
    constexpr bool find_word() noexcept {
        while (at_ != end_) {
            const auto letter = static_cast<unsigned char>(*at_);
            if (letter > '#' && letter < '\\') return true;
            if (letter == '\n' || letter == '\r' || letter == '#' || letter == 0) return false;
            if (letter <= ' ') {
                ++at_;
            } else if (continues_at(at_)) {
                ++at_;
                pass_line_end();
            } else if (letter == 0xef && std::string_view(at_, end_).starts_with("\xef\xbb\xbf")) {
                at_ += 3;  // Files that were joined keep their byte-order marks.
            } else {
                return true;
            }
        }
        return false;
    }

    /// A comment is not continued: a path that ends in a backslash must not eat a vertex.
    constexpr bool skip_line() noexcept {
        bool in_comment = false;
        // Lines of normals and texture coordinates pass here whole. An index costs the compiler less than a pointer.
        const char* const start = at_;
        const std::ptrdiff_t size = end_ - start;
        std::ptrdiff_t plain = 0;
        for (; plain < size; ++plain) {
            const char letter = start[plain];
            if (letter <= '#' && letter != ' ') break;
        }
        for (const char* at = start + plain;; ++at) {
            if (at != end_ && *at > '#') continue;
            if (at != end_ && *at != '\n' && *at != '\r') {
                in_comment = in_comment || *at == '#';
                if (*at == 0 && !pass_padding(at, in_comment)) return false;
                continue;
            }
            const bool continued = at != at_ && at != end_ && at[-1] == '\\' && !in_comment;
            at_ = at;
            pass_line_end();
            if (!continued) return true;
            at = at_ - 1;
        }
    }

    /// Some exporters pad a name or a comment with zeros. Others are damage, which would take lines with it in silence.
    constexpr bool pass_padding(const char*& at, bool in_comment) noexcept {
        const char* const first = at;
        while (at + 1 != end_ && at[1] == 0) ++at;
        const bool ends_line = at + 1 == end_ || is_line_end(at[1]);
        if (at - first < std::ptrdiff_t{longest_padding} && (ends_line || (in_comment && at == first))) return true;
        error = Error(ErrorCode::not_text, line_, "zero bytes");
        return false;
    }

    [[nodiscard]] constexpr std::string_view word() const noexcept {
        const char* end = at_;
        while (end != end_ && (end == at_ || *end == '#' || !word_ends_at(end))) ++end;
        return {at_, end};
    }

    constexpr bool refuse(ErrorCode code, std::string_view detail = {}) noexcept {
        error = at_ != end_ && *at_ == 0 ? Error(ErrorCode::not_text, line_, "zero bytes") : Error(code, line_, detail);
        return false;
    }

    constexpr bool read_statement(bool with_faces) {
        const char letter = *at_;
        if (!word_ends_at(at_ + 1)) {
            // Normals and texture coordinates are many, so they go first.
            if (letter == 'v' && (at_[1] == 'n' || at_[1] == 't')) return true;
            const std::string_view keyword = word();
            if (keyword != "usemtl" && keyword != "fo") return skip_statement(keyword);
            at_ += keyword.size();
        } else if (letter == 'v' || letter == 'f' || letter == 'o' || letter == 'g') {
            ++at_;
        } else {
            return letter == 's' || skip_statement(word());
        }
        if (letter == 'v') return read_vertex();
        return letter == 'f' ? !with_faces || read_face() : read_name(letter);
    }

    constexpr bool skip_statement(std::string_view keyword) {
        // These say only how things look.
        if (!matches("mtllib|maplib|usemap|mg|lod|bevel|c_interp|d_interp|shadow_obj|trace_obj", keyword)) {
            const Chars name = as_utf8(keyword);
            mesh.add_notice(Error(ErrorCode::not_a_surface, line_, view_of(name)));
        }
        return true;
    }

    constexpr bool read_vertex() {
        float coordinates[3]{};
        for (float& coordinate : coordinates) {
            if (!find_word()) return refuse(ErrorCode::missing_coordinate);
            const Decimal number = read_decimal(at_, end_);
            // Old Windows runtimes print NaN as 1.#IND, which would pass for a number and a comment.
            const char after = number.end == end_ ? ' ' : *number.end;
            const bool whole = number.end != at_ &&
                               (after == ' ' || (word_ends_at(number.end) && (after != '#' || number.end[-1] != '.')));
            if (!whole) return refuse(number_fault(number.end), word());
            if (number.value > limits::coordinate || number.value < -limits::coordinate)
                return refuse(ErrorCode::coordinate_too_large, word());
            coordinate = number.value;
            at_ = number.end;
        }
        add_vertex(coordinates);
        return true;
    }

    constexpr void add_vertex(const float (&coordinates)[3]) {
        ++vertex_count_;
        if (preloaded_) return;
        known_vertices_ = vertex_count_;
        mesh.add_vertex({coordinates[0], coordinates[1], coordinates[2]});
    }

    [[nodiscard]] constexpr ErrorCode number_fault(const char* stop) const noexcept {
        if (end_ - stop > 1 && *stop == ',' && stop[1] >= '0' && stop[1] <= '9') return ErrorCode::decimal_comma;
        Chars rest;
        for (const char letter : word().substr(*at_ == '-' || *at_ == '+' ? 1 : 0, 9))
            rest.push_back(lower_case(letter));
        const std::string_view text = view_of(rest);
        const bool special =
            text == "nan" || text.starts_with("nan(") || text == "inf" || text == "infinity" || text.starts_with("1.#");
        return special ? ErrorCode::not_finite : ErrorCode::expected_number;
    }

    constexpr bool read_face() {
        std::uint32_t* const corners = corners_.data;
        std::size_t count = 0;
        while (find_word()) {
            const char* const start = at_;
            const std::ptrdiff_t size = end_ - start;
            char letter = *start;
            const bool relative = letter == '-';
            const std::ptrdiff_t first = relative || letter == '+' ? 1 : 0;
            std::ptrdiff_t last = first;
            std::int64_t number = 0;
            for (; last < size; ++last) {
                letter = start[last];
                if (letter < '0' || letter > '9') break;
                if (number < 0x7fffffff) number = number * 10 + (letter - '0');
            }
            const bool has_digits = last != first;
            // Texture and normal indices do not matter here.
            if (letter == '/') {
                while (letter >= '+' && letter <= '9') letter = ++last < size ? start[last] : ' ';
            }
            if (!has_digits || (letter != ' ' && letter != '\n' && !word_ends_at(start + last)))
                return refuse(ErrorCode::expected_number, word());
            const std::int64_t index = relative ? vertex_count_ - number : number - 1;
            if (number == 0 || index < 0 || index >= known_vertices_)
                return refuse(ErrorCode::vertex_index_out_of_range, word());
            if (count == limits::polygon_corners) return refuse(ErrorCode::too_many_corners);
            corners[count++] = static_cast<std::uint32_t>(index);
            at_ = start + last;
        }
        return count < 3 ? refuse(ErrorCode::too_few_corners) : add_face(corners, count);
    }

    template <Sequence Corners>
    constexpr bool add_face(const Corners& corners, std::size_t count) {
        if (triangle_count_ == 0 && MeshAccess::annex(mesh).runs.empty()) MeshAccess::set_source(mesh, {line_});
        triangle_count_ += count - 2;
        if (triangle_count_ > limits::triangles) return refuse(ErrorCode::too_many_triangles);
        if (names.must_choose) names.choose(line_, mesh);
        if (!names.are_chosen) return true;
        if (count == 3) {
            mesh.add_triangle(corners[0], corners[1], corners[2]);
        } else {
            EarClipper<>(MeshAccess::vertices(mesh).data(), corners, count).add_to(mesh);
        }
        return true;
    }

    /// In a name, `#` starts a comment only with blanks on both sides: 3ds Max writes `Material #25`.
    constexpr bool read_name(char statement) {
        const std::uint32_t line = line_;
        Chars name;
        for (find_word(); at_ != end_ && *at_ != '\n' && *at_ != '\r' && *at_ != 0;) {
            if (continues_at(at_)) {
                find_word();
                if (!name.empty() && name.back() != ' ') name.push_back(' ');
                continue;
            }
            if (*at_ == '#' && (at_[-1] == ' ' || at_[-1] == '\t') && word_ends_at(at_ + 1)) break;
            name.push_back(*at_++);
        }
        while (!name.empty() && static_cast<unsigned char>(name.back()) <= ' ') name.pop_back();
        name = as_utf8(view_of(name));
        const bool fits = names.set(statement, name, line, mesh);
        return fits || refuse(ErrorCode::name_too_long, view_of(name));
    }

    const char* at_;
    const char* end_;
    std::uint32_t line_ = 1;
    std::int64_t vertex_count_ = 0;
    std::int64_t known_vertices_ = 0;
    std::size_t triangle_count_ = 0;
    bool preloaded_;
    Scratch<std::uint32_t> corners_{limits::polygon_corners};
};

/// `letters` are those of `padded`, which is UTF-8.
template <Sequence Letters>
constexpr std::expected<Mesh, Error> read_obj_text(const Letters& letters, std::string_view padded,
                                                   const ImportOptions& options) {
    if (!options.pivot.empty()) return fail(ErrorCode::bad_option, 0, "OBJ has no pivots: give an origin");
    if (const MaybeError checked = check_options(options); !checked) return std::unexpected(checked.error());
    const std::string_view text = without_trailing_zeros(padded);
    const auto finish = [&](ObjReader<>& done) {
        if (padded.size() - text.size() > longest_padding) done.mesh.add_notice(Error(ErrorCode::trailing_zeros));
        const ImportFrame frame = import_frame(options);
        frame.move(done.mesh);
        MeshAccess::annex(done.mesh).editor = frame.editor(SourceFormat::obj, text.starts_with("# Blender"));
        return finish_import(std::move(done.mesh), done.names.chooser, options);
    };
    ObjReader<> reader(text, options);
    reader.read(letters);
    if (reader.error && reader.error->code() == ErrorCode::vertex_index_out_of_range) {
        ObjReader<> vertices(text, options);
        vertices.read(letters, false);
        if (vertices.error && vertices.error->code() == ErrorCode::not_text) return std::unexpected(*vertices.error);
        ObjReader<> again(text, options, MeshAccess::vertices(vertices.mesh));
        again.read(letters);
        if (!again.error) return finish(again);
        return std::unexpected(*again.error);
    }
    if (!reader.error && reader.has_faces()) return finish(reader);
    if (reader.error && reader.has_faces()) return std::unexpected(*reader.error);
    // A binary format shows a zero byte within its header.
    constexpr std::size_t header_bytes = 256;
    for (const char letter : padded.substr(0, header_bytes)) {
        if (letter == 0) return fail(ErrorCode::not_text);
    }
    return std::unexpected(reader.error ? *reader.error : lack_of_faces(reader.mesh));
}

template <Lazy = {}>
constexpr std::expected<Mesh, Error> read_obj(std::string_view bytes, const ImportOptions& options) {
    if (bytes.size() > limits::file_bytes) return fail(ErrorCode::file_too_large);
    Chars storage;
    const std::string_view text = decoded_text(bytes, storage);
    return read_obj_text(text.data(), text, options);
}

}  // namespace detail

/// Reads a Wavefront OBJ file. It needs no `.mtl`, and skips everything but vertices, faces and names.
template <detail::FileBytes Bytes>
[[nodiscard]] constexpr std::expected<Mesh, Error> parse_obj(const Bytes& bytes, const ImportOptions& options = {}) {
    detail::Chars storage;
    return detail::run_reader(detail::read_obj, detail::as_chars(bytes, storage), options);
}

}  // namespace kiln
