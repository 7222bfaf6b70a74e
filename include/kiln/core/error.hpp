#pragma once

#include <kiln/core/printable.hpp>
#include <kiln/core/text.hpp>

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string_view>

namespace kiln {

/// Why an operation failed, or what a Notice is about.
/// Stored levels hold these numbers, so later releases add codes only at the end.
enum class ErrorCode : std::uint8_t {
    no_points,                  ///< The range of points is empty.
    not_finite,                 ///< A number is NaN or infinite.
    collinear_points,           ///< The points lie on one line.
    coplanar_points,            ///< The points lie in one plane.
    zero_normal,                ///< A plane's normal has no length.
    singular_matrix,            ///< The matrix has no inverse.
    not_decomposable,           ///< The matrix is not a scale, a rotation and a translation.
    degenerate_frustum,         ///< The six planes enclose no finite volume.
    bad_color,                  ///< The text is not a hexadecimal colour.
    bad_layout,                 ///< A stride, an offset or a vertex description does not fit the data.
    truncated,                  ///< The data ends too early.
    unknown_mode,               ///< A stored enumerator is out of range.
    too_many_keys,              ///< The curve has no room for its keys.
    expected_number,            ///< Something else stands where a number belongs.
    decimal_comma,              ///< A number is written with a comma for its point.
    missing_coordinate,         ///< A vertex has fewer than three coordinates.
    coordinate_too_large,       ///< A coordinate is beyond 2^40.
    vertex_index_out_of_range,  ///< A face names a vertex that does not exist.
    too_few_corners,            ///< A face has fewer than three corners.
    too_many_corners,           ///< A face has more corners than the limit.
    no_faces,                   ///< Nothing is left to collide with.
    not_text,                   ///< An OBJ or .map file holds binary data.
    file_too_large,             ///< The input has more bytes than the limit.
    too_many_triangles,         ///< The input has more triangles than the limit.
    name_too_long,              ///< A name has more bytes than the limit.
    unknown_name,               ///< An option names something that the file lacks.
    bad_option,                 ///< An option's value makes no sense.
    bad_json,                   ///< The text is not JSON.
    nested_too_deeply,          ///< JSON values or nodes nest past the limit.
    too_many_nodes,             ///< Nodes and primitives are drawn more often than the limit.
    bad_gltf,                   ///< A glTF property is missing, or has a value that the specification forbids.
    index_out_of_range,         ///< A glTF property refers to something that does not exist.
    unsupported_version,        ///< The file is of a version that this release does not read.
    unsupported_extension,      ///< The file requires an extension that may hold geometry.
    missing_side_file,          ///< A buffer's file was not supplied.
    not_a_level,                ///< The bytes are not a stored level.
    checksum_mismatch,          ///< A stored level was altered.
    corrupt_level,              ///< A stored level contradicts itself.
    misaligned,                 ///< The bytes do not start on a multiple of four.
    cannot_read,                ///< A file is absent or unreadable.
    cannot_write,               ///< A file could not be replaced.
    unknown_format,             ///< A file's extension is not that of a level.
    no_such_body,               ///< An id names no body of the World: it was removed, or never given out.
    bad_start,                  ///< A character cannot stand at a start or at a link's end, nor below it.
    too_many_places,            ///< A walk map would have more places than the limit.
    not_a_walk_map,             ///< The words are not a walk map of this release.
    off_the_map,                ///< A walk map has no place near the point.
    no_route,                   ///< A walk map has no way between the points.

    out_of_memory,        ///< Memory ran out.
    bad_map,              ///< A .map file's text breaks its grammar.
    too_many_brushes,     ///< A map has more brushes or entities than the limit.
    too_many_faces,       ///< A brush has more faces than the limit.
    more_notices,         ///< A notice: it counts those past the limit.
    unmatched_pattern,    ///< A notice: one of a pattern's choices matches nothing.
    copy_not_matched,     ///< A notice: a pattern matches a name, but not this copy of it.
    child_not_matched,    ///< A notice: a pattern matches a parent, but not this child.
    collider_skipped,     ///< A notice: a glTF collider or trigger was not asked for.
    not_a_surface,        ///< A notice: lines, points, curves or unknown data were skipped.
    scene_skipped,        ///< A notice: a glTF file has a scene besides the one that is read.
    side_file_outside,    ///< A notice: a side file lies outside the level's folder.
    property_too_long,    ///< A notice: a property's name or text is past the limit.
    repeated_key,         ///< A notice: a map's entity has a key twice.
    open_brush,           ///< A notice: a brush's planes do not close it.
    empty_brush,          ///< A notice: a brush's planes leave nothing inside.
    face_without_plane,   ///< A notice: a face's three points lie on one line.
    not_solid,            ///< A notice: brushes that stop no player were left out.
    omitted_from_export,  ///< A notice: the editor was told not to export a layer or an entity.
    trailing_zeros,       ///< A notice: a text file ends in zero bytes, as after a crash.
    external_map,         ///< A notice: a map's entity stands for another map, which is not read.
    ambiguous_pivot,      ///< A notice: the pivot's name is that of several things, at different places.
    damaged_compression,  ///< A glTF file's Draco or meshopt data cannot be decoded.
    guessed_game,         ///< A notice: a map's brushes were moved as Quake would, but its game is a guess.

    no_start,          ///< A set of rules finds no place for the player to begin.
    bad_property,      ///< A property that the rules read has a value that they cannot use.
    too_many_firings,  ///< A map's entities fire each other in more ways than the limit.
    unknown_class,     ///< A notice: something depends on an entity that the rules do not know.
    never_fires,       ///< A notice: an entity or a property can have no effect.
    never_given,       ///< A notice: a fact is needed, but nothing gives it.
    item_vanishes,     ///< A notice: the game removes an item as it loads the map.
    simplified,        ///< A notice: the rules do not follow all that an entity does.

    too_many_samples,  ///< A height field has more samples on a side than the limit.
    unknown_size,      ///< A raw height map's columns and rows cannot be told from its length.
    bad_height_map,    ///< A height map's file breaks its format.
    color_image,       ///< A height map is an image in colour.
    wrong_byte_order,  ///< A raw height map looks as if its bytes were in the other order.
};

/// A failure: its cause, and the place in the input.
class Error {
public:
    /// `line` counts from 1, and is 0 for input without lines.
    constexpr explicit Error(ErrorCode code, std::uint32_t line = 0, std::string_view detail = {}) noexcept
        : code_(code), line_(line) {
        if (!detail.empty()) detail::write_printable(detail_, InlineText<detail_bytes>(detail).view());
    }

    /// The cause.
    [[nodiscard]] constexpr ErrorCode code() const noexcept { return code_; }

    /// The line of the input, or 0.
    [[nodiscard]] constexpr std::uint32_t line() const noexcept { return line_; }

    /// The offending word or name, or nothing. It is safe to print: a control character stands as `\x0a` does.
    [[nodiscard]] constexpr std::string_view detail() const noexcept KILN_LIFETIME_BOUND { return detail_.view(); }

    /// The cause in words, as static text.
    [[nodiscard]] constexpr std::string_view message() const noexcept {
        // None is longer than 35 characters, where Clang cuts text in a compile error.
        switch (code_) {
            using enum ErrorCode;
            case no_points: return "there are no points";
            case not_finite: return "number is NaN or infinite";
            case collinear_points: return "the points lie on one line";
            case coplanar_points: return "the points lie in one plane";
            case zero_normal: return "the normal is zero";
            case singular_matrix: return "the matrix is singular";
            case not_decomposable: return "the matrix shears or projects";
            case degenerate_frustum: return "the planes enclose no volume";
            case bad_color: return "expected #rrggbb or #rrggbbaa";
            case bad_layout: return "the layout does not fit the data";
            case truncated: return "the data is cut short";
            case unknown_mode: return "unknown mode";
            case too_many_keys: return "more keys than the curve holds";
            case expected_number: return "expected a number";
            case decimal_comma: return "decimal comma: export with points";
            case missing_coordinate: return "a vertex needs three coordinates";
            case coordinate_too_large: return "coordinate is beyond 2^40";
            case vertex_index_out_of_range: return "vertex index out of range";
            case too_few_corners: return "a face needs three corners";
            case too_many_corners: return "face has more than 4096 corners";
            case no_faces: return "there are no faces";
            case not_text: return "binary data, not text";
            case file_too_large: return "file is larger than 1 GiB";
            case too_many_triangles: return "more than 2^24 triangles";
            case name_too_long: return "name is longer than 255 bytes";
            case unknown_name: return "nothing has this name";
            case bad_option: return "invalid option";
            case bad_json: return "invalid JSON";
            case nested_too_deeply: return "nested too deeply, or in a cycle";
            case too_many_nodes: return "over 2^20 nodes and parts drawn";
            case bad_gltf: return "missing or invalid glTF property";
            case index_out_of_range: return "refers to something absent";
            case unsupported_version: return "unsupported version";
            case unsupported_extension: return "unsupported required extension";
            case missing_side_file: return "side file is missing";
            case not_a_level: return "not a stored kiln level";
            case checksum_mismatch: return "checksum does not match";
            case corrupt_level: return "stored level is corrupt";
            case misaligned: return "bytes are not aligned to 4";
            case cannot_read: return "cannot read the file";
            case cannot_write: return "cannot write the file";
            case unknown_format: return "cannot read this kind of file";
            case no_such_body: return "the world has no body of this id";
            case bad_start: return "the character cannot start here";
            case too_many_places: return "too many places to explore";
            case not_a_walk_map: return "not a walk map of this release";
            case off_the_map: return "the point is not on the walk map";
            case no_route: return "there is no route";
            case out_of_memory: return "out of memory";
            case bad_map: return "invalid .map";
            case too_many_brushes: return "over 2^20 brushes or entities";
            case too_many_faces: return "brush has more than 1024 faces";
            case more_notices: return "further notices are not listed";
            case unmatched_pattern: return "pattern matches nothing";
            case copy_not_matched: return "copy not matched; see with-copies";
            case child_not_matched: return "child unmatched; see with-children";
            case collider_skipped: return "collider skipped; see colliders";
            case not_a_surface: return "not a surface, so skipped";
            case scene_skipped: return "another scene is skipped";
            case side_file_outside: return "side file is outside the folder";
            case property_too_long: return "property too long, so skipped";
            case repeated_key: return "repeated key; the first is taken";
            case open_brush: return "open brush is left out";
            case empty_brush: return "empty brush is left out";
            case face_without_plane: return "face without a plane is left out";
            case not_solid: return "not solid, so left out";
            case omitted_from_export: return "omitted from export";
            case trailing_zeros: return "the file ends in zero bytes";
            case external_map: return "external map is left out";
            case ambiguous_pivot: return "several pivots; the first is taken";
            case damaged_compression: return "compressed data is damaged";
            case guessed_game: return "the game is a guess; see game";
            case no_start: return "the level has no start";
            case bad_property: return "invalid property";
            case too_many_firings: return "entities fire in over 65536 ways";
            case unknown_class: return "the rules do not know this class";
            case never_fires: return "this has no effect";
            case never_given: return "nothing gives this fact";
            case item_vanishes: return "the game removes this item";
            case simplified: return "the rules simplify this";
            case too_many_samples: return "over 16385 samples on a side";
            case unknown_size: return "size unknown; give columns and rows";
            case bad_height_map: return "invalid height map";
            case color_image: return "colour image; export it in grey";
            case wrong_byte_order: return "bytes look swapped; give byte-order";
        }
        return "unknown error";
    }

    /// Compares cause, line and detail.
    friend constexpr bool operator==(const Error&, const Error&) noexcept = default;

private:
    static constexpr std::size_t detail_bytes = 71;

    ErrorCode code_;
    std::uint32_t line_;
    InlineText<detail_bytes> detail_;
};

namespace detail {

constexpr std::unexpected<Error> fail(ErrorCode code, std::uint32_t line = 0, std::string_view detail = {}) noexcept {
    return std::unexpected(Error(code, line, detail));
}

/// The result of a step that gives nothing but can fail.
using MaybeError = std::expected<void, Error>;

}  // namespace detail
}  // namespace kiln
