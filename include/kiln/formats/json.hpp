#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/error.hpp>
#include <kiln/core/lazy.hpp>
#include <kiln/formats/decimal.hpp>
#include <kiln/formats/encoding.hpp>
#include <kiln/formats/limits.hpp>

#include <cstdint>
#include <expected>
#include <string_view>
#include <utility>

namespace kiln::detail {

enum class JsonKind : std::uint8_t { absent, literal, number, string, array, object };

/// A value in a flat list, where a container is followed by its contents. An object's are keys and values in turn.
struct JsonToken {
    /// That of a string has its escapes undone.
    std::string_view text;
    /// The number of tokens in the value, this one included.
    std::uint32_t extent = 1;
    std::uint32_t line = 0;
    JsonKind kind = JsonKind::absent;
};

constexpr char unescaped(char letter) noexcept {
    switch (letter) {
        case 'b': return '\b';
        case 'f': return '\f';
        case 'n': return '\n';
        case 'r': return '\r';
        case 't': return '\t';
        default: return letter;
    }
}

/// What stands between a string's quotes, with its escapes undone.
constexpr Chars unescaped(std::string_view written) {
    Chars result;
    std::uint32_t pending = 0;
    for (const char *at = written.data(), *const end = at + written.size(); at != end; ++at) {
        if (*at != '\\') {
            result.push_back(*at);
            continue;
        }
        ++at;
        if (*at == 'u' && end - at > 4) {
            std::uint32_t unit = 0;
            for (int i = 0; i < 4; ++i) unit = unit * 16 + (static_cast<std::uint32_t>(hex_value(*++at)) & 15);
            append_utf16(result, unit, pending);
        } else {
            result.push_back(unescaped(*at));
        }
    }
    return result;
}

/// The tokens refer to the parsed text, and to the strings that had escapes. So it may be moved, but not copied.
struct JsonDocument {
    Array<JsonToken> tokens;
    Array<Chars> strings;
};

template <Lazy = {}>
class JsonParser {
public:
    constexpr explicit JsonParser(std::string_view text) noexcept : at_(text.data()), end_(text.data() + text.size()) {}

    constexpr std::expected<JsonDocument, Error> parse() {
        if (read_value(0) && peek() == 0) return JsonDocument{std::move(tokens_), std::move(strings_)};
        const char* stop = at_;
        // Only ASCII is quoted, so that no character is cut in two, whether or not char is signed.
        while (stop != end_ && stop - at_ < 20 && static_cast<signed char>(*stop) >= ' ') ++stop;
        return fail(at_ == end_ ? ErrorCode::truncated : fault_, line_, {at_, stop});
    }

private:
    /// The next character that is not blank, or zero at the end.
    constexpr char peek() noexcept {
        for (; at_ != end_; ++at_) {
            if (*at_ == '\n' || (*at_ == '\r' && (at_ + 1 == end_ || at_[1] != '\n'))) {
                ++line_;
            } else if (*at_ != ' ' && *at_ != '\t' && *at_ != '\r' && *at_ != 0) {
                return *at_;
            }
        }
        return 0;
    }

    constexpr bool take(char letter) noexcept {
        if (peek() != letter) return false;
        ++at_;
        return true;
    }

    constexpr bool add(JsonKind kind, const char* first, const char* last) {
        tokens_.push_back({{first, last}, 1, line_, kind});
        at_ = last;
        return first != last;
    }

    constexpr bool read_string() {
        if (!take('"')) return false;
        const char* last = at_;
        bool has_escapes = false;
        for (; last != end_ && *last != '"' && *last != '\n'; ++last) {
            if (*last != '\\' || last + 1 == end_) continue;
            has_escapes = true;
            ++last;
        }
        add(JsonKind::string, at_, last);
        if (last == end_ || *last != '"') return false;
        ++at_;
        if (!has_escapes) return true;
        strings_.push_back(unescaped(tokens_.back().text));
        tokens_.back().text = view_of(strings_.back());
        return true;
    }

    constexpr bool read_value(std::size_t depth) {
        const char letter = peek();
        if (letter == '"') return read_string();
        if (letter == '{' || letter == '[') return read_container(letter == '{', depth + 1);
        for (const std::string_view word : {"true", "false", "null"}) {
            if (letter == word[0] && std::string_view(at_, end_).starts_with(word))
                return add(JsonKind::literal, at_, at_ + word.size());
        }
        return add(JsonKind::number, at_, read_decimal(at_, end_).end);
    }

    constexpr bool read_container(bool is_object, std::size_t depth) {
        if (depth > limits::nesting) {
            fault_ = ErrorCode::nested_too_deeply;
            return false;
        }
        const std::size_t index = tokens_.size();
        add(is_object ? JsonKind::object : JsonKind::array, at_, at_ + 1);
        const char closer = is_object ? '}' : ']';
        for (bool first = true; !take(closer); first = false) {
            if (!first && !take(',')) return false;
            if (is_object && !(read_string() && take(':'))) return false;
            if (!read_value(depth)) return false;
        }
        tokens_[index].extent = static_cast<std::uint32_t>(tokens_.size() - index);
        return true;
    }

    const char* at_;
    const char* end_;
    std::uint32_t line_ = 1;
    ErrorCode fault_ = ErrorCode::bad_json;
    Array<JsonToken> tokens_;
    Array<Chars> strings_;
};

/// A parsed value. Asking for something that is not there gives an absent value, which remembers where it was sought.
struct Json {
    const JsonToken* token = nullptr;
    std::string_view key{};
    std::uint32_t line = 0;

    [[nodiscard]] constexpr JsonKind kind() const noexcept { return token != nullptr ? token->kind : JsonKind::absent; }
    [[nodiscard]] constexpr bool present() const noexcept { return token != nullptr; }
    [[nodiscard]] constexpr bool is_true() const noexcept { return present() && token->text == "true"; }

    /// Of two members with one name, the last counts.
    [[nodiscard]] constexpr Json operator[](std::string_view name) const noexcept {
        Json found{nullptr, name, line};
        if (kind() != JsonKind::object) return found;
        for (const JsonToken* entry = token + 1; entry != token + token->extent; entry += 1 + entry[1].extent) {
            if (entry->text == name) found = {entry + 1, name, entry[1].line};
        }
        return found;
    }

    /// The items of an array, or none.
    [[nodiscard]] constexpr Array<Json> items() const {
        Array<Json> all;
        if (kind() != JsonKind::array) return all;
        for (const JsonToken* item = token + 1; item != token + token->extent; item += item->extent)
            all.push_back({item, key, item->line});
        return all;
    }

    /// The members of an object, or none.
    [[nodiscard]] constexpr Array<Json> members() const {
        Array<Json> all;
        if (kind() != JsonKind::object) return all;
        for (const JsonToken* entry = token + 1; entry != token + token->extent; entry += 1 + entry[1].extent)
            all.push_back({entry + 1, entry->text, entry[1].line});
        return all;
    }

    /// A string, or nothing.
    [[nodiscard]] constexpr std::string_view text() const noexcept {
        return kind() == JsonKind::string ? token->text : std::string_view{};
    }
};

}  // namespace kiln::detail
