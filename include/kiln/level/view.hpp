#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/level/entity_range.hpp>
#include <kiln/level/height_field.hpp>
#include <kiln/level/traversal/stored_triangle.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace kiln {
namespace detail {

// Never defined: calling one in constant evaluation stops the build, and its name is the message.
void the_level_has_no_material_of_this_name();
void the_level_has_no_object_of_this_name();
void the_level_has_no_marker_of_this_name();
void the_level_has_no_marker_or_object_of_this_name();

}  // namespace detail

/// A view of a level's collision data. It is one pointer, and is passed by value.
class Level {
public:
    /// A level with nothing in it.
    constexpr Level() noexcept = default;

    /// For kiln's own use.
    constexpr Level(detail::Trusted /*unused*/, const char32_t* data) noexcept : words_(data) {}

    /// The number of triangles, those without area included.
    [[nodiscard]] constexpr std::size_t triangle_count() const noexcept {
        return words_[detail::header::triangle_count];
    }

    /// The triangle at `index` in file order, which must be less than triangle_count().
    [[nodiscard]] constexpr Triangle triangle(std::size_t index) const noexcept {
        return detail::StoredTriangle(words_, index).triangle();
    }

    /// The surface of the triangle at `index`.
    [[nodiscard]] constexpr Surface surface(std::size_t index) const noexcept {
        return detail::StoredTriangle(words_, index).surface();
    }

    /// The least box round the triangles. Without any, it is the origin.
    [[nodiscard]] constexpr BoundingBox bounds() const noexcept {
        return {detail::vector_at(words_ + detail::header::bounds),
                detail::vector_at(words_ + detail::header::bounds + 3)};
    }

    /// Its grid of samples, if it is a height field.
    template <std::same_as<HeightField> Grid = HeightField>
    [[nodiscard]] constexpr std::optional<Grid> height_field() const noexcept {
        if (!detail::is_height_field(words_)) return std::nullopt;
        return Grid(detail::Trusted{}, words_);
    }

    /// The size of all its data.
    [[nodiscard]] constexpr std::size_t size_bytes() const noexcept {
        return sizeof(char32_t) * words_[detail::header::size];
    }

    /// For kiln's own use.
    [[nodiscard]] constexpr const char32_t* data(detail::Trusted /*unused*/) const noexcept { return words_; }

    /// All its data. The layout may change between releases; save_level() gives the form that lasts.
    template <detail::Lazy L = {}>
    [[nodiscard]] constexpr std::span<const char32_t> words() const noexcept {
        return detail::span_of<L>(words_, words_[detail::header::size]);
    }

    /// The id of a material. The build fails if no triangle has it.
    [[nodiscard]] consteval MaterialId material(std::string_view material_name) const {
        if (!has(material_id(material_name))) detail::the_level_has_no_material_of_this_name();
        return material_id(material_name);
    }

    /// The id of an object. The build fails if no triangle has it.
    [[nodiscard]] consteval ObjectId object(std::string_view object_name) const {
        if (!has(object_id(object_name))) detail::the_level_has_no_object_of_this_name();
        return object_id(object_name);
    }

    /// Whether some triangle has this material.
    [[nodiscard]] constexpr bool has(MaterialId id) const noexcept { return find(id) != nullptr; }
    /// Whether some triangle belongs to this object.
    [[nodiscard]] constexpr bool has(ObjectId id) const noexcept { return find(id) != nullptr; }

    /// The name of a material, or nothing if the level lacks it.
    [[nodiscard]] constexpr Name name(MaterialId id) const noexcept {
        return name_in(find(id), detail::material_name_field);
    }
    /// The name of an object, or nothing if the level lacks it.
    [[nodiscard]] constexpr Name name(ObjectId id) const noexcept {
        return name_in(find(id), detail::object_name_field);
    }

    /// The number of markers.
    [[nodiscard]] constexpr std::size_t marker_count() const noexcept { return detail::marker_count_of(words_); }

    /// The marker at `index` in file order, which must be less than marker_count().
    [[nodiscard]] constexpr Marker marker_at(std::size_t index) const noexcept {
        return detail::marker_in(words_, detail::entity_record(words_, index));
    }

    /// The markers that match a pattern such as "coin*|key", in file order. The pattern's text must outlive the range.
    [[nodiscard]] constexpr LevelEntities markers(std::string_view pattern KILN_LIFETIME_BOUND = "*") const noexcept {
        return {detail::Trusted{}, words_, 0, marker_count(), pattern};
    }

    /// The objects that match a pattern, each with its placement, bounds and properties.
    [[nodiscard]] constexpr LevelEntities objects(std::string_view pattern KILN_LIFETIME_BOUND = "*") const noexcept {
        return {detail::Trusted{}, words_, marker_count(), entity_count(), pattern};
    }

    /// The marker of this name, passing over the first `skip` of them.
    [[nodiscard]] constexpr std::optional<Marker> find_marker(std::string_view marker_name,
                                                              std::size_t skip = 0) const noexcept {
        for (std::size_t i = 0; i < marker_count(); ++i) {
            const Marker found = marker_at(i);
            if (found.name == marker_name && skip-- == 0) return found;
        }
        return std::nullopt;
    }

    /// The same, but the build fails if there is none.
    [[nodiscard]] consteval Marker marker(std::string_view marker_name, std::size_t skip = 0) const {
        const std::optional<Marker> found = find_marker(marker_name, skip);
        if (!found) detail::the_level_has_no_marker_of_this_name();
        return found.value_or(Marker{});
    }

    /// The first marker that matches a pattern, or else the first object, passing over `skip` of them.
    [[nodiscard]] constexpr std::optional<LevelEntity> find_entity(std::string_view pattern,
                                                                   std::size_t skip = 0) const noexcept {
        for (std::size_t i = 0; i < entity_count(); ++i) {
            if (detail::entity_matches(words_, i, pattern) && skip-- == 0)
                return LevelEntity(detail::Trusted{}, words_, i);
        }
        return std::nullopt;
    }

    /// The same, but the build fails if there is none.
    [[nodiscard]] consteval LevelEntity entity(std::string_view pattern, std::size_t skip = 0) const {
        const std::optional<LevelEntity> found = find_entity(pattern, skip);
        if (!found) detail::the_level_has_no_marker_or_object_of_this_name();
        return *found;
    }

    /// Where the level's origin would be without the `pivot` and `origin` options: the place for a door baked alone.
    [[nodiscard]] constexpr Vector3 pivot() const noexcept {
        return detail::vector_at(detail::annex_of(words_) + detail::annex::pivot);
    }

    /// The number of notices that reading its file gave.
    [[nodiscard]] constexpr std::size_t notice_count() const noexcept {
        return detail::annex_of(words_)[detail::annex::notice_count];
    }

    /// The notice at `index`, which must be less than notice_count().
    [[nodiscard]] constexpr Notice notice_at(std::size_t index) const noexcept {
        return detail::notice_in(words_, index);
    }

    /// Where in its file the triangle at `index` comes from.
    [[nodiscard]] constexpr TriangleSource source(std::size_t index) const noexcept {
        return detail::source_in(words_, index);
    }

    /// The line of the triangle's brush, patch, glTF node or OBJ object, or 0 if that is unknown.
    [[nodiscard]] constexpr std::uint32_t source_line(std::size_t index) const noexcept { return source(index).line; }

    /// The coordinates of its editor. There are none if it was not read from a file, or is stored in version 1 or 2.
    [[nodiscard]] constexpr std::optional<EditorSpace> editor_space() const noexcept {
        const detail::EditorFrame frame = detail::editor_frame_in(words_);
        return frame.scale != 0 ? std::optional(EditorSpace(frame)) : std::nullopt;
    }

    /// The number of a map's brushes that are liquid, and so gave no triangles.
    [[nodiscard]] constexpr std::size_t liquid_count() const noexcept { return detail::liquid_count_of(words_); }

    /// The liquid at `index` in file order, which must be less than liquid_count().
    [[nodiscard]] constexpr LevelLiquid liquid_at(std::size_t index) const noexcept {
        const char32_t* const line = words_ + detail::section_of(words_, detail::Section::liquids)[1 + index];
        const char32_t* const texture = line + 1;
        return {detail::name_at(texture), {detail::Trusted{}, texture + detail::name_words(*texture)}, *line};
    }

private:
    [[nodiscard]] constexpr std::size_t entity_count() const noexcept {
        return marker_count() + detail::annex_of(words_)[detail::annex::object_count];
    }

    [[nodiscard]] constexpr const char32_t* find(MaterialId id) const noexcept {
        return detail::find_surface(words_, detail::IdKind::material, static_cast<std::uint64_t>(id));
    }

    [[nodiscard]] constexpr const char32_t* find(ObjectId id) const noexcept {
        return detail::find_surface(words_, detail::IdKind::object, static_cast<std::uint64_t>(id));
    }

    [[nodiscard]] constexpr Name name_in(const char32_t* record, std::size_t field) const noexcept {
        return record != nullptr ? detail::name_at(words_ + record[field]) : Name{};
    }

    const char32_t* words_ = detail::empty_level.words;
};

namespace detail {

/// What a header from kiln-bake calls. Users keep such headers, so each version's call must go on working.
constexpr Level level_from_header_v1(const char32_t* words) noexcept { return {Trusted{}, words}; }
constexpr Level level_from_header_v2(const char32_t* words) noexcept { return {Trusted{}, words}; }
constexpr Level level_from_header_v3(const char32_t* words) noexcept { return {Trusted{}, words}; }

}  // namespace detail

/// A hash of the triangles, surfaces and markers in file order. It does not depend on the tree or on the release,
/// and leaves out properties, volumes, liquids, lines and notices.
[[nodiscard]] constexpr std::uint64_t content_hash(Level level) noexcept {
    using detail::hash_word;
    std::uint64_t hash = hash_word(detail::hash_seed, static_cast<std::uint32_t>(level.triangle_count()));
    const auto add_id = [&](std::uint64_t id) {
        hash = hash_word(hash_word(hash, static_cast<std::uint32_t>(id)), static_cast<std::uint32_t>(id >> 32));
    };
    const auto add_floats = [&](std::initializer_list<float> numbers) {
        for (const float number : numbers) hash = hash_word(hash, std::bit_cast<std::uint32_t>(number));
    };
    Surface current{};
    for (std::size_t i = 0; i < level.triangle_count(); ++i) {
        const detail::StoredTriangle stored(level.data(detail::Trusted{}), i);
        const auto [a, b, c] = stored.triangle();
        add_floats({a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z});
        const Surface surface = stored.surface();
        if (surface == current) continue;
        current = surface;
        add_id(static_cast<std::uint64_t>(surface.material));
        add_id(static_cast<std::uint64_t>(surface.object));
    }
    for (std::size_t i = 0; i < level.marker_count(); ++i) {
        const auto [name, at, turn, scale] = level.marker_at(i);
        add_id(detail::hash_name(name.view()));
        add_floats({at.x, at.y, at.z, turn.x, turn.y, turn.z, turn.w, scale.x, scale.y, scale.z});
    }
    return hash;
}

}  // namespace kiln
