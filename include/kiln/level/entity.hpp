#pragma once

#include <kiln/formats/decimal.hpp>
#include <kiln/formats/limits.hpp>
#include <kiln/level/annex.hpp>
#include <kiln/level/sections.hpp>
#include <kiln/level/traversal/stored_triangle.hpp>
#include <kiln/level/volume.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace kiln {
namespace detail {

// Never defined: calling one in constant evaluation stops the build, and its name is the message.
void there_is_no_property_of_this_name(std::string_view name);
void this_property_is_not_a_number(std::string_view name);
void this_property_is_not_three_numbers(std::string_view name);

}  // namespace detail

/// The value of a property, as the designer wrote it.
using PropertyText = InlineText<limits::property_bytes>;

/// A marker or an object of a level, with its properties. It is valid as long as the level's data.
class LevelEntity : public Marker {
public:
    /// For kiln's own use. Markers are numbered first, and then objects.
    constexpr LevelEntity(detail::Trusted /*unused*/, const char32_t* level, std::size_t index) noexcept
        : Marker(detail::marker_in(level, detail::entity_record(level, index))),
          level_(level),
          details_(detail::entity_details(level, index)),
          index_(index) {}

    /// The line at which it starts in the level's file, or 0 if that is unknown.
    [[nodiscard]] constexpr std::uint32_t line() const noexcept { return detail::entity_line_in(level_, index_); }

    /// The index of an object's first triangle. The others follow it.
    [[nodiscard]] constexpr std::size_t first_triangle() const noexcept {
        return details_[detail::details::first_triangle];
    }

    /// The number of its triangles, which is 0 for a marker.
    [[nodiscard]] constexpr std::size_t triangle_count() const noexcept {
        return details_[detail::details::triangle_count];
    }

    /// The least box round its triangles, or else its volumes, or else its box(). It visits them all at each call.
    [[nodiscard]] constexpr BoundingBox bounds() const noexcept {
        BoundingBox all = triangle_count() + volume_count() > 0 ? detail::empty_box : bounding_box(box());
        for (std::size_t i = first_triangle(); i < first_triangle() + triangle_count(); ++i) {
            for (const Vector3& corner : corners(detail::StoredTriangle(level_, i).triangle()))
                all = detail::including(all, corner);
        }
        const char32_t* at = property_at(property_count());
        for (std::size_t i = 0; triangle_count() == 0 && i < volume_count(); ++i, at += detail::volume_words(*at)) {
            const BoundingBox part = bounding_box(LevelVolume(detail::Trusted{}, at));
            all = detail::including(detail::including(all, part.min), part.max);
        }
        return all;
    }

    /// The number of convex solids that make up a trigger: one for each brush.
    [[nodiscard]] constexpr std::size_t volume_count() const noexcept {
        return details_[detail::details::volume_count];
    }

    /// The solid at `index`, which must be less than volume_count().
    [[nodiscard]] constexpr LevelVolume volume(std::size_t index) const noexcept {
        const char32_t* at = property_at(property_count());
        for (; index > 0; --index) at += detail::volume_words(*at);
        return {detail::Trusted{}, at};
    }

    /// The number of its properties.
    [[nodiscard]] constexpr std::size_t property_count() const noexcept {
        return details_[detail::details::property_count];
    }

    /// The name of the property at `index` in file order, which must be less than property_count().
    [[nodiscard]] constexpr Name property_name(std::size_t index) const noexcept {
        return detail::name_at(property_at(index));
    }

    /// The text of the property at `index`. To list them all, this is quicker than find_text().
    [[nodiscard]] constexpr PropertyText property_text(std::size_t index) const noexcept {
        const char32_t* const key = property_at(index);
        return detail::name_at<limits::property_bytes>(key + detail::name_words(*key));
    }

    /// A property as text. Numbers are as they were written, and a vector's have spaces between them.
    [[nodiscard]] constexpr std::optional<PropertyText> find_text(std::string_view property) const noexcept {
        const char32_t* const value = detail::property_in(details_, property);
        if (value == nullptr) return std::nullopt;
        return detail::name_at<limits::property_bytes>(value);
    }

    /// A property that is one number. True is 1, and false is 0.
    [[nodiscard]] constexpr std::optional<float> find_number(std::string_view property) const noexcept {
        const PropertyText value = find_text(property).value_or(PropertyText());
        if (value == "true" || value == "false") return value == "true" ? 1.0f : 0.0f;
        float found = 0;
        return detail::read_numbers(value.view(), &found, 1) ? std::optional(found) : std::nullopt;
    }

    /// A property that is three numbers. They are as they were written: neither scaled nor turned.
    [[nodiscard]] constexpr std::optional<Vector3> find_vector(std::string_view property) const noexcept {
        const PropertyText value = find_text(property).value_or(PropertyText());
        float found[3]{};
        if (!detail::read_numbers(value.view(), found, 3)) return std::nullopt;
        return Vector3{found[0], found[1], found[2]};
    }

    /// The same as find_text(), but the build fails if there is none.
    [[nodiscard]] consteval PropertyText text(std::string_view property) const {
        if (!find_text(property)) detail::there_is_no_property_of_this_name(property);
        return *find_text(property);
    }

    /// The same as find_number(), but the build fails if there is none.
    [[nodiscard]] consteval float number(std::string_view property) const {
        if (!find_text(property)) detail::there_is_no_property_of_this_name(property);
        if (!find_number(property)) detail::this_property_is_not_a_number(property);
        return *find_number(property);
    }

    /// The same as find_vector(), but the build fails if there is none.
    [[nodiscard]] consteval Vector3 vector(std::string_view property) const {
        if (!find_text(property)) detail::there_is_no_property_of_this_name(property);
        if (!find_vector(property)) detail::this_property_is_not_three_numbers(property);
        return *find_vector(property);
    }

private:
    /// The volumes follow the properties.
    [[nodiscard]] constexpr const char32_t* property_at(std::size_t index) const noexcept {
        return detail::property_at(level_, details_, index);
    }

    const char32_t* level_;
    const char32_t* details_;
    std::size_t index_;
};

}  // namespace kiln
