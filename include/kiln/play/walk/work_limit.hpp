#pragma once

#include <kiln/core/error.hpp>
#include <kiln/math/scalar.hpp>
#include <kiln/play/walk/records.hpp>
#include <kiln/play/walk/settings.hpp>

#include <cstddef>

namespace kiln::detail {

// Never defined: calling it in constant evaluation stops the build, and its name is the message.
void this_is_too_much_to_explore_in_the_compiler__use_kiln_add_walk_map_or_kiln_add_checks();

/// Stops an exploration that has grown too large, and reports on one that has not.
class WorkLimit {
public:
    /// The first thing that went wrong, if any.
    MaybeError status;

    constexpr WorkLimit(std::size_t max_places, void (*progress)(std::size_t places)) noexcept
        : most_(max_places), progress_(progress) {}

    /// Whether to give up, with so many places, so many spans of an envelope, and so many more places on open tiles.
    constexpr bool is_reached(std::size_t places, std::size_t spans, std::size_t open = 0) {
        // In the compiler a place costs about half a second and 50 MB.
        constexpr std::size_t most_places_in_compiler = 60, spans_per_place = 16, report_every = 1 << 16;
        if consteval {
            if (places + open > most_places_in_compiler || spans > spans_per_place * most_places_in_compiler)
                this_is_too_much_to_explore_in_the_compiler__use_kiln_add_walk_map_or_kiln_add_checks();
        } else {
            if (progress_ != nullptr && ++ticks_ % report_every == 0) progress_(places + open);
        }
        if (status && places + open > Walk::place_limit / 2)
            status = fail(ErrorCode::too_many_places, 0, "over 2^24 in all: give a region, or check the scale");
        // The air round a small scene does not count against a small limit.
        constexpr std::size_t least_for_air = 250'000;
        if (status && (places + open / open_places_per_place > most_ ||
                       spans / spans_per_place > greater(most_, least_for_air))) {
            status = fail(ErrorCode::too_many_places, 0,
                          (Name("over ") << most_ << ": raise max_places, add exits, or check the scale").view());
        }
        return !status;
    }

private:
    std::size_t most_, ticks_ = 0;
    void (*progress_)(std::size_t places);
};

}  // namespace kiln::detail
