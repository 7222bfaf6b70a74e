#pragma once

#include <kiln/level/traversal/stored_triangle.hpp>

#include <concepts>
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

/// Says that the words are known to be a level. Only generated headers and the checked ways in use it.
struct Trusted {};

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

    /// The least box round the triangles.
    [[nodiscard]] constexpr BoundingBox bounds() const noexcept {
        return {detail::vector_at(words_ + detail::header::bounds),
                detail::vector_at(words_ + detail::header::bounds + 3)};
    }

    /// The size of all its data.
    [[nodiscard]] constexpr std::size_t size_bytes() const noexcept { return words().size_bytes(); }

    /// All its data. The layout may change between releases; save_level() gives the form that lasts.
    [[nodiscard]] constexpr std::span<const char32_t> words() const noexcept {
        return {words_, words_[detail::header::size]};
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
    [[nodiscard]] constexpr bool has(MaterialId id) const noexcept { return find(id, {}) != nullptr; }
    /// Whether some triangle belongs to this object.
    [[nodiscard]] constexpr bool has(ObjectId id) const noexcept { return find({}, id) != nullptr; }

    /// The name of a material, or nothing if the level lacks it.
    [[nodiscard]] constexpr Name name(MaterialId id) const noexcept { return name_in(find(id, {}), 4); }
    /// The name of an object, or nothing if the level lacks it.
    [[nodiscard]] constexpr Name name(ObjectId id) const noexcept { return name_in(find({}, id), 5); }

    /// The number of markers.
    [[nodiscard]] constexpr std::size_t marker_count() const noexcept {
        return (words_[detail::header::names] - words_[detail::header::markers]) / detail::marker_words;
    }

    /// The marker at `index` in file order, which must be less than marker_count().
    [[nodiscard]] constexpr Marker marker_at(std::size_t index) const noexcept {
        const char32_t* const record = words_ + words_[detail::header::markers] + index * detail::marker_words;
        const Vector3 axis = detail::vector_at(record + 4);
        return {name_in(record, 0),
                detail::vector_at(record + 1),
                {axis.x, axis.y, axis.z, detail::as_float(record[7])},
                detail::vector_at(record + 8)};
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

private:
    /// The first surface record with this material or this object.
    [[nodiscard]] constexpr const char32_t* find(std::optional<MaterialId> material_sought,
                                                 std::optional<ObjectId> object_sought) const noexcept {
        for (std::size_t at = words_[detail::header::surfaces]; at != words_[detail::header::markers];
             at += detail::surface_words) {
            const Surface ids = detail::surface_at(words_ + at);
            if (ids.material == material_sought || ids.object == object_sought) return words_ + at;
        }
        return nullptr;
    }

    [[nodiscard]] constexpr Name name_in(const char32_t* record, std::size_t field) const noexcept {
        return record != nullptr ? detail::name_at(words_ + record[field]) : Name{};
    }

    const char32_t* words_ = detail::empty_level.words;
};

namespace detail {

/// What a header from kiln-bake calls. Users keep such headers, so each version's call must go on working.
constexpr Level level_from_header_v1(const char32_t* words) noexcept { return {Trusted{}, words}; }

}  // namespace detail

/// A hash of the triangles, surfaces and markers in file order. It does not depend on the tree, or on the release.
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
        const detail::StoredTriangle stored(level.words().data(), i);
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
