#pragma once

#include <kiln/debug/baseline.hpp>
#include <kiln/debug/page.hpp>
#include <kiln/debug/pointfile.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Failures as a designer reads them, for kiln-bake and for Checks alike.

namespace kiln::detail {

inline std::vector<std::string> events_of(const Walkthrough& stages) {
    std::vector<std::string> events;
    for (const Stage& stage : stages) {
        if (stage.event.size > 0) events.push_back(printable(stage.event.view()));
    }
    return events;
}

inline std::vector<Waypoint> waypoints_of(const Walkthrough& stages) {
    std::vector<Waypoint> way;
    for (const Stage& stage : stages) way.insert(way.end(), stage.way.begin(), stage.way.end());
    return way;
}

/// Writes each failure as a compiler would, lists it on a page, and keeps the way to the first.
class FaultReport {
public:
    explicit FaultReport(std::ostream& out) : out_(out) {}

    /// Says what the failures from here on are about. The level and the page must stay valid.
    void set_level(LevelFile file, DebugPage& page) {
        file_ = std::move(file);
        page_ = &page;
    }

    /// Takes the character's size from the map.
    void set_character(WalkMap map) {
        if (map.place_count() == 0) return;
        const Agent agent = MapReader(map).agent();
        lift_ = agent.up * (agent.height / 2);
        margin_ = 2 * agent.radius;
    }

    /// A failure at the line of the level's file, if it has one there, or else at `fallback`.
    void add(const Verdict& verdict, std::string_view fallback) {
        add(verdict, verdict.has_place ? file_.item_at(verdict.place) : SourceItem{}, {}, fallback);
    }

    /// A failure at the line of the `caller`, which chose the guard's arguments. A note leads to the level's file.
    void add_at_caller(const Verdict& verdict, const std::string& caller) {
        say(caller + ": error: " + to_string(verdict));
        keep(verdict, {}, caller);
        if (!verdict.has_place || !file_.level.editor_space()) return;
        const SourceItem item = file_.item_at(verdict.place);
        say(blame(item, caller) + ": note: " + in_the_editor(verdict.place, item));
    }

    /// Gives how many of the faults are new.
    std::size_t add(std::span<const Fault> faults, const Baseline& baseline, std::string_view fallback) {
        const std::string& name = baseline.name();
        const BaselineMatch found = baseline.match(faults, file_, margin_);
        std::size_t count = 0;
        for (std::size_t i = 0; i < faults.size(); ++i) {
            if (found.is_known[i]) continue;
            ++count;
            add(faults[i].verdict, item_of(faults[i]), faults[i].way, fallback);
            if (!name.empty() && faults[i].verdict.has_place)
                say("  to accept it, add this line to " + name + ": " + baseline_entry(faults[i], file_));
        }
        for (const std::uint32_t line : found.stale)
            say(name + ':' + std::to_string(line) + ": notice: this known fault is gone, so the line can be deleted");
        return count;
    }

    /// The text of a baseline that accepts just these faults.
    [[nodiscard]] std::string updated(const Baseline& baseline, std::span<const Fault> faults) const {
        return baseline.updated(faults, file_, margin_);
    }

    /// The way to the first failure that has one, or nothing.
    [[nodiscard]] const std::string& first_pointfile() const noexcept { return first_pointfile_; }

    [[nodiscard]] std::string pointfile_of(const Walkthrough& stages) const {
        return pointfile(file_, waypoints_of(stages), lift());
    }

    /// One write, so that the lines of programs that a build runs at once do not mix.
    void say(const std::string& line) const { out_ << printable(line) + '\n' << std::flush; }

private:
    [[nodiscard]] Vector3 lift() const {
        const std::optional<EditorSpace> space = file_.level.editor_space();
        return lift_.value_or(Vector3{0, space ? space->scale() : 1, 0});
    }

    [[nodiscard]] SourceItem item_of(const Fault& fault) const {
        SourceItem item = fault.verdict.has_place ? file_.item_at(fault.verdict.place) : SourceItem{};
        if (fault.line != 0) item.line = fault.line;
        return item;
    }

    [[nodiscard]] std::string blame(const SourceItem& item, std::string_view fallback) const {
        if (item.line == 0 || file_.path.empty()) return std::string(fallback);
        return file_.path + ':' + std::to_string(item.line);
    }

    [[nodiscard]] std::string in_the_editor(Vector3 place, const SourceItem& item) const {
        std::string text = "at (" + coordinates(file_.to_editor(place), ", ") + ')';
        if (file_.level.editor_space()) text += " in the editor";
        if (!item.name.empty()) text += ", by " + item.name;
        if (item.line != 0 && file_.path.empty())
            text += ": see line " + std::to_string(item.line) + " of the level's file";
        return text;
    }

    void add(const Verdict& verdict, const SourceItem& item, const Walkthrough& way, std::string_view fallback) {
        const std::string source = blame(item, fallback);
        std::string text = source + ": error: " + to_string(Verdict::fail(verdict.guard.view(), verdict.cause.view()));
        if (verdict.has_place) text += ": " + in_the_editor(verdict.place, item);
        say(text);
        for (const char* lead = "  after: "; const std::string& event : events_of(way))
            say(std::exchange(lead, "   then: ") + event);
        keep(verdict, way, source);
    }

    void keep(const Verdict& verdict, const Walkthrough& stages, std::string_view source) {
        std::vector<Waypoint> way = waypoints_of(stages);
        if (way.empty()) way.assign(verdict.witness.begin(), verdict.witness.end());
        if (page_ != nullptr) page_->add_verdict(verdict, source.substr(source.find_last_of("/\\") + 1), stages);
        if (way.empty() && verdict.has_place) way.push_back({verdict.place});
        if (first_pointfile_.empty()) first_pointfile_ = pointfile(file_, way, lift());
    }

    std::ostream& out_;
    LevelFile file_;
    DebugPage* page_ = nullptr;
    std::optional<Vector3> lift_;
    /// How far a known fault may be from its entry. Places are about a radius apart, and an edit may shift them all.
    float margin_ = 0;
    std::string first_pointfile_;
};

}  // namespace kiln::detail
