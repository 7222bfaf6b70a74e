#pragma once

#include "arguments.hpp"
#include "findings.hpp"

#include <kiln/debug/print.hpp>
#include <kiln/play/play.hpp>

#include <chrono>
#include <cmath>
#include <expected>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// A designer's way to explore a level, with flags in place of checks.cpp.

namespace kiln::baker {

/// What to explore with, and what to ask of the map.
struct Expedition {
    Character character;
    std::size_t max_places = ExploreOptions{}.max_places;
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
    std::string_view unmatched;
    const auto matches_nothing = [&](std::string_view choice) { return level.markers(unmatched = choice).empty(); };
    if (detail::any_choice(pattern, matches_nothing)) return std::unexpected(no_marker(level, flag, unmatched));
    for (const LevelEntity& marker : level.markers(pattern)) markers.push_back(marker);
    return {};
}

inline std::expected<Expedition, std::string> plan_expedition(const Arguments& arguments, Level level) {
    const std::string start_flag = flag_of(&Arguments::starts);
    if (arguments.starts.empty()) return std::unexpected(arguments.exploring_flag + " needs " + start_flag);
    const auto character = character_of(arguments);
    if (!character) return std::unexpected(character.error());
    Expedition plan;
    plan.character = *character;
    if (arguments.max_places > 0x1p24f)
        return std::unexpected(flag_of(&Arguments::max_places) + " must be at most 2^24");
    if (arguments.max_places) plan.max_places = static_cast<std::size_t>(*arguments.max_places);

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

/// The library's words for too many places name its own options, which a designer does not see.
inline std::string why_not_explored(const Error& error, const Expedition& plan) {
    if (error.code() != ErrorCode::too_many_places) return to_string(error);
    return std::string(error.message()) + ": over " + std::to_string(plan.max_places) + ": raise " +
           flag_of(&Arguments::max_places) + ", add an " + flag_of(&Arguments::exits) + ", or check the scale";
}

inline void show_progress(std::size_t places) {
    using Clock = std::chrono::steady_clock;
    static Clock::time_point last = Clock::now();
    if (Clock::now() - last < std::chrono::seconds(1)) return;
    last = Clock::now();
    std::cerr << "kiln-bake: exploring, " << places << " places so far\n";
}

inline Findings carry_out(const Expedition& plan, Level level) {
    auto map = explore(level, plan.character, plan.starts,
                       {.exits = plan.exits, .max_places = plan.max_places, .progress = show_progress});
    if (!map) return {{}, {Verdict::fail("explore", why_not_explored(map.error(), plan))}, {}};
    Findings found{std::move(*map), {}, {}};
    const WalkMap view = found.map;
    const auto passes = [&](const Verdict& verdict) {
        if (!verdict) found.faults.push_back(verdict);
        return verdict.passed;
    };
    std::ostringstream summary;
    summary << "  area reached: " << detail::readable(view.area()) << ", in " << view.place_count() << " places\n";
    summary << "  area in doubt: " << detail::readable(view.doubtful_area()) << '\n';
    const auto answer = [&](const Verdict& verdict, const char* if_sound, const char* if_broken) {
        return passes(verdict) ? if_sound : verdict.in_doubt ? "in doubt" : if_broken;
    };
    summary << "  falls out: " << answer(stays_inside(view), "no", "yes") << '\n';
    summary << "  traps: " << answer(has_no_trap(view), "none", "no way back was found") << '\n';

    // One search for all the markers, and then one each only if some fail, so that each has its own witness.
    const auto ask = [&](const char* label, const std::vector<LevelEntity>& markers, const auto& guard) {
        if (markers.empty()) return;
        std::size_t good = markers.size();
        if (!guard(markers))
            for (const LevelEntity& marker : markers) good -= passes(guard(std::vector{marker})) ? 0U : 1U;
        summary << "  " << label << ": " << good << " of " << markers.size() << '\n';
    };
    ask("targets reached", plan.targets, [&](const std::vector<LevelEntity>& some) { return reaches(view, some); });
    ask("kept out of reach", plan.forbidden,
        [&](const std::vector<LevelEntity>& some) { return never_reaches(view, some); });
    found.summary = summary.str();
    return found;
}

}  // namespace kiln::baker
