#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/map/scanner.hpp>
#include <kiln/formats/mesh_annex.hpp>
#include <kiln/math/double3.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// A texture's name as it is written, split after its last slash.
struct MapTexture {
    std::string_view folder, base;
};

struct MapFace {
    /// Of unit length and pointing out, or zero if the face's points lie on one line.
    Double3 normal{};
    Double3 point{};
    std::string_view texture{};
    /// Its place among the file's textures.
    std::uint32_t texture_number = 0;
    /// Quake 2's two sets of flags, or zero.
    std::uint32_t contents = 0;
    std::uint32_t surface = 0;
    std::uint32_t line = 0;
};

/// A brush, or a patch. A patch has one face, for its texture.
struct MapBrush {
    Stretch faces{};
    std::uint32_t line = 0;
    /// The greatest coordinate of the points that give its planes.
    double reach = 0;
    /// A patch's control points, column after column.
    Stretch points{};
    std::uint32_t rows = 0;
};

struct MapEntity {
    /// Keys and values in turn.
    Stretch texts{};
    Stretch brushes{};
    std::uint32_t line = 0;
};

/// Points closer than this share of a brush's reach are one point. Clipping in doubles, from a box that is 2^10 times
/// the reach, errs by about 2^-42 of it; a float is 2^12 times coarser than this.
inline constexpr double brush_tolerance = 0x1p-36;

/// A .map file, parsed into flat lists that refer to its text.
template <Lazy = {}>
class MapFile {
public:
    constexpr explicit MapFile(std::string_view text) : scanner(text) {
        while (scanner.peek() != 0) read_entity();
    }

    /// The first value of a key, or nothing.
    [[nodiscard]] constexpr std::string_view value(const MapEntity& entity, std::string_view key) const noexcept {
        const std::string_view* at = texts.data() + entity.texts.first;
        for (const std::string_view* const end = at + entity.texts.count; at != end; at += 2) {
            if (*at == key) return at[1];
        }
        return {};
    }

    MapScanner<> scanner;
    Array<MapEntity> entities;
    Array<MapBrush> brushes;
    Array<MapFace> faces;
    Array<Double3> points;
    Array<std::string_view> texts;
    /// Each is here at least once, and seldom more often.
    Array<MapTexture> textures;
    /// Whether any face has Quake 2's flags.
    bool has_flags = false;
    /// Whether it has a brush primitive or a patch.
    bool has_quake3_forms = false;

private:
    static constexpr std::uint32_t count_of(std::size_t size) noexcept { return static_cast<std::uint32_t>(size); }

    constexpr void read_entity() {
        MapEntity entity{{count_of(texts.size())}, {count_of(brushes.size())}, scanner.line};
        scanner.expect('{');
        while (!scanner.error && !scanner.take('}')) {
            if (scanner.peek() == '"') {
                texts.push_back(scanner.quoted());
                texts.push_back(scanner.quoted());
                entity.texts.count += 2;
                if (entity.texts.count > 2 * limits::entity_keys)
                    scanner.refuse(ErrorCode::bad_map, "an entity has more than 256 keys", entity.line);
            } else if (scanner.take('{')) {
                read_brush();
                ++entity.brushes.count;
            } else {
                scanner.refuse_next("a key, a brush or }");
            }
        }
        if (entities.size() == limits::brushes) scanner.refuse(ErrorCode::too_many_brushes, "", entity.line);
        entities.push_back(entity);
    }

    constexpr void read_brush() {
        MapBrush brush{{count_of(faces.size())}, scanner.line};
        if (scanner.take_word("patchDef2") || scanner.take_word("patchDef3")) {
            read_patch(brush);
        } else if (scanner.take_word("brushDef")) {
            has_quake3_forms = true;
            scanner.expect('{');
            while (scanner.peek() == '(') read_face(brush, true);
            scanner.expect('}');
        } else {
            while (scanner.peek() == '(') read_face(brush, false);
        }
        if (!scanner.take('}')) scanner.refuse_next("a face or }");
        if (brushes.size() == limits::brushes) scanner.refuse(ErrorCode::too_many_brushes, "", brush.line);
        brushes.push_back(brush);
    }

    /// Numbers between brackets, of which the first three may be a point.
    constexpr Double3 read_list(char opener, char closer, int coordinates, int others) noexcept {
        double first[3]{};
        scanner.expect(opener);
        for (int i = 0; i < coordinates; ++i) first[i] = scanner.number();
        for (int i = 0; i < others; ++i) scanner.skip_number();
        scanner.expect(closer);
        return {first[0], first[1], first[2]};
    }

    constexpr void read_face(MapBrush& brush, bool is_primitive) {
        MapFace face{.line = scanner.line};
        Double3 corners[3]{};
        for (Double3& corner : corners) {
            corner = read_list('(', ')', 3, 0);
            brush.reach = greater(brush.reach, largest_magnitude(corner));
        }
        face.point = corners[1];
        const Double3 a = corners[0] - face.point;
        const Double3 b = corners[2] - face.point;
        const Double3 area = cross(a, b);
        if (largest_magnitude(area) > largest_magnitude(a) * largest_magnitude(b) * brush_tolerance)
            face.normal = unit(area);

        std::size_t needed = 5;
        if (is_primitive) {
            scanner.expect('(');
            for (int row = 0; row < 2; ++row) read_list('(', ')', 0, 3);
            scanner.expect(')');
            needed = 0;
        }
        read_texture(face);
        if (!is_primitive && scanner.peek() == '[') {
            for (int axis = 0; axis < 2; ++axis) read_list('[', ']', 0, 4);
            needed = 3;
        }
        read_last_numbers(face, needed);
        if (++brush.faces.count > limits::brush_faces) scanner.refuse(ErrorCode::too_many_faces, "", brush.line);
        faces.push_back(face);
    }

    /// Faces share a few textures, and the compiler pays for each that it has to classify. It also pays for every call
    /// that a string_view makes, hence the pointers.
    constexpr void read_texture(MapFace& face) {
        face.texture = scanner.texture();
        const char* const name = face.texture.data();
        const std::size_t size = face.texture.size();
        std::size_t hash = 0;
        for (std::size_t i = 0; i < size; ++i) hash = hash * 31 + static_cast<unsigned char>(name[i]);
        RecentTexture& recent = recent_[hash % recent_count];
        bool is_known = size != 0 && recent.size == size;
        for (std::size_t i = 0; is_known && i < size; ++i) is_known = recent.name[i] == name[i];
        if (!is_known) {
            recent = {name, size, count_of(textures.size())};
            const std::size_t first = size != 0 && name[0] == '"' ? 1 : 0;
            std::size_t split = size;
            while (split > first && name[split - 1] != '/') --split;
            textures.push_back({face.texture.substr(first, split - first), face.texture.substr(split)});
        }
        face.texture_number = recent.number;
    }

    /// After those that place the texture come Quake 2's three, or a game's own.
    constexpr void read_last_numbers(MapFace& face, std::size_t needed) noexcept {
        std::size_t count = 0;
        std::string_view contents, surface;
        for (char next = scanner.peek(); next != 0 && next != '(' && next != '}'; next = scanner.peek()) {
            const std::string_view word = scanner.any_number();
            if (count == needed) contents = word;
            if (count++ == needed + 1) surface = word;
        }
        if (count < needed && scanner.peek() != 0)
            scanner.refuse(ErrorCode::bad_map, "too few numbers after the texture", face.line);
        if (count < needed + 3) return;
        has_flags = true;
        face.contents = flags_in(contents);
        face.surface = flags_in(surface);
    }

    static constexpr std::uint32_t flags_in(std::string_view word) noexcept {
        if (word == "0") return 0;
        const double flags = read_double(word).value_or(0);
        return magnitude(flags) <= 0xffffffff ? static_cast<std::uint32_t>(static_cast<std::int64_t>(flags)) : 0;
    }

    constexpr void read_patch(MapBrush& patch) {
        has_quake3_forms = true;
        scanner.expect('{');
        faces.push_back({.line = patch.line});
        read_texture(faces.back());
        patch.faces.count = 1;
        scanner.expect('(');
        const auto read_side = [&] {
            const double size = scanner.number();
            const auto whole = static_cast<std::uint32_t>(lesser<double>(greater(size, 0.0), limits::polygon_corners));
            if (whole != size || whole < 3 || whole % 2 == 0)
                scanner.refuse(ErrorCode::bad_map, "a patch's sides must be odd, from 3 to 4095", scanner.line);
            return whole;
        };
        const std::uint32_t columns = read_side();
        patch.rows = read_side();
        patch.points = {count_of(points.size()), columns * patch.rows};
        while (!scanner.error && !scanner.take(')')) scanner.skip_number();
        scanner.expect('(');
        for (std::uint32_t column = 0; column < columns && !scanner.error; ++column) {
            scanner.expect('(');
            for (std::uint32_t row = 0; row < patch.rows; ++row) points.push_back(read_list('(', ')', 3, 2));
            scanner.expect(')');
        }
        scanner.expect(')');
        scanner.expect('}');
    }

    struct RecentTexture {
        const char* name = nullptr;
        std::size_t size = 0;
        std::uint32_t number = 0;
    };

    static constexpr std::size_t recent_count = 64;
    RecentTexture recent_[recent_count]{};
};

}  // namespace kiln::detail
