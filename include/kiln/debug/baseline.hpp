#pragma once

#include <kiln/debug/level_file.hpp>
#include <kiln/debug/print.hpp>
#include <kiln/formats/encoding.hpp>
#include <kiln/play/guards/faults.hpp>

#if KILN_HAS_FILES
#include <kiln/io/paths.hpp>
#include <kiln/io/read_file.hpp>
#endif

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// The text file that lists a level's known faults. docs/reports.md has its form.

namespace kiln::detail {

/// In the order of FaultKind.
inline constexpr std::array<std::string_view, 4> fault_words{"unfinishable", "soft-lock", "trap", "fall"};

struct KnownFault {
    /// It then accepts no fault that is certain.
    bool in_doubt = false;
    FaultKind kind{};
    std::uint64_t id = 0;
    /// In the editor's coordinates, which no import option changes.
    Vector3 point{};
    std::uint32_t line = 0;
};

inline Vector3 nearest_on(const Fault& fault, Vector3 point) {
    return component_min(component_max(point, fault.bounds.min), fault.bounds.max);
}

/// The line of a baseline that accepts the fault.
inline std::string baseline_entry(const Fault& fault, const LevelFile& file) {
    std::ostringstream entry;
    entry << (fault.verdict.in_doubt ? "doubtful " : "") << fault_words.at(static_cast<std::size_t>(fault.kind)) << ' '
          << std::hex << fault.id << " at " << coordinates(file.to_editor(nearest_on(fault, fault.verdict.place)), " ");
    return entry.str();
}

/// Which entry of a baseline accepts which fault.
struct BaselineMatch {
    std::vector<bool> is_known;
    /// The lines of the entries that accept none.
    std::vector<std::uint32_t> stale;
};

class Baseline {
public:
    /// The text may be in any encoding that a level's file may, with any line ending. A failure is a whole message.
    static std::expected<Baseline, std::string> parse(std::string_view bytes, const std::string& name) {
        Baseline baseline;
        baseline.name_ = name;
        Chars storage;
        for (std::string_view rest = decoded_text(bytes, storage); !rest.empty();) {
            const std::string_view line = baseline.lines_.emplace_back(take_line(rest));
            const std::string words(line.substr(0, line.find('#')));
            if (words.find_first_not_of(" \t") == std::string::npos) continue;
            const auto number = static_cast<std::uint32_t>(baseline.lines_.size());
            const std::optional<KnownFault> entry = read_entry(words, number);
            if (!entry) {
                return std::unexpected(name + ':' + std::to_string(number) +
                                       ": error: expected a known fault, such as: trap 9f3a at 64 -32 0");
            }
            baseline.entries_.push_back(*entry);
        }
        return baseline;
    }

#if KILN_HAS_FILES
    static std::expected<Baseline, std::string> read(const std::string& path) {
        const std::expected<std::string, Error> bytes = read_file(path_from_utf8(path));
        return bytes ? parse(*bytes, path) : std::unexpected(path + ": error: " + to_string(bytes.error()));
    }
#endif

    /// That of its file. It is empty if there is none.
    [[nodiscard]] const std::string& name() const noexcept { return name_; }

    /// An entry accepts one fault that has its id, and whose bounds are within `margin` of its point. As many faults
    /// are accepted as can be, and an entry takes the nearest where it has the choice. A fault with no place, such as a
    /// search that gave up, could hide any other, and is never accepted.
    [[nodiscard]] BaselineMatch match(std::span<const Fault> faults, const LevelFile& file, float margin) const {
        Matching matching{{}, std::vector<std::size_t>(faults.size(), nobody), {}};
        for (const KnownFault& entry : entries_)
            matching.choices.push_back(choices_of(entry, file.to_level(entry.point), faults, margin));
        BaselineMatch found;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            matching.is_tried.assign(faults.size(), false);
            if (!matching.place(i)) found.stale.push_back(entries_[i].line);
        }
        for (const std::size_t owner : matching.owners) found.is_known.push_back(owner != nobody);
        return found;
    }

    /// The text that accepts just these faults. It keeps the comments and the entries that are still right.
    [[nodiscard]] std::string updated(std::span<const Fault> faults, const LevelFile& file, float margin) const {
        const BaselineMatch found = match(faults, file, margin);
        std::string text =
            lines_.empty() ? "# Known faults, which fail no check. Delete a line to make its fault fail.\n" : "";
        for (std::uint32_t number = 0; const std::string& line : lines_) {
            if (!std::ranges::binary_search(found.stale, ++number)) text.append(line) += '\n';
        }
        for (std::size_t i = 0; i < faults.size(); ++i) {
            if (!found.is_known[i] && faults[i].verdict.has_place)
                text += baseline_entry(faults[i], file) + "  # " + printable(faults[i].verdict.cause.view()) + '\n';
        }
        return text;
    }

private:
    static constexpr std::size_t nobody = ~std::size_t{0};

    /// Kuhn's algorithm for a largest matching.
    struct Matching {
        std::vector<std::vector<std::size_t>> choices;
        std::vector<std::size_t> owners;
        std::vector<bool> is_tried;

        bool place(std::size_t entry) {
            for (const std::size_t fault : choices[entry]) {
                if (is_tried[fault]) continue;
                is_tried[fault] = true;
                if (owners[fault] != nobody && !place(owners[fault])) continue;
                owners[fault] = entry;
                return true;
            }
            return false;
        }
    };

    static std::optional<KnownFault> read_entry(const std::string& text, std::uint32_t line) {
        std::istringstream words(text);
        std::string kind, id, at, point;
        words >> kind;
        KnownFault entry{.in_doubt = kind == "doubtful", .line = line};
        if (entry.in_doubt) words >> kind;
        std::getline(words >> id >> at, point);
        const auto word = std::ranges::find(fault_words, kind);
        const auto [end, fault] = std::from_chars(id.data(), id.data() + id.size(), entry.id, 16);
        float numbers[3]{};
        if (word == fault_words.end() || fault != std::errc{} || end != id.data() + id.size() || at != "at" ||
            !read_numbers(point, numbers, 3))
            return std::nullopt;
        entry.kind = static_cast<FaultKind>(word - fault_words.begin());
        entry.point = {numbers[0], numbers[1], numbers[2]};
        return entry;
    }

    /// The faults that the entry could accept, the nearest first.
    static std::vector<std::size_t> choices_of(const KnownFault& entry, Vector3 point, std::span<const Fault> faults,
                                               float margin) {
        const auto away = [&](Vector3 other) { return length(widen(other) - widen(point)); };
        const auto gap = [&](const Fault& fault) { return away(nearest_on(fault, point)); };
        std::vector<std::size_t> choices;
        for (std::size_t i = 0; i < faults.size(); ++i) {
            const Fault& fault = faults[i];
            if (fault.verdict.has_place && fault.id == entry.id && fault.kind == entry.kind &&
                (fault.verdict.in_doubt || !entry.in_doubt) && gap(fault) <= margin)
                choices.push_back(i);
        }
        std::ranges::sort(choices, {}, [&](std::size_t i) {
            return std::pair{std::pair{gap(faults[i]), away(faults[i].verdict.place)}, i};
        });
        return choices;
    }

    std::string name_;
    std::vector<std::string> lines_;
    std::vector<KnownFault> entries_;
};

}  // namespace kiln::detail
