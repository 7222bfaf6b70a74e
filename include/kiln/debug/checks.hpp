#pragma once

#include <kiln/debug/page.hpp>

#include <concepts>
#include <cstddef>
#include <deque>
#include <expected>
#include <ostream>
#include <source_location>
#include <string>
#include <string_view>

namespace kiln {

/// Takes the verdicts of guards, and reports each failure as a compiler would. `kiln_add_checks` passes one to your
/// `void kiln_checks(kiln::Checks& check)`.
class Checks {
public:
    /// Failures are written to `errors` as they come, so a later crash loses none.
    explicit Checks(std::ostream& errors KILN_LIFETIME_BOUND) : errors_(errors) {}

    /// A copy would keep its failures to itself.
    Checks(const Checks&) = delete;
    /// Likewise.
    Checks& operator=(const Checks&) = delete;

    /// Starts a page that shows a copy of the level, and the failures from here on. Add anything else to it.
    DebugPage& draw(Level level, std::string_view title = "level") {
        return pages_.emplace_back(levels_.emplace_back(level), title);
    }

    /// Counts a guard's verdict, and returns whether it passed.
    bool operator()(const Verdict& verdict, std::source_location where = std::source_location::current()) {
        ++count_;
        if (verdict) return true;
        ++failures_;
        const std::string place = place_of(where);
        errors_ << detail::printable(place) << ": error: " << verdict << '\n' << std::flush;
        if (!pages_.empty()) pages_.back().add_verdict(verdict, place.substr(place.find_last_of("/\\") + 1));
        return false;
    }

    /// Counts the result of a call that can fail, such as `explore` or `find_route`, and returns whether it has a
    /// value. A walk map is drawn on the page, and each link that it never takes gets a notice.
    template <class T>
        requires(!detail::OneOf<T, Verdict, bool>)
    bool operator()(const std::expected<T, Error>& result,
                    std::source_location where = std::source_location::current()) {
        if (!result) return (*this)(verdict_of(result.error()), where);
        if constexpr (std::convertible_to<const T&, WalkMap>) {
            if (!pages_.empty()) pages_.back().add_walk_map(*result);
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

private:
    static std::string place_of(const std::source_location& where) {
        return where.file_name() + (':' + std::to_string(where.line()));
    }

    static Verdict verdict_of(const Error& error) { return Verdict::fail("the call failed", to_string(error)); }

    std::ostream& errors_;
    std::deque<LevelStorage> levels_;
    std::deque<DebugPage> pages_;
    std::size_t count_ = 0;
    std::size_t failures_ = 0;
};

}  // namespace kiln
