#pragma once

#include <kiln/debug/page.hpp>
#include <kiln/debug/report.hpp>

#include <concepts>
#include <cstddef>
#include <deque>
#include <expected>
#include <ostream>
#include <source_location>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace kiln {

/// Takes the verdicts of guards, and reports each failure as a compiler would. `kiln_add_checks` passes one to your
/// `void kiln_checks(kiln::Checks& check)`.
class Checks {
public:
    /// Failures are written to `errors` as they come, so a later crash loses none.
    explicit Checks(std::ostream& errors KILN_LIFETIME_BOUND) : errors_(errors), report_(errors) {}

    /// A copy would keep its failures to itself.
    Checks(const Checks&) = delete;
    /// Likewise.
    Checks& operator=(const Checks&) = delete;

    /// Says which file a level was read from, before it is drawn. That is done for you for those of `kiln_add_level`.
    void name_file(Level level, std::string_view path) { files_.push_back({level.words().data(), std::string(path)}); }

    /// Starts a page that shows a copy of the level, and the failures from here on, which then name lines of its file.
    /// Add anything else to the page.
    DebugPage& draw(Level level, std::string_view title = "level") {
        return start_page(detail::PageScene(level), title);
    }

    /// The same for a copy of all the bodies of a span or a World. Failures name lines of the file of its first level
    /// that is neither moved nor scaled.
    template <Scene S>
        requires(!std::convertible_to<const S&, Level>)
    DebugPage& draw(const S& scene, std::string_view title = "scene") {
        return start_page(detail::PageScene(scene), title);
    }

    /// Counts a guard's verdict, and returns whether it passed.
    bool operator()(const Verdict& verdict, std::source_location where = std::source_location::current()) {
        if (!verdict) report_.add_at_caller(verdict, place_of(where));
        return counted(verdict.passed);
    }

    /// Reports each of the `faults()` of a walk map, as one check, and returns whether there was none.
    bool operator()(std::span<const Fault> found, std::source_location where = std::source_location::current()) {
        return counted(report_.add(found, {}, place_of(where)) == 0);
    }

#if KILN_HAS_FILES
    /// The same for those faults of the map that the file `baseline` does not accept.
    template <std::convertible_to<WalkMap> M>
    bool new_faults(const M& map, const std::string& baseline,
                    std::source_location where = std::source_location::current()) {
        const auto known = detail::Baseline::read(baseline);
        if (!known) {
            report_.say(known.error());
            return counted(false);
        }
        report_.set_character(map);
        return counted(report_.add(faults(map), *known, place_of(where)) == 0);
    }
#endif

    /// Counts the result of a call that can fail, such as `explore` or `find_route`, and returns whether it has a
    /// value. A walk map is drawn on the page, and each link that it never takes gets a notice.
    template <class T>
        requires(!detail::OneOf<T, Verdict, bool>)
    bool operator()(const std::expected<T, Error>& result,
                    std::source_location where = std::source_location::current()) {
        if (!result) return (*this)(verdict_of(result.error()), where);
        if constexpr (std::convertible_to<const T&, WalkMap>) {
            if (!pages_.empty()) pages_.back().add_walk_map(*result);
            report_.set_character(*result);
            detail::note_unused_links(errors_, place_of(where), *result);
        }
        return (*this)(Verdict::pass(), where);
    }

    /// How many checks were made.
    [[nodiscard]] std::size_t count() const noexcept { return count_; }
    /// How many of them failed.
    [[nodiscard]] std::size_t failures() const noexcept { return failures_; }
    /// How many pages draw() has started.
    [[nodiscard]] std::size_t page_count() const noexcept { return pages_.size(); }
    /// The page at `index`, which must be less than page_count().
    [[nodiscard]] const DebugPage& page(std::size_t index) const KILN_LIFETIME_BOUND { return pages_[index]; }
    /// The way to the first failure, as a pointfile for a map editor. It is empty if no failure had a place.
    [[nodiscard]] const std::string& pointfile() const noexcept KILN_LIFETIME_BOUND {
        return report_.first_pointfile();
    }

private:
    /// A level is known by its address, and need not be there any more.
    struct NamedFile {
        const char32_t* words;
        std::string path;
    };

    DebugPage& start_page(detail::PageScene scene, std::string_view title) {
        std::string path;
        for (const NamedFile& file : files_) {
            if (file.words == scene.ground().words().data()) path = file.path;
        }
        scene.own_levels();
        const Level ground = scene.ground();
        report_.set_level({ground, path}, pages_.emplace_back(detail::Trusted{}, std::move(scene), title));
        return pages_.back();
    }

    bool counted(bool passed) noexcept {
        ++count_;
        if (!passed) ++failures_;
        return passed;
    }

    static std::string place_of(const std::source_location& where) {
        return where.file_name() + (':' + std::to_string(where.line()));
    }

    static Verdict verdict_of(const Error& error) { return Verdict::fail("the call failed", to_string(error)); }

    std::ostream& errors_;
    detail::FaultReport report_;
    std::vector<NamedFile> files_;
    std::deque<DebugPage> pages_;
    std::size_t count_ = 0;
    std::size_t failures_ = 0;
};

}  // namespace kiln
