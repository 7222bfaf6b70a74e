#pragma once

#include <kiln/core/array.hpp>
#include <kiln/core/optional.hpp>
#include <kiln/formats/map/game.hpp>
#include <kiln/play/rules/writer.hpp>

#include <cstddef>
#include <optional>
#include <string_view>

namespace kiln::detail::properties {

constexpr std::string_view trimmed(std::string_view text) noexcept {
    while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
    while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
    return text;
}

/// An object or a marker, with the properties that the rules read. Their names may be in either case.
class Node {
public:
    constexpr Node(const LevelEntity& entity, const EditorSpace& space, RulesWriter& out)
        : source(entity), line(entity.line()), space_(space), out_(&out) {
        for (std::size_t i = 0; i < source.property_count(); ++i) {
            const Name written = source.property_name(i), key = in_lower_case(trimmed(written.view()));
            const PropertyText value = source.property_text(i);
            keys_.push_back(out.keep({key.view()}));
            values_.push_back(out.keep({trimmed(value.view())}));
        }
        const std::string_view classname = text("classname").value_or(""), own = text("targetname").value_or("");
        name = out.keep({own.empty() ? source.name.view() : own});
        label = classname.empty() || own.empty() ? name : out.keep({classname, " ", own});
        gives = facts("gives");
        needs = facts("needs");
        uses = facts("uses");
        unless = facts("unless");
    }

    [[nodiscard]] constexpr Optional<std::string_view> text(std::string_view key) const noexcept {
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (keys_[i] == key) return values_[i];
        }
        return std::nullopt;
    }

    [[nodiscard]] constexpr bool has(std::string_view key) const noexcept { return text(key).has_value(); }

    /// A property that is there is on, unless it plainly says otherwise.
    [[nodiscard]] constexpr bool is(std::string_view key, bool otherwise = false) const noexcept {
        const Optional<std::string_view> value = text(key);
        if (!value) return otherwise;
        float figure = 0;
        if (read_numbers(*value, &figure, 1)) return figure != 0;
        const Name word = in_lower_case(*value);
        return !matches("false|no|off", word.view());
    }

    /// A number that is not negative.
    [[nodiscard]] constexpr Optional<float> number(std::string_view key) const noexcept {
        const Optional<std::string_view> value = text(key);
        if (!value) return std::nullopt;
        float figure = 0;
        if (read_numbers(*value, &figure, 1) && figure >= 0 && figure <= limits::coordinate) return figure;
        refuse(key, " must be a number, 0 or more");
        return std::nullopt;
    }

    /// The same, from the editor's units to the level's.
    [[nodiscard]] constexpr Optional<float> length(std::string_view key) const noexcept {
        const Optional<float> figure = number(key);
        return figure ? Optional(narrow(mul(double{*figure}, double{space_.scale()}))) : std::nullopt;
    }

    /// An offset or a velocity, from the editor's axes and units to the level's.
    [[nodiscard]] constexpr Vector3 offset(std::string_view key) const noexcept {
        float figures[3]{};
        const bool is_read = read_numbers(text(key).value_or(""), figures, 3);
        const Double3 written{figures[0], figures[1], figures[2]};
        if (is_read && largest_magnitude(written) <= limits::coordinate)
            return narrow((space_.is_z_up() ? z_up_to_y_up(written) : written) * double{space_.scale()});
        refuse(key, " must be three numbers");
        return {};
    }

    /// The cause comes first, so that a long name cannot push it out of the message.
    constexpr void refuse(std::string_view key, std::string_view why) const noexcept {
        out_->refuse(ErrorCode::bad_property, line, {key, why, ", on ", label});
    }

    constexpr void notice(ErrorCode code, std::string_view key, std::string_view why = {}) const {
        out_->notice(code, line, {key, why, ", on ", label});
    }

    [[nodiscard]] constexpr bool is_mesh() const noexcept { return source.triangle_count() > 0; }

    /// Whether it is an empty that nobody has scaled, or a map's point entity.
    [[nodiscard]] constexpr bool is_point() const noexcept {
        constexpr double rounding = 0x1p-12;
        const Double3 stretch = widen(source.scale) / double{space_.scale()} - Double3{1, 1, 1};
        return !is_mesh() && source.volume_count() == 0 && largest_magnitude(stretch) <= rounding;
    }

    LevelEntity source;
    std::uint32_t line;
    /// What a `teleport` calls it, and what reports do.
    std::string_view name, label;
    FactList gives, needs, uses, unless;

private:
    /// Names with commas between them. A list in JSON comes as `gives.0`, `gives.1` and so on.
    constexpr FactList facts(std::string_view key) {
        FactList found;
        for (std::size_t i = 0; i < keys_.size(); ++i) {
            if (keys_[i].substr(0, keys_[i].find('.')) != key) continue;
            if (values_[i].empty()) refuse(key, " must name a fact");
            for (std::string_view rest = values_[i]; !rest.empty();) {
                const std::size_t comma = lesser(rest.find(','), rest.size());
                include_fact(found, out_->keep({trimmed(rest.substr(0, comma))}));
                rest.remove_prefix(lesser(comma + 1, rest.size()));
            }
        }
        return found;
    }

    EditorSpace space_;
    RulesWriter* out_;
    Array<std::string_view> keys_, values_;
};

}  // namespace kiln::detail::properties
