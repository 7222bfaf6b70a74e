#pragma once

#include <kiln/core/lazy.hpp>
#include <kiln/formats/json.hpp>
#include <kiln/formats/mesh.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace kiln::detail {

/// Turns the extras of a glTF file's nodes into properties.
template <Lazy = {}>
class GltfExtras {
public:
    constexpr explicit GltfExtras(Mesh& mesh) noexcept : mesh_(mesh) {}

    /// Gives the mesh's latest marker or object the value as properties. A list of numbers is one property, and any
    /// other container gives one for each of its members: `loot.gold`, `path.0`.
    constexpr void add(const Json& extras) {
        if (extras.present()) add_value(*extras.token);
    }

private:
    /// Each property repeats the keys above it, so a long key over a long list could make names a hundred times the
    /// size of the file. They may take this many bytes, and this many more for each byte of extras.
    static constexpr std::uint64_t free_name_bytes = std::uint64_t{1} << 22;
    static constexpr std::uint64_t name_bytes_per_byte = 8;

    /// Returns false if the value is left out for want of room, as the rest of its container then is.
    constexpr bool add_value(const JsonToken& value) {
        // With its quotes or its comma.
        room_ += name_bytes_per_byte * (value.text.size() + 2);
        if (path_.size() > max_name_bytes) {
            notice(value);
            return true;
        }
        if (value.kind == JsonKind::object) return add_members(value);
        if (value.kind == JsonKind::array && !holds_only_numbers(value)) return add_items(value);
        if (value.kind == JsonKind::literal && value.text == "null") return true;
        if (path_.size() > room_) {
            notice(value);
            return false;
        }
        room_ -= path_.size();
        const Chars text = text_of(value);
        mesh_.add_property(path_.empty() ? "extras" : view_of(path_), view_of(text), value.line);
        return true;
    }

    constexpr bool add_member(std::string_view key, const JsonToken& value) {
        const std::size_t parent = path_.size();
        if (parent != 0) path_.push_back('.');
        for (const char letter : key) path_.push_back(letter);
        const bool fits = add_value(value);
        path_.resize(parent);
        return fits;
    }

    constexpr bool add_members(const JsonToken& object) {
        for (const JsonToken* key = &object + 1; key != &object + object.extent; key += 1 + key[1].extent) {
            room_ += name_bytes_per_byte * key->text.size();
            const Chars spelled = as_utf8(key->text);
            if (!add_member(view_of(spelled), key[1])) break;
        }
        return true;
    }

    constexpr bool add_items(const JsonToken& array) {
        std::size_t index = 0;
        for (const JsonToken* item = &array + 1; item != &array + array.extent; item += item->extent) {
            if (!add_member((InlineText<20>() << index++).view(), *item)) break;
        }
        return true;
    }

    static constexpr bool holds_only_numbers(const JsonToken& array) noexcept {
        const JsonToken* item = &array + 1;
        while (item != &array + array.extent && item->kind == JsonKind::number) ++item;
        return item == &array + array.extent;
    }

    static constexpr Chars text_of(const JsonToken& value) {
        if (value.kind != JsonKind::array) return as_utf8(value.text);
        Chars text;
        for (const JsonToken* item = &value + 1; item != &value + value.extent; ++item) {
            if (!text.empty()) text.push_back(' ');
            for (const char letter : item->text) text.push_back(letter);
        }
        return text;
    }

    constexpr void notice(const JsonToken& value) {
        mesh_.add_notice(Error(ErrorCode::property_too_long, value.line, view_of(path_)));
    }

    Mesh& mesh_;
    Chars path_;
    std::uint64_t room_ = free_name_bytes;
};

}  // namespace kiln::detail
