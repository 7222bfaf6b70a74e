#pragma once

#include <kiln/formats/json.hpp>
#include <kiln/formats/mesh.hpp>

#include <cstddef>
#include <string_view>

namespace kiln::detail {

/// Gives the mesh's latest marker or object the value as properties. A list of numbers is one property, and any other
/// container gives one for each of its members: `loot.gold`, `path.0`.
constexpr void add_extras(const Json& value, std::string_view name, Mesh& mesh) {
    if (!value.present()) return;
    if (name.size() > max_name_bytes) return mesh.add_notice(Error(ErrorCode::property_too_long, value.line, name));
    const auto add_member = [&](const Json& member, std::string_view key) {
        Chars path = chars_of(name);
        if (!path.empty()) path.push_back('.');
        for (const char letter : key) path.push_back(letter);
        add_extras(member, view_of(path), mesh);
    };
    const JsonToken* const end = value.token + value.token->extent;
    Chars text;
    if (value.kind() == JsonKind::object) {
        for (const JsonToken* key = value.token + 1; key != end; key += 1 + key[1].extent) {
            const Chars spelled = as_utf8(key->text);
            add_member({key + 1, {}, key[1].line}, view_of(spelled));
        }
        return;
    }
    if (value.kind() == JsonKind::array) {
        bool all_numbers = true;
        for (const JsonToken* item = value.token + 1; all_numbers && item != end; ++item) {
            all_numbers = item->kind == JsonKind::number;
            if (!text.empty()) text.push_back(' ');
            for (const char letter : item->text) text.push_back(letter);
        }
        if (!all_numbers) {
            std::size_t index = 0;
            for (const Json& item : value.items()) add_member(item, (InlineText<20>() << index++).view());
            return;
        }
    } else if (value.kind() == JsonKind::string) {
        text = as_utf8(value.text());
    } else {
        if (value.token->text == "null") return;
        text = chars_of(value.token->text);
    }
    mesh.add_property(name.empty() ? "extras" : name, view_of(text), value.line);
}

}  // namespace kiln::detail
