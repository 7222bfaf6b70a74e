#pragma once

#include "arguments.hpp"

#include <kiln/play/play.hpp>

#include <cmath>
#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// What the flags for exploring ask for.

namespace kiln::baker {

/// What to explore with, and what to ask of the map.
struct Expedition {
    Character character;
    std::size_t max_places = ExploreOptions{}.max_places;
    std::optional<BoundingBox> region;
    std::vector<StartingPoint> starts;
    std::vector<LevelEntity> exits, targets, forbidden;
};

inline std::expected<Character, std::string> character_of(const Arguments& arguments) {
    Character character;
    character.radius = arguments.radius.value_or(character.radius);
    character.height = arguments.height.value_or(character.height);
    character.speed = arguments.speed.value_or(character.speed);
    character.gravity = arguments.gravity.value_or(character.gravity);
    character.jump_speed = std::sqrt(2 * character.gravity * arguments.jump_height.value_or(0));
    character.crouch_height = arguments.crouch_height;
    character.mover.step_height = arguments.step_height;
    if (arguments.max_slope) character.mover.max_slope = math::to_radians(*arguments.max_slope);

    const std::string radius = flag_of(&Arguments::radius);
    const std::string height = flag_of(&Arguments::height);
    if (character.radius == 0 || character.height < 2 * character.radius)
        return std::unexpected(radius + " must be above 0, and " + height + " at least twice as much");
    if (const float low = detail::height_of(character, true); low < 2 * character.radius || low > character.height)
        return std::unexpected(flag_of(&Arguments::crouch_height) + " must lie between twice " + radius + " and " +
                               height);
    if (arguments.max_slope > 89) return std::unexpected(flag_of(&Arguments::max_slope) + " must be at most 89");
    return character;
}

inline std::string no_marker(Level level, const std::string& flag, std::string_view pattern) {
    constexpr std::size_t most_listed = 8;
    std::string text = flag + " '" + std::string(pattern) + "' matches no marker. The level has ";
    for (std::size_t i = 0; i < level.marker_count() && i < most_listed; ++i)
        text.append(i > 0 ? ", " : "").append(level.marker_at(i).name.view());
    if (level.marker_count() > most_listed)
        text += " and " + std::to_string(level.marker_count() - most_listed) + " more";
    return level.marker_count() == 0 ? text + "none" : text;
}

/// A choice that matches nothing is refused, since a check of no markers could not fail.
inline Checked add_markers(Level level, const std::string& flag, std::string_view pattern,
                           std::vector<LevelEntity>& markers) {
    if (const auto unmatched = level.markers(pattern).unmatched_choice())
        return std::unexpected(no_marker(level, flag, *unmatched));
    for (const LevelEntity& marker : level.markers(pattern)) markers.push_back(marker);
    return {};
}

inline Checked check_rules(const Arguments& arguments) {
    const std::string rules = flag_of(&Arguments::rules);
    const std::string skill = flag_of(&Arguments::skill);
    if (!arguments.rules.empty() && arguments.rules != "quake" && arguments.rules != "properties")
        return std::unexpected(rules + " takes quake or properties, not '" + arguments.rules + "'");
    if (!arguments.skill.empty() && arguments.rules != "quake")
        return std::unexpected(skill + " needs " + rules + " quake");
    if (!arguments.skill.empty() && !detail::matches("0|1|2|3", arguments.skill))
        return std::unexpected(skill + " takes 0, 1, 2 or 3, not '" + arguments.skill + "'");
    for (const auto member :
         {&Arguments::radius, &Arguments::height, &Arguments::crouch_height, &Arguments::step_height,
          &Arguments::max_slope, &Arguments::jump_height, &Arguments::speed, &Arguments::gravity}) {
        if (arguments.*member && arguments.rules == "quake")
            return std::unexpected(flag_of(member) + " cannot change the player of " + rules + " quake");
    }
    if (!arguments.exits.empty() && !arguments.rules.empty())
        return std::unexpected(flag_of(&Arguments::exits) + " cannot go with " + rules +
                               ", where the level says what kills");
    if (!arguments.baseline.empty() && !arguments.write_baseline.empty() &&
        arguments.baseline != arguments.write_baseline)
        return std::unexpected(flag_of(&Arguments::baseline) + " and " + flag_of(&Arguments::write_baseline) +
                               " must name the same file");
    return {};
}

inline std::expected<std::optional<BoundingBox>, std::string> region_of(const Arguments& arguments) {
    const std::string flag = flag_of(&Arguments::region);
    const std::string_view text = arguments.region;
    if (text.empty() && arguments.region_is_exit)
        return std::unexpected(flag_of(&Arguments::region_is_exit) + " needs " + flag);
    if (text.empty()) return std::nullopt;
    if (!arguments.rules.empty()) return std::unexpected(flag + " cannot go with " + flag_of(&Arguments::rules));
    const std::size_t colon = text.find(':');
    Vector3 first{};
    Vector3 second{};
    if (colon == std::string_view::npos || !detail::read_option(text.substr(0, colon), first) ||
        !detail::read_option(text.substr(colon + 1), second))
        return std::unexpected(flag + " takes two corners, as in 0,0,0:50,0,50, not '" + arguments.region + "'");
    return detail::including({first, first}, second);
}

inline std::expected<Expedition, std::string> plan_expedition(const Arguments& arguments, Level level) {
    const std::string start_flag = flag_of(&Arguments::starts);
    if (const Checked fits = check_rules(arguments); !fits) return std::unexpected(fits.error());
    if (arguments.starts.empty() && arguments.rules.empty())
        return std::unexpected(arguments.exploring_flag + " needs " + start_flag + " or " + flag_of(&Arguments::rules));
    const auto character = character_of(arguments);
    if (!character) return std::unexpected(character.error());
    Expedition plan;
    plan.character = *character;
    if (arguments.max_places > 0x1p24f)
        return std::unexpected(flag_of(&Arguments::max_places) + " must be at most 2^24");
    if (arguments.max_places) plan.max_places = static_cast<std::size_t>(*arguments.max_places);
    const auto region = region_of(arguments);
    if (!region) return std::unexpected(region.error());
    plan.region = *region;

    for (const std::string& text : arguments.starts) {
        std::vector<LevelEntity> markers;
        if (Vector3 point; detail::read_option(text, point)) {
            plan.starts.emplace_back(point);
        } else if (const Checked added = add_markers(level, start_flag, text, markers); !added) {
            return std::unexpected(added.error());
        }
        plan.starts.insert(plan.starts.end(), markers.begin(), markers.end());
    }
    for (const auto& [patterns, markers] : {std::pair{&Arguments::exits, &plan.exits},
                                            {&Arguments::targets, &plan.targets},
                                            {&Arguments::forbidden, &plan.forbidden}}) {
        for (const std::string& pattern : arguments.*patterns)
            if (const Checked added = add_markers(level, flag_of(patterns), pattern, *markers); !added)
                return std::unexpected(added.error());
    }
    return plan;
}

}  // namespace kiln::baker
