#pragma once

#include "files.hpp"
#include "findings.hpp"
#include "plan.hpp"
#include "report.hpp"

#include <kiln/debug/page_story.hpp>
#include <kiln/debug/report.hpp>
#include <kiln/io/write_file.hpp>
#include <kiln/play/play.hpp>
#include <kiln/play/rules/rules.hpp>

#include <algorithm>
#include <chrono>
#include <expected>
#include <filesystem>
#include <iostream>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

// A designer's way to explore a level, with flags in place of checks.cpp.

namespace kiln::baker {

/// Says nothing in the first second, and at most once in each after it.
inline void show_progress(std::size_t places) {
    using Clock = std::chrono::steady_clock;
    static const Clock::time_point start = Clock::now();
    static Clock::time_point last = start;
    if (Clock::now() - last < std::chrono::seconds(1)) return;
    last = Clock::now();
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(last - start).count();
    say("kiln-bake: exploring, " + std::to_string(places) + " places after " + std::to_string(seconds) + " s");
}

/// Explores a level, and reports what is wrong with it.
class Examiner {
public:
    /// `is_source` says whether the level's lines are those of the input.
    Examiner(const Arguments& arguments, const Expedition& plan, Level level, bool is_source, DebugPage& page)
        : arguments_(arguments), plan_(plan), level_(level), page_(page), report_(std::cerr) {
        report_.set_level({level, is_source ? arguments.input : ""}, page);
    }

    /// Gives nothing if it could not begin, and has then said why.
    std::optional<Findings> run() {
        if (!read_baseline() || !read_rules()) return std::nullopt;
        const std::expected<WalkMapStorage, Error> map = explored();
        if (!map) {
            passes(Verdict::fail("explore", why_not_explored(map.error())));
            if (rules_) summary_ << "  can finish: undecided\n  always finishes: undecided\n";
        } else if (!judge(*map)) {
            return std::nullopt;
        }
        const std::string& way = report_.first_pointfile();
        return Findings{failures_ > 0, summary_.str(), way.empty() ? report_.pointfile_of(witness_) : way};
    }

private:
    bool read_baseline() {
        const bool is_written = !arguments_.write_baseline.empty();
        const std::string& path = is_written ? arguments_.write_baseline : arguments_.baseline;
        std::error_code absent;
        if (path.empty() || (is_written && !std::filesystem::exists(detail::path_from_utf8(path), absent))) return true;
        auto baseline = detail::Baseline::read(path);
        if (!baseline) say(baseline.error());
        if (baseline) baseline_ = std::move(*baseline);
        return baseline.has_value();
    }

    bool read_rules() {
        if (arguments_.rules.empty()) return true;
        QuakeOptions quake{.map_name = arguments_.input};
        if (!arguments_.skill.empty()) quake.skill = arguments_.skill.front() - '0';
        auto rules = arguments_.rules == "quake" ? quake_rules(level_, quake) : property_rules(level_, plan_.character);
        if (!rules) {
            failed(arguments_.input, rules.error());
            return false;
        }
        for (const Notice& notice : rules->notices()) say_notice(arguments_.input, notice);
        rules_.emplace(std::move(*rules));
        return true;
    }

    [[nodiscard]] std::expected<WalkMapStorage, Error> explored() const {
        const ExploreOptions options{.exits = plan_.exits,
                                     .max_places = plan_.max_places,
                                     .progress = show_progress,
                                     .mechanics = rules_ ? rules_->mechanics() : MechanicsRef(),
                                     .region = plan_.region,
                                     .region_is_exit = arguments_.region_is_exit};
        // As a list of bodies either way, so that the explorer is compiled once.
        const Body whole{level_};
        return explore(rules_ ? rules_->scene() : std::span(&whole, 1), rules_ ? rules_->character() : plan_.character,
                       plan_.starts.empty() ? rules_->starts() : Starts(plan_.starts), options);
    }

    /// The library's words for too many places name its own options, which a designer does not see.
    [[nodiscard]] std::string why_not_explored(const Error& error) const {
        if (error.code() != ErrorCode::too_many_places || !error.detail().contains("max_places"))
            return to_string(error);
        return std::string(error.message()) + ": over " + std::to_string(plan_.max_places) + ": raise " +
               flag_of(&Arguments::max_places) + (rules_ ? "" : ", add an " + flag_of(&Arguments::exits)) +
               ", or check the scale";
    }

    bool passes(const Verdict& verdict) {
        if (verdict) return true;
        ++failures_;
        report_.add(verdict, arguments_.input);
        return false;
    }

    void answer(const char* question, const Verdict& verdict, const char* if_sound, const char* if_unsure,
                const char* if_broken) {
        summary_ << "  " << question << ": " << (verdict ? if_sound : verdict.in_doubt ? if_unsure : if_broken) << '\n';
    }

    /// Gives false if the baseline could not be written.
    bool judge(WalkMap map) {
        page_.add_walk_map(map);
        report_.set_character(map);
        summary_ << "  area reached: " << detail::readable(map.area()) << ", in " << map.place_count() << " places\n";
        summary_ << "  area in doubt: " << detail::readable(map.doubtful_area()) << '\n';
        answer("falls out", stays_inside(map), "no", "in doubt", "yes");
        if (rules_) {
            answer("can finish", can_finish(map), "yes", "undecided", "no");
            answer("always finishes", always_finishes(map), "yes", "undecided", "no");
            witness_ = walkthrough(map);
            const std::vector<std::string> events = detail::events_of(witness_);
            if (!events.empty()) summary_ << "  order of events:\n";
            for (std::size_t i = 0; i < events.size(); ++i) summary_ << "    " << i + 1 << ". " << events[i] << '\n';
        } else {
            answer("traps", has_no_trap(map), "none", "in doubt", "no way back was found");
        }

        const std::vector<Fault> all = faults(map);
        if (!arguments_.write_baseline.empty() && !write_baseline(all)) return false;
        const std::size_t fresh = report_.add(all, baseline_, arguments_.input);
        failures_ += fresh;
        if (rules_ && std::ranges::any_of(arguments_.outputs, is_page)) tell_stories(map, all);
        summary_ << "  faults: " << all.size();
        if (!baseline_.name().empty()) summary_ << " (" << fresh << " new)";
        summary_ << '\n';

        ask("targets reached", plan_.targets, [&](const std::vector<LevelEntity>& some) { return reaches(map, some); });
        ask("kept out of reach", plan_.forbidden,
            [&](const std::vector<LevelEntity>& some) { return never_reaches(map, some); });
        return true;
    }

    /// Puts on the page the order of events to the goal, and to each fault that hangs on such an order.
    void tell_stories(WalkMap map, std::span<const Fault> all) {
        const auto tell = [&](const std::string& title, const Walkthrough& stages) {
            const Vector3 start = stages.empty() ? detail::MapReader(map).at(detail::MapReader(map).header().starts, 0)
                                                 : stages.front().way.front().position;
            page_.add_story(detail::Trusted{}, detail::json_story(title, rules_->scene(), rules_->character(),
                                                                  rules_->mechanics(), start, stages));
        };
        if (!witness_.empty()) tell("To the goal", witness_);
        for (const Fault& fault : all) {
            if (fault.kind == FaultKind::unfinishable || fault.kind == FaultKind::soft_lock)
                tell(std::string("To a fault: ").append(fault.verdict.cause.view()), fault.way);
        }
    }

    /// One search for all the markers, and then one each only if some fail, so that each has its own witness.
    template <std::invocable<const std::vector<LevelEntity>&> Guard>
    void ask(const char* label, const std::vector<LevelEntity>& markers, const Guard& guard) {
        if (markers.empty()) return;
        std::size_t good = markers.size();
        if (!guard(markers))
            for (const LevelEntity& marker : markers) good -= passes(guard(std::vector{marker})) ? 0U : 1U;
        summary_ << "  " << label << ": " << good << " of " << markers.size() << '\n';
    }

    bool write_baseline(std::span<const Fault> all) {
        const std::string& path = arguments_.write_baseline;
        const std::string text = report_.updated(baseline_, all);
        const auto written = write_file(detail::path_from_utf8(path), [&](std::ostream& out) { out << text; });
        if (!written) failed(path, written.error());
        return written && read_baseline();
    }

    const Arguments& arguments_;
    const Expedition& plan_;
    Level level_;
    DebugPage& page_;
    detail::FaultReport report_;
    detail::Baseline baseline_;
    std::optional<GameRules> rules_;
    Walkthrough witness_;
    std::ostringstream summary_;
    std::size_t failures_ = 0;
};

}  // namespace kiln::baker
